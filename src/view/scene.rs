//! What there is to paint, and what lies under the mouse.

use super::colour::Colour;
use super::geometry::{Point, Rect, point};
use crate::app::Target;
use crate::engine::{HEIGHT, WIDTH};

/// This many pixels at each end of a slider count as the end, so that it can be hit.
const SLIDER_END: f32 = 4.0;

/// An area of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle.
    Fill(Rect),
    /// A line of this thickness just inside a rectangle's edge.
    Stroke(Rect, f32),
    /// A filled convex figure with these corners, for whatever slants.
    Quad([Point; 4]),
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// What it says.
    pub text: String,
    /// Its width, from the top of its capitals to the foot of its descenders.
    pub bounds: Rect,
    /// The line that the letters stand on.
    pub baseline: f32,
    /// The font size.
    pub size: u16,
    /// Its colour.
    pub colour: Colour,
    /// Whether it had to be shortened to fit.
    pub is_cut: bool,
}

/// One frame. The text goes over the shapes.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What fills the window first.
    pub background: Colour,
    /// Back to front.
    pub shapes: Vec<(Shape, Colour)>,
    /// All the text.
    pub texts: Vec<Text>,
    /// What the mouse can point at, back to front.
    pub targets: Vec<(Rect, Target)>,
}

impl Scene {
    /// What is at a pixel, with the place along it filled in where that matters.
    pub fn target_at(&self, x: f32, y: f32) -> Target {
        let pixel = point(x, y);
        let frontmost = self.targets.iter().rfind(|(area, _)| area.contains(pixel));
        let Some(&(area, target)) = frontmost else {
            return Target::Nothing;
        };
        match target {
            Target::Slider(setting, _) => Target::Slider(setting, thousandths_along(area, pixel)),
            Target::Time(_) => Target::Time(thousandths_along(area, pixel)),
            Target::Cell(..) => cell_at(area, pixel),
            fixed => fixed,
        }
    }
}

fn thousandths_along(slider: Rect, pixel: Point) -> i64 {
    let track = slider.inset_x(SLIDER_END);
    let last_pixel = (track.w - 1.0).max(1.0);
    let along = ((pixel.x - track.x) / last_pixel).clamp(0.0, 1.0);
    (along * 1000.0).round() as i64
}

fn cell_at(well: Rect, pixel: Point) -> Target {
    let cell = well.w / WIDTH as f32;
    let column = (((pixel.x - well.x) / cell) as usize).min(WIDTH - 1);
    let rows_down = (((pixel.y - well.y) / cell) as usize).min(HEIGHT - 1);
    Target::Cell(column as i32, (HEIGHT - 1 - rows_down) as i32)
}
