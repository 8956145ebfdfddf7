//! `nation [COUNTRY]`: a country's capital, treasury and levels. Clients parse every line.

use crate::commands::prelude::*;
use crate::config::Level::{Education, Happiness, Research};
use crate::config::{Config, Designation, Item};
use crate::notices;
use crate::rules::core::levels;
use crate::rules::nation::countries;
use crate::world::{Country, Status};

pub async fn nation(ctx: &mut Context<'_>) -> Outcome {
    let named = ctx.given();
    ctx.finish(move |game, reply| {
        let id = named.map_or(Ok(reply.country()), |word| game.find_anybody(reply.country(), &word))?;
        if !reply.viewer.controls(id) {
            fail!("Only the deity may see another country's report. `nation` alone shows yours.");
        }
        let country = &game.countries[id];
        row!(reply, "\n(#{id}) {} Nation Report\t{}", country.name, notices::date(game.config, game.now().stamp()));
        row!(reply, "Nation status is {}     Bureaucratic Time Units: {}", status(country), country.btus);
        capital(game, reply, country);
        let treasury = reply.audience().dollars(country.money);
        row!(reply, " The treasury has {treasury}.00     Military reserves: {}", country.reserves);
        national_levels(reply, game.config, country);
        say!(reply);
        people(reply, game.config, country);
        Ok(())
    })
    .await
}

fn status(country: &Country) -> &'static str {
    match country.status {
        // Clients know no word for a country without land.
        Status::Unused | Status::New | Status::Visitor => "VISITOR",
        Status::Sanctuary => "SANCTUARY",
        Status::Active => "ACTIVE",
        Status::Deity => "DEITY",
    }
}

fn capital(world: &World, reply: &mut Reply, country: &Country) {
    let sector = &world.sectors[country.capital];
    let at = reply.viewer.coord(country.capital);
    if !countries::has_capital(world, country.id) {
        return say!(reply, "No capital. (was at {at})");
    }
    let kind = if sector.designation == Designation::MOUNTAIN { "mountain capital" } else { "capital" };
    let civilians = count(sector.stock[Item::Civilians].get(), "civilian");
    let military = sector.stock[Item::Military];
    say!(reply, "{}% eff {kind} at {at} has {civilians} & {military} military", sector.efficiency);
}

fn national_levels(out: &mut Output, config: &Config, country: &Country) {
    let level = &country.levels;
    row!(out, "Education..........{:6.2}       Happiness.......{:6.2}", level[Education], level[Happiness]);
    row!(out, "Technology.........{:6.2}       Research........{:6.2}", country.tech(), level[Research]);
    let tech = 100.0 * levels::exact_tech_factor(country.tech());
    let plague = levels::plague_factor(config, country);
    row!(out, "Technology factor :{tech:6.2}%     Plague factor : {plague:6.2}%");
}

fn people(out: &mut Output, config: &Config, country: &Country) {
    // A mine stands for any ordinary sector.
    let limit = levels::max_population(config, country, Designation::MINE);
    let [civilians, workers] =
        [config.people.obrate, config.people.uwbrate].map(|rate| levels::safe_population(config, limit, rate));
    say!(out, "Max population : {limit}");
    say!(out, "Max safe population for civs/uws: {civilians}/{workers}");
    match levels::happiness_needed(country) {
        needed if needed > 0.0 => say!(out, "Happiness needed is {needed:.2}"),
        _ => say!(out, "No happiness needed"),
    }
}
