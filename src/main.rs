//! Arguments in; a window or a command out.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use ochimono::app::{App, Start};
use ochimono::cli::{self, TextCommand};
use ochimono::engine::{Board, Kind, Mode};
use ochimono::replay::position;
use ochimono::store::Home;
use std::path::PathBuf;
use std::process::ExitCode;

/// A falling-block puzzle. With no command, it opens the menu.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play {
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Mode::ALL.map(Mode::name)).try_map(mode))]
        mode: Mode,
        /// Deal the same pieces every time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Pieces to deal first, such as TIO
        #[arg(long, value_name = "PIECES", value_parser = Kind::parse_queue)]
        queue: Option<std::vec::Vec<Kind>>,
        /// A stack to start on: rows joined by /, top row first, or a fumen string or link
        #[arg(long, value_parser = |text: &str| position::parse(text).map(Box::new))]
        board: Option<Box<Board>>,
    },
    /// Open a replay in the viewer
    Watch {
        /// A replay file
        file: PathBuf,
        #[command(flatten)]
        selection: cli::Selection,
    },
    #[command(flatten)]
    Text(TextCommand),
}

fn mode(name: String) -> Result<Mode, &'static str> {
    Mode::named(&name).ok_or("no such mode")
}

fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|error| cli::report(&error))
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    let home = Home::locate();
    let app = match command {
        Some(Command::Text(command)) => return command.run(),
        Some(Command::Watch { file, selection }) => {
            let timeline = selection.open(&file)?.opened.timeline;
            App::new(home).watching(timeline)
        }
        Some(Command::Play {
            mode,
            seed,
            queue,
            board,
        }) => App::new(home).playing(Start {
            mode,
            seed,
            queue,
            board: board.map(|board| *board),
        }),
        None => App::new(home),
    };
    ochimono::platform::open(app);
    Ok(ExitCode::SUCCESS)
}
