//! Reading the folders of games.
//!
//! The replays are the truth. An index saves playing each of them through again. It is added to,
//! and of two lines on one file the later counts.

use super::bookmarks;
use super::cache_file;
use super::catalogue::Catalogue;
use super::home::{FileName, Home, Shelf};
use super::stored::{Content, Stamp, Stored};
use super::studied;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

/// Files that the index lacks are read this many at a time.
const FILES_AT_A_TIME: usize = 500;

/// The index is written afresh when it has more than one line of no use for this many games.
const GAMES_TO_A_DEAD_LINE: usize = 4;

/// A reading of the folders, done in steps.
pub struct Scan {
    home: Home,
    known: Vec<Stored>,
    /// The files that the index lacks, the most recently changed last.
    unread: Vec<(FileName, Stamp)>,
    /// How many of the known files are in the index, or `None` if it is to be written afresh.
    indexed: Option<usize>,
}

impl Scan {
    /// Lists the files, and takes what the index has on them.
    pub fn start(home: &Home) -> Scan {
        let lines: Vec<Option<Stored>> = cache_file::read(&home.index());
        let line_count = lines.len();
        let by_file = |stored: Stored| (stored.file.clone(), stored);
        let mut index: HashMap<FileName, Stored> =
            lines.into_iter().flatten().map(by_file).collect();
        let mut known = Vec::new();
        let mut unread = Vec::new();
        for (file, stamp) in [list(home, Shelf::Own), list(home, Shelf::Guests)].concat() {
            match index.remove(&file) {
                Some(stored) if stored.stamp == stamp => known.push(stored),
                _ => unread.push((file, stamp)),
            }
        }
        unread.sort_by_key(|(_, stamp)| stamp.changed);

        let has_deleted_games = !index.is_empty();
        let is_cluttered = (line_count - known.len()) * GAMES_TO_A_DEAD_LINE > known.len();
        Scan {
            home: home.clone(),
            indexed: (!has_deleted_games && !is_cluttered).then_some(known.len()),
            known,
            unread,
        }
    }

    /// Reads everything at once, and writes nothing.
    pub fn everything(home: &Home) -> Catalogue {
        let mut scan = Scan::start(home);
        while !scan.is_complete() {
            scan.read_some();
        }
        scan.catalogue()
    }

    /// Whether every file has been read.
    pub fn is_complete(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads some more files, the newest first.
    pub fn read_some(&mut self) {
        let first = self.unread.len().saturating_sub(FILES_AT_A_TIME);
        for (file, stamp) in self.unread.split_off(first) {
            self.known.push(Stored::read(&self.home, file, stamp));
        }
    }

    /// Saves what has been read, for the next scan.
    pub fn save_index(&mut self) {
        let unsaved = &self.known[self.indexed.unwrap_or(0)..];
        // A file that this release cannot read is left out, so that a later one tries again.
        let readable = unsaved
            .iter()
            .filter(|stored| stored.content != Content::Damaged);
        match self.indexed {
            Some(_) => cache_file::append(&self.home.index(), readable),
            None => cache_file::rewrite(&self.home.index(), readable),
        }
        self.indexed = Some(self.known.len());
    }

    /// What has been read so far.
    pub fn catalogue(&self) -> Catalogue {
        let mut catalogue = Catalogue::new(self.known.clone(), self.bookmarked());
        let studied = studied::seeds(&self.home);
        catalogue.unrank(|seed| studied.contains(&seed));
        catalogue
    }

    fn bookmarked(&self) -> Vec<FileName> {
        let idle = bookmarks::idle(&self.home.bookmarks());
        let is_bookmarked =
            |stored: &&Stored| stored.file.shelf == Shelf::Own && idle.contains(&stored.file.name);
        let mut games: Vec<&Stored> = self.known.iter().filter(is_bookmarked).collect();
        games.sort_by_key(|stored| (stored.stamp.changed, &stored.file));
        games
            .iter()
            .rev()
            .map(|stored| stored.file.clone())
            .collect()
    }
}

fn list(home: &Home, shelf: Shelf) -> Vec<(FileName, Stamp)> {
    let Ok(entries) = fs::read_dir(home.folder(shelf)) else {
        return Vec::new();
    };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if is_named_like_a_game(&path, shelf)
            && let Some(stamp) = stamp_of(&path)
        {
            files.push((
                FileName {
                    shelf,
                    name: entry.file_name(),
                },
                stamp,
            ));
        }
    }
    files
}

fn is_named_like_a_game(path: &Path, shelf: Shelf) -> bool {
    match (shelf, path.extension()) {
        (_, None) => false,
        (Shelf::Own, Some(extension)) => extension.eq_ignore_ascii_case("jsonl"),
        (Shelf::Guests, Some(_)) => true,
    }
}

/// `None` for a folder, and for an empty file, which holds no game.
fn stamp_of(path: &Path) -> Option<Stamp> {
    let facts = fs::metadata(path).ok()?;
    let changed = facts
        .modified()
        .ok()?
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    let stamp = Stamp {
        bytes: facts.len(),
        changed,
    };
    (facts.is_file() && stamp.bytes > 0).then_some(stamp)
}
