//! Picking the placements that are worth a network's time.
//!
//! Most placements are plainly bad, and the weights see that for a fraction of the cost.

use super::batch::BATCH;
use super::evaluate::Positions;
use super::horizon::{Horizon, Progress};
use super::movegen::{Kernel, Lanes};
use crate::engine::Placement;
use std::cmp::Reverse;

/// Cuts `placements` down to the one batch that the horizon's weights like best.
pub struct Shortlist<'a> {
    pub horizon: &'a Horizon,
    pub before: &'a Progress,
    pub depth: usize,
    pub placements: &'a mut Vec<Placement>,
}

impl Kernel for Shortlist<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Shortlist {
            horizon,
            before,
            depth,
            placements,
        } = self;
        if placements.len() <= BATCH {
            return;
        }
        let mut ranked = Vec::with_capacity(placements.len());
        let mut batch = Positions::default();
        let mut banked = [0; BATCH];
        for chunk in placements.chunks(BATCH) {
            for (lane, &placement) in chunk.iter().enumerate() {
                let after = horizon.after(before, placement, depth);
                batch.set(
                    lane,
                    &after.position,
                    &horizon.situation.set.scoring,
                    &horizon.weights,
                );
                banked[lane] = after.banked;
            }
            let values = batch.values(&horizon.weights);
            for (banked, value) in banked.iter().zip(&values.lanes[..chunk.len()]) {
                ranked.push((Reverse(banked + value), ranked.len()));
            }
        }
        let (best, _, _) = ranked.select_nth_unstable(BATCH);
        *placements = best.iter().map(|&(_, index)| placements[index]).collect();
    }
}
