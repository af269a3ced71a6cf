//! The pause menu and the results: a short list of choices over the game.

use super::{Context, Go, Input, Play, Session, Viewer};
use crate::engine::Ms;
use crate::store::{Action, Key, Scope, Summary};

/// Arrow keys are ignored for this long after a game ends, as the player is still playing.
const GRACE_MS: Ms = 350;

/// A way on from a dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Choice {
    Resume,
    NextRound,
    Restart,
    Review,
    Watch,
    Menu,
}

impl Choice {
    /// The action whose key makes this choice at once.
    pub fn shortcut(self) -> Option<Action> {
        match self {
            Choice::Resume => Some(Action::Pause),
            Choice::Restart => Some(Action::Restart),
            Choice::Review => Some(Action::Review),
            Choice::Watch => Some(Action::Watch),
            Choice::NextRound | Choice::Menu => None,
        }
    }
}

/// How a finished game went.
pub struct Results {
    /// Its figures.
    pub summary: Summary,
    /// The record as it stood before.
    pub earlier_best: Option<Summary>,
}

impl Results {
    /// Whether the game set a new record.
    pub fn is_record(&self) -> bool {
        self.summary.merit() > self.earlier_best.as_ref().and_then(Summary::merit)
    }
}

/// The pause menu, or with results the end of a game.
pub struct Dialog {
    /// Present once the game is over.
    pub results: Option<Results>,
    /// The ways on.
    pub choices: Vec<Choice>,
    /// Which of them is selected.
    pub selected: usize,
    deaf_until: Ms,
}

impl Dialog {
    pub(super) fn pause(session: &Session, context: &Context) -> Dialog {
        let choices = Dialog::choices(&[Choice::Resume, Choice::Restart], session);
        Dialog {
            results: None,
            choices,
            selected: 0,
            deaf_until: context.now,
        }
    }

    pub(super) fn results(session: &mut Session, context: &mut Context) -> Dialog {
        let summary = Summary::of(&session.timeline);
        let earlier_best = context.library.best(summary.mode).cloned();
        session.file_away(summary.can_continue(), context);
        let first = if summary.can_continue() {
            Choice::NextRound
        } else {
            Choice::Restart
        };
        Dialog {
            results: Some(Results {
                summary,
                earlier_best,
            }),
            choices: Dialog::choices(&[first], session),
            selected: 0,
            deaf_until: context.now + GRACE_MS,
        }
    }

    /// A game that can set a record gets no coaching until it is over.
    fn choices(first: &[Choice], session: &Session) -> Vec<Choice> {
        let game = session.game();
        let can_look_back = game.stats().pieces > 0 && (game.rules().tools || !game.is_playing());
        let replay: &[Choice] = if can_look_back {
            &[Choice::Review, Choice::Watch]
        } else {
            &[]
        };
        [first, replay, &[Choice::Menu]].concat()
    }

    fn choose(&mut self, input: &Input, context: &Context) -> Option<Choice> {
        let pressed = [Scope::Play, Scope::Replay].map(|scope| context.action(scope, input));
        let by_shortcut = |choice: &&Choice| {
            choice
                .shortcut()
                .is_some_and(|a| pressed.contains(&Some(a)))
        };
        let is_arrow = matches!(input.repeating_key(), Some(Key::UP | Key::DOWN));
        if is_arrow && (context.now < self.deaf_until || matches!(input, Input::Repeat(_))) {
            None
        } else if input.steer(&mut self.selected, self.choices.len()) {
            Some(self.choices[self.selected])
        } else if *input == Input::Press(Key::ESCAPE) {
            Some(if self.results.is_some() {
                Choice::Menu
            } else {
                Choice::Resume
            })
        } else {
            self.choices
                .iter()
                .find(by_shortcut)
                .copied()
                .filter(|_| !is_arrow)
        }
    }
}

impl Play {
    pub(super) fn dialog_input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        match self.dialog.as_mut()?.choose(input, context)? {
            Choice::Resume => {
                self.dialog = None;
                self.session.take_held_keys(context);
                None
            }
            Choice::NextRound => Some(self.next_round(context)),
            Choice::Restart => Some(self.restart(context)),
            Choice::Review => Some(Viewer::review(self.session.timeline.clone())),
            Choice::Watch => Some(Viewer::watch(self.session.timeline.clone())),
            Choice::Menu => Some(Go::Back),
        }
    }
}
