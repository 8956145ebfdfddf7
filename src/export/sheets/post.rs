//! What countries are told: news, losses, mail and announcements.

use super::{FIGURES, is_zero};
use crate::config::{Symbol, UnitKind};
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, require};
use crate::rules::core::{lost, news};
use crate::world::columns::{LOST, NEWS, TableId};
use crate::world::{CountryId, Loss, Lost, Message, NewsItem, Stamp, UnitId};

/// The news. Each item comes with how many seconds it went on for.
pub fn news() -> Box<dyn Sheet> {
    Layout::new("news", (NewsItem::default(), 0_u32))
        .skipping("action", is_zero)
        .cell("actor", |(item, _)| &mut item.actor)
        .cell("action", |(item, _)| &mut item.action)
        .cell("victim", |(item, _)| &mut item.victim)
        .within("times", 0..=i32::MAX, |(item, _)| &mut item.times)
        .cell("duration", |(_, seconds)| seconds)
        .cell("time", |(item, _)| &mut item.first)
        .dumped_as(&NEWS)
        .sheet(
            |world, _| Box::new(world.news.iter().map(|(_, &item)| (item, item.last.0.saturating_sub(item.first.0)))),
            |import, (item, seconds)| {
                if !import.is_ours && news::kind_of(import.game.config, item.action).is_none() {
                    return Err(format!("there is no kind of news {}", item.action));
                }
                import.game.news.append(NewsItem { last: Stamp(item.first.0.saturating_add(seconds)), ..item });
                Ok(())
            },
        )
}

/// Losses. Each comes with the table and the number of what was lost.
pub fn lost() -> Box<dyn Sheet> {
    let spread = |(_, &lost): (u64, &Lost)| match lost.what {
        Loss::Sector => (lost, TableId::Sect, 0),
        Loss::Unit(id) => (lost, TableId::of_units(id.kind), id.number),
    };
    Layout::new("lost", (Lost::default(), TableId::Sect, 0))
        .skipping("owner", is_zero)
        .cell("timestamp", |(lost, _, _)| &mut lost.stamp)
        .cell("owner", |(lost, _, _)| &mut lost.owner)
        .cell("type", |(_, table, _)| table)
        .cell("id", |(_, _, number)| number)
        .place(["x", "y"], |(lost, _, _)| &mut lost.at)
        .dumped_as(&LOST)
        .sheet(move |world, _| Box::new(world.lost.iter().map(spread)), file_loss)
}

fn file_loss(import: &mut Import, (loss, table, number): (Lost, TableId, u32)) -> Problem {
    let unit = UnitKind::from_number(table.number()).map(|kind| Loss::Unit(UnitId { kind, number }));
    require(unit.is_some() || table == TableId::Sect, "only a sector or a unit can be lost")?;
    let what = unit.unwrap_or(Loss::Sector);
    let key = lost::key_of(&import.game, loss.owner, what, loss.at);
    import.game.lost.put(key, Lost { what, ..loss });
    import.once(key, 0_u8)
}

/// Adds a message's columns to those of what it is filed under.
fn messages<K: Clone + 'static>(keyed: Layout<(K, Message)>) -> Layout<(K, Message)> {
    keyed
        .cell("kind", |(_, message)| &mut message.kind)
        .cell("from", |(_, message)| &mut message.from)
        .cell("cause", |(_, message)| &mut message.cause)
        .cell("sent", |(_, message)| &mut message.sent)
        .cell("attack", |(_, message)| &mut message.is_attack)
        .cell("text", |(_, message)| &mut message.text)
}

pub fn mail() -> Box<dyn Sheet> {
    messages(Layout::new("mail", (CountryId::NOBODY, Message::default())).cell("cnum", |(reader, _)| reader)).sheet(
        |world, _| Box::new(world.mail.by_country().map(|(reader, _, message)| (reader, message.clone()))),
        |import, (reader, message)| {
            import.game.mail.append_for(reader, message);
            Ok(())
        },
    )
}

pub fn board() -> Box<dyn Sheet> {
    let numbers = 0..=*FIGURES.end() as u64;
    messages(Layout::new("announcement", (0, Message::default())).within("uid", numbers, |(number, _)| number)).sheet(
        |world, _| Box::new(world.board.iter().map(|(number, message)| (number, message.clone()))),
        |import, (number, message)| {
            import.game.board.put(number, message);
            import.once(number, 0_u8)
        },
    )
}
