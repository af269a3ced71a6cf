//! The bot, the coach that is built on it, and the protocol by which other bots take a seat.
//!
//! [`movegen`] finds every placement, [`Search`] looks ahead through the previews and scores what
//! it finds with [`Weights`], and [`route`] turns its choice into the engine's moves.

mod batch;
mod columns;
pub mod duel;
pub(crate) mod evaluate;
pub mod movegen;
pub mod perfect_clear;
mod player;
pub mod route;
mod search;
mod seat;
pub(crate) mod shape;
mod situation;
pub mod tbp;
mod weights;

pub use crate::job::Cancel;
pub use player::{Budget, Builtin, Forfeit, LEVELS, Player, Skill};
pub use search::{Plan, Search, options};
pub use seat::Opponent;
pub use situation::{Placement, Situation};
pub use weights::{Feature, Style, Weights};
