//! The file that the viewer shows a round of.

use crate::formats::{Choice, Games};
use crate::job::Job;
use crate::store::{Search, first_that_opens};
use std::sync::Arc;

/// A file, and which of its rounds and players is on show.
pub struct OpenFile {
    pub(super) games: Arc<Games>,
    pub(super) choice: Choice,
}

impl OpenFile {
    /// The number of the round on show, from 1.
    pub fn round(&self) -> usize {
        self.choice.round + 1
    }

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.games.rounds.len()
    }

    /// How many played in the round on show.
    pub(super) fn players(&self) -> usize {
        self.games.rounds[self.choice.round].players.len()
    }

    /// Opens the next round that can be shown. After the last comes the first.
    pub(super) fn open_next_round(&self) -> Job<Search> {
        let later = (1..self.rounds()).map(|ahead| (self.choice.round + ahead) % self.rounds());
        self.open_first_of(later.map(|round| self.same_player_in(round)).collect())
    }

    /// Opens the same round for its next player.
    pub(super) fn open_next_player(&self) -> Job<Search> {
        let others = (1..self.players()).map(|ahead| (self.choice.player + ahead) % self.players());
        self.open_first_of(
            others
                .map(|player| Choice {
                    player,
                    ..self.choice
                })
                .collect(),
        )
    }

    fn open_first_of(&self, choices: Vec<Choice>) -> Job<Search> {
        let games = Arc::clone(&self.games);
        Job::once(move |_| first_that_opens(games, choices))
    }

    /// The players' order changes from round to round, so the one on show is followed by name.
    fn same_player_in(&self, round: usize) -> Choice {
        let name = &self.games.rounds[self.choice.round].players[self.choice.player];
        let player = self.games.rounds[round]
            .players
            .iter()
            .position(|other| other == name);
        Choice {
            round,
            player: player.unwrap_or_default(),
        }
    }
}
