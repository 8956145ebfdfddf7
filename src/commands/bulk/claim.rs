//! `claim`: an `explore` for each free sector within reach.

use std::collections::{BTreeMap, BTreeSet};

use super::job::{self, Job};
use crate::advice::Planner;
use crate::advice::bulk::{Action, Plan, land};
use crate::commands::prelude::*;
use crate::config::{Designation, Item};
use crate::syntax::{Area, SectorSelection};
use crate::view::{self, Snapshot};

#[derive(Clone)]
struct Claim {
    item: Item,
    /// The area to claim. Its condition cannot be asked of foreign land, so it picks the sectors that send explorers.
    sectors: SectorSelection,
    /// Where explorers have been sent. None follow those who were lost or turned back.
    tried: BTreeSet<Place>,
}

struct Frontier {
    planner: Planner,
    bases: BTreeSet<Place>,
    free: BTreeMap<Place, Designation>,
}

/// `claim [c|m] [<SECTS>]`
pub async fn claim(ctx: &mut Context<'_>) -> Outcome {
    let names_people = ctx.peek().is_some_and(|word| word.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    let item = if names_people { ctx.optional()? } else { None }.unwrap_or(Item::Civilians);
    if !matches!(item, Item::Civilians | Item::Military) {
        usage!("Only civilians (c) and military (m) can claim land.");
    }
    let area = ctx.given().unwrap_or_else(|| "*".to_owned());
    let sectors = ctx.sectors_named(area).await?;
    job::run(ctx, Claim { item, sectors, tried: BTreeSet::new() }).await
}

impl Job for Claim {
    type View = Frontier;

    /// Rebels may hold land that looks free, and a mountain may be somebody's.
    const OUTLASTS_A_BARRED_WAY: bool = true;

    fn look(&self, world: &World, viewer: &Viewer) -> Outcome<Frontier> {
        let region = self.sectors.region(world, viewer);
        let mut free = view::free_land(world, viewer);
        free.retain(|&at, _| region.contains(at) && !self.tried.contains(&at));
        let bases = SectorSelection { area: Area::Everywhere, ..self.sectors.clone() }.owned(world, viewer);
        let planner = Planner::new(Snapshot::of(world, viewer.country));
        Ok(Frontier { planner, bases: bases.into_iter().collect(), free })
    }

    fn plan(&mut self, view: &mut Frontier) -> Plan {
        land::claim(&view.planner, &mut view.free, self.item, &view.bases)
    }

    fn note(&mut self, action: &Action) {
        if let Action::Explore { to, .. } = action {
            self.tried.insert(*to);
        }
    }

    fn describe(&self, view: &Frontier, _: &Viewer, is_all_given: bool) -> String {
        let won = self.tried.iter().filter(|&&at| view.planner.owns(at)).count();
        let mut text = String::new();
        if !self.tried.is_empty() {
            text += &format!("You have claimed {}. ", count(won, "sector"));
        }
        if won < self.tried.len() {
            text += &format!("{} could not be taken. ", count(self.tried.len() - won, "other"));
        }
        let why = if is_all_given { ", out of reach of anybody with the mobility to go" } else { "" };
        match view.free.len() {
            0 => text + "No more free land is in view there.",
            left => format!("{text}{} {} in view{why}.", count(left, "free sector"), agree(left, "is", "are")),
        }
    }
}
