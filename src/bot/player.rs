//! Anything that can take a turn, and the built-in bot at each level of skill.

use super::{Placement, Search, Situation, Style, Weights, options};
use crate::engine::{Random, Spin, movement};
use std::time::{Duration, Instant};

/// Why a bot cannot go on. The message completes "The bot ...".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Forfeit {
    #[error("could not be started: {0}")]
    CannotStart(String),
    #[error("refused the rules")]
    Refused,
    #[error("stopped answering")]
    Hung,
    #[error("exited")]
    Exited,
    #[error("flooded its output")]
    Flooded,
    #[error("sent a line that is not TBP")]
    Garbled,
    #[error("played an illegal move")]
    Illegal,
    #[error("found no move")]
    NoMove,
}

/// A bot, built in or not.
pub trait Player {
    /// Chooses a placement that the situation allows.
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit>;

    /// Says that the next question may be long in coming, so there is no point in thinking on.
    fn rest(&mut self) {}
}

/// How much a bot may think about one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// This many placements scored. The result is the same on every machine.
    Nodes(usize),
    /// This long.
    Time(Duration),
}

/// A level of play. The low ones fail as people do: they look less far ahead, forget hold, know
/// no spins, and now and then drop a piece one column off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    /// What the menu calls it.
    pub name: &'static str,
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
    Skill { name: "Sprout", pace:  25, previews: 0, style: Style::Clean,  nodes:       0, slips: 160 },
    Skill { name: "Novice", pace:  40, previews: 0, style: Style::Clean,  nodes:       0, slips:  60 },
    Skill { name: "Casual", pace:  55, previews: 1, style: Style::Points, nodes:     200, slips:  45 },
    Skill { name: "Steady", pace:  70, previews: 2, style: Style::Attack, nodes:     500, slips:  25 },
    Skill { name: "Keen",   pace:  85, previews: 3, style: Style::Attack, nodes:   2_000, slips:  12 },
    Skill { name: "Expert", pace: 105, previews: 4, style: Style::Attack, nodes:   6_000, slips:   4 },
    Skill { name: "Master", pace: 125, previews: 5, style: Style::Attack, nodes:  20_000, slips:   0 },
    Skill { name: "Oni",    pace: 150, previews: 5, style: Style::Attack, nodes: 400_000, slips:   0 },
];

impl Skill {
    /// The skill of a level from 1 up. Anything out of range is full strength.
    pub fn of_level(level: u8) -> Skill {
        LEVELS[usize::from(level).wrapping_sub(1).min(LEVELS.len() - 1)]
    }
}

/// The built-in bot.
#[derive(Clone, Debug)]
pub struct Builtin {
    /// What it plays for.
    pub weights: Weights,
    /// How much it thinks.
    pub budget: Budget,
    skill: Skill,
    random: Random,
}

impl Builtin {
    /// A bot of some skill. The seed decides where it slips.
    pub fn new(skill: Skill, seed: u64) -> Builtin {
        let (weights, budget) = (skill.style.weights(), Budget::Nodes(skill.nodes));
        Builtin {
            weights,
            budget,
            skill,
            random: Random(seed),
        }
    }

    /// The bot at full strength.
    pub fn strongest(weights: Weights, budget: Budget) -> Builtin {
        Builtin {
            weights,
            budget,
            ..Builtin::new(LEVELS[LEVELS.len() - 1], 0)
        }
    }

    /// The same piece dropped one column to the side, if that can be done.
    fn slip(&mut self, situation: &Situation, meant: Placement) -> Option<Placement> {
        let beside = meant
            .piece
            .moved([-1, 1][self.random.below(2)], 18 - meant.piece.y);
        let piece = Some(beside).filter(|&piece| !situation.board.hit(piece))?;
        let dropped = Placement {
            piece: movement::landing(&situation.board, piece),
            spin: Spin::None,
        };
        options(situation)
            .into_iter()
            .find(|option| option.same_as(dropped))
    }
}

impl Player for Builtin {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        let began = Instant::now();
        let mut seen = situation.clone();
        seen.previews.truncate(self.skill.previews);
        seen.can_hold &= self.skill.previews > 0;
        let mut search = Search::new(&seen, self.weights);
        match self.budget {
            Budget::Nodes(nodes) => _ = search.think(nodes),
            Budget::Time(time) => {
                while began.elapsed() < time && search.think(search.nodes() + 1) {}
            }
        }
        let meant = search.plan().ok_or(Forfeit::NoMove)?.line[0];
        let slips = self.random.below(1000) < self.skill.slips;
        Ok(slips
            .then(|| self.slip(&seen, meant))
            .flatten()
            .unwrap_or(meant))
    }
}
