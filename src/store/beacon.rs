//! How `empired status` learns that a server is running, and who is on it.
//!
//! The server writes the file `status` whenever that changes, and holds a lock on `status.lock`, which the operating
//! system releases however the process ends. A report counts only while that lock is held. It is not the lock that
//! keeps a second server out, so looking never hinders a start.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files;
use crate::world::{CountryId, Stamp};

const REPORT_FILE: &str = "status";
const DRAFT_FILE: &str = "status.new";
const LOCK_FILE: &str = "status.lock";
pub(super) const FILES: [&str; 3] = [REPORT_FILE, DRAFT_FILE, LOCK_FILE];

/// What only the running server knows.
#[derive(Clone)]
pub struct Presence {
    pub process: u32,
    pub started: Stamp,
    /// The countries that are logged in.
    pub countries: Vec<CountryId>,
}

/// What can be seen of a server from outside.
pub enum Sighting {
    Stopped,
    /// A server that cannot write, as on a full disk, tells nothing more.
    Running(Option<Presence>),
}

/// A running server's sign of life.
pub struct Beacon {
    folder: PathBuf,
    lock: Option<File>,
}

impl Beacon {
    pub fn new(game_folder: &Path) -> Beacon {
        Beacon { folder: game_folder.to_owned(), lock: None }
    }

    /// Replaces the report. False if somebody was looking just then, so that it does not count until it is shown again.
    pub fn show(&mut self, presence: &Presence) -> io::Result<bool> {
        let (draft, report) = (self.folder.join(DRAFT_FILE), self.folder.join(REPORT_FILE));
        let countries: String = presence.countries.iter().map(|country| format!(" {country}")).collect();
        let text = format!("{} {}{countries}\n", presence.process, presence.started.0);
        let written = files::private_file().create(true).truncate(true).open(&draft);
        let written =
            written.and_then(|mut file| file.write_all(text.as_bytes())).and_then(|()| fs::rename(&draft, &report));
        if written.is_err() {
            let _ = fs::remove_file(&report);
        }
        if self.lock.is_none() {
            let file = files::private_file().create(true).truncate(false).open(self.folder.join(LOCK_FILE))?;
            self.lock = match file.try_lock() {
                Ok(()) => Some(file),
                Err(TryLockError::WouldBlock) => None,
                Err(TryLockError::Error(error)) => return Err(error),
            };
        }
        written.map(|()| self.lock.is_some())
    }
}

impl Drop for Beacon {
    fn drop(&mut self) {
        self.lock = None;
        let _ = fs::remove_file(self.folder.join(REPORT_FILE));
    }
}

/// Looks for a server in a game's folder.
pub fn look_for_server(game_folder: &Path) -> io::Result<Sighting> {
    let lock = match File::open(game_folder.join(LOCK_FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Sighting::Stopped),
        opened => opened?,
    };
    match lock.try_lock_shared() {
        Ok(()) => Ok(Sighting::Stopped),
        Err(TryLockError::WouldBlock) => Ok(Sighting::Running(read_report(game_folder))),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn read_report(game_folder: &Path) -> Option<Presence> {
    let text = fs::read_to_string(game_folder.join(REPORT_FILE)).ok()?;
    let mut words = text.split_whitespace();
    let (process, started) = (words.next()?.parse().ok()?, Stamp(words.next()?.parse().ok()?));
    let countries = words.map(|word| word.parse().ok().map(CountryId)).collect::<Option<_>>()?;
    Some(Presence { process, started, countries })
}
