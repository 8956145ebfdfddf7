//! `attack <SECT> [<forts?> <ships?> <artillery?> <planes?>]`: takes a neighbouring sector by force.

use super::forces::{self, ArmyAnswers, UnitQuestion};
use super::move_in;
use crate::commands::prelude::*;
use crate::rules::war::ground::attack::{Attack, CannotAttack, Plan};
use crate::rules::war::ground::strength::attack_value;
use crate::rules::war::ground::support::Arm;
use crate::syntax::YesNo;
use crate::world::UnitRef;

/// What the player has said so far about its troops.
#[derive(Default)]
struct Answers {
    armies: ArmyAnswers,
    has_answered: bool,
}

pub async fn attack(ctx: &mut Context<'_>) -> Outcome {
    let target: Coord = ctx.arg("Attack which sector? ").await?;
    let mut plan = Plan { support: parse_support(&ctx.remaining())?, ..Plan::default() };
    let (attack, origins) = ctx.step(move |game, reply| size_up(game, reply, target)).await?;
    let mut answers = Answers::default();
    for origin in origins {
        pick_forces(ctx, attack, origin, &mut plan, &mut answers).await.map_err(forces::called_off)?;
    }
    let launch = move |game: &mut Game, reply: &mut Reply| {
        attack.make_contact(game);
        attack.launch(game, &plan).map_err(|why| refusal(&reply.reader(game), attack.target, why))
    };
    match ctx.step(launch).await? {
        Some(survivors) => move_in::move_in(ctx, survivors).await,
        None => Ok(()),
    }
}

/// The kinds of support that four words of `y` or `n` call for. No words at all call for every kind.
pub fn parse_support(words: &[String]) -> Outcome<Vec<Arm>> {
    match words.len() {
        0 => Ok(Arm::ALL.to_vec()),
        given if given >= Arm::ALL.len() => {
            Ok(Arm::ALL.into_iter().zip(words).filter(|(_, word)| YesNo::of(word).0).map(|(arm, _)| arm).collect())
        }
        _ => usage!("Give y or n for all four kinds of support, as in `n n y n`, or for none to call them all."),
    }
}

/// Shows the target, and returns the attack with the sectors that it can come from.
fn size_up(game: &mut Game, reply: &mut Reply, target: Coord) -> Outcome<(Attack, Vec<Place>)> {
    let at = reply.viewer.place(target);
    let (attack, estimate) =
        Attack::size_up(game, reply.country(), at).map_err(|why| refusal(&reply.reader(game), at, why))?;
    forces::show_sector(game, reply, at, estimate);
    check(game, reply, attack)?;
    Ok((attack, attack.origins(game)))
}

/// Adds one origin's military and units to the plan. Each question is about the world as it is by then.
async fn pick_forces(
    ctx: &mut Context<'_>,
    attack: Attack,
    origin: Place,
    plan: &mut Plan,
    answers: &mut Answers,
) -> Outcome {
    let go_on = move |game: &mut Game, has_answered: bool| {
        if has_answered {
            attack.make_contact(game);
        }
    };
    let has_answered = answers.has_answered;
    let survey = ctx.step(move |game, reply| {
        go_on(game, has_answered);
        check(game, reply, attack)?;
        let limit = attack.military_limit(game, origin);
        Ok((limit, forces::military_question(&reply.reader(game), origin, limit), attack.candidates(game, origin)))
    });
    let (limit, question, candidates) = survey.await?;
    if limit > 0 {
        plan.military.push((origin, forces::ask_military(ctx, &question).await?.min(limit)));
        answers.has_answered = true;
    }
    for unit in candidates {
        let has_answered = answers.has_answered;
        let asking = ctx.step(move |game, reply| {
            go_on(game, has_answered);
            unit_question(game, reply, attack, origin, unit)
        });
        let Some(question) = asking.await? else { continue };
        if answers.armies.decide(ctx, question).await? {
            plan.units.push((origin, unit));
        }
        answers.has_answered = true;
    }
    Ok(())
}

/// The question whether a land unit is to join the fight, or `None` if it cannot.
fn unit_question(
    game: &mut Game,
    reply: &mut Reply,
    attack: Attack,
    origin: Place,
    unit: UnitRef,
) -> Outcome<Option<UnitQuestion>> {
    check(game, reply, attack)?;
    let Some(id) = attack.find(game, origin, unit) else { return Ok(None) };
    let value = attack.ready(game, id).map(|()| attack_value(game, id));
    Ok(UnitQuestion::to_fight(game, reply, "attack", id, value))
}

fn check(world: &World, reply: &Reply, attack: Attack) -> Outcome {
    attack.check(world).map(drop).map_err(|why| refusal(&reply.reader(world), attack.target, why))
}

fn refusal(reader: &Reader, target: Place, why: CannotAttack) -> Stop {
    Stop::Failed(explain_refusal(why, reader.place(target)))
}

pub fn explain_refusal(why: CannotAttack, place: Coord) -> String {
    match why {
        CannotAttack::OwnSector => format!("{place} is your own sector."),
        CannotAttack::NotAdjacent => format!("You have no sector or land unit next to {place}."),
        CannotAttack::Impassable => format!("{place} cannot be attacked: nobody can enter it."),
        CannotAttack::ChangedHands => format!("{place} has just changed hands, so the attack is called off."),
        CannotAttack::NoForces => format!("There is nobody to attack {place} with: see `info attack`."),
    }
}
