//! Gamepads, read on a thread of their own. Only this module names gilrs.

mod reader;
mod thumb;

pub use reader::Pads;
