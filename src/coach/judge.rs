//! Weighing one placement against the best that the bot can find.

use super::aim::Aim;
use super::book::Bookmark;
use super::book_line::BookLine;
use super::case::{Case, Hole, UNMARKED};
use super::contrast::Contrast;
use super::explain::explain;
use super::gain::Gain;
use super::grade::Grade;
use super::marks::marks;
use super::reason::Reason;
use super::trace::Area;
use super::turn::{Opening, Turn};
use super::verdict::Verdict;
use super::weigh::{Effort, Plans, Scales};
use crate::bot::{Plan, Situation, route};
use crate::engine::{Lock, Placement, Style};

/// What a finesse fault adds to the loss, where speed is the goal. One is an inaccuracy.
const FAULT_LOSS: u32 = 55;
/// However many there are, faults alone never make a blunder.
const MOST_FAULT_LOSS: u32 = 110;

/// The plan for a hint: one that goes on with an opener that is under way, or else the bot's.
pub fn advise(situation: &Situation, style: Style) -> Option<Plan> {
    let scales = Scales::new(situation, style, Effort::USUAL);
    let opener = Bookmark::of(situation).and_then(|bookmark| bookmark.under_way());
    match opener.and_then(|name| BookLine::of(name, situation, &scales)) {
        Some(book) => Some(scales.best_after(&book.placements)),
        None => scales.advice(),
    }
}

/// Judges a lock by itself, with nothing known of what came after it.
pub fn judge(situation: &Situation, lock: &Lock, style: Style) -> Verdict {
    judge_turn(&Turn::alone(situation, lock, style), Effort::USUAL)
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
            doubt: 0,
            best: vec![turn.lock.placement()],
            ..verdict
        };
    }
    verdict.keys = route::keys_from_spawn(&turn.situation, verdict.best[0]).unwrap_or_default();
    verdict
}

/// What there is to say against a placement.
struct Fault {
    why: Reason,
    gain: Option<Gain>,
    better_line: Vec<Placement>,
}

/// Judges where the piece went, whatever keys took it there.
fn judge_place(turn: &Turn, effort: Effort) -> Verdict {
    let scales = Scales::new(&turn.situation, turn.style, effort);
    let plans = scales.compare(&turn.plan());
    let contrast = Contrast::of(&turn.situation, turn.style, &plans);
    let spoiled = spoiled_line(turn, &scales, &plans.own);
    let is_true = |opening: &Opening| !matches!(opening, Opening::Spoils(_)) || spoiled.is_some();
    let mut case = Case {
        at_once: scales.at_once(&plans),
        first_look: scales.in_the_end(&plans),
        deeper_looks: Vec::new(),
        hole: contrast.hole(),
        is_fatal: contrast.is_fatal,
        aim: None,
        opening: turn.opening.filter(is_true),
        effort,
    };
    hear_the_player(&mut case, turn, &contrast);
    if case.needs_deeper_looks() {
        case.deeper_looks = scales.further_on(&plans);
    }

    let fault = find_fault(&case, &contrast, &plans, spoiled);
    let unmarked = Verdict {
        grade: Grade::of(case.loss().min(UNMARKED)),
        why: None,
        cells: Area::new(),
        gain: None,
        aim: case.aim,
        opener: turn.opening.and_then(Opening::followed),
        // What the coach cannot put into words, it does not hold against the player.
        loss: case.loss().min(UNMARKED),
        doubt: case.doubt(),
        standing: scales.in_mistakes(plans.own.value),
        best: plans.higher().line.clone(),
        keys: Vec::new(),
    };
    let Some(fault) = fault else {
        return unmarked;
    };
    Verdict {
        grade: Grade::of(case.loss()),
        why: Some(fault.why),
        cells: marks(fault.why, &contrast),
        gain: fault.gain,
        aim: None,
        opener: None,
        loss: case.loss(),
        best: fault.better_line,
        ..unmarked
    }
}

/// Reads the player's aim, if the placement needs one. With none, a cell that it seals is a hole.
fn hear_the_player(case: &mut Case, turn: &Turn, contrast: &Contrast) {
    let seals = contrast.seals_needlessly();
    if seals || Grade::of(case.loss()).is_fault() {
        case.aim = Aim::of(turn);
    }
    if seals && case.aim.is_none() {
        case.hole = Hole::Sealed;
    }
}

fn find_fault(
    case: &Case,
    contrast: &Contrast,
    plans: &Plans,
    spoiled: Option<BookLine>,
) -> Option<Fault> {
    if !Grade::of(case.loss()).is_fault() {
        return None;
    }
    Some(match spoiled {
        Some(book) if !case.is_fatal => Fault {
            why: Reason::SpoilsOpener(book.name),
            gain: Some(book.gain(contrast.situation)),
            better_line: book.placements,
        },
        _ => Fault {
            why: explain(contrast, case.hole)?,
            gain: Gain::of(contrast),
            better_line: plans.best.line.clone(),
        },
    })
}

/// A placement spoils an opener only if the book had a way on, and that way is now lost.
fn spoiled_line(turn: &Turn, scales: &Scales, own: &Plan) -> Option<BookLine> {
    let Some(Opening::Spoils(name)) = turn.opening else {
        return None;
    };
    BookLine::of(name, &turn.situation, scales).filter(|book| !book.is_part_of(&own.line))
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
