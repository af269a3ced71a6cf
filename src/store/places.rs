//! The folders where people keep their own files.

use directories::UserDirs;
use std::path::{Path, PathBuf};

/// A folder that every desktop has a name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PlaceName {
    Downloads,
    Desktop,
    Documents,
    Home,
}

/// One of those, and where it is on this computer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub name: PlaceName,
    pub path: PathBuf,
}

impl Place {
    /// Where the system says that they are. They need not exist.
    pub(super) fn all_of(user: &UserDirs) -> Vec<Place> {
        let mut places = Place::all_under(user.home_dir());
        for place in &mut places {
            let known = match place.name {
                PlaceName::Downloads => user.download_dir(),
                PlaceName::Desktop => user.desktop_dir(),
                PlaceName::Documents => user.document_dir(),
                PlaceName::Home => None,
            };
            if let Some(path) = known {
                place.path = path.into();
            }
        }
        places
    }

    /// Where they usually are in a home folder. The likeliest to hold a replay comes first.
    pub(super) fn all_under(home: &Path) -> Vec<Place> {
        let place = |name, path| Place { name, path };
        vec![
            place(PlaceName::Downloads, home.join("Downloads")),
            place(PlaceName::Desktop, home.join("Desktop")),
            place(PlaceName::Documents, home.join("Documents")),
            place(PlaceName::Home, home.into()),
        ]
    }
}
