//! The coach: how much worse a placement was than the bot's best, and why.

mod reason;
mod review;

pub use review::Review;

use crate::bot::{Feature, Placement, Plan, Search, Situation, Style, Weights};
use crate::engine::Lock;
use serde::Serialize;

/// Nodes for finding the best placement.
const SURVEY_NODES: usize = 100_000;
/// Nodes for each of the two placements that are then compared, so that both get the same care.
const COMPARE_NODES: usize = 60_000;

/// How a placement compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The bot's own choice, or as good.
    Best,
    /// Close enough to be a matter of taste.
    Good,
    /// A little worse.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Far worse.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Grade; 5] = [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];

    /// The grade for a loss, in hundredths of a mistake.
    fn of(loss: i32) -> Grade {
        match loss {
            ..10 => Grade::Best,
            10..55 => Grade::Good,
            55..100 => Grade::Inaccuracy,
            100..220 => Grade::Mistake,
            220.. => Grade::Blunder,
        }
    }

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether it is worth playing again.
    pub fn is_mistake(self) -> bool {
        self >= Grade::Mistake
    }
}

/// The coach's opinion of one placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How it compares.
    pub grade: Grade,
    /// What was wrong with it, in a player's words. Empty for best and good.
    pub why: String,
    /// How much worse than the best it was, in hundredths of a mistake.
    pub loss: i32,
    /// How the game stands after it, in the same units.
    pub standing: i32,
    /// The best placement, then those that would follow. Where only the keys were at fault, it is
    /// the placement played.
    pub best: Vec<Placement>,
}

/// The smallest loss of value that counts as a mistake: a little more than one needless hole.
fn mistake_size(style: Style) -> i32 {
    match style {
        Style::Attack => 700,
        Style::Points => 700,
        Style::Clean => 550,
        Style::Dig => 650,
    }
}

/// What closing a hole adds to a loss. The bot digs one out far more cheaply than a person does.
const HOLE_LOSS: i32 = 50;
/// What a finesse fault adds to the loss, where speed is the goal. One is an inaccuracy.
const FAULT_LOSS: i32 = 55;
/// However many there are, faults alone never make a blunder.
const MOST_FAULT_LOSS: i32 = 110;

/// When a game for points ends within this many pieces or rows, the stack no longer matters.
const LAST_STRETCH: usize = 6;

fn weights(situation: &Situation, style: Style) -> Weights {
    let left = situation
        .turns_left
        .or(situation.rows_left.map(|rows| rows as usize));
    let is_ending = style == Style::Points && left.is_some_and(|left| left <= LAST_STRETCH);
    if is_ending {
        style.weights().only(Feature::Points)
    } else {
        style.weights()
    }
}

/// The bot's plan for a situation.
pub fn advise(situation: &Situation, style: Style) -> Option<Plan> {
    let mut search = Search::new(situation, weights(situation, style));
    search.think(SURVEY_NODES);
    search.plan()
}

/// Judges the lock that was made in a situation. The same every time.
pub fn judge(situation: &Situation, lock: &Lock, style: Style) -> Verdict {
    let played = Placement::of(lock);
    let scale = |value: i32| (i64::from(value) * 100 / i64::from(mistake_size(style))) as i32;
    let (best, own) = compare(situation, played, style);

    // Six pieces ahead the bot finds gains that no person could, so half of the loss is what shows
    // at once. A placement that works out about as well stays unmarked, however it looks.
    let in_the_end = scale(best.value - own.value);
    let at_once =
        scale(first_look(situation, best.line[0], style) - first_look(situation, played, style));
    let hole = HOLE_LOSS * i32::from(reason::closes_a_hole(situation, played, best.line[0]));
    let placing = ((in_the_end + at_once) / 2 + hole).clamp(0, 3 * in_the_end);
    let counts_faults = style == Style::Clean && situation.rows_left.is_some();
    let faults = if counts_faults {
        lock.faults.min(100) as i32
    } else {
        0
    };
    let fumbling = (faults * FAULT_LOSS).min(MOST_FAULT_LOSS);
    let (loss, is_fumble) = (placing.max(fumbling), fumbling > placing);
    let grade = Grade::of(loss);
    let why = match grade {
        Grade::Best | Grade::Good => String::new(),
        _ if is_fumble && faults == 1 => "takes an extra key press".to_owned(),
        _ if is_fumble => format!("takes {faults} extra key presses"),
        _ => reason::explain(situation, &own, &best, style),
    };
    let standing = scale(own.value);
    let best = if is_fumble { vec![played] } else { best.line };
    Verdict {
        grade,
        why,
        loss,
        standing,
        best,
    }
}

/// What a placement is worth with no looking ahead.
fn first_look(situation: &Situation, placement: Placement, style: Style) -> i32 {
    let mut glance = situation.clone();
    glance
        .previews
        .truncate(usize::from(situation.has_hold && situation.hold.is_none()));
    Search::among(&glance, weights(situation, style), &[placement])
        .plan()
        .map_or(0, |plan| plan.value)
}

/// The best plan, and the best that starts with what was played.
fn compare(situation: &Situation, played: Placement, style: Style) -> (Plan, Plan) {
    let starting_with = |first| {
        let mut search = Search::among(situation, weights(situation, style), &[first]);
        search.think(COMPARE_NODES);
        search.plan().expect("the first placement is itself a line")
    };
    match advise(situation, style) {
        Some(advice) if advice.line[0].same_as(played) => (advice.clone(), advice),
        advice => {
            let own = starting_with(played);
            let rival = advice.map(|advice| starting_with(advice.line[0]));
            (
                rival
                    .filter(|rival| rival.value > own.value)
                    .unwrap_or_else(|| own.clone()),
                own,
            )
        }
    }
}

/// From 0 to 100. A best placement counts 100, a borderline mistake 31, a blunder under 10.
pub fn accuracy<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> f64 {
    let marks = verdicts
        .into_iter()
        .map(|v| 100.0 / (1.0 + (f64::from(v.loss) * 0.015).powi(2)));
    let (sum, count) = marks.fold((0.0, 0.0), |(sum, count), mark| (sum + mark, count + 1.0));
    if count == 0.0 {
        100.0
    } else {
        (sum / count * 10.0).round() / 10.0
    }
}
