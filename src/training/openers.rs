//! Dealing an opener, asking which one fits a bag, and how much of the guide shows.

use super::exercise::{Exercise, Goal};
use crate::coach::book::{self, Guide, Opener};
use crate::engine::{Game, Kind, Mode, Random, RuleSet, Setup};
use crate::job::Cancel;
use serde::{Deserialize, Serialize};

/// An opener that none of this many deals can build is given up on.
const MOST_DEALS: usize = 2000;

/// Draws bags until the opener can be built through to its payoff. The first may be given.
pub(super) fn deal(
    opener: &Opener,
    first_bag: &[Kind],
    random: &mut Random,
    cancel: &Cancel,
) -> Option<Exercise> {
    let mut setup = Setup::new(Mode::Practice.rules());
    setup.queue = first_bag.to_vec();
    let set = setup.rules.set;
    for _ in 0..MOST_DEALS {
        if cancel.is_requested() {
            break;
        }
        setup.seed = random.bits();
        let queue = book::queue_of(&Game::new(&setup));
        if opener.route(&queue, &set, cancel).is_some() {
            let goal = Goal::Opener {
                guide: Guide::new(opener, &set).into(),
                payoff: opener.payoff(),
            };
            return Some(Exercise { setup, goal });
        }
    }
    None
}

/// A first bag, and the question of which opener to build with it.
#[derive(Clone)]
pub struct Question {
    /// The seven pieces, in order.
    pub bag: [Kind; 7],
    fitting: Vec<&'static Opener>,
}

impl Question {
    /// The openers that are trained, which are also the answers to choose from.
    pub fn choices() -> impl Iterator<Item = &'static Opener> {
        book::openers().iter().filter(|opener| opener.is_drilled())
    }

    /// Any bag that has an answer.
    pub(super) fn draw(random: &mut Random) -> Question {
        let mut bag = Kind::ALL;
        loop {
            random.shuffle(&mut bag);
            let fitting = book::fitting(&bag, &RuleSet::STANDARD);
            if !fitting.is_empty() {
                return Question { bag, fitting };
            }
        }
    }

    /// Whether an opener is a right answer.
    pub fn fits(&self, opener: &Opener) -> bool {
        self.fitting.iter().any(|fit| fit.name() == opener.name())
    }
}

/// How much of an opener's guide shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guidance {
    /// The outlines of the next few pieces.
    Whole,
    /// The next piece's outline.
    Next,
    /// The same, once the player has hesitated.
    Late,
    /// Nothing.
    Unaided,
}

impl Guidance {
    /// From the most help to none.
    pub const FADING: [Guidance; 4] = {
        use Guidance::*;
        [Whole, Next, Late, Unaided]
    };
}

/// What the player wants of the guide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GuideChoice {
    /// Less after each clean try, and more after a miss.
    #[default]
    Fading,
    /// All of it, always.
    Always,
    /// None.
    Off,
}

impl GuideChoice {
    /// The choice after this one, going round.
    pub fn next(self) -> GuideChoice {
        match self {
            GuideChoice::Fading => GuideChoice::Always,
            GuideChoice::Always => GuideChoice::Off,
            GuideChoice::Off => GuideChoice::Fading,
        }
    }
}
