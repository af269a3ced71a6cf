//! What makes a tone wood, metal, string or breath: a few sine waves, and how it starts and stops.

/// How many sine waves make a tone. A processor works on four numbers at once.
pub const PARTIALS: usize = 4;

/// Each list has a figure for each sine wave.
pub struct Timbre {
    /// Pitches, as multiples of the tone's.
    pub ratios: [f32; PARTIALS],
    pub levels: [f32; PARTIALS],
    /// How many times faster than the tone each dies away.
    pub fades: [f32; PARTIALS],
    /// Seconds in which it swells. With none it would click.
    pub attack: f32,
    /// Seconds in which it stops, once let go.
    pub release: f32,
    /// Whether each wave is blurred into a band of noise.
    pub is_noisy: bool,
}

pub const WOOD: Timbre = Timbre {
    ratios: [1.0, 2.76, 0.0, 0.0],
    levels: [1.0, 0.35, 0.0, 0.0],
    fades: [1.0, 2.0, 1.0, 1.0],
    attack: 0.001,
    release: 0.01,
    is_noisy: false,
};

pub const BELL: Timbre = Timbre {
    ratios: [1.0, 4.0, 0.0, 0.0],
    ..WOOD
};

/// A plucked string, which starts bright and mellows.
pub const STRING: Timbre = Timbre {
    ratios: [1.0, 2.0, 3.0, 5.0],
    levels: [1.0, 0.5, 0.3, 0.12],
    fades: [1.0, 1.6, 2.6, 5.0],
    attack: 0.004,
    release: 0.14,
    is_noisy: false,
};

/// A tuned bar under a soft mallet.
pub const MALLET: Timbre = Timbre {
    ratios: [1.0, 2.0, 4.0, 6.0],
    levels: [1.0, 0.12, 0.25, 0.04],
    fades: [1.0, 2.0, 5.0, 12.0],
    release: 0.2,
    ..STRING
};

/// Two waves that are almost in tune beat slowly, as a held breath wavers.
pub const PIPE: Timbre = Timbre {
    ratios: [1.0, 1.006, 2.0, 3.0],
    levels: [1.0, 0.14, 0.22, 0.1],
    fades: [1.0, 0.5, 1.5, 2.5],
    attack: 0.035,
    release: 0.09,
    is_noisy: false,
};

pub const HORN: Timbre = Timbre {
    ratios: [1.0, 2.0, 3.0, 4.0],
    levels: [0.7, 0.5, 0.35, 0.18],
    fades: [1.0, 1.2, 1.6, 2.2],
    attack: 0.018,
    release: 0.06,
    is_noisy: false,
};

/// Slow to swell and to stop, so that one chord melts into the next.
pub const HAZE: Timbre = Timbre {
    ratios: [0.999, 1.003, 2.002, 2.997],
    levels: [1.0, 0.45, 0.35, 0.12],
    fades: [1.0; PARTIALS],
    attack: 0.18,
    release: 0.25,
    is_noisy: false,
};

/// Its overtones carry a low note on speakers too small for the note itself.
pub const BASS: Timbre = Timbre {
    ratios: [1.0, 2.0, 3.0, 4.0],
    levels: [1.0, 0.55, 0.25, 0.1],
    fades: [1.0, 1.4, 2.2, 3.5],
    attack: 0.008,
    release: 0.04,
    is_noisy: false,
};

/// The ratios are those of a round drumhead.
pub const SKIN: Timbre = Timbre {
    ratios: [1.0, 1.59, 2.14, 2.92],
    levels: [1.0, 0.5, 0.3, 0.2],
    fades: [1.0, 2.5, 4.0, 6.0],
    attack: 0.003,
    release: 0.15,
    is_noisy: false,
};

pub const HISS: Timbre = Timbre {
    ratios: [1.0, 1.17, 1.41, 1.62],
    levels: [0.6, 0.6, 0.5, 0.4],
    fades: [1.0; PARTIALS],
    attack: 0.005,
    release: 0.08,
    is_noisy: true,
};

/// A rush of air.
pub const GUST: Timbre = Timbre {
    attack: 0.06,
    ..HISS
};
