//! The modes' rules, from short scripts and pictures of boards.

use crate::support::{corner, game, position, timeline};
use ochimono::engine::{Kind, Loss, Seat, Spin, Status};

const TS: &str = r#""queue":"TTTTTTTT""#;
const QUAD_READY: [&str; 5] = [
    "X.........",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
    "XXXXXXXXX.",
];
const QUAD: &str = "cw right right right right hard";

#[test]
fn a_piece_falls_on_the_fortieth_tick() {
    let row_at = |ms| corner(&game("classic", TS, &format!("{ms}: end"))).1;
    assert_eq!([0, 399, 400, 799, 800].map(row_at), [18, 18, 17, 17, 16]);
}

#[test]
fn on_contact_a_piece_slides_until_the_counter_comes_due() {
    let script = "205: sonic 395: left";
    assert_eq!(game("classic", TS, script).stats().pieces, 0);
    let locked = game("classic", TS, &format!("{script} 400: end"));
    assert_eq!(locked.board().picture(), ["...T......", "..TTT....."]);
}

#[test]
fn each_square_starts_above_the_last() {
    assert_eq!(corner(&game("squares", "", "")), (5, 18));
    assert_eq!(corner(&game("squares", "", "left left left hard")), (2, 18));
    assert_eq!(
        corner(&game(
            "squares",
            "",
            &format!("{} hard", "right ".repeat(9))
        )),
        (8, 18)
    );
}

#[test]
fn an_untouched_game_tops_out_without_overlapping() {
    let game = game("squares", "", "200000: end");
    assert_eq!(game.status(), Status::Lost(Loss::Blocked));
    assert_eq!(game.board().picture(), [".....OO..."; 20]);
}

#[test]
fn a_modern_piece_drops_in_a_row_if_that_is_free() {
    assert_eq!(corner(&game("sprint", TS, "")), (3, 19));
    assert_eq!(
        corner(&game("sprint", &position("T", &["....X....."; 20]), "")),
        (3, 20)
    );
}

#[test]
fn hold_works_once_a_piece_and_returns_it_unturned() {
    let game = game("practice", r#""queue":"TOS""#, "cw hold hold hard hold");
    assert_eq!(
        (game.hold(), game.piece().unwrap()),
        (Some(Kind::S), game.spawn_of(Kind::T))
    );
}

#[test]
fn classic_has_no_hold() {
    assert_eq!(game("classic", TS, "hold").hold(), None);
}

#[test]
fn hold_at_the_instant_of_locking_loses_no_piece() {
    let dealt = |hold_ms| {
        let timeline = timeline(
            "sprint",
            r#""queue":"TOS""#,
            &format!("sonic {hold_ms}: hold"),
        );
        let (game, locked) = (
            timeline.arena().game(Seat::First),
            timeline.locks(Seat::First).first(),
        );
        [
            locked.map(|lock| lock.piece.kind),
            game.hold(),
            game.piece().map(|piece| piece.kind),
        ]
    };
    assert_eq!(dealt(499), [None, Some(Kind::T), Some(Kind::O)]);
    assert_eq!(dealt(500), [Some(Kind::T), Some(Kind::O), Some(Kind::S)]);
}

#[test]
fn wiggling_cannot_stall_for_ever() {
    let wiggles: String = (1..=40)
        .map(|n| format!("{}: {} ", n * 400, ["left", "right"][n % 2]))
        .collect();
    let timeline = timeline("sprint", TS, &format!("sonic {wiggles}"));
    assert_eq!(timeline.locks(Seat::First)[0].ms, 15 * 400 + 10);
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let ledge = position("O", &["....XXXXXX"]);
    let wiggles = "right left ".repeat(6);
    let script = format!("sonic {wiggles} left left down 100: left right 400: end");
    assert_eq!(game("sprint", &ledge, &script).stats().pieces, 0);
}

#[test]
fn leftover_gravity_does_not_undo_an_upward_kick() {
    let fields = position("T", &["...XX....."; 18]);
    let kicked = corner(&game("classic", &fields, "390: cw"));
    assert_eq!(kicked, (3, 18));
    let slid_off = |ms| {
        corner(&game(
            "classic",
            &fields,
            &format!("390: cw right right {ms}: end"),
        ))
    };
    assert_eq!([slid_off(780), slid_off(790)], [(5, 18), (5, 17)]);
}

#[test]
fn marathon_falls_several_rows_a_tick_at_high_levels() {
    let row_at = |level, ms| {
        corner(&game(
            "marathon",
            &format!(r#"{TS},"rules":{{"level":{level}}}"#),
            &format!("{ms}: end"),
        ))
        .1
    };
    // A row takes 793 ms at level 2, and 7.06 ms at level 15.
    assert_eq!(
        [row_at(2, 790), row_at(2, 800), row_at(15, 100)],
        [19, 18, 5]
    );
}

#[test]
#[rustfmt::skip]
fn a_spin_needs_the_turn_to_come_last() {
    let slot = position("T", &["XXXX......",
                               "XXX...XXXX",
                               "XXXX.XXXXX"]);
    let spin = |script| timeline("practice", &slot, script).locks(Seat::First)[0].clear.spin;
    assert_eq!([spin("cw sonic cw hard"), spin("cw hard")], [Spin::Full, Spin::None]);
}

#[test]
fn the_clock_stops_at_the_goal() {
    let fields = format!(
        r#"{},"rules":{{"goal":{{"lines":4}}}}"#,
        position("I", &QUAD_READY)
    );
    let sprint = game("sprint", &fields, &format!("70: {QUAD} 900: hard"));
    assert_eq!(
        (sprint.status(), sprint.ms(), sprint.stats().pieces),
        (Status::Finished, 70, 1)
    );
    let ultra = game("ultra", "", "130000: hard");
    assert_eq!((ultra.status(), ultra.ms()), (Status::Finished, 120_000));
}

#[test]
fn a_game_finishes_after_a_hundred_hours() {
    let game = game("practice", "", "+left 360000000: end");
    assert_eq!((game.status(), game.ms()), (Status::Finished, 360_000_000));
}

#[test]
fn dig_starts_with_nine_rows_of_one_hole() {
    let game = game("dig", "", "");
    let holes: Vec<usize> = game
        .board()
        .picture()
        .iter()
        .map(|row| row.matches('.').count())
        .collect();
    assert_eq!((holes, game.rows_left()), (vec![1; 9], Some(18)));
}

#[test]
fn garbage_enters_after_half_a_second_at_a_lock_that_clears_nothing() {
    let height = |ms| {
        let timeline = timeline(
            "versus",
            &position("IO", &QUAD_READY),
            &format!("{QUAD} {ms}: 2/hard"),
        );
        timeline.arena().games()[1].board().stack().len()
    };
    assert_eq!([height(499), height(500)], [5, 9]);
}

#[test]
fn garbage_that_arrives_with_a_clear_is_cancelled_or_waits() {
    let after = |queue, answer: &str| {
        let answer: String = answer.split(' ').map(|step| format!("2/{step} ")).collect();
        let timeline = timeline(
            "versus",
            &position(queue, &QUAD_READY),
            &format!("{QUAD} 500: {answer}"),
        );
        let incoming = |seat: usize| {
            timeline.arena().games()[seat]
                .incoming()
                .map(|i| i.lines)
                .sum::<u32>()
        };
        (
            incoming(0),
            incoming(1),
            timeline.arena().games()[1].stats().lines,
        )
    };
    assert_eq!(after("II", QUAD), (0, 0, 4));
    assert_eq!(
        after("IL", "hold ccw right right right right right hard"),
        (0, 3, 2)
    );
}

#[test]
fn garbage_that_pushes_the_stack_out_of_the_top_loses() {
    let rows = [&["X........."; 33][..], &QUAD_READY].concat();
    let timeline = timeline(
        "versus",
        &position("IO", &rows),
        &format!("{QUAD} 500: 2/hard"),
    );
    assert_eq!(
        timeline.arena().games()[1].status(),
        Status::Lost(Loss::Buried)
    );
    assert_eq!(timeline.arena().winner(), Some(Seat::First));
}
