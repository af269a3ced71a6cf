//! The search for the shortest way from one place to another, by moves or by keys.

use crate::bot::situation::Situation;
use crate::engine::{Board, Game, Move, Piece, Placement, ROWS, RuleSet, WIDTH, movement};

/// Something that a route is made of.
pub trait Step: Copy {
    /// Where it takes a piece, or `None` if the piece stays put.
    fn apply(self, board: &Board, piece: Piece, set: &RuleSet) -> Option<Placement>;
}

impl Step for Move {
    fn apply(self, board: &Board, piece: Piece, set: &RuleSet) -> Option<Placement> {
        movement::step(board, piece, self, set)
    }
}

/// A start and a target on one board.
pub struct Course<'a> {
    pub board: &'a Board,
    pub set: &'a RuleSet,
    /// Whether the target's piece has to be swapped in first.
    pub needs_hold: bool,
    /// Where that piece then is.
    pub start: Placement,
    pub target: Placement,
}

/// A place that the search has reached.
struct Reached<S> {
    place: Placement,
    /// The earlier place, by its index, and the step that led here from it.
    came_by: Option<(usize, S)>,
}

impl<'a> Course<'a> {
    /// From where the piece is now. There is none if the target's piece cannot be played.
    pub fn in_game(game: &'a Game, target: Placement) -> Option<Course<'a>> {
        let piece = game.piece()?;
        let kind = target.piece.kind;
        let needs_hold = kind != piece.kind;
        let start = if needs_hold {
            Placement::plain(game.spawn_of(kind))
        } else {
            let spin = game.spin();
            Placement { piece, spin }
        };
        if needs_hold && (game.swap() != Some(kind) || game.board().hit(start.piece)) {
            return None;
        }
        Some(Course {
            board: game.board(),
            set: &game.rules().set,
            needs_hold,
            start,
            target,
        })
    }

    /// From the start of a turn.
    pub fn from_spawn(situation: &'a Situation, target: Placement) -> Option<Course<'a>> {
        let kind = target.piece.kind;
        Some(Course {
            board: &situation.board,
            set: &situation.set,
            needs_hold: kind != situation.piece.kind,
            start: Placement::plain(situation.start_of(kind)?),
            target,
        })
    }

    /// Whether a hard drop after these steps locks the piece on the target, with its spin.
    pub fn is_run_by(&self, steps: &[impl Step]) -> bool {
        let mut place = self.start;
        for &step in steps {
            place = self.after(place, step).unwrap_or(place);
        }
        self.drops_onto_target(place)
    }

    /// The fewest of these steps that leave only the hard drop to do.
    pub fn shortest<S: Step>(&self, allowed: &[S]) -> Option<Vec<S>> {
        // By row, column, facing and spin.
        let mut seen = [[[[false; 3]; 4]; WIDTH]; ROWS];
        let mut reached = vec![Reached {
            place: self.start,
            came_by: None,
        }];
        // Breadth first, so the first place that drops onto the target has the shortest way.
        for index in 0.. {
            let here = reached.get(index)?.place;
            if self.drops_onto_target(here) {
                return Some(way_to(index, &reached));
            }
            for &step in allowed {
                let Some(place) = self.after(here, step) else {
                    continue;
                };
                let Piece { x, y, facing, .. } = place.piece;
                let seen = &mut seen[y as usize][x as usize][facing as usize][place.spin as usize];
                if !*seen {
                    *seen = true;
                    let came_by = Some((index, step));
                    reached.push(Reached { place, came_by });
                }
            }
        }
        None
    }

    fn after(&self, place: Placement, step: impl Step) -> Option<Placement> {
        step.apply(self.board, place.piece, self.set)
    }

    fn drops_onto_target(&self, place: Placement) -> bool {
        let locked = self.after(place, Move::Hard).unwrap_or(place);
        locked.same_as(self.target)
    }
}

fn way_to<S: Step>(mut index: usize, reached: &[Reached<S>]) -> Vec<S> {
    let mut way = Vec::new();
    while let Some((earlier, step)) = reached[index].came_by {
        way.push(step);
        index = earlier;
    }
    way.reverse();
    way
}
