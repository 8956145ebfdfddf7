use proptest::prelude::*;

use super::metering::Upkeep;
use super::*;
use crate::config::{Config, Designation, Item, Percent};
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::weather::calendar::{START, TICKS_PER_DAY};
use crate::world::{CountryId, Place, Time};
use crate::worldgen::start::{self, Seeds};

const US: CountryId = CountryId(1);

fn blank_game(seed: i64) -> Game {
    let config = Config::for_test("[world]\ngenerator = 'blank'");
    start::new_game(config, Seeds { world: seed, dice: seed }, Time(0)).unwrap().game
}

/// A finished mine of ours on a river, with the facilities named.
fn settle(game: &mut Game, x: i32, civilians: i32, facilities: &[&str]) -> Place {
    let (at, tables) = (game.grid.place(x, 0), &game.config.tables);
    sectors::change(game, at, |sector| {
        sector.designation = tables.sector_by_letter('m').unwrap().designation;
        sector.owner = US;
        sector.efficiency = Percent::FULL;
        sector.stock[Item::Civilians].set(civilians);
        sector.river.set(100);
    });
    for name in facilities {
        build(game, CountryId::DEITY, at, tables.find_facility_type(name).unwrap()).unwrap();
    }
    at
}

fn end_update(game: &mut Game) {
    let land = |country| game.sectors.owned_by(country).map(|at| &game.sectors[at]);
    let counts = game.countries.iter().map(|country| (country.id, consumers(game.config, land(country.id)))).collect();
    close_accounts(game, &counts);
}

/// 34,000 facilities get as many readings each for a day's downtime.
#[test]
fn a_run_too_long_for_a_reading_at_every_tick_comes_within_two_percent() {
    const READINGS_EACH: usize = 117;
    let [(exact, all), (sampled, few)] = [usize::MAX, 32 * READINGS_EACH].map(|most_readings| {
        let mut game = blank_game(1);
        for x in 0..8 {
            settle(&mut game, 8 * x, 1000, &["solar", "wind", "wind", "battery"]);
        }
        end_update(&mut game);
        let rounds = std::cell::Cell::new(0);
        let ticks = START + 1..=START + 8 * TICKS_PER_DAY;
        network::run_ticks_within(most_readings, &mut game, ticks, &|_, _| rounds.set(rounds.get() + 1));
        assert_eq!(game.state.metered_ticks, 8 * TICKS_PER_DAY);
        (game.power_grids[US].since_update, rounds.get())
    });
    assert!(all == 2880 && few <= READINGS_EACH);
    for ratio in [sampled.generated / exact.generated, sampled.served / exact.served] {
        assert!((ratio - 1.0).abs() < 0.02, "{exact:?} {sampled:?}");
    }
}

#[test]
fn each_plant_follows_its_curve() {
    let tables = &Config::for_test("").tables;
    for (name, reading, megawatts) in [
        ("solar", 650.0, 6.5),
        ("wind", 10.9, 0.0),
        ("wind", 22.5, 1.25),
        ("wind", 45.0, 10.0),
        ("wind", 90.0, 10.0),
        ("wind", 90.1, 0.0),
        ("hydro", 100.0, 17.7),
        ("hydro", 500.0, 30.0),
    ] {
        let made = Site::unseen(Place::default()).output(tables.find_facility_type(name).unwrap().plant, reading);
        assert!((made - megawatts).abs() < 1e-9, "{name} at {reading}: {made}");
    }
}

#[test]
fn electrification_is_the_share_served_and_holds_until_a_tick_passes() {
    let game = &mut blank_game(1);
    settle(game, 0, 1000, &["solar"]);
    run_ticks(game, START..=START + 10, &|_, _| ());
    assert_eq!(work_factor(game, US), 1.0);

    end_update(game);
    assert_eq!(game.power_grids[US].demand, 2.0);
    run_ticks(game, START + 1..=START + TICKS_PER_DAY, &|_, _| ());
    let share = electrification(game, US);
    assert!((share - game.power_grids[US].since_update.served / 48.0).abs() < 1e-9 && 0.3 < share && share < 0.7);
    assert_eq!(work_factor(game, US), 1.0 + 0.25 * share);

    end_update(game);
    end_update(game);
    assert_eq!(electrification(game, US), share);
}

#[test]
fn a_sanctuary_asks_for_no_power_even_with_a_product() {
    let rules = tempfile::tempdir().unwrap();
    let productive = "name = \"sanctuary\"\nproduct = \"dust\"\nproduct_efficiency = 100";
    let table = include_str!("../../../../data/sectors.toml").replace("name = \"sanctuary\"", productive);
    std::fs::write(rules.path().join("sectors.toml"), table).unwrap();
    let config = Config::for_test(&format!("world.generator = 'blank'\nserver.rules_dir = {:?}", rules.path()));
    assert!(config.tables.sector(Designation::SANCTUARY).product.is_some());
    let game = &mut start::new_game(config, Seeds { world: 1, dice: 1 }, Time(0)).unwrap().game;
    let at = settle(game, 0, 1000, &[]);
    assert_eq!(demand(game, US), 2.0);

    sectors::change(game, at, |sector| sector.designation = Designation::SANCTUARY);
    assert_eq!(demand(game, US), 0.0);
}

#[test]
fn a_battery_carries_the_day_into_the_night() {
    let served = |facilities: &[&str]| {
        let game = &mut blank_game(1);
        settle(game, 0, 1000, facilities);
        end_update(game);
        run_ticks(game, START + 1..=START + 4 * TICKS_PER_DAY, &|_, _| ());
        electrification(game, US)
    };
    assert!(served(&["solar", "solar", "solar"]) < 0.65);
    assert!(served(&["solar", "solar", "solar", "battery"]) > 0.999);
}

#[test]
fn facilities_go_with_their_sector_and_numbers_are_used_again() {
    let game = &mut blank_game(1);
    let at = settle(game, 0, 100, &["wind", "hydro"]);
    let first = game.facilities[0].reference();
    assert_eq!(upkeep(game, US), Upkeep { facilities: 2, dollars: 96.0 });

    sectors::change(game, at, |sector| sector.owner = CountryId(2));
    assert_eq!(game.facilities.owners().collect::<Vec<_>>(), [CountryId(2)]);
    sectors::change(game, at, |sector| sector.stock[Item::Civilians].set(0));
    assert_eq!((game.facilities.owners().count(), game.facilities.at(at).count()), (0, 2));
    sectors::change(game, at, |sector| sector.designation = Designation::WASTELAND);
    assert_eq!(game.facilities.iter().count(), 0);

    settle(game, 2, 100, &["solar"]);
    assert!(game.facilities.get(0).is_some() && game.facilities.find(first).is_none());
}

#[test]
fn a_start_has_its_facilities_and_pays_nothing_for_them() {
    let game = start::new_game(Config::for_test(""), Seeds { world: 1, dice: 1 }, Time(0)).unwrap().game;
    assert_eq!(game.facilities.owners().count(), 8);
    assert_eq!(upkeep(&game, US), Upkeep { facilities: 2, dollars: 0.0 });
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn energy_is_conserved_however_the_ticks_are_grouped(
        seed in 0..1000_i64,
        civilians in 1..9999,
        facilities in prop::collection::vec(prop::sample::select(&["solar", "wind", "battery"][..]), 1..=4),
        pause in 1..TICKS_PER_DAY,
    ) {
        let [mut at_once, mut in_two] = [(); 2].map(|()| {
            let mut game = blank_game(seed);
            settle(&mut game, 0, civilians, &facilities);
            settle(&mut game, 2, 1, &["solar", "battery"]);
            end_update(&mut game);
            game
        });
        run_ticks(&mut at_once, START + 1..=START + 2 * TICKS_PER_DAY, &|_, _| ());
        run_ticks(&mut in_two, START + 1..=START + pause, &|_, _| ());
        run_ticks(&mut in_two, START + pause + 1..=START + 2 * TICKS_PER_DAY, &|_, _| ());
        prop_assert!(at_once.facilities.iter().eq(in_two.facilities.iter()));
        prop_assert_eq!(at_once.power_grids[US], in_two.power_grids[US]);

        let total = at_once.power_grids[US].since_update;
        let charges = || at_once.facilities.iter().map(|facility| facility.charge);
        let delivered: f64 = at_once.facilities.iter().map(|facility| facility.energy).sum();
        prop_assert!(total.generated > 0.0 && total.spilled >= 0.0);
        prop_assert!((total.generated - total.served - total.stored - total.spilled).abs() < 1e-6);
        prop_assert!((total.stored - charges().sum::<f64>()).abs() < 1e-6);
        prop_assert!((total.served + total.spilled - delivered).abs() < 1e-6);
        prop_assert!(charges().all(|charge| (0.0..100.0 + 1e-9).contains(&charge)));
    }
}
