//! The names of the engine's things.

use super::japanese::words_of_clear;
use super::language::Say;
use crate::engine::{Clear, Goal, Mode, RuleSetName, Spin, Variant};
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

impl Say for Variant {
    fn english(&self) -> String {
        match self.goal() {
            Goal::Lines(lines) => format!("{lines} lines"),
            Goal::Dig { rows, .. } => format!("{rows} rows"),
            Goal::Survive => "Survival".into(),
            _ => "Endless".into(),
        }
    }

    fn japanese(&self) -> String {
        match self.goal() {
            Goal::Lines(lines) => format!("{lines}ライン"),
            Goal::Dig { rows, .. } => format!("{rows}段"),
            Goal::Survive => "サバイバル".into(),
            _ => "エンドレス".into(),
        }
    }
}

/// The usual options go without saying.
impl Say for Category {
    fn english(&self) -> String {
        let mode = self.mode.english();
        match self.variant {
            _ if self.is_usual() => mode,
            Some(variant) => format!("{mode} · {}", variant.english()),
            None => format!("{mode} · {}", self.rules.english()),
        }
    }

    fn japanese(&self) -> String {
        let mode = self.mode.japanese();
        match self.variant {
            _ if self.is_usual() => mode,
            Some(variant) => format!("{mode}・{}", variant.japanese()),
            None => format!("{mode}・{}", self.rules.japanese()),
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
