//! The choices and the preview of `designate`.

use super::forecast::{goods_name, resource_name};
use super::{Answer, Choice, Desk, Preview, Request};
use crate::commands::economy::sector_orders::designate::explain_misfit;
use crate::commands::prelude::*;
use crate::config::{Designation, SectorType, Symbol, UnitKind, Yield};
use crate::english;
use crate::rules::core::sectors::{self, CannotDesignate, INSTANT_DESIGNATION};
use crate::rules::economy::building;

/// The types that suit a sector's terrain: first the industries, and then the rest.
pub fn choices(desk: &Desk, at: Place) -> Vec<Choice> {
    let is_deity = desk.viewer.is_deity;
    let suits = |row: &&SectorType| {
        let misfit = sectors::designation_problem(desk.game, at, row.designation);
        is_deity || (!row.deity_only && misfit != Some(CannotDesignate::Terrain))
    };
    let mut rows: Vec<&SectorType> = desk.game.config.tables.sectors.iter().filter(suits).collect();
    rows.sort_by_key(|row| (row.product.is_none(), &row.name));
    let choice = |row: &SectorType| Choice {
        group: if row.product.is_some() { "Industries" } else { "Other uses" }.to_owned(),
        kind: None,
        name: Some(row.letter.to_string()),
        label: row.name.clone(),
        detail: purpose(desk, at, row),
        why_not: check(desk, at, row).err(),
    };
    rows.into_iter().map(choice).collect()
}

/// What a type of sector would make or do here.
fn purpose(desk: &Desk, at: Place, row: &SectorType) -> String {
    let Some(product) = row.product.and_then(|index| desk.game.config.tables.products.get(index)) else {
        let builds = UnitKind::ALL.iter().find(|&&kind| building::yard(kind) == row.designation);
        let other = match row.designation {
            Designation::CAPITAL => "earns BTUs",
            Designation::WAREHOUSE => "ships goods cheaply",
            Designation::FORTRESS => "defends, and fires guns",
            Designation::HIGHWAY => "cheap to cross",
            Designation::RADAR => "sees far",
            Designation::BRIDGE_HEAD => "holds up bridges",
            Designation::ENLISTMENT_CENTER => "enlists military",
            _ => "",
        };
        return builds.map_or(other.to_owned(), |kind| format!("builds {}s", kind.noun()));
    };
    let made = match product.makes {
        Yield::Item(item) => goods_name(item),
        Yield::Level(level) => level.name(),
    };
    let materials = english::list(product.materials.listed().map(|(item, _)| goods_name(item)));
    let made = if materials.is_empty() { made.to_owned() } else { format!("{made} from {materials}") };
    match product.resource {
        Some(used) => format!("{made} ({} {})", resource_name(used.kind), desk.game.sectors[at].resources[used.kind]),
        None => made,
    }
}

fn check(desk: &Desk, at: Place, wanted: &SectorType) -> Answer<()> {
    let (sector, place, name) = (&desk.game.sectors[at], desk.coord(at), with_article(&wanted.name));
    if (sector.designation, sector.new_designation) == (wanted.designation, wanted.designation) {
        Err(format!("{place} is {name} already."))
    } else if desk.viewer.is_deity {
        Ok(())
    } else if wanted.deity_only || desk.game.sector_type(at).deity_only {
        Err(format!("Only the deity can turn {} into {name}.", with_article(&desk.game.sector_type(at).name)))
    } else {
        let misfit = sectors::designation_problem(desk.game, at, wanted.designation);
        misfit.map_or(Ok(()), |misfit| Err(format!("{place} cannot be {name}: {}.", explain_misfit(misfit))))
    }
}

pub fn designate(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    let at = desk.own(request.from)?;
    let Some(word) = &request.name else { return Ok(()) };
    let designation = Designation::parse(word, desk.game.config).map_err(|why| why.0)?;
    let (wanted, sector, place) = (desk.game.config.tables.sector(designation), &desk.game.sectors[at], desk.coord(at));
    preview.line = Some(format!("designate {place} {}", wanted.letter));
    check(desk, at, wanted)?;
    if desk.viewer.is_deity || designation == sector.designation {
        return Ok(());
    }
    let materials = wanted.materials.listed().map(|(item, amount)| format!(", {amount} {}", goods_name(item)));
    let price = format!("${}, {} work{}", wanted.cost, wanted.work, materials.collect::<String>());
    preview.facts.push(("To reach 100%", price));
    if sector.efficiency >= INSTANT_DESIGNATION {
        let old = &desk.game.sector_type(at).name;
        preview.notes.push(format!("Its workers first tear down the {}% {old}, at the update.", sector.efficiency));
    }
    if at == desk.game.countries[desk.viewer.country].capital && designation != Designation::CAPITAL {
        preview.notes.push(format!("{place} is your capital, so you would need another."));
    }
    Ok(())
}
