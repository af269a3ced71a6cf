//! A special clear, called out by name under the previews.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;
use super::layout::space;
use super::pen::{BODY, LARGE, SMALL, pen};
use super::table::{Motion, Table};
use crate::engine::Spin;
use crate::text::{CallOut, Say, Verbatim};

/// A call-out fades away over this share of its life.
const FADING: f32 = 0.25;

/// The room that is left, and how far the words in it have faded.
struct Column {
    area: Rect,
    fade: f32,
}

pub fn draw(canvas: &mut Canvas, table: Table, motion: Motion) {
    let Some((age, lock)) = motion.feedback.call_out(table.seat) else {
        return;
    };
    let theme = canvas.theme;
    let clear = lock.clear;
    // Where only a T can spin, its letter goes without saying.
    let name = CallOut::Clear {
        clear,
        piece: table.is_league().then_some(lock.piece.kind),
    };
    let fade = ((age - 1.0) / FADING + 1.0).max(0.0);
    let mut column = Column {
        area: table.under_previews(),
        fade: if motion.is_still { 0.0 } else { fade },
    };

    let ink = if clear.spin == Spin::None {
        theme.text
    } else {
        theme.warning
    };
    if table.is_narrow {
        for word in canvas.window.language.say(name).split(' ') {
            column.write(canvas, Verbatim(word), BODY, ink);
        }
    } else {
        column.write(canvas, name, LARGE, ink);
    }
    let is_short = table.is_narrow;
    if clear.b2b {
        column.write(
            canvas,
            CallOut::BackToBack { is_short },
            SMALL,
            theme.accent,
        );
    }
    if let Some(combo @ 1..) = clear.combo {
        column.write(canvas, CallOut::Combo(combo), SMALL, theme.good);
    }
    if clear.perfect {
        column.write(canvas, CallOut::Perfect { is_short }, SMALL, theme.warning);
    }
}

impl Column {
    fn write(&mut self, canvas: &mut Canvas, words: impl Say, size: f32, ink: Colour) {
        let style = pen(size, ink.mix(canvas.theme.background, self.fade)).capitals();
        canvas.text(words, self.area.cut_top(size + space::TIGHT), style);
    }
}
