//! Lanterns: a song in G major, whose tune leans across the beat.

use crate::platform::sound::music::instruments::*;
use crate::platform::sound::music::score::Plays::*;
use crate::platform::sound::music::score::{Score, Section, interlude, part, passage};

#[rustfmt::skip]
pub const SCORE: Score = Score {
    tempo: 102.0,
    swing: 0.0,
    form: &[
        passage(&VERSE, &KOTO, 1),
        passage(&ANSWER, &KOTO, 1),
        passage(&CHORUS, &FLUTE, 2),
        passage(&ANSWER, &FLUTE, 2),
        passage(&BRIDGE, &VIBES, 0),
        interlude(&VERSE, 2),
        passage(&VERSE, &VIBES, 1),
        passage(&CHORUS, &KOTO, 2),
        passage(&ANSWER, &FLUTE, 2),
        passage(&BRIDGE, &KOTO, 1),
    ],
    parts: &[
        part(&PAD,    "G3", "c--- ---- ---- ----", Always),
        part(&BASS,   "D2", "1--- --1- ---. 5--.", Always),
        part(&DRUM,   "D2", "x... .... x... ....", FromDrive(1)),
        part(&SHAKER, "B7", "..x. ..x. ..x. ..x.", FromDrive(1)),
        part(&HARP,   "E3", "1-5- 8-5- 3-5- 8-5-", FromDrive(2)),
        part(&BRUSH,  "A6", ".... x... .... x...", FromDrive(2)),
        part(&SHAKER, "D8", ".x.x .x.x .x.x .x.x", FromDrive(3)),
        part(&DRUM,   "D2", ".... ..x. .... ..x.", FromDrive(3)),
        part(&CHIMES, "E5", "..8. .5.. 3..5 ..1.", FromDrive(4)),
        part(&PULSE,  "E3", "1.11 1.11 1.11 1.11", InDanger),
        part(&TOM,    "A2", "x.x. .... x.x. ...x", InDanger),
    ],
};

const VERSE: Section = [
    "G     | B4  -   -   D5  -   -   A5  G5",
    "Bm7   | F#5 -   -   D5  -   -   B4  -",
    "Cmaj7 | E5  -   -   G5  -   -   B5  G5",
    "D     | A5  -   -   -   -   -   .   .",
    "Em7   | G5  -   -   E5  -   -   D5  E5",
    "Bm7   | D5  -   -   B4  -   -   A4  B4",
    "Am7   | C5  -   E5  -   G5  -   E5  -",
    "D     | D5  -   -   -   -   -   .   .",
];

const ANSWER: Section = [
    "G     | B4  -   -   D5  -   -   A5  G5",
    "Bm7   | F#5 -   -   D5  -   -   B4  -",
    "Cmaj7 | E5  -   -   G5  -   -   B5  G5",
    "D     | A5  -   -   -   -   -   .   .",
    "Em7   | G5  -   -   B5  -   -   A5  G5",
    "Cmaj7 | E5  -   -   G5  -   -   E5  D5",
    "D     | A4  -   D5  -   F#5 -   A5  -",
    "G     | G5  -   -   -   -   -   .   .",
];

const CHORUS: Section = [
    "Cmaj7 | .   .   E5  G5  B5  -   G5  -",
    "D     | A5  -   -   F#5 D5  -   -   -",
    "Bm7   | .   .   D5  F#5 A5  -   F#5 -",
    "Em7   | G5  -   -   E5  B4  -   -   -",
    "Am7   | .   .   C5  E5  G5  -   E5  -",
    "Bm7   | F#5 -   D5  -   B4  -   D5  -",
    "Cmaj7 | E5  -   -   -   G5  -   -   E5",
    "D     | F#5 -   -   -   A5  -   -   .",
];

const BRIDGE: Section = [
    "Em    | B4  -   -   -   G4  -   A4  B4",
    "Cmaj7 | G4  -   -   -   E4  -   -   -",
    "G     | D4  -   G4  -   B4  -   D5  -",
    "D     | A4  -   -   -   -   -   .   .",
    "Em    | B4  -   -   -   E5  -   D5  B4",
    "Am7   | C5  -   -   -   A4  -   G4  A4",
    "Cmaj7 | B4  -   G4  -   E4  -   G4  -",
    "Dsus  | A4  -   -   -   -   -   .   .",
];
