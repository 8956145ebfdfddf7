//! `sonar <SHIPS> [<brief?>]`: pings for ships, submarines and mines. Clients parse the lines.

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::sensing::sight::BLANK;
use crate::rules::sensing::sonar::{self, Sonar};
use crate::world::UnitId;

pub async fn sonar(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Sonar from which ships? ").await?;
    let with_map = ctx.given().is_none();
    ctx.finish_with(move |game, reply| {
        let ids = require_owned(game, reply, &ships)?;
        Ok(from_ships(game, reply, ids, with_map))
    })
    .await
}

/// The task of pinging from each ship that can, and printing the echoes.
pub fn from_ships(world: &World, reply: &mut Reply, mut ids: Vec<UnitId>, with_map: bool) -> Task {
    ids.retain(|&id| sonar::can_ping(world, id));
    if ids.is_empty() {
        say!(reply, "Only a ship that has sonar, and is at sea, can ping.");
    }
    let mut sonar = Sonar::new(reply.country());
    Task::each(world, ids, move |game, reply, id| {
        let echoes = sonar.ping(game, id);
        let reader = reply.reader(game);
        let echoes = match echoes {
            Ok(echoes) => echoes,
            Err(earlier) => {
                say!(reply, "{} hears the same as {}.", reader.unit(id), reader.label(earlier));
                return Ok(());
            }
        };
        let ship = &game.units[id];
        say!(
            reply,
            "{} at {} efficiency {}%, max range {}",
            reader.unit(id),
            reader.place(ship.at),
            ship.efficiency,
            echoes.range
        );
        for (at, mines) in echoes.minefields {
            say!(reply, "Sonar detects {} in {}!", reader.audience.count(mines, "mine"), reader.place(at));
        }
        for contact in &echoes.contacts {
            say!(reply, "{}", reader.contact(contact));
        }
        for row in echoes.picture.rows().filter(|row| with_map && row.iter().any(|&letter| letter != BLANK)) {
            maps::print_row(reply, row);
        }
        say!(reply);
        Ok(())
    })
}
