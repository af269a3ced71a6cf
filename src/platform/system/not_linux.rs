//! What only Linux needs.

use std::io::PipeWriter;

/// Whole frames are shown here, so there is never one of these.
pub enum Patcher {}

impl Patcher {
    pub fn find() -> Option<Patcher> {
        None
    }

    pub fn show(&self, _x: i32, _y: i32, _width: i32, _height: i32) {
        match *self {}
    }
}

pub fn before_opening() {}

/// This is for Wayland.
pub fn paste_into(_: PipeWriter) {}
