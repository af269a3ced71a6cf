//! The list of stored games.

use super::errands::Errands;
use crate::app::go::Go;
use crate::app::input::{Input, Target};
use crate::app::list::{List, beside};
use crate::app::output::Output;
use crate::engine::Mode;
use crate::settings::{Bindings, Key};
use crate::store::{Catalogue, Origin, Shelf, Store, Stored};

/// Which games are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// All that were played here.
    #[default]
    Own,
    /// Those of one mode.
    Mode(Mode),
    /// The files that were opened.
    Guests,
}

impl Filter {
    /// Every filter, as the tabs show them.
    pub fn all() -> Vec<Filter> {
        [
            &[Filter::Own],
            &Mode::ALL.map(Filter::Mode)[..],
            &[Filter::Guests],
        ]
        .concat()
    }

    /// The games that pass, newest first.
    pub fn games(self, catalogue: &Catalogue) -> impl Iterator<Item = &Stored> {
        catalogue.games().iter().filter(move |stored| match self {
            Filter::Own => stored.file.shelf == Shelf::Own,
            Filter::Mode(mode) => stored.summary().is_some_and(|game| game.mode == mode),
            Filter::Guests => stored.file.shelf == Shelf::Guests,
        })
    }
}

/// The records screen.
#[derive(Default)]
pub struct Records {
    /// Which games are listed.
    pub filter: Filter,
    /// The selection among them, counted from the newest.
    pub list: List,
    /// Opening and saving files.
    pub errands: Errands,
}

impl Records {
    /// How many games are on show at a time.
    pub const SHOWN: usize = 8;

    /// The selected game.
    pub fn stored<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Stored> {
        self.filter.games(catalogue).nth(self.list.selected)
    }

    pub(in crate::app) fn is_waiting(&self) -> bool {
        self.errands.is_waiting()
    }

    pub(in crate::app) fn advance(&mut self, out: &mut Output) {
        self.errands.advance(out);
    }

    pub(in crate::app) fn input(
        &mut self,
        input: &Input,
        bindings: &Bindings,
        store: &Store,
        out: &mut Output,
    ) -> Option<Go> {
        let catalogue = store.library().catalogue();
        let was_covered = self.errands.is_on_show();
        let selected = self.stored(catalogue).map(|stored| &stored.file);
        if let Some(go) = self.errands.input(input, selected, bindings, store, out) {
            if let Go::Open(_) = go {
                // The file will be among the guests on coming back.
                self.show(Filter::Guests);
            }
            return Some(go);
        }
        if was_covered {
            return None;
        }
        self.browse(input, catalogue)
    }

    fn browse(&mut self, input: &Input, catalogue: &Catalogue) -> Option<Go> {
        self.turn_pages(input);
        let is_chosen = self.list.steer(input, self.filter.games(catalogue).count());
        self.list.scroll(Records::SHOWN);
        if input.cancels() {
            return Some(Go::Back);
        }
        let stored = self.stored(catalogue)?;
        if is_chosen {
            return Some(Go::Open(Origin::Stored(stored.file.clone())));
        }
        let continues = *input == Input::Press(Key::TAB) && stored.can_continue;
        continues.then(|| Go::Continue(stored.file.clone()))
    }

    /// Goes to another tab, or a page up or down.
    fn turn_pages(&mut self, input: &Input) {
        let filters = Filter::all();
        if let Some(direction) = input.sideways() {
            self.show(beside(&filters, self.filter, direction));
        }
        match *input {
            Input::Click(Target::Tab(index)) => self.show(filters[index % filters.len()]),
            Input::Press(Key::PAGE_UP) | Input::Repeat(Key::PAGE_UP) => {
                self.list.selected = self.list.selected.saturating_sub(Records::SHOWN);
            }
            Input::Press(Key::PAGE_DOWN) | Input::Repeat(Key::PAGE_DOWN) => {
                self.list.selected += Records::SHOWN
            }
            _ => {}
        }
    }

    fn show(&mut self, filter: Filter) {
        self.filter = filter;
        self.list = List::default();
    }
}
