//! The writer's side of a game's file.

use super::bookmarks::{self, Claim};
use super::home::{FileName, Home};
use super::replace;
use super::writer::Trouble;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

/// Keeps a file equal to the lines that it is given, as far as the disk allows.
pub struct Appender {
    path: PathBuf,
    bookmark: PathBuf,
    /// Keeps other copies of the game off this file.
    claim: Option<Claim>,
    /// Whether Continue should offer the game.
    is_offered: bool,
    file: Option<File>,
    /// All that the file should hold, so that it can be written again if it is deleted.
    contents: Vec<u8>,
    /// How much of that is on disk. After a failed write the rest goes first, so there is no gap.
    written: usize,
}

impl Appender {
    /// For a file that does not exist yet.
    pub fn new(home: &Home, file: &FileName) -> Appender {
        Appender {
            path: home.path(file),
            bookmark: home.bookmarks().join(&file.name),
            claim: None,
            is_offered: true,
            file: None,
            contents: Vec::new(),
            written: 0,
        }
    }

    /// Takes the game for this copy of the program. It fails if another one is playing it.
    pub fn claim(&mut self) -> io::Result<()> {
        if self.claim.is_none() && self.is_offered {
            self.claim = Some(bookmarks::claim(&self.bookmark)?);
        }
        Ok(())
    }

    /// Goes on from what is intact of a file that exists.
    pub fn start_after(&mut self, intact: Vec<u8>) {
        self.written = intact.len();
        self.contents = intact;
        if !self.contents.ends_with(b"\n") {
            self.contents.push(b'\n');
        }
    }

    pub fn append(&mut self, lines: &[u8]) -> Result<(), Trouble> {
        self.contents.extend_from_slice(lines);
        let is_deleted = self.written > 0 && matches!(self.path.try_exists(), Ok(false));
        if is_deleted && !self.is_offered {
            // The game is over, so another copy of the program was free to delete it.
            return Ok(());
        }
        if is_deleted {
            self.file = None;
            self.written = 0;
        }
        self.catch_up().map_err(Trouble::Games)?;
        if is_deleted {
            Err(Trouble::Deleted)
        } else {
            Ok(())
        }
    }

    /// Stops offering the game to be continued.
    pub fn forget(&mut self) {
        self.is_offered = false;
        bookmarks::forget(&self.bookmark);
    }

    pub fn close(&mut self) -> Result<(), Trouble> {
        let appended = self.append(&[]);
        let synced = self.file.take().map_or(Ok(()), |file| file.sync_data());
        self.claim = None;
        appended.and(synced.map_err(Trouble::Games))
    }

    fn catch_up(&mut self) -> io::Result<()> {
        if self.written == 0 {
            return self.create();
        }
        while self.written < self.contents.len() {
            let file = match &mut self.file {
                Some(file) => file,
                None => self.file.insert(self.reopen()?),
            };
            match file.write(&self.contents[self.written..])? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                bytes => self.written += bytes,
            }
        }
        Ok(())
    }

    /// The file appears with its first lines or not at all, and only then is it bookmarked.
    fn create(&mut self) -> io::Result<()> {
        self.file = Some(replace::create(&self.path, &self.contents)?);
        self.written = self.contents.len();
        self.claim()?;
        bookmarks::forget_others_of_the_mode(&self.bookmark);
        Ok(())
    }

    /// Opens the file for appending, without any torn line at its end.
    fn reopen(&self) -> io::Result<File> {
        File::options()
            .write(true)
            .open(&self.path)?
            .set_len(self.written as u64)?;
        File::options().append(true).open(&self.path)
    }
}
