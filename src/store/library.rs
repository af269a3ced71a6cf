//! The stored games as the screens see them. They are read on another thread, so their number
//! never delays a frame or the start.

use super::catalogue::Catalogue;
use super::home::{FileName, Home};
use super::scan::Scan;
use super::stored::Stored;
use super::writer::Barrier;
use crate::job::Job;
use crate::replay::Timeline;

/// Something that has happened since a scan began, and that the scan may have missed.
#[derive(Clone)]
enum News {
    Played { stored: Stored, is_bookmarked: bool },
    Studied { seed: u64 },
}

/// The stored games known so far.
#[derive(Default)]
pub struct Library {
    catalogue: Catalogue,
    scan: Option<Job<Catalogue>>,
    news: Vec<News>,
}

impl Library {
    /// The games known so far.
    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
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
            if !scan.is_complete() {
                scan.read_some();
                scan.save_index();
            }
            Some(scan.catalogue())
        }));
    }

    /// Takes in what has been found, without waiting.
    pub(super) fn poll(&mut self) {
        let Some(scan) = &mut self.scan else { return };
        let latest = std::iter::from_fn(|| scan.poll()).last();
        let is_done = scan.is_done();
        if let Some(catalogue) = latest {
            self.catalogue = catalogue;
            for news in self.news.clone() {
                self.apply(news);
            }
        }
        if is_done {
            self.scan = None;
        }
    }

    pub(super) fn note_played(&mut self, file: FileName, timeline: &Timeline, is_bookmarked: bool) {
        let stored = Stored::played(file, timeline);
        self.note(News::Played {
            stored,
            is_bookmarked,
        });
    }

    pub(super) fn note_studied(&mut self, seed: u64) {
        self.note(News::Studied { seed });
    }

    fn note(&mut self, news: News) {
        if self.is_scanning() {
            self.news.push(news.clone());
        }
        self.apply(news);
    }

    fn apply(&mut self, news: News) {
        match news {
            News::Played {
                stored,
                is_bookmarked,
            } => self.catalogue.put(stored, is_bookmarked),
            News::Studied { seed } => self.catalogue.unrank(|other| other == seed),
        }
    }
}
