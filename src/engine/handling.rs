//! A player's timings.

use super::time::Ms;
use serde::{Deserialize, Serialize};

/// A player's timings, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// The delay before a held key repeats.
    pub das_ms: Ms,
    /// The time between sideways repeats. 0 keeps the piece against the obstacle.
    pub arr_ms: Ms,
    /// The time between rows of soft drop. 0 keeps the piece on the stack.
    pub soft_drop_ms: Ms,
    /// How long sideways repeat waits after a spawn or rotation.
    pub das_cut_ms: Ms,
    /// How long a hard drop is ignored after a piece locked by itself.
    pub drop_guard_ms: Ms,
}

impl Handling {
    /// The timings of a new player.
    pub const DEFAULT: Handling = Handling {
        das_ms: 167,
        arr_ms: 33,
        soft_drop_ms: 30,
        das_cut_ms: 0,
        drop_guard_ms: 100,
    };
    /// The longest `das_ms`.
    pub const MAX_DAS_MS: Ms = 1000;
    /// The longest of each other timing.
    pub const MAX_MS: Ms = 500;

    /// Whether each timing is one that can be set.
    pub fn is_in_range(self) -> bool {
        let others = [
            self.arr_ms,
            self.soft_drop_ms,
            self.das_cut_ms,
            self.drop_guard_ms,
        ];
        (0..=Handling::MAX_DAS_MS).contains(&self.das_ms)
            && others.iter().all(|ms| (0..=Handling::MAX_MS).contains(ms))
    }
}

impl Default for Handling {
    fn default() -> Handling {
        Handling::DEFAULT
    }
}
