//! On Wayland without XWayland the keys, the clipboard and the window's size work as on X11.

use crate::compositor::Compositor;
use crate::desktop::{Area, Desktop, Running, wait_for};
use crate::keyboards::{LAYOUTS, TURNS_AND_HOLD, assert_turns_and_hold_work, use_layout};
use crate::size::saved_size;
use crate::support::*;
use std::fs;
use std::thread::sleep;
use std::time::Duration;

const ROW: &str = "XXXX..XXX.";
const TEXT: &str = "text/plain;charset=utf-8";

fn launch_on(compositor: &Compositor, desktop: &Desktop, arguments: &str) -> Running {
    let mut command = compositor.command(env!("CARGO_BIN_EXE_ochimono"));
    let game = Running::quietly(command.args(arguments.split_whitespace()));
    let screen = compositor.screen();
    wait_until("a picture", || desktop.pixels(screen).contains(&PANEL));
    game
}

fn read_clipboard(compositor: &Compositor) -> Option<String> {
    let mut paste = compositor.command("wl-paste");
    let output = paste.args(["--no-newline", "--type", TEXT]).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    output.status.success().then_some(text)
}

fn has_pasted(desktop: &Desktop, rows: &[&str]) -> bool {
    desktop.keys("v");
    sleep(Duration::from_millis(100));
    newest_replay(desktop).is_some_and(|game| stack(&game) == rows)
}

/// Another program, which has copied a text and offers it while it runs.
fn copy_elsewhere(compositor: &Compositor, text: &str) -> Running {
    let owner = Running::quietly(compositor.command("wl-copy").args(["--foreground", text]));
    wait_until("the other program's copy", || {
        read_clipboard(compositor).is_some_and(|copied| copied == text)
    });
    owner
}

#[test]
#[ignore = "needs an X server"]
fn the_keys_at_z_x_and_c_work_under_every_layout() {
    for layout in LAYOUTS {
        let desktop = Desktop::start();
        use_layout(&desktop, layout);
        let compositor = Compositor::start(&desktop);
        let _game = launch_on(&compositor, &desktop, TURNS_AND_HOLD);
        assert_turns_and_hold_work(&desktop, layout);
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_held_key_repeats_as_itself_after_another_is_released() {
    // Under this layout miniquad has no name for either, and the one at U is undo.
    let desktop = Desktop::start();
    use_layout(&desktop, "ru");
    let compositor = Compositor::start(&desktop);
    let _game = launch_on(&compositor, &desktop, "play practice --queue OOOO");
    desktop.keys("space space space");
    stack_after(&desktop, 3);
    run(&desktop, "xdotool keydown 53 keydown 30 keyup 53");
    stack_after(&desktop, 0);
}

#[test]
#[ignore = "needs an X server"]
fn the_caps_on_screen_follow_the_layout() {
    let desktop = Desktop::start();
    use_layout(&desktop, "us,ru -option grp:caps_toggle");
    fs::write(settings_file(&desktop), "[window]\nfullscreen = true\n").unwrap();
    let compositor = Compositor::start(&desktop);
    let _game = launch_on(&compositor, &desktop, "play practice --queue O");
    let screen = compositor.screen();
    let hints = Area {
        y: screen.y + screen.h * 9 / 10,
        h: screen.h / 10,
        ..screen
    };
    sleep(Duration::from_secs(1));
    let under_us = desktop.pixels(hints);
    desktop.keys("ISO_Next_Group");
    wait_until("Russian caps", || desktop.pixels(hints) != under_us);
    desktop.keys("ISO_Next_Group");
    wait_until("US caps", || desktop.pixels(hints) == under_us);
}

#[test]
#[ignore = "needs an X server"]
fn a_board_goes_to_the_game_itself_and_to_another_program() {
    let desktop = Desktop::start();
    let compositor = Compositor::start(&desktop);
    let _game = launch_on(&compositor, &desktop, "play practice --queue OOO");
    desktop.keys("space k space");
    stack_after(&desktop, 2);
    wait_until("the paste", || has_pasted(&desktop, &["....OO...."; 2]));
    let pasted = wait_for("the copy", || read_clipboard(&compositor));
    assert!(pasted.starts_with("v115@"), "{pasted}");
}

#[test]
#[ignore = "needs an X server"]
fn a_stalled_owner_stops_neither_the_game_nor_a_later_paste() {
    let desktop = Desktop::start();
    let compositor = Compositor::start(&desktop);
    let stalled = copy_elsewhere(&compositor, "never delivered");
    let Running(process) = &stalled;
    run(&desktop, &format!("kill -STOP {}", process.id()));
    let _game = launch_on(&compositor, &desktop, "play practice --queue OOO");
    desktop.keys("v space");
    assert_eq!(stack_after(&desktop, 1), ["....OO...."; 2]);

    drop(stalled);
    let _owner = copy_elsewhere(&compositor, ROW);
    wait_until("the paste", || {
        // The other program took the focus for a moment, which pauses the game.
        desktop.keys("Return");
        has_pasted(&desktop, &[ROW])
    });
}

#[test]
#[ignore = "needs an X server"]
fn the_compositors_fullscreen_leaves_the_size_alone() {
    let desktop = Desktop::start();
    let compositor = Compositor::start(&desktop);
    let game = launch_on(&compositor, &desktop, "");
    let corner = Area {
        w: 1,
        h: 1,
        ..compositor.screen()
    };
    let wallpaper = desktop.pixels(corner);
    run(&desktop, "xdotool key super+shift+f");
    wait_until("fullscreen", || desktop.pixels(corner) != wallpaper);
    sleep(Duration::from_secs(1));
    assert_eq!(saved_size(&desktop), None);

    // Being maximised is a size like any other.
    drop(game);
    let screen = compositor.screen();
    wait_until("the wallpaper", || !desktop.pixels(screen).contains(&PANEL));
    let _game = launch_on(&compositor, &desktop, "");
    run(&desktop, "xdotool key super+shift+m");
    wait_for("the size to be saved", || saved_size(&desktop));
}
