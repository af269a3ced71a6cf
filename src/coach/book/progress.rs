//! A plan that is partly built.

use super::plan::{Plan, draw};
use super::stage::{Step, is_spin_slot};
use crate::engine::{Board, Cells, Piece};

/// Some of a plan's steps, with a bit for each.
pub type StepSet = u32;

/// Which steps of a plan are in place, and the board that they make.
#[derive(Clone)]
pub struct Progress<'a> {
    pub plan: &'a Plan,
    pub placed: StepSet,
    pub board: Board,
    /// The plan's rows that have been cleared.
    pub cleared: Vec<usize>,
}

impl<'a> Progress<'a> {
    /// As far as a game's first pieces follow a plan.
    pub fn along(plan: &'a Plan, pieces: &[Piece]) -> Progress<'a> {
        let mut progress = Progress::with(plan, 0);
        for &piece in pieces {
            match progress.after(piece) {
                Some(next) => progress = next,
                None => break,
            }
        }
        progress
    }

    fn with(plan: &'a Plan, placed: StepSet) -> Progress<'a> {
        let indices = (0..plan.steps.len()).filter(|index| placed >> index & 1 == 1);
        let mut board = draw(indices.map(|index| &plan.steps[index]));
        let cleared = board.clear_lines();
        Progress {
            plan,
            placed,
            board,
            cleared,
        }
    }

    /// How many steps are in place.
    pub fn count(&self) -> usize {
        self.placed.count_ones() as usize
    }

    pub fn is_complete(&self) -> bool {
        self.count() == self.plan.steps.len()
    }

    pub fn is_placed(&self, index: usize) -> bool {
        self.placed >> index & 1 == 1
    }

    /// The progress after a piece, if that is one of the steps and does what the step asks.
    pub fn after(&self, piece: Piece) -> Option<Progress<'a>> {
        let index = self.index_of(piece)?;
        let next = Progress::with(self.plan, self.placed | 1 << index);
        if let Some(rows) = self.plan.steps[index].spin_rows {
            let clears_them = next.cleared.len() == self.cleared.len() + rows;
            if !clears_them || !is_spin_slot(&self.board, piece) {
                return None;
            }
        }
        Some(next)
    }

    /// Which of the steps that are left lies where this piece does.
    pub fn index_of(&self, piece: Piece) -> Option<usize> {
        let cells = piece.footprint();
        (0..self.plan.steps.len()).find(|&index| {
            let step = &self.plan.steps[index];
            step.kind == piece.kind && !self.is_placed(index) && self.cells_now(step) == cells
        })
    }

    /// Where a step lies on the board as it is.
    fn cells_now(&self, step: &Step) -> Cells {
        step.cells.map(|(x, y)| {
            let gone = self.cleared.iter().filter(|&&row| (row as i32) < y).count();
            (x, y - gone as i32)
        })
    }
}
