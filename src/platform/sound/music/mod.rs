//! The music. A [`Player`] fades a band in and out, which plays a score at its conductor's pace.
//!
//! The pieces are in `scores/`, and `notation.rs` says how to read them.

mod band;
mod conductor;
mod instruments;
mod notation;
mod player;
mod room;
mod score;
mod scores;

pub use player::Player;
