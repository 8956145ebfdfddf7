//! `version`: the server, and the constants that this game is played with.
//!
//! Clients learn the rules from many of these lines, which must keep their exact words: `tests/game/about.rs` lists them.
//! Only the first line may begin with "Empire".

use super::update;
use crate::commands::prelude::*;
use crate::config::{Ability, Config, UnitKind};
use crate::notices::date_without_year;
use crate::rules::core::math;
use crate::rules::core::mobility::at_first;
use crate::weather::calendar::Span;
use crate::world::columns::{DIALECT, SERVER};

const OPTIONS_PER_LINE: usize = 5;

pub async fn version(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        server(reply, game.config);
        say!(reply);
        clock(reply, game);
        for section in [limits, people, money, levels, growth, combat, trade] {
            say!(reply);
            section(reply, game.config);
        }
        say!(reply);
        options(reply, game.config, "enabled", true);
        options(reply, game.config, "disabled", false);
        say!(reply, "`show` has the tables of sectors and units. `info version` explains the terms.");
        Ok(())
    })
    .await
}

fn server(out: &mut Reply, config: &Config) {
    say!(out, "{DIALECT} ({SERVER})");
    for (label, text) in [("The deity is", &config.deity.privname), ("Write to the deity at", &config.deity.privlog)] {
        if !text.is_empty() {
            row!(out, "{label} {text}");
        }
    }
    match &config.tables.customised[..] {
        [] => say!(out, "The rule tables are the standard ones."),
        files => say!(out, "The deity has changed these rule tables: {}", files.join(", ")),
    }
    say!(out, "World size is {} by {}.", config.world.width, config.world.height);
    let countries = out.audience().count(config.world.max_countries, "country");
    say!(out, "There can be up to {countries}.");
    let origin = if config.start.players_at_00 { "shares the deity's coordinates" } else { "calls its capital 0,0" };
    say!(out, "A new country {origin}.");
}

fn clock(out: &mut Reply, world: &World) {
    let time = &world.config.time;
    say!(out, "The current time is {}.", date_without_year(world.config, world.now().stamp()));
    update::game_date(out, world);
    say!(out, "The game's clock moves in ticks of {}.", Span::new(1, time));
    let audience = out.audience();
    say!(out, "An Empire time unit is {} long.", audience.count(round_to_4_places(time.etu_seconds()), "second"));
    say!(out, "One time unit (ETU) is {}.", Span::new(time.ticks_per_etu.into(), time));
    say!(out, "An update consists of {}.", audience.count(time.etus_per_update, "empire time unit"));
    update::schedule(out, world);
}

fn limits(out: &mut Reply, config: &Config) {
    let players = &config.players;
    let btu = &config.btu;
    let minutes = out.audience().count(players.m_m_p_d, "minute");
    say!(out, "Each country is allowed to be logged in {minutes} a day.");
    update::opening_hours(out, config);
    let idle = count(players.max_idle, "minute");
    let visitor = players.max_idle_visitor;
    say!(out, "An idle player is logged out after {idle}, and a visitor after {visitor}.");
    say!(out, "Logging in may take {}.", count(players.login_grace_time, "second"));
    say!(out, "It takes {:.2} civilians to produce a BTU in one time unit.", btu.civilians_per_btu);
    say!(
        out,
        "Up to {} in the capital count, and a country holds at most {}.",
        btu.max_civilians,
        count(btu.max, "BTU")
    );
}

fn people(out: &mut Reply, config: &Config) {
    let people = &config.people;
    say!(out, "A non-aggi, 100 fertility sector can grow {:.2} food per etu.", 100.0 * people.fgrate);
    say!(out, "1000 civilians will harvest {:.1} food per etu.", 1000.0 * people.fcrate);
    say!(out, "1000 civilians will give birth to {:.1} babies per etu.", 1000.0 * people.obrate);
    say!(out, "1000 uncompensated workers will give birth to {:.1} babies.", 1000.0 * people.uwbrate);
    say!(out, "In one time unit, 1000 people eat {:.1} units of food.", 1000.0 * people.eatrate);
    say!(out, "1000 babies eat {:.1} units of food becoming adults.", 1000.0 * people.babyeat);
    if config.options.nofood {
        say!(out, "With the option NOFOOD, though, nobody needs any.");
    }
    say!(out, "A sector keeps up to {} unused work for the next update.", people.rollover_avail_max);
}

fn money(out: &mut Reply, config: &Config) {
    let money = &config.money;
    let audience = out.audience();
    let per_thousand = |rate: f64| audience.dollars(format_args!("{:.2}", 1000.0 * rate));
    say!(out, "Banks pay {} in interest per 1000 gold bars per etu.", per_thousand(money.bankint));
    let [civilians, workers] = [money.money_civ, money.money_uw].map(per_thousand);
    say!(out, "1000 civilians generate {civilians}, uncompensated workers {workers} each time unit.");
    // Negating 0 would print as -0.
    let [military, reserves, ship, plane, land] =
        [money.money_mil, money.money_res, money.money_ship, money.money_plane, money.money_land]
            .map(|rate| 0.0 - rate);
    say!(out, "1000 active military cost {}, reserves cost {}.", per_thousand(military), per_thousand(reserves));
    let [ship, plane, land] = [ship, plane, land].map(|rate| percent(rate * config.time.etus()));
    say!(out, "Upkeep takes {ship} of a ship's price each update: planes {plane}, land units {land}.");
}

fn levels(out: &mut Reply, config: &Config) {
    let levels = &config.levels;
    let etus = config.time.etus();
    let audience = out.audience();
    let time_units = |number: f64| audience.count(format_args!("{number:.0}"), "time unit");
    say!(out, "Happiness p.e. requires 1 happy stroller per {:.0} civ.", levels.hap_cons / etus);
    say!(out, "Education p.e. requires 1 class of graduates per {:.0} civ.", levels.edu_cons / etus);
    say!(out, "Happiness is averaged over {}.", time_units(levels.hap_avg));
    say!(out, "Education is averaged over {}.", time_units(levels.edu_avg));
    let source = if config.options.all_bleed { "the world" } else { "your allies" };
    let boost = if levels.ally_factor > 0.0 { 100.0 / levels.ally_factor } else { 0.0 };
    say!(out, "The technology/research boost you get from {source} is {boost:.2}%.");
    if levels.level_age_rate > 0.0 {
        say!(out, "Nation levels (tech etc.) decline 1% every {}.", time_units(levels.level_age_rate));
    } else {
        say!(out, "Tech and research never decline.");
    }
    let base = levels.tech_log_base;
    let easy = levels.easy_tech;
    say!(out, "Tech buildup is limited to logarithmic growth (base {base:.2}) after {easy:.2}.");
    match config.building.drnuke_const {
        0.0 => say!(out, "Nukes take no research."),
        rate => say!(out, "A nuke takes {rate} research for each point of its type's tech."),
    }
}

fn growth(out: &mut Reply, config: &Config) {
    let mobility = &config.mobility;
    let building = &config.building;
    let per_update = |scale: f64| math::floor(scale * config.time.etus());
    let most = [mobility.sect_mob_max, mobility.ship_mob_max, mobility.plane_mob_max, mobility.land_mob_max];
    let gain = [mobility.sect_mob_scale, mobility.ship_mob_scale, mobility.plane_mob_scale, mobility.land_mob_scale];
    let [ship, plane, land] = [building.ship_grow_scale, building.plane_grow_scale, building.land_grow_scale]
        .map(|scale| per_update(scale).min(100).to_string());
    for (label, [sector, ship, plane, land]) in [
        ("", ["Sectors", "Ships", "Planes", "Land units"].map(String::from)),
        ("Maximum mobility", most.map(|most| most.to_string())),
        ("Max mob gain per update", gain.map(|scale| per_update(scale).to_string())),
        ("Max eff gain per update", ["--".to_owned(), ship, plane, land]),
    ] {
        row!(out, "{label:32}{sector:7} {ship:7} {plane:7} {land}");
    }
    if config.options.mob_access {
        say!(
            out,
            "Mobility comes as the turn's time passes. What is new or newly taken starts with {}.",
            at_first(config)
        );
    }
}

fn combat(out: &mut Reply, config: &Config) {
    let combat = &config.combat;
    say!(out, "Fire ranges are scaled by {:.2}", combat.fire_range_factor);
    let fort = combat.fort_max_interdiction_range;
    let ship = combat.ship_max_interdiction_range;
    let land = combat.land_max_interdiction_range;
    say!(out, "Interdiction reaches at most {fort} from a fort, {ship} from a ship, {land} from a land unit.");
    say!(out, "Battle costs a land unit {} mobility, times the share of its side that fell.", combat.combat_mob);
    say!(out, "A land unit assaults or boards at {} of its strength.", percent(combat.assault_penalty));
    say!(out, "Flak damage is scaled by {:.2}.", combat.flakscale);
    let sides = count(combat.torpedo_damage, "side");
    say!(out, "A torpedo does {} damage, plus two dice of {sides}.", combat.torpedo_damage - 2);
    let [people, units] = [combat.people_damage, combat.unit_damage].map(percent);
    say!(out, "When a sector is hit, its people take {people} of the damage and land units {units}.");
    say!(out, "A sector takes {} of a pinpoint hit on something in it.", percent(combat.collateral_dam));
    let spread = percent(combat.fallout_spread);
    say!(out, "Each time unit, {spread} of a sector's fallout reaches each neighbour.");
    say!(out, "Fallout has a decay constant of {}.", combat.decay_per_etu);
}

fn trade(out: &mut Reply, config: &Config) {
    let trade = &config.trade;
    if config.tables.unit_types(UnitKind::Ship).iter().any(|row| row.can(Ability::Trade)) {
        trade_ships(out, config);
    }
    let [paid, received] = [trade.buytax, trade.tradetax].map(percent);
    say!(out, "Goods are auctioned for {}, and the buyer pays {paid} of the bid.", count(trade.mark_delay, "second"));
    say!(
        out,
        "Units are auctioned for {}, and the seller gets {received} of the bid.",
        count(trade.trade_delay, "second")
    );
}

fn trade_ships(out: &mut Reply, config: &Config) {
    let trade = &config.trade;
    say!(out, "For each sector of its voyage, a trade ship earns this share of its price:");
    let [short, middling, long] =
        [(trade.trade_1, trade.trade_1_dist), (trade.trade_2, trade.trade_2_dist), (trade.trade_3, trade.trade_3_dist)]
            .map(|(share, distance)| format!("{} from {}", percent(share), count(distance, "sector")));
    row!(out, "    {short}, {middling}, {long}.");
    let [bonus, cut] = [trade.trade_ally_bonus, trade.trade_ally_cut].map(percent);
    say!(out, "In a foreign harbor it earns {bonus} more, and the harbor's owner gets {cut}.");
}

fn options(out: &mut Output, config: &Config, state: &str, wanted: bool) {
    // A game without STORMS prints the lists that the first release did.
    let is_listed = |(name, on): &(String, bool)| *on == wanted && (*on || name != "STORMS");
    let names: Vec<String> = config.option_states().filter(is_listed).map(|(name, _)| name).collect();
    let lines: Vec<String> = names.chunks(OPTIONS_PER_LINE).map(|names| format!("    {}", names.join(", "))).collect();
    say!(out, "Options {state} in this game:");
    if !lines.is_empty() {
        row!(out, "{}", lines.join(",\n"));
    }
    say!(out);
}

/// Rounds away the noise that multiplying fractions leaves in the last digits.
fn round_to_4_places(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

fn percent(share: f64) -> String {
    format!("{}%", round_to_4_places(100.0 * share))
}
