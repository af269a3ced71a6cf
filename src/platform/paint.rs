//! From a [`Scene`] to the window.

use super::colour::to_macroquad;
use super::glyphs::Glyphs;
use super::system::Patcher;
use crate::view::{Rect, Scene, Shape, changed_area};
use macroquad::miniquad::gl;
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
    patcher: Option<Patcher>,
    shown: Option<Scene>,
    /// The window as it was at the last painting.
    window: Rect,
    has_changed: bool,
    /// Whether nothing has been painted since the last frame was shown.
    is_blank: bool,
    is_on_screen: bool,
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
            patcher: Patcher::find(),
            shown: None,
            window: whole_window(),
            has_changed: false,
            is_blank: true,
            is_on_screen: false,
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

    /// Whether the player can see that scene, or it waits for the next frame.
    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    /// Showing a frame uses up what was painted.
    pub fn frame_was_shown(&mut self) {
        self.is_blank = true;
        self.is_on_screen = true;
    }

    pub fn paint(&mut self, scene: Scene) {
        let window = whole_window();
        let was_resized = window != self.window;
        self.window = window;
        let change = match &self.shown {
            Some(shown) if !was_resized => changed_area(shown, &scene, window),
            _ => Some(window),
        };
        if let Some(area) = self.area_to_draw(change) {
            self.draw(&scene, area);
        }
        match (change, &self.patcher) {
            (None, _) => {}
            // A patch fits only the picture that came just before it.
            (Some(area), Some(patcher)) if self.is_on_screen && !was_resized => {
                let Rect { x, y, w, h } = self.upside_down(area);
                patcher.show(x as i32, y as i32, w as i32, h as i32);
            }
            (Some(_), _) => self.is_on_screen = false,
        }
        self.has_changed = change.is_some();
        self.is_blank = false;
        self.shown = Some(scene);
    }

    fn area_to_draw(&self, change: Option<Rect>) -> Option<Rect> {
        if self.is_blank {
            Some(self.window)
        } else {
            change
        }
    }

    /// OpenGL counts rows from the bottom.
    fn upside_down(&self, area: Rect) -> Rect {
        let y = self.window.h - area.bottom();
        Rect { y, ..area }
    }

    /// Draws what lies in an area, and leaves the rest as it is.
    fn draw(&mut self, scene: &Scene, area: Rect) {
        set_camera(&camera_in_real_pixels());
        clear(self.upside_down(area), to_macroquad(scene.background));
        clip_to(area);
        self.draw_shapes(scene, area);
        self.glyphs.draw(&scene.texts, area);
        // This also hands the frame to the driver, which can then work on it during the wait.
        set_default_camera();
    }

    fn draw_shapes(&self, scene: &Scene, area: Rect) {
        for &(shape, ink) in &scene.shapes {
            if !shape.reach().overlaps(area) {
                continue;
            }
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

fn whole_window() -> Rect {
    let (w, h) = screen_size();
    Rect {
        x: 0.0,
        y: 0.0,
        w,
        h,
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

/// `clear_background` would clear the whole window, and the unused depth buffer too.
fn clear(Rect { x, y, w, h }: Rect, Color { r, g, b, a }: Color) {
    // SAFETY: the window's context is current. miniquad too leaves the scissors off between passes.
    unsafe {
        gl::glEnable(gl::GL_SCISSOR_TEST);
        gl::glScissor(x as i32, y as i32, w as i32, h as i32);
        gl::glClearColor(r, g, b, a);
        gl::glClear(gl::GL_COLOR_BUFFER_BIT);
        gl::glDisable(gl::GL_SCISSOR_TEST);
    }
}

fn clip_to(Rect { x, y, w, h }: Rect) {
    // SAFETY: the context is used at once, and no other reference to it is alive.
    let shapes = unsafe { get_internal_gl() }.quad_gl;
    shapes.scissor(Some((x as i32, y as i32, w as i32, h as i32)));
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
