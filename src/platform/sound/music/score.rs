//! What a piece is made of: passages of melody, and parts that accompany them.

use super::instruments::Instrument;
use super::notation::{Bar, STEPS_A_BEAT, Written, pitch_named};
use crate::platform::sound::tone::{Pitch, Tone, hertz_of};
use std::ops::Range;

const BARS_A_PASSAGE: usize = 8;
/// How hard each step of a beat is played.
const ACCENTS: [f32; STEPS_A_BEAT] = [1.0, 0.7, 0.85, 0.7];

/// Eight bars of chords and melody.
pub type Section = [&'static str; BARS_A_PASSAGE];

pub struct Score {
    /// Beats a minute, at level 1.
    pub tempo: f32,
    /// The first half of each beat is longer by this share, and the second shorter.
    pub swing: f32,
    pub form: &'static [Passage],
    pub parts: &'static [Part],
}

/// A section, as it is played at one place in the piece.
pub struct Passage {
    section: &'static Section,
    /// Who has the melody. With nobody, the ear gets a rest from it.
    lead: Option<&'static Instrument>,
    /// How full the accompaniment is, from 0. The game's level adds to it.
    drive: u32,
}

pub const fn passage(section: &'static Section, lead: &'static Instrument, drive: u32) -> Passage {
    let lead = Some(lead);
    Passage {
        section,
        lead,
        drive,
    }
}

pub const fn interlude(section: &'static Section, drive: u32) -> Passage {
    let lead = None;
    Passage {
        section,
        lead,
        drive,
    }
}

/// An instrument that repeats a pattern in every bar.
pub struct Part {
    instrument: &'static Instrument,
    lowest: &'static str,
    pattern: &'static str,
    plays: Plays,
}

pub const fn part(
    instrument: &'static Instrument,
    lowest: &'static str,
    pattern: &'static str,
    plays: Plays,
) -> Part {
    Part {
        instrument,
        lowest,
        pattern,
        plays,
    }
}

/// When a part is heard.
#[derive(Clone, Copy)]
pub enum Plays {
    Always,
    FromDrive(u32),
    InDanger,
}

/// What the game adds to the score.
#[derive(Clone, Copy)]
pub struct Mood {
    pub drive: u32,
    pub is_alarmed: bool,
}

impl Plays {
    pub fn in_mood(self, mood: Mood) -> bool {
        match self {
            Plays::Always => true,
            Plays::FromDrive(drive) => mood.drive >= drive,
            Plays::InDanger => mood.is_alarmed,
        }
    }

    /// What is left for the game to bring, in a passage with a drive of its own.
    fn given(self, drive: u32) -> Plays {
        match self {
            Plays::FromDrive(needed) => Plays::FromDrive(needed.saturating_sub(drive)),
            other => other,
        }
    }
}

pub struct Note {
    instrument: &'static Instrument,
    pub pitch: Pitch,
    pub steps: Range<usize>,
    pub plays: Plays,
}

impl Note {
    fn new(written: Written, instrument: &'static Instrument, plays: Plays) -> Note {
        let Written { pitch, steps } = written;
        Note {
            instrument,
            pitch,
            steps,
            plays,
        }
    }

    pub fn tone(&self, seconds: f32) -> Tone {
        let &Instrument {
            timbre,
            decay,
            level,
        } = self.instrument;
        let accent = ACCENTS[self.steps.start % STEPS_A_BEAT];
        Tone::new(timbre, hertz_of(self.pitch), decay, level * accent).held_for(seconds)
    }
}

impl Score {
    pub fn bars(&self) -> usize {
        self.form.len() * BARS_A_PASSAGE
    }

    /// Every note that may be played in a bar.
    pub fn notes_of_bar(&self, index: usize) -> Vec<Note> {
        let passage = &self.form[index / BARS_A_PASSAGE];
        let bar = Bar::read(passage.section[index % BARS_A_PASSAGE]);
        let mut notes = Vec::new();
        if let Some(lead) = passage.lead {
            for written in bar.melody {
                notes.push(Note::new(written, lead, Plays::Always));
            }
        }
        for part in self.parts {
            let plays = part.plays.given(passage.drive);
            for written in bar.chord.accompany(part.pattern, pitch_named(part.lowest)) {
                notes.push(Note::new(written, part.instrument, plays));
            }
        }
        notes
    }

    /// How long these steps of a bar take at the written tempo.
    pub fn seconds_of(&self, steps: Range<usize>) -> f32 {
        let even_step = 60.0 / self.tempo / STEPS_A_BEAT as f32;
        let stretch = |step| {
            let is_in_first_half = step % STEPS_A_BEAT < STEPS_A_BEAT / 2;
            if is_in_first_half {
                1.0 + self.swing
            } else {
                1.0 - self.swing
            }
        };
        even_step * steps.map(stretch).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::super::notation::STEPS_A_BAR;
    use super::super::scores::score_of;
    use super::*;
    use crate::app::Tune;
    use crate::platform::sound::tone::OCTAVE;

    #[test]
    fn every_note_is_in_the_key_that_the_effects_ring_in() {
        let key =
            ["G4", "A4", "B4", "C4", "D4", "E4", "F#4"].map(|name| pitch_named(name) % OCTAVE);
        for tune in Tune::ALL {
            let score = score_of(tune);
            for bar in 0..score.bars() {
                for note in score.notes_of_bar(bar) {
                    assert!(key.contains(&(note.pitch % OCTAVE)), "{tune:?}, bar {bar}");
                }
            }
        }
    }

    #[test]
    fn every_long_note_of_a_melody_is_in_its_chord() {
        let every_note = "c... 1... .... ....";
        for passage in Tune::ALL.into_iter().flat_map(|tune| score_of(tune).form) {
            for line in passage.section {
                let Bar { chord, melody } = Bar::read(line);
                let chord = chord.accompany(every_note, 0);
                for note in melody.iter().filter(|note| note.steps.len() > STEPS_A_BEAT) {
                    let is_it = |other: &Written| other.pitch == note.pitch % OCTAVE;
                    assert!(chord.iter().any(is_it), "{line}");
                }
            }
        }
    }

    #[test]
    fn every_piece_lasts_over_two_minutes() {
        for score in Tune::ALL.map(score_of) {
            assert!(score.bars() as f32 * score.seconds_of(0..STEPS_A_BAR) > 120.0);
        }
    }
}
