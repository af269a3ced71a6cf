//! The Train area: a screen to choose on, and one to work through exercises on.

mod attempt;
mod choosing;
mod demonstration;
mod rows;
mod workout;

pub use attempt::Attempt;
pub use choosing::Train;
pub use rows::{TrainRow, TrainTab};
pub use workout::{Asking, Stage, Tried, Workout};
