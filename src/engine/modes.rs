//! A mode is a row of data. The rest of the engine reads [`Rules`] and never asks for a name.

use super::{Board, Kind, Ms, Piece};
use serde::{Deserialize, Serialize};

/// In the core game a piece falls one row every 40 ticks.
pub const FALL_TICKS: u32 = 40;

/// Which pieces are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pieces {
    /// The 2×2 square only.
    Squares,
    /// Shuffled bags of all seven.
    Bag,
}

/// Where a new piece appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spawn {
    /// In the top two rows, above where the last piece landed.
    Following,
    /// In the top two rows, in the middle.
    Inside,
    /// Above the well, then at once a row lower if that is free.
    Above,
}

impl Spawn {
    /// Where a piece starts. It may overlap the stack, which loses the game.
    pub fn place(self, board: &Board, kind: Kind, last: Option<Piece>) -> Piece {
        self.place_by(|piece| board.hit(piece), kind, last)
    }

    /// The same, for a stack that is kept some other way.
    #[inline]
    pub fn place_by(self, hit: impl Fn(Piece) -> bool, kind: Kind, last: Option<Piece>) -> Piece {
        match self {
            Spawn::Following => {
                let leftmost = last.map_or(5, |piece| piece.footprint()[0].0);
                let cells = Piece::new(kind, 0, 0).footprint();
                Piece::new(kind, (leftmost - cells[0].0).min(9 - cells[3].0), 18)
            }
            Spawn::Inside => Piece::new(kind, 4, 18),
            Spawn::Above => {
                let (above, lower) = (Piece::new(kind, 4, 20), Piece::new(kind, 4, 19));
                if hit(above) || hit(lower) {
                    above
                } else {
                    lower
                }
            }
        }
    }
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
}

impl Gravity {
    /// The gravity of the modern modes.
    pub const STEADY: Gravity = Gravity::Ticks(100);

    /// The fall counter counts in parts of a tick, since at high levels a row takes less than one.
    pub(super) const PARTS_PER_TICK: u64 = 1_000_000_000;

    /// How long a row takes, in parts of a tick.
    pub(super) fn row_time(self, level: u32) -> Option<u64> {
        let ticks = |count: u32| u64::from(count) * Gravity::PARTS_PER_TICK;
        let time = match self {
            Gravity::None => return None,
            Gravity::Ticks(count) => ticks(count),
            Gravity::ByLevel => {
                // (0.8 − 0.007 n)^n seconds. Long before n = 40 a piece lands within one tick.
                let n = u64::from(level - 1).min(40);
                (0..n).fold(ticks(100), |time, _| time * (800 - 7 * n) / 1000)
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
}

impl Rules {
    /// The most previews that any mode shows.
    pub const MAX_PREVIEWS: usize = 5;
    /// The highest level to start at.
    pub const MAX_START_LEVEL: u32 = 20;
}

const CLASSIC: Rules = Rules {
    pieces: Pieces::Bag,
    spawn: Spawn::Inside,
    previews: 1,
    hold: false,
    ghost: false,
    gravity: Gravity::Ticks(FALL_TICKS),
    locking: Locking::OnContact,
    goal: Goal::Endless,
    level: 1,
    countdown_ms: 0,
    tools: false,
};

const MODERN: Rules = Rules {
    spawn: Spawn::Above,
    previews: Rules::MAX_PREVIEWS,
    hold: true,
    ghost: true,
    gravity: Gravity::STEADY,
    locking: Locking::DELAY,
    countdown_ms: 1500,
    ..CLASSIC
};

/// The games on the menu. [`Mode::rules`] says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Mode {
    Classic,
    Squares,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Versus,
    Practice,
}

impl Mode {
    /// Every mode, in the menu's order.
    pub const ALL: [Mode; 8] = {
        use Mode::*;
        [
            Classic, Squares, Marathon, Sprint, Ultra, Dig, Versus, Practice,
        ]
    };

    /// The modes' names, in the same order.
    pub const NAMES: [&str; 8] = [
        "classic", "squares", "marathon", "sprint", "ultra", "dig", "versus", "practice",
    ];

    /// The mode's row of the table.
    pub const fn rules(self) -> Rules {
        match self {
            Mode::Classic => CLASSIC,
            Mode::Squares => Rules {
                pieces: Pieces::Squares,
                spawn: Spawn::Following,
                previews: 0,
                ..CLASSIC
            },
            Mode::Marathon => Rules {
                gravity: Gravity::ByLevel,
                goal: Goal::Lines(150),
                ..MODERN
            },
            Mode::Sprint => Rules {
                goal: Goal::Lines(40),
                ..MODERN
            },
            Mode::Ultra => Rules {
                goal: Goal::Time(120_000),
                ..MODERN
            },
            Mode::Dig => Rules {
                goal: Goal::Dig { rows: 18, shown: 9 },
                ..MODERN
            },
            Mode::Versus => Rules {
                goal: Goal::Outlast,
                ..MODERN
            },
            Mode::Practice => Rules {
                gravity: Gravity::None,
                locking: Locking::HardDrop,
                countdown_ms: 0,
                tools: true,
                ..MODERN
            },
        }
    }

    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        Mode::NAMES[self as usize]
    }

    /// The mode with this name, in either case.
    pub fn named(name: &str) -> Option<Mode> {
        Mode::ALL
            .into_iter()
            .find(|mode| mode.name().eq_ignore_ascii_case(name.trim()))
    }
}
