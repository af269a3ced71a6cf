//! The words and the little grammar that Japanese phrases share.
//!
//! A piece is ミノ and one placement 手, a row 段, the stack 地形, garbage おじゃま and its rising
//! せり上がり, attack 火力, finesse 最適化, a combo REN, a perfect clear パフェ, and a fumen テト譜.

use super::english::thousands;
use crate::engine::{Clear, Spin};

/// A number with the word that counts such things, as in "1,200手".
pub fn amount(number: usize, counter: &str) -> String {
    format!("{}{counter}", thousands(number as u64))
}

/// The words of a clear's name. A sentence runs them together, and a call-out sets them apart.
pub fn words_of_clear(clear: Clear) -> Vec<&'static str> {
    let mut words = match clear.spin {
        Spin::None => vec![],
        Spin::Mini => vec!["スピン", "ミニ"],
        Spin::Full => vec!["スピン"],
    };
    match clear.lines {
        0 => {}
        1 => words.push("シングル"),
        2 => words.push("ダブル"),
        3 => words.push("トリプル"),
        _ => words.push("クアッド"),
    }
    words
}

/// What players in Japan call an opener of the book. Any other keeps its name.
pub fn opener_name(name: &str) -> &str {
    match name {
        "TKI-3" => "開幕TSD",
        "MKO Stacking" => "MKO積み",
        "Albatross Special" => "アルバトロスSP",
        "Pelican" => "無名砲",
        "Hachispin" => "にはち砲",
        "Single Double PC" => "SDパフェ",
        "Stickspin" => "スティックスピン",
        "DT Cannon" => "開幕DT砲",
        "Perfect Clear Opener" => "パフェクリテンプレ",
        "Honey Cup" => "はちみつ砲",
        "Mountainous Stacking 2" => "山岳積み2号",
        "Stray Cannon" => "迷走砲",
        "Gamushiro Stacking" => "ガムシロ積み",
        "Number One" => "ナンバーワン",
        "Flamingo (Long Platform)" => "フラミンゴDSDパフェ",
        "Mr. T-Spin’s STD" => "Mr. T-SpinのSTD",
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opener_of_the_book_has_a_japanese_name() {
        let book = include_str!("../../assets/openers.txt");
        let names: Vec<&str> = book
            .lines()
            .filter_map(|line| line.strip_prefix("opener "))
            .collect();
        assert!(!names.is_empty());
        for name in names {
            assert_ne!(opener_name(name), name);
        }
    }
}
