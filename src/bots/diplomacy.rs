//! Answering declarations and telegrams, starting wars, and ending them.

use std::sync::Mutex;

use super::memory::Dealings;
use super::session::{Bot, Played};
use crate::advice::Planner;
use crate::advice::war::army;
use crate::view::{Restraints, Rival};
use crate::world::{CountryId, Relation};

/// A bot starts no war until it has been out of sanctuary for this many updates.
const PEACEFUL_YOUTH: i32 = 30;
/// Until this age a bot leaves another as much land as a start has. Otherwise one of them is a giant, and others are
/// gone, by the time that a person meets them.
const LIMITED_WARS_UNTIL: i32 = 80;
/// After this many updates of war a bot offers peace.
const LONGEST_WAR: i32 = 25;
/// After a war a bot keeps the peace for this many updates.
const TRUCE: i32 = 15;
/// A bot pays for a fresh power report, and looks for a victim, once in this many updates.
const UPDATES_PER_REVIEW: i32 = 4;
/// A country with land within this many sectors of its capital, or on its border, is a neighbour.
const NEIGHBOURHOOD: i32 = 14;

pub async fn conduct(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (mut rivals, restraints) = bot.read(|view| (view.rivals(), view.restraints())).await?;
    let is_seeking_war = !restraints.is_stand_in && is_seeking_war(bot);
    let is_fighting = |rival: &Rival| rival.attacks > 0 || rival.ours.min(rival.theirs) == Relation::AtWar;
    if is_seeking_war
        || rivals.iter().any(|rival| is_fighting(rival) && spoils(&bot.planner, &restraints, rival).is_some())
    {
        bot.send("power new".to_owned()).await?;
        rivals = bot.read(|view| view.rivals()).await?;
    }
    let is_at_peace = rivals.iter().all(|rival| rival.ours != Relation::AtWar && rival.attacks == 0);
    let victim = if is_seeking_war && is_at_peace { weakest_neighbour(bot, &restraints, &rivals) } else { None };
    // Without a capital it can only answer an attack, and what it has not answered must not count as heard.
    let can_declare = bot.planner.has_capital && bot.has_btus();
    for rival in &rivals {
        let is_provoked = rival.is_active && rival.attacks > 0 && rival.ours != Relation::AtWar;
        let relation = match rival.is_active && can_declare {
            true if victim == Some(rival.id) => Relation::AtWar,
            true => reconsider(bot, rival),
            false if is_provoked => Relation::AtWar,
            false => rival.ours,
        };
        if relation != rival.ours {
            bot.insist_on(format!("declare {} {}", declaration(relation), rival.id)).await?;
        }
        if relation == Relation::AtWar {
            bot.enemies.insert(rival.id);
            bot.spoils.extend(spoils(&bot.planner, &restraints, rival).map(|sectors| (rival.id, sectors)));
        }
        // Bots never write to each other, so no exchange can go on for ever.
        if !restraints.bots.contains(&rival.id) && (rival.has_written || relation != rival.ours) {
            write(bot, rival.id, letter(rival, relation)).await?;
        }
    }
    if bot.enemies.is_empty() {
        bot.memory.repulses.clear();
    }
    if restraints.is_stand_in { Ok(()) } else { bot.send("read yes".to_owned()).await }
}

fn is_seeking_war(bot: &Bot) -> bool {
    let planner = &bot.planner;
    let is_due = (planner.turn + i32::from(planner.country.id.0)) % UPDATES_PER_REVIEW == 0;
    is_due && planner.age() >= PEACEFUL_YOUTH && planner.has_spare_money()
}

/// How many sectors the bot would take from a country, if there is a limit.
fn spoils(planner: &Planner, restraints: &Restraints, rival: &Rival) -> Option<i64> {
    let is_limited = restraints.bots.contains(&rival.id) && planner.age() < LIMITED_WARS_UNTIL;
    is_limited.then(|| rival.sectors.unwrap_or(0) - i64::from(planner.config.world.continent_size))
}

/// The neighbour to make war on, if any is weak enough. Friends, newcomers and those at war already are left alone.
fn weakest_neighbour(bot: &Bot, restraints: &Restraints, rivals: &[Rival]) -> Option<CountryId> {
    let planner = &bot.planner;
    let is_neighbour = |id: CountryId| {
        let mut theirs = bot.memory.sightings.iter().filter(|(_, sighting)| sighting.owner == id);
        theirs.any(|(at, _)| {
            planner.grid.distance(*at, planner.country.capital) <= NEIGHBOURHOOD || planner.border.contains(at)
        })
    };
    let is_fair_game = |rival: &&Rival| {
        let is_in_truce =
            bot.memory.dealings.get(&rival.id).is_some_and(|dealings| planner.turn < dealings.truce_until);
        let is_newcomer = restraints.newcomers.contains(&rival.id);
        let is_spared = is_newcomer || rival.is_embattled || rival.ours > Relation::Neutral || is_in_truce;
        rival.is_active
            && !is_spared
            && spoils(planner, restraints, rival).is_none_or(|sectors| sectors > 0)
            && is_neighbour(rival.id)
    };
    let (military, id) =
        rivals.iter().filter(is_fair_game).filter_map(|rival| Some((rival.military?, rival.id))).min()?;
    (f64::from(army::soldiers(planner)) >= military as f64 * bot.personality.odds_for_war).then_some(id)
}

/// The relation to have towards a country from now on.
fn reconsider(bot: &mut Bot, rival: &Rival) -> Relation {
    let turn = bot.planner.turn;
    let dealings: &mut Dealings = bot.memory.dealings.entry(rival.id).or_default();
    let has_declared = dealings.heard.replace(rival.theirs).unwrap_or(Relation::Neutral) != rival.theirs;
    if rival.ours == Relation::AtWar {
        let is_weary = turn - *dealings.war_since.get_or_insert(turn) >= LONGEST_WAR;
        let has_attacked = std::mem::replace(&mut dealings.attacks_heard, rival.attacks) != rival.attacks;
        let is_offered_peace = has_declared && rival.theirs >= Relation::Neutral && !has_attacked;
        if !is_weary && !is_offered_peace {
            return Relation::AtWar;
        }
        dealings.war_since = None;
        dealings.attacks_heard = 0;
        dealings.truce_until = turn + TRUCE;
        return Relation::Neutral;
    }
    match rival.theirs {
        _ if rival.attacks > 0 => Relation::AtWar,
        _ if !has_declared => rival.ours,
        theirs if bot.personality.makes_friends && turn >= dealings.truce_until => theirs,
        theirs => theirs.min(Relation::Neutral),
    }
}

fn declaration(relation: Relation) -> &'static str {
    match relation {
        Relation::AtWar => "war",
        Relation::Hostile => "hostility",
        Relation::Neutral => "neutrality",
        Relation::Friendly => "friendly",
        Relation::Allied => "alliance",
    }
}

/// The lines of a telegram. A bot cannot read, so it only says where it stands.
fn letter(rival: &Rival, relation: Relation) -> [&'static str; 2] {
    let stand = match relation {
        Relation::AtWar if rival.attacks > 0 => "You have attacked us, and we will fight back.",
        Relation::AtWar => "We are at war with you.",
        Relation::Hostile => "We have noted your hostility, and return it.",
        Relation::Neutral if rival.ours == Relation::AtWar => "There has been enough fighting. We offer you peace.",
        Relation::Neutral if rival.theirs > Relation::Neutral => "We thank you, but we will stay neutral.",
        Relation::Neutral => "We have no quarrel with you today.",
        Relation::Friendly => "We count you among our friends.",
        Relation::Allied => "We stand with you as allies.",
    };
    [stand, "(The computer plays this country, and heeds only `declare`: see `info Bots`.)"]
}

async fn write(bot: &mut Bot, to: CountryId, text: [&'static str; 2]) -> Played {
    let lines = Mutex::new(text.into_iter().chain(["."]));
    bot.converse(format!("telegram {to}"), &|_| lines.lock().ok()?.next().map(str::to_owned)).await
}
