//! The band's instruments. Their levels are the balance of the mix.

use crate::platform::sound::timbre::{self, Timbre};

pub struct Instrument {
    pub timbre: &'static Timbre,
    /// Seconds in which a note falls to a third.
    pub decay: f32,
    pub level: f32,
}

const fn instrument(timbre: &'static Timbre, decay: f32, level: f32) -> Instrument {
    Instrument {
        timbre,
        decay,
        level,
    }
}

// For the melody.
pub const KOTO: Instrument = instrument(&timbre::STRING, 0.55, 0.075);
pub const FLUTE: Instrument = instrument(&timbre::PIPE, 2.0, 0.052);
pub const MARIMBA: Instrument = instrument(&timbre::MALLET, 0.35, 0.09);
pub const VIBES: Instrument = instrument(&timbre::MALLET, 1.0, 0.068);
pub const REED: Instrument = instrument(&timbre::HORN, 1.2, 0.062);

// For the harmony.
pub const BASS: Instrument = instrument(&timbre::BASS, 0.7, 0.052);
pub const PAD: Instrument = instrument(&timbre::HAZE, 4.0, 0.012);
pub const KEYS: Instrument = instrument(&timbre::MALLET, 0.8, 0.02);
pub const HARP: Instrument = instrument(&timbre::STRING, 0.25, 0.024);
pub const CHIMES: Instrument = instrument(&timbre::MALLET, 0.2, 0.018);
pub const PULSE: Instrument = instrument(&timbre::HORN, 0.09, 0.05);

// For the beat.
pub const DRUM: Instrument = instrument(&timbre::SKIN, 0.07, 0.06);
pub const TOM: Instrument = instrument(&timbre::SKIN, 0.06, 0.04);
pub const BRUSH: Instrument = instrument(&timbre::HISS, 0.045, 0.027);
pub const SHAKER: Instrument = instrument(&timbre::HISS, 0.018, 0.017);
