//! `country <NATS>` and `players`: who is in the game, and who is logged on.

use crate::commands::prelude::*;
use crate::config::Config;
use crate::notices;
use crate::rules::nation::countries;
use crate::rules::nation::politics::presence;
use crate::world::{Country, Stamp, Status};

pub async fn country(ctx: &mut Context<'_>) -> Outcome {
    let selection = ctx.countries("Which countries? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        say!(reply, "{}", notices::date(game.config, game.now().stamp()));
        let btus = if viewer.is_deity { " BTU  " } else { "" };
        heading!(reply, "  #   last access                         {btus}status     country name");
        for id in selection.pick(game, &viewer) {
            let country = &game.countries[id];
            let is_on = reply.sessions.is_present(id);
            let access = if viewer.is_deity {
                format!("{:36}{:4}  ", last_session(game.config, country, is_on), country.btus)
            } else if is_on && presence::shows_presence(game, id, viewer.country) {
                "Now logged on".to_owned()
            } else {
                "Unknown".to_owned()
            };
            row!(reply, "{id:3}   {access:36}{:10} {}", public_status(game, &viewer, country), country.name);
        }
        Ok(())
    })
    .await
}

fn last_session(config: &Config, country: &Country, is_on: bool) -> String {
    let [login, logout] = [country.login, country.logout].map(|date| notices::date_to_the_minute(config, date));
    if is_on {
        format!("{login} - Now logged on")
    } else if country.login == Stamp::default() {
        "Never logged on".to_owned()
    } else if country.logout < country.login {
        // The server went down during the session.
        format!("{login} - ?")
    } else {
        format!("{login} - {logout}")
    }
}

/// How a country stands, as anybody may know.
pub fn public_status(world: &World, viewer: &Viewer, country: &Country) -> &'static str {
    match country.status {
        Status::Unused => "Unused",
        Status::New => "New",
        Status::Visitor => "Visitor",
        Status::Sanctuary => "Sanctuary",
        Status::Active if world.hides_strangers_from(viewer.country) => "Active",
        Status::Active if !countries::has_capital(world, country.id) => "In flux",
        Status::Active if country.money < 0 => "Broke",
        Status::Active => "Active",
        Status::Deity => "DEITY",
    }
}

pub async fn players(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        let viewer = reply.viewer;
        let now = game.now().stamp();
        let mut rows = Vec::new();
        for session in reply.sessions.oldest_first() {
            let id = session.key.country;
            if presence::is_listed(game, id, viewer.country) && (viewer.is_deity || !session.is_away()) {
                let origin =
                    if viewer.controls(id) { format!("{}@{}", session.user, session.address) } else { String::new() };
                let minutes = reply.seconds_played(game, id) / 60;
                let idle = now.seconds_since(session.last_active);
                let doing = if session.is_away() { "(page away)" } else { session.last_command };
                let last = if viewer.is_deity { format!(" {doing}") } else { String::new() };
                let name = &game.countries[id].name;
                rows.push(format!(
                    "{name:9.9} {id:3} {origin:>32} {:2}:{:02} {idle:4}s{last}",
                    minutes / 60,
                    minutes % 60
                ));
            }
        }
        say!(reply, "{}", notices::date(game.config, now));
        heading!(reply, "            #                                   time  idle last command");
        for row in &rows {
            row!(reply, "{row}");
        }
        say!(reply, "{}", count(rows.len(), "player"));
        Ok(())
    })
    .await
}
