//! One position from a review, played again and graded.

use super::task::Task;
use super::{Context, Input, Session};
use crate::bot::{Situation, Style};
use crate::coach::{self, Verdict};
use crate::engine::{Game, Lock, Mode, Ms, Rules};
use crate::replay::Header;

/// An attempt at one placement, with no gravity and no clock to hurry it.
pub struct Retry {
    /// The game as it stood when the turn began.
    pub before: Game,
    /// The same as the coach sees it, with the garbage that came during the turn.
    pub situation: Situation,
    /// The attempt.
    pub session: Session,
    /// What the coach makes of it.
    pub verdict: Option<Verdict>,
    style: Style,
    judging: Option<Task<Verdict>>,
}

impl Retry {
    pub(super) fn new(before: &Game, situation: Situation, mode: Mode, context: &Context) -> Retry {
        let mut header = Header::taking_over(before);
        let Rules {
            spawn,
            previews,
            hold,
            ghost,
            ..
        } = *before.rules();
        header.setup.rules = Rules {
            spawn,
            previews,
            hold,
            ghost,
            ..header.setup.rules
        };
        header.setup.handling = crate::engine::BySeat::both(context.settings.handling());
        let (session, style) = (Session::scratch(header), mode.row().style);
        Retry {
            before: before.clone(),
            situation,
            session,
            verdict: None,
            style,
            judging: None,
        }
    }

    /// The attempt's lock, once there is one.
    pub fn lock(&self) -> Option<&Lock> {
        self.session
            .timeline
            .locks(crate::engine::Seat::First)
            .first()
    }

    /// Whether the attempt is over.
    pub fn is_placed(&self) -> bool {
        self.lock().is_some() || !self.session.game().is_playing()
    }

    pub(super) fn advance(&mut self, elapsed: Ms, context: &mut Context) {
        match &self.judging {
            Some(task) => self.verdict = self.verdict.take().or_else(|| task.poll()),
            None => self.session.advance(elapsed, context),
        }
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) {
        if self.is_placed() {
            return;
        }
        self.session.input(input, context);
        if let Some(lock) = self.lock().cloned() {
            let (situation, style) = (self.situation.clone(), self.style);
            self.judging = Some(Task::start(move |_| coach::judge(&situation, &lock, style)));
        }
    }
}
