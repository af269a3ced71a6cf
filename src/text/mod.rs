//! Every word that a player reads in the window.
//!
//! Other modules pass values about: a mode, a reason, a notice. Here each becomes a whole phrase,
//! by implementing [`Say`]. There is one file for each area of the game.

mod bot;
mod coach;
mod game;
mod language;

pub use language::{Language, Say};
