//! The records screen: the list of stored games, their charts, and the way in and out for files.

mod deletion;
mod errands;
mod listing;
mod metric;
mod query;
mod report;
mod reviewing;
mod screen;

pub use deletion::Question;
pub use errands::{Errand, PathPrompt};
pub use listing::Listing;
pub use metric::{Metric, Unit};
pub use query::{Filter, Order, Query, Section, SortKey};
pub use report::{Change, Finding, Report, Series};
pub use screen::Records;
