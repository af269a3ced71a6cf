//! How the music follows the game. A change waits for a beat or a bar, and the tempo glides.

use super::notation::{STEPS_A_BAR, STEPS_A_BEAT};
use super::score::Mood;
use crate::app::Music;

/// Each level is quicker by this share of the written tempo, up to the last level that counts.
const HASTE_A_LEVEL: f32 = 0.015;
const LAST_LEVEL: u32 = 20;
const HASTE_IN_DANGER: f32 = 0.08;
/// The most that the haste changes from one step to the next.
const GLIDE: f32 = 0.005;
/// So many levels bring in the next parts.
const LEVELS_A_DRIVE: u32 = 4;
/// A stack that hovers at the line goes in and out of danger with every piece. So the alarm ends
/// only after this long without any.
const STEPS_TO_CALM_DOWN: usize = 2 * STEPS_A_BAR;

pub struct Conductor {
    wanted: Music,
    /// The level being played.
    level: u32,
    is_alarmed: bool,
    calm_steps: usize,
    haste: f32,
}

impl Conductor {
    pub fn new(music: Music) -> Conductor {
        Conductor {
            wanted: music,
            level: music.level,
            is_alarmed: music.is_in_danger,
            calm_steps: 0,
            haste: haste_at(music.level, music.is_in_danger),
        }
    }

    pub fn follow(&mut self, music: Music) {
        self.wanted = music;
    }

    /// After a silence there is nothing to glide from, and it may be another game.
    pub fn jump_to(&mut self, music: Music) {
        *self = Conductor::new(music);
    }

    /// Decides how this step of a bar is played.
    pub fn begin_step(&mut self, step: usize) {
        if self.wanted.is_in_danger {
            self.calm_steps = 0;
            self.is_alarmed |= step.is_multiple_of(STEPS_A_BEAT);
        } else {
            self.calm_steps += 1;
        }
        if step == 0 {
            self.level = self.wanted.level;
            self.is_alarmed &= self.calm_steps < STEPS_TO_CALM_DOWN;
        }
        let goal = haste_at(self.level, self.is_alarmed);
        self.haste += (goal - self.haste).clamp(-GLIDE, GLIDE);
    }

    /// What the written tempo is multiplied by.
    pub fn pace(&self) -> f32 {
        1.0 + self.haste
    }

    pub fn mood(&self) -> Mood {
        Mood {
            drive: levels_gained(self.level) / LEVELS_A_DRIVE,
            is_alarmed: self.is_alarmed,
        }
    }
}

fn levels_gained(level: u32) -> u32 {
    level.clamp(1, LAST_LEVEL) - 1
}

fn haste_at(level: u32, is_alarmed: bool) -> f32 {
    let for_danger = if is_alarmed { HASTE_IN_DANGER } else { 0.0 };
    HASTE_A_LEVEL * levels_gained(level) as f32 + for_danger
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Tune;

    const CALM: Music = Music {
        tune: Tune::Lanterns,
        level: 1,
        is_in_danger: false,
        volume: 100,
    };

    /// Takes and gives a mark for each step, with `!` for danger and for the alarm.
    fn alarms(dangers: &str) -> String {
        let mut conductor = Conductor::new(CALM);
        let mut alarms = String::new();
        for (step, mark) in dangers.chars().enumerate() {
            let is_in_danger = mark == '!';
            conductor.follow(Music {
                is_in_danger,
                ..CALM
            });
            conductor.begin_step(step % STEPS_A_BAR);
            alarms.push(if conductor.mood().is_alarmed {
                '!'
            } else {
                '.'
            });
        }
        alarms
    }

    #[test]
    fn the_alarm_starts_on_a_beat_outlasts_a_hovering_stack_and_ends_with_a_bar() {
        let danger = ".!!!!!....!!........!!.............................................";
        let wanted = "....!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!...";
        assert_eq!(alarms(danger), wanted);
    }

    #[test]
    fn a_new_level_waits_for_the_bar_and_its_tempo_glides_in() {
        let mut conductor = Conductor::new(CALM);
        conductor.follow(Music { level: 9, ..CALM });
        for step in 1..STEPS_A_BAR {
            conductor.begin_step(step);
        }
        assert_eq!((conductor.pace(), conductor.mood().drive), (1.0, 0));
        for step in 0..2 * STEPS_A_BAR {
            let before = conductor.pace();
            conductor.begin_step(step % STEPS_A_BAR);
            assert!((0.0..0.006).contains(&(conductor.pace() - before)));
            assert_eq!(conductor.mood().drive, 2);
        }
        assert!((conductor.pace() - 1.12).abs() < 0.001);
    }
}
