//! One position, measured as a player would see it.

use crate::bot::batch::Batch;
use crate::bot::position::Position;
use crate::bot::shape::Shape;
use crate::bot::stacks::Stacks;

/// A position with its measurements. Those without a comment are [`Shape`]'s.
pub struct Look {
    pub position: Position,
    /// Covered empty cells, leaving out the one under a spin slot's roof.
    pub gaps: i32,
    pub holes: i32,
    pub first_cover: i32,
    /// With the garbage that has risen.
    pub height: i32,
    pub bumps: i32,
    pub pits: i32,
    /// The column of the well, if at least two rows wait for it.
    pub well: Option<i32>,
    /// Whether a T could spin in and clear two rows or three.
    pub has_slot: bool,
}

impl Look {
    pub fn of(position: Position) -> Look {
        let mut stacks = Stacks::of_one(&position.columns);
        let shape = Shape::of(&stacks);
        let has_slot = stacks.use_spin_slot(Batch::TRUE).lines.first() >= 2;
        let has_well = shape.well_depth.first() >= 2;
        Look {
            position,
            gaps: shape.holes.first() + shape.overhangs.first() - i32::from(has_slot),
            holes: shape.holes.first(),
            first_cover: shape.first_cover.first(),
            height: shape.height.first() + position.risen,
            bumps: shape.bumps.first(),
            pits: shape.pits.first(),
            well: has_well.then_some(shape.well.first()),
            has_slot,
        }
    }

    /// Whether back-to-back is running.
    pub fn has_b2b(&self) -> bool {
        self.position.chain.b2b > 0
    }
}
