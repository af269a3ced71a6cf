//! An exhaustive search for a way to empty the board with the pieces in sight.

use super::columns::{Columns, below};
use super::movegen::{self, Rows};
use super::{Cancel, Placement, Situation, options};
use crate::engine::{Kind, Piece};
use std::collections::HashSet;

/// The most rows that a perfect clear may use.
pub const MAX_ROWS: i32 = 4;

/// The placements of the shortest perfect clear within four rows, if there is one.
pub fn find(situation: &Situation, cancel: &Cancel) -> Option<Vec<Placement>> {
    let columns = Columns::of(&situation.board);
    let filled: u32 = columns.0.iter().map(|column| column.count_ones()).sum();
    let queue = [&[situation.piece.kind], &situation.previews[..]].concat();
    let in_sight = queue.len() + usize::from(situation.hold.is_some());
    (columns.height().max(1)..=MAX_ROWS).find_map(|rows| {
        let empty = 10 * rows as usize - filled as usize;
        let mut solver = Solver {
            situation,
            cancel,
            failed: HashSet::new(),
        };
        let start = State {
            columns,
            rows,
            queue: &queue,
            hold: situation.hold,
        };
        let fits = empty.is_multiple_of(4) && empty / 4 <= in_sight;
        let mut line = fits.then(|| solver.try_each(start, options(situation)))??;
        line.reverse();
        Some(line)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<'a> {
    columns: Columns,
    /// Rows still to fill.
    rows: i32,
    queue: &'a [Kind],
    hold: Option<Kind>,
}

impl<'a> State<'a> {
    fn after(mut self, piece: Piece) -> Option<State<'a>> {
        if piece.cells().iter().any(|&(_, y)| y >= self.rows) {
            return None;
        }
        self.rows -= self.columns.place(piece).count_ones() as i32;
        let current = self.queue.first().copied();
        let swapped = current != Some(piece.kind);
        let dealt = if swapped && self.hold.is_none() { 2 } else { 1 };
        self.hold = if swapped { current } else { self.hold };
        self.queue = self.queue.get(dealt..).unwrap_or_default();
        self.can_be_filled().then_some(self)
    }

    /// Where no piece can span two columns, the cells on each side must come in fours.
    fn can_be_filled(&self) -> bool {
        let empty = self.columns.0.map(|column| !column & below(self.rows));
        let mut to_the_left = 0;
        empty.windows(2).all(|pair| {
            to_the_left += pair[0].count_ones();
            pair[0] & pair[1] != 0 || to_the_left.is_multiple_of(4)
        })
    }
}

struct Solver<'a> {
    situation: &'a Situation,
    cancel: &'a Cancel,
    failed: HashSet<State<'a>>,
}

impl<'a> Solver<'a> {
    /// The rest of a solution that starts with one of `choices`, last placement first.
    fn try_each(&mut self, state: State<'a>, choices: Vec<Placement>) -> Option<Vec<Placement>> {
        choices.into_iter().find_map(|choice| {
            let mut line = self.solve(state.after(choice.piece)?)?;
            line.push(choice);
            Some(line)
        })
    }

    fn solve(&mut self, state: State<'a>) -> Option<Vec<Placement>> {
        if state.columns.height() == 0 {
            return Some(Vec::new());
        }
        if self.cancel.is_requested() || !self.failed.insert(state) {
            return None;
        }
        // The held piece can be the last: the one that it is swapped for need not be known.
        let current = state.queue.first().copied();
        let swap = state.hold.or(state.queue.get(1).copied());
        let swap = swap.filter(|_| self.situation.has_hold && swap != current);
        let (rows, mut choices) = (Rows::from_columns(&state.columns), Vec::new());
        for kind in current.into_iter().chain(swap) {
            let start = self
                .situation
                .spawn
                .place_by(|piece| state.columns.hit(piece), kind, None);
            movegen::placements(&rows, start, &mut choices);
        }
        self.try_each(state, choices)
    }
}
