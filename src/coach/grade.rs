//! The five grades, and the losses that part them.

use serde::Serialize;

/// How a placement compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The bot's own choice, or as good.
    Best,
    /// Close enough to be a matter of taste.
    Good,
    /// A little worse.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Far worse.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Grade; 5] = [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];

    /// The grade for a loss, in hundredths of a mistake.
    pub(super) fn of(loss: i32) -> Grade {
        match loss {
            ..10 => Grade::Best,
            10..55 => Grade::Good,
            55..100 => Grade::Inaccuracy,
            100..220 => Grade::Mistake,
            220.. => Grade::Blunder,
        }
    }

    /// Whether it is worth playing again.
    pub fn is_mistake(self) -> bool {
        self >= Grade::Mistake
    }
}
