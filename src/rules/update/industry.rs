//! A sector spends its work: maintenance, tearing down and building, enlisting, and production.

use super::accounts::{Account, Accounts};
use super::lands::{Estate, each_estate};
use super::production::{self, DOLLARS_PER_RECRUIT, Lack, Limit, Run};
use super::{Heading, Trouble, UpdateEvent, takes_part};
use crate::config::{Config, Item, Yield};
use crate::rules::Game;
use crate::rules::core::{construction, math};
use crate::world::{Dice, Place, Sector, Stretch};

pub(super) fn work(game: &mut Game, accounts: &mut Accounts, land: &[Stretch]) {
    let luck = game.dice.for_each_sector();
    each_estate(game, accounts, land, |Estate { config, land, account, events, .. }, (): &mut ()| {
        land.edit_each(|sector| {
            if takes_part(sector) {
                events.extend(operate(config, &mut luck.at(sector.at), sector, account));
            }
        });
    });
}

/// Has one sector do its update's work. The balance is looked at before each piece of work, and what is begun is
/// finished even if that overdraws it.
fn operate(
    config: &'static Config,
    dice: &mut Dice,
    sector: &mut Sector,
    account: &mut Account,
) -> Option<UpdateEvent> {
    let sector_type = config.tables.sector(sector.designation);
    if sector_type.maintenance > 0 {
        account.spend(Heading::Maintenance, 1, config.time.etus() * f64::from(sector_type.maintenance));
    }
    if sector.stopped || account.is_broke() {
        let has_a_job =
            sector_type.product.is_some() || construction::is_unfinished(sector) || production::can_enlist(sector);
        if has_a_job && !sector.stopped {
            account.troubles.note(Trouble::NoMoneyForWork, sector.at);
        }
        sector.avail.set(0);
        return None;
    }
    if construction::is_unfinished(sector) {
        account.spend(Heading::Building, 1, construction::build_with_avail(config, dice, sector));
    }
    if production::can_enlist(sector) {
        let soldiers =
            || account.entry(Heading::Military).count + account.entry(Heading::Production(sector.designation)).count;
        let recruits = production::recruits(config, sector).min(account.ceilings.room(sector, soldiers));
        sector.stock[Item::Civilians] -= recruits;
        sector.stock[Item::Military] += recruits;
        account.spend(Heading::Production(sector.designation), recruits, f64::from(recruits) * DOLLARS_PER_RECRUIT);
    }
    produce(config, dice, sector, account)
}

fn produce(
    config: &'static Config,
    dice: &mut Dice,
    sector: &mut Sector,
    account: &mut Account,
) -> Option<UpdateEvent> {
    let Some(run) = production::plan(config, sector, account) else {
        note_idleness(config, sector, account, Lack::Efficiency);
        return None;
    };
    if account.is_broke() {
        account.troubles.note(Trouble::NoMoneyForWork, sector.at);
        return None;
    }
    if run.amount > 0.0 {
        run.carry_out(dice, sector, account);
        account.spend(Heading::Production(sector.designation), math::nearest(run.amount), run.dollars);
    } else if let Limit::Lack(lack) = run.limit {
        note_idleness(config, sector, account, lack);
    }
    announce(&run, sector.at)
}

fn note_idleness(config: &'static Config, sector: &Sector, account: &mut Account, lack: Lack) {
    let sector_type = config.tables.sector(sector.designation);
    // A mountain is an industry by nature, not by its owner's choice, so nothing is amiss if it makes nothing.
    let Some(product) = production::product_of(config, sector_type).filter(|_| !sector_type.deity_only) else { return };
    account.troubles.note(Trouble::Idle(lack), sector.at);
    // Naming only one missing material would cost the player an update for each of the others.
    if let Lack::Material(named) = lack {
        for (item, _) in product.materials.listed().filter(|&(item, _)| item != named && sector.stock[item] == 0) {
            account.troubles.note(Trouble::Idle(Lack::Material(item)), sector.at);
        }
    }
}

fn announce(run: &Run, at: Place) -> Option<UpdateEvent> {
    match (run.limit, run.product.makes) {
        (Limit::Level, _) => {
            run.product.needs.map(|need| UpdateEvent::LevelTooLow { at, level: need.level, minimum: need.minimum })
        }
        (Limit::Room, Yield::Item(item)) => Some(UpdateEvent::Backlog { at, item }),
        (_, Yield::Level(level)) if run.amount > 0.0 => Some(UpdateEvent::MadeLevel { at, level, amount: run.amount }),
        _ => None,
    }
}
