//! The built-in bot as a player.

use super::guesses::Guesses;
use super::judge::Judge;
use super::options::options;
use super::player::{Forfeit, Player};
use super::situation::Situation;
use super::skill::Skill;
use super::weights::Weights;
use crate::engine::{Piece, Placement, Random, Style, movement};
use std::time::{Duration, Instant};

/// A misdrop falls from this row, the highest at which any piece is wholly inside the well.
const SLIP_ROW: i32 = 18;

/// How much a bot may think about one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// This many placements scored. The result is the same on every machine.
    Nodes(usize),
    /// This long.
    Time(Duration),
}

impl Budget {
    /// Starts the searches, and takes them as far as this budget goes.
    fn spend(self, start: impl FnOnce() -> Guesses) -> Result<Placement, Forfeit> {
        let began = Instant::now();
        let mut guesses = start();
        let has_more = |guesses: &Guesses| match self {
            Budget::Nodes(nodes) => guesses.nodes() < nodes,
            Budget::Time(time) => began.elapsed() < time,
        };
        let mut can_go_on = true;
        while can_go_on && has_more(&guesses) {
            can_go_on = guesses.step();
        }
        guesses.choice().ok_or(Forfeit::NoMove)
    }
}

/// The built-in bot at full strength: it plays by a network wherever one has been trained.
#[derive(Clone, Copy, Debug)]
pub struct Champion {
    /// What it plays for.
    pub style: Style,
    /// How much it thinks.
    pub budget: Budget,
}

impl Player for Champion {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        let judge = Judge::strongest(self.style, situation);
        self.budget.spend(|| match self.style {
            Style::Dig => Guesses::new(situation, &judge),
            _ => Guesses::none(situation, judge),
        })
    }
}

/// The built-in bot as Versus's levels have it: it plays by weights.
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
        Builtin {
            weights: Weights::of(skill.style),
            budget: Budget::Nodes(skill.nodes),
            skill,
            random: Random(seed),
        }
    }

    /// The top level, with any weights and budget.
    pub fn strongest(weights: Weights, budget: Budget) -> Builtin {
        Builtin {
            weights,
            budget,
            ..Builtin::new(Skill::STRONGEST, 0)
        }
    }

    /// As much of a situation as this level takes in.
    fn notice(&self, situation: &Situation) -> Situation {
        let mut seen = situation.clone();
        seen.previews.truncate(self.skill.previews);
        seen.can_hold &= self.skill.previews > 0;
        seen
    }

    /// The same piece dropped one column to the side, if that can be done.
    fn slip(&mut self, situation: &Situation, meant: Placement) -> Option<Placement> {
        let side = [-1, 1][self.random.below(2)];
        let beside = Piece {
            x: meant.piece.x + side,
            y: SLIP_ROW,
            ..meant.piece
        };
        if situation.board.hit(beside) {
            return None;
        }
        let dropped = Placement::plain(movement::landing(&situation.board, beside));
        let allowed = options(situation);
        allowed.into_iter().find(|option| option.same_as(dropped))
    }
}

impl Player for Builtin {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        let seen = self.notice(situation);
        let meant = self
            .budget
            .spend(|| Guesses::none(&seen, self.weights.into()))?;
        let roll = self.random.below(1000);
        if roll < self.skill.slips {
            return Ok(self.slip(&seen, meant).unwrap_or(meant));
        }
        Ok(meant)
    }
}
