//! `break` and `capital`: leaving sanctuary, and moving the capital.

use crate::commands::prelude::*;
use crate::rules::nation::countries;
use crate::world::CountryFlag;

/// `break`: leaves sanctuary.
pub async fn break_sanctuary(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        for at in countries::break_sanctuary(game, reply.country()) {
            let place = reply.viewer.coord(at);
            say!(reply, "{place} is no longer a sanctuary: it is now {}.", with_article(&game.sector_type(at).name));
        }
        say!(reply, "You have broken sanctuary.");
        if reply.terminal.is_person {
            say!(reply, "Look around with `map #`. `advise` suggests what to do next.");
        }
        Ok(())
    })
    .await
}

/// `capital <SECT>`: moves the seat of government. Clients parse both outcomes.
pub async fn capital(ctx: &mut Context<'_>) -> Outcome {
    let place: Coord = ctx.arg("Which sector is to be your capital? ").await?;
    ctx.finish(move |game, reply| {
        let at = reply.viewer.place(place);
        let country = &game.countries[reply.country()];
        let sector = &game.sectors[at];
        let place = reply.viewer.coord(at);
        if !reply.viewer.controls(sector.owner) {
            fail!("{place} is not yours.");
        }
        if !countries::can_be_capital(sector.designation) {
            fail!("{place} is neither a capital nor a mountain. `designate {place} capital` starts building one.");
        }
        if country.capital == at && !country.flags.has(CountryFlag::Sacked) {
            fail!("{place} is already your capital.");
        }
        countries::move_capital(game, reply.country(), at);
        say!(reply, "Capital now at {place}.");
        Ok(())
    })
    .await
}
