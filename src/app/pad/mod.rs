//! Gamepads. Their buttons become keys here, so that no screen needs to know of them.
//!
//! What has no button of its own is reached with Select, which points at the things on show.

mod map;
mod pads;
mod pointer;

pub use map::{Focus, PadMap};
pub use pads::{Pads, Wanted};
