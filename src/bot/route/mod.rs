//! From a placement to the moves, and the keys, that reach it.

mod course;
mod keys;
mod moves;
#[cfg(test)]
mod tests;

pub use crate::engine::finesse::Keypress;
pub use keys::{keys, keys_from_spawn};
pub use moves::{arrives, from_spawn, in_game, or_give_up};
