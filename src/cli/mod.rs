//! The commands that open no window and write no files.

mod contest;
mod fumen;
mod inspect;
mod perft;
mod review;
mod terminal;
mod well;

use crate::replay::Timeline;
use crate::store;
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, BufReader};
use std::path::Path;
use std::process::ExitCode;

/// A command that works in a terminal.
#[derive(clap::Subcommand)]
pub enum TextCommand {
    /// Play replays through and print where they end
    Inspect(inspect::Arguments),
    /// Print the coach's verdict on each placement of a replay
    Review(review::Arguments),
    /// Print every page of a fumen
    Fumen(fumen::Arguments),
    /// Count the sequences of placements for a queue, on one thread
    Perft(Box<perft::Arguments>),
    /// Run the built-in bot, speaking TBP on standard input and output
    Bot,
    /// Play two bots against each other
    Match(contest::Match),
    /// Let one bot play with no opponent, and measure its attack
    Solo(contest::Solo),
}

impl TextCommand {
    /// Runs the command.
    pub fn run(self) -> Result<ExitCode> {
        match self {
            TextCommand::Inspect(arguments) => return inspect::run(&arguments),
            TextCommand::Review(arguments) => review::run(&arguments)?,
            TextCommand::Fumen(arguments) => fumen::run(&arguments)?,
            TextCommand::Perft(arguments) => perft::run(&arguments)?,
            TextCommand::Bot => crate::bot::tbp::serve(BufReader::new(io::stdin()), io::stdout())?,
            TextCommand::Match(arguments) => arguments.run()?,
            TextCommand::Solo(arguments) => arguments.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Prints an error as one line on standard error, and returns the status to exit with.
pub fn report(error: &anyhow::Error) -> ExitCode {
    // A reader that has seen enough, such as `head`, is no failure.
    if error
        .downcast_ref()
        .is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    terminal::note(format!("{error:#}"));
    ExitCode::FAILURE
}

/// Opens a replay named on the command line, with a note if its last line was dropped.
pub fn open(path: &Path) -> Result<Timeline> {
    let loaded = store::open_replay(path).with_context(|| path.display().to_string())?;
    if let Some(line) = loaded.torn_line {
        eprintln!(
            "ochimono: {}: line {line}: cut short, so it is left out",
            path.display()
        );
    }
    Ok(loaded.timeline)
}

/// A bar on standard error, which stays hidden unless that is a terminal.
fn progress(length: u64, unit: &str) -> Result<ProgressBar> {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {unit} {{msg}}");
    Ok(ProgressBar::new(length).with_style(ProgressStyle::with_template(&template)?))
}
