//! Reading the scores. A bar has four beats, and a beat four steps.
//!
//! A bar of melody is a chord, a bar line and eight quavers, as in `Em7 | G5 - - E5 . . D5 E5`.
//! `C4` is middle C. A dash holds the note before it, and a dot is a rest.
//!
//! A pattern accompanies any chord. It has a mark for each step, as in `1--. ..1- 5--- 8-5-`:
//!
//! | mark | plays |
//! |---|---|
//! | `1` `3` `5` `8` | the chord's root, third, fifth or octave |
//! | `c` | three notes of the chord at once |
//! | `x` | the part's lowest note whatever the chord, which suits a drum |
//!
//! Only the program's own scores are read, and a test reads them all. So a slip is a panic.

use crate::platform::sound::tone::{OCTAVE, Pitch};
use std::ops::Range;

pub const STEPS_A_BEAT: usize = 4;
pub const STEPS_A_BAR: usize = 16;
const STEPS_A_QUAVER: usize = 2;

/// A pitch, and the steps of the bar that it lasts for.
#[derive(Debug, PartialEq)]
pub struct Written {
    pub pitch: Pitch,
    pub steps: Range<usize>,
}

pub struct Bar {
    pub chord: Chord,
    pub melody: Vec<Written>,
}

impl Bar {
    pub fn read(line: &str) -> Bar {
        let (chord, melody) = line.split_once('|').expect("a bar has a bar line");
        let quavers: Vec<&str> = melody.split_whitespace().collect();
        Bar {
            chord: Chord::read(chord.trim()),
            melody: read_marks(&quavers, STEPS_A_QUAVER, |name| vec![pitch_named(name)]),
        }
    }
}

/// Its notes are in semitones: the root above C, and the others above the root.
pub struct Chord {
    root: u32,
    third: u32,
    /// A chord with no seventh has the octave here.
    top: u32,
}

impl Chord {
    const FIFTH: u32 = 7;

    fn read(name: &str) -> Chord {
        let (root, kind) = split_letter(name);
        let (third, top) = match kind {
            "" => (4, OCTAVE),
            "m" => (3, OCTAVE),
            "sus" => (5, OCTAVE),
            "m7" => (3, 10),
            "maj7" => (4, 11),
            _ => panic!("{name} is no chord"),
        };
        Chord { root, third, top }
    }

    /// The notes of a pattern over this chord, none of them below `lowest`.
    pub fn accompany(&self, pattern: &str, lowest: Pitch) -> Vec<Written> {
        let marks: Vec<&str> = pattern.matches(|mark| mark != ' ').collect();
        read_marks(&marks, 1, |mark| self.pitches(mark, lowest))
    }

    fn pitches(&self, mark: &str, lowest: Pitch) -> Vec<Pitch> {
        // Keeping within an octave of the lowest note makes each chord lie close to the last.
        let nearest =
            |interval| lowest + (self.root + interval + OCTAVE - lowest % OCTAVE) % OCTAVE;
        let root = nearest(0);
        match mark {
            "1" => vec![root],
            "3" => vec![root + self.third],
            "5" => vec![root + Chord::FIFTH],
            "8" => vec![root + OCTAVE],
            "c" => [self.third, Chord::FIFTH, self.top].map(nearest).into(),
            "x" => vec![lowest],
            _ => panic!("{mark} is no mark of a pattern"),
        }
    }
}

fn read_marks(
    marks: &[&str],
    steps_each: usize,
    pitches_of: impl Fn(&str) -> Vec<Pitch>,
) -> Vec<Written> {
    assert_eq!(marks.len() * steps_each, STEPS_A_BAR, "{marks:?} is no bar");
    let mut notes = Vec::new();
    for (index, &mark) in marks.iter().enumerate() {
        if mark == "-" || mark == "." {
            continue;
        }
        let later = &marks[index + 1..];
        let dashes = later.iter().take_while(|&&mark| mark == "-").count();
        for pitch in pitches_of(mark) {
            let steps = index * steps_each..(index + 1 + dashes) * steps_each;
            notes.push(Written { pitch, steps });
        }
    }
    notes
}

pub fn pitch_named(name: &str) -> Pitch {
    let (semitones, octave) = split_letter(name);
    let octave: u32 = octave.parse().expect("a note ends with its octave");
    // MIDI starts an octave below C0.
    (octave + 1) * OCTAVE + semitones
}

/// The semitones from C to the letter that a name starts with, and the rest of the name.
fn split_letter(name: &str) -> (u32, &str) {
    const KEYS: &str = "C D EF G A B";
    let (letter, rest) = name.split_at(1);
    let semitones = KEYS.find(letter).expect("a name starts with A to G") as u32;
    match rest.strip_prefix('#') {
        Some(rest) => (semitones + 1, rest),
        None => (semitones, rest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn note(name: &str, steps: Range<usize>) -> Written {
        let pitch = pitch_named(name);
        Written { pitch, steps }
    }

    #[test]
    fn a_bar_has_notes_holds_and_rests() {
        assert_eq!(["C4", "F#4", "A4"].map(pitch_named), [60, 66, 69]);
        let melody = Bar::read("D | F#5 - - . . . A4 D5").melody;
        let wanted = [note("F#5", 0..6), note("A4", 12..14), note("D5", 14..16)];
        assert_eq!(melody, wanted);
    }

    #[test]
    fn a_pattern_takes_its_notes_from_the_chord() {
        let notes = Chord::read("Am7").accompany("1-.. 3... c--- ...x", pitch_named("E3"));
        let wanted = [
            note("A3", 0..2),
            note("C4", 4..5),
            note("C4", 8..12),
            note("E3", 8..12),
            note("G3", 8..12),
            note("E3", 15..16),
        ];
        assert_eq!(notes, wanted);
    }
}
