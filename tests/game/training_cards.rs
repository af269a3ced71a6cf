//! The deck of the player's mistakes, and the file that keeps what has been learned.

use crate::layout::{check, check_after_each};
use crate::support::{Driver, position, replay_text};
use crate::training::{TO_TRAIN, train};
use ochimono::engine::{Board, Kind, Mode};
use ochimono::play::Start;
use ochimono::training::{Change, Learned, Lesson, Subject, today};
use std::fs;
use std::rc::Rc;

const DAY: i64 = 24 * 60 * 60;
/// An I that is dropped where it appears misses the quad.
const WELL: [&str; 5] = [
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "X.XXXXXXXX",
];
const QUEUE: &str = "ISZSZO";
const COVER_THE_WELL: &str = "Right Right Right Space";

fn reviewed(driver: &mut Driver) -> &mut Driver {
    driver.until(|driver| driver.text().contains("Accuracy"))
}

/// Plays one blunder, reviews it, and goes back to the menu.
fn blunder(driver: Driver) -> Driver {
    let mut driver = driver.start(Start {
        queue: Some(Kind::parse_queue(QUEUE).unwrap()),
        board: Some(Board::from_picture(&WELL).unwrap()),
        seed: Some(1),
        ..Start::of(Mode::Practice)
    });
    reviewed(driver.keys(COVER_THE_WELL).keys("Esc V")).lacks("This is me");
    driver.relaunch()
}

#[test]
fn a_reviewed_mistake_becomes_one_card_however_often_it_is_reviewed() {
    let mut driver = blunder(Driver::new());
    check(driver.shows("1 due"));
    reviewed(driver.keys("End Up Up Enter").keys("Enter").keys("V"));
    assert_eq!(blunder(driver).app.learned().cards().len(), 1);
}

#[test]
fn a_stored_game_of_ones_own_needs_no_claim() {
    let mut driver = blunder(Driver::new());
    fs::remove_file(driver.path("training.json")).unwrap();
    driver.keys("End Up Up Enter").keys("Enter");
    assert!(driver.app.learned().cards().is_empty());
    assert_eq!(reviewed(driver.keys("V")).app.learned().cards().len(), 1);
}

#[test]
fn an_opened_game_gives_cards_only_once_the_player_claims_a_side() {
    let script = "0: right right right hard";
    let mut driver = Driver::watching(&replay_text("practice", &position(QUEUE, &WELL), script));
    check(reviewed(driver.keys("V")).shows("This is me"));
    assert!(driver.app.learned().cards().is_empty());
    driver.keys("Tab").send([]).lacks("This is me");
    assert_eq!(driver.app.learned().cards().len(), 1);
}

#[test]
fn a_missed_card_shows_what_was_better_and_comes_back_mirrored() {
    let mut driver = train(blunder(Driver::new()), 5);
    check_after_each(&mut driver, "Down Up Enter");
    check(
        driver
            .keys(COVER_THE_WELL)
            .shows("Not this time")
            .shows("Better"),
    );
    driver.keys("Enter").shows("0 of 1 solved").keys("Enter");
    driver
        .shows("in 10 min")
        .keys("Enter")
        .shows("No card is due");

    driver.keys("Down Enter");
    let game = driver.attempt().game();
    assert_eq!(game.board().picture()[0], ".XXXXXXXXX");
    assert_eq!(Kind::spell(game.previews()), "ZSZSO");
    check(driver.solve());
}

#[test]
fn a_card_comes_back_later_each_time_that_it_is_solved_and_soon_after_a_miss() {
    let mut learned = blunder(Driver::new()).app.learned().clone();
    let mut wait_after = |is_clean| {
        let card = learned.cards()[0].clone();
        learned.apply(Change::Tried {
            subject: Subject::Card(card.id),
            is_clean,
            now: card.due,
        });
        learned.cards()[0].due - card.due
    };
    let days =
        [true, true, true, false, true].map(|is_clean| (wait_after(is_clean) + DAY / 2) / DAY);
    assert_eq!(days, [1, 3, 7, 0, 1]);
}

#[test]
fn a_dropped_card_stays_dropped() {
    let mut driver = train(blunder(Driver::new()), 5);
    driver.keys("Enter").solve().keys("Tab").shows("Removed");
    assert!(blunder(driver).app.learned().cards().is_empty());
}

#[test]
fn today_has_what_is_due_and_then_the_lesson_that_the_mistakes_point_to() {
    let mut driver = blunder(Driver::new());
    let mut learned = driver.app.learned().clone();
    let card = learned.cards()[0].clone();
    driver.keys(TO_TRAIN).keys("Tab").shows("in Practice");

    learned.apply(Change::Finished(Lesson::Moving));
    let session = today(&learned, card.due);
    assert_eq!(session.cards, Subject::Card(card.id).steps());
    let expected = [Lesson::Quad, Lesson::Turning].map(Subject::Lesson);
    assert_eq!(session.weakest[..2], expected);
    assert!(today(&learned, card.due - 1).cards.is_empty());
}

fn finish_a_lesson(driver: &mut Driver) {
    driver.keys("Enter");
    for _ in 0..3 {
        driver.solve().keys("Enter");
    }
}

#[test]
fn two_windows_keep_each_others_progress() {
    let mut first = train(Driver::new(), 1);
    let mut second = train(Driver::in_home(Rc::clone(&first.home)), 1);
    finish_a_lesson(&mut first);
    finish_a_lesson(second.keys("Down"));
    drop(first);
    let driver = second.relaunch();
    let learned = driver.app.learned();
    assert!(learned.has_finished(Lesson::Moving) && learned.has_finished(Lesson::Turning));
}

#[test]
fn a_file_that_is_damaged_or_newer_is_left_as_it_is() {
    let files = [
        ("{\"version\":1,\n\"learned\":{\"gui", "damaged at line 2"),
        ("{\"version\":2,\"learned\":[]}", "needs a newer Ochimono"),
        ("", "damaged"),
    ];
    for (text, complaint) in files {
        let driver = Driver::new();
        let path = driver.path("training.json");
        fs::write(&path, text).unwrap();
        let mut driver = driver.relaunch();
        driver.until(|driver| driver.text().contains(complaint));
        check(&driver);

        let mut driver = train(driver, 1);
        finish_a_lesson(&mut driver);
        driver.keys("Esc Esc").shows("1 of 19");
        assert_eq!(
            fs::read_to_string(driver.path("training.json")).unwrap(),
            text
        );

        // Once the file is out of the way, nothing of this sitting is lost.
        fs::remove_file(&path).unwrap();
        driver.keys("Tab").solve();
        assert!(driver.relaunch().app.learned().has_finished(Lesson::Moving));
    }
}

#[test]
fn a_card_that_was_tampered_with_is_passed_over() {
    let driver = blunder(Driver::new());
    let path = driver.path("training.json");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace(WELL[4], "?")).unwrap();
    let mut driver = train(driver.relaunch(), 5);
    check_after_each(&mut driver, "Down Enter");
    driver.shows("That is all for now");
    assert_ne!(*driver.app.learned(), Learned::default());
}
