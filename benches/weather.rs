//! What weather costs: `cargo bench --bench weather`. `docs/weather.md` has the method and the results.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::{Game, assert_shows};

const EMPIRED: &str = env!("CARGO_BIN_EXE_empired");
const TICK_SECONDS: f64 = 30.0;
const TICKS_PER_DAY: u32 = 360;
const IDLE_TIME: Duration = Duration::from_secs(60);

fn main() {
    ticks();
    year();
    if cfg!(target_os = "linux") {
        idle();
    }
}

fn report(what: &str, runs: usize, mut run: impl FnMut()) {
    let time = |_| {
        let start = Instant::now();
        run();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    println!("{what}: median {:.2?}, slowest {:.2?}, of {runs}", times[runs / 2], times[runs - 1]);
}

/// Generators only, and by day, since a battery, or a solar facility at night, costs next to nothing.
fn ticks() {
    let (mut game, mut deity, _player) = Game::opened(
        "world.width = 128\nworld.height = 64",
        "designate 0:99,0:49 m
        give c 0:99,0:49 500
        edit l 0:99,0:49 o 1 O 1 e 100
        build f 0:99,0:49 solar 2
        build f 0:99,0:49 wind 2
        force",
    );
    assert_shows(&deity.run("facility *"), "10000 facilities");
    // An empty line is answered only once the ticks before it have run and been stored.
    let mut pass = |ticks: u32| {
        game.advance(f64::from(ticks) * TICK_SECONDS);
        deity.run("");
    };
    report("a tick with 10,000 facilities, its commit and a round trip", 100, || pass(1));
    report("catching up on a game day with them", 5, || pass(TICKS_PER_DAY));
}

fn year() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "world.seed = 1").unwrap();
    report("a year at one place, as CSV from a new process", 20, || {
        let mut command = Command::new(EMPIRED);
        let output =
            command.current_dir(&folder).args(["weather", "--at", "0,0", "--ticks", "25920"]).output().unwrap();
        assert_eq!(output.stdout.iter().filter(|&&byte| byte == b'\n').count(), 1 + 25_920);
    });
}

/// The default world as a blitz game, on the wall clock, with nobody logged in.
fn idle() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(EMPIRED);
    command.current_dir(&folder).args(["--blitz", "--listen", "127.0.0.1:0", "--web", ""]).stdout(Stdio::null());
    let mut server = command.spawn().unwrap();
    let process = format!("/proc/{}", server.id());
    let usage = || {
        let figure = |text: &str| text.split_whitespace().next().unwrap().parse::<u64>().unwrap();
        let threads = fs::read_dir(format!("{process}/task")).unwrap().map(|thread| thread.unwrap().path());
        let nanoseconds: u64 = threads.map(|path| figure(&fs::read_to_string(path.join("schedstat")).unwrap())).sum();
        let log = fs::metadata(folder.path().join("game/game.db-wal")).unwrap().len();
        let io = fs::read_to_string(format!("{process}/io")).unwrap();
        (nanoseconds, log, figure(io.split_once("\nwrite_bytes:").unwrap().1))
    };
    // Long enough for the world to be made, and for the thread that hashed the deity's password to end.
    std::thread::sleep(Duration::from_secs(15));
    let before = usage();
    std::thread::sleep(IDLE_TIME);
    let after = usage();
    server.kill().unwrap();
    server.wait().unwrap();
    let percent = 100.0 * Duration::from_nanos(after.0 - before.0).div_duration_f64(IDLE_TIME);
    let (logged, written) = (after.1 - before.1, after.2 - before.2);
    println!("an idle blitz game for {IDLE_TIME:?}: {percent:.2}% of a core, {logged} bytes logged, {written} written");
}
