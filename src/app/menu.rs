//! The first screen: the modes, and the way to everything else.

use super::go::Go;
use super::input::Input;
use super::knob::Knob;
use super::list::List;
use super::output::{Output, Sound};
use crate::engine::{Goal, Mode};
use crate::play::Start;
use crate::settings::{Key, Settings};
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

/// Rows that stand under one heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Group {
    Core,
    Challenges,
    GettingBetter,
}

impl Item {
    /// The heading that it stands under, if any.
    pub fn group(self) -> Option<Group> {
        match self {
            Item::Mode(mode) if mode.row().is_core => Some(Group::Core),
            Item::Mode(mode) if mode.row().record.is_some() => Some(Group::Challenges),
            Item::Mode(_) | Item::Train | Item::Records => Some(Group::GettingBetter),
            Item::Continue | Item::Settings | Item::Quit => None,
        }
    }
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
            let key = input.repeating_key()?;
            for knob in Knob::all_of(mode) {
                knob.press(key, mode, settings);
            }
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
