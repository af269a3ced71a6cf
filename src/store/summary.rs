//! What a game came to, and which of two games is the better.

pub use crate::engine::Measure;
use crate::engine::{Goal, Mode, Ms, Status};
use crate::replay::{Controller, Header, Timeline};
use serde::{Deserialize, Serialize};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Outcome {
    Unfinished,
    Finished,
    Lost,
}

/// The opponent in a round of Versus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Rival {
    pub level: u8,
    pub pace: u32,
    pub wins: [u8; 2],
}

#[allow(missing_docs)]
impl Rival {
    pub const FIRST_TO: u8 = 3;

    pub fn of(header: &Header) -> Option<Rival> {
        let wins = header.score?.into();
        match header.rival() {
            Controller::Person => None,
            Controller::Builtin { level, pace } => Some(Rival { level, pace, wins }),
            Controller::Program { pace } => Some(Rival {
                level: 0,
                pace,
                wins,
            }),
        }
    }
}

impl Measure {
    /// A mode's measure. Practice has none.
    pub fn of(mode: Mode) -> Option<Measure> {
        mode.row().record
    }
}

/// The figures of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Summary {
    pub mode: Mode,
    /// Whether it can set a record.
    pub ranked: bool,
    pub outcome: Outcome,
    pub ms: Ms,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
    /// The opponent, with this round counted in the wins.
    pub rival: Option<Rival>,
    /// In a finished race for lines, when each was cleared.
    pub splits: Vec<Ms>,
}

impl Summary {
    /// Sums a game up as it stands.
    pub fn of(timeline: &Timeline) -> Summary {
        let (header, game) = (
            timeline.header(),
            timeline.arena().game(crate::engine::Seat::First),
        );
        let outcome = match game.status() {
            Status::Playing => Outcome::Unfinished,
            Status::Finished => Outcome::Finished,
            Status::Lost(_) => Outcome::Lost,
        };
        let rival = Rival::of(header).map(|rival| Rival {
            wins: timeline.score().unwrap_or_default().into(),
            ..rival
        });
        let raced = Measure::of(header.mode) == Some(Measure::Time)
            && matches!(game.rules().goal, Goal::Lines(_))
            && outcome == Outcome::Finished;
        let locks = if raced {
            timeline.locks(crate::engine::Seat::First)
        } else {
            &[]
        };
        let stats = game.stats();
        Summary {
            mode: header.mode,
            ranked: header.ranked && !game.rules().tools,
            outcome,
            ms: game.ms(),
            score: stats.score,
            lines: stats.lines,
            pieces: stats.pieces,
            attack: stats.attack,
            rival,
            splits: locks
                .iter()
                .flat_map(|lock| lock.rows.iter().map(|_| lock.ms))
                .collect(),
        }
    }

    /// Whether the game stopped before its end.
    pub fn is_unfinished(&self) -> bool {
        self.outcome == Outcome::Unfinished
    }

    /// Whether there is more to play: the game goes on, or its match is undecided.
    pub fn can_continue(&self) -> bool {
        let undecided = |rival: &Rival| rival.wins.iter().all(|&wins| wins < Rival::FIRST_TO);
        self.is_unfinished() || self.rival.as_ref().is_some_and(undecided)
    }

    /// The game's result by its mode's measure, if it counts for a record.
    pub fn result(&self) -> Option<i64> {
        let result = match Measure::of(self.mode).filter(|_| self.ranked)? {
            Measure::Score => (self.outcome != Outcome::Unfinished).then_some(self.score as i64),
            Measure::Time => (self.outcome == Outcome::Finished).then_some(self.ms),
            Measure::Level => {
                let beaten = self
                    .rival
                    .as_ref()
                    .filter(|rival| rival.wins[0] >= Rival::FIRST_TO);
                beaten.map(|rival| rival.level.into())
            }
        };
        result.filter(|&result| result > 0)
    }

    /// The result with its sign set so that more is better.
    pub fn merit(&self) -> Option<i64> {
        let sign = if Measure::of(self.mode) == Some(Measure::Time) {
            -1
        } else {
            1
        };
        self.result().map(|result| sign * result)
    }
}
