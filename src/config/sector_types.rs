//! Sector types and infrastructure.

use serde::{Deserialize, Serialize};

use super::{Amount, ItemCounts, symbols};

/// What a sector is: the position of its type in `sectors.toml`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Designation(pub u8);

/// The types that rules refer to.
impl Designation {
    pub const SEA: Designation = Designation(0);
    pub const MOUNTAIN: Designation = Designation(1);
    pub const SANCTUARY: Designation = Designation(2);
    pub const WASTELAND: Designation = Designation(3);
    pub const WILDERNESS: Designation = Designation(4);
    pub const CAPITAL: Designation = Designation(5);
    pub const URANIUM_MINE: Designation = Designation(6);
    pub const PARK: Designation = Designation(7);
    pub const DEFENSE_PLANT: Designation = Designation(8);
    pub const SHELL_INDUSTRY: Designation = Designation(9);
    pub const MINE: Designation = Designation(10);
    pub const GOLD_MINE: Designation = Designation(11);
    pub const HARBOR: Designation = Designation(12);
    pub const WAREHOUSE: Designation = Designation(13);
    pub const AIRFIELD: Designation = Designation(14);
    pub const AGRIBUSINESS: Designation = Designation(15);
    pub const OIL_FIELD: Designation = Designation(16);
    pub const LIGHT_MANUFACTURING: Designation = Designation(17);
    pub const HEAVY_MANUFACTURING: Designation = Designation(18);
    pub const FORTRESS: Designation = Designation(19);
    pub const TECHNICAL_CENTER: Designation = Designation(20);
    pub const NUCLEAR_PLANT: Designation = Designation(22);
    pub const SCHOOL: Designation = Designation(23);
    pub const HIGHWAY: Designation = Designation(24);
    pub const RADAR: Designation = Designation(25);
    pub const HEADQUARTERS: Designation = Designation(26);
    pub const BRIDGE_HEAD: Designation = Designation(27);
    pub const BRIDGE_SPAN: Designation = Designation(28);
    pub const BANK: Designation = Designation(29);
    pub const REFINERY: Designation = Designation(30);
    pub const ENLISTMENT_CENTER: Designation = Designation(31);
    pub const PLAINS: Designation = Designation(32);
    pub const BRIDGE_TOWER: Designation = Designation(33);

    /// The letters of the standard types, which every table must begin with.
    pub(super) const STANDARD_LETTERS: &str = r".^s\-cupdimghw*aojkftrnl+)!#=b%e~@";

    pub fn is_bridge(self) -> bool {
        self == Designation::BRIDGE_SPAN || self == Designation::BRIDGE_TOWER
    }

    pub fn is_water(self) -> bool {
        self == Designation::SEA || self.is_bridge()
    }
}

symbols! {
    /// Whether and when ships can enter a type of sector.
    pub enum Navigation {
        Land = 0 "land",
        Sea = 1 "sea",
        Harbor = 2 "harbor",
        Canal = 3 "canal",
        Bridge = 4 "bridge",
    }
}

symbols! {
    /// A class of sector types, which decides the packing bonus of goods that leave one.
    pub enum Packing {
        Inefficient = 0 "inefficient",
        Normal = 1 "normal",
        Warehouse = 2 "warehouse",
        Urban = 3 "urban",
        Bank = 4 "bank",
    }
}

/// A row of `sectors.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SectorType {
    #[serde(skip)]
    pub designation: Designation,
    pub name: String,
    pub letter: char,
    pub terrain: char,
    /// The cost of moving into the type. `None` where nothing can enter, or where the next two give it.
    pub move_cost: Option<f64>,
    /// What entering costs at 0%, and at 100%.
    pub(super) mob0: Option<f64>,
    pub(super) mob1: Option<f64>,
    #[serde(rename = "product")]
    pub(super) product_name: Option<String>,
    /// The position of the type's product in `products.toml`.
    #[serde(skip)]
    pub product: Option<usize>,
    #[serde(default)]
    pub product_efficiency: Amount,
    pub navigation: Navigation,
    pub packing: Packing,
    pub offense: f64,
    pub defense: f64,
    #[serde(default)]
    pub materials: ItemCounts,
    pub work: Amount,
    pub cost: u16,
    #[serde(default)]
    pub maintenance: u16,
    pub max_population: Amount,
    #[serde(default)]
    pub deity_only: bool,
}

impl SectorType {
    /// What entering a sector of this type and efficiency costs, before roads and floors.
    pub fn base_cost(&self, efficiency: i32) -> Option<f64> {
        if let Some(cost) = self.move_cost {
            return Some((cost * 100.0 - f64::from(efficiency)) / 500.0);
        }
        let built = f64::from(efficiency) / 100.0;
        Some(self.mob0? * (1.0 - built) + self.mob1? * built)
    }

    pub fn is_passable(&self) -> bool {
        self.base_cost(0).is_some()
    }

    /// Gives a type that has our standard cost Wolfpack Empire's, where that is another.
    pub(super) fn take_wolfpacks_cost(&mut self) {
        use Designation as D;
        let costs = match (self.designation, self.move_cost) {
            (D::MOUNTAIN, Some(25.0)) => (2.4, 1.2),
            (D::WILDERNESS, Some(3.0)) | (D::PLAINS, Some(2.0)) => (0.4, 0.4),
            (D::HIGHWAY | D::BRIDGE_HEAD | D::BRIDGE_SPAN | D::BRIDGE_TOWER, Some(1.0)) => (0.4, 0.0),
            _ => return,
        };
        self.move_cost = None;
        self.mob0 = Some(costs.0);
        self.mob1 = Some(costs.1);
    }

    /// Whether the type carries rail under RAILWAYS: highways and bridges do, which cost nothing when finished.
    pub fn is_railway(&self) -> bool {
        self.base_cost(100) == Some(0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Infrastructure {
    Road,
    Rail,
    Defense,
}

/// A row of `infrastructure.toml`, with the price of 100 points.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InfrastructureType {
    pub name: String,
    #[serde(default)]
    pub materials: ItemCounts,
    pub mobility: Amount,
    pub cost: u16,
    pub enabled: bool,
}
