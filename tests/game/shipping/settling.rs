//! From sanctuary to a colony overseas. The deity only reads the map and runs the updates.

use std::collections::{BTreeMap, VecDeque};

use crate::support::{Client, Game, assert_shows};

/// In the player's coordinates.
type Spot = (i64, i64);

const STEPS: [(char, Spot); 6] =
    [('j', (2, 0)), ('n', (1, 1)), ('b', (-1, 1)), ('g', (-2, 0)), ('y', (-1, -1)), ('u', (1, -1))];
const SEA: i64 = 0;
const WILDERNESS: i64 = 4;

fn wrap((x, y): Spot) -> Spot {
    (x.rem_euclid(64), y.rem_euclid(32))
}

fn neighbours((x, y): Spot) -> [(char, Spot); 6] {
    STEPS.map(|(letter, (dx, dy))| (letter, wrap((x + dx, y + dy))))
}

fn typed((x, y): Spot) -> String {
    format!("{x},{y}")
}

/// Each sector's designation.
struct Chart(BTreeMap<Spot, i64>);

impl Chart {
    fn read(deity: &mut Client) -> Chart {
        let (x, y) = (deity.total("nat", "1", "xorg"), deity.total("nat", "1", "yorg"));
        let sectors = deity.xdump("sect", "*").into_iter().map(|row| {
            let figure = |column: &str| row[column].number() as i64;
            (wrap((figure("xloc") - x, figure("yloc") - y)), figure("des"))
        });
        Chart(sectors.collect())
    }

    /// Every sector that can be reached through those that are open, nearest first, with its path.
    fn routes(&self, from: Spot, is_open: impl Fn(i64) -> bool) -> Vec<(Spot, String)> {
        let (mut found, mut queue) = (Vec::<(Spot, String)>::new(), VecDeque::from([(from, String::new())]));
        while let Some((spot, path)) = queue.pop_front() {
            if found.iter().all(|(known, _)| *known != spot) {
                let open = neighbours(spot).into_iter().filter(|(_, next)| is_open(self.0[next]));
                queue.extend(open.map(|(letter, next)| (next, format!("{path}{letter}"))));
                found.push((spot, path));
            }
        }
        found
    }

    fn beside(&self, spot: Spot, wanted: impl Fn(Spot, i64) -> bool) -> Option<(char, Spot)> {
        neighbours(spot).into_iter().find(|&(_, next)| wanted(next, self.0[&next]))
    }
}

/// Runs updates, each after the player's `orders`, until these say that the goal is reached.
fn update_until(deity: &mut Client, player: &mut Client, goal: &str, mut orders: impl FnMut(&mut Client) -> bool) {
    for _ in 0..20 {
        if orders(player) {
            return;
        }
        deity.script("force");
    }
    panic!("{goal} was not reached:\n{}\n{}", player.run("census *"), player.run("commodity *"));
}

/// Gives an order that may stop to ask for a route, and halts it there.
fn order(player: &mut Client, line: &str) {
    if player.say(line).question.is_some() {
        player.run("h");
    }
}

#[test]
fn a_new_country_builds_a_harbor_and_a_ship_and_settles_another_island() {
    let game = Game::generated("world.seed = 1");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    let chart = Chart::read(&mut deity);

    player.script("break\ndesignate 2,0 m");
    let plain = chart.routes((0, 0), |designation| designation == WILDERNESS);
    let (port, road) =
        plain.iter().skip(1).find(|(spot, _)| chart.beside(*spot, |_, des| des == SEA).is_some()).unwrap();
    let mut works = plain.iter().skip(1).filter(|(spot, _)| spot != port);
    let sites = [(&(*port, road.clone()), 'h'), (works.next().unwrap(), 'j'), (works.next().unwrap(), 'k')]
        .map(|((spot, path), designation)| (typed(*spot), path.clone(), designation));
    for (site, path, designation) in &sites {
        player.script(&format!("explore civ 0,0 20 {path}h\ndesignate {site} {designation}"));
    }
    let [(harbor, ..), (light, ..), (heavy, ..)] = &sites;

    update_until(&mut deity, &mut player, "a fishing boat", |player| {
        for site in [harbor, light, heavy] {
            order(player, &format!("move civ 0,0 60 {site}"));
        }
        for (item, from, to) in
            [("iron", "2,0", light), ("iron", "2,0", heavy), ("lcm", light, harbor), ("hcm", heavy, harbor)]
        {
            order(player, &format!("move {item} {from} {} {to}", if item == "iron" { 80 } else { 20 }));
        }
        if player.xdump("ship", "*").is_empty() {
            player.run(&format!("build ship {harbor} fb"));
        }
        player.total("ship", "*", "effic") == 100
    });
    order(&mut player, &format!("move mil 0,0 10 {harbor}"));
    order(&mut player, &format!("move food 2,0 60 {harbor}"));
    player.script("load mil 0 10\nload civ 0 50\nload food 0 60");

    let home = chart.routes((0, 0), |designation| designation != SEA);
    let is_abroad = |spot: Spot, des: i64| des == WILDERNESS && home.iter().all(|(known, _)| *known != spot);
    let mut landfall = None;
    update_until(&mut deity, &mut player, "a foreign shore", |player| {
        let at = wrap((player.total("ship", "0", "xloc"), player.total("ship", "0", "yloc")));
        let routes = chart.routes(at, |designation| designation == SEA);
        let (_, course) = routes.iter().find(|(spot, _)| chart.beside(*spot, is_abroad).is_some()).unwrap();
        if course.is_empty() {
            landfall = chart.beside(at, is_abroad);
        } else {
            order(player, &format!("navigate 0 {course}h"));
        }
        landfall.is_some()
    });
    let (way_in, colony) = landfall.map(|(letter, spot)| (letter, typed(spot))).unwrap();

    player.until_question(&format!("assault {colony} 0"));
    assert_shows(&player.run("9"), "We have secured a beachhead");
    player.script(&format!("designate {colony} h"));
    update_until(&mut deity, &mut player, "a harbor overseas", |player| player.total("sect", &colony, "effic") >= 2);
    player.script(&format!("navigate 0 {way_in}h\nunload civ 0 50"));
    assert_eq!(player.total("sect", &colony, "civil"), 50);
}
