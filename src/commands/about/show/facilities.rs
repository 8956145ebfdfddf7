//! `show facility`.

use crate::commands::prelude::*;
use crate::config::{Config, Item, Plant, Symbol};
use crate::rules::economy::electricity;

pub fn types(out: &mut Output, config: &Config) {
    let types = &config.tables.facilities;
    let materials: Vec<Item> = Item::all().filter(|&item| types.iter().any(|row| row.materials[item] > 0)).collect();
    let width = types.iter().map(|row| row.name.len()).fold("type".len(), usize::max);
    let mut heading = format!("{:width$}", "type");
    heading.extend(materials.iter().map(|item| format!(" {:>3.3}", item.name())));
    heading += " work     $ upkeep  ";
    heading!(out, "{heading}output in a 100% sector");
    for row in types {
        out.format(format_args!("{:width$}", row.name));
        for &item in &materials {
            out.number(row.materials[item], 4);
        }
        out.number(row.work, 5)
            .number(row.cost, 6)
            .format(format_args!("{:7.0}  ", electricity::upkeep_of(config, row)));
        let mut lines = describe(row.plant);
        lines.extend(row.per_sector.map(|most| format!("at most {most} in a sector")));
        row!(out, "{}", lines.join(&format!("\n{}", " ".repeat(heading.len()))));
    }
    let most = config.power.facilities_per_sector;
    say!(out, "A sector holds {most}. Upkeep is in dollars for each update. See `info Electricity`.");
}

fn describe(plant: Plant) -> Vec<String> {
    match plant {
        Plant::Solar { power, irradiance } => vec![format!("{power} MW at {irradiance} W/m2, in proportion")],
        Plant::Wind { power, cut_in, rated, cut_out } => vec![
            format!("{power} MW from {rated} to {cut_out} km/h, none above;"),
            format!("below, by the cube, and none under {cut_in}"),
        ],
        Plant::Hydro { power, per_discharge } => {
            vec![format!("{per_discharge} MW for each m3/s of river, up to {power}")]
        }
        Plant::Battery { power, capacity } => vec![format!("stores {capacity} MWh, at up to {power} MW in or out")],
    }
}
