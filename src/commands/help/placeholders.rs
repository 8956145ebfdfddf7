//! What a page may quote from the game: `{{section.key}}` is a setting, and [`DERIVED`] has the rest.
//! `{{section.key:noun}}` is a setting that counts something, with its noun in the right number.

use crate::config::{Config, Item, ItemType, Packing, Product, SectorType, Symbol, UnitKind, UnitType, names};
use crate::english::count;
use crate::weather::calendar::{Span, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MONTH, TICKS_PER_YEAR};
use crate::world::Tick;

/// Anybody may read the manual, visitors too.
const SECRET_SETTINGS: [&str; 4] = ["deity.password", "server.webhook", "world.seed", "world.dice_seed"];

/// A name, and how to get the text that goes with it.
type Named<T> = (&'static str, fn(&T) -> String);

/// A table must stand on a line of its own.
const DERIVED: &[Named<Config>] = &[
    ("time.etu_seconds", |config| ((config.time.etu_seconds() * 100.0).round() / 100.0).to_string()),
    ("span.tick", |config| span(1, config)),
    ("span.hour", |config| span(TICKS_PER_HOUR, config)),
    ("span.etu", |config| span(config.time.ticks_per_etu.into(), config)),
    ("span.day", |config| span(TICKS_PER_DAY, config)),
    ("span.month", |config| span(TICKS_PER_MONTH, config)),
    ("span.update", |config| span(config.time.ticks_per_update(), config)),
    ("span.year", |config| span(TICKS_PER_YEAR, config)),
    ("table.sector_types", |config| table(&config.tables.sectors, SECTOR_COLUMNS)),
    ("table.industries", industry_table),
    ("table.commodities", |config| table(Item::all().map(|item| config.tables.item(item)), ITEM_COLUMNS)),
    ("table.land_units", |config| unit_table(config, UnitKind::Land)),
    ("table.ships", |config| unit_table(config, UnitKind::Ship)),
    ("table.planes", |config| unit_table(config, UnitKind::Plane)),
    ("table.nukes", |config| unit_table(config, UnitKind::Nuke)),
];

const SECTOR_COLUMNS: &[Named<SectorType>] = &[
    ("letter", |row| row.letter.to_string()),
    ("name", |row| row.name.clone()),
    ("move cost", |row| match (row.move_cost, row.base_cost(0).zip(row.base_cost(100))) {
        (Some(cost), _) => cost.to_string(),
        (None, costs) => costs.map(|(unbuilt, finished)| format!("{unbuilt} to {finished}")).unwrap_or_default(),
    }),
    ("notes", |row| if row.deity_only { "only the deity can designate it" } else { "" }.to_owned()),
];

const ITEM_COLUMNS: &[Named<ItemType>] = &[
    ("letter", |row| row.item.letter().to_string()),
    ("selector", |row| row.item.name().to_owned()),
    ("name", |row| row.name.clone()),
    ("weight", |row| row.weight.to_string()),
    ("normal", |row| row.packing[Packing::Normal as usize].to_string()),
    ("warehouse", |row| row.packing[Packing::Warehouse as usize].to_string()),
    ("bank", |row| row.packing[Packing::Bank as usize].to_string()),
];

/// One line of a page, with its placeholders filled in.
pub fn fill(mut line: &str, config: &Config) -> Result<String, String> {
    if !line.as_bytes().contains(&b'{') {
        return Ok(line.to_owned());
    }
    let mut filled = String::new();
    while let Some((before, rest)) = line.split_once("{{") {
        let (name, after) = rest.split_once("}}").ok_or("this {{ needs a }} on the same line")?;
        filled.push_str(before);
        filled += &match name.split_once(':') {
            Some((name, noun)) => count(value(name.trim(), config)?, noun.trim()),
            None => value(name.trim(), config)?,
        };
        line = after;
    }
    Ok(filled + line)
}

fn value(name: &str, config: &Config) -> Result<String, String> {
    if SECRET_SETTINGS.iter().any(|secret| secret.eq_ignore_ascii_case(name)) {
        return Err(format!("{name} is secret, and anybody may read the manual"));
    }
    if let Some((_, derive)) = DERIVED.iter().find(|(derived, _)| *derived == name) {
        return Ok(derive(config));
    }
    // The section is required: several have a key of the same name, and a bare key would slip past the secrets.
    config.value(name).filter(|_| name.contains('.')).map(|value| value.to_string()).ok_or_else(|| {
        let advice = match names::nearest(name, DERIVED.iter().map(|&(name, _)| name)) {
            Some(near) => format!("Did you mean {near}?"),
            None => "Write a setting as section.key; config.example.toml lists them.".to_owned(),
        };
        format!("there is no placeholder \"{name}\". {advice}")
    })
}

fn span(ticks: Tick, config: &Config) -> String {
    Span::new(ticks, &config.time).to_string()
}

/// The sector types that have a product.
fn industry_table(config: &Config) -> String {
    let tables = &config.tables;
    let rows: Vec<_> =
        tables.sectors.iter().filter_map(|row| Some((row, tables.products.get(row.product?)?))).collect();
    let columns: [Named<(&SectorType, &Product)>; 4] = [
        ("letter", |(row, _)| row.letter.to_string()),
        ("name", |(row, _)| row.name.clone()),
        ("makes", |(_, product)| product.short_name.clone()),
        ("from", |(_, product)| {
            let materials = product.materials.listed().map(|(item, amount)| format!("{amount} {}", item.name()));
            let resource = product.resource.map(|resource| format!("its {} resource", resource.kind.name()));
            materials.chain(resource).collect::<Vec<_>>().join(", ")
        }),
    ];
    table(&rows, &columns)
}

fn unit_table(config: &Config, kind: UnitKind) -> String {
    let mut columns: Vec<Named<UnitType>> = vec![
        ("type", |row| row.abbreviation().to_owned()),
        ("name", |row| row.description().to_owned()),
        ("tech", |row| row.tech.to_string()),
    ];
    let attack: Named<UnitType> = ("att", |row| format!("{:.1}", row.stats.attack));
    let defense: Named<UnitType> = ("def", |row| format!("{:.1}", row.stats.defense));
    let speed: Named<UnitType> = ("spd", |row| row.stats.speed.to_string());
    match kind {
        UnitKind::Land => columns.extend([attack, defense, speed]),
        UnitKind::Plane => columns.extend([attack, defense, ("range", |row| row.stats.range.to_string())]),
        UnitKind::Ship => columns.extend([speed, ("guns", |row| row.stats.guns.to_string())]),
        UnitKind::Nuke => columns.push(("blast", |row| row.stats.blast.to_string())),
    }
    columns.push(("abilities", |row| row.ability_symbols().map(|(_, name)| name).collect::<Vec<_>>().join(" ")));
    let mut types: Vec<&UnitType> = config.tables.unit_types(kind).iter().collect();
    types.sort_by_key(|row| row.tech);
    table(types, &columns)
}

/// A Markdown table, with its columns of numbers aligned right.
fn table<'a, T: 'a>(rows: impl IntoIterator<Item = &'a T>, columns: &[Named<T>]) -> String {
    let rows: Vec<Vec<String>> =
        rows.into_iter().map(|row| columns.iter().map(|(_, cell)| cell(row)).collect()).collect();
    let is_numeric = |column: usize| {
        let mut cells = rows.iter().map(|row| &row[column]).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(|cell| cell.parse::<f64>().is_ok())
    };
    let mut lines: Vec<Vec<String>> = vec![
        columns.iter().map(|&(heading, _)| heading.to_owned()).collect(),
        (0..columns.len()).map(|column| if is_numeric(column) { "--:" } else { "---" }.to_owned()).collect(),
    ];
    lines.extend(rows.iter().map(|row| row.iter().map(|cell| escape(cell)).collect()));
    lines.iter().map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
}

/// Sector letters, for one, are mostly Markdown's own punctuation.
fn escape(text: &str) -> String {
    text.chars().flat_map(|letter| letter.is_ascii_punctuation().then_some('\\').into_iter().chain([letter])).collect()
}
