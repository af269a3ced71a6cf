//! Opening a file for the viewer, and keeping a copy of one that came from outside.

use super::home::{FileName, Home, Shelf};
use super::reading::{ReadError, open_games, read_bytes};
use super::replace::replace;
use super::writer::{Queue, Trouble};
use crate::formats::{self, Choice, Games, Opened, Refusal, Source};
use std::hash::{DefaultHasher, Hasher};
use std::path::PathBuf;
use std::sync::Arc;

/// Where a game to watch comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One of the two shelves.
    Stored(FileName),
    /// A file anywhere else.
    Path(PathBuf),
    /// A replay code that was pasted.
    Code(String),
}

/// A round of a file that could not be shown.
#[derive(Debug)]
pub struct RefusedRound {
    /// Which round, from 1.
    pub number: usize,
    /// Why.
    pub cause: Refusal,
}

/// One round of a file, from one player's side.
pub struct Showing {
    /// The whole file.
    pub games: Arc<Games>,
    /// Which round and player.
    pub choice: Choice,
    /// That round, played through.
    pub opened: Opened,
}

/// What came of looking for a round to show.
pub struct Search {
    /// The rounds that were passed over.
    pub refused: Vec<RefusedRound>,
    /// The first that could be shown.
    pub found: Option<Showing>,
}

/// Tries each choice until one can be shown.
pub fn first_that_opens(games: Arc<Games>, choices: impl IntoIterator<Item = Choice>) -> Search {
    let mut refused = Vec::new();
    for choice in choices {
        match games.open(choice) {
            Ok(opened) => {
                return Search {
                    refused,
                    found: Some(Showing {
                        games,
                        choice,
                        opened,
                    }),
                };
            }
            Err(cause) => refused.push(RefusedRound {
                number: choice.round + 1,
                cause,
            }),
        }
    }
    Search {
        refused,
        found: None,
    }
}

/// Opens the first round that can be shown. If the file came from outside, it is kept as a guest.
pub(super) fn open(home: &Home, queue: &Queue, origin: Origin) -> Result<Search, ReadError> {
    let bytes = match origin {
        Origin::Stored(file) => return Ok(first_round(open_games(&home.path(&file))?)),
        Origin::Path(path) => read_bytes(&path)?,
        Origin::Code(code) => code.into_bytes(),
    };
    let search = first_round(formats::read(&bytes)?);
    if let Some(showing) = &search.found {
        let path = home.path(&guest_name(&bytes, showing.games.source));
        queue.push(move || replace(&path, &bytes).map_err(Trouble::Games));
    }
    Ok(search)
}

fn first_round(games: Games) -> Search {
    let rounds = 0..games.rounds.len();
    first_that_opens(
        Arc::new(games),
        rounds.map(|round| Choice { round, player: 0 }),
    )
}

/// Made from the contents alone, so a file that is opened twice is kept once, and nothing that
/// came from outside becomes part of a path.
fn guest_name(bytes: &[u8], source: Source) -> FileName {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    let extension = match source {
        Source::Ochimono => "jsonl",
        Source::Tetrio => "ttrm",
        Source::Jstris => "txt",
    };
    FileName {
        shelf: Shelf::Guests,
        name: format!("{:016x}.{extension}", hasher.finish()).into(),
    }
}
