//! The first screen: the modes, and the way to everything else.

use super::{Context, Effect, Go, History, Input, Play, Screen, SettingsScreen, Sound, Start};
use crate::bot::LEVELS;
use crate::engine::Mode;
use crate::store::{Key, Setting};

/// A row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Item {
    Continue,
    Mode(Mode),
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
    pub(super) fn new(context: &Context) -> Menu {
        Menu::selecting(Item::Mode(context.settings.last_mode()), context)
    }

    /// Adds or drops Continue, on coming back from another screen.
    pub(super) fn refresh(&mut self, context: &Context) {
        *self = match self.items[self.selected] {
            Item::Continue | Item::Mode(_) => Menu::new(context),
            item => Menu::selecting(item, context),
        };
    }

    fn selecting(wanted: Item, context: &Context) -> Menu {
        let first = context.unfinished.iter().map(|_| Item::Continue);
        let rest = [Item::Records, Item::Settings, Item::Quit];
        let items: Vec<Item> = first.chain(Mode::ALL.map(Item::Mode)).chain(rest).collect();
        Menu {
            selected: items.iter().position(|&item| item == wanted).unwrap_or(0),
            items,
        }
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        let before = self.selected;
        let chosen = input.steer(&mut self.selected, self.items.len());
        if self.selected != before {
            context.sound(Sound::Move);
        }
        let item = self.items[self.selected];
        match (item, input.sideways(), input.repeating_key()) {
            (Item::Mode(Mode::Marathon), Some(way), _) => context.adjust(Setting::StartLevel, way),
            (Item::Mode(Mode::Versus), Some(way), _) => change_opponent(way, context),
            (Item::Mode(Mode::Versus), _, Some(Key::PAGE_UP)) => change_pace(1, context),
            (Item::Mode(Mode::Versus), _, Some(Key::PAGE_DOWN)) => change_pace(-1, context),
            _ if chosen => return self.open(item, context),
            _ => {}
        }
        None
    }

    fn open(&mut self, item: Item, context: &mut Context) -> Option<Go> {
        match item {
            Item::Continue => {
                let go = Play::resume(&context.unfinished.clone()?, context);
                self.refresh(context);
                go
            }
            Item::Mode(mode) => Some(Go::play(Play::start(Start::of(mode), context))),
            Item::Records => Some(Go::Open(Screen::History(History::new(context)))),
            Item::Settings => Some(Go::Open(Screen::Settings(Box::new(SettingsScreen::new(
                context,
            ))))),
            Item::Quit => {
                context.emit(Effect::Quit);
                None
            }
        }
    }
}

/// The outside bot, if one is named, comes after the last level.
fn change_opponent(way: i64, context: &mut Context) {
    let at_the_top = context.settings.get(Setting::BotLevel) == LEVELS.len() as i64;
    if context.settings.plays_outside_bot() {
        context.set(Setting::UseCommand, (way > 0).into());
    } else if way > 0 && at_the_top {
        context.set(Setting::UseCommand, 1);
    } else {
        context.adjust(Setting::BotLevel, way);
    }
}

/// Steps from the speed on show, which at 0 is the level's own.
fn change_pace(way: i64, context: &mut Context) {
    let pace = super::play::rival(&context.settings).pace;
    context.set(Setting::BotPace, i64::from(pace) + 5 * way);
}
