//! The rules of one game. The rest of the engine reads these and never asks for a mode's name.

use super::fixed::Fixed;
use super::rule_set::RuleSet;
use super::scoring::Scoring;
use super::spawn::Spawn;
use super::time::Ms;
use serde::{Deserialize, Serialize};

/// In the core game a piece falls one row every 40 ticks.
pub const FALL_TICKS: u32 = 40;
/// When a League round starts to fall faster, and when its attacks start to grow.
const GRAVITY_RISES_AT: Ms = 120_000;
const ATTACK_GROWS_AT: Ms = 180_000;

/// Which pieces are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pieces {
    /// The 2×2 square only.
    Squares,
    /// Shuffled bags of all seven.
    Bag,
}

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gravity {
    /// They do not.
    None,
    /// A row every so many ticks.
    Ticks(u32),
    /// Faster with each level, and the level rises every ten lines.
    ByLevel,
    /// League's: 1.2 rows a second, and after two minutes 0.21 more with every second.
    Rising,
}

impl Gravity {
    /// The gravity of the modern modes.
    pub const STEADY: Gravity = Gravity::Ticks(100);

    /// How many lines a level lasts, under [`Gravity::ByLevel`].
    pub const LINES_PER_LEVEL: u32 = 10;
    /// The fall counter counts in parts of a tick, since at high levels a row takes less than one.
    pub(super) const PARTS_PER_TICK: u64 = 1_000_000_000;

    /// How long a row takes, in parts of a tick.
    pub(super) fn row_time(self, level: u32, now: Ms) -> Option<u64> {
        const SECOND: u64 = 100 * Gravity::PARTS_PER_TICK;
        let time = match self {
            Gravity::None => return None,
            Gravity::Ticks(count) => u64::from(count) * Gravity::PARTS_PER_TICK,
            Gravity::ByLevel => {
                // (0.8 − 0.007 n)^n seconds. Long before n = 40 a piece lands within one tick.
                let n = u64::from(level - 1).min(40);
                (0..n).fold(SECOND, |time, _| time * (800 - 7 * n) / 1000)
            }
            Gravity::Rising => {
                let late_ms = (now - GRAVITY_RISES_AT).max(0) as u64;
                let rows_in_1000_seconds = 1200 + late_ms * 21 / 100;
                1000 * SECOND / rows_in_1000_seconds
            }
        };
        Some(time.max(1))
    }
}

/// When a piece that cannot fall joins the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Locking {
    /// When the fall counter comes due.
    OnContact,
    /// After it has rested for a while.
    Delay {
        /// How long it rests.
        ticks: u32,
        /// How many shifts or turns may restart that wait.
        resets: u32,
    },
    /// Only on a hard drop.
    HardDrop,
}

impl Locking {
    /// The lock delay of the modern modes.
    pub const DELAY: Locking = Locking::Delay {
        ticks: 50,
        resets: 15,
    };
}

/// What finishes a game, other than topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Nothing.
    Endless,
    /// Clearing this many lines.
    Lines(u32),
    /// The clock reaching this time.
    Time(Ms),
    /// Clearing garbage rows.
    Dig {
        /// How many in all.
        rows: u32,
        /// How many are on the board at a time.
        shown: u32,
    },
    /// Nothing, while garbage rises ever faster.
    Survive,
    /// The opponent losing.
    Outlast,
}

/// Everything in which two modes differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// Which pieces are dealt.
    pub pieces: Pieces,
    /// Where they appear.
    pub spawn: Spawn,
    /// How many of the next pieces are shown.
    pub previews: usize,
    /// Whether a piece can be held.
    pub hold: bool,
    /// Whether the landing place is shown.
    pub ghost: bool,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// When they lock.
    pub locking: Locking,
    /// What finishes the game.
    pub goal: Goal,
    /// The level to start at.
    pub level: u32,
    /// How long keys can charge before time 0.
    pub countdown_ms: u16,
    /// Whether undo and edits are allowed.
    pub tools: bool,
    /// Whether League's attacks grow once a round has lasted three minutes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub escalates: bool,
    /// Kicks, spins, attack and garbage. A replay's header gives these a field of their own.
    #[serde(skip)]
    pub set: RuleSet,
}

impl Rules {
    /// The most previews that any mode shows.
    pub const MAX_PREVIEWS: usize = 5;
    /// The highest level to start at.
    pub const MAX_START_LEVEL: u32 = 20;

    /// The rule set as it stands at a moment of the game.
    pub fn set_at(&self, now: Ms) -> RuleSet {
        let mut set = self.set;
        if self.escalates
            && let Scoring::League(scoring) = &mut set.scoring
        {
            // 0.008 more with every second.
            let late_ms = (now - ATTACK_GROWS_AT).max(0) as u128;
            scoring.multiplier = scoring.multiplier + Fixed::ratio(8 * late_ms, 1_000_000);
        }
        set
    }
}
