//! Two worlds differ only in what a country may not know. Whatever it types, both must answer alike.

use super::command_writer::{CommandWriter, is_listed};
use super::harness::{Awaits, Harness};
use super::random::{pick, seeds};
use super::{late_game, weapons};
use crate::commands::Command;
use crate::config::{Ability, Item, Level, Symbol, UnitKind};
use crate::rules::Game;
use crate::rules::core::{mail, units};
use crate::world::{CountryId, Dice, Place, PlagueStage, Unit, UnitId, World};

const PLAYER: CountryId = late_game::PLAYERS[0];
const STRANGER: CountryId = CountryId(4);
/// The stranger lives half a world away, beyond any range.
const WORLD: (i32, i32) = (400, 12);
const LINES: usize = 400;

/// These publish rough figures for every country.
const RANKINGS: &str = "power report";
/// These are how a country finds out about its neighbours.
const PROBES: &str = "origin anti assault attack board bomb coastwatch drop fire fly launch lboard llookout lookout lradar \
                      march navigate paradrop pboard radar recon sabotage satellite skywatch sonar spy sweep torpedo";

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
        (country.money, country.reserves, country.btus) = (dice.between(400_000, 900_000).into(), 7, 3);
        (country.origin, country.levels[Level::Technology]) = (land[0], 123.0);
    });
    game.bmaps.observe(id, land.iter().map(|&at| (at, b'f')));
    let _ = mail::send_telegram(game, STRANGER, id, "a secret\n");
    // That one country has written to another is news.
    game.news.remove_where(|item| item.actor == STRANGER);
}

/// What only a deity can see of a country's own land.
fn hide_trouble(game: &mut Game, id: CountryId) {
    for at in game.sectors.owned_by(id).collect::<Vec<Place>>() {
        game.sectors.edit(at, |sector| {
            (sector.guerrilla_target, sector.plague.stage) = (id, PlagueStage::Exposed);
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
            [Item::Bars, Item::Lcm, Item::Hcm].into_iter().for_each(|item| sector.stock[item].set(dice.roll(999)));
        });
    }
    for &kind in UnitKind::ALL {
        for unit in weapons::owned(game, id, kind) {
            let is_unseen = matches!(kind, UnitKind::Plane | UnitKind::Nuke) || game.can(unit, Ability::Spy);
            if is_unseen && game.is_on_the_ground(&game.units[unit]) {
                units::relocate(game, unit, pick(dice, &land).unwrap());
            }
            game.units.edit(unit, |unit| (unit.cargo, unit.mobility, unit.mission) = Default::default());
        }
    }
}

type Wanted = fn(&Command) -> bool;
type Exchange = (Vec<u8>, String);

/// Plays `script`, or if it is empty makes one up from the commands that are wanted.
async fn play(seed: u64, alter: fn(&mut Game, &mut Dice), script: &[Exchange], is_wanted: Wanted) -> Vec<Exchange> {
    let harness = Harness::new(WORLD, "[options]\nBLITZ = true\nMARKET = true\nLOANS = true");
    let played = harness.serve(async |game| {
        let set_up = game.with_game(move |game| {
            let dice = &mut Dice::new(seed);
            late_game::set_up(game, dice);
            late_game::add_country(game, dice, STRANGER, WORLD.0 / 2);
            [PLAYER, STRANGER].into_iter().for_each(|id| weapons::prepare_for_war(game, dice, id));
            alter(game, dice);
        });
        set_up.await;
        let (mut client, mut asked, mut exchanges) = (game.log_in(PLAYER).await, None, Vec::new());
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
            let (line, setting) = written.await;
            let line = script.get(number).map_or(line, |(line, _)| line.clone());
            let (output, awaits) = client.say(&line).await;
            exchanges.push((line, output));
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

async fn assert_unseen(alter: fn(&mut Game, &mut Dice), is_wanted: Wanted) {
    let mut leaks = Vec::new();
    for seed in seeds(1) {
        let plain = play(seed, |_, _| (), &[], is_wanted).await;
        let altered = play(seed, alter, &plain, is_wanted).await;
        if let Some(index) = plain.iter().zip(&altered).position(|(one, other)| one != other) {
            let lines =
                plain[index.saturating_sub(3)..=index].iter().map(|(line, _)| format!("> {}\n", line.escape_ascii()));
            println!(
                "=== seed {seed}:\n{}{:.1500}\nor\n{:.1500}",
                lines.collect::<String>(),
                plain[index].1,
                altered[index].1
            );
            leaks.push(seed);
        }
    }
    assert_eq!(leaks, [0_u64; 0], "these seeds tell a secret");
}

#[tokio::test]
async fn no_command_shows_anything_of_a_distant_country() {
    assert_unseen(|game, dice| disguise(game, dice, STRANGER), |command| !is_listed(command, RANKINGS)).await;
}

#[tokio::test]
async fn only_a_probe_shows_anything_of_a_neighbour_or_of_hidden_trouble() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        late_game::PLAYERS[1..].iter().for_each(|&id| disguise(game, dice, id));
        hide_trouble(game, PLAYER);
    };
    assert_unseen(alter, |command| !is_listed(command, RANKINGS) && !is_listed(command, PROBES)).await;
}

#[tokio::test]
async fn a_satellite_shows_no_more_than_its_tables_and_the_arsenal_nothing() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        late_game::PLAYERS[1..].iter().for_each(|&id| camouflage(game, dice, id));
    };
    assert_unseen(alter, |command| is_listed(command, "bmap disarm harden mission satellite skywatch transport")).await;
}
