//! Plague breaks out in crowded, dirty sectors, and runs the same course in sectors and units.

use super::events::{self, Subject, UpdateEvent};
use super::{food, people};
use crate::config::{Config, Item, Level};
use crate::rules::Game;
use crate::rules::core::levels::PLAGUE_BASE;
use crate::rules::core::math;
use crate::rules::core::news::Action;
use crate::world::{CountryId, Dice, Levels, Plague, PlagueStage, Sector, Stock};

/// Up to this tech a country is too backward for plague to break out.
const HARMLESS_TECH: f64 = 10.0;
/// This much iron or oil is as dirty as a point of tech. Radioactive material counts [`RADS_DIRT`] times.
const GOODS_PER_DIRT: f64 = 10.0;
const RADS_DIRT: f64 = 2.0;
/// The chance of an outbreak, for each time that crowding and dirt outweigh hygiene.
const OUTBREAK_CHANCE: f64 = 0.01;
const LEAST_SURVIVING_SHARE: f64 = 0.2;

/// What the owner of a sector or unit gets to see of its plague.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    Outbreak,
    Sickness,
    Deaths(i32),
}

pub(super) fn visit_sector(config: &Config, dice: &mut Dice, sector: &mut Sector, levels: &Levels) -> Option<Symptom> {
    if config.options.no_plague || sector.plague.stage != PlagueStage::Healthy {
        return run_course(config, dice, &mut sector.plague, &mut sector.stock, levels);
    }
    if dice.chance(outbreak_chance(config, sector, levels)) {
        sector.plague = Plague { stage: PlagueStage::Exposed, ..Plague::default() };
    }
    None
}

fn outbreak_chance(config: &Config, sector: &Sector, levels: &Levels) -> f64 {
    let tech = levels[Level::Technology];
    let research = levels[Level::Research];
    let stock = &sector.stock;
    let limit = people::population_limit(config, sector, research);
    let waste = stock[Item::Iron].real() + stock[Item::Oil].real() + RADS_DIRT * stock[Item::Rads].real();
    let dirt = waste / GOODS_PER_DIRT + tech + PLAGUE_BASE;
    let hygiene = sector.efficiency.real() + sector.mobility.real() + research + PLAGUE_BASE;
    if tech <= HARMLESS_TECH || limit <= 0 || hygiene <= 0.0 {
        return 0.0;
    }
    (f64::from(stock.head_count()) / f64::from(limit) * dirt / hygiene - 1.0) * OUTBREAK_CHANCE
}

/// Takes the sick through an update, and on by one stage at most.
pub(super) fn run_course(
    config: &Config,
    dice: &mut Dice,
    plague: &mut Plague,
    stock: &mut Stock,
    levels: &Levels,
) -> Option<Symptom> {
    let etus = config.time.etus_per_update;
    let Plague { stage, timer } = *plague;
    let next = match stage {
        _ if config.options.no_plague => return None,
        PlagueStage::Healthy => return None,
        PlagueStage::Exposed => PlagueStage::Incubating,
        PlagueStage::Incubating => PlagueStage::Infectious,
        PlagueStage::Infectious => PlagueStage::Dying,
        PlagueStage::Dying => PlagueStage::Healthy,
    };
    plague.timer -= etus;
    if plague.timer == 0 || stage == PlagueStage::Exposed {
        plague.stage = next;
        plague.timer.set(etus / 2 + dice.between(0, etus - 1));
    }
    if stage == PlagueStage::Dying {
        let resistance = (levels[Level::Research] + PLAGUE_BASE) / PLAGUE_BASE;
        Some(Symptom::Deaths(kill(stock, f64::from(etus) / (resistance * (timer.real() + 1.0)))))
    } else if plague.stage == PlagueStage::Incubating {
        (plague.timer <= etus).then_some(Symptom::Outbreak)
    } else {
        Some(Symptom::Sickness)
    }
}

/// Kills a share of the people in a stock, and returns how many died.
fn kill(stock: &mut Stock, share: f64) -> i32 {
    let before = stock.head_count();
    for item in food::PEOPLE {
        let survivors = math::floor(stock[item].real() * (1.0 - share).max(LEAST_SURVIVING_SHARE));
        stock[item].set(survivors);
    }
    before - stock.head_count()
}

pub(super) fn report(game: &mut Game, owner: CountryId, subject: Subject, symptom: Option<Symptom>) {
    let Some(symptom) = symptom else { return };
    game.tell(owner, UpdateEvent::Plague { subject, symptom });
    match symptom {
        Symptom::Outbreak => events::make_news(game, owner, Action::PlagueBrokeOut),
        Symptom::Deaths(_) => events::make_news(game, owner, Action::PlagueKilled),
        Symptom::Sickness => {}
    }
}
