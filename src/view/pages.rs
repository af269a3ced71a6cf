//! A pasted fumen in Practice: which page is on show, its comment, and its piece.

use super::canvas::Canvas;
use super::hints::Hint;
use super::keycaps;
use super::layout::space;
use super::pen::{BODY, SMALL, pen};
use super::table::Table;
use super::widgets::CORNER;
use crate::app::Pages;
use crate::settings::{Action, Bindings};
use crate::text::{PracticeText, Verb, Verbatim};

/// A longer comment is shortened.
const COMMENT_LINES: usize = 10;

/// Draws a panel at the foot of the left column, where the figures otherwise stand.
pub fn draw(canvas: &mut Canvas, pages: &Pages, table: Table, bindings: &Bindings) {
    let theme = canvas.theme;
    let column = table.left.inset(space::USUAL);
    let style = pen(SMALL, theme.text);
    let comment = canvas.excerpt(Verbatim(pages.comment()), column.w, COMMENT_LINES, style);
    let mut keys = Vec::new();
    if pages.count() > 1 {
        keys.push(Hint::bound(
            bindings,
            &[Action::PreviousPage],
            Verb::PreviousPage,
        ));
        keys.push(Hint::bound(bindings, &[Action::NextPage], Verb::NextPage));
    }

    let rows = 1 + keys.len();
    let height = comment.len() as f32 * style.line_height() + rows as f32 * keycaps::ROW;
    let mut area = column.bottom_part(height + space::TIGHT);
    canvas.plate(area.inset(-space::USUAL), CORNER, theme.panel);
    let page = PracticeText::Page {
        number: pages.number(),
        count: pages.count(),
    };
    canvas.text(page, area.cut_top(keycaps::ROW), pen(BODY, theme.accent));
    canvas.lines(&comment, &mut area, style);
    area.cut_top(space::TIGHT);
    for hint in keys {
        hint.draw(canvas, area.cut_top(keycaps::ROW), theme.quiet);
    }
}

/// Where the page puts its piece.
pub fn draw_piece(canvas: &mut Canvas, pages: &Pages, table: Table) {
    if let Some(piece) = pages.piece_in(table.game) {
        table.well.draw_plan(canvas, &[(piece.kind, piece.cells())]);
    }
}
