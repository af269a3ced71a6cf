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

    /// The first timing that is not one that can be set.
    pub fn out_of_range(self) -> Option<Timing> {
        let timing = |name, ms, longest| Timing { name, ms, longest };
        let timings = [
            timing("das_ms", self.das_ms, Handling::MAX_DAS_MS),
            timing("arr_ms", self.arr_ms, Handling::MAX_MS),
            timing("soft_drop_ms", self.soft_drop_ms, Handling::MAX_MS),
            timing("das_cut_ms", self.das_cut_ms, Handling::MAX_MS),
            timing("drop_guard_ms", self.drop_guard_ms, Handling::MAX_MS),
        ];
        let is_wrong = |timing: &Timing| !(0..=timing.longest).contains(&timing.ms);
        timings.into_iter().find(is_wrong)
    }
}

/// One of a player's timings.
pub struct Timing {
    /// As files have it.
    pub name: &'static str,
    /// Its value.
    pub ms: Ms,
    /// The most that it may be.
    pub longest: Ms,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling::DEFAULT
    }
}
