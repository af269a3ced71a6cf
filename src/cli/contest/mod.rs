//! `ochimono match` and `ochimono solo`: bots measured against each other, or alone.

mod entrant;
mod solo;
mod terms;
mod versus;

pub use solo::Solo;
pub use versus::Match;
