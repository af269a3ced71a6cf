//! Tests that drive the real window on a private X desktop. They run only when asked for:
//!
//!     cargo test --test window -- --ignored --test-threads 1
#![cfg(target_os = "linux")]

mod desktop;

use desktop::{Area, Desktop, Running, wait_for};
use ochimono::bot::{Budget, Builtin, Player, Situation, Style, route};
use ochimono::engine::{Command, Mode, Move, Status};
use ochimono::replay::{Header, Timeline};
use ochimono::store::open_replay;
use std::fs;

const WHITE: u32 = 0xff_ffff;
/// The colours of a dialog's panel in the tutorial theme and in the game's own.
const PANELS: [u32; 2] = [0x14_1414, 0x1d_2336];

/// Starts the game, and returns once it has drawn something.
fn launch(desktop: &Desktop, arguments: &str) -> (Running, Area) {
    let mut command = desktop.command(env!("CARGO_BIN_EXE_ochimono"));
    let game = Running(command.args(arguments.split_whitespace()).spawn().unwrap());
    let window = desktop.window();
    wait_for("a picture", || {
        desktop
            .pixels(window)
            .iter()
            .any(|&pixel| pixel != 0)
            .then_some(())
    });
    (game, window)
}

/// The core game's picture: a margin of one cell, 2 px lines on the cells' edges, and filled cells.
fn field_with(filled: &[(usize, usize)], cell: usize) -> Vec<u32> {
    let line = cell / 10;
    let pixel = |x: usize, y: usize| {
        let on_grid = |at: usize, cells: usize| {
            (cell..=cell * (cells + 1) + line - 1).contains(&(at + line / 2))
        };
        let on_line = |at: usize| (at + line / 2) % cell < line;
        let is_filled = filled
            .iter()
            .any(|&(column, row)| (x / cell, y / cell) == (column + 1, 20 - row));
        if on_grid(x, 10) && on_grid(y, 20) && (on_line(x) || on_line(y) || is_filled) {
            WHITE
        } else {
            0
        }
    };
    (0..22 * cell)
        .flat_map(|y| (0..12 * cell).map(move |x| pixel(x, y)))
        .collect()
}

fn square(x: usize, y: usize) -> Vec<(usize, usize)> {
    vec![(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
}

/// Repeats keys that start with a restart until the field is right, since gravity keeps changing it.
#[track_caller]
fn keys_lead_to(desktop: &Desktop, keys: &str, filled: &[(usize, usize)], cell: usize) {
    let expected = field_with(filled, cell);
    wait_for("the field", || {
        let field = desktop.window().middle(12 * cell, 22 * cell);
        desktop.keys(keys);
        std::thread::sleep(std::time::Duration::from_millis(100));
        (desktop.pixels(field) == expected).then_some(())
    });
}

#[track_caller]
fn wait_for_dialog(desktop: &Desktop, window: Area, is_wanted: bool) {
    wait_for("a dialog to open or close", || {
        let pixels = desktop.pixels(window.middle(180, 100));
        let is_open =
            pixels.iter().filter(|pixel| PANELS.contains(pixel)).count() > pixels.len() / 3;
        (is_open == is_wanted).then_some(())
    });
}

/// The newest game on disk, once something holds of it.
#[track_caller]
fn recorded(desktop: &Desktop, holds: impl Fn(&Timeline) -> bool) -> Timeline {
    wait_for("the replay", || {
        let files = fs::read_dir(desktop.home.path().join("replays"))
            .ok()?
            .flatten();
        let newest = files.max_by_key(|file| file.metadata().unwrap().modified().unwrap())?;
        Some(open_replay(&newest.path()).ok()?.timeline).filter(&holds)
    })
}

#[test]
#[ignore = "needs an X server"]
fn squares_is_drawn_to_the_pixel_and_follows_its_keys_at_any_size() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play squares");
    keys_lead_to(&desktop, "r", &square(5, 18), 20);
    keys_lead_to(&desktop, "r Left Left d d d Right", &square(4, 15), 20);
    desktop.run(
        "xdotool",
        &[
            "getactivewindow",
            "windowmove",
            "0",
            "40",
            "windowsize",
            "1000",
            "790",
        ],
    );
    wait_for("the new size", || {
        (desktop.window().w == 1000).then_some(())
    });
    keys_lead_to(
        &desktop,
        "r Right space",
        &[square(6, 0), square(6, 18)].concat(),
        30,
    );
}

#[test]
#[ignore = "needs an X server"]
fn classic_plays_from_the_menu_to_game_over_and_restarts() {
    let desktop = Desktop::start();
    let (_game, window) = launch(&desktop, "");
    desktop.keys(&format!("Return {}", "space ".repeat(20)));
    let lost = recorded(&desktop, |game| !game.arena().is_playing());
    assert_eq!(lost.header().mode, Mode::Classic);
    wait_for_dialog(&desktop, window, true);
    desktop.keys("r space");
    recorded(&desktop, |game| {
        game.locks(ochimono::engine::Seat::First).len() == 1
    });
    wait_for_dialog(&desktop, window, false);
}

#[test]
#[ignore = "needs an X server"]
fn losing_the_focus_pauses_and_releases_the_keys() {
    let desktop = Desktop::start();
    let (_game, window) = launch(&desktop, "play practice --queue OOO");
    desktop.run("xdotool", &["key", "space", "keydown", "z"]);
    let other = Running(
        desktop
            .command("xev")
            .args(["-geometry", "50x50+0+0"])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap(),
    );
    wait_for_dialog(&desktop, window, true);
    desktop.run("xdotool", &["keyup", "z"]);
    drop(other);
    recorded(&desktop, |game| {
        !game
            .arena()
            .game(ochimono::engine::Seat::First)
            .is_held(ochimono::engine::Button::Ccw)
    });
}

#[test]
#[ignore = "needs an X server"]
fn a_sprint_is_finished_by_keys() {
    let desktop = Desktop::start();
    let (_game, window) = launch(&desktop, "play sprint --seed 5");
    // Hard drops do nothing in the countdown, so hold is tapped until it shows that play has begun.
    let hold_box = Area {
        x: window.x + 210,
        y: window.y + 100,
        w: 60,
        h: 36,
    };
    wait_for("the countdown", || {
        desktop.keys("c");
        std::thread::sleep(std::time::Duration::from_millis(50));
        desktop
            .pixels(hold_box)
            .iter()
            .any(|&pixel| pixel != PANELS[1])
            .then_some(())
    });
    let mut header = Header::new(Mode::Sprint);
    header.setup.seed = 5;
    let mut twin = Timeline::new(header);
    twin.advance_to(0);
    _ = twin.give(ochimono::engine::Seat::First, Command::Move(Move::Hold));
    let mut bot = Builtin::strongest(Style::Clean.weights(), Budget::Nodes(2000));
    while let Some(situation) = Situation::of(twin.arena().game(ochimono::engine::Seat::First), 0) {
        for step in route::in_game(
            twin.arena().game(ochimono::engine::Seat::First),
            bot.choose(&situation).unwrap(),
        )
        .unwrap()
        {
            desktop.keys(&keys_for(step));
            _ = twin.give(ochimono::engine::Seat::First, Command::Move(step));
        }
    }
    let finished = recorded(&desktop, |game| !game.arena().is_playing());
    assert_eq!(
        finished
            .arena()
            .game(ochimono::engine::Seat::First)
            .status(),
        Status::Finished
    );
    assert_eq!(
        finished.arena().game(ochimono::engine::Seat::First).board(),
        twin.arena().game(ochimono::engine::Seat::First).board()
    );
    wait_for_dialog(&desktop, window, true);
}

fn keys_for(step: Move) -> String {
    match step {
        Move::Sonic => return "d ".repeat(20),
        Move::Left => "Left",
        Move::Right => "Right",
        Move::Down => "d",
        Move::Hard => "space",
        Move::Cw => "x",
        Move::Ccw => "z",
        Move::Flip => "a",
        Move::Hold => "c",
    }
    .to_owned()
}

#[test]
#[ignore = "needs an X server"]
fn a_killed_game_continues_with_every_piece() {
    let desktop = Desktop::start();
    let (game, _) = launch(&desktop, "play practice --queue OOOO");
    desktop.keys("Left Left space space Right Right space");
    recorded(&desktop, |game| {
        game.locks(ochimono::engine::Seat::First).len() == 3
    });
    drop(game);

    wait_for("the window to go", || {
        desktop
            .run("xdotool", &["search", "--name", "Ochimono"])
            .is_none()
            .then_some(())
    });
    let (_game, window) = launch(&desktop, "");
    let card = Area {
        x: window.x + 660,
        y: window.y + 140,
        w: 1,
        h: 1,
    };
    wait_for("the menu", || {
        (desktop.pixels(card) == [PANELS[1]]).then_some(())
    });
    desktop.keys("Home Return");
    wait_for("the game", || {
        (desktop.pixels(card) != [PANELS[1]]).then_some(())
    });
    wait_for_dialog(&desktop, window, true);
    desktop.keys("Return Right Right Right Right space");
    let continued = recorded(&desktop, |game| {
        game.locks(ochimono::engine::Seat::First).len() == 4
    });
    assert_eq!(
        continued
            .arena()
            .game(ochimono::engine::Seat::First)
            .board()
            .picture(),
        ["..OOOOOOOO"; 2]
    );
}

#[test]
#[ignore = "needs an X server"]
fn a_board_goes_through_the_clipboard() {
    let desktop = Desktop::start();
    let _game = launch(&desktop, "play practice --queue OOO");
    desktop.keys("space k space v");
    recorded(&desktop, |game| {
        game.locks(ochimono::engine::Seat::First).len() == 2
            && game
                .arena()
                .game(ochimono::engine::Seat::First)
                .board()
                .stack()
                .len()
                == 2
    });
}

#[test]
#[ignore = "needs an X server"]
fn sound_reaches_the_device_and_only_when_something_happens() {
    let desktop = Desktop::start();
    let capture = desktop.home.path().join("sound.raw");
    let device =
        format!(r#"pcm.!default {{ type file slave.pcm "null" file {capture:?} format "raw" }}"#);
    fs::write(desktop.home.path().join(".asoundrc"), device).unwrap();
    let _game = launch(&desktop, "play practice");
    let samples = || {
        let bytes = fs::read(&capture).unwrap_or_default();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| i16::from_le_bytes(pair))
            .collect::<Vec<_>>()
    };
    let before = wait_for("the device to open", || {
        Some(samples()).filter(|samples| samples.len() > 9600)
    });
    assert!(before.iter().all(|&sample| sample == 0));
    desktop.keys("space");
    wait_for("the lock's sound", || {
        samples()
            .iter()
            .any(|sample| sample.abs() > 3000)
            .then_some(())
    });
}
