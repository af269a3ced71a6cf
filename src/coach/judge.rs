//! Weighing one placement against the best that the bot can find.

use super::explain::{closes_a_hole, explain};
use super::grade::Grade;
use super::reason::Reason;
use super::verdict::Verdict;
use crate::bot::{Feature, Plan, Search, Situation, Weights, route};
use crate::engine::{Lock, Placement, Style};

/// Nodes for finding the best placement.
const SURVEY_NODES: usize = 100_000;
/// Nodes for each of the two placements that are then compared, so that both get the same care.
const COMPARE_NODES: usize = 60_000;

/// What closing a hole adds to a loss. The bot digs one out far more cheaply than a person does.
const HOLE_LOSS: i32 = 50;
/// However bad a placement looks, its loss is at most this many times what it costs in the end.
const MOST_EXAGGERATION: i32 = 3;
/// What a finesse fault adds to the loss, where speed is the goal. One is an inaccuracy.
const FAULT_LOSS: u32 = 55;
/// However many there are, faults alone never make a blunder.
const MOST_FAULT_LOSS: u32 = 110;

/// When a game for points ends within this many pieces or rows, the stack no longer matters.
const LAST_STRETCH: usize = 6;

/// The bot's plan for a situation.
pub fn advise(situation: &Situation, style: Style) -> Option<Plan> {
    let mut search = Search::new(situation, weights(situation, style));
    search.think(SURVEY_NODES);
    search.plan()
}

/// Judges the lock that was made in a situation. The same every time.
pub fn judge(situation: &Situation, lock: &Lock, style: Style) -> Verdict {
    let played = lock.placement();
    let plans = Plans::compare(situation, played, style);
    let placing = plans.loss(situation, style);
    let fumbling = fumbling_loss(situation, lock, style);
    let is_fumble = fumbling > placing;

    let loss = placing.max(fumbling);
    let grade = Grade::of(loss);
    let why = match grade {
        Grade::Best | Grade::Good => None,
        _ if is_fumble => Some(Reason::ExtraPresses(lock.faults)),
        _ => Some(explain(situation, &plans.own, &plans.best, style)),
    };
    let best = if is_fumble {
        vec![played]
    } else {
        plans.best.line
    };
    Verdict {
        grade,
        why,
        loss,
        standing: in_mistakes(plans.own.value, style),
        keys: route::keys_from_spawn(situation, best[0]).unwrap_or_default(),
        best,
    }
}

/// The two plans that a verdict rests on.
struct Plans {
    /// The best of all.
    best: Plan,
    /// The best that starts with what was played.
    own: Plan,
}

impl Plans {
    fn compare(situation: &Situation, played: Placement, style: Style) -> Plans {
        let starting_with = |first| {
            let mut search = Search::among(situation, weights(situation, style), &[first]);
            search.think(COMPARE_NODES);
            search.plan().expect("the first placement is itself a line")
        };
        let Some(advice) = advise(situation, style) else {
            return Plans::agreeing(starting_with(played));
        };
        if advice.line[0].same_as(played) {
            return Plans::agreeing(advice);
        }
        let own = starting_with(played);
        let best = starting_with(advice.line[0]);
        if best.value > own.value {
            Plans { best, own }
        } else {
            Plans::agreeing(own)
        }
    }

    /// For a placement that was itself the best.
    fn agreeing(own: Plan) -> Plans {
        let best = own.clone();
        Plans { best, own }
    }

    /// Six pieces ahead the bot finds gains that no person could, so half of the loss is what
    /// shows at once. A placement that works out about as well stays unmarked, however it looks.
    fn loss(&self, situation: &Situation, style: Style) -> i32 {
        let ideal = self.best.line[0];
        let played = self.own.line[0];
        let in_the_end = in_mistakes(self.best.value - self.own.value, style);
        let look = |placement| first_look(situation, placement, style);
        let at_once = in_mistakes(look(ideal) - look(played), style);

        let mut loss = (in_the_end + at_once) / 2;
        if closes_a_hole(situation, played, ideal) {
            loss += HOLE_LOSS;
        }
        loss.clamp(0, MOST_EXAGGERATION * in_the_end)
    }
}

/// What extra key presses cost. They count only in a race to clear rows.
fn fumbling_loss(situation: &Situation, lock: &Lock, style: Style) -> i32 {
    let is_race = style == Style::Clean && situation.rows_left.is_some();
    if !is_race {
        return 0;
    }
    lock.faults.saturating_mul(FAULT_LOSS).min(MOST_FAULT_LOSS) as i32
}

/// What a placement is worth with no looking ahead.
fn first_look(situation: &Situation, placement: Placement, style: Style) -> i32 {
    // While nothing is held, the next piece is one of this turn's choices.
    let next_is_a_choice = situation.has_hold && situation.hold.is_none();
    let mut glance = situation.clone();
    glance.previews.truncate(usize::from(next_is_a_choice));
    let search = Search::among(&glance, weights(situation, style), &[placement]);
    search.plan().map_or(0, |plan| plan.value)
}

/// A value in the units of the weights, as hundredths of a mistake.
fn in_mistakes(value: i32, style: Style) -> i32 {
    // The smallest loss that counts as a mistake: a little more than one needless hole.
    let mistake = match style {
        Style::Attack | Style::Points => 700,
        Style::Clean => 550,
        Style::Dig => 650,
    };
    (i64::from(value) * 100 / mistake) as i32
}

fn weights(situation: &Situation, style: Style) -> Weights {
    let rows_left = situation.rows_left.map(|rows| rows as usize);
    let left = situation.turns_left.or(rows_left);
    let is_ending = left.is_some_and(|left| left <= LAST_STRETCH);
    if style == Style::Points && is_ending {
        Weights::of(style).only(Feature::Points)
    } else {
        Weights::of(style)
    }
}
