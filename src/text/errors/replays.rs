//! Why a file is not a replay.

use crate::engine::Mode;
use crate::replay::{Fault, MAX_BYTES, Refused, ReplayError};
use crate::text::language::Say;

impl Say for ReplayError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            ReplayError::TooLarge => {
                format!("ファイルが上限の{} MiBを超えています", MAX_BYTES >> 20)
            }
            ReplayError::Empty => "ファイルが空です".into(),
            ReplayError::Utf16 => "ファイルがUTF-16です。UTF-8で保存してください".into(),
            ReplayError::Line { number, cause } => format!("{number}行目：{}", cause.japanese()),
        }
    }
}

impl Say for Fault {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            Fault::HeaderNotJson(detail) => {
                format!("ヘッダーが1行のJSONではありません（{detail}）")
            }
            Fault::NoHeader => "最初の行には {...} のヘッダーが必要です".into(),
            Fault::NoVersion => "ヘッダーに \"ochimono\":1 がありません".into(),
            Fault::VersionZero => "バージョン0のリプレイはありません".into(),
            Fault::TooNew(version) => {
                format!("バージョン{version}のリプレイには新しいOchimonoが必要です")
            }
            Fault::NoMode => "ヘッダーに \"mode\" がありません".into(),
            Fault::UnknownMode(name) => {
                let modes = Mode::ALL.map(Mode::name).join("、");
                format!("{name:?}というモードはありません（{modes}のいずれか）")
            }
            Fault::UnknownRuleSet(name) => {
                format!("{name:?}というルールはありません（standardかleague）")
            }
            Fault::UnknownField(name) => format!("ヘッダーに不明な項目{name:?}があります"),
            Fault::Field { key, cause } => format!("{key:?}の値が正しくありません（{cause}）"),
            Fault::WinsWithoutPeople => "\"wins\" は \"rival\" のない対戦でだけ使えます".into(),
            Fault::LongHold => "\"hold\" に書けるミノは1つです".into(),
            Fault::OutOfRange {
                name,
                value,
                low,
                high,
            } => format!("{name}が{value}です（範囲は{low}～{high}）"),
            Fault::EntryNotJson(detail) => format!("読み取れません（{detail}）"),
            Fault::NoSuchPlayer(number) => format!("プレイヤー{number}はいません（1か2）"),
            Fault::UnknownCommand(name) => format!("{name:?}というコマンドはありません"),
            Fault::BadCheck => "checkには番号とチェックサムが必要です".into(),
            Fault::BadGarbage => "garbageの段数は1から8までです".into(),
            Fault::BadCharge => "chargeにはleft、right、softのどれかとミリ秒が必要です".into(),
            Fault::BadHandling => "handlingには範囲内の5つの時間が必要です".into(),
            Fault::BadGravity => "gravityはonかoffです".into(),
            Fault::TooLate(ms) => format!("{ms} msは上限の100時間を超えています"),
            Fault::OutOfOrder { ms, previous } => {
                format!("{previous} msの後に{ms} msがあります（時刻順に並べてください）")
            }
            Fault::Checksum { lock, seat } => format!(
                "{}Pの{lock}手目が、記録されたチェックサムと合いません",
                seat.number()
            ),
            Fault::Position(cause) => cause.japanese(),
            Fault::Queue(cause) => cause.japanese(),
            Fault::Refused(cause) => cause.japanese(),
        }
    }
}

impl Say for Refused {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            Refused::EmptySeat => "このゲームに2Pはいません".into(),
            Refused::NoTools => "手を戻したり編集したりできるのは練習だけです".into(),
            Refused::NotFed => "この入力は他のゲームのリプレイでしか使えません".into(),
        }
    }
}
