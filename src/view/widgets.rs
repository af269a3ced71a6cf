//! Parts that several screens share.

use super::canvas::{BODY, Canvas, LARGE, Pen, SMALL, pen};
use super::keycaps::arrow;
use super::scene::{Colour, Rect, rect};
use crate::app::{Context, Target};

/// A row of a list: highlighted if selected, and something to point at.
pub fn list_row(canvas: &mut Canvas, area: Rect, index: usize, selected: bool) {
    if selected {
        canvas.fill(area, canvas.theme.raised);
        canvas.fill(Rect { w: 3.0, ..area }, canvas.theme.accent);
    }
    canvas.target(area, Target::Row(index));
}

/// A row of tabs that shares out the area's width.
pub fn tabs(
    canvas: &mut Canvas,
    area: Rect,
    names: &[impl AsRef<str>],
    selected: usize,
    size: f32,
) {
    let theme = canvas.theme;
    let written: f32 = names
        .iter()
        .map(|name| canvas.width(name.as_ref(), size))
        .sum();
    let (padding, mut x) = ((area.w - written) / names.len() as f32, area.x);
    canvas.fill(rect(area.x, area.bottom() - 1.0, area.w, 1.0), theme.line);
    for (index, name) in names.iter().enumerate() {
        let tab = rect(
            x,
            area.y,
            canvas.width(name.as_ref(), size) + padding,
            area.h,
        );
        let ink = if index == selected {
            theme.text
        } else {
            theme.quiet
        };
        canvas.text(name.as_ref(), tab.centre(), pen(size, ink).centred());
        if index == selected {
            canvas.fill(rect(x, area.bottom() - 3.0, tab.w, 3.0), theme.accent);
        }
        canvas.target(tab, Target::Tab(index));
        x += tab.w;
    }
}

/// A bar beside a list that is longer than what is shown of it.
pub fn scrollbar(canvas: &mut Canvas, track: Rect, first: usize, shown: usize, all: usize) {
    if all > shown {
        let length = (track.h * shown as f32 / all as f32).max(12.0);
        let top = track.y + (track.h - length) * (first as f32 / (all - shown) as f32).min(1.0);
        canvas.fill(track, canvas.theme.panel);
        canvas.fill(rect(track.x, top, track.w, length), canvas.theme.line);
    }
}

/// A value between two arrows that can be clicked.
pub fn stepper(canvas: &mut Canvas, area: Rect, value: &str, [less, more]: [Target; 2]) {
    for (x, way, target) in [(area.x, -1.0, less), (area.right() - 24.0, 1.0, more)] {
        let button = rect(x, area.y, 24.0, area.h);
        arrow(canvas, button.centre(), (way, 0.0), canvas.theme.quiet);
        canvas.target(button, target);
    }
    canvas.text(
        value,
        area.centre(),
        pen(BODY, canvas.theme.text).centred().within(area.w - 48.0),
    );
}

/// A small label over a large value. `style` aligns both and bounds their width.
pub fn figure(
    canvas: &mut Canvas,
    (x, y): (f32, f32),
    label: &str,
    value: (&str, Colour),
    style: impl Fn(Pen) -> Pen,
) {
    canvas.text(
        &label.to_uppercase(),
        (x, y),
        style(pen(SMALL - 1.0, canvas.theme.quiet)),
    );
    canvas.text(value.0, (x, y + 19.0), style(pen(LARGE, value.1)));
}

/// A panel over whatever is there.
pub fn panel(canvas: &mut Canvas, area: Rect, edge: Colour) {
    canvas.cover(area.inset(-3.0));
    canvas.plate(area.inset(-1.0), 10.0, edge);
    canvas.plate(area, 10.0, canvas.theme.panel);
    canvas.target(area, Target::Nothing);
}

/// The end of a text that is being typed, with a caret.
pub fn typed(canvas: &mut Canvas, text: &str, area: Rect) {
    canvas.fill(area, canvas.theme.well);
    let fits = |tail: &&str| canvas.width(tail, BODY) <= area.w - 20.0;
    let starts = text.char_indices().rev().map(|(index, _)| &text[index..]);
    let tail = starts.take_while(fits).last().unwrap_or_default();
    let width = canvas.text(
        tail,
        (area.x + 8.0, area.centre().1),
        pen(BODY, canvas.theme.text),
    );
    canvas.fill(
        rect(area.x + 10.0 + width, area.centre().1 - 8.0, 2.0, 16.0),
        canvas.theme.accent,
    );
}

/// Messages, in bars from the foot of the page up. One hides only the key hints.
pub fn notices(canvas: &mut Canvas, context: &Context) {
    let (theme, page) = (canvas.theme, canvas.page);
    let (style, mut bottom) = (
        pen(SMALL, theme.text).centred().within(page.w - 50.0),
        page.h - 4.0,
    );
    for (text, is_warning) in context.notices() {
        let lines: Vec<String> = canvas.wrap(text, style).into_iter().take(4).collect();
        let height = 18.0 * lines.len().max(2) as f32 + 6.0;
        let area = rect(4.0, bottom - height, page.w - 8.0, height);
        panel(
            canvas,
            area,
            if is_warning {
                theme.warning
            } else {
                theme.line
            },
        );
        let first = area.centre().1 - 9.0 * (lines.len() as f32 - 1.0);
        for (row, line) in lines.iter().enumerate() {
            canvas.text(line, (area.centre().0, first + 18.0 * row as f32), style);
        }
        bottom = area.y - 5.0;
    }
}
