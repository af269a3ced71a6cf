//! The pause menu and the end of a game: a panel with a short list of choices.

use super::canvas::Canvas;
use super::geometry::{Rect, Size, size};
use super::keycaps::Cap;
use super::layout::space;
use super::pen::{BODY, TITLE, pen};
use super::{hints, results, widgets};
use crate::app::{Choice, Dialog, Play};
use crate::settings::{Bindings, Key};
use crate::text::DialogText;

const ROW: f32 = 32.0;
/// The room above the choices of the pause menu.
const PAUSED: Size = size(200.0, 54.0);

pub fn draw(canvas: &mut Canvas, dialog: &Dialog, play: &Play, bindings: &Bindings) {
    canvas.dim();
    let list = if let Some(shown) = &dialog.results {
        canvas.cover(canvas.page);
        let mut area = draw_panel(canvas, results::SIZE, dialog);
        results::draw(canvas, area.cut_top(results::SIZE.h), shown, play);
        area
    } else {
        let mut area = draw_panel(canvas, PAUSED, dialog);
        let title = area.cut_top(PAUSED.h).top_part(PAUSED.h - space::USUAL);
        let style = pen(TITLE, canvas.theme.text).centred();
        canvas.text(DialogText::Paused, title, style);
        area
    };
    for (index, row) in list.rows(ROW).take(dialog.choices.len()).enumerate() {
        draw_choice(canvas, row, dialog, index, bindings);
    }
}

/// A panel with room for a head of this size and the choices under it. Returns that room.
fn draw_panel(canvas: &mut Canvas, head: Size, dialog: &Dialog) -> Rect {
    let height = head.h + ROW * dialog.choices.len() as f32;
    let inside = canvas.page.middle(size(head.w, height));
    widgets::panel(canvas, inside.inset(-space::WIDE), canvas.theme.line);
    inside
}

fn draw_choice(canvas: &mut Canvas, row: Rect, dialog: &Dialog, index: usize, bindings: &Bindings) {
    let ink = canvas.theme.text;
    let choice = dialog.choices[index];
    let is_over = dialog.results.is_some();
    let is_selected = index == dialog.selected;

    let mut row = widgets::list_row(canvas, row, index, is_selected);
    row.cut_right(space::SNUG);
    let shortcut = match choice.shortcut() {
        Some(action) => hints::key_for(bindings, action),
        None if choice == Choice::Menu && is_over => Some(Key::ESCAPE),
        None => None,
    };
    if let Some(key) = shortcut {
        Cap::new(key, ink).draw_right(canvas, &mut row);
    }
    if is_selected {
        Cap::new(Key::ENTER, ink).draw_right(canvas, &mut row);
    }
    canvas.text(DialogText::Choice { choice, is_over }, row, pen(BODY, ink));
}
