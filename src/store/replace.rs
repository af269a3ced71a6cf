//! Writing a whole file in one step, so that a crash or a full disk leaves the old one or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// A chain of more links than this is taken to be a loop.
const MOST_LINKS: usize = 40;

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // A file that is a link stays one: it is the target that is written.
    let path = link_target(path)?;
    let draft = draft_beside(&path, contents)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

/// Writes a file that does not exist yet, and returns it open at its end.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<File> {
    Ok(draft_beside(path, contents)?.persist_noclobber(path)?)
}

/// A temporary file with the contents, which is removed unless it is given its name.
fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    // Opened like any other file, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(&folder, |draft| File::create_new(draft))?;
    draft.write_all(contents)?;
    Ok(draft)
}

/// Where a link leads, even if nothing is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name(fs::read_link(&path)?);
    }
    Err(io::ErrorKind::InvalidInput.into())
}
