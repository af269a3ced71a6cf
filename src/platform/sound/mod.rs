//! Sound: effects made from a few tones, mixed on a thread of their own.
//! With no device or no library, the game is silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod output;
#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod output;
mod synth;

use crate::app::Sound;
use std::sync::mpsc::{self, SyncSender};
use synth::Mixer;

pub struct Speaker(SyncSender<(Sound, i64)>);

impl Speaker {
    /// Returns at once: finding the device can take a while.
    pub fn open() -> Speaker {
        let (sounds, to_play) = mpsc::sync_channel(16);
        std::thread::spawn(move || output::run(Mixer::new(to_play)));
        Speaker(sounds)
    }

    pub fn play(&self, sound: Sound, volume: i64) {
        _ = self.0.try_send((sound, volume));
    }
}
