//! Painting the stack with the mouse.

use crate::engine::{Block, Board, Cell};

/// A stroke in progress. It becomes one edit when the button comes up.
pub struct Stroke {
    /// The board with the stroke on it.
    pub board: Board,
    paint: Cell,
    last: (i32, i32),
}

impl Stroke {
    /// A stroke that starts on a filled cell erases.
    pub fn start(board: &Board, (x, y): (i32, i32), always_erases: bool) -> Stroke {
        let erases = always_erases || board.is_solid(x, y);
        let mut stroke = Stroke {
            board: board.clone(),
            paint: if erases { None } else { Some(Block::Garbage) },
            last: (x, y),
        };
        stroke.paint_to((x, y));
        stroke
    }

    /// A quick mouse skips cells, so the line from the last one is filled in.
    pub fn paint_to(&mut self, (to_x, to_y): (i32, i32)) {
        let (from_x, from_y) = self.last;
        let across = to_x - from_x;
        let up = to_y - from_y;
        let steps = across.abs().max(up.abs()).max(1);
        for step in 1..=steps {
            let x = from_x + across * step / steps;
            let y = from_y + up * step / steps;
            self.board.set(x, y, self.paint);
        }
        self.last = (to_x, to_y);
    }
}
