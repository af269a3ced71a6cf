//! A line of placements played out by the game's rules.

use super::look::Look;
use super::trace::{Area, Trace};
use crate::bot::Situation;
use crate::bot::position::Position;
use crate::engine::{Clear, Placement, Spin};

/// The rows of a quad.
const QUAD: u32 = 4;

/// One placement of a line: what it did, and what it left.
pub struct Step {
    pub placement: Placement,
    /// Which of the line it is, counted from 1.
    pub number: usize,
    pub clear: Clear,
    /// How many of Dig's rows it cleared.
    pub dug: u32,
    /// The piece's own cells.
    pub cells: Area,
    /// The cells of the rows that it cleared.
    pub rows: Area,
    pub look: Look,
    pub trace: Trace,
}

impl Step {
    /// Whether it is a quad, a spin that clears, or a perfect clear.
    pub fn is_payoff(&self) -> bool {
        let Clear { lines, spin, .. } = self.clear;
        lines >= QUAD || (lines > 0 && spin != Spin::None) || self.clear.perfect
    }

    /// Whether it clears rows in any other way.
    pub fn is_plain_clear(&self) -> bool {
        self.clear.lines > 0 && !self.is_payoff()
    }
}

/// The steps of a line. There is at least one.
pub struct Course {
    pub steps: Vec<Step>,
}

impl Course {
    pub fn of(situation: &Situation, line: &[Placement]) -> Course {
        let mut position = Position::of(situation);
        let mut trace = Trace::of(&situation.board);
        let mut steps = Vec::new();
        for (depth, &placement) in line.iter().enumerate() {
            let outcome = position.play(placement, situation, depth);
            let cells = trace.area(placement.piece.cells());
            let rows = trace.play(placement.piece);
            steps.push(Step {
                placement,
                number: depth + 1,
                clear: outcome.clear,
                dug: outcome.dug,
                cells,
                rows,
                look: Look::of(position),
                trace: trace.clone(),
            });
        }
        Course { steps }
    }

    pub fn first(&self) -> &Step {
        &self.steps[0]
    }

    pub fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The sum of something over its steps.
    pub fn total(&self, count: impl Fn(&Step) -> u32) -> u32 {
        self.steps.iter().map(count).fold(0, u32::saturating_add)
    }

    /// The step that empties the board.
    pub fn perfect_clear(&self) -> Option<&Step> {
        self.steps.iter().find(|step| step.clear.perfect)
    }

    /// Its first quad or spin that the other line has no match for, at any time.
    pub fn payoff_beyond(&self, other: &Course) -> Option<&Step> {
        let mut matches: Vec<&Step> = other.steps.iter().filter(|step| step.is_payoff()).collect();
        for step in self.steps.iter().filter(|step| step.is_payoff()) {
            let is_as_good = |theirs: &&Step| {
                theirs.clear.lines >= step.clear.lines && theirs.clear.spin >= step.clear.spin
            };
            match matches.iter().position(is_as_good) {
                Some(index) => _ = matches.remove(index),
                None => return Some(step),
            }
        }
        None
    }
}
