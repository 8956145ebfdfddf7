//! `commands.csv` has every command of Wolfpack Empire 4.4.1, with its price and who may use it.

use std::collections::BTreeMap;

use crate::support::Game;

#[test]
fn every_command_of_wolfpacks_exists_at_its_price_for_those_who_may_use_it() {
    let game = Game::generated("options = { MARKET = true, LOANS = true }");
    let mut active = game.login("1");
    active.script("break");
    for (mut client, statuses) in [
        (game.login("visitor"), &[""][..]),
        (game.login("2"), &["", "player", "sanctuary"]),
        (active, &["", "player", "active"]),
        (game.deity(), &["", "player", "active", "deity"]),
    ] {
        let list = client.run("list");
        let rows = list.split("\n\n").nth(1).unwrap().lines();
        let prices: BTreeMap<&str, &str> = rows.map(|row| (row[6..].split(' ').next().unwrap(), &row[..5])).collect();
        for row in include_str!("commands.csv").lines().skip(1) {
            let [name, btus, needs] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
            // These two need no money here, since they are the way out of debt.
            let needs = if ["demobilize", "scrap"].contains(&name) { needs.trim_end_matches(" money") } else { needs };
            let mark = |need: &str, mark: char| if needs.contains(need) { mark } else { ' ' };
            let price = format!("{btus:>2} {}{}", mark("money", '$'), mark("capital", 'c'));
            let is_open = statuses.contains(&needs.split(' ').next().unwrap());
            assert_eq!(prices.get(name).copied(), is_open.then_some(price.as_str()), "{name} for {statuses:?}");
        }
    }
}
