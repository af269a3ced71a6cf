//! Why one placement is worse than another, in a player's words.

use crate::bot::evaluate::{Outcome, Position};
use crate::bot::shape::{Shape, Stacks};
use crate::bot::{Placement, Plan, Situation, Style};
use crate::engine::{Kind, Spin};

/// A position with its measurements.
struct Look {
    position: Position,
    /// Covered empty cells, leaving out the one under a spin slot's roof.
    gaps: i32,
    holes: i32,
    first_cover: i32,
    height: i32,
    bumps: i32,
    pits: i32,
    /// The column of the well, if at least two rows wait for it.
    well: Option<i32>,
    has_slot: bool,
}

impl Look {
    fn of(position: Position) -> Look {
        let mut stacks = Stacks::default();
        stacks.set(0, &position.columns);
        let shape = Shape::of(&stacks);
        let has_slot = stacks.use_spin_slot((!0).into()).1.0[0] >= 2;
        Look {
            position,
            gaps: (shape.holes + shape.overhangs).0[0] - i32::from(has_slot),
            holes: shape.holes.0[0],
            first_cover: shape.first_cover.0[0],
            height: shape.height.0[0] + position.risen,
            bumps: shape.bumps.0[0],
            pits: shape.pits.0[0],
            well: (shape.well_depth.0[0] >= 2).then_some(shape.well.0[0]),
            has_slot,
        }
    }

    fn after(situation: &Situation, placement: Placement) -> (Look, Outcome) {
        let mut position = Position::of(situation);
        let outcome = position.play(placement, situation.ready);
        (Look::of(position), outcome)
    }
}

/// Whether the played placement leaves more closed holes than there were, and than the best does.
pub fn closes_a_hole(situation: &Situation, played: Placement, best: Placement) -> bool {
    let holes_after = |placement| Look::after(situation, placement).0.holes;
    holes_after(played) > holes_after(best).max(Look::of(Position::of(situation)).holes)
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
    let in_well = cells.iter().any(|&(x, _)| Some(x) == before.well);
    let plain_clear = did.clear.lines > 0 && played.position.chain.b2b == 0;
    let kept_b2b = before.position.chain.b2b > 0 && ideal.position.chain.b2b > 0;
    let buries = |look: &Look| look.first_cover - before.first_cover;
    let lost_slot = before.has_slot && !played.has_slot && did.clear.spin == Spin::None;
    let wasted = |kind| did.kind == kind && could.kind != kind && did.clear.attack() == 0;

    let reasons = [
        (
            own.value < -40_000 && best.value >= -40_000,
            "leads to a top-out",
        ),
        (wants_spins && could.clear.perfect, "misses a perfect clear"),
        (
            wants_spins && special && could.clear.attack() > did.clear.attack(),
            &missed,
        ),
        (
            wants_spins && kept_b2b && plain_clear,
            "breaks back-to-back",
        ),
        (new_gaps && in_well, "covers the well"),
        (new_gaps && played.holes > before.holes, "leaves a hole"),
        (new_gaps, "leaves an overhang"),
        (wants_spins && lost_slot, "blocks the spin slot"),
        (
            wants_spins && starts_perfect_clear(situation, best),
            "gives up a perfect clear",
        ),
        (could.dug > did.dug, "misses a garbage row"),
        (
            played.gaps > ideal.gaps && ideal.gaps < before.gaps,
            "misses a chance to fix a hole",
        ),
        (
            buries(&played) > buries(&ideal).max(0),
            "buries a hole deeper",
        ),
        (
            played.position.risen > ideal.position.risen,
            "lets garbage in",
        ),
        (
            wants_spins && plain_clear && could.clear.lines == 0,
            "spends rows on a plain clear",
        ),
        (in_well && did.clear.lines == 0, "fills the well"),
        (wants_spins && wasted(Kind::T), "wastes the T"),
        (
            played.pits > ideal.pits,
            "leaves a gap that only an I fills",
        ),
        (played.height > ideal.height.max(11), "stacks too high"),
        (
            wants_spins && ideal.has_slot && !played.has_slot,
            "misses a spin setup",
        ),
        (wants_spins && wasted(Kind::I), "wastes the I"),
        (played.bumps > ideal.bumps + 1, "leaves a rough surface"),
    ];
    let found = reasons.into_iter().find(|&(applies, _)| applies);
    found
        .map_or("fits the next pieces badly", |(_, reason)| reason)
        .to_owned()
}

fn starts_perfect_clear(situation: &Situation, plan: &Plan) -> bool {
    let mut position = Position::of(situation);
    plan.line
        .iter()
        .any(|&placement| position.play(placement, u32::MAX).clear.perfect)
}
