//! One file on a shelf, and what is in it.

use super::home::{FileName, Home, Shelf};
use super::reading::{ReadError, open_games, open_replay};
use super::summary::Summary;
use crate::formats::Source;
use crate::replay::{Name, Timeline};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A file's length and time of change. While they stay the same, so does its summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub bytes: u64,
    /// Since 1970.
    pub changed: Duration,
}

/// What there is to say about an opened file without playing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    /// The game that wrote it.
    pub source: Source,
    /// Those of its players who have a name.
    pub players: Vec<Name>,
    /// How many rounds it has.
    pub rounds: usize,
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    /// A game that was played here.
    Own(Summary),
    /// A file that was opened.
    Guest(Guest),
    /// Nothing that can be read. Opening it says why.
    Damaged,
}

/// One file on a shelf.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// Which file.
    pub file: FileName,
    /// When the game began, in seconds since 1970.
    pub date: i64,
    /// What it holds.
    pub content: Content,
    /// Whether it can be played on. This and the next two depend on the other files too, so they
    /// are not kept.
    #[serde(skip)]
    pub can_continue: bool,
    /// Whether it was soon given up, and is neither the latest game nor one for Continue.
    #[serde(skip)]
    pub is_restart: bool,
    /// Whether it beat every game before it.
    #[serde(skip)]
    pub was_a_record: bool,
    pub(super) stamp: Stamp,
}

impl Stored {
    /// Its figures, if it is a game that was played here.
    pub fn summary(&self) -> Option<&Summary> {
        match &self.content {
            Content::Own(summary) => Some(summary),
            Content::Guest(_) | Content::Damaged => None,
        }
    }

    /// A game that has just been played, and may not be on disk yet.
    pub(super) fn played(file: FileName, timeline: &Timeline) -> Stored {
        let mut stored = Stored::unread(file, Stamp::default());
        stored.describe_own(timeline);
        stored
    }

    /// Reads a file through.
    pub(super) fn read(home: &Home, file: FileName, stamp: Stamp) -> Stored {
        let mut stored = Stored::unread(file, stamp);
        // If this fails, it stays damaged.
        _ = stored.read_content(home);
        stored
    }

    fn unread(file: FileName, stamp: Stamp) -> Stored {
        Stored {
            file,
            date: stamp.changed.as_secs() as i64,
            content: Content::Damaged,
            can_continue: false,
            is_restart: false,
            was_a_record: false,
            stamp,
        }
    }

    fn read_content(&mut self, home: &Home) -> Result<(), ReadError> {
        let path = home.path(&self.file);
        if self.file.shelf == Shelf::Own {
            self.describe_own(&open_replay(&path)?.timeline);
            return Ok(());
        }
        let games = open_games(&path)?;
        let names = games.rounds.iter().take(1).flat_map(|round| &round.players);
        self.date = games.date.unwrap_or(self.date);
        self.content = Content::Guest(Guest {
            source: games.source,
            players: names.flatten().cloned().collect(),
            rounds: games.rounds.len(),
        });
        Ok(())
    }

    fn describe_own(&mut self, timeline: &Timeline) {
        self.date = timeline.header().date.unwrap_or(self.date);
        self.content = Content::Own(Summary::of(timeline));
    }
}
