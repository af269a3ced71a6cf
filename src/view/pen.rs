//! How text is set: its size, colour and alignment.

use super::colour::Colour;

// The font sizes.
pub const TINY: f32 = 11.0;
pub const LABEL: f32 = 12.0;
pub const SMALL: f32 = 13.0;
pub const NOTE: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 22.0;
pub const TITLE: f32 = 30.0;
pub const HUGE: f32 = 42.0;
pub const HEADLINE: f32 = 52.0;
pub const GIANT: f32 = 72.0;

/// From one line of a paragraph to the next, in font sizes.
const LEADING: f32 = 1.35;

/// Which side of its area a text keeps to.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How to write a line of text.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    pub in_capitals: bool,
}

pub const fn pen(size: f32, colour: Colour) -> Pen {
    Pen {
        size,
        colour,
        align: Align::Left,
        in_capitals: false,
    }
}

impl Pen {
    pub fn aligned(self, align: Align) -> Pen {
        Pen { align, ..self }
    }

    pub fn centred(self) -> Pen {
        self.aligned(Align::Centre)
    }

    pub fn right(self) -> Pen {
        self.aligned(Align::Right)
    }

    pub fn capitals(self) -> Pen {
        Pen {
            in_capitals: true,
            ..self
        }
    }

    /// The height of a line in a paragraph.
    pub fn line_height(self) -> f32 {
        (self.size * LEADING).round()
    }
}
