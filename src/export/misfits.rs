//! Where an imported game does not fit the rules in force, which usually means that it was played by others.

use super::cells::absolute_viewer;
use crate::config::{Item, Level, Symbol, UnitKind};
use crate::english::count;
use crate::rules::core::mobility::{MOBILE, Rate};
use crate::rules::core::sectors;
use crate::rules::economy::logistics::passengers;
use crate::rules::movement::navigate;
use crate::world::{CountryId, Place, Sector, Unit, World};

const TABLES: &str = "If that game had rule tables of its own, import it with --econfig, or set server.rules_dir";

/// A sentence for each kind of misfit, with how many there are and the first of them.
pub fn misfits(world: &World) -> Vec<String> {
    let (config, viewer) = (world.config, absolute_viewer(world));
    let mut found = Vec::new();
    let mut report = |noun: &str, fault: &str, fix: &str, cases: &mut dyn Iterator<Item = String>| {
        if let Some(first) = cases.next() {
            found.push(format!("{} {fault}, such as {first}. {fix}.", count(1 + cases.count(), noun)));
        }
    };
    let place = |at: Place| viewer.coord(at);
    let name = |unit: &Unit| {
        format!("{} {} ({})", unit.id.kind.noun(), unit.id.number, world.unit_type(unit.id).description())
    };
    let owned = || world.sectors.iter().filter(|sector| sector.owner != CountryId::NOBODY);
    let units = || UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind));

    let crowded = |sector: &Sector| {
        let (kind, research) = (world.sector_type(sector.at), world.countries[sector.owner].levels[Level::Research]);
        let limit = sectors::population_limit(config, kind, sector.efficiency.get(), research);
        let people = sector.stock[Item::Civilians].get().max(sector.stock[Item::Workers].get());
        (people > limit)
            .then(|| format!("the {} at {}, with {people} people for a limit of {limit}", kind.name, place(sector.at)))
    };
    let fix = format!("The update removes the excess. {TABLES}, as for big cities");
    report("sector", "above the population limit", &fix, &mut owned().filter_map(crowded));

    let overloaded = |unit: &Unit| {
        let capacity = &world.unit_type(unit.id).capacity;
        let item = Item::all().find(|&item| unit.cargo[item] > capacity[item])?;
        Some(format!("{}, with {} {} for a limit of {}", name(unit), unit.cargo[item], item.name(), capacity[item]))
    };
    report("unit", "with too much cargo", TABLES, &mut units().filter_map(overloaded));
    let is_overfull = |unit: &&Unit| {
        let is_beyond = |kind| passengers::carried(world, unit.id, kind) > passengers::places(world, unit.id, kind);
        is_beyond(UnitKind::Plane) || is_beyond(UnitKind::Land)
    };
    report("unit", "with too many units aboard", TABLES, &mut units().filter(is_overfull).map(name));
    let is_premature = |unit: &&Unit| unit.tech < i32::from(world.unit_type(unit.id).tech);
    report("unit", "below the tech of the type", TABLES, &mut units().filter(is_premature).map(name));
    let aground = world.units.living(UnitKind::Ship).filter(|ship| !navigate::fits(world, ship.id, ship.at));
    let mut aground = aground.map(|ship| format!("{} at {}", name(ship), place(ship.at)));
    report("ship", "where no such ship can sail", TABLES, &mut aground);

    let most = Rate::of_sectors(config).most;
    let mut restless = owned().filter(|sector| sector.mobility > most).map(|sector| place(sector.at).to_string());
    report("sector", "above the greatest mobility", "Check mobility.sect_mob_max", &mut restless);
    let is_restless =
        |unit: &&Unit| MOBILE.contains(&unit.id.kind) && unit.mobility > Rate::of_units(config, unit.id.kind).most;
    report("unit", "above the greatest mobility", "Check [mobility]", &mut units().filter(is_restless).map(name));
    let rich = world.countries_in_use().filter(|country| country.btus > config.btu.max);
    let mut rich = rich.map(|country| format!("{}, with {}", country.name, country.btus));
    report("country", "above btu.max", "The rest goes at the next login, unless you raise that", &mut rich);
    found
}
