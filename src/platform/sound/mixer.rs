//! From the sounds that the game asks for to samples.

use super::effects::tones;
use super::tone::Tone;
use crate::app::Sound;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// More tones than this at once only make noise.
const MOST_TONES: usize = 48;
const FULL_VOLUME: f32 = 100.0;

/// A sound to start now.
pub struct Cue {
    pub sound: Sound,
    pub volume: u8,
}

/// Clones are the same mixer, so that it outlives each device that it is lent to.
#[derive(Clone)]
pub struct Mixer {
    state: Arc<Mutex<State>>,
}

struct State {
    cues: Receiver<Cue>,
    ringing: Vec<Tone>,
}

impl Mixer {
    pub fn new(cues: Receiver<Cue>) -> Mixer {
        let ringing = Vec::new();
        Mixer {
            state: Arc::new(Mutex::new(State { cues, ringing })),
        }
    }

    /// Writes the next samples, from -1 to 1, with the same in each of the interleaved channels.
    pub fn fill(&self, samples: &mut [f32], channels: usize, samples_a_second: u32) {
        let mut state = self.lock();
        state.start_cues();
        for frame in samples.chunks_mut(channels) {
            frame.fill(state.next_sample(samples_a_second));
        }
        state.ringing.retain(|tone| !tone.has_died());
    }

    /// Forgets what was ringing or waiting, which a new device would play too late.
    pub fn silence(&self) {
        let mut state = self.lock();
        state.start_cues();
        state.ringing.clear();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn start_cues(&mut self) {
        for cue in self.cues.try_iter() {
            // Squared, since the ear hears ratios.
            let gain = (cue.volume as f32 / FULL_VOLUME).powi(2);
            for tone in tones(cue.sound) {
                self.ringing.push(tone.scaled(gain));
            }
        }
        let too_many = self.ringing.len().saturating_sub(MOST_TONES);
        self.ringing.drain(..too_many);
    }

    fn next_sample(&mut self, samples_a_second: u32) -> f32 {
        let mut sum = 0.0;
        for tone in &mut self.ringing {
            sum += tone.sample();
            tone.advance(1.0 / samples_a_second as f32);
        }
        // This rounds off a loud sum, where clipping would crackle.
        sum.tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    const RATE: u32 = 48_000;

    fn playing_a_lock(volume: u8) -> Mixer {
        let (cues, to_play) = mpsc::channel();
        let sound = Sound::Lock;
        cues.send(Cue { sound, volume }).unwrap();
        Mixer::new(to_play)
    }

    fn peak_of_next(mixer: &Mixer, count: usize) -> f32 {
        let mut samples = vec![0.0; count];
        mixer.fill(&mut samples, 1, RATE);
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn a_sound_starts_at_once_follows_the_volume_and_ends() {
        let loud = playing_a_lock(100);
        let peak = peak_of_next(&loud, 240);
        assert!(peak > 0.3);
        assert!(peak > 3.0 * peak_of_next(&playing_a_lock(50), 240));
        peak_of_next(&loud, RATE as usize);
        assert!(loud.lock().ringing.is_empty());
    }

    #[test]
    fn a_new_device_does_not_play_what_the_old_one_missed() {
        let mixer = playing_a_lock(100);
        mixer.silence();
        assert_eq!(peak_of_next(&mixer, 240), 0.0);
    }
}
