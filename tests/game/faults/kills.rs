//! `kill -9` at random moments. `KILLS=200 cargo test --test game kills` makes a long run of it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::shell::{backups, empired};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Process, command};

const USUAL_KILLS: usize = 8;
/// An update of one ETU gives every sector and unit one point of mobility, so each of them counts the updates.
const SETTINGS: &str = "server.backups = 2
    deity.password = 'peter'
    world.generator = 'blank'
    time = { updates = 'manual', etus_per_update = 1 }
    options = { NOFOOD = true, BLITZ = true }";
const WORLD: &str = "add 1 1 1 p
    add 2 2 2 p
    designate * +
    give c * 100
    edit l * o 1 O 1 e 100
    edit l -32:31,8:15 o 2 O 2
    edit c 1 s 4 M 9000000
    edit c 2 s 4 M 9000000 o 0,8
    edit u 0/1/2/3/4/5/6/7/8/9 O 1 T cav e 100 m 10";
const RESET: &str = "edit l * m -127\nedit u * M -127\ngive i * -9999";
/// One player waits for each answer, and the other sends orders ahead, which share a commit.
const LINES_AT_ONCE: [usize; 2] = [1, 7];
/// Mobility stops at 127.
const MOST_UPDATES: i64 = 250;

/// Sends orders until the server dies, and returns how many were answered. One of several lines is sent all at once.
pub fn count_answers(mut client: Client, orders: impl Iterator<Item = String>) -> i64 {
    let lines = BufReader::new(client.socket().try_clone().unwrap()).split(b'\n').map_while(Result::ok);
    let (mut prompts, mut answered) = (lines.filter(|line| line.starts_with(b"6 ")), 0);
    for order in orders {
        let _ = client.socket().write_all(format!("{order}\n").as_bytes());
        let answers = prompts.by_ref().take(order.lines().count()).count();
        answered += answers as i64;
        if answers < order.lines().count() {
            break;
        }
    }
    answered
}

/// The value that every record has in this column.
#[track_caller]
fn unanimous(rows: &[crate::support::Row], column: &str) -> i64 {
    assert!(rows.iter().all(|row| row[column] == rows[0][column]), "{column} is torn");
    rows[0][column].number() as i64
}

#[test]
fn kill_9_loses_no_answered_order_and_neither_tears_nor_repeats_an_update() {
    let kills = std::env::var("KILLS").map_or(USUAL_KILLS, |count| count.parse().unwrap());
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Pcg64::seed_from_u64(1));
    let folder = folder.path();
    fs::write(folder.join("config.toml"), SETTINGS).unwrap();
    let mut server = Process::start(folder, &[]);
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    deity.script(WORLD);
    let (mut orders, mut amid_updates, mut unanswered) = (0, 0, 0);

    for _ in 0..kills {
        deity.script(RESET);
        let turn = deity.total("game", "*", "turn");
        let players = ["1", "2"].into_iter().zip(LINES_AT_ONCE).map(|(name, at_once)| {
            let mut player = Client::login(server.address(), name, name);
            player.script("threshold g 0,0 0");
            let lines: Vec<String> = (1..9999).map(|number| format!("threshold g 0,0 {number}")).collect();
            thread::spawn(move || count_answers(player, lines.chunks(at_once).map(|burst| burst.join("\n"))))
        });
        let players: Vec<_> = players.collect();
        let alternating = ["give i * 1", "force"].into_iter().cycle().take(2 * MOST_UPDATES as usize);
        let god = thread::spawn(|| count_answers(deity, alternating.map(str::to_owned)));
        thread::sleep(Duration::from_micros(dice.random_range(0..300_000)));
        drop(server);
        let answered = god.join().unwrap();
        let thresholds: Vec<i64> = players.into_iter().map(|player| player.join().unwrap()).collect();

        // Another comes while the game is being recovered and opened.
        let mut starting = command(folder, &[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(Duration::from_micros(dice.random_range(0..60_000)));
        starting.kill().and_then(|()| starting.wait()).unwrap();

        server = Process::start(folder, &[]);
        deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        let (sectors, updates) = (deity.xdump("sect", "*"), deity.total("game", "*", "turn") - turn);
        assert_eq!(unanimous(&sectors, "mobil"), updates - 127);
        assert_eq!(unanimous(&deity.xdump("land", "*"), "mobil"), updates - 127);
        // Each connection may have had what it last sent stored and not yet answered.
        let stored = unanimous(&sectors, "iron") + updates;
        assert!(updates == stored / 2 && (answered..=answered + 1).contains(&stored), "{stored} of {answered}");
        for ((sector, &answered), at_once) in ["0,0", "0,8"].into_iter().zip(&thresholds).zip(LINES_AT_ONCE) {
            let stored = deity.total("sect", sector, "g_dist");
            assert!((answered..=answered + at_once as i64).contains(&stored), "{stored} of {answered}");
        }
        orders += answered + thresholds.iter().sum::<i64>();
        amid_updates += answered % 2;
        unanswered += stored - answered;
    }
    let updates = deity.total("game", "*", "turn") - 1;
    println!("{kills} kills, {amid_updates} with an update under way; {orders} orders, {updates} updates");
    println!("{unanswered} kills fell between the deity's commit and its answer");
    assert!(updates > 0 && orders > updates);

    drop(server);
    for backup in backups(folder).iter().filter(|name| name.ends_with(".db")) {
        empired(folder, &format!("restore {backup}"));
    }
}
