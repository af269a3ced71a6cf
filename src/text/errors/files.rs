//! Why a file cannot be read or written.

use crate::store::ReadError;
use crate::text::language::Say;
use std::io::{self, ErrorKind};

impl Say for io::Error {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => "ファイルかフォルダーが見つかりません".into(),
            ErrorKind::PermissionDenied => "アクセスが許可されていません".into(),
            ErrorKind::IsADirectory => "ファイルではなくフォルダーです".into(),
            ErrorKind::StorageFull => "ディスクに空きがありません".into(),
            ErrorKind::ReadOnlyFilesystem => "ディスクが読み取り専用です".into(),
            _ => format!("システムのエラーです（{self}）"),
        }
    }
}

impl Say for ReadError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            ReadError::System(cause) => cause.japanese(),
            ReadError::Replay(cause) => cause.japanese(),
            ReadError::Format(cause) => cause.japanese(),
            ReadError::InUse => "別のウィンドウでプレイ中です".into(),
        }
    }
}
