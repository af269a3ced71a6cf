//! How a window differs between the two window systems.

use super::{wayland, x11};
use crate::platform::system::wayland::is_wayland;

pub fn before_opening() {
    if is_wayland() {
        // If there is no compositor to relay to, miniquad finds none either, and says so.
        _ = wayland::start_relay();
    }
}

/// Linux needs nothing.
pub fn prepare_window() {}

pub fn counts_real_pixels() -> bool {
    !is_wayland()
}

/// X11 counts notches, for a trackpad too. Wayland gives distances, and a notch is 10 or more.
pub fn wheel_step() -> f32 {
    if is_wayland() { 10.0 } else { 1.0 }
}

pub fn is_windowed() -> bool {
    if is_wayland() {
        !wayland::is_fullscreen()
    } else {
        x11::is_windowed()
    }
}
