//! What a lock is worth, in points and in lines sent, under each rule set.

mod clear;
mod league;
mod rule;
mod standard;
#[cfg(test)]
mod tests;

pub use clear::{Attack, Chain, Clear, Landing};
pub use league::{LeagueScoring, Surge};
pub use rule::Scoring;
