//! What another game's replay dictates, beyond the moves that a player could make here.

use super::fixed::Fixed;
use super::garbage::Incoming;
use super::status::Status;

/// A command for a game that is [fed](super::Setup::fed_bags) from another game's replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feed {
    /// Gravity takes the piece down a row, which earns no points.
    Fall,
    /// A shift or turn key goes down. Only finesse counts this.
    Press,
    /// These are now the attacks on their way, oldest first.
    Incoming(Box<[Incoming]>),
    /// Garbage enters at once, and lifts the piece if it is in the way.
    Raise {
        /// How many rows.
        rows: u32,
        /// The column that is open in each.
        hole: usize,
    },
    /// League's attacks are multiplied by this from now on.
    Multiplier(Fixed),
    /// The level changes.
    Level(u32),
    /// The game ends this way.
    End(Status),
}
