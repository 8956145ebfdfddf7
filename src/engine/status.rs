//! How the game and its server stand, for `status` and `empired status`.

use std::time::Duration;

use indicatif::HumanBytes;

use super::Engine;
use crate::config::{Config, Symbol};
use crate::english::count;
use crate::notices::date;
use crate::rules::clock;
use crate::store::{self, Beacon, Presence, Usage};
use crate::world::{Country, CountryId, Phase, Stamp, Status, World};

/// How soon the beacon is tried again, if `empired status` was looking at it.
const RETRY_AFTER: Duration = Duration::from_millis(20);

/// A label, and what there is to say of it.
pub type Item = (&'static str, String);

/// A length of real time, in its two largest units.
fn span(seconds: i64) -> String {
    let seconds = seconds.max(0);
    let parts = [
        (seconds / 86_400, "day"),
        (seconds / 3600 % 24, "hour"),
        (seconds / 60 % 60, "minute"),
        (seconds % 60, "second"),
    ];
    let shown = parts.into_iter().skip_while(|&(number, _)| number == 0).take(2).filter(|&(number, _)| number > 0);
    let words: Vec<String> = shown.map(|(number, unit)| count(number, unit)).collect();
    if words.is_empty() { count(0, "second") } else { words.join(" ") }
}

fn names<'a>(countries: impl Iterator<Item = &'a Country>) -> String {
    let names: Vec<String> = countries.map(|country| format!("{} (#{})", country.name, country.id)).collect();
    if names.is_empty() { "nobody".to_owned() } else { names.join(", ") }
}

/// What anybody may know.
pub fn of_game(world: &World) -> Vec<Item> {
    let (config, now) = (world.config, world.now());
    let next = match (world.phase(), clock::coming_updates(world).find(|&time| time >= now)) {
        (Phase::Paused, _) => "none until the deity's `resume`".to_owned(),
        (Phase::Ended, _) => "none, since the game is over".to_owned(),
        _ if world.state.updates_disabled => "none until the deity's `enable`".to_owned(),
        (_, Some(time)) => {
            format!("{}, in {}", date(config, time.stamp()), span(time.stamp().seconds_since(now.stamp())))
        }
        (_, None) => "none is scheduled".to_owned(),
    };
    vec![("Phase", world.phase().name().to_owned()), ("Turn", world.state.turn.to_string()), ("Next update", next)]
}

/// Who is logged in, if that is known, and who has finished the turn. This is for the deity.
pub fn of_players(world: &World, logged_in: Option<&[CountryId]>) -> Vec<Item> {
    let on =
        logged_in.map(|on| ("Logged in", names(world.countries.iter().filter(|country| on.contains(&country.id)))));
    let people = || world.countries.iter().filter(|country| country.status == Status::Active && !country.is_bot);
    let done = ("Done", names(people().filter(|country| country.is_done)));
    let not_done = people()
        .any(|country| country.is_done)
        .then(|| ("Not done", names(people().filter(|country| !country.is_done))));
    on.into_iter().chain([done]).chain(not_done).collect()
}

/// What the game takes on its disk. It reads the game's folder, so it is not for the actor.
pub fn usage(config: &Config) -> Usage {
    Usage::of(&store::game_folder(config))
}

/// The last backup and the disk. It reads the game's folder, so it is not for the actor.
pub fn of_files(config: &Config) -> Vec<Item> {
    let usage = usage(config);
    let backup = match usage.last_backup {
        Some((path, written)) => format!("{}, {}", date(config, written), path.display()),
        None if config.server.backups == 0 => "none, since server.backups is 0".to_owned(),
        None => "none yet; one is made before each update".to_owned(),
    };
    let free = usage.free.map(|free| format!(", {} free", HumanBytes(free))).unwrap_or_default();
    vec![("Last backup", backup), ("Disk", format!("{} used by the game{free}", HumanBytes(usage.used)))]
}

pub fn uptime(config: &Config, started: Stamp, now: Stamp) -> Item {
    ("Uptime", format!("{}, since {}", span(now.seconds_since(started)), date(config, started)))
}

/// Keeps the beacon showing who is logged in, until the actor stops.
pub async fn keep_beacon(engine: &Engine, mut beacon: Beacon) {
    let Ok(mut roll) = engine.look(|_, sessions| sessions.roll_call()).await else { return };
    let mut has_failed = false;
    loop {
        let countries = roll.borrow_and_update().clone();
        let presence = Presence { process: std::process::id(), started: engine.started, countries };
        let showing = tokio::task::spawn_blocking(move || (beacon.show(&presence), beacon));
        let Ok((shown, returned)) = showing.await else { return };
        beacon = returned;
        if let Err(error) = &shown
            && !has_failed
        {
            tracing::warn!(%error, "`empired status` cannot be told who is logged in");
        }
        has_failed = shown.is_err();
        if matches!(shown, Ok(false)) {
            tokio::time::sleep(RETRY_AFTER).await;
        } else if roll.changed().await.is_err() {
            return;
        }
    }
}
