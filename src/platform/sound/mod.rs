//! Sound: effects made from a few tones, mixed on a thread of their own.
//! With no device or no library, the game is silent.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod cpal;
mod effects;
mod mixer;
mod speaker;
mod tone;

pub use speaker::Speaker;
