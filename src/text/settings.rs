//! The words of the settings screen.

use super::language::Say;
use super::play::Player;
use crate::app::{Row, Tab};
use crate::engine::Seat;
use crate::settings::{
    Action, KeyTable, LanguageChoice, PieceColour, Preset, Setting, Settings, ThemeName, Value,
};

/// Timings are also shown in frames, at 60 a second.
const FRAMES_A_MS: f64 = 60.0 / 1000.0;

/// The title, and the notes on a row.
#[derive(Clone, Debug)]
pub enum SettingsText {
    Title,
    Trying,
    PressAKey,
    PressAButton,
    NoKey,
    Conflict,
    AlsoBound { key: String, other: Action },
    OnBothHalves { key: String, seat: Seat },
    NoProgram,
    NameAProgram,
}

impl Say for SettingsText {
    fn english(&self) -> String {
        match self {
            SettingsText::Title => "Settings".into(),
            SettingsText::Trying => "Playing in the small well".into(),
            SettingsText::PressAKey => "Press a key…".into(),
            SettingsText::PressAButton => "Press a button…".into(),
            SettingsText::NoKey => "no key".into(),
            SettingsText::Conflict => "conflict".into(),
            SettingsText::AlsoBound { key, other } => {
                format!("{key} is also bound to “{}”.", other.english())
            }
            SettingsText::OnBothHalves { key, seat } => {
                format!("{key} is also one of player {}'s keys.", seat.number())
            }
            SettingsText::NoProgram => "none".into(),
            SettingsText::NameAProgram => "name one first".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            SettingsText::Title => "設定".into(),
            SettingsText::Trying => "ミニフィールドでお試し中".into(),
            SettingsText::PressAKey => "キーを押してください…".into(),
            SettingsText::PressAButton => "ボタンを押してください…".into(),
            SettingsText::NoKey => "未設定".into(),
            SettingsText::Conflict => "重複".into(),
            SettingsText::AlsoBound { key, other } => {
                format!("{key}は「{}」にも割り当てられています。", other.japanese())
            }
            SettingsText::OnBothHalves { key, seat } => {
                format!("{key}は{}Pのキーにも割り当てられています。", seat.number())
            }
            SettingsText::NoProgram => "なし".into(),
            SettingsText::NameAProgram => "プログラム未指定".into(),
        }
    }
}

impl Say for Tab {
    fn english(&self) -> String {
        match self {
            Tab::Handling => "Handling",
            Tab::Keys => "Keys",
            Tab::Game => "Game",
            Tab::Look => "Look",
            Tab::Colours => "Colours",
            Tab::System => "System",
            Tab::Pad => "Pad",
            Tab::Player(seat) => return Player::Numbered(seat.number()).english(),
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Tab::Handling => "操作感",
            Tab::Keys => "キー",
            Tab::Game => "ゲーム",
            Tab::Look => "表示",
            Tab::Colours => "色",
            Tab::System => "システム",
            Tab::Pad => "パッド",
            Tab::Player(seat) => return Player::Numbered(seat.number()).japanese(),
        }
        .into()
    }
}

impl Say for Preset {
    fn english(&self) -> String {
        match self {
            Preset::Standard => "Standard",
            Preset::Quick => "Quick",
            Preset::Instant => "Instant",
            Preset::Own => "Your own",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Preset::Standard => "標準",
            Preset::Quick => "高速",
            Preset::Instant => "最速",
            Preset::Own => "カスタム",
        }
        .into()
    }
}

impl Say for ThemeName {
    fn english(&self) -> String {
        match self {
            ThemeName::Ochimono => "Ochimono",
            ThemeName::Fumen => "Fumen",
            ThemeName::Marks => "Marks",
            ThemeName::Tutorial => "White on black",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            ThemeName::Ochimono => "Ochimono",
            ThemeName::Fumen => "テト譜",
            ThemeName::Marks => "マーク",
            ThemeName::Tutorial => "白黒",
        }
        .into()
    }
}

impl Say for LanguageChoice {
    fn english(&self) -> String {
        match self {
            LanguageChoice::System => "The system's",
            LanguageChoice::English => "English",
            LanguageChoice::Japanese => "Japanese",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            LanguageChoice::System => "システムと同じ",
            LanguageChoice::English => "English",
            LanguageChoice::Japanese => "日本語",
        }
        .into()
    }
}

impl Say for Row {
    fn english(&self) -> String {
        match self {
            Row::Setting(setting) => setting.english(),
            Row::Keys(KeyTable::Pad(Seat::Second), action) => {
                format!("Pad: {}", action.english().to_lowercase())
            }
            Row::Keys(_, action) => action.english(),
            Row::Preset => "Preset".into(),
            Row::Try => "Try these in the small well".into(),
            Row::ResetKeys(KeyTable::Pad(_)) => "Reset every button to its default".into(),
            Row::ResetKeys(_) => "Reset every key to its default".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Row::Setting(setting) => setting.japanese(),
            Row::Keys(KeyTable::Pad(Seat::Second), action) => {
                format!("パッド：{}", action.japanese())
            }
            Row::Keys(_, action) => action.japanese(),
            Row::Preset => "プリセット".into(),
            Row::Try => "ミニフィールドで試す".into(),
            Row::ResetKeys(KeyTable::Pad(_)) => "すべてのボタンを初期設定に戻す".into(),
            Row::ResetKeys(_) => "すべてのキーを初期設定に戻す".into(),
        }
    }
}

impl Say for Setting {
    fn english(&self) -> String {
        match self {
            Setting::Das | Setting::OwnDas | Setting::SecondDas => "Delay (DAS)",
            Setting::Arr | Setting::OwnArr | Setting::SecondArr => "Repeat (ARR)",
            Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => "Soft drop",
            Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => "DAS cut",
            Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => "Drop guard",
            Setting::FirstGarbage | Setting::SecondGarbage => "Handicap",
            Setting::FirstOnAPad | Setting::SecondOnAPad => "Pad",
            Setting::LastMode => "Mode",
            Setting::RuleSet => "Rules",
            Setting::Command => "TBP program",
            Setting::Ghost => "Ghost",
            Setting::Previews => "Previews",
            Setting::StartLevel => "Marathon level",
            Setting::GarbageRows => "Practice's garbage",
            Setting::MarathonGoal | Setting::SprintGoal | Setting::DigGoal => "Goal",
            Setting::AllFigures => "All figures",
            Setting::ColourI => "I piece",
            Setting::ColourO => "O piece",
            Setting::ColourT => "T piece",
            Setting::ColourS => "S piece",
            Setting::ColourZ => "Z piece",
            Setting::ColourJ => "J piece",
            Setting::ColourL => "L piece",
            Setting::BotLevel => "Bot level",
            Setting::BotPace => "Bot speed",
            Setting::UseCommand => "Use that program",
            Setting::Theme => "Theme",
            Setting::PlainClassic => "Classic in white on black",
            Setting::ReducedMotion => "Reduced motion",
            Setting::Language => "Language",
            Setting::Volume => "Volume",
            Setting::MusicVolume => "Music volume",
            Setting::Muted => "Mute",
            Setting::Fullscreen => "Fullscreen",
            Setting::Vsync => "Vsync",
            Setting::FrameCap => "Frame cap",
            Setting::Width => "Width",
            Setting::Height => "Height",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Setting::Das | Setting::OwnDas | Setting::SecondDas => "横タメ（DAS）",
            Setting::Arr | Setting::OwnArr | Setting::SecondArr => "横移動（ARR）",
            Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => "ソフトドロップ",
            Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => "DASカット",
            Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => "暴発防止",
            Setting::FirstGarbage | Setting::SecondGarbage => "ハンデ",
            Setting::FirstOnAPad | Setting::SecondOnAPad => "パッド",
            Setting::LastMode => "モード",
            Setting::RuleSet => "ルール",
            Setting::Command => "TBPプログラム",
            Setting::Ghost => "ゴースト",
            Setting::Previews => "ネクストの数",
            Setting::StartLevel => "マラソンのレベル",
            Setting::GarbageRows => "練習のおじゃま",
            Setting::MarathonGoal | Setting::SprintGoal | Setting::DigGoal => "ゴール",
            Setting::AllFigures => "すべての数値を表示",
            Setting::ColourI => "Iミノ",
            Setting::ColourO => "Oミノ",
            Setting::ColourT => "Tミノ",
            Setting::ColourS => "Sミノ",
            Setting::ColourZ => "Zミノ",
            Setting::ColourJ => "Jミノ",
            Setting::ColourL => "Lミノ",
            Setting::BotLevel => "ボットの強さ",
            Setting::BotPace => "ボットの速さ",
            Setting::UseCommand => "このプログラムを使う",
            Setting::Theme => "テーマ",
            Setting::PlainClassic => "クラシックは白黒",
            Setting::ReducedMotion => "動きを減らす",
            Setting::Language => "言語（Language）",
            Setting::Volume => "音量",
            Setting::MusicVolume => "BGMの音量",
            Setting::Muted => "消音",
            Setting::Fullscreen => "全画面",
            Setting::Vsync => "垂直同期",
            Setting::FrameCap => "フレーム上限",
            Setting::Width => "幅",
            Setting::Height => "高さ",
        }
        .into()
    }
}

/// A setting's value, with its unit.
pub struct SettingValue<'a> {
    pub setting: Setting,
    pub settings: &'a Settings,
}

impl Say for SettingValue<'_> {
    fn english(&self) -> String {
        let &SettingValue { setting, settings } = self;
        match (setting, setting.get(settings)) {
            (Setting::Theme, _) => settings.look.theme.english(),
            (Setting::Language, _) => settings.look.language.english(),
            (Setting::RuleSet, _) => settings.game.rules.english(),
            (Setting::BotLevel, _) => {
                let level = settings.versus.level;
                Player::Bot { level }.english()
            }
            (_, Value::Number(number)) => number_in_english(setting, number),
            (_, Value::Switch(true)) => "On".into(),
            (_, Value::Switch(false)) => "Off".into(),
            (_, Value::Colour(PieceColour::OfTheTheme)) => "The theme's".into(),
            (_, Value::Colour(own)) => own.to_string(),
            (_, Value::Choice(name)) => name.into(),
            (_, Value::Text(text)) => text,
        }
    }

    fn japanese(&self) -> String {
        let &SettingValue { setting, settings } = self;
        match (setting, setting.get(settings)) {
            (Setting::Theme, _) => settings.look.theme.japanese(),
            (Setting::Language, _) => settings.look.language.japanese(),
            (Setting::RuleSet, _) => settings.game.rules.japanese(),
            (Setting::BotLevel, _) => {
                let level = settings.versus.level;
                Player::Bot { level }.japanese()
            }
            (_, Value::Number(number)) => number_in_japanese(setting, number),
            (_, Value::Switch(true)) => "オン".into(),
            (_, Value::Switch(false)) => "オフ".into(),
            (_, Value::Colour(PieceColour::OfTheTheme)) => "テーマの色".into(),
            (_, Value::Colour(own)) => own.to_string(),
            (_, Value::Choice(name)) => name.into(),
            (_, Value::Text(text)) => text,
        }
    }
}

fn number_in_english(setting: Setting, number: i64) -> String {
    match setting {
        Setting::Volume | Setting::MusicVolume => format!("{number}%"),
        Setting::FrameCap => format!("{number} a second"),
        Setting::BotPace if number == 0 => "The level's own".into(),
        Setting::BotPace => format!("{number} a minute"),
        _ if setting.is_timing() => format!("{number} ms · {:.1} f", number as f64 * FRAMES_A_MS),
        _ => number.to_string(),
    }
}

fn number_in_japanese(setting: Setting, number: i64) -> String {
    match setting {
        Setting::FrameCap => format!("{number} fps"),
        Setting::BotPace if number == 0 => "レベル相応".into(),
        Setting::BotPace => format!("{number} ミノ/分"),
        // The other units are written alike.
        _ => number_in_english(setting, number),
    }
}
