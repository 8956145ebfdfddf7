//! Two worlds differ only in what a country may not know. Whatever it types, both must answer alike, and its
//! view of both must be the same. So must every byte that its page is sent.

mod bulk;
mod hidden;
mod public;
pub mod queries;
mod steward;
mod storms;

use super::clients::Awaits;
use super::command_writer::{CommandWriter, is_listed};
use super::harness::Harness;
use super::pages::{self, Page};
use super::random::{pick, seeds};
use super::{late_game, views, weapons};
use crate::commands::Command;
use crate::config::{Ability, Item, Level, Symbol, UnitKind};
use crate::rules::Game;
use crate::rules::core::{mail, units};
use crate::rules::sensing::lookout::Sighting;
use crate::world::{Bid, CountryId, Dice, Loan, Place, PlagueStage, Source, Stamp, Unit, UnitId, World};

const PLAYER: CountryId = late_game::PLAYERS[0];
const NEIGHBOUR: CountryId = late_game::PLAYERS[1];
const STRANGER: CountryId = CountryId(4);
/// The stranger lives half a world away, beyond any range.
const WORLD: (i32, i32) = (400, 12);
const SETTINGS: &str = "[options]\nBLITZ = true\nMARKET = true\nLOANS = true\nNOFOOD = false";
const LINES: usize = 400;
/// The player's views are compared once in this many lines.
const LINES_PER_VIEW: usize = 25;
const LINES_PER_QUERIES: usize = 125;

/// The commands that publish rough figures for every country.
const RANKINGS: &str = "power report standings";
/// The commands by which a country finds out about its neighbours.
const PROBES: &str = "origin anti assault attack board bomb coastwatch drop ferry fire fly launch lboard llookout lookout lradar \
                      march navigate paradrop pboard radar recon sabotage sail satellite skywatch sonar spy sweep torpedo";

/// Changes everything about a country but its borders, its name and how many units it has.
fn disguise(game: &mut Game, dice: &mut Dice, id: CountryId) {
    let (land, capital): (Vec<Place>, Place) = (game.sectors.owned_by(id).collect(), game.countries[id].capital);
    for &at in land.iter().filter(|&&at| at != capital) {
        let designation = late_game::some_industry(game, dice);
        game.sectors.edit(at, |sector| late_game::randomize_sector(sector, dice, designation));
    }
    let owned = UnitKind::ALL.iter().flat_map(|&kind| game.units.owned_by(kind, id));
    // One in orbit would stay there as a type that cannot fly, and a loaded one would leave its carrier.
    let is_free = |world: &World, unit: &Unit| world.is_on_the_ground(unit) && world.units.aboard(unit.id).count() == 0;
    for unit in owned.filter(|unit| is_free(game, unit)).map(|unit| unit.id).collect::<Vec<UnitId>>() {
        late_game::randomize_unit(game, dice, unit, &land);
    }
    game.countries.edit(id, |country| {
        country.money = dice.between(400_000, 900_000).into();
        country.reserves = 7;
        country.btus = 3;
        country.origin = land[0];
        country.levels[Level::Technology] = 123.0;
    });
    game.bmaps.observe(id, land.iter().map(|&at| (at, b'f')));
    let _ = mail::send_telegram(game, STRANGER, id, "a secret\n");
    // That one country has written to another is news.
    game.news.remove_where(|item| item.actor == STRANGER);
}

/// Changes what only a deity can see of a country's own land.
fn hide_trouble(game: &mut Game, id: CountryId) {
    for at in game.sectors.owned_by(id).collect::<Vec<Place>>() {
        game.sectors.edit(at, |sector| {
            sector.guerrilla_target = id;
            sector.plague.stage = PlagueStage::Exposed;
            sector.guerrillas.set(5);
            sector.elevation.set(77);
        });
    }
}

/// Changes what no camera shows of a country: its planes, nukes, spies, cargo, mobility, mines and lesser goods.
fn camouflage(game: &mut Game, dice: &mut Dice, id: CountryId) {
    let land: Vec<Place> = game.sectors.owned_by(id).collect();
    for &at in &land {
        game.sectors.edit(at, |sector| {
            sector.mines.set(dice.between(0, 50));
            sector.mobility.set(dice.between(0, 127));
            for item in [Item::Bars, Item::Lcm, Item::Hcm] {
                sector.stock[item].set(dice.roll(999));
            }
        });
    }
    for &kind in UnitKind::ALL {
        for unit in weapons::owned(game, id, kind) {
            let is_unseen = matches!(kind, UnitKind::Plane | UnitKind::Nuke) || game.can(unit, Ability::Spy);
            if is_unseen && game.is_on_the_ground(&game.units[unit]) {
                units::relocate(game, unit, pick(dice, &land).unwrap());
            }
            game.units.edit(unit, |unit| {
                unit.cargo = Default::default();
                unit.mobility = Default::default();
                unit.mission = Default::default();
            });
        }
    }
}

fn disguise_stranger(game: &mut Game, dice: &mut Dice) {
    disguise(game, dice, STRANGER);
}

/// Changes what only a probe may show.
fn disguise_neighbours(game: &mut Game, dice: &mut Dice) {
    for &id in &late_game::PLAYERS[1..] {
        disguise(game, dice, id);
    }
    hide_trouble(game, PLAYER);
}

fn set_up(game: &mut Game, seed: u64, alter: Alter) {
    let dice = &mut Dice::new(seed);
    late_game::set_up(game, dice);
    late_game::add_country(game, dice, STRANGER, WORLD.0 / 2);
    for id in [PLAYER, STRANGER] {
        weapons::prepare_for_war(game, dice, id);
    }
    alter(game, dice);
}

/// What makes one twin differ from the other.
type Alter = fn(&mut Game, &mut Dice);
type Wanted = fn(&Command) -> bool;

/// A line that the player sent, and what came of it.
#[derive(Default, PartialEq)]
struct Exchange {
    line: Vec<u8>,
    output: String,
    /// The player's view afterwards. Most exchanges leave it empty.
    view: Vec<String>,
    /// What an open page was sent.
    stream: Vec<String>,
}

/// The first line in which two views differ, from each.
fn first_difference<'a>(one: &'a [String], other: &'a [String]) -> Option<[Option<&'a String>; 2]> {
    let mut pairs = (0..one.len().max(other.len())).map(|index| [one.get(index), other.get(index)]);
    pairs.find(|[one, other]| one != other)
}

/// Plays `script`, or if it is empty makes one up from the commands that are wanted.
async fn play(seed: u64, alter: Alter, script: &[Exchange], is_wanted: Wanted) -> Vec<Exchange> {
    play_with(seed, alter, script, is_wanted, "").await
}

async fn play_with(
    seed: u64,
    alter: Alter,
    script: &[Exchange],
    is_wanted: Wanted,
    more_settings: &str,
) -> Vec<Exchange> {
    let harness = Harness::new(WORLD, &format!("{SETTINGS}\n{more_settings}"));
    let played = harness.serve(async |game| {
        game.with_game(move |game| set_up(game, seed, alter)).await;
        let (mut client, mut asked, mut exchanges) = (game.log_in(PLAYER).await, None, Vec::new());
        let mut page = Page::open(game, PLAYER).await;
        for number in 0..LINES {
            let before = asked.take();
            let written = game.with_game(move |game| {
                // A secret may take a roll of the dice, which must not shift all the later ones.
                let mut dice = Dice::new(seed << 32 | number as u64);
                game.dice = Dice::new(number as u64);
                let Some((question, setting)): Option<(String, _)> = before else {
                    let mut writer = CommandWriter::new(game, &mut dice, PLAYER);
                    return (writer.command(is_wanted), writer.setting);
                };
                (CommandWriter::resume(game, &mut dice, setting).answer(&question), setting)
            });
            let (mut line, setting) = written.await;
            // The server would read two lines, and answer the second while the page is being heard.
            line.retain(|&byte| byte != b'\r');
            let line = script.get(number).map_or(line, |exchange| exchange.line.clone());
            let (output, awaits) = client.say(&line).await;
            let (mut view, mut stream) = (Vec::new(), Vec::new());
            // A session that is leaving may not have taken its last step.
            if matches!(awaits, Awaits::Command | Awaits::Answer(_)) {
                stream = page.hear(game).await;
                if number % LINES_PER_VIEW == 0 {
                    view = game.with_game(|game| views::describe(game, PLAYER)).await;
                }
                if number % LINES_PER_QUERIES == 0 {
                    view.extend(pages::ask_everything(game, PLAYER).await);
                }
            }
            exchanges.push(Exchange { line, output, view, stream });
            match awaits {
                Awaits::Command => {}
                Awaits::Answer(question) => asked = Some((question, setting)),
                Awaits::Nothing | Awaits::Broken => client = game.log_in(PLAYER).await,
            }
        }
        exchanges
    });
    played.await
}

async fn assert_unseen(alter: Alter, is_wanted: Wanted) {
    assert_unseen_with("", alter, is_wanted).await;
}

async fn assert_unseen_with(more_settings: &str, alter: Alter, is_wanted: Wanted) {
    assert_unseen_after(&[], more_settings, alter, is_wanted).await;
}

/// Both twins begin with the lines of `opening`.
async fn assert_unseen_after(opening: &[&str], more_settings: &str, alter: Alter, is_wanted: Wanted) {
    let opening: Vec<Exchange> =
        opening.iter().map(|&line| Exchange { line: line.into(), ..Exchange::default() }).collect();
    let mut leaks = Vec::new();
    for seed in seeds(1) {
        let plain = play_with(seed, |_, _| (), &opening, is_wanted, more_settings).await;
        let altered = play_with(seed, alter, &plain, is_wanted, more_settings).await;
        if let Some(index) = plain.iter().zip(&altered).position(|(one, other)| one != other) {
            let lines =
                plain[index.saturating_sub(3)..=index].iter().map(|sent| format!("> {}\n", sent.line.escape_ascii()));
            println!(
                "=== seed {seed}:\n{}{:.1500}\nor\n{:.1500}\nviews: {:#?}\npages: {:#?}",
                lines.collect::<String>(),
                plain[index].output,
                altered[index].output,
                first_difference(&plain[index].view, &altered[index].view),
                first_difference(&plain[index].stream, &altered[index].stream)
            );
            leaks.push(seed);
        }
    }
    assert_eq!(leaks, [0_u64; 0], "these seeds tell a secret");
}

#[tokio::test]
async fn no_command_shows_anything_of_a_distant_country() {
    assert_unseen(disguise_stranger, |command| !is_listed(command, RANKINGS)).await;
}

#[tokio::test]
async fn only_a_probe_shows_anything_of_a_neighbour_or_of_hidden_trouble() {
    assert_unseen(disguise_neighbours, |command| !is_listed(command, RANKINGS) && !is_listed(command, PROBES)).await;
}

#[tokio::test]
async fn a_satellite_shows_no_more_than_its_tables_and_the_arsenal_nothing() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        for &id in &late_game::PLAYERS[1..] {
            camouflage(game, dice, id);
        }
    };
    assert_unseen(alter, |command| {
        is_listed(command, "bmap digest disarm harden intel mission satellite skywatch transport")
    })
    .await;
}

/// The player's view of a late game, once `alter` has changed that.
fn view_after(alter: impl FnOnce(&mut Game)) -> Vec<String> {
    let mut game = late_game::in_memory();
    alter(&mut game);
    views::describe(&mut game, PLAYER)
}

/// Changes the secrets that would show in play, by what they do, though no report names them.
fn change_deeper_secrets(game: &mut Game) {
    let elsewhere = game.grid.place(2, 0);
    game.dice = Dice::new(99);
    game.state.edit(|state| state.timetable.delay = 77);
    for at in game.sectors.owned_by(PLAYER).collect::<Vec<Place>>() {
        game.sectors.edit(at, |sector| {
            sector.disloyalty.set(90);
            sector.mines.set(33);
            sector.deity_territory.set(4);
        });
    }
    for id in [UnitKind::Ship, UnitKind::Land].map(|kind| weapons::owned(game, PLAYER, kind)).concat() {
        game.units.edit(id, |unit| {
            unit.plague.stage = PlagueStage::Incubating;
            unit.generation += 3;
        });
    }
    game.market.goods.edit(0, |lot| {
        lot.source = elsewhere;
        lot.auction.bid = lot.auction.bid.map(|bid| Bid { destination: Some(elsewhere), ..bid });
    });
    game.market.units.edit(0, |lot| lot.auction.bid = lot.auction.bid.map(|bid| Bid { destination: None, ..bid }));
    game.market.loans.add(Loan {
        lender: NEIGHBOUR,
        borrower: late_game::PLAYERS[2],
        is_signed: false,
        rate: 10,
        days: 5,
        balance: 1000,
        paid: 0,
        last_payment: Stamp(0),
        due: Stamp(1000),
    });
}

#[test]
fn a_view_holds_no_secret_even_where_nothing_prints_it() {
    let plain = view_after(|_| ());
    let altered = view_after(|game| {
        disguise(game, &mut Dice::new(2), NEIGHBOUR);
        hide_trouble(game, PLAYER);
        change_deeper_secrets(game);
    });
    assert_eq!(first_difference(&plain, &altered), None);

    let richer = view_after(|game| game.countries.edit(PLAYER, |country| country.money += 1));
    assert!(first_difference(&plain, &richer).is_some(), "what the player may know must show");
}

#[test]
fn what_was_seen_of_a_neighbour_does_not_follow_it_unseen() {
    let look = |game: &mut Game| {
        for at in game.sectors.owned_by(NEIGHBOUR).collect::<Vec<Place>>() {
            Sighting::of_sector(&game.sectors[at], false, 10).note(game, PLAYER, Source::Lookout);
        }
        for id in
            [UnitKind::Ship, UnitKind::Plane, UnitKind::Land].map(|kind| weapons::owned(game, NEIGHBOUR, kind)).concat()
        {
            Sighting::Unit { id, military: None }.note(game, PLAYER, Source::Lookout);
        }
    };
    let plain = view_after(look);
    let altered = view_after(|game| {
        look(game);
        disguise(game, &mut Dice::new(2), NEIGHBOUR);
    });
    assert_eq!(first_difference(&plain, &altered), None);
    assert!(first_difference(&plain, &view_after(|_| ())).is_some(), "what was seen must show");
}
