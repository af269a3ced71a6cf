//! A match: rounds between the same two seats, until one of them has won enough.

use super::start::begin;
use crate::replay::{Header, Score, Timeline};
use crate::settings::Settings;

/// A match as it stands. Each of its rounds is a replay of its own.
#[derive(Clone, Debug)]
pub struct Match {
    /// How the latest round started.
    round: Header,
    /// With that round counted.
    score: Score,
    is_ranked: bool,
}

impl Match {
    /// The match that a game is a round of, if it is one.
    pub fn of(round: &Timeline) -> Option<Match> {
        Some(Match {
            round: round.header().clone(),
            score: round.score()?,
            is_ranked: round.is_ranked(),
        })
    }

    /// Whether a round has been won, and more are to come.
    pub fn is_under_way(&self) -> bool {
        self.score != Score::default() && self.score.winner().is_none()
    }

    /// The next round, with the next seed.
    pub fn next_round(&self, settings: &Settings) -> Timeline {
        let mut header = self.round.clone();
        header.score = Some(self.score);
        header.setup.seed = header.setup.seed.wrapping_add(1);
        let mut round = begin(header, settings);
        if !self.is_ranked {
            round.unrank();
        }
        round
    }
}
