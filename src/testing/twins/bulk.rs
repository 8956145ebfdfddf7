//! Bulk orders in twin worlds. Random lines seldom name a ship and two harbors that fit together, so these are written out.

use super::{Alter, Exchange, PLAYER, STRANGER, disguise, first_difference, hide_trouble, play};
use crate::config::{Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::units;
use crate::testing::command_writer::is_listed;
use crate::testing::late_game;
use crate::testing::random::seeds;
use crate::world::{Dice, Group};

const ORDERS: [&str; 7] = [
    "claim",
    "feed * grow",
    "spread iron *",
    "gather lcm * ?des=h/eff>50 all 0,0",
    "ferry z lcm -4,-2 9 2,-2",
    "sail y coast 3",
    "sail x unknown",
];

/// Gives the player a hungry sector, two harbors on the north coast, and in the first a ship of each of three fleets.
fn add_ports(game: &mut Game) {
    let ports = [0, 6].map(|x| game.grid.place(x, 0));
    for at in ports {
        game.sectors.edit(at, |sector| {
            sector.designation = Designation::HARBOR;
            sector.efficiency.set(100);
            sector.mobility.set(0);
            sector.stock[Item::Lcm].set(500);
            sector.stock[Item::Civilians].set(500);
            sector.stock[Item::Food].set(0);
        });
    }
    // There must be room for what is gathered, and something to spread.
    let capital = game.countries[PLAYER].capital;
    game.sectors.edit(capital, |capital| {
        capital.stock[Item::Lcm].set(0);
        capital.stock[Item::Iron].set(9999);
        capital.mobility.set(127);
    });
    let freighter = game.config.tables.find_unit_type(UnitKind::Ship, "cs").unwrap();
    for fleet in ['x', 'y', 'z'] {
        let id = units::create(game, freighter, PLAYER, ports[0], late_game::TECH).unwrap();
        game.units.edit(id, |ship| {
            ship.group = Group::from_letter(fleet).unwrap();
            ship.efficiency.set(100);
            ship.mobility.set(127);
            ship.cargo[Item::Military].set(5);
        });
    }
}

/// Plays the orders with `prefix` before each, and then random lines of the same kind. Each order must print `proof`.
async fn assert_alike(alter: Alter, prefix: &str, proof: &str) {
    let lines = std::iter::once("map *".to_owned()).chain(ORDERS.map(|order| format!("{prefix}{order}")));
    let script: Vec<Exchange> = lines.map(|line| Exchange { line: line.into_bytes(), ..Exchange::default() }).collect();
    let is_wanted = |command: &_| is_listed(command, "ceiling claim feed gather preview spread");
    for seed in seeds(1) {
        let plain = play(seed, |game, _| add_ports(game), &script, is_wanted).await;
        let altered = play(seed, alter, &plain, is_wanted).await;
        for Exchange { line, output, .. } in &plain[1..script.len()] {
            assert!(output.contains(proof), "seed {seed}: {}\n{output}", line.escape_ascii());
        }
        for (one, other) in plain.iter().zip(&altered) {
            assert_eq!(one.output, other.output, "seed {seed}: {}", one.line.escape_ascii());
            assert_eq!(first_difference(&one.view, &other.view), None, "seed {seed}");
            assert_eq!(one.stream, other.stream, "seed {seed}");
        }
    }
}

#[tokio::test]
async fn a_plan_shows_nothing_of_neighbours_mines_or_hidden_trouble() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        add_ports(game);
        for &id in &late_game::PLAYERS[1..] {
            disguise(game, dice, id);
        }
        hide_trouble(game, PLAYER);
        for x in (-5..13).step_by(2) {
            let at = game.grid.place(x, -1);
            game.sectors.edit(at, |sea| sea.mines.set(99));
        }
    };
    assert_alike(alter, "preview ", "Nothing has been done").await;
}

#[tokio::test]
async fn an_order_shows_nothing_of_a_distant_country() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        add_ports(game);
        disguise(game, dice, STRANGER);
    };
    assert_alike(alter, "", "Order: ").await;
}
