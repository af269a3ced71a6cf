//! The one mechanism: a position, a goal, and a way to check it.

use super::standing::{Miss, Standing};
use super::task::Task;
use crate::bot::{Situation, perfect_clear};
use crate::coach::book::{Advice, Guide, Payoff};
use crate::coach::{self, Grade};
use crate::engine::{Game, Lock, Mode, Piece, Setup, Style};
use crate::job::Cancel;
use crate::replay::Header;

/// Something to solve.
///
/// ```
/// use ochimono::engine::Game;
/// use ochimono::job::Cancel;
/// use ochimono::training::{Lesson, Standing};
///
/// let exercise = Lesson::Quad.exercise(0).unwrap();
/// let start = Game::new(&exercise.setup);
/// // Before any piece is placed, the check gives the whole answer.
/// let standing = exercise.check(&[], &start, &Cancel::default());
/// assert!(matches!(standing, Standing::Going(way) if way.len() == 1));
/// ```
#[derive(Clone)]
pub struct Exercise {
    /// The position.
    pub setup: Setup,
    /// What solves it.
    pub goal: Goal,
}

/// What solves an exercise.
#[derive(Clone)]
pub enum Goal {
    /// Reaching a lesson's or a puzzle's aim.
    Task(Task),
    /// Building an opener through to its payoff.
    Opener {
        /// Knows the way for any order of pieces.
        guide: Box<Guide>,
        /// What it ends in.
        payoff: Payoff,
    },
    /// Emptying the well.
    PerfectClear {
        /// How many pieces that takes.
        pieces: usize,
    },
    /// One placement that the coach grades good.
    GoodPlacement {
        /// The turn as the coach sees it.
        situation: Box<Situation>,
        /// What the game was played for.
        style: Style,
    },
}

impl Exercise {
    /// The game in which it is tried.
    pub fn header(&self) -> Header {
        Header {
            setup: self.setup.clone(),
            ..Header::new(Mode::Practice)
        }
    }

    /// How many pieces a try may use, where that is fixed.
    pub fn pieces(&self) -> Option<usize> {
        match &self.goal {
            Goal::Task(task) => Some(task.answer.len()),
            Goal::PerfectClear { pieces } => Some(*pieces),
            Goal::GoodPlacement { .. } => Some(1),
            Goal::Opener { .. } => None,
        }
    }

    /// How a try stands whose `locks` have led to `game`. It searches, so call it in a job.
    pub fn check(&self, locks: &[Lock], game: &Game, cancel: &Cancel) -> Standing {
        let standing = match &self.goal {
            Goal::Task(task) => task.check(locks, game),
            Goal::Opener { guide, .. } => check_opener(guide, locks, game, cancel),
            Goal::PerfectClear { pieces } => check_clear(*pieces, locks, game, cancel),
            Goal::GoodPlacement { situation, style } => check_placement(situation, *style, locks),
        };
        match standing {
            Standing::Going(_) if !game.is_playing() => Standing::Missed(Miss::ToppedOut),
            standing => standing,
        }
    }
}

fn check_opener(guide: &Guide, locks: &[Lock], game: &Game, cancel: &Cancel) -> Standing {
    let placed: Vec<Piece> = locks.iter().map(|lock| lock.piece).collect();
    match guide.advise(&placed, game, cancel) {
        Advice::Next(way) => Standing::Going(way),
        Advice::Done => Standing::Solved,
        Advice::OffCourse => Standing::TakenBack(Miss::OffCourse),
        Advice::Stuck => Standing::TakenBack(Miss::Stuck),
    }
}

fn check_clear(pieces: usize, locks: &[Lock], game: &Game, cancel: &Cancel) -> Standing {
    if locks.last().is_some_and(|lock| lock.clear.perfect) {
        return Standing::Solved;
    }
    // The piece in play and so many previews are one to spare for hold, but too few for more rows.
    let previews = pieces.saturating_sub(locks.len());
    let situation = Situation::with_previews(game, game.ms(), previews);
    match situation.and_then(|situation| perfect_clear::find(&situation, cancel)) {
        Some(way) => Standing::Going(way),
        None => Standing::Missed(Miss::ClearGone),
    }
}

fn check_placement(situation: &Situation, style: Style, locks: &[Lock]) -> Standing {
    let Some(lock) = locks.first() else {
        let best = coach::advise(situation, style).map(|plan| vec![plan.line[0]]);
        return Standing::Going(best.unwrap_or_default());
    };
    let verdict = coach::judge(situation, lock, style);
    if verdict.grade <= Grade::Good {
        Standing::Solved
    } else {
        Standing::Missed(Miss::Graded(verdict.into()))
    }
}
