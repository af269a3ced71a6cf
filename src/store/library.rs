//! Every stored game, for the history and the records.
//!
//! The replays are the truth. An index saves playing each through again, and both are read on
//! another thread, so the number of games never delays the start.

use super::{Home, Summary, open_replay, writer};
use crate::engine::Mode;
use crate::replay::Timeline;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::UNIX_EPOCH;

/// Files that the index lacks are reported, and the index saved, this many at a time.
const FILES_AT_A_TIME: usize = 500;

/// One file in the replays folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// Its name.
    pub file: String,
    /// When the game began, in seconds since 1970.
    pub date: i64,
    /// Its figures, or why it cannot be read.
    pub game: Result<Summary, String>,
    /// Its length and time of change when it was summed up.
    stamp: (u64, i64),
}

/// What a scan reports.
enum Found {
    /// The names of all the files there are.
    Names(HashSet<String>),
    Games(Vec<Stored>),
}

/// The stamp of a game that has been played in this run, and may not be on disk.
const UNSTAMPED: (u64, i64) = (0, 0);

/// The stored games known so far.
#[derive(Default)]
pub struct Library {
    /// Newest first.
    games: Vec<Stored>,
    bests: [Option<Summary>; Mode::ALL.len()],
    scan: Option<Receiver<Found>>,
}

impl Library {
    /// Starts looking through the folder, unless it is doing so already.
    pub fn scan(&mut self, home: &Home) {
        if self.scan.is_none() {
            let ((found, results), home) = (mpsc::channel(), home.clone());
            std::thread::spawn(move || scan(&home, &found));
            self.scan = Some(results);
        }
    }

    /// Whether more games may yet turn up.
    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// Takes in what has been found, without waiting.
    pub fn poll(&mut self) {
        while let Some(received) = self.scan.as_ref().map(Receiver::try_recv) {
            match received {
                Ok(Found::Names(names)) => {
                    self.games
                        .retain(|game| game.stamp == UNSTAMPED || names.contains(&game.file));
                }
                Ok(Found::Games(games)) => self.merge(games),
                Err(TryRecvError::Disconnected) => self.scan = None,
                Err(TryRecvError::Empty) => break,
            }
        }
    }

    /// Notes a game that has just been played.
    pub fn add(&mut self, file: &str, timeline: &Timeline) {
        let date = timeline
            .header()
            .date
            .unwrap_or_else(|| chrono::Utc::now().timestamp());
        let game = Ok(Summary::of(timeline));
        self.merge(vec![Stored {
            file: file.to_owned(),
            date,
            game,
            stamp: UNSTAMPED,
        }]);
    }

    /// The games of one mode, or all files, newest first.
    pub fn newest_first(&self, mode: Option<Mode>) -> impl DoubleEndedIterator<Item = &Stored> {
        let mode_of = |stored: &Stored| stored.game.as_ref().ok().map(|game| game.mode);
        self.games
            .iter()
            .filter(move |stored| mode.is_none() || mode_of(stored) == mode)
    }

    /// The figures of a file.
    pub fn summary(&self, file: &str) -> Option<&Summary> {
        self.games
            .iter()
            .find(|stored| stored.file == file)?
            .game
            .as_ref()
            .ok()
    }

    /// A mode's record. Of equal results the first holds it.
    pub fn best(&self, mode: Mode) -> Option<&Summary> {
        self.bests[mode as usize].as_ref()
    }

    fn merge(&mut self, new: Vec<Stored>) {
        let replaced: HashSet<&str> = new.iter().map(|stored| &*stored.file).collect();
        self.games
            .retain(|stored| !replaced.contains(&*stored.file));
        self.games.extend(new);
        self.games.sort_by(newest_first);
        self.bests = Mode::ALL.map(|mode| {
            let games = self
                .newest_first(Some(mode))
                .filter_map(|stored| stored.game.as_ref().ok());
            games
                .filter(|game| game.merit().is_some())
                .max_by_key(|game| game.merit())
                .cloned()
        });
    }
}

/// The name settles ties, so that no row changes place when the folder is read again.
fn newest_first(a: &Stored, b: &Stored) -> Ordering {
    (b.date, &b.file).cmp(&(a.date, &a.file))
}

fn scan(home: &Home, found: &Sender<Found>) -> Option<()> {
    let index = fs::read(home.index()).unwrap_or_default();
    let lines = index
        .split(|&byte| byte == b'\n')
        .flat_map(serde_json::from_slice::<Stored>);
    let mut indexed: HashMap<String, Stored> = lines.map(|s| (s.file.clone(), s)).collect();

    let (mut known, mut unknown) = (Vec::new(), Vec::new());
    let files: Vec<_> = fs::read_dir(home.replays())
        .ok()?
        .flatten()
        .filter_map(stamped)
        .collect();
    found
        .send(Found::Names(
            files.iter().map(|(file, _)| file.clone()).collect(),
        ))
        .ok()?;
    for (file, stamp) in files {
        match indexed.remove(&file).filter(|stored| stored.stamp == stamp) {
            Some(stored) => known.push(stored),
            None => unknown.push((file, stamp)),
        }
    }
    // Sorted here, so that the main thread has next to nothing to do.
    known.sort_by(newest_first);
    found.send(Found::Games(known.clone())).ok()?;

    unknown.sort();
    for files in unknown.rchunks(FILES_AT_A_TIME) {
        let batch: Vec<Stored> = files
            .iter()
            .map(|(file, stamp)| sum_up(home, file, *stamp))
            .collect();
        known.extend_from_slice(&batch);
        found.send(Found::Games(batch)).ok()?;
        // A file that this release cannot read is left out, so that a later one tries again.
        let readable = known.iter().filter(|stored| stored.game.is_ok());
        let lines: Vec<String> = readable.flat_map(serde_json::to_string).collect();
        _ = writer::replace(&home.index(), &lines.join("\n"));
    }
    Some(())
}

fn stamped(entry: fs::DirEntry) -> Option<(String, (u64, i64))> {
    let file = entry
        .file_name()
        .into_string()
        .ok()
        .filter(|name| name.ends_with(".jsonl"))?;
    let facts = entry
        .metadata()
        .ok()
        .filter(|facts| facts.is_file() || facts.is_symlink())?;
    let changed = facts
        .modified()
        .ok()?
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    Some((file, (facts.len(), changed.as_secs() as i64)))
}

fn sum_up(home: &Home, file: &str, stamp: (u64, i64)) -> Stored {
    let timeline = open_replay(&home.replays().join(file)).map(|loaded| loaded.timeline);
    Stored {
        file: file.to_owned(),
        date: timeline
            .as_ref()
            .ok()
            .and_then(|t| t.header().date)
            .unwrap_or(stamp.1),
        game: timeline
            .as_ref()
            .map(Summary::of)
            .map_err(|error| format!("{error:#}")),
        stamp,
    }
}
