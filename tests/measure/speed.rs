//! Measures long replays and a large history.
//!
//!     cargo run --release --example speed -- FOLDER
//!
//! It leaves `1h.jsonl` and `10h.jsonl` in the folder for timing `inspect`, and a `home` with
//! 10,000 games for timing the start.

use anyhow::{Context, Result};
use ochimono::app::{App, Input};
use ochimono::bot::{Budget, Builtin, Player, Situation, Style, Weights, route};
use ochimono::engine::{Button, Command, Goal, Mode, Move, Ms, Random, Seat};
use ochimono::replay::{self, Header, Timeline};
use ochimono::settings::Key;
use ochimono::store::Home;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

const HOUR: Ms = 3_600_000;
const PIECE_MS: Ms = 400;

/// A game as a quick person plays it: 2.5 pieces a second, by presses and releases, with gravity.
fn played_by_keys(header: Header, length: Ms) -> Result<Timeline> {
    let mut timeline = Timeline::new(header);
    let mut bot = Builtin::strongest(Weights::of(Style::Clean), Budget::Nodes(1500));
    for start in (0..length).step_by(PIECE_MS as usize) {
        timeline.advance_to(start);
        let game = timeline.arena().game(Seat::First);
        let Some(situation) = Situation::of(game, start) else {
            break;
        };
        for step in route::in_game(game, bot.choose(&situation).unwrap()).context("no route")? {
            match Button::ALL
                .into_iter()
                .find(|button| button.first_move() == step)
            {
                Some(button) => [Command::Press(button), Command::Release(button)]
                    .into_iter()
                    .for_each(|command| {
                        _ = timeline.give(Seat::First, command);
                        timeline.advance_to(timeline.now() + 10);
                    }),
                None => _ = timeline.give(Seat::First, Command::Move(Move::Sonic)),
            }
        }
    }
    Ok(timeline)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn long_game(folder: &Path, hours: Ms) -> Result<()> {
    let mut header = Header::new(Mode::Sprint);
    header.setup.rules.goal = Goal::Endless;
    let file = played_by_keys(header, hours * HOUR)?.take_unsaved();
    fs::write(folder.join(format!("{hours}h.jsonl")), &file)?;
    let (loaded, reading) = timed(|| replay::read(file.as_bytes()));
    let (timeline, mut random) = (loaded?.timeline, Random(0));
    let seeks =
        (0..10_000).map(|_| timed(|| timeline.at(random.below(timeline.now() as usize) as Ms)).1);
    let (pieces, slowest) = (
        timeline.locks(Seat::First).len(),
        seeks.max().unwrap_or_default(),
    );
    println!(
        "{hours} h, {pieces} pieces, {} kB: read in {reading:.1?}, slowest seek {slowest:.2?}",
        file.len() / 1000
    );
    Ok(())
}

/// The time to the menu's first picture, and from there to a complete list of games.
fn open_history(label: &str, home: &Path) {
    let (mut app, start) = timed(|| {
        let app = App::new(Home::at(home));
        ochimono::view::draw(&app, 800.0, 540.0);
        app
    });
    let settle = |app: &mut App| {
        while app.library().is_scanning() {
            thread::sleep(Duration::from_millis(1));
            app.update(0, []);
        }
    };
    let ((), background) = timed(|| settle(&mut app));
    let keys = [Key::END, Key::UP, Key::UP, Key::ENTER];
    let ((), list) = timed(|| {
        app.update(
            0,
            keys.into_iter()
                .flat_map(|key| [Input::Press(key), Input::Release(key)]),
        );
        ochimono::view::draw(&app, 800.0, 540.0);
    });
    settle(&mut app);
    println!(
        "{label}: menu in {start:.1?}, games read after {background:.1?}, list opens in {list:.1?}"
    );
}

fn main() -> Result<()> {
    let folder = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .context("name a folder to work in")?,
    );
    let home = folder.join("home");
    fs::create_dir_all(home.join("replays"))?;
    [1, 10]
        .into_iter()
        .try_for_each(|hours| long_game(&folder, hours))?;

    let sprint = played_by_keys(
        Header {
            ranked: true,
            ..Header::new(Mode::Sprint)
        },
        HOUR,
    )?
    .take_unsaved();
    (0..10_000).try_for_each(|n| fs::write(home.join(format!("replays/{n}.jsonl")), &sprint))?;
    open_history("no games", &folder.join("empty"));
    open_history("10,000 games, no index", &home);
    open_history("10,000 games", &home);
    Ok(())
}
