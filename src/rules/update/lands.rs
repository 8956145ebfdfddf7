//! The steps in which each country's sectors concern no other country's. Several countries take them at once.

use super::accounts::{Account, Accounts};
use super::{UpdateEvent, takes_part};
use crate::config::Config;
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::world::{CountryId, Ground, Land, Place, Sector, Units, World, cores};

/// What one country's share of a step may change, and the rest of the world that it may read.
pub(super) struct Estate<'a> {
    pub config: &'static Config,
    pub land: Land<'a>,
    pub account: &'a mut Account,
    /// What the country is to be told.
    pub events: Vec<UpdateEvent>,
    /// The ground of every sector, in map order.
    pub ground: &'a [Ground],
    pub units: &'a Units,
}

/// Does `work` for each owner of these places, which are in map order, and returns what it gave, by owner. `work` has
/// the [`Scratch`](cores::share) of its thread.
pub(super) fn each_estate<Scratch: Default, T: Default + Send>(
    game: &mut Game,
    accounts: &mut Accounts,
    places: &[Place],
    work: impl Fn(&mut Estate, &mut Scratch) -> T + Sync,
) -> Vec<(CountryId, T)> {
    let threads = game.threads.unwrap_or_else(|| cores::for_sectors(places.len()));
    let World { config, sectors, units, countries, .. } = &mut game.world;
    let (lands, ground) = sectors.lend(places, countries.len());
    let estates = lands.into_iter().zip(accounts.iter_mut()).filter(|(land, _)| land.len() > 0);
    let mut jobs: Vec<(Estate, T)> = estates
        .map(|(land, (_, account))| (Estate { config, land, account, events: Vec::new(), ground, units }, T::default()))
        .collect();
    cores::share(threads, &mut jobs, |(estate, outcome), scratch| *outcome = work(estate, scratch));

    let (mut remade, mut told, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
    for (Estate { land, events, .. }, outcome) in jobs {
        let owner = land.owner;
        remade.extend(land.into_remade());
        told.push((owner, events));
        outcomes.push((owner, outcome));
    }
    write_remade(game, remade);
    for (owner, events) in told {
        for event in events {
            game.tell(owner, event);
        }
    }
    outcomes
}

/// Writes the sectors that have changed beyond their stores. New types come last, since one can move a coast or bring
/// down a bridge, and writing a neighbour whole would undo that.
fn write_remade(game: &mut Game, remade: Vec<Sector>) {
    let mut new_types = Vec::new();
    for after in remade {
        game.sectors.edit(after.at, |sector| {
            if sector.new_designation != sector.designation {
                new_types.push((after.at, after.designation));
            }
            *sector = Sector { designation: sector.designation, ..after };
        });
    }
    for (at, designation) in new_types {
        if takes_part(&game.sectors[at]) {
            sectors::change(game, at, |sector| sector.designation = designation);
        }
    }
}
