//! Burrow: a slow, swung tune in A Dorian, with long rests to think in.

use crate::platform::sound::music::instruments::*;
use crate::platform::sound::music::score::Plays::*;
use crate::platform::sound::music::score::{Score, Section, interlude, part, passage};

#[rustfmt::skip]
pub const SCORE: Score = Score {
    tempo: 86.0,
    swing: 0.24,
    form: &[
        passage(&AMBLE, &VIBES, 1),
        passage(&ANSWER, &VIBES, 1),
        passage(&CLEARING, &FLUTE, 2),
        passage(&DEEP, &KOTO, 0),
        interlude(&AMBLE, 1),
        passage(&AMBLE, &KOTO, 2),
        passage(&CLEARING, &VIBES, 2),
        passage(&ANSWER, &FLUTE, 1),
        interlude(&DEEP, 0),
    ],
    parts: &[
        part(&KEYS,   "G3", "c--- --c- ---- ....", Always),
        part(&BASS,   "D2", "1--- ---. 5--- -.1-", Always),
        part(&PAD,    "G3", "c--- ---- ---- ----", Always),
        part(&SHAKER, "B7", "x... x.x. x... x.x.", FromDrive(1)),
        part(&DRUM,   "D2", "x... .... .... ..x.", FromDrive(1)),
        part(&BRUSH,  "A6", ".... x... .... x...", FromDrive(2)),
        part(&HARP,   "E3", ".... ..5- 8-5- 3---", FromDrive(2)),
        part(&CHIMES, "E5", ".... 5... ..3. ....", FromDrive(3)),
        part(&PULSE,  "E3", "1.1. 1.1. 1.1. 1.1.", InDanger),
        part(&TOM,    "A2", "x.x. .... x.x. ....", InDanger),
    ],
};

const AMBLE: Section = [
    "Am7   | E5  -   -   C5  -   -   A4  B4",
    "D     | A4  -   -   -   -   -   .   .",
    "Am7   | .   E4  G4  A4  C5  -   E5  G5",
    "D     | F#5 -   -   E5  D5  -   .   .",
    "Cmaj7 | E5  -   -   B4  -   -   G4  A4",
    "Bm7   | B4  -   -   -   F#4 -   A4  B4",
    "Em7   | D5  -   B4  -   G4  -   E4  G4",
    "Am7   | A4  -   -   -   -   -   .   .",
];

const ANSWER: Section = [
    "Am7   | E5  -   -   C5  -   -   A4  B4",
    "D     | A4  -   -   -   -   -   .   .",
    "Am7   | .   E4  G4  A4  C5  -   E5  G5",
    "D     | F#5 -   -   E5  D5  -   .   .",
    "Cmaj7 | G5  -   -   E5  -   -   B4  D5",
    "G     | D5  -   -   -   B4  -   G4  A4",
    "Em7   | B4  -   D5  -   E5  -   D5  B4",
    "Am7   | A4  -   -   -   -   -   .   .",
];

const CLEARING: Section = [
    "Gmaj7 | .   .   B4  D5  F#5 -   -   -",
    "Cmaj7 | E5  -   -   D5  E5  -   B4  -",
    "Gmaj7 | .   .   B4  D5  F#5 -   A5  -",
    "Cmaj7 | G5  -   -   -   -   -   .   .",
    "Bm7   | F#5 -   -   A5  F#5 -   D5  -",
    "Em7   | E5  -   -   G5  E5  -   B4  -",
    "D     | D5  -   -   E5  F#5 -   A4  -",
    "Esus  | B4  -   -   -   -   -   .   .",
];

const DEEP: Section = [
    "Em7   | G4  -   -   -   -   -   B4  -",
    "D     | A4  -   -   -   -   -   .   .",
    "Cmaj7 | E4  -   -   -   G4  -   B4  -",
    "G     | D5  -   -   -   -   -   .   .",
    "Em7   | E5  -   -   -   -   -   D5  -",
    "Bm7   | B4  -   -   -   F#4 -   -   -",
    "Cmaj7 | G4  -   -   -   B4  -   -   -",
    "Esus  | A4  -   -   -   B4  -   -   -",
];
