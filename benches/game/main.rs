//! `cargo bench --bench game -- [usual] [tenfold] [late] [crowd] [journal] [pages] [views] [bots]`: a busy game,
//! timed over the wire against the real program.
//!
//! `docs/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used)]

mod bots;
mod late;
mod pages;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};
use std::{fs, thread};

use support::{Client, DEITY, DEITY_PASSWORD, Process};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

/// Each figure is the median of this many runs.
const RUNS: usize = 5;
const JOURNAL_ROUNDS: usize = 60;
const CROWD_SECONDS: usize = 20;
const STANDING_ORDERS: [&str; 4] = ["distribute * 10,4", "threshold i * 200", "threshold l * 1", "threshold h * 1"];
const MOVES: [&str; 2] = ["move i 2,0 1 20,12", "move i 20,12 1 2,0"];

#[derive(Clone, Copy)]
struct Size {
    world: (i32, i32),
    /// Countries across and down.
    countries: (i32, i32),
    /// Of one country's land, in x and in y.
    extent: (i32, i32),
}

impl Size {
    /// The north-west corner of a country's land.
    fn corner(self, country: i32) -> (i32, i32) {
        let Size { world, countries, .. } = self;
        let (column, row) = ((country - 1) % countries.0, (country - 1) / countries.0);
        (column * (world.0 / countries.0 / 2 * 2), row * (world.1 / countries.1 / 2 * 2))
    }
}

const USUAL: Size = Size { world: (312, 160), countries: (12, 8), extent: (22, 16) };
const TENFOLD: Size = Size { world: (984, 512), countries: (12, 8), extent: (70, 50) };
const CROWD: Size = Size { world: (650, 400), countries: (25, 20), extent: (22, 16) };

/// The lines for the country with this number.
type Script = fn(usize) -> String;

struct Bench {
    deity: Client,
    players: Vec<Client>,
    server: Process,
    folder: tempfile::TempDir,
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let benches = [
        ("usual", USUAL, throughput as fn(&mut Bench)),
        ("tenfold", TENFOLD, throughput),
        ("late", USUAL, late::war),
        ("crowd", CROWD, latency),
        ("journal", USUAL, journal),
        ("pages", USUAL, pages::orders),
        ("views", TENFOLD, pages::views),
    ];
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    for (name, size, measure) in benches {
        if is_wanted(name) {
            println!("{name}");
            let mut bench = Bench::new(size);
            measure(&mut bench);
            report("peak memory, MB", bench.server.peak_megabytes());
        }
    }
    if is_wanted("bots") {
        println!("bots");
        bots::moves();
    }
}

fn report(name: &str, figure: f64) {
    println!("  {name:36}{figure:10.1}");
}

fn percentile(mut samples: Vec<Duration>, share: f64) -> f64 {
    samples.sort();
    samples[((samples.len() - 1) as f64 * share).round() as usize].as_secs_f64()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

impl Bench {
    fn new(size: Size) -> Bench {
        let ((width, height), count) = (size.world, size.countries.0 * size.countries.1);
        let folder = tempfile::tempdir().unwrap();
        let config = format!(
            "deity.password = '{DEITY_PASSWORD}'\ntime.updates = 'manual'\noptions.BLITZ = true\n\
             world = {{ generator = 'blank', width = {width}, height = {height}, seed = 1, max_countries = {} }}",
            if count < 99 { 99 } else { 999 }
        );
        fs::write(folder.path().join("config.toml"), config).unwrap();
        let server = Process::start(folder.path(), &[]);
        let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        (1..=count).for_each(|country| found(&mut deity, size, country));
        let log_in = |country: i32| Client::login(server.address(), &country.to_string(), &country.to_string());
        let mut bench = Bench { deity, players: (1..=count).map(log_in).collect(), server, folder };
        bench.all_at_once(|_| STANDING_ORDERS.join("\n"), 1);
        bench
    }

    /// Every country sends its script so many times over. Returns the time for each command.
    fn all_at_once(&mut self, script: Script, times: usize) -> Duration {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let (mut tasks, mut commands) = (tokio::task::JoinSet::new(), 0);
        for (player, country) in self.players.iter_mut().zip(1..) {
            let (lines, socket) =
                (format!("{}\n", script(country)).repeat(times), player.socket().try_clone().unwrap());
            commands += lines.lines().count();
            tasks.spawn_on(pipeline(socket, lines), runtime.handle());
        }
        time(|| runtime.block_on(tasks.join_all())) / commands as u32
    }
}

/// Rows of mines, factories and highways, all distributing to one warehouse, and a cavalry unit.
fn found(deity: &mut Client, size: Size, country: i32) {
    let ((x, y), (across, down)) = (size.corner(country), size.extent);
    let span = format!("{x}:{}", x + across - 1);
    let area = format!("{span},{y}:{}", y + down - 1);
    deity.script(&format!("add {country} {country} {country} p"));
    for (row, letter) in (y..y + down).zip("+mjk".chars().cycle()) {
        deity.script(&format!("designate {span},{row} {letter}"));
    }
    deity.script(&format!(
        "designate {x},{y} c
         designate {},{} w
         give c {area} 500
         give i {area} 200
         edit l {area} o {country} O {country} e 100 m 127 i 80
         edit c {country} c {x},{y} o {x},{y} s 4 b 500 M 900000 T 100
         edit u {country} O {country} L {},{y} T cav e 100 M 127 t 30 m 20",
        x + 10,
        y + 4,
        x + 4
    ));
}

/// Sends the lines ahead, and reads up to the prompt after the last.
async fn pipeline(socket: std::net::TcpStream, lines: String) {
    socket.set_nonblocking(true).unwrap();
    let mut socket = tokio::net::TcpStream::from_std(socket).unwrap();
    socket.write_all(lines.as_bytes()).await.unwrap();
    let (mut prompts, mut buffer) = (lines.lines().count(), b"\n".to_vec());
    while prompts > 0 || buffer != b"\n" {
        buffer.reserve(1 << 16);
        assert!(socket.read_buf(&mut buffer).await.unwrap() > 0, "the server hung up");
        prompts -= std::str::from_utf8(&buffer).unwrap().split('\n').skip(1).filter(|it| it.starts_with('6')).count();
        buffer.drain(..buffer.len() - 1);
    }
    socket.into_std().unwrap().set_nonblocking(false).unwrap();
}

fn throughput(bench: &mut Bench) {
    let updates = (0..RUNS).map(|_| time(|| bench.deity.run("force"))).collect();
    report("update, ms", 1e3 * percentile(updates, 0.5));
    let scripts: [(&str, Script, usize); 5] = [
        ("march", |country| format!("march {country} jh\nmarch {country} gh"), 24),
        ("move by best path", |_| MOVES.join("\n"), 8),
        ("map", |_| "map -2:24,-2:16".to_owned(), 40),
        ("census *", |_| "census *".to_owned(), 2),
        ("xdump sect *", |_| "xdump sect *".to_owned(), 2),
    ];
    for (name, script, times) in scripts {
        bench.players[0].script(&script(1));
        let mut run = || {
            bench.deity.run("edit u * ?owner>0 M 127");
            bench.all_at_once(script, times)
        };
        report(&format!("{name}, µs"), 1e6 * percentile((0..RUNS).map(|_| run()).collect(), 0.5));
    }
    let trips = (1..300).map(|amount| time(|| bench.players[0].run(&format!("threshold f 2,0 {amount}")))).collect();
    report("one order, round trip, µs", 1e6 * percentile(trips, 0.5));
    assert!(bench.players[0].total("sect", "10,4", "lcm") > 0, "the economy did not run");
}

/// Orders with the journal off and on by turns, in one server.
fn journal(bench: &mut Bench) {
    let file = bench.folder.path().join("config.toml");
    let config = fs::read_to_string(&file).unwrap();
    let (mut trips, mut marches) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for is_on in [false, true, true, false].repeat(JOURNAL_ROUNDS / 2) {
        fs::write(&file, format!("{config}\njournal.enabled = {is_on}")).unwrap();
        bench.deity.script("reload\nedit u * ?owner>0 M 127");
        let march: Script = |country| format!("march {country} jh\nmarch {country} gh");
        marches[usize::from(is_on)].push(bench.all_at_once(march, 24));
        let order = |amount| time(|| bench.players[0].run(&format!("threshold f 2,0 {amount}")));
        trips[usize::from(is_on)].extend((1..300).map(order));
    }
    for (name, samples) in [("round trip", trips), ("march", marches)] {
        let [off, on] = samples.map(|samples| 1e6 * percentile(samples, 0.5));
        report(&format!("{name}, journal off, µs"), off);
        report(&format!("{name}, journal on, µs"), on);
        report(&format!("{name}, cost, %"), 100.0 * (on / off - 1.0));
    }
}

/// Each country sends a command a second, at a moment of its own that shifts from one second to the next.
fn latency(bench: &mut Bench) {
    let start = Instant::now() + Duration::from_secs(1);
    let play = |(player, country): (&mut Client, usize)| {
        let (there, back) = (format!("march {country} jh"), format!("march {country} gh"));
        let mix = [&there, "map -2:24,-2:16", MOVES[0], "census *", &back, "threshold f 2,0 9", MOVES[1], "nation"];
        let mut dice = <rand_pcg::Pcg64 as rand::SeedableRng>::seed_from_u64(country as u64);
        let command = |second: usize| {
            let moment = second as f64 + rand::RngExt::random::<f64>(&mut dice);
            thread::sleep((start + Duration::from_secs_f64(moment)).saturating_duration_since(Instant::now()));
            time(|| player.run(mix[(country + second) % mix.len()]))
        };
        (0..CROWD_SECONDS).map(command).collect::<Vec<Duration>>()
    };
    let waits: Vec<Duration> = thread::scope(|scope| {
        let threads: Vec<_> = bench.players.iter_mut().zip(1..).map(|seat| scope.spawn(move || play(seat))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    for (name, share) in [("median", 0.5), ("99th percentile", 0.99), ("slowest", 1.0)] {
        report(&format!("{name}, µs"), 1e6 * percentile(waits.clone(), share));
    }
}
