//! Which industries a province should have now.

use super::sites::is_fixed;
use crate::advice::{Province, zoning};
use crate::bots::forces::{self, Arm};
use crate::bots::session::Bot;
use crate::config::{Designation, Item, Level, Resource};
use crate::rules::update::nations;
use crate::world::Place;

/// A province of this many sectors has its own school, laboratory and guns.
const SELF_RELIANT: usize = 9;
/// A homeland of this many sectors has a warehouse for its hub, which leaves the harbor's mobility to the navy.
const ROOMY: usize = 18;
const SECTORS_PER_FARM: usize = 8;
/// Education is cheap while there are few people, so a bot aims higher for this many updates.
const SCHOOL_YEARS: i32 = 20;
/// The batches that one school makes, and that one technical center does.
const BATCHES: [f64; 2] = [600.0, 45.0];
/// Guns and shells are hardly worth making below this tech.
const TECH_FOR_ARMS: f64 = 45.0;
/// The stock at which a homeland stops making each of these. A colony keeps a tenth of it.
const ARSENAL: [(Designation, Item, i32); 4] = [
    (Designation::SHELL_INDUSTRY, Item::Shells, 4500),
    (Designation::DEFENSE_PLANT, Item::Guns, 220),
    (Designation::REFINERY, Item::Petrol, 2000),
    (Designation::URANIUM_MINE, Item::Rads, 400),
];
/// With fewer shells than this, a homeland has a second factory.
const FEW_SHELLS: i32 = 2500;
/// The oil that a homeland should have, in store and in the ground, to do without one, two and three derricks.
const OIL_WITHOUT_DERRICKS: [i32; 3] = [7000, 4000, 2000];
/// With this much oil in store, a province leaves the rest in the ground.
const AMPLE_OIL: i32 = 1500;

/// A list of industries, which is built up by saying how many of each there should be by then.
#[derive(Default)]
struct Wishes(Vec<Designation>);

impl Wishes {
    fn up_to(&mut self, number: impl Into<usize>, designation: Designation) {
        let present = self.0.iter().filter(|&&other| other == designation).count();
        self.0.extend((present..number.into()).map(|_| designation));
    }
}

/// The industries, the most important first. There may be more of them than sectors.
pub fn wanted(bot: &Bot, province: &Province) -> Vec<Designation> {
    let (planner, size, is_home) = (&bot.planner, province.places.len(), province.is_home);
    let is_self_reliant = is_home || size >= SELF_RELIANT;
    let can_learn = is_self_reliant && [Item::Oil, Item::Dust].iter().all(|&item| is_to_be_had(bot, province, item));
    let farms = if planner.config.options.nofood { 0 } else { size.div_ceil(SECTORS_PER_FARM) };
    let is_short_of_oil = stock(bot, province, Item::Oil) < AMPLE_OIL;
    let is_lode = |&&at: &&Place| {
        let sector = &planner[at];
        let least = if sector.new_designation == Designation::GOLD_MINE { 0 } else { bot.skill.poorest_gold };
        sector.resources[Resource::Gold] >= least.max(zoning::EXHAUSTED) && !is_fixed(sector.new_designation)
    };
    let gold_mines =
        province.places.iter().filter(is_lode).count().min(bot.skill.gold_mines + bot.character.enterprise);

    let mut wishes = Wishes::default();
    wishes.up_to(1_usize, if is_home && size >= ROOMY { Designation::WAREHOUSE } else { Designation::HARBOR });
    wishes.up_to(farms.min(1), Designation::AGRIBUSINESS);
    wishes.up_to(is_self_reliant, Designation::MINE);
    wishes.up_to(is_self_reliant, Designation::LIGHT_MANUFACTURING);
    wishes.up_to(is_home, Designation::SCHOOL);
    wishes.up_to(gold_mines.min(1), Designation::GOLD_MINE);
    wishes.up_to(is_self_reliant && is_short_of_oil, Designation::OIL_FIELD);
    wishes.up_to(can_learn, Designation::TECHNICAL_CENTER);
    wishes.up_to(is_to_be_had(bot, province, Item::Dust), Designation::BANK);
    wishes.up_to(is_self_reliant, Designation::HEAVY_MANUFACTURING);
    wishes.up_to(1_usize, Designation::HARBOR);
    wishes.up_to(farms, Designation::AGRIBUSINESS);
    wishes.up_to(2 * usize::from(is_self_reliant), Designation::MINE);
    wishes.up_to(gold_mines, Designation::GOLD_MINE);
    wishes.up_to(is_home || size >= ROOMY, Designation::PARK);
    wishes.up_to(is_home, Designation::CAPITAL);
    wishes.up_to(is_home, Designation::ENLISTMENT_CENTER);
    if is_home || size >= ROOMY {
        wishes.up_to(2_usize, Designation::LIGHT_MANUFACTURING);
        wishes.up_to(3_usize, Designation::MINE);
    }
    if is_self_reliant && planner.country.tech() >= TECH_FOR_ARMS {
        arm(bot, province, &mut wishes);
    }
    let [schools, laboratories] = [schooling(bot, Level::Education), research(bot)];
    wishes.up_to(usize::from(is_self_reliant) + usize::from(is_home && schools > BATCHES[0]), Designation::SCHOOL);
    wishes.up_to(
        usize::from(can_learn) + usize::from(can_learn && is_home && laboratories > BATCHES[1]),
        Designation::TECHNICAL_CENTER,
    );
    wishes.0
}

/// Adds what a province defends itself with, and at home what wars are waged with.
fn arm(bot: &Bot, province: &Province, wishes: &mut Wishes) {
    let (planner, is_home) = (&bot.planner, province.is_home);
    let is_short = |industry: Designation| {
        let has_one = province.places.iter().any(|&at| planner[at].new_designation == industry);
        ARSENAL.iter().filter(|row| row.0 == industry).any(|&(_, item, ample)| {
            // One that has been closed opens again only when a good part of the stock is gone.
            let ample = if is_home { ample } else { ample / 10 };
            stock(bot, province, item) < if has_one { ample } else { ample * 2 / 3 }
        })
    };
    let can_have = |arm: Arm| is_home && forces::can_build(bot, arm);
    let is_recruiting = planner.country.reserves < forces::reserves_wanted(bot);
    let forts =
        if is_home || province.places.len() >= ROOMY { bot.character.forts } else { bot.character.forts / 3 + 1 };
    for industry in [Designation::SHELL_INDUSTRY, Designation::DEFENSE_PLANT] {
        wishes.up_to(is_short(industry), industry);
    }
    wishes.up_to(forts.min(2), Designation::FORTRESS);
    wishes.up_to(is_home, Designation::HEADQUARTERS);
    wishes.up_to(can_have(Arm::Fighter), Designation::AIRFIELD);
    wishes.up_to(can_have(Arm::Fighter) && is_short(Designation::REFINERY), Designation::REFINERY);
    wishes.up_to(is_home, Designation::RADAR);
    wishes.up_to(2 * usize::from(is_home), Designation::CAPITAL);
    wishes.up_to(forts, Designation::FORTRESS);
    wishes.up_to(can_have(Arm::Nuke), Designation::NUCLEAR_PLANT);
    wishes.up_to(can_have(Arm::Nuke) && is_short(Designation::URANIUM_MINE), Designation::URANIUM_MINE);
    wishes.up_to(is_recruiting, Designation::ENLISTMENT_CENTER);
    if is_home {
        wishes.up_to(4_usize, Designation::MINE);
        wishes.up_to(2_usize, Designation::HEAVY_MANUFACTURING);
        wishes.up_to(2 * usize::from(stock(bot, province, Item::Shells) < FEW_SHELLS), Designation::SHELL_INDUSTRY);
    }
}

fn stock(bot: &Bot, province: &Province, item: Item) -> i32 {
    bot.planner.total(province.places.iter().copied(), item)
}

/// The oil or dust that a province has in store, and can still dig.
pub(super) fn supplies(bot: &Bot, province: &Province, item: Item) -> i32 {
    let planner = &bot.planner;
    let industry = if item == Item::Oil { Designation::OIL_FIELD } else { Designation::GOLD_MINE };
    let used_up = planner.product_of(industry).and_then(|product| product.resource).map_or(0, |it| it.depletion.get());
    let diggable = province.places.iter().filter(|&&at| !is_fixed(planner[at].new_designation));
    let left = diggable.filter_map(|&at| zoning::richness(planner, &planner[at], industry));
    let in_ground = left.filter(|&left| left >= zoning::EXHAUSTED).map(|left| left * 100 / used_up.max(1));
    in_ground.fold(stock(bot, province, item), i32::saturating_add)
}

/// Bars can be ground back into dust, and derricks bring oil home.
fn is_to_be_had(bot: &Bot, province: &Province, item: Item) -> bool {
    supplies(bot, province, item) > 20
        || if item == Item::Oil { province.is_home } else { stock(bot, province, Item::Bars) > 0 }
}

pub fn derricks_wanted(bot: &Bot) -> usize {
    let oil = bot.planner.home().map_or(i32::MAX, |home| supplies(bot, &home, Item::Oil));
    OIL_WITHOUT_DERRICKS.iter().filter(|&&enough| oil < enough).count()
}

/// The batches of education or happiness that the whole country should make. It overshoots while it is behind.
pub(super) fn schooling(bot: &Bot, level: Level) -> f64 {
    let (planner, country) = (&bot.planner, &bot.planner.country);
    let aim = match level {
        Level::Education => bot.skill.education[usize::from(planner.age() >= SCHOOL_YEARS)],
        _ => bot.skill.happiness,
    };
    let rate = (aim + (aim - country.levels[level])).clamp(0.0, 1.4 * aim);
    nations::output_for(planner.config, level, rate, planner.population(), country.levels[Level::Education])
}

/// The batches of technology that the whole country can pay for.
pub(super) fn research(bot: &Bot) -> f64 {
    let price = bot.planner.product_of(Designation::TECHNICAL_CENTER).map_or(1, |product| product.cost.max(1));
    bot.budget.research / f64::from(price)
}
