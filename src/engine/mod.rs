//! The rules. Nothing here touches a file, a thread, a clock or a float.
//!
//! Start with [`Board`] and [`Kind::mask`], then read [`Game::advance_to`] for the 40-tick counter.

mod arena;
mod board;
mod command;
mod dealer;
mod event;
pub mod finesse;
mod game;
mod garbage;
mod handling;
mod modes;
pub mod movement;
mod piece;
mod random;
mod scoring;

pub use arena::{Arena, Seat};
pub use board::{Block, Board, BoardError, Cell, HEIGHT, ROWS, WIDTH};
pub use command::{Button, Command, Edit, Move};
pub use dealer::Dealer;
pub use event::{Event, Lock};
pub use game::{Game, Loss, Setup, Stats, Status};
pub use garbage::{Incoming, MAX_RISE};
pub use handling::Handling;
pub use modes::{FALL_TICKS, Goal, Gravity, Locking, Mode, Pieces, Rules, Spawn};
pub use piece::{Cells, Facing, Kind, Piece, QueueError};
pub use random::Random;
pub use scoring::{Chain, Clear, Spin};

/// Game time in milliseconds. The first piece spawns at 0; the countdown is negative.
pub type Ms = i64;

/// The length of a tick. Gravity and locking count ticks.
pub const TICK_MS: Ms = 10;

/// A game that lasts 100 hours finishes there.
pub const LONGEST_GAME_MS: Ms = 100 * 60 * 60 * 1000;
