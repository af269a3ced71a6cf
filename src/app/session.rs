//! A game being played: keys become commands, time runs, and the file grows.

use super::{Context, Feedback, Input, Sound};
use crate::bot::tbp::External;
use crate::bot::{Builtin, Forfeit, Opponent, Skill};
use crate::engine::{Button, Command, Game, Goal, Ms};
use crate::replay::{Header, Timeline};
use crate::store::{Recording, Summary};
use crate::text::Say;
use std::time::Duration;

/// The countdown says 3, 2, 1 at this beat.
const BEAT_MS: Ms = 500;

/// A live timeline and what hangs on it.
pub struct Session {
    /// The game.
    pub timeline: Timeline,
    /// Its flashes and call-outs.
    pub feedback: Feedback,
    /// Why the opponent gave up, if it did.
    pub forfeit: Option<Forfeit>,
    opponent: Option<Opponent>,
    is_kept: bool,
    recording: Option<Recording>,
    last_count: Option<Ms>,
}

impl Session {
    /// A game that is not saved, such as a try of the timings.
    pub(super) fn scratch(header: Header) -> Session {
        Session::around(Timeline::new(header))
    }

    /// A game that is saved from its first lock on, or in the file that it has already.
    pub(super) fn kept(
        timeline: Timeline,
        recording: Option<Recording>,
        context: &Context,
    ) -> Session {
        let opponent = timeline
            .arena()
            .is_playing()
            .then(|| opponent(timeline.header(), context));
        Session {
            opponent: opponent.flatten(),
            is_kept: true,
            recording,
            ..Session::around(timeline)
        }
    }

    fn around(timeline: Timeline) -> Session {
        let feedback = Feedback::default();
        let (forfeit, opponent, recording, last_count) = (None, None, None, None);
        Session {
            timeline,
            feedback,
            forfeit,
            opponent,
            is_kept: false,
            recording,
            last_count,
        }
    }

    /// The player's game.
    pub fn game(&self) -> &Game {
        self.timeline.arena().game(crate::engine::Seat::First)
    }

    /// The number that the countdown shows.
    pub fn count(&self) -> Option<Ms> {
        let left = -self.timeline.now();
        (left > 0).then(|| (left - 1) / BEAT_MS + 1)
    }

    pub(super) fn advance(&mut self, elapsed: Ms, context: &mut Context) {
        self.timeline.advance_to(self.timeline.now() + elapsed);
        if let Some(Err(why)) = self
            .opponent
            .as_mut()
            .map(|bot| bot.play(&mut self.timeline))
        {
            context.warn(format!(
                "The bot {}. The TBP program is set under Settings, Game.",
                why.english()
            ));
            self.forfeit = Some(why);
        }
        if self.last_count != self.count() {
            self.last_count = self.count();
            context.sound(if self.count().is_some() {
                Sound::Count
            } else {
                Sound::Go
            });
        }
        self.publish(context);
    }

    /// Passes on a key that is bound to a button. Of two keys for one button, either holds it.
    pub(super) fn input(&mut self, input: &Input, context: &mut Context) {
        let button_of = |key| context.settings.bindings.button(key);
        let still_held = |button| {
            context
                .held
                .iter()
                .any(|&key| button_of(key) == Some(button))
        };
        let command = match *input {
            Input::Press(key) => button_of(key).map(Command::Press),
            Input::Release(key) => button_of(key)
                .filter(|&button| self.game().is_held(button) && !still_held(button))
                .map(Command::Release),
            Input::FocusLost => Some(Command::ReleaseAll),
            _ => None,
        };
        command
            .into_iter()
            .for_each(|command| self.give(command, context));
    }

    /// Presses the movement keys that are already down, so that they charge.
    pub(super) fn take_held_keys(&mut self, context: &mut Context) {
        for key in context.held.clone() {
            let button = context.settings.bindings.button(key);
            if let Some(button @ (Button::Left | Button::Right | Button::Soft)) = button {
                self.give(Command::Press(button), context);
            }
        }
    }

    pub(super) fn give(&mut self, command: Command, context: &mut Context) {
        _ = self.timeline.give(crate::engine::Seat::First, command);
        self.publish(context);
    }

    /// Turns new events into feedback, and sends new lines to the file.
    pub(super) fn publish(&mut self, context: &mut Context) {
        for (seat, event) in self.timeline.take_events() {
            self.feedback.note(seat, &event, context);
        }
        if self.game().stats().pieces > 0 {
            self.start_file(context);
        }
        if let Some(recording) = &self.recording {
            let lines = self.timeline.take_unsaved();
            if !lines.is_empty() {
                recording.append(lines);
            }
        }
    }

    fn start_file(&mut self, context: &Context) {
        if self.is_kept && self.recording.is_none() {
            self.recording = Some(context.store.record(self.timeline.header()));
        }
    }

    /// Enters the game in the library as it stands, and notes whether it can be continued.
    pub(super) fn file_away(&mut self, can_continue: bool, context: &mut Context) {
        self.opponent = None;
        let Some(recording) = &self.recording else {
            return;
        };
        context.library.add(recording.name(), &self.timeline);
        if can_continue {
            context.unfinished = Some(recording.name().to_owned());
        } else {
            recording.forget();
            context.unfinished.take_if(|file| file == recording.name());
        }
    }

    /// Gives the game up for a new one. Its replay stays.
    pub(super) fn abandon(&mut self, context: &mut Context) {
        self.give(Command::ReleaseAll, context);
        self.file_away(false, context);
        (self.recording, self.is_kept) = (None, false);
    }

    /// Leaves the game, to be continued if there is more to play.
    pub(super) fn close(mut self, context: &mut Context) {
        // A position that was only painted or pasted is worth keeping too.
        if self.timeline.has_past() {
            self.start_file(context);
        }
        self.give(Command::ReleaseAll, context);
        let goes_on = self.game().rules().tools || Summary::of(&self.timeline).can_continue();
        self.file_away(goes_on, context);
    }
}

/// The bot for the second seat. A replay only says that it was an outside one: which program
/// that is comes from the settings alone.
fn opponent(header: &Header, context: &Context) -> Option<Opponent> {
    let rival =
        crate::store::Rival::of(header).filter(|_| header.setup.rules.goal == Goal::Outlast)?;
    if rival.level > 0 {
        let bot = Builtin::new(Skill::of_level(rival.level), header.setup.seed);
        return Some(Opponent::new(
            header.main_seat().other(),
            rival.pace,
            |_| Ok(bot),
        ));
    }
    let command = context.settings.command.clone();
    let think = Duration::from_millis((30_000 / u64::from(rival.pace.max(1))).min(250));
    Some(Opponent::new(
        header.main_seat().other(),
        rival.pace,
        move |cancel| External::from_line(&command, think, cancel),
    ))
}
