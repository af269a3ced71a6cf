//! Keys work by position, whatever the layout.

use crate::desktop::Desktop;
use crate::support::*;

// X's numbers for places on the keyboard.
const Z: u8 = 52;
const X: u8 = 53;
const C: u8 = 54;
const SPACE: u8 = 65;

const LAYOUTS: [&str; 8] = [
    "us",
    "de",
    "fr",
    "ru",
    "us -variant dvorak",
    "gr",
    "tr -variant f",
    "il",
];

fn use_layout(desktop: &Desktop, layout: &str) {
    run(desktop, &format!("setxkbmap -layout {layout}"));
}

fn tap(desktop: &Desktop, places: &[u8]) {
    for place in places {
        run(desktop, &format!("xdotool key {place}"));
    }
}

const TURNS_AND_HOLD: &str = "play practice --queue TTOI";

/// Turns one T left and the other right, and holds the O so that the I lands on top.
#[track_caller]
fn assert_turns_and_hold_work(desktop: &Desktop, layout: &str) {
    tap(desktop, &[Z, SPACE, X, SPACE, C, SPACE]);
    let expected = [
        "...IIII...",
        "....T.....",
        "....TT....",
        "....T.....",
        "....T.....",
        "...TT.....",
        "....T.....",
    ];
    assert_eq!(stack_after(desktop, 3), expected, "under {layout}");
}

#[test]
#[ignore = "needs an X server"]
fn the_keys_at_z_x_and_c_work_under_every_layout() {
    for layout in LAYOUTS {
        let desktop = Desktop::start();
        use_layout(&desktop, layout);
        let _game = launch(&desktop, TURNS_AND_HOLD);
        assert_turns_and_hold_work(&desktop, layout);
    }
}

#[test]
#[ignore = "needs an X server"]
fn they_work_after_the_layout_changes_in_a_game() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, TURNS_AND_HOLD);
    use_layout(&desktop, "ru");
    assert_turns_and_hold_work(&desktop, "ru");
}

#[test]
#[ignore = "needs an X server"]
fn a_caps_lock_that_was_made_escape_pauses() {
    const CAPS_LOCK: u8 = 66;
    let desktop = Desktop::start();
    use_layout(&desktop, "us -option caps:escape");
    let _game = launch(&desktop, "play practice");
    let window = desktop.window();
    tap(&desktop, &[CAPS_LOCK]);
    wait_until("the pause", || shows_a_dialog(&desktop, window));
}
