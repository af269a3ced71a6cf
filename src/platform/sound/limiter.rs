//! Keeping the sum of many loud sounds within what a device can play.

/// Samples up to this size pass unchanged.
pub const CEILING: f32 = 0.75;
/// Seconds in which the gain covers two thirds of its way down, and of its way back up.
const FALL: f32 = 0.001;
const RISE: f32 = 0.15;

/// Turns everything down for a moment, which is heard far less than a bent wave.
#[derive(Default)]
pub struct Limiter {
    /// The share that is being taken off.
    cut: f32,
}

impl Limiter {
    pub fn limit(&mut self, samples: &mut [f32], rate: u32) {
        const NEGLIGIBLE: f32 = 1e-5;
        let peak = samples
            .iter()
            .copied()
            .map(f32::abs)
            .fold(CEILING, f32::max);
        let needed = 1.0 - CEILING / peak;
        if needed == 0.0 && self.cut < NEGLIGIBLE {
            return;
        }
        let seconds = if needed > self.cut { FALL } else { RISE };
        let share = 1.0 / (seconds * rate as f32);
        for sample in samples {
            self.cut += (needed - self.cut) * share;
            *sample = rounded_off(*sample * (1.0 - self.cut));
        }
    }
}

/// Bends towards 1 what came too suddenly to be turned down, where clipping would crackle.
fn rounded_off(sample: f32) -> f32 {
    const ROOM: f32 = 1.0 - CEILING;
    let excess = sample.abs() - CEILING;
    if excess <= 0.0 {
        return sample;
    }
    (CEILING + ROOM * (excess / ROOM).tanh()).copysign(sample)
}
