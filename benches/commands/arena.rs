//! A running game of one size, and the timing of a case in it.

use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};
use std::{env, fs, thread};

use crate::cases::{Case, Dialogue, Script};
use crate::support::{self, Client, DEITY, DEITY_PASSWORD, Game, Process};

/// Countries across and down.
const COUNTRIES: (i32, i32) = (12, 8);
const HEAD_START: Duration = Duration::from_secs(25 * 3600);
const BYSTANDER: usize = 50;
const BYSTANDER_PAUSE: Duration = Duration::from_micros(200);
/// A case's wait is the median of this many runs, and its cost the least.
const RUNS: usize = 3;
/// A command's list of units has at most this many numbers.
const LIST_LENGTH: usize = 128;
/// More questions than this mean that the answers are going round in a circle.
const MOST_QUESTIONS: usize = 50_000;
/// Of a long output only the beginning and the end are kept, so that the benchmark's own memory delays nobody.
const KEPT_BYTES: usize = 1 << 20;
const KEPT_ENDING: usize = 8 << 10;
const REFUSALS: [&str; 5] = ["command failed", "Usage:", "not a legal command", "ran into a bug", "needs a capital"];

#[derive(Clone, Copy, PartialEq)]
pub struct Size {
    world: (i32, i32),
    /// Of one country's land, in x and in y.
    extent: (i32, i32),
    /// How many units a stack has.
    stack: usize,
}

impl Size {
    pub const QUARTER: Size = Size { world: (492, 256), extent: (34, 26), stack: 200 };
    pub const TENFOLD: Size = Size { world: (984, 512), extent: (70, 50), stack: 800 };
    pub const LARGE: Size = Size { world: (1968, 1024), extent: (140, 100), stack: 3200 };

    /// The north-west corner of a country's land.
    fn corner(self, country: i32) -> (i32, i32) {
        let (column, row) = ((country - 1) % COUNTRIES.0, (country - 1) / COUNTRIES.0);
        (column * (self.world.0 / COUNTRIES.0 / 2 * 2), row * (self.world.1 / COUNTRIES.1 / 2 * 2))
    }
}

#[derive(Clone, Copy)]
pub struct Figures {
    /// The longest that the bystander waited for one answer.
    pub wait: Duration,
    /// From sending the command until its last line had come.
    pub cost: Duration,
}

pub struct Arena<'a> {
    size: Size,
    script: &'a Script,
    /// By country. Each logs in when it is first needed.
    clients: BTreeMap<usize, Client>,
    /// The setups that the last case had.
    prepared_for: &'static str,
    /// How many runs there have been.
    runs: usize,
    address: SocketAddr,
    server: Option<Process>,
    game: Game,
}

impl<'a> Arena<'a> {
    pub fn new(size: Size, script: &'a Script) -> Arena<'a> {
        let (width, height) = size.world;
        let settings = format!(
            "allowances.lots = 100000\noptions = {{ BLITZ = true, MARKET = true, LOANS = true, NOFOOD = false }}\n\
             world = {{ width = {width}, height = {height}, max_countries = 99 }}"
        );
        // The game begins in this process, whose clock can be set, so that its first loans are in default by now.
        let game = Game::blank_at(SystemTime::now() - HEAD_START, &settings);
        let address = game.address();
        let mut arena =
            Arena { size, script, address, clients: BTreeMap::new(), prepared_for: "", runs: 0, server: None, game };
        for country in 1..=COUNTRIES.0 * COUNTRIES.1 {
            arena.client(0).script(&format!("add {country} {country} {country} p"));
            arena.set_up("country", country).unwrap();
        }
        arena.set_up("loans", 1).unwrap();
        arena.start_program();
        arena
    }

    /// Hands the game over to the real program: the one that was built, or the one that `EMPIRED` names.
    fn start_program(&mut self) {
        self.clients.clear();
        self.game.stop();
        self.game.configure("time = { updates = 'schedule', update_demand = 2 }\nserver.rules_dir = 'rules'");
        let folder = self.game.folder();
        // No standard type is a trade ship, which `payoff` needs.
        let ships = include_str!("../../data/ships.toml").replacen(r#"["fish", "canal"]"#, r#"["trade"]"#, 1);
        fs::create_dir(folder.join("rules")).unwrap();
        fs::write(folder.join("rules/ships.toml"), ships).unwrap();
        fs::write(folder.join("schedule"), "2099-01-01 00:00\n").unwrap();
        let mut command = support::command(folder, &[]);
        if let Some(program) = env::var_os("EMPIRED") {
            let arguments: Vec<_> = command.get_args().map(ToOwned::to_owned).collect();
            command = Command::new(fs::canonicalize(program).expect("EMPIRED must name a program"));
            command.args(arguments).current_dir(folder);
        }
        self.address = self.server.insert(Process::spawn(folder, command)).address();
    }

    fn megabytes(&self) -> f64 {
        self.server.as_ref().unwrap().megabytes()
    }

    fn client(&mut self, country: usize) -> &mut Client {
        self.clients.entry(country).or_insert_with(|| {
            let number = country.to_string();
            let (name, password) = if country == 0 { (DEITY, DEITY_PASSWORD) } else { (&*number, &*number) };
            Client::login(self.address, name, password)
        })
    }

    /// The name of every command that the program has.
    pub fn commands(&mut self) -> BTreeSet<String> {
        self.set_up("sanctuary", 1).unwrap();
        let lists = [0, 3].map(|country| self.client(country).run("list"));
        let rows = lists.iter().flat_map(|list| list.split("\n\n").nth(1).unwrap().lines());
        rows.map(|row| row[6..].split(' ').next().unwrap().to_owned()).collect()
    }

    /// Runs a setup, whose places are those of a country.
    fn set_up(&mut self, name: &str, country: i32) -> Result<(), String> {
        for dialogue in self.script.setups.get(name).unwrap_or_else(|| panic!("there is no setup `{name}`")) {
            for text in self.expand(dialogue.text, country) {
                self.converse(dialogue.country, &text).map_err(|why| format!("in setup `{name}`: {why}"))?;
            }
        }
        Ok(())
    }

    /// The lines that a line with placeholders stands for.
    fn expand(&self, text: &str, country: i32) -> Vec<String> {
        let Size { extent: (across, down), stack, .. } = self.size;
        let (x, y) = self.size.corner(country);
        let (east, south) = (x + across - 1, y + down - 1);
        let values = [
            ("{country}", country.to_string()),
            ("{land}", format!("{x}:{east},{y}:{south}")),
            ("{capital}", format!("{x},{y}")),
            ("{warehouse}", format!("{},{}", x + 10, y + 4)),
            ("{far}", format!("{east},{south}")),
            ("{antipodes}", format!("{},-2", self.size.world.0 / 4 * 2)),
            ("{bid}", (10 + self.runs).to_string()),
            ("{to and fro}", "jg".repeat(60)),
            ("\\n", "\n".to_owned()),
        ];
        let text = values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
        if text.contains("{row}") {
            let rows = (y..=south).zip("+mjk".chars().cycle());
            return rows.map(|(row, letter)| text.replace("{row}", &format!("{x}:{east},{row} {letter}"))).collect();
        }
        if text.contains("{sector}") {
            let sectors = (0..down).flat_map(|y| (y % 2..across).step_by(2).map(move |x| (x, y)));
            let opposite = |x, y| format!("{},{}", across - 1 - x, down - 1 - y);
            let line = |(x, y)| text.replace("{sector}", &format!("{x},{y}")).replace("{opposite}", &opposite(x, y));
            return sectors.map(line).collect();
        }
        let Some((before, after)) = text.split_once("{stack ") else { return vec![text] };
        let (first, after) = after.split_once('}').unwrap();
        let first = 20 + stack * first.parse::<usize>().unwrap();
        let numbers: Vec<String> = (first..first + stack).map(|number| number.to_string()).collect();
        let is_scattered = after.contains("{coast}");
        let lists = numbers.chunks(if is_scattered { stack / 50 } else { LIST_LENGTH }).zip(0..);
        let coast = |index: i32| format!("{},{}", index / 3 * 2 + (index % 3 + 1) % 2, -1 - index % 3);
        lists
            .map(|(list, index)| format!("{before}{}{}", list.join("/"), after.replace("{coast}", &coast(index))))
            .collect()
    }

    /// Sends a command and its answers, of which the last serves all further questions. Returns what was printed.
    fn converse(&mut self, country: usize, text: &str) -> Result<String, String> {
        let printed = self.exchange(country, text);
        verify(text, &printed)
    }

    fn exchange(&mut self, country: usize, text: &str) -> Vec<u8> {
        let client = self.client(country);
        let mut lines = text.split(" > ");
        client.send(lines.next().unwrap());
        let (mut printed, mut answer, mut questions) = (Vec::new(), "aborted", 0);
        while let Some(line) = client.receive_bytes() {
            if printed.len() > 2 * KEPT_BYTES {
                printed.drain(KEPT_BYTES..printed.len() - KEPT_ENDING);
            }
            printed.extend_from_slice(&line);
            printed.push(b'\n');
            match line[0] {
                b'6' => return printed,
                b'4' | b'c' => {
                    questions += 1;
                    answer = if questions > MOST_QUESTIONS { "aborted" } else { lines.next().unwrap_or(answer) };
                    client.send(answer);
                }
                _ => {}
            }
        }
        self.clients.remove(&country);
        printed
    }

    pub fn measure(&mut self, case: &Case) -> Result<Figures, String> {
        if std::mem::replace(&mut self.prepared_for, case.setups) != case.setups {
            self.set_up("clear", 1)?;
            self.set_up("country", 1)?;
        }
        let mut runs = (0..RUNS).map(|_| self.run(case)).collect::<Result<Vec<Figures>, String>>()?;
        runs.sort_by_key(|run| run.wait);
        Ok(Figures { wait: runs[RUNS / 2].wait, cost: runs.iter().map(|run| run.cost).min().unwrap() })
    }

    fn run(&mut self, case: &Case) -> Result<Figures, String> {
        self.runs += 1;
        case.setups.split_whitespace().try_for_each(|name| self.set_up(name, 1))?;
        let Dialogue { country, text } = case.dialogue;
        let text = self.expand(text, 1).remove(0);
        self.client(country);
        self.client(BYSTANDER);
        let mut bystander = self.clients.remove(&BYSTANDER).unwrap();
        let is_over = AtomicBool::new(false);
        let (printed, figures) = thread::scope(|scope| {
            let watching = scope.spawn(|| longest_wait(&mut bystander, &is_over));
            let started = Instant::now();
            let printed = self.exchange(country, &text);
            let cost = started.elapsed();
            is_over.store(true, Ordering::Relaxed);
            (printed, Figures { wait: watching.join().unwrap(), cost })
        });
        self.clients.insert(BYSTANDER, bystander);
        let mut printed =
            if case.is_refusal { String::from_utf8_lossy(&printed).into_owned() } else { verify(&text, &printed)? };
        if let Some(check) = case.check {
            printed = self.converse(check.country, check.text)?;
        }
        if printed.contains(case.proof) {
            Ok(figures)
        } else {
            Err(format!("no `{}` in {}", case.proof, tail(&printed)))
        }
    }

    /// How many megabytes the server grows by when twenty players send a command, and read nothing.
    pub fn memory_of_unread(&mut self, line: &str) -> f64 {
        let countries = 60..80;
        countries.clone().for_each(|country| _ = self.client(country));
        let before = self.megabytes();
        countries.clone().for_each(|country| self.client(country).send(line));
        let sample = |_| {
            thread::sleep(Duration::from_millis(100));
            self.megabytes()
        };
        let most = (0..40).map(sample).fold(before, f64::max);
        countries.for_each(|country| drop(self.clients.remove(&country).unwrap().hang_up()));
        most - before
    }
}

/// Asks for a small report again and again, and returns the longest that one took.
fn longest_wait(bystander: &mut Client, is_over: &AtomicBool) -> Duration {
    let mut longest = Duration::ZERO;
    loop {
        let started = Instant::now();
        bystander.run("census 0,0");
        longest = longest.max(started.elapsed());
        if is_over.load(Ordering::Relaxed) {
            return longest;
        }
        thread::sleep(BYSTANDER_PAUSE);
    }
}

/// What a command printed, unless it was refused.
fn verify(command: &str, printed: &[u8]) -> Result<String, String> {
    let printed = String::from_utf8_lossy(printed).into_owned();
    let ending = tail(&printed);
    if REFUSALS.iter().any(|refusal| ending.contains(refusal)) {
        Err(format!("`{command:.60}` got {ending}"))
    } else {
        Ok(printed)
    }
}

/// The last few lines of a text, in one.
fn tail(text: &str) -> String {
    let mut lines: Vec<String> = text.lines().rev().take(5).map(|line| format!("{line:.120}")).collect();
    lines.reverse();
    lines.join(" | ")
}
