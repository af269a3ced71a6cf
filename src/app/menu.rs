//! The first screen: the modes, and the way to everything else.

use super::go::Go;
use super::input::Input;
use super::list::List;
use super::output::{Output, Sound};
use crate::bot::LEVELS;
use crate::engine::{Goal, Gravity, Mode};
use crate::play::{Start, rival};
use crate::replay::Controller;
use crate::settings::{Key, Setting, Settings, Value};
use crate::store::Catalogue;

/// A row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Item {
    Continue,
    Mode(Mode),
    Train,
    Records,
    Settings,
    Quit,
}

/// The menu.
pub struct Menu {
    /// Its rows.
    pub items: Vec<Item>,
    /// Which is selected.
    pub selected: usize,
}

impl Menu {
    /// The menu, on the mode last played.
    pub(super) fn new(settings: &Settings, catalogue: &Catalogue) -> Menu {
        Menu::selecting(Item::Mode(settings.game.mode), catalogue)
    }

    /// The selected row.
    pub fn item(&self) -> Item {
        self.items[self.selected]
    }

    /// Adds or drops Continue, as the stored games change.
    pub(super) fn follow(&mut self, catalogue: &Catalogue) {
        *self = Menu::selecting(self.item(), catalogue);
    }

    fn selecting(wanted: Item, catalogue: &Catalogue) -> Menu {
        let mut items = Vec::new();
        if catalogue.unfinished().is_some() {
            items.push(Item::Continue);
        }
        items.extend(Mode::ALL.map(Item::Mode));
        items.extend([Item::Train, Item::Records, Item::Settings, Item::Quit]);
        let selected = items.iter().position(|&item| item == wanted);
        Menu {
            selected: selected.unwrap_or_default(),
            items,
        }
    }

    pub(super) fn input(
        &mut self,
        input: &Input,
        settings: &mut Settings,
        catalogue: &Catalogue,
        out: &mut Output,
    ) -> Option<Go> {
        let mut list = List {
            selected: self.selected,
            first: 0,
        };
        let is_chosen = list.steer(input, self.items.len());
        if list.selected != self.selected {
            self.selected = list.selected;
            out.sound(Sound::Move);
        }
        if is_chosen {
            return self.open(catalogue);
        }
        if self.item() == Item::Train && input.pressed_key() == Some(Key::TAB) {
            return Some(Go::Today);
        }
        if let Item::Mode(mode) = self.item() {
            if mode.rules().goal == Goal::Outlast && input.pressed_key() == Some(Key::SPACE) {
                return Some(Go::Lobby);
            }
            change_options(mode, input, settings);
        }
        None
    }

    fn open(&self, catalogue: &Catalogue) -> Option<Go> {
        Some(match self.item() {
            Item::Continue => Go::Continue(catalogue.unfinished()?.file.clone()),
            Item::Mode(mode) => Go::Play(Start::of(mode).into()),
            Item::Train => Go::Train,
            Item::Records => Go::Records,
            Item::Settings => Go::Settings,
            Item::Quit => Go::Quit,
        })
    }
}

/// A mode's card offers the options that its rules have a use for.
fn change_options(mode: Mode, input: &Input, settings: &mut Settings) {
    let has_levels = mode.rules().gravity == Gravity::ByLevel;
    let has_rival = mode.rules().goal == Goal::Outlast;
    let has_rule_sets = mode.row().offers_league;
    match (input.repeating_key(), input.sideways()) {
        (_, Some(direction)) if has_levels => Setting::StartLevel.step(settings, direction),
        (_, Some(direction)) if has_rival => change_rival(direction, settings),
        (Some(Key::PAGE_UP), _) if has_rival => change_pace(1, settings),
        (Some(Key::PAGE_DOWN), _) if has_rival => change_pace(-1, settings),
        (Some(Key::TAB), _) if has_rule_sets => Setting::RuleSet.step(settings, 1),
        _ => {}
    }
}

/// The outside program, if one is named, comes after the last level.
fn change_rival(direction: i64, settings: &mut Settings) {
    let is_at_the_top = usize::from(settings.versus.level) == LEVELS.len();
    if settings.versus.plays_program() || (direction > 0 && is_at_the_top) {
        settings.versus.use_command = direction > 0;
    } else {
        Setting::BotLevel.step(settings, direction);
    }
}

/// Steps from the speed on show, which may be the level's own.
fn change_pace(direction: i64, settings: &mut Settings) {
    if let Controller::Builtin { pace, .. } | Controller::Program { pace } = rival(&settings.versus)
    {
        Setting::BotPace.set(settings, Value::Number(pace.into()));
        Setting::BotPace.step(settings, direction);
    }
}
