//! The view that a page follows, its alerts, and watching.

use serde_json::{Value, json};

use super::{enter, with_page};
use crate::support::{Client, Game, Page, Replica, WEB};

/// Country 2 has its capital far off, and a fort with guns beside country 1.
const RIVAL: &str = "designate 24,10 c\ndesignate 16,2 f\ngive c 24,10 500\ngive m 16,2 100\ngive g 16,2 9\n\
                     give s 16,2 99\nedit l 24,10 o 2 O 2 e 100\nedit l 16,2 o 2 O 2 e 100 m 127\n\
                     edit c 2 c 24,10 o 24,10 s 4 b 500 M 9000 T 100\nedit s 0 O 2 t tt E 100 L 22,10 M 127 m 20";
const BOTS: &str = "world.countries = 3\nworld.bots = 2";

/// A page and what its map holds.
struct Map {
    page: Page,
    view: Replica,
}

impl Map {
    fn of(page: Page) -> Map {
        let mut map = Map { page, view: Replica::default() };
        assert_eq!(map.next()["full"], true);
        map
    }

    fn next(&mut self) -> Value {
        let message = self.page.expect("view");
        self.view.apply(&message);
        message
    }

    /// Takes changes until the view is so, and returns them.
    fn until(&mut self, is_so: impl Fn(&Replica) -> bool) -> Vec<Value> {
        std::iter::from_fn(|| (!is_so(&self.view)).then(|| self.next())).collect()
    }

    fn sector(&self, at: &str, columns: &str) -> Value {
        columns.split(' ').map(|column| self.view.sectors[at][column].clone()).collect()
    }
}

fn with_rival(settings: &str) -> (Game, Client, Map) {
    let (game, deity, player) = Game::opened(&format!("{WEB}\n{settings}"), RIVAL);
    player.hang_up();
    let map = Map::of(game.page("1"));
    (game, deity, map)
}

fn watch(game: &Game) -> Result<Map, Value> {
    let mut page = Page::connect(game.web_address());
    let can_watch = page.hello["can_watch"].clone();
    page.send(json!({"type": "watch"}));
    let first = page.first(|_| true);
    assert_eq!(can_watch, first["type"] == "view");
    let mut view = Replica::default();
    if first["type"] == "refused" {
        return Err(first["why"].clone());
    }
    view.apply(&first);
    Ok(Map { page, view })
}

#[test]
fn a_country_sees_its_land_and_what_its_map_would_show() {
    let (_game, _deity, mut map) = with_rival("");
    assert_eq!(map.sector("0,0", "letter terrain owner effic seen"), json!(["c", "wilderness", 1, 100, null]));
    assert_eq!(map.sector("-16,2", "letter terrain owner effic seen"), json!(["?", null, null, null, null]));
    assert_eq!(map.sector("-2,0", "letter terrain"), json!([".", "sea"]));
    assert!(map.view.units.is_empty() && !map.view.sectors.contains_key("-8,-6"));
    let me = &map.view.me;
    assert_eq!([&me["id"], &me["capital"], &me["money"]], [&json!(1), &json!([0, 0]), &json!(25000)]);
    assert_eq!(
        map.view.countries[2],
        json!({"id": 2, "name": "2", "status": "active", "ours": "neutral", "theirs": "neutral"})
    );

    map.page.run("designate 2,0 m");
    map.until(|view| view.sectors["2,0"]["new_letter"] == "m");
}

#[test]
fn a_change_sends_its_rows_and_a_hidden_one_sends_nothing() {
    let (game, mut deity, mut map) = with_rival("");
    let mut rival = game.login("2");
    rival.script("navigate 0 gh\nmap *\nthreshold f 0,0 5");
    rival.script("designate -8,-8 m");
    deity.script("edit l 16,2 e 50\nedit l 6,0 e 99");
    let changes = map.until(|view| view.sectors["6,0"]["effic"] == 99);
    assert_eq!(changes.len(), 1, "{changes:?}");
    assert_eq!(changes[0]["sectors"], json!({"set": [[6, 0, "p", "wilderness", 1, 99, null, null, null]], "gone": []}));
}

#[test]
fn land_out_of_sight_stays_only_if_it_has_been_charted() {
    let (_game, mut deity, mut map) = with_rival("");
    map.page.run("map 0:2,-3:0");
    deity.script("edit l 0:14,0:4 e 0");
    map.until(|view| !view.sectors.contains_key("9,-3"));
    assert_eq!(map.sector("1,-3", "letter seen"), json!([".", 0]));
}

#[test]
fn units_and_sightings_come_and_go() {
    let (_game, mut deity, mut map) = with_rival("");
    deity.script("edit s 1 O 1 t frg T 100 E 100 L 20,10 M 127 m 10\nedit s 0 L 20,10");
    map.page.run("lookout 1");
    map.until(|view| view.units.len() == 2);
    let [own, seen] = ["ship 1", "seen ship 0"].map(|key| &map.view.units[key]);
    assert_eq!(
        [&own["type"], &own["x"], &own["y"], &own["seen"]],
        [&json!("frg"), &json!(-12), &json!(-6), &json!(null)]
    );
    assert_eq!([&seen["owner"], &seen["mobil"], &seen["seen"]], [&json!(2), &json!(null), &json!(1)]);
    deity.script("edit s 0 L 22,10\nedit s 1 O 2");
    map.until(|view| !view.units.contains_key("ship 1"));
    assert_eq!(map.view.units["seen ship 0"]["x"], -12);
}

#[test]
fn a_new_origin_and_a_reload_each_bring_a_whole_view() {
    let (game, mut deity, mut map) = with_rival("");
    map.page.run("origin 2,0");
    let changes = map.until(|view| view.me["capital"] == json!([-2, 0]));
    assert_eq!(changes.last().unwrap()["full"], true);
    assert_eq!(map.sector("-2,0", "letter"), json!(["c"]));

    game.configure("deity.disabled_commands = ['map']");
    deity.script("reload");
    map.until(|view| view.sectors.values().all(|sector| sector["owner"] == 1));
}

#[test]
fn ticks_show_with_nobody_giving_orders() {
    let (mut game, _deity, page) = with_page("time.updates = 'interval'");
    let mut map = Map::of(page);
    let [tick, seconds] = ["tick", "next_update"].map(|key| map.view.me[key].as_i64().unwrap());
    game.advance(seconds as f64 / 2.0);
    map.until(|view| view.me["tick"] != tick);
    assert!(map.view.me["next_update"].as_i64().unwrap() < seconds);
}

#[test]
fn the_deity_sees_everything_and_so_does_everybody_at_the_end() {
    let (game, deity, mut map) = with_rival("");
    deity.hang_up();
    let mut whole = Map::of(Page::login(game.web_address(), "POGO", "peter"));
    assert_eq!((whole.view.sectors.len(), whole.view.units.len()), (256, 1));
    whole.page.run("endgame 1");
    whole.page.run("yes");
    map.until(|view| view.me["phase"] == "ended");
    assert!(map.view.me["ending"].is_string());
    assert_eq!((&map.view.sectors, &map.view.units), (&whole.view.sectors, &whole.view.units));
}

#[test]
fn an_attack_raises_an_alert_with_its_place() {
    let (game, _deity, mut map) = with_rival("");
    game.login("2").run("fire sect -8,-8 -10,-8");
    assert_eq!(map.page.expect("alert"), json!({"type": "alert", "text": "2 has shelled you at 14,2.", "at": [14, 2]}));
    map.until(|view| view.sectors["14,2"]["effic"] != 100);
}

#[test]
fn a_country_in_sanctuary_sees_only_its_own_until_it_breaks() {
    let game = Game::generated(WEB);
    let mut map = Map::of(game.page("1"));
    assert_eq!(map.view.sectors.keys().collect::<Vec<_>>(), ["0,0", "2,0"]);
    map.page.run("break");
    map.until(|view| view.me["status"] == "active" && view.sectors.len() > 30);
    let whole = map.page.frames.iter().rfind(|frame| frame.contains("\"full\":true")).unwrap();
    assert!(whole.len() < 12_000, "{} bytes", whole.len());
}

#[test]
fn a_fresh_start_leaves_nothing_of_the_old_view() {
    let game = Game::generated(&format!("{WEB}\nvictory.defeat = true\nworld.countries = 2"));
    let (mut deity, mut map) = (game.deity(), Map::of(game.page("1")));
    map.page.run("break");
    map.page.run("map *");
    deity.script("edit u * ?own=1 O 0\ngive m * ?own=1 -9999\ngive c * ?own=1 -9999\nforce");
    map.until(|view| view.me["turn"] == 2);
    assert!(map.view.me["capital"].is_null() && map.view.sectors.values().all(|sector| sector["seen"] == 0));
    map.page.run("resettle");
    map.until(|view| view.me["status"] == "sanctuary");
    assert_eq!(map.view.sectors.keys().collect::<Vec<_>>(), ["0,0", "2,0"]);
}

#[test]
fn a_page_hears_nothing_of_a_country_that_has_been_handed_over() {
    let (_game, mut deity, mut map) = with_rival("");
    deity.script("handover 1\nedit c 1 M 31415");
    map.page.rest();
    assert!(!map.page.frames.concat().contains("\"money\":31415"));
}

#[test]
fn a_game_of_bots_is_watched_until_a_person_signs_up() {
    let game = Game::generated(&format!("{WEB}\n{BOTS}"));
    let mut map = watch(&game).unwrap();
    assert_eq!(
        map.view.sectors.len() as i64,
        ["width", "height"].map(|side| map.view.legend[side].as_i64().unwrap()).iter().product::<i64>() / 2
    );
    assert_eq!([&map.view.me["money"], &map.view.me["turn"]], [&json!(null), &json!(1)]);
    assert!(map.page.ask(json!({"what": "sector", "at": [0, 0]})).unwrap_err().contains("can only watch"));
    let sky = map.page.ask(json!({"what": "sky", "left": 0, "top": 0, "width": 8, "height": 4, "step": 1})).unwrap();
    assert!(sky["cloud"].is_array());
    game.deity().script("force");
    map.until(|view| view.me["turn"] == 2);

    enter(&game, json!({"type": "signup", "country": "Arden", "password": "sesame"})).unwrap();
    let rest = map.page.rest();
    let why = "A person plays in this game, so it cannot be watched.";
    assert_eq!(rest.last(), Some(&json!({"type": "exit", "why": why, "reconnect": false})));
    assert!(!format!("{rest:?}").contains("Arden"));
    assert_eq!(watch(&game).err().unwrap(), why);
}

#[test]
fn nobody_watches_a_private_game_or_one_with_room_for_two() {
    for (settings, why) in [
        (format!("{BOTS}\nplayers.by_invitation = true"), "private"),
        ("world.countries = 3\nworld.bots = 1".to_owned(), "room for several"),
    ] {
        let refusal = watch(&Game::generated(&format!("{WEB}\n{settings}"))).err().unwrap();
        assert!(refusal.to_string().contains(why), "{refusal}");
    }
}

#[test]
fn a_watcher_goes_on_to_the_next_world() {
    let mut game = Game::generated(&format!("{WEB}\nworld.countries = 2\nworld.bots = 2\ngame.restart_after = 1"));
    let (mut map, mut deity) = (watch(&game).unwrap(), game.deity());
    deity.script("force");
    deity.script("endgame");
    map.until(|view| view.me["phase"] == "ended");
    game.advance(86_400.0);
    map.until(|view| view.me["phase"] != "ended");
    let rivers = |view: &Replica| view.sectors.values().map(|row| row["river"].clone()).collect::<Vec<Value>>();
    assert_eq!((&map.view.me["turn"], rivers(&map.view)), (&json!(1), rivers(&watch(&game).unwrap().view)));
}
