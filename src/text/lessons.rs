//! What the lessons say. Between them they define the words that the game uses.

use super::english::counted;
use super::language::Say;
use crate::training::{Aim, Lesson};

impl Say for Lesson {
    fn english(&self) -> String {
        match self {
            Lesson::Moving => "Moving and dropping",
            Lesson::Turning => "Turning",
            Lesson::Hold => "Hold",
            Lesson::FlatStack => "A flat stack",
            Lesson::Quad => "The quad",
            Lesson::Slides => "Slides",
            Lesson::Finesse => "Finesse",
            Lesson::Digging => "Digging",
            Lesson::Tucks => "Tucks",
            Lesson::Kicks => "Kicks",
            Lesson::SpinSingle => "Spin single",
            Lesson::SpinDouble => "Spin double",
            Lesson::SpinTriple => "Spin triple",
            Lesson::BackToBack => "Back-to-back",
            Lesson::Combos => "Combos",
            Lesson::FourWide => "The four-wide",
            Lesson::Attack => "Attack",
            Lesson::Cancelling => "Cancelling",
            Lesson::PerfectClear => "The perfect clear",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Lesson::Moving => "移動とドロップ",
            Lesson::Turning => "回転",
            Lesson::Hold => "ホールド",
            Lesson::FlatStack => "平積み",
            Lesson::Quad => "クアッド",
            Lesson::Slides => "長押し移動",
            Lesson::Finesse => "最適化",
            Lesson::Digging => "掘り",
            Lesson::Tucks => "差し込み",
            Lesson::Kicks => "壁蹴り",
            Lesson::SpinSingle => "Tスピンシングル",
            Lesson::SpinDouble => "Tスピンダブル",
            Lesson::SpinTriple => "Tスピントリプル",
            Lesson::BackToBack => "Back-to-Back",
            Lesson::Combos => "REN",
            Lesson::FourWide => "4列REN",
            Lesson::Attack => "火力",
            Lesson::Cancelling => "相殺",
            Lesson::PerfectClear => "パフェ",
        }
        .into()
    }
}

/// What a lesson teaches.
#[derive(Clone, Copy, Debug)]
pub struct Teaching(pub Lesson);

impl Say for Teaching {
    fn english(&self) -> String {
        let &Teaching(lesson) = self;
        match lesson {
            Lesson::Moving => {
                "Pieces fall into the well. The faint ghost shows where one will land, and a drop \
                 locks it there. A full row clears."
            }
            Lesson::Turning => {
                "A piece turns either way, and is named after the letter that it looks like. \
                 Clearing one, two or three rows at once is a single, a double or a triple."
            }
            Lesson::Hold => {
                "Hold puts a piece aside, and brings back the one that was there, or else the next. \
                 It works once for each piece that you place."
            }
            Lesson::FlatStack => {
                "The locked pieces are the stack. A covered cell is a hole, and keeps its row from \
                 clearing. A low, even stack has a place for whatever comes."
            }
            Lesson::Quad => {
                "Four rows at once are a quad, worth twice as much as four singles. Keep one column \
                 open for the I. You never wait long: pieces come in bags of all seven."
            }
            Lesson::Slides => {
                "Keep a move key down and the piece slides to the wall, for one press. The wait \
                 before it starts is DAS and its speed is ARR; both are in Settings."
            }
            Lesson::Finesse => {
                "Finesse is placing a piece with the fewest moves and turns. Each press too many is \
                 a finesse fault. Turn the short way, and slide to a wall and tap back."
            }
            Lesson::Digging => {
                "Grey rows with a gap in each are garbage. To dig, fill the top gap, and keep the \
                 rest of your piece off the gaps below it."
            }
            Lesson::Tucks => {
                "Soft drop lowers a piece without locking it. From there it can move sideways under \
                 an overhang. That is a tuck."
            }
            Lesson::Kicks => {
                "A piece with no room to turn is nudged to a place nearby. That is a kick. Stand \
                 the piece up, soft drop it into the gap, and turn it again."
            }
            Lesson::SpinSingle => {
                "Turn a T into a slot as its last move, with three of the corners round its middle \
                 filled: that is a spin. Lower it in upright, then turn it to point down."
            }
            Lesson::SpinDouble => {
                "A spin that clears two rows attacks as hard as a quad, from half the stack. It \
                 needs a slot in the shape of a T, with an overhang on one side."
            }
            Lesson::SpinTriple => {
                "Lay the T down and tuck it under the overhang. One turn then kicks it two rows \
                 down into the slot, to clear three."
            }
            Lesson::BackToBack => {
                "A quad or a spin after another, with no plain clear between them, is back-to-back, \
                 or B2B. It scores half as much again, and attacks with one more line."
            }
            Lesson::Combos => {
                "Clear with one piece after another for a combo. The second clear is combo 1, the \
                 third combo 2. A piece that clears nothing ends it."
            }
            Lesson::FourWide => {
                "Leave a gap four columns wide, with three cells in it. Each piece can then clear a \
                 row and leave three cells again, which makes for very long combos."
            }
            Lesson::Attack => {
                "In Versus, clears send garbage to the other side. A double sends one line, a \
                 triple two and a quad four. A spin sends two for each row."
            }
            Lesson::Cancelling => {
                "The bar beside the well is garbage on its way. It enters when a piece clears \
                 nothing. Your own attack cancels it first, line for line."
            }
            Lesson::PerfectClear => {
                "A clear that leaves the well empty is a perfect clear, or PC. It sends ten lines. \
                 Each piece fills four cells, so count the empty ones."
            }
        }
        .into()
    }

    fn japanese(&self) -> String {
        let &Teaching(lesson) = self;
        match lesson {
Lesson::Moving => "落ちてくるブロックをミノと呼びます。薄いゴーストが落下位置で、ドロップするとそこに固定されます。横1段がそろうと消えます。",
Lesson::Turning => "ミノは左右どちらにも回せて、形の似た文字で呼ばれます。1段、2段、3段の同時消しがシングル、ダブル、トリプルです。",
Lesson::Hold => "ホールドはミノを取っておく操作です。代わりに、取ってあったミノかネクストが出ます。使えるのは1手につき1回です。",
Lesson::FlatStack => "積んだミノを地形と呼びます。上をふさがれたマスは穴になり、その段は消せません。低く平らに積めば、どのミノにも置き場があります。",
Lesson::Quad => "4段同時消しがクアッドで、シングル4回の2倍の得点です。Iミノ用に縦1列を空けておきましょう。ミノは7種1巡で来るので、長くは待ちません。",
Lesson::Slides => "移動キーを長押しすると、1回の入力で壁まで動きます。動き出すまでの時間がDAS、動く速さがARRで、どちらも設定で変えられます。",
Lesson::Finesse => "最適化とは、最少の移動と回転でミノを置くことです。余計な入力は最適化ミスになります。近い向きに回し、壁まで寄せて1つ戻すのがコツです。",
Lesson::Digging => "1マス空いた灰色の段がおじゃまです。いちばん上の穴を埋めて掘ります。ミノの残りで下穴をふさがないようにしましょう。",
Lesson::Tucks => "ソフトドロップなら、ミノを固定せずに下ろせます。そこから横に動かして屋根の下に入れるのが差し込みです。",
Lesson::Kicks => "その場で回れないミノは、近くにずれて回ります。これが壁蹴りです。ミノを立ててソフトドロップで隙間に下ろし、もう一度回しましょう。",
Lesson::SpinSingle => "Tミノを最後に回して入れ、中心の四隅のうち3つが埋まっていればTスピンです。立てたまま下ろし、下向きに回しましょう。",
Lesson::SpinDouble => "2段消しのTスピンは、半分の地形でクアッドと同じ火力が出ます。T字の穴と、片側の屋根が必要です。",
Lesson::SpinTriple => "Tミノを寝かせて屋根の下に差し込みます。そこで1回回すと、壁蹴りで2段下の穴に入り、3段消えます。",
Lesson::BackToBack => "普通の消し方をはさまずにクアッドやTスピンを続けるとBack-to-Back（BtB）です。得点は1.5倍になり、火力は1段増えます。",
Lesson::Combos => "1手ごとに続けて消すとRENになります。2回目が1 REN、3回目が2 RENです。何も消さずに置くと途切れます。",
Lesson::FourWide => "幅4列を空けて、タネを3マス残します。1手ごとに1段消えてまた3マス残るので、とても長いRENがつながります。",
Lesson::Attack => "対戦では、消すと相手におじゃまを送れます。これが火力で、ダブルは1段、トリプルは2段、クアッドは4段、Tスピンは消した段数の2倍です。",
Lesson::Cancelling => "フィールド横のゲージは、これから来るおじゃまです。何も消さずに置くとせり上がります。自分の火力は、まず同じ段数の相殺に使われます。",
Lesson::PerfectClear => "ブロックを全部消すとパーフェクトクリア（パフェ）で、火力は10段です。ミノは1つ4マスなので、空きマスを数えましょう。",
}.into()
    }
}

impl Say for Aim {
    fn english(&self) -> String {
        let rows = |count: u32| counted(count as usize, "row");
        match *self {
            Aim::Outlines => "Move the ghost onto the bright outline, then drop.".into(),
            Aim::Finesse => "Reach the outline with the fewest presses.".into(),
            Aim::Flat(height) => format!("Stay within {}, and leave no hole.", rows(height)),
            Aim::Lines(lines) => format!("Clear {}.", rows(lines)),
            Aim::Quad => "Clear four rows at once.".into(),
            Aim::Spin(lines) => format!("Clear {} with a spin.", rows(lines)),
            Aim::Dig => "Clear all the garbage.".into(),
            Aim::BackToBack => "Make a back-to-back.".into(),
            Aim::Combo(combo) => format!("Clear with {} pieces in a row.", combo + 1),
            Aim::Send(lines) => format!("Send {}.", counted(lines as usize, "line")),
            Aim::Cancel => "Cancel all the garbage on its way.".into(),
            Aim::PerfectClear => "Empty the well.".into(),
        }
    }

    fn japanese(&self) -> String {
        match *self {
            Aim::Outlines => "ゴーストを明るい枠に重ねてドロップしよう。".into(),
            Aim::Finesse => "最少の入力で枠に置こう。".into(),
            Aim::Flat(height) => format!("穴を作らず、{height}段以内に積もう。"),
            Aim::Lines(lines) => format!("{lines}段消そう。"),
            Aim::Quad => "4段同時に消そう。".into(),
            Aim::Spin(lines) => format!("Tスピンで{lines}段消そう。"),
            Aim::Dig => "おじゃまを全部消そう。".into(),
            Aim::BackToBack => "BtBを決めよう。".into(),
            Aim::Combo(combo) => format!("{}手続けて消そう。", combo + 1),
            Aim::Send(lines) => format!("火力を{lines}段送ろう。"),
            Aim::Cancel => "おじゃまを全部相殺しよう。".into(),
            Aim::PerfectClear => "パフェを取ろう。".into(),
        }
    }
}
