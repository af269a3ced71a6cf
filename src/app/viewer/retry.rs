//! One position from a review, played again and graded.

use crate::app::input::Input;
use crate::app::keyboard::Keyboard;
use crate::app::live::Live;
use crate::app::output::Output;
use crate::coach::{self, Effort, Frame, Turn, Verdict};
use crate::engine::{Game, Lock, Ms};
use crate::job::{Cancel, Job};
use crate::play::begin;
use crate::replay::Header;
use crate::settings::Settings;

/// An attempt at one placement, with no gravity and no clock to hurry it.
pub struct Retry {
    /// The game as it stood when the turn began.
    pub before: Game,
    /// The turn as the coach saw it, with the garbage that came during it.
    pub turn: Turn,
    /// The attempt.
    pub live: Live,
    /// What the coach makes of it.
    pub verdict: Option<Verdict>,
    judging: Option<Job<Verdict>>,
}

impl Retry {
    pub(super) fn new(before: &Game, turn: Turn, settings: &Settings) -> Retry {
        let mut header = Header::taking_over(before);
        // Unlike Practice, it offers only what the game itself did.
        let rules = &mut header.setup.rules;
        rules.spawn = before.rules().spawn;
        rules.previews = before.rules().previews;
        rules.hold = before.rules().hold;
        rules.ghost = before.rules().ghost;
        Retry {
            before: before.clone(),
            turn,
            live: Live::new(begin(header, settings), settings),
            verdict: None,
            judging: None,
        }
    }

    /// The attempt's lock, once there is one.
    pub fn lock(&self) -> Option<&Lock> {
        let session = &self.live.session;
        session.timeline.locks(session.seat()).first()
    }

    /// Whether the attempt is over.
    pub fn is_placed(&self) -> bool {
        self.lock().is_some() || !self.live.session.game().is_playing()
    }

    /// The coach's line for the attempt, once that has been judged.
    pub(super) fn better_line(&self) -> Option<Vec<Frame>> {
        let verdict = self.verdict.as_ref()?;
        Some(coach::frames(&self.turn.situation, &verdict.best))
    }

    pub(super) fn advance(&mut self, elapsed: Ms, out: &mut Output) {
        self.live.feedback.advance(elapsed);
        if !self.is_placed() {
            self.live.advance(elapsed, out);
            self.live.react(out);
        }
        if let Some(verdict) = self.judging.as_mut().and_then(Job::poll) {
            self.verdict = Some(verdict);
        }
    }

    pub(super) fn input(
        &mut self,
        input: &Input,
        settings: &Settings,
        keyboard: &Keyboard,
        out: &mut Output,
    ) {
        if self.is_placed() {
            return;
        }
        self.live.input(input, settings, keyboard);
        let lock = self.live.react(out);
        if let Some(lock) = lock {
            let turn = self.turn.clone();
            let judge =
                move |_: &Cancel| coach::judge_turn(&turn.tried_again(&lock), Effort::USUAL);
            self.judging = Some(Job::once(judge));
        }
    }
}
