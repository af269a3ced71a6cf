//! One tone, as an effect or a score asks for it.

use super::timbre::Timbre;

/// After this many decay times, a tone is below a thousandth of its level.
const DECAYS_TO_SILENCE: f32 = 7.0;

pub const OCTAVE: u32 = 12;

/// A key of the piano, as MIDI numbers it: middle C is 60.
pub type Pitch = u32;

pub fn hertz_of(pitch: Pitch) -> f32 {
    const CONCERT_A: f32 = 69.0;
    const CONCERT_A_HERTZ: f32 = 440.0;
    CONCERT_A_HERTZ * ((pitch as f32 - CONCERT_A) / OCTAVE as f32).exp2()
}

#[derive(Clone, Copy)]
pub struct Tone {
    pub timbre: &'static Timbre,
    pub hertz: f32,
    /// Seconds in which it falls to a third.
    pub decay: f32,
    pub level: f32,
    /// Seconds before it starts.
    pub delay: f32,
    /// Seconds from its start until it is let go.
    pub length: f32,
}

impl Tone {
    /// A tone that starts at once, and rings until it has died away.
    pub fn new(timbre: &'static Timbre, hertz: f32, decay: f32, level: f32) -> Tone {
        Tone {
            timbre,
            hertz,
            decay,
            level,
            delay: 0.0,
            length: DECAYS_TO_SILENCE * decay,
        }
    }

    pub fn after(mut self, seconds: f32) -> Tone {
        self.delay += seconds;
        self
    }

    pub fn held_for(mut self, seconds: f32) -> Tone {
        self.length = self.length.min(seconds);
        self
    }

    pub fn scaled(mut self, gain: f32) -> Tone {
        self.level *= gain;
        self
    }
}

/// What a volume from 0 to 100 multiplies samples by. Squared, since the ear hears ratios.
pub fn gain_of(volume: u8) -> f32 {
    const FULL_VOLUME: f32 = 100.0;
    (f32::from(volume) / FULL_VOLUME).powi(2)
}
