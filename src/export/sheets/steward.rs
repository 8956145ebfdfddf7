//! What rulers keep from their stewards, and the stewards' logs. The rest of a steward is in `nat`.

use crate::config::{Symbol, UnitKind};
use crate::export::layout::{Layout, Sheet, require};
use crate::rules::core::lost;
use crate::world::columns::TableId;
use crate::world::{CountryId, Loss, Place, SetAside, StewardRound, UnitId};

pub fn set_aside() -> Box<dyn Sheet> {
    let spread = |(country, _, &SetAside { what, at }): (CountryId, u64, &SetAside)| match what {
        Loss::Sector => (country, TableId::Sect, 0, at),
        Loss::Unit(id) => (country, TableId::of_units(id.kind), id.number, at),
    };
    Layout::new("set-aside", (CountryId::NOBODY, TableId::Sect, 0, Place::default()))
        .since(2)
        .cell("cnum", |(country, ..)| country)
        .cell("type", |(_, table, ..)| table)
        .cell("id", |(_, _, number, _)| number)
        .place(["x", "y"], |(.., at)| at)
        .sheet(
            move |world, _| Box::new(world.set_aside.by_country().map(spread)),
            |import, (country, table, number, at)| {
                let unit = UnitKind::from_number(table.number()).map(|kind| Loss::Unit(UnitId { kind, number }));
                require(unit.is_some() || table == TableId::Sect, "only a sector or a unit can be set aside")?;
                let what = unit.unwrap_or(Loss::Sector);
                let key = lost::key_of(&import.game, country, what, at);
                import.game.set_aside.put(key, SetAside { what, at });
                import.once(key, 0_u8)
            },
        )
}

pub fn rounds() -> Box<dyn Sheet> {
    Layout::new("steward-log", (CountryId::NOBODY, StewardRound::default()))
        .since(2)
        .cell("cnum", |(country, _)| country)
        .cell("turn", |(_, round)| &mut round.turn)
        .cell("date", |(_, round)| &mut round.date)
        .cell("text", |(_, round)| &mut round.text)
        .sheet(
            |world, _| Box::new(world.steward_rounds.by_country().map(|(country, _, round)| (country, round.clone()))),
            |import, (country, round)| {
                import.game.steward_rounds.append_for(country, round);
                Ok(())
            },
        )
}
