//! `standings`: each country's score and trend, and how near it is to each way of winning.

use crate::commands::prelude::*;
use crate::notices;
use crate::rules::nation::politics::ranking;
use crate::rules::nation::victory;
use crate::world::{Country, Phase, Standing, Status};

/// A score that has changed by less than this share in an update is steady.
const STEADY: f64 = 0.01;

pub async fn standings(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        let is_over = game.phase() == Phase::Ended;
        if let Some(state) = notices::phase(game) {
            say!(reply, "{state}");
        }
        if !game.config.victory.is_on() && !is_over {
            by_power_report(game, reply);
            say!(reply, "This game goes on until the deity ends it.");
            return Ok(());
        }
        if game.state.turn > 1 || is_over {
            say!(reply, "Standings after {}:", count(game.state.turn - 1, "update"));
            let active = game.countries.iter().filter(|country| country.status == Status::Active);
            table(game, reply, active.map(|country| (country, country.standing)).collect(), game.state.life.land);
        } else {
            say!(reply, "The first update brings the first scores.");
        }
        if !is_over {
            ways_of_winning(game, reply);
        }
        Ok(())
    })
    .await
}

/// A game that cannot be won keeps no standings, so they are no fresher than a report that somebody has paid for.
fn by_power_report(world: &World, reply: &mut Reply) {
    let ranks = world.ranking.ranks.iter().filter(|rank| rank.score > 0.0);
    let standing = |score, land| Standing { score, earlier_score: 0.0, land, updates_held: 0 };
    let rows: Vec<_> =
        ranks.map(|rank| (&world.countries[rank.country], standing(rank.score, rank.holdings.sectors))).collect();
    match world.ranking.made.filter(|_| !rows.is_empty()) {
        Some(made) => {
            say!(reply, "Standings by the power report of {}:", notices::date(world.config, made));
            table(world, reply, rows, 0);
        }
        None => say!(reply, "There are no scores until `power new` makes a report."),
    }
}

/// Prints a row for each country. `all_land` is 0 if it is not known.
fn table(world: &World, reply: &mut Reply, mut rows: Vec<(&Country, Standing)>, all_land: i64) {
    rows.sort_by(|(_, one), (_, other)| other.score.total_cmp(&one.score));
    let is_over = world.phase() == Phase::Ended;
    heading!(reply, "     country                score  trend     land  share");
    let mut is_any_rounded = false;
    for ((country, exact), place) in rows.into_iter().zip(1..) {
        let is_exact = is_over || reply.viewer.controls(country.id);
        let shown = if is_exact { exact } else { ranking::blur_standing(exact) };
        is_any_rounded |= !is_exact;
        let share = if all_land > 0 { format!("{}%", (100 * shown.land / all_land).min(100)) } else { String::new() };
        let (name, score, land) = (&country.name, shown.score, shown.land);
        let line = format!(
            "{place:3}  {name:19.19} {score:8.1}  {:7} {land:6} {share:>6}  {}",
            trend(exact),
            remark(world, country)
        );
        row!(reply, "{}", line.trim_end());
    }
    if is_any_rounded {
        say!(reply, "Other countries' figures are rounded.");
    }
}

fn trend(standing: Standing) -> &'static str {
    match standing.score / standing.earlier_score - 1.0 {
        _ if standing.earlier_score <= 0.0 => "",
        STEADY.. => "rising",
        change if change <= -STEADY => "falling",
        _ => "steady",
    }
}

fn remark(world: &World, country: &Country) -> String {
    if world.state.life.winners.contains(&country.id) {
        "winner".to_owned()
    } else if country.has_resigned {
        "resigned".to_owned()
    } else if country.is_defeated {
        "defeated".to_owned()
    } else if country.standing.updates_held > 0 && world.phase() != Phase::Ended {
        format!("held for {}", country.standing.updates_held)
    } else {
        String::new()
    }
}

fn ways_of_winning(world: &World, reply: &mut Reply) {
    let rules = &world.config.victory;
    say!(reply, "\nTo win:");
    if let Some(needed) = victory::land_needed(world) {
        let known =
            (world.state.life.land > 0).then(|| format!(", which is {needed} of {} sectors,", world.state.life.land));
        let (share, span) = (rules.land_share, count(rules.hold_updates, "update"));
        let mut text = format!("Hold {share}% of the land{} for {span} running.", known.unwrap_or_default());
        if let Some((leaders, held)) = victory::land_leaders(world) {
            let have = agree(leaders.len(), "has", "have");
            text += &format!(" {} {have} for {held}.", notices::country_names(world, &leaders));
        }
        reply.hanging("  ", &text);
    }
    if rules.last_standing {
        let left = victory::rivals_left(world).count();
        reply.hanging(
            "  ",
            &format!("Be the last left. {} {} in the game.", count(left, "country"), agree(left, "is", "are")),
        );
    }
    if rules.last_update > 0 {
        let to_come = (rules.last_update - (world.state.turn - 1)).max(1);
        let text = format!(
            "Have the highest score after update {}, which is {} away.",
            rules.last_update,
            count(to_come, "update")
        );
        reply.hanging("  ", &text);
    }
    if rules.max_winners > 1 {
        say!(reply, "Up to {} countries that are all allied with each other count as one.", rules.max_winners);
    }
}
