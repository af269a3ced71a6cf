//! What is said of the openers and of the set-ups for perfect clears.

use super::japanese::opener_name;
use super::language::Say;
use crate::coach::book::{MOST_PIECES, OpenerError, Payoff};
use crate::training::{ClearSetup, Guidance, GuideChoice};

/// An opener of the book, by its name there.
#[derive(Clone, Copy, Debug)]
pub struct OpenerName<'a>(pub &'a str);

impl Say for OpenerName<'_> {
    fn english(&self) -> String {
        let &OpenerName(name) = self;
        name.into()
    }

    fn japanese(&self) -> String {
        let &OpenerName(name) = self;
        opener_name(name).into()
    }
}

/// A few words on an opener of the book, by its name.
#[derive(Clone, Copy, Debug)]
pub struct AboutOpener<'a>(pub &'a str);

impl Say for AboutOpener<'_> {
    fn english(&self) -> String {
        let &AboutOpener(name) = self;
        match name {
            "TKI-3" => "A spin double with the very first bag. It likes an early I, and is a good one to learn first.",
            "MKO Stacking" => "Keeps the T in hold, and builds a low shape that the second bag turns into a spin double.",
            "Albatross Special" => "A spin double high above the floor, then a spin triple in the second bag.",
            "Pelican" => "A spin double in the first bag, which leaves the footing for another in the second.",
            "Hachispin" => "A quick spin single starts back-to-back, so the second bag's spin triple sends more. The third can empty the well.",
            "Single Double PC" => "A spin single, a spin double, and then a perfect clear with the third bag.",
            "Stickspin" => "One spin with each of three bags: a single, a double and a triple.",
            "DT Cannon" => "Two bags build a tower with two slots: a spin double, and a spin triple right under it.",
            "Perfect Clear Opener" => "Two blocks against the walls, with the I in hold. The second bag can often empty the well.",
            "Honey Cup" => "One piece waits in hold. The second bag roofs a slot for a spin triple, and the third empties the well.",
            "Mountainous Stacking 2" => "A steep first bag with one piece in hold, a spin triple with the second, and a perfect clear with the third.",
            "Stray Cannon" => "Holds an S or a Z through the first bag, has a spin triple ready in the second, and a perfect clear in the third.",
            "Gamushiro Stacking" => "Holds an L or a J through the first bag, on the way to a spin triple in the second and a perfect clear in the third.",
            "Number One" => "The first T spins in upright for a double, and a second spin double follows.",
            "Flamingo (Long Platform)" => "A spin double in the first bag, and a way on from it to a perfect clear.",
            "Mr. T-Spin’s STD" => "A spin single in the first bag leaves the start of a slot for a spin triple.",
            _ => "A planned way to place the first bags, which ends in a strong attack.",
        }
        .into()
    }

    fn japanese(&self) -> String {
        let &AboutOpener(name) = self;
        match name {
"TKI-3" => "1巡目でTスピンダブルを打ちます。Iミノが早いと組みやすく、最初に覚えるのにおすすめです。",
"MKO Stacking" => "Tミノをホールドして低く組み、2巡目でTスピンダブルにつなげます。",
"Albatross Special" => "空中でTスピンダブルを打ち、2巡目でTスピントリプルにつなげます。",
"Pelican" => "1巡目でTスピンダブルを打ち、残った土台から2巡目でもう1回打ちます。",
"Hachispin" => "早いTスピンシングルでBtBを付け、2巡目のTスピントリプルの火力を上げます。3巡目でパフェも狙えます。",
"Single Double PC" => "Tスピンシングル、Tスピンダブルと打ち、3巡目でパフェを取ります。",
"Stickspin" => "1巡ごとにTスピンを打ちます。シングル、ダブル、トリプルの順です。",
"DT Cannon" => "2巡で組み上げ、Tスピンダブルと、その真下のTスピントリプルを続けて打ちます。",
"Perfect Clear Opener" => "Iミノをホールドし、左右の壁際に固めて組みます。2巡目で高確率でパフェが取れます。",
"Honey Cup" => "ミノを1つホールドしておき、2巡目で屋根を付けてTスピントリプル、3巡目でパフェを取ります。",
"Mountainous Stacking 2" => "ミノを1つホールドして1巡目を高く組み、2巡目でTスピントリプル、3巡目でパフェを取ります。",
"Stray Cannon" => "1巡目はSかZをホールドして組み、2巡目でTスピントリプル、3巡目でパフェを取ります。",
"Gamushiro Stacking" => "1巡目はLかJをホールドして組み、2巡目のTスピントリプルから3巡目のパフェにつなげます。",
"Number One" => "最初のTミノを縦に回し入れて2段消し、続けてもう1回Tスピンダブルを打ちます。",
"Flamingo (Long Platform)" => "1巡目でTスピンダブルを打ち、そこからパフェも狙えます。",
"Mr. T-Spin’s STD" => "1巡目でTスピンシングルを打つと、Tスピントリプルの土台が残ります。",
_ => "序盤を決まった形に組んで、大きな火力につなげます。",
}.into()
    }
}

/// The goal of an opener.
impl Say for Payoff {
    fn english(&self) -> String {
        match self {
            Payoff::SpinSingle => "Build it through to the spin single.",
            Payoff::SpinDouble => "Build it through to the spin double.",
            Payoff::SpinTriple => "Build it through to the spin triple.",
            Payoff::PerfectClear => "Build it through to the perfect clear.",
            Payoff::Shape => "Build the shape.",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Payoff::SpinSingle => "Tスピンシングルまで組もう。",
            Payoff::SpinDouble => "Tスピンダブルまで組もう。",
            Payoff::SpinTriple => "Tスピントリプルまで組もう。",
            Payoff::PerfectClear => "パフェまで組もう。",
            Payoff::Shape => "この形を組もう。",
        }
        .into()
    }
}

/// Each completes "Cannot add it: ...".
impl Say for OpenerError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            OpenerError::NoPieces => "ミノのあるページがありません".into(),
            OpenerError::StartsOnAStack => {
                "開幕テンプレは空の盤面から始まりますが、灰色のマスがあります".into()
            }
            OpenerError::NotPieces { page } => {
                format!("{page}ページ目の色をミノ（各3個まで）に分けられません")
            }
            OpenerError::DoesNotFollow { page } => {
                format!("{page}ページ目の灰色のマスが、前のページの残りと合いません")
            }
            OpenerError::TooLong => {
                format!("高すぎるか、派生が多すぎるか、{MOST_PIECES}手を超えています")
            }
            OpenerError::CannotBeBuilt => "どの順番でもその形には置けません".into(),
        }
    }
}

impl Say for Guidance {
    fn english(&self) -> String {
        match self {
            Guidance::Whole => "Whole guide",
            Guidance::Next => "Next piece only",
            Guidance::Late => "Guide if you wait",
            Guidance::Unaided => "No guide",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Guidance::Whole => "ガイド：全体",
            Guidance::Next => "ガイド：次の1手",
            Guidance::Late => "ガイド：待つと表示",
            Guidance::Unaided => "ガイドなし",
        }
        .into()
    }
}

impl Say for GuideChoice {
    fn english(&self) -> String {
        match self {
            GuideChoice::Fading => "fades",
            GuideChoice::Always => "always",
            GuideChoice::Off => "off",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            GuideChoice::Fading => "徐々に減らす",
            GuideChoice::Always => "常に表示",
            GuideChoice::Off => "なし",
        }
        .into()
    }
}

impl Say for ClearSetup {
    fn english(&self) -> String {
        match self {
            ClearSetup::TwoRows => "Two rows",
            ClearSetup::OpenerWithI => "Opener, I placed",
            ClearSetup::OpenerHoldingI => "Opener, I in hold",
            ClearSetup::Square => "Four by four",
            ClearSetup::FivePieces => "Five to go",
            ClearSetup::SixPieces => "Six to go",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            ClearSetup::TwoRows => "2段パフェ",
            ClearSetup::OpenerWithI => "開幕パフェ（I置き）",
            ClearSetup::OpenerHoldingI => "開幕パフェ（Iホールド）",
            ClearSetup::Square => "4×4",
            ClearSetup::FivePieces => "残り5手",
            ClearSetup::SixPieces => "残り6手",
        }
        .into()
    }
}
