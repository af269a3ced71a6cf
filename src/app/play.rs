//! The game screen, and how a game begins.

use super::{Context, Dialog, Go, Input, Session, Tools};
use crate::bot::Skill;
use crate::engine::{Board, Command, Gravity, Kind, Mode, Ms};
use crate::replay::{Controller, Header, Timeline};
use crate::store::Rival;
use crate::store::{Action, Key, Scope, Setting, Settings};
use std::hash::{BuildHasher, RandomState};

/// What the player chose about a new game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// The mode.
    pub mode: Mode,
    /// A seed, in place of a random one.
    pub seed: Option<u64>,
    /// Pieces to deal first.
    pub queue: Option<Vec<Kind>>,
    /// A stack to start on.
    pub board: Option<Board>,
}

impl Start {
    /// A mode's usual start.
    pub fn of(mode: Mode) -> Start {
        Start {
            mode,
            seed: None,
            queue: None,
            board: None,
        }
    }

    fn is_usual(&self) -> bool {
        *self == Start::of(self.mode)
    }

    fn header(self, settings: &Settings) -> Header {
        let mut header = Header::new(self.mode);
        let is_usual = self.is_usual();
        if self.mode == Mode::Versus {
            let Rival { level, pace, .. } = rival(settings);
            header.score = Some(Default::default());
            header.players.second.controller = if level == 0 {
                Controller::Program { pace }
            } else {
                Controller::Builtin { level, pace }
            };
        }
        let is_slowed = Rival::of(&header).is_some_and(|r| r.pace < Skill::of_level(r.level).pace);
        let setup = &mut header.setup;
        setup.seed = self.seed.unwrap_or_else(random_seed);
        setup.queue = self.queue.unwrap_or_default();
        setup.board = self.board.unwrap_or_default();
        setup.rules.previews = setup
            .rules
            .previews
            .min(settings.get(Setting::Previews) as usize);
        if setup.rules.gravity == Gravity::ByLevel {
            setup.rules.level = settings.get(Setting::StartLevel) as u32;
        }

        header.ranked = is_usual && setup.rules.level == 1 && !is_slowed;
        header
    }
}

/// Short enough to read out, and to survive any JSON reader.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) >> 24
}

/// The opponent that the settings ask for, at the start of a match.
pub fn rival(settings: &Settings) -> Rival {
    let level = if settings.plays_outside_bot() {
        0
    } else {
        settings.get(Setting::BotLevel) as u8
    };
    let pace = match settings.get(Setting::BotPace) {
        0 => Skill::of_level(level).pace,
        chosen => chosen as u32,
    };
    Rival {
        level,
        pace,
        wins: [0, 0],
    }
}

/// A game on screen.
pub struct Play {
    /// The game.
    pub session: Session,
    /// The pause menu or the results, over it.
    pub dialog: Option<Dialog>,
    /// Practice's tools.
    pub tools: Tools,
    /// When the best run cleared each line.
    best_splits: Vec<Ms>,
    /// Whether a restart deals new pieces. A chosen start is played again as it was.
    deals_afresh: bool,
}

impl Play {
    pub(super) fn start(start: Start, context: &mut Context) -> Play {
        context.set(Setting::LastMode, start.mode as i64);
        let deals_afresh = start.is_usual();
        Play {
            deals_afresh,
            ..Play::with_header(start.header(&context.settings), context)
        }
    }

    /// Starts from a header, with today's date and the player's present timings.
    pub(super) fn with_header(mut header: Header, context: &mut Context) -> Play {
        header.setup.handling = crate::engine::BySeat::both(context.settings.handling());
        header.date = Some(chrono::Utc::now().timestamp());
        let mut play = Play::around(Session::kept(Timeline::new(header), None, context));
        if play.session.count().is_some() {
            play.session.take_held_keys(context);
        }
        play
    }

    /// Goes on with a stored game, paused. If it cannot be opened, says why.
    pub(super) fn resume(file: &str, context: &mut Context) -> Option<Go> {
        let resumed = context.store.resume(file).map_err(|error| {
            context.warn(format!("Cannot continue {file}: {error:#}"));
            context.unfinished.take_if(|offered| offered == file);
        });
        let (timeline, recording) = resumed.ok()?;
        let mut play = Play::around(Session::kept(timeline, Some(recording), context));
        play.check_for_end(context);
        play.pause(context);
        Some(Go::play(play))
    }

    fn around(session: Session) -> Play {
        let setup = &session.timeline.header().setup;
        let deals_afresh = setup.queue.is_empty() && setup.board.stack().is_empty();
        Play {
            session,
            dialog: None,
            tools: Tools::default(),
            best_splits: Vec::new(),
            deals_afresh,
        }
    }

    /// How far behind the best run the last cleared line came. Negative is ahead.
    pub fn behind_best(&self) -> Option<Ms> {
        let last_clear = self
            .session
            .timeline
            .locks(crate::engine::Seat::First)
            .iter()
            .rfind(|lock| lock.clear.lines > 0)?;
        let lines = (self.session.game().stats().lines as usize).min(self.best_splits.len());
        Some(last_clear.ms - self.best_splits.get(lines.checked_sub(1)?)?)
    }

    pub(super) fn advance(&mut self, elapsed: Ms, context: &mut Context) {
        if self.dialog.is_some() || self.tools.typing.is_some() {
            return;
        }
        // Until the first line, since the library may still be loading when the game starts.
        if self.session.game().stats().lines == 0 || self.best_splits.is_empty() {
            let best = context.library.best(self.session.timeline.header().mode);
            self.best_splits = best.map(|best| best.splits.clone()).unwrap_or_default();
        }
        self.session.advance(elapsed, context);
        self.check_for_end(context);
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        let action = context.action(Scope::Play, input);
        if self.tools.typing.is_some() {
            self.tools.type_queue(input, &mut self.session, context);
        } else if self.dialog.is_some() {
            return self.dialog_input(input, context);
        } else if action == Some(Action::Restart) {
            return Some(self.restart(context));
        } else if action == Some(Action::Pause)
            || *input == Input::FocusLost
            || (action.is_none() && *input == Input::Press(Key::ESCAPE))
        {
            self.pause(context);
        } else {
            self.session.input(input, context);
            if self.session.game().rules().tools {
                self.tools.input(input, &mut self.session, context);
            }
            self.check_for_end(context);
        }
        None
    }

    pub(super) fn restart(&mut self, context: &mut Context) -> Go {
        self.session.abandon(context);
        let mut header = self.session.timeline.header().clone();
        header.score = header.score.map(|_| Default::default());
        let mut play = match self.deals_afresh {
            true => Play::start(Start::of(header.mode), context),
            false => Play::with_header(header, context),
        };
        play.tools.drill = self.tools.drill;
        Go::play(play)
    }

    pub(super) fn next_round(&mut self, context: &mut Context) -> Go {
        let mut header = self.session.timeline.header().clone();
        header.score = self.session.timeline.score();
        header.setup.seed = header.setup.seed.wrapping_add(1);
        Go::play(Play::with_header(header, context))
    }

    fn pause(&mut self, context: &mut Context) {
        self.session.give(Command::ReleaseAll, context);
        self.tools.finish_stroke(&mut self.session, context);
        self.dialog
            .get_or_insert_with(|| Dialog::pause(&self.session, context));
    }

    /// Practice has no end: a top-out there waits to be undone.
    fn check_for_end(&mut self, context: &mut Context) {
        if self.session.game().rules().tools {
            self.tools.follow(&mut self.session, context);
        } else if !self.session.game().is_playing() {
            self.dialog = Some(Dialog::results(&mut self.session, context));
        }
    }
}
