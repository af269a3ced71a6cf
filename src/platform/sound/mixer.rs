//! From the sounds and the music that the game asks for to samples.

use super::effects::tones;
use super::limiter::Limiter;
use super::music::Player;
use super::tone::{Tone, gain_of};
use super::voice::Voice;
use crate::app::{Music, Sound};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// More tones than this at once only make noise.
const MOST_TONES: usize = 96;

/// What the game asks for.
pub enum Cue {
    /// A sound to start now.
    Effect { sound: Sound, volume: u8 },
    /// The music from now on.
    Music(Option<Music>),
}

/// Clones are the same mixer, so that it outlives each device that it is lent to.
#[derive(Clone)]
pub struct Mixer {
    state: Arc<Mutex<State>>,
}

struct State {
    cues: Receiver<Cue>,
    /// Tones that start with the next sample, when the device's rate is known.
    due: Vec<Tone>,
    ringing: Vec<Voice>,
    music: Player,
    limiter: Limiter,
    /// Room for one channel's samples.
    mix: Vec<f32>,
}

impl Mixer {
    pub fn new(cues: Receiver<Cue>) -> Mixer {
        let state = State {
            cues,
            due: Vec::new(),
            ringing: Vec::new(),
            music: Player::default(),
            limiter: Limiter::default(),
            mix: Vec::new(),
        };
        Mixer {
            state: Arc::new(Mutex::new(state)),
        }
    }

    /// Writes the next samples, from -1 to 1, with the same in each of the interleaved channels.
    pub fn fill(&self, samples: &mut [f32], channels: usize, samples_a_second: u32) {
        let mut state = self.lock();
        state.take_cues();
        let mix = state.mix(samples.len().div_ceil(channels), samples_a_second);
        for (frame, &sample) in samples.chunks_mut(channels).zip(mix) {
            frame.fill(sample);
        }
    }

    /// Forgets the effects that were ringing or waiting, which a new device would play too late.
    pub fn silence(&self) {
        let mut state = self.lock();
        state.take_cues();
        state.due.clear();
        state.ringing.clear();
        state.music.cut();
    }

    /// Sleeps until there is something to play, or the game has gone.
    pub fn wait_for_sound(&self) {
        let mut state = self.lock();
        while state.is_silent() {
            let Ok(cue) = state.cues.recv() else { return };
            state.take(cue);
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn take_cues(&mut self) {
        while let Ok(cue) = self.cues.try_recv() {
            self.take(cue);
        }
    }

    fn take(&mut self, cue: Cue) {
        match cue {
            Cue::Effect { sound, volume } => {
                for tone in tones(sound) {
                    self.due.push(tone.scaled(gain_of(volume)));
                }
            }
            Cue::Music(music) => self.music.want(music),
        }
    }

    fn is_silent(&self) -> bool {
        self.due.is_empty() && self.ringing.is_empty() && self.music.is_silent()
    }

    fn mix(&mut self, count: usize, rate: u32) -> &[f32] {
        // New tones give way, since cutting an old one short would click.
        self.due.truncate(MOST_TONES - self.ringing.len());
        for tone in self.due.drain(..) {
            self.ringing.push(Voice::new(tone, rate));
        }
        self.mix.resize(count, 0.0);
        self.music.fill(&mut self.mix, rate);
        for voice in &mut self.ringing {
            voice.add_to(&mut self.mix);
        }
        self.ringing.retain(|voice| !voice.has_ended());
        self.limiter.limit(&mut self.mix, rate);
        &self.mix
    }
}
