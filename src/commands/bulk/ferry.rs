//! `ferry`: setting a ship to ply between two ports, listing and cancelling ferries, and their work after an update.

use super::job::{self, Job, Work};
use super::sail::{CHART_RADIUS, one_ship, still_owned, whereabouts};
use super::{check_line, is_preview, wording};
use crate::advice::bulk::ferry::Service;
use crate::advice::bulk::{End, Plan, Quota};
use crate::commands::prelude::*;
use crate::commands::table::{Command, Who};
use crate::commands::units::picking::require_owned;
use crate::config::{Item, Symbol, UnitKind};
use crate::rules::core::{btu, mail};
use crate::rules::economy::logistics::ferries;
use crate::view::{Redact, Voyage};
use crate::world::{Ferry, UnitRef};

/// A ferry's chart reaches no further than this, so neither may its ports lie further apart.
const LONGEST_CROSSING: i32 = 100;

/// The work of a country's ferries after an update. It is in no table, so nobody can type it.
pub static ROUND: Command = Command {
    name: "ferry",
    btus: 0,
    who: Who::Active,
    marks: &[],
    arguments: "",
    handler: |ctx| Box::pin(round(ctx)),
};

#[derive(Clone)]
struct Crossing {
    ship: UnitRef,
    ferry: Ferry,
}

/// `ferry [<SHIP> <COMM> <SECT> <NUM> <DESTINATION> | cancel <SHIPS>]`
pub async fn ferry(ctx: &mut Context<'_>) -> Outcome {
    match ctx.peek() {
        None | Some("list") => {
            ctx.given();
            check_line(ctx).await?;
            ctx.finish(|game, reply| {
                list(game, reply);
                Ok(())
            })
            .await
        }
        Some("cancel") => cancel(ctx).await,
        // A fleet goes by its first letter, which must not make one of `stop` or `iron`.
        Some(word) if word.len() > 1 && word.starts_with(|letter: char| letter.is_ascii_alphabetic()) => {
            usage!("\"{word}\" is no ship. Begin with the ship's number, or with cancel.")
        }
        Some(_) => found(ctx).await,
    }
}

async fn found(ctx: &mut Context<'_>) -> Outcome {
    let ship = one_ship(ctx).await?;
    let cargo = ctx.word("Carry which commodities? (such as iron, or lcm/hcm) ").await?;
    let items: Vec<Item> = cargo.split('/').map(|word| Item::parse(word, ctx.config())).collect::<Result<_, _>>()?;
    let from = ctx.arg("From which harbor? ").await?;
    let Quota(quota) = ctx.arg("How much in a load? (all, or -50 to leave 50) ").await?;
    let to = ctx.arg("To which harbor? ").await?;
    check_line(ctx).await?;
    let cargo = Item::all().filter(|item| items.contains(item)).map(Item::letter).collect();
    let (from, to) = (ctx.viewer().place(from), ctx.viewer().place(to));
    let crossing = Crossing { ship, ferry: Ferry { ship: ship.id().number, cargo, from, to, quota, turn: 0 } };
    let (new, is_preview) = (crossing.clone(), is_preview(ctx));
    ctx.step(move |game, reply| {
        new.check(game, reply)?;
        if !is_preview {
            ferries::set_to_work(game, reply.country(), new.ferry);
            let name = reply.reader(game).unit(ship.id());
            say!(
                reply,
                "{name} is a ferry. It works now and after each update, until `ferry cancel {}`.",
                ship.id().number
            );
        }
        Ok(())
    })
    .await?;
    job::run(ctx, crossing).await
}

async fn cancel(ctx: &mut Context<'_>) -> Outcome {
    ctx.given();
    let ships = ctx.which_units(UnitKind::Ship).await?;
    check_line(ctx).await?;
    let is_preview = is_preview(ctx);
    ctx.finish(move |game, reply| {
        let mut ids = require_owned(game, reply, &ships)?;
        ids.retain(|id| ferries::find(game, reply.country(), id.number).is_some());
        if ids.is_empty() {
            fail!("{}: that is no ferry. `ferry` lists those you have.", ships.typed);
        }
        for id in ids {
            let name = reply.reader(game).unit(id);
            if is_preview {
                say!(reply, "{name} would be a ferry no longer. Nothing has been done.");
            } else {
                ferries::cancel(game, reply.country(), id.number);
                say!(reply, "{name} is a ferry no longer. It stays where it is, with what it has aboard.");
            }
        }
        Ok(())
    })
    .await
}

fn list(world: &World, reply: &mut Reply) {
    let (country, viewer) = (reply.country(), reply.viewer);
    let total = world.ferries.of(country).count();
    if total == 0 {
        return say!(reply, "You have no ferry. `info ferry` says how to start one.");
    }
    heading!(reply, "shp#  at        from      to         load  aboard");
    for (_, ferry) in world.ferries.of(country) {
        let ship = &world.units[ferry.ship_id()];
        let [at, from, to] = [ship.at, ferry.from, ferry.to].map(|at| viewer.coord(at).to_string());
        let load = if ferry.quota == 0 { "all".to_owned() } else { ferry.quota.to_string() };
        let aboard: Vec<String> = ferry.items().map(|item| format!("{} {}", ship.cargo[item], item.name())).collect();
        let remark = if ferries::lost_port(world, country, ferry).is_some() { " (a port is lost)" } else { "" };
        row!(reply, "{:4}  {at:9} {from:9} {to:9} {load:>5}  {}{remark}", ferry.ship, aboard.join(", "));
    }
    say!(reply, "{total} {}", agree(total, "ferry", "ferries"));
}

/// Has each ferry that is due do its work, and tells the ruler in one bulletin of those that could not.
async fn round(ctx: &mut Context<'_>) -> Outcome {
    let mut report = String::new();
    while let Some(mut crossing) = ctx.step(|game, reply| Ok(take_next(game, reply.country()))).await? {
        let ferry = crossing.ferry.clone();
        let ended = ctx.step(move |game, reply| {
            let lost = ferries::lost_port(game, reply.country(), &ferry);
            Ok(lost.inspect(|_| ferries::cancel(game, reply.country(), ferry.ship)))
        });
        let trouble = match ended.await? {
            Some(port) => Some(format!("It has ended, since {} is no harbor of yours.", ctx.viewer().coord(port))),
            None => match job::carry_out(ctx, &mut crossing).await {
                Ok(work) => trouble(&work, &ctx.viewer()),
                Err(stop) => Some(stop.reason().to_owned()),
            },
        };
        report.extend(trouble.map(|trouble| format!("Ferry #{}: {trouble}\n", crossing.ferry.ship)));
    }
    ctx.finish(move |game, reply| {
        if !report.is_empty() {
            mail::notify(game, reply.country(), report, false);
        }
        Ok(())
    })
    .await
}

/// The next ferry that is due, which is then due no longer. The country's BTUs are credited, as at a login.
fn take_next(game: &mut Game, country: CountryId) -> Option<Crossing> {
    let ferry = ferries::due(game, country).next()?.clone();
    ferries::set_to_work(game, country, ferry.clone());
    btu::credit(game, country);
    Some(Crossing { ship: game.units[ferry.ship_id()].reference(), ferry })
}

/// What the ruler should hear of a ferry's work. Running out of mobility, or of goods after a trip, is all in a day's work.
fn trouble(work: &Work, viewer: &Viewer) -> Option<String> {
    let printed = match &work.end {
        Ok(End::NoMobility | End::TooLong) => return None,
        Ok(End::NothingToLoad(_)) if work.done > 0 => return None,
        Ok(_) => &[][..],
        Err(halt) => &halt.printed,
    };
    Some(printed.iter().fold(wording::work(work, viewer), |text, line| format!("{text}\n    {line}")))
}

impl Crossing {
    /// Fails unless this can be a ferry.
    fn check(&self, world: &World, reply: &Reply) -> Outcome {
        let (ferry, country, reader) = (&self.ferry, reply.country(), reply.reader(world));
        let id = still_owned(world, &reply.viewer, self.ship)?;
        if let Some(port) = ferries::lost_port(world, country, ferry) {
            fail!("{} is no harbor of yours. `census * ?des=h` lists those you have.", reader.place(port));
        }
        if ferry.from == ferry.to {
            fail!("A ferry needs two different harbors.");
        }
        if [ferry.from, world.units[id].at].iter().any(|&at| world.grid.distance(at, ferry.to) > LONGEST_CROSSING) {
            fail!("A ferry and its harbors must lie within {LONGEST_CROSSING} sectors of each other.");
        }
        if let Some(item) = ferry.items().find(|&item| world.unit_type(id).capacity[item] == 0) {
            fail!("{} carries no {}. `show ship capabilities` says what does.", reader.unit(id), reader.item(item));
        }
        if !ferries::has_room_for(world, country, ferry.ship) {
            let most = world.config.allowances.ferries;
            fail!("You may have {most} {} (allowances.ferries). Cancel one first.", agree(most, "ferry", "ferries"));
        }
        Ok(())
    }
}

impl Job for Crossing {
    type View = Service;

    fn look(&self, world: &World, viewer: &Viewer) -> Outcome<Service> {
        let (ferry, id) = (self.ferry.clone(), still_owned(world, viewer, self.ship)?);
        if let Some(port) = ferries::lost_port(world, viewer.country, &ferry) {
            fail!("{} is no harbor of yours.", viewer.coord(port));
        }
        let distance = |port| world.grid.distance(world.units[id].at, port).min(LONGEST_CROSSING);
        let voyage = Voyage::of(world, viewer, id, distance(ferry.from).max(distance(ferry.to)) + CHART_RADIUS);
        Ok(Service { ports: [ferry.from, ferry.to].map(|at| world.sectors[at].redacted(viewer)), ferry, voyage })
    }

    fn plan(&mut self, service: &mut Service) -> Plan {
        service.plan()
    }

    fn describe(&self, service: &Service, viewer: &Viewer, _: bool) -> String {
        whereabouts(&service.voyage, viewer)
    }
}
