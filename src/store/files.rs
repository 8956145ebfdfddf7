//! The game's folder, and moving databases about so that a crash never leaves half of one.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::backups;
use super::error::{Fault, StoreError};
use crate::config::Config;

pub const DATABASE_FILE: &str = "game.db";
/// A game is put together under this name, so whatever is called `game.db` has once been whole.
pub const STAGING_FILE: &str = "game.db.new";
const LOCK_FILE: &str = "lock";
/// What SQLite may keep beside a database. They are meaningless, or worse, beside any other.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// A copy passes through memory once, so it needs next to no cache. In KiB.
const COPY_CACHE: i32 = 256;

pub fn game_folder(config: &Config) -> PathBuf {
    config.path(&config.server.data_dir)
}

/// Whether writing to `path` would harm the game.
pub fn is_own_file(config: &Config, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_beside_game = match (folder_of(path).canonicalize(), game_folder(config).canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    };
    is_beside_game && (name.starts_with(DATABASE_FILE) || name == LOCK_FILE)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The database in a game's folder. `None` only if there is no sign of there having been one.
pub fn find_game(folder: &Path) -> Result<Option<PathBuf>, StoreError> {
    let path = folder.join(DATABASE_FILE);
    match path.try_exists().map_err(|error| StoreError::Folder(folder.to_owned(), error))? {
        true => Ok(Some(path)),
        false if has_contents(&log_of(&path)) || !backups::list(folder).is_empty() => Err(Fault::Missing.at(&path)),
        false => Ok(None),
    }
}

/// Makes the folder if need be. The operating system releases the lock however the process ends.
pub fn lock(folder: &Path) -> Result<File, StoreError> {
    let unusable = |error| StoreError::Folder(folder.to_owned(), error);
    let mut builder = fs::DirBuilder::new();
    // The game holds the whole map and the password hashes.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let file = File::create(folder.join(LOCK_FILE)).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A database's write-ahead log.
pub fn log_of(database: &Path) -> PathBuf {
    with_suffix(database, COMPANIONS[0])
}

pub fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > 0)
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn remove_companions(database: &Path) -> io::Result<()> {
    COMPANIONS.iter().try_for_each(|suffix| unless_missing(fs::remove_file(with_suffix(database, suffix))))
}

pub fn remove_database(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path))?;
    remove_companions(path)
}

/// Moves a database that is not open, with its log. Either may be missing.
pub fn move_database(from: &Path, to: &Path) -> io::Result<()> {
    remove_companions(to)?;
    unless_missing(fs::rename(from, to))?;
    if has_contents(&log_of(from)) {
        fs::rename(log_of(from), log_of(to))?;
    }
    remove_companions(from)?;
    // This makes the rename survive a power cut, on systems that can.
    let _ = File::open(folder_of(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Has `write` fill a new file that only its owner may read, and then puts that at `path`.
/// If anything fails, what was at `path` stays.
pub fn write_whole<E: From<io::Error>>(path: &Path, write: impl FnOnce(&Path) -> Result<(), E>) -> Result<(), E> {
    let partial = with_suffix(path, ".part");
    remove_database(&partial)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create_new(true).open(&partial)?;
    let written = write(&partial).and_then(|()| Ok(file.sync_all()?));
    drop(file);
    let moved = written.and_then(|()| Ok(move_database(&partial, path)?));
    if moved.is_err() {
        let _ = remove_database(&partial);
    }
    moved
}

/// Starts a read transaction: from now on this connection sees the database as it is now.
pub fn pin(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch("BEGIN")?;
    database.pragma_query_value(None, "schema_version", |_| Ok(()))
}

/// Copies what `source` sees to a single file, with no log.
pub fn copy_database(source: &Connection, path: &Path) -> Result<(), Fault> {
    write_whole(path, |partial| {
        let mut copy = Connection::open(partial)?;
        copy.pragma_update(None, "journal_mode", "OFF")?;
        copy.pragma_update(None, "synchronous", "OFF")?;
        for database in [source, &copy] {
            database.pragma_update(None, "cache_size", -COPY_CACHE)?;
        }
        copy_pages(source, &mut copy)?;
        drop(copy);
        // The copied header says that there is a log, which would make every reader leave one lying about.
        Ok(Connection::open(partial)?.pragma_update(None, "journal_mode", "DELETE")?)
    })
}

pub fn copy_pages(source: &Connection, copy: &mut Connection) -> Result<(), Fault> {
    match Backup::new(source, copy)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Fault::Other("another program has the database locked: try again".to_owned())),
    }
}
