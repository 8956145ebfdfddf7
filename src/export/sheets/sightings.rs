//! What each country has seen of foreign sectors and units.

use super::units::type_of;
use crate::config::UnitKind;
use crate::export::cells::Cell;
use crate::export::layout::{Layout, Sheet, require};
use crate::export::syntax::Field;
use crate::world::{CountryId, Figure, Seen, SeenSector, SeenUnit};

fn when_and_how<R: Clone + 'static>(layout: Layout<R>, seen: fn(&mut R) -> &mut Seen) -> Layout<R> {
    layout
        .within("turn", 0..=i32::MAX, move |row| &mut seen(row).turn)
        .cell("timestamp", move |row| &mut seen(row).stamp)
        .cell("source", move |row| &mut seen(row).source)
}

pub fn sectors() -> Box<dyn Sheet> {
    let mut layout = Layout::new("seen-sect", (CountryId::default(), SeenSector::default()))
        .since(2)
        .cell("cnum", |(country, _)| country)
        .place(["xloc", "yloc"], |(_, row)| &mut row.at)
        .cell("owner", |(_, row)| &mut row.owner)
        .cell("oldown", |(_, row)| &mut row.old_owner)
        .cell("des", |(_, row)| &mut row.designation)
        .cell("newdes", |(_, row)| &mut row.new_designation)
        .within("first_turn", 0..=i32::MAX, |(_, row)| &mut row.first_turn);
    for (slot, (name, _)) in Figure::ALL.into_iter().enumerate() {
        layout = layout.cell(name, move |(_, row)| &mut row.figures[slot]);
    }
    when_and_how(layout, |(_, row)| &mut row.seen).sheet(
        |world, _| Box::new(world.seen_sectors.by_country().map(|(country, _, &row)| (country, row))),
        |import, (country, row)| {
            let key = SeenSector::key(import.game.grid, country, row.at);
            import.game.seen_sectors.put(key, row);
            import.once(key, 0_u8)
        },
    )
}

pub fn units() -> Box<dyn Sheet> {
    let is_printable = |letter: &Option<u8>| letter.is_none_or(|letter| letter.is_ascii_graphic());
    let layout = Layout::new("seen-unit", SeenUnit::default())
        .since(2)
        .cell("cnum", |row| &mut row.observer)
        .checked("kind", |row| &mut row.kind, |&kind| require(kind != UnitKind::Nuke, "no report shows a nuke"))
        .cell("number", |row| &mut row.number)
        .place(["xloc", "yloc"], |row| &mut row.at)
        .cell("owner", |row| &mut row.owner)
        .custom(
            "type",
            |row, out| row.unit_type(out.config()).map(|found| found.abbreviation().to_owned()).write(out),
            |row, field, import| {
                row.type_id = (field != Field::Word("nil")).then(|| type_of(row.kind, field, import)).transpose()?;
                Ok(())
            },
        )
        .cell("class", |row| &mut row.class)
        .checked(
            "letter",
            |row| &mut row.letter,
            move |letter| require(is_printable(letter), "it must be from 33 to 126"),
        )
        .cell("effic", |row| &mut row.efficiency)
        .cell("milit", |row| &mut row.military)
        .cell("tech", |row| &mut row.tech);
    when_and_how(layout, |row| &mut row.seen).sheet(
        |world, _| Box::new(world.seen_units.iter().map(|(_, &row)| row)),
        |import, row| {
            let key = row.key(import.game.grid);
            import.game.seen_units.put(key, row);
            import.once(key, 0_u8)
        },
    )
}
