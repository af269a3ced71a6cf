//! One cell's share of the line round a piece.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;

/// Lines each side and corner of a cell that has no neighbour beyond it.
/// `has_neighbour` takes a step to the right and a step up, each -1, 0 or 1.
pub fn outline(
    canvas: &mut Canvas,
    cell: Rect,
    has_neighbour: impl Fn(i32, i32) -> bool,
    thickness: f32,
    colour: Colour,
) {
    let columns = [
        (-1, cell.left_part(thickness)),
        (0, cell),
        (1, cell.right_part(thickness)),
    ];
    for (dx, column) in columns {
        let parts = [
            (-1, column.bottom_part(thickness)),
            (0, column),
            (1, column.top_part(thickness)),
        ];
        for (dy, part) in parts {
            if !has_neighbour(dx, dy) {
                canvas.fill(part, colour);
            }
        }
    }
}
