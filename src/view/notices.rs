//! Messages, in bars from the foot of the page up. A short one hides only the key hints.

use super::canvas::Canvas;
use super::layout::space;
use super::pen::{SMALL, pen};
use super::widgets;
use crate::app::Notice;
use crate::settings::Bindings;
use crate::text::NoticeText;

/// A bar is at least as high as this many lines.
const FEWEST_LINES: usize = 2;
/// Three bars of this many lines fill the page. Only text quoted from a file comes near it.
const MOST_LINES: usize = 8;

pub fn draw<'a>(
    canvas: &mut Canvas,
    notices: impl Iterator<Item = &'a Notice>,
    bindings: &Bindings,
) {
    let theme = canvas.theme;
    let style = pen(SMALL, theme.text).centred();
    let mut page = canvas.page.inset(space::TIGHT);
    for notice in notices {
        let words = NoticeText::new(notice, bindings, canvas.window.keyboard);
        let lines = canvas.excerpt(words, page.inset_x(space::WIDE).w, MOST_LINES, style);
        let height = lines.len().max(FEWEST_LINES) as f32 * style.line_height();
        let bar = page.cut_bottom(height + space::SNUG);
        page.cut_bottom(space::TIGHT);
        let edge = if notice.is_warning() {
            theme.warning
        } else {
            theme.line
        };
        widgets::panel(canvas, bar, edge);
        let written = lines.len() as f32 * style.line_height();
        canvas.lines(&lines, &mut bar.middle_row(written), style);
    }
}
