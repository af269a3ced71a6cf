//! The goals to choose among on a mode's card. Each has a record of its own.

use super::rules::Goal;
use serde::{Deserialize, Serialize};

/// How many of Dig's rows are on the board at a time.
const SHOWN: u32 = 9;

/// One goal that a mode offers. [`ModeRow::variants`](super::ModeRow::variants) says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Variant {
    Lines20,
    Lines40,
    Lines100,
    Lines150,
    Endless,
    Rows10,
    Rows18,
    Rows100,
    Survival,
}

impl Variant {
    /// Every variant of any mode.
    pub const ALL: [Variant; 9] = {
        use Variant::*;
        [
            Lines20, Lines40, Lines100, Lines150, Endless, Rows10, Rows18, Rows100, Survival,
        ]
    };

    /// What finishes the game.
    pub const fn goal(self) -> Goal {
        match self {
            Variant::Lines20 => Goal::Lines(20),
            Variant::Lines40 => Goal::Lines(40),
            Variant::Lines100 => Goal::Lines(100),
            Variant::Lines150 => Goal::Lines(150),
            Variant::Endless => Goal::Endless,
            Variant::Rows10 => dig(10),
            Variant::Rows18 => dig(18),
            Variant::Rows100 => dig(100),
            Variant::Survival => Goal::Survive,
        }
    }

    /// The name used in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Lines20 => "20_lines",
            Variant::Lines40 => "40_lines",
            Variant::Lines100 => "100_lines",
            Variant::Lines150 => "150_lines",
            Variant::Endless => "endless",
            Variant::Rows10 => "10_rows",
            Variant::Rows18 => "18_rows",
            Variant::Rows100 => "100_rows",
            Variant::Survival => "survival",
        }
    }

    /// The variant with this name, in either case.
    pub fn named(name: &str) -> Option<Variant> {
        let is_named = |variant: &Variant| variant.name().eq_ignore_ascii_case(name);
        Variant::ALL.into_iter().find(is_named)
    }
}

const fn dig(rows: u32) -> Goal {
    Goal::Dig { rows, shown: SHOWN }
}
