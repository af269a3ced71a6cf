//! The choices that a turn offers.

use super::movegen::{Generator, Rows};
use super::situation::Situation;
use crate::engine::Placement;

/// Every placement for this turn, with and without hold.
pub fn options(situation: &Situation) -> Vec<Placement> {
    options_by(&Generator::new(&situation.set), situation)
}

/// The same, for a caller that has a generator already.
pub(super) fn options_by(generator: &Generator, situation: &Situation) -> Vec<Placement> {
    let mut kinds = vec![situation.piece.kind];
    kinds.extend(situation.swap());
    kinds.dedup();

    let rows = Rows::of(&situation.board);
    let mut found = Vec::new();
    for kind in kinds {
        if let Some(start) = situation.start_of(kind) {
            generator.placements(&rows, start, &mut found);
        }
    }
    found
}
