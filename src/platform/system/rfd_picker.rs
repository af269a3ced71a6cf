//! File dialogs on Linux and Windows, each on a thread of its own.

use crate::app::Picked;
use crate::job::Job;
use rfd::FileDialog;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Linux may have neither a portal nor zenity to show a dialog, and rfd reports that just as it
/// reports Cancel. It does so sooner than a dialog could appear and a person close it.
const QUICKEST_CANCEL: Duration = Duration::from_millis(800);

pub struct Picker {
    job: Job<Picked>,
}

impl Picker {
    pub fn to_open() -> Picker {
        Picker::start(|| FileDialog::new().pick_file())
    }

    pub fn to_save(name: String) -> Picker {
        Picker::start(|| FileDialog::new().set_file_name(name).save_file())
    }

    fn start(ask: impl FnOnce() -> Option<PathBuf> + Send + 'static) -> Picker {
        let job = Job::once(|_| {
            let began = Instant::now();
            let path = ask();
            outcome(path, began.elapsed())
        });
        Picker { job }
    }

    pub fn poll(&mut self) -> Option<Picked> {
        match self.job.poll() {
            None if self.job.is_done() => Some(Picked::NoDialog),
            picked => picked,
        }
    }
}

fn outcome(path: Option<PathBuf>, time_taken: Duration) -> Picked {
    match path {
        Some(path) => Picked::File(path),
        None if cfg!(target_os = "linux") && time_taken < QUICKEST_CANCEL => Picked::NoDialog,
        None => Picked::Cancelled,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_missing_dialog_is_told_from_a_cancelled_one() {
        let at_once = Duration::from_millis(5);
        let path = PathBuf::from("game.jsonl");
        assert_eq!(outcome(None, at_once), Picked::NoDialog);
        assert_eq!(outcome(None, Duration::from_secs(2)), Picked::Cancelled);
        assert_eq!(outcome(Some(path.clone()), at_once), Picked::File(path));
    }
}
