//! Replay files: reading one, and appending to one as its game is played.

use super::Home;
use super::writer::Queue;
use crate::formats::{self, Games};
use crate::replay::{self, Header, Loaded, MAX_BYTES, ReplayError, Timeline};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// Reads a replay and plays it to its end. The error does not name the file.
pub fn open_replay(path: &Path) -> Result<Loaded> {
    Ok(replay::read(&read_bounded(path)?)?)
}

/// Reads the rounds of a replay from any game. The error does not name the file.
pub fn open_games(path: &Path) -> Result<Games> {
    Ok(formats::read(&read_bounded(path)?)?)
}

fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    ensure!(
        file.metadata()?.len() <= MAX_BYTES as u64,
        ReplayError::TooLarge
    );
    // A pipe has no length, so the read is bounded as well.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file of a game in progress. Dropping it closes the file and leaves it to be continued.
pub struct Recording {
    name: String,
    queue: Queue,
    file: Arc<Mutex<Appender>>,
}

impl Recording {
    pub(super) fn new(home: &Home, queue: Queue, header: &Header) -> Recording {
        let date =
            chrono::DateTime::from_timestamp(header.date.unwrap_or(0), 0).unwrap_or_default();
        let unique = RandomState::new().hash_one(()) as u32;
        let name = format!(
            "{}-{unique:08x}-{}.jsonl",
            date.format("%Y%m%d-%H%M%S"),
            header.mode.name()
        );
        let file = Arc::new(Mutex::new(Appender::new(home, &name)));
        Recording { name, queue, file }
    }

    pub(super) fn resume(home: &Home, queue: Queue, name: &str) -> Result<(Timeline, Recording)> {
        let mut appender = Appender::new(home, name);
        appender.claim = match claim(&appender.bookmark) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                bail!("it is being played in another window")
            }
            // On a read-only disk the game can still be played; the first write will say so.
            claim => claim.ok(),
        };
        let loaded = open_replay(&appender.path).inspect_err(|_| appender.forget())?;
        appender.intact_bytes = Some(loaded.intact_bytes as u64);
        let file = Arc::new(Mutex::new(appender));
        Ok((
            loaded.timeline,
            Recording {
                name: name.to_owned(),
                queue,
                file,
            },
        ))
    }

    /// The file's name within the replays folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Adds lines to the file, without waiting for the disk.
    pub fn append(&self, lines: String) {
        self.on_writer(move |file| file.append(lines.as_bytes()));
    }

    /// Stops offering the game to be continued.
    pub fn forget(&self) {
        self.on_writer(|file| {
            file.forget();
            Ok(())
        });
    }

    fn on_writer(&self, job: impl FnOnce(&mut Appender) -> io::Result<()> + Send + 'static) {
        let file = Arc::clone(&self.file);
        self.queue.push(move || {
            job(&mut file.lock().expect("only the writer locks it")).context("Cannot save games")
        });
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.on_writer(Appender::close);
    }
}

/// The writer thread's side of a recording.
struct Appender {
    path: PathBuf,
    bookmark: PathBuf,
    /// The open bookmark, whose lock keeps other copies of the game off this file.
    claim: Option<Locked>,
    /// For a file that exists already, how much of it to keep.
    intact_bytes: Option<u64>,
    file: Option<File>,
    /// What a failed write left over. It goes first next time, so the file never has a gap.
    pending: Vec<u8>,
}

impl Appender {
    fn new(home: &Home, name: &str) -> Appender {
        let (path, bookmark) = (home.replays().join(name), home.bookmarks().join(name));
        Appender {
            path,
            bookmark,
            claim: None,
            intact_bytes: None,
            file: None,
            pending: Vec::new(),
        }
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.pending.extend_from_slice(bytes);
        while !self.pending.is_empty() {
            let file = match &mut self.file {
                Some(file) => file,
                None => {
                    let opened = self.open()?;
                    self.file.insert(opened)
                }
            };
            match file.write(&self.pending)? {
                0 => return Err(io::ErrorKind::WriteZero.into()),
                written => self.pending.drain(..written),
            };
        }
        Ok(())
    }

    fn open(&mut self) -> io::Result<File> {
        if self.claim.is_none() {
            self.claim = Some(claim(&self.bookmark)?);
            forget_others_of_the_mode(&self.bookmark);
        }
        let Some(intact_bytes) = self.intact_bytes else {
            fs::create_dir_all(self.path.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
            return File::create_new(&self.path);
        };
        let mut file = File::options().read(true).write(true).open(&self.path)?;
        file.set_len(intact_bytes)?;
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        if last != *b"\n" {
            file.write_all(b"\n")?;
        }
        Ok(file)
    }

    fn forget(&mut self) {
        _ = fs::remove_file(&self.bookmark);
    }

    fn close(&mut self) -> io::Result<()> {
        let written = self.append(&[]);
        let synced = self.file.take().map_or(Ok(()), |file| file.sync_data());
        self.claim = None;
        written.and(synced)
    }
}

/// A locked file. Closing it is not enough to unlock it while a bot is being started, because the
/// new process briefly shares every open file.
struct Locked(File);

impl Drop for Locked {
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}

/// Creates and locks a bookmark. The system drops the lock however the process ends.
fn claim(bookmark: &Path) -> io::Result<Locked> {
    fs::create_dir_all(bookmark.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    let file = File::create(bookmark)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // A file system without locks is no reason to lose the game.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Locked(file)),
    }
}

/// The bookmarks of the games that nobody is playing.
fn idle_bookmarks(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    let is_idle = |file: File| {
        !matches!(
            Locked(file).0.try_lock_shared(),
            Err(TryLockError::WouldBlock)
        )
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |entry| File::open(entry.path()).is_ok_and(is_idle))
}

/// Keeps the folder small. The older games can still be continued from the history.
fn forget_others_of_the_mode(bookmark: &Path) -> Option<()> {
    let mode = bookmark.file_name()?.to_str()?.rsplit('-').next()?;
    let others = idle_bookmarks(bookmark.parent()?).map(|entry| entry.path());
    for other in others.filter(|other| other != bookmark && other.to_string_lossy().ends_with(mode))
    {
        _ = fs::remove_file(other);
    }
    Some(())
}

pub(super) fn unfinished(home: &Home) -> Option<String> {
    let last_played = |name: String| {
        Some((
            fs::metadata(home.replays().join(&name))
                .ok()?
                .modified()
                .ok()?,
            name,
        ))
    };
    let names = idle_bookmarks(&home.bookmarks()).map(|entry| entry.file_name().into_string());
    names
        .flatten()
        .filter_map(last_played)
        .max()
        .map(|(_, name)| name)
}
