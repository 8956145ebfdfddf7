//! Whether two worlds hold the same game. An export checks itself with this.

use super::{Refusal, import};
use crate::config::UnitKind;
use crate::history::History;
use crate::world::{Entry, Facility, Realm, Slab, Stamp, Stance, Unit, World};
use crate::worldgen::start::Seeds;

/// Checks that importing a game's export gives that game, or says what is amiss.
pub fn reads_back(world: &mut World, history: &History, exported: &str, seeds: Seeds) -> Result<(), String> {
    let mut copy = import(world.config, exported, seeds, world.now())
        .map_err(|Refusal { line, problem }| format!("line {line}: {problem}"))?;
    let past = (copy.history != *history).then_some("histories");
    difference(world, &mut copy.game).or(past).map_or(Ok(()), |table| Err(format!("the {table} differ")))
}

/// The first table in which they differ, other than in timestamps and in what is left of things that are gone.
pub(super) fn difference(one: &mut World, other: &mut World) -> Option<&'static str> {
    let names = one.tables().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let differing = names.into_iter().enumerate().find(|&(index, name)| {
        let is_same = agree_loosely(name, one, other);
        !is_same.unwrap_or_else(|| one.tables()[index].1.contents() == other.tables()[index].1.contents())
    });
    differing.map(|(_, name)| name).or((one.dice != other.dice).then_some("dice"))
}

/// Compares a table of which an export leaves something out: dead rows, generations, keys or stamps of its own.
/// `None` for any other table, all of which must be the same.
fn agree_loosely(table: &str, one: &World, other: &World) -> Option<bool> {
    let stamp = Stamp::default();
    // Compares what the expression gives for the one world with what it gives for the other.
    macro_rules! same {
        (|$world:ident| $rows:expr) => {{
            let [ones, others] = [one, other].map(|$world| $rows);
            ones.eq(others)
        }};
    }
    let as_exported = |unit: &Unit| {
        // An edit notes the turn's clock in a nuke too, which has no mobility to earn by it.
        let access = if unit.id.kind == UnitKind::Nuke { 0 } else { unit.access };
        Unit { stamp, generation: 0, access, ..unit.clone() }
    };
    let units = |kind| same!(|w| w.units.living(kind).map(as_exported));
    Some(match table {
        "ships" => units(UnitKind::Ship),
        "planes" => units(UnitKind::Plane),
        "land_units" => units(UnitKind::Land),
        "nukes" => units(UnitKind::Nuke),
        "facilities" => same!(|w| w.facilities.iter().map(|&facility| Facility { generation: 0, ..facility })),
        "stances" => same!(|w| w.stances.iter().map(|(key, &stance)| (key, Stance { stamp, ..stance }))),
        "realms" => same!(|w| w.realms.iter().map(|(key, &realm)| (key, Realm { stamp, ..realm }))),
        "bmaps" => same!(|w| w.countries.iter().map(move |country| w.bmaps.known(country.id).collect::<Vec<_>>())),
        "mail" => same!(|w| w.mail.by_country().map(|(reader, _, message)| (reader, message))),
        "news" => same!(|w| w.news.iter().map(|(_, item)| item)),
        "steward_rounds" => same!(|w| w.steward_rounds.by_country().map(|(country, _, round)| (country, round))),
        "invitations" => same!(|w| w.invitations.iter().map(|(_, invitation)| invitation)),
        "bans" => same!(|w| w.bans.iter().map(|(_, ban)| ban)),
        "goods_lots" => same!(|w| entries(&w.market.goods)),
        "unit_lots" => same!(|w| entries(&w.market.units)),
        "loans" => same!(|w| entries(&w.market.loans)),
        _ => return None,
    })
}

fn entries<R: Entry>(slab: &Slab<R>) -> impl Iterator<Item = (u32, R)> {
    slab.iter().map(|entry| (entry.number, *entry))
}
