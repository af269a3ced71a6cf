//! Boards going to and from other programs.

use crate::desktop::{Desktop, Running, wait_for};
use crate::support::*;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

const ROW: &str = "XXXX..XXX.";

/// What another program gets when it asks the clipboard for a format.
fn read_clipboard(desktop: &Desktop, format: &str) -> Option<String> {
    desktop.run(
        "xclip",
        &["-selection", "clipboard", "-out", "-target", format],
    )
}

/// Another program, which has copied a text and offers it while it runs.
fn copy_elsewhere(desktop: &Desktop, text: &str) -> Running {
    fs::write(desktop.home.path().join("copied"), text).unwrap();
    let arguments = ["-selection", "clipboard", "-quiet", "copied"];
    Running::quietly(desktop.command("xclip").args(arguments))
}

#[test]
#[ignore = "needs an X server"]
fn a_board_goes_through_the_clipboard() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play practice --queue OOO");
    desktop.keys("space k space v");
    recorded(&desktop, |game| locks(game) == 2 && stack(game).len() == 2);
}

#[test]
#[ignore = "needs an X server"]
fn another_program_can_ask_for_the_formats_and_then_paste() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play practice --queue OOO");
    desktop.keys("space k");
    let formats = wait_for("the copy", || read_clipboard(&desktop, "TARGETS"));
    assert!(formats.lines().any(|format| format == "UTF8_STRING"));
    let pasted = read_clipboard(&desktop, "UTF8_STRING").unwrap();
    assert!(pasted.starts_with("v115@"), "{pasted}");
}

#[test]
#[ignore = "needs an X server"]
fn a_stalled_owner_stops_neither_the_game_nor_a_later_paste() {
    let desktop = Desktop::start();
    let stalled = copy_elsewhere(&desktop, "never delivered");
    wait_for("the other program's copy", || {
        read_clipboard(&desktop, "TARGETS")
    });
    let Running(process) = &stalled;
    run(&desktop, &format!("kill -STOP {}", process.id()));
    let _game = launch(&desktop, "play practice --queue OOO");
    desktop.keys("v space");
    assert_eq!(stack_after(&desktop, 1), ["....OO...."; 2]);

    let _owner = copy_elsewhere(&desktop, ROW);
    wait_until("the paste", || {
        desktop.keys("v");
        sleep(Duration::from_millis(100));
        newest_replay(&desktop).is_some_and(|game| stack(&game) == [ROW])
    });
}

#[test]
#[ignore = "needs an X server"]
fn the_usual_shortcuts_work_in_practice() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play practice --queue OOO");
    let wait_for_rows = |rows| recorded(&desktop, |game| stack(game).len() == rows);
    run(&desktop, "xdotool key space ctrl+c space");
    wait_for_rows(4);
    run(&desktop, "xdotool key ctrl+z");
    wait_for_rows(2);
    run(&desktop, "xdotool key ctrl+y");
    wait_for_rows(4);
    run(&desktop, "xdotool key ctrl+v");
    let pasted = wait_for_rows(2);
    assert_eq!(locks(&pasted), 2);
}
