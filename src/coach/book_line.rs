//! The book's side of a verdict: what a player who left an opener could have played.

use super::book::Bookmark;
use super::course::Course;
use super::gain::Gain;
use super::weigh::Scales;
use crate::bot::Situation;
use crate::engine::Placement;

/// The line that would have kept an opener going.
pub struct BookLine {
    /// The opener's name.
    pub name: &'static str,
    /// There is at least one.
    pub placements: Vec<Placement>,
}

impl BookLine {
    /// There is none if the pieces in sight cannot go on with it, or if garbage leaves no time to.
    pub fn of(name: &'static str, situation: &Situation, scales: &Scales) -> Option<BookLine> {
        let placements = Bookmark::of(situation)?.line(name)?;
        let survives = !scales.best_after(&placements).tops_out();
        survives.then_some(BookLine { name, placements })
    }

    /// Whether another line makes all of its placements, so that the opener is only put off.
    pub fn is_part_of(&self, line: &[Placement]) -> bool {
        let is_made = |&wanted: &Placement| line.iter().any(|made| made.same_as(wanted));
        self.placements.iter().all(is_made)
    }

    /// Its first spin or other payoff, if that is in sight.
    pub fn gain(&self, situation: &Situation) -> Gain {
        let course = Course::of(situation, &self.placements);
        match course.steps.iter().find(|step| step.is_payoff()) {
            Some(step) => Gain::Clear {
                clear: step.clear,
                pieces: step.number,
            },
            None => Gain::Opener,
        }
    }
}
