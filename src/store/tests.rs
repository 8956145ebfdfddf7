//! The store by itself.

use std::fs;

use super::*;
use crate::world::{CountryId, Realm, Stamp, key};

/// A page and its header in the write-ahead log.
const LOGGED_PAGE_BYTES: usize = 4096 + 24;

/// Whatever a crash leaves of the conversion's writes, the game is the same.
#[test]
fn a_migration_that_is_cut_short_anywhere_loses_nothing() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-killed");
    let [database, old_log] = ["game.db", "game.db-wal"].map(|name| fs::read(data.join(name)).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let settings = fs::read_to_string(data.join("settings.toml")).unwrap();
    let config = Config::parse(&folder.path().join("config.toml"), &settings).unwrap().leak();
    let path = game_folder(config).join(DATABASE_FILE);
    let lay_out = |log: &[u8]| {
        files::remove_database(&path).unwrap();
        fs::write(&path, &database).unwrap();
        fs::write(files::log_of(&path), log).unwrap();
    };
    let rows =
        |mut world: World| world.tables().into_iter().map(|(_, table)| table.contents().unwrap()).collect::<Vec<_>>();
    let start = || rows(Store::open(config).unwrap().load(config).unwrap().unwrap());

    fs::create_dir(game_folder(config)).unwrap();
    lay_out(&old_log);
    // While a reader is open, all that is written stays in the log.
    let reader = Saved::open(&path).unwrap();
    let expected = start();
    let new_log = fs::read(files::log_of(&path)).unwrap();
    assert!(fs::read(&path).unwrap() == database && new_log.starts_with(&old_log) && new_log.len() > old_log.len());
    drop(reader);

    for length in (old_log.len()..new_log.len()).step_by(LOGGED_PAGE_BYTES * 3 / 2).chain([new_log.len()]) {
        lay_out(&new_log[..length]);
        assert!(start() == expected, "{length}");
    }
}

/// `docs/performance.md` has what the pages that this saves would cost.
#[test]
fn an_order_that_changes_a_sector_and_its_country_logs_one_page() {
    const ORDERS: u64 = 100;
    let folder = tempfile::tempdir().unwrap();
    let config = Config::parse(&folder.path().join("config.toml"), "").unwrap().leak();
    let (mut store, mut world) = (Store::open(config).unwrap(), World::blank(config, Dice::new(1)));
    let mut give_order = |number: u64| {
        world.sectors.edit(world.grid.place(2, 0), |sector| sector.mines.set(number as i32));
        world.countries.edit(CountryId(1), |country| country.btus += 1);
        world.keep_changes();
        store.commit(&mut world).unwrap();
        fs::metadata(files::log_of(&game_folder(config).join(DATABASE_FILE))).map_or(0, |log| log.len())
    };
    // The first commit installs the game, and the second writes its header.
    let logged: Vec<u64> = (0..2 + ORDERS).map(&mut give_order).skip(1).collect();
    assert_eq!(logged[ORDERS as usize] - logged[0], ORDERS * LOGGED_PAGE_BYTES as u64);
}

#[test]
fn any_mix_of_small_and_large_commits_and_restarts_keeps_the_latest_of_every_row() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::parse(&folder.path().join("config.toml"), "").unwrap().leak();
    let (mut store, mut dice) = (Store::open(config).unwrap(), Dice::new(7));
    let mut world = World::blank(config, Dice::new(1));
    for round in 0..150 {
        for _ in 0..[1, 1, 1, 2, 9][dice.between(0, 4) as usize] {
            let at = world.grid.place_at(dice.between(0, 200) as usize);
            world.sectors.edit(at, |sector| sector.mines.set(round));
            match key(CountryId(1), dice.roll(4) as u64) {
                gone if dice.chance(0.5) => world.realms.remove(gone),
                kept => world.realms.put(kept, Realm { stamp: Stamp(round as u32), ..Realm::default() }),
            }
        }
        world.keep_changes();
        store.commit(&mut world).unwrap();
        let saved = Saved::of(config).unwrap().load(config).unwrap();
        assert!(
            saved.sectors.iter().eq(world.sectors.iter()) && saved.realms.iter().eq(world.realms.iter()),
            "{round}"
        );
        if round % 40 == 39 {
            drop(store);
            store = Store::open(config).unwrap();
            world = store.load(config).unwrap().unwrap();
        }
    }
}
