//! `map <AREA|UNIT> [FLAGS]`, `bmap`, and the variants in which a number means another kind of unit.

use super::drawing::{self, Drawing, Layout};
use super::owners::Owners;
use crate::commands::prelude::*;
use crate::config::{Config, UnitKind};
use crate::rules::sensing::sight::{self, BLANK, Picture};
use crate::syntax::{Area, Region, YesNo};
use crate::world::columns::SECT;
use crate::world::{Layer, Phase, UnitId};

/// A map around a unit or a load reaches this far in x and in y.
const REACH: (i32, i32) = (10, 5);
/// Each kind of unit and its flag, in the order of drawing: later kinds cover earlier ones.
const DRAWING_ORDER: [(char, UnitKind); 4] =
    [('p', UnitKind::Plane), ('s', UnitKind::Ship), ('l', UnitKind::Land), ('n', UnitKind::Nuke)];

/// Where a map's letters come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// What the player's sectors see now.
    Sight,
    /// What is seen, with planned designations in place of present ones.
    Plans,
    /// A layer of the bmap.
    Memory(Layer),
}

pub const MAP: Source = Source::Sight;
pub const BMAP: Source = Source::Memory(Layer::Noted);

/// The part of the world that a map shows.
#[derive(Clone, Copy)]
pub enum Extent {
    Area(Area),
    /// The surroundings of a unit, which is marked.
    Unit(UnitId),
    Around(Place),
}

#[derive(Clone, Copy)]
struct Request {
    extent: Extent,
    source: Source,
    /// Whether each kind of unit is shown, in [`DRAWING_ORDER`].
    shows_units: [bool; 4],
    highlights: bool,
}

pub async fn map(ctx: &mut Context<'_>) -> Outcome {
    let (kind, source) = match ctx.name() {
        "map" | "smap" => (UnitKind::Ship, MAP),
        "lmap" => (UnitKind::Land, MAP),
        "pmap" => (UnitKind::Plane, MAP),
        "nmap" => (UnitKind::Nuke, Source::Plans),
        "lbmap" => (UnitKind::Land, BMAP),
        "pbmap" => (UnitKind::Plane, BMAP),
        "nbmap" => (UnitKind::Nuke, BMAP),
        _ => (UnitKind::Ship, BMAP),
    };
    let extent =
        Extent::parse(&ctx.word(&format!("Which area, or which {}? ", kind.noun())).await?, kind, ctx.config())?;
    ctx.condition(&SECT).await?;
    let flags = ctx.given().unwrap_or_default();
    if source == BMAP && !flags.is_empty() && "revert".starts_with(&flags) {
        return revert(ctx, extent).await;
    }
    let request = Request::new(extent, source, &flags)?;
    drawing::show(ctx, move |game, reply| request.draw(game, reply).map_err(Stop::Failed)).await
}

/// Draws a map at a prompt along a route, by default of `here`. In `arguments` a number means a unit of `kind`.
pub fn draw_on_the_way(
    game: &mut Game,
    reply: &mut Reply,
    arguments: &[&str],
    (kind, here): (UnitKind, Extent),
    source: Source,
) -> Result<(), String> {
    let extent = arguments.first().map_or(Ok(here), |word| Extent::parse(word, kind, game.config));
    let request = extent.and_then(|extent| Request::new(extent, source, arguments.get(1).unwrap_or(&"")));
    let drawing = request.map_err(|why| why.0)?.draw(game, reply)?;
    drawing.print(reply).map_err(|stop| stop.reason().to_owned())
}

async fn revert(ctx: &mut Context<'_>, extent: Extent) -> Outcome {
    ctx.step(move |game, reply| extent.locate(game, &reply.viewer).map_err(Stop::Failed)).await?;
    if YesNo::of(&ctx.ask("Wipe your notes from that part of the bmap? [yn] ").await.map_err(Stop::abort_fails)?)
        != YesNo(true)
    {
        fail!("The bmap stays as it is.");
    }
    ctx.finish_with(move |game, reply| {
        let region = extent.locate(game, &reply.viewer).map_err(Stop::Failed)?;
        let wipe = |game: &mut Game, reply: &mut Reply, row: Region| {
            let country = reply.country();
            let seen: Vec<(Place, u8)> =
                row.places().map(|at| (at, game.bmaps.get(country, Layer::Seen, at))).collect();
            game.bmaps.note(country, seen.iter().copied());
            Ok(seen.len())
        };
        Ok(Task::summing(region.rows(), wipe, |_, reply, wiped| {
            reply.confirm(format_args!("Your notes are wiped from {}.", count(wiped, "sector")));
            Ok(())
        }))
    })
    .await
}

impl Extent {
    fn parse(word: &str, kind: UnitKind, config: &Config) -> Result<Extent, SyntaxError> {
        match word.parse() {
            Ok(number) => Ok(Extent::Unit(UnitId { kind, number })),
            Err(_) => Area::parse(word, config).map(Extent::Area),
        }
    }

    fn locate(self, world: &World, viewer: &Viewer) -> Result<Region, String> {
        match self {
            Extent::Area(area) => Ok(area.locate(world, viewer)),
            Extent::Around(centre) => Ok(world.grid.rectangle_reaching(centre, REACH).into()),
            Extent::Unit(id) => match world.units.get(id).filter(|unit| unit.is_alive() && viewer.controls(unit.owner))
            {
                Some(unit) => Extent::Around(unit.at).locate(world, viewer),
                None => Err(format!("You have no {} #{}.", id.kind.noun(), id.number)),
            },
        }
    }
}

impl Request {
    fn new(extent: Extent, source: Source, flags: &str) -> Result<Request, SyntaxError> {
        let mut request = Request { extent, source, shows_units: [false; 4], highlights: false };
        for flag in flags.chars() {
            match (flag, DRAWING_ORDER.iter().position(|&(letter, _)| letter == flag.to_ascii_lowercase())) {
                (_, Some(kind)) => request.shows_units[kind] = true,
                ('*', _) => request.shows_units = [true; 4],
                ('h' | 'H', _) => request.highlights = true,
                ('t', _) if source == BMAP => request.source = Source::Memory(Layer::Seen),
                _ => {
                    return Err(SyntaxError(format!(
                        "\"{flag}\" is no flag here. p s l n or * show units, and h highlights your sectors."
                    )));
                }
            }
        }
        Ok(request)
    }

    fn draw(&self, game: &mut Game, reply: &Reply) -> Result<Drawing, String> {
        let region = self.extent.locate(game, &reply.viewer)?;
        // An ended game has no secrets.
        let viewer = Viewer { is_deity: reply.viewer.is_deity || game.phase() == Phase::Ended, ..reply.viewer };
        let mut picture = match self.source {
            Source::Memory(layer) => {
                let remembered = game.bmaps.reader(viewer.country, layer);
                Picture::paint(region.rectangle, |at| if region.is_in_circle(at) { remembered(at) } else { BLANK })
            }
            source => {
                let lookouts = if viewer.is_deity { Vec::new() } else { region.owned(game, &viewer) };
                sight::survey(
                    game,
                    &viewer,
                    region.rectangle,
                    &lookouts,
                    |at| region.is_in_circle(at),
                    source == Source::Plans,
                )
            }
        };
        if self.source == Source::Sight {
            sight::remember(game, &viewer, &picture);
        }
        let owners = reply.has_colour().then(|| Owners::of(game, &viewer, &picture)).flatten();
        self.add_units(game, &viewer, &mut picture);
        let mut drawing = Drawing::new(Layout::Map, viewer, picture);
        drawing.owners = owners;
        drawing.has_legend = reply.terminal.is_person;
        if self.highlights {
            let is_own = |&(at, _): &(Place, u8)| game.sectors.ground(at).owner == viewer.country;
            for (at, _) in drawing.picture.marks().filter(is_own).collect::<Vec<_>>() {
                drawing.highlight(at);
            }
        }
        Ok(drawing)
    }

    fn add_units(&self, world: &World, viewer: &Viewer, picture: &mut Picture) {
        let rectangle = picture.rectangle;
        let kinds = DRAWING_ORDER.iter().zip(self.shows_units).filter(|&(_, is_shown)| is_shown);
        let flagged = kinds.flat_map(|(&(_, kind), _)| world.units.inside(kind, rectangle));
        let centre = if let Extent::Unit(id) = self.extent { Some(&world.units[id]) } else { None };
        for unit in flagged.filter(|unit| viewer.controls(unit.owner)).chain(centre) {
            picture.put(unit.at, world.unit_type(unit.id).map_letter());
        }
    }
}
