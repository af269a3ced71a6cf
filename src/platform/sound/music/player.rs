//! Starting, stopping and changing the music, always by a fade.

use super::band::Band;
use crate::app::Music;
use crate::platform::sound::tone::gain_of;

/// Seconds in which the gain covers two thirds of the way to what is wanted.
const FADE: f32 = 0.03;
/// At this gain the music is below the smallest step of a 16-bit sample.
const INAUDIBLE: f32 = 1e-4;

#[derive(Default)]
pub struct Player {
    wanted: Option<Music>,
    /// It stays while the music is stopped, and so goes on from where it was.
    band: Option<Band>,
    gain: f32,
}

impl Player {
    pub fn want(&mut self, music: Option<Music>) {
        self.wanted = music;
    }

    pub fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.gain == 0.0
    }

    /// Ends a fade at once, for when there is no device to hear it on.
    pub fn cut(&mut self) {
        self.gain = 0.0;
    }

    /// Writes the next samples.
    pub fn fill(&mut self, samples: &mut [f32], rate: u32) {
        samples.fill(0.0);
        if self.gain == 0.0 {
            let Some(music) = self.wanted else { return };
            self.start(music, rate);
        }
        let Some(band) = &mut self.band else { return };
        // Another piece waits until this one has faded.
        let wanted = self.wanted.filter(|music| band.can_play(music.tune, rate));
        if let Some(music) = wanted {
            band.conductor.follow(music);
        }
        band.play(samples);
        self.fade(
            samples,
            wanted.map_or(0.0, |music| gain_of(music.volume)),
            rate,
        );
    }

    fn start(&mut self, music: Music, rate: u32) {
        match &mut self.band {
            Some(band) if band.can_play(music.tune, rate) => band.conductor.jump_to(music),
            _ => self.band = Some(Band::new(music, rate)),
        }
    }

    fn fade(&mut self, samples: &mut [f32], goal: f32, rate: u32) {
        let share = 1.0 / (FADE * rate as f32);
        for sample in samples {
            self.gain += (goal - self.gain) * share;
            *sample *= self.gain;
        }
        if goal == 0.0 && self.gain < INAUDIBLE {
            self.gain = 0.0;
        }
    }
}
