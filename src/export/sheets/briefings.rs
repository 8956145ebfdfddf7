//! What each country's digest has yet to tell.

use crate::export::layout::{Layout, Sheet};
use crate::world::{Briefing, CountryId};

pub fn sheet() -> Box<dyn Sheet> {
    Layout::new("digest", (CountryId::NOBODY, Briefing::default()))
        .since(2)
        .cell("cnum", |(country, _)| country)
        .cell("sectors_won", |(_, b)| &mut b.tallies.sectors_won.count)
        .place(["xwon", "ywon"], |(_, b)| &mut b.tallies.sectors_won.last)
        .cell("sectors_lost", |(_, b)| &mut b.tallies.sectors_lost.count)
        .place(["xlost", "ylost"], |(_, b)| &mut b.tallies.sectors_lost.last)
        .cell("ships_lost", |(_, b)| &mut b.tallies.units_lost[0])
        .cell("planes_lost", |(_, b)| &mut b.tallies.units_lost[1])
        .cell("land_lost", |(_, b)| &mut b.tallies.units_lost[2])
        .cell("units_won", |(_, b)| &mut b.tallies.units_won)
        .cell("units_destroyed", |(_, b)| &mut b.tallies.units_destroyed)
        .cell("attacks", |(_, b)| &mut b.tallies.attacks)
        .cell("attackers", |(_, b)| &mut b.tallies.attackers)
        .cell("new_enemies", |(_, b)| &mut b.tallies.new_enemies)
        .cell("updates", |(_, b)| &mut b.tallies.updates)
        .cell("read", |(_, b)| &mut b.tallies.are_read)
        .cell("update", |(_, b)| &mut b.update.number)
        .cell("money_gained", |(_, b)| &mut b.update.money_gained)
        .cell("tech_gained", |(_, b)| &mut b.update.tech_gained)
        .cell("civilians", |(_, b)| &mut b.update.civilians)
        .cell("civilians_before", |(_, b)| &mut b.update.civilians_before)
        .cell("sectors_built", |(_, b)| &mut b.update.sectors_built)
        .cell("units_built", |(_, b)| &mut b.update.units_built)
        .cell("starved", |(_, b)| &mut b.update.starved)
        .cell("plagued", |(_, b)| &mut b.update.plagued)
        .cell("unrest", |(_, b)| &mut b.update.unrest)
        .cell("unpaid", |(_, b)| &mut b.update.unpaid)
        .cell("idle", |(_, b)| &mut b.update.idle)
        .cell("full", |(_, b)| &mut b.update.full)
        .cell("cut_off", |(_, b)| &mut b.update.cut_off)
        .sheet(
            |world, _| {
                let rows = world.countries.iter().map(|country| (country.id, world.briefings[country.id].clone()));
                Box::new(rows.filter(|(_, briefing)| *briefing != Briefing::default()))
            },
            |import, (country, briefing)| {
                import.game.briefings.edit(country, |row| *row = briefing);
                import.once(country.0, 0_u8)
            },
        )
}
