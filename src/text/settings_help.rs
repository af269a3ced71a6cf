//! What each row of the settings screen does.

use super::language::Say;
use crate::app::Row;
use crate::settings::{KeyTable, Setting};

/// What a row does.
pub struct Help(pub Row);

impl Say for Help {
    fn english(&self) -> String {
        let &Help(row) = self;
        match row {
            Row::Setting(setting) if setting.is_timing() => {
                let help = help_in_english(setting);
                format!("{help} Type milliseconds, or frames at 60 a second as in 7.5f.")
            }
            Row::Setting(setting) => help_in_english(setting).into(),
            Row::Preset => "Timings to start from, from gentle to instant.".into(),
            Row::Try => "Your keys move the piece in the small well, with these timings.".into(),
            Row::Keys(KeyTable::Pad(_), _) => {
                "Buttons are named as on an Xbox pad. Select picks any hint that has no button."
                    .into()
            }
            Row::Keys(KeyTable::Half(_), _) => {
                "This player's half of the keyboard, in a match between two people.".into()
            }
            Row::ResetKeys(KeyTable::Pad(_)) => {
                "Puts back the buttons that the game came with.".into()
            }
            Row::Keys(KeyTable::Solo, _) => {
                "An action can have up to four keys. The screens show the first.".into()
            }
            Row::ResetKeys(_) => "Puts back the keys that the game came with.".into(),
        }
    }

    fn japanese(&self) -> String {
        let &Help(row) = self;
        match row {
            Row::Setting(setting) if setting.is_timing() => {
                let help = help_in_japanese(setting);
                format!("{help}ミリ秒のほか、7.5fのようにフレーム数（60 fps）でも入力できます。")
            }
            Row::Setting(setting) => help_in_japanese(setting).into(),
            Row::Preset => "ゆっくりから最速まで、調整の出発点を選べます。".into(),
            Row::Try => "いまの設定とキーで、ミニフィールドのミノを動かせます。".into(),
            Row::Keys(KeyTable::Pad(_), _) => {
                "ボタン名はXboxのパッドに合わせています。ボタンのない操作はSelectで選べます。"
                    .into()
            }
            Row::Keys(KeyTable::Half(_), _) => "2人対戦でこのプレイヤーが使うキーです。".into(),
            Row::ResetKeys(KeyTable::Pad(_)) => "ボタンの割り当てを最初の状態に戻します。".into(),
            Row::Keys(KeyTable::Solo, _) => {
                "1つの操作に4つまでキーを割り当てられます。画面には最初のキーが出ます。".into()
            }
            Row::ResetKeys(_) => "キーの割り当てを最初の状態に戻します。".into(),
        }
    }
}

fn help_in_english(setting: Setting) -> &'static str {
    match setting {
        Setting::Das | Setting::OwnDas | Setting::SecondDas => {
            "How long a held key waits before it repeats."
        }
        Setting::Arr | Setting::OwnArr | Setting::SecondArr => {
            "The time between sideways steps. 0 goes straight to the wall."
        }
        Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => {
            "The time between rows of soft drop. 0 goes straight to the stack."
        }
        Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => {
            "How long sideways repeat waits after a new piece or a turn."
        }
        Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => {
            "How long a hard drop is ignored after a piece locks by itself."
        }
        Setting::FirstGarbage | Setting::SecondGarbage => {
            "The share of garbage that this player takes."
        }
        Setting::FirstOnAPad | Setting::SecondOnAPad => "Whether this player joined on a pad.",
        Setting::LastMode => "The mode that the menu opens on.",
        Setting::RuleSet => {
            "For Versus and Practice. League has spins of every piece, multiplied combos and a back-to-back surge."
        }
        Setting::Command => {
            "The path of a bot that speaks TBP, and any arguments. Put quotes round a path with spaces."
        }
        Setting::Ghost => "Show where the piece would land, in the modes that have a ghost.",
        Setting::Previews => "The most pieces to show ahead.",
        Setting::StartLevel => {
            "The level that Marathon starts at. Only a start at 1 sets a record."
        }
        Setting::GarbageRows => "The rows that one press of Practice's garbage key brings.",
        Setting::MarathonGoal | Setting::SprintGoal | Setting::DigGoal => {
            "Each goal has a record of its own."
        }
        Setting::AllFigures => {
            "Show finesse, attack and pace in every mode, and not only where they are the point."
        }
        Setting::ColourI
        | Setting::ColourO
        | Setting::ColourT
        | Setting::ColourS
        | Setting::ColourZ
        | Setting::ColourJ
        | Setting::ColourL => {
            "Step through some colours, or press Enter and type any, as in #38cfe0."
        }
        Setting::BotLevel => "How well the built-in bot plays.",
        Setting::BotPace => "How fast the opponent plays. At 0, each level has its own speed.",
        Setting::UseCommand => {
            "Play against the TBP program, if one is named, instead of the built-in bot."
        }
        Setting::Theme => {
            "Fumen has the hues of players' diagrams. Marks suits colour-blind players: each piece has a sign too."
        }
        Setting::PlainClassic => "Keep Classic and Squares white on black, whatever the theme.",
        Setting::ReducedMotion => "No flashes, trails or pulsing.",
        Setting::Language => "English or Japanese. The command line is always in English.",
        Setting::Volume => "How loud the effects are.",
        Setting::MusicVolume => {
            "How loud the music is. 0 is off. Plain Classic and Squares have none."
        }
        Setting::Muted => "No sound at all.",
        Setting::Fullscreen => "Fill the screen.",
        Setting::Vsync => {
            "Wait for the display: no tearing, but later frames. Applies from the next start."
        }
        Setting::FrameCap => "The most frames a second. A key press is drawn at once regardless.",
        Setting::Width => "The window's width.",
        Setting::Height => "The window's height.",
    }
}

fn help_in_japanese(setting: Setting) -> &'static str {
    match setting {
        Setting::Das | Setting::OwnDas | Setting::SecondDas => {
            "長押しで連続移動が始まるまでの時間です。"
        }
        Setting::Arr | Setting::OwnArr | Setting::SecondArr => {
            "横に1マス動く間隔です。0なら一瞬で壁まで動きます。"
        }
        Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => {
            "ソフトドロップで1段落ちる間隔です。0なら一瞬で接地します。"
        }
        Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => {
            "ミノの出現や回転の後、連続移動を止める時間です。"
        }
        Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => {
            "ミノが自然に固定された後、ハードドロップを無視する時間です。"
        }
        Setting::FirstGarbage | Setting::SecondGarbage => {
            "このプレイヤーが受けるおじゃまの割合です。"
        }
        Setting::FirstOnAPad | Setting::SecondOnAPad => {
            "このプレイヤーがパッドで参加したかどうかです。"
        }
        Setting::LastMode => "メニューを開いたときに選ばれているモードです。",
        Setting::RuleSet => {
            "対戦と練習のルールです。リーグには全ミノのスピン、倍率式のREN、BtBのサージがあります。"
        }
        Setting::Command => {
            "TBP対応ボットのパスと引数です。空白を含むパスは引用符で囲んでください。"
        }
        Setting::Ghost => "ゴーストのあるモードで、ミノの落下位置を表示します。",
        Setting::Previews => "表示するネクストの最大数です。",
        Setting::StartLevel => {
            "マラソンを始めるレベルです。記録の対象はレベル1からのプレイだけです。"
        }
        Setting::GarbageRows => "練習でおじゃまのキーを1回押したときに出る段数です。",
        Setting::MarathonGoal | Setting::SprintGoal | Setting::DigGoal => {
            "記録はゴールごとに残ります。"
        }
        Setting::AllFigures => "最適化、火力、速さの数値を、すべてのモードで表示します。",
        Setting::ColourI
        | Setting::ColourO
        | Setting::ColourT
        | Setting::ColourS
        | Setting::ColourZ
        | Setting::ColourJ
        | Setting::ColourL => "左右で色を選ぶか、Enterを押して#38cfe0のように入力します。",
        Setting::BotLevel => "内蔵ボットの強さです。",
        Setting::BotPace => "相手がミノを置く速さです。0ならレベルごとの速さになります。",
        Setting::UseCommand => "TBPプログラムの指定があれば、内蔵ボットの代わりに対戦します。",
        Setting::Theme => {
            "「テト譜」はおなじみの配色です。「マーク」はミノごとに模様が付き、色の区別が難しい方にも見やすくなります。"
        }
        Setting::PlainClassic => "テーマにかかわらず、クラシックとスクエアを白黒で表示します。",
        Setting::ReducedMotion => "フラッシュ、残像、点滅をなくします。",
        Setting::Language => "表示する言語です。コマンドラインは常に英語です。",
        Setting::Volume => "効果音の大きさです。",
        Setting::MusicVolume => {
            "BGMの大きさです。0でオフ。白黒のクラシックとスクエアでは流れません。"
        }
        Setting::Muted => "音をすべて消します。",
        Setting::Fullscreen => "画面いっぱいに表示します。",
        Setting::Vsync => {
            "画面の更新を待ちます。ティアリングは消えますが遅延が増えます。次回の起動から有効です。"
        }
        Setting::FrameCap => {
            "1秒あたりの最大フレーム数です。キー入力は上限に関係なくすぐ描画されます。"
        }
        Setting::Width => "ウィンドウの幅です。",
        Setting::Height => "ウィンドウの高さです。",
    }
}
