//! TETR.IO's random numbers, which deal its bags and place its holes.

use crate::engine::Kind;

const MODULUS: i64 = 2_147_483_647;
const MULTIPLIER: i64 = 16_807;
const BAG: [Kind; 7] = [
    Kind::Z,
    Kind::L,
    Kind::O,
    Kind::S,
    Kind::I,
    Kind::J,
    Kind::T,
];

/// The Park-Miller generator.
#[derive(Clone)]
pub struct Random {
    state: i64,
}

impl Random {
    pub fn new(seed: i64) -> Random {
        let mut state = seed % MODULUS;
        if state <= 0 {
            state += MODULUS - 1;
        }
        Random { state }
    }

    /// Makes a draw that nothing depends on.
    pub fn skip(&mut self) {
        self.state = self.state * MULTIPLIER % MODULUS;
    }

    /// A whole number from 0 up to `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.skip();
        let fraction = (self.state - 1) as f64 / (MODULUS - 1) as f64;
        (fraction * bound as f64) as usize
    }
}

/// The first `count` bags that a seed deals, one after another.
pub fn bags(seed: i64, count: usize) -> Vec<Kind> {
    let mut random = Random::new(seed);
    let mut pieces = Vec::new();
    for _ in 0..count {
        let mut bag = BAG;
        for place in (1..bag.len()).rev() {
            bag.swap(place, random.below(place + 1));
        }
        pieces.extend(bag);
    }
    pieces
}

/// Moves any S, Z and O at the front of the first bag to its back.
pub fn avoid_overhang(pieces: &mut [Kind]) {
    let bag = &mut pieces[..BAG.len()];
    while matches!(bag[0], Kind::S | Kind::Z | Kind::O) {
        bag.rotate_left(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_seed_deals_its_bag() {
        assert_eq!(Kind::spell(bags(1_283_293_696, 1)), "JOZITLS");
    }
}
