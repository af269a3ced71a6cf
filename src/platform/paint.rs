//! From a [`Scene`] to the window.

use super::glyphs::Glyphs;
use crate::view::{Colour, Rect, Scene, Shape};
use macroquad::miniquad::window as system;
use macroquad::prelude::*;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec4 color0;
uniform mat4 Projection;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    color = color0 / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
varying lowp vec4 color;
void main() {
    gl_FragColor = color;
}";

pub struct Painter {
    glyphs: Glyphs,
    /// For opaque shapes. macroquad's own material reads a texture and blends for every pixel,
    /// which is most of a frame's cost under software GL.
    flat: Material,
}

impl Painter {
    pub fn new() -> Painter {
        let shaders = ShaderSource::Glsl {
            vertex: VERTEX_SHADER,
            fragment: FRAGMENT_SHADER,
        };
        let flat = load_material(shaders, MaterialParams::default());
        Painter {
            glyphs: Glyphs::new(),
            flat: flat.expect("the shaders are valid GLSL 100"),
        }
    }

    pub fn paint(&mut self, scene: &Scene) {
        // The scene is in physical pixels, whatever the screen's density.
        let (width, height) = system::screen_size();
        let (target, zoom) = (
            vec2(width, height) / 2.0,
            2.0 / vec2(width, height).max(Vec2::ONE),
        );
        set_camera(&Camera2D {
            target,
            zoom,
            ..Camera2D::default()
        });

        clear(colour(scene.background));
        for run in scene
            .shapes
            .chunk_by(|a, b| a.1.is_opaque() == b.1.is_opaque())
        {
            if run[0].1.is_opaque() {
                gl_use_material(&self.flat);
            }
            run.iter()
                .for_each(|&(shape, ink)| draw_shape(shape, colour(ink)));
            gl_use_default_material();
        }
        self.glyphs.draw(&scene.texts);
        // This also hands the frame to the driver, which can then work on it during the wait.
        set_default_camera();
    }
}

pub fn colour(Colour(rgba): Colour) -> Color {
    rgba.into()
}

/// `clear_background` would clear the unused depth buffer too.
fn clear(Color { r, g, b, a }: Color) {
    // SAFETY: the context is used at once, and no other reference to it is alive.
    unsafe { get_internal_gl() }
        .quad_context
        .clear(Some((r, g, b, a)), None, None);
}

fn draw_shape(shape: Shape, ink: Color) {
    match shape {
        Shape::Fill(Rect { x, y, w, h }) => draw_rectangle(x, y, w, h, ink),
        // macroquad draws half of the thickness that it is given.
        Shape::Stroke(Rect { x, y, w, h }, line) => {
            draw_rectangle_lines(x, y, w, h, 2.0 * line, ink)
        }
        Shape::Quad(corners) => {
            let [a, b, c, d] = corners.map(|corner| vec2(corner.x, corner.y));
            draw_triangle(a, b, c, ink);
            draw_triangle(a, c, d, ink);
        }
    }
}
