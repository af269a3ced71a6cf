//! The move generator for one rule set.

use super::dispatch::run;
use super::flood::with_flood;
use super::geometry::Geometry;
use super::lanes::{Kernel, Lanes};
use super::rows::Rows;
use crate::engine::{Kind, Piece, Placement, RuleSet};

/// A rule set's kicks and spins, made ready for finding placements. Build it once for a search.
///
/// ```
/// use ochimono::bot::movegen::{Generator, Rows};
/// use ochimono::engine::{Board, Kind, Piece, RuleSet};
///
/// let generator = Generator::new(&RuleSet::STANDARD);
/// let mut found = Vec::new();
/// generator.placements(&Rows::of(&Board::default()), Piece::new(Kind::O, 4, 19), &mut found);
/// assert_eq!(found.len(), 9);
/// ```
pub struct Generator {
    by_kind: Box<[Geometry; 7]>,
}

impl Generator {
    /// A generator for these rules. It makes half turns only if they expect them.
    pub fn new(set: &RuleSet) -> Generator {
        Generator {
            by_kind: Box::new(Kind::ALL.map(|kind| Geometry::new(kind, set))),
        }
    }

    /// Adds every placement that shifts, drops and turns reach from `start`: each set of cells
    /// once, with the best spin that gets there.
    pub fn placements(&self, rows: &Rows, start: Piece, found: &mut Vec<Placement>) {
        run(List {
            geometry: self.geometry(start.kind),
            rows,
            start,
            found,
        });
    }

    pub(super) fn geometry(&self, kind: Kind) -> &Geometry {
        &self.by_kind[kind as usize]
    }
}

pub(super) struct List<'a> {
    pub geometry: &'a Geometry,
    pub rows: &'a Rows,
    pub start: Piece,
    pub found: &'a mut Vec<Placement>,
}

impl Kernel for List<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        // Telling spins apart takes one more row, to see what is above the piece.
        with_flood!(
            self.geometry,
            self.rows,
            self.start,
            1,
            list(self.rows, self.found)
        );
    }
}
