//! Undo and redo.
//!
//! Undo cuts the game's history short, but in the file it is one more entry, so that a file is only
//! ever appended to.

use super::{Timeline, Undone};
use crate::engine::{Button, Command, Edit, Gravity, Ms};
use crate::replay::act::Act;
use crate::replay::check::check;

impl Timeline {
    /// Whether there is a lock or an edit to take back.
    pub fn has_past(&self) -> bool {
        self.history.previous_turn(self.own_seat()).is_some()
    }

    /// Takes back the last lock or edit. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.travel(Act::Undo, Timeline::undo_at)
    }

    /// Takes back the last undo, unless a lock or edit has come since. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        self.travel(Act::Redo, Timeline::redo_at)
    }

    /// Undoes or redoes in live play, if that is allowed, and writes the entry for it.
    fn travel(&mut self, act: Act, way: fn(&mut Timeline, Ms) -> bool) -> bool {
        let seat = self.own_seat();
        if check(&self.arena, seat, &act).is_err() || self.is_full() {
            return false;
        }
        // The one entry stands for all that the way does.
        let journal = self.journal.take();
        let has_moved = way(self, self.now + self.skew);
        self.journal = journal;
        if has_moved {
            self.write(self.now, seat, act);
        }
        has_moved
    }

    pub(super) fn undo_at(&mut self, file_ms: Ms) -> bool {
        let Some(mark) = self.history.previous_turn(self.own_seat()) else {
            return false;
        };
        let had_gravity = self.has_gravity();
        let earlier = self.history.at_mark(mark);
        self.undone.push(Undone {
            cut: self.history.cut(mark),
            arena: std::mem::replace(&mut self.arena, earlier),
            ms: self.now,
        });
        self.now = mark.ms;
        self.skew = file_ms - self.now;
        self.apply(self.own_seat(), Command::Respawn);
        self.keep_gravity(had_gravity);
        true
    }

    pub(super) fn redo_at(&mut self, file_ms: Ms) -> bool {
        let Some(Undone { cut, arena, ms }) = self.undone.pop() else {
            return false;
        };
        let had_gravity = self.has_gravity();
        self.history.restore(cut);
        self.arena = arena;
        self.now = ms;
        self.skew = file_ms - self.now;
        self.keep_gravity(had_gravity);
        // Only if needed, or undoing and redoing over and over would pile up steps.
        let is_held = |button| self.main_game().is_held(button);
        if Button::ALL.into_iter().any(is_held) {
            self.apply(self.own_seat(), Command::ReleaseAll);
        }
        true
    }

    fn has_gravity(&self) -> bool {
        self.main_game().rules().gravity != Gravity::None
    }

    /// Gravity is a switch and not a move, so undo and redo leave it as the player set it.
    fn keep_gravity(&mut self, was_on: bool) {
        if self.has_gravity() != was_on {
            self.apply(self.own_seat(), Command::Edit(Edit::Gravity(was_on)));
        }
    }
}
