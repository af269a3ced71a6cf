//! Why one placement is worse than another, in a player's words.

use crate::bot::evaluate::{Outcome, Position};
use crate::bot::shape::{Shape, spin_slot};
use crate::bot::{Placement, Plan, Situation, Style};
use crate::engine::{Kind, Spin};

/// A position with its measurements.
struct Look {
    position: Position,
    shape: Shape,
    /// Covered empty cells, leaving out the roof of a spin slot.
    gaps: i32,
    has_slot: bool,
}

impl Look {
    fn of(position: Position) -> Look {
        let shape = Shape::of(&position.columns);
        let mut spun = position.columns;
        let has_slot = spin_slot(&spun).is_some_and(|slot| spun.place(slot).count_ones() >= 2);
        let gaps = shape.holes + shape.overhangs - i32::from(has_slot);
        Look { position, shape, gaps, has_slot }
    }

    fn after(situation: &Situation, placement: Placement) -> (Look, Outcome) {
        let mut position = Position::of(situation);
        let outcome = position.play(placement, situation.ready);
        (Look::of(position), outcome)
    }
}

/// The first of the usual faults that the played line has and the best one does not.
pub fn explain(situation: &Situation, own: &Plan, best: &Plan, style: Style) -> String {
    let before = Look::of(Position::of(situation));
    let (played, did) = Look::after(situation, own.line[0]);
    let (ideal, could) = Look::after(situation, best.line[0]);
    let wants_spins = matches!(style, Style::Attack | Style::Points);

    let missed = format!("misses a {}", could.clear.name());
    let special =
        could.clear.lines >= 4 || (could.clear.lines > 0 && could.clear.spin != Spin::None);
    let new_gaps = played.gaps > before.gaps.max(ideal.gaps);
    let cells = own.line[0].piece.cells();
    let in_well = cells.iter().any(|&(x, _)| x as usize == before.shape.well);
    let had_well = before.shape.well_depth >= 2;
    let plain_clear = did.clear.lines > 0 && !played.position.chain.b2b;
    let kept_b2b = before.position.chain.b2b && ideal.position.chain.b2b;
    let buries = |look: &Look| look.shape.first_cover - before.shape.first_cover;
    let lost_slot = before.has_slot && !played.has_slot && did.clear.spin == Spin::None;
    let wasted = |kind| did.kind == kind && could.kind != kind && did.clear.attack() == 0;
    let higher =
        played.shape.height + played.position.risen - ideal.shape.height - ideal.position.risen;

    let reasons = [
        (own.value < -40_000 && best.value >= -40_000, "tops out"),
        (wants_spins && could.clear.perfect, "misses a perfect clear"),
        (wants_spins && special && could.clear.attack() > did.clear.attack(), &missed),
        (new_gaps && had_well && in_well, "covers the well"),
        (new_gaps && played.shape.holes > before.shape.holes, "leaves a hole"),
        (new_gaps, "leaves an overhang"),
        (wants_spins && kept_b2b && plain_clear, "breaks back-to-back"),
        (wants_spins && lost_slot, "blocks the spin slot"),
        (wants_spins && starts_perfect_clear(situation, best), "gives up a perfect clear"),
        (could.dug > did.dug, "misses a garbage row"),
        (played.gaps > ideal.gaps && ideal.gaps < before.gaps, "misses a chance to fix a hole"),
        (buries(&played) > buries(&ideal).max(0), "buries a hole deeper"),
        (played.position.risen > ideal.position.risen, "lets garbage in"),
        (wants_spins && plain_clear && could.clear.lines == 0, "spends rows on a plain clear"),
        (had_well && in_well && did.clear.lines == 0, "fills the well"),
        (wants_spins && wasted(Kind::T), "wastes the T"),
        (played.shape.pits > ideal.shape.pits, "leaves a gap that only an I fills"),
        (higher > 0 && played.shape.height > 11, "stacks too high"),
        (wants_spins && ideal.has_slot && !played.has_slot, "misses a spin setup"),
        (wants_spins && wasted(Kind::I), "wastes the I"),
        (played.shape.bumps > ideal.shape.bumps + 1, "leaves a rough surface"),
    ];
    let found = reasons.into_iter().find(|&(applies, _)| applies);
    found.map_or("fits the next pieces badly", |(_, reason)| reason).to_owned()
}

fn starts_perfect_clear(situation: &Situation, plan: &Plan) -> bool {
    let mut position = Position::of(situation);
    plan.line.iter().any(|&placement| position.play(placement, u32::MAX).clear.perfect)
}
