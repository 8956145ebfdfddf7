//! Winning and losing: what is checked after each update, and how a game ends.

mod defeat;
mod sides;

pub use defeat::{may_resettle, resettle, resign};

use super::politics::ranking;
use crate::config::Designation;
use crate::rules::core::news::{self, Action};
use crate::rules::{Game, Milestone};
use crate::world::{Country, CountryId, Phase, Standing, Status, Victory, World};
use sides::{Side, best_side};

/// Whether a country can still win. One that has resigned cannot, though the computer plays it on.
fn is_contender(country: &Country) -> bool {
    country.status == Status::Active && !country.is_defeated && !country.has_resigned
}

/// Takes stock after an update, and ends the game if it has been won.
pub fn judge(game: &mut Game) {
    let rules = &game.config.victory;
    if rules.defeat || rules.is_on() {
        defeat::find_defeated(game);
    }
    if !rules.is_on() {
        return;
    }
    take_stock(game);
    count_holding(game);
    let leading = land_leaders(game);
    if let Some((leaders, _)) = leading.clone().filter(|&(_, held)| held >= rules.hold_updates) {
        end(game, leaders, Victory::LandShare);
    } else if let Some(survivors) = last_standing(game) {
        end(game, survivors, Victory::LastStanding);
    } else if rules.last_update > 0 && game.state.turn > rules.last_update {
        let best = best_side(game, None, |country| Some(country.standing.score));
        end(game, best.members, Victory::Score);
    } else if let Some((leaders, held)) = leading {
        game.announce(Milestone::NearVictory { leaders, updates_left: rules.hold_updates - held });
    }
}

/// Ends the game on the deity's word, with the scores as they are now.
pub fn decree(game: &mut Game, winners: Vec<CountryId>) {
    take_stock(game);
    end(game, winners, Victory::Decree);
}

fn end(game: &mut Game, winners: Vec<CountryId>, victory: Victory) {
    let now = game.now();
    game.state.edit(|state| {
        state.life.phase = Phase::Ended;
        state.life.ended = now;
        state.life.victory = victory;
        state.life.winners.clone_from(&winners);
    });
    for &winner in &winners {
        news::report(game, winner, Action::WonGame, CountryId::NOBODY, 1);
    }
    game.announce(Milestone::Ended { winners, victory });
}

/// Whether a sector counts towards a share of the land.
fn is_land(designation: Designation) -> bool {
    ![Designation::SEA, Designation::SANCTUARY, Designation::BRIDGE_SPAN, Designation::BRIDGE_TOWER]
        .contains(&designation)
}

/// Stores each country's score and land.
fn take_stock(game: &mut Game) {
    let mut owned = vec![0; game.countries.len()];
    for ground in game.grid.places().map(|at| game.sectors.ground(at)).filter(|ground| is_land(ground.designation)) {
        owned[usize::from(ground.owner)] += 1;
    }
    game.state.edit(|state| state.life.land = owned.iter().sum());
    for rank in ranking::survey(game).ranks {
        let old = game.countries[rank.country].standing;
        let land = if rank.is_active { owned[usize::from(rank.country)] } else { 0 };
        let standing = Standing { score: rank.score, earlier_score: old.score, land, ..old };
        if standing != old {
            game.countries.edit(rank.country, |country| country.standing = standing);
        }
    }
}

/// The fewest sectors that make `victory.land_share`. `None` if land cannot win this game.
pub fn land_needed(world: &World) -> Option<i64> {
    let share = i64::from(world.config.victory.land_share);
    (share > 0).then(|| ((world.state.life.land * share + 99) / 100).max(1))
}

fn holds_share(world: &World, side: &Side) -> bool {
    land_needed(world).is_some_and(|needed| side.total >= needed as f64)
}

/// Counts one more update for each country on a side that holds the share, and starts the others again from none.
fn count_holding(game: &mut Game) {
    let is_holding = |country: &Country| {
        is_contender(country)
            && land_needed(game).is_some()
            && holds_share(game, &best_side(game, Some(country.id), |ally| Some(ally.standing.land as f64)))
    };
    let counted = |country: &Country| if is_holding(country) { country.standing.updates_held + 1 } else { 0 };
    let counts: Vec<(CountryId, i32)> = game.countries_in_use().map(|country| (country.id, counted(country))).collect();
    for (id, held) in counts {
        if game.countries[id].standing.updates_held != held {
            game.countries.edit(id, |country| country.standing.updates_held = held);
        }
    }
}

/// The side that has held the share of the land for longest, and for how many updates. An ally that has joined
/// later is part of it only if the share needs its land.
pub fn land_leaders(world: &World) -> Option<(Vec<CountryId>, i32)> {
    let most = world.config.victory.hold_updates;
    let mut spans: Vec<i32> = world.countries.iter().map(|country| country.standing.updates_held.min(most)).collect();
    spans.sort_unstable();
    spans.dedup();
    spans.into_iter().rev().filter(|&span| span > 0).find_map(|span| {
        let land = |country: &Country| (country.standing.updates_held >= span).then_some(country.standing.land as f64);
        Some(best_side(world, None, land)).filter(|side| holds_share(world, side)).map(|side| (side.members, span))
    })
}

/// The countries that can still win, and those in sanctuary that will. A start that nobody has claimed is no rival.
pub fn rivals_left(world: &World) -> impl Iterator<Item = &Country> {
    let is_sheltering = |country: &Country| {
        country.status == Status::Sanctuary && !world.is_unclaimed(country) && !country.has_resigned
    };
    world.countries.iter().filter(move |country| is_contender(country) || is_sheltering(country))
}

/// The countries that are left, if they are one side and that wins the game.
fn last_standing(world: &World) -> Option<Vec<CountryId>> {
    if !world.config.victory.last_standing || !world.state.life.has_lost_rival {
        return None;
    }
    Some(best_side(world, None, |_| Some(1.0)).members).filter(|side| side.len() == rivals_left(world).count())
}
