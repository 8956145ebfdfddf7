//! Reading the journal. It takes no lock and changes nothing, so it is safe beside a running server.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use super::{Entry, files};
use crate::config::{Config, Zone};
use crate::english::count;
use crate::store;
use crate::world::Time;

/// No entry is this long, so a damaged file is read in pieces of this size.
const LONGEST_LINE: u64 = 1 << 20;

/// Which entries are wanted. By default all are.
#[derive(Default)]
pub struct Filter {
    /// A country's number, or the name that it had at the time, in any letter case.
    pub country: Option<String>,
    pub since: Option<Time>,
    /// What an entry must have somewhere, as it is shown, in any letter case.
    pub text: Option<String>,
}

impl Filter {
    pub fn matches(&self, entry: &Entry, zone: Zone) -> bool {
        let is_country =
            |word: &String| entry.name.eq_ignore_ascii_case(word) || entry.country == word.trim_start_matches('#');
        let has = |text: &String| (entry.heading(zone) + entry.text).to_lowercase().contains(&text.to_lowercase());
        self.since.is_none_or(|since| entry.time >= since)
            && self.country.as_ref().is_none_or(is_country)
            && self.text.as_ref().is_none_or(has)
    }
}

/// Reads the journal in order, and can go on where it stopped once more has been written.
pub struct Reader {
    folder: PathBuf,
    /// The number of the file that is being read, or was last.
    number: Option<u64>,
    file: Option<BufReader<File>>,
    /// The line so far, whose end may not have been written yet.
    line: Vec<u8>,
    damaged: usize,
}

impl Reader {
    pub fn new(config: &Config) -> Reader {
        Reader { folder: files::folder(config), number: None, file: None, line: Vec::new(), damaged: 0 }
    }

    /// Shows `visit` each entry that it has not seen, until it returns false. Returns whether it saw them all.
    pub fn read_on(&mut self, visit: &mut dyn FnMut(Entry) -> bool) -> Result<bool, String> {
        self.read_later_files(visit).map_err(|error| self.explain(&error))
    }

    fn read_later_files(&mut self, visit: &mut dyn FnMut(Entry) -> bool) -> io::Result<bool> {
        // A file is complete once a later one is there, so the list comes before the reading.
        let numbers = files::numbers(&self.folder)?;
        if !self.read_file(visit)? {
            return Ok(false);
        }
        let reached = self.number;
        for number in numbers.into_iter().filter(|&number| Some(number) > reached) {
            self.open(number)?;
            if !self.read_file(visit)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn open(&mut self, number: u64) -> io::Result<()> {
        self.damaged += usize::from(!std::mem::take(&mut self.line).is_empty());
        self.number = Some(number);
        self.file = store::if_there(File::open(files::path(&self.folder, number)))?.map(BufReader::new);
        Ok(())
    }

    fn read_file(&mut self, visit: &mut dyn FnMut(Entry) -> bool) -> io::Result<bool> {
        let Some(file) = &mut self.file else { return Ok(true) };
        let mut wants_more = true;
        while wants_more && file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)? > 0 {
            match self.line.strip_suffix(b"\n").map(Entry::parse) {
                Some(Some(entry)) => wants_more = visit(entry),
                None if (self.line.len() as u64) < LONGEST_LINE => continue,
                _ => self.damaged += 1,
            }
            self.line.clear();
        }
        Ok(wants_more)
    }

    fn explain(&self, error: &io::Error) -> String {
        format!("The journal in {} cannot be read: {error}.", self.folder.display())
    }

    /// Tells of the damaged lines that have been passed over since this was last asked.
    pub fn take_warning(&mut self) -> Option<String> {
        let damaged = std::mem::take(&mut self.damaged);
        (damaged > 0).then(|| format!("Left out: {} in {}.", count(damaged, "damaged line"), self.folder.display()))
    }
}

/// What a [`search`] has found.
pub struct Found {
    /// Each entry's heading and text, oldest first.
    pub entries: VecDeque<(String, String)>,
    /// Whether more entries match than these.
    pub has_more: bool,
    pub warning: Option<String>,
}

/// Up to `most` entries: the first from the filter's time on, or if it has none the latest.
pub fn search(config: &Config, filter: &Filter, most: usize) -> Result<Found, String> {
    let (mut reader, zone) = (Reader::new(config), config.time.zone);
    let worded = |entry: Entry| (entry.heading(zone), entry.text.to_owned());
    // One more than is wanted shows that there are more.
    let mut entries = VecDeque::new();
    if filter.since.is_some() {
        reader.read_on(&mut |entry| {
            entries.extend(filter.matches(&entry, zone).then(|| worded(entry)));
            entries.len() <= most
        })?;
    } else {
        for number in files::numbers(&reader.folder).map_err(|error| reader.explain(&error))?.into_iter().rev() {
            let (mut earlier, room) = (VecDeque::new(), most + 1 - entries.len());
            let mut keep_latest = |entry: Entry| {
                earlier.extend(filter.matches(&entry, zone).then(|| worded(entry)));
                earlier.drain(..earlier.len().saturating_sub(room));
                true
            };
            let read = reader.open(number).and_then(|()| reader.read_file(&mut keep_latest));
            read.map_err(|error| reader.explain(&error))?;
            // The newest file's last line may be half written.
            reader.line.clear();
            earlier.append(&mut entries);
            entries = earlier;
            if entries.len() > most {
                break;
            }
        }
    }
    let has_more = entries.len() > most;
    if has_more {
        entries.remove(if filter.since.is_some() { most } else { 0 });
    }
    Ok(Found { entries, has_more, warning: reader.take_warning() })
}
