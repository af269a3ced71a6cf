//! The end of a game: how it went, beside the final board.

mod alone;
mod breakdown;
mod duel;
mod outcome;
mod screen;

pub use screen::draw;
