//! `load`, `unload`, `lload` and `lunload` `<COMM|land|plane> <CARRIERS> <NUM|UNITS|PLANES>`: a carrier at a time.

mod goods;
mod passengers;

use std::sync::Arc;

use crate::commands::movement::route::confirm_abandoning;
use crate::commands::prelude::*;
use crate::commands::units::picking::{no_such_units, owned_and_guests};
use crate::config::{Item, UnitKind};
use crate::rules::economy::logistics::loading::{self, CannotMove, Way};
use crate::syntax::{Condition, UnitSelection, Which};
use crate::world::columns::unit_columns;
use crate::world::{Relation, Unit, UnitId, UnitRef};

pub async fn load(ctx: &mut Context<'_>) -> Outcome {
    run(ctx, UnitKind::Ship, Way::On).await
}

pub async fn unload(ctx: &mut Context<'_>) -> Outcome {
    run(ctx, UnitKind::Ship, Way::Off).await
}

pub async fn lload(ctx: &mut Context<'_>) -> Outcome {
    run(ctx, UnitKind::Land, Way::On).await
}

pub async fn lunload(ctx: &mut Context<'_>) -> Outcome {
    run(ctx, UnitKind::Land, Way::Off).await
}

#[derive(Clone)]
enum Freight {
    Goods(Item),
    Units(UnitKind, Arc<Condition<Unit>>),
}

/// All of the command but its last argument.
#[derive(Clone)]
struct Job {
    way: Way,
    freight: Freight,
    carriers: UnitSelection,
}

/// What came of loading or unloading one carrier.
enum Progress {
    Moved,
    Idle,
    /// Nothing was done, since it would give this sector up and the player has not agreed to that.
    WouldAbandon(Place),
}

fn verb(way: Way) -> &'static str {
    if way == Way::On { "load" } else { "unload" }
}

async fn run(ctx: &mut Context<'_>, kind: UnitKind, way: Way) -> Outcome {
    let word = ctx.word(&format!("What to {} (a commodity, land or plane)? ", verb(way))).await?;
    let freight = match word.trim() {
        "land" => Freight::Units(UnitKind::Land, ctx.condition(unit_columns(UnitKind::Land)).await?),
        "plane" | "planes" => Freight::Units(UnitKind::Plane, ctx.condition(unit_columns(UnitKind::Plane)).await?),
        word => Freight::Goods(Item::parse(word, ctx.config())?),
    };
    let job = Job {
        way,
        freight,
        carriers: ctx.units(kind, if kind == UnitKind::Ship { "Which ships? " } else { "Which carriers? " }).await?,
    };
    let given = ctx.given();
    let all = job.clone();
    let mut served = 0;
    for carrier in ctx.step(move |game, reply| all.pick(game, &reply.viewer)).await? {
        match load_carrier(ctx, &job, carrier, given.clone()).await {
            Ok(moved) => served += usize::from(moved),
            // What has been moved stays moved, so the command is no longer free.
            Err(stop) if served > 0 => fail!("{}", stop.reason()),
            Err(stop) => return Err(stop),
        }
    }
    ctx.finish(move |_, reply| {
        match served {
            0 => say!(reply, "Nothing was moved."),
            _ => say!(reply, "{} affected", count(served, kind.noun())),
        }
        Ok(())
    })
    .await
}

/// Loads or unloads one carrier, asking what is missing. Returns whether anything went on or off.
async fn load_carrier(ctx: &mut Context<'_>, job: &Job, carrier: UnitRef, given: Option<String>) -> Outcome<bool> {
    let answer = match given {
        Some(word) => word,
        None => {
            let job = job.clone();
            let question = ctx.step(move |game, reply| {
                Ok(job.find(game, reply, carrier).map(|id| job.question(&reply.reader(game), id)))
            });
            let Some(question) = question.await? else { return Ok(false) };
            ctx.ask(&question).await?.trim().to_owned()
        }
    };
    let mut agreed_to_abandon = None;
    while !answer.is_empty() {
        let job = job.clone();
        let answer = answer.clone();
        match ctx.step(move |game, reply| job.apply(game, reply, carrier, &answer, agreed_to_abandon)).await? {
            Progress::Moved => return Ok(true),
            Progress::Idle => break,
            Progress::WouldAbandon(at) => {
                confirm_abandoning(ctx, ctx.viewer().coord(at)).await?;
                agreed_to_abandon = Some(at);
            }
        }
    }
    Ok(false)
}

impl Job {
    /// The carriers that the command picks. Another country's must be named by number, so that nothing is given away by
    /// accident.
    fn candidates(&self, world: &World, viewer: &Viewer) -> Vec<UnitId> {
        let carriers = &self.carriers;
        if self.way == Way::On && matches!(carriers.which, Which::Numbers(_)) {
            owned_and_guests(world, viewer, carriers, loading::least_relation(carriers.kind))
        } else {
            carriers.owned(world, viewer)
        }
    }

    fn pick(&self, world: &World, viewer: &Viewer) -> Outcome<Vec<UnitRef>> {
        match &self.candidates(world, viewer)[..] {
            [] => Err(no_such_units(&self.carriers)),
            ids => Ok(ids.iter().map(|&id| world.units[id].reference()).collect()),
        }
    }

    /// A carrier that was picked earlier, if there is still business with it.
    fn find(&self, world: &World, reply: &mut Reply, carrier: UnitRef) -> Option<UnitId> {
        let is_guest = || self.candidates(world, &reply.viewer).contains(&carrier.id());
        let is_picked = self.carriers.recall(world, &reply.viewer, carrier).is_some()
            || (world.units.find(carrier).is_some() && is_guest());
        let id = carrier.id();
        if !is_picked {
            say!(reply, "Number {} changed while you were answering, so it is left alone.", id.number);
            return None;
        }
        let hindrance = match (loading::check_carrier(world, reply.country(), id, self.way), &self.freight) {
            (Err(why), _) => Some(explain(why)),
            (Ok(()), Freight::Units(kind, _)) => passengers::why_unfit(world, id, *kind, self.way),
            (Ok(()), Freight::Goods(_)) => None,
        };
        if let Some(why) = hindrance {
            let unit = reply.reader(world).unit(id);
            say!(reply, "{unit} cannot be {}ed: {why}.", verb(self.way));
        }
        hindrance.is_none().then_some(id)
    }

    fn question(&self, reader: &Reader, carrier: UnitId) -> String {
        let what = match self.freight {
            Freight::Goods(item) => format!("How many {}", reader.item(item)),
            Freight::Units(kind, _) => format!("Which {}s", kind.noun()),
        };
        format!("{what} {} {}? ", if self.way == Way::On { "go onto" } else { "come off" }, reader.unit(carrier))
    }

    /// `forfeit` is a sector that the player has agreed to abandon.
    fn apply(
        &self,
        game: &mut Game,
        reply: &mut Reply,
        carrier: UnitRef,
        answer: &str,
        agreed_to_abandon: Option<Place>,
    ) -> Outcome<Progress> {
        let Some(id) = self.find(game, reply, carrier) else { return Ok(Progress::Idle) };
        let may_abandon = agreed_to_abandon == Some(game.units[id].at);
        let progress = match self.freight.clone() {
            Freight::Goods(item) => {
                goods::transfer(game, reply, id, self.way, item, i32::parse(answer, game.config)?, may_abandon)
            }
            Freight::Units(kind, condition) => {
                let units = UnitSelection { condition, ..UnitSelection::plain(kind, answer, game.config)? };
                match self.way {
                    Way::On => passengers::board(game, reply, id, &units, may_abandon),
                    Way::Off => passengers::set_down(game, reply, id, &units),
                }
            }
        };
        if !matches!(progress, Progress::WouldAbandon(_)) {
            loading::share_plague(game, id);
        }
        Ok(progress)
    }
}

fn explain(why: CannotMove) -> &'static str {
    match why {
        CannotMove::ForeignSector => "nothing can be taken from a sector that is not yours",
        CannotMove::ForeignCarrier => "nothing can be taken off a unit that is not yours",
        CannotMove::Unwelcome(Relation::Allied) => "the sector is neither yours nor an ally's",
        CannotMove::Unwelcome(_) => "the sector is neither yours nor a friend's",
        CannotMove::NoHarbor => "it must lie in a harbor of 2% or more",
        CannotMove::ForeignCivilians => "civilians move only between a unit and a sector of their own people",
        CannotMove::ForSale => "it is up for sale",
        CannotMove::NoCapacity => "its type carries none",
        CannotMove::NoneThere => "there are none to move",
        CannotMove::NoRoom => "there is no room for more",
    }
}
