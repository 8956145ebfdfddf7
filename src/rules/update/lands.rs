//! The steps in which each country's sectors concern no other country's. Several countries take them at once.

use super::accounts::{Account, Accounts};
use super::{UpdateEvent, is_exempt, takes_part};
use crate::config::Config;
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::world::{CountryId, Grid, Ground, Land, Lease, Life, Place, Sector, Stretch, Units, World, cores};

/// What one country's share of a step may change, and the rest of the world that it may read.
pub(super) struct Estate<'a> {
    pub config: &'static Config,
    pub grid: Grid,
    pub land: Land<'a>,
    pub account: &'a mut Account,
    /// What the country is to be told.
    pub events: Vec<UpdateEvent>,
    /// The ground of every sector, in map order.
    ground: &'a [Ground],
    pub units: &'a Units,
}

impl Estate<'_> {
    #[inline]
    pub fn ground_at(&self, at: Place) -> Ground {
        self.ground[self.grid.index(at)]
    }
}

/// All the land that the update concerns. Empty land and sea cost it nothing more.
pub(super) fn all(world: &World) -> Vec<Stretch> {
    world.sectors.stretches_where(|ground| ground.life != Life::Dormant && !is_exempt(ground.designation))
}

/// Does `work` for each owner of this land, which is in map order, and returns what it gave, by owner. `work` has the
/// [`Scratch`](cores::map) of its thread.
pub(super) fn each_estate<Scratch: Default, T: Send>(
    game: &mut Game,
    accounts: &mut Accounts,
    land: &[Stretch],
    work: impl Fn(&mut Estate, &mut Scratch) -> T + Sync,
) -> Vec<(CountryId, T)> {
    let threads = game.threads.unwrap_or_else(|| cores::for_rows(Stretch::total(land)));
    let World { config, grid, sectors, units, countries, .. } = &mut game.world;
    let (leases, ground) = sectors.lend(land, countries.len());
    let jobs: Vec<(Lease, _)> = leases.into_iter().zip(accounts.iter_mut()).filter(|job| !job.0.is_empty()).collect();
    let done = cores::map(threads, jobs, |(lease, (owner, account)), scratch| {
        let mut estate = Estate { config, grid: *grid, land: lease.open(), account, events: Vec::new(), ground, units };
        let outcome = work(&mut estate, scratch);
        (owner, outcome, estate.land.into_remade(), estate.events)
    });

    write_remade(game, done.iter().flat_map(|(_, _, remade, _)| remade));
    let mut outcomes = Vec::new();
    for (owner, outcome, _, events) in done {
        for event in events {
            game.tell(owner, event);
        }
        outcomes.push((owner, outcome));
    }
    outcomes
}

/// Writes the sectors that have changed beyond their stores. New types come last, since one can move a coast or bring
/// down a bridge, and writing a neighbour whole would undo that.
fn write_remade<'a>(game: &mut Game, remade: impl Iterator<Item = &'a Sector>) {
    let mut new_types = Vec::new();
    for &after in remade {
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
