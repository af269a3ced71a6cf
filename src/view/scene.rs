//! What there is to paint, and what lies under the mouse.

use crate::app::Target;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Colour {
        Colour((rgb << 8 | 0xff).to_be_bytes())
    }

    /// A share of the way to another colour, at the same opacity.
    pub fn mix(self, other: Colour, share: f32) -> Colour {
        let blend = |i: usize| f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share;
        Colour([blend(0) as u8, blend(1) as u8, blend(2) as u8, self.0[3]])
    }

    /// Whether nothing shows through it.
    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }

    /// The same colour, at an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Colour {
        Colour([self.0[0], self.0[1], self.0[2], (opacity * 255.0) as u8])
    }
}

/// A rectangle, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub(super) const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The middle.
    pub fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// Smaller by this much on every side.
    pub fn inset(self, by: f32) -> Rect {
        rect(
            self.x + by,
            self.y + by,
            self.w - 2.0 * by,
            self.h - 2.0 * by,
        )
    }

    /// Whether the two share any area.
    pub fn overlaps(self, other: Rect) -> bool {
        let across = self.x < other.right() && other.x < self.right();
        across && self.y < other.bottom() && other.y < self.bottom()
    }
}

/// An area of one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle.
    Fill(Rect),
    /// A line of this thickness just inside a rectangle's edge.
    Stroke(Rect, f32),
    /// A filled convex figure with these corners, for whatever slants.
    Quad([(f32, f32); 4]),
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
        let found = self
            .targets
            .iter()
            .rfind(|(area, _)| area.overlaps(rect(x, y, 0.01, 0.01)));
        let Some(&(area, target)) = found else {
            return Target::Nothing;
        };
        // The last pixels at each end all count as the end, so that it can be hit.
        let along = ((x - area.x - 4.0) / (area.w - 9.0).max(1.0)).clamp(0.0, 1.0);
        let thousandths = (along * 1000.0).round() as i64;
        match target {
            Target::Slider(setting, _) => Target::Slider(setting, thousandths),
            Target::Time(_) => Target::Time(thousandths),
            Target::Cell(..) => {
                let cells = |distance: f32, most| ((distance * 10.0 / area.w) as i32).min(most);
                Target::Cell(cells(x - area.x, 9), 19 - cells(y - area.y, 19))
            }
            fixed => fixed,
        }
    }
}
