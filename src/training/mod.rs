//! Exercises, and what is due when. Nothing here touches a window, a file or a clock.
//!
//! Start with [`Exercise`]: a position, a [`Goal`], and a way to check it. A [`Step`] is dealt as
//! one, whether it is a lesson, an opener, a perfect clear, a puzzle or a [`Card`]. What came of the
//! tries is kept in [`Learned`], from which [`today`] chooses.

mod aim;
mod card;
mod clears;
mod course;
mod deal;
mod exercise;
mod learned;
mod lesson;
mod mirror;
mod moment;
mod openers;
mod own;
mod picture;
mod plan;
mod standing;
mod subject;
mod tally;
mod task;

pub use aim::Aim;
pub use card::{Card, Seconds};
pub use clears::ClearSetup;
pub use course::{Course, CourseKind};
pub use deal::{Deal, Source};
pub use exercise::{Exercise, Goal};
pub use learned::{Change, Learned};
pub use lesson::Lesson;
pub use openers::{Guidance, GuideChoice, Question};
pub use own::{AddError, Own, Purpose};
pub use plan::{Session, today};
pub use standing::{Miss, Standing};
pub use subject::{Id, Step, Subject};
pub use tally::Tally;
pub use task::Task;
