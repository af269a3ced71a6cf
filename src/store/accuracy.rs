//! The coach's accuracy for each game that has been reviewed to its end.

use super::cache_file;
use super::home::{FileName, Home};
use super::reading::open_replay;
use super::summary::Summary;
use crate::coach::Review;
use crate::engine::Ms;
use crate::job::Cancel;
use crate::replay::Timeline;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What a game is known by, whatever its file is called. One that is played on becomes another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Fingerprint {
    seed: u64,
    ms: Ms,
    pieces: u32,
    score: u64,
}

impl Fingerprint {
    fn of(game: &Summary) -> Fingerprint {
        Fingerprint {
            seed: game.seed,
            ms: game.ms,
            pieces: game.pieces,
            score: game.score,
        }
    }
}

/// What a whole review of a game's main seat came to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    game: Fingerprint,
    accuracy: f64,
}

impl Reviewed {
    /// There is none until the review is complete, nor of a game with no placement.
    pub fn of(timeline: &Timeline, review: &Review) -> Option<Reviewed> {
        (review.is_complete() && review.judged() > 0).then(|| Reviewed {
            game: Fingerprint::of(&Summary::of(timeline)),
            accuracy: review.accuracy(),
        })
    }

    /// Reviews a stored game, unless it could still be played on.
    pub(super) fn work_out(home: &Home, file: &FileName, cancel: &Cancel) -> Option<Reviewed> {
        let timeline = Arc::new(open_replay(&home.path(file)).ok()?.timeline);
        if timeline.main_game().is_playing() {
            return None;
        }
        let mut review = Review::start(&timeline, timeline.header().main_seat());
        while review.wait() {
            if cancel.is_requested() {
                return None;
            }
        }
        Reviewed::of(&timeline, &review)
    }
}

/// All that are known.
#[derive(Debug, Default)]
pub struct Accuracies {
    by_game: FxHashMap<Fingerprint, f64>,
}

impl Accuracies {
    /// Of two reviews of one game, the later counts.
    pub fn read(home: &Home) -> Accuracies {
        let mut accuracies = Accuracies::default();
        for reviewed in cache_file::read(&home.accuracies()).into_iter().flatten() {
            accuracies.put(reviewed);
        }
        accuracies
    }

    pub fn of(&self, game: &Summary) -> Option<f64> {
        self.by_game.get(&Fingerprint::of(game)).copied()
    }

    pub fn has(&self, reviewed: Reviewed) -> bool {
        self.by_game.get(&reviewed.game) == Some(&reviewed.accuracy)
    }

    pub fn put(&mut self, reviewed: Reviewed) {
        if (0.0..=100.0).contains(&reviewed.accuracy) {
            self.by_game.insert(reviewed.game, reviewed.accuracy);
        }
    }
}
