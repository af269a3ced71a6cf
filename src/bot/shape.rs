//! What a player sees in a stack: holes, a well, a rough surface, a slot for a spin.

use super::batch::Batch;
use super::columns::{Columns, SEEN_ROWS};
use crate::engine::WIDTH;

/// A batch of stacks, each as in [`Columns`].
#[derive(Clone, Copy, Default)]
pub struct Stacks([Batch; WIDTH]);

/// Measurements of stacks. The evaluation weighs them, and the coach explains with them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub height: Batch,
    /// The height of the four columns where pieces appear.
    pub centre_height: Batch,
    /// Covered empty cells that no piece can slide into.
    pub holes: Batch,
    /// Covered empty cells that are open to one side.
    pub overhangs: Batch,
    /// Rows with either.
    pub broken_rows: Batch,
    /// Filled cells directly on top of an empty one.
    pub roofs: Batch,
    /// Filled cells above each column's highest hole.
    pub cover: Batch,
    /// Filled cells above the holes of the highest broken row, which has to be dug first.
    pub first_cover: Batch,
    /// Changes between filled and empty along the rows.
    pub transitions: Batch,
    /// Steps between neighbouring columns, leaving out the well.
    pub bumps: Batch,
    pub bumps_squared: Batch,
    /// How far gaps other than the well go below two deep; only an I fills those.
    pub pits: Batch,
    /// The lowest column.
    pub well: Batch,
    /// Rows that are full but for the well.
    pub well_depth: Batch,
}

impl Stacks {
    #[inline(always)]
    pub fn set(&mut self, lane: usize, columns: &Columns) {
        for x in 0..WIDTH {
            self.0[x].0[lane] = columns.0[x];
        }
    }

    #[inline(always)]
    fn heights(&self) -> [Batch; WIDTH] {
        let mut heights = self.0;
        for height in &mut heights {
            *height = height.top();
        }
        heights
    }

    /// Spins a T into each stack that has a slot and is `allowed` to, if that clears two rows or
    /// three. Returns the mask of those with a slot, and how many rows each spin would clear.
    #[inline(always)]
    pub fn use_spin_slot(&mut self, allowed: Batch) -> (Batch, Batch) {
        let (mut spun, found) = self.with_t_in_slot(allowed);
        let mut full = found;
        for column in spun.0 {
            full = full & column;
        }
        let lines = full.count_ones();
        for _ in 0..3 {
            let kept = full.under_lowest();
            for column in &mut spun.0 {
                *column = kept.choose(*column, *column >> 1);
            }
            full = full >> 1 & !kept;
        }
        for x in 0..WIDTH {
            self.0[x] = lines.exceeds(1).choose(spun.0[x], self.0[x]);
        }
        (found, lines)
    }

    /// Each pattern is tested for all rows at once, and leaves a bit on the row of the T's centre.
    #[inline(always)]
    fn with_t_in_slot(&self, allowed: Batch) -> (Stacks, Batch) {
        let (mut spun, mut seeking, mut sky) = (*self, allowed, self.heights());
        for column in &mut sky {
            *column = !column.rows_below();
        }
        for x in 1..WIDTH - 1 {
            for (open, roofed) in [(x - 1, x + 1), (x + 1, x - 1)] {
                let (middle, roof) = (self.0[x], self.0[roofed]);
                let back = self
                    .0
                    .get((2 * roofed).wrapping_sub(x))
                    .copied()
                    .unwrap_or((!0).into());

                // A double: ..X   The T points down, into column x.
                //           ...
                //           X.X
                let ledge = sky[open] & self.0[open] << 1;
                let double = seeking & ledge & sky[x] << 1 & roof << 1 & !roof & roof >> 1;
                seeking = seeking & double.equals(0);

                // A triple: ..X   The T stands under the roof, and points into column x.
                //           ...X
                //           .X.X
                //            ..
                //            X.
                let notch = sky[x] >> 2 & middle >> 1 & !middle & middle << 1;
                let shaft = roof >> 3 & !(roof >> 2 | roof >> 1 | roof | roof << 1);
                let triple = seeking & notch & shaft & sky[open] >> 2 & back >> 1 & back >> 2;
                seeking = seeking & triple.equals(0);

                spun.0[open] |= double;
                spun.0[x] |= double | double >> 1 | triple;
                spun.0[roofed] |= double | triple << 1 | triple | triple >> 1;
            }
        }
        (spun, allowed & !seeking)
    }
}

impl Shape {
    #[inline(always)]
    pub fn of(stacks: &Stacks) -> Shape {
        let (mut shape, heights) = (Shape::default(), stacks.heights());
        for height in heights {
            shape.height = shape.height.max(height);
        }
        shape.centre_height = heights[3].max(heights[4]).max(heights[5]).max(heights[6]);
        shape.measure_holes(&stacks.0, &heights);
        shape.measure_well(&stacks.0, &heights);
        shape.measure_surface(&stacks.0, &heights);
        shape
    }

    #[inline(always)]
    fn measure_holes(&mut self, columns: &[Batch; WIDTH], heights: &[Batch; WIDTH]) {
        let (mut gaps, mut broken) = (*columns, Batch::default());
        let mut walled = [Batch::from(SEEN_ROWS); WIDTH + 4];
        for x in 0..WIDTH {
            gaps[x] = !columns[x] & heights[x].rows_below();
            broken |= gaps[x];
            walled[x + 2] = heights[x];
        }
        self.broken_rows = broken.count_ones();
        for x in 0..WIDTH {
            // To slide a piece in takes two open columns beside the gap.
            let (left, right) = (
                walled[x].max(walled[x + 1]),
                walled[x + 3].max(walled[x + 4]),
            );
            let open = gaps[x] & !left.min(right).rows_below();
            self.overhangs += open.count_ones();
            self.holes += (gaps[x] ^ open).count_ones();
            self.roofs += (gaps[x] << 1 & columns[x]).count_ones();
            let cover = (heights[x] - gaps[x].top()) & gaps[x].exceeds(0);
            self.cover += cover.min(6);
            self.first_cover += cover & gaps[x].top().equals(broken.top());
        }
    }

    #[inline(always)]
    fn measure_well(&mut self, columns: &[Batch; WIDTH], heights: &[Batch; WIDTH]) {
        let mut lowest = Batch::from(i32::MAX);
        let (mut empty_once, mut empty_twice) = (Batch::default(), Batch::default());
        for x in 0..WIDTH {
            lowest = lowest.min(heights[x] << 4 | x as i32);
            empty_twice |= empty_once & !columns[x];
            empty_once |= !columns[x];
        }
        self.well = lowest & 15;
        self.well_depth = (empty_twice >> (lowest >> 4)).under_lowest().count_ones();
    }

    #[inline(always)]
    fn measure_surface(&mut self, columns: &[Batch; WIDTH], heights: &[Batch; WIDTH]) {
        let wall = self.height.rows_below();
        self.transitions = (columns[0] ^ wall).count_ones() + (columns[9] ^ wall).count_ones();
        let mut surface = *heights;
        for x in 0..WIDTH - 1 {
            self.transitions += (columns[x] ^ columns[x + 1]).count_ones();
            surface[x] = self
                .well
                .exceeds(x as i32)
                .choose(heights[x], heights[x + 1]);
        }
        let mut drop_from_left = Batch::from(SEEN_ROWS);
        for x in 0..WIDTH - 2 {
            let step = surface[x + 1] - surface[x];
            self.bumps += step.abs();
            self.bumps_squared += step.squared().min(36);
            self.pits += drop_from_left.min(step).max(2) - 2;
            drop_from_left = surface[x] - surface[x + 1];
        }
        self.pits += drop_from_left.max(2) - 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;

    fn stacks(rows: &[&str]) -> Stacks {
        let mut stacks = Stacks::default();
        stacks.set(0, &Columns::of(&Board::from_picture(rows).unwrap()));
        stacks
    }

    #[test]
    #[rustfmt::skip]
    fn holes_overhangs_and_the_well_are_told_apart() {
        let shape = Shape::of(&stacks(&["XX...XX...",
                                        "X....X.XX.",
                                        "XXXXXXXXX."]));
        let found = [shape.holes, shape.overhangs, shape.broken_rows, shape.well, shape.well_depth];
        assert_eq!(found.map(|batch| batch.0[0]), [1, 1, 1, 9, 1]);
    }

    #[test]
    #[rustfmt::skip]
    fn slots_for_doubles_and_triples_are_found_and_used() {
        let lines_and_height_after = |rows: &[&str]| {
            let mut stacks = stacks(rows);
            let (_, lines) = stacks.use_spin_slot((!0).into());
            (lines.0[0], Shape::of(&stacks).height.0[0])
        };
        assert_eq!(lines_and_height_after(&["XXXX......",
                                            "XXX...XXXX",
                                            "XXXX.XXXXX"]), (2, 1));
        assert_eq!(lines_and_height_after(&["XX........",
                                            "X.........",
                                            "X.XXXXXXXX",
                                            "X..XXXXXXX",
                                            "X.XXXXXXXX"]), (3, 2));
        assert_eq!(lines_and_height_after(&["XXX...XXXX",
                                            "XXXX.XXXXX"]), (0, 2));
    }
}
