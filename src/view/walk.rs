//! The better line, played out in a well piece by piece.

use super::canvas::Canvas;
use super::hints::Hint;
use super::table::Table;
use crate::app::Walk;
use crate::settings::{Action, Bindings, Key};
use crate::text::{ReviewText, Verb};

/// Draws the well in place of the game's own. The hold and the previews stay as the turn began,
/// since they are the pieces that the line is made of.
pub fn draw(canvas: &mut Canvas, table: Table, walk: &Walk) {
    let frame = walk.frame();
    let piece = frame.piece;
    table.well.draw_board(canvas, &frame.board);
    table.well.draw_plan(canvas, &[(piece.kind, piece.cells())]);
    table
        .well
        .outline_area(canvas, &frame.rows, canvas.theme.text);
    table.draw_hold_and_previews(canvas);
}

/// Which piece is on show, and what it clears.
pub fn caption(walk: &Walk) -> ReviewText {
    ReviewText::BetterLine {
        number: walk.number(),
        pieces: walk.pieces(),
        clear: walk.frame().clear,
    }
}

pub fn keys(bindings: &Bindings) -> Vec<Hint> {
    vec![
        Hint::bound(bindings, &[Action::BetterLine], Verb::NextPiece),
        Hint::bound(bindings, &[Action::Back, Action::Forward], Verb::Piece),
        Hint::fixed(&[Key::ESCAPE], Verb::Back),
    ]
}
