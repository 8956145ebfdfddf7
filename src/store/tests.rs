//! The store by itself.

use rusqlite::Connection;

use super::error::Fault;
use super::*;
use crate::world::{CountryId, Ranking, Realm, Stamp, key};

/// No released format is older than today's, so this one is made up.
#[test]
fn an_earlier_format_is_migrated_in_memory_and_sealed_again() {
    fn date_the_ranking(database: &Connection) -> Result<(), Fault> {
        let ranking = [Ranking { made: Some(Stamp(77)), ranks: Vec::new() }];
        database.execute("REPLACE INTO ranking VALUES (0, ?1)", [postcard::to_stdvec(&ranking[..])?])?;
        Ok(())
    }

    let folder = tempfile::tempdir().unwrap();
    let config = Config::parse(&folder.path().join("config.toml"), "").unwrap().leak();
    let mut world = World::blank(config, Dice::new(1));
    world.countries.edit(CountryId(3), |country| country.money = 5);
    world.keep_changes();
    Store::open(config).unwrap().commit(&mut world).unwrap();
    let path = game_folder(config).join(DATABASE_FILE);
    let before = std::fs::read(&path).unwrap();

    let steps = [migrations::MIGRATIONS, &[date_the_ranking]].concat();
    let migrated = Saved::open_with(&path, &steps).unwrap();
    let world = migrated.load(config).unwrap();
    assert_eq!((world.ranking.made, world.countries[CountryId(3)].money), (Some(Stamp(77)), 5));
    assert!(migrated.is_migrated && std::fs::read(&path).unwrap() == before);

    let copy = folder.path().join("copy.db");
    migrated.copy_to(&copy).unwrap();
    let reopened = Saved::open_with(&copy, &steps).unwrap();
    assert!(!reopened.is_migrated && reopened.load(config).unwrap().ranking.made.is_some());
    assert!(Saved::open(&copy).is_err_and(|error| error.to_string().contains("newer empired")));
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
