//! The names of the figures of a game.

use super::language::Say;

/// A figure that any moment of a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Time,
    TimeLeft,
    Lines,
    LinesLeft,
    GarbageLeft,
    Dug,
    Score,
    Level,
    Pieces,
    PiecesASecond,
    PiecesARow,
    KeysAPiece,
    Attack,
    AttackAMinute,
    AttackAPiece,
    FinesseFaults,
}

impl Say for Stat {
    fn english(&self) -> String {
        match self {
            Stat::Time => "Time",
            Stat::TimeLeft => "Time left",
            Stat::Lines => "Lines",
            Stat::LinesLeft => "Lines left",
            Stat::GarbageLeft => "Garbage left",
            Stat::Dug => "Garbage dug",
            Stat::Score => "Score",
            Stat::Level => "Level",
            Stat::Pieces => "Pieces",
            Stat::PiecesASecond => "Pieces/s",
            Stat::PiecesARow => "Pieces a row",
            Stat::KeysAPiece => "Keys a piece",
            Stat::Attack => "Attack",
            Stat::AttackAMinute => "Attack/min",
            Stat::AttackAPiece => "Attack a piece",
            Stat::FinesseFaults => "Finesse faults",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Stat::Time => "タイム",
            Stat::TimeLeft => "残り時間",
            Stat::Lines => "ライン",
            Stat::LinesLeft => "残りライン",
            Stat::GarbageLeft => "残り段数",
            Stat::Dug => "掘った段数",
            Stat::Score => "スコア",
            Stat::Level => "レベル",
            Stat::Pieces => "ミノ数",
            Stat::PiecesASecond => "ミノ/秒",
            Stat::PiecesARow => "1段あたりのミノ",
            Stat::KeysAPiece => "1ミノあたりの入力",
            Stat::Attack => "火力",
            Stat::AttackAMinute => "火力/分",
            Stat::AttackAPiece => "1ミノあたりの火力",
            Stat::FinesseFaults => "最適化ミス",
        }
        .into()
    }
}

/// What the results say about how the lines were cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    Splits,
    /// Where a split is taken.
    Lines(usize),
    Clears,
    Singles,
    Doubles,
    Triples,
    Quads,
    Spins,
    LongestCombo,
}

impl Say for Breakdown {
    fn english(&self) -> String {
        match self {
            Breakdown::Splits => "Splits",
            Breakdown::Lines(lines) => return format!("{lines} lines"),
            Breakdown::Clears => "Clears",
            Breakdown::Singles => "Singles",
            Breakdown::Doubles => "Doubles",
            Breakdown::Triples => "Triples",
            Breakdown::Quads => "Quads",
            Breakdown::Spins => "Spins",
            Breakdown::LongestCombo => "Longest combo",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Breakdown::Splits => "ラップ",
            Breakdown::Lines(lines) => return format!("{lines}ライン"),
            Breakdown::Clears => "消し方",
            Breakdown::Singles => "シングル",
            Breakdown::Doubles => "ダブル",
            Breakdown::Triples => "トリプル",
            Breakdown::Quads => "クアッド",
            Breakdown::Spins => "スピン",
            Breakdown::LongestCombo => "最大REN",
        }
        .into()
    }
}
