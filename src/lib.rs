//! Ochimono, a falling-block puzzle.
pub mod bot;
pub mod cli;
pub mod engine;
pub mod replay;
pub mod store;
