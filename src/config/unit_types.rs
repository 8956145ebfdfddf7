//! Types of ship, plane, land unit and nuke, and how their statistics grow with tech.

use serde::{Deserialize, Serialize};

use super::{Abilities, Ability, ItemCounts, names, symbols};

/// No statistic of a land unit grows beyond this.
const LAND_LIMIT: u16 = 127;

symbols! {
    /// A kind of unit, numbered and named as its `xdump` table is.
    pub enum UnitKind {
        Ship = 1 "ship",
        Plane = 2 "plane",
        Land = 3 "land",
        Nuke = 4 "nuke",
    }
}

impl UnitKind {
    /// The kind's position in an array with an entry for each kind.
    pub fn index(self) -> usize {
        self as usize - 1
    }

    pub fn noun(self) -> &'static str {
        ["ship", "plane", "land unit", "nuke"][self.index()]
    }

    /// A unit is built at this efficiency, and is lost below it.
    pub fn minimum_efficiency(self) -> i32 {
        [20, 10, 10, 100][self.index()]
    }
}

/// A type's number within its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TypeId(pub u8);

/// A row of `ships.toml`, `planes.toml`, `land-units.toml` or `nukes.toml`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitType {
    #[serde(skip)]
    pub kind: UnitKind,
    pub number: TypeId,
    /// An abbreviation and a description: `cav  cavalry`.
    pub name: String,
    pub tech: u16,
    #[serde(default)]
    pub materials: ItemCounts,
    pub work: u16,
    pub cost: u32,
    #[serde(default)]
    pub capacity: ItemCounts,
    #[serde(default, rename = "abilities")]
    pub(super) ability_names: Vec<String>,
    #[serde(skip)]
    pub(super) abilities: Abilities,
    /// The statistics at the type's own tech. See [`UnitType::stats_at`].
    #[serde(default)]
    pub stats: Stats,
}

/// The statistics of all four kinds. Those that a kind lacks are 0.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stats {
    pub attack: f64,
    pub defense: f64,
    pub armor: u16,
    pub vulnerability: u16,
    pub speed: u16,
    pub visibility: u16,
    /// The power of the unit's lookout and radar.
    pub sight: u16,
    pub reaction: u16,
    pub firing_range: u16,
    /// How well the unit aims. Lower is better.
    pub accuracy: u16,
    pub guns: u16,
    pub ammunition: u16,
    pub flak: u16,
    pub load: u16,
    pub range: u16,
    pub fuel: u16,
    pub stealth: u16,
    pub blast: u16,
    pub damage: u16,
    pub weight: u16,
    pub planes: u16,
    pub helicopters: u16,
    pub xlight_planes: u16,
    pub land_units: u16,
}

impl UnitType {
    pub fn can(&self, ability: Ability) -> bool {
        self.abilities.has(ability)
    }

    /// Whether the type goes into orbit. An anti-sat has the ability `satellite` too, but is a missile.
    pub fn is_satellite(&self) -> bool {
        self.can(Ability::Satellite) && !self.can(Ability::Missile)
    }

    /// The bits and names of the type's abilities, by rising bit.
    pub fn ability_symbols(&self) -> impl Iterator<Item = (i32, &'static str)> {
        self.kind.abilities().iter().filter(|(_, _, ability)| self.can(*ability)).map(|&(bit, name, _)| (bit, name))
    }

    pub fn abbreviation(&self) -> &str {
        names::first_word(&self.name)
    }

    /// The name without its abbreviation: `cavalry`.
    pub fn description(&self) -> &str {
        self.name.split_once(' ').map_or(&self.name, |(_, rest)| rest.trim_start())
    }

    /// What a sentence calls the type: `cavalry`, `10kt fission warhead`. Nukes differ only in their abbreviations.
    pub fn full_name(&self) -> String {
        match self.kind {
            UnitKind::Nuke => format!("{} {} warhead", self.abbreviation(), self.description()),
            _ => self.description().to_owned(),
        }
    }

    /// The letter that maps draw for a unit of this type.
    pub fn map_letter(&self) -> u8 {
        match self.kind {
            UnitKind::Nuke => b'N',
            _ => self.name.bytes().next().unwrap_or(b'?').to_ascii_uppercase(),
        }
    }

    /// The statistics of a unit of this type that is built at `tech`.
    pub fn stats_at(&self, tech: i32) -> Stats {
        let lead = self.lead(tech);
        let by_root = |rate: f64| 1.0 + rate * lead.sqrt();
        let by_log = |base: f64| if lead > base { libm::log(lead) / libm::log(base) } else { 1.0 };
        // The small term keeps a product that should be whole from truncating to the number below.
        let scale = |value: u16, factor: f64| (f64::from(value) * factor + 1e-9) as u16;
        let base = self.stats;
        match self.kind {
            UnitKind::Land => Stats {
                attack: self.land_strength_at(base.attack, tech),
                defense: self.land_strength_at(base.defense, tech),
                speed: scale(base.speed, by_root(0.021)).min(LAND_LIMIT),
                flak: scale(base.flak, by_root(0.03)).min(LAND_LIMIT),
                vulnerability: scale(base.vulnerability, by_root(-0.011)),
                accuracy: scale(base.accuracy, by_root(-0.011)),
                firing_range: scale(base.firing_range, by_log(35.0)),
                guns: scale(base.guns, by_log(60.0)),
                ..base
            },
            UnitKind::Ship => Stats {
                armor: scale(base.armor, by_log(40.0)),
                speed: scale(base.speed, by_log(35.0)),
                visibility: scale(base.visibility, by_root(-0.02)),
                firing_range: scale(base.firing_range, by_log(35.0)),
                guns: scale(base.guns, by_log(60.0)),
                ..base
            },
            UnitKind::Plane => {
                let improved = |value: f64| if value == 0.0 { 0.0 } else { value + (lead / 20.0).floor().min(10.0) };
                Stats {
                    attack: improved(base.attack),
                    defense: improved(base.defense),
                    accuracy: scale(base.accuracy, by_root(-0.02)),
                    range: base.range.saturating_add(libm::log2(lead.max(1.0)) as u16),
                    load: scale(base.load, by_log(50.0)),
                    ..base
                }
            }
            UnitKind::Nuke => base,
        }
    }

    /// A land unit's attack or defense, from the table's figure. A battle needs this alone, at each casualty.
    pub fn land_strength_at(&self, base: f64, tech: i32) -> f64 {
        (base * (1.0 + 0.04 * self.lead(tech).sqrt())).min(LAND_LIMIT.into())
    }

    /// How far a unit's tech is beyond what its type needs.
    fn lead(&self, tech: i32) -> f64 {
        f64::from((tech - i32::from(self.tech)).max(0))
    }
}
