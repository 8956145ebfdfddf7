//! What existing clients send, and the lines that they parse.
//!
//! Each `.txt` file here is a session that follows `opening.txt`. `Arden> nation` sends a line as that country. The
//! lines below it, each with its protocol id, must be in the reply, one straight after the other unless `...` stands
//! between them. `{n}` is a number, `{date}` a date, `{*}` any text, `⇥` a tab and `␣` a space that is easily missed.

mod bursts;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use regex::Regex;

use crate::support::{Client, DEITY, Game};

const SETTINGS: &str =
    "time.updates = 'interval'\noptions = { BRIDGETOWERS = true, NOFOOD = false, NO_PLAGUE = false }";
const DAY: &str = r"\w{3} \w{3} [ \d]\d";
const FAULTS: [&str; 3] = ["\n1 Usage: ", "\n1 command failed", "is not a legal command"];

/// A line to send, and what must come back.
struct Exchange<'a> {
    country: &'a str,
    line: &'a str,
    expected: Vec<&'a str>,
}

fn exchanges(text: &str) -> Vec<Exchange<'_>> {
    let (mut exchanges, sent) = (Vec::<Exchange>::new(), Regex::new(r"^([A-Z]\w+)> ?(.*)").unwrap());
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match sent.captures(line).map(|found| found.extract().1) {
            Some([country, line]) => exchanges.push(Exchange { country, line, expected: Vec::new() }),
            None => exchanges.last_mut().unwrap().expected.push(line),
        }
    }
    exchanges
}

impl Exchange<'_> {
    /// The reply up to the next prompt or question, with a line end before each line and after the last.
    fn reply(&self, client: &mut Client) -> String {
        client.send(self.line);
        let mut reply = "\n".to_owned();
        loop {
            let (id, text) = client.receive().unwrap();
            reply += &format!("{id} {text}\n");
            if id == '4' || id == '6' {
                return reply;
            }
        }
    }

    fn is_met_by(&self, reply: &str) -> bool {
        if self.expected.is_empty() {
            return !FAULTS.iter().any(|fault| reply.contains(fault));
        }
        let line = |&line: &&str| if line == "..." { r"(.*\n)*".to_owned() } else { regex::escape(line) + "\n" };
        let pattern = [
            ("␣", " "),
            ("⇥", "\t"),
            (r"\{n\}", r" *-?\d+(\.\d+)?"),
            (r"\{date\}", &format!(r"{DAY} \d\d:\d\d:\d\d \d{{4}}")),
            (r"\{day\}", DAY),
            (r"\{\*\}", ".*"),
        ]
        .iter()
        .fold(self.expected.iter().map(line).collect::<String>(), |pattern, (from, to)| pattern.replace(from, to));
        Regex::new(&format!("\n{pattern}")).unwrap().is_match(reply)
    }
}

fn play(name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/clients");
    let text = ["opening", name].map(|name| fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap()).concat();
    let (game, mut clients, mut misses) = (Game::blank(SETTINGS), BTreeMap::new(), String::new());
    for exchange in exchanges(&text) {
        let Exchange { country, line, .. } = exchange;
        let log_in = || if country == DEITY { game.deity() } else { game.login(country) };
        let reply = exchange.reply(clients.entry(country).or_insert_with(log_in));
        if !exchange.is_met_by(&reply) {
            misses += &format!("\n{country}> {line}\n{}\n-- but it got --{reply}", exchange.expected.join("\n"));
        }
    }
    assert!(misses.is_empty(), "{misses}");
}

macro_rules! sessions {
    ($($name:ident)*) => {$(
        #[test]
        fn $name() {
            play(stringify!($name));
        }
    )*};
}

sessions!(air building mail moving reports seeing space updates war);
