//! Finding an order in which a queue can build a plan.

use super::progress::{Progress, StepSet};
use crate::bot::movegen::{Generator, Rows};
use crate::bot::{Situation, perfect_clear};
use crate::engine::{Hand, Kind, Placement, RuleSet, Spawn, Spin};
use crate::job::Cancel;
use std::collections::HashSet;

/// A depth-first search through the steps of a plan.
pub struct Builder<'a> {
    set: RuleSet,
    generator: Generator,
    /// The rows, from the start of the game, of a perfect clear that has to follow the last step.
    perfect_rows: Option<u32>,
    cancel: &'a Cancel,
    /// The search ends at its first success, so a state that comes up again has none.
    tried: HashSet<(StepSet, Hand<'a>)>,
}

impl<'a> Builder<'a> {
    pub fn new(set: &RuleSet, perfect_rows: Option<u32>, cancel: &'a Cancel) -> Builder<'a> {
        Builder {
            set: *set,
            generator: Generator::new(set),
            perfect_rows,
            cancel,
            tried: HashSet::new(),
        }
    }

    /// The placements that finish a plan. `can_hold` is for the first of them.
    pub fn build(
        &mut self,
        progress: &Progress,
        hand: Hand<'a>,
        can_hold: bool,
    ) -> Option<Vec<Placement>> {
        self.tried.clear();
        self.finish(progress, hand, can_hold)
    }

    /// Whether some order of its pieces, dealt as needed, finishes a plan.
    pub fn can_build(&mut self, progress: &Progress) -> bool {
        self.tried.clear();
        self.finish_in_any_order(progress)
    }

    fn finish(
        &mut self,
        progress: &Progress,
        hand: Hand<'a>,
        can_hold: bool,
    ) -> Option<Vec<Placement>> {
        let is_new = self.tried.insert((progress.placed, hand));
        if !is_new || self.cancel.is_requested() {
            return None;
        }
        if progress.is_complete() {
            return self.ending(progress, hand, can_hold);
        }
        let swap = hand.with_hold().filter(|_| can_hold);
        for pick in [hand.without_hold(), swap].into_iter().flatten() {
            for (placement, next) in self.next_steps(progress, pick.kind) {
                if let Some(mut line) = self.finish(&next, pick.rest, true) {
                    line.insert(0, placement);
                    return Some(line);
                }
            }
        }
        None
    }

    fn finish_in_any_order(&mut self, progress: &Progress) -> bool {
        /// Enough for any real opener. A drawing of many loose pieces has millions of states.
        const MOST_STATES: usize = 5000;
        let no_hand = Hand {
            queue: &[],
            held: None,
        };
        let is_new = self.tried.insert((progress.placed, no_hand));
        if !is_new || self.tried.len() > MOST_STATES {
            return false;
        }
        // Lowest step first, so that a stage is finished before the next is begun.
        let mut choices = Vec::new();
        for kind in Kind::ALL {
            choices.extend(self.next_steps(progress, kind));
        }
        choices.sort_by_key(|(_, next)| next.placed);
        let mut choices = choices.iter();
        progress.is_complete() || choices.any(|(_, next)| self.finish_in_any_order(next))
    }

    /// The steps that a piece of this kind can reach now, each with the progress after it.
    fn next_steps<'p>(
        &self,
        progress: &Progress<'p>,
        kind: Kind,
    ) -> Vec<(Placement, Progress<'p>)> {
        let start = Spawn::Above.place(&progress.board, kind, None);
        let mut reached = Vec::new();
        if !progress.board.hit(start) {
            let rows = Rows::of(&progress.board);
            self.generator.placements(&rows, start, &mut reached);
        }
        let mut steps = Vec::new();
        for placement in reached {
            let Some(index) = progress.index_of(placement.piece) else {
                continue;
            };
            let needs_spin = progress.plan.steps[index].spin_rows.is_some();
            if needs_spin && placement.spin == Spin::None {
                continue;
            }
            if let Some(next) = progress.after(placement.piece) {
                steps.push((placement, next));
            }
        }
        steps
    }

    /// What is left to play once every step is in place.
    fn ending(&self, progress: &Progress, hand: Hand, can_hold: bool) -> Option<Vec<Placement>> {
        let Some(rows) = self.perfect_rows else {
            return Some(Vec::new());
        };
        let (&current, previews) = hand.queue.split_first()?;
        let situation = Situation {
            set: self.set,
            hold: hand.held,
            can_hold,
            ..Situation::new(progress.board.clone(), current, previews.to_vec())
        };
        let rows_left = rows.saturating_sub(progress.cleared.len() as u32);
        perfect_clear::find_within(&situation, rows_left, self.cancel)
    }
}
