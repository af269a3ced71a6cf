//! Routes for a person: buttons to tap or hold, ending in the hard drop.

use super::course::{Course, Step};
use crate::bot::situation::Situation;
use crate::engine::finesse::{self, Keypress};
use crate::engine::{Board, Button, Game, Piece, Placement, RuleSet, movement};

/// What nearly every tuck and spin needs.
const USUAL: [Keypress; 7] = [
    Keypress::tap(Button::Cw),
    Keypress::tap(Button::Ccw),
    Keypress::tap(Button::Left),
    Keypress::tap(Button::Right),
    Keypress::hold(Button::Left),
    Keypress::hold(Button::Right),
    Keypress::hold(Button::Soft),
];
const ONE_ROW: Keypress = Keypress::tap(Button::Down);
const FLIP: Keypress = Keypress::tap(Button::Flip);

impl Step for Keypress {
    fn apply(self, board: &Board, piece: Piece, set: &RuleSet) -> Option<Placement> {
        let step = self.button.first_move();
        let mut place = movement::step(board, piece, step, set)?;
        if self.held {
            while let Some(further) = movement::step(board, place.piece, step, set) {
                place = further;
            }
        }
        Some(place)
    }
}

/// The fewest keys that play `target` from where the piece is now.
pub fn keys(game: &Game, target: Placement) -> Option<Vec<Keypress>> {
    presses(&Course::in_game(game, target)?)
}

/// The same from the start of a turn.
pub fn keys_from_spawn(situation: &Situation, target: Placement) -> Option<Vec<Keypress>> {
    presses(&Course::from_spawn(situation, target)?)
}

fn presses(course: &Course) -> Option<Vec<Keypress>> {
    let mut route = by_finesse(course).or_else(|| with_soft_drop(course))?;
    if course.needs_hold {
        route.insert(0, Keypress::tap(Button::Hold));
    }
    route.push(Keypress::tap(Button::Hard));
    Some(route)
}

/// The way that makes no finesse fault. Finesse knows nothing of spins, so its way is checked.
fn by_finesse(course: &Course) -> Option<Vec<Keypress>> {
    let from = course.start.piece;
    let to = course.target.piece;
    let way = finesse::shortest(course.board, from, to, u32::MAX, course.set)?;
    course.is_run_by(&way).then_some(way)
}

/// Stopping in mid-air is hard for a person, so that is the last resort.
fn with_soft_drop(course: &Course) -> Option<Vec<Keypress>> {
    let mut usual = USUAL.to_vec();
    if course.set.expects_half_turns {
        usual.push(FLIP);
    }
    let every = [&USUAL[..], &[ONE_ROW, FLIP]].concat();
    course.shortest(&usual).or_else(|| course.shortest(&every))
}
