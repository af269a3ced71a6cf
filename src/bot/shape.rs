//! What a player sees in a stack: holes, a well, a rough surface, a slot for a spin.

use super::columns::{Columns, below, top_of};
use crate::engine::{Facing, Kind, Piece, WIDTH};

/// Measurements of a stack. The evaluation weighs them, and the coach explains with them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub height: i32,
    /// The height of the four columns where pieces appear.
    pub centre_height: i32,
    /// Covered empty cells that no piece can slide into.
    pub holes: i32,
    /// Covered empty cells that are open to one side.
    pub overhangs: i32,
    /// Rows with either.
    pub broken_rows: i32,
    /// Filled cells directly on top of an empty one.
    pub roofs: i32,
    /// Filled cells above each column's highest hole.
    pub cover: i32,
    /// Filled cells above the holes of the highest broken row, which has to be dug first.
    pub first_cover: i32,
    /// Changes between filled and empty along the rows.
    pub transitions: i32,
    /// Steps between neighbouring columns, leaving out the well.
    pub bumps: i32,
    pub bumps_squared: i32,
    /// How far gaps other than the well go below two deep; only an I fills those.
    pub pits: i32,
    /// The lowest column.
    pub well: usize,
    /// Rows that are full but for the well.
    pub well_depth: i32,
}

impl Shape {
    #[inline(always)]
    pub fn of(columns: &Columns) -> Shape {
        let heights = columns.heights();
        let mut shape = Shape { height: columns.height(), ..Shape::default() };
        shape.centre_height = heights[3].max(heights[4]).max(heights[5]).max(heights[6]);
        shape.measure_holes(columns, &heights);
        shape.measure_well(columns, &heights);
        shape.measure_surface(columns, &heights);
        shape
    }

    #[inline(always)]
    fn measure_holes(&mut self, columns: &Columns, heights: &[i32; WIDTH]) {
        let height_at = |x: usize| heights.get(x).copied().unwrap_or(63);
        let (mut gaps, mut broken) = ([0; WIDTH], 0);
        for x in 0..WIDTH {
            gaps[x] = !columns.0[x] & below(heights[x]);
            broken |= gaps[x];
        }
        if broken == 0 {
            return;
        }
        self.broken_rows = broken.count_ones() as i32;
        for x in (0..WIDTH).filter(|&x| gaps[x] != 0) {
            // To slide a piece in takes two open columns beside the gap.
            let left = height_at(x.wrapping_sub(1)).max(height_at(x.wrapping_sub(2)));
            let right = height_at(x + 1).max(height_at(x + 2));
            let open = gaps[x] & !below(left.min(right));
            self.overhangs += open.count_ones() as i32;
            self.holes += (gaps[x] ^ open).count_ones() as i32;
            self.roofs += (gaps[x] << 1 & columns.0[x]).count_ones() as i32;
            let cover = heights[x] - top_of(gaps[x]);
            self.cover += cover.min(6);
            self.first_cover += if top_of(gaps[x]) == top_of(broken) { cover } else { 0 };
        }
    }

    #[inline(always)]
    fn measure_well(&mut self, columns: &Columns, heights: &[i32; WIDTH]) {
        let (mut lowest, mut once, mut twice) = (i32::MAX, 0_u64, 0_u64);
        for x in 0..WIDTH {
            lowest = lowest.min(heights[x] << 4 | x as i32);
            twice |= once & !columns.0[x];
            once |= !columns.0[x];
        }
        self.well = (lowest & 15) as usize;
        self.well_depth = (twice >> (lowest >> 4)).trailing_zeros() as i32;
    }

    #[inline(always)]
    fn measure_surface(&mut self, columns: &Columns, heights: &[i32; WIDTH]) {
        let walls = below(self.height);
        let mut transitions =
            (columns.0[0] ^ walls).count_ones() + (columns.0[9] ^ walls).count_ones();
        let mut surface = [0; WIDTH - 1];
        for x in 0..WIDTH - 1 {
            transitions += (columns.0[x] ^ columns.0[x + 1]).count_ones();
            surface[x] = if x < self.well { heights[x] } else { heights[x + 1] };
        }
        self.transitions = transitions as i32;
        let mut drop_from_left = i32::MAX;
        for x in 0..WIDTH - 2 {
            let step = surface[x + 1] - surface[x];
            self.bumps += step.abs();
            self.bumps_squared += (step * step).min(36);
            self.pits += (drop_from_left.min(step).max(2)) - 2;
            drop_from_left = -step;
        }
        self.pits += drop_from_left.max(2) - 2;
    }
}

/// A place where a T could spin in, if the surface has one.
#[inline(always)]
pub fn spin_slot(columns: &Columns) -> Option<Piece> {
    let heights = columns.heights();
    let t = |facing, x: usize, y| Some(Piece { kind: Kind::T, facing, x: x as i32, y });
    for x in 1..WIDTH - 1 {
        for (open, roofed, facing) in [(x - 1, x + 1, Facing::West), (x + 1, x - 1, Facing::East)] {
            // A double: ..X   The T points down, into column x.
            //           ...
            //           X.X
            let y = heights[open];
            if heights[x] < y && columns.0[roofed] >> (y - 1) & 0b111 == 0b101 {
                return t(Facing::South, x, y);
            }
            // A triple: ..X   The T stands under the roof, and points into column x.
            //           ...
            //           .X.
            //           ?..
            //           ?X.
            let y = heights[x] - 2;
            if y >= 1
                && columns.0[roofed] >> (y - 1) & 0b11111 == 0b10000
                && columns.0[x] >> (y - 1) & 0b11 == 0b01
                && heights[open] <= heights[x]
                && columns
                    .0
                    .get((2 * roofed).wrapping_sub(x))
                    .is_none_or(|back| back >> y & 0b110 == 0b110)
            {
                return t(facing, roofed, y);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;

    fn columns(rows: &[&str]) -> Columns {
        Columns::of(&Board::from_picture(rows).unwrap())
    }

    #[test]
    #[rustfmt::skip]
    fn holes_overhangs_and_the_well_are_told_apart() {
        let shape = Shape::of(&columns(&["XX...X....",
                                         "X....XXXX.",
                                         "XXXXXX.XX.",
                                         "XXXXXXXXX."]));
        assert_eq!((shape.holes, shape.overhangs, shape.broken_rows), (1, 1, 2));
        assert_eq!((shape.well, shape.well_depth), (9, 1));
    }

    #[test]
    #[rustfmt::skip]
    fn slots_for_doubles_and_triples_are_found() {
        let cleared = |rows: &[&str]| {
            let mut columns = columns(rows);
            spin_slot(&columns).map(|slot| columns.place(slot).count_ones())
        };
        assert_eq!(cleared(&["XXXX......",
                             "XXX...XXXX",
                             "XXXX.XXXXX"]), Some(2));
        assert_eq!(cleared(&["XX........",
                             "X.........",
                             "X.XXXXXXXX",
                             "X..XXXXXXX",
                             "X.XXXXXXXX"]), Some(3));
        assert_eq!(cleared(&["XXX...XXXX",
                             "XXXX.XXXXX"]), None);
    }
}
