//! The tables that clients know, and the names that their keys go by.

use std::borrow::Cow;

use super::{ColumnFlag, ValueType};
use crate::config::{Item, Level, Navigation, NewsPage, Packing, Resource, Symbol, UnitKind, symbols};
use crate::world::{CountryFlag, MissionKind, PlagueStage, PlaneFlag, Rejection, Relation, RetreatFlag, Status, World};

symbols! {
    /// The numbers appear in clients' data: never change one, and add ours after `Country`.
    pub enum TableId {
        Sect = 0 "sect",
        Ship = 1 "ship",
        Plane = 2 "plane",
        Land = 3 "land",
        Nuke = 4 "nuke",
        News = 5 "news",
        Trade = 6 "trade",
        Nat = 8 "nat",
        Relat = 9 "relat",
        Contact = 10 "contact",
        Reject = 11 "reject",
        Loan = 12 "loan",
        Commodity = 15 "commodity",
        Lost = 16 "lost",
        Realm = 17 "realm",
        Game = 18 "game",
        Item = 19 "item",
        Product = 20 "product",
        SectChr = 21 "sect-chr",
        ShipChr = 22 "ship-chr",
        PlaneChr = 23 "plane-chr",
        LandChr = 24 "land-chr",
        NukeChr = 25 "nuke-chr",
        NewsChr = 26 "news-chr",
        Infrastructure = 27 "infrastructure",
        Updates = 28 "updates",
        Table = 29 "table",
        Version = 30 "version",
        Meta = 31 "meta",
        AgreementStatus = 32 "agreement-status",
        LandChrFlags = 33 "land-chr-flags",
        Level = 34 "level",
        MetaFlags = 35 "meta-flags",
        MetaType = 36 "meta-type",
        Missions = 37 "missions",
        NationFlags = 38 "nation-flags",
        NationRejects = 39 "nation-rejects",
        NationRelationships = 40 "nation-relationships",
        NationStatus = 41 "nation-status",
        NukeChrFlags = 42 "nuke-chr-flags",
        Packing = 43 "packing",
        PageHeadings = 44 "page-headings",
        PlagueStages = 45 "plague-stages",
        PlaneChrFlags = 46 "plane-chr-flags",
        PlaneFlags = 47 "plane-flags",
        Resources = 48 "resources",
        RetreatFlags = 49 "retreat-flags",
        SectorNavigation = 50 "sector-navigation",
        SectChrFlags = 51 "sect-chr-flags",
        ShipChrFlags = 52 "ship-chr-flags",
        Country = 53 "country",
        Weather = 54 "weather",
        Facility = 55 "facility",
        SeenSect = 56 "seen-sect",
        SeenShip = 57 "seen-ship",
        SeenPlane = 58 "seen-plane",
        SeenLand = 59 "seen-land",
    }
}

fn all<S: Symbol>() -> Vec<(i32, &'static str)> {
    S::ALL.iter().map(|symbol| (symbol.number(), symbol.name())).collect()
}

fn after(first: (i32, &'static str), rest: Vec<(i32, &'static str)>) -> Vec<(i32, &'static str)> {
    std::iter::once(first).chain(rest).collect()
}

fn abilities(kind: UnitKind) -> Vec<(i32, &'static str)> {
    kind.abilities().iter().map(|&(bit, name, _)| (bit, name)).collect()
}

impl TableId {
    pub fn of_units(kind: UnitKind) -> TableId {
        [TableId::Ship, TableId::Plane, TableId::Land, TableId::Nuke][kind.index()]
    }

    /// The table of the foreign units of a kind that a country has seen. No report shows a nuke.
    pub fn of_seen_units(kind: UnitKind) -> TableId {
        match kind {
            UnitKind::Ship => TableId::SeenShip,
            UnitKind::Plane => TableId::SeenPlane,
            UnitKind::Land | UnitKind::Nuke => TableId::SeenLand,
        }
    }

    pub fn of_unit_types(kind: UnitKind) -> TableId {
        [TableId::ShipChr, TableId::PlaneChr, TableId::LandChr, TableId::NukeChr][kind.index()]
    }

    /// The values and names of a symbol table. `None` for any other table.
    pub fn symbols(self) -> Option<Vec<(i32, &'static str)>> {
        Some(match self {
            TableId::AgreementStatus => vec![(0, "free"), (1, "proposed"), (2, "signed")],
            TableId::LandChrFlags => abilities(UnitKind::Land),
            TableId::Level => after((-1, "none"), all::<Level>()),
            TableId::MetaFlags => all::<ColumnFlag>(),
            TableId::MetaType => all::<ValueType>(),
            TableId::Missions => all::<MissionKind>(),
            TableId::NationFlags => all::<CountryFlag>(),
            TableId::NationRejects => all::<Rejection>(),
            TableId::NationRelationships => after((-1, "unknown"), all::<Relation>()),
            TableId::NationStatus => all::<Status>(),
            TableId::NukeChrFlags => abilities(UnitKind::Nuke),
            TableId::Packing => all::<Packing>(),
            TableId::PageHeadings => all::<NewsPage>(),
            TableId::PlagueStages => all::<PlagueStage>(),
            TableId::PlaneChrFlags => abilities(UnitKind::Plane),
            TableId::PlaneFlags => all::<PlaneFlag>(),
            TableId::Resources => after((0, "none"), all::<Resource>()),
            TableId::RetreatFlags => all::<RetreatFlag>(),
            TableId::SectorNavigation => all::<Navigation>(),
            TableId::SectChrFlags => vec![(1, "deity")],
            TableId::ShipChrFlags => abilities(UnitKind::Ship),
            _ => return None,
        })
    }

    /// What a condition may write in place of a key of this table, as in `des=c` or `owner=Arden`.
    pub fn key_names(self, world: &World) -> Vec<(Cow<'_, str>, i32)> {
        let tables = &world.config.tables;
        if let Some(&kind) = UnitKind::ALL.iter().find(|&&kind| TableId::of_unit_types(kind) == self) {
            return tables.unit_types(kind).iter().map(|row| (Cow::from(&row.name), row.number.0.into())).collect();
        }
        match self {
            TableId::Nat => world.countries_in_use().map(|row| (Cow::from(&row.name), row.id.0.into())).collect(),
            TableId::SectChr => tables.sectors.iter().map(|row| Cow::from(row.letter.to_string())).zip(0..).collect(),
            TableId::Item => {
                let names = |item: Item| [Cow::from(item.letter().to_string()), Cow::from(&tables.item(item).name)];
                Item::all().flat_map(|item| names(item).map(|name| (name, item.number()))).collect()
            }
            _ => {
                let symbols =
                    if self == TableId::Table { all::<TableId>() } else { self.symbols().unwrap_or_default() };
                symbols.into_iter().map(|(value, name)| (Cow::from(name), value)).collect()
            }
        }
    }
}
