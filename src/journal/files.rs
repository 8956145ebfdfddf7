//! The journal's folder: numbered files, of which the last is written to and the others make room for it.
//!
//! The oldest may go at any moment, so a file that is missing is no error.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::entry;
use crate::config::Config;
use crate::store::{self, if_there};

/// A file is closed once it has this part of the journal's size, or this many bytes.
const FILES_TO_FILL: u64 = 16;
const LARGEST_FILE: u64 = 4 << 20;
/// A file counts for at least this much, as it does on a disk. That bounds their number.
const BLOCK: u64 = 4096;
/// A country that has more than this part of the journal loses its own oldest entries, before anybody else loses any.
const FAIR_SHARES: u64 = 4;
/// A file is thinned under this name, so one that a crash leaves is overwritten by the next.
const DRAFT_FILE: &str = "thinned.part";

pub fn folder(config: &Config) -> PathBuf {
    store::game_folder(config).join(store::JOURNAL_FOLDER)
}

pub fn most_bytes(config: &Config) -> u64 {
    (config.journal.max_mb as u64) << 20
}

pub fn cannot_write(folder: &Path, error: &io::Error) -> String {
    format!("The journal in {} cannot be written: {error}.", folder.display())
}

pub fn path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{number:08}.log"))
}

/// The numbers of the journal's files, oldest first. Any other file in the folder is not the journal's.
pub fn numbers(folder: &Path) -> io::Result<Vec<u64>> {
    let Some(entries) = if_there(fs::read_dir(folder))? else { return Ok(Vec::new()) };
    let mut numbers = Vec::new();
    for entry in entries {
        let file = entry?.path();
        let number = file.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        numbers.extend(number.filter(|&number| path(folder, number) == file));
    }
    numbers.sort_unstable();
    Ok(numbers)
}

/// Bytes by [owner](entry::owner).
type Shares = BTreeMap<Vec<u8>, u64>;

#[derive(Default)]
struct Segment {
    number: u64,
    bytes: u64,
    /// It is counted when room is first needed.
    shares: Option<Shares>,
}

/// The journal's files, for the one process that writes them.
pub struct Files {
    folder: PathBuf,
    /// The files that are full, oldest first.
    closed: Vec<Segment>,
    /// `None` until the folder has been looked at, and again after a failure.
    open: Option<Segment>,
}

impl Files {
    pub fn new(folder: PathBuf) -> Files {
        Files { folder, closed: Vec::new(), open: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Writes whole lines, and keeps the journal within `most` bytes. After an error `lines` is what may be unwritten.
    pub fn append(&mut self, lines: &mut &str, most: u64) -> io::Result<()> {
        let full = (most / FILES_TO_FILL).min(LARGEST_FILE);
        let mut open = match self.open.take() {
            Some(open) if path(&self.folder, open.number).exists() => open,
            _ => self.survey()?,
        };
        while !lines.is_empty() {
            if open.bytes >= full {
                let next = Segment { number: open.number.saturating_add(1), ..Segment::default() };
                self.closed.push(std::mem::replace(&mut open, next));
            }
            let room = (full - open.bytes) as usize;
            let beyond = lines.as_bytes().get(room..).and_then(|rest| rest.iter().position(|&byte| byte == b'\n'));
            let (piece, rest) = lines.split_at(beyond.map_or(lines.len(), |beyond| room + beyond + 1));
            open.bytes += piece.len() as u64;
            self.make_room(most.saturating_sub(open.bytes))?;
            let mut file = store::private_file().create(true).append(true).open(path(&self.folder, open.number))?;
            file.write_all(piece.as_bytes())?;
            *lines = rest;
        }
        self.open = Some(open);
        Ok(())
    }

    /// Finds the files that are there, and returns the one to go on with.
    fn survey(&mut self) -> io::Result<Segment> {
        store::make_private_folder(&self.folder)?;
        self.closed.clear();
        for number in numbers(&self.folder)? {
            self.closed.push(Segment { number, bytes: fs::metadata(path(&self.folder, number))?.len(), shares: None });
        }
        let mut last = self.closed.pop().unwrap_or(Segment { number: 1, ..Segment::default() });
        if last.bytes > 0 {
            // A line that a crash or a full disk has cut short must not take the next with it.
            let mut file = store::private_file().read(true).append(true).open(path(&self.folder, last.number))?;
            let mut end = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut end)?;
            if end != *b"\n" {
                file.write_all(b"\n")?;
                last.bytes += 1;
            }
        }
        Ok(last)
    }

    /// Drops old entries until the closed files have no more than `most` bytes.
    fn make_room(&mut self, most: u64) -> io::Result<()> {
        while self.closed.iter().map(|segment| segment.bytes.max(BLOCK)).sum::<u64>() > most {
            let greedy = self.largest_owner()?.filter(|(_, bytes)| *bytes > most / FAIR_SHARES);
            let oldest_of_theirs = greedy.and_then(|(owner, _)| {
                let has_some = |segment: &Segment| segment.shares.as_ref().is_some_and(|all| all.contains_key(&owner));
                Some((self.closed.iter().position(has_some)?, owner))
            });
            match oldest_of_theirs {
                Some((index, owner)) => self.thin(index, &owner)?,
                None => self.remove(0)?,
            }
        }
        Ok(())
    }

    fn largest_owner(&mut self) -> io::Result<Option<(Vec<u8>, u64)>> {
        let mut totals: BTreeMap<&[u8], u64> = BTreeMap::new();
        for segment in &mut self.closed {
            if segment.shares.is_none() {
                segment.shares = Some(shares(&read(&self.folder, segment.number)?));
            }
            for (owner, bytes) in segment.shares.iter().flatten() {
                *totals.entry(owner).or_default() += bytes;
            }
        }
        Ok(totals.into_iter().max_by_key(|&(_, bytes)| bytes).map(|(owner, bytes)| (owner.to_vec(), bytes)))
    }

    /// Takes one owner's lines out of a closed file. A reader that has it open goes on seeing it whole.
    fn thin(&mut self, index: usize, owner: &[u8]) -> io::Result<()> {
        let number = self.closed[index].number;
        let kept =
            lines(&read(&self.folder, number)?).filter(|line| entry::owner(line) != owner).collect::<Vec<_>>().concat();
        if kept.is_empty() {
            return self.remove(index);
        }
        let draft = self.folder.join(DRAFT_FILE);
        let mut file = store::private_file().create(true).truncate(true).open(&draft)?;
        file.write_all(&kept)?;
        file.sync_all()?;
        fs::rename(&draft, path(&self.folder, number))?;
        self.closed[index] = Segment { number, bytes: kept.len() as u64, shares: Some(shares(&kept)) };
        Ok(())
    }

    fn remove(&mut self, index: usize) -> io::Result<()> {
        if_there(fs::remove_file(path(&self.folder, self.closed.remove(index).number))).map(drop)
    }
}

fn read(folder: &Path, number: u64) -> io::Result<Vec<u8>> {
    Ok(if_there(fs::read(path(folder, number)))?.unwrap_or_default())
}

fn lines(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let all = bytes;
        // This searches many bytes at a time.
        let length = io::BufRead::skip_until(&mut bytes, b'\n').ok().filter(|&length| length > 0)?;
        Some(&all[..length])
    })
}

fn shares(bytes: &[u8]) -> Shares {
    let mut shares: BTreeMap<&[u8], u64> = BTreeMap::new();
    for line in lines(bytes) {
        *shares.entry(entry::owner(line)).or_default() += line.len() as u64;
    }
    shares.into_iter().map(|(owner, bytes)| (owner.to_vec(), bytes)).collect()
}
