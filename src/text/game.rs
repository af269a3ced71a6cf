//! The names of the engine's things.

use super::japanese::words_of_clear;
use super::language::Say;
use crate::engine::{Clear, Mode, RuleSetName, Spin};
use crate::store::Category;

impl Say for Mode {
    fn english(&self) -> String {
        match self {
            Mode::Classic => "Classic",
            Mode::Squares => "Squares",
            Mode::Marathon => "Marathon",
            Mode::Sprint => "Sprint",
            Mode::Ultra => "Ultra",
            Mode::Dig => "Dig",
            Mode::Versus => "Versus",
            Mode::Practice => "Practice",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Mode::Classic => "クラシック",
            Mode::Squares => "スクエア",
            Mode::Marathon => "マラソン",
            Mode::Sprint => "スプリント",
            Mode::Ultra => "ウルトラ",
            Mode::Dig => "掘り",
            Mode::Versus => "対戦",
            Mode::Practice => "練習",
        }
        .into()
    }
}

impl Say for RuleSetName {
    fn english(&self) -> String {
        match self {
            RuleSetName::Standard => "Standard",
            RuleSetName::League => "League",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            RuleSetName::Standard => "標準",
            RuleSetName::League => "リーグ",
        }
        .into()
    }
}

/// The usual rule set goes without saying.
impl Say for Category {
    fn english(&self) -> String {
        match self.rules {
            RuleSetName::Standard => self.mode.english(),
            rules => format!("{} · {}", self.mode.english(), rules.english()),
        }
    }

    fn japanese(&self) -> String {
        match self.rules {
            RuleSetName::Standard => self.mode.japanese(),
            rules => format!("{}・{}", self.mode.japanese(), rules.japanese()),
        }
    }
}

/// What players call it, such as "quad" or "spin double". Empty for a plain lock.
impl Say for Clear {
    fn english(&self) -> String {
        let spin = match self.spin {
            Spin::None => "",
            Spin::Mini => "mini spin",
            Spin::Full => "spin",
        };
        let rows = match self.lines {
            0 => "",
            1 => "single",
            2 => "double",
            3 => "triple",
            _ => "quad",
        };
        format!("{spin} {rows}").trim().to_owned()
    }

    fn japanese(&self) -> String {
        words_of_clear(*self).concat()
    }
}
