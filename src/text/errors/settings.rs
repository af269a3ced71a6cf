//! What is wrong with the settings file.

use crate::settings::{Bindings, Values};
use crate::store::{FileFault, LineFault, SettingsProblem};
use crate::text::language::Say;

impl Say for SettingsProblem {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            SettingsProblem::File(fault) => format!(
                "{}。初期設定で動作し、ファイルは変更しません。",
                fault.japanese()
            ),
            SettingsProblem::Line { line, key, fault } => {
                format!("settings.toml {line}行目：{key} {}", fault.japanese())
            }
        }
    }
}

impl Say for FileFault {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            FileFault::System(cause) => format!("settings.tomlにアクセスできません（{cause}）"),
            FileFault::NotToml { line, cause } => {
                format!("settings.tomlの{line}行目を読み取れません（{cause}）")
            }
            FileFault::TooNew(version) => {
                format!("バージョン{version}のsettings.tomlには新しいOchimonoが必要です")
            }
            FileFault::NotATable(name) => format!("settings.tomlの{name}がテーブルではありません"),
        }
    }
}

/// Each follows the name of a setting.
impl Say for LineFault {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            LineFault::Takes(values) => {
                format!("には{}を指定してください", values_in_japanese(values))
            }
            LineFault::NotKeys => "には引用符で囲んだキー名を指定してください".into(),
            LineFault::TooManyKeys => {
                format!("に指定できるキーは{}つまでです", Bindings::MOST_KEYS)
            }
            LineFault::UnknownKey(name) => format!("の{name:?}はキーの名前ではありません"),
            LineFault::BelongsUnder(table) => format!("は[{table}]の下に書いてください"),
            LineFault::BadVersion => "は最初のテーブルより前に、整数で書いてください".into(),
            LineFault::Unknown => "という設定はありません".into(),
        }
    }
}

fn values_in_japanese(values: &Values) -> String {
    match values {
        Values::Number { low, high, .. } => format!("{low}から{high}までの整数"),
        Values::Switch => "trueかfalse".into(),
        Values::Choice(names) => format!("\"{}\"のいずれか", names.join("\"、\"")),
        Values::Colour => r##""#38cfe0"のような色か"theme""##.into(),
        Values::Text => "引用符で囲んだ文字列".into(),
    }
}
