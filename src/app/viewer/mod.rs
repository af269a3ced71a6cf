//! The replay viewer, and the coach's review within it.

mod file;
mod harvest;
mod overlay;
mod playhead;
mod retry;
mod screen;

pub use file::OpenFile;
pub use overlay::{Closing, Overlay, Walk};
pub use playhead::{Playhead, Speed};
pub use retry::Retry;
pub use screen::Viewer;
