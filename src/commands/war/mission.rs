//! `mission land <UNITS> <reserve|clear|query> [<SECT|.> [<RADIUS>]]`: standing orders for land units.

use crate::commands::frame::Report;
use crate::commands::logistics::some_owned;
use crate::commands::prelude::*;
use crate::config::{Symbol, UnitKind};
use crate::rules::combat::reserves::{self, CannotPost};
use crate::syntax::{UnitSelection, choose, choose_by_letter};
use crate::world::{Mission, MissionKind, UnitId};

#[derive(Clone, Copy)]
enum Order {
    Reserve,
    Clear,
    Query,
}

pub async fn mission(turn: &mut Turn<'_>) -> Outcome {
    let kind = choose(turn.word("A mission for what (land unit)? ").await?.trim(), &[("land unit", UnitKind::Land)])?;
    let units = turn.units(kind, "Which units? ").await?;
    let order = turn.word("Which mission (reserve, clear or query)? ").await?;
    match choose_by_letter(
        order.trim(),
        &[("reserve", Order::Reserve), ("clear", Order::Clear), ("query", Order::Query)],
    )? {
        Order::Reserve => post_reserves(turn, units).await,
        Order::Clear => turn.finish(move |game, reply| clear(game, reply, &units)).await,
        Order::Query => turn.report::<Missions, _>(units).await,
    }
}

async fn post_reserves(turn: &mut Turn<'_>, units: UnitSelection) -> Outcome {
    let word = turn.word("Around which sector (. for where each stands)? ").await?;
    let centre = (word.trim() != ".").then(|| Coord::parse(&word, turn.config())).transpose()?;
    let radius: Option<i32> = turn.optional()?;
    if radius.is_some_and(i32::is_negative) {
        fail!("The radius cannot be negative. 0 is the sector alone.");
    }
    turn.finish(move |game, reply| {
        let mut posted = 0;
        for id in some_owned(game, reply, &units)? {
            let centre = centre.map_or(game.units[id].at, |centre| reply.viewer.place(centre));
            let (name, place) = (reply.reader(game).unit(id), reply.viewer.coord(centre));
            let mission = reserves::post(game, id, centre, radius);
            posted += i32::from(mission.is_ok());
            match mission {
                Ok(Mission { radius, .. }) => say!(reply, "{name} is on reserve within {radius} of {place}."),
                Err(CannotPost::NeverReacts) => say!(reply, "{name} cannot be a reserve: its type does not react."),
                Err(CannotPost::BeyondRange(range)) => {
                    say!(reply, "{name} cannot cover {place}: it reacts within {}.", count(range, "sector"));
                }
            }
        }
        if posted == 0 {
            fail!("No unit took the mission.");
        }
        Ok(())
    })
    .await
}

fn clear(game: &mut Game, reply: &mut Reply, units: &UnitSelection) -> Outcome {
    let ids = some_owned(game, reply, units)?;
    ids.iter().for_each(|&id| reserves::stand_down(game, id));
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
        say!(out, "Thing                        x,y     op-sect  rad mission");
    }

    fn row(out: &mut Output, viewer: &Viewer, (name, at, mission): &Self::Row) {
        out.format(format_args!("{name:26}")).place(viewer.coord(*at), 4).letter(' ');
        if mission.kind == MissionKind::None {
            out.spaces(14).text("has no mission.");
        } else {
            out.place(viewer.coord(mission.centre), 4).number(mission.radius, 4);
            out.format(format_args!(" is on a {} mission", mission.kind.name()));
        }
    }
}
