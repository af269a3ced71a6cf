//! Routes for a bot: single moves, ending in the hard drop.

use super::course::Course;
use crate::bot::situation::Situation;
use crate::engine::{Game, Move, Placement};

/// The moves that play `target` in a game, starting with a hold if it is of another kind.
pub fn in_game(game: &Game, target: Placement) -> Option<Vec<Move>> {
    moves(&Course::in_game(game, target)?)
}

/// The same from the start of a turn.
pub fn from_spawn(situation: &Situation, target: Placement) -> Option<Vec<Move>> {
    moves(&Course::from_spawn(situation, target)?)
}

/// Whether what is left of a route still plays `target`. This is quick: it searches nothing.
pub fn arrives(game: &Game, moves: &[Move], target: Placement) -> bool {
    let Some(course) = Course::in_game(game, target) else {
        return false;
    };
    match moves {
        [Move::Hold, way @ .., Move::Hard] => course.needs_hold && course.is_run_by(way),
        [way @ .., Move::Hard] => !course.needs_hold && course.is_run_by(way),
        _ => false,
    }
}

/// The moves for a target that a bot is set on. If there is no way to it, the hold that tops out
/// where that is what it asked for, and otherwise the piece just drops.
pub fn or_give_up(game: &Game, target: Placement) -> Vec<Move> {
    let route = in_game(game, target).or_else(|| to_top_out(game, target));
    route.unwrap_or(vec![Move::Hard])
}

/// The hold that loses the game, if it brings the target's piece and that has no room to spawn.
fn to_top_out(game: &Game, target: Placement) -> Option<Vec<Move>> {
    let kind = target.piece.kind;
    let is_fatal = game.swap() == Some(kind) && game.board().hit(game.spawn_of(kind));
    is_fatal.then(|| vec![Move::Hold])
}

fn moves(course: &Course) -> Option<Vec<Move>> {
    // What nearly every placement needs. Trying these alone first is quick, and looks natural.
    let mut usual = vec![Move::Cw, Move::Ccw, Move::Left, Move::Right, Move::Sonic];
    // Another bot, or a person, may flip under any rules that allow it.
    let every = [&usual[..], &[Move::Down, Move::Flip]].concat();
    if course.set.expects_half_turns {
        usual.insert(0, Move::Flip);
    }
    let mut route = course
        .shortest(&usual)
        .or_else(|| course.shortest(&every))?;
    if course.needs_hold {
        route.insert(0, Move::Hold);
    }
    route.push(Move::Hard);
    Some(route)
}
