//! A short list of choices over the game: the pause menu, a question, or the results.

use super::results::Results;
use crate::app::input::Input;
use crate::app::list::List;
use crate::engine::{Game, Ms};
use crate::settings::{Action, Bindings, Key};

/// After a game ends the player is still playing, so keys that move a piece are ignored until
/// this long has passed.
const GRACE_MS: Ms = 600;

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
    fn action(self) -> Option<Action> {
        match self {
            Choice::Resume => Some(Action::Pause),
            Choice::Restart => Some(Action::Restart),
            Choice::Review => Some(Action::Review),
            Choice::Watch => Some(Action::Watch),
            Choice::NextRound | Choice::Menu => None,
        }
    }
}

/// What a dialog is about.
pub enum Topic {
    /// The game is paused.
    Paused,
    /// The player asked to restart a game that has minutes at stake.
    ConfirmRestart,
    /// The game is over.
    Results(Box<Results>),
}

/// A short list of choices over the game.
pub struct Dialog {
    /// What it is about.
    pub topic: Topic,
    /// The ways on.
    pub choices: Vec<Choice>,
    /// The selection among them.
    pub list: List,
    grace_ms: Ms,
}

impl Dialog {
    pub(super) fn pause(game: &Game) -> Dialog {
        Dialog::new(
            Topic::Paused,
            with_ways_out(&[Choice::Resume, Choice::Restart], game),
        )
    }

    pub(super) fn confirm_restart() -> Dialog {
        Dialog::new(Topic::ConfirmRestart, vec![Choice::Resume, Choice::Restart])
    }

    pub(super) fn results(results: Results, game: &Game) -> Dialog {
        let first = if results.summary.has_more() {
            Choice::NextRound
        } else {
            Choice::Restart
        };
        Dialog {
            grace_ms: GRACE_MS,
            ..Dialog::new(
                Topic::Results(results.into()),
                with_ways_out(&[first], game),
            )
        }
    }

    fn new(topic: Topic, choices: Vec<Choice>) -> Dialog {
        Dialog {
            topic,
            choices,
            list: List::default(),
            grace_ms: 0,
        }
    }

    /// The key to show beside a choice: the first that really makes it.
    pub fn key_for(&self, choice: Choice, bindings: &Bindings) -> Option<Key> {
        let mut keys = Vec::new();
        if let Some(action) = choice.action() {
            keys.extend(bindings.working_keys(action));
        }
        keys.push(Key::ESCAPE);
        keys.into_iter()
            .find(|&key| self.choice_of(key, bindings) == Some(choice))
    }

    pub(super) fn advance(&mut self, elapsed: Ms) {
        self.grace_ms = (self.grace_ms - elapsed).max(0);
    }

    pub(super) fn choose(&mut self, input: &Input, bindings: &Bindings) -> Option<Choice> {
        if matches!(input, Input::Repeat(_)) {
            return None;
        }
        if let Input::Press(key) = *input
            && self.grace_ms > 0
            && bindings.button(key).is_some()
        {
            // However long the player goes on dropping pieces, none of those taps chooses.
            if input.confirms() || self.choice_of(key, bindings).is_some() {
                self.grace_ms = GRACE_MS;
            }
            return None;
        }
        let is_chosen = self.list.steer(input, self.choices.len());
        if is_chosen {
            return Some(self.choices[self.list.selected]);
        }
        self.choice_of(input.pressed_key()?, bindings)
    }

    /// The choice that a key makes at once. The keys that work the list make none.
    fn choice_of(&self, key: Key, bindings: &Bindings) -> Option<Choice> {
        let is_bound = |choice: &Choice| {
            choice
                .action()
                .is_some_and(|action| bindings.action(action.scope(), key) == Some(action))
        };
        match (key, &self.topic) {
            (Key::UP | Key::DOWN | Key::ENTER | Key::KP_ENTER, _) => None,
            (Key::ESCAPE, Topic::Results(_)) => Some(Choice::Menu),
            (Key::ESCAPE, _) => Some(Choice::Resume),
            _ => self.choices.iter().copied().find(is_bound),
        }
    }
}

/// Adds the choices that leave the game. One that can set a record is not coached before its end.
fn with_ways_out(first: &[Choice], game: &Game) -> Vec<Choice> {
    let mut choices = first.to_vec();
    if game.stats().pieces > 0 && (game.rules().tools || !game.is_playing()) {
        choices.extend([Choice::Review, Choice::Watch]);
    }
    choices.push(Choice::Menu);
    choices
}
