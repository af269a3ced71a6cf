//! Where one scene differs from the next, so that only that part need be painted again.

use super::geometry::{Point, Rect, rect};
use super::scene::{Scene, Shape, Text};

/// An area of whole pixels in the window, outside which the two look the same.
pub fn changed_area(before: &Scene, after: &Scene, window: Rect) -> Option<Rect> {
    if before.background != after.background {
        return Some(window);
    }
    let shapes = differing(&before.shapes, &after.shapes);
    let texts = differing(&before.texts, &after.texts);
    let shape_areas = shapes.into_iter().map(|(shape, _)| shape.reach());
    let text_areas = texts.into_iter().map(Text::reach);
    let area = shape_areas.chain(text_areas).reduce(around_both)?;
    Some(pixels_of(area, window)).filter(|pixels| pixels.w > 0.0 && pixels.h > 0.0)
}

/// The items of both lists, less those that are drawn alike and in the same order.
fn differing<'a, T: PartialEq>(before: &'a [T], after: &'a [T]) -> Vec<&'a T> {
    if before.len() == after.len() {
        let pairs = before.iter().zip(after);
        let changed = pairs.filter(|(old, new)| old != new);
        return changed.flat_map(|(old, new)| [old, new]).collect();
    }
    let start = count_alike(before.iter(), after.iter());
    let (before, after) = (&before[start..], &after[start..]);
    let end = count_alike(before.iter().rev(), after.iter().rev());
    let middle = |list: &'a [T]| &list[..list.len() - end];
    middle(before).iter().chain(middle(after)).collect()
}

fn count_alike<T: PartialEq>(
    one: impl Iterator<Item = T>,
    other: impl Iterator<Item = T>,
) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).count()
}

impl Shape {
    /// A rectangle that holds all of it.
    pub fn reach(self) -> Rect {
        match self {
            Shape::Fill(area) => area,
            Shape::Stroke(area, line) => area.inset(-line),
            Shape::Quad(corners) => {
                let [a, b, c, d] = corners.map(|Point { x, y }| rect(x, y, 0.0, 0.0));
                around_both(around_both(a, b), around_both(c, d))
            }
        }
    }
}

impl Text {
    /// A rectangle that holds all of it. Accents and some letters stand out of its bounds.
    pub fn reach(&self) -> Rect {
        self.bounds.inset(-f32::from(self.size) / 2.0)
    }
}

fn around_both(one: Rect, other: Rect) -> Rect {
    let x = one.x.min(other.x);
    let y = one.y.min(other.y);
    let right = one.right().max(other.right());
    let bottom = one.bottom().max(other.bottom());
    rect(x, y, right - x, bottom - y)
}

/// Every pixel of the window that an area touches.
fn pixels_of(area: Rect, window: Rect) -> Rect {
    let x = area.x.floor().max(window.x);
    let y = area.y.floor().max(window.y);
    let right = area.right().ceil().min(window.right());
    let bottom = area.bottom().ceil().min(window.bottom());
    rect(x, y, right - x, bottom - y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::colour::Colour;
    use crate::view::geometry::point;
    use proptest::prelude::*;

    const WINDOW: Rect = rect(0.0, 0.0, 12.0, 1.0);

    /// Bars two pixels wide, each from its column and in its shade.
    fn scene(bars: &[(u8, u8)]) -> Scene {
        let bar = |&(x, shade): &(u8, u8)| {
            let area = rect(x.into(), 0.0, 2.0, 1.0);
            (Shape::Fill(area), Colour::hex(shade.into()))
        };
        Scene {
            background: Colour::hex(0),
            shapes: bars.iter().map(bar).collect(),
            texts: Vec::new(),
            targets: Vec::new(),
            buttonless: Vec::new(),
        }
    }

    fn inks_at(scene: &Scene, pixel: Point) -> Vec<Colour> {
        let shapes = scene.shapes.iter();
        let over_it = shapes.filter(|(shape, _)| shape.reach().contains(pixel));
        over_it.map(|&(_, ink)| ink).collect()
    }

    #[test]
    fn only_what_moved_or_came_has_changed() {
        let before = scene(&[(0, 1), (4, 1), (10, 1)]);
        let change = |bars| changed_area(&before, &scene(bars), WINDOW);
        assert_eq!(change(&[(0, 1), (4, 1), (10, 1)]), None);
        let moved = change(&[(0, 1), (5, 1), (10, 1)]);
        assert_eq!(moved, Some(rect(4.0, 0.0, 3.0, 1.0)));
        let added = change(&[(0, 1), (4, 1), (7, 1), (10, 1)]);
        assert_eq!(added, Some(rect(7.0, 0.0, 2.0, 1.0)));
    }

    #[test]
    fn outside_the_changed_area_the_same_inks_lie_in_the_same_order() {
        let bars = || prop::collection::vec((0..4_u8).prop_map(|n| (n * 3 / 2, n % 2)), 0..6);
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let outcome = runner.run(&(bars(), bars()), |(before, after)| {
            let (before, after) = (scene(&before), scene(&after));
            let change = changed_area(&before, &after, WINDOW);
            for pixel in (0..12).map(|x| point(x as f32, 0.0)) {
                if !change.is_some_and(|area| area.contains(pixel)) {
                    prop_assert_eq!(inks_at(&before, pixel), inks_at(&after, pixel));
                }
            }
            Ok(())
        });
        outcome.unwrap();
    }
}
