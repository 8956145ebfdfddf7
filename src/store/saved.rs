//! Reading a saved game or a backup. It takes no lock and changes nothing, so it is safe beside a running server.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::backups::{self, Reason};
use super::checksum::Checksum;
use super::error::{Fault, StoreError, on_file};
use super::files::{self, log_of};
use super::header::Header;
use super::meta::{self, CHECKSUM, CLOCK_AND_DICE, HEADER};
use super::migrate::{FORMAT_VERSION, MIGRATIONS};
use super::{APPLICATION_ID, ClockAndDice, history_table, writer};
use crate::config::Config;
use crate::history::{History, recap};
use crate::world::World;

const SMALLEST_PAGE: u64 = 512;

/// A game as it was when this was opened, whatever a server commits afterwards. All of it has been found sound.
pub struct Saved {
    database: Connection,
    checksum: Checksum,
    path: PathBuf,
    /// The file itself, if it is of an earlier format. `database` is then a migrated copy in memory.
    original: Option<Connection>,
}

impl Saved {
    /// The configured game, if there is one.
    pub fn find(config: &Config) -> Result<Option<Saved>, StoreError> {
        files::find_game(&files::game_folder(config))?.map(|path| Saved::open(&path)).transpose()
    }

    /// The configured game, which must exist.
    pub fn of(config: &Config) -> Result<Saved, StoreError> {
        Saved::find(config)?.ok_or_else(|| StoreError::NoGame(files::game_folder(config)))
    }

    pub fn open(path: &Path) -> Result<Saved, StoreError> {
        on_file(path, || Saved::read(path))
    }

    fn read(path: &Path) -> Result<Saved, Fault> {
        match fs::metadata(path)?.len() {
            // SQLite would take it for a new database, and delete its log.
            0 => return Err(Fault::Damaged("the file is empty".to_owned())),
            // It would fill up the page with zeros. A log may still hold one that a full disk cut short.
            length if length % SMALLEST_PAGE != 0 && !files::has_contents(&log_of(path)) => {
                return Err(Fault::Damaged("it is cut short, or not a database".to_owned()));
            }
            _ => {}
        }
        let database = snapshot(path)?;
        let pragma = |name: &str| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        let (APPLICATION_ID, version @ 1..) = (pragma("application_id")?, pragma("user_version")?) else {
            return Err(Fault::Foreign);
        };
        if version > FORMAT_VERSION {
            return Err(Fault::Newer(format!("format {version}; this one reads {FORMAT_VERSION}")));
        }
        let (checksum, path) = (verify(&database)?, path.to_owned());
        if version == FORMAT_VERSION {
            return Ok(Saved { database, checksum, path, original: None });
        }
        let (migrated, checksum) = migrate(&database, version)?;
        Ok(Saved { database: migrated, checksum, path, original: Some(database) })
    }

    /// Gives the settings the game's preset, size and number of countries, where the deity has set none.
    pub fn lend_size(&self, config: &mut Config) -> Result<(), StoreError> {
        Ok(self.header()?.lend_size(config)?)
    }

    /// Gives the settings the game's size and number of countries whatever the deity has set, for a look at a game that
    /// is not the configured one.
    pub fn impose_size(&self, config: &mut Config) -> Result<(), StoreError> {
        self.header()?.impose_size(config);
        Ok(())
    }

    pub fn load(&self, config: &'static Config) -> Result<World, StoreError> {
        let header = self.header()?;
        header.check_fits(config)?;
        let mut world = on_file(&self.path, || self.read_world(config))?;
        header.renumber_types(&mut world)?;
        Ok(world)
    }

    pub fn history(&self) -> Result<History, StoreError> {
        on_file(&self.path, || history_table::read(&self.database))
    }

    /// Writes the recap of this game to one new file, which appears whole or not at all. `world` was loaded from it.
    pub fn write_recap(&self, world: &World, path: &Path) -> Result<(), StoreError> {
        let page = recap::page(world, self.history()?);
        on_file(path, || files::write_whole(path, |partial| Ok(fs::write(partial, page)?)))
    }

    /// Writes the game, in the format that it has, to one new file, which appears whole or not at all.
    pub fn copy_to(&self, path: &Path) -> Result<(), StoreError> {
        on_file(path, || files::copy_database(self.original.as_ref().unwrap_or(&self.database), path))
    }

    /// Writes the game to one new file in today's format, and returns that file's checksum.
    pub(super) fn into_copy(self, path: &Path) -> Result<Checksum, StoreError> {
        on_file(path, || files::copy_database(&self.database, path))?;
        Ok(self.checksum)
    }

    /// Closes the game in a locked folder, and returns the checksum that a writer carries on from.
    ///
    /// A game of an earlier format is first copied to the backups, and then overwritten with its migrated copy in one
    /// transaction. A crash at any moment leaves it whole, in one format or the other.
    pub(super) fn into_current(self) -> Result<Checksum, StoreError> {
        let Saved { database, checksum, path, original } = self;
        let Some(original) = original else { return Ok(checksum) };
        on_file(&path, || {
            let kept = backups::next_path(files::folder_of(&path), Reason::Replaced)?;
            files::copy_database(&original, &kept)?;
            drop(original);
            files::copy_pages(&database, &mut writer::connect_to_existing(&path, true)?)?;
            tracing::info!(format = FORMAT_VERSION, original = %kept.display(), "the saved game has been converted");
            Ok(checksum)
        })
    }

    fn header(&self) -> Result<Header, StoreError> {
        on_file(&self.path, || Ok(postcard::from_bytes(&meta::get(&self.database, HEADER)?)?))
    }

    fn read_world(&self, config: &'static Config) -> Result<World, Fault> {
        let clock_and_dice: ClockAndDice = postcard::from_bytes(&meta::get(&self.database, CLOCK_AND_DICE)?)?;
        let mut world = World::blank(config, clock_and_dice.dice);
        let mut tables = world.tables();
        meta::each_chunk(&self.database, |name, chunk, bytes| {
            match tables.iter_mut().find(|(known, _)| *known == name) {
                Some((_, table)) => Ok(table.load(chunk, bytes)?),
                None if name == history_table::TABLE => Ok(()),
                None => Err(Fault::Newer(format!("this one has no table {name}"))),
            }
        })?;
        world.set_time(clock_and_dice.now);
        Ok(world)
    }
}

/// A copy in memory and in today's format of a save whose format is `version`, and the copy's checksum.
fn migrate(original: &Connection, version: i32) -> Result<(Connection, Checksum), Fault> {
    let mut copy = Connection::open_in_memory()?;
    files::copy_pages(original, &mut copy)?;
    meta::fold(&copy)?;
    for upgrade in &MIGRATIONS[version as usize - 1..] {
        upgrade(&copy)?;
    }
    copy.pragma_update(None, "user_version", FORMAT_VERSION)?;
    let checksum = checksum_of(&copy)?;
    meta::put(&copy, CHECKSUM, 0, Some(&checksum.bytes()))?;
    Ok((copy, checksum))
}

fn verify(database: &Connection) -> Result<Checksum, Fault> {
    if database.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Fault::Damaged("its pages do not fit together".to_owned()));
    }
    let checksum = checksum_of(database)?;
    if meta::get(database, CHECKSUM)? != checksum.bytes() {
        return Err(Fault::Damaged("its contents do not match their checksum".to_owned()));
    }
    Ok(checksum)
}

fn checksum_of(database: &Connection) -> Result<Checksum, Fault> {
    let mut checksum = Checksum::default();
    for name in [HEADER, CLOCK_AND_DICE] {
        checksum.note(name, 0, Some(&meta::get(database, name)?));
    }
    meta::each_chunk(database, |name, chunk, bytes| {
        checksum.note(name, chunk, Some(bytes));
        Ok(())
    })?;
    Ok(checksum)
}

/// A read-only connection in a transaction.
fn snapshot(path: &Path) -> rusqlite::Result<Connection> {
    let open = |options: &str| {
        let database = files::open_with(path, OpenFlags::SQLITE_OPEN_READ_ONLY, options)?;
        files::pin(&database)?;
        Ok(database)
    };
    // Even a reader makes two files beside the database, which a full or read-only disk will not have.
    // With nothing in the log it can do without them.
    open("").or_else(|error| if files::has_contents(&log_of(path)) { Err(error) } else { open("?immutable=1") })
}
