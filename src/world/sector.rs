//! A sector.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::record::record;
use super::{CountryId, Direction, Place, Stamp, Stock};
use crate::config::{Amount, Bounded, Designation, Infrastructure, Item, Mobility, Percent, Resource, Small, symbols};

record! {
    /// One hex of the map. The fields in which neighbours differ most often have the lowest tags, which saves bytes.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Sector {
        12 => pub stamp: Stamp,
        0 => pub at: Place,
        13 => pub owner: CountryId,
        /// Whom the civilians are loyal to.
        14 => pub old_owner: CountryId,
        7 => pub designation: Designation,
        /// What it is being turned into: `designation`, if nothing is planned.
        8 => pub new_designation: Designation,
        6 => pub efficiency: Percent,
        3 => pub mobility: Mobility,
        24 => pub stopped: bool,
        10 => pub coastal: bool,
        /// The share of the civilians who work.
        17 => pub work: Percent,
        /// How disloyal the civilians are. 0 is fully loyal.
        18 => pub disloyalty: Small<0, 127>,
        /// Work on hand.
        2 => pub avail: Amount,
        1 => pub stock: Stock,
        9 => pub thresholds: Stock,
        /// A packed [`Delivery`] for each item.
        16 => pub deliveries: Stock,
        /// Where the sector distributes to. The sector itself means nowhere.
        15 => pub distribution_centre: Place,
        4 => pub resources: Resources,
        19 => pub road: Percent,
        20 => pub rail: Percent,
        21 => pub defense: Percent,
        22 => pub territories: [Small<0, 99>; 4],
        /// The deity's own mark. A generated world numbers its land masses with it.
        23 => pub deity_territory: Bounded<0, 32767>,
        5 => pub elevation: Small<-127, 127>,
        /// Mean discharge in m³/s. 0 is no river.
        11 => pub river: Bounded<0, 32767>,
        25 => pub mines: Bounded<0, 32767>,
        26 => pub guerrillas: Bounded<0, 255>,
        27 => pub guerrilla_target: CountryId,
        28 => pub plague: Plague,
        29 => pub fallout: Amount,
        /// With option MOB_ACCESS, how many of the turn's ETUs it has had its mobility for.
        30 => pub access: u16,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Resources(pub [Percent; 5]);

impl Index<Resource> for Resources {
    type Output = Percent;

    fn index(&self, resource: Resource) -> &Percent {
        &self.0[resource as usize - Resource::Minerals as usize]
    }
}

impl std::ops::IndexMut<Resource> for Resources {
    fn index_mut(&mut self, resource: Resource) -> &mut Percent {
        &mut self.0[resource as usize - Resource::Minerals as usize]
    }
}

symbols! {
    pub enum PlagueStage {
        Healthy = 0 "healthy",
        Dying = 1 "dying",
        Infectious = 2 "infect",
        Incubating = 3 "incubate",
        Exposed = 4 "exposed",
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Plague {
        0 => pub stage: PlagueStage,
        /// ETUs left in this stage.
        1 => pub timer: Bounded<0, 32767>,
    }
}

impl Plague {
    /// Contact with a sector, unit or load at this stage.
    pub fn catch_from(&mut self, other: PlagueStage) {
        if other == PlagueStage::Infectious && self.stage == PlagueStage::Healthy {
            self.stage = PlagueStage::Exposed;
        }
    }
}

/// An order to pass one item on to a neighbour at each update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delivery {
    /// The stock that stays behind. It is stored as a multiple of 8, with the direction in the low bits.
    pub cutoff: i32,
    pub direction: Option<Direction>,
}

impl Sector {
    /// Unowned sea.
    pub fn blank(at: Place) -> Sector {
        Sector { at, distribution_centre: at, work: Percent::FULL, coastal: true, ..Sector::default() }
    }

    /// Whether the sector's civilians are conquered people.
    pub fn is_occupied(&self) -> bool {
        self.owner != self.old_owner
    }

    /// Whether civilians or military live here. Uncompensated workers hold no sector.
    pub fn is_peopled(&self) -> bool {
        self.stock[Item::Civilians] > 0 || self.stock[Item::Military] > 0
    }

    /// The number of land mines. Under the sea or a span, the mines are sea mines.
    pub fn land_mines(&self) -> i32 {
        if matches!(self.designation, Designation::SEA | Designation::BRIDGE_SPAN) { 0 } else { self.mines.get() }
    }

    pub fn infrastructure(&self, kind: Infrastructure) -> Percent {
        [self.road, self.rail, self.defense][kind as usize]
    }

    pub fn infrastructure_mut(&mut self, kind: Infrastructure) -> &mut Percent {
        match kind {
            Infrastructure::Road => &mut self.road,
            Infrastructure::Rail => &mut self.rail,
            Infrastructure::Defense => &mut self.defense,
        }
    }

    pub fn delivery(&self, item: Item) -> Delivery {
        let packed = self.deliveries[item].get();
        let direction = ((packed & 7) as usize).checked_sub(1).and_then(|index| Direction::ALL.get(index).copied());
        Delivery { cutoff: packed & !7, direction }
    }

    /// Orders an item's delivery. The cutoff is rounded down to what can be stored.
    pub fn set_delivery(&mut self, item: Item, Delivery { cutoff, direction }: Delivery) {
        let number = direction.map_or(0, |direction| direction as i32 + 1);
        self.deliveries[item].set(Amount::new(cutoff).get() & !7 | number);
    }

    /// Ends the sector's thresholds, deliveries and distribution.
    pub fn clear_orders(&mut self) {
        self.thresholds = Stock::default();
        self.deliveries = Stock::default();
        self.distribution_centre = self.at;
    }
}
