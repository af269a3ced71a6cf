//! The fewest key presses that reach a placement.

use super::movement::{landing, rotate, shift, slide};
use super::{Board, Piece};

/// What one press of a shift or rotate button can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Tap left (-1) or right (1).
    Tap(i32),
    /// Hold left (-1) or right (1) until the piece stops.
    Slide(i32),
    /// Turn clockwise (1) or counter-clockwise (3).
    Turn(usize),
}

impl Stroke {
    const ALL: [Stroke; 6] = {
        use Stroke::*;
        [Tap(-1), Tap(1), Slide(-1), Slide(1), Turn(1), Turn(3)]
    };

    fn apply(self, board: &Board, piece: Piece) -> Option<Piece> {
        match self {
            Stroke::Tap(dx) => shift(board, piece, dx, 0),
            Stroke::Slide(dx) => Some(slide(board, piece, dx, 0)),
            Stroke::Turn(quarters) => rotate(board, piece, quarters).map(|turn| turn.piece),
        }
    }
}

/// The shortest strokes after which a hard drop lands on `target`, if `at_most` are enough.
/// There are none for a placement that needs soft drop.
pub fn shortest(board: &Board, spawn: Piece, target: Piece, at_most: u32) -> Option<Vec<Stroke>> {
    let goal = target.footprint();
    let arrives = |piece: Piece| {
        piece.moved(0, target.bottom() - piece.bottom()).footprint() == goal
            && landing(board, piece).footprint() == goal
    };
    // Breadth first. Each entry is a place, its distance, and the entry and stroke that led to it.
    let mut found = vec![(spawn, 0, None)];
    let mut at = 0;
    while !arrives(found.get(at)?.0) {
        let (piece, distance, _) = found[at];
        for stroke in Stroke::ALL.into_iter().filter(|_| distance < at_most) {
            let next = stroke.apply(board, piece);
            if let Some(next) = next.filter(|&next| found.iter().all(|entry| entry.0 != next)) {
                found.push((next, distance + 1, Some((at, stroke))));
            }
        }
        at += 1;
    }
    let steps = std::iter::successors(found[at].2, |&(from, _)| found[from].2);
    let mut strokes: Vec<Stroke> = steps.map(|(_, stroke)| stroke).collect();
    strokes.reverse();
    Some(strokes)
}

/// How many of `presses` were more than the placement needs.
pub fn faults(board: &Board, spawn: Piece, target: Piece, presses: u32) -> u32 {
    let shorter = presses
        .checked_sub(1)
        .and_then(|fewer| shortest(board, spawn, target, fewer));
    shorter.map_or(0, |strokes| presses - strokes.len() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Facing, Kind};

    const SPAWN: Piece = Piece::new(Kind::T, 4, 19);

    #[test]
    fn one_off_the_wall_is_two_presses() {
        let strokes = shortest(&Board::default(), SPAWN, Piece::new(Kind::T, 7, 0), 9);
        assert_eq!(strokes, Some(vec![Stroke::Slide(1), Stroke::Tap(-1)]));
        assert_eq!(
            faults(&Board::default(), SPAWN, Piece::new(Kind::T, 7, 0), 3),
            1
        );
    }

    #[test]
    fn a_flip_that_saves_a_press_is_no_negative_fault() {
        let flipped = Piece {
            facing: Facing::South,
            ..Piece::new(Kind::T, 4, 1)
        };
        assert_eq!(faults(&Board::default(), SPAWN, flipped, 1), 0);
    }

    #[test]
    fn a_tuck_has_no_faults() {
        let board = Board::from_picture(&["X.........", ".........."]).unwrap();
        assert_eq!(faults(&board, SPAWN, Piece::new(Kind::T, 1, 0), 9), 0);
    }
}
