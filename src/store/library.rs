//! The stored games as the screens see them. They are read on another thread, so their number
//! never delays a frame or the start.

use super::accuracy::{Accuracies, Reviewed};
use super::catalogue::Catalogue;
use super::home::{FileName, Home};
use super::scan::Scan;
use super::stored::Stored;
use super::summary::Summary;
use super::writer::Barrier;
use crate::job::Job;
use std::sync::Arc;

/// Something that has happened since a scan began, and that the scan may have missed.
#[derive(Clone)]
pub enum News {
    Played { stored: Stored, is_bookmarked: bool },
    Studied { seed: u64 },
    Reviewed(Reviewed),
    Deleted(Vec<FileName>),
}

/// What a scan has come to so far.
struct Found {
    catalogue: Catalogue,
    accuracies: Accuracies,
}

/// The stored games known so far.
#[derive(Default)]
pub struct Library {
    catalogue: Arc<Catalogue>,
    accuracies: Accuracies,
    revision: u64,
    scan: Option<Job<Found>>,
    news: Vec<News>,
}

impl Library {
    /// The games known so far.
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// The same, to keep. It stays as it is now.
    pub fn snapshot(&self) -> Arc<Catalogue> {
        Arc::clone(&self.catalogue)
    }

    /// The coach's accuracy, if the game has been reviewed.
    pub fn accuracy(&self, game: &Summary) -> Option<f64> {
        self.accuracies.of(game)
    }

    /// A number that rises with every change. What is worked out from the games holds until then.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether more games may yet turn up.
    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// Reads the folders again, once all that came before the barrier is written.
    pub(super) fn scan(&mut self, home: Home, barrier: Barrier) {
        let mut started: Option<Scan> = None;
        self.news.clear();
        self.scan = Some(Job::in_steps(move |_| {
            barrier.wait();
            let scan = match &mut started {
                Some(scan) if scan.is_complete() => return None,
                Some(scan) => scan,
                None => started.insert(Scan::start(&home)),
            };
            scan.read_some();
            scan.save_index();
            Some(Found {
                catalogue: scan.catalogue(),
                accuracies: Accuracies::read(&home),
            })
        }));
    }

    /// Takes in what has been found, without waiting.
    pub(super) fn poll(&mut self) {
        let Some(scan) = &mut self.scan else { return };
        let latest = std::iter::from_fn(|| scan.poll()).last();
        let is_done = scan.is_done();
        if let Some(found) = latest {
            self.catalogue = Arc::new(found.catalogue);
            self.accuracies = found.accuracies;
            self.revision += 1;
            for news in self.news.clone() {
                self.apply(news);
            }
        }
        if is_done {
            self.scan = None;
        }
    }

    pub(super) fn has(&self, reviewed: Reviewed) -> bool {
        self.accuracies.has(reviewed)
    }

    pub(super) fn note(&mut self, news: News) {
        if self.is_scanning() {
            self.news.push(news.clone());
        }
        self.apply(news);
    }

    fn apply(&mut self, news: News) {
        self.revision += 1;
        match news {
            News::Played {
                stored,
                is_bookmarked,
            } => self.catalogue_mut().put(stored, is_bookmarked),
            News::Studied { seed } => self.catalogue_mut().unrank(|other| other == seed),
            News::Reviewed(reviewed) => self.accuracies.put(reviewed),
            News::Deleted(files) => self.catalogue_mut().remove(&files),
        }
    }

    fn catalogue_mut(&mut self) -> &mut Catalogue {
        Arc::make_mut(&mut self.catalogue)
    }
}
