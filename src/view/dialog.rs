//! A panel over the game with a short list of choices: the pause menu, a question, or the results.

use super::canvas::Canvas;
use super::geometry::{Rect, Size, size};
use super::keycaps::Cap;
use super::layout::space;
use super::pen::{BODY, SMALL, TITLE, pen};
use super::{results, widgets};
use crate::app::{Dialog, Topic};
use crate::play::Session;
use crate::settings::{Bindings, Key};
use crate::text::{ChoiceText, DialogText};

const ROW: f32 = 32.0;
const TITLE_ROW: f32 = 42.0;
// The room above the choices.
const PAUSED: Size = size(200.0, TITLE_ROW + space::USUAL);
const QUESTION: Size = size(240.0, TITLE_ROW + ROW);

pub fn draw(canvas: &mut Canvas, dialog: &Dialog, session: &Session, bindings: &Bindings) {
    let theme = canvas.theme;
    let head_size = match dialog.topic {
        Topic::Paused => PAUSED,
        Topic::ConfirmRestart => QUESTION,
        Topic::Results(_) => results::SIZE,
    };
    let height = head_size.h + ROW * dialog.choices.len() as f32;
    let mut area = canvas.page.middle(size(head_size.w, height));
    canvas.dim();
    if let Topic::Results(_) = dialog.topic {
        canvas.cover(canvas.page);
    }
    widgets::panel(canvas, area.inset(-space::WIDE), theme.line);

    let mut head = area.cut_top(head_size.h);
    let title = pen(TITLE, theme.text).centred();
    match &dialog.topic {
        Topic::Paused => {
            canvas.text(DialogText::Paused, head.cut_top(TITLE_ROW), title);
        }
        Topic::ConfirmRestart => {
            canvas.text(DialogText::AskRestart, head.cut_top(TITLE_ROW), title);
            let style = pen(SMALL, theme.quiet).centred();
            canvas.paragraph(DialogText::GameWouldEnd, &mut head, style);
        }
        Topic::Results(shown) => results::draw(canvas, head, shown, session),
    }
    for index in 0..dialog.choices.len() {
        draw_choice(canvas, area.cut_top(ROW), dialog, index, bindings);
    }
}

fn draw_choice(canvas: &mut Canvas, row: Rect, dialog: &Dialog, index: usize, bindings: &Bindings) {
    let ink = canvas.theme.text;
    let choice = dialog.choices[index];
    let is_selected = index == dialog.list.selected;

    let mut row = widgets::list_row(canvas, row, index, is_selected);
    row.cut_right(space::SNUG);
    let enter = is_selected.then_some(Key::ENTER);
    for key in [dialog.key_for(choice, bindings), enter]
        .into_iter()
        .flatten()
    {
        let shown = match canvas.window.pad {
            Some(pad) => pad.button_for(key, None),
            None => Some(key),
        };
        if let Some(shown) = shown {
            Cap::new(shown, ink).draw_right(canvas, &mut row);
        }
    }
    let topic = &dialog.topic;
    canvas.text(ChoiceText { choice, topic }, row, pen(BODY, ink));
}
