//! Putting another game in the folder. It is made whole beside the old one first, and the old one is kept.

use std::path::{Path, PathBuf};

use rusqlite::OpenFlags;

use super::backups::{self, Reason};
use super::checksum::Checksum;
use super::error::{StoreError, on_file};
use super::files::{self, DATABASE_FILE, STAGING_FILE};
use super::writer::{self, Writer};
use super::{Saved, Store};
use crate::config::{Symbol, UnitKind};
use crate::history::History;
use crate::world::{Stamp, World};

/// A game that has been put in place.
pub struct Installed {
    /// Where the game that was there has gone.
    pub replaced: Option<PathBuf>,
    pub(super) checksum: Checksum,
}

/// A whole game that lies beside the one in the folder.
pub struct Staged(Checksum);

impl Store {
    /// Whether there is a game to replace, sound or not.
    pub fn is_occupied(&self) -> bool {
        let path = self.folder.join(DATABASE_FILE);
        path.exists() || files::has_contents(&files::log_of(&path))
    }

    /// Makes a world that has never been stored the game. The store must not have loaded the old one.
    pub fn install(&self, world: &mut World) -> Result<Installed, StoreError> {
        self.install_with(world, &History::default())
    }

    /// [Installs](Store::install) a world that has a history.
    pub fn install_with(&self, world: &mut World, history: &History) -> Result<Installed, StoreError> {
        let staged = self.stage(world, history)?;
        self.put_in_place(staged)
    }

    /// Stores a world that has never been stored beside the game, ready to take its place.
    pub fn stage(&self, world: &mut World, history: &History) -> Result<Staged, StoreError> {
        world.keep_changes();
        self.build(|staging| {
            on_file(staging, || {
                let mut writer = Writer::create(staging)?;
                writer.commit(world, history)?;
                writer.close()
            })
        })
    }

    /// Overwrites the open game with a staged one, in one transaction. A crash leaves one or the other, and a program
    /// that is reading the game goes on seeing the old one.
    pub fn switch_to(&mut self, Staged(checksum): Staged, world: &World) -> Result<(), StoreError> {
        let (staging, path) = (self.folder.join(STAGING_FILE), self.folder.join(DATABASE_FILE));
        self.connections = None;
        on_file(&path, || {
            let staged = files::open(&staging, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            files::copy_pages(&staged, &mut writer::connect_to_existing(&path, true)?)?;
            drop(staged);
            Ok(files::remove_database(&staging)?)
        })?;
        self.connect(world, checksum)
    }

    /// Makes a copy of a backup the game. `world` was loaded from that backup, and may have been changed since.
    pub fn restore(&self, backup: Saved, world: &mut World) -> Result<Installed, StoreError> {
        let replaced = Saved::of(world.config).and_then(|saved| saved.load(world.config));
        restamp(world, replaced.map_or(Stamp::default(), |replaced| replaced.timestamp()));
        world.keep_changes();
        let staged = self.build(|staging| {
            let checksum = backup.into_copy(staging)?;
            on_file(staging, || {
                let mut writer = Writer::open(staging, checksum, true)?;
                writer.commit(world, &writer.history().clone())?;
                writer.close()
            })
        })?;
        self.put_in_place(staged)
    }

    /// Has `write` make a database at the path that it is given.
    fn build(&self, write: impl FnOnce(&Path) -> Result<Checksum, StoreError>) -> Result<Staged, StoreError> {
        let staging = self.folder.join(STAGING_FILE);
        on_file(&staging, || Ok(files::remove_database(&staging)?))?;
        write(&staging).map(Staged).inspect_err(|_| drop(files::remove_database(&staging)))
    }

    /// Makes a staged database the game, and sets the old one aside.
    fn put_in_place(&self, Staged(checksum): Staged) -> Result<Installed, StoreError> {
        let (staging, path) = (self.folder.join(STAGING_FILE), self.folder.join(DATABASE_FILE));
        on_file(&path, || {
            let replaced =
                self.is_occupied().then(|| backups::next_path(&self.folder, Reason::Replaced)).transpose()?;
            if let Some(aside) = &replaced {
                fold_log_if_sound(&path);
                files::move_database(&path, aside)?;
            }
            files::move_database(&staging, &path)?;
            Ok(Installed { replaced, checksum })
        })
    }
}

/// Makes the old game one file before it is set aside. The log of a damaged game is left as it is, and goes with it.
fn fold_log_if_sound(path: &Path) {
    if Saved::open(path).is_ok() {
        let _ = writer::connect_to_existing(path, true).and_then(writer::disconnect);
    }
}

/// Renews the timestamps. Clients ask what has changed since their last dump, and after a rewind anything may have.
/// None is earlier than `latest_seen`.
fn restamp(world: &mut World, latest_seen: Stamp) {
    let (now, behind) = (world.now(), latest_seen.seconds_since(world.timestamp()).max(0));
    world.state.edit(|state| state.timeline.timestamp_lead += behind);
    world.set_time(now);
    let stamp = world.timestamp();
    world.state.edit(|_| ());
    for at in world.grid.places() {
        world.sectors.edit(at, |_| ());
    }
    for number in 0..world.countries.len() {
        world.countries.edit(number, |_| ());
    }
    let units = UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind)).map(|unit| unit.id);
    for id in units.collect::<Vec<_>>() {
        world.units.edit(id, |_| ());
    }
    let realms: Vec<_> = world.realms.iter().map(|(key, &realm)| (key, realm)).collect();
    for (key, mut realm) in realms {
        realm.stamp = stamp;
        world.realms.put(key, realm);
    }
    world.market.goods.restamp();
    world.market.units.restamp();
    world.market.loans.restamp();
}
