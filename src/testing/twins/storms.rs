//! Option STORMS tells nothing of another country's rivers, grid or forces.

use super::*;
use crate::rules::economy::electricity;

/// Weather in which about half of all orders meet a gale or cloud, and many a storm.
const STORMY: &str = "STORMS = true\n[storms]\ngale_wind = 20\nstorm_wind = 26\novercast_cloud = 0.5";

/// Gives a country rivers everywhere, and takes its facilities away.
fn change_rivers_and_grid(game: &mut Game, id: CountryId) {
    for at in game.sectors.owned_by(id).collect::<Vec<Place>>() {
        game.sectors.edit(at, |sector| sector.river.set(99));
    }
    for number in game.facilities.owned_by(id).map(|facility| facility.number).collect::<Vec<u32>>() {
        electricity::scrap(game, number);
    }
}

#[tokio::test]
async fn no_command_shows_anything_of_a_distant_country() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        disguise_stranger(game, dice);
        change_rivers_and_grid(game, STRANGER);
    };
    assert_unseen_with(STORMY, alter, |command| !is_listed(command, RANKINGS)).await;
}

#[tokio::test]
async fn no_report_of_the_weather_shows_anything_of_a_neighbour() {
    let alter = |game: &mut Game, dice: &mut Dice| {
        disguise_neighbours(game, dice);
        for &id in &late_game::PLAYERS[1..] {
            change_rivers_and_grid(game, id);
        }
    };
    // A random `advise` may be `advise do`, which marches units to where they see for themselves.
    let is_wanted = |command: &_| is_listed(command, "dashboard forecast strength weather");
    assert_unseen_after(&["advise"], STORMY, alter, is_wanted).await;
}
