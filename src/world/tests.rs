use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;

use super::*;
use crate::config::{Item, UnitKind};

fn world() -> World {
    World::blank(Config::for_test("[world]\nwidth = 16\nheight = 8"), Dice::new(1))
}

const SHIP: UnitId = UnitId { kind: UnitKind::Ship, number: 2 };
const ONE: CountryId = CountryId(1);

fn unsaved(world: &mut World) -> Vec<(&'static str, u64, Vec<u8>)> {
    world.keep_changes();
    let mut chunks = Vec::new();
    for (name, table) in world.tables() {
        table.take_unsaved(&mut |key, bytes| chunks.push((name, key, bytes.unwrap_or_default().to_vec()))).unwrap();
    }
    chunks
}

#[test]
fn a_rollback_restores_rows_indexes_and_dice() {
    let mut world = world();
    let at = world.grid.place(3, 1);
    world.units.provide(SHIP);
    world.sectors.edit(at, |sector| sector.efficiency.set(40));
    let (savepoint, mut dice) = (world.savepoint(), world.dice.clone());

    world.sectors.edit(at, |sector| sector.owner = ONE);
    world.sectors.edit(at, |sector| sector.efficiency.set(90));
    world.units.edit(SHIP, |ship| {
        ship.owner = ONE;
        ship.at = at;
    });
    world.bmaps.observe(ONE, [(at, b'c')]);
    world.dice.roll(6);
    assert_eq!(world.units.at(UnitKind::Ship, at).count(), 1);
    world.roll_back(savepoint);

    assert_eq!(world.sectors[at].efficiency, 40);
    assert_eq!(world.sectors.owned_by(ONE).len(), 0);
    assert_eq!(world.units.at(UnitKind::Ship, at).count(), 0);
    assert_eq!(world.bmaps.get(ONE, Layer::Seen, at), b' ');
    assert_eq!(world.dice.fraction(), dice.fraction());
}

#[test]
fn a_panic_in_the_middle_of_an_edit_leaves_no_trace_in_the_indexes() {
    let mut world = world();
    let at = world.grid.place(2, 0);
    let savepoint = world.savepoint();
    world.sectors.edit(at, |sector| sector.owner = ONE);
    let edit = || {
        world.sectors.edit(at, |sector| {
            sector.owner = CountryId(2);
            std::panic::resume_unwind(Box::new("on purpose"))
        })
    };
    catch_unwind::<_, ()>(AssertUnwindSafe(edit)).unwrap_err();
    world.roll_back(savepoint);
    assert_eq!(world.sectors.owned_by(ONE).len(), 0);
}

#[test]
fn only_what_changed_is_stored_and_it_loads_again() {
    let mut world = world();
    let at = world.grid.place(5, 7);
    world.sectors.edit(world.grid.place(0, 0), |_| ());
    world.sectors.edit(at, |sector| {
        sector.owner = ONE;
        sector.stock[Item::Rads].set(9999);
    });
    let chunks = unsaved(&mut world);
    assert_eq!(chunks.len(), 2, "the sector, and its stores");
    assert!(unsaved(&mut world).is_empty());
    world.sectors.edit(at, |sector| sector.stock[Item::Rads].set(5));
    let later = unsaved(&mut world);
    assert_eq!(later.len(), 1, "its stores alone");

    let mut copy = self::world();
    for (_, chunk, bytes) in [&chunks[0], &later[0]] {
        copy.sectors.load(*chunk, bytes).unwrap();
    }
    assert_eq!(copy.sectors[at], world.sectors[at]);
    assert!(copy.sectors.owned_by(ONE).eq([at]));
}

#[test]
fn a_reference_does_not_follow_a_reused_number() {
    let mut world = world();
    world.units.provide(SHIP);
    world.units.edit(SHIP, |ship| ship.owner = ONE);
    let reference = world.units[SHIP].reference();
    assert!(world.units.find(reference).is_some());
    world.units.edit(SHIP, |ship| ship.generation += 1);
    assert!(world.units.find(reference).is_none());
}

#[test]
fn a_seed_always_gives_the_same_rolls() {
    let mut dice = Dice::new(derive_seed(1, "dice"));
    assert_eq!([(); 6].map(|()| dice.roll(100)), [49, 42, 9, 84, 59, 58]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_circle_has_each_sector_in_range_once(index in 0..64_usize, radius in 0..20) {
        let grid = Grid::new(16, 8);
        let centre = grid.place_at(index);
        let mut circle: Vec<Place> = grid.within(centre, radius).collect();
        circle.sort();
        prop_assert!(grid.places().filter(|&at| grid.distance(centre, at) <= radius).eq(circle));
    }

    #[test]
    fn coordinates_convert_both_ways(origin in 0..64_usize, x: i32, y: i32) {
        let grid = Grid::new(16, 8);
        let frame = Frame { grid, origin: grid.place_at(origin) };
        let shown = frame.coord(frame.place(Coord { x, y }));
        prop_assert!((-8..8).contains(&shown.x) && (-4..4).contains(&shown.y));
        prop_assert_eq!((shown.x.rem_euclid(16), shown.y.rem_euclid(8)), (x.rem_euclid(16), y.rem_euclid(8)));
    }
}
