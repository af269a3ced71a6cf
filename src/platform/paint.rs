//! From a [`Scene`] to the window.

use super::glyphs::Glyphs;
use crate::view::{Colour, Rect, Scene, Shape};
use macroquad::miniquad::window as system;
use macroquad::prelude::*;

pub struct Painter {
    glyphs: Glyphs,
}

impl Painter {
    pub fn new() -> Painter {
        Painter { glyphs: Glyphs::new() }
    }

    pub fn paint(&mut self, scene: &Scene) {
        // The scene is in physical pixels, whatever the screen's density.
        let (width, height) = system::screen_size();
        let (target, zoom) = (vec2(width, height) / 2.0, 2.0 / vec2(width, height).max(Vec2::ONE));
        set_camera(&Camera2D { target, zoom, ..Camera2D::default() });

        clear_background(colour(scene.background));
        for &(shape, ink) in &scene.shapes {
            match shape {
                Shape::Fill(Rect { x, y, w, h }) => draw_rectangle(x, y, w, h, colour(ink)),
                // macroquad draws half of the thickness that it is given.
                Shape::Stroke(Rect { x, y, w, h }, line) => {
                    draw_rectangle_lines(x, y, w, h, 2.0 * line, colour(ink))
                }
                Shape::Quad(corners) => {
                    let [a, b, c, d] = corners.map(Vec2::from);
                    draw_triangle(a, b, c, colour(ink));
                    draw_triangle(a, c, d, colour(ink));
                }
            }
        }
        self.glyphs.draw(&scene.texts);
        // This also hands the frame to the driver, which can then work on it during the wait.
        set_default_camera();
    }
}

pub fn colour(Colour(rgba): Colour) -> Color {
    rgba.into()
}
