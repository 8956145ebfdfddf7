//! `/metrics`, in Prometheus's text format. No label holds a player's text.

use std::fmt::Display;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use crate::config::{Symbol, UnitKind};
use crate::engine::{Sessions, status};
use crate::net::web::client::UNKNOWN;
use crate::net::web::{Client, Site};
use crate::rules::clock;
use crate::world::{Phase, Status, World};

const MEDIA_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";
const REFUSAL: &str = "The metrics are only for the addresses in deity.privip.\n";
const HIDDEN: &str = "The metrics are only for the addresses in deity.privip, and a proxy may be hiding yours. \
                      Ask through a proxy that server.web_proxies names, from an address in deity.privip that is not loopback.\n";

pub async fn metrics(State(site): State<Site>, Extension(client): Extension<Client>) -> Response {
    let config = site.engine.config();
    // An empty list lets the deity log in from anywhere, but that takes a password, and this does not.
    if !client.is_deitys(config) || (config.deity.privip.is_empty() && !client.address.is_loopback()) {
        return (StatusCode::FORBIDDEN, if client.address == UNKNOWN { HIDDEN } else { REFUSAL }).into_response();
    }
    let Ok(mut out) = site.engine.look(|game, sessions| of_game(game, sessions)).await else {
        return super::unavailable();
    };
    out.family("build_info", "gauge", "The server's version.");
    out.sample(concat!("build_info{version=\"", env!("CARGO_PKG_VERSION"), "\"}"), 1);
    out.gauge("start_time_seconds", "When the server started.", site.engine.started.0);
    out.gauge("connections", "Open connections of all kinds.", site.lobby.connections());
    out.gauge("connections_logged_in", "Connections that are logged in.", site.lobby.players());
    out.gauge("connections_max", "The limit on connections.", config.server.max_connections);
    let respond = move || {
        let usage = status::usage(config);
        out.gauge("disk_used_bytes", "The size of the game's folder.", usage.used);
        if let Some(free) = usage.free {
            out.gauge("disk_free_bytes", "The room left on its disk.", free);
        }
        if let Some((_, written)) = usage.last_backup {
            out.gauge("last_backup_time_seconds", "When the last backup was written.", written.0);
        }
        ([(CONTENT_TYPE, MEDIA_TYPE)], out.0).into_response()
    };
    tokio::task::spawn_blocking(respond).await.unwrap_or_else(|_| super::unavailable())
}

fn of_game(world: &World, sessions: &Sessions) -> Exposition {
    let (mut out, totals, now) = (Exposition::default(), sessions.totals, world.now());
    out.gauge("turn", "The game's turn.", world.state.turn);
    out.by("phase", "phase", "1 for the game's phase.", |phase: Phase| usize::from(phase == world.phase()));
    out.gauge("updates_enabled", "0 while updates are disabled.", u8::from(!world.state.updates_disabled));
    if let Some(due) = clock::coming_updates(world).find(|&time| time >= now) {
        out.gauge("next_update_seconds", "The time until the next scheduled update.", due.seconds_since(now));
    }
    let countries = || world.countries.iter();
    out.by("countries", "status", "Countries.", |status: Status| countries().filter(|it| it.status == status).count());
    out.gauge("bots", "Countries that are bots.", countries().filter(|country| country.is_bot).count());
    out.gauge(
        "free_starts",
        "Starts that nobody has claimed.",
        countries().filter(|it| world.is_unclaimed(it)).count(),
    );
    let playing = countries().filter(|country| sessions.of(country.id).any(|session| !session.is_bot));
    out.gauge("players", "Countries for which somebody other than a bot is logged in.", playing.count());
    out.gauge("sessions", "Sessions, with those of bots.", sessions.oldest_first().len());
    let units = |kind: UnitKind| countries().map(|country| world.units.owned_by(kind, country.id).count()).sum();
    out.by("units", "kind", "Units.", units);
    out.counter("commands_total", "Commands given, by people, bots and stewards.", totals.commands);
    out.counter("panics_total", "Steps that ran into a bug and were undone.", sessions.broken_steps);
    out.summary("update_duration_seconds", "The time that updates took.", totals.update_seconds, totals.updates);
    out.gauge("last_update_duration_seconds", "The time that the last update took.", totals.last_update_seconds);
    out.summary("commit_duration_seconds", "The time that saving took.", totals.commit_seconds, totals.commits);
    out
}

#[derive(Default)]
struct Exposition(String);

impl Exposition {
    fn family(&mut self, name: &str, kind: &str, help: &str) {
        self.0 += &format!("# HELP empired_{name} {help}\n# TYPE empired_{name} {kind}\n");
    }

    fn sample(&mut self, series: &str, value: impl Display) {
        self.0 += &format!("empired_{series} {value}\n");
    }

    fn gauge(&mut self, name: &str, help: &str, value: impl Display) {
        self.family(name, "gauge", help);
        self.sample(name, value);
    }

    fn counter(&mut self, name: &str, help: &str, value: u64) {
        self.family(name, "counter", help);
        self.sample(name, value);
    }

    fn summary(&mut self, name: &str, help: &str, sum: f64, count: u64) {
        self.family(name, "summary", help);
        self.sample(&format!("{name}_sum"), sum);
        self.sample(&format!("{name}_count"), count);
    }

    /// A gauge with a series for each of a symbol's values.
    fn by<S: Symbol>(&mut self, name: &str, label: &str, help: &str, value: impl Fn(S) -> usize) {
        self.family(name, "gauge", help);
        for &symbol in S::ALL {
            self.sample(&format!("{name}{{{label}=\"{}\"}}", symbol.name()), value(symbol));
        }
    }
}
