//! The list of stored games.

use super::input::scrolled;
use super::{Context, Go, Input, Play, Target, Viewer};
use crate::engine::Mode;
use crate::store::{Key, Stored, Summary};

/// The records screen.
#[derive(Default)]
pub struct History {
    /// 0 for every game, then one for each mode.
    pub tab: usize,
    /// The selected game, counted from the newest.
    pub selected: usize,
    /// The first game on show.
    pub first: usize,
}

impl History {
    /// How many games are on show at a time.
    pub const SHOWN: usize = 8;

    pub(super) fn new(context: &mut Context) -> History {
        // Another copy of the game may have added some.
        context.library.scan(context.store.home());
        History::default()
    }

    /// The mode whose games are listed, or `None` for all.
    pub fn mode(&self) -> Option<Mode> {
        Mode::ALL.get(self.tab.wrapping_sub(1)).copied()
    }

    /// The selected game.
    pub fn stored<'a>(&self, context: &'a Context) -> Option<&'a Stored> {
        context.library.newest_first(self.mode()).nth(self.selected)
    }

    pub(super) fn input(&mut self, input: &Input, context: &mut Context) -> Option<Go> {
        let tabs = Mode::ALL.len() as i64 + 1;
        let beside = input
            .sideways()
            .map(|way| (self.tab as i64 + way).rem_euclid(tabs) as usize);
        match (input, beside, input.repeating_key()) {
            (&Input::Click(Target::Tab(tab)), ..) | (_, Some(tab), _) => {
                *self = History {
                    tab,
                    ..History::default()
                };
            }
            (.., Some(Key::PAGE_UP)) => {
                self.selected = self.selected.saturating_sub(History::SHOWN)
            }
            (.., Some(Key::PAGE_DOWN)) => self.selected += History::SHOWN,
            _ => {}
        }
        let games = context.library.newest_first(self.mode()).count();
        let chosen = input.steer(&mut self.selected, games);
        self.first = scrolled(self.first, self.selected, History::SHOWN);
        match input {
            Input::Press(Key::ESCAPE) => Some(Go::Back),
            Input::Press(Key::TAB) => {
                let can_continue = |s: &&Stored| s.game.as_ref().is_ok_and(Summary::is_unfinished);
                Play::resume(
                    &self.stored(context).filter(can_continue)?.file.clone(),
                    context,
                )
            }
            _ if chosen => {
                let file = self.stored(context)?.file.clone();
                let timeline = context.store.load(&file);
                timeline
                    .map_err(|error| context.warn(format!("{file}: {error:#}")))
                    .ok()
                    .map(Viewer::watch)
            }
            _ => None,
        }
    }
}
