//! Which ships to have, and building them.

use super::economy;
use super::session::{Bot, Played};
use super::units::{affordable, best_type};
use crate::advice::{Domain, Order};
use crate::config::{Designation, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Place, Unit};

/// How many it builds for a war.
const TRANSPORTS: usize = 4;
/// A harbor takes ships from this efficiency up.
const OPEN_HARBOR: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Charts the coasts, and lands a party on free ones.
    Scout,
    /// Takes civilians to the colonies.
    Ferry,
    Transport,
}

impl Role {
    /// The best first.
    fn types(self) -> &'static [&'static str] {
        match self {
            Role::Scout => &["frg"],
            Role::Ferry => &["cs"],
            Role::Transport => &["ls", "tt"],
        }
    }

    pub fn ships(self, domain: &Domain) -> impl Iterator<Item = Unit> {
        domain.ships.iter().filter(move |ship| self.types().contains(&domain.type_of(ship).abbreviation())).cloned()
    }

    fn wanted(self, bot: &Bot) -> usize {
        match self {
            Role::Scout => 1,
            Role::Ferry => (bot.domain.provinces().len() > 1).into(),
            Role::Transport if bot.enemies.is_empty() => 0,
            Role::Transport => TRANSPORTS,
        }
    }
}

/// How many land units a ship holds.
pub fn berths(domain: &Domain, ship: &Unit) -> usize {
    domain.type_of(ship).stats.land_units.into()
}

pub fn is_open_harbor(domain: &Domain, at: Place) -> bool {
    domain
        .sectors
        .get(&at)
        .is_some_and(|sector| sector.designation == Designation::HARBOR && sector.efficiency >= OPEN_HARBOR)
}

pub fn home_port(domain: &Domain) -> Option<Place> {
    domain.home()?.hub.filter(|&hub| is_open_harbor(domain, hub))
}

pub async fn build(bot: &mut Bot) -> Played {
    for role in [Role::Scout, Role::Ferry, Role::Transport] {
        bot.look().await?;
        let domain = &bot.domain;
        let port =
            home_port(domain).filter(|&at| domain[at].efficiency >= WORKING_EFFICIENCY && economy::is_flush(domain));
        if let (Some(port), Some(kind)) = (port, best_type(domain, UnitKind::Ship, role.types())) {
            let number =
                role.wanted(bot).saturating_sub(role.ships(domain).count()).min(affordable(&domain[port], kind));
            bot.give(vec![Order::BuildUnit(port, kind); number]).await?;
        }
    }
    Ok(())
}
