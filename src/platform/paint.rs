//! From a [`Scene`] to the window.

use super::colour::to_macroquad;
use super::glyphs::Glyphs;
use crate::view::{Rect, Scene, Shape};
use macroquad::miniquad::window::screen_size;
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
    shown: Option<Scene>,
    has_changed: bool,
    /// Whether nothing has been painted since the last frame was shown.
    is_blank: bool,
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
            shown: None,
            has_changed: false,
            is_blank: true,
        }
    }

    /// The scene that was painted last.
    pub fn shown(&self) -> Option<&Scene> {
        self.shown.as_ref()
    }

    /// Whether that scene differs from the one before it.
    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// Showing a frame uses up what was painted.
    pub fn begin_frame(&mut self) {
        self.is_blank = true;
    }

    pub fn paint(&mut self, scene: Scene) {
        self.has_changed = self.shown() != Some(&scene);
        if self.has_changed || self.is_blank {
            self.draw(&scene);
            self.is_blank = false;
            self.shown = Some(scene);
        }
    }

    fn draw(&mut self, scene: &Scene) {
        set_camera(&camera_in_real_pixels());
        clear(to_macroquad(scene.background));
        self.draw_shapes(scene);
        self.glyphs.draw(&scene.texts);
        // This also hands the frame to the driver, which can then work on it during the wait.
        set_default_camera();
    }

    fn draw_shapes(&self, scene: &Scene) {
        for &(shape, ink) in &scene.shapes {
            if ink.is_opaque() {
                gl_use_material(&self.flat);
            } else {
                gl_use_default_material();
            }
            draw_shape(shape, to_macroquad(ink));
        }
        gl_use_default_material();
    }
}

/// A scene is in real pixels, whatever the screen's density.
fn camera_in_real_pixels() -> Camera2D {
    let size = Vec2::from(screen_size()).max(Vec2::ONE);
    Camera2D {
        target: size / 2.0,
        zoom: 2.0 / size,
        ..Camera2D::default()
    }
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
