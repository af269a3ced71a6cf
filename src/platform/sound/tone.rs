//! One struck tone, which dies away.

use std::f32::consts::TAU;

/// The scale D E G A B, in semitones above its first note, the D above middle C.
const SCALE: [u32; 5] = [0, 2, 5, 7, 9];
const FIRST_NOTE_HERTZ: f32 = 293.66;
const OCTAVE: u32 = 12;

/// The pitch of a tone's one overtone, as a multiple, is what makes it wood or metal.
const WOOD_OVERTONE: f32 = 2.76;
const BELL_OVERTONE: f32 = 4.0;
const OVERTONE_LEVEL: f32 = 0.35;

/// Swelling for this many seconds keeps the start from clicking.
const ATTACK: f32 = 0.001;
/// After this many decay times, a tone is below a thousandth of its level.
const DECAYS_TO_SILENCE: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Tone {
    pub hertz: f32,
    /// Seconds in which it falls to a third.
    decay: f32,
    level: f32,
    overtone: f32,
    /// Seconds since it was struck; negative while it waits.
    age: f32,
}

impl Tone {
    pub fn wood(hertz: f32, decay: f32, level: f32) -> Tone {
        Tone {
            hertz,
            decay,
            level,
            overtone: WOOD_OVERTONE,
            age: 0.0,
        }
    }

    /// A bell, so many steps up the scale.
    pub fn bell(step: u32, decay: f32, level: f32) -> Tone {
        let octaves = step / SCALE.len() as u32;
        let semitones = octaves * OCTAVE + SCALE[step as usize % SCALE.len()];
        Tone {
            hertz: FIRST_NOTE_HERTZ * (semitones as f32 / OCTAVE as f32).exp2(),
            decay,
            level,
            overtone: BELL_OVERTONE,
            age: 0.0,
        }
    }

    pub fn after(mut self, seconds: f32) -> Tone {
        self.age = -seconds;
        self
    }

    pub fn scaled(mut self, gain: f32) -> Tone {
        self.level *= gain;
        self
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn has_died(&self) -> bool {
        self.age >= DECAYS_TO_SILENCE * self.decay
    }

    pub fn sample(&self) -> f32 {
        if self.age < 0.0 {
            return 0.0;
        }
        let swell = (self.age / ATTACK).min(1.0);
        let fade = (-self.age / self.decay).exp();
        let phase = TAU * self.hertz * self.age;
        // The overtone fades twice over, as it does in a real bar or bell.
        let overtone = OVERTONE_LEVEL * fade * (phase * self.overtone).sin();
        self.level * swell * fade * (phase.sin() + overtone)
    }
}
