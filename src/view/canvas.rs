//! A page centred in the window, and drawing on it in the page's units.

use super::font::{self, CAP_HEIGHT, DESCENT};
use super::scene::{Colour, Rect, Scene, Shape, Text, rect};
use super::{CELL, theme::Theme};
use crate::app::Target;

/// The usual page.
pub const PAGE: (f32, f32) = (600.0, 520.0);

/// The width of a page with room for two wells.
pub const WIDE: f32 = 780.0;

/// Font sizes.
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 22.0;
pub const TITLE: f32 = 30.0;

/// The window's size in pixels.
#[derive(Clone, Copy)]
pub struct Window {
    pub width: f32,
    pub height: f32,
}

/// How to write a line of text.
#[derive(Clone, Copy)]
pub struct Pen {
    size: f32,
    colour: Colour,
    /// How much of the text lies left of its anchor: 0, a half or all.
    align: f32,
    room: f32,
}

pub const fn pen(size: f32, colour: Colour) -> Pen {
    Pen {
        size,
        colour,
        align: 0.0,
        room: f32::INFINITY,
    }
}

impl Pen {
    pub fn centred(self) -> Pen {
        Pen { align: 0.5, ..self }
    }

    pub fn right(self) -> Pen {
        Pen { align: 1.0, ..self }
    }

    /// Text wider than `room` is set smaller, and past a point cut short.
    pub fn within(self, room: f32) -> Pen {
        Pen { room, ..self }
    }
}

/// A scene being drawn.
pub struct Canvas {
    pub theme: &'static Theme,
    pub page: Rect,
    scene: Scene,
    scale: f32,
    origin: (f32, f32),
}

impl Canvas {
    pub fn new(window: Window, (width, height): (f32, f32), theme: &'static Theme) -> Canvas {
        let fit = (window.width / width).min(window.height / height);
        let scale = (fit * CELL + 0.001).floor().clamp(1.0, 200.0) / CELL;
        let margin = |outer: f32, inner: f32| ((outer - inner * scale) / 2.0).floor();
        let (shapes, texts, targets) = (Vec::new(), Vec::new(), Vec::new());
        Canvas {
            theme,
            page: rect(0.0, 0.0, width, height),
            scene: Scene {
                background: theme.background,
                shapes,
                texts,
                targets,
            },
            scale,
            origin: (margin(window.width, width), margin(window.height, height)),
        }
    }

    pub fn finish(self) -> Scene {
        self.scene
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.scene
            .shapes
            .push((Shape::Fill(self.pixels(area)), colour));
    }

    /// A line centred on the area's edge.
    pub fn stroke(&mut self, area: Rect, thickness: f32, colour: Colour) {
        let thickness = self.length(thickness);
        let (edge, out) = (self.pixels(area), (thickness / 2.0).floor());
        let outer = rect(
            edge.x - out,
            edge.y - out,
            edge.w + thickness,
            edge.h + thickness,
        );
        self.scene
            .shapes
            .push((Shape::Stroke(outer, thickness), colour));
    }

    /// Fills an area but for a margin on each side.
    pub fn fill_inset(&mut self, area: Rect, [left, top, right, bottom]: [f32; 4], colour: Colour) {
        // Insets are rounded on their own, so that every tile gets the same ones.
        let [left, top, right, bottom] = [left, top, right, bottom].map(|by| self.length(by));
        let Rect { x, y, w, h } = self.pixels(area);
        let inner = rect(
            x + left,
            y + top,
            (w - left - right).max(1.0),
            (h - top - bottom).max(1.0),
        );
        self.scene.shapes.push((Shape::Fill(inner), colour));
    }

    pub fn quad(&mut self, corners: [(f32, f32); 4], colour: Colour) {
        self.scene.shapes.push((
            Shape::Quad(corners.map(|corner| self.point(corner))),
            colour,
        ));
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32, colour: Colour) {
        let (a, b) = (self.point(from), self.point(to));
        let half = self.length(thickness) / 2.0 / (b.0 - a.0).hypot(b.1 - a.1).max(0.01);
        let (dx, dy) = ((a.1 - b.1) * half, (b.0 - a.0) * half);
        let corners = [
            (a.0 + dx, a.1 + dy),
            (b.0 + dx, b.1 + dy),
            (b.0 - dx, b.1 - dy),
            (a.0 - dx, a.1 - dy),
        ];
        self.scene.shapes.push((Shape::Quad(corners), colour));
    }

    /// A filled area with two opposite corners cut off, like the font's letters.
    pub fn plate(&mut self, area: Rect, cut: f32, colour: Colour) {
        let (Rect { x, y, w, h }, cut) = (self.pixels(area), self.length(cut));
        let (right, bottom) = (x + w, y + h);
        self.scene.shapes.extend(
            [
                Shape::Quad([(x + cut, y), (right, y), (right, y + cut), (x, y + cut)]),
                Shape::Fill(rect(x, y + cut, w, h - 2.0 * cut)),
                Shape::Quad([
                    (x, bottom - cut),
                    (right, bottom - cut),
                    (right - cut, bottom),
                    (x, bottom),
                ]),
            ]
            .map(|shape| (shape, colour)),
        );
    }

    /// Writes a line whose capitals are centred on `y`, and returns its width.
    pub fn text(&mut self, text: &str, (x, y): (f32, f32), pen: Pen) -> f32 {
        let (full, room) = (self.length(pen.size), pen.room * self.scale);
        let mut sizes = ((full * 0.6).ceil() as u16..=full as u16)
            .rev()
            .map(f32::from);
        let fitting = sizes.find(|&size| font::width(text, size) <= room);
        let (size, is_cut) = (fitting.unwrap_or(full), fitting.is_none());
        let text = if is_cut {
            font::shorten(text, size, room)
        } else {
            text.to_owned()
        };
        let (width, (x, y)) = (font::width(&text, size), self.point((x, y)));
        let (left, baseline) = (
            (x - width * pen.align).round(),
            (y + size * CAP_HEIGHT / 2.0).round(),
        );
        let bounds = rect(
            left,
            baseline - size * CAP_HEIGHT,
            width,
            size * (CAP_HEIGHT + DESCENT),
        );
        self.scene.texts.push(Text {
            text,
            bounds,
            baseline,
            size: size as u16,
            colour: pen.colour,
            is_cut,
        });
        width / self.scale
    }

    /// How wide a text would be.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        font::width(text, self.length(size)) / self.scale
    }

    /// The lines that a text breaks into, within the pen's room.
    pub fn wrap(&self, text: &str, pen: Pen) -> Vec<String> {
        font::wrap(text, self.length(pen.size), pen.room * self.scale)
    }

    /// Writes a text over several lines, and returns where the next would go.
    pub fn paragraph(&mut self, text: &str, (x, mut y): (f32, f32), pen: Pen) -> f32 {
        for line in self.wrap(text, pen) {
            self.text(&line, (x, y), pen);
            y += (pen.size * 1.35).round();
        }
        y
    }

    /// Makes an area something that the mouse can point at.
    pub fn target(&mut self, area: Rect, target: Target) {
        self.scene.targets.push((self.pixels(area), target));
    }

    /// Drops the text in an area that is about to be painted over.
    pub fn cover(&mut self, area: Rect) {
        let area = self.pixels(area);
        self.scene.texts.retain(|text| !text.bounds.overlaps(area));
    }

    /// Sends all that is drawn so far into the background, where the mouse cannot reach it.
    pub fn dim(&mut self) {
        let Scene {
            background,
            shapes,
            texts,
            targets,
        } = &mut self.scene;
        let colours = shapes.iter_mut().map(|shape| &mut shape.1);
        for colour in colours.chain(texts.iter_mut().map(|text| &mut text.colour)) {
            *colour = colour.mix(*background, 0.68);
        }
        targets.clear();
    }

    fn point(&self, (x, y): (f32, f32)) -> (f32, f32) {
        // The nudge keeps a place that is exactly between two pixels from depending on rounding.
        let snap = |units: f32| (units * self.scale + 0.01).round();
        (self.origin.0 + snap(x), self.origin.1 + snap(y))
    }

    fn pixels(&self, area: Rect) -> Rect {
        let (left, top) = self.point((area.x, area.y));
        let (right, bottom) = self.point((area.right(), area.bottom()));
        rect(left, top, (right - left).max(1.0), (bottom - top).max(1.0))
    }

    /// A length in whole pixels. Only nothing rounds to nothing.
    fn length(&self, units: f32) -> f32 {
        if units > 0.0 {
            (units * self.scale).round().max(1.0)
        } else {
            0.0
        }
    }
}
