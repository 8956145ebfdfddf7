//! Which ships to have, and building them.

use super::economy;
use super::session::{Bot, Played};
use super::units::{affordable, best_type};
use crate::advice::{Order, Planner};
use crate::config::UnitKind;
use crate::rules::core::sectors::{self, WORKING_EFFICIENCY};
use crate::world::{Place, Unit};

/// How many transports a bot builds for a war.
const TRANSPORTS: usize = 4;

/// What a ship is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Charts the coasts, and lands a party on free ones.
    Scout,
    /// Takes civilians to the colonies.
    Ferry,
    Transport,
}

impl Role {
    /// The types of ship that fill the role, the best first.
    fn types(self) -> &'static [&'static str] {
        match self {
            Role::Scout => &["frg"],
            Role::Ferry => &["cs"],
            Role::Transport => &["ls", "tt"],
        }
    }

    pub fn ships(self, planner: &Planner) -> impl Iterator<Item = Unit> {
        planner.ships.iter().filter(move |ship| self.types().contains(&planner.type_of(ship).abbreviation())).cloned()
    }

    fn wanted(self, bot: &Bot) -> usize {
        match self {
            Role::Scout => 1,
            Role::Ferry => (bot.planner.provinces().len() > 1).into(),
            Role::Transport if bot.enemies.is_empty() => 0,
            Role::Transport => TRANSPORTS,
        }
    }
}

/// How many land units a ship holds.
pub fn berths(planner: &Planner, ship: &Unit) -> usize {
    planner.type_of(ship).stats.land_units.into()
}

pub fn is_open_harbor(planner: &Planner, at: Place) -> bool {
    planner.sectors.get(&at).is_some_and(sectors::is_open_harbor)
}

pub fn home_port(planner: &Planner) -> Option<Place> {
    planner.home()?.hub.filter(|&hub| is_open_harbor(planner, hub))
}

pub async fn build(bot: &mut Bot) -> Played {
    for role in [Role::Scout, Role::Ferry, Role::Transport] {
        bot.look().await?;
        let planner = &bot.planner;
        let port = home_port(planner)
            .filter(|&at| planner[at].efficiency >= WORKING_EFFICIENCY && economy::has_spare_money(planner));
        if let (Some(port), Some(kind)) = (port, best_type(planner, UnitKind::Ship, role.types())) {
            let number =
                role.wanted(bot).saturating_sub(role.ships(planner).count()).min(affordable(&planner[port], kind));
            bot.give(vec![Order::BuildUnit(port, kind); number]).await?;
        }
    }
    Ok(())
}
