//! The built-in bot, and the protocol by which other bots take a seat.
//!
//! A [`Player`] is shown a [`Situation`] and answers with a [`Placement`]. For the [`Builtin`] one,
//! [`movegen`] finds every placement, and [`Search`] looks ahead through the previews and scores
//! what it finds with a [`Judge`]. Then [`route`] turns the choice into the engine's moves, which an
//! [`Opponent`] makes at a person's pace.

mod appraiser;
pub(crate) mod batch;
mod builtin;
mod candidate;
mod columns;
pub mod duel;
mod evaluate;
mod guesses;
mod horizon;
mod judge;
pub mod learned;
pub mod movegen;
mod opponent;
mod options;
mod overlay;
pub mod perfect_clear;
mod player;
pub(crate) mod position;
pub mod route;
mod search;
pub(crate) mod shape;
mod shortlist;
mod situation;
mod skill;
pub(crate) mod stacks;
pub mod tbp;
#[cfg(test)]
mod testing;
mod weights;

pub use crate::engine::{Placement, Style};
pub use crate::job::Cancel;
pub use builtin::{Budget, Builtin, Champion};
pub use judge::Judge;
pub use opponent::Opponent;
pub use options::options;
pub use overlay::overlay;
pub use player::{Forfeit, Player};
pub use search::{Plan, Search};
pub use situation::Situation;
pub use skill::{LEVELS, Level, Skill};
pub use weights::{Feature, Weights};
