//! `intel [sectors|ships|land|planes|map] [<SECTS>] [<COUNTRY>]`: what the country has seen of others, and when.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::config::{Item, Symbol, UnitKind, names};
use crate::syntax::{Area, Condition};
use crate::view::{self, Intel, Redact, Table};
use crate::world::{Class, Figure, Seen, SeenSector, SeenUnit, Stamp};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Sectors,
    Units(UnitKind),
    Map,
}

const PARTS: [(&str, Part); 5] = [
    ("ships", Part::Units(UnitKind::Ship)),
    ("land", Part::Units(UnitKind::Land)),
    ("planes", Part::Units(UnitKind::Plane)),
    ("sectors", Part::Sectors),
    ("map", Part::Map),
];
const KINDS: [UnitKind; 3] = [UnitKind::Ship, UnitKind::Land, UnitKind::Plane];
/// The stocks that the list of sectors has room for. `xdump` has the others.
const SECTOR_FIGURES: [Figure; 5] =
    [Figure::Efficiency, Figure::CIVILIANS, Figure::MILITARY, Figure::Stock(Item::Shells), Figure::Stock(Item::Guns)];

/// What the command's line asks for.
struct Request {
    /// `None` for every list.
    part: Option<Part>,
    area: Option<String>,
    country: Option<String>,
    condition: Option<String>,
}

impl Request {
    fn is_narrowed(&self) -> bool {
        self.part.is_some_and(|part| part != Part::Map)
            || self.area.is_some()
            || self.country.is_some()
            || self.condition.is_some()
    }
}

/// What the lists need besides their rows.
struct Page {
    viewer: Viewer,
    turn: i32,
    now: Stamp,
    names: BTreeMap<CountryId, String>,
}

pub async fn intel(ctx: &mut Context<'_>) -> Outcome {
    let request = read_request(ctx)?;
    if request.part == Some(Part::Map) {
        return maps::intel::show(ctx, move |world, viewer| {
            let area = request.area.as_ref().map(|typed| Area::parse(typed, world.config)).transpose()?;
            Ok((select(world, viewer, &request)?, area))
        })
        .await;
    }
    let is_narrowed = request.is_narrowed();
    let copied = ctx.step(move |game, reply| {
        let names = game.countries_in_use().map(|country| (country.id, country.name.clone())).collect();
        let page = Page { viewer: reply.viewer, turn: game.state.turn, now: game.timestamp(), names };
        Ok((select(game, reply.viewer, &request)?, Arc::new(page)))
    });
    let (Intel { mut sectors, units, .. }, page) = copied.await?;
    if sectors.is_empty() && units.is_empty() {
        let what = if is_narrowed { "nothing that fits" } else { "nothing of other countries" };
        say!(ctx, "You have seen {what}. `info Seeing` lists the ways to look.");
    }
    let outlines = sectors.extract_if(.., |row| !is_narrowed && row.is_outline()).count();
    let mut out = ctx.output();
    for kind in KINDS {
        let rows: Vec<SeenUnit> = units.iter().filter(|row| row.kind == kind).copied().collect();
        let heading = format!("{:>5} {:17} {:12} {:^9} eff  mil tech", "#", kind.noun(), "owner", "sect");
        print_list(ctx, &mut out, &page, [&heading, &format!("{} sighting", kind.noun())], rows, unit_row).await?;
    }
    let heading = format!("{:^9} {:14} {:12}  eff  civ  mil  shl  gun", "sect", "type", "owner");
    print_list(ctx, &mut out, &page, [&heading, "sector"], sectors, sector_row).await?;
    if outlines > 0 {
        let sectors = count(outlines, "sector");
        say!(ctx, "Of {sectors} you know only the place: see `intel map` or `intel sectors`.");
    }
    Ok(())
}

/// Reads the arguments, which may come in any order.
fn read_request(ctx: &mut Context<'_>) -> Outcome<Request> {
    let mut request = Request { part: None, area: None, country: None, condition: ctx.condition_text() };
    while let Some(word) = ctx.given() {
        let earlier = match names::find(&word, PARTS.into_iter()) {
            _ if word == "*" || Area::is_meant(&word) => request.area.replace(word),
            Ok(part) if request.part.is_none() => {
                request.part = Some(part);
                None
            }
            Err(miss @ names::Miss::Ambiguous(_)) if request.part.is_none() => {
                usage!("{}", miss.explain(&word, "list"))
            }
            _ => request.country.replace(word),
        };
        if let Some(earlier) = earlier {
            usage!("`intel` takes one list, one area and one country, so \"{earlier}\" is one too many.");
        }
    }
    Ok(request)
}

/// Copies the rows that are asked for. A condition picks from each list that has its selectors.
fn select(world: &World, viewer: Viewer, request: &Request) -> Outcome<Intel> {
    if !request.is_narrowed() {
        return Ok(Intel::of(world, viewer.country));
    }
    let owner =
        request.country.as_ref().map(|word| world.find_anybody(viewer.country, word)).transpose().map_err(|why| {
            SyntaxError(format!("{why} The lists are sectors, ships, land and planes, and `intel map` draws them."))
        })?;
    let is_wanted = |part: Part| request.part.is_none_or(|wanted| wanted == part || wanted == Part::Map);
    let (mut intel, mut fits) = (Intel { turn: world.state.turn, ..Intel::default() }, Vec::new());
    if is_wanted(Part::Sectors) {
        fits.push(add_rows(world, viewer, request, view::seen_sector_table(), &mut intel.sectors));
    }
    for kind in KINDS.into_iter().filter(|&kind| is_wanted(Part::Units(kind))) {
        fits.push(add_rows(world, viewer, request, view::seen_unit_table(kind), &mut intel.units));
    }
    if fits.iter().all(Result::is_err) {
        fits.into_iter().collect::<Outcome>()?;
    }
    intel.sectors.retain(|row| owner.is_none() || row.owner == owner);
    intel.units.retain(|row| owner.is_none() || row.owner == owner);
    Ok(intel)
}

fn add_rows<R: Redact>(
    world: &World,
    viewer: Viewer,
    request: &Request,
    table: Table<R>,
    rows: &mut Vec<R>,
) -> Outcome {
    let condition = request.condition.as_ref().map(|text| Condition::compile(text, table.columns, world, &viewer));
    let (area, condition) = (request.area.as_deref().unwrap_or("*"), condition.transpose()?.unwrap_or_default());
    rows.append(&mut table.select(world, viewer, area.to_owned(), Arc::new(condition))?.rows);
    Ok(())
}

/// Prints a list under its heading, with a count of its `noun`. It prints nothing for no rows.
async fn print_list<R: Send + Sync + 'static>(
    ctx: &mut Context<'_>,
    out: &mut Output,
    page: &Arc<Page>,
    [heading, noun]: [&str; 2],
    rows: Vec<R>,
    word: fn(&mut Output, &Page, &R),
) -> Outcome {
    if !rows.is_empty() {
        heading!(out, "{heading} age  ago by");
        let page = page.clone();
        let rows = ctx.print_rows(out, rows, move |out, row| word(out, &page, row)).await?;
        say!(out, "{}", count(rows.len(), noun));
        ctx.print(out).await;
    }
    Ok(())
}

impl Page {
    fn owner(&self, owner: Option<CountryId>) -> &str {
        owner.and_then(|owner| self.names.get(&owner)).map_or("?", String::as_str)
    }

    /// Prints the age in updates, the real time that has passed, and the means.
    fn print_age(&self, out: &mut Output, seen: Seen) {
        let ago = match self.now.seconds_since(seen.stamp).max(0) / 60 {
            minutes @ ..120 => format!("{minutes}m"),
            minutes @ ..2880 => format!("{}h", minutes / 60),
            minutes => format!("{}d", minutes / 1440),
        };
        out.format(format_args!(" {:3} {ago:>4} {}", self.turn.saturating_sub(seen.turn), seen.source.name()));
    }
}

fn print_figure(out: &mut Output, figure: Option<impl Into<i64>>, width: usize) {
    match figure {
        Some(figure) => out.number(figure, width),
        None => out.spaces(width - 1).letter('-'),
    };
}

fn unit_row(out: &mut Output, page: &Page, row: &SeenUnit) {
    let what = match (row.unit_type(page.viewer.config), row.letter, row.class) {
        (Some(unit_type), ..) => unit_type.name.clone(),
        (None, Some(letter), _) => format!("contact {}", char::from(letter)),
        (None, None, Class::Plain) => "contact".to_owned(),
        (None, None, class) => class.name().to_owned(),
    };
    print_figure(out, row.number, 5);
    out.format(format_args!(" {what:17.17} {:12.12} ", page.owner(row.owner))).place(page.viewer.coord(row.at), 4);
    for (figure, width) in [(row.efficiency, 4), (row.military, 5), (row.tech, 5)] {
        print_figure(out, figure, width);
    }
    page.print_age(out, row.seen);
}

fn sector_row(out: &mut Output, page: &Page, row: &SeenSector) {
    let sector_type = row.designation.map(|designation| page.viewer.config.tables.sector(designation));
    let (letter, name) = sector_type.map_or(('?', ""), |found| (found.letter, &found.name));
    out.place(page.viewer.coord(row.at), 4)
        .format(format_args!(" {letter} {name:12.12} {:12.12}", page.owner(row.owner)));
    for figure in SECTOR_FIGURES {
        print_figure(out, row.figure(figure), 5);
    }
    page.print_age(out, row.seen);
}
