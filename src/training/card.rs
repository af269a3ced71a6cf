//! A mistake from one of the player's games, and when it comes back.

use super::exercise::Exercise;
use super::lesson::Lesson;
use super::moment::Moment;
use super::subject::Id;
use crate::bot::Situation;
use crate::coach::{Grade, Verdict};
use crate::engine::{Board, Mode, Seat};
use crate::replay::Timeline;
use serde::{Deserialize, Serialize};

/// A time in seconds since 1970, or a length of time.
pub type Seconds = i64;

const MINUTE: Seconds = 60;
const HOUR: Seconds = 60 * MINUTE;
const DAY: Seconds = 24 * HOUR;
/// Days are cut this short, so that a card is there even if the player comes a little earlier.
const SLACK: Seconds = 4 * HOUR;
/// How long a card stays away, by how many times in a row it has been solved.
const WAITS: [Seconds; 7] = [
    10 * MINUTE,
    DAY - SLACK,
    3 * DAY - SLACK,
    7 * DAY - SLACK,
    16 * DAY - SLACK,
    35 * DAY - SLACK,
    90 * DAY - SLACK,
];

/// A turn to play again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Card {
    /// Which it is.
    pub id: Id,
    /// When it was made.
    pub made: Seconds,
    /// When it comes back.
    pub due: Seconds,
    /// How many times it has been answered.
    pub answers: u16,
    /// How many times in a row it has been solved when it was due.
    pub streak: u8,
    /// The lesson about what went wrong, if there is one.
    pub lesson: Option<Lesson>,
    is_blunder: bool,
    moment: Moment,
}

impl Card {
    /// The card for a seat's turn, if the verdict on it is a mistake or a blunder. It is due at once.
    pub fn of(
        timeline: &Timeline,
        seat: Seat,
        turn: usize,
        verdict: &Verdict,
        now: Seconds,
    ) -> Option<Card> {
        if !verdict.grade.is_mistake() {
            return None;
        }
        let situation = Situation::before_lock(timeline, seat, turn)?;
        let moment = Moment::of(&situation, timeline.header().mode);
        Some(Card {
            id: moment.id(),
            made: now,
            due: now,
            answers: 0,
            streak: 0,
            lesson: verdict.why.and_then(Lesson::against),
            is_blunder: verdict.grade == Grade::Blunder,
            moment,
        })
    }

    /// The mode of the game that it is from.
    pub fn mode(&self) -> Mode {
        self.moment.mode
    }

    /// How bad the placement in the game was.
    pub fn grade(&self) -> Grade {
        if self.is_blunder {
            Grade::Blunder
        } else {
            Grade::Mistake
        }
    }

    /// The stack.
    pub fn board(&self) -> Board {
        self.moment.board().unwrap_or_default()
    }

    /// Whether its wait is over.
    pub fn is_due(&self, now: Seconds) -> bool {
        self.due <= now
    }

    /// Every other time it is mirrored, so that the idea is learned and not the keys.
    pub fn is_mirrored(&self) -> bool {
        self.answers % 2 == 1
    }

    /// The turn, as it comes up next.
    pub fn exercise(&self) -> Option<Exercise> {
        if self.is_mirrored() {
            self.moment.mirrored()?.exercise()
        } else {
            self.moment.exercise()
        }
    }

    /// Solving it ahead of time proves little, and so puts it off no further.
    pub(super) fn answer(&mut self, is_solved: bool, now: Seconds) {
        self.answers = self.answers.wrapping_add(1);
        if is_solved && !self.is_due(now) {
            return;
        }
        self.streak = if is_solved {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.due = now + WAITS[usize::from(self.streak).min(WAITS.len() - 1)];
    }
}
