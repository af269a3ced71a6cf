//! A small panel over a screen, which waits for a key or for something to be typed.

use super::canvas::Canvas;
use super::geometry::size;
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{BODY, pen};
use super::{keycaps, widgets};
use crate::settings::Key;
use crate::text::{RecordsText, Say, Verb};

pub const NARROW: f32 = 232.0;
/// Wide enough for a path.
pub const WIDE: f32 = 480.0;

const HEADING: f32 = 32.0;
const FIELD: f32 = 40.0;

/// `typed` is the text so far, if the prompt takes any.
pub fn draw(
    canvas: &mut Canvas,
    width: f32,
    heading: impl Say,
    typed: Option<&str>,
    keys: &[Hint],
) {
    let field = if typed.is_some() { FIELD } else { 0.0 };
    let mut area = canvas
        .page
        .middle(size(width, HEADING + field + keycaps::ROW));
    canvas.dim();
    widgets::panel(canvas, area.inset(-space::USUAL), canvas.theme.line);
    let style = pen(BODY, canvas.theme.text).centred();
    canvas.text(heading, area.cut_top(HEADING), style);
    hints::centred(canvas, keys, area.cut_bottom(keycaps::ROW));
    if let Some(text) = typed {
        widgets::typed(canvas, text, area.inset(space::TIGHT));
    }
}

/// The keys of a prompt that takes text. `verb` is what Enter does with it.
pub fn typing_keys(verb: Verb) -> [Hint; 2] {
    [
        Hint::fixed(&[Key::ENTER], verb),
        Hint::fixed(&[Key::ESCAPE], Verb::Cancel),
    ]
}

/// Shown while a file is slow to open.
pub fn draw_opening(canvas: &mut Canvas) {
    let keys = [Hint::fixed(&[Key::ESCAPE], Verb::Cancel)];
    draw(canvas, NARROW, RecordsText::Opening, None, &keys);
}
