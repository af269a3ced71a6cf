//! Counting every sequence of placements, which tests a move generator and times it.

use super::dispatch::run;
use super::flood::with_flood;
use super::generator::Generator;
use super::lanes::{Kernel, Lanes};
use super::rows::Rows;
use crate::engine::{Board, Kind, Piece, Placement, Rules, spawn};

/// Counts the sequences of placements for a queue, without hold.
pub fn perft(board: &Board, queue: &[Kind], rules: &Rules) -> u64 {
    let counter = Counter {
        generator: Generator::new(&rules.set),
        rules,
    };
    counter.count(&Rows::of(board), queue, &mut vec![Vec::new(); queue.len()])
}

struct Counter<'a> {
    generator: Generator,
    rules: &'a Rules,
}

impl Counter<'_> {
    /// `lists` has a list for each piece of the queue, to save allocating them over and over.
    fn count(&self, rows: &Rows, queue: &[Kind], lists: &mut [Vec<Placement>]) -> u64 {
        let Some((kind, later)) = queue.split_first() else {
            return 1;
        };
        let (list, later_lists) = lists.split_first_mut().expect("a list for each piece");
        let Some(start) = self.start(rows, *kind) else {
            return 0;
        };
        list.clear();
        self.generator.placements(rows, start, list);
        if let &[last] = later {
            return run(CountLast {
                counter: self,
                rows,
                list,
                last,
            });
        }
        let mut total = 0;
        for placed in list {
            total += self.count(&rows.with(placed.piece), later, later_lists);
        }
        total
    }

    /// Where a piece appears, unless the stack is in its way.
    #[inline(always)]
    fn start(&self, rows: &Rows, kind: Kind) -> Option<Piece> {
        let hit = |piece: Piece| piece.y <= rows.height && rows.hit(piece);
        let mut start = self.rules.spawn.place_by(hit, kind, None);
        if self.rules.set.clutch && rows.just_cleared {
            start = spawn::clutch(hit, start);
        }
        if hit(start) { None } else { Some(start) }
    }
}

/// The last piece's placements are counted in bulk, without listing them.
struct CountLast<'a> {
    counter: &'a Counter<'a>,
    rows: &'a Rows,
    list: &'a [Placement],
    last: Kind,
}

impl Kernel for CountLast<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let geometry = self.counter.generator.geometry(self.last);
        // On nearly every stack the piece starts where it would in an empty well.
        let usual = self.counter.start(&Rows::default(), self.last);
        let mut total = 0;
        for placed in self.list {
            let rows = self.rows.with(placed.piece);
            let start = match usual {
                Some(start) if rows.height <= start.y => usual,
                _ => self.counter.start(&rows, self.last),
            };
            if let Some(start) = start {
                total += with_flood!(geometry, &rows, start, 0, count());
            }
        }
        total
    }
}
