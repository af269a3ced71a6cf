//! A short list of choices over the game: the pause menu, a question, or the results.

use super::results::Results;
use crate::app::input::Input;
use crate::app::list::List;
use crate::app::output::Output;
use crate::engine::{Arena, Game, Ms};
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
    Settings,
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
            Choice::NextRound | Choice::Settings | Choice::Menu => None,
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
    pub(super) fn pause(arena: &Arena) -> Dialog {
        Dialog::new(
            Topic::Paused,
            with_ways_out(&[Choice::Resume, Choice::Restart, Choice::Settings], arena),
        )
    }

    pub(super) fn confirm_restart() -> Dialog {
        Dialog::new(Topic::ConfirmRestart, vec![Choice::Resume, Choice::Restart])
    }

    pub(super) fn results(results: Results, arena: &Arena) -> Dialog {
        let first = if results.summary.has_more() {
            Choice::NextRound
        } else {
            Choice::Restart
        };
        Dialog {
            grace_ms: GRACE_MS,
            ..Dialog::new(
                Topic::Results(results.into()),
                with_ways_out(&[first], arena),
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

    /// How the game went, if it is over.
    pub fn shown_results(&self) -> Option<&Results> {
        match &self.topic {
            Topic::Results(results) => Some(results),
            Topic::Paused | Topic::ConfirmRestart => None,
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

    pub(super) fn is_in_grace(&self) -> bool {
        self.grace_ms > 0
    }

    pub(super) fn advance(&mut self, elapsed: Ms, out: &mut Output) {
        if let Topic::Results(results) = &mut self.topic {
            results.advance(elapsed, out);
        }
        self.grace_ms = (self.grace_ms - elapsed).max(0);
    }

    pub(super) fn choose(
        &mut self,
        input: &Input,
        is_a_button: bool,
        bindings: &Bindings,
    ) -> Option<Choice> {
        if matches!(input, Input::Repeat(_)) {
            return None;
        }
        if let Input::Press(key) = *input
            && self.is_in_grace()
            && is_a_button
        {
            // However long the player goes on dropping pieces, none of those taps chooses.
            if input.confirms() || key.is_on_a_pad() || self.choice_of(key, bindings).is_some() {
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
fn with_ways_out(first: &[Choice], arena: &Arena) -> Vec<Choice> {
    let mut choices = first.to_vec();
    let can_be_shown =
        |game: &Game| game.stats().pieces > 0 && (game.rules().tools || !game.is_playing());
    if arena.games().iter().any(can_be_shown) {
        choices.extend([Choice::Review, Choice::Watch]);
    }
    choices.push(Choice::Menu);
    choices
}
