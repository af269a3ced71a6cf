//! Everything that a replay records.

use crate::engine::Command;

/// What an entry does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Changes the game.
    Command(Command),
    /// Takes back the last lock or edit.
    Undo,
    /// Takes back the last undo.
    Redo,
    /// Says what a lock left behind, so that a reader can tell if it went another way.
    Check {
        /// Which of the seat's locks, from 1.
        lock: usize,
        /// Its checksum.
        sum: u32,
    },
    /// Gives up the claim to a record.
    Unrank,
    /// Only runs the clock.
    End,
}
