//! From a placement to the moves, and the keys, that reach it.

use super::Placement;
use crate::engine::RuleSet;
use crate::engine::finesse;
pub use crate::engine::finesse::Keypress;
use crate::engine::{Board, Button, Game, Move, Piece, ROWS, Spin, WIDTH, movement};

/// What nearly every placement needs. Trying these alone first is quick, and looks natural.
const USUAL: &[Move] = &[Move::Cw, Move::Ccw, Move::Left, Move::Right, Move::Sonic];
const EVERY: &[Move] = &[
    Move::Cw,
    Move::Ccw,
    Move::Left,
    Move::Right,
    Move::Sonic,
    Move::Down,
    Move::Flip,
];

/// The moves that lock a piece on `target` with its spin. The last is the hard drop.
pub fn find(board: &Board, from: (Piece, Spin), target: Placement) -> Option<Vec<Move>> {
    search(board, from, target, USUAL).or_else(|| search(board, from, target, EVERY))
}

/// The moves that play `target` in a game, starting with a hold if it is of another kind.
pub fn in_game(game: &Game, target: Placement) -> Option<Vec<Move>> {
    let (hold, from) = start_in(game, target)?;
    Some(
        hold.then_some(Move::Hold)
            .into_iter()
            .chain(find(game.board(), from, target)?)
            .collect(),
    )
}

/// The fewest keys that play `target` from where the piece is now.
pub fn keys(game: &Game, target: Placement) -> Option<Vec<Keypress>> {
    let (hold, from) = start_in(game, target)?;
    let strokes = finesse::shortest(
        game.board(),
        from.0,
        target.piece,
        u32::MAX,
        &RuleSet::STANDARD,
    );
    let keys: Vec<Keypress> = match strokes.filter(|_| target.spin == Spin::None) {
        Some(strokes) => strokes.into_iter().chain([of_move(Move::Hard)]).collect(),
        None => find(game.board(), from, target)?
            .into_iter()
            .map(of_move)
            .collect(),
    };
    Some(
        hold.then(|| of_move(Move::Hold))
            .into_iter()
            .chain(keys)
            .collect(),
    )
}

/// Whether `target` takes a hold, and where its piece then is.
fn start_in(game: &Game, target: Placement) -> Option<(bool, (Piece, Spin))> {
    let (piece, kind) = (game.piece()?, target.piece.kind);
    if kind == piece.kind {
        return Some((false, (piece, game.spin())));
    }
    let swap = game.hold().or(game.dealer().upcoming().next());
    let start = game.spawn_of(kind);
    let possible = game.can_hold() && swap == Some(kind) && !game.board().hit(start);
    possible.then_some((true, (start, Spin::None)))
}

fn of_move(step: Move) -> Keypress {
    match Button::ALL
        .into_iter()
        .find(|button| button.first_move() == step)
    {
        Some(button) => Keypress {
            button,
            held: false,
        },
        None => Keypress {
            button: Button::Soft,
            held: true,
        },
    }
}

fn search(
    board: &Board,
    from: (Piece, Spin),
    target: Placement,
    moves: &[Move],
) -> Option<Vec<Move>> {
    let arrives = |at: (Piece, Spin)| {
        let (piece, spin) = movement::step(board, at.0, Move::Hard, &RuleSet::STANDARD)
            .map(|p| (p.piece, p.spin))
            .unwrap_or(at);
        target.same_as(Placement { piece, spin })
    };
    let mut seen = [[[[false; 3]; 4]; WIDTH]; ROWS];
    let mut first_visit = |&(piece, spin): &(Piece, Spin)| {
        let place = &mut seen[piece.y as usize][piece.x as usize];
        !std::mem::replace(&mut place[piece.facing as usize][spin as usize], true)
    };
    // Breadth first. Each entry is a place, and the entry and move that led to it.
    let mut found = vec![(from, None)];
    let mut at = 0;
    while !arrives(found.get(at)?.0) {
        for &step in moves {
            let next = movement::step(board, found[at].0.0, step, &RuleSet::STANDARD)
                .map(|p| (p.piece, p.spin))
                .filter(&mut first_visit);
            found.extend(next.map(|next| (next, Some((at, step)))));
        }
        at += 1;
    }
    let steps = std::iter::successors(found[at].1, |&(from, _)| found[from].1);
    let mut route: Vec<Move> = [Move::Hard]
        .into_iter()
        .chain(steps.map(|step| step.1))
        .collect();
    route.reverse();
    Some(route)
}
