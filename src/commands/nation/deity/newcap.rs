//! `newcap <NAT> <SECTOR>`: gives a new country its two sanctuaries.

use crate::commands::prelude::*;
use crate::config::{Designation, Symbol};
use crate::rules::nation::countries;
use crate::world::Status;

pub async fn newcap(ctx: &mut Context<'_>) -> Outcome {
    ctx.step(|_, reply| check_origin(reply)).await?;
    let country = ctx.country("Which country? ").await?;
    ctx.step(move |game, _| check_is_new(game, country)).await?;
    let place: Coord = ctx.arg("Where is its capital? ").await?;
    ctx.finish(move |game, reply| {
        check_origin(reply)?;
        check_is_new(game, country)?;
        let capital = reply.viewer.place(place);
        let sites = countries::sanctuary_sites(game, capital);
        if let Some(&at) = sites.iter().find(|&&at| game.sectors[at].designation != Designation::WILDERNESS) {
            let place = reply.viewer.coord(at);
            let name = &game.sector_type(at).name;
            fail!("{place} is {name}. The capital and the sector east of it must both be wilderness.");
        }
        countries::found_capital(game, country, capital);
        let [first, second] = sites.map(|at| reply.viewer.coord(at));
        say!(reply, "{} is in sanctuary at {first} and {second}.", game.countries[country].name);
        Ok(())
    })
    .await
}

fn check_origin(reply: &Reply) -> Outcome {
    if reply.viewer.frame.origin != Place::default() {
        fail!("Your origin must be the world's own. `origin ~` puts it there.");
    }
    Ok(())
}

fn check_is_new(world: &World, id: CountryId) -> Outcome {
    let country = &world.countries[id];
    if country.status != Status::New {
        fail!(
            "{} has the status {}. Only a player just made with `add` gets a capital.",
            country.name,
            country.status.name()
        );
    }
    Ok(())
}
