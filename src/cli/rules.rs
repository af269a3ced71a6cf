//! The `--rules` option, which several commands share.

use crate::engine::{Mode, RuleSetName, Rules};
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
pub struct RulesOption {
    /// The rule set
    #[arg(long = "rules", value_name = "SET", default_value = "standard")]
    #[arg(ignore_case = true, value_parser = rule_sets())]
    name: RuleSetName,
}

impl RulesOption {
    /// A mode's rules under the chosen set.
    pub fn of(&self, mode: Mode) -> Rules {
        mode.rules_under(self.name)
    }
}

/// Reads the name of a rule set.
pub fn rule_sets() -> impl TypedValueParser<Value = RuleSetName> {
    let names = PossibleValuesParser::new(RuleSetName::ALL.map(RuleSetName::name));
    names.try_map(|name| RuleSetName::named(&name).ok_or("no such rule set"))
}
