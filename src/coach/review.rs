//! A whole game judged on other threads, filling in from the start.

use super::{Verdict, accuracy, judge};
use crate::bot::{Situation, Style};
use crate::replay::Timeline;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

/// A review in progress. Dropping it stops the work.
pub struct Review {
    verdicts: Vec<Option<Verdict>>,
    results: mpsc::Receiver<(usize, Verdict)>,
    judged: usize,
}

impl Review {
    /// Starts judging each of the player's locks.
    pub fn start(timeline: &Arc<Timeline>) -> Review {
        let (sender, results) = mpsc::channel();
        let next = Arc::new(AtomicUsize::new(0));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..cores.min(4) {
            let (timeline, sender, next) =
                (Arc::clone(timeline), sender.clone(), Arc::clone(&next));
            thread::spawn(move || -> Option<()> {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let situation = Situation::before_lock(&timeline, index)?;
                    let style = Style::of(timeline.header().mode);
                    let verdict = judge(
                        &situation,
                        &timeline.locks(crate::engine::Seat::First)[index],
                        style,
                    );
                    sender.send((index, verdict)).ok()?;
                }
            });
        }
        Review {
            verdicts: vec![None; timeline.locks(crate::engine::Seat::First).len()],
            results,
            judged: 0,
        }
    }

    /// Takes in the verdicts that have arrived, without waiting.
    pub fn poll(&mut self) {
        while let Ok(result) = self.results.try_recv() {
            self.file(result);
        }
    }

    /// Waits for one more verdict. Returns false once all are in.
    pub fn wait(&mut self) -> bool {
        self.results.recv().map(|result| self.file(result)).is_ok()
    }

    /// One for each lock, in order; `None` until it has been judged.
    pub fn verdicts(&self) -> &[Option<Verdict>] {
        &self.verdicts
    }

    /// How many locks have been judged.
    pub fn judged(&self) -> usize {
        self.judged
    }

    /// Whether every lock has been.
    pub fn is_complete(&self) -> bool {
        self.judged == self.verdicts.len()
    }

    /// The accuracy of the locks judged so far.
    pub fn accuracy(&self) -> f64 {
        accuracy(self.verdicts.iter().flatten())
    }

    fn file(&mut self, (index, verdict): (usize, Verdict)) {
        self.verdicts[index] = Some(verdict);
        self.judged += 1;
    }
}
