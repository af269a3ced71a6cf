//! The viewer's transport: whether it plays, how fast and where, and the buttons that are down.

use super::canvas::Canvas;
use super::geometry::{Rect, Size, size};
use super::layout::space;
use super::pen::{SMALL, TINY, pen};
use super::widgets::{self, Direction, SMALL_CORNER};
use crate::app::Playhead;
use crate::engine::{Button, Game};
use crate::text::{Lamp, ViewerText};

/// The sign for playing or paused, and one of the two bars of the latter.
const SIGN: Size = size(8.0, 10.0);
const PAUSE_BAR: f32 = 3.0;
/// The smallest that a lamp is.
const LAMP: Size = size(20.0, 18.0);

/// What a lamp shows.
enum Face {
    Arrow(Direction),
    Word(Lamp),
}

/// From left to right, each with the buttons that light it.
const LAMPS: [(Face, &[Button]); 8] = [
    (Face::Arrow(Direction::Left), &[Button::Left]),
    (Face::Arrow(Direction::Down), &[Button::Soft, Button::Down]),
    (Face::Arrow(Direction::Right), &[Button::Right]),
    (Face::Word(Lamp::Ccw), &[Button::Ccw]),
    (Face::Word(Lamp::Cw), &[Button::Cw]),
    (Face::Word(Lamp::Flip), &[Button::Flip]),
    (Face::Word(Lamp::Hold), &[Button::Hold]),
    (Face::Word(Lamp::Drop), &[Button::Hard]),
];

pub fn draw_position(canvas: &mut Canvas, mut row: Rect, playhead: &Playhead) {
    let theme = canvas.theme;
    let sign = row.cut_left(SIGN.w).middle_row(SIGN.h);
    if playhead.playing {
        widgets::arrow(canvas, sign.centre(), Direction::Right, theme.good);
    } else {
        canvas.fill(sign.left_part(PAUSE_BAR), theme.text);
        canvas.fill(sign.right_part(PAUSE_BAR), theme.text);
    }
    let pieces = playhead.turns();
    let position = ViewerText::Position {
        quarter_speed: playhead.speed.quarters,
        ms: playhead.ms(),
        length: playhead.timeline.now(),
        piece: (playhead.turn() + 1).min(pieces),
        pieces,
    };
    canvas.text(position, row.inset_x(space::SNUG), pen(SMALL, theme.quiet));
}

/// A lamp for each button, at the right of a row.
pub fn draw_lamps(canvas: &mut Canvas, mut row: Rect, game: &Game) {
    let theme = canvas.theme;
    for (face, buttons) in LAMPS.into_iter().rev() {
        let is_lit = buttons.iter().any(|&button| game.is_held(button));
        let colour = if is_lit { theme.accent } else { theme.panel };
        let style = pen(TINY, if is_lit { theme.well } else { theme.quiet }).centred();
        let width = match face {
            Face::Arrow(_) => LAMP.w,
            Face::Word(word) => (canvas.width(word, style) + space::SNUG).max(LAMP.w).ceil(),
        };
        let lamp = row.cut_right(width).middle_row(LAMP.h);
        row.cut_right(space::TIGHT);
        canvas.plate(lamp, SMALL_CORNER, colour);
        match face {
            Face::Arrow(direction) => {
                widgets::arrow(canvas, lamp.centre(), direction, style.colour)
            }
            Face::Word(word) => {
                canvas.text(word, lamp, style);
            }
        }
    }
}
