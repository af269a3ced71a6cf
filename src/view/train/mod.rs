//! The Train area: the screen to choose on, and the workout with its panel, question and summary.

mod brief;
mod card;
mod choosing;
mod question;
mod summary;
mod workout;

pub use choosing::draw as draw_choosing;
pub use workout::draw as draw_workout;
