//! Sparks: a duel in E minor, over a bass that never lets up.

use crate::platform::sound::music::instruments::*;
use crate::platform::sound::music::score::Plays::*;
use crate::platform::sound::music::score::{Score, Section, interlude, part, passage};

#[rustfmt::skip]
pub const SCORE: Score = Score {
    tempo: 126.0,
    swing: 0.0,
    form: &[
        passage(&CHALLENGE, &KOTO, 1),
        passage(&REPLY, &KOTO, 2),
        passage(&CLASH, &REED, 3),
        passage(&CIRCLING, &MARIMBA, 1),
        passage(&CHALLENGE, &REED, 2),
        passage(&REPLY, &REED, 2),
        interlude(&CLASH, 2),
        passage(&CIRCLING, &KOTO, 0),
        passage(&CLASH, &FLUTE, 2),
        passage(&REPLY, &KOTO, 3),
    ],
    parts: &[
        part(&PAD,    "G3", "c--- ---- ---- ----", Always),
        part(&BASS,   "D2", "1-1. 1.8- 1-1. 5-8.", Always),
        part(&DRUM,   "D2", "x... ..x. x... ....", FromDrive(1)),
        part(&SHAKER, "B7", "..x. ..x. ..x. ..x.", FromDrive(1)),
        part(&BRUSH,  "A6", ".... x... .... x...", FromDrive(2)),
        part(&KEYS,   "A3", "c-.. ..c- .... c-..", FromDrive(2)),
        part(&HARP,   "E3", "1585 3585 1585 3585", FromDrive(3)),
        part(&SHAKER, "D8", ".x.x .x.x .x.x .x.x", FromDrive(3)),
        part(&CHIMES, "E5", "8... ..5. .... 3...", FromDrive(4)),
        part(&PULSE,  "E3", "1.11 1.11 1.11 1.11", InDanger),
        part(&TOM,    "A2", "..x. x... ..x. x.xx", InDanger),
    ],
};

const CHALLENGE: Section = [
    "Em    | E4  .   E4  G4  -   B4  -   A4",
    "Em    | B4  -   -   -   .   .   D5  B4",
    "C     | C5  .   C5  G4  -   E4  -   G4",
    "D     | A4  -   -   -   .   .   F#4 D4",
    "Em    | E4  .   E4  G4  -   B4  -   D5",
    "G     | D5  -   -   -   .   .   E5  D5",
    "Am7   | C5  .   C5  A4  -   E5  -   C5",
    "Bm7   | B4  -   -   -   -   -   .   .",
];

const REPLY: Section = [
    "Em    | E5  .   E5  B4  -   E5  -   F#5",
    "Em    | G5  -   -   -   .   .   F#5 E5",
    "C     | G5  .   G5  E5  -   C5  -   E5",
    "D     | F#5 -   -   -   .   .   E5  D5",
    "Am7   | E5  .   E5  C5  -   A4  -   C5",
    "C     | E5  -   -   -   G5  -   E5  -",
    "Bm7   | D5  .   D5  B4  -   F#5 -   D5",
    "Em    | E5  -   -   -   -   -   .   .",
];

const CLASH: Section = [
    "C     | G5  -   -   -   -   -   E5  G5",
    "D     | A5  -   -   F#5 -   -   D5  -",
    "G     | B5  -   -   -   -   -   A5  G5",
    "Em    | E5  -   -   G5  -   -   B4  -",
    "Am7   | C5  -   -   -   E5  -   A5  -",
    "Em    | G5  -   -   E5  -   -   B4  -",
    "C     | C5  -   E5  -   G5  -   E5  -",
    "Bsus  | F#5 -   -   -   -   -   .   .",
];

const CIRCLING: Section = [
    "Am    | A4  -   -   .   A4  .   C5  .",
    "Em    | B4  -   -   .   G4  .   E4  .",
    "Am    | A4  -   -   .   C5  .   E5  .",
    "Bm    | D5  -   -   .   B4  .   F#4 .",
    "C     | G4  -   -   .   C5  .   E5  .",
    "D     | F#5 -   -   .   D5  .   A4  .",
    "Bsus  | B4  .   B4  .   E5  .   E5  .",
    "Bm    | F#5 -   -   -   -   -   .   .",
];
