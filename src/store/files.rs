//! The game's folder, and moving databases about so that a crash never leaves half of one.

use std::fmt::Write;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};

use super::archive;
use super::backups;
use super::beacon;
use super::error::{Fault, StoreError};
use crate::config::{Config, is_same};

pub const DATABASE_FILE: &str = "game.db";
/// A game is put together under this name, so whatever is called `game.db` has once been whole.
pub const STAGING_FILE: &str = "game.db.new";
pub const HOST_KEY_FILE: &str = "ssh_host_key";
/// The self-signed certificate, for a game whose deity names none.
pub const CERTIFICATE_FILE: &str = "tls_certificate.pem";
pub const CERTIFICATE_KEY_FILE: &str = "tls_key.pem";
pub const JOURNAL_FOLDER: &str = "journal";
const LOCK_FILE: &str = "lock";
const OWN_NAMES: [&str; 5] = [LOCK_FILE, backups::FOLDER, HOST_KEY_FILE, CERTIFICATE_FILE, CERTIFICATE_KEY_FILE];
/// What SQLite may keep beside a database. They are meaningless, or worse, beside any other.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// The start and the end of the name of a file that is still being written. Random letters stand between them.
pub const PARTIAL_PREFIX: &str = ".empired-";
pub const PARTIAL: &str = ".part";
/// A copy passes through memory once, so it needs next to no cache. In KiB.
const COPY_CACHE: i32 = 256;

pub fn game_folder(config: &Config) -> PathBuf {
    config.path(&config.server.data_dir)
}

/// Whether writing to `path` would harm the game, or the server would later delete or overwrite what is there.
pub fn is_own_file(config: &Config, path: &Path) -> bool {
    let (name, game) = (path.file_name().unwrap_or_default().to_string_lossy().to_lowercase(), game_folder(config));
    let is_in = |folder: &Path| is_same(folder_of(path), folder);
    (is_in(&game) && (name.starts_with(DATABASE_FILE) || OWN_NAMES.contains(&name.as_str())))
        || (is_in(&game) && (name == JOURNAL_FOLDER || beacon::FILES.contains(&name.as_str())))
        || is_in(&game.join(JOURNAL_FOLDER))
        || (is_in(&game.join(backups::FOLDER)) && backups::is_own_name(&name))
        || (name.starts_with(DATABASE_FILE) && archive::list(&game).iter().any(|(_, folder)| is_in(folder)))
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
    make_private_folder(folder).map_err(unusable)?;
    let file = private_file().create(true).truncate(false).open(folder.join(LOCK_FILE)).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

/// Makes a folder that only its owner may enter, unless it is there. A game holds the whole map and the password hashes.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The options for writing a file that, if it is new, only its owner may read.
pub fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Leaves a game and its backups to their owner, if anybody may read them. What is open only to a group stays so.
#[cfg(unix)]
pub fn make_private(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let databases = backups::list(folder).into_iter().map(|backup| backup.path).chain([folder.join(DATABASE_FILE)]);
    for file in databases.flat_map(|path| companions(&path).chain([path.clone()]).collect::<Vec<_>>()) {
        if let Some(mode) =
            fs::metadata(&file).ok().map(|file| file.permissions().mode()).filter(|mode| mode & 0o007 != 0)
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(%error, "anybody may read {}, and that cannot be changed", file.display());
        }
    }
}

/// Opens the database at exactly this path. SQLite would give a name such as `file:copy.db` a meaning of its own.
pub fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    open_with(path, flags, "")
}

/// The same, with options in the form of a URI's query.
pub fn open_with(path: &Path, flags: OpenFlags, options: &str) -> rusqlite::Result<Connection> {
    let mut uri = "file:".to_owned();
    for &byte in Path::new(".").join(path).as_os_str().as_encoded_bytes() {
        match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'.' | b'-' | b'_' => uri.push(byte.into()),
            b'/' if uri != "file:/" => uri.push('/'),
            _ => _ = write!(uri, "%{byte:02X}"),
        }
    }
    Connection::open_with_flags(uri + options, flags | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

fn companions(database: &Path) -> impl Iterator<Item = PathBuf> {
    COMPANIONS.iter().map(move |suffix| with_suffix(database, suffix))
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

/// Takes a file that is missing for no error.
pub fn if_there<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    outcome.map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

pub fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    if_there(outcome).map(drop)
}

fn remove_companions(database: &Path) -> io::Result<()> {
    companions(database).try_for_each(|companion| unless_missing(fs::remove_file(companion)))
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
    sync_folder_of(to);
    Ok(())
}

/// Makes a rename survive a power cut, on systems that can.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Has `write` fill a new file that only its owner may read, and then puts that at `path`.
/// If anything fails, what was at `path` stays. No other file is touched.
pub fn write_whole<E: From<io::Error>>(path: &Path, write: impl FnOnce(&Path) -> Result<(), E>) -> Result<(), E> {
    let partial = tempfile::Builder::new().prefix(PARTIAL_PREFIX).suffix(PARTIAL).tempfile_in(folder_of(path))?;
    write(partial.path()).inspect_err(|_| drop(remove_companions(partial.path())))?;
    partial.as_file().sync_all()?;
    partial.persist(path).map_err(|failure| failure.error)?;
    sync_folder_of(path);
    Ok(())
}

/// Starts a read transaction: from now on this connection sees the database as it is now.
pub fn pin(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch("BEGIN")?;
    database.pragma_query_value(None, "schema_version", |_| Ok(()))
}

/// Copies what `source` sees to a single file, with no log.
pub fn copy_database(source: &Connection, path: &Path) -> Result<(), Fault> {
    let is_in_the_way = |companion: &PathBuf| has_contents(companion) && *companion != with_suffix(path, "-shm");
    if let Some(companion) = companions(path).find(is_in_the_way) {
        return Err(Fault::InTheWay(companion));
    }
    write_whole(path, |partial| {
        let mut copy = open(partial, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        copy.pragma_update(None, "journal_mode", "OFF")?;
        copy.pragma_update(None, "synchronous", "OFF")?;
        for database in [source, &copy] {
            database.pragma_update(None, "cache_size", -COPY_CACHE)?;
        }
        copy_pages(source, &mut copy)?;
        drop(copy);
        // The copied header says that there is a log, which would make every reader leave one lying about.
        let copy = open(partial, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        Ok(copy.pragma_update(None, "journal_mode", "DELETE")?)
    })
}

pub fn copy_pages(source: &Connection, copy: &mut Connection) -> Result<(), Fault> {
    match Backup::new(source, copy)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Fault::Locked),
    }
}
