//! Keys drawn as caps, and the hints that say what they do.

use super::canvas::{Canvas, SMALL, pen};
use super::scene::{Colour, Rect, rect};
use crate::app::{Context, Target};
use crate::bot::{Placement, route};
use crate::engine::Game;
use crate::store::{Action, Key};

const CAP: f32 = 20.0;
const CAP_TEXT: f32 = 12.0;

/// Some keys and what they do.
pub struct Hint {
    keys: Vec<Key>,
    label: String,
}

impl Hint {
    /// For keys that cannot be rebound.
    pub fn fixed(keys: &[Key], label: &str) -> Hint {
        Hint {
            keys: keys.to_vec(),
            label: label.to_owned(),
        }
    }

    /// For actions, with the first key that each is bound to now.
    pub fn bound(context: &Context, actions: &[Action], label: &str) -> Hint {
        let first = |&action: &Action| context.settings.bindings.keys(action).first().copied();
        Hint {
            keys: actions.iter().filter_map(first).collect(),
            label: label.to_owned(),
        }
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        let caps: f32 = self
            .keys
            .iter()
            .map(|&key| cap_width(canvas, key) + 3.0)
            .sum();
        caps + 3.0 + canvas.width(&self.label, SMALL)
    }

    /// Draws it from `x`, centred on `y`, with no more than `room`. It can be clicked.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): (f32, f32), room: f32, colour: Colour) {
        let area = rect(x, y - CAP / 2.0, self.width(canvas).min(room), CAP);
        self.keys
            .last()
            .inspect(|&&key| canvas.target(area, Target::Key(key)));
        let mut left = x;
        for &key in &self.keys {
            let width = cap(canvas, key, (left, y), canvas.theme.text);
            canvas.target(rect(left, area.y, width, CAP), Target::Key(key));
            left += width + 3.0;
        }
        canvas.text(
            &self.label,
            (left + 3.0, y),
            pen(SMALL, colour).within(x + room - left - 3.0),
        );
    }
}

fn arrow_of(key: Key) -> Option<(f32, f32)> {
    match key {
        Key::LEFT => Some((-1.0, 0.0)),
        Key::RIGHT => Some((1.0, 0.0)),
        Key::UP => Some((0.0, -1.0)),
        Key::DOWN => Some((0.0, 1.0)),
        _ => None,
    }
}

pub fn cap_width(canvas: &Canvas, key: Key) -> f32 {
    if arrow_of(key).is_some() {
        CAP
    } else {
        (canvas.width(key.cap(), CAP_TEXT) + 10.0).max(CAP).ceil()
    }
}

/// Draws a key from `x`, centred on `y`, and returns its width.
pub fn cap(canvas: &mut Canvas, key: Key, (x, y): (f32, f32), ink: Colour) -> f32 {
    let area = rect(x, y - CAP / 2.0, cap_width(canvas, key), CAP);
    canvas.plate(area, 3.0, canvas.theme.line.mix(canvas.theme.raised, 0.4));
    match arrow_of(key) {
        Some(direction) => arrow(canvas, area.centre(), direction, ink),
        None => _ = canvas.text(key.cap(), area.centre(), pen(CAP_TEXT, ink).centred()),
    }
    area.w
}

/// A small triangle. The font has no arrows.
pub fn arrow(canvas: &mut Canvas, (x, y): (f32, f32), (dx, dy): (f32, f32), colour: Colour) {
    let at = |along: f32, across: f32| (x + dx * along + dy * across, y + dy * along + dx * across);
    canvas.quad(
        [at(3.5, 0.0), at(-2.5, 5.0), at(-2.5, 0.0), at(-2.5, -5.0)],
        colour,
    );
}

/// The keys that take the piece in play to a placement, in rows centred on `area.y` and below.
/// Of a way too long for the area it shows the start; the rest moves up as the piece moves.
pub fn way_to(canvas: &mut Canvas, game: &Game, target: Placement, area: Rect, context: &Context) {
    let style = pen(CAP_TEXT, canvas.theme.quiet);
    let Some(presses) = route::keys(game, target) else {
        canvas.text(
            "Out of reach from here",
            (area.x, area.y),
            style.within(area.w),
        );
        return;
    };
    let (mut x, mut y) = (area.x, area.y);
    for run in presses.chunk_by(|a, b| a == b) {
        let keys = context.settings.bindings.keys(Action::of(run[0].button));
        let Some(&key) = keys.first() else { continue };
        let note = match (run.len(), run[0].held) {
            (1, false) => String::new(),
            (_, true) => "slide ".to_owned(),
            (times, _) => format!("{times}× "),
        };
        let width = canvas.width(&note, CAP_TEXT) + cap_width(canvas, key);
        if x + width > area.right() {
            (x, y) = (area.x, y + 24.0);
        }
        if y < area.bottom() {
            let after = x + canvas.text(&note, (x, y), style);
            cap(canvas, key, (after, y), canvas.theme.text);
        }
        x += width + 6.0;
    }
}

/// Lays hints out in centred rows, as many as the area holds. Unbound actions are left out.
pub fn hint_rows(canvas: &mut Canvas, hints: &[Hint], area: Rect) {
    const GAP: f32 = 14.0;
    const PITCH: f32 = 24.0;
    let mut rows: Vec<(f32, Vec<&Hint>)> = Vec::new();
    for hint in hints.iter().filter(|hint| !hint.keys.is_empty()) {
        let width = hint.width(canvas);
        match rows.last_mut() {
            Some((used, row)) if *used + GAP + width <= area.w => {
                *used += GAP + width;
                row.push(hint);
            }
            _ => rows.push((width, vec![hint])),
        }
    }
    rows.truncate((area.h / PITCH) as usize);
    let mut y = area.centre().1 - (rows.len() as f32 - 1.0) * PITCH / 2.0;
    for (used, row) in rows {
        let mut x = area.centre().0 - used / 2.0;
        for hint in row {
            hint.draw(canvas, (x, y), area.w, canvas.theme.quiet);
            x += hint.width(canvas) + GAP;
        }
        y += PITCH;
    }
}

/// The hints along the foot of the page.
pub fn footer(canvas: &mut Canvas, hints: &[Hint]) {
    hint_rows(
        canvas,
        hints,
        rect(10.0, canvas.page.h - 50.0, canvas.page.w - 20.0, 48.0),
    );
}
