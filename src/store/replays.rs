//! Reading replay files.

use crate::replay::{self, Loaded, MAX_BYTES, ReplayError};
use anyhow::{Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Reads a replay and plays it to its end. The error does not name the file.
pub fn open_replay(path: &Path) -> Result<Loaded> {
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= MAX_BYTES as u64, ReplayError::TooLarge);
    // A pipe has no length, so the read is bounded as well.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(replay::read(&bytes)?)
}
