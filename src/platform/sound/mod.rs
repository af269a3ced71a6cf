//! Sound: effects made from a few tones, mixed on a thread of their own.
//! With no device or no library, the game is silent.

mod effects;
mod mixer;
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;
mod speaker;
mod tone;

pub use speaker::Speaker;
