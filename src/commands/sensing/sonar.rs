//! `sonar <SHIPS> [<brief?>]`: pings for ships, submarines and mines. Clients parse the lines.

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::sensing::sight::BLANK;
use crate::rules::sensing::sonar;
use crate::world::UnitId;

pub async fn sonar(ctx: &mut Context<'_>) -> Outcome {
    let ships = ctx.units(UnitKind::Ship, "Sonar from which ships? ").await?;
    let with_map = ctx.given().is_none();
    ctx.finish(move |game, reply| {
        let ids = require_owned(game, reply, &ships)?;
        from_ships(game, reply, &ids, with_map);
        Ok(())
    })
    .await
}

/// Pings from each ship that can, and prints the echoes.
pub fn from_ships(game: &mut Game, reply: &mut Reply, ids: &[UnitId], with_map: bool) {
    let able: Vec<UnitId> = ids.iter().copied().filter(|&id| sonar::can_ping(game, id)).collect();
    if able.is_empty() {
        say!(reply, "Only a ship that has sonar, and is at sea, can ping.");
    }
    for id in able {
        let echoes = sonar::ping(game, reply.country(), id);
        let reader = reply.reader(game);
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
    }
}
