//! Choosing what to train: what is due, and then what is weakest.

use super::card::Seconds;
use super::clears::ClearSetup;
use super::learned::Learned;
use super::lesson::Lesson;
use super::openers::Question;
use super::own::Purpose;
use super::subject::{Step, Subject};
use std::cmp::Reverse;

/// How long a session is meant to be.
const SESSION: Seconds = 600;
/// Cards leave the rest of it to the weakest thing, however many are due.
const MOST_FOR_CARDS: Seconds = 420;

// Guesses at how long things take.
const CARD: Seconds = 20;
const LESSON_POSITION: Seconds = 30;
const OPENER: Seconds = 60;
const CLEAR: Seconds = 45;
/// How many fresh deals of one subject come in a row.
const DEALS: usize = 3;

// Weakness is the share of recent tries that were missed, in hundredths. These stand in for it.
const UNFINISHED_LESSON: usize = 50;
const UNTRIED: usize = 25;
/// What each card that is not yet solved adds to the lesson about its fault, and the most they add.
const PER_CARD: usize = 15;
const MOST_BY_CARDS: usize = 90;

/// About ten minutes of training.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    /// The cards that are due, the longest due first.
    pub cards: Vec<Step>,
    /// What follows them, weakest first.
    pub weakest: Vec<Subject>,
}

impl Session {
    /// Its exercises, in order.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = self.cards.clone();
        for subject in &self.weakest {
            steps.extend(steps_of(subject));
        }
        steps
    }

    fn length(&self) -> Seconds {
        self.steps().iter().map(length_of).sum()
    }
}

/// The cards that are due, the longest due first.
pub fn due_cards(learned: &Learned, now: Seconds) -> Vec<Step> {
    let mut due = Vec::from_iter(learned.cards().iter().filter(|card| card.is_due(now)));
    due.sort_by_key(|card| card.due);
    due.iter()
        .flat_map(|card| Subject::Card(card.id).steps())
        .collect()
}

/// What to train now.
pub fn today(learned: &Learned, now: Seconds) -> Session {
    let mut session = Session {
        cards: due_cards(learned, now),
        weakest: Vec::new(),
    };
    session.cards.truncate((MOST_FOR_CARDS / CARD) as usize);
    for subject in weakest_first(learned) {
        if session.length() >= SESSION {
            break;
        }
        session.weakest.push(subject);
    }
    session
}

/// Of two that are as weak, the one that has been left alone for longer comes first.
fn weakest_first(learned: &Learned) -> Vec<Subject> {
    let mut subjects = Vec::from_iter(Lesson::all().map(Subject::Lesson));
    subjects.extend(ClearSetup::ALL.map(Subject::Clear));
    subjects.extend(Question::choices().map(|opener| Subject::Opener(opener.name().into())));
    for purpose in [Purpose::Opener, Purpose::Puzzle] {
        subjects.extend(learned.own_of(purpose).map(|own| Subject::Own(own.id)));
    }
    subjects.sort_by_cached_key(|subject| {
        let last_try = learned.tally(subject).map(|tally| tally.last);
        (Reverse(weakness(subject, learned)), last_try)
    });
    subjects
}

fn weakness(subject: &Subject, learned: &Learned) -> usize {
    let missed = learned.tally(subject).map(|tally| tally.missed_percent());
    let &Subject::Lesson(lesson) = subject else {
        return missed.unwrap_or(UNTRIED);
    };
    let mut weakness = missed.unwrap_or(0);
    if !learned.has_finished(lesson) {
        // One that was begun goes before one that was not.
        weakness = weakness.max(UNFINISHED_LESSON) + usize::from(missed.is_some());
    }
    let unsolved = learned.cards().iter().filter(|card| card.streak == 0);
    let cards = unsolved.filter(|card| card.lesson == Some(lesson)).count();
    weakness + (PER_CARD * cards).min(MOST_BY_CARDS)
}

fn steps_of(subject: &Subject) -> Vec<Step> {
    match subject {
        Subject::Opener(_) | Subject::Clear(_) => vec![subject.steps(); DEALS].concat(),
        _ => subject.steps(),
    }
}

fn length_of(step: &Step) -> Seconds {
    match step.subject {
        Subject::Card(_) => CARD,
        Subject::Lesson(_) => LESSON_POSITION,
        Subject::Clear(_) => CLEAR,
        Subject::Opener(_) | Subject::AnyBag | Subject::Own(_) => OPENER,
    }
}
