//! Answering declarations and telegrams, starting wars, and ending them.

mod balance;
mod letters;
mod shrewd;
mod simple;

use super::session::{Bot, Played};
use crate::advice::Planner;
use crate::view::{Restraints, Rival};
use crate::world::{CountryId, Dealings, Place, Relation};
use balance::Balance;
use letters::Stand;

/// In a game that nobody can win, a bot leaves another as much land as a start has until this age. Otherwise one of them
/// is a giant, and others are gone, by the time that a person meets them.
const LIMITED_WARS_UNTIL: i32 = 80;
/// After a war a bot keeps the peace for this many updates.
const TRUCE: i32 = 8;

/// A rival, and what it has done since the bot last looked.
struct Case {
    rival: Rival,
    dealings: Dealings,
    has_declared: bool,
    /// Its relation towards the bot is better than it was.
    has_softened: bool,
    has_attacked: bool,
}

impl Case {
    fn of(bot: &mut Bot, restraints: &Restraints, rival: Rival) -> Case {
        let dealings = *bot.memory.dealings(rival.id);
        let heard = dealings.heard.unwrap_or(Relation::Neutral);
        // Until another bot has had its move and made peace too, its forts still fire on the ships that are going home.
        let is_excused = restraints.bots.contains(&rival.id) && dealings.truce_until - bot.planner.turn >= TRUCE - 1;
        let has_attacked = ![0, dealings.attacks_heard].contains(&rival.attacks) && !is_excused;
        Case { rival, dealings, has_declared: rival.theirs != heard, has_softened: rival.theirs > heard, has_attacked }
    }

    /// Whether the rival has attacked, and the bot has not gone to war over it.
    fn is_provoked(&self) -> bool {
        self.rival.is_active && self.has_attacked && self.rival.ours != Relation::AtWar
    }
}

pub async fn conduct(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (mut rivals, restraints) = bot.read(|view| (view.rivals(), view.restraints())).await?;
    let planner = &bot.planner;
    let is_grown =
        planner.age() >= bot.skill.peaceful_youth + if bot.skill.is_easy { 0 } else { bot.character.patience };
    let is_review = (planner.turn + i32::from(planner.country.id.0)) % bot.skill.updates_per_review == 0;
    let may_start_war = is_review && is_grown && planner.has_spare_money() && !restraints.is_stand_in;
    let is_fighting = |rival: &Rival| rival.attacks > 0 || rival.ours.min(rival.theirs) == Relation::AtWar;
    let needs_figures = |rival: &Rival| {
        is_fighting(rival) && (is_review || rival.holdings.is_none() || spoils(planner, &restraints, rival).is_some())
    };
    let is_suitor = |rival: &Rival| rival.theirs > rival.ours.max(Relation::Neutral) && is_review && !bot.skill.is_easy;
    if planner.config.options.hidden {
        for rival in rivals.iter_mut().filter(|rival| rival.is_active) {
            rival.holdings = Some(balance::guess(bot, rival.id));
        }
    } else if may_start_war || rivals.iter().any(|rival| needs_figures(rival) || is_suitor(rival)) {
        bot.send("power new".to_owned()).await?;
        rivals = bot.read(|view| view.rivals()).await?;
    }
    let cases: Vec<Case> = rivals.into_iter().map(|rival| Case::of(bot, &restraints, rival)).collect();
    // Without a capital it can only answer an attack, and what it has not answered must not count as heard.
    let can_declare = bot.planner.has_capital && bot.has_btus();
    let stands = match bot.skill.is_easy {
        _ if !can_declare => cases.iter().map(reflex).collect(),
        true => simple::decide(bot, &restraints, &cases, may_start_war),
        false => shrewd::decide(bot, &restraints, &cases, may_start_war),
    };
    for (case, stand) in cases.iter().zip(stands) {
        if can_declare {
            let dealings = bot.memory.dealings(case.rival.id);
            (dealings.heard, dealings.attacks_heard) = (Some(case.rival.theirs), case.rival.attacks);
        }
        take_stand(bot, &restraints, case, stand, case.rival.has_written || (can_declare && case.has_declared)).await?;
    }
    if bot.enemies.is_empty() {
        bot.memory.repulses.clear();
    }
    bot.remember().await?;
    if restraints.is_stand_in { Ok(()) } else { bot.send("read yes".to_owned()).await }
}

/// Declares the war that the bot has been gathering its forces for.
pub async fn open_war(bot: &mut Bot, victim: CountryId) -> Played {
    let (rivals, restraints) = bot.read(|view| (view.rivals(), view.restraints())).await?;
    let cases: Vec<Case> = rivals.into_iter().map(|rival| Case::of(bot, &restraints, rival)).collect();
    let Some(case) = cases.iter().find(|case| case.rival.id == victim) else { return Ok(()) };
    take_stand(bot, &restraints, case, shrewd::cause_for_war(&Balance::of(bot, &cases), case), false).await?;
    bot.remember().await
}

/// Goes to war with whoever has attacked or declared it, and leaves all else for the bot's next move.
pub async fn answer_attacks(bot: &mut Bot) -> Played {
    let (rivals, restraints) = bot.read(|view| (view.rivals(), view.restraints())).await?;
    for rival in rivals {
        let case = Case::of(bot, &restraints, rival);
        // Another bot's forts may fire on the ships that an offer of peace has called home.
        let is_waiting = case.dealings.offered_peace == Some(bot.planner.turn) && restraints.bots.contains(&rival.id);
        let is_challenged = case.has_declared && rival.theirs == Relation::AtWar && rival.ours != Relation::AtWar;
        let stand = match reflex(&case) {
            _ if is_waiting => Stand::Unchanged,
            Stand::Unchanged if is_challenged => Stand::AcceptsWar,
            stand => stand,
        };
        if stand != Stand::Unchanged {
            bot.memory.dealings(rival.id).heard = Some(rival.theirs);
        }
        take_stand(bot, &restraints, &case, stand, false).await?;
    }
    Ok(())
}

fn reflex(case: &Case) -> Stand {
    if case.is_provoked() { Stand::FightsBack } else { Stand::Unchanged }
}

/// Declares what a stand comes to, notes where that leaves the two countries, and tells a person why.
async fn take_stand(bot: &mut Bot, restraints: &Restraints, case: &Case, stand: Stand, owes_reply: bool) -> Played {
    let (rival, turn, land) = (&case.rival, bot.planner.turn, bot.planner.sectors.len() as u32);
    let relation = stand.relation().unwrap_or(rival.ours);
    if relation != rival.ours {
        bot.insist_on(format!("declare {} {}", declaration(relation), rival.id)).await?;
    }
    let dealings = bot.memory.dealings(rival.id);
    if relation != rival.ours && [relation, rival.ours].contains(&Relation::AtWar) {
        dealings.attacks_heard = 0;
    }
    if relation == Relation::AtWar && dealings.war_since.is_none() {
        let wrongs = dealings.wrongs.saturating_add(matches!(stand, Stand::FightsBack | Stand::AcceptsWar).into());
        *dealings = Dealings {
            wrongs,
            war_since: Some(turn),
            land_before: land,
            last_gain: turn,
            plotted_since: None,
            offered_peace: None,
            ..*dealings
        };
    } else if relation >= Relation::Neutral && dealings.war_since.take().is_some() {
        dealings.truce_until = turn + TRUCE;
    } else if stand == Stand::OffersPeace {
        dealings.offered_peace = Some(turn);
    }
    if relation == Relation::AtWar && rival.is_active {
        bot.has_given_notice |=
            relation != rival.ours && stand.is_aggression() && gives_notice(bot, restraints, rival.id);
        bot.enemies.insert(rival.id);
        bot.spoils.extend(spoils(&bot.planner, restraints, rival).map(|sectors| (rival.id, sectors)));
    }
    // Bots never write to each other, so no exchange can go on for ever.
    if !restraints.bots.contains(&rival.id) && (owes_reply || relation != rival.ours) {
        letters::write(bot, rival.id, stand, relation).await?;
    }
    Ok(())
}

/// Whether the bot leaves an update between declaring war on a country and striking overseas.
fn gives_notice(bot: &Bot, restraints: &Restraints, to: CountryId) -> bool {
    !bot.skill.is_ruthless && !restraints.bots.contains(&to)
}

/// How many sectors the bot would take from a country, if there is a limit.
fn spoils(planner: &Planner, restraints: &Restraints, rival: &Rival) -> Option<i64> {
    let is_limited =
        restraints.bots.contains(&rival.id) && planner.age() < LIMITED_WARS_UNTIL && !planner.config.victory.is_on();
    is_limited.then(|| rival.holdings.map_or(0, |it| it.sectors) - i64::from(planner.config.world.continent_size))
}

/// Whether the bot may start a war on a country at all.
fn is_fair_game(bot: &Bot, restraints: &Restraints, case: &Case) -> bool {
    let is_spared = restraints.newcomers.contains(&case.rival.id) || bot.planner.turn < case.dealings.truce_until;
    case.rival.is_active
        && !is_spared
        && spoils(&bot.planner, restraints, &case.rival).is_none_or(|sectors| sectors > 0)
}

/// How near to the capital the bot has seen a country's land. A common border counts as 0.
fn distance_to(bot: &Bot, id: CountryId) -> Option<i32> {
    let planner = &bot.planner;
    let theirs = bot.memory.sightings.iter().filter(|(_, sighting)| sighting.owner == id);
    let distance =
        |at: Place| if planner.border.contains(&at) { 0 } else { planner.grid.distance(at, planner.country.capital) };
    theirs.map(|(&at, _)| distance(at)).min()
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
