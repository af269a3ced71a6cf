//! The bad placements that the coach is measured on. The rule owes nothing to the bot's evaluation.

use ochimono::bot::{Situation, options};
use ochimono::engine::{Block, Board, HEIGHT, Piece, Placement, ROWS, Random, WIDTH, movement};

/// A plain drop, chosen at random among those that seal a hole which was not there before.
pub fn bad_placement(situation: &Situation, random: &mut Random) -> Option<Placement> {
    let mut bad = options(situation);
    bad.retain(|placement| seals_a_hole(&situation.board, placement.piece));
    bad.get(random.below(bad.len())).copied()
}

fn seals_a_hole(board: &Board, piece: Piece) -> bool {
    let is_plain_drop = movement::landing(board, piece.moved(0, HEIGHT as i32)) == piece;
    let mut after = board.clone();
    after.put(piece);
    let cleared = after.clear_lines();
    is_plain_drop && cleared.is_empty() && sealed_cells(&after) > sealed_cells(board)
}

/// Empty cells with no way to the open air.
fn sealed_cells(board: &Board) -> usize {
    let mut flooded = board.clone();
    let mut open = vec![(0, ROWS as i32 - 1)];
    while let Some((x, y)) = open.pop() {
        if !flooded.is_solid(x, y) {
            flooded.set(x, y, Some(Block::Garbage));
            open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    ROWS * WIDTH - flooded.blocks().count()
}
