//! Finding the reason that one placement is worse than another.

use super::look::Look;
use super::reason::Reason;
use crate::bot::position::{Outcome, Position};
use crate::bot::{Plan, Situation};
use crate::engine::{Kind, Placement, Spin, Style};

/// A stack up to this height is not called high.
const SAFE_HEIGHT: i32 = 11;

/// A placement, what it did, and the position that it left.
struct Choice {
    placement: Placement,
    outcome: Outcome,
    after: Look,
}

impl Choice {
    fn of(situation: &Situation, placement: Placement) -> Choice {
        let mut position = Position::of(situation);
        let outcome = position.play(placement, situation, 0);
        Choice {
            placement,
            outcome,
            after: Look::of(position),
        }
    }
}

/// The placement played and the ideal one, side by side.
struct Contrast {
    before: Look,
    played: Choice,
    ideal: Choice,
}

/// Whether the played placement leaves more closed holes than there were, and than the best does.
pub fn closes_a_hole(situation: &Situation, played: Placement, ideal: Placement) -> bool {
    let contrast = Contrast::of(situation, played, ideal);
    contrast.played.after.holes > contrast.ideal.after.holes.max(contrast.before.holes)
}

/// The gravest of the usual faults that the played line has and the best one does not.
pub fn explain(situation: &Situation, own: &Plan, best: &Plan, style: Style) -> Reason {
    let contrast = Contrast::of(situation, own.line[0], best.line[0]);
    let Contrast {
        before,
        played,
        ideal,
    } = &contrast;
    let wants_attack = matches!(style, Style::Attack | Style::Points);
    let new_gaps = played.after.gaps > before.gaps.max(ideal.after.gaps);
    let missed = ideal.outcome.clear;

    #[rustfmt::skip]
    let gravest_first = [
        (Reason::TopsOut,             own.tops_out() && !best.tops_out()),
        (Reason::MissesPerfectClear,  wants_attack && missed.perfect),
        (Reason::MissesClear(missed), wants_attack && contrast.misses_a_quad_or_spin()),
        (Reason::BreaksB2b,           wants_attack && contrast.breaks_b2b()),
        (Reason::CoversWell,          new_gaps && contrast.enters_the_well()),
        (Reason::LeavesHole,          new_gaps && played.after.holes > before.holes),
        (Reason::LeavesOverhang,      new_gaps),
        (Reason::BlocksSpinSlot,      wants_attack && contrast.blocks_the_slot()),
        (Reason::GivesUpPerfectClear, wants_attack && ends_perfect(situation, best)),
        (Reason::MissesGarbageRow,    ideal.outcome.dug > played.outcome.dug),
        (Reason::MissesRepair,        ideal.after.gaps < played.after.gaps.min(before.gaps)),
        (Reason::BuriesHole,          contrast.buries_a_hole()),
        (Reason::LetsGarbageIn,       played.after.position.risen > ideal.after.position.risen),
        (Reason::PlainClear,          wants_attack && contrast.is_plain_clear() && missed.lines == 0),
        (Reason::FillsWell,           contrast.enters_the_well() && played.outcome.clear.lines == 0),
        (Reason::WastesT,             wants_attack && contrast.wastes(Kind::T)),
        (Reason::LeavesPit,           played.after.pits > ideal.after.pits),
        (Reason::StacksTooHigh,       played.after.height > ideal.after.height.max(SAFE_HEIGHT)),
        (Reason::MissesSpinSetup,     wants_attack && ideal.after.has_slot && !played.after.has_slot),
        (Reason::WastesI,             wants_attack && contrast.wastes(Kind::I)),
        (Reason::RoughSurface,        played.after.bumps > ideal.after.bumps + 1),
    ];
    for (reason, applies) in gravest_first {
        if applies {
            return reason;
        }
    }
    Reason::FitsBadly
}

impl Contrast {
    fn of(situation: &Situation, played: Placement, ideal: Placement) -> Contrast {
        Contrast {
            before: Look::of(Position::of(situation)),
            played: Choice::of(situation, played),
            ideal: Choice::of(situation, ideal),
        }
    }

    fn misses_a_quad_or_spin(&self) -> bool {
        let missed = self.ideal.outcome.clear;
        let is_special = missed.lines >= 4 || (missed.lines > 0 && missed.spin != Spin::None);
        is_special && missed.attack() > self.played.outcome.clear.attack()
    }

    fn is_plain_clear(&self) -> bool {
        self.played.outcome.clear.lines > 0 && !self.played.after.has_b2b()
    }

    fn breaks_b2b(&self) -> bool {
        self.before.has_b2b() && self.ideal.after.has_b2b() && self.is_plain_clear()
    }

    fn enters_the_well(&self) -> bool {
        let cells = self.played.placement.piece.cells();
        cells.iter().any(|&(x, _)| Some(x) == self.before.well)
    }

    fn blocks_the_slot(&self) -> bool {
        let used_it = self.played.placement.spin != Spin::None;
        self.before.has_slot && !self.played.after.has_slot && !used_it
    }

    fn buries_a_hole(&self) -> bool {
        let needed = self.ideal.after.first_cover.max(self.before.first_cover);
        self.played.after.first_cover > needed
    }

    fn wastes(&self, kind: Kind) -> bool {
        let could_be_saved = self.ideal.outcome.kind != kind;
        self.played.outcome.kind == kind
            && could_be_saved
            && self.played.outcome.clear.attack() == 0
    }
}

/// Whether the plan empties the board on its way.
fn ends_perfect(situation: &Situation, plan: &Plan) -> bool {
    // Any garbage on its way would spoil it, ready or not.
    let hurried = Situation {
        ready: situation.incoming,
        ..situation.clone()
    };
    let mut position = Position::of(&hurried);
    for (depth, &placement) in plan.line.iter().enumerate() {
        let outcome = position.play(placement, &hurried, depth);
        if outcome.clear.perfect {
            return true;
        }
    }
    false
}
