//! How good a position is, and how good the move was that led to it.

use super::batch::{BATCH, Batch};
use super::columns::{Columns, below};
use super::shape::{Shape, Stacks};
use super::{Feature as F, Placement, Situation, Weights};
use crate::engine::{Chain, Clear, Kind, Landing, Scoring, Spin};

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
        let clear = Scoring::Standard.lock(
            &mut self.chain,
            Landing {
                lines: rows.count_ones(),
                spin,
                perfect: emptied,
                cleared_garbage: false,
            },
        );
        let dug = (rows & below(self.dig_rows as i32)).count_ones();
        if rows == 0 {
            let rising = self.incoming.min(ready).min(8);
            self.incoming -= rising;
            self.risen += rising as i32;
        } else {
            let progress = if self.dig_rows > 0 { dug } else { clear.lines };
            self.rows_left = self.rows_left.map(|left| left.saturating_sub(progress));
            self.incoming = self.incoming.saturating_sub(clear.attack());
            self.dig_rows -= dug;
        }
        Outcome {
            kind: piece.kind,
            clear,
            dug,
        }
    }
}

/// Positions gathered to be valued together.
#[derive(Default)]
pub struct Positions {
    stacks: Stacks,
    /// Rows of garbage that have entered or are on their way.
    lift: Batch,
    t_in_hand: Batch,
    /// The value of what is not on the board.
    extras: Batch,
}

impl Positions {
    #[inline(always)]
    pub fn set(&mut self, lane: usize, position: &Position, w: &Weights) {
        let holds = |kind| i32::from(position.spare == Some(kind));
        self.stacks.set(lane, &position.columns);
        self.lift.0[lane] = position.risen + position.incoming.min(40) as i32;
        self.t_in_hand.0[lane] = -holds(Kind::T);
        self.extras.0[lane] = w[F::B2b] * i32::from(position.chain.b2b > 0)
            + w[F::Combo] * position.chain.clears.min(4) as i32
            + w[F::HeldT] * holds(Kind::T)
            + w[F::HeldI] * holds(Kind::I);
    }

    /// How promising each position is.
    #[inline(always)]
    pub fn values(&self, w: &Weights) -> Batch {
        // A slot's roof is no flaw, so each stack is judged as it will be after the spin.
        let mut stacks = self.stacks;
        let slots = self.use_spin_slots(&mut stacks, w);
        let shape = Shape::of(&stacks);
        let mut value = self.extras + slots;
        let wells = [
            F::WellAtWall,
            F::WellAt1,
            F::WellAt2,
            F::WellAt3,
            F::WellAt4,
        ];
        for (column, feature) in (0..).zip(wells) {
            value += (shape.well.equals(column) | shape.well.equals(9 - column)) & w[feature];
        }
        value
            + (shape.height + self.lift) * w[F::Height]
            + (shape.height + self.lift - 9).max(0).squared() * w[F::High]
            + (shape.centre_height + self.lift - 13).max(0).squared() * w[F::Danger]
            + shape.holes * w[F::Hole]
            + shape.overhangs * w[F::Overhang]
            + shape.broken_rows * w[F::BrokenRow]
            + shape.roofs * w[F::Roof]
            + shape.cover * w[F::Cover]
            + shape.first_cover * w[F::FirstCover]
            + shape.transitions * w[F::Transition]
            + shape.bumps * w[F::Bump]
            + shape.bumps_squared * w[F::BumpSquared]
            + shape.pits * w[F::Pit]
            + shape.well_depth.min(4) * w[F::WellRow]
            + (shape.well_depth - 4).max(0).min(4) * w[F::DeepWellRow]
    }

    /// One slot counts, or two in a row with a T in hand.
    #[inline(always)]
    fn use_spin_slots(&self, stacks: &mut Stacks, w: &Weights) -> Batch {
        let (mut value, mut allowed) = (Batch::default(), Batch::from(w[F::Slot2]).exceeds(0));
        for _ in 0..2 {
            if allowed.0 == [0; BATCH] {
                break;
            }
            let (found, lines) = stacks.use_spin_slot(allowed);
            for (count, feature) in (0..).zip([F::Slot0, F::Slot1, F::Slot2, F::Slot3]) {
                value += found & lines.equals(count) & w[feature];
            }
            value += found & self.t_in_hand & w[F::SlotInHand];
            allowed = lines.exceeds(1) & self.t_in_hand;
        }
        value
    }
}

impl Outcome {
    /// What the move is worth in itself, with `turns_left` pieces of the search still to come.
    #[inline(always)]
    pub fn reward(&self, w: &Weights, turns_left: i32) -> i32 {
        let Clear {
            lines,
            spin,
            combo,
            perfect,
            ..
        } = self.clear;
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
