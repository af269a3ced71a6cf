//! The one handle on the game's files. Nothing here waits for the disk, but for the first reading
//! of the settings, which the window needs in order to open.

use super::accuracy::Reviewed;
use super::home::{FileName, Home};
use super::library::{Library, News};
use super::notebook::Notebook;
use super::opening::{self, Origin, Search};
use super::places::Place;
use super::reading::ReadError;
use super::recording::{Recording, Resumed};
use super::replace::{create, replace};
use super::settings_file::{self, LoadedSettings};
use super::stored::Stored;
use super::writer::{Queue, Trouble, Writer};
use super::{cache_file, deleting, studied};
use crate::job::Job;
use crate::replay::{Header, Timeline};
use crate::settings::Settings;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::{fs, io};

/// Where to save a copy of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    /// A file from the system's dialog, which has asked already before replacing one.
    Picked(PathBuf),
    /// A typed file or folder. Nothing is replaced.
    Typed(PathBuf),
}

/// The game's files.
pub struct Store {
    home: Home,
    library: Library,
    notebook: Notebook,
    writer: Writer,
    /// The settings as the file last had them. Only what differs from these is written.
    on_disk: Arc<Mutex<Settings>>,
}

impl Store {
    /// Reads the settings, and starts reading the games.
    pub fn open(home: Home) -> (Store, LoadedSettings) {
        let loaded = settings_file::load(&home.settings());
        let writer = Writer::start();
        let mut store = Store {
            notebook: Notebook::new(home.training(), writer.queue.clone()),
            home,
            library: Library::default(),
            writer,
            on_disk: Arc::new(Mutex::new(loaded.settings.clone())),
        };
        store.rescan();
        (store, loaded)
    }

    /// The stored games.
    pub fn library(&self) -> &Library {
        &self.library
    }

    /// What has been learned in Train.
    pub fn notebook(&self) -> &Notebook {
        &self.notebook
    }

    /// The same, to add to.
    pub fn notebook_mut(&mut self) -> &mut Notebook {
        &mut self.notebook
    }

    /// Reads the folders again. Another copy of the game, or the player, may have changed them.
    pub fn rescan(&mut self) {
        self.library
            .scan(self.home.clone(), self.writer.queue.barrier());
        self.notebook.reread();
    }

    /// Takes in the games that have been read.
    pub fn poll(&mut self) {
        self.library.poll();
        self.notebook.poll();
    }

    /// What went wrong with a write, if anything has since the last call.
    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.writer.take_trouble()
    }

    /// Waits until everything so far is written.
    pub fn flush(&self) {
        self.writer.queue.barrier().wait();
    }

    /// Saves whatever has changed.
    pub fn save_settings(&self, settings: &Settings) {
        let path = self.home.settings();
        let new = settings.clone();
        let on_disk = Arc::clone(&self.on_disk);
        self.writer.queue.push(move || {
            let mut old = on_disk.lock().expect("only the writer locks it");
            if *old != new {
                settings_file::save(&path, &old, &new).map_err(Trouble::Settings)?;
                *old = new;
            }
            Ok(())
        });
    }

    /// Starts the file of a new game.
    pub fn record(&self, header: &Header) -> Recording {
        Recording::new(&self.home, self.writer.queue.clone(), header)
    }

    /// Enters a game in the library as it stands, and notes whether Continue should offer it.
    pub fn file_away(&mut self, recording: &Recording, timeline: &Timeline, is_offered: bool) {
        if !is_offered {
            recording.forget();
        }
        self.library.note(News::Played {
            stored: Stored::played(recording.file().clone(), timeline),
            is_bookmarked: is_offered,
        });
    }

    /// Takes the claim to a record from the unfinished game with this seed.
    pub fn mark_studied(&mut self, seed: u64) {
        let home = self.home.clone();
        self.writer
            .queue
            .push(move || studied::add(&home, seed).map_err(Trouble::Games));
        self.library.note(News::Studied { seed });
    }

    /// Has the coach review stored games, one after another. One that is unfinished or cannot be
    /// read yields `None`.
    pub fn review(&self, files: Vec<FileName>) -> Job<Option<Reviewed>> {
        let home = self.home.clone();
        let mut files = files.into_iter();
        Job::in_steps(move |cancel| Some(Reviewed::work_out(&home, &files.next()?, cancel)))
    }

    /// Keeps a game's accuracy, unless that is known already.
    pub fn keep(&mut self, reviewed: Reviewed) {
        if self.library.has(reviewed) {
            return;
        }
        let path = self.home.accuracies();
        self.writer.queue.push(move || {
            cache_file::append(&path, [reviewed]);
            Ok(())
        });
        self.library.note(News::Reviewed(reviewed));
    }

    /// Deletes games, and yields their names. It is done even if the job is dropped.
    pub fn delete(&self, files: Vec<FileName>) -> Job<Result<Vec<FileName>, ReadError>> {
        let home = self.home.clone();
        let (sender, outcome) = mpsc::channel();
        self.writer.queue.push(move || {
            _ = sender.send(deleting::delete(&home, &files).map(|()| files));
            Ok(())
        });
        Job::in_steps(move |_| outcome.recv().ok())
    }

    /// Takes deleted games out of the library, without waiting for the folders to be read again.
    pub fn note_deleted(&mut self, files: Vec<FileName>) {
        self.library.note(News::Deleted(files));
    }

    /// Plays a stored game through, to go on with it.
    pub fn resume(&self, file: FileName) -> Job<Result<Resumed, ReadError>> {
        self.after_writes(move |home, queue| Recording::resume(home, queue.clone(), file))
    }

    /// Opens a game to watch. One that comes from outside is kept as a guest.
    pub fn open_to_watch(&self, origin: Origin) -> Job<Result<Search, ReadError>> {
        self.after_writes(move |home, queue| opening::open(home, queue, origin))
    }

    /// Where the player is likely to keep a replay.
    pub fn places(&self) -> Vec<Place> {
        self.home.places()
    }

    /// Copies a stored game to a place of the player's choice. The result is where it went.
    pub fn save_copy(&self, file: FileName, destination: Destination) -> Job<io::Result<PathBuf>> {
        self.after_writes(move |home, _| {
            let contents = fs::read(home.path(&file))?;
            match destination {
                Destination::Picked(path) => replace(&path, &contents).map(|()| path),
                Destination::Typed(mut path) => {
                    if path.is_dir() {
                        path.push(&file.name);
                    }
                    create(&path, &contents).map(|_| path)
                }
            }
        })
    }

    /// Runs work on another thread, once everything so far is written.
    fn after_writes<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Home, &Queue) -> T + Send + 'static,
    ) -> Job<T> {
        let home = self.home.clone();
        let queue = self.writer.queue.clone();
        let barrier = queue.barrier();
        Job::once(move |_| {
            barrier.wait();
            work(&home, &queue)
        })
    }
}
