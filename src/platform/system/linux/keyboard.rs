//! Keys by position. miniquad names a key for what the first layout types with it.

use super::{wayland, x11};
use crate::app::Input;
use crate::platform::system::stroke::Stroke;
use crate::platform::system::wayland::is_wayland;
use crate::settings::Key;

pub enum Keyboard {
    X11(x11::Keyboard),
    Wayland(wayland::Keyboard),
    /// An X server without GLX, whose connection cannot be found.
    AsReported,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        if is_wayland() {
            return Keyboard::Wayland(wayland::Keyboard::default());
        }
        x11::Keyboard::find().map_or(Keyboard::AsReported, Keyboard::X11)
    }

    /// The key of the press or release that miniquad is reporting as `reported`.
    pub fn locate(&mut self, reported: Option<Key>, stroke: Stroke) -> Option<Key> {
        match self {
            Keyboard::Wayland(keyboard) => keyboard.locate(reported, stroke),
            Keyboard::X11(_) | Keyboard::AsReported => reported,
        }
    }

    /// The layout, at first and whenever it has changed, and the keys that miniquad does not see.
    pub fn poll(&mut self) -> Vec<Input> {
        match self {
            Keyboard::X11(keyboard) => keyboard.poll(),
            Keyboard::Wayland(keyboard) => keyboard.poll(),
            Keyboard::AsReported => Vec::new(),
        }
    }
}
