//! The statistics of getting better: one figure of each game, followed over the days.
//!
//! It knows nothing of games or files. [`Sample`]s go in, oldest first. A [`Plot`] of them and a
//! [`Trend`] come out.

mod average;
mod axis;
mod plot;
mod sample;
mod trend;

pub use average::{AVERAGE_OF, latest_average};
pub use axis::{Axis, Steps};
pub use plot::{Dot, Plot, Tick};
pub use sample::{Day, Sample, spread_over_days};
pub use trend::{LEAST_GAMES, Trend, first_day_compared};
