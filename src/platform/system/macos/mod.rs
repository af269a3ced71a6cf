//! macOS.

mod doorbell;
mod keyboard;
mod layout;
mod monitor;
mod picker;
mod window;

pub use doorbell::Doorbell;
pub use keyboard::Keyboard;
pub use picker::Picker;
pub use window::{counts_real_pixels, is_windowed, prepare_window, wheel_step};
