//! `enlist`, `demobilize`, `convert` and `shoot`: what becomes of a sector's people.

use crate::commands::prelude::*;
use crate::config::Item;
use crate::rules::economy::sector_orders::people::{self, CallUp, Obstacle};
use crate::syntax::SectorSelection;

/// `enlist <SECTS> <NUM>`
pub async fn enlist(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let wanted = ctx.arg("How many in each? (-50 brings each up to 50) ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let mut call_up = CallUp::new(reply.country(), wanted);
        if call_up.is_over(game) {
            fail!("You have no reserves to call up. `demobilize` makes them, and an enlistment center needs none.");
        }
        let mut tally = Tally::default();
        for at in sectors.owned(game, &viewer) {
            let place = viewer.coord(at);
            let had_mobility = game.sectors[at].mobility > 0;
            match tally.note(place, call_up.visit(game, at)) {
                Ok(recruits) => {
                    let remark = if had_mobility { "" } else { ", though it has no mobility" };
                    let people = describe_people(&reply.reader(game), at, Item::Military);
                    say!(reply, "{recruits} enlisted in {place}{remark}. {people}");
                }
                Err(Obstacle::Disloyal) => say!(reply, "The civilians in {place} are too disloyal to enlist."),
                Err(_) => {}
            }
            if call_up.is_over(game) {
                break;
            }
        }
        tally.explain(reply, &sectors);
        if call_up.has_met_ceiling {
            say!(reply, "Your ceiling allows no more. `ceiling` shows it, and `ceiling off` lifts it.");
        }
        let total = call_up.finish(game);
        say!(reply, "{total} enlisted in all, which leaves a reserve of {}.", game.countries[viewer.country].reserves);
        Ok(())
    })
    .await
}

/// `demobilize <SECTS> <NUM> <active-reserve?>`
pub async fn demobilize(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let wanted = ctx.arg("How many in each? (-50 releases all but 50) ").await?;
    let to_reserve = match ctx.word("Keep them in the reserve? [yn] ").await?.trim().chars().next() {
        Some('y' | 'Y') => true,
        Some('n' | 'N') => false,
        _ => usage!("Say y to keep them in the reserve, or n to let them go for good."),
    };
    ctx.finish(move |game, reply| {
        let by = reply.country();
        let release = |game: &mut Game, at| people::demobilize(game, by, at, wanted, to_reserve);
        let total =
            visit_all(game, reply, &sectors, Item::Military, |_, number| format!("{number} demobilized"), release);
        if total == 0 {
            fail!("Nobody was demobilized.");
        }
        say!(reply, "{total} demobilized in all. The reserve stands at {}.", game.countries[by].reserves);
        Ok(())
    })
    .await
}

/// `convert <SECTS> <NUM>`
pub async fn convert(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    let wanted: i32 = ctx.arg("How many in each? ").await?;
    if wanted < 0 {
        usage!("The number cannot be negative.");
    }
    ctx.finish(move |game, reply| {
        let by = reply.country();
        let convert = |game: &mut Game, at| people::convert(game, by, at, wanted);
        let total = visit_all(game, reply, &sectors, Item::Workers, |_, number| format!("{number} converted"), convert);
        say!(reply, "{total} converted in all.");
        Ok(())
    })
    .await
}

/// `shoot <c|u> <SECTS> <NUMBER>`
pub async fn shoot(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Shoot civilians or uncompensated workers? (c/u) ").await?;
    if !matches!(item, Item::Civilians | Item::Workers) {
        usage!("Only civilians (c) and uncompensated workers (u) can be shot.");
    }
    let sectors = ctx.sectors("Which sectors? ").await?;
    let wanted: i32 = ctx.arg("How many in each? ").await?;
    if wanted < 1 {
        usage!("The number must be 1 or more.");
    }
    ctx.finish(move |game, reply| {
        let by = reply.country();
        let deed = |reader: &Reader, number| format!("{} shot", reader.goods(number, item));
        visit_all(game, reply, &sectors, Item::Workers, deed, |game, at| people::shoot(game, by, at, item, wanted));
        Ok(())
    })
    .await
}

/// Says how many civilians a sector has, and how many `others`.
fn describe_people(reader: &Reader, at: Place, others: Item) -> String {
    let [civilians, others] =
        [Item::Civilians, others].map(|item| reader.goods(reader.world.sectors[at].stock[item], item));
    format!("It now has {civilians} and {others}.")
}

/// Carries an order out in each sector until the money runs out, and returns how many people it reached.
/// `deed` words what became of so many, and `others` are the people to count beside the civilians.
fn visit_all(
    game: &mut Game,
    reply: &mut Reply,
    sectors: &SectorSelection,
    others: Item,
    deed: impl Fn(&Reader, i32) -> String,
    order: impl Fn(&mut Game, Place) -> Result<i32, Obstacle>,
) -> i64 {
    let viewer = reply.viewer;
    let mut tally = Tally::default();
    for at in sectors.owned(game, &viewer) {
        let place = viewer.coord(at);
        let was_occupied = game.sectors[at].is_occupied();
        match tally.note(place, order(game, at)) {
            Ok(number) => {
                let reader = reply.reader(game);
                say!(reply, "{} in {place}. {}", deed(&reader, number), describe_people(&reader, at, others));
            }
            Err(Obstacle::Money(dollars)) => {
                say!(reply, "You cannot afford the ${dollars:.2} for {place}, so it ends there.");
                break;
            }
            Err(_) => {}
        }
        if was_occupied && !game.sectors[at].is_occupied() {
            say!(reply, "With no conquered civilians left, {place} is no longer occupied.");
        }
    }
    tally.explain(reply, sectors);
    tally.total
}

/// The people that an order has reached, and its first obstacle. Sectors are passed over in silence, unless that would
/// leave the player wondering why nothing happened at all.
#[derive(Default)]
struct Tally {
    total: i64,
    first_obstacle: Option<(Coord, Obstacle)>,
}

impl Tally {
    fn note(&mut self, place: Coord, result: Result<i32, Obstacle>) -> Result<i32, Obstacle> {
        match result {
            Ok(number) => self.total += i64::from(number),
            Err(obstacle) => self.first_obstacle = self.first_obstacle.or(Some((place, obstacle))),
        }
        result
    }

    fn explain(&self, out: &mut Output, sectors: &SectorSelection) {
        if self.total > 0 {
            return;
        }
        let Some((place, obstacle)) = self.first_obstacle else { return super::note_if_none(out, sectors, 0) };
        let why = match obstacle {
            Obstacle::Occupied => "is occupied land",
            Obstacle::NotOccupied => "has no conquered civilians",
            Obstacle::Inefficient => "is below 60% efficiency",
            Obstacle::NoControl => "has fewer than one soldier for ten civilians",
            Obstacle::NoMobility => "has no mobility",
            Obstacle::Nobody => "has nobody whom that order would reach, or no room for them",
            // These are told by the command itself.
            Obstacle::Ceiling | Obstacle::Disloyal | Obstacle::Money(_) => return,
        };
        say!(out, "{place} {why}.");
    }
}
