//! `xdump`: its format, which records it picks, and who sees what.

use crate::support::{Client, Field, Game, START, assert_hides, assert_shows};

/// Country 2 gets the sector 0,8 and a unit. Country 1 gets units 0, 1 and 3, the last two in army `b`.
const RIVALS: &str = "designate 0,8 c
    give c 0,8 100
    edit l 0,8 o 2 O 2 e 100
    edit c 2 c 0,8 s 4
    edit u 0 O 1 L 0,0 T cav e 100
    edit u 1 O 1 L 2,0 T cav e 50 a b
    edit u 2 O 2 L 0,8 T cav e 100 a b
    edit u 3 O 1 L 4,0 T cav e 100 a b";

#[track_caller]
fn column(client: &mut Client, table: &str, which: &str, name: &str) -> Vec<i64> {
    client.xdump(table, which).iter().map(|row| row[name].number() as i64).collect()
}

fn text(field: &Field) -> &str {
    match field {
        Field::Text(text) => text,
        Field::Number(number) => panic!("{number} is not text"),
    }
}

#[test]
fn a_dump_is_a_header_records_and_a_count() {
    let (_game, _deity, mut player) = Game::opened("", "edit s 1 O 1 L 1,-1 t fb E 100 T 7 M 9 F a");
    assert_eq!(
        player.run("xdump ship *"),
        format!(
            "XDUMP ship {START}\n1 1 1 -1 0 100 9 0 7 1 -1 0 0 \"a\" 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \"\" 0 \"\"\n/1"
        )
    );
    assert_eq!(player.run("xdump plane *"), format!("XDUMP plane {START}\n/0"));
    assert_eq!(
        player.run("xdump meta relat"),
        format!("XDUMP meta relat {START}\n\"uid\" 1 0 0 9\n\"relations\" 1 16 99 40\n/2")
    );
    assert_shows(
        &player.run("xdump sect-chr 1"),
        r#"^1 "mountain" "\^" 1 1 100 5.00000 4.80000 0 1 1.00000 4.00000 0 "#,
    );
    assert_shows(&player.run("xdump product 6"), r#"^6 "guns" "guns" 9 10 11 1 5 10 16 3 -1 30 0 0 0 20 10$"#);
}

#[test]
fn text_is_quoted_so_that_it_stays_one_field() {
    let game = Game::blank("deity.privname = 'Zoë \"%s\" \\'");
    assert_shows(&game.deity().run("xdump version *"), r#" 99 "Zo\\303\\253\\040\\042%s\\042\\040\\134" "" 32 16 "#);
}

#[test]
fn every_table_matches_its_meta_table_and_refers_to_known_tables() {
    let (_game, mut deity, mut player) = Game::opened("time.updates = 'interval'", RIVALS);
    let tables = column(&mut deity, "table", "*", "uid");
    assert!(tables.len() >= 51);
    for client in [&mut deity, &mut player] {
        for table in &tables {
            // This checks the width of every record.
            let records = client.xdump(&table.to_string(), "*");
            assert_shows(&client.run(&format!("xdump {table} *")), &format!(r"^/{}\z", records.len()));
            let meta = client.run(&format!("xdump meta {table}"));
            for line in meta.lines().filter(|line| line.starts_with('"')) {
                let reference: i64 = line.rsplit(' ').next().unwrap().parse().unwrap();
                assert!(reference == -1 || tables.contains(&reference), "{meta}");
            }
        }
    }
}

#[test]
fn the_abbreviations_and_numbers_that_clients_send_find_their_tables() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for (word, table) in
        [("ver", "version"), ("cou", "country"), ("coun", "country"), ("infra", "infrastructure"), ("36", "meta-type")]
    {
        assert_shows(&player.run(&format!("xdump {word} *")), &format!("^XDUMP {table} {START}$"));
    }
}

#[test]
fn missing_arguments_are_asked_for() {
    let (_game, _deity, mut player) = Game::opened("", "");
    player.until_question("xdump");
    player.until_question("meta");
    assert_shows(&player.run("lost"), "^XDUMP meta lost ");
    player.until_question("xdump sect");
    assert_shows(&player.run("0:2,0"), "^/2$");
}

#[test]
fn bad_arguments_are_explained() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for (command, why) in [
        ("xdump shp *", "Did you mean \"ship\""),
        ("xdump 7 *", "no table \"7\""),
        ("xdump 99999999999 *", "no table"),
        ("xdump meta pl", "more than one table"),
        ("xdump item 0,0", "go by number"),
        ("xdump item -1", "go by number"),
        ("xdump item 99999999999", "picks nothing"),
        ("xdump nat Nowhere", "no country"),
        ("xdump sect 5", "not an area"),
        ("xdump sect * ?mines>0", "Only a deity"),
        ("xdump nat * ?tech>0", "Only a deity"),
        ("xdump country * ?xorg>0", "Only a deity"),
        ("xdump item * ?pkg>0", "list of values"),
    ] {
        let said = player.run(command);
        assert_shows(&said, why);
        assert_shows(&said, "^Usage: xdump");
        assert_hides(&said, "^XDUMP");
    }
}

#[test]
fn records_are_picked_by_list_area_group_name_and_condition() {
    let (_game, mut deity, mut player) = Game::opened("", RIVALS);
    for (which, numbers) in
        [("*", &[0, 1, 3][..]), ("3/2/9/0/3", &[3, 0]), ("0:2,0", &[0, 1]), ("b", &[1, 3]), ("b ?eff>50", &[3])]
    {
        assert_eq!(column(&mut player, "land", which, "uid"), numbers, "{which}");
    }
    assert_eq!(column(&mut player, "nat", "POGO", "cnum"), [0]);
    assert_eq!(column(&mut player, "nat", "2/50/1", "cnum"), [2, 1]);
    assert_eq!(column(&mut player, "item", "13/14/2 ?lbs>0", "uid"), [13, 2]);
    assert_eq!(column(&mut player, "table", "8/7", "uid"), [8]);
    assert_eq!(column(&mut player, "realm", "53/3/103", "realm"), [3]);
    assert_eq!(column(&mut deity, "realm", "53/3/103/153", "cnum"), [1, 0, 2]);
    assert_eq!(column(&mut deity, "sect", "16/256/1", "xloc"), [1, 2]);
}

#[test]
fn a_player_sees_its_own_records_and_the_public_columns() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{RIVALS}\ndeclare war 1 2"));
    assert_eq!(column(&mut player, "sect", "*", "owner"), [1; 38]);
    assert_eq!(deity.xdump("sect", "*").len(), 256);
    assert_eq!(column(&mut deity, "land", "*", "owner"), [1, 1, 2, 1]);
    assert_eq!(player.columns("nat"), ["cnum", "stat", "cname"]);
    assert_eq!(player.columns("contact"), ["uid"]);
    assert_eq!((player.columns("sect").len(), deity.columns("sect").len()), (70, 78));
    assert_eq!(column(&mut player, "country", "*", "money"), [25_000]);
    assert_eq!(column(&mut deity, "country", "*", "cnum"), [0]);
    assert_eq!(column(&mut player, "relat", "*", "relations(1)"), [2, 2, 0]);
    assert!(deity.xdump("nat", "*").iter().all(|row| text(&row["passwd"]).is_empty()));
}

#[test]
fn a_country_in_sanctuary_gets_the_rules_but_not_the_game() {
    let game = Game::generated("");
    let mut player = game.login("1");
    for command in ["xdump nat *", "xdump country *", "xdump sect"] {
        assert_shows(&player.run(command), r"\AOnly an active country.*\n.*`break`.*\ncommand failed");
    }
    assert_eq!(player.xdump("item", "*").len(), 14);
    assert_shows(&player.run("xdump meta sect"), "^XDUMP meta sect ");
}

#[test]
fn unit_types_appear_as_tech_and_research_approach_them() {
    let (_game, mut deity, mut player) = Game::opened("building.drnuke_const = 0.5", "edit c 1 T 32");
    assert_eq!(column(&mut player, "land-chr", "*", "tech").into_iter().max(), Some(40));
    deity.script("edit c 1 T 400 R 116");
    assert_eq!(column(&mut player, "nuke-chr", "*", "tech"), [280, 290]);
    assert!(deity.xdump("nuke-chr", "*").len() > 2);
}

#[test]
fn a_timestamp_finds_what_has_changed_since() {
    let (mut game, mut deity, mut player) = Game::opened("", RIVALS);
    game.advance(10.0);
    deity.script("give i 2,0 5\nedit u 3 M 7\nedit u 1 O 2");
    let since = format!("* ?timestamp>{}", START + 9);
    assert_eq!(column(&mut player, "sect", &since, "iron"), [5]);
    assert_eq!(column(&mut player, "land", &since, "uid"), [3]);
    assert_shows(&player.run(&format!("xdump lost {since}")), &format!("^{} 1 3 1 2 0\n/1$", START + 10));
    assert_eq!(player.xdump("trade", &since), []);
}

#[test]
fn nothing_shows_a_player_where_the_absolute_origin_is() {
    // The same country in two places, once across both edges of the map.
    let dumps = [(8, 4), (0, 0)].map(|(x, y)| {
        let game = Game::blank("");
        let (mut deity, area) = (game.deity(), format!("{}:{},{}:{}", x - 4, x + 4, y - 1, y + 1));
        deity.script(&format!(
            "add 1 1 1 p
            designate {area} -
            newcap 1 {x},{y}
            give c {area} 10
            edit l {area} o 1 O 1
            edit c 1 s 4
            edit u 0 O 1 L {x},{y} T cav e 100
            edit s 0 O 1 L {x},{y} t fb E 100
            edit l {}:{},{} o 0
            edit l {},{y} o 0",
            x - 1,
            x + 1,
            y - 1,
            x + 4
        ));
        let mut player = game.login("1");
        assert_eq!(player.xdump("lost", "*").len(), 3);
        ["sect", "land", "ship", "lost", "realm", "country", "nat"].map(|table| player.run(&format!("xdump {table} *")))
    });
    assert_eq!(dumps[0], dumps[1]);
}

#[test]
fn the_river_is_a_selector_but_no_column() {
    let game = Game::generated("");
    let mut deity = game.deity();
    assert!(!deity.columns("sect").contains(&"river".to_owned()));
    assert!((8..1000).contains(&deity.xdump("sect", "* ?river>0").len()));
}

#[test]
fn version_game_and_updates_follow_the_settings_and_the_clock() {
    let mut game =
        Game::blank("time = { updates = 'interval', etus_per_update = 10 }\nbtu.max = 300\noptions.MARKET = true");
    let mut deity = game.deity();
    let version = deity.xdump("version", "*").remove(0);
    assert!(text(&version["version"]).ends_with(" 4.4.1"));
    for (name, value) in
        [("etu_per_update", 10.0), ("max_btus", 300.0), ("MARKET", 1.0), ("HIDDEN", 0.0), ("btu_build_rate", 0.0004)]
    {
        assert_eq!(version[name].number(), value, "{name}");
    }
    let period = 14_400;
    game.advance(period as f64 + 3000.0);
    assert_eq!(deity.run("xdump game *").lines().nth(1).unwrap(), format!("0 0 2 2 {}", START + period + 3000));
    let coming: Vec<i64> = (2..17).map(|number| (START + number * period) as i64).collect();
    assert_eq!(column(&mut deity, "updates", "*", "time"), coming);
    assert_eq!(column(&mut deity, "updates", "0", "time"), coming[..1]);
}
