//! `assault <SECT> <SHIP> [<forts?> <ships?> <artillery?> <planes?>]` lands troops from a ship, and
//! `board <SHIP> <SHIP|SECT>` sends them to capture one.

use crate::commands::prelude::*;
use crate::commands::war::fire::{self, parse_ship};
use crate::commands::war::ground::attack;
use crate::commands::war::ground::forces::{self, ArmyAnswers, UnitQuestion};
use crate::notices::storms;
use crate::rules::war::fire::Target;
use crate::rules::war::naval::assault::Assault;
use crate::rules::war::naval::raid::{Base, CannotRaid, Raid, Troops};
use crate::rules::war::naval::ship_boarding::ShipBoarding;
use crate::world::UnitRef;

pub async fn assault(ctx: &mut Context<'_>) -> Outcome {
    let target: Coord = ctx.arg("Assault which sector? ").await?;
    let ship = parse_ship(&ctx.word("From which ship? ").await?)?;
    let support = attack::parse_support(&ctx.remaining())?;
    let sized_up = ctx.step(move |game, reply| {
        let at = reply.viewer.place(target);
        if reply.is_steward() && ![CountryId::NOBODY, reply.country()].contains(&game.sectors[at].owner) {
            fail!("{target} has an owner, and a steward starts no war.");
        }
        let (assault, estimate) =
            Assault::size_up(game, reply.country(), ship, at).map_err(|why| refusal(why, &reply.viewer))?;
        forces::show_sector(game, reply, at, estimate);
        Ok(assault)
    });
    let assault = sized_up.await?;
    let troops = pick_troops(ctx, assault).await.map_err(forces::called_off)?;
    ctx.finish(move |game, reply| assault.launch(game, &troops, &support).map_err(|why| refusal(why, &reply.viewer)))
        .await
}

pub async fn board(ctx: &mut Context<'_>) -> Outcome {
    let victim = parse_ship(&ctx.word("Board which ship? ").await?)?;
    let from = ctx.word("From which ship or sector? ").await?;
    let approached = ctx.step(move |game, reply| {
        let base = match fire::parse_target(&from, game.config, &reply.viewer)? {
            Target::Ship(id) => Base::on_ship(game, reply.country(), id),
            Target::Sector(at) => Base::in_sector(game, reply.country(), at),
        };
        let approach = base.and_then(|base| ShipBoarding::approach(game, base, victim));
        let (boarding, estimate) = approach.map_err(|why| refusal(why, &reply.viewer))?;
        reply.relate(game);
        forces::show_unit(game, reply, victim, estimate);
        Ok(boarding)
    });
    let boarding = approached.await?;
    let troops = pick_troops(ctx, boarding).await.map_err(forces::called_off)?;
    ctx.finish(move |game, reply| boarding.launch(game, &troops).map_err(|why| refusal(why, &reply.viewer))).await
}

/// Asks which military and land units are to go. Each question is about the world as it is by then.
async fn pick_troops(ctx: &mut Context<'_>, raid: impl Raid) -> Outcome<Troops> {
    let survey = ctx.step(move |game, reply| {
        raid.check(game).map_err(|why| refusal(why, &reply.viewer))?;
        let base = raid.base();
        let limit = raid.military_limit(game);
        let reader = reply.reader(game);
        let question = match base.ship() {
            Some(ship) => forces::military_question_from(&reader.unit(ship), limit),
            None => forces::military_question(&reader, base.at, limit),
        };
        Ok((limit, question, base.candidates(game), raid.unit_limit(game)))
    });
    let (limit, question, candidates, unit_limit) = survey.await?;
    let military = if limit > 0 { forces::ask_military(ctx, &question).await?.min(limit) } else { 0 };
    let mut units = Vec::new();
    let mut army_answers = ArmyAnswers::default();
    let verb = ctx.name();
    for unit in candidates {
        if units.len() < unit_limit
            && let Some(unit_question) =
                ctx.step(move |game, reply| unit_question(game, reply, raid, verb, unit)).await?
            && army_answers.decide(ctx, unit_question).await?
        {
            units.push(unit);
        }
    }
    Ok(Troops { military, units })
}

/// The question whether a land unit is to join the fight, or `None` if it cannot.
fn unit_question(
    game: &mut Game,
    reply: &mut Reply,
    raid: impl Raid,
    verb: &str,
    unit: UnitRef,
) -> Outcome<Option<UnitQuestion>> {
    raid.check(game).map_err(|why| refusal(why, &reply.viewer))?;
    let Some(id) = raid.base().find(game, unit) else { return Ok(None) };
    let value = raid.ready(game, id);
    Ok(UnitQuestion::to_fight(game, reply, verb, id, value))
}

fn refusal(why: CannotRaid, viewer: &Viewer) -> Stop {
    let why = match why {
        CannotRaid::Weather(setback) => &storms::setback(viewer.config, viewer.frame, setback),
        CannotRaid::NoSuchShip => "You have no such ship to set out from. `ship *` lists yours.",
        CannotRaid::ForeignSector => "Boarders can set out only from a sector of your own.",
        CannotRaid::BaseGone => "The ship or sector that your troops were to set out from is gone.",
        CannotRaid::NotOffshore => "The ship must be at sea next to that sector, or lie in it.",
        CannotRaid::Mountain => "A mountain cannot be assaulted. Land beside it, and `attack` it from there.",
        CannotRaid::Impassable => "Nobody can land there.",
        CannotRaid::ChangedHands => "The target has just changed hands, so the attack is called off.",
        CannotRaid::NoMobility => "The ship or sector that boarders set out from needs mobility above 0.",
        CannotRaid::OwnShip => "That ship is your own.",
        CannotRaid::NotThere => "Your boarders find no such ship in their sector.",
        CannotRaid::TooSlow => "Your ship is too slow to catch it.",
        CannotRaid::NoForces => "There is nobody to send. One mil always stays behind.",
    };
    Stop::Failed(why.to_owned())
}
