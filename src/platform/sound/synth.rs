//! The effects: struck wood and small bells, on a five-note scale.

use crate::app::Sound;
use std::f32::consts::TAU;
use std::sync::mpsc::Receiver;

/// More tones than this at once only make noise.
const MOST_TONES: usize = 48;

/// One struck tone, which dies away.
#[derive(Clone, Copy)]
struct Tone {
    hertz: f32,
    /// Seconds in which it falls to a third.
    decay: f32,
    level: f32,
    /// The pitch of its one overtone, as a multiple. This makes it wood or metal.
    overtone: f32,
    /// Seconds since it was struck; negative while it waits.
    age: f32,
}

impl Tone {
    fn wood(hertz: f32, decay: f32, level: f32) -> Tone {
        Tone {
            hertz,
            decay,
            level,
            overtone: 2.76,
            age: 0.0,
        }
    }

    /// A step of the scale D E G A B, counted from the D above middle C.
    fn bell(step: u32, decay: f32, level: f32) -> Tone {
        let semitones = [0, 2, 5, 7, 9][step as usize % 5] + 12 * (step / 5);
        Tone {
            hertz: 293.66 * (semitones as f32 / 12.0).exp2(),
            decay,
            level,
            overtone: 4.0,
            age: 0.0,
        }
    }

    fn after(self, seconds: f32) -> Tone {
        Tone {
            age: -seconds,
            ..self
        }
    }

    fn sample(&self) -> f32 {
        if self.age < 0.0 {
            return 0.0;
        }
        let (phase, fade) = (TAU * self.hertz * self.age, (-self.age / self.decay).exp());
        // A millisecond of attack keeps the start from clicking.
        let attack = (self.age * 1000.0).min(1.0);
        self.level * attack * fade * (phase.sin() + 0.35 * fade * (phase * self.overtone).sin())
    }
}

fn tones(sound: Sound) -> Vec<Tone> {
    let run = |steps: &[u32], gap: f32, decay: f32| -> Vec<Tone> {
        let struck =
            |(index, &step): (usize, &u32)| Tone::bell(step, decay, 0.3).after(gap * index as f32);
        steps.iter().enumerate().map(struck).collect()
    };
    match sound {
        Sound::Move => vec![Tone::wood(880.0, 0.008, 0.16)],
        Sound::Rotate => vec![Tone::wood(1175.0, 0.014, 0.2)],
        Sound::Spin => vec![
            Tone::wood(1175.0, 0.014, 0.2),
            Tone::bell(12, 0.06, 0.2).after(0.02),
        ],
        Sound::Hold => {
            vec![
                Tone::wood(660.0, 0.02, 0.22),
                Tone::wood(495.0, 0.025, 0.22).after(0.04),
            ]
        }
        Sound::Lock => vec![Tone::wood(196.0, 0.028, 0.45), Tone::wood(392.0, 0.01, 0.2)],
        Sound::Clear { lines, combo } => run(
            &[2, 4, 5, 7].map(|step| step + combo)[..lines as usize],
            0.04,
            0.07 + 0.025 * lines as f32,
        ),
        Sound::Perfect => run(&[5, 7, 8, 10, 12, 13, 15], 0.05, 0.2),
        Sound::Garbage => {
            vec![
                Tone::wood(82.0, 0.07, 0.55),
                Tone::wood(110.0, 0.05, 0.3).after(0.05),
            ]
        }
        Sound::Count => run(&[3], 0.0, 0.06),
        Sound::Go => run(&[5, 8], 0.0, 0.14),
        Sound::Win => run(&[2, 5, 7, 10], 0.11, 0.25),
        Sound::Lose => run(&[4, 2, 1, 0], 0.14, 0.22),
    }
}

/// Turns sounds into samples.
pub struct Mixer {
    to_play: Receiver<(Sound, i64)>,
    ringing: Vec<Tone>,
}

impl Mixer {
    pub fn new(to_play: Receiver<(Sound, i64)>) -> Mixer {
        Mixer {
            to_play,
            ringing: Vec::new(),
        }
    }

    /// Starts the sounds that have been asked for, and forgets the tones that have died.
    pub fn update(&mut self) {
        self.ringing.retain(|tone| tone.age < 7.0 * tone.decay);
        for (sound, volume) in self.to_play.try_iter() {
            // Squared, since the ear hears ratios.
            let gain = (volume as f32 / 100.0).powi(2);
            self.ringing
                .extend(tones(sound).into_iter().map(|tone| Tone {
                    level: tone.level * gain,
                    ..tone
                }));
        }
        self.ringing
            .drain(..self.ringing.len().saturating_sub(MOST_TONES));
    }

    /// The next sample, from -1 to 1.
    pub fn sample(&mut self, samples_a_second: u32) -> f32 {
        let sum: f32 = self.ringing.iter().map(Tone::sample).sum();
        self.ringing
            .iter_mut()
            .for_each(|tone| tone.age += 1.0 / samples_a_second as f32);
        sum.tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clears_rise_with_the_combo() {
        let pitch = |combo| tones(Sound::Clear { lines: 1, combo })[0].hertz;
        assert!((0..10).all(|combo| pitch(combo) < pitch(combo + 1)));
    }

    #[test]
    fn a_sound_starts_at_once_follows_the_volume_and_ends() {
        let peak_at = |volume| {
            let (sounds, to_play) = std::sync::mpsc::channel();
            let mut mixer = Mixer::new(to_play);
            sounds.send((Sound::Lock, volume)).unwrap();
            mixer.update();
            let samples: Vec<f32> = (0..48_000).map(|_| mixer.sample(48_000)).collect();
            mixer.update();
            assert!(mixer.ringing.is_empty());
            samples[..240]
                .iter()
                .fold(0.0_f32, |peak, sample| peak.max(sample.abs()))
        };
        assert!(peak_at(100) > 0.3 && peak_at(100) > 3.0 * peak_at(50));
    }
}
