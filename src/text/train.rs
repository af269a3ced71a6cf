//! The words of the screen on which training is chosen.

use super::english::{capitalised, counted};
use super::japanese::{amount, opener_name};
use super::language::Say;
use super::lessons::Teaching;
use super::openers::AboutOpener;
use crate::app::{TrainRow, TrainTab};
use crate::training::{AddError, Card, Id, Learned, Own, Purpose, Seconds, Subject};

const MINUTE: Seconds = 60;
const HOUR: Seconds = 60 * MINUTE;
const DAY: Seconds = 24 * HOUR;

impl Say for TrainTab {
    fn english(&self) -> String {
        match self {
            TrainTab::Today => "Today",
            TrainTab::Lessons => "Lessons",
            TrainTab::Openers => "Openers",
            TrainTab::Clears => "Perfect clears",
            TrainTab::Puzzles => "Puzzles",
            TrainTab::Mistakes => "Your mistakes",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            TrainTab::Today => "今日",
            TrainTab::Lessons => "レッスン",
            TrainTab::Openers => "開幕テンプレ",
            TrainTab::Clears => "パフェ",
            TrainTab::Puzzles => "パズル",
            TrainTab::Mistakes => "ミスの復習",
        }
        .into()
    }
}

/// What a row or a subject is called.
#[derive(Clone, Copy)]
pub struct Title<'a>(pub &'a TrainRow, pub &'a Learned);

impl Say for Title<'_> {
    fn english(&self) -> String {
        let &Title(row, learned) = self;
        match row {
            TrainRow::Today => "Today's session".into(),
            TrainRow::DueCards => "Cards that are due".into(),
            TrainRow::Guide => "Guide".into(),
            TrainRow::Add(Purpose::Opener) => "Add your own opener".into(),
            TrainRow::Add(Purpose::Puzzle) => "Add a puzzle".into(),
            TrainRow::Subject(Subject::Lesson(lesson)) => lesson.english(),
            TrainRow::Subject(Subject::Opener(name)) => name.clone(),
            TrainRow::Subject(Subject::AnyBag) => "Any bag".into(),
            TrainRow::Subject(Subject::Clear(setup)) => setup.english(),
            TrainRow::Subject(Subject::Own(id)) => own_in_english(*id, learned),
            TrainRow::Subject(Subject::Card(id)) => card_in_english(learned.card(*id)),
        }
    }

    fn japanese(&self) -> String {
        let &Title(row, learned) = self;
        match row {
            TrainRow::Today => "今日のメニュー".into(),
            TrainRow::DueCards => "復習するカード".into(),
            TrainRow::Guide => "ガイド".into(),
            TrainRow::Add(Purpose::Opener) => "テンプレを追加".into(),
            TrainRow::Add(Purpose::Puzzle) => "パズルを追加".into(),
            TrainRow::Subject(Subject::Lesson(lesson)) => lesson.japanese(),
            TrainRow::Subject(Subject::Opener(name)) => opener_name(name).into(),
            TrainRow::Subject(Subject::AnyBag) => "ツモを見て選ぶ".into(),
            TrainRow::Subject(Subject::Clear(setup)) => setup.japanese(),
            TrainRow::Subject(Subject::Own(id)) => own_in_japanese(*id, learned),
            TrainRow::Subject(Subject::Card(id)) => card_in_japanese(learned.card(*id)),
        }
    }
}

fn own_in_english(id: Id, learned: &Learned) -> String {
    let Some(own) = learned.own(id) else {
        return "Your fumen".into();
    };
    if let Some(title) = &own.title {
        return title.to_string();
    }
    let number = number_of(own, learned);
    match own.purpose {
        Purpose::Opener => format!("Your opener {number}"),
        Purpose::Puzzle => format!("Puzzle {number}"),
    }
}

fn own_in_japanese(id: Id, learned: &Learned) -> String {
    let Some(own) = learned.own(id) else {
        return "追加したテト譜".into();
    };
    if let Some(title) = &own.title {
        return title.to_string();
    }
    let number = number_of(own, learned);
    match own.purpose {
        Purpose::Opener => format!("マイテンプレ{number}"),
        Purpose::Puzzle => format!("パズル{number}"),
    }
}

/// Which of the player's openers or puzzles it is, from 1.
fn number_of(own: &Own, learned: &Learned) -> usize {
    let all = learned.own_of(own.purpose);
    all.take_while(|other| other.id != own.id).count() + 1
}

fn card_in_english(card: Option<&Card>) -> String {
    let Some(card) = card else {
        return "Your mistake".into();
    };
    let grade = capitalised(&card.grade().english());
    format!("{grade} in {}", card.mode().english())
}

fn card_in_japanese(card: Option<&Card>) -> String {
    let Some(card) = card else {
        return "自分のミス".into();
    };
    format!("{}での{}", card.mode().japanese(), card.grade().japanese())
}

/// A sentence or two on a row or a subject.
#[derive(Clone, Copy)]
pub struct About<'a>(pub &'a TrainRow);

impl Say for About<'_> {
    fn english(&self) -> String {
        let &About(row) = self;
        match row {
            TrainRow::Subject(Subject::Lesson(lesson)) => return Teaching(*lesson).english(),
            TrainRow::Subject(Subject::Opener(name)) => return AboutOpener(name).english(),
            TrainRow::Subject(Subject::AnyBag) => {
                "An opener is a planned way to place the first bags, and each needs some pieces \
                 before others. Pick one that fits the bag, then build it."
            }
            TrainRow::Subject(Subject::Clear(_)) => {
                "Each try deals random pieces that can empty the well. After each one you are told \
                 whether the clear is still there."
            }
            TrainRow::Subject(Subject::Own(_)) => "From a fumen that you added.",
            TrainRow::Subject(Subject::Card(_)) => {
                "A turn from one of your games. It comes back sooner if you miss it, and later if \
                 you solve it."
            }
            TrainRow::Today => {
                "About ten minutes: the cards that are due, then what you are weakest at, as listed \
                 here. No piece falls by itself, so take your time."
            }
            TrainRow::DueCards => {
                "Review a game with the coach, and each of your mistakes and blunders becomes a \
                 card to play again. In a game that you opened, say which side was yours."
            }
            TrainRow::Guide => {
                "The guide outlines where each piece of an opener goes. If it fades, it shows less \
                 after each clean try, until you build unaided, and more after a miss."
            }
            TrainRow::Add(Purpose::Opener) => {
                "A fumen is a diagram that players share as a link. Copy one that builds a shape in \
                 an empty well, and paste it here."
            }
            TrainRow::Add(Purpose::Puzzle) => {
                "A fumen is a diagram that players share as a link. Copy one and paste it here. Its \
                 first page is the puzzle, and the pieces that it places are the answer."
            }
        }
        .into()
    }

    fn japanese(&self) -> String {
        let &About(row) = self;
        match row {
TrainRow::Subject(Subject::Lesson(lesson)) => return Teaching(*lesson).japanese(),
TrainRow::Subject(Subject::Opener(name)) => return AboutOpener(name).japanese(),
TrainRow::Subject(Subject::AnyBag) => "開幕テンプレは序盤の決まった組み方で、組めるかどうかはツモ順で決まります。ツモに合うものを選んで組みましょう。",
TrainRow::Subject(Subject::Clear(_)) => "パフェが取れるツモを毎回ランダムに配ります。1手置くごとに、まだ取れるかどうかがわかります。",
TrainRow::Subject(Subject::Own(_)) => "追加したテト譜からの出題です。",
TrainRow::Subject(Subject::Card(_)) => "自分のゲームの一局面です。間違えると早めに、正解すると間をあけて再出題されます。",
TrainRow::Today => "約10分のメニューです。復習するカードのあと、苦手なものをこの順に練習します。ミノは自然には落ちないので、ゆっくりどうぞ。",
TrainRow::DueCards => "コーチとゲームを振り返ると、悪手と大悪手が復習用のカードになります。外部のリプレイでは、どちらが自分かを指定してください。",
TrainRow::Guide => "テンプレの各ミノの置き場所を枠で示します。「徐々に減らす」では、成功するたびに表示が減り、ミスすると増えます。",
TrainRow::Add(Purpose::Opener) => "テト譜は、リンクで共有できる盤面図です。空の盤面から形を組むテト譜をコピーして、ここに貼り付けてください。",
TrainRow::Add(Purpose::Puzzle) => "テト譜は、リンクで共有できる盤面図です。コピーしてここに貼り付けてください。最初のページが問題、置かれるミノが答えになります。",
}.into()
    }
}

/// The screen's title, and how a row stands.
#[derive(Clone, Copy, Debug)]
pub enum TrainText {
    Title,
    Due(usize),
    Finished,
    Pieces(usize),
    Exercises(usize),
    Positions(usize),
    Cards(usize),
    CleanShort {
        clean: u32,
        tries: u32,
    },
    Clean {
        clean: u32,
        tries: u32,
    },
    Untried,
    /// How long a card stays away yet.
    Wait(Seconds),
}

impl Say for TrainText {
    fn english(&self) -> String {
        match *self {
            TrainText::Title => "Train".into(),
            TrainText::Due(0) => "none due".into(),
            TrainText::Due(cards) => format!("{cards} due"),
            TrainText::Finished => "done".into(),
            TrainText::Pieces(pieces) => counted(pieces, "piece"),
            TrainText::Exercises(exercises) => counted(exercises, "exercise"),
            TrainText::Positions(positions) => counted(positions, "position"),
            TrainText::Cards(cards) => format!("{} in the deck", counted(cards, "card")),
            TrainText::CleanShort { clean, tries } => format!("{clean}/{tries}"),
            TrainText::Clean { clean, tries } => format!("{clean} of {tries} without a miss"),
            TrainText::Untried => "Not tried yet".into(),
            TrainText::Wait(..=0) => "due".into(),
            TrainText::Wait(wait @ ..HOUR) => format!("in {} min", (wait - 1) / MINUTE + 1),
            TrainText::Wait(wait @ ..DAY) => format!("in {} h", (wait + HOUR / 2) / HOUR),
            TrainText::Wait(wait) => format!("in {}", counted((wait / DAY + 1) as usize, "day")),
        }
    }

    fn japanese(&self) -> String {
        match *self {
            TrainText::Title => "トレーニング".into(),
            TrainText::Due(0) => "なし".into(),
            TrainText::Due(cards) => amount(cards, "枚"),
            TrainText::Finished => "クリア".into(),
            TrainText::Pieces(pieces) => amount(pieces, "手"),
            TrainText::Exercises(exercises) => amount(exercises, "問"),
            TrainText::Positions(positions) => amount(positions, "局面"),
            TrainText::Cards(cards) => format!("カードは全{}", amount(cards, "枚")),
            TrainText::CleanShort { clean, tries } => format!("{clean}/{tries}"),
            TrainText::Clean { clean, tries } => format!("{tries}回中{clean}回ノーミス"),
            TrainText::Untried => "未挑戦".into(),
            TrainText::Wait(..=0) => "要復習".into(),
            TrainText::Wait(wait @ ..HOUR) => format!("{}分後", (wait - 1) / MINUTE + 1),
            TrainText::Wait(wait @ ..DAY) => format!("{}時間後", (wait + HOUR / 2) / HOUR),
            TrainText::Wait(wait) => format!("{}日後", wait / DAY + 1),
        }
    }
}

impl Say for AddError {
    fn english(&self) -> String {
        let cause = match self {
            AddError::Fumen(cause) => cause.to_string(),
            AddError::Opener(cause) => cause.english(),
            AddError::TooLong => format!("it is longer than {} characters", Own::MOST_BYTES),
            AddError::TooManyPieces => format!("it places more than {} pieces", Own::MOST_PIECES),
            AddError::NoAnswer => {
                "it places no piece, and has no queue that makes a perfect clear".into()
            }
            AddError::OutOfReach => "one of its pieces cannot get to where it is shown".into(),
        };
        format!("Cannot add it: {cause}")
    }

    fn japanese(&self) -> String {
        let cause = match self {
            AddError::Fumen(cause) => cause.japanese(),
            AddError::Opener(cause) => cause.japanese(),
            AddError::TooLong => format!("{}文字を超えています", Own::MOST_BYTES),
            AddError::TooManyPieces => format!("{}手を超えています", Own::MOST_PIECES),
            AddError::NoAnswer => "置かれるミノも、パフェが取れるツモもありません".into(),
            AddError::OutOfReach => "図の位置まで動かせないミノがあります".into(),
        };
        format!("追加できません：{cause}")
    }
}
