//! Arguments in; a window or a command out.

use anyhow::Result;
use clap::{Parser, Subcommand};
use ochimono::app::App;
use ochimono::cli::{self, PlayArguments, Selection, TextCommand};
use ochimono::settings::Language;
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
    Play(Box<PlayArguments>),
    /// Open a replay in the viewer
    Watch {
        /// A replay from Ochimono, TETR.IO or Jstris
        file: PathBuf,
        #[command(flatten)]
        selection: Selection,
    },
    #[command(flatten)]
    Text(TextCommand),
}

fn main() -> ExitCode {
    run(Arguments::parse().command).unwrap_or_else(|error| cli::report(&error))
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    let app = match command {
        Some(Command::Text(command)) => return command.run(),
        Some(Command::Watch { file, selection }) => {
            let showing = selection.open(&file)?;
            App::new(Home::locate()).watching(showing)
        }
        Some(Command::Play(arguments)) => {
            let start = arguments.start().unwrap_or_else(|usage| usage.exit());
            App::new(Home::locate()).playing(start)
        }
        None => App::new(Home::locate()),
    };
    let locale = sys_locale::get_locale().unwrap_or_default();
    ochimono::platform::open(app.on_system_in(Language::of_locale(&locale)));
    Ok(ExitCode::SUCCESS)
}
