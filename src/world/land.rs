//! One country's sectors, lent out so that the update can work on several countries at once.

use super::{CountryId, Plague, Sector, Stock};
use crate::config::Mobility;

/// Some of one country's sectors, in map order. [`Sectors::lend`](super::Sectors::lend) has logged and stamped their
/// [`Stores`](super::Stores), so only those are changed in place.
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

impl<'a> Land<'a> {
    pub(super) fn new(owner: CountryId, sectors: Vec<&'a mut Sector>) -> Land<'a> {
        Land { owner, sectors, remade: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.sectors.len()
    }

    /// Changes each sector. A change beyond its stores, or any change to an unowned sector, waits among those that are
    /// [remade](Land::into_remade).
    #[inline]
    pub fn edit_each(&mut self, mut change: impl FnMut(&mut Sector)) {
        let is_owned = self.owner != CountryId::NOBODY;
        for sector in &mut self.sectors {
            let mut copy = **sector;
            change(&mut copy);
            if is_owned {
                sector.set_stores(copy.stores());
            }
            if copy != **sector {
                self.remade.push(copy);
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
