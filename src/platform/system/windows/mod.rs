//! Windows.

mod doorbell;
mod keyboard;
mod window;

pub use doorbell::Doorbell;
pub use keyboard::Keyboard;
pub use window::{counts_real_pixels, is_windowed, prepare_window, wheel_step};
