//! Messages, in bars from the foot of the page up. A short one hides only the key hints.

use super::canvas::Canvas;
use super::layout::space;
use super::pen::{SMALL, pen};
use super::widgets;
use crate::text::Verbatim;

/// A bar is at least as high as this many lines.
const FEWEST_LINES: f32 = 2.0;

pub fn draw<'a>(canvas: &mut Canvas, notices: impl Iterator<Item = (&'a str, bool)>) {
    let theme = canvas.theme;
    let style = pen(SMALL, theme.text).centred();
    let mut page = canvas.page.inset(space::TIGHT);
    for (words, is_warning) in notices {
        let words = Verbatim(words);
        let height = canvas.height(words, page.inset_x(space::WIDE).w, style);
        let bar = page.cut_bottom(height.max(FEWEST_LINES * style.line_height()) + space::SNUG);
        page.cut_bottom(space::TIGHT);
        let edge = if is_warning {
            theme.warning
        } else {
            theme.line
        };
        widgets::panel(canvas, bar, edge);
        let mut lines = bar.inset_x(space::WIDE).middle_row(height);
        canvas.paragraph(words, &mut lines, style);
    }
}
