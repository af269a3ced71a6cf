//! A little reverberation, without which bare sine waves sound like a doorbell.

/// Seconds between one wall's echoes. Together they blur, and favour no note of the key.
const ECHO_TIMES: [f32; 4] = [0.0447, 0.0598, 0.0744, 0.0872];
/// How much of an echo comes round again.
const FEEDBACK: f32 = 0.62;
/// How loud each wall is beside the band.
const LEVEL: f32 = 0.09;
/// Each echo loses what is above this pitch, in radians a second: about 2.5 kHz.
const BRIGHTNESS: f32 = 16_000.0;

pub struct Room {
    walls: [Wall; ECHO_TIMES.len()],
    /// How much of the way to a new sample a muffled one moves.
    clarity: f32,
}

struct Wall {
    /// A ring of the sound that is on its way back.
    on_the_way: Vec<f32>,
    next: usize,
    muffled: f32,
}

impl Room {
    pub fn new(rate: u32) -> Room {
        let rate = rate as f32;
        Room {
            walls: ECHO_TIMES.map(|seconds| Wall {
                on_the_way: vec![0.0; (seconds * rate) as usize],
                next: 0,
                muffled: 0.0,
            }),
            clarity: 1.0 - (-BRIGHTNESS / rate).exp(),
        }
    }

    pub fn add_echoes(&mut self, samples: &mut [f32]) {
        for sample in samples {
            let direct = *sample;
            for wall in &mut self.walls {
                *sample += LEVEL * wall.echo(direct, self.clarity);
            }
        }
    }
}

impl Wall {
    fn echo(&mut self, direct: f32, clarity: f32) -> f32 {
        let arriving = &mut self.on_the_way[self.next];
        self.muffled += (*arriving - self.muffled) * clarity;
        *arriving = direct + FEEDBACK * self.muffled;
        self.next += 1;
        if self.next == self.on_the_way.len() {
            self.next = 0;
        }
        self.muffled
    }
}
