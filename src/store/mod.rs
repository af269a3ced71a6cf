//! Settings, records and replay files on disk. Writing happens on a thread of its own.

mod home;
mod library;
mod replays;
mod settings_file;
mod summary;
mod writer;

pub use crate::settings::{Action, Bindings, Key, Scope};
pub use crate::settings::{Setting, Settings, ThemeName, Values};
pub use home::Home;
pub use library::{Library, Stored};
pub use replays::{Recording, open_games, open_replay};
pub use summary::{Measure, Outcome, Rival, Summary};

use crate::replay::{Header, Timeline};
use anyhow::{Context, Result};
use std::sync::{Arc, Mutex};
use writer::Writer;

/// The game's files.
pub struct Store {
    home: Home,
    writer: Writer,
    /// The settings as the file last had them. Only what differs from these is written.
    on_disk: Arc<Mutex<Settings>>,
}

impl Store {
    /// Opens the files. Returns the settings, and a message for each thing wrong with them.
    pub fn open(home: Home) -> (Store, Settings, Vec<String>) {
        let (settings, problems) = settings_file::load(&home.settings());
        let on_disk = Arc::new(Mutex::new(settings.clone()));
        (
            Store {
                home,
                writer: Writer::start(),
                on_disk,
            },
            settings,
            problems,
        )
    }

    /// Where the files are.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Saves whatever has changed.
    pub fn save_settings(&self, settings: &Settings) {
        let (path, new, on_disk) = (self.home.settings(), settings.clone(), self.on_disk.clone());
        self.writer.queue().push(move || {
            let mut old = on_disk.lock().expect("only the writer locks it");
            if *old != new {
                settings_file::save(&path, &old, &new).context("Cannot save the settings")?;
                *old = new;
            }
            Ok(())
        });
    }

    /// Starts the file of a new game.
    pub fn record(&self, header: &Header) -> Recording {
        Recording::new(&self.home, self.writer.queue(), header)
    }

    /// Plays a stored game through, to watch it.
    pub fn load(&self, file: &str) -> Result<Timeline> {
        self.writer.flush();
        Ok(open_replay(&self.home.replays().join(file))?.timeline)
    }

    /// Plays a stored game through, to go on with it. No other copy of the game can then do so.
    pub fn resume(&self, file: &str) -> Result<(Timeline, Recording)> {
        self.writer.flush();
        Recording::resume(&self.home, self.writer.queue(), file)
    }

    /// The file of the game most recently left unfinished, unless it is being played elsewhere.
    pub fn unfinished(&self) -> Option<String> {
        replays::unfinished(&self.home)
    }

    /// Why a write failed, if one has since the last call. Its outermost message says what failed.
    pub fn take_failure(&self) -> Option<anyhow::Error> {
        self.writer.take_failure()
    }

    /// Waits until everything so far is written.
    pub fn flush(&self) {
        self.writer.flush();
    }
}
