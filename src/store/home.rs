//! Where the files live.

use super::places::Place;
use directories::{ProjectDirs, UserDirs};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// One of the two folders of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Shelf {
    /// The games played here.
    Own,
    /// Copies of the files that were opened. They set no record.
    Guests,
}

/// A file on a shelf.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileName {
    /// Which folder it is in.
    pub shelf: Shelf,
    /// Its name there, which need not be UTF-8.
    pub name: OsString,
}

/// The folders for settings and for games.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
    places: Vec<Place>,
}

impl Home {
    /// `$OCHIMONO_HOME` if that is set, or else the platform's usual folders.
    pub fn locate() -> Home {
        let chosen = std::env::var_os("OCHIMONO_HOME").filter(|folder| !folder.is_empty());
        let mut home = match (chosen, ProjectDirs::from("", "", "ochimono")) {
            (Some(folder), _) => Home::at(Path::new(&folder)),
            (None, Some(usual)) => Home {
                config: usual.config_dir().into(),
                data: usual.data_dir().into(),
                places: Vec::new(),
            },
            (None, None) => Home::at(Path::new(".ochimono")),
        };
        if let Some(user) = UserDirs::new() {
            home.places = Place::all_of(&user);
        }
        home
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Home {
        Home {
            config: folder.into(),
            data: folder.into(),
            places: Place::all_under(folder),
        }
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// A folder of games.
    pub fn folder(&self, shelf: Shelf) -> PathBuf {
        match shelf {
            Shelf::Own => self.data.join("replays"),
            Shelf::Guests => self.data.join("guests"),
        }
    }

    /// Where a game is.
    pub fn path(&self, file: &FileName) -> PathBuf {
        self.folder(file.shelf).join(&file.name)
    }

    /// The player's own folders that exist, each of them once.
    pub(super) fn places(&self) -> Vec<Place> {
        let mut places: Vec<Place> = Vec::new();
        // A desktop that has no use for one of them gives the home folder, which comes last.
        for place in self.places.iter().rev() {
            if place.path.is_dir() && places.iter().all(|other| other.path != place.path) {
                places.insert(0, place.clone());
            }
        }
        places
    }

    /// What has been learned in Train.
    pub(super) fn training(&self) -> PathBuf {
        self.data.join("training.json")
    }

    /// An empty file, named after its seed, for each game that was looked into before its end.
    pub(super) fn studied(&self) -> PathBuf {
        self.data.join("studied")
    }

    /// An empty file for each game that can be continued, locked while that game is being played.
    pub(super) fn bookmarks(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    /// The coach's accuracy for each game that it has reviewed. It is only a cache.
    pub(super) fn accuracies(&self) -> PathBuf {
        self.data.join("accuracy.jsonl")
    }

    /// A summary of each replay. It is only a cache, and is rebuilt if lost.
    pub(super) fn index(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }
}
