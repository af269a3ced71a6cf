//! Text from one texture of letters, each drawn at its exact size on whole pixels.
//!
//! macroquad's own text keeps every size for ever, which grows without bound as a window is resized.

use super::paint::colour;
use crate::view::{Text, font};
use fontdue::Metrics;
use macroquad::prelude::*;
use std::collections::HashMap;

/// The texture's side at first, and at most. It doubles when one frame's letters do not fit.
const SIDES: (u16, u16) = (512, 4096);

pub struct Glyphs {
    texture: Texture2D,
    places: HashMap<(char, u16), (Metrics, Rect)>,
    /// Where the next letter goes, and the foot of the row that it is in.
    next: Vec2,
    row_bottom: f32,
}

impl Glyphs {
    pub fn new() -> Glyphs {
        Glyphs::with_side(SIDES.0)
    }

    fn with_side(side: u16) -> Glyphs {
        let texture = Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
        texture.set_filter(FilterMode::Nearest);
        Glyphs {
            texture,
            places: HashMap::new(),
            next: Vec2::ZERO,
            row_bottom: 0.0,
        }
    }

    pub fn draw(&mut self, texts: &[Text]) {
        let mut side = self.texture.width() as u16;
        while !self.add_all(texts) && side <= SIDES.1 {
            *self = Glyphs::with_side(side);
            side *= 2;
        }
        for text in texts {
            let mut pen = text.bounds.x;
            for (metrics, place) in text
                .text
                .chars()
                .filter_map(|c| self.places.get(&(c, text.size)))
            {
                let x = pen + metrics.xmin as f32;
                let y = text.baseline - metrics.ymin as f32 - place.h;
                let part = DrawTextureParams {
                    source: Some(*place),
                    ..Default::default()
                };
                draw_texture_ex(&self.texture, x, y, colour(text.colour), part);
                pen += metrics.advance_width.round();
            }
        }
    }

    /// Returns whether every letter found room.
    fn add_all(&mut self, texts: &[Text]) -> bool {
        let mut letters = texts
            .iter()
            .flat_map(|text| text.text.chars().map(|c| (c, text.size)));
        letters.all(|letter| self.places.contains_key(&letter) || self.add(letter))
    }

    fn add(&mut self, (letter, size): (char, u16)) -> bool {
        let (metrics, coverage) = font().rasterize(letter, size.into());
        let (width, height) = (metrics.width as f32, metrics.height as f32);
        if self.next.x + width > self.texture.width() {
            self.next = vec2(0.0, self.row_bottom);
        }
        let place = Rect::new(self.next.x, self.next.y, width, height);
        if place.right().max(place.bottom()) > self.texture.width() {
            return false;
        }
        if !coverage.is_empty() {
            let bytes = coverage
                .into_iter()
                .flat_map(|opacity| [255, 255, 255, opacity])
                .collect();
            let image = Image {
                bytes,
                width: width as u16,
                height: height as u16,
            };
            self.texture.update_part(
                &image,
                place.x as i32,
                place.y as i32,
                width as i32,
                height as i32,
            );
        }
        (self.next.x, self.row_bottom) = (place.right(), self.row_bottom.max(place.bottom()));
        self.places.insert((letter, size), (metrics, place));
        true
    }
}
