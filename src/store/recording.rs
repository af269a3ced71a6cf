//! The file of a game in progress.

use super::appender::Appender;
use super::home::{FileName, Home, Shelf};
use super::reading::{ReadError, read_bytes};
use super::studied;
use super::writer::{Queue, Trouble};
use crate::replay::{self, Header, Timeline};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::{Arc, Mutex};

/// The file of a game in progress. Dropping it closes the file and leaves it to be continued.
pub struct Recording {
    file: FileName,
    queue: Queue,
    appender: Arc<Mutex<Appender>>,
}

/// A stored game, ready to go on.
pub struct Resumed {
    /// The game.
    pub timeline: Timeline,
    /// Its file.
    pub recording: Recording,
}

impl Recording {
    pub(super) fn new(home: &Home, queue: Queue, header: &Header) -> Recording {
        let file = FileName {
            shelf: Shelf::Own,
            name: new_name(header).into(),
        };
        let appender = Arc::new(Mutex::new(Appender::new(home, &file)));
        Recording {
            file,
            queue,
            appender,
        }
    }

    /// Plays a stored game through. No other copy of the program can then go on with it.
    pub(super) fn resume(home: &Home, queue: Queue, file: FileName) -> Result<Resumed, ReadError> {
        let mut appender = Appender::new(home, &file);
        let claimed = appender.claim();
        // On a read-only disk the game can still be played; the first write will say so.
        if claimed.is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            return Err(ReadError::InUse);
        }
        let mut bytes = read_bytes(&home.path(&file))?;
        let replay::Loaded {
            mut timeline,
            intact_bytes,
            ..
        } = replay::read(&bytes)?;
        if studied::seeds(home).contains(&timeline.header().setup.seed) {
            timeline.unrank();
        }
        bytes.truncate(intact_bytes);
        appender.start_after(bytes);
        let appender = Arc::new(Mutex::new(appender));
        Ok(Resumed {
            timeline,
            recording: Recording {
                file,
                queue,
                appender,
            },
        })
    }

    /// Which file it is.
    pub fn file(&self) -> &FileName {
        &self.file
    }

    /// Adds lines to the file, without waiting for the disk.
    pub fn append(&self, lines: String) {
        self.on_writer(move |appender| appender.append(lines.as_bytes()));
    }

    /// Stops offering the game to be continued.
    pub fn forget(&self) {
        self.on_writer(|appender| {
            appender.forget();
            Ok(())
        });
    }

    fn on_writer(&self, task: impl FnOnce(&mut Appender) -> Result<(), Trouble> + Send + 'static) {
        let appender = Arc::clone(&self.appender);
        self.queue
            .push(move || task(&mut appender.lock().expect("only the writer locks it")));
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.on_writer(Appender::close);
    }
}

fn new_name(header: &Header) -> String {
    let date = chrono::DateTime::from_timestamp(header.date.unwrap_or(0), 0).unwrap_or_default();
    let unique = RandomState::new().hash_one(()) as u32;
    format!(
        "{}-{unique:08x}-{}.jsonl",
        date.format("%Y%m%d-%H%M%S"),
        header.mode.name()
    )
}
