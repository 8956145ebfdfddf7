//! `mission <ship|plane|land> <UNITS> <KIND> [<SECT|.> [<RADIUS>]]`: standing orders.

use crate::commands::framework::Report;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Symbol, UnitKind};

use crate::rules::war::missions::orders::{self, CannotPost};
use crate::syntax::{UnitSelection, choose, choose_by_letter};
use crate::world::{Mission, MissionKind, UnitId};

#[derive(Clone, Copy)]
enum Order {
    Post(MissionKind),
    Clear,
    Query,
}

const KINDS: [(&str, UnitKind); 3] =
    [("ship", UnitKind::Ship), ("plane", UnitKind::Plane), ("land unit", UnitKind::Land)];
const ORDERS: [(&str, Order); 9] = [
    ("interdiction", Order::Post(MissionKind::Interdiction)),
    ("support", Order::Post(MissionKind::Support)),
    ("offensive support", Order::Post(MissionKind::OffensiveSupport)),
    ("defensive support", Order::Post(MissionKind::DefensiveSupport)),
    ("escort", Order::Post(MissionKind::Escort)),
    ("air defense", Order::Post(MissionKind::AirDefense)),
    ("reserve", Order::Post(MissionKind::Reserve)),
    ("clear", Order::Clear),
    ("query", Order::Query),
];

pub async fn mission(ctx: &mut Context<'_>) -> Outcome {
    let kind = choose(ctx.word("A mission for what (ship, plane or land unit)? ").await?.trim(), &KINDS)?;
    let units = ctx.which_units(kind).await?;
    let is_open = |order: Order| !matches!(order, Order::Post(mission) if !orders::is_open_to(mission, kind));
    let open: Vec<&str> = ORDERS.into_iter().filter(|&(_, order)| is_open(order)).map(|(name, _)| name).collect();
    if ctx.peek().is_none() {
        ctx.admit().await?;
        say!(ctx, "Choose from: {}.", open.join(", "));
    }
    let word = ctx.word("Which mission? ").await?;
    match choose_by_letter(word.trim(), &ORDERS)? {
        order if !is_open(order) => {
            fail!("No {} can have that mission. Choose from: {}.", kind.noun(), open.join(", "))
        }
        Order::Post(mission) => post(ctx, units, mission).await,
        Order::Clear => ctx.finish(move |game, reply| clear(game, reply, &units)).await,
        Order::Query => ctx.report::<Missions, _>(units).await,
    }
}

async fn post(ctx: &mut Context<'_>, units: UnitSelection, kind: MissionKind) -> Outcome {
    let word = ctx.word("Around which sector (. for where each stands)? ").await?;
    let centre = (word.trim() != ".").then(|| Coord::parse(&word, ctx.config())).transpose()?;
    let radius: Option<i32> = ctx.optional()?;
    if radius.is_some_and(i32::is_negative) {
        fail!("The radius cannot be negative. 0 is the sector alone.");
    }
    ctx.finish(move |game, reply| {
        let mut posted = 0;
        let duty = kind.name();
        for id in require_owned(game, reply, &units)? {
            let centre = centre.map_or(game.units[id].at, |centre| reply.viewer.place(centre));
            let name = reply.reader(game).unit(id);
            let place = reply.viewer.coord(centre);
            let mission = orders::post(game, id, kind, centre, radius);
            posted += i32::from(mission.is_ok());
            match mission {
                Ok(Mission { radius, .. }) => say!(reply, "{name} is on {duty} within {radius} of {place}."),
                Err(CannotPost::WrongType) => say!(reply, "{name} cannot go on {duty}: its type is not made for it."),
                Err(CannotPost::CarriesNuke) => say!(reply, "{name} cannot go on {duty}: it carries a nuke."),
                Err(CannotPost::BeyondReach(reach)) => {
                    let distance = game.grid.distance(game.units[id].at, centre);
                    say!(
                        reply,
                        "{name} cannot cover {place}: it reaches {}, and that is {distance} away.",
                        count(reach, "sector")
                    );
                }
            }
        }
        if posted == 0 {
            fail!("No unit took the mission. `info Missions` says which can.");
        }
        Ok(())
    })
    .await
}

fn clear(game: &mut Game, reply: &mut Reply, units: &UnitSelection) -> Outcome {
    let ids = require_owned(game, reply, units)?;
    for &id in &ids {
        orders::stand_down(game, id);
    }
    say!(reply, "{} now without a mission.", count(ids.len(), "unit"));
    Ok(())
}

struct Missions;

impl Report<UnitSelection> for Missions {
    type Row = (String, Place, Mission);
    const NOUN: &'static str = "unit";
    const HAS_DATE_LINE: bool = false;

    fn copy(world: &World, viewer: &Viewer, id: UnitId) -> Self::Row {
        (Reader::new(world, *viewer).unit(id), world.units[id].at, world.units[id].mission)
    }

    fn heading(out: &mut Output, _: &Viewer) {
        row!(out, "Thing                        x,y     op-sect  rad mission");
    }

    fn row(out: &mut Output, viewer: &Viewer, (name, at, mission): &Self::Row) {
        out.format(format_args!("{name:26}")).place(viewer.coord(*at), 4).letter(' ');
        if mission.kind == MissionKind::None {
            out.spaces(14).text("has no mission.");
        } else {
            out.place(viewer.coord(mission.centre), 4).number(mission.radius, 4);
            out.format(format_args!(" is on {} mission", with_article(mission.kind.name())));
        }
    }
}
