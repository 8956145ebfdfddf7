//! `feed`, `spread` and `gather`: many a `move`.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::job::{self, Job};
use crate::advice::Planner;
use crate::advice::bulk::goods::Targets;
use crate::advice::bulk::{Plan, Quota};
use crate::commands::prelude::*;
use crate::config::{Amount, Item};
use crate::english;
use crate::syntax::{SectorSelection, choose};
use crate::view::Snapshot;

/// How many of the sectors that are left short are named.
const SHORTFALLS_NAMED: usize = 5;

#[derive(Clone, Copy)]
enum Aim {
    Feed { is_to_grow: bool },
    Spread { item: Item, level: Option<i32> },
    Gather { item: Item, quota: Quota, to: Place },
}

#[derive(Clone)]
struct Shipping {
    aim: Aim,
    sectors: SectorSelection,
    /// As the plan found them. The moves may change which sectors meet the condition, but not what was meant.
    targets: Option<Arc<Targets>>,
}

/// `feed <SECTS> [survive|grow]`
pub async fn feed(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Feed which sectors? ").await?;
    let is_to_grow = ctx.given().map_or(Ok(false), |word| choose(&word, &[("survive", false), ("grow", true)]))?;
    if ctx.config().options.nofood {
        ctx.admit().await?;
        say!(ctx, "Nobody has to be fed: this game needs no food.");
        return Ok(());
    }
    run(ctx, sectors, Aim::Feed { is_to_grow }).await
}

/// `spread <COMM> <SECTS> [<NUM>]`
pub async fn spread(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Spread which commodity? ").await?;
    let sectors = ctx.sectors("Over which sectors? ").await?;
    let level: Option<i32> = ctx.optional()?;
    if level.is_some_and(|level| !(1..=Amount::MAX).contains(&level)) {
        usage!("The level must be from 1 to {}. Without one, the sectors share out what they have.", Amount::MAX);
    }
    run(ctx, sectors, Aim::Spread { item, level }).await
}

/// `gather <COMM> <SECTS> <NUM|all> <DESTINATION>`
pub async fn gather(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Gather which commodity? ").await?;
    let sectors = ctx.sectors("From which sectors? ").await?;
    let quota = ctx.arg("How much in all? (all, or -50 to leave 50 in each) ").await?;
    let to = ctx.arg("To which sector? ").await?;
    let to = ctx.viewer().place(to);
    run(ctx, sectors, Aim::Gather { item, quota, to }).await
}

async fn run(ctx: &mut Context<'_>, sectors: SectorSelection, aim: Aim) -> Outcome {
    job::run(ctx, Shipping { aim, sectors, targets: None }).await
}

impl Job for Shipping {
    type View = (Planner, Vec<Place>);

    fn look(&self, world: &World, viewer: &Viewer) -> Outcome<Self::View> {
        let area = self.sectors.owned(world, viewer);
        if self.targets.is_none() {
            if area.is_empty() {
                fail!("{}: No sector(s)", self.sectors.typed);
            }
            if let Aim::Gather { to, .. } = self.aim
                && world.sectors[to].owner != viewer.country
            {
                fail!("{} is not yours. `census *` lists your sectors.", viewer.coord(to));
            }
        }
        Ok((Planner::new(Snapshot::of(world, viewer.country)), area))
    }

    fn plan(&mut self, (planner, area): &mut Self::View) -> Plan {
        let area: BTreeSet<Place> = area.iter().copied().collect();
        let targets = match self.aim {
            Aim::Feed { is_to_grow } => Targets::feed(planner, &area, is_to_grow),
            Aim::Spread { item, level } => Targets::spread(planner, &area, item, level),
            Aim::Gather { item, quota, to } => Targets::gather(planner, &area, item, quota, to),
        };
        self.targets.insert(Arc::new(targets)).plan(planner)
    }

    fn describe(&self, (planner, _): &Self::View, viewer: &Viewer, is_all_given: bool) -> String {
        let Some(targets) = &self.targets else { return String::new() };
        let goods = |amount: i64| english::amount(amount, &viewer.config.tables.item(targets.item).name);
        let short = targets.shortfalls(planner);
        let lack = goods(short.iter().map(|&(_, lack)| i64::from(lack)).sum());
        let why = if is_all_given { " There is no more to spare, or no path, mobility or room for it." } else { "" };
        match self.aim {
            Aim::Gather { item, to, .. } if planner.owns(to) => {
                let has = format!("{} has {}", viewer.coord(to), goods(planner.stock(to, item).into()));
                if short.is_empty() { format!("{has}.") } else { format!("{has}, which is {lack} short.{why}") }
            }
            Aim::Gather { to, .. } => format!("{} is no longer yours.", viewer.coord(to)),
            Aim::Feed { is_to_grow } if short.is_empty() => {
                format!("Every sector there has the food to {}.", if is_to_grow { "grow" } else { "survive" })
            }
            Aim::Spread { .. } if short.is_empty() => "Every sector there has its share.".to_owned(),
            Aim::Feed { .. } | Aim::Spread { .. } => {
                let named: Vec<String> =
                    short.iter().take(SHORTFALLS_NAMED).map(|&(at, _)| viewer.coord(at).to_string()).collect();
                let more = if short.len() > named.len() { " and others" } else { "" };
                let sectors = format!("{} {}", count(short.len(), "sector"), agree(short.len(), "is", "are"));
                format!("{sectors} {lack} short: {}{more}.{why}", named.join(" "))
            }
        }
    }
}
