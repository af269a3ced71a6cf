//! Writing on the canvas. It takes values and not strings, and says them in the window's language.

use super::canvas::Canvas;
use super::font::{self, CAP_HEIGHT, DESCENT};
use super::geometry::{Rect, point, rect};
use super::pen::{Align, Pen};
use super::scene::Text;
use crate::text::{Say, Verbatim};

/// A text shrinks to this share of its size before it is cut short.
const SMALLEST: f32 = 0.6;

impl Canvas<'_> {
    /// Writes a line, its capitals centred on the area's height, and returns its width.
    /// What is too wide for the area is set smaller, and past a point cut short.
    pub fn text(&mut self, words: impl Say, area: Rect, pen: Pen) -> f32 {
        let mut text = self.worded(words, pen);
        let full_size = self.length(pen.size);
        let room = (area.w * self.scale).round();
        let fitting_size = largest_size(&text, full_size, room);
        if fitting_size.is_none() {
            text = font::shorten(&text, full_size, room);
        }
        let size = fitting_size.unwrap_or(full_size);
        let width = font::width(&text, size);

        let middle = self.pixel(area.centre());
        let left = match pen.align {
            Align::Left => self.pixel(point(area.x, area.y)).x,
            Align::Centre => (middle.x - width / 2.0).round(),
            Align::Right => self.pixel(point(area.right(), area.y)).x - width,
        };
        let baseline = (middle.y + size * CAP_HEIGHT / 2.0).round();
        let top = baseline - size * CAP_HEIGHT;
        self.scene.texts.push(Text {
            text,
            bounds: rect(left, top, width, size * (CAP_HEIGHT + DESCENT)),
            baseline,
            size: size as u16,
            colour: pen.colour,
            is_cut: fitting_size.is_none(),
        });
        width / self.scale
    }

    /// Writes over as many lines as it takes, and cuts them off the top of the area.
    pub fn paragraph(&mut self, words: impl Say, area: &mut Rect, pen: Pen) {
        for line in self.wrap(words, area.w, pen) {
            self.text(Verbatim(&line), area.cut_top(pen.line_height()), pen);
        }
    }

    /// How wide a line would be.
    pub fn width(&self, words: impl Say, pen: Pen) -> f32 {
        font::width(&self.worded(words, pen), self.length(pen.size)) / self.scale
    }

    /// How high a paragraph of this width would be.
    pub fn height(&self, words: impl Say, width: f32, pen: Pen) -> f32 {
        self.wrap(words, width, pen).len() as f32 * pen.line_height()
    }

    /// The lines that a paragraph of this width breaks into.
    pub fn wrap(&self, words: impl Say, width: f32, pen: Pen) -> Vec<String> {
        let size = self.length(pen.size);
        let room = width * self.scale;
        let lines = font::wrap(&self.worded(words, pen), size, room);
        lines
            .iter()
            .flat_map(|line| break_anywhere(line, size, room))
            .collect()
    }

    fn worded(&self, words: impl Say, pen: Pen) -> String {
        let text = self.window.language.say(words);
        if pen.in_capitals {
            text.to_uppercase()
        } else {
            text
        }
    }
}

/// The largest whole size at which a text fits, if it is not too small to read.
fn largest_size(text: &str, full_size: f32, room: f32) -> Option<f32> {
    let smallest = (full_size * SMALLEST).ceil();
    let sizes = (smallest as u16..=full_size as u16).map(f32::from);
    sizes.rev().find(|&size| font::width(text, size) <= room)
}

/// Breaks between letters what has no space to break at, such as a long path.
fn break_anywhere(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for letter in text.chars() {
        let advance = font::advance(letter, size);
        if used + advance > room && !line.is_empty() {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        line.push(letter);
        used += advance;
    }
    lines.push(line);
    lines
}
