//! The games that were coached or taken over before their end, and so set no record.
//!
//! Looking at a replay never changes its file, so this is kept beside it. It goes by the seed,
//! which a copy of the file has too.

use super::home::Home;
use std::collections::HashSet;
use std::{fs, io};

/// Notes a game.
pub fn add(home: &Home, seed: u64) -> io::Result<()> {
    fs::create_dir_all(home.studied())?;
    fs::write(home.studied().join(seed.to_string()), "")
}

/// The seeds of all that have been noted.
pub fn seeds(home: &Home) -> HashSet<u64> {
    let Ok(entries) = fs::read_dir(home.studied()) else {
        return HashSet::new();
    };
    let seed_of = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    entries.flatten().filter_map(seed_of).collect()
}
