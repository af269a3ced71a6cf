//! The `--rules` option, which several commands share.

use crate::engine::{Mode, RuleSetName, Rules};
use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct RulesOption {
    /// The rule set: standard or league
    #[arg(long = "rules", value_name = "SET", default_value = "standard", value_parser = parse)]
    name: RuleSetName,
}

impl RulesOption {
    /// A mode's rules under the chosen set.
    pub fn of(&self, mode: Mode) -> Rules {
        mode.rules_under(self.name)
    }
}

fn parse(text: &str) -> Result<RuleSetName> {
    RuleSetName::named(text).context("the rule sets are standard and league")
}
