//! `build facility <SECTS> <type> [<number> [<sure?>]]` and `scrap facility <FACILITIES>`

use super::build::{build_in_rounds, confirm_number, explain_lack};

use crate::commands::prelude::*;
use crate::config::{Config, FacilityType};
use crate::rules::core::math;
use crate::rules::economy::building::price::Lack;
use crate::rules::economy::electricity::{self, CannotBuild};
use crate::view::pick_facilities;
use crate::world::FacilityRef;
use crate::world::columns::FACILITY;

pub async fn build(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Where? ").await?;
    let wanted = read_type(ctx, ctx.config()).await?;
    let number = ctx.optional()?;
    let sure = ctx.optional()?;
    let number = confirm_number(ctx, number, sure).await?;
    ctx.finish_with(move |game, reply| {
        build_in_rounds(game, reply, &sectors, number, move |game, reply, at| build_one(game, reply, at, wanted))
    })
    .await
}

async fn read_type(ctx: &mut Context<'_>, config: &'static Config) -> Outcome<&'static FacilityType> {
    let names: Vec<&str> = config.tables.facilities.iter().map(|row| row.name.as_str()).collect();
    let word = ctx.word(&format!("Which type ({})? ", names.join(", "))).await?;
    Ok(config.tables.find_facility_type(&word).map_err(|why| why.with_hint("`show facility` lists them."))?)
}

fn build_one(game: &mut Game, reply: &mut Reply, at: Place, wanted: &FacilityType) -> bool {
    let place = reply.viewer.coord(at);
    let name = &wanted.name;
    let built = electricity::build(game, reply.country(), at, wanted);
    match &built {
        Ok(number) => say!(reply, "{name} facility #{number} built in sector {place}"),
        Err(hitch) => {
            let why = explain(hitch, &reply.reader(game), at);
            say!(reply, "{place} cannot build {} facility: {why}.", with_article(name));
        }
    }
    built.is_ok()
}

/// Words why a sector cannot build a facility, to follow a colon.
pub fn explain(hitch: &CannotBuild, reader: &Reader, at: Place) -> String {
    match hitch {
        CannotBuild::NoGround => format!("it is {}", reader.world.sector_type(at).name),
        CannotBuild::NoRiver => "it has no river. `weather map river` shows yours".to_owned(),
        CannotBuild::SectorFull(most) => format!("it has {}, which is the limit", count(most, "facility")),
        CannotBuild::TypeFull(most) => format!("it has {most} of those, which is the limit"),
        CannotBuild::Inefficient => explain_lack(reader.world, at, &Lack::Efficiency),
        CannotBuild::Work(more) => explain_lack(reader.world, at, &Lack::Work(*more)),
        CannotBuild::Materials(wanting) => explain_lack(reader.world, at, &Lack::Materials(wanting.clone())),
        CannotBuild::Money(more) => explain_lack(reader.world, at, &Lack::Money(math::ceil(*more))),
    }
}

pub async fn scrap(ctx: &mut Context<'_>) -> Outcome {
    let typed = ctx.word("Which facilities? ").await?;
    let condition = ctx.condition(&FACILITY).await?;
    let picked = ctx.step(move |game, reply| {
        let rows = pick_facilities(game, &reply.viewer, &typed, &condition)?;
        if rows.is_empty() {
            fail!("{typed}: No facilities. `facility *` lists yours.");
        }
        Ok(rows.iter().map(|row| row.facility.reference()).collect::<Vec<FacilityRef>>())
    });
    let picked = picked.await?;
    super::scrap::confirm(ctx, &count(picked.len(), "facility")).await?;
    ctx.finish(move |game, reply| {
        for reference in picked {
            match game.facilities.find(reference).copied().filter(|facility| reply.viewer.controls(facility.owner)) {
                Some(facility) => {
                    electricity::scrap(game, facility.number);
                    let name = &game.config.tables.facility_type(facility.type_id).name;
                    let place = reply.viewer.coord(facility.at);
                    say!(reply, "{name} facility #{} scrapped in {place}", facility.number);
                }
                None => say!(reply, "One of them was lost while you were answering."),
            }
        }
        Ok(())
    })
    .await
}
