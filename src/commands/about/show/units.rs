//! `show ship`, `land`, `plane` and `nuke`. Clients take every line after a `build` heading for a row.

use super::Aspect;
use crate::commands::prelude::*;
use crate::config::Item::{Guns, Hcm, Lcm, Military, Oil, Rads};
use crate::config::{Stats, UnitKind, UnitType};
use crate::rules::core::levels;
use crate::rules::economy::building;
use crate::world::CountryFlag;

/// A type as it would be built at the level shown.
struct Model<'a> {
    row: &'a UnitType,
    stats: Stats,
    research: i32,
}

/// The heading's lines, and a row's text. Both follow the column of names.
type Layout = (&'static [&'static str], fn(&Model) -> String);

/// Prints the types up to `tech`. For a person, those that cannot be built yet are marked.
pub fn table(out: &mut Reply, world: &World, kind: UnitKind, aspect: Aspect, tech: i32) {
    let config = world.config;
    let country = &world.countries[out.country()];
    let is_person = out.terminal.is_person;
    let is_marked = |row: &UnitType| is_person && building::tech_choices(world, country.id, row).is_empty();
    let mut types: Vec<&UnitType> =
        config.tables.unit_types(kind).iter().filter(|row| i32::from(row.tech) <= tech).collect();
    if country.flags.has(CountryFlag::Techlists) {
        types.sort_by_key(|row| row.tech);
    }
    let (heading, figures) = layout(kind, aspect);
    let width = if kind == UnitKind::Nuke { 13 } else { 25 };
    for line in heading {
        heading!(out, "{:width$} {line}", "");
    }
    for &row in &types {
        let model = Model { row, stats: row.stats_at(tech), research: levels::research_needed(config, row) };
        let mark = if is_marked(row) { " *" } else { "" };
        row!(out, "{}{mark}", format!("{:width$.width$} {}", row.name, figures(&model)).trim_end());
    }
    if types.into_iter().any(is_marked) {
        say!(out, "* Not yet: you can build at up to tech {}.", building::usable_tech(world, country.id, kind));
    }
}

fn layout(kind: UnitKind, aspect: Aspect) -> Layout {
    match (kind, aspect) {
        (UnitKind::Ship, Aspect::Build) => (&["lcm hcm avail tech $"], |model| price(model, "")),
        (UnitKind::Plane, Aspect::Build) => {
            (&["lcm hcm crew avail tech $"], |model| price(model, &format!(" {:4}", model.row.materials[Military])))
        }
        (UnitKind::Land, Aspect::Build) => {
            (&["lcm hcm guns avail tech $"], |model| price(model, &format!(" {:4}", model.row.materials[Guns])))
        }
        (UnitKind::Nuke, Aspect::Build) => (&["lcm hcm  oil  rad avail tech res $"], nuke_price),
        (UnitKind::Ship, Aspect::Stats) => (
            &["     s  v  s  r  f  l  p  h  x", "     p  i  p  n  i  n  l  e  p", "def  d  s  y  g  r  d  n  l  l"],
            ship_stats,
        ),
        (UnitKind::Plane, Aspect::Stats) => (&["acc load att def ran fuel stlth"], plane_stats),
        (UnitKind::Land, Aspect::Stats) => (
            &[
                "             s  v  s  r  r  a  f  a  a  x  l",
                "             p  i  p  a  n  c  i  m  a  p  n",
                "att def vul  d  s  y  d  g  c  r  m  f  l  d",
            ],
            land_stats,
        ),
        (UnitKind::Nuke, _) => (&["blst dam lbs tech res $        abilities"], nuke_stats),
        (UnitKind::Ship, Aspect::Capabilities) => (&["cargoes & capabilities"], capabilities),
        (UnitKind::Plane | UnitKind::Land, Aspect::Capabilities) => (&["capabilities"], capabilities),
    }
}

fn price(Model { row, .. }: &Model, other_material: &str) -> String {
    format!(
        "{:3} {:3}{other_material} {:5} {:4} ${}",
        row.materials[Lcm], row.materials[Hcm], row.work, row.tech, row.cost
    )
}

fn nuke_price(Model { row, research, .. }: &Model) -> String {
    let [lcm, hcm, oil, rads] = [Lcm, Hcm, Oil, Rads].map(|item| row.materials[item]);
    format!("{lcm:3} {hcm:3} {oil:4} {rads:4} {:5} {:4} {research:3} ${:6}", row.work, row.tech, row.cost)
}

fn narrow(figures: &[u16]) -> String {
    figures.iter().map(|figure| format!(" {figure:2}")).collect()
}

fn ship_stats(Model { stats: s, .. }: &Model) -> String {
    let own = narrow(&[s.speed, s.visibility, s.sight, s.firing_range, s.guns]);
    format!("{:3}{own}{}", s.armor, narrow(&[s.land_units, s.planes, s.helicopters, s.xlight_planes]))
}

fn plane_stats(Model { stats, .. }: &Model) -> String {
    let Stats { accuracy, load, attack, defense, range, fuel, stealth, .. } = stats;
    format!("{accuracy:3} {load:4} {attack:3.0} {defense:3.0} {range:3} {fuel:4} {stealth:4}%")
}

fn land_stats(Model { stats: s, .. }: &Model) -> String {
    let movement = narrow(&[s.speed, s.visibility, s.sight, s.reaction]);
    let fire = narrow(&[s.firing_range, s.accuracy, s.guns, s.ammunition, s.flak]);
    let room = narrow(&[s.xlight_planes, s.land_units]);
    format!("{:3.1} {:3.1} {:3}{movement}{fire}{room}", s.attack, s.defense, s.vulnerability)
}

fn nuke_stats(model: &Model) -> String {
    let Model { row, stats: Stats { blast, damage, weight, .. }, research } = model;
    format!("{blast:4} {damage:3} {weight:3} {:4} {research:3} ${:7}{}", row.tech, row.cost, capabilities(model))
}

/// A type's cargoes and abilities, with a space before each word.
fn capabilities(Model { row, .. }: &Model) -> String {
    let cargoes = row.capacity.listed().map(|(item, amount)| format!(" {amount}{}", item.letter()));
    cargoes.chain(row.ability_symbols().map(|(_, name)| format!(" {name}"))).collect()
}
