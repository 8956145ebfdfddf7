//! `build facility <SECTS> <type> [<number> [<sure?>]]` and `scrap facility <FACILITIES>`

use crate::commands::prelude::*;
use crate::commands::weather::{count_facilities, pick_facilities};
use crate::config::{Config, FacilityType, Symbol};
use crate::rules::power::{self, Hitch};
use crate::rules::sectors::WORKING_EFFICIENCY;
use crate::syntax::SectorSelection;
use crate::world::FacilityRef;
use crate::world::columns::FACILITY;

pub async fn build(turn: &mut Turn<'_>, sectors: SectorSelection) -> Outcome {
    let wanted = read_type(turn, turn.config()).await?;
    let (number, sure) = (turn.optional()?, turn.optional()?);
    let number = super::build::confirm_number(turn, number, sure).await?;
    turn.finish(move |game, reply| {
        let (mut sites, mut built) = (sectors.owned(game, &reply.viewer), 0);
        if sites.is_empty() {
            fail!("{}: there is no sector of yours there.", sectors.typed);
        }
        // A sector that cannot build one says why once, and drops out.
        for _ in 0..number {
            sites.retain(|&at| build_one(game, reply, at, wanted));
            if sites.is_empty() {
                break;
            }
            built += sites.len();
        }
        if built == 0 {
            fail!("Nothing was built.");
        }
        Ok(())
    })
    .await
}

async fn read_type(turn: &mut Turn<'_>, config: &'static Config) -> Outcome<&'static FacilityType> {
    let names: Vec<&str> = config.tables.facilities.iter().map(|row| row.name.as_str()).collect();
    let word = turn.word(&format!("Which type ({})? ", names.join(", "))).await?;
    Ok(config.tables.find_facility_type(&word).map_err(|why| format!("{why} `show facility` lists them."))?)
}

fn build_one(game: &mut Game, reply: &mut Reply, at: Place, wanted: &FacilityType) -> bool {
    let (place, name) = (reply.viewer.coord(at), &wanted.name);
    let built = power::build(game, reply.country(), at, wanted);
    match &built {
        Ok(number) => say!(reply, "{name} facility #{number} built in sector {place}"),
        Err(hitch) => {
            let why = explain(hitch, &reply.reader(game), at);
            say!(reply, "{place} cannot build a {name} facility: {why}.");
        }
    }
    built.is_ok()
}

fn explain(hitch: &Hitch, reader: &Reader, at: Place) -> String {
    match hitch {
        Hitch::NoGround => format!("it is {}", reader.world.sector_type(at).name),
        Hitch::NoRiver => "it has no river. `weather map river` shows yours".to_owned(),
        Hitch::SectorFull(most) => format!("it has {}, which is the limit", count_facilities(*most)),
        Hitch::TypeFull(most) => format!("it has {most} of those, which is the limit"),
        Hitch::Inefficient => {
            format!("it is {}% efficient, and must be {WORKING_EFFICIENCY}%", reader.world.sectors[at].efficiency)
        }
        Hitch::Work(more) => format!("it needs {more} more available work"),
        Hitch::Materials(wanting) => {
            let items: Vec<String> =
                wanting.iter().map(|&(item, more)| format!("{more} more {}", item.name())).collect();
            format!("it needs {}", items.join(" and "))
        }
        Hitch::Money(more) => format!("you need ${more:.0} more"),
    }
}

pub async fn scrap(turn: &mut Turn<'_>) -> Outcome {
    let typed = turn.word("Which facilities? ").await?;
    let condition = turn.condition(&FACILITY).await?;
    let picked = turn.step(move |game, reply| {
        let rows = pick_facilities(game, &reply.viewer, &typed, &condition)?;
        if rows.is_empty() {
            fail!("{typed}: No facilities. `facility *` lists yours.");
        }
        Ok(rows.iter().map(|row| row.facility.reference()).collect::<Vec<FacilityRef>>())
    });
    let picked = picked.await?;
    super::scrap::confirm(turn, &count_facilities(picked.len())).await?;
    turn.finish(move |game, reply| {
        for reference in picked {
            match game.facilities.find(reference).copied().filter(|facility| reply.viewer.controls(facility.owner)) {
                Some(facility) => {
                    power::scrap(game, facility.number);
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
