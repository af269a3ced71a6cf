//! The well: its grid, its blocks, the piece in play, and what flashes when one locks.

use super::canvas::{Canvas, pen};
use super::scene::{Colour, Rect, rect};
use crate::engine::{Block, Board, Cells, Facing, Game, HEIGHT, Kind, Lock, WIDTH};
use crate::store::ThemeName;

/// How many of the hidden rows there is room to show above the well.
const ROWS_ABOVE: i32 = 3;
/// A stack this high is in danger.
const DANGER_HEIGHT: usize = 16;

/// Where a well is on the page.
#[derive(Clone, Copy)]
pub struct Well {
    /// The visible rows.
    pub area: Rect,
    cell: f32,
}

impl Well {
    pub const fn at(x: f32, y: f32, cell: f32) -> Well {
        Well {
            area: rect(x, y, WIDTH as f32 * cell, HEIGHT as f32 * cell),
            cell,
        }
    }

    pub fn cell(self, x: i32, y: i32) -> Rect {
        let top = self.area.bottom() - (y + 1) as f32 * self.cell;
        rect(
            self.area.x + x as f32 * self.cell,
            top,
            self.cell,
            self.cell,
        )
    }

    /// The grid and the stack.
    pub fn draw_board(self, canvas: &mut Canvas, board: &Board) {
        if canvas.theme.name == ThemeName::Tutorial {
            self.stroke_cells(canvas, HEIGHT);
        } else {
            self.draw_floor_and_walls(canvas);
        }
        for (x, y, block) in board
            .blocks()
            .filter(|&(_, y, _)| y < HEIGHT as i32 + ROWS_ABOVE)
        {
            tile(canvas, self.cell(x, y), block);
        }
    }

    /// The piece in play, also where it is above the well, and its ghost.
    pub fn draw_piece(self, canvas: &mut Canvas, game: &Game, with_ghost: bool) {
        let Some((piece, ghost)) = game.piece().zip(game.ghost()) else {
            return;
        };
        if with_ghost && game.rules().ghost {
            let colour = canvas.theme.block(Block::Piece(piece.kind));
            self.shade(canvas, ghost.cells(), colour.mix(canvas.theme.well, 0.78));
            self.outline(canvas, ghost.cells(), colour.mix(canvas.theme.well, 0.35));
        }
        for (x, y) in piece.cells() {
            tile(canvas, self.cell(x, y), Block::Piece(piece.kind));
        }
    }

    /// The core game's look: every cell is stroked, and [`tile`] fills the occupied ones.
    pub fn stroke_cells(self, canvas: &mut Canvas, rows: usize) {
        let (thickness, colour) = match canvas.theme.name {
            ThemeName::Tutorial => (self.cell / 10.0, canvas.theme.text),
            _ => (self.cell / 20.0, canvas.theme.panel),
        };
        for y in 0..rows as i32 {
            for x in 0..WIDTH as i32 {
                canvas.stroke(self.cell(x, y), thickness, colour);
            }
        }
    }

    fn draw_floor_and_walls(self, canvas: &mut Canvas) {
        let (theme, Rect { x, y, w, h }) = (canvas.theme, self.area);
        let grid = theme.well.mix(theme.line, 0.2);
        canvas.fill(self.area, theme.well);
        (1..WIDTH).for_each(|n| canvas.fill(rect(x + n as f32 * self.cell - 1.0, y, 1.0, h), grid));
        (1..HEIGHT)
            .for_each(|n| canvas.fill(rect(x, y + n as f32 * self.cell - 1.0, w, 1.0), grid));
        self.draw_walls(canvas, theme.line);
    }

    fn draw_walls(self, canvas: &mut Canvas, colour: Colour) {
        let Rect { x, y, w, h } = self.area;
        canvas.fill(rect(x - 3.0, y, 2.0, h), colour);
        canvas.fill(rect(x + w, y, 2.0, h), colour);
        canvas.fill(rect(x - 3.0, y + h, w + 5.0, 3.0), colour);
    }

    /// Red walls while the stack, with what is on its way, is near the top. `pulse` is 0 to 1.
    pub fn draw_danger(self, canvas: &mut Canvas, game: &Game, pulse: f32) {
        let incoming: u32 = game.incoming().map(|attack| attack.lines).sum();
        if game.is_playing() && game.board().stack().len() + incoming as usize >= DANGER_HEIGHT {
            self.draw_walls(
                canvas,
                canvas.theme.danger.mix(canvas.theme.line, 0.5 * pulse),
            );
        }
    }

    /// A trail above a dropped piece, a flash on it, and a glint where rows vanished.
    /// All are faint and brief, so the stack shows through.
    pub fn draw_flash(self, canvas: &mut Canvas, lock: &Lock, age: f32) {
        let (colour, light) = (
            canvas.theme.block(Block::Piece(lock.piece.kind)),
            canvas.theme.text,
        );
        let (cells, left) = (lock.piece.cells(), 1.0 - age);
        for &(x, y) in cells.iter().filter(|&&(x, y)| !cells.contains(&(x, y + 1))) {
            let rows = lock.dropped.min(HEIGHT as i32 - 1 - y).min(8);
            for row in 0..rows {
                let opacity = 0.3 * left * left * (1.0 - row as f32 / rows as f32);
                canvas.fill(self.cell(x, y + 1 + row), colour.faded(opacity));
            }
        }
        if lock.rows.is_empty() {
            self.shade(canvas, cells, light.faded(0.55 * left * left));
        }
        for &row in lock.rows.iter().filter(|&&row| row < HEIGHT) {
            let band = Rect {
                w: self.area.w,
                ..self.cell(0, row as i32)
            };
            let closed = band.h * age / 2.0;
            canvas.fill(
                Rect {
                    y: band.y + closed,
                    h: band.h * left,
                    ..band
                },
                light.faded(0.6 * left),
            );
        }
    }

    pub fn shade(self, canvas: &mut Canvas, cells: Cells, colour: Colour) {
        cells
            .into_iter()
            .for_each(|(x, y)| canvas.fill(self.cell(x, y), colour));
    }

    /// A line just inside the edge of a set of cells.
    pub fn outline(self, canvas: &mut Canvas, cells: Cells, colour: Colour) {
        let line = self.cell / 10.0;
        let (near, far) = (0.0, self.cell - line);
        for (x, y) in cells {
            let Rect {
                x: left,
                y: top,
                w,
                h,
            } = self.cell(x, y);
            for dx in -1..=1 {
                for dy in (-1..=1).filter(|&dy| !cells.contains(&(x + dx, y + dy))) {
                    // A side where one of the two is 0, or else a corner.
                    let (across, width) = [(near, line), (near, w), (far, line)][(dx + 1) as usize];
                    let (down, height) = [(far, line), (near, h), (near, line)][(dy + 1) as usize];
                    canvas.fill(rect(left + across, top + down, width, height), colour);
                }
            }
        }
    }

    /// Placements to come: the first stands out, and those after it are numbered.
    pub fn draw_plan(self, canvas: &mut Canvas, plan: &[(Kind, Cells)]) {
        let theme = canvas.theme;
        for (index, &(kind, cells)) in plan.iter().enumerate().rev() {
            let colour = theme.block(Block::Piece(kind));
            self.shade(
                canvas,
                cells,
                colour.mix(theme.well, if index == 0 { 0.55 } else { 0.85 }),
            );
            self.outline(
                canvas,
                cells,
                if index == 0 {
                    theme.good
                } else {
                    colour.mix(theme.well, 0.5)
                },
            );
            let (x, y) = cells[2];
            if plan.len() > 1 && y < HEIGHT as i32 {
                let ink = if index == 0 { theme.text } else { theme.quiet };
                canvas.text(
                    &(index + 1).to_string(),
                    self.cell(x, y).centre(),
                    pen(12.0, ink).centred(),
                );
            }
        }
    }
}

/// One filled cell, in the theme's style.
pub fn tile(canvas: &mut Canvas, area: Rect, block: Block) {
    let (theme, colour) = (canvas.theme, canvas.theme.block(block));
    if theme.name == ThemeName::Tutorial {
        return canvas.fill(area, colour);
    }
    // A glazed tile: a darker foot, a bright face, and a thin joint to its neighbours.
    let (joint, foot) = (area.w / 20.0, area.w / 5.0);
    canvas.fill_inset(
        area,
        [0.0, area.h - foot, joint, joint],
        colour.mix(theme.well, 0.32),
    );
    canvas.fill_inset(area, [0.0, 0.0, joint, foot], colour);
    match block {
        Block::Piece(kind) if theme.name == ThemeName::Marks => mark(canvas, area, kind),
        Block::Piece(_) => {
            let glint = [joint * 2.0, joint * 2.0, area.w * 0.6, area.h * 0.8];
            canvas.fill_inset(area, glint, colour.mix(Colour::hex(0xffffff), 0.45));
        }
        Block::Garbage => {}
    }
}

/// The sign that tells a piece apart without its hue.
fn mark(canvas: &mut Canvas, area: Rect, kind: Kind) {
    let (ink, unit) = (canvas.theme.well, area.w / 20.0);
    let at = |x: f32, y: f32| (area.x + x * unit, area.y + y * unit);
    let strokes: &[[f32; 4]] = match kind {
        Kind::I => &[[4.0, 8.0, 15.0, 8.0]],
        Kind::O => &[
            [4.0, 4.0, 15.0, 4.0],
            [14.0, 4.0, 14.0, 12.0],
            [4.0, 12.0, 15.0, 12.0],
            [5.0, 4.0, 5.0, 12.0],
        ],
        Kind::T => &[[5.0, 8.0, 15.0, 8.0], [10.0, 3.0, 10.0, 13.0]],
        Kind::S => &[[5.0, 13.0, 14.0, 4.0]],
        Kind::Z => &[[5.0, 4.0, 14.0, 13.0], [5.0, 13.0, 14.0, 4.0]],
        Kind::J => &[[7.0, 3.0, 7.0, 13.0], [12.0, 3.0, 12.0, 13.0]],
        Kind::L => &[[8.0, 7.0, 12.0, 7.0], [8.0, 9.0, 12.0, 9.0]],
    };
    strokes
        .iter()
        .for_each(|&[a, b, c, d]| canvas.line(at(a, b), at(c, d), 2.0 * unit, ink));
}

/// A piece on its own, centred on a point, as in the previews and hold.
pub fn loose_piece(canvas: &mut Canvas, kind: Kind, (x, y): (f32, f32), cell: f32, block: Block) {
    let (width, height) = match kind {
        Kind::I => (4.0, 1.0),
        Kind::O => (2.0, 2.0),
        _ => (3.0, 2.0),
    };
    let leftmost = if kind == Kind::O { 0 } else { -1 };
    for (dx, dy) in kind.cells(Facing::North) {
        let left = x + ((dx - leftmost) as f32 - width / 2.0) * cell;
        tile(
            canvas,
            rect(
                left,
                y + (height / 2.0 - 1.0 - dy as f32) * cell,
                cell,
                cell,
            ),
            block,
        );
    }
}
