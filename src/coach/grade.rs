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

    /// The least loss that earns it, in hundredths of a mistake.
    pub(super) const fn least_loss(self) -> i32 {
        match self {
            Grade::Best => 0,
            Grade::Good => 10,
            Grade::Inaccuracy => 55,
            Grade::Mistake => 100,
            Grade::Blunder => 220,
        }
    }

    /// The grade for a loss.
    pub(super) fn of(loss: i32) -> Grade {
        let is_earned = |grade: &Grade| grade.least_loss() <= loss;
        Grade::ALL
            .into_iter()
            .rfind(is_earned)
            .unwrap_or(Grade::Best)
    }

    /// Whether the coach has something to say against it.
    pub fn is_fault(self) -> bool {
        self >= Grade::Inaccuracy
    }

    /// Whether it is worth playing again.
    pub fn is_mistake(self) -> bool {
        self >= Grade::Mistake
    }
}
