//! One country's sectors, lent out so that the update can work on several countries at once.

use std::ops::Range;

use super::stores_log::Part;
use super::{CountryId, Plague, Sector, Stamp, Stock};
use crate::config::Mobility;

/// Sectors that follow each other in map order, and have one owner.
pub struct Stretch {
    pub owner: CountryId,
    /// By [`Grid::index`](super::Grid::index).
    pub numbers: Range<usize>,
}

impl Stretch {
    /// How many sectors these stretches have.
    pub fn total(stretches: &[Stretch]) -> usize {
        stretches.iter().map(|stretch| stretch.numbers.len()).sum()
    }
}

/// Some of one country's sectors, as [`Sectors::lend`](super::Sectors::lend) hands them out. None has been touched yet.
pub struct Lease<'a> {
    owner: CountryId,
    /// The sectors of each stretch, with the number of the first.
    runs: Vec<(usize, &'a mut [Sector])>,
    log: &'a mut Part,
    /// The stamp that an edit gives a sector, and the turn's clock.
    clock: (Stamp, u16),
}

impl<'a> Lease<'a> {
    pub(super) fn new(owner: CountryId, log: &'a mut Part, clock: (Stamp, u16)) -> Lease<'a> {
        Lease { owner, runs: Vec::new(), log, clock }
    }

    pub(super) fn add(&mut self, first: usize, sectors: &'a mut [Sector]) {
        self.runs.push((first, sectors));
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Logs and stamps the sectors. The thread that will work on them does this, and so has them in its cache.
    pub fn open(self) -> Land<'a> {
        let Lease { owner, runs, log, clock: (now, etus) } = self;
        let mut sectors = Vec::with_capacity(runs.iter().map(|(_, run)| run.len()).sum());
        let mut unlogged = log.runs.iter().peekable();
        for (first, run) in runs {
            if unlogged.next_if(|numbers| numbers.start == first).is_some() {
                for sector in run.iter_mut() {
                    log.before.push(sector.stores());
                    sector.stamp = now;
                    sector.access = etus;
                }
            }
            sectors.extend(run);
        }
        Land { owner, sectors, remade: Vec::new() }
    }
}

/// Some of one country's sectors, in map order. Their [`Stores`](super::Stores) have been logged and stamped, so only
/// those are changed in place.
pub struct Land<'a> {
    pub owner: CountryId,
    sectors: Vec<&'a mut Sector>,
    remade: Vec<Sector>,
}

/// Some of a sector's stores.
pub struct Depot<'a> {
    pub stock: &'a mut Stock,
    pub mobility: &'a mut Mobility,
    pub plague: &'a mut Plague,
    pub stopped: &'a mut bool,
}

impl Land<'_> {
    pub fn len(&self) -> usize {
        self.sectors.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Sector> {
        self.sectors.iter().map(|sector| &**sector)
    }

    /// Changes each sector. A change beyond its stores, or any change to an unowned sector, waits among those that are
    /// [remade](Land::into_remade).
    #[inline]
    pub fn edit_each(&mut self, mut change: impl FnMut(&mut Sector)) {
        let is_owned = self.owner != CountryId::NOBODY;
        for sector in &mut self.sectors {
            let mut copy = **sector;
            change(&mut copy);
            if copy.differs_beyond_stores(sector) || (!is_owned && copy != **sector) {
                self.remade.push(copy);
            }
            if is_owned {
                sector.set_stores(copy.stores());
            }
        }
    }

    /// What shipping changes of an owned sector.
    #[inline]
    pub fn depot(&mut self, index: usize) -> Depot<'_> {
        assert!(self.owner != CountryId::NOBODY, "the stores of unowned land are not logged");
        let Sector { stock, mobility, plague, stopped, .. } = &mut *self.sectors[index];
        Depot { stock, mobility, plague, stopped }
    }

    /// The sectors that have yet to be written, through the undo log and the indexes.
    pub fn into_remade(self) -> Vec<Sector> {
        self.remade
    }
}

impl std::ops::Index<usize> for Land<'_> {
    type Output = Sector;

    #[inline]
    fn index(&self, index: usize) -> &Sector {
        self.sectors[index]
    }
}
