//! What commands and the update cost, in points of [`effort`](crate::world::World::effort) and so without a clock.
//! `cargo bench --bench commands` has the times.

use super::clients::{Awaits, Client};
use super::harness::{Harness, Running};
use super::weapons;
use crate::advice::{self, Advice, Concern, Danger, Planner};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::{sightings, units};
use crate::rules::nation::{countries, relations};
use crate::view::{Forecast, Snapshot};
use crate::world::{CountryId, Place, Relation, Source, Status};

const US: CountryId = CountryId(1);
const THEM: CountryId = CountryId(2);
const WORLD: (i32, i32) = (400, 200);
/// The most that one step may take: twice the point at which it should pause.
const HEAVIEST_STEP: usize = 400_000;

/// Gives [`US`] a square of `side` by `side` sectors, in rows of these types, and [`THEM`] the sector west of it.
fn found(game: &mut Game, side: i32, types: &[Designation]) {
    for id in [US, THEM] {
        countries::add(game, id, id.to_string(), String::new(), Status::Active);
        game.countries.edit(id, |country| country.money = 100_000_000);
    }
    let grid = game.grid;
    let ours = grid.rectangle(grid.place(0, 0), grid.place(2 * side - 1, side - 1)).places().map(|at| (at, US));
    for (at, owner) in ours.chain([(grid.place(-2, 0), THEM)]) {
        game.sectors.edit(at, |sector| {
            sector.owner = owner;
            sector.old_owner = owner;
            sector.designation = if at.y() == 0 { Designation::CAPITAL } else { types[at.y() as usize % types.len()] };
            sector.new_designation = sector.designation;
            sector.efficiency.set(100);
            sector.mobility.set(127);
            sector.stock[Item::Civilians].set(500);
        });
    }
}

fn raise(game: &mut Game, number: usize, owner: CountryId, (kind, name): (UnitKind, &str), (x, y): (i32, i32)) {
    let (unit_type, at) = (game.config.tables.find_unit_type(kind, name).unwrap(), game.grid.place(x, y));
    for _ in 0..number {
        let id = units::create(game, unit_type, owner, at, 300).unwrap();
        game.units.edit(id, |unit| {
            unit.efficiency.set(100);
            unit.mobility.set(127);
            for item in [Item::Military, Item::Guns] {
                unit.cargo[item].set(unit_type.capacity[item]);
            }
        });
    }
}

/// What a command printed, its effort on the actor, and that of its heaviest step. Every question gets an `h`.
async fn measure(server: &Running, client: &mut Client, line: &str) -> (String, usize, usize) {
    let start = |game: &mut Game| {
        game.heaviest_step = 0;
        game.effort()
    };
    let before = server.with_game(start).await;
    let (mut printed, mut awaits) = client.say(line.as_bytes()).await;
    while let Awaits::Answer(_) = awaits {
        let (more, next) = client.say(b"h").await;
        printed += &more;
        awaits = next;
    }
    assert!(!printed.contains("command failed") && !printed.contains("Usage:"), "{line}: {printed:.500}");
    let (total, heaviest) = server.with_game(move |game| (game.effort() - before, game.heaviest_step)).await;
    (printed, total, heaviest)
}

async fn in_game<T>(prepare: impl FnOnce(&mut Game) + Send + 'static, play: impl AsyncFnOnce(&Running) -> T) -> T {
    let harness = Harness::new(WORLD, "options = { BLITZ = true, NOFOOD = false }");
    let prepared = async |server: &Running| {
        server.with_game(prepare).await;
        play(server).await
    };
    harness.serve(prepared).await
}

#[tokio::test]
async fn four_times_the_units_cost_at_most_six_times_as_much() {
    const LINES: [&str; 12] = [
        "radar ~",
        "lookout *",
        "sonar *",
        "llookout *",
        "coastwatch *",
        "fleetadd a *",
        "supply *",
        "fortify * 1",
        "navigate a jgjg",
        "march * jgjg",
        "unload land * *",
        "recon * . 0,0 uujbnh",
    ];
    let mut costs = Vec::new();
    for stack in [100, 400] {
        let prepare = move |game: &mut Game| {
            found(game, 8, &[Designation::HIGHWAY]);
            raise(game, stack, US, (UnitKind::Ship, "dd"), (1, -1));
            raise(game, stack, THEM, (UnitKind::Ship, "dd"), (3, -1));
            raise(game, stack, US, (UnitKind::Land, "cav"), (0, 0));
            raise(game, stack, US, (UnitKind::Plane, "nc"), (0, 0));
            game.sectors.edit(Place::default(), |base| base.stock[Item::Petrol].set(9999));
            raise(game, stack, THEM, (UnitKind::Ship, "sb"), (3, -3));
            raise(game, stack, THEM, (UnitKind::Land, "inf"), (-2, 0));
        };
        let play = async |server: &Running| {
            let (mut client, mut totals) = (server.log_in(US).await, Vec::new());
            for line in LINES {
                totals.push(measure(server, &mut client, line).await.1);
            }
            totals
        };
        costs.push(in_game(prepare, play).await);
    }
    for ((line, small), large) in LINES.iter().zip(&costs[0]).zip(&costs[1]) {
        assert!(*large <= 6 * small, "`{line}` grew from {small} to {large}");
    }
}

#[tokio::test]
async fn long_work_is_done_in_short_steps_and_all_of_it_is_done() {
    let prepare = |game: &mut Game| {
        found(game, 30, &[Designation::HIGHWAY, Designation::RADAR]);
        game.countries.edit(US, |country| country.levels[crate::config::Level::Technology] = 900.0);
        raise(game, 300, US, (UnitKind::Land, "cav"), (0, 0));
    };
    in_game(prepare, async |server| {
        let mut clients = [server.log_in(CountryId::DEITY).await, server.log_in(US).await];
        let there_and_back = format!("march * {}", "jg".repeat(10));
        for (country, line, text, times) in [
            (1, &*there_and_back, "stopped at 0,0", 300),
            (0, "edit u * M 127", "", 0),
            (1, "march * 30,0", "stopped at 30,0", 300),
            (1, "march 0 \"r 0:59,0:3\"", "max range", 60),
            (1, "radar 0:59,0:29", "max range", 450),
            (1, "bdes * x", "\n", 1),
            (1, "bmap *", "x ", 40_000),
            (1, "bestpath 0:59,0:9 59,29", "cost", 300),
            (0, "setresource iron * ?newdes=. 7", "", 0),
            (0, "xdump sect * ?min=7", "/39099\n", 1),
        ] {
            let (printed, _, heaviest) = measure(server, &mut clients[country], line).await;
            assert!(times == 0 || printed.matches(text).count() == times, "`{line}` printed {printed:.2000}");
            assert!(heaviest <= HEAVIEST_STEP, "`{line}` had a step of {heaviest}");
        }
    })
    .await;
}

#[tokio::test]
async fn the_weather_of_the_whole_world_costs_the_actor_only_the_players_own_sectors() {
    let play = async |server: &Running| {
        let mut client = server.log_in(US).await;
        for (line, ending) in [("xdump weather * ?cloud>2", "/0\n"), ("weather map sun *", "W/m2\n")] {
            let (printed, total, _) = measure(server, &mut client, line).await;
            assert!(printed.contains(ending) && total < 10_000, "`{line}` took {total}");
        }
    };
    in_game(|game| found(game, 8, &[Designation::HIGHWAY]), play).await;
}

#[tokio::test]
async fn advice_in_a_famine_is_in_line_with_the_sectors() {
    let mut costs = Vec::new();
    for side in [20, 40] {
        let types = [Designation::SCHOOL, Designation::WAREHOUSE, Designation::MINE, Designation::BANK];
        let prepare = move |game: &mut Game| {
            found(game, side, &types);
            for at in game.sectors.owned_by(US).step_by(2).collect::<Vec<Place>>() {
                game.sectors.edit(at, |sector| sector.stock[Item::Food].set(20));
            }
        };
        let (all, cost) = advice_and_its_cost(prepare).await;
        costs.push(cost);
        assert!(matches!(all[0].concern, Concern::Famine(..)));
    }
    assert!(costs[1] <= 6 * costs[0], "{costs:?}");
}

#[tokio::test]
async fn advice_in_a_war_is_in_line_with_the_sectors_the_front_and_the_units() {
    let mut costs = Vec::new();
    for side in [20, 40] {
        let prepare = move |game: &mut Game| {
            found(game, side, &[Designation::HIGHWAY, Designation::HARBOR]);
            relations::set(game, THEM, US, Relation::AtWar);
            // Stripes of the enemy's cut the south into islands, and give the north a front as long as the country.
            for at in game.sectors.owned_by(US).collect::<Vec<Place>>() {
                if at.y() % 4 == 3 && (at.x() > 2 || at.y() > side / 2) {
                    game.sectors.edit(at, |sector| sector.owner = THEM);
                    raise(game, 1, THEM, (UnitKind::Land, "inf"), (at.x(), at.y()));
                }
            }
            raise(game, (side * side / 4) as usize, US, (UnitKind::Land, "inf"), (0, 0));
            for id in weapons::owned(game, THEM, UnitKind::Land) {
                let seen = sightings::unit_in_full(game, id, Source::Combat);
                sightings::note_unit(game, US, seen);
            }
        };
        let (all, cost) = advice_and_its_cost(prepare).await;
        assert!(all.iter().any(|advice| matches!(advice.concern, Concern::War(Danger::Near(_)))));
        costs.push(cost);
    }
    assert!(costs[1] <= 6 * costs[0], "{costs:?}");
}

/// The advice for [`US`], and how often a sector was looked up for it.
async fn advice_and_its_cost(prepare: impl FnOnce(&mut Game) + Send + 'static) -> (Vec<Advice>, usize) {
    let copy = |game: &mut Game| (Snapshot::of(game, US), Forecast::of(game, US));
    let (snapshot, forecast) = in_game(prepare, async |server| server.with_game(copy).await).await;
    let mut planner = Planner::new(snapshot);
    (advice::advise_active(&mut planner, &forecast), planner.look_ups.spent())
}

#[tokio::test]
async fn a_far_centre_for_each_sector_costs_the_update_a_bounded_search_and_the_goods_still_arrive() {
    let mut costs = Vec::new();
    for side in [14, 28, 56] {
        let prepare = move |game: &mut Game| {
            found(game, side, &[Designation::HIGHWAY]);
            for at in game.sectors.owned_by(US).collect::<Vec<Place>>() {
                let opposite = game.grid.place(2 * side - 1 - at.x(), side - 1 - at.y());
                game.sectors.edit(at, |sector| {
                    sector.distribution_centre = opposite;
                    sector.stock[Item::Food].set(100);
                    let is_north = at.y() < side / 2;
                    let amounts = if is_north { &mut sector.thresholds } else { &mut sector.stock };
                    amounts[Item::Iron].set(3);
                });
            }
        };
        let play = async |server: &Running| {
            let before = server.with_game(|game| game.effort()).await;
            server.update().await;
            let outcome = move |game: &mut Game| {
                let north = game.sectors.owned_by(US).filter(|at| at.y() < side / 2);
                assert!(north.map(|at| game.sectors[at].stock[Item::Iron]).all(|iron| iron == 3));
                (game.effort() - before, game.mail.of(US).any(|(_, report)| report.text.contains("detour")))
            };
            server.with_game(outcome).await
        };
        costs.push(in_game(prepare, play).await);
    }
    assert_eq!(costs.iter().map(|&(_, has_detours)| has_detours).collect::<Vec<_>>(), [false, true, true]);
    assert!(costs[2].0 <= 4 * costs[1].0, "{costs:?}");
}
