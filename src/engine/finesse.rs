//! The fewest key presses that reach a placement.

use super::board::Board;
use super::command::Button;
use super::movement::{self, landing, slide};
use super::piece::Piece;
use super::rule_set::RuleSet;

/// A button to tap, or to hold until the piece stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keypress {
    /// Which button.
    pub button: Button,
    /// Whether to hold it.
    pub held: bool,
}

impl Keypress {
    /// One tap.
    pub const fn tap(button: Button) -> Keypress {
        Keypress {
            button,
            held: false,
        }
    }

    /// A press that lasts until the piece stops.
    pub const fn hold(button: Button) -> Keypress {
        Keypress { button, held: true }
    }

    fn apply(self, board: &Board, piece: Piece, set: &RuleSet) -> Option<Piece> {
        match self.button {
            Button::Left if self.held => Some(slide(board, piece, -1, 0)),
            Button::Right if self.held => Some(slide(board, piece, 1, 0)),
            Button::Flip if !set.expects_half_turns => None,
            button => Some(movement::step(board, piece, button.first_move(), set)?.piece),
        }
    }
}

/// The presses that finesse counts.
const PRESSES: [Keypress; 7] = [
    Keypress::tap(Button::Left),
    Keypress::tap(Button::Right),
    Keypress::hold(Button::Left),
    Keypress::hold(Button::Right),
    Keypress::tap(Button::Cw),
    Keypress::tap(Button::Ccw),
    Keypress::tap(Button::Flip),
];

/// A place that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    piece: Piece,
    presses: u32,
    /// The earlier place, by its index, and the press that led here from it.
    came_by: Option<(usize, Keypress)>,
}

/// The fewest presses after which a hard drop lands on `target`, if `at_most` are enough.
/// There are none for a placement that needs soft drop.
pub fn shortest(
    board: &Board,
    spawn: Piece,
    target: Piece,
    at_most: u32,
    set: &RuleSet,
) -> Option<Vec<Keypress>> {
    // Breadth first, so the first place that drops onto the target has the shortest way.
    let mut reached = vec![Reached {
        piece: spawn,
        presses: 0,
        came_by: None,
    }];
    for index in 0.. {
        let here = *reached.get(index)?;
        if drops_onto(board, here.piece, target) {
            return Some(way_to(here, &reached));
        }
        if here.presses == at_most {
            continue;
        }
        for press in PRESSES {
            if let Some(piece) = press.apply(board, here.piece, set)
                && reached.iter().all(|known| known.piece != piece)
            {
                reached.push(Reached {
                    piece,
                    presses: here.presses + 1,
                    came_by: Some((index, press)),
                });
            }
        }
    }
    None
}

/// How many of `presses` were more than the placement needs.
pub fn faults(board: &Board, spawn: Piece, target: Piece, presses: u32, set: &RuleSet) -> u32 {
    if presses == 0 {
        return 0;
    }
    match shortest(board, spawn, target, presses - 1, set) {
        Some(shorter) => presses - shorter.len() as u32,
        None => 0,
    }
}

fn drops_onto(board: &Board, piece: Piece, target: Piece) -> bool {
    // The first test is the cheap one, and nearly every place fails it.
    let lowered = piece.moved(0, target.bottom() - piece.bottom());
    let goal = target.footprint();
    lowered.footprint() == goal && landing(board, piece).footprint() == goal
}

fn way_to(mut place: Reached, reached: &[Reached]) -> Vec<Keypress> {
    let mut way = Vec::new();
    while let Some((earlier, press)) = place.came_by {
        way.push(press);
        place = reached[earlier];
    }
    way.reverse();
    way
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::piece::{Facing, Kind};

    const SPAWN: Piece = Piece::new(Kind::T, 4, 19);
    const STANDARD: &RuleSet = &RuleSet::STANDARD;
    const FLIPPED: Piece = Piece {
        facing: Facing::South,
        ..Piece::new(Kind::T, 4, 1)
    };

    #[test]
    fn one_off_the_wall_is_two_presses() {
        let target = Piece::new(Kind::T, 7, 0);
        let presses = shortest(&Board::default(), SPAWN, target, 9, STANDARD);
        assert_eq!(
            presses,
            Some(vec![
                Keypress::hold(Button::Right),
                Keypress::tap(Button::Left)
            ])
        );
        assert_eq!(faults(&Board::default(), SPAWN, target, 3, STANDARD), 1);
    }

    #[test]
    fn a_flip_that_saves_a_press_is_no_negative_fault() {
        assert_eq!(faults(&Board::default(), SPAWN, FLIPPED, 1, STANDARD), 0);
    }

    #[test]
    fn two_quarter_turns_are_a_fault_only_in_league() {
        let faults_under = |set| faults(&Board::default(), SPAWN, FLIPPED, 2, set);
        assert_eq!([STANDARD, &RuleSet::LEAGUE].map(faults_under), [0, 1]);
    }

    #[test]
    fn a_tuck_has_no_faults() {
        let board = Board::from_picture(&["X.........", ".........."]).unwrap();
        assert_eq!(
            faults(&board, SPAWN, Piece::new(Kind::T, 1, 0), 9, STANDARD),
            0
        );
    }
}
