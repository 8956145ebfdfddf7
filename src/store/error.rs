//! What can go wrong with a saved game, each with its remedy.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::config::ConfigError;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another empired is already running the game in {0}: stop it, or set server.data_dir to another folder")]
    Locked(PathBuf),
    #[error("cannot use the game folder {0} ({1}): this user must be able to read and write it and its files")]
    Folder(PathBuf, std::io::Error),
    #[error("there is no game in {0}: `empired new` makes one, and --config names the settings of another")]
    NoGame(PathBuf),
    #[error("{0}: {1}")]
    Database(PathBuf, String),
    #[error(transparent)]
    Mismatch(#[from] ConfigError),
}

/// What went wrong with a database, before its path is added.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the saved game is damaged ({0}). It is left as it is: `empired restore` lists the backups")]
    Damaged(String),
    #[error(
        "it is missing, but the folder has held a game: put it back, rewind with `empired restore`, \
         or start afresh with `empired new`"
    )]
    Missing,
    #[error("this is not an empired game: move it away, or set server.data_dir to another folder")]
    Foreign,
    #[error("it was saved by a newer empired ({0}): upgrade the server")]
    Newer(String),
    #[error("the disk is full: free some space and try again. What was saved before is safe")]
    Full,
    #[error("no access ({0}): this user must be able to read and write the file and its folder")]
    Denied(String),
    #[error("the disk failed ({0}): check its free space, quota and health. What was saved before is safe")]
    Disk(String),
    #[error(
        "another program holds a lock on it, as sqlite3 does in a transaction: close that program and try again. \
         What was saved before is safe, and `empired backup` gives a copy to look into"
    )]
    Locked,
    #[error("SQLite would take {0} for a part of it: move that file away, or choose another name")]
    InTheWay(PathBuf),
    #[error("{0}")]
    Other(String),
}

impl Fault {
    pub fn at(self, path: &Path) -> StoreError {
        StoreError::Database(path.to_owned(), self.to_string())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        let words = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Fault::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Fault::Denied(words),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Fault::Locked,
            Some(ErrorCode::SystemIoFailure) => Fault::Disk(words),
            // Our statements are fixed, so a table or a value that does not fit them has been damaged too.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                Fault::Damaged(words)
            }
            Some(_) => Fault::Other(words),
        }
    }
}

impl From<rusqlite::types::FromSqlError> for Fault {
    fn from(error: rusqlite::types::FromSqlError) -> Fault {
        Fault::Damaged(error.to_string())
    }
}

impl From<postcard::Error> for Fault {
    fn from(error: postcard::Error) -> Fault {
        match error {
            // Records are decoded only once the checksum has shown them to be as they were written.
            postcard::Error::SerdeDeCustom => Fault::Newer("this one does not know a field or a value".to_owned()),
            _ => Fault::Damaged("a record cannot be decoded".to_owned()),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        use std::io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded => Fault::Full,
            PermissionDenied | ReadOnlyFilesystem => Fault::Denied(error.to_string()),
            _ => Fault::Other(error.to_string()),
        }
    }
}

/// Runs `work`, and blames the file at `path` for its fault.
pub fn on_file<T>(path: &Path, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, StoreError> {
    work().map_err(|fault| fault.at(path))
}
