//! Scrolling by distance. A trackpad reports many tiny turns where a wheel reports one notch.

use crate::app::Input;

#[derive(Default)]
pub struct Wheel {
    /// How far it has turned upward since a list last moved.
    distance: f32,
}

impl Wheel {
    /// Scrolls by a row once the turns in one direction add up to `step`.
    pub fn turn(&mut self, up: f32, step: f32) -> Option<Input> {
        let has_reversed = up * self.distance < 0.0;
        if has_reversed {
            self.distance = 0.0;
        }
        self.distance += up;
        if self.distance.abs() < step {
            return None;
        }
        let rows_down = if self.distance > 0.0 { -1 } else { 1 };
        self.distance = 0.0;
        Some(Input::Scroll(rows_down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scrolls(turns: &[f32], step: f32) -> Vec<Input> {
        let mut wheel = Wheel::default();
        turns
            .iter()
            .filter_map(|&up| wheel.turn(up, step))
            .collect()
    }

    #[test]
    fn each_notch_of_a_wheel_is_one_row() {
        let rows = [Input::Scroll(-1), Input::Scroll(-1), Input::Scroll(1)];
        assert_eq!(scrolls(&[120.0, 120.0, -120.0], 120.0), rows);
        assert_eq!(scrolls(&[15.0, 15.0, 0.0, -15.0], 10.0), rows);
    }

    #[test]
    fn a_trackpad_scrolls_by_distance() {
        assert_eq!(scrolls(&[-4.0; 100], 120.0), vec![Input::Scroll(1); 3]);
    }

    #[test]
    fn turning_back_starts_afresh() {
        assert_eq!(scrolls(&[100.0, -120.0], 120.0), [Input::Scroll(1)]);
    }
}
