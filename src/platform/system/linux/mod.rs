//! Linux. All of this needs X11; on Wayland the game has only what miniquad gives.

mod bell;
mod connection;
mod doorbell;
mod keyboard;
mod layout;
mod window;
mod wire;

pub use bell::Bell;
pub use doorbell::Doorbell;
pub use keyboard::Keyboard;
pub use window::{counts_real_pixels, is_windowed, prepare_window, wheel_step};
