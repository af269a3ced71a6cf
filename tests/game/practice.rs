//! Practice's tools.

use crate::support::Driver;
use ochimono::app::{Effect, Input, Start, Target};
use ochimono::engine::{Kind, Mode};
use ochimono::replay::position;

pub fn practice(queue: &str, board: &str) -> Driver {
    let (queue, board) = (Kind::parse_queue(queue).ok(), position::parse(board).ok());
    Driver::new().start(Start {
        queue,
        board,
        ..Start::of(Mode::Practice)
    })
}

#[test]
fn undo_and_redo_by_key() {
    let mut driver = practice("OO", "");
    assert_eq!(driver.keys("Space Space U").game().stats().pieces, 1);
    assert_eq!(
        driver
            .keys("Y Y")
            .shows("Nothing to redo")
            .game()
            .stats()
            .pieces,
        2
    );
}

#[test]
fn a_stroke_of_the_mouse_paints_or_erases_and_is_one_undo() {
    let mut driver = practice("O", "");
    let bottom_left = driver.scene().target_at(305.0, 465.0);
    driver.send([
        Input::Click(bottom_left),
        Input::Drag(Target::Cell(5, 0)),
        Input::Drop,
    ]);
    assert_eq!(driver.game().board().picture(), ["XXXXXX...."]);
    driver.send([
        Input::Click(Target::Cell(1, 0)),
        Input::Drag(Target::Cell(2, 0)),
        Input::Drop,
    ]);
    assert_eq!(driver.game().board().picture(), ["X..XXX...."]);
    assert_eq!(driver.keys("U").game().board().picture(), ["XXXXXX...."]);
}

#[test]
fn a_typed_queue_is_dealt_and_its_letters_move_nothing() {
    let mut driver = practice("O", "");
    driver
        .keys("Q Z R")
        .type_text("zts?l")
        .keys("Backspace Enter");
    assert_eq!(driver.game().piece(), Some(driver.game().spawn_of(Kind::Z)));
    assert!(Kind::spell(driver.game().previews()).starts_with("TS"));
}

#[test]
fn gravity_is_optional() {
    let mut driver = practice("O", "");
    assert_eq!(driver.wait(3000).game().piece().unwrap().y, 19);
    assert_eq!(
        driver
            .keys("G")
            .wait(3000)
            .shows("Gravity on")
            .game()
            .piece()
            .unwrap()
            .y,
        16
    );
    assert_eq!(
        driver
            .keys("Space G U")
            .lacks("Gravity on")
            .game()
            .stats()
            .pieces,
        0
    );
}

#[test]
fn the_drill_takes_a_faulty_piece_back_and_shows_the_shortest_keys() {
    let mut driver = practice("O", "");
    driver
        .keys("F Left Left Left Left Space")
        .shows("3 too many. Shortest: slide");
    assert_eq!(driver.game().stats().pieces, 0);
    assert_eq!(
        driver
            .keys("+Left")
            .wait(400)
            .keys("Space")
            .game()
            .stats()
            .pieces,
        1
    );
}

#[test]
fn fumen_goes_both_ways_and_junk_gets_a_message() {
    let mut driver = practice("O", "");
    assert_eq!(driver.keys("V").effects, [Effect::AskClipboard]);
    driver
        .send([Input::Paste("https://fumen.zui.jp/?v115@bhI8KeAgH".into())])
        .keys("K");
    assert_eq!(driver.game().board().picture(), ["XXXXXXXXX."]);
    assert!(
        driver
            .effects
            .contains(&Effect::Copy("v115@bhI8KeAgH".into()))
    );
    driver
        .send([Input::Paste("v115@/sicOx".into())])
        .shows("Cannot paste: the fumen is damaged");
}

#[test]
fn a_hint_shows_the_keys_that_reach_it() {
    let mut driver = practice(
        "IOOOOOO",
        "X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.",
    );
    driver
        .keys("H")
        .until(|driver| !driver.text().contains("Thinking"))
        .shows("The bot would press");
}

#[test]
fn a_perfect_clear_is_shown_and_followed_or_said_to_be_missing() {
    let mut driver = practice("OOTTTTT", "XXXX....XX/XXXX....XX");
    driver
        .keys("J")
        .until(|driver| driver.text().contains("Perfect clear in 2"));
    driver.keys("Space").shows("Perfect clear in 1");
    practice("SSSSSSS", "")
        .keys("J")
        .until(|driver| driver.text().contains("No perfect clear"));
}

#[test]
fn a_board_that_covers_the_spawn_says_so() {
    let driver = &mut practice("O", &"....XX..../".repeat(22));
    assert_eq!(
        driver
            .shows("No room for the next piece")
            .play()
            .session
            .count(),
        None
    );
}
