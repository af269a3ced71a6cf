//! The choice between Linux's two window systems.

use std::env;

/// Whether the window is a Wayland one. X11 is preferred, through XWayland if need be, because
/// only there can the game sleep until an event comes.
pub fn is_wayland() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && !is_set("DISPLAY") && is_set("WAYLAND_DISPLAY")
}
