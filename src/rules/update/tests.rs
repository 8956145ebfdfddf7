use proptest::prelude::*;

use super::*;
use crate::config::{Config, Item, Percent};
use crate::rules::core::sectors;
use crate::world::{Status, Time};
use crate::worldgen::start::{self, Seeds};

const SMALL_WORLD: &str = "world = { generator = 'blank', width = 12, height = 6 }";
/// Sea, a mountain, a wasteland, wilderness, a warehouse, a highway and a bank.
const TERRAIN: [char; 7] = ['.', '^', '\\', '-', 'w', '+', 'b'];

/// A small world that wraps both ways, filled by the seed with two countries' land, goods and standing orders.
fn tangle(config: &'static Config, seed: u64) -> Game {
    let mut game = start::new_game(config, Seeds { world: 1, dice: 1 }, Time(0)).unwrap().game;
    let (grid, mut dice) = (game.grid, Dice::new(seed));
    let mut pick = |choices: &[i32]| choices[dice.between(0, choices.len() as i32 - 1) as usize];
    for id in [1, 2].map(CountryId) {
        game.countries.edit(id, |country| country.status = Status::Active);
    }
    for at in grid.places() {
        let letter = TERRAIN[pick(&[0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6]) as usize];
        sectors::change(&mut game, at, |sector| {
            sector.designation = config.tables.sector_by_letter(letter).unwrap().designation;
            sector.owner = CountryId(pick(&[0, 1, 1, 1, 1, 1, 2]) as u16);
            sector.old_owner = CountryId(pick(&[1, 1, 1, 2]) as u16);
            sector.efficiency = Percent::new(pick(&[0, 59, 100]));
            sector.mobility.set(pick(&[-5, 0, 1, 40, 127, 127]));
            sector.distribution_centre = grid.place_at(pick(&[0, 7, 13, grid.index(at) as i32]) as usize);
            for item in Item::all() {
                sector.stock[item].set(pick(&[0, 1, 2, 300, 9990, 9999]));
                sector.thresholds[item].set(pick(&[0, 1, 200, 9999]));
                sector.deliveries[item].set(pick(&[0, 0, 8, 296]) + pick(&[0, 1, 2, 3, 4, 5, 6]));
            }
        });
    }
    game
}

fn holdings(world: &World, owner: CountryId) -> Vec<i32> {
    let owned = world.sectors.iter().filter(|sector| sector.owner == owner);
    Item::all().map(|item| owned.clone().map(|sector| sector.stock[item].get()).sum()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn shipping_neither_makes_nor_loses_anything(seeds in prop::collection::vec(any::<u64>(), 12)) {
        let config = Config::for_test(SMALL_WORLD);
        for seed in seeds {
            let game = &mut tangle(config, seed);
            let before: Vec<Sector> = game.sectors.iter().copied().collect();
            let totals = [0, 1, 2].map(|owner| holdings(game, CountryId(owner)));
            let (accounts, mut land) = (&mut Accounts::open(game), lands::all(game));
            land.retain(|stretch| stretch.owner != CountryId::NOBODY);
            let directory = &Directory::of(game, &land);
            lands::each_estate(game, accounts, &land, |estate, searcher| {
                delivery::deliver(estate, directory);
                distribution::distribute(estate, directory, searcher);
            });

            prop_assert_eq!([0, 1, 2].map(|owner| holdings(game, CountryId(owner))), totals);
            prop_assert!(!game.sectors.iter().eq(&before), "nothing moved");
            for (old, new) in before.iter().zip(game.sectors.iter()) {
                prop_assert!(new.is_peopled() || !old.is_peopled(), "{:?} was emptied", old.at);
                prop_assert!((old.mobility.get().min(0)..=old.mobility.get()).contains(&new.mobility.get()));
            }
        }
    }
}

#[test]
fn a_world_with_every_sort_of_neighbour_is_stored_and_loaded_whole() {
    let config = Config::for_test(SMALL_WORLD);
    let mut game = tangle(config, 1);
    run(&mut game, &[]);
    game.keep_changes();
    let mut copy = World::blank(config, Dice::new(1));
    for ((_, table), (_, loaded)) in game.tables().into_iter().zip(copy.tables()) {
        table
            .take_unsaved(&mut |chunk, bytes| bytes.into_iter().for_each(|bytes| loaded.load(chunk, bytes).unwrap()))
            .unwrap();
    }
    assert!(copy.sectors.iter().eq(game.sectors.iter()));
}

/// A [`tangle`] in which country 2 has guerrillas in every other game, and some sectors are being rebuilt.
fn busy_tangle(config: &'static Config, seed: u64) -> Game {
    let mut game = tangle(config, seed);
    for at in game.grid.places().step_by(5) {
        game.sectors.edit(at, |sector| {
            if sector.owner == CountryId(2) && seed.is_multiple_of(2) {
                sector.guerrillas.set(40);
                sector.guerrilla_target = sector.owner;
            }
            if takes_part(sector) {
                sector.new_designation = Designation::MINE;
            }
        });
    }
    game.keep_changes();
    game
}

#[test]
fn a_bridge_that_falls_in_an_update_is_not_put_back_by_the_work_on_it() {
    let config = Config::for_test(&format!("{SMALL_WORLD}\noptions = {{ EASY_BRIDGES = false }}"));
    let game = &mut start::new_game(config, Seeds { world: 1, dice: 1 }, Time(0)).unwrap().game;
    let owner = CountryId(1);
    game.countries.edit(owner, |country| {
        country.status = Status::Active;
        country.money = 10_000;
    });
    let [head, span] = [2, 4].map(|x| game.grid.place(x, 2));
    let land = [
        (head, Designation::BRIDGE_HEAD, Designation::MINE),
        (span, Designation::BRIDGE_SPAN, Designation::BRIDGE_SPAN),
    ];
    for (at, designation, new_designation) in land {
        // A plain write, as an import makes it, leaves the span standing until its head is torn down.
        game.sectors.edit(at, |sector| {
            *sector = Sector { owner, old_owner: owner, designation, new_designation, ..*sector };
            sector.efficiency.set(25);
            sector.stock[Item::Civilians].set(500);
            sector.stock[Item::Food].set(500);
        });
    }
    run(game, &[]);
    assert_eq!(game.sectors[head].designation, Designation::MINE);
    let Sector { designation, owner, stock, .. } = game.sectors[span];
    assert_eq!((designation, owner, stock.head_count()), (Designation::SEA, CountryId::NOBODY, 0));
}

fn contents(game: &mut Game) -> Vec<Vec<u8>> {
    game.tables().iter().map(|(_, table)| table.contents().unwrap()).collect()
}

#[test]
fn a_seed_gives_the_same_game_on_any_number_of_threads() {
    let config = Config::for_test(SMALL_WORLD);
    for seed in 0..8 {
        let [alone, others @ ..] = [1, 2, 4].map(|threads| {
            let mut game = busy_tangle(config, seed);
            game.threads = Some(threads);
            for _ in 0..3 {
                run(&mut game, &[]);
            }
            (contents(&mut game), format!("{:?}", game.events), game.dice.clone())
        });
        assert!(others.iter().all(|other| *other == alone), "seed {seed}");
    }
}

#[test]
fn an_update_can_be_undone_to_any_point() {
    let config = Config::for_test(SMALL_WORLD);
    for seed in 0..8 {
        let game = &mut busy_tangle(config, seed);
        let mut points = Vec::new();
        for _ in 0..3 {
            points.push((game.savepoint(), game.sectors.iter().copied().collect::<Vec<_>>(), contents(game)));
            let place = game.world.grid.place_at(7);
            game.sectors.edit(place, |sector| sector.mines += 1);
            run(game, &[]);
        }
        for (savepoint, sectors, tables) in points.into_iter().rev() {
            assert!(!game.sectors.iter().eq(&sectors));
            game.roll_back(savepoint);
            assert!(game.sectors.iter().eq(&sectors) && contents(game) == tables, "seed {seed}");
            assert!(sectors.iter().all(|sector| game.sectors.ground(sector.at) == sector.ground()));
        }
    }
}
