//! All that is remembered of a player's training.
//!
//! It changes only by a [`Change`], which can be made again to another copy. That is how two
//! windows share one file.

use super::card::{Card, Seconds};
use super::lesson::Lesson;
use super::openers::{Guidance, GuideChoice};
use super::own::{Own, Purpose};
use super::subject::{Id, Subject};
use super::tally::Tally;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Something to remember.
#[derive(Clone, Debug)]
pub enum Change {
    /// A try at a subject has come to something.
    Tried {
        /// What was tried.
        subject: Subject,
        /// Whether it had no miss and no "show me".
        is_clean: bool,
        /// When.
        now: Seconds,
    },
    /// A lesson's last position was solved.
    Finished(Lesson),
    /// A review found these mistakes.
    AddCards(Vec<Card>),
    /// The player added a fumen.
    AddOwn(Own),
    /// The player dropped a card or a fumen.
    Drop(Id),
    /// The player chose how the guide shows.
    Guide(GuideChoice),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    subject: Subject,
    tally: Tally,
}

/// What has been learned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learned {
    guide: GuideChoice,
    finished: BTreeSet<Lesson>,
    records: Vec<Record>,
    own: Vec<Own>,
    /// Oldest first.
    cards: Vec<Card>,
    /// Cards that another review of their game must not bring back.
    dropped: BTreeSet<Id>,
}

impl Learned {
    /// A larger deck makes room by retiring its best known card.
    pub const MOST_CARDS: usize = 1000;

    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Tried {
                subject,
                is_clean,
                now,
            } => self.note_try(subject, is_clean, now),
            Change::Finished(lesson) => _ = self.finished.insert(lesson),
            Change::AddCards(cards) => {
                for card in cards {
                    self.add_card(card);
                }
            }
            Change::AddOwn(own) if self.own(own.id).is_none() => self.own.push(own),
            Change::AddOwn(_) => {}
            Change::Drop(id) => self.remove(id),
            Change::Guide(choice) => self.guide = choice,
        }
    }

    /// How the guide shows.
    pub fn guide(&self) -> GuideChoice {
        self.guide
    }

    /// How much of it shows for an opener.
    pub fn guidance(&self, subject: &Subject) -> Guidance {
        match self.guide {
            GuideChoice::Fading => self.tally(subject).map_or(Guidance::Whole, Tally::guidance),
            GuideChoice::Always => Guidance::Whole,
            GuideChoice::Off => Guidance::Unaided,
        }
    }

    /// Whether a lesson has been played to its end.
    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.finished.contains(&lesson)
    }

    /// How the tries at a subject have gone, if there have been any.
    pub fn tally(&self, subject: &Subject) -> Option<&Tally> {
        let mut records = self.records.iter();
        Some(&records.find(|record| record.subject == *subject)?.tally)
    }

    /// The player's own openers, or puzzles, oldest first.
    pub fn own_of(&self, purpose: Purpose) -> impl Iterator<Item = &Own> {
        self.own.iter().filter(move |own| own.purpose == purpose)
    }

    /// One of the player's fumens.
    pub fn own(&self, id: Id) -> Option<&Own> {
        self.own.iter().find(|own| own.id == id)
    }

    /// The deck, oldest first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// One of its cards.
    pub fn card(&self, id: Id) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// Whether a card is in the deck or has been dropped from it.
    pub fn knows(&self, id: Id) -> bool {
        self.dropped.contains(&id) || self.card(id).is_some()
    }

    /// How many cards are due.
    pub fn due(&self, now: Seconds) -> usize {
        self.cards.iter().filter(|card| card.is_due(now)).count()
    }

    fn note_try(&mut self, subject: Subject, is_clean: bool, now: Seconds) {
        if let Subject::Card(id) = subject {
            if let Some(card) = self.cards.iter_mut().find(|card| card.id == id) {
                card.answer(is_clean, now);
            }
            return;
        }
        let mut tally = self.tally(&subject).cloned().unwrap_or_default();
        tally.add(is_clean, now);
        self.records.retain(|record| record.subject != subject);
        self.records.push(Record { subject, tally });
    }

    fn add_card(&mut self, card: Card) {
        if self.knows(card.id) {
            return;
        }
        if self.cards.len() >= Learned::MOST_CARDS {
            // Of equals the last is taken, so going backwards finds the oldest.
            let best_known = self.cards.iter().rev().max_by_key(|card| card.streak);
            if let Some(id) = best_known.map(|card| card.id) {
                self.remove(id);
            }
        }
        self.cards.push(card);
    }

    fn remove(&mut self, id: Id) {
        if self.card(id).is_some() {
            self.dropped.insert(id);
        }
        self.cards.retain(|card| card.id != id);
        self.own.retain(|own| own.id != id);
        let subject = Subject::Own(id);
        self.records.retain(|record| record.subject != subject);
    }
}
