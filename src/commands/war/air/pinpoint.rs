//! The questions of a pinpoint raid over its target. The planes come home when the command ends, however it does.

use super::{list_units, names_unit, rough_efficiency};
use crate::commands::prelude::*;
use crate::config::{Config, Designation, Item, UnitKind};
use crate::rules::core::sightings;
use crate::rules::core::storms::{self, Effect};
use crate::rules::war::air::raid::{self, Raid, Run};
use crate::syntax::choose_by_letter;
use crate::world::{Class, SeenUnit, Source};

/// This many empty answers give the raid up.
const MAX_EMPTY_ANSWERS: u8 = 3;

#[derive(Clone, Copy)]
enum Choice {
    Units(UnitKind),
    Efficiency,
    Commodities,
    Facilities,
    Quit,
}

const CHOICES: [(&str, Choice); 7] = [
    ("ship", Choice::Units(UnitKind::Ship)),
    ("plane", Choice::Units(UnitKind::Plane)),
    ("land unit", Choice::Units(UnitKind::Land)),
    ("efficiency", Choice::Efficiency),
    ("commodities", Choice::Commodities),
    ("facilities", Choice::Facilities),
    ("quit", Choice::Quit),
];

fn choices(config: &Config) -> Vec<(&'static str, Choice)> {
    CHOICES.into_iter().filter(|(_, choice)| config.options.storms || !matches!(choice, Choice::Facilities)).collect()
}

/// What the raid is waiting to be told.
enum Question {
    Kind { empty_answers: u8 },
    Commodity,
    Target { run: Run, prompt: String },
}

/// Asks what to bomb until the raid is over.
pub async fn ask_for_targets(ctx: &mut Context<'_>) -> Outcome {
    let mut next = over_target(ctx, |game, reply, raid| Some(describe(game, reply, raid))).await?;
    while let Some(question) = next {
        let names: Vec<&str> = choices(ctx.config()).into_iter().map(|(name, _)| name).collect();
        let prompt = match &question {
            Question::Kind { .. } => &format!("Bomb what ({})? ", names.join(", ")),
            Question::Commodity => "Bomb which commodity? ",
            Question::Target { prompt, .. } => prompt,
        };
        let answer = ctx.ask(prompt).await.map_err(Stop::abort_fails)?;
        let answered = over_target(ctx, move |game, reply, raid| match question {
            Question::Kind { empty_answers } => pick_kind(game, reply, raid, answer.trim(), empty_answers),
            Question::Commodity => pick_commodity(game, reply, raid, answer.trim()),
            Question::Target { run, prompt } => pick_target(game, reply, raid, answer.trim(), run, prompt),
        });
        next = answered.await?;
    }
    Ok(())
}

/// Runs a step of the raid, if it is still there. With no question to follow, that is the command's last.
async fn over_target(
    ctx: &mut Context<'_>,
    step: impl FnOnce(&mut Game, &mut Reply, Raid) -> Option<Question> + Send + 'static,
) -> Outcome<Option<Question>> {
    ctx.step(move |game, reply| {
        let raid = Raid::of(game, reply.country());
        if raid.is_none() {
            say!(reply, "An update came first, so your planes have flown home.");
        }
        // The planes may have circled for long enough that a storm has come up.
        let raid = raid.filter(|raid| !storms::suffers(game, reply.country(), Effect::NoAirAttack, raid.at));
        let next = raid.and_then(|raid| step(game, reply, raid));
        if next.is_none() {
            reply.make_last();
        }
        Ok(next)
    })
    .await
}

fn describe(world: &mut World, reply: &mut Reply, raid: Raid) -> Question {
    let place = reply.viewer.coord(raid.at);
    let efficiency = rough_efficiency(world.sectors[raid.at].efficiency.get());
    let is_sea = world.sectors[raid.at].designation == Designation::SEA;
    let state = if is_sea { String::new() } else { format!(", {efficiency} built") };
    say!(reply, "Target {place}: {}{state}.", world.sector_type(raid.at).name);
    raid.note_sector(world);
    for kind in [UnitKind::Ship, UnitKind::Plane, UnitKind::Land] {
        let targets = raid.targets(world, kind);
        list_units(world, reply, &targets);
        raid.note(world, kind, &targets);
    }
    if raid.facilities(world) > 0 {
        say!(reply, "You can make out {}.", count(raid.facilities(world), "power facility"));
    }
    if raid.hears_submarines(world) {
        say!(reply, "There are submarines below.");
        let contact = SeenUnit::contact(UnitKind::Ship, raid.at, Source::Flight).of_class(Class::Submarine);
        sightings::note_unit(world, reply.country(), contact);
    }
    Question::Kind { empty_answers: 0 }
}

fn pick_kind(game: &mut Game, reply: &mut Reply, raid: Raid, answer: &str, empty_answers: u8) -> Option<Question> {
    match choose_by_letter(answer, &choices(game.config)) {
        Err(_) if answer.is_empty() && empty_answers + 1 < MAX_EMPTY_ANSWERS => {
            return Some(Question::Kind { empty_answers: empty_answers + 1 });
        }
        Err(why) if !answer.is_empty() => say!(reply, "{why}"),
        Ok(Choice::Quit) | Err(_) => {
            say!(reply, "Your planes turn for home.");
            return None;
        }
        Ok(Choice::Efficiency) => {
            raid.bomb_works(game);
            return None;
        }
        Ok(Choice::Facilities) if raid.facilities(game) == 0 => say!(reply, "You see no facilities to bomb."),
        Ok(Choice::Facilities) => {
            raid.bomb_facilities(game);
            return None;
        }
        Ok(Choice::Commodities) => {
            let reader = reply.reader(game);
            let present: Vec<&str> = raid.commodities(game).into_iter().map(|item| reader.item(item)).collect();
            if !present.is_empty() {
                say!(reply, "You can make out: {}.", present.join(", "));
                return Some(Question::Commodity);
            }
            say!(reply, "You see no commodities to bomb.");
        }
        Ok(Choice::Units(kind)) => {
            if !raid.targets(game, kind).is_empty() || (kind == UnitKind::Ship && raid.hears_submarines(game)) {
                return next_run(game, reply, raid, kind);
            }
            say!(reply, "You see no {}s to bomb.", kind.noun());
        }
    }
    Some(Question::Kind { empty_answers })
}

fn pick_commodity(game: &mut Game, reply: &mut Reply, raid: Raid, answer: &str) -> Option<Question> {
    match Item::parse(answer, game.config) {
        Ok(item) if raid.can_harm(game, item) => {
            raid.bomb_item(game, item);
            return None;
        }
        Ok(item) => say!(reply, "Bombs cannot harm {}.", game.config.tables.item(item).name),
        Err(why) => say!(reply, "{why}"),
    }
    Some(Question::Commodity)
}

fn next_run(game: &mut Game, reply: &mut Reply, raid: Raid, kind: UnitKind) -> Option<Question> {
    reply.relate(game);
    let run = raid.next_run(game, kind);
    let Some(((plane, targets), run)) = run.and_then(|run| Some((run.sights(game, raid)?, run))) else {
        say!(reply, "Your planes turn for home.");
        return None;
    };
    list_units(game, reply, &targets);
    raid.note(game, kind, &targets);
    let bombs = count(game.stats(plane).load, "bomb");
    let prompt = format!("{}, {bombs}.  Target ('~' to skip)? ", reply.reader(game).unit(plane));
    Some(Question::Target { run, prompt })
}

fn pick_target(
    game: &mut Game,
    reply: &mut Reply,
    raid: Raid,
    answer: &str,
    run: Run,
    prompt: String,
) -> Option<Question> {
    let Some((plane, targets)) = run.sights(game, raid) else {
        say!(reply, "That plane's chance passed while you were answering.");
        return next_run(game, reply, raid, run.kind());
    };
    if let Some(&target) = targets.iter().find(|&&id| names_unit(answer, id)) {
        raid::attack(game, plane, target);
    } else if answer != "~" {
        match answer {
            "?" => list_units(game, reply, &targets),
            // The same words for a submarine or a spy that is there, and for a number that nobody has.
            _ => say!(reply, "Give a number from the list, ? to see it again, or ~ to skip this plane."),
        }
        return Some(Question::Target { run, prompt });
    }
    next_run(game, reply, raid, run.kind())
}
