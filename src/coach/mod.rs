//! The coach: how much worse a placement was than the bot's best, and why.
//!
//! [`judge_turn`] gives one [`Turn`] a [`Verdict`]: a [`Grade`], a [`Reason`], and the [`Gain`] of
//! a better line. A placement is not held against a player who had an [`Aim`] for it, or who
//! followed an opener of the [`book`]. A [`Review`] judges a whole game off the main thread, and ends in a
//! [`Summary`].

mod aim;
pub mod book;
mod book_line;
mod case;
mod contrast;
mod course;
mod explain;
mod frames;
mod gain;
mod garbage;
mod grade;
mod judge;
mod look;
mod luck;
mod marks;
mod reason;
mod review;
mod summary;
mod trace;
mod turn;
mod verdict;
mod weigh;

pub use aim::Aim;
pub use frames::{Frame, frames};
pub use gain::Gain;
pub use grade::Grade;
pub use judge::{advise, judge, judge_turn};
pub use reason::Reason;
pub use review::Review;
pub use summary::{Habit, Summary};
pub use trace::Area;
pub use turn::{Opening, Turn};
pub use verdict::{Remark, Verdict, accuracy};
pub use weigh::Effort;
