//! Weighing one placement against the best that the bot can find.

use super::aim::Aim;
use super::case::{Case, UNMARKED};
use super::contrast::Contrast;
use super::explain::explain;
use super::gain::Gain;
use super::grade::Grade;
use super::marks::marks;
use super::reason::Reason;
use super::trace::Area;
use super::turn::{Opening, Turn};
use super::verdict::Verdict;
use super::weigh::{Effort, Scales};
use crate::bot::{Situation, route};
use crate::engine::{Lock, Style};

/// What a finesse fault adds to the loss, where speed is the goal. One is an inaccuracy.
const FAULT_LOSS: u32 = 55;
/// However many there are, faults alone never make a blunder.
const MOST_FAULT_LOSS: u32 = 110;

/// Judges a lock by itself, with nothing known of what came before or after it.
pub fn judge(situation: &Situation, lock: &Lock, style: Style) -> Verdict {
    let turn = Turn {
        situation: situation.clone(),
        style,
        lock: lock.clone(),
        later: Vec::new(),
        opening: None,
    };
    judge_turn(&turn, Effort::USUAL)
}

/// Judges a turn. The same every time.
pub fn judge_turn(turn: &Turn, effort: Effort) -> Verdict {
    let mut verdict = judge_place(turn, effort);
    let fumbling = fumbling_loss(turn);
    if fumbling > verdict.loss {
        verdict = Verdict {
            grade: Grade::of(fumbling),
            why: Some(Reason::ExtraPresses(turn.lock.faults)),
            cells: Area::from(turn.lock.piece.cells()),
            gain: None,
            aim: None,
            opener: None,
            loss: fumbling,
            best: vec![turn.lock.placement()],
            ..verdict
        };
    }
    verdict.keys = route::keys_from_spawn(&turn.situation, verdict.best[0]).unwrap_or_default();
    verdict
}

/// Judges where the piece went, whatever keys took it there.
fn judge_place(turn: &Turn, effort: Effort) -> Verdict {
    let scales = Scales::new(&turn.situation, turn.style, effort);
    let plans = scales.compare(&turn.plan());
    let contrast = Contrast::of(&turn.situation, turn.style, &plans);
    let mut case = Case {
        at_once: scales.at_once(&plans),
        looks: vec![scales.in_the_end(&plans)],
        hole: contrast.hole(),
        is_fatal: contrast.is_fatal,
        aim: None,
        opening: turn.opening,
    };
    if Grade::of(case.loss()).is_fault() {
        case.aim = Aim::of(turn);
    }
    let mut loss = case.loss();
    if Grade::of(loss).is_mistake() {
        case.looks.extend(scales.further_on(&plans));
        loss = loss.min(case.steady_loss(effort));
    }

    let why = reason_against(turn, &contrast).filter(|_| Grade::of(loss).is_fault());
    if why.is_none() {
        // What the coach cannot put into words, it does not hold against the player.
        loss = loss.min(UNMARKED);
    }
    Verdict {
        grade: Grade::of(loss),
        why,
        cells: why.map(|why| marks(why, &contrast)).unwrap_or_default(),
        gain: why.and_then(|_| Gain::of(&contrast)),
        aim: case.aim.filter(|_| why.is_none()),
        opener: match turn.opening {
            Some(Opening::Follows(name)) => Some(name),
            _ => None,
        },
        loss,
        standing: scales.in_mistakes(plans.own.value),
        best: plans.best.line,
        keys: Vec::new(),
    }
}

fn reason_against(turn: &Turn, contrast: &Contrast) -> Option<Reason> {
    match turn.opening {
        Some(Opening::Spoils(name)) if !contrast.is_fatal => Some(Reason::SpoilsOpener(name)),
        _ => explain(contrast),
    }
}

/// What extra key presses cost. They count only in a race to clear rows.
fn fumbling_loss(turn: &Turn) -> i32 {
    let is_race = turn.style == Style::Clean && turn.situation.rows_left.is_some();
    if !is_race {
        return 0;
    }
    let loss = turn.lock.faults.saturating_mul(FAULT_LOSS);
    loss.min(MOST_FAULT_LOSS) as i32
}
