//! The line that was played and the better one, side by side.

use super::case::Hole;
use super::course::{Course, Step};
use super::look::Look;
use super::trace::Trace;
use super::weigh::Plans;
use crate::bot::Situation;
use crate::bot::position::Position;
use crate::engine::Style;

/// What the reasons and the gains are read from.
pub struct Contrast<'a> {
    pub situation: &'a Situation,
    pub style: Style,
    /// The position as the turn began.
    pub before: Look,
    pub board: Trace,
    /// The best line that starts with what was played.
    pub own: Course,
    /// The best of all.
    pub best: Course,
    /// Whether only the best line survives.
    pub is_fatal: bool,
}

impl<'a> Contrast<'a> {
    pub fn of(situation: &'a Situation, style: Style, plans: &Plans) -> Contrast<'a> {
        Contrast {
            situation,
            style,
            before: Look::of(Position::of(situation)),
            board: Trace::of(&situation.board),
            own: Course::of(situation, &plans.own.line),
            best: Course::of(situation, &plans.best.line),
            is_fatal: plans.own.tops_out() && !plans.best.tops_out(),
        }
    }

    pub fn played(&self) -> &Step {
        self.own.first()
    }

    pub fn ideal(&self) -> &Step {
        self.best.first()
    }

    /// Whether it matters how rows are cleared.
    pub fn wants_attack(&self) -> bool {
        matches!(self.style, Style::Attack | Style::Points)
    }

    /// The kind of hole that the placement leaves more of than there were, and than the best does.
    pub fn hole(&self) -> Hole {
        let before = self.board.sealed();
        let sealed_by = |step: &Step| step.trace.sealed().difference(&before).count();
        if sealed_by(self.played()) > sealed_by(self.ideal()) {
            Hole::Sealed
        } else if self.played().look.holes > self.ideal().look.holes.max(self.before.holes) {
            Hole::Closed
        } else {
            Hole::None
        }
    }

    /// Whether the placement seals more cells than the best line has to. That one may seal some for
    /// a while, as a spin triple does, and open them again.
    pub fn seals_needlessly(&self) -> bool {
        let before = self.board.sealed();
        let sealed_by = |step: &Step| &step.trace.sealed() - &before;
        let for_good = &sealed_by(self.ideal()) & &self.best.last().trace.sealed();
        let is_the_best = self.played().placement.same_as(self.ideal().placement);
        !is_the_best && sealed_by(self.played()).len() > for_good.len()
    }

    /// The quad or spin that the best line makes and the player's cannot.
    pub fn lost_payoff(&self) -> Option<&Step> {
        let payoff = self.best.payoff_beyond(&self.own);
        payoff.filter(|_| self.wants_attack())
    }

    /// The same for a perfect clear.
    pub fn lost_perfect_clear(&self) -> Option<&Step> {
        let is_lost = self.wants_attack() && self.own.perfect_clear().is_none();
        self.best.perfect_clear().filter(|_| is_lost)
    }
}
