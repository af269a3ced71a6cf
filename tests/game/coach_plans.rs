//! The coach on placements that are part of a plan.

use crate::support::{position, timeline};
use ochimono::bot::{Situation, options, route};
use ochimono::coach::{Aim, Effort, Grade, Turn, Verdict, judge_turn};
use ochimono::engine::{Command, Kind, Seat};
use ochimono::replay::Timeline;

/// Plays a picture in Practice. Each letter is a piece, and a second of its kind is in lower case.
/// X is the stack that it starts on. Only the last piece in `order` may clear rows.
pub fn build(queue: &str, order: &str, picture: &[&str]) -> Timeline {
    let stack: Vec<String> = picture
        .iter()
        .map(|row| row.replace(|cell| cell != 'X', "."))
        .collect();
    let stack: Vec<&str> = stack.iter().map(String::as_str).collect();
    let mut played = timeline("practice", &position(queue, &stack), "");
    for letter in order.bytes() {
        let is_drawn = |&(x, y): &(i32, i32)| {
            let row = picture.iter().rev().nth(y as usize);
            row.is_some_and(|row| row.as_bytes()[x as usize] == letter)
        };
        let game = played.main_game();
        let mut choices = options(&Situation::of(game, game.ms()).unwrap()).into_iter();
        let target = choices.find(|choice| choice.piece.cells().iter().all(is_drawn));
        for step in route::in_game(game, target.unwrap()).unwrap() {
            played.give(Seat::First, Command::Move(step)).unwrap();
        }
    }
    played
}

pub fn turn(played: &Timeline, index: usize) -> Turn {
    Turn::of(played, Seat::First, index).unwrap()
}

pub fn verdict(turn: &Turn) -> Verdict {
    judge_turn(turn, Effort::USUAL)
}

/// The verdict if the player had stopped there.
fn without_plan(turn: &Turn) -> Verdict {
    verdict(&Turn {
        later: Vec::new(),
        ..turn.clone()
    })
}

#[test]
#[rustfmt::skip]
fn a_quad_taken_three_pieces_later_is_not_missed() {
    let played = build("IOLJSZT", "OLJI", &["XOOJ....L.",
                                            "XOOJJJLLL.",
                                            "XXXXXXXXXI",
                                            "XXXXXXXXXI",
                                            "XXXXXXXXXI",
                                            "XXXXXXXXXI"]);
    let first = turn(&played, 0);
    assert!(matches!(Aim::of(&first), Some(Aim::Clear(clear)) if clear.lines == 4));
    assert!(verdict(&first).grade <= Grade::Good, "{:?}", verdict(&first));
}

#[rustfmt::skip]
const ROOF_THEN_SPIN: [&str; 4] = ["..OO......",
                                   "..OO..IIII",
                                   "XXXTTTXXXX",
                                   "XXXXTXXXXX"];

#[test]
fn an_overhang_that_becomes_a_spin_is_no_fault() {
    let first = turn(&build("OITSZLJ", "OIT", &ROOF_THEN_SPIN), 0);
    assert!(matches!(Aim::of(&first), Some(Aim::Clear(clear)) if clear.lines == 2));
    assert!(verdict(&first).grade <= Grade::Good);
}

#[test]
fn a_plan_ends_at_a_piece_that_was_neither_in_sight_nor_in_the_bag() {
    let mut first = turn(&build("OITSZLJ", "OIT", &ROOF_THEN_SPIN), 0);
    first.situation.previews = vec![Kind::I];
    first.situation.bag = vec![Kind::S, Kind::T];
    assert!(Aim::of(&first).is_some());
    first.situation.bag = vec![Kind::S, Kind::Z];
    assert_eq!(Aim::of(&first), None);
    assert_eq!(verdict(&first), without_plan(&first));
}

#[test]
#[rustfmt::skip]
fn luck_earns_nothing() {
    let mut first = turn(&build("ILJOSZT", "ILJ", &["XXXXLLLJJJ",
                                                    "XXXXLIIIIJ"]), 0);
    assert!(matches!(Aim::of(&first), Some(Aim::Clear(clear)) if clear.perfect));
    // Unseen, the L and the J come soon enough in one bag of seven.
    first.situation.previews.clear();
    assert_eq!(Aim::of(&first), None);
}

#[test]
#[rustfmt::skip]
fn a_side_four_wide_is_no_fault() {
    let played = build("ILJOSZT", "ILJ", &["LLLJJJ....",
                                           "LIIIIJ....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXX....",
                                           "XXXXXXXXX."]);
    for index in 0..3 {
        let turn = turn(&played, index);
        assert!(verdict(&turn).grade <= Grade::Good, "{:?}", verdict(&turn));
    }
    assert_eq!(Aim::of(&turn(&played, 0)), Some(Aim::ComboWell));
}
