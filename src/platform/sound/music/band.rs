//! Playing a score round and round. The last bar's notes ring on into the first, so there is no seam.

use super::conductor::Conductor;
use super::notation::STEPS_A_BAR;
use super::room::Room;
use super::score::{Note, Score};
use super::scores::score_of;
use crate::app::{Music, Tune};
use crate::platform::sound::voice::Voice;

pub struct Band {
    pub conductor: Conductor,
    tune: Tune,
    score: &'static Score,
    rate: u32,
    /// The next step, counted from the top of the score.
    step: usize,
    samples_to_next_step: usize,
    /// The notes of the bar being played.
    bar: Vec<Note>,
    voices: Vec<Voice>,
    room: Room,
}

impl Band {
    pub fn new(music: Music, rate: u32) -> Band {
        Band {
            conductor: Conductor::new(music),
            tune: music.tune,
            score: score_of(music.tune),
            rate,
            step: 0,
            samples_to_next_step: 0,
            bar: Vec::new(),
            voices: Vec::new(),
            room: Room::new(rate),
        }
    }

    pub fn can_play(&self, tune: Tune, rate: u32) -> bool {
        self.tune == tune && self.rate == rate
    }

    /// Plays into silent samples.
    pub fn play(&mut self, samples: &mut [f32]) {
        let mut done = 0;
        while done < samples.len() {
            if self.samples_to_next_step == 0 {
                self.begin_step();
            }
            let count = self.samples_to_next_step.min(samples.len() - done);
            for voice in &mut self.voices {
                voice.add_to(&mut samples[done..done + count]);
            }
            self.samples_to_next_step -= count;
            done += count;
        }
        self.voices.retain(|voice| !voice.has_ended());
        self.room.add_echoes(samples);
    }

    fn begin_step(&mut self) {
        let step = self.step % STEPS_A_BAR;
        if step == 0 {
            self.bar = self.score.notes_of_bar(self.step / STEPS_A_BAR);
        }
        self.conductor.begin_step(step);
        let pace = self.conductor.pace();
        for note in &self.bar {
            if note.steps.start == step && note.plays.in_mood(self.conductor.mood()) {
                let seconds = self.score.seconds_of(note.steps.clone()) / pace;
                self.voices.push(Voice::new(note.tone(seconds), self.rate));
            }
        }
        let seconds = self.score.seconds_of(step..step + 1) / pace;
        self.samples_to_next_step = (seconds * self.rate as f32).round() as usize;
        self.step = (self.step + 1) % (self.score.bars() * STEPS_A_BAR);
    }
}
