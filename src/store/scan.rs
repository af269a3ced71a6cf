//! Reading the folders of games.
//!
//! The replays are the truth. An index saves playing each of them through again.

use super::bookmarks;
use super::catalogue::Catalogue;
use super::home::{FileName, Home, Shelf};
use super::replace::replace;
use super::stored::{Content, Stamp, Stored};
use super::studied;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

/// Files that the index lacks are read this many at a time.
const FILES_AT_A_TIME: usize = 500;

/// A reading of the folders, done in steps.
pub struct Scan {
    home: Home,
    known: Vec<Stored>,
    /// The files that the index lacks, the most recently changed last.
    unread: Vec<(FileName, Stamp)>,
}

impl Scan {
    /// Lists the files, and takes what the index has on them.
    pub fn start(home: &Home) -> Scan {
        let mut scan = Scan {
            home: home.clone(),
            known: Vec::new(),
            unread: Vec::new(),
        };
        let mut index = read_index(home);
        for (file, stamp) in [list(home, Shelf::Own), list(home, Shelf::Guests)].concat() {
            match index.remove(&file) {
                Some(stored) if stored.stamp == stamp => scan.known.push(stored),
                _ => scan.unread.push((file, stamp)),
            }
        }
        scan.unread.sort_by_key(|(_, stamp)| stamp.changed);
        scan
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
    pub fn save_index(&self) {
        // A file that this release cannot read is left out, so that a later one tries again.
        let readable = self
            .known
            .iter()
            .filter(|stored| stored.content != Content::Damaged);
        let lines: Vec<String> = readable.flat_map(serde_json::to_string).collect();
        // Without an index the next scan only takes longer.
        _ = replace(&self.home.index(), lines.join("\n").as_bytes());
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

/// A line of another release's index does not parse, and so its file is read again.
fn read_index(home: &Home) -> HashMap<FileName, Stored> {
    let index = fs::read(home.index()).unwrap_or_default();
    let lines = index.split(|&byte| byte == b'\n');
    let games = lines.flat_map(serde_json::from_slice::<Stored>);
    games.map(|stored| (stored.file.clone(), stored)).collect()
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
