//! The diplomacy of a bot that plays to win: every war, peace and friendship has to pay.

use super::{Balance, Case, Stand, distance_to, is_fair_game};
use crate::bots::forces::{self, Arm};
use crate::bots::session::Bot;
use crate::bots::war;
use crate::view::Restraints;
use crate::world::{CountryId, Relation};

/// What the odds for a war are multiplied by: against one who is at war already, a leader, one who has wronged the bot,
/// and a friend.
const EMBATTLED: f64 = 1.3;
const LEADING: f64 = 2.0;
const WRONGED: f64 = 1.25;
const FRIENDLY: f64 = 0.75;
/// Each sector of distance takes this share off the odds.
const PER_SECTOR_AWAY: f64 = 0.015;
/// In a game that can be won, each update of age takes this much off the odds that a bot waits for, down to the second.
const IMPATIENCE: (f64, f64) = (0.025, 0.7);
/// A bot joins in another's war, and risks falling out over the spoils, only with this many times the victim's might.
const OVERWHELMING: f64 = 1.7;
/// A bot gives up a plan for war that has not come off in this many updates.
const LONGEST_PLOT: i32 = 16;
/// From the choice of a victim to the war takes at least this many updates, which is the warning that a friend gets.
const SHORTEST_PLOT: i32 = 2;
/// A bot that has a border with its victim waits this many updates for its fleet.
const LONGEST_WAIT: i32 = 6;
/// A war in which nothing has been taken for this many updates is a stalemate.
const STALEMATE: i32 = 7;
/// So few sectors won or lost decide nothing.
const TRIFLE: i64 = 3;
/// A bot that has taken a sector within this many updates, and has more than it began with, is winning.
const MOMENTUM: i32 = 3;
/// It waits this many updates for an answer to an offer of peace, and the second figure before it makes another.
const PEACE_TALKS: (i32, i32) = (2, 5);
/// A country with this share of the bot's might is worth having as a friend.
const EQUAL: f64 = 0.8;
/// A bot takes no friend before this age, since nothing is known yet of what one is worth.
const AGE_OF_FRIENDSHIP: i32 = 12;

/// A stand for each of the cases.
pub fn decide(bot: &mut Bot, restraints: &Restraints, cases: &[Case], may_start_war: bool) -> Vec<Stand> {
    let (balance, turn) = (Balance::of(bot, cases), bot.planner.turn);
    let is_busy = cases.iter().any(|case| (case.dealings.war_since.is_some() || case.is_provoked()) && case.land() > 0);
    for case in cases {
        let is_off = |since: i32| is_busy || turn - since > LONGEST_PLOT || !is_prey(bot, restraints, case, &balance);
        if case.dealings.plotted_since.is_some_and(is_off) {
            bot.memory.dealings(case.rival.id).plotted_since = None;
        }
    }
    let is_free = may_start_war && bot.budget.can_afford_war && !is_busy && bot.memory.quarry().is_none();
    if let Some(victim) = is_free.then(|| choose_victim(bot, restraints, cases, &balance)).flatten() {
        bot.memory.dealings(victim).plotted_since = Some(turn);
    }
    let quarry = bot.memory.quarry();
    let stage = cases.iter().find(|case| Some(case.rival.id) == quarry).map(|case| stage_of_plot(bot, case));
    bot.unwarned = quarry.filter(|_| stage == Some(Plot::Sailing));
    let stand = |case: &Case| match case.dealings.war_since {
        _ if !case.rival.is_active => Stand::Unchanged,
        Some(since) => in_war(bot, case, &balance, since),
        None if case.is_provoked() => Stand::FightsBack,
        None if case.rival.ours == Relation::AtWar => Stand::Attacks,
        None if case.has_declared && case.rival.theirs == Relation::AtWar => Stand::AcceptsWar,
        None if quarry != Some(case.rival.id) => in_peace(bot, case, &balance, is_busy || quarry.is_some()),
        None if stage == Some(Plot::Ripe) => cause_for_war(&balance, case),
        None => keep_distance(case),
    };
    cases.iter().map(stand).collect()
}

/// Whether a war on a country would be worth planning. While there is a leader, no other is.
fn is_prey(bot: &Bot, restraints: &Restraints, case: &Case, balance: &Balance) -> bool {
    let is_left_to_others = case.rival.is_embattled && balance.might < OVERWHELMING * case.might();
    let is_due = balance.leader.map_or(!is_left_to_others, |leader| leader == case.rival.id);
    is_due && is_fair_game(bot, restraints, case) && case.dealings.war_since.is_none() && case.land() > 0
}

/// The country against which the odds are best, if they are good enough and the bot can get at it.
fn choose_victim(bot: &Bot, restraints: &Restraints, cases: &[Case], balance: &Balance) -> Option<CountryId> {
    let odds = |case: &Case| {
        let can_reach = |&distance: &i32| distance == 0 || forces::can_build(bot, Arm::Transport);
        let (rival, distance) = (&case.rival, distance_to(bot, case.rival.id).filter(can_reach)?);
        let factors = [
            (rival.is_embattled, EMBATTLED),
            (balance.leader == Some(rival.id), LEADING),
            (case.dealings.wrongs > 0, WRONGED),
            (rival.ours > Relation::Neutral, FRIENDLY),
            (true, 1.0 - PER_SECTOR_AWAY * f64::from(distance)),
        ];
        let factor: f64 = factors.iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product();
        Some((factor * balance.might / case.might(), rival.id))
    };
    let prey = cases.iter().filter(|case| is_prey(bot, restraints, case, balance));
    let (odds, victim) = prey.filter_map(odds).max_by(|one, other| one.0.total_cmp(&other.0))?;
    let waited = if bot.planner.config.victory.is_on() { bot.planner.age() - bot.skill.peaceful_youth } else { 0 };
    (odds >= (bot.character.odds_for_war - IMPATIENCE.0 * f64::from(waited)).max(IMPATIENCE.1)).then_some(victim)
}

/// How far a plan for war has come.
#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Gathering,
    /// The fleet is to sail while there is still peace, and so no gun fires on it.
    Sailing,
    Ripe,
}

fn stage_of_plot(bot: &Bot, case: &Case) -> Plot {
    let (rival, waited) = (&case.rival, case.dealings.plotted_since.map_or(0, |since| bot.planner.turn - since));
    let has_border = || distance_to(bot, rival.id) == Some(0);
    if waited < SHORTEST_PLOT || rival.ours > Relation::Neutral {
        Plot::Gathering
    } else if war::is_ready_to_invade(bot, rival.id) {
        if bot.skill.is_ruthless && rival.theirs >= Relation::Neutral { Plot::Sailing } else { Plot::Ripe }
    } else if (waited >= LONGEST_WAIT || !forces::can_build(bot, Arm::Transport)) && has_border() {
        Plot::Ripe
    } else {
        Plot::Gathering
    }
}

pub fn cause_for_war(balance: &Balance, case: &Case) -> Stand {
    match case.dealings.wrongs {
        _ if balance.leader == Some(case.rival.id) => Stand::OpposesLeader,
        0 => Stand::Attacks,
        _ => Stand::Avenges,
    }
}

fn in_war(bot: &Bot, case: &Case, balance: &Balance, since: i32) -> Stand {
    let (rival, dealings, turn) = (&case.rival, &case.dealings, bot.planner.turn);
    let (gained, lull) =
        (bot.planner.sectors.len() as i64 - i64::from(dealings.land_before), turn - dealings.last_gain);
    let has_greater_care = balance.leader.is_some_and(|leader| leader != rival.id);
    let is_ahead = (gained > TRIFLE && lull <= MOMENTUM) || (balance.might > 2.0 * case.might() && lull < STALEMATE);
    let is_stuck = lull >= STALEMATE || (gained <= TRIFLE && turn - since >= STALEMATE);
    let is_losing = gained < -TRIFLE && turn - since > MOMENTUM;
    let (war_pays, peace_pays) = (is_ahead && !has_greater_care, is_stuck || is_losing || has_greater_care);
    let since_offer = dealings.offered_peace.map_or(i32::MAX, |offered| turn - offered);
    let is_offered_peace = case.has_softened && (peace_pays || !case.has_attacked);
    let is_landless = rival.holdings.map_or(distance_to(bot, rival.id).is_none(), |holdings| holdings.sectors == 0);
    match rival.ours {
        _ if is_landless && turn > since => Stand::MakesPeace,
        Relation::AtWar if war_pays && is_offered_peace => Stand::RefusesPeace,
        Relation::AtWar if war_pays => Stand::Unchanged,
        Relation::AtWar if is_offered_peace => Stand::MakesPeace,
        Relation::AtWar if peace_pays && rival.theirs > Relation::AtWar && !case.has_attacked => Stand::MakesPeace,
        Relation::AtWar if peace_pays && since_offer >= PEACE_TALKS.1 => Stand::OffersPeace,
        Relation::AtWar => Stand::Unchanged,
        // It has offered peace.
        _ if rival.theirs >= Relation::Neutral => Stand::MakesPeace,
        _ if rival.attacks > 0 => Stand::FightsBack,
        _ if rival.theirs == Relation::Hostile => Stand::MakesPeace,
        _ if since_offer > PEACE_TALKS.0 => Stand::AcceptsWar,
        _ => Stand::Unchanged,
    }
}

/// Towards a country that it will be no friend of: the leader, or its next victim.
fn keep_distance(case: &Case) -> Stand {
    match (case.rival.ours > Relation::Neutral, case.rival.theirs > Relation::Neutral) {
        (true, _) => Stand::EndsFriendship,
        (false, true) => Stand::SeesNoUseInFriendship,
        (false, false) => Stand::Unchanged,
    }
}

fn in_peace(bot: &Bot, case: &Case, balance: &Balance, has_other_cares: bool) -> Stand {
    let (rival, planner) = (&case.rival, &bot.planner);
    let is_equal = rival.holdings.is_some() && case.might() >= EQUAL * balance.might;
    let is_worth_having = bot.character.makes_friends && planner.age() >= AGE_OF_FRIENDSHIP && is_equal;
    match rival.theirs {
        Relation::Hostile if case.has_declared => Stand::ReturnsHostility,
        Relation::AtWar | Relation::Hostile => Stand::Unchanged,
        _ if balance.leader == Some(rival.id) => keep_distance(case),
        _ if balance.leader.is_some() && case.land() > 0 => Stand::AlliesAgainstLeader,
        Relation::Neutral => Stand::Neutral,
        _ if rival.ours > Relation::Neutral => Stand::returning(rival.theirs),
        _ if case.dealings.wrongs > 0 || planner.turn < case.dealings.truce_until => Stand::BearsGrudge,
        _ if has_other_cares || is_worth_having => Stand::returning(rival.theirs),
        _ => Stand::SeesNoUseInFriendship,
    }
}
