//! Why another game's replay, or one of its rounds, is not shown.

use crate::formats::{Feature, MAX_IMPORT_BYTES, MAX_ROUNDS, OpenError, Refusal, Total};
use crate::text::language::Say;

impl Say for OpenError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            OpenError::Own(cause) => cause.japanese(),
            OpenError::Foreign => "Ochimono、TETR.IO、Jstrisのリプレイではありません".into(),
            OpenError::TooLarge(source) => format!(
                "{source}のリプレイが上限の{} MiBを超えています",
                MAX_IMPORT_BYTES >> 20
            ),
            OpenError::CutShort(source) => format!("{source}のリプレイが途中で切れています"),
            OpenError::Damaged(source) => format!("{source}のリプレイが壊れています"),
            OpenError::NoRounds => "リプレイにラウンドがありません".into(),
            OpenError::TooManyRounds => format!("リプレイが{MAX_ROUNDS}ラウンドを超えています"),
        }
    }
}

impl Say for Refusal {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            Refusal::NoSuchRound { asked, rounds } => {
                format!("ラウンド{asked}はありません（全{rounds}ラウンド）")
            }
            Refusal::NoSuchPlayer { asked, players } => {
                format!("プレイヤー{asked}はいません（全{players}人）")
            }
            Refusal::Damaged => "ラウンドのデータが壊れています".into(),
            Refusal::Option { name, value } => {
                format!("オプション {name} = {value} には対応していません")
            }
            Refusal::Unsupported(feature) => format!("{}には対応していません", feature.japanese()),
            Refusal::TooLong => "ラウンドが長すぎます".into(),
            Refusal::TotalDiffers {
                total,
                played,
                recorded,
            } => {
                let total = total.japanese();
                format!("再現すると{total}は{played}ですが、ファイルの記録は{recorded}です")
            }
            Refusal::BoardDiffers => "再現した最後の盤面が、ファイルの記録と合いません".into(),
            Refusal::EndDiffers => "再現した終了時点が、ファイルの記録と合いません".into(),
        }
    }
}

impl Say for Feature {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            Feature::UnequalRules => "プレイヤーごとにルールが違うラウンド".into(),
            Feature::OddGarbage => "この種類や量のおじゃま".into(),
            Feature::SolidRow => "消せない段".into(),
            Feature::Overflow => "フィールドの上にあふれた地形".into(),
            Feature::Edit => "ゲーム途中でのツモや盤面の変更".into(),
        }
    }
}

impl Say for Total {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            Total::Pieces => "ミノ数".into(),
            Total::Lines => "ライン数".into(),
            Total::Attack => "火力".into(),
        }
    }
}
