//! The files of Wolfpack's data folder that its export leaves out, in the layout of x86-64.

use std::collections::BTreeMap;

use bytes::Buf;

use crate::config::{Item, Symbol};
use crate::english::count;
use crate::export::Imported;
use crate::rules::core::mail;
use crate::world::{CountryId, Holdings, Layer, Message, MessageKind, Rank, Ranking, Stamp, Status, World};

/// The country numbers of every Wolfpack game.
const COUNTRIES: usize = 99;
const MAIL_HEADER_BYTES: usize = 16;
/// The kinds of mail, by Wolfpack's numbers.
const KINDS: [MessageKind; 4] =
    [MessageKind::Telegram, MessageKind::Announcement, MessageKind::Bulletin, MessageKind::ProductionReport];
const RANK_BYTES: usize = 72;
/// The goods of a rank, in their order.
const RANKED_GOODS: [Item; 10] = {
    use Item::*;
    [Civilians, Military, Shells, Guns, Petrol, Iron, Dust, Food, Oil, Bars]
};
/// The most of anything that an export's power report holds.
const LARGEST_FIGURE: f32 = 1e14;
const OTHER_MACHINE: &str = "It is damaged, or from a 32-bit or big-endian machine";

/// The files that are there, by their names within the folder.
#[derive(Default)]
pub struct DataFolder {
    pub files: BTreeMap<String, Vec<u8>>,
    /// When `power` was last changed, which is all that dates the report.
    pub power_made: Stamp,
}

impl DataFolder {
    /// The names of the files to read, and whether every installation has each.
    pub fn names() -> impl Iterator<Item = (String, bool)> {
        let fixed = [("ann", true), ("motd", false), ("down", false), ("bmap", true), ("map", true), ("power", true)];
        let mailboxes = (0..COUNTRIES).map(|number| (mailbox(number), true));
        fixed.into_iter().map(|(name, is_usual)| (name.to_owned(), is_usual)).chain(mailboxes)
    }

    fn get(&self, name: &str) -> &[u8] {
        self.files.get(name).map_or(&[], Vec::as_slice)
    }

    /// The messages of a file. Of one that is damaged, those before the damage are kept, as Wolfpack shows them.
    fn messages(&self, name: &str, world: &World, notes: &mut Vec<String>) -> Vec<Message> {
        let (messages, unread) = messages(self.get(name), world.countries.len().min(COUNTRIES));
        if unread > 0 {
            let (kept, lost) = (count(messages.len(), "message"), count(unread, "byte"));
            notes.push(format!(
                "The data folder's {name} has {kept}, and then {lost} that cannot be read. {OTHER_MACHINE}."
            ));
        }
        messages
    }
}

fn mailbox(number: usize) -> String {
    format!("tel/tel{number}")
}

/// Adds the folder's contents to the game of its export. A refusal has the file's name and the problem.
pub fn add_data(imported: &mut Imported, data: &DataFolder) -> Result<(), (&'static str, String)> {
    let Imported { game, losses, .. } = imported;
    for (name, layer) in [("map", Layer::Seen), ("bmap", Layer::Noted)] {
        add_maps(game, layer, data.get(name)).map_err(|problem| (name, problem))?;
    }
    add_power_report(game, data).map_err(|problem| ("power", problem))?;
    for number in 0..COUNTRIES.min(game.countries.len()) {
        let messages = data.messages(&mailbox(number), game, losses);
        add_mailbox(game, CountryId(number as u16), messages, losses);
    }
    let announcements = data.messages("ann", game, losses);
    add_announcements(game, announcements);
    let [motd, down]: [String; 2] = ["motd", "down"]
        .map(|name| data.messages(name, game, losses).into_iter().map(|message| message.text).collect());
    game.state.edit(|state| {
        state.message_of_the_day = motd;
        state.closed = state.closed.is_some().then_some(down);
    });
    game.keep_changes();
    Ok(())
}

/// The messages that a file of mail begins with, and how many bytes are left that are none. One from beyond the
/// game's `countries` is the deity's.
fn messages(mut bytes: &[u8], countries: usize) -> (Vec<Message>, usize) {
    let mut messages: Vec<Message> = Vec::new();
    while let Some((mut header, rest)) = bytes.split_at_checked(MAIL_HEADER_BYTES) {
        let [sender, kind, continues, _] = header.get_u32().to_be_bytes();
        let (length, time) = (header.get_u32_le() as usize, header.get_i64_le());
        let (Some(&kind), Some((text, rest)), ..=COUNTRIES) =
            (KINDS.get(usize::from(kind)), rest.split_at_checked(length), sender.into())
        else {
            break;
        };
        // Players will be shown it, so it may hold nothing that a terminal would obey.
        let text =
            String::from_utf8_lossy(text).replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "");
        let from = if usize::from(sender) < countries { CountryId(sender.into()) } else { CountryId::DEITY };
        match messages.last_mut().filter(|_| continues != 0) {
            Some(message) => message.text += &text,
            None => {
                let sent = Stamp::default().plus_seconds(time);
                messages.push(Message { kind, from, cause: from, sent, is_attack: false, text });
            }
        }
        bytes = rest;
    }
    for message in messages.iter_mut().filter(|message| !message.text.ends_with('\n')) {
        message.text.push('\n');
    }
    (messages, bytes.len())
}

fn add_mailbox(world: &mut World, reader: CountryId, messages: Vec<Message>, notes: &mut Vec<String>) {
    if world.countries[reader].status == Status::Unused {
        let number = count(messages.len(), "message");
        notes.extend(
            (!messages.is_empty()).then(|| format!("Country {reader} is not in use, so its {number} is left out.")),
        );
        return;
    }
    for message in messages {
        world.mail.append_for(reader, message);
    }
    for (kind, key) in [(MessageKind::Bulletin, "bulletin_kb"), (MessageKind::ProductionReport, "report_kb")] {
        if mail::room(world, kind, CountryId::DEITY, world.mail.of(reader)) < 0 {
            let (name, kind) = (&world.countries[reader].name, kind.name());
            notes.push(format!(
                "{name} has more than mail.{key} allows, so its next {kind} drops the oldest, unless you raise that."
            ));
        }
    }
}

/// A country's `wire` shows those that are no older than its last look.
fn add_announcements(world: &mut World, messages: Vec<Message>) {
    let times: Vec<Stamp> = messages.iter().map(|message| message.sent).collect();
    for (number, message) in (0..).zip(messages) {
        world.board.put(number, Message { kind: MessageKind::Announcement, ..message });
    }
    world.state.edit(|state| state.announcements_posted = times.len() as u64);
    for id in world.countries_in_use().map(|country| country.id).collect::<Vec<_>>() {
        world.countries.edit(id, |country| {
            country.first_announcement =
                times.iter().take_while(|&&sent| sent < country.announcements_read).count() as u64;
        });
    }
}

fn add_maps(world: &mut World, layer: Layer, bytes: &[u8]) -> Result<(), String> {
    let (grid, sectors) = (world.grid, world.grid.sector_count());
    if !bytes.is_empty() && bytes.len() != COUNTRIES * sectors {
        let (size, wanted) = (bytes.len(), COUNTRIES * sectors);
        let fix = "check WORLD_X and WORLD_Y, or move the file away to do without it";
        return Err(format!(
            "it has {size} bytes, but a world of {} by {} takes {wanted}: {fix}",
            grid.width, grid.height
        ));
    }
    let places: Vec<_> = world.sectors.iter().map(|sector| sector.at).collect();
    for id in world.countries_in_use().map(|country| country.id).collect::<Vec<_>>() {
        let letters = bytes.chunks(sectors).nth(id.into()).unwrap_or_default();
        let known = places.iter().copied().zip(letters.iter().copied()).filter(|(_, letter)| letter.is_ascii_graphic());
        world.bmaps.set(id, layer, known);
    }
    Ok(())
}

fn add_power_report(world: &mut World, data: &DataFolder) -> Result<(), String> {
    let bytes = data.get("power");
    if bytes.is_empty() {
        return Ok(());
    } else if bytes.len() != COUNTRIES * RANK_BYTES {
        let (size, wanted) = (bytes.len(), COUNTRIES * RANK_BYTES);
        return Err(format!(
            "it has {size} bytes in place of {wanted}. {OTHER_MACHINE}: move it away to do without it"
        ));
    }
    let mut ranks: Vec<Rank> = Vec::new();
    // The first is the sum of the others.
    for rank in bytes.chunks(RANK_BYTES).skip(1).filter_map(|record| rank(world, record)) {
        if ranks.iter().all(|other| other.country != rank.country) {
            ranks.push(rank);
        }
    }
    world.ranking.edit(|ranking| *ranking = Ranking { made: Some(data.power_made), ranks });
    Ok(())
}

/// `None` for a country that is not in use.
fn rank(world: &World, mut record: &[u8]) -> Option<Rank> {
    let number = usize::from(record.get_u32_le() as u8);
    let country = world.countries.get(number).filter(|country| country.status != Status::Unused)?;
    let mut real = || Some(record.get_f32_le()).filter(|real| real.abs() <= LARGEST_FIGURE).map_or(0.0, f64::from);
    let mut whole = || real().round().max(0.0) as i64;
    let mut holdings = Holdings { sectors: whole(), efficiency: whole(), ..Holdings::default() };
    for item in RANKED_GOODS {
        holdings.goods[item as usize] = whole();
    }
    [holdings.planes, holdings.ships, holdings.land_units] = [whole(), whole(), whole()];
    holdings.money = real().round() as i64;
    let power = real();
    let is_active = country.status == Status::Active && power != 0.0;
    Some(Rank { country: country.id, is_active, power, holdings, score: power.max(0.0) })
}
