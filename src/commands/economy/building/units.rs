//! `build <land|ship|plane|nuke> <SECTS> <type> [<number> [<tech> [<sure?>]]]`

use super::build::{build_in_rounds, confirm_number, explain_lack};
use crate::commands::prelude::*;
use crate::config::{Symbol, UnitKind, UnitType};
use crate::rules::economy::building::{self, CannotBuild};

pub async fn build(ctx: &mut Context<'_>, kind: UnitKind) -> Outcome {
    let sectors = ctx.sectors("Where? ").await?;
    let word = ctx.word(&format!("Which type of {}? ", kind.noun())).await?;
    let found = ctx.config().tables.find_unit_type(kind, word.trim());
    let wanted = found.map_err(|why| why.with_hint(&format!("`show {} build` lists them.", kind.name())))?;
    let number = ctx.optional()?;
    let tech = ctx.optional()?;
    let sure = ctx.optional()?;
    // Nobody should have to confirm an order that is bound to be refused.
    ctx.step(move |game, reply| choose_tech(game, reply.country(), wanted, tech)).await?;
    let number = confirm_number(ctx, number, sure).await?;
    ctx.finish_with(move |game, reply| {
        let tech = choose_tech(game, reply.country(), wanted, tech)?;
        build_in_rounds(game, reply, &sectors, number, move |game, reply, at| {
            // A unit without an owner keeps no number, so each would only take the place of the one before.
            if number > 1 && game.sectors[at].owner == CountryId::NOBODY {
                let place = reply.viewer.coord(at);
                say!(reply, "{place} has no owner, so it builds one at a time, for `edit` to give to a country.");
                return false;
            }
            build_one(game, reply, at, wanted, tech)
        })
    })
    .await
}

pub fn choose_tech(world: &World, country: CountryId, wanted: &UnitType, named: Option<i32>) -> Outcome<i32> {
    let choices = building::tech_choices(world, country, wanted);
    let name = wanted.full_name();
    let least = choices.start();
    let most = choices.end();
    if choices.is_empty() {
        let is_held_back = f64::from(*least) <= world.countries[country].tech();
        let yours = if is_held_back { "your research allows only" } else { "you have" };
        fail!("The {name} takes tech {least}, and {yours} {most}.");
    }
    match named {
        Some(tech) if !choices.contains(&tech) => fail!("You can build the {name} at tech {least} to {most}."),
        Some(tech) => Ok(tech),
        None => Ok(building::default_tech(world, country, wanted)),
    }
}

fn build_one(game: &mut Game, reply: &mut Reply, at: Place, wanted: &UnitType, tech: i32) -> bool {
    let place = reply.viewer.coord(at);
    let why = match building::build(game, reply.country(), at, wanted, tech) {
        Ok(id) => {
            let unit = reply.reader(game).unit(id);
            // Clients parse this line.
            say!(reply, "{unit} built in sector {place}");
            if !game.units[id].is_alive() {
                let kind = if id.kind == UnitKind::Land { "unit" } else { id.kind.name() };
                say!(reply, "It has no owner, and is dead until it gets one: edit {kind} {} O COUNTRY", id.number);
            }
            return true;
        }
        Err(why) => explain(game, at, wanted, &why),
    };
    say!(reply, "{place} cannot build the {}: {why}.", wanted.full_name());
    false
}

/// Words why a sector cannot build a unit, to follow a colon.
pub fn explain(world: &World, at: Place, wanted: &UnitType, why: &CannotBuild) -> String {
    match why {
        CannotBuild::NoYard => format!("it is no {}", super::yard_name(world, wanted.kind)),
        CannotBuild::Lacks(lack) => explain_lack(world, at, lack),
        CannotBuild::TooMany => {
            let most = count(world.config.allowances.units, wanted.kind.noun());
            format!("a country builds up to {most} (allowances.units), so scrap one first")
        }
        CannotBuild::NoNumberLeft => format!("the world has all the {}s that it can hold", wanted.kind.noun()),
    }
}
