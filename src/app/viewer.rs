//! The replay viewer, and the coach's review within it.

use super::{Context, Feedback, Go, Input, Play, Retry, Screen, Target};
use crate::bot::Situation;
use crate::coach::{Review, Verdict};
use crate::engine::{Arena, Event, Ms, Status};
use crate::replay::{Header, Timeline};
use crate::store::{Action, Key, Scope};
use std::sync::Arc;

/// The speeds, in quarters.
const SPEEDS: [Ms; 6] = [1, 2, 4, 8, 16, 32];
const NORMAL_SPEED: usize = 2;

/// A replay on screen.
pub struct Viewer {
    /// The whole game.
    pub timeline: Arc<Timeline>,
    /// The moment on show.
    pub arena: Arena,
    /// Its flashes and call-outs.
    pub feedback: Feedback,
    /// Whether time runs.
    pub playing: bool,
    /// Which of ¼, ½, 1, 2, 4 and 8 times it runs at.
    pub speed: usize,
    /// The coach's verdicts, once asked for.
    pub review: Option<Review>,
    /// A position being played again, in place of the replay.
    pub retry: Option<Retry>,
    /// The time on show in quarters of a millisecond, so that slow speeds lose none.
    quarters: Ms,
    /// Whether to go to the first mistake as soon as the review finds it.
    awaits_mistake: bool,
}

impl Viewer {
    pub(super) fn watch(timeline: Timeline) -> Go {
        Go::Open(Screen::Viewer(Box::new(Viewer::new(timeline))))
    }

    pub(super) fn review(timeline: Timeline) -> Go {
        let mut viewer = Viewer::new(timeline);
        viewer.start_review();
        (viewer.playing, viewer.awaits_mistake) = (false, true);
        Go::Open(Screen::Viewer(Box::new(viewer)))
    }

    fn new(timeline: Timeline) -> Viewer {
        Viewer {
            arena: timeline.at_mark(timeline.start_of_turn(crate::engine::Seat::First, 0)),
            timeline: Arc::new(timeline),
            feedback: Feedback::default(),
            playing: true,
            speed: NORMAL_SPEED,
            review: None,
            retry: None,
            quarters: 0,
            awaits_mistake: false,
        }
    }

    /// The game time on show.
    pub fn ms(&self) -> Ms {
        self.quarters / 4
    }

    /// Which of the player's turns is on show, counted from 0.
    pub fn turn(&self) -> usize {
        self.arena.game(crate::engine::Seat::First).stats().pieces as usize
    }

    /// The coach's verdict on that turn.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.as_ref()?.verdicts().get(self.turn())?.as_ref()
    }

    pub(super) fn advance(&mut self, elapsed: Ms, context: &mut Context) {
        if let Some(review) = &mut self.review {
            review.poll();
            let mut judged = review.verdicts().iter().map_while(Option::as_ref);
            let first = judged.position(|verdict| verdict.grade.is_mistake());
            first
                .filter(|_| self.awaits_mistake)
                .into_iter()
                .for_each(|turn| self.show_turn(turn));
        }
        if let Some(retry) = &mut self.retry {
            retry.advance(elapsed, context);
        } else if self.playing {
            self.play_on(elapsed, context);
        }
    }

    fn play_on(&mut self, elapsed: Ms, context: &mut Context) {
        self.quarters = (self.quarters + elapsed * SPEEDS[self.speed]).min(4 * self.timeline.now());
        let before = std::mem::replace(&mut self.arena, self.timeline.at(self.quarters / 4));
        for ((old, new), seat) in before
            .games()
            .iter()
            .zip(self.arena.games())
            .zip(crate::engine::Seat::BOTH)
        {
            let passed = &self.timeline.locks(seat)
                [old.stats().pieces as usize..new.stats().pieces as usize];
            if let Some(lock) = passed.last() {
                self.feedback
                    .note(seat, &Event::Locked(lock.clone()), context);
            }
        }
        self.playing = self.ms() < self.timeline.now();
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        if self.retry.is_some() {
            self.retry_input(input, context);
            return None;
        }
        match *input {
            Input::Press(Key::ESCAPE) => return Some(Go::Back),
            Input::Press(Key::HOME) => self.show_turn(0),
            Input::Press(Key::END) => self.seek(self.timeline.now()),
            Input::Click(Target::Time(place)) | Input::Drag(Target::Time(place)) => {
                self.seek(self.timeline.now() * place / 1000);
            }
            Input::Scroll(way) => self.step(way > 0),
            _ => {}
        }
        match (context.repeating_action(Scope::Replay, input)?, input) {
            (Action::Back, _) => self.step(false),
            (Action::Forward, _) => self.step(true),
            (Action::TakeOver, Input::Press(_)) => return Some(self.take_over(context)),
            (action, Input::Press(_)) => self.act(action, context),
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::PlayPause => {
                if self.ms() >= self.timeline.now() {
                    self.show_turn(0);
                }
                (self.playing, self.awaits_mistake) = (!self.playing, false);
                self.feedback = Feedback::default();
            }
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Review => self.start_review(),
            Action::NextMistake => _ = self.show_mistake(true, context),
            Action::LastMistake => _ = self.show_mistake(false, context),
            Action::Retry if self.review.is_some() => self.start_retry(context),
            _ => {}
        }
    }

    fn retry_input(&mut self, input: &Input, context: &mut Context) {
        let Some(retry) = &mut self.retry else { return };
        let asked = context
            .action(Scope::Replay, input)
            .filter(|_| retry.is_placed());
        if *input == Input::Press(Key::ESCAPE) {
            self.retry = None;
        } else if asked == Some(Action::NextMistake) {
            if self.show_mistake(true, context) {
                self.start_retry(context);
            }
        } else if asked == Some(Action::Retry)
            || context.action(Scope::Play, input) == Some(Action::Restart)
        {
            self.start_retry(context);
        } else {
            retry.input(input, context);
        }
    }

    fn start_review(&mut self) {
        self.review.get_or_insert_with(|| {
            Review::start(&self.timeline, self.timeline.header().main_seat())
        });
    }

    fn start_retry(&mut self, context: &Context) {
        if let Some(situation) = Situation::before_lock(
            &self.timeline,
            self.timeline.header().main_seat(),
            self.turn(),
        ) {
            self.show_turn(self.turn());
            self.retry = Some(Retry::new(
                self.arena.game(crate::engine::Seat::First),
                situation,
                self.timeline.header().mode,
                context,
            ));
        }
    }

    /// A lost game has nothing to play on from, so it is taken over a piece earlier.
    fn take_over(&mut self, context: &mut Context) -> Go {
        if matches!(
            self.arena.game(crate::engine::Seat::First).status(),
            Status::Lost(_)
        ) {
            self.show_turn(self.turn().saturating_sub(1));
        }
        Go::play(Play::with_header(
            Header::taking_over(self.arena.game(crate::engine::Seat::First)),
            context,
        ))
    }

    fn show_mistake(&mut self, forward: bool, context: &mut Context) -> bool {
        self.start_review();
        let Some(review) = &self.review else {
            return false;
        };
        let verdicts = review.verdicts();
        let is_mistake = |&turn: &usize| {
            verdicts[turn]
                .as_ref()
                .is_some_and(|v| v.grade.is_mistake())
        };
        let found = match forward {
            true => (self.turn() + 1..verdicts.len()).find(is_mistake),
            false => (0..self.turn()).rfind(is_mistake),
        };
        match found {
            Some(turn) => self.show_turn(turn),
            None if !review.is_complete() => context.tell("The coach is still looking"),
            None => context.tell(if forward {
                "No later mistake"
            } else {
                "No earlier mistake"
            }),
        }
        found.is_some()
    }

    fn step(&mut self, forward: bool) {
        let (turn, turns) = (
            self.turn(),
            self.timeline.locks(crate::engine::Seat::First).len(),
        );
        let mid_turn = self.ms()
            > self
                .timeline
                .start_of_turn(crate::engine::Seat::First, turn)
                .ms
            && !self.playing;
        match forward {
            true if turn >= turns => self.seek(self.timeline.now()),
            true => self.show_turn(turn + 1),
            false => self.show_turn(if mid_turn {
                turn
            } else {
                turn.saturating_sub(1)
            }),
        }
    }

    fn show_turn(&mut self, turn: usize) {
        let mark = self
            .timeline
            .start_of_turn(crate::engine::Seat::First, turn);
        self.show(self.timeline.at_mark(mark), mark.ms);
        self.playing = false;
    }

    fn seek(&mut self, ms: Ms) {
        self.show(self.timeline.at(ms), ms);
    }

    fn show(&mut self, arena: Arena, ms: Ms) {
        (self.arena, self.quarters, self.awaits_mistake) = (arena, 4 * ms, false);
        self.feedback = Feedback::default();
    }
}
