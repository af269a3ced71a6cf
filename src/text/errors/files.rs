//! Why a file cannot be read or written.

use crate::store::{ReadError, TrainingFault};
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

impl Say for TrainingFault {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            TrainingFault::System(cause) => cause.japanese(),
            TrainingFault::Damaged(line) => format!("{line}行目が壊れています"),
            TrainingFault::TooNew(version) => {
                format!("バージョン{version}には新しいOchimonoが必要です")
            }
        }
    }
}
