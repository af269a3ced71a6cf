//! Jstris's pieces: bags drawn with Baagøe's Alea generator.

use crate::engine::Kind;

const BAG: [Kind; 7] = [
    Kind::I,
    Kind::O,
    Kind::T,
    Kind::L,
    Kind::J,
    Kind::S,
    Kind::Z,
];
const TWO_TO_THE_32: f64 = 4_294_967_296.0;

/// The first `count` bags that a seed deals, one after another.
pub fn bags(seed: &str, count: usize) -> Vec<Kind> {
    let mut alea = Alea::new(seed);
    let mut pieces = Vec::new();
    for _ in 0..count {
        let mut bag = BAG.to_vec();
        while !bag.is_empty() {
            let place = alea.draw() * bag.len() as f64;
            pieces.push(bag.remove(place as usize));
        }
    }
    pieces
}

/// A sprint never starts on an S or a Z: the first other piece changes places with it.
pub fn avoid_overhang(pieces: &mut [Kind]) {
    if let Some(flat) = pieces
        .iter()
        .position(|kind| !matches!(kind, Kind::S | Kind::Z))
    {
        pieces.swap(0, flat);
    }
}

/// A multiply-with-carry generator on three fractions.
struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    const MULTIPLIER: f64 = 2_091_639.0;

    fn new(seed: &str) -> Alea {
        let mut mash = Mash::new();
        let mut state = [" "; 3].map(|text| mash.hash(text));
        for fraction in &mut state {
            *fraction -= mash.hash(seed);
            if *fraction < 0.0 {
                *fraction += 1.0;
            }
        }
        Alea { state, carry: 1.0 }
    }

    /// A number from 0 up to 1.
    fn draw(&mut self) -> f64 {
        let [oldest, middle, newest] = self.state;
        let product = Alea::MULTIPLIER * oldest + self.carry / TWO_TO_THE_32;
        self.carry = product.trunc();
        self.state = [middle, newest, product.fract()];
        product.fract()
    }
}

/// Alea's hash from text to a fraction. Each call goes on from the last.
struct Mash {
    state: f64,
}

impl Mash {
    const START: u32 = 0xefc8_249d;
    const FACTOR: f64 = 0.025_196_032_824_169_38;

    fn new() -> Mash {
        Mash {
            state: Mash::START.into(),
        }
    }

    fn hash(&mut self, text: &str) -> f64 {
        for unit in text.encode_utf16() {
            let scaled = (self.state + f64::from(unit)) * Mash::FACTOR;
            let mixed = scaled.fract() * scaled.trunc();
            self.state = mixed.trunc() + mixed.fract() * TWO_TO_THE_32;
        }
        self.state.trunc() % TWO_TO_THE_32 / TWO_TO_THE_32
    }
}
