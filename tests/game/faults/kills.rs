//! `kill -9` at random moments. `KILLS=200 cargo test --test game faults::` makes a long run of it.

use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rusqlite::{Connection, OpenFlags};

use crate::shell::{backups, contents, empired};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Process, command};

const USUAL_ROUNDS: usize = 8;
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

/// Picks the moments of the kills.
pub struct Killer {
    pub rounds: usize,
    dice: Pcg64,
}

impl Killer {
    pub fn new() -> Killer {
        let rounds = std::env::var("KILLS").map_or(USUAL_ROUNDS, |count| count.parse().unwrap());
        Killer { rounds, dice: Pcg64::seed_from_u64(1) }
    }

    pub fn wait(&mut self, time: Range<Duration>) {
        thread::sleep(self.dice.random_range(time));
    }

    pub fn kill_a_start(&mut self, folder: &Path, after: Range<Duration>) {
        let mut starting = command(folder, &[]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        self.wait(after);
        starting.kill().and_then(|()| starting.wait()).unwrap();
    }
}

/// How many frames and events the saved game's history has.
pub fn history_rows(folder: &Path) -> i64 {
    let database = Connection::open_with_flags(folder.join("game/game.db"), OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    // A game of the first release has no such table until it has been served.
    database.query_row("SELECT count(*) FROM history", [], |row| row.get(0)).unwrap_or(0)
}

/// The texts of the journal's whole entries of these kinds.
pub fn journal(folder: &Path, kinds: &[&str]) -> Vec<String> {
    let bytes: Vec<u8> = contents(&folder.join("game/journal")).into_values().flatten().collect();
    let entry = |line: &str| {
        let mut fields = line.strip_suffix('\n')?.split('\t').skip(6);
        fields.next().filter(|kind| kinds.contains(kind)).and(fields.next()).map(str::to_owned)
    };
    String::from_utf8(bytes).unwrap().split_inclusive('\n').filter_map(entry).collect()
}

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
    let (folder, mut killer) = (tempfile::tempdir().unwrap(), Killer::new());
    let folder = folder.path();
    fs::write(folder.join("config.toml"), SETTINGS).unwrap();
    let mut server = Process::start(folder, &[]);
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    deity.script(WORLD);
    let (mut orders, mut amid_updates, mut unanswered, mut unjournalled) = (0, 0, 0, 0);
    let rows_at_first = history_rows(folder);

    for _ in 0..killer.rounds {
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
        killer.wait(Duration::ZERO..Duration::from_millis(300));
        drop(server);
        let answered = god.join().unwrap();
        let thresholds: Vec<i64> = players.into_iter().map(|player| player.join().unwrap()).collect();

        let journalled = journal(folder, &["order", "update"]);
        fs::remove_dir_all(folder.join("game/journal")).unwrap();

        // Another comes while the game is being recovered and opened.
        killer.kill_a_start(folder, Duration::ZERO..Duration::from_millis(60));

        server = Process::start(folder, &[]);
        deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        let (sectors, updates) = (deity.xdump("sect", "*"), deity.total("game", "*", "turn") - turn);
        assert_eq!(unanimous(&sectors, "mobil"), updates - 127);
        assert_eq!(unanimous(&deity.xdump("land", "*"), "mobil"), updates - 127);
        // Each connection may have had what it last sent stored and not yet answered.
        let stored = unanimous(&sectors, "iron") + updates;
        assert!(updates == stored / 2 && (answered..=answered + 1).contains(&stored), "{stored} of {answered}");
        assert_eq!(history_rows(folder), rows_at_first + turn - 1 + updates, "a frame for each update");
        let entries = |start: &str| journalled.iter().filter(|text| text.starts_with(start)).count() as i64;
        assert!(entries("Update ") <= updates && entries("give i * 1") <= stored - updates, "{journalled:?}");
        unjournalled += stored - entries("Update ") - entries("give i * 1");
        for ((sector, &answered), at_once) in ["0,0", "0,8"].into_iter().zip(&thresholds).zip(LINES_AT_ONCE) {
            let stored = deity.total("sect", sector, "g_dist");
            assert!((answered..=answered + at_once as i64).contains(&stored), "{stored} of {answered}");
        }
        orders += answered + thresholds.iter().sum::<i64>();
        amid_updates += answered % 2;
        unanswered += stored - answered;
    }
    let updates = deity.total("game", "*", "turn") - 1;
    let kills = 2 * killer.rounds;
    println!("{kills} kills, {amid_updates} with an update under way; {orders} orders, {updates} updates");
    println!("the journal lacked {unjournalled} of the deity's orders and updates");
    println!("{unanswered} kills fell between the deity's commit and its answer");
    assert!(updates > 0 && orders > updates);

    drop(server);
    for backup in backups(folder).iter().filter(|name| name.ends_with(".db")) {
        empired(folder, &format!("restore {backup}"));
    }
}
