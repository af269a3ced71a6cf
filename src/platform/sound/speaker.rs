//! Keeping a device playing, whatever becomes of the one before it.

#[cfg(target_os = "linux")]
use super::alsa as output;
#[cfg(not(target_os = "linux"))]
use super::cpal as output;
use super::mixer::{Cue, Mixer};
use crate::app::Sound;
use crate::job::Job;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Duration;

/// The pause between losing a device, or finding none, and looking again.
const RETRY_AFTER: Duration = Duration::from_secs(1);
const MOST_WAITING_CUES: usize = 16;

pub struct Speaker {
    cues: SyncSender<Cue>,
    _playing: Job<()>,
}

impl Speaker {
    /// Returns at once: finding the device can take a while.
    pub fn open() -> Speaker {
        let (cues, to_play) = mpsc::sync_channel(MOST_WAITING_CUES);
        let mixer = Mixer::new(to_play);
        let playing = Job::once(move |cancel| {
            while !cancel.is_requested() {
                output::play_until_lost(&mixer);
                thread::sleep(RETRY_AFTER);
                mixer.silence();
            }
        });
        Speaker {
            cues,
            _playing: playing,
        }
    }

    pub fn play(&self, sound: Sound, volume: u8) {
        // With no device nothing takes the cues, and those that find no room are dropped.
        _ = self.cues.try_send(Cue { sound, volume });
    }
}
