//! An easy bot's diplomacy: it answers in kind, picks on a neighbour with few soldiers, and tires of a long war.

use super::{Case, Stand, distance_to, is_fair_game};
use crate::advice::war::army;
use crate::bots::session::Bot;
use crate::config::Item;
use crate::view::Restraints;
use crate::world::{CountryId, Relation};

/// After this many updates of war it makes peace.
const LONGEST_WAR: i32 = 25;
/// A country with land within this many sectors of its capital is a neighbour.
const NEIGHBOURHOOD: i32 = 14;
/// It wants this many times the odds that its character asks for, since it has nothing but soldiers.
const TIMIDITY: f64 = 1.2;

pub fn decide(bot: &Bot, restraints: &Restraints, cases: &[Case], may_start_war: bool) -> Vec<Stand> {
    let is_at_peace = cases.iter().all(|case| case.rival.ours != Relation::AtWar && !case.is_provoked());
    let victim = (may_start_war && is_at_peace).then(|| weakest_neighbour(bot, restraints, cases)).flatten();
    cases
        .iter()
        .map(|case| if victim == Some(case.rival.id) { Stand::Attacks } else { reconsider(bot, case) })
        .collect()
}

/// The neighbour to make war on, if any is weak enough. Friends, and those at war already, are left alone.
fn weakest_neighbour(bot: &Bot, restraints: &Restraints, cases: &[Case]) -> Option<CountryId> {
    let open = cases.iter().filter(|case| {
        let is_near = distance_to(bot, case.rival.id).is_some_and(|distance| distance <= NEIGHBOURHOOD);
        is_fair_game(bot, restraints, case)
            && !case.rival.is_embattled
            && case.rival.ours <= Relation::Neutral
            && is_near
    });
    let (military, id) =
        open.filter_map(|case| Some((case.rival.holdings?.goods[Item::Military as usize], case.rival.id))).min()?;
    (f64::from(army::soldiers(&bot.planner)) >= military as f64 * bot.character.odds_for_war * TIMIDITY).then_some(id)
}

fn reconsider(bot: &Bot, case: &Case) -> Stand {
    let (rival, turn) = (&case.rival, bot.planner.turn);
    let is_weary = case.dealings.war_since.is_some_and(|since| turn - since >= LONGEST_WAR);
    let is_offered_peace = case.has_softened && !case.has_attacked;
    match rival.theirs {
        _ if !rival.is_active => Stand::Unchanged,
        _ if rival.ours == Relation::AtWar && (is_weary || is_offered_peace) => Stand::MakesPeace,
        _ if case.is_provoked() => Stand::FightsBack,
        _ if rival.ours == Relation::AtWar || !case.has_declared => Stand::Unchanged,
        Relation::Friendly | Relation::Allied if turn < case.dealings.truce_until => Stand::BearsGrudge,
        Relation::Friendly | Relation::Allied if !bot.character.makes_friends => Stand::SeesNoUseInFriendship,
        theirs => Stand::returning(theirs),
    }
}
