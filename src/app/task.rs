//! A question for the bot, answered on another thread.

use crate::bot::Cancel;
use std::sync::mpsc::{self, Receiver};

/// Work in progress. Dropping it cancels the work.
pub struct Task<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<T> {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        let stop = cancel.clone();
        std::thread::spawn(move || sender.send(work(&stop)));
        Task { answer, cancel }
    }

    pub fn poll(&self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}
