//! What bots remember. Their levels are in `nat`.

use crate::export::layout::{Layout, Sheet, require};
use crate::rules::nation::bots;
use crate::world::{CountryId, Dealings, Peril, key};

/// No sum or difference of two such turns can overflow.
const TURNS: std::ops::RangeInclusive<i32> = 0..=i32::MAX / 2;

pub fn dealings() -> Box<dyn Sheet> {
    Layout::new("bot-dealings", (CountryId::NOBODY, CountryId::NOBODY, Dealings::default()))
        .since(2)
        .cell("cnum", |(bot, ..)| bot)
        .cell("with", |(_, other, _)| other)
        .cell("heard", |(.., row)| &mut row.heard)
        .cell("attacks_heard", |(.., row)| &mut row.attacks_heard)
        .cell("wrongs", |(.., row)| &mut row.wrongs)
        .cell("plotted_since", |(.., row)| &mut row.plotted_since)
        .cell("war_since", |(.., row)| &mut row.war_since)
        .cell("land_before", |(.., row)| &mut row.land_before)
        .within("last_gain", TURNS, |(.., row)| &mut row.last_gain)
        .cell("offered_peace", |(.., row)| &mut row.offered_peace)
        .within("truce_until", TURNS, |(.., row)| &mut row.truce_until)
        .sheet(
            |world, _| {
                Box::new(world.dealings.by_country().map(|(bot, other, &row)| (bot, CountryId(other as u16), row)))
            },
            |import, (bot, other, row)| {
                let mut dates = [row.plotted_since, row.war_since, row.offered_peace].into_iter().flatten();
                require(dates.all(|turn| TURNS.contains(&turn)), "a turn is negative, or far too large")?;
                import.game.dealings.put(key(bot, other.0.into()), row);
                import.once(bot.0, other.0)
            },
        )
}

pub fn perils() -> Box<dyn Sheet> {
    Layout::new("bot-perils", (CountryId::NOBODY, Peril::default()))
        .since(2)
        .cell("cnum", |(bot, _)| bot)
        .place(["x", "y"], |(_, peril)| &mut peril.at)
        .cell("until", |(_, peril)| &mut peril.until)
        .sheet(
            |world, _| Box::new(world.perils.by_country().map(|(bot, _, &peril)| (bot, peril))),
            |import, (bot, peril)| {
                bots::add_peril(&mut import.game, bot, peril);
                import.once(key(bot, import.game.grid.index(peril.at) as u64), 0_u8)
            },
        )
}
