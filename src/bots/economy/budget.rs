//! How a bot divides its money. What it has saved counts as income too, so it hoards nothing.

use crate::bots::session::Bot;
use crate::rules::update::{Heading, soldiers_pay};
use crate::view::Forecast;

/// Until this tech a country at peace is young, and spends on learning and hardly at all on arms.
const GROWN_UP: f64 = 65.0;
/// How many updates' income a bot saves in peace, and in war.
const WAR_CHEST: [f64; 2] = [2.5, 1.0];
/// It builds no units with this many updates' income, in peace and in war.
const UNSPENT: [f64; 2] = [0.5, 0.2];
/// It plans no war with less than this many.
const CAMPAIGN: f64 = 1.5;
/// About how many soldiers a sector has in any case.
const GUARDS_PER_SECTOR: f64 = 18.0;
/// It saves at least this much, and cuts its research while it has less.
const LEAST_CHEST: f64 = 7000.0;
/// Savings beyond the war chest are spent over this many updates.
const UPDATES_TO_SPEND: f64 = 5.0;
/// In peacetime, this share of that goes to larger garrisons.
const FOR_GARRISONS: f64 = 0.6;
/// What its spending on technology is multiplied by in a war.
const RESEARCH_AT_WAR: f64 = 0.5;

/// Dollars for each update.
#[derive(Clone, Copy, Default)]
pub struct Budget {
    pub income: f64,
    pub research: f64,
    /// For the upkeep and crews of ships, planes and land units.
    pub forces: f64,
    /// For soldiers beyond the least that each sector should have.
    pub garrisons: f64,
    /// No unit is built with this much of the treasury.
    pub kept: i64,
    /// Whether it has saved enough to begin a war.
    pub can_afford_war: bool,
    pub is_young: bool,
}

impl Budget {
    pub fn of(bot: &Bot, forecast: &Forecast) -> Budget {
        let sum = |is_counted: fn(Heading) -> bool| -> f64 {
            forecast.books.iter().filter(|&&(heading, _)| is_counted(heading)).map(|&(_, dollars)| dollars).sum()
        };
        let income = sum(|heading| matches!(heading, Heading::Civilians | Heading::Workers | Heading::Bars));
        let civil = -sum(|heading| {
            matches!(heading, Heading::Facilities | Heading::Building | Heading::Maintenance | Heading::Production(_))
        });
        let (country, is_at_war) = (&bot.planner.country, bot.memory.is_at_war());
        let is_young = country.tech() < GROWN_UP && !is_at_war;
        let chest = if is_young { LEAST_CHEST } else { income * WAR_CHEST[usize::from(is_at_war)] };
        let surplus = ((country.money as f64 - chest.max(LEAST_CHEST)) / UPDATES_TO_SPEND).max(0.0);
        let share = bot.skill.research[usize::from(!is_young)]
            * if is_young { 1.0 } else { bot.character.curiosity }
            * if is_at_war { RESEARCH_AT_WAR } else { 1.0 };
        let solvency = (country.money as f64 / LEAST_CHEST).clamp(0.25, 1.0);
        let research = (income + surplus) * share * solvency;
        let standing = GUARDS_PER_SECTOR * bot.planner.sectors.len() as f64 * -soldiers_pay(bot.planner.config, 1);
        let left = income + surplus - civil - standing + sum(|heading| heading == Heading::Reserves);
        let grown = |dollars: f64| if is_young { 0.0 } else { dollars.max(0.0) };
        Budget {
            income,
            research,
            forces: grown(left * bot.skill.forces),
            garrisons: if bot.is_mobilising() { 0.0 } else { grown(surplus * FOR_GARRISONS) },
            kept: (income * UNSPENT[usize::from(is_at_war)]) as i64,
            can_afford_war: country.money as f64 >= income * CAMPAIGN,
            is_young,
        }
    }
}
