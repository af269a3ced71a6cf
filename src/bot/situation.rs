//! What a bot is asked, and what it answers.

use crate::engine::{Block, Board, Cells, Chain, Game, Kind, Lock, Ms, Piece, ROWS, Spawn};
use crate::engine::{Goal, Status};
use crate::replay::Timeline;

pub use crate::engine::Placement;

impl Placement {
    /// The placement that a lock made.
    pub fn of(lock: &Lock) -> Placement {
        lock.placement()
    }

    /// Where a series of placements lies on today's board, with the rows it clears left in.
    pub fn overlay(board: &Board, line: &[Placement]) -> Vec<(Kind, Cells)> {
        let mut board = board.clone();
        let mut shown_rows: Vec<i32> = (0..2 * ROWS as i32).collect();
        let mut overlay = Vec::new();
        for Placement { piece, .. } in line {
            overlay.push((
                piece.kind,
                piece.cells().map(|(x, y)| (x, shown_rows[y as usize])),
            ));
            piece
                .cells()
                .into_iter()
                .for_each(|(x, y)| board.set(x, y, Some(Block::Garbage)));
            board
                .clear_lines()
                .into_iter()
                .rev()
                .for_each(|y| _ = shown_rows.remove(y));
        }
        overlay
    }
}

/// Everything that a player can see, and nothing more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    /// The stack.
    pub board: Board,
    /// The piece in play, where it starts from.
    pub piece: Piece,
    /// The pieces after it.
    pub previews: Vec<Kind>,
    /// What the bag still holds after those.
    pub bag: Vec<Kind>,
    /// The held piece.
    pub hold: Option<Kind>,
    /// Whether this turn may use hold.
    pub can_hold: bool,
    /// Whether later turns may.
    pub has_hold: bool,
    /// Where later pieces appear.
    pub spawn: Spawn,
    /// The running combo and back-to-back.
    pub chain: Chain,
    /// Lines of garbage on their way.
    pub incoming: u32,
    /// How many of them would enter after this piece.
    pub ready: u32,
    /// Dig's garbage rows at the bottom of the board.
    pub dig_rows: u32,
    /// Rows to the goal, where it counts rows.
    pub rows_left: Option<u32>,
    /// Pieces that there is still time for, this one included, where the clock ends the game.
    pub turns_left: Option<usize>,
}

impl Situation {
    /// A turn under the modern rules, with nothing incoming and nothing to reach.
    pub fn new(board: Board, current: Kind, previews: Vec<Kind>) -> Situation {
        Situation {
            piece: Spawn::Above.place(&board, current, None),
            board,
            previews,
            bag: Kind::ALL.into(),
            hold: None,
            can_hold: true,
            has_hold: true,
            spawn: Spawn::Above,
            chain: Chain::default(),
            incoming: 0,
            ready: 0,
            dig_rows: 0,
            rows_left: None,
            turns_left: None,
        }
    }

    /// The present turn, from its spawn, for a piece that will lock at `lock_ms`.
    pub fn of(game: &Game, lock_ms: Ms) -> Option<Situation> {
        Situation::with_previews(game, lock_ms, game.rules().previews)
    }

    /// The same, with this many previews whatever the rules show.
    pub fn with_previews(game: &Game, lock_ms: Ms, previews: usize) -> Option<Situation> {
        let (incoming, ready) = threat(game, lock_ms);
        Some(Situation {
            board: game.board().clone(),
            piece: game.spawn_of(game.piece()?.kind),
            previews: game.dealer().upcoming().take(previews).collect(),
            bag: game.dealer().left_in_bag(previews),
            hold: game.hold(),
            can_hold: game.can_hold(),
            has_hold: game.rules().hold,
            spawn: game.rules().spawn,
            chain: game.chain(),
            incoming,
            ready,
            dig_rows: game.dig_rows(),
            rows_left: game.rows_left(),
            turns_left: None,
        })
    }

    /// A turn that the player has played: the position as it began, and the garbage that was on
    /// its way by the time the piece locked.
    pub fn before_lock(timeline: &Timeline, index: usize) -> Option<Situation> {
        let (locks, start) = (
            timeline.locks(crate::engine::Seat::First),
            timeline.start_of_turn(crate::engine::Seat::First, index),
        );
        let (lock_ms, began) = (locks.get(index)?.ms, timeline.at_mark(start));
        let (incoming, ready) = match lock_ms > start.ms {
            true => threat(
                timeline.at(lock_ms - 1).game(crate::engine::Seat::First),
                lock_ms,
            ),
            false => threat(began.game(crate::engine::Seat::First), lock_ms),
        };
        let end = timeline.arena().game(crate::engine::Seat::First);
        let ran_out = matches!(end.rules().goal, Goal::Time(_)) && end.status() == Status::Finished;
        let turns_left = ran_out.then_some(locks.len() - index);
        Some(Situation {
            incoming,
            ready,
            turns_left,
            ..Situation::of(began.game(crate::engine::Seat::First), lock_ms)?
        })
    }

    /// The piece that hold would bring, if it may be used and the piece is known.
    pub fn swap(&self) -> Option<Kind> {
        self.hold
            .or(self.previews.first().copied())
            .filter(|_| self.can_hold)
    }

    /// Where a piece of this kind starts this turn, if it can be played.
    pub fn start_of(&self, kind: Kind) -> Option<Piece> {
        let swapped = || self.spawn.place(&self.board, kind, None);
        let start = (kind == self.piece.kind).then_some(self.piece);
        let start = start.or_else(|| (self.swap() == Some(kind)).then(swapped));
        start.filter(|&piece| !self.board.hit(piece))
    }
}

/// The lines on their way, and how many of them are ready by `lock_ms`.
fn threat(game: &Game, lock_ms: Ms) -> (u32, u32) {
    let lines_by = |ms| {
        game.incoming()
            .filter(|i| i.ready_ms <= ms)
            .map(|i| i.lines)
            .sum()
    };
    (lines_by(Ms::MAX), lines_by(lock_ms))
}
