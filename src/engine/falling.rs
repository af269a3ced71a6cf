//! The piece in play.

use super::piece::Piece;
use super::spin::Spin;

/// The piece in play and its counters, which all restart at a spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub spawn: Piece,
    /// Time since the last row of gravity, in parts of a tick.
    pub fall_counter: u64,
    pub rest_ticks: u32,
    /// Lock-delay resets used. `None` until the piece first rests.
    pub resets: Option<u32>,
    pub lowest: i32,
    /// What the last successful movement would score as.
    pub spin: Spin,
    /// Presses of shift and rotate buttons, for finesse.
    pub presses: u32,
}

impl Falling {
    pub fn new(piece: Piece) -> Falling {
        Falling {
            piece,
            spawn: piece,
            fall_counter: 0,
            rest_ticks: 0,
            resets: None,
            lowest: piece.bottom(),
            spin: Spin::None,
            presses: 0,
        }
    }
}
