//! The stored games as a whole: their order, the records, and what can be continued.

use super::category::Category;
use super::home::FileName;
use super::stored::{Content, Stored};
use super::summary::Summary;
use crate::replay::Score;
use std::collections::HashMap;

/// Every stored game that is known.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// Newest first.
    games: Vec<Stored>,
    /// The games that were left to be continued, the last that was played first.
    bookmarked: Vec<FileName>,
    /// Each record's holder, by its place in `games`.
    bests: HashMap<Category, usize>,
}

impl Catalogue {
    pub(super) fn new(games: Vec<Stored>, bookmarked: Vec<FileName>) -> Catalogue {
        let mut catalogue = Catalogue {
            games,
            bookmarked,
            bests: HashMap::new(),
        };
        catalogue.work_out();
        catalogue
    }

    /// Every file, newest first.
    pub fn games(&self) -> &[Stored] {
        &self.games
    }

    /// The figures of the games that compete for a record, newest first.
    pub fn summaries(&self, category: Category) -> impl DoubleEndedIterator<Item = &Summary> {
        let summaries = self.games.iter().filter_map(Stored::summary);
        summaries.filter(move |summary| summary.category() == category)
    }

    /// What is known of a file.
    pub fn find(&self, file: &FileName) -> Option<&Stored> {
        self.games.iter().find(|stored| stored.file == *file)
    }

    /// A record. Of equal results the first holds it.
    pub fn best(&self, category: Category) -> Option<&Summary> {
        self.games[*self.bests.get(&category)?].summary()
    }

    /// The best result that any other file has.
    pub fn best_but_for(&self, file: &FileName, category: Category) -> Option<&Summary> {
        let others = self.games.iter().filter(|stored| stored.file != *file);
        let rivals = others
            .filter_map(Stored::summary)
            .filter(|other| other.category() == category && other.merit().is_some());
        rivals.max_by_key(|other| other.merit())
    }

    /// The game that Continue opens.
    pub fn unfinished(&self) -> Option<&Stored> {
        let mut bookmarked = self.bookmarked.iter().filter_map(|file| self.find(file));
        bookmarked.find(|stored| stored.can_continue)
    }

    /// Whether a game with this seed could still go on to a record.
    pub fn has_ranked_unfinished(&self, seed: u64) -> bool {
        let mut summaries = self.games.iter().filter_map(Stored::summary);
        summaries.any(|game| {
            game.seed == seed
                && game.ranked
                && game.is_unfinished()
                && game.mode.row().record.is_some()
        })
    }

    /// Enters a game as it stands now.
    pub(super) fn put(&mut self, stored: Stored, is_bookmarked: bool) {
        self.bookmarked.retain(|file| *file != stored.file);
        if is_bookmarked {
            self.bookmarked.insert(0, stored.file.clone());
        }
        self.games.retain(|known| known.file != stored.file);
        self.games.push(stored);
        self.work_out();
    }

    /// Takes the claim to a record from the games with these seeds.
    pub(super) fn unrank(&mut self, is_studied: impl Fn(u64) -> bool) {
        for stored in &mut self.games {
            if let Content::Own(summary) = &mut stored.content {
                summary.ranked &= !is_studied(summary.seed);
            }
        }
        self.find_bests();
    }

    fn work_out(&mut self) {
        // The name settles ties, so that no row changes place when the folder is read again.
        self.games
            .sort_by(|a, b| (b.date, &b.file).cmp(&(a.date, &a.file)));
        self.find_bests();
        self.find_what_can_continue();
    }

    fn find_bests(&mut self) {
        self.bests.clear();
        for (place, stored) in self.games.iter().enumerate().rev() {
            let Some(summary) = stored.summary() else {
                continue;
            };
            let record = self.best(summary.category()).and_then(Summary::merit);
            if summary.merit() > record {
                self.bests.insert(summary.category(), place);
            }
        }
    }

    /// A match goes on from its last round only, or a lost round could be played again.
    /// A round's successor has the next seed, and starts from the score that the round left.
    fn find_what_can_continue(&mut self) {
        let mut last_begun: HashMap<(u64, Score), i64> = HashMap::new();
        for stored in self.games.iter().rev() {
            if let Some(Summary {
                seed,
                round: Some(round),
                ..
            }) = stored.summary()
            {
                last_begun.insert((*seed, round.before), stored.date);
            }
        }
        for stored in &mut self.games {
            let Some(summary) = stored.summary() else {
                continue;
            };
            let successor = summary
                .round
                .and_then(|round| last_begun.get(&(summary.seed.wrapping_add(1), round.after)));
            let is_followed =
                !summary.is_unfinished() && successor.is_some_and(|&date| date >= stored.date);
            stored.can_continue = summary.has_more() && !is_followed;
        }
    }
}
