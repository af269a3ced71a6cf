//! The folders and the replays in any folder.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How the names of replays end: this game's, TETR.IO's, and a Jstris code in a file.
const EXTENSIONS: [&str; 5] = ["jsonl", "ttr", "ttrm", "json", "txt"];

/// What a folder holds, without its hidden files.
#[derive(Debug, Default)]
pub struct FolderContents {
    /// By name.
    pub folders: Vec<PathBuf>,
    /// The files that are named as replays are, the newest first.
    pub replays: Vec<PathBuf>,
}

impl FolderContents {
    /// A folder can be huge or far away, so call it in a job.
    pub fn of(folder: &Path) -> io::Result<FolderContents> {
        let mut listing = FolderContents::default();
        for entry in fs::read_dir(folder)?.flatten() {
            let path = entry.path();
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if path.is_dir() {
                listing.folders.push(path);
            } else if is_named_as_a_replay(&path) && path.is_file() {
                listing.replays.push(path);
            }
        }
        let folders = &mut listing.folders;
        folders.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        listing.replays.sort_by_cached_key(|path| modified(path));
        listing.replays.reverse();
        Ok(listing)
    }
}

fn is_named_as_a_replay(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_it = |known| extension.eq_ignore_ascii_case(known);
    EXTENSIONS.into_iter().any(is_it)
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}
