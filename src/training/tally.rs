//! How the tries at one subject have gone.

use super::card::Seconds;
use super::openers::Guidance;
use serde::{Deserialize, Serialize};

/// How many of the latest tries say how weak a subject is.
const RECENT: usize = 8;

/// The record of a subject. A try is clean if it had no miss and no "show me".
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// How many tries there have been.
    pub tries: u32,
    /// How many were clean.
    pub clean: u32,
    /// When the last one was.
    pub last: Seconds,
    /// Whether each of the latest was clean, oldest first.
    recent: Vec<bool>,
    /// How far the guide has faded: up after a clean try, and down after another.
    fade: usize,
}

impl Tally {
    pub(super) fn add(&mut self, is_clean: bool, now: Seconds) {
        self.tries = self.tries.saturating_add(1);
        self.clean = self.clean.saturating_add(is_clean.into());
        self.last = now;
        self.recent.push(is_clean);
        self.recent
            .drain(..self.recent.len().saturating_sub(RECENT));
        self.fade = if is_clean {
            self.fade.saturating_add(1).min(Guidance::FADING.len() - 1)
        } else {
            self.fade.saturating_sub(1)
        };
    }

    /// How many in a hundred of the latest tries were not clean.
    pub(super) fn missed_percent(&self) -> usize {
        let missed = self.recent.iter().filter(|&&is_clean| !is_clean).count();
        100 * missed / self.recent.len().max(1)
    }

    pub(super) fn guidance(&self) -> Guidance {
        let faded = Guidance::FADING.get(self.fade);
        faded.copied().unwrap_or(Guidance::Unaided)
    }
}
