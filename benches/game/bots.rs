//! A whole game of eight hard bots, and what a person who plays beside them has to wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use super::support::{Client, DEITY, DEITY_PASSWORD, Process};
use super::{percentile, report, time};

const UPDATES: usize = 100;
const BETWEEN_ORDERS: Duration = Duration::from_millis(2);

pub fn moves() {
    let folder = tempfile::tempdir().unwrap();
    let config = format!(
        "deity.password = '{DEITY_PASSWORD}'\ntime.updates = 'manual'\noptions = {{ BLITZ = true, STORMS = true }}\n\
         world = {{ countries = 9, bots = 8, bot_level = 'hard', seed = 1, dice_seed = 1 }}"
    );
    fs::write(folder.path().join("config.toml"), config).unwrap();
    let server = Process::start(folder.path(), &[]);
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    let mut person = Client::join(server.address(), "1");
    let is_over = AtomicBool::new(false);
    let (updates, waits) = thread::scope(|scope| {
        let waits = scope.spawn(|| {
            let mut waits = Vec::new();
            while !is_over.load(Ordering::Relaxed) {
                thread::sleep(BETWEEN_ORDERS);
                waits.push(time(|| person.run("census 0,0")));
            }
            waits
        });
        // `force` answers once the update has run and every bot has moved.
        let updates: Vec<Duration> = (0..UPDATES).map(|_| time(|| deity.run("force"))).collect();
        is_over.store(true, Ordering::Relaxed);
        (updates, waits.join().unwrap())
    });
    for (name, share) in [("median", 0.5), ("slowest", 1.0)] {
        report(&format!("update and moves, {name}, ms"), 1e3 * percentile(updates.clone(), share));
    }
    for (name, share) in [("median", 0.5), ("99th percentile", 0.99), ("slowest", 1.0)] {
        report(&format!("a person's wait, {name}, ms"), 1e3 * percentile(waits.clone(), share));
    }
    assert!(!deity.xdump("plane", "*").is_empty(), "the bots did not grow up");
}
