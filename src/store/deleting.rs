//! Deleting stored games.

use super::bookmarks;
use super::home::{FileName, Home, Shelf};
use super::reading::ReadError;
use std::fs;
use std::io::ErrorKind;

/// Deletes files in order, until one fails. It deletes none if another copy is playing any of them.
pub fn delete(home: &Home, files: &[FileName]) -> Result<(), ReadError> {
    let bookmark = |file: &FileName| {
        let is_own = file.shelf == Shelf::Own;
        is_own.then(|| home.bookmarks().join(&file.name))
    };
    let mut bookmarks = files.iter().filter_map(bookmark);
    if bookmarks.any(|bookmark| bookmarks::is_claimed(&bookmark)) {
        return Err(ReadError::InUse);
    }
    for file in files {
        match fs::remove_file(home.path(file)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        if let Some(bookmark) = bookmark(file) {
            bookmarks::forget(&bookmark);
        }
    }
    Ok(())
}
