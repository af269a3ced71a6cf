//! From a tone to samples.
//!
//! A dying sine wave is the height of a point that spirals inwards. Turning and shrinking the point
//! takes four multiplications a sample, which is far less than a sine and an exponential.

use super::timbre::PARTIALS;
use super::tone::Tone;
use std::f32::consts::TAU;

/// A wave this faint is dropped, before it shrinks to numbers that processors are slow with.
const FAINTEST: f32 = 1e-7;
/// A wave above this share of the sample rate would fold back as a false pitch.
const HIGHEST: f32 = 0.45;

/// A tone that is sounding. Its times are in samples.
pub struct Voice {
    waves: Spirals,
    noise: Option<Noise>,
    delay: usize,
    age: usize,
    end: usize,
    attack: f32,
    release: f32,
}

impl Voice {
    pub fn new(tone: Tone, rate: u32) -> Voice {
        let rate = rate as f32;
        let timbre = tone.timbre;
        Voice {
            waves: Spirals::new(tone, rate),
            noise: timbre.is_noisy.then(|| Noise::new(rate)),
            delay: (tone.delay * rate) as usize,
            age: 0,
            end: ((tone.length + timbre.release) * rate) as usize,
            attack: timbre.attack * rate,
            release: timbre.release * rate,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.age >= self.end
    }

    /// Adds its next samples to those that are there.
    pub fn add_to(&mut self, samples: &mut [f32]) {
        let waiting = self.delay.min(samples.len());
        self.delay -= waiting;
        for sample in samples[waiting..].iter_mut().take(self.end - self.age) {
            let blur = self.noise.as_mut().map_or(1.0, Noise::next);
            *sample += self.waves.next() * blur * self.envelope();
            self.age += 1;
        }
        self.waves.drop_the_faint();
    }

    /// Rises from 0 to 1 and comes back, with no corner that would be heard as a click.
    fn envelope(&self) -> f32 {
        let age = self.age as f32;
        let left = (self.end - self.age) as f32;
        let rise = if age < self.attack {
            eased(age / self.attack)
        } else {
            1.0
        };
        let fall = if left < self.release {
            eased(left / self.release)
        } else {
            1.0
        };
        rise * fall
    }
}

fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// A point for each of a timbre's waves, and the complex number that moves it on by a sample.
#[derive(Default)]
struct Spirals {
    x: [f32; PARTIALS],
    y: [f32; PARTIALS],
    turn_x: [f32; PARTIALS],
    turn_y: [f32; PARTIALS],
}

impl Spirals {
    fn new(tone: Tone, rate: f32) -> Spirals {
        let mut spirals = Spirals::default();
        for wave in 0..PARTIALS {
            let turns = tone.hertz * tone.timbre.ratios[wave] / rate;
            if turns < HIGHEST {
                let shrink = (-tone.timbre.fades[wave] / (tone.decay * rate)).exp();
                spirals.x[wave] = tone.level * tone.timbre.levels[wave];
                spirals.turn_x[wave] = shrink * (TAU * turns).cos();
                spirals.turn_y[wave] = shrink * (TAU * turns).sin();
            }
        }
        spirals
    }

    fn next(&mut self) -> f32 {
        let Spirals { x, y, .. } = *self;
        for wave in 0..PARTIALS {
            self.x[wave] = x[wave] * self.turn_x[wave] - y[wave] * self.turn_y[wave];
            self.y[wave] = x[wave] * self.turn_y[wave] + y[wave] * self.turn_x[wave];
        }
        y.iter().sum()
    }

    fn drop_the_faint(&mut self) {
        for (x, y) in self.x.iter_mut().zip(&mut self.y) {
            if x.abs() + y.abs() < FAINTEST {
                *x = 0.0;
                *y = 0.0;
            }
        }
    }
}

/// A value that wanders at random between -1 and 1.
struct Noise {
    random: u32,
    from: f32,
    to: f32,
    /// How much of the way between them is done.
    share: f32,
    share_a_sample: f32,
}

impl Noise {
    const TURNS_A_SECOND: f32 = 2500.0;

    fn new(rate: f32) -> Noise {
        Noise {
            random: 1,
            from: 0.0,
            to: 1.0,
            share: 0.0,
            share_a_sample: Noise::TURNS_A_SECOND / rate,
        }
    }

    fn next(&mut self) -> f32 {
        self.share += self.share_a_sample;
        if self.share >= 1.0 {
            self.share -= 1.0;
            self.from = self.to;
            self.to = self.draw();
        }
        self.from + (self.to - self.from) * eased(self.share)
    }

    /// Marsaglia's xorshift.
    fn draw(&mut self) -> f32 {
        self.random ^= self.random << 13;
        self.random ^= self.random >> 17;
        self.random ^= self.random << 5;
        self.random as i32 as f32 / i32::MAX as f32
    }
}
