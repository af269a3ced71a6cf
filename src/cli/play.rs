//! The arguments of `ochimono play`.

use super::rules::rule_sets;
use crate::engine::{Board, Kind, Mode, RuleSetName};
use crate::play::Start;
use crate::replay::position;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;

/// What can be chosen about a game on the command line.
#[derive(clap::Args)]
pub struct PlayArguments {
    #[arg(ignore_case = true, value_parser = modes())]
    mode: Mode,
    /// The rule set of Versus or Practice, in place of the one in the settings
    #[arg(long, ignore_case = true, value_parser = rule_sets())]
    rules: Option<RuleSetName>,
    /// Deal the same pieces every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Pieces to deal first, such as TIO
    // The long path keeps clap from reading this as an option that can be repeated.
    #[arg(long, value_name = "PIECES", value_parser = Kind::parse_queue)]
    queue: Option<std::vec::Vec<Kind>>,
    /// A stack to start on: rows joined by /, top row first, or a fumen string or link
    #[arg(long, value_parser = position::parse)]
    board: Option<Board>,
}

impl PlayArguments {
    /// The game that they ask for, unless they do not go together.
    pub fn start(self) -> Result<Start, clap::Error> {
        if self.rules == Some(RuleSetName::League) && !self.mode.row().offers_league {
            let message = format!(
                "{} has no League rules; versus and practice do\n",
                self.mode.name()
            );
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
        Ok(Start {
            mode: self.mode,
            rules: self.rules,
            seed: self.seed,
            queue: self.queue,
            board: self.board,
        })
    }
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    let names = PossibleValuesParser::new(Mode::ALL.map(Mode::name));
    names.try_map(|name| Mode::named(&name).ok_or("no such mode"))
}
