//! `standings`: each country's score and trend, and how near it is to each way of winning.

use serde::Serialize;

use crate::commands::prelude::*;
use crate::notices;
use crate::rules::nation::politics::ranking;
use crate::rules::nation::victory;
use crate::world::{Country, Phase, Standing, Status};

/// A score that has changed by less than this share in an update is steady.
const STEADY: f64 = 0.01;

/// The race for victory, as one reader may see it.
#[derive(Default, Serialize)]
pub struct Standings {
    /// The game's phase, unless it is running.
    pub phase: Option<String>,
    /// What the rows go by, or why there are none.
    pub title: String,
    /// The highest score first. `None` while there are no scores.
    pub rows: Option<Vec<Row>>,
    /// The ways of winning. `None` in a game that cannot be won, or that is over.
    pub ways: Option<Vec<String>>,
    pub remark: Option<String>,
}

#[derive(Serialize)]
pub struct Row {
    pub id: u32,
    pub name: String,
    pub score: f64,
    pub trend: &'static str,
    pub land: i64,
    /// The percentage of all land, if that is known.
    pub share: Option<i64>,
    pub remark: String,
    pub is_rounded: bool,
}

pub async fn standings(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        Standings::of(game, Some(reply.viewer)).print(reply);
        Ok(())
    })
    .await
}

impl Standings {
    /// Without a viewer, every country's figures are rounded until the game has ended.
    pub fn of(world: &World, viewer: Option<Viewer>) -> Standings {
        let (rules, is_over) = (&world.config.victory, world.phase() == Phase::Ended);
        let mut standings = Standings { phase: notices::phase(world), ..Standings::default() };
        if !rules.is_on() && !is_over {
            (standings.title, standings.rows) = by_power_report(world, viewer);
            standings.remark = Some("This game goes on until the deity ends it.".to_owned());
            return standings;
        }
        if world.state.turn > 1 || is_over {
            standings.title = format!("Standings after {}:", count(world.state.turn - 1, "update"));
            let active =
                world.countries.iter().filter(|it| it.status == Status::Active && is_known(world, viewer, it.id));
            let scores = active.map(|country| (country, country.standing)).collect();
            standings.rows = Some(rank(world, viewer, scores, world.state.life.land));
        } else {
            standings.title = "The first update brings the first scores.".to_owned();
        }
        if !is_over {
            standings.ways = Some(ways_of_winning(world, viewer));
            standings.remark = (rules.max_winners > 1).then(|| {
                format!("Up to {} countries that are all allied with each other count as one.", rules.max_winners)
            });
        }
        standings
    }

    fn print(&self, out: &mut Output) {
        out.say_if_any(self.phase.as_deref().unwrap_or_default());
        say!(out, "{}", self.title);
        if let Some(rows) = &self.rows {
            print_table(out, rows);
        }
        if let Some(ways) = &self.ways {
            say!(out, "\nTo win:");
            for way in ways {
                out.hanging("  ", way);
            }
        }
        out.say_if_any(self.remark.as_deref().unwrap_or_default());
    }
}

fn is_known(world: &World, viewer: Option<Viewer>, id: CountryId) -> bool {
    viewer.map_or(!world.hides_strangers(), |viewer| world.knows(viewer.country, id))
}

fn has_strangers(world: &World, viewer: Option<Viewer>) -> bool {
    viewer.map_or(world.hides_strangers(), |viewer| world.hides_strangers_from(viewer.country))
}

/// A game that cannot be won keeps no standings, so they are no fresher than a report that somebody has paid for.
fn by_power_report(world: &World, viewer: Option<Viewer>) -> (String, Option<Vec<Row>>) {
    let is_shown = |id| !has_strangers(world, viewer) || viewer.is_some_and(|viewer| viewer.country == id);
    let ranks = world.ranking.ranks.iter().filter(|rank| rank.score > 0.0 && is_shown(rank.country));
    let standing = |score, land| Standing { score, earlier_score: 0.0, land, updates_held: 0 };
    let scores: Vec<_> =
        ranks.map(|rank| (&world.countries[rank.country], standing(rank.score, rank.holdings.sectors))).collect();
    match world.ranking.made.filter(|_| !scores.is_empty()) {
        Some(made) => {
            let title = format!("Standings by the power report of {}:", notices::date(world.config, made));
            (title, Some(rank(world, viewer, scores, 0)))
        }
        None if world.config.options.auto_power => ("There are no scores until the next update.".to_owned(), None),
        None => ("There are no scores until `power new` makes a report.".to_owned(), None),
    }
}

/// Makes a row for each country. `all_land` is 0 if it is not known.
fn rank(world: &World, viewer: Option<Viewer>, mut scores: Vec<(&Country, Standing)>, all_land: i64) -> Vec<Row> {
    scores.sort_by(|(_, one), (_, other)| other.score.total_cmp(&one.score));
    let row = |(country, exact): (&Country, Standing)| {
        let is_exact = world.phase() == Phase::Ended || viewer.is_some_and(|viewer| viewer.controls(country.id));
        let shown = if is_exact { exact } else { ranking::blur_standing(exact) };
        Row {
            id: country.id.0.into(),
            name: country.name.clone(),
            score: shown.score,
            trend: trend(exact),
            land: shown.land,
            share: (all_land > 0).then(|| (100 * shown.land / all_land).min(100)),
            remark: remark(world, country),
            is_rounded: !is_exact,
        }
    };
    scores.into_iter().map(row).collect()
}

fn print_table(out: &mut Output, rows: &[Row]) {
    heading!(out, "     country                score  trend     land  share");
    for (Row { name, score, trend, land, share, remark, .. }, place) in rows.iter().zip(1..) {
        let share = share.map(|share| format!("{share}%")).unwrap_or_default();
        let line = format!("{place:3}  {name:19.19} {score:8.1}  {trend:7} {land:6} {share:>6}  {remark}");
        row!(out, "{}", line.trim_end());
    }
    if rows.iter().any(|row| row.is_rounded) {
        say!(out, "Other countries' figures are rounded.");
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

fn ways_of_winning(world: &World, viewer: Option<Viewer>) -> Vec<String> {
    let rules = &world.config.victory;
    let mut ways = Vec::new();
    if let Some(needed) = victory::land_needed(world) {
        let known =
            (world.state.life.land > 0).then(|| format!(", which is {needed} of {} sectors,", world.state.life.land));
        let (share, span) = (rules.land_share, count(rules.hold_updates, "update"));
        let mut text = format!("Hold {share}% of the land{} for {span} running.", known.unwrap_or_default());
        let are_known = |(leaders, _): &(Vec<CountryId>, i32)| leaders.iter().all(|&id| is_known(world, viewer, id));
        if let Some((leaders, held)) = victory::land_leaders(world).filter(are_known) {
            let have = agree(leaders.len(), "has", "have");
            text += &format!(" {} {have} for {held}.", notices::country_names(world, &leaders));
        }
        ways.push(text);
    }
    if rules.last_standing && has_strangers(world, viewer) {
        ways.push("Be the last left.".to_owned());
    } else if rules.last_standing {
        let left = victory::rivals_left(world).count();
        ways.push(format!("Be the last left. {} {} in the game.", count(left, "country"), agree(left, "is", "are")));
    }
    if rules.last_update > 0 {
        let to_come = (rules.last_update - (world.state.turn - 1)).max(1);
        let text = format!(
            "Have the highest score after update {}, which is {} away.",
            rules.last_update,
            count(to_come, "update")
        );
        ways.push(text);
    }
    ways
}
