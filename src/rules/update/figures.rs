//! Summing up each country's production report, for its digest.

use std::collections::BTreeMap;

use super::accounts::Accounts;
use super::{Heading, MOBILE, Trouble, UpdateEvent};
use crate::config::Level;
use crate::rules::core::briefing;
use crate::rules::{Event, Game};
use crate::world::{CountryId, Status, UpdateFigures};

/// Keeps what this update has told each active country, in a few figures.
pub(super) fn keep(game: &mut Game, accounts: &Accounts) {
    let active = game.countries.iter().filter(|country| country.status == Status::Active);
    let mut told: BTreeMap<CountryId, UpdateFigures> =
        active.map(|country| (country.id, UpdateFigures::default())).collect();
    for (country, event) in &game.events {
        if let (Event::Update(event), Some(figures)) = (event, told.get_mut(country)) {
            add(figures, event);
        }
    }
    for (id, figures) in told {
        let (account, before) = (&accounts[id], game.briefings[id].update);
        let count = |heading| u32::try_from(account.entry(heading).count).unwrap_or(0);
        let update = UpdateFigures {
            number: game.state.turn,
            tech_gained: game.countries[id].tech() - account.levels[Level::Technology],
            civilians_before: (before.number > 0).then_some(before.civilians),
            sectors_built: count(Heading::Building),
            units_built: MOBILE.into_iter().map(|kind| count(Heading::Repair(kind))).sum(),
            ..figures
        };
        game.briefings.edit(id, |row| row.update = update);
        briefing::tally(game, id, |tallies| briefing::add_one(&mut tallies.updates));
    }
}

fn add(figures: &mut UpdateFigures, event: &UpdateEvent) {
    let (figure, cases) = match *event {
        UpdateEvent::Summary(ref summary) => {
            figures.money_gained = summary.money_gained;
            figures.civilians = summary.population;
            return;
        }
        UpdateEvent::Starved { dead, .. } => (&mut figures.starved, dead.max(0) as usize),
        UpdateEvent::Plague { .. } => (&mut figures.plagued, 1),
        UpdateEvent::Unrest(_) | UpdateEvent::Guerrillas(..) => (&mut figures.unrest, 1),
        UpdateEvent::Neglected { .. } => (&mut figures.unpaid, 1),
        UpdateEvent::LevelTooLow { .. } => (&mut figures.idle, 1),
        UpdateEvent::Backlog { .. } => (&mut figures.full, 1),
        UpdateEvent::NotDelivered { .. } | UpdateEvent::NoPathToCentre { .. } => (&mut figures.cut_off, 1),
        UpdateEvent::Trouble(trouble, ref tally) => match trouble {
            Trouble::Revolt => (&mut figures.unrest, tally.cases),
            Trouble::Overcrowded => (&mut figures.full, tally.cases),
            Trouble::Idle(_) => (&mut figures.idle, tally.cases),
            Trouble::NoMoneyForWork
            | Trouble::NoMoneyForRepair
            | Trouble::NoMoneyForDelivery
            | Trouble::NoMoneyForDistribution => (&mut figures.unpaid, tally.cases),
            Trouble::NoRoomForBabies | Trouble::NoFoodForBabies | Trouble::Detour => return,
        },
        UpdateEvent::Irradiated { .. }
        | UpdateEvent::WonOver(_)
        | UpdateEvent::SatelliteSeen { .. }
        | UpdateEvent::MadeLevel { .. } => return,
    };
    *figure = figure.saturating_add(u32::try_from(cases).unwrap_or(u32::MAX));
}
