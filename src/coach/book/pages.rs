//! An opener from a player's own fumen.

use super::error::OpenerError;
use super::opener::{Opener, Payoff, with_mirrors};
use super::plan::{Plan, Planner, draw};
use super::progress::Progress;
use super::search::Builder;
use crate::engine::{Block, Board, RuleSet};
use crate::fumen::Page;
use crate::job::Cancel;

impl Opener {
    /// Reads pages that each add pieces to what an earlier one leaves. What is left may be drawn in
    /// grey, or keep its colours from the page before. Variations that cannot be built are dropped.
    pub fn from_pages(name: &str, pages: &[Page]) -> Result<Opener, OpenerError> {
        let mut plans = plans_of(pages)?;
        if plans.is_empty() {
            return Err(OpenerError::NoPieces);
        }
        let cancel = Cancel::default();
        let mut builder = Builder::new(&RuleSet::STANDARD, None, &cancel);
        plans.retain(|plan| builder.can_build(&Progress::along(plan, &[])));
        let main = plans.first().ok_or(OpenerError::CannotBeBuilt)?;
        Ok(Opener {
            name: name.to_owned(),
            payoff: payoff_of(main),
            perfect_rows: None,
            drilled: with_mirrors(&plans),
            known: with_mirrors(&plans),
        })
    }
}

fn plans_of(pages: &[Page]) -> Result<Vec<Plan>, OpenerError> {
    let mut planner = Planner::default();
    let mut previous = Board::default();
    for (number, page) in (1..).zip(pages) {
        let drawn = drawing(page).ok_or(OpenerError::NotPieces { page: number })?;
        if drawn == previous {
            continue;
        }
        let picture = with_grey_start(&drawn, &previous);
        if picture.blocks().any(|(.., block)| block != Block::Garbage) {
            planner.add(&picture, number)?;
        }
        previous = drawn;
    }
    Ok(planner.plans())
}

/// The page's field with its piece in it, unless they overlap.
fn drawing(page: &Page) -> Option<Board> {
    let mut board = page.board.clone();
    if let Some(piece) = page.piece.filter(|_| page.locks) {
        if board.hit(piece) {
            return None;
        }
        board.put(piece);
    }
    Some(board)
}

/// If a drawing has in it all that the previous one leaves, turns those cells grey.
fn with_grey_start(drawn: &Board, previous: &Board) -> Board {
    let mut left = previous.clone();
    left.clear_lines();
    let mut picture = drawn.clone();
    for (x, y, block) in left.blocks() {
        let row = drawn.stack().get(y as usize);
        if row.and_then(|row| row[x as usize]) != Some(block) {
            return drawn.clone();
        }
        picture.set(x, y, Some(Block::Garbage));
    }
    picture
}

fn payoff_of(plan: &Plan) -> Payoff {
    let mut board = draw(&plan.steps);
    board.clear_lines();
    if board.stack().is_empty() {
        return Payoff::PerfectClear;
    }
    match plan.steps.iter().rev().find_map(|step| step.spin_rows) {
        None => Payoff::Shape,
        Some(1) => Payoff::SpinSingle,
        Some(2) => Payoff::SpinDouble,
        Some(_) => Payoff::SpinTriple,
    }
}
