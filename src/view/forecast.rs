//! What the next update will do to a country, as `budget`, `neweff` and `production` foresee it.

use std::collections::BTreeMap;

use super::Redact;
use crate::config::{Config, Symbol, UnitKind};
use crate::rules::Game;
use crate::rules::update::Heading;
use crate::rules::update::forecast::{self, Forecaster, Production};
use crate::world::{CountryId, Place, Sector};

/// The figures that take the update's own rules to work out. Take it in the same step as the
/// [`Snapshot`](super::Snapshot) that it is read with.
#[derive(Debug)]
pub struct Forecast {
    /// The treasury after the update, if no work had to stop for lack of money.
    pub balance: f64,
    /// The sum under each heading of `budget`, which is negative for a cost.
    pub books: Vec<(Heading, f64)>,
    /// An entry for each of the country's sectors.
    pub sectors: BTreeMap<Place, SectorForecast>,
}

/// One sector's next update, whatever money and other sectors may allow.
#[derive(Debug)]
pub struct SectorForecast {
    /// The sector once its people have eaten and bred, and it has done its building.
    pub built: Sector,
    /// What the sector then makes. `None` if it would not be at work.
    pub production: Option<Production>,
}

impl Forecast {
    /// Leaves the game as it was.
    pub fn of(game: &mut Game, country: CountryId) -> Forecast {
        let (balance, account) = forecast::balance_if_all_is_paid(game, country);
        let books = headings(game.config).map(|heading| (heading, account.entry(heading).dollars)).collect();
        let viewer = game.viewer(country);
        let mut forecaster = Forecaster::new(game);
        let foresee = |at: Place| {
            let built = forecaster.built(at).redacted(&viewer);
            (at, SectorForecast { production: forecaster.production_of(&built), built })
        };
        Forecast { balance, books, sectors: game.sectors.owned_by(country).map(foresee).collect() }
    }
}

fn headings(config: &Config) -> impl Iterator<Item = Heading> {
    use Heading::*;
    let units = UnitKind::ALL.iter().flat_map(|&kind| [Upkeep(kind), Repair(kind)]);
    let products = config.tables.sectors.iter().map(|kind| Production(kind.designation));
    [Civilians, Workers, Bars, Military, Reserves, Facilities, Building, Maintenance]
        .into_iter()
        .chain(units)
        .chain(products)
}
