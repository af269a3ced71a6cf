//! The effects: struck wood and small bells, on a five-note scale.

use super::tone::Tone;
use crate::app::Sound;

const CHIME_LEVEL: f32 = 0.3;

pub fn tones(sound: Sound) -> Vec<Tone> {
    let turn = Tone::wood(1175.0, 0.014, 0.2);
    match sound {
        Sound::Move => vec![Tone::wood(880.0, 0.008, 0.16)],
        Sound::Rotate => vec![turn],
        Sound::Spin => vec![turn, Tone::bell(12, 0.06, 0.2).after(0.02)],
        Sound::Hold => vec![
            Tone::wood(660.0, 0.02, 0.22),
            Tone::wood(495.0, 0.025, 0.22).after(0.04),
        ],
        Sound::Lock => vec![Tone::wood(196.0, 0.028, 0.45), Tone::wood(392.0, 0.01, 0.2)],
        Sound::Clear { lines, combo } => clear(lines, combo),
        Sound::Perfect => chime(&[5, 7, 8, 10, 12, 13, 15], 0.05, 0.2),
        Sound::Quad => chime(&[0, 3, 5], 0.0, 0.3),
        Sound::SpinClear => chime(&[13, 12, 10, 12, 15], 0.025, 0.07),
        Sound::LongCombo => chime(&[13, 15, 13, 15, 13, 15], 0.045, 0.04),
        Sound::LevelUp => chime(&[5, 7, 10], 0.09, 0.15),
        Sound::Record => chime(&[7, 7, 7, 9, 10, 12], 0.12, 0.25),
        Sound::Garbage => vec![
            Tone::wood(82.0, 0.07, 0.55),
            Tone::wood(110.0, 0.05, 0.3).after(0.05),
        ],
        Sound::Count => chime(&[3], 0.0, 0.06),
        Sound::Go => chime(&[5, 8], 0.0, 0.14),
        Sound::Win => chime(&[2, 5, 7, 10], 0.11, 0.25),
        Sound::Lose => chime(&[4, 2, 1, 0], 0.14, 0.22),
    }
}

/// A bell for each line. They ring longer for more lines, and higher as a combo goes on.
fn clear(lines: u32, combo: u32) -> Vec<Tone> {
    let steps = [2, 4, 5, 7].map(|step| step + combo);
    let bells = steps.len().min(lines as usize);
    let decay = 0.07 + 0.025 * bells as f32;
    chime(&steps[..bells], 0.04, decay)
}

/// Bells at these steps of the scale, struck `gap` seconds apart.
fn chime(steps: &[u32], gap: f32, decay: f32) -> Vec<Tone> {
    let mut bells = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        bells.push(Tone::bell(step, decay, CHIME_LEVEL).after(gap * index as f32));
    }
    bells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clears_rise_with_the_combo() {
        let pitch = |combo| tones(Sound::Clear { lines: 1, combo })[0].hertz;
        assert!((0..10).all(|combo| pitch(combo) < pitch(combo + 1)));
    }
}
