//! The records screen: the list of stored games, and the way in and out for files.

mod errands;
mod screen;

pub use errands::{Errand, PathPrompt};
pub use screen::{Filter, Records};
