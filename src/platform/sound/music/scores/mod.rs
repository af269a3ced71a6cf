//! The pieces. All keep to the notes of G major, so the effects' bells are in tune with each.

mod burrow;
mod lanterns;
mod rapids;
mod sparks;

use super::score::Score;
use crate::app::Tune;

pub fn score_of(tune: Tune) -> &'static Score {
    match tune {
        Tune::Lanterns => &lanterns::SCORE,
        Tune::Rapids => &rapids::SCORE,
        Tune::Burrow => &burrow::SCORE,
        Tune::Sparks => &sparks::SCORE,
    }
}
