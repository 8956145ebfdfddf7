//! Whether two worlds hold the same game. An export checks itself with this.

use crate::config::UnitKind;
use crate::world::{Country, Entry, Facility, Realm, Sector, Slab, Stamp, Stance, State, Unit, World};

/// The first table in which they differ, other than in timestamps and in what is left of things that are gone.
pub fn difference(one: &mut World, other: &World) -> Option<&'static str> {
    let names = one.tables().map(|(name, _)| name);
    let table = names.into_iter().find(|name| !agree(name, one, other));
    table.or((one.dice != other.dice).then_some("dice"))
}

fn agree(table: &str, one: &World, other: &World) -> bool {
    let stamp = Stamp::default();
    // Compares what the expression gives for the one world with what it gives for the other.
    macro_rules! same {
        (|$world:ident| $rows:expr) => {{
            let [ones, others] = [one, other].map(|$world| $rows);
            ones.into_iter().eq(others)
        }};
    }
    let units = |kind| same!(|w| w.units.living(kind).map(|unit| Unit { stamp, generation: 0, ..unit.clone() }));
    match table {
        "state" => same!(|w| [State { stamp, ..(*w.state).clone() }]),
        "sectors" => same!(|w| w.sectors.iter().map(|&sector| Sector { stamp, ..sector })),
        "ships" => units(UnitKind::Ship),
        "planes" => units(UnitKind::Plane),
        "land_units" => units(UnitKind::Land),
        "nukes" => units(UnitKind::Nuke),
        "facilities" => same!(|w| w.facilities.iter().map(|&facility| Facility { generation: 0, ..facility })),
        "countries" => same!(|w| w.countries.iter().map(|country| Country { stamp, ..country.clone() })),
        "underway" => same!(|w| w.countries.iter().flat_map(move |country| w.underway.of(country.id))),
        "accounts" => same!(|w| w.accounts.iter()),
        "power_grids" => same!(|w| w.power_grids.iter()),
        "stances" => same!(|w| w.stances.iter().map(|(key, &stance)| (key, Stance { stamp, ..stance }))),
        "realms" => same!(|w| w.realms.iter().map(|(key, &realm)| (key, Realm { stamp, ..realm }))),
        "bmaps" => same!(|w| w.countries.iter().map(move |country| w.bmaps.known(country.id).collect::<Vec<_>>())),
        "mail" => same!(|w| w.mail.by_country().map(|(reader, _, message)| (reader, message))),
        "board" => same!(|w| w.board.iter()),
        "ranking" => same!(|w| [&*w.ranking]),
        "news" => same!(|w| w.news.iter().map(|(_, item)| item)),
        "lost" => same!(|w| w.lost.iter()),
        "goods_lots" => same!(|w| entries(&w.market.goods)),
        "unit_lots" => same!(|w| entries(&w.market.units)),
        "loans" => same!(|w| entries(&w.market.loans)),
        // A new table needs a sheet, and a line here. Until it has them, every export fails its check.
        _ => false,
    }
}

fn entries<R: Entry>(register: &Slab<R>) -> impl Iterator<Item = (u32, R)> {
    register.iter().map(|entry| (entry.number, *entry))
}
