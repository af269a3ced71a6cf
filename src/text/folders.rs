//! The words of the game's own file dialog.

use super::language::Say;
use crate::app::{FolderRow, Sought};
use crate::store::PlaceName;
use std::path::Path;

/// The dialog's title.
impl Say for Sought {
    fn english(&self) -> String {
        match self {
            Sought::Replay => "Open a replay",
            Sought::Folder => "Save a copy",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Sought::Replay => "リプレイを開く",
            Sought::Folder => "コピーを保存",
        }
        .into()
    }
}

impl Say for PlaceName {
    fn english(&self) -> String {
        match self {
            PlaceName::Downloads => "Downloads",
            PlaceName::Desktop => "Desktop",
            PlaceName::Documents => "Documents",
            PlaceName::Home => "Home",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            PlaceName::Downloads => "ダウンロード",
            PlaceName::Desktop => "デスクトップ",
            PlaceName::Documents => "ドキュメント",
            PlaceName::Home => "ホーム",
        }
        .into()
    }
}

impl Say for FolderRow {
    fn english(&self) -> String {
        match self {
            FolderRow::SaveHere => "Save in this folder".into(),
            FolderRow::Up(_) => "Up one folder".into(),
            FolderRow::Folder(path) | FolderRow::Replay(path) => name_of(path),
        }
    }

    fn japanese(&self) -> String {
        match self {
            FolderRow::SaveHere => "このフォルダに保存".into(),
            FolderRow::Up(_) => "上のフォルダへ".into(),
            FolderRow::Folder(path) | FolderRow::Replay(path) => name_of(path),
        }
    }
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// Said of a folder that has none.
#[derive(Clone, Copy, Debug)]
pub struct NoReplaysHere;

impl Say for NoReplaysHere {
    fn english(&self) -> String {
        "No replays in this folder".into()
    }

    fn japanese(&self) -> String {
        "リプレイがありません".into()
    }
}
