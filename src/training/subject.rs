//! The things that can be trained.

use super::clears::ClearSetup;
use super::lesson::Lesson;
use serde::{Deserialize, Serialize};

/// Stands for a card or a fumen by its content, so that adding it twice makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(u64);

impl Id {
    /// 64-bit FNV-1a. Files hold it, so it cannot be a hash that a library may change.
    pub(super) fn of(content: &str) -> Id {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for byte in content.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        Id(hash)
    }
}

/// Something to train.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// A lesson.
    Lesson(Lesson),
    /// An opener of the book, by its name.
    Opener(String),
    /// Choosing an opener for any bag.
    AnyBag,
    /// A set-up for a perfect clear.
    Clear(ClearSetup),
    /// A fumen that the player added.
    Own(Id),
    /// One of the player's mistakes.
    Card(Id),
}

/// One exercise's worth of a subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What is trained.
    pub subject: Subject,
    /// Which of a lesson's positions it is, from 0.
    pub position: usize,
}

impl Step {
    /// The lesson whose last position it is.
    pub fn ends_lesson(&self) -> Option<Lesson> {
        match self.subject {
            Subject::Lesson(lesson) if self.position + 1 == lesson.positions() => Some(lesson),
            _ => None,
        }
    }
}

impl Subject {
    /// Once through it: each position of a lesson, or one try at anything else.
    pub fn steps(&self) -> Vec<Step> {
        let count = match self {
            Subject::Lesson(lesson) => lesson.positions(),
            _ => 1,
        };
        let step = |position| Step {
            subject: self.clone(),
            position,
        };
        (0..count).map(step).collect()
    }
}
