//! `tend` and `ltend`: a ship passes goods to other ships or to the land units aboard it, or land units to other ships.

use crate::commands::prelude::*;
use crate::commands::units::picking::{owned_and_foreign_among, require_owned};
use crate::config::{Item, UnitKind};
use crate::rules::economy::logistics::tending::{self, CannotTend};
use crate::syntax::UnitSelection;
use crate::world::{Unit, UnitId, UnitRef};

/// `tend <COMM|land> <TENDERS> <NUM|UNITS> <SHIPS>`
pub async fn tend(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Tend what (a commodity, or land)? ").await?;
    let item = if word.trim() == "land" { None } else { Some(Item::parse(word.trim(), ctx.config())?) };
    run(ctx, item, UnitKind::Ship).await
}

/// `ltend <COMM> <TENDERS> <NUM> <UNITS>`
pub async fn ltend(ctx: &mut Context<'_>) -> Outcome {
    let item = ctx.arg("Tend what commodity? ").await?;
    run(ctx, Some(item), UnitKind::Land).await
}

/// The part of the command that concerns one tender.
#[derive(Clone)]
struct Tending {
    tenders: UnitSelection,
    tender: UnitRef,
    target_kind: UnitKind,
    /// The last argument, if the line has it.
    targets: Option<String>,
}

/// Has each tender pass on `item`, or land units if that is `None`.
async fn run(ctx: &mut Context<'_>, item: Option<Item>, target_kind: UnitKind) -> Outcome {
    let tenders = ctx.units(UnitKind::Ship, "From which ships? ").await?;
    let given = ctx.given();
    let targets = ctx.given();
    let all = tenders.clone();
    let picked = ctx.step(move |game, reply| {
        let named = |id: UnitId| (game.units[id].reference(), reply.reader(game).unit(id));
        Ok(require_owned(game, reply, &all)?.into_iter().map(named).collect::<Vec<_>>())
    });
    for (index, (tender, name)) in picked.await?.into_iter().enumerate() {
        let job = Tending { tenders: tenders.clone(), tender, target_kind, targets: targets.clone() };
        let question =
            if item.is_some() { format!("How much from {name}? ") } else { format!("Which land units from {name}? ") };
        let done = async {
            let word = if let Some(word) = &given { word.clone() } else { ctx.ask(&question).await? };
            match item {
                _ if word.trim().is_empty() => Ok(()),
                Some(item) => job.pass_goods(ctx, item, i32::parse(&word, ctx.config())?).await,
                None => job.pass_units(ctx, word).await,
            }
        };
        match done.await {
            // What earlier tenders have passed stays passed, so the command is no longer free.
            Err(stop) if index > 0 => fail!("{}", stop.reason()),
            outcome => outcome?,
        }
    }
    Ok(())
}

impl Tending {
    fn tender(&self, world: &World, reply: &mut Reply) -> Option<UnitId> {
        let id = self.tenders.recall(world, &reply.viewer, self.tender);
        if id.is_none() {
            say!(reply, "Ship #{} changed while you were answering, so it is left alone.", self.tender.id().number);
        }
        id
    }

    async fn targets(&self, ctx: &mut Context<'_>) -> Outcome<UnitSelection> {
        let question = format!("To which {}s? ", self.target_kind.noun());
        let word = if let Some(word) = &self.targets { word.clone() } else { ctx.ask(&question).await? };
        ctx.units_named(self.target_kind, word).await
    }

    /// The tender, if it can give or take this amount.
    fn stocked_tender(&self, world: &World, reply: &mut Reply, item: Item, amount: i32) -> Option<UnitId> {
        let tender = self.tender(world, reply)?;
        let ship = reply.reader(world).unit(tender);
        let goods = reply.reader(world).item(item);
        match tending::can_tend(world, tender, item, amount) {
            Ok(()) => return Some(tender),
            Err(CannotTend::NoCapacity) => say!(reply, "{ship} cannot hold {goods}."),
            Err(CannotTend::NoneThere) => say!(reply, "{ship} has no {goods} to give."),
        }
        None
    }

    async fn pass_goods(self, ctx: &mut Context<'_>, item: Item, amount: i32) -> Outcome {
        if amount == 0 {
            usage!("Give a positive amount for each target, or a negative one to take from each.");
        }
        let job = self.clone();
        if ctx.step(move |game, reply| Ok(job.stocked_tender(game, reply, item, amount))).await?.is_none() {
            return Ok(());
        }
        let targets = self.targets(ctx).await?;
        ctx.step(move |game, reply| {
            if let Some(tender) = self.stocked_tender(game, reply, item, amount) {
                let targets = alongside(game, &reply.viewer, tender, &targets);
                let total = tending::pass_goods(game, reply.country(), tender, &targets, item, amount);
                let reader = reply.reader(game);
                let way = if amount > 0 { "gave" } else { "took on" };
                say!(reply, "{} {way} {}.", reader.unit(tender), reader.goods(total, item));
            }
            Ok(())
        })
        .await
    }

    async fn pass_units(self, ctx: &mut Context<'_>, word: String) -> Outcome {
        let units = ctx.units_named(UnitKind::Land, word).await?;
        let job = self.clone();
        let all = units.clone();
        let aboard = ctx.step(move |game, reply| {
            let Some(tender) = job.tender(game, reply) else { return Ok(Vec::new()) };
            let mut aboard = all.owned_among(game, &reply.viewer, game.units.aboard(tender));
            aboard.retain(|&id| tending::can_cross(game, tender, id));
            if aboard.is_empty() {
                say!(reply, "None of those is aboard ship #{} and able to assault.", tender.number);
            }
            Ok(aboard.into_iter().map(|id| game.units[id].reference()).collect())
        });
        for unit in aboard.await? {
            let job = self.clone();
            let units = units.clone();
            let targets = self.targets(ctx).await?;
            ctx.step(move |game, reply| {
                let found = job.tender(game, reply).zip(units.recall(game, &reply.viewer, unit));
                if let Some((tender, id)) = found.filter(|&(tender, id)| tending::can_cross(game, tender, id)) {
                    let targets = alongside(game, &reply.viewer, tender, &targets);
                    let taken_by = tending::pass_unit(game, reply.country(), id, &targets);
                    let reader = reply.reader(game);
                    match taken_by {
                        Some(ship) => say!(reply, "{} is now aboard {}.", reader.unit(id), reader.unit(ship)),
                        None => say!(reply, "No such ship here can take {}.", reader.unit(id)),
                    }
                }
                Ok(())
            })
            .await?;
        }
        Ok(())
    }
}

/// The targets that are within a tender's reach and accept its gifts. The others are passed over without a word, which
/// could tell of a ship that the player has not seen.
fn alongside(world: &World, viewer: &Viewer, tender: UnitId, targets: &UnitSelection) -> Vec<UnitId> {
    let is_welcome = |unit: &Unit| tending::accepts_gifts(world, viewer.country, unit);
    let near: Box<dyn Iterator<Item = &Unit>> = match targets.kind {
        UnitKind::Ship => Box::new(world.units.at(UnitKind::Ship, world.units[tender].at)),
        _ => Box::new(world.units.aboard(tender)),
    };
    let mut ids = owned_and_foreign_among(world, viewer, targets, is_welcome, near);
    ids.retain(|&id| tending::is_within_reach(world, tender, id));
    ids
}
