//! From what is known for and against a placement to its loss, in hundredths of a mistake.

use super::aim::Aim;
use super::grade::Grade;
use super::turn::Opening;
use super::weigh::Effort;

/// The most loss that is not marked down.
pub const UNMARKED: i32 = Grade::Inaccuracy.least_loss() - 1;
/// The most that is short of a mistake.
const SLIGHT: i32 = Grade::Mistake.least_loss() - 1;
/// The loss of a placement that needs no defence.
const SOUND: i32 = Grade::Good.least_loss();

/// About how far off a loss can be, because the searches are short. Longer ones leave less doubt.
const DOUBT: i32 = 25;
/// A look that ends in a top-out counts as no more than this, or it would drown the others.
const LOUDEST_LOOK: i32 = 1000;
/// A look that finds less than this does not bear a mistake out, unless there is a hole to show.
const TELLING_LOOK: i32 = 50;
/// The rows of a spin triple.
const TRIPLE: u32 = 3;

/// The worst that a placement leaves, and the best one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    None,
    /// A gap that no piece can slide into.
    Closed,
    /// One with no way to the open air at all.
    Sealed,
}

impl Hole {
    /// What it adds to a loss. The bot digs one out far more cheaply than a person does.
    fn loss(self) -> i32 {
        match self {
            Hole::None => 0,
            Hole::Closed => 50,
            Hole::Sealed => 100,
        }
    }

    /// However bad a placement looks, its loss is at most this many times what it costs in the end.
    fn most_exaggeration(self) -> i32 {
        match self {
            Hole::None | Hole::Closed => 3,
            Hole::Sealed => 6,
        }
    }
}

/// The findings on one placement.
pub struct Case {
    /// How much worse than the best it is with no looking ahead.
    pub at_once: i32,
    /// How much worse it is at the end of the previews, and then at the end of each deeper look.
    pub looks: Vec<i32>,
    pub hole: Hole,
    pub is_fatal: bool,
    pub aim: Option<Aim>,
    pub opening: Option<Opening>,
}

impl Case {
    /// The loss by the first look alone.
    pub fn loss(&self) -> i32 {
        self.loss_if(self.looks[0])
    }

    /// The loss by all the looks, with the benefit of the doubt.
    pub fn steady_loss(&self, effort: Effort) -> i32 {
        let heard = self
            .looks
            .iter()
            .map(|&look| look.clamp(-LOUDEST_LOOK, LOUDEST_LOOK));
        let mean = heard.sum::<i32>() / self.looks.len() as i32;
        let doubt = DOUBT / effort.times.max(1).isqrt() as i32;
        let loss = (self.loss_if(mean) - doubt).max(SOUND);

        if self.is_steady() {
            loss
        } else {
            loss.min(SLIGHT)
        }
    }

    /// Whether the looks agree well enough to speak of a mistake.
    fn is_steady(&self) -> bool {
        if self.hole == Hole::Sealed {
            let against = self.looks.iter().filter(|&&look| look > 0).count();
            return 2 * against >= self.looks.len();
        }
        self.looks.iter().all(|&look| look >= TELLING_LOOK)
    }

    fn loss_if(&self, in_the_end: i32) -> i32 {
        let loss = self.loss_without_the_book(in_the_end.max(0));
        match self.opening {
            Some(Opening::Follows(_)) => loss.min(SOUND),
            // The book does not know every variation, so one that is as good spoils nothing.
            Some(Opening::Spoils(_)) if loss > SOUND => loss.max(Grade::Inaccuracy.least_loss()),
            _ => loss,
        }
    }

    fn loss_without_the_book(&self, in_the_end: i32) -> i32 {
        let unplanned = self.loss_without_a_plan(in_the_end);
        let most = match self.aim {
            _ if self.is_fatal => unplanned,
            // These pay after the previews end, or in a way that the search does not value.
            Some(Aim::ComboWell) => SOUND,
            Some(Aim::Clear(clear)) if clear.perfect => SOUND,
            // How it looks meanwhile is no fault; only what it costs in the end can be.
            Some(_) if self.hole == Hole::Sealed => in_the_end,
            Some(Aim::Clear(clear)) if clear.lines == TRIPLE => SLIGHT.min(in_the_end / 2),
            Some(_) => in_the_end / 2,
            None => unplanned,
        };
        unplanned.min(most)
    }

    /// Six pieces ahead the bot finds gains that no person could, so half of the loss is what
    /// shows at once. A placement that works out about as well stays unmarked, however it looks.
    fn loss_without_a_plan(&self, in_the_end: i32) -> i32 {
        let at_once = match self.hole {
            // Shutting a gap off can tidy the surface, which is no merit.
            Hole::Sealed => self.at_once.max(0),
            _ => self.at_once,
        };
        let loss = (in_the_end + at_once) / 2 + self.hole.loss();
        loss.clamp(0, self.hole.most_exaggeration() * in_the_end)
    }
}
