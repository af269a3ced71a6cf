//! The coach: how much worse a placement was than the bot's best, and why.
//!
//! [`judge`] gives one placement a [`Verdict`], which is a [`Grade`] and a [`Reason`]. A [`Review`]
//! does so for a whole game, off the main thread.

pub mod book;
mod explain;
mod grade;
mod judge;
mod look;
mod reason;
mod review;
mod verdict;

pub use grade::Grade;
pub use judge::{advise, judge};
pub use reason::Reason;
pub use review::Review;
pub use verdict::{Verdict, accuracy};
