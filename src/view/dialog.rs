//! A short list of choices, and the panel over the game that holds it in a pause.

use super::canvas::Canvas;
use super::geometry::{Rect, size};
use super::keycaps::Cap;
use super::layout::space;
use super::pen::{BODY, SMALL, TITLE, pen};
use super::widgets;
use crate::app::{Dialog, Topic};
use crate::settings::{Bindings, Key};
use crate::text::{ChoiceText, DialogText};

const WIDTH: f32 = 204.0;
const ROW: f32 = 32.0;
const TITLE_ROW: f32 = 42.0;

/// Draws the pause menu, or the question before a restart.
pub fn draw(canvas: &mut Canvas, dialog: &Dialog, hides_the_stack: bool, bindings: &Bindings) {
    let theme = canvas.theme;
    let (title, note) = match dialog.topic {
        Topic::ConfirmRestart => (DialogText::AskRestart, Some(DialogText::GameWouldEnd)),
        _ => (
            DialogText::Paused,
            hides_the_stack.then_some(DialogText::StackIsHidden),
        ),
    };
    let note_pen = pen(SMALL, theme.quiet).centred();
    let note_height = note.map_or(0.0, |note| canvas.height(note, WIDTH, note_pen));
    let height = TITLE_ROW + note_height + space::USUAL + height_of_choices(dialog);
    let mut area = canvas.page.middle(size(WIDTH, height));
    canvas.dim();
    widgets::panel(canvas, area.inset(-space::WIDE), theme.line);

    canvas.text(
        title,
        area.cut_top(TITLE_ROW),
        pen(TITLE, theme.text).centred(),
    );
    if let Some(note) = note {
        canvas.paragraph(note, &mut area, note_pen);
    }
    draw_choices(canvas, &mut area, dialog, bindings);
}

pub fn height_of_choices(dialog: &Dialog) -> f32 {
    ROW * dialog.choices.len() as f32
}

/// Cuts the choices off the foot of an area.
pub fn draw_choices(canvas: &mut Canvas, area: &mut Rect, dialog: &Dialog, bindings: &Bindings) {
    let rows = area.cut_bottom(height_of_choices(dialog)).rows(ROW);
    for (index, row) in rows.take(dialog.choices.len()).enumerate() {
        draw_choice(canvas, row, dialog, index, bindings);
    }
}

/// A row shows the key that makes its choice at once, and Enter if it is selected and has room.
fn draw_choice(canvas: &mut Canvas, row: Rect, dialog: &Dialog, index: usize, bindings: &Bindings) {
    let style = pen(BODY, canvas.theme.text);
    let choice = dialog.choices[index];
    let topic = &dialog.topic;
    let words = ChoiceText { choice, topic };
    let is_selected = index == dialog.list.selected;
    let pad = canvas.window.pad;
    let cap_of = |key| {
        let shown = pad.map_or(Some(key), |pad| pad.button_for(key, None))?;
        Some(Cap::new(shown, style.colour))
    };

    let mut row = widgets::list_row(canvas, row, index, is_selected);
    row.cut_right(space::SNUG);
    if let Some(own) = dialog.key_for(choice, bindings).and_then(cap_of) {
        own.draw_right(canvas, &mut row);
    }
    if let Some(enter) = cap_of(Key::ENTER)
        && is_selected
        && canvas.width(&words, style) + enter.width(canvas) + space::TIGHT <= row.w
    {
        enter.draw_right(canvas, &mut row);
    }
    canvas.text(words, row, style);
}
