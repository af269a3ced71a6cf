//! A private X desktop, with keys going in and pixels coming out.
//!
//! It needs the Debian packages that `.ci/run` lists.

mod keyboard;
mod process;
mod screen;
mod session;

pub use process::{Running, wait_for};
pub use screen::Area;
pub use session::Desktop;
