//! The built-in bot's eight levels.

use crate::engine::Style;

/// A level's name, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Level {
    Sprout,
    Novice,
    Casual,
    Steady,
    Keen,
    Expert,
    Master,
    Oni,
}

/// How a level plays. The low ones fail as people do: they look less far ahead, forget hold, know
/// no spins, and now and then drop a piece one column off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// Which level it is.
    pub level: Level,
    /// Its own speed, in pieces a minute.
    pub pace: u32,
    /// How many previews it looks at. With none it does not use hold either.
    pub previews: usize,
    /// What it plays for.
    pub style: Style,
    /// How many placements it scores for each piece.
    pub nodes: usize,
    /// How many pieces in a thousand it misdrops.
    pub slips: usize,
}

/// The levels, from 1 up.
#[rustfmt::skip]
pub const LEVELS: [Skill; 8] = [
    Skill { level: Level::Sprout, pace:  25, previews: 0, style: Style::Clean,  nodes:       0, slips: 160 },
    Skill { level: Level::Novice, pace:  40, previews: 0, style: Style::Clean,  nodes:       0, slips:  60 },
    Skill { level: Level::Casual, pace:  55, previews: 1, style: Style::Points, nodes:     200, slips:  45 },
    Skill { level: Level::Steady, pace:  70, previews: 2, style: Style::Attack, nodes:     500, slips:  25 },
    Skill { level: Level::Keen,   pace:  85, previews: 3, style: Style::Attack, nodes:   2_000, slips:  12 },
    Skill { level: Level::Expert, pace: 105, previews: 4, style: Style::Attack, nodes:   6_000, slips:   4 },
    Skill { level: Level::Master, pace: 125, previews: 5, style: Style::Attack, nodes:  20_000, slips:   0 },
    Skill { level: Level::Oni,    pace: 150, previews: 5, style: Style::Attack, nodes: 400_000, slips:   0 },
];

impl Skill {
    /// Full strength.
    pub const STRONGEST: Skill = LEVELS[LEVELS.len() - 1];

    /// The skill of a level from 1 up. Anything out of range is full strength.
    pub fn of_level(level: u8) -> Skill {
        let level = usize::from(level);
        if (1..=LEVELS.len()).contains(&level) {
            LEVELS[level - 1]
        } else {
            Skill::STRONGEST
        }
    }
}
