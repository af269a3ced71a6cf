//! The exercises of one sitting.

use super::card::Seconds;
use super::learned::Learned;
use super::lesson::Lesson;
use super::own::Purpose;
use super::plan::{due_cards, today};
use super::subject::{Step, Subject};

/// Steps to work through, and how far the player has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    steps: Vec<Step>,
    kind: CourseKind,
    done: usize,
}

/// How a course goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseKind {
    /// Through a planned number of steps, which the player is told.
    Counted,
    /// From one lesson to the next.
    Lessons,
    /// With a fresh deal of one subject, for as long as the player likes.
    Endless,
}

impl Course {
    /// About ten minutes: what is due, then what is weakest.
    pub fn today(learned: &Learned, now: Seconds) -> Course {
        Course::new(today(learned, now).steps(), CourseKind::Counted)
    }

    /// Every card that is due.
    pub fn due_cards(learned: &Learned, now: Seconds) -> Course {
        Course::new(due_cards(learned, now), CourseKind::Counted)
    }

    /// What choosing one subject starts.
    pub fn of(subject: &Subject, learned: &Learned) -> Course {
        let is_puzzle = |id| learned.own_of(Purpose::Puzzle).any(|own| own.id == id);
        match *subject {
            Subject::Lesson(first) => {
                let lessons = Lesson::all().filter(|&lesson| lesson >= first);
                let steps = lessons.flat_map(|lesson| Subject::Lesson(lesson).steps());
                Course::new(steps.collect(), CourseKind::Lessons)
            }
            Subject::Card(_) => Course::new(subject.steps(), CourseKind::Counted),
            Subject::Own(id) if is_puzzle(id) => Course::new(subject.steps(), CourseKind::Counted),
            _ => Course::new(subject.steps(), CourseKind::Endless),
        }
    }

    fn new(steps: Vec<Step>, kind: CourseKind) -> Course {
        Course {
            steps,
            kind,
            done: 0,
        }
    }

    /// How it goes on.
    pub fn kind(&self) -> CourseKind {
        self.kind
    }

    /// How many steps lie behind.
    pub fn done(&self) -> usize {
        self.done
    }

    /// How many were planned.
    pub fn planned(&self) -> usize {
        self.steps.len()
    }

    /// The step at hand, until the course is over.
    pub fn step(&self) -> Option<&Step> {
        match self.kind {
            CourseKind::Endless => self.steps.first(),
            CourseKind::Counted | CourseKind::Lessons => self.steps.get(self.done),
        }
    }

    /// Goes on to the next step.
    pub fn advance(&mut self) {
        self.done += 1;
    }
}
