//! The list of stored games, and the way in and out for files.

use super::go::Go;
use super::input::{Input, Picked, Shortcut, Target};
use super::list::{List, beside};
use super::notice::Notice;
use super::output::{Effect, Output};
use super::typing::{path_from, type_into};
use crate::engine::Mode;
use crate::formats;
use crate::job::Job;
use crate::settings::{Action, Bindings, Key, Scope};
use crate::store::{Catalogue, Destination, FileName, Origin, Shelf, Store, Stored};
use std::io;
use std::path::PathBuf;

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

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// To open the replay that is there.
    Open,
    /// To save a copy of this game there.
    Save(FileName),
}

/// A path being typed, on a desktop that has no file dialog.
pub struct PathPrompt {
    /// What for.
    pub errand: Errand,
    /// What has been typed.
    pub text: String,
}

/// The records screen.
#[derive(Default)]
pub struct Records {
    /// Which games are listed.
    pub filter: Filter,
    /// The selection among them, counted from the newest.
    pub list: List,
    /// A path being typed, over the list.
    pub prompt: Option<PathPrompt>,
    /// What the system's dialog is open for.
    asking: Option<Errand>,
    saving: Option<Job<io::Result<PathBuf>>>,
}

impl Records {
    /// How many games are on show at a time.
    pub const SHOWN: usize = 8;

    /// The selected game.
    pub fn stored<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Stored> {
        self.filter.games(catalogue).nth(self.list.selected)
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.saving.is_some()
    }

    pub(super) fn advance(&mut self, out: &mut Output) {
        let Some(saved) = self.saving.as_mut().and_then(Job::poll) else {
            return;
        };
        self.saving = None;
        out.tell(saved.map_or_else(Notice::CannotSaveCopy, Notice::SavedTo));
    }

    pub(super) fn input(
        &mut self,
        input: &Input,
        bindings: &Bindings,
        store: &Store,
        out: &mut Output,
    ) -> Option<Go> {
        match input {
            Input::Picked(picked) => self.take_pick(picked, store),
            Input::Paste(text) if formats::is_jstris_code(text) => {
                self.open(Origin::Code(text.clone()))
            }
            _ if self.prompt.is_some() => self.type_path(input, store, out),
            Input::Paste(text) => self.open_pasted_path(text, out),
            _ => self.browse(input, bindings, store.library().catalogue(), out),
        }
    }

    fn browse(
        &mut self,
        input: &Input,
        bindings: &Bindings,
        catalogue: &Catalogue,
        out: &mut Output,
    ) -> Option<Go> {
        self.turn_pages(input);
        let is_chosen = self.list.steer(input, self.filter.games(catalogue).count());
        self.list.scroll(Records::SHOWN);
        if is_chosen {
            return Some(Go::Open(Origin::Stored(
                self.stored(catalogue)?.file.clone(),
            )));
        }
        match (input, input.action(bindings, Scope::Replay)) {
            (Input::Press(Key::ESCAPE), _) => return Some(Go::Back),
            (Input::Press(Key::TAB), _) => {
                let stored = self
                    .stored(catalogue)
                    .filter(|stored| stored.can_continue)?;
                return Some(Go::Continue(stored.file.clone()));
            }
            (Input::Shortcut(Shortcut::Paste), _) => out.emit(Effect::AskClipboard),
            (_, Some(Action::Open)) => {
                self.asking = Some(Errand::Open);
                out.emit(Effect::AskFileToOpen);
            }
            (_, Some(Action::SaveAs)) => {
                let file = self.stored(catalogue)?.file.clone();
                out.emit(Effect::AskWhereToSave(file.name.to_string_lossy().into()));
                self.asking = Some(Errand::Save(file));
            }
            _ => {}
        }
        None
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

    fn take_pick(&mut self, picked: &Picked, store: &Store) -> Option<Go> {
        match (self.asking.take()?, picked) {
            (Errand::Open, Picked::File(path)) => return self.open(Origin::Path(path.clone())),
            (Errand::Save(file), Picked::File(path)) => {
                self.saving = Some(store.save_copy(file, Destination::Picked(path.clone())));
            }
            (errand, Picked::NoDialog) => {
                self.prompt = Some(PathPrompt {
                    errand,
                    text: String::new(),
                })
            }
            (_, Picked::Cancelled) => {}
        }
        None
    }

    fn type_path(&mut self, input: &Input, store: &Store, out: &mut Output) -> Option<Go> {
        let prompt = self.prompt.as_mut()?;
        if input.cancels() {
            self.prompt = None;
        } else if input.confirms() && !prompt.text.trim().is_empty() {
            let PathPrompt { errand, text } = self.prompt.take()?;
            match errand {
                Errand::Open => return self.open(Origin::Path(path_from(&text))),
                Errand::Save(file) => {
                    self.saving = Some(store.save_copy(file, Destination::Typed(path_from(&text))))
                }
            }
        } else {
            type_into(&mut prompt.text, input, out);
        }
        None
    }

    fn open_pasted_path(&mut self, text: &str, out: &mut Output) -> Option<Go> {
        let Some(line) = text.trim().lines().next() else {
            out.tell(Notice::ClipboardEmpty);
            return None;
        };
        self.open(Origin::Path(path_from(line)))
    }

    /// The list turns to the guests, where the file will be on coming back.
    fn open(&mut self, origin: Origin) -> Option<Go> {
        self.prompt = None;
        self.show(Filter::Guests);
        Some(Go::Open(origin))
    }
}
