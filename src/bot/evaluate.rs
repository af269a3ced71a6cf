//! How good a position is, and how good the move was that led to it.

use super::columns::{Columns, below};
use super::shape::{Shape, spin_slot};
use super::{Feature as F, Placement, Situation, Weights};
use crate::engine::{Chain, Clear, Kind, MAX_RISE, Spin};

/// A position in the search: only what a placement can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub columns: Columns,
    /// The piece that may be played instead of the next in the queue.
    pub spare: Option<Kind>,
    pub chain: Chain,
    pub incoming: u32,
    /// Garbage rows that have entered since the search began. Their holes are unknown, so they are
    /// not drawn in: they only bring the top closer.
    pub risen: i32,
    pub dig_rows: u32,
    pub rows_left: Option<u32>,
}

/// What one placement did.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub kind: Kind,
    pub clear: Clear,
    pub dug: u32,
}

impl Position {
    pub fn of(situation: &Situation) -> Position {
        Position {
            columns: Columns::of(&situation.board),
            spare: situation.hold,
            chain: situation.chain,
            incoming: situation.incoming,
            risen: 0,
            dig_rows: situation.dig_rows,
            rows_left: situation.rows_left,
        }
    }

    /// Locks a piece. If it clears nothing, up to `ready` incoming lines enter.
    #[inline(always)]
    pub fn play(&mut self, Placement { piece, spin }: Placement, ready: u32) -> Outcome {
        let rows = self.columns.place(piece);
        let emptied = rows != 0 && self.risen == 0 && self.columns.height() == 0;
        let clear = self.chain.lock(rows.count_ones(), spin, emptied);
        let dug = (rows & below(self.dig_rows as i32)).count_ones();
        if rows == 0 {
            let rising = self.incoming.min(ready).min(MAX_RISE);
            self.incoming -= rising;
            self.risen += rising as i32;
        } else {
            let progress = if self.dig_rows > 0 { dug } else { clear.lines };
            self.rows_left = self.rows_left.map(|left| left.saturating_sub(progress));
            self.incoming = self.incoming.saturating_sub(clear.attack());
            self.dig_rows -= dug;
        }
        Outcome { kind: piece.kind, clear, dug }
    }

    /// How promising the position is.
    #[inline(always)]
    pub fn value(&self, w: &Weights) -> i32 {
        let (columns, slots) = self.with_slots_used(w);
        let shape = Shape::of(&columns);
        let lift = self.risen + self.incoming as i32;
        let over = |height: i32, limit: i32| (height + lift - limit).clamp(0, 40).pow(2);
        let well = [F::WellAtWall, F::WellAt1, F::WellAt2, F::WellAt3, F::WellAt4];
        slots
            + w[F::Height] * (shape.height + lift)
            + w[F::High] * over(shape.height, 9)
            + w[F::Danger] * over(shape.centre_height, 13)
            + w[F::Hole] * shape.holes
            + w[F::Overhang] * shape.overhangs
            + w[F::BrokenRow] * shape.broken_rows
            + w[F::Roof] * shape.roofs
            + w[F::Cover] * shape.cover
            + w[F::FirstCover] * shape.first_cover
            + w[F::Transition] * shape.transitions
            + w[F::Bump] * shape.bumps
            + w[F::BumpSquared] * shape.bumps_squared
            + w[F::Pit] * shape.pits
            + w[F::WellRow] * shape.well_depth.min(4)
            + w[F::DeepWellRow] * (shape.well_depth - 4).clamp(0, 4)
            + w[well[shape.well.min(9 - shape.well)]]
            + w[F::B2b] * i32::from(self.chain.b2b)
            + w[F::Combo] * self.chain.clears.min(4) as i32
            + w[F::HeldT] * i32::from(self.spare == Some(Kind::T))
            + w[F::HeldI] * i32::from(self.spare == Some(Kind::I))
    }

    /// A slot's roof is no flaw, so the stack is judged as it will be after the spin.
    #[inline(always)]
    fn with_slots_used(&self, w: &Weights) -> (Columns, i32) {
        let (mut columns, mut value) = (self.columns, 0);
        let in_hand = self.spare == Some(Kind::T);
        let spins = if w[F::Slot2] == 0 { 0 } else { 1 + usize::from(in_hand) };
        for _ in 0..spins {
            let Some(slot) = spin_slot(&columns) else { break };
            let mut after = columns;
            let lines = after.place(slot).count_ones().min(3);
            value += w[[F::Slot0, F::Slot1, F::Slot2, F::Slot3][lines as usize]];
            value += w[F::SlotInHand] * i32::from(in_hand);
            if lines < 2 {
                break;
            }
            columns = after;
        }
        (columns, value)
    }
}

impl Outcome {
    /// What the move is worth in itself, with `turns_left` pieces of the search still to come.
    #[inline(always)]
    pub fn reward(&self, w: &Weights, turns_left: i32) -> i32 {
        let Clear { lines, spin, combo, perfect, .. } = self.clear;
        let waste = match self.kind {
            Kind::T if lines == 0 || spin == Spin::None => w[F::WastedT],
            Kind::I if lines < 4 => w[F::WastedI],
            _ => 0,
        };
        let named = match (spin, lines) {
            (_, 0) => return waste,
            (Spin::Mini, _) => F::MiniClear,
            (Spin::Full, 1) => F::SpinSingle,
            (Spin::Full, 2) => F::SpinDouble,
            (Spin::Full, _) => F::SpinTriple,
            (Spin::None, 1) => F::Single,
            (Spin::None, 2) => F::Double,
            (Spin::None, 3) => F::Triple,
            (Spin::None, _) => F::Quad,
        };
        waste
            + w[named]
            + (w[F::Attack] + w[F::Haste] * turns_left) * self.clear.attack() as i32
            + w[F::Points] * self.clear.points().min(100_000) as i32 / 100
            + w[F::ComboClear] * i32::from(combo > Some(0))
            + w[F::Perfect] * i32::from(perfect)
            + w[F::Dug] * self.dug as i32
    }
}
