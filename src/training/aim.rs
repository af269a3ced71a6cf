//! What a lesson or a puzzle asks for, and whether some locks have done it.

use super::standing::Miss;
use crate::engine::{Block, Board, Game, Lock, Spin};
use serde::Deserialize;

const QUAD: u32 = 4;

/// What has to be done with a task's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// Put each on its outline.
    Outlines,
    /// The same, with the fewest presses.
    Finesse,
    /// Place them all within this many rows, and cover no empty cell.
    Flat(u32),
    /// Clear this many rows in all.
    Lines(u32),
    /// Clear four rows at once.
    Quad,
    /// Clear this many rows with a spin.
    Spin(u32),
    /// Clear all the garbage.
    Dig,
    /// Earn the back-to-back bonus.
    BackToBack,
    /// Reach this combo, which takes one clear more than its number.
    Combo(u32),
    /// Attack with this many lines in all.
    Send(u32),
    /// Cancel all the garbage that is on its way.
    Cancel,
    /// Empty the well.
    PerfectClear,
}

impl Aim {
    /// Whether the answer's own placements are asked for, and so are always on show.
    pub fn is_outlined(self) -> bool {
        matches!(self, Aim::Outlines | Aim::Finesse)
    }

    /// What spoils the try for good, now that `lock` has led to `game`.
    pub(super) fn spoiled_by(self, lock: &Lock, game: &Game) -> Option<Miss> {
        let board = game.board();
        match self {
            Aim::Finesse if lock.faults > 0 => Some(Miss::Faults(lock.faults)),
            Aim::Flat(_) if has_covered_cell(board) => Some(Miss::Hole),
            Aim::Flat(rows) if board.stack().len() > rows as usize => Some(Miss::TooHigh),
            Aim::Combo(_) if lock.clear.lines == 0 => Some(Miss::ComboEnded),
            // The garbage is ready from the start, so only a clear holds it back.
            Aim::Cancel if lock.clear.lines == 0 => Some(Miss::GarbageEntered),
            _ => None,
        }
    }

    /// Whether it is reached, in a try that nothing has spoiled.
    pub(super) fn is_reached(self, lock: &Lock, game: &Game, is_last_piece: bool) -> bool {
        let clear = lock.clear;
        match self {
            Aim::Outlines | Aim::Finesse | Aim::Flat(_) => is_last_piece,
            Aim::Lines(lines) => game.stats().lines >= lines,
            Aim::Quad => clear.lines >= QUAD,
            Aim::Spin(lines) => clear.spin == Spin::Full && clear.lines == lines,
            Aim::Dig => !has_garbage(game.board()),
            Aim::BackToBack => clear.b2b,
            Aim::Combo(combo) => clear.combo >= Some(combo),
            Aim::Send(lines) => game.stats().attack >= lines,
            Aim::Cancel => game.incoming_lines() == 0,
            Aim::PerfectClear => clear.perfect,
        }
    }
}

fn has_covered_cell(board: &Board) -> bool {
    board.blocks().any(|(x, y, _)| !board.is_solid(x, y - 1))
}

fn has_garbage(board: &Board) -> bool {
    board.blocks().any(|(_, _, block)| block == Block::Garbage)
}
