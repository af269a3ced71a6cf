//! Sound: effects and music made from a few tones, mixed on a thread of their own.
//! With no device or no library, the game is silent.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod cpal;
mod effects;
mod limiter;
mod mixer;
mod music;
mod speaker;
#[cfg(test)]
mod tests;
mod timbre;
mod tone;
mod voice;

pub use speaker::Speaker;
