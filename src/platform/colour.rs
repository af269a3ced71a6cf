//! The view's colours, as macroquad wants them.

use crate::view::Colour;
use macroquad::color::Color;

pub fn to_macroquad(Colour(rgba): Colour) -> Color {
    rgba.into()
}
