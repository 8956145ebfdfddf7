//! Whatever trips a player makes, no goods appear, and none vanish but those reported lost to mines.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use regex::Regex;

use crate::support::{Client, Game};

const ITEMS: [&str; 4] = ["civil", "milit", "iron", "bar"];
/// Further than any trip here can get.
const AREA: &str = "-6:15,-3:6";

/// Cheap roads, with nearly full sectors, occupied and mined ones, a foreign one, and wilderness to the north.
const SETUP: &str = "designate 0:8,1:2 +
    designate -1:9,-2:-1 -
    edit l 0:8,0:2 e 100 R 100
    give m 0:8,0:2 20
    give i 0:8,0:2 900
    give b 0:8,0:2 30
    give i 2:4,0:1 9000
    give c 1:3,1 9850
    edit l 4:6,2 O 2 M 500
    edit l 5,1 o 2 O 2";

/// The command with all its arguments, and what to answer at its first prompt.
fn trip() -> impl Strategy<Value = (usize, String, String)> {
    let place = || (0..4, 0..3).prop_map(|(x, y)| format!("{},{y}", 2 * x + y % 2));
    let route = move || prop_oneof![3 => "[ujnbgy]{1,3}h?", 1 => place(), 1 => "[hqv]"];
    let amount = prop_oneof![4 => 1..400, 2 => 400..12_000, 1 => -2..1];
    let command = select(&["move", "move", "move", "explore", "test"][..]);
    (command, 0..ITEMS.len(), place(), amount, route(), route()).prop_map(
        |(command, item, from, amount, route, more)| {
            (item, format!("{command} {} {from} {amount} {route}", ITEMS[item]), more)
        },
    )
}

fn totals(deity: &mut Client) -> [i64; 4] {
    let rows = deity.xdump("sect", &format!("{AREA} ?des#."));
    ITEMS.map(|item| rows.iter().map(|row| row[item].number() as i64).sum())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        max_shrink_iters: 50,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn trips_make_no_goods_and_lose_them_only_to_mines(trips in prop::collection::vec(trip(), 40)) {
        let (_game, mut deity, mut player) = Game::opened("", SETUP);
        let losses = Regex::new(r"(?m)^(\d+) .* (?:was|were) lost on the way").unwrap();
        let mut expected = totals(&mut deity);
        for (item, command, more) in trips {
            let (mut reply, mut routes) = (player.say(&command), [more.as_str(), "h"].into_iter());
            let mut text = reply.text;
            while let Some(question) = reply.question {
                reply = player.say(if question.contains("abandon") { "y" } else { routes.next().unwrap() });
                text = format!("{text}\n{}", reply.text);
            }
            if let Some(lost) = losses.captures(&text) {
                prop_assert!(text.contains("Boom!"), "{command}:\n{text}");
                expected[item] -= lost[1].parse::<i64>().unwrap();
            }
            prop_assert_eq!(totals(&mut deity), expected, "{}:\n{}", command, text);
        }
    }
}
