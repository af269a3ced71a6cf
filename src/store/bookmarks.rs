//! An empty file for each game that Continue can offer, locked while that game is being played.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// A locked file. Closing it is not enough to unlock it while a bot is being started, because the
/// new process briefly shares every open file.
pub struct Claim {
    file: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = self.file.unlock();
    }
}

/// Creates and locks a bookmark. The system drops the lock however the process ends.
pub fn claim(bookmark: &Path) -> io::Result<Claim> {
    fs::create_dir_all(bookmark.with_file_name(""))?;
    let file = File::create(bookmark)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // A file system without locks is no reason to lose the game.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Claim { file }),
    }
}

/// Stops offering a game.
pub fn forget(bookmark: &Path) {
    // It may never have been written.
    _ = fs::remove_file(bookmark);
}

/// Whether some copy of the program is playing the game.
pub fn is_claimed(bookmark: &Path) -> bool {
    File::open(bookmark).is_ok_and(is_locked)
}

/// The names of the bookmarked games that nobody is playing.
pub fn idle(folder: &Path) -> Vec<OsString> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let idle = entries.flatten().filter(|entry| is_idle(&entry.path()));
    idle.map(|entry| entry.file_name()).collect()
}

/// Keeps the folder small. The older games can still be continued from Records.
pub fn forget_others_of_the_mode(bookmark: &Path) {
    let folder = bookmark.with_file_name("");
    let others: Vec<PathBuf> = idle(&folder).iter().map(|name| folder.join(name)).collect();
    for other in others {
        if other != bookmark && mode_in(&other) == mode_in(bookmark) {
            forget(&other);
        }
    }
}

/// A game's name ends in its mode.
fn mode_in(bookmark: &Path) -> Option<&str> {
    bookmark.file_stem()?.to_str()?.rsplit('-').next()
}

fn is_idle(bookmark: &Path) -> bool {
    File::open(bookmark).is_ok_and(|file| !is_locked(file))
}

fn is_locked(file: File) -> bool {
    let probe = Claim { file };
    let locked = probe.file.try_lock_shared();
    matches!(locked, Err(TryLockError::WouldBlock))
}
