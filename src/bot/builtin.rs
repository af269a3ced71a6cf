//! The built-in bot as a player.

use super::options::options;
use super::player::{Forfeit, Player};
use super::search::Search;
use super::situation::Situation;
use super::skill::Skill;
use super::weights::Weights;
use crate::engine::{Piece, Placement, Random, movement};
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
        Builtin {
            weights: Weights::of(skill.style),
            budget: Budget::Nodes(skill.nodes),
            skill,
            random: Random(seed),
        }
    }

    /// The bot at full strength.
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

    fn think(&self, situation: &Situation) -> Option<Placement> {
        let began = Instant::now();
        let mut search = Search::new(situation, self.weights);
        match self.budget {
            Budget::Nodes(nodes) => {
                search.think(nodes);
            }
            Budget::Time(time) => {
                let mut can_go_on = true;
                while can_go_on && began.elapsed() < time {
                    can_go_on = search.step();
                }
            }
        }
        Some(search.plan()?.line[0])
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
        let meant = self.think(&seen).ok_or(Forfeit::NoMove)?;
        let roll = self.random.below(1000);
        if roll < self.skill.slips {
            return Ok(self.slip(&seen, meant).unwrap_or(meant));
        }
        Ok(meant)
    }
}
