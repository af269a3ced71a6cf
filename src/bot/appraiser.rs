//! The two ways to value a batch of positions, behind one face for the search.

use super::batch::Batch;
use super::evaluate::Positions;
use super::horizon::Horizon;
use super::learned::{Network, Outlook, Sights};
use super::position::Position;

/// Gathers positions, and values them together.
pub trait Appraiser {
    fn set(&mut self, lane: usize, position: &Position, horizon: &Horizon);
    /// How promising each position is.
    fn values(&self, horizon: &Horizon) -> Batch;
}

#[derive(Default)]
pub struct ByWeights {
    positions: Positions,
}

impl Appraiser for ByWeights {
    #[inline(always)]
    fn set(&mut self, lane: usize, position: &Position, horizon: &Horizon) {
        let scoring = &horizon.situation.set.scoring;
        self.positions
            .set(lane, position, scoring, &horizon.weights);
    }

    #[inline(always)]
    fn values(&self, horizon: &Horizon) -> Batch {
        self.positions.values(&horizon.weights)
    }
}

pub struct ByNetwork<'a> {
    network: &'a Network,
    outlook: Outlook,
    sights: Sights,
}

impl<'a> ByNetwork<'a> {
    pub fn new(network: &'a Network, outlook: Outlook) -> Self {
        ByNetwork {
            network,
            outlook,
            sights: Sights::default(),
        }
    }
}

impl Appraiser for ByNetwork<'_> {
    #[inline(always)]
    fn set(&mut self, lane: usize, position: &Position, _: &Horizon) {
        self.sights.set(lane, position);
    }

    #[inline(always)]
    fn values(&self, _: &Horizon) -> Batch {
        self.network.values(&self.sights.inputs(&self.outlook))
    }
}
