//! What sectors make.

use serde::Deserialize;

use super::{Amount, Bounded, Item, ItemCounts, symbols};

symbols! {
    /// A national level.
    pub enum Level {
        Technology = 0 "technology",
        Research = 1 "research",
        Education = 2 "education",
        Happiness = 3 "happiness",
    }
}

symbols! {
    /// A natural resource. Its name here is that of its selector.
    pub enum Resource {
        Minerals = 45 "min",
        Gold = 46 "gold",
        Fertility = 47 "fert",
        Oil = 48 "ocontent",
        Uranium = 49 "uran",
    }
}

/// What a product adds to: a commodity in the sector, or a national level.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Yield {
    Item(Item),
    Level(Level),
}

/// A row of `products.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Product {
    pub name: String,
    pub short_name: String,
    #[serde(default)]
    pub materials: ItemCounts,
    pub work: Bounded<1, 9999>,
    pub cost: u16,
    pub makes: Yield,
    pub resource: Option<ResourceUse>,
    pub needs: Option<LevelNeed>,
}

impl Product {
    /// The most materials that a product takes. Clients have columns for no more.
    pub const MAX_MATERIALS: usize = 3;
}

/// The natural resource that a product draws on.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResourceUse {
    pub kind: Resource,
    /// Points of the resource that 100 batches use up.
    pub depletion: Amount,
}

/// The national level that a product's efficiency depends on.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelNeed {
    pub level: Level,
    pub minimum: i16,
    pub lag: Amount,
}
