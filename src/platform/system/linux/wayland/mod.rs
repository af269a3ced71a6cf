//! Wayland, where there is no XWayland.
//!
//! miniquad keeps its connection to the compositor private, and drops much of what it hears. So it
//! is given a socket to [`relay`] instead, which passes every message on and takes [`notes`].

mod clipboard;
mod keyboard;
mod message;
mod notes;
mod relay;
mod socket;

pub use clipboard::paste_into;
pub use keyboard::Keyboard;
pub use notes::is_fullscreen;
pub use relay::start_relay;
