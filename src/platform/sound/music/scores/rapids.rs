//! Rapids: a running tune on D, with the flat seventh of the Mixolydian mode.

use crate::platform::sound::music::instruments::*;
use crate::platform::sound::music::score::Plays::*;
use crate::platform::sound::music::score::{Score, Section, interlude, part, passage};

#[rustfmt::skip]
pub const SCORE: Score = Score {
    tempo: 134.0,
    swing: 0.0,
    form: &[
        passage(&RUN, &MARIMBA, 1),
        passage(&ANSWER, &MARIMBA, 2),
        passage(&GLIDE, &FLUTE, 2),
        passage(&STEPS, &KOTO, 1),
        passage(&RUN, &KOTO, 2),
        passage(&ANSWER, &KOTO, 3),
        interlude(&GLIDE, 2),
        passage(&GLIDE, &VIBES, 0),
        passage(&STEPS, &MARIMBA, 2),
        passage(&RUN, &FLUTE, 2),
        passage(&ANSWER, &MARIMBA, 3),
    ],
    parts: &[
        part(&KEYS,   "A3", "..c- ..c- ..c- .c-.", Always),
        part(&BASS,   "D2", "1--. ..1- 5--. 8-5-", Always),
        part(&DRUM,   "D2", "x... .... x... ....", FromDrive(1)),
        part(&SHAKER, "B7", "..x. ..x. ..x. ..x.", FromDrive(1)),
        part(&PAD,    "G3", "c--- ---- ---- ----", FromDrive(2)),
        part(&BRUSH,  "A6", ".... x... .... x...", FromDrive(2)),
        part(&HARP,   "E3", "1.58 .53. 1.58 .53.", FromDrive(3)),
        part(&SHAKER, "D8", ".x.x .x.x .x.x .x.x", FromDrive(3)),
        part(&CHIMES, "E5", "8... ..5. .... 3.5.", FromDrive(4)),
        part(&PULSE,  "E3", "1.11 1.11 1.11 1.11", InDanger),
        part(&TOM,    "A2", "x.x. .... x.x. ...x", InDanger),
    ],
};

const RUN: Section = [
    "D     | A4  D5  .   D5  F#5 .   E5  D5",
    "C     | E5  -   .   C5  G4  -   .   .",
    "G     | B4  D5  .   D5  G5  .   F#5 G5",
    "D     | A5  -   .   F#5 D5  -   .   .",
    "D     | A4  D5  .   D5  F#5 .   E5  D5",
    "C     | E5  G5  .   E5  C5  -   D5  E5",
    "Am7   | G5  -   E5  -   C5  D5  E5  C5",
    "G     | D5  -   B4  -   G4  -   .   .",
];

const ANSWER: Section = [
    "D     | A4  D5  .   D5  F#5 .   E5  D5",
    "C     | E5  -   .   C5  G4  -   .   .",
    "G     | B4  D5  .   D5  G5  .   F#5 G5",
    "D     | A5  -   .   F#5 D5  -   .   .",
    "Bm7   | B5  .   A5  .   F#5 .   D5  F#5",
    "G     | G5  .   D5  .   B4  .   D5  G5",
    "C     | E5  -   G5  E5  C5  -   E5  -",
    "D     | D5  -   -   -   -   -   .   .",
];

const GLIDE: Section = [
    "Em7   | G5  -   -   -   -   F#5 E5  D5",
    "Bm7   | F#5 -   -   -   B4  -   -   -",
    "C     | E5  -   -   -   -   D5  C5  B4",
    "G     | D5  -   -   -   G4  -   -   -",
    "Am7   | A4  -   C5  -   E5  -   G5  -",
    "Em7   | B5  -   -   A5  G5  -   E5  -",
    "C     | G5  -   -   E5  -   -   G5  -",
    "Dsus  | A5  -   -   -   -   -   .   .",
];

const STEPS: Section = [
    "G     | G4  B4  D5  -   .   .   .   .",
    "Am7   | A4  C5  E5  -   .   .   G5  E5",
    "Bm7   | B4  D5  F#5 -   .   .   .   .",
    "C     | C5  E5  G5  -   .   .   A5  G5",
    "G     | B5  .   G5  .   D5  .   B4  .",
    "Am7   | A5  .   E5  .   C5  .   A4  .",
    "C     | G4  A4  C5  D5  E5  -   G5  -",
    "Cmaj7 | E5  -   -   -   .   .   .   .",
];
