//! Ships' standing orders to ply between two ports.

use crate::config::{Amount, Item};
use crate::export::layout::{Layout, Sheet, require};
use crate::world::{CountryId, Ferry, key};

pub fn sheet() -> Box<dyn Sheet> {
    Layout::new("ferry", (CountryId::NOBODY, Ferry::default()))
        .since(2)
        .cell("cnum", |(country, _)| country)
        .cell("ship", |(_, ferry)| &mut ferry.ship)
        .line("cargo", |(_, ferry)| &mut ferry.cargo)
        .place(["xfrom", "yfrom"], |(_, ferry)| &mut ferry.from)
        .place(["xto", "yto"], |(_, ferry)| &mut ferry.to)
        .within("quota", -Amount::MAX..=Amount::MAX, |(_, ferry)| &mut ferry.quota)
        .cell("turn", |(_, ferry)| &mut ferry.turn)
        .sheet(
            |world, _| Box::new(world.ferries.by_country().map(|(country, _, ferry)| (country, ferry.clone()))),
            |import, (country, ferry)| {
                let number = ferry.ship;
                let ship = import.game.units.get(ferry.ship_id());
                let is_owned = ship.is_some_and(|ship| ship.is_alive() && ship.owner == country);
                require(is_owned, "a ferry must be a ship of its country")?;
                let is_cargo = ferry.cargo.chars().all(|letter| Item::from_letter(letter).is_some());
                require(is_cargo && !ferry.cargo.is_empty(), "write a ferry's cargo as letters of commodities")?;
                require(ferry.from != ferry.to, "a ferry needs two different harbors")?;
                import.game.ferries.put(key(country, number.into()), ferry);
                import.once(country.0, number)
            },
        )
}
