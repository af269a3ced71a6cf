//! How soon each kind of piece will come.

use crate::engine::Kind;

/// The nearness of the very next piece. The one after it has half, the third a third, and so on.
const NEXT: usize = 12;

/// The nearness of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub nearness: [i32; Kind::ALL.len()],
}

impl Outlook {
    /// `bag` is what the bag still holds after the `known` pieces. A piece that is not in sight is
    /// expected in the middle of its bag.
    pub fn new(known: &[Kind], bag: &[Kind]) -> Outlook {
        let half_turns_until = |kind| match known.iter().position(|&piece| piece == kind) {
            Some(index) => 2 * (index + 1),
            None if bag.contains(&kind) => 2 * known.len() + bag.len() + 1,
            None => 2 * (known.len() + bag.len()) + Kind::ALL.len() + 1,
        };
        Outlook {
            nearness: Kind::ALL.map(|kind| (2 * NEXT / half_turns_until(kind)) as i32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_in_sight_is_nearer_than_one_in_the_bag_and_that_than_one_in_the_next() {
        let outlook = Outlook::new(&[Kind::S, Kind::T], &[Kind::I]);
        let nearness = [Kind::S, Kind::T, Kind::I, Kind::O].map(|k| outlook.nearness[k as usize]);
        assert_eq!(nearness, [12, 6, 4, 1]);
    }
}
