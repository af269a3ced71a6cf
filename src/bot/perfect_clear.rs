//! An exhaustive search for a way to empty the board with the pieces in sight.

use super::columns::{Columns, SEEN_ROWS, below};
use super::movegen::{Generator, Rows};
use super::options::options_by;
use super::situation::Situation;
use crate::engine::{Chain, Hand, Kind, Piece, Placement, WIDTH};
use crate::job::Cancel;
use std::collections::HashSet;

/// The most rows that a perfect clear may use, besides those that are full already.
pub const MAX_ROWS: i32 = 4;
/// The cells of a piece.
const CELLS: u32 = 4;

/// The placements of the shortest perfect clear within four rows, if there is one.
///
/// A board that was typed or painted can hold full rows. As in the game, they are in the first
/// piece's way, and go when it locks.
pub fn find(situation: &Situation, cancel: &Cancel) -> Option<Vec<Placement>> {
    let columns = Columns::of(&situation.board);
    let queue = situation.queue();
    let hand = Hand {
        queue: &queue,
        held: situation.hold,
    };
    let mut solver = Solver {
        situation,
        generator: Generator::new(&situation.set),
        cancel,
        tried: HashSet::new(),
    };
    let first_choices = options_by(&solver.generator, situation);
    let most_rows = MAX_ROWS + columns.full_rows().count_ones() as i32;
    for rows in columns.height().max(1)..=most_rows.min(SEEN_ROWS) {
        let start = State {
            columns,
            rows,
            hand,
        };
        if !start.has_the_pieces() {
            continue;
        }
        if let Some(mut line) = solver.try_each(start, &first_choices) {
            line.reverse();
            return Some(line);
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<'a> {
    columns: Columns,
    /// Rows still to clear.
    rows: i32,
    hand: Hand<'a>,
}

impl<'a> State<'a> {
    /// The state after a piece, unless that spoils the clear for certain.
    fn after(mut self, piece: Piece) -> Option<State<'a>> {
        if piece.cells().iter().any(|&(_, y)| y >= self.rows) {
            return None;
        }
        self.hand = self.hand.after(piece.kind)?;
        let cleared = self.columns.place(piece);
        self.rows -= cleared.count_ones() as i32;
        self.splits_evenly().then_some(self)
    }

    /// Each column's cells that are still to be filled, as bits.
    fn empty_cells(&self) -> [i32; WIDTH] {
        self.columns.bits.map(|column| !column & below(self.rows))
    }

    /// Whether the empty cells make a whole number of pieces, and that many are in sight.
    fn has_the_pieces(&self) -> bool {
        let empty: u32 = self.empty_cells().map(i32::count_ones).iter().sum();
        let in_sight = self.hand.queue.len() + usize::from(self.hand.held.is_some());
        empty.is_multiple_of(CELLS) && (empty / CELLS) as usize <= in_sight
    }

    /// Where no piece can span two columns, the cells on each side must come in fours.
    ///
    /// ```text
    /// ..X.......     No row is empty in both the third column and the second,
    /// .XX.......     so the three cells to the left can never be filled.
    /// ```
    fn splits_evenly(&self) -> bool {
        let empty = self.empty_cells();
        let mut to_the_left = 0;
        for x in 0..WIDTH - 1 {
            to_the_left += empty[x].count_ones();
            let can_span = empty[x] & empty[x + 1] != 0;
            if !can_span && !to_the_left.is_multiple_of(CELLS) {
                return false;
            }
        }
        true
    }
}

struct Solver<'a> {
    situation: &'a Situation,
    generator: Generator,
    cancel: &'a Cancel,
    /// The search ends at the first solution, so a state that comes up again has none.
    tried: HashSet<State<'a>>,
}

impl<'a> Solver<'a> {
    /// The rest of a solution that starts with one of `choices`, last placement first.
    fn try_each(&mut self, state: State<'a>, choices: &[Placement]) -> Option<Vec<Placement>> {
        for &choice in choices {
            let Some(next) = state.after(choice.piece) else {
                continue;
            };
            if let Some(mut line) = self.solve(next) {
                line.push(choice);
                return Some(line);
            }
        }
        None
    }

    fn solve(&mut self, state: State<'a>) -> Option<Vec<Placement>> {
        if state.columns.height() == 0 {
            return Some(Vec::new());
        }
        let is_new = self.tried.insert(state);
        if !is_new || self.cancel.is_requested() {
            return None;
        }
        self.try_each(state, &self.choices(&state))
    }

    fn choices(&self, state: &State) -> Vec<Placement> {
        let rows = Rows::from_columns(&state.columns);
        let hit = |piece| state.columns.hit(piece);
        let mut choices = Vec::new();
        for kind in self.kinds_at_hand(state.hand) {
            // A stack this low needs no clutch, so the chain does not matter.
            if let Some(start) = self.situation.spawn_by(hit, kind, Chain::default()) {
                self.generator.placements(&rows, start, &mut choices);
            }
        }
        choices
    }

    fn kinds_at_hand(&self, hand: Hand) -> impl Iterator<Item = Kind> {
        let current = hand.without_hold().map(|pick| pick.kind);
        let swap = hand.with_hold().map(|pick| pick.kind);
        let is_a_choice = self.situation.has_hold && swap != current;
        [current, swap.filter(|_| is_a_choice)]
            .into_iter()
            .flatten()
    }
}
