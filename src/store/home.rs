//! Where the files live.

use directories::ProjectDirs;
use std::path::{Path, PathBuf};

/// The folders for settings and for games.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `$OCHIMONO_HOME` if that is set, or else the platform's usual folders.
    pub fn locate() -> Home {
        let chosen = std::env::var_os("OCHIMONO_HOME").filter(|folder| !folder.is_empty());
        match (chosen, ProjectDirs::from("", "", "ochimono")) {
            (Some(folder), _) => Home::at(Path::new(&folder)),
            (None, Some(usual)) => Home {
                config: usual.config_dir().into(),
                data: usual.data_dir().into(),
            },
            (None, None) => Home::at(Path::new(".ochimono")),
        }
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Home {
        Home {
            config: folder.into(),
            data: folder.into(),
        }
    }

    /// The settings file.
    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The folder of replay files.
    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// An empty file for each game that can be continued, locked while that game is being played.
    pub(super) fn bookmarks(&self) -> PathBuf {
        self.data.join("unfinished")
    }

    /// A summary of each replay. It is only a cache, and is rebuilt if lost.
    pub(super) fn index(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }
}
