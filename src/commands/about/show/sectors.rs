//! `show sector`: the three tables of sector types.

use super::Aspect;
use crate::commands::prelude::*;
use crate::config::Item::{Hcm, Lcm};
use crate::config::{Config, SectorType, Symbol};
use crate::rules::core::levels;
use crate::world::Country;

pub fn table(out: &mut Output, config: &Config, country: &Country, aspect: Aspect) {
    match aspect {
        Aspect::Build => build(out, config),
        Aspect::Stats => stats(out, config, country),
        Aspect::Capabilities => capabilities(out, config),
    }
}

/// A sector type's letter and name, 23 columns wide.
fn label(row: &SectorType) -> String {
    format!("{} {:21.21}", row.letter, row.name)
}

fn passable(config: &Config) -> impl Iterator<Item = &SectorType> + Clone {
    config.tables.sectors.iter().filter(|row| row.is_passable())
}

fn commonest<T: PartialEq>(values: impl Iterator<Item = T> + Clone) -> Option<T> {
    values.clone().max_by_key(|value| values.clone().filter(|other| other == value).count())
}

fn build(out: &mut Output, config: &Config) {
    let figures = |row: &SectorType| {
        let maintenance = i32::from(row.maintenance) * config.time.etus_per_update;
        format!("{:5}{:5} {:5} {:5} {maintenance:6}", row.materials[Lcm], row.materials[Hcm], row.work, row.cost)
    };
    let usual = commonest(passable(config).map(figures).collect::<Vec<_>>().iter()).cloned().unwrap_or_default();
    heading!(out, "                         build 100% efficiency  maint");
    heading!(out, "sector type               lcm  hcm avail     $      $");
    for row in passable(config).filter(|row| figures(row) != usual) {
        row!(out, "{} {}", label(row), figures(row));
    }
    row!(out, "{:24}{usual}\n", "any other");
    heading!(out, "                         build 100% efficiency");
    heading!(out, "infrastructure type       lcm  hcm mobil     $");
    for row in config.tables.infrastructure.iter().filter(|row| row.enabled) {
        row!(
            out,
            "{:24.24}{:5}{:5} {:5} {:5}",
            row.name,
            row.materials[Lcm],
            row.materials[Hcm],
            row.mobility,
            row.cost
        );
    }
}

/// Prints `show sector stats`. Clients take every line after the heading for a row.
fn stats(out: &mut Output, config: &Config, country: &Country) {
    if passable(config).all(|row| row.move_cost.is_some()) {
        move_costs(out, config);
    }
    heading!(out, "                        mob cost   max   max   naviga    packing   max");
    heading!(out, "  sector type            0% 100%   off   def   bility      bonus   pop");
    for row in &config.tables.sectors {
        let costs = match row.base_cost(0).zip(row.base_cost(100)) {
            Some((unbuilt, finished)) => format!("{unbuilt:3.1} {finished:4.1}"),
            None => " no way ".to_owned(),
        };
        let population = levels::max_population(config, country, row.designation);
        out.format(format_args!("{} {costs} {:6.2} {:5.2}", label(row), row.offense, row.defense));
        row!(out, " {:>7} {:>10} {population:5}", row.navigation.name(), row.packing.name());
    }
}

fn move_costs(out: &mut Output, config: &Config) {
    let all = passable(config).filter_map(|row| row.move_cost);
    let usual = commonest(all.clone());
    let mut costs: Vec<f64> = all.collect();
    costs.sort_by(f64::total_cmp);
    costs.dedup();
    for cost in costs {
        let names = passable(config).filter(|row| row.move_cost == Some(cost)).map(|row| row.name.as_str());
        let names = if Some(cost) == usual { vec!["any other type that can be entered"] } else { names.collect() };
        row!(out, "Move cost {cost:2}: {}", names.join(", "));
    }
}

fn capabilities(out: &mut Output, config: &Config) {
    heading!(out, "  sector type             product  p.e.  capabilities");
    for row in config.tables.sectors.iter().filter(|row| row.product.is_some() || row.deity_only) {
        let product = row.product.and_then(|number| config.tables.products.get(number));
        let made = product.map(|product| format!("{:7} {:4}%", product.short_name, row.product_efficiency));
        let line =
            format!("{}   {:13}  {}", label(row), made.unwrap_or_default(), if row.deity_only { "deity" } else { "" });
        row!(out, "{}", line.trim_end());
    }
}
