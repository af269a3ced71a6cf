//! Line and bar charts.

use super::canvas::Canvas;
use super::scene::{Colour, Rect, rect};

/// The most points that a line is drawn with. More are averaged.
const MOST_POINTS: usize = 120;

/// Values at places from 0 to 1 along an area, scaled between `low` at its foot and `high`.
pub struct Chart {
    pub area: Rect,
    pub low: f32,
    pub high: f32,
}

impl Chart {
    /// A chart that just holds these values.
    pub fn fitting(area: Rect, values: impl Iterator<Item = f32>) -> Chart {
        let (low, high) = values.fold((f32::MAX, f32::MIN), |(low, high), v| {
            (low.min(v), high.max(v))
        });
        Chart { area, low, high }
    }

    pub fn point(&self, (along, value): (f32, f32)) -> (f32, f32) {
        let span = self.high - self.low;
        let up = if span > 0.0 {
            ((value - self.low) / span).clamp(0.0, 1.0)
        } else {
            0.5
        };
        (
            self.area.x + self.area.w * along,
            self.area.bottom() - self.area.h * up,
        )
    }

    pub fn line(&self, canvas: &mut Canvas, values: &[(f32, f32)], colour: Colour) {
        let mean = |group: &[(f32, f32)]| {
            let (x, y) = group
                .iter()
                .fold((0.0, 0.0), |sum, v| (sum.0 + v.0, sum.1 + v.1));
            self.point((x / group.len() as f32, y / group.len() as f32))
        };
        let points: Vec<_> = values
            .chunks(values.len().div_ceil(MOST_POINTS).max(1))
            .map(mean)
            .collect();
        points
            .windows(2)
            .for_each(|pair| canvas.line(pair[0], pair[1], 2.0, colour));
    }

    pub fn dot(&self, canvas: &mut Canvas, value: (f32, f32), colour: Colour) {
        let (x, y) = self.point(value);
        canvas.quad(
            [(x, y - 4.0), (x + 4.0, y), (x, y + 4.0), (x - 4.0, y)],
            colour,
        );
    }

    /// Bars side by side across the whole area.
    pub fn bars(&self, canvas: &mut Canvas, values: &[f32], colour: Colour) {
        let width = self.area.w / values.len() as f32;
        for (index, &value) in values.iter().enumerate().filter(|bar| *bar.1 > self.low) {
            let (x, y) = self.point((index as f32 / values.len() as f32, value));
            canvas.fill_inset(
                rect(x, y, width, self.area.bottom() - y),
                [0.0, 0.0, 1.0, 0.0],
                colour,
            );
        }
    }
}
