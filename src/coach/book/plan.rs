//! One way through an opener's stages, and the joining of pictures into all such ways.

use super::error::{MOST_PIECES, OpenerError};
use super::stage::{Step, cells_of, readings};
use crate::engine::{Block, Board, HEIGHT, Kind, WIDTH};
use std::ops::Range;

/// The most plans in one opener, those that others go on from included.
const MOST_PLANS: usize = 1000;
/// The pieces of a first bag that have to be placed. The seventh can wait in hold.
const FIRST_BAG: usize = Kind::ALL.len() - 1;

/// Pieces with fixed places. Their rows are counted as if none were ever cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// Which of the steps each picture gave.
    pub stages: Vec<Range<usize>>,
    pub is_mirrored: bool,
}

impl Plan {
    /// The plan with left and right changed over.
    pub fn mirrored(&self) -> Plan {
        let mut plan = self.clone();
        plan.is_mirrored = !self.is_mirrored;
        for step in &mut plan.steps {
            step.kind = mirror_of(step.kind);
            step.cells = step.cells.map(|(x, y)| (WIDTH as i32 - 1 - x, y));
            step.cells.sort_unstable();
        }
        plan
    }

    /// The plan as far as the end of the stage that uses up the first bag.
    pub fn first_bag(&self) -> Plan {
        let mut plan = self.clone();
        plan.stages.retain(|stage| stage.start < FIRST_BAG);
        let end = plan.stages.last().map_or(0, |stage| stage.end);
        plan.steps.truncate(end);
        plan
    }

    /// The plan with one more stage, whose rows are counted as its own picture shows them.
    fn then(&self, steps: &[Step]) -> Plan {
        let cleared = draw(&self.steps).clear_lines();
        let mut plan = self.clone();
        for &step in steps {
            let cells = step.cells.map(|(x, y)| (x, row_before(&cleared, y)));
            plan.steps.push(Step { cells, ..step });
        }
        plan.stages.push(self.steps.len()..plan.steps.len());
        plan
    }

    /// The cells that are left at its end, in order.
    fn remainder(&self) -> Vec<(i32, i32)> {
        let mut board = draw(&self.steps);
        board.clear_lines();
        let mut cells: Vec<_> = board.blocks().map(|(x, y, _)| (x, y)).collect();
        cells.sort_unstable();
        cells
    }
}

/// Some steps on one board, with the full rows left in.
pub fn draw<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Board {
    let mut board = Board::default();
    for step in steps {
        for (x, y) in step.cells {
            board.set(x, y, Some(Block::Piece(step.kind)));
        }
    }
    board
}

/// Where a row would be if the cleared rows, lowest first, were still there.
fn row_before(cleared: &[usize], mut y: i32) -> i32 {
    for &row in cleared {
        if row as i32 <= y {
            y += 1;
        }
    }
    y
}

fn mirror_of(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::I | Kind::O | Kind::T => kind,
    }
}

/// Joins pictures into plans. A picture goes on from every plan that leaves its grey cells.
#[derive(Default)]
pub struct Planner {
    branches: Vec<Branch>,
}

struct Branch {
    plan: Plan,
    remainder: Vec<(i32, i32)>,
    goes_on: bool,
}

impl Planner {
    /// Takes in the next picture. `page` is its number, for errors.
    pub fn add(&mut self, picture: &Board, page: usize) -> Result<(), OpenerError> {
        if picture.stack().len() > HEIGHT {
            return Err(OpenerError::TooLong);
        }
        let starts = self.starts_for(&cells_of(picture, Block::Garbage));
        if starts.is_empty() && self.branches.is_empty() {
            return Err(OpenerError::StartsOnAStack);
        }
        if starts.is_empty() {
            return Err(OpenerError::DoesNotFollow { page });
        }
        let readings = readings(picture);
        if readings.is_empty() {
            return Err(OpenerError::NotPieces { page });
        }
        for start in &starts {
            for steps in &readings {
                self.branch(start, steps)?;
            }
        }
        Ok(())
    }

    /// The plans that nothing goes on from, in the order of their last pictures.
    pub fn plans(&self) -> Vec<Plan> {
        let ends = self.branches.iter().filter(|branch| !branch.goes_on);
        ends.map(|branch| branch.plan.clone()).collect()
    }

    /// The plans that leave these cells, which are marked as going on.
    fn starts_for(&mut self, grey: &[(i32, i32)]) -> Vec<Plan> {
        if grey.is_empty() {
            return vec![Plan::default()];
        }
        let mut starts = Vec::new();
        for branch in &mut self.branches {
            if branch.remainder == grey {
                branch.goes_on = true;
                starts.push(branch.plan.clone());
            }
        }
        starts
    }

    fn branch(&mut self, start: &Plan, steps: &[Step]) -> Result<(), OpenerError> {
        if start.steps.len() + steps.len() > MOST_PIECES || self.branches.len() >= MOST_PLANS {
            return Err(OpenerError::TooLong);
        }
        let plan = start.then(steps);
        self.branches.push(Branch {
            remainder: plan.remainder(),
            plan,
            goes_on: false,
        });
        Ok(())
    }
}
