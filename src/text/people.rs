//! The words of a match between two people, and of gamepads.

use super::language::Say;
use crate::engine::Seat;

/// The screen where two people join.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyText {
    Title,
    HowToJoin,
    OnTheKeyboard,
    OnAPad,
    Handicap,
    /// The share of garbage that a player takes, in percent.
    Takes(u8),
    AboutHandicap,
}

impl Say for LobbyText {
    fn english(&self) -> String {
        match self {
            LobbyText::Title => "Two players".into(),
            LobbyText::HowToJoin => "Press one of these keys, or a button on a pad".into(),
            LobbyText::OnTheKeyboard => "Ready, on the keyboard".into(),
            LobbyText::OnAPad => "Ready, on a pad".into(),
            LobbyText::Handicap => "Handicap".into(),
            LobbyText::Takes(percent) => format!("Takes {percent}% of garbage"),
            LobbyText::AboutHandicap => {
                "Your own left and right set your handicap. First to three rounds.".into()
            }
        }
    }

    fn japanese(&self) -> String {
        match self {
            LobbyText::Title => "2人対戦".into(),
            LobbyText::HowToJoin => "下のキーか、パッドのボタンを押すと参加できます".into(),
            LobbyText::OnTheKeyboard => "準備OK（キーボード）".into(),
            LobbyText::OnAPad => "準備OK（パッド）".into(),
            LobbyText::Handicap => "ハンデ".into(),
            LobbyText::Takes(percent) => format!("受けるおじゃま {percent}%"),
            LobbyText::AboutHandicap => "ハンデは各自の左右で変えられます。3本先取。".into(),
        }
    }
}

/// A seat's handicap during a match: the share of garbage that it takes, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GarbageShare(pub u8);

impl Say for GarbageShare {
    fn english(&self) -> String {
        let GarbageShare(percent) = self;
        format!("{percent}% garbage")
    }

    fn japanese(&self) -> String {
        let GarbageShare(percent) = self;
        format!("おじゃま{percent}%")
    }
}

/// The results of a round between two people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeopleText {
    WinsTheRound(Seat),
    WinsTheMatch(Seat),
    ToppedOut(Seat),
    BothToppedOut,
    NoRecord,
}

impl Say for PeopleText {
    fn english(&self) -> String {
        match self {
            PeopleText::WinsTheRound(seat) => format!("Round to player {}", seat.number()),
            PeopleText::WinsTheMatch(seat) => format!("Player {} wins", seat.number()),
            PeopleText::ToppedOut(seat) => format!("Player {} topped out.", seat.number()),
            PeopleText::BothToppedOut => "Neither outlasted the other.".into(),
            PeopleText::NoRecord => "A match between two people sets no record.".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            PeopleText::WinsTheRound(seat) => format!("{}Pが1本獲得", seat.number()),
            PeopleText::WinsTheMatch(seat) => format!("{}Pの勝利", seat.number()),
            PeopleText::ToppedOut(seat) => format!("{}Pが窒息しました。", seat.number()),
            PeopleText::BothToppedOut => "相打ちでした。".into(),
            PeopleText::NoRecord => "2人対戦は記録の対象外です。".into(),
        }
    }
}
