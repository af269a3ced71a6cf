//! Averages that one wild game does not move.

use super::sample::Sample;

/// A running average is of this many games.
pub const AVERAGE_OF: usize = 12;

/// Of fewer values than this, none is left out.
const LEAST_TO_TRIM: usize = 5;

/// The running average as it stands after the last of these samples, if there are any.
pub fn latest_average(samples: &[Sample]) -> Option<f64> {
    let latest = &samples[samples.len().saturating_sub(AVERAGE_OF)..];
    (!latest.is_empty()).then(|| trimmed_mean(latest))
}

/// The mean without the highest value and the lowest.
pub(super) fn trimmed_mean(samples: &[Sample]) -> f64 {
    let values = || samples.iter().map(|sample| sample.value);
    let sum: f64 = values().sum();
    let count = samples.len() as f64;
    if samples.len() < LEAST_TO_TRIM {
        return sum / count;
    }
    let lowest = values().fold(f64::MAX, f64::min);
    let highest = values().fold(f64::MIN, f64::max);
    (sum - lowest - highest) / (count - 2.0)
}

/// The value that this share of the others lie below. There must be one at least.
pub(super) fn quantile(values: &mut [f64], share: f64) -> f64 {
    let place = (share * (values.len() - 1) as f64).round() as usize;
    let (_, value, _) = values.select_nth_unstable_by(place, f64::total_cmp);
    *value
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::sample::on_days;

    fn average(values: &[f64]) -> Option<f64> {
        latest_average(&on_days(&[values]))
    }

    #[test]
    fn a_few_games_all_count() {
        assert_eq!(average(&[]), None);
        assert_eq!(average(&[1.0, 2.0, 9.0]), Some(4.0));
    }

    #[test]
    fn of_more_the_best_and_the_worst_do_not() {
        assert_eq!(average(&[0.0, 4.0, 5.0, 6.0, 900.0]), Some(5.0));
    }

    #[test]
    fn only_the_latest_games_count() {
        let values = [[99.0; AVERAGE_OF], [2.0; AVERAGE_OF]].concat();
        assert_eq!(average(&values), Some(2.0));
    }
}
