//! How a finished game went, and how it stands against the record.

use crate::store::{FileName, Library, Stored, Summary};

/// A game beside the best of all the others. The numbers are results by the mode's measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The stored games are still being read.
    Unknown,
    /// Its start was chosen or made easier, or it was looked into before its end.
    Unranked,
    /// It has no result, and neither has any other.
    NoRecord,
    /// It is the first with a result.
    FirstRecord,
    /// It beat this record.
    Beat(i64),
    /// This record still stands.
    Behind(i64),
}

/// How a finished game went.
pub struct Results {
    /// Its figures.
    pub summary: Summary,
    /// How it compares.
    pub standing: Standing,
}

impl Results {
    pub(super) fn new(summary: Summary) -> Results {
        Results {
            summary,
            standing: Standing::Unknown,
        }
    }

    /// Whether the game set a new record.
    pub fn is_record(&self) -> bool {
        matches!(self.standing, Standing::FirstRecord | Standing::Beat(_))
    }

    /// Works the standing out, once every stored game has been read.
    pub(super) fn compare(&mut self, file: Option<&FileName>, library: &Library) {
        if self.standing != Standing::Unknown || library.is_scanning() {
            return;
        }
        let catalogue = library.catalogue();
        let category = self.summary.category();
        let best = match file {
            Some(file) => catalogue.best_but_for(file, category),
            None => catalogue.best(category),
        };
        // Another window may have looked into this game while it was being played.
        let on_disk = file
            .and_then(|file| catalogue.find(file))
            .and_then(Stored::summary);
        self.summary.ranked &= on_disk.is_none_or(|stored| stored.ranked);

        let is_better = self.summary.merit() > best.and_then(Summary::merit);
        self.standing = match best.and_then(Summary::result) {
            _ if !self.summary.ranked => Standing::Unranked,
            Some(record) if is_better => Standing::Beat(record),
            Some(record) => Standing::Behind(record),
            None if is_better => Standing::FirstRecord,
            None => Standing::NoRecord,
        };
    }
}
