//! `digest`: one screen of what was lost and won, what threatens, and what the update did.

use serde::Serialize;

use crate::commands::framework::{Editing, Style, Terminal};
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::english::{self, Dollars};
use crate::rules::core::briefing;
use crate::view::{Border, Digest, Force};
use crate::world::{Phase, SectorTally, Status, Tallies, UpdateFigures};

/// The columns for an item's text. Its command follows.
const TEXT_WIDTH: usize = 61;
/// The width of an item's whole line, with the longest command.
const LINE_WIDTH: usize = 79;
/// So many forces get a line each.
const FORCES_SHOWN: usize = 2;
const KINDS: [UnitKind; 3] = [UnitKind::Ship, UnitKind::Plane, UnitKind::Land];

/// One line of the digest, and the command that tells more.
type Item = (String, &'static str);

pub const NOT_FOR_DEITIES: &str = "A deity has no digest. `newspaper` tells what has happened in the world.";

#[derive(Serialize)]
pub struct Section {
    title: String,
    /// What is said in place of no items.
    if_empty: &'static str,
    items: Vec<Item>,
}

pub async fn digest(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        if reply.viewer.is_deity {
            fail!("{NOT_FOR_DEITIES}");
        }
        print(game, reply, true);
        Ok(())
    })
    .await
}

/// Whether a terminal is greeted with the digest until its player sets the toggle. A script does not describe its
/// terminal, and neither does a telnet that reads from a pipe.
pub fn suits(terminal: Terminal) -> bool {
    terminal.editing == Editing::ByDefault || terminal.window.rows.is_some() || terminal.is_page
}

/// Greets a person who rules a country in play, if the toggle is on.
pub fn greet(game: &mut Game, reply: &mut Reply) {
    let country = &game.countries[reply.country()];
    let is_playing = country.status == Status::Active && !country.is_defeated && game.phase() != Phase::Ended;
    if is_playing && country.digest.is_on(suits(reply.terminal)) {
        print(game, reply, false);
    }
}

/// Prints the digest, which then counts as read.
fn print(game: &mut Game, reply: &mut Reply, repeats: bool) {
    for section in sections(&reply.reader(game), repeats) {
        print_section(reply, section);
    }
    briefing::mark_read(game, reply.country());
}

/// The reader's digest. With `repeats`, it tells the last news again if there is none since.
pub fn sections(reader: &Reader, repeats: bool) -> Vec<Section> {
    let mut digest = Digest::of(reader.world, reader.viewer.country);
    let tallies = &mut digest.briefing.tallies;
    if tallies.are_read && (!repeats || fortunes(reader, tallies).is_empty()) {
        *tallies = Tallies::default();
    }
    let (tallies, update) = (&digest.briefing.tallies, digest.briefing.update);
    let since = match tallies.updates {
        _ if tallies.are_read => "Nothing new since you last looked. Before that".to_owned(),
        0 => "Since you last looked".to_owned(),
        updates => format!("Since you last looked, {} ago", count(updates, "update")),
    };
    let mut sections = vec![
        Section { title: since, if_empty: "nothing lost or won", items: fortunes(reader, tallies) },
        Section { title: "Threats".to_owned(), if_empty: "none that you know of", items: threats(reader, &digest) },
    ];
    if update.number > 0 {
        let title = format!("Update {}", update.number);
        sections.push(Section { title, if_empty: "", items: results(&digest, update) });
    }
    sections
}

fn print_section(out: &mut Output, Section { title, if_empty, items }: Section) {
    if items.is_empty() {
        return say!(out, "{title}: {if_empty}.");
    }
    say!(out, "{title}:");
    for (mut text, command) in items {
        if out.window().text_width() < LINE_WIDTH {
            out.hanging("  ", &format!("{text}: `{command}`"));
            continue;
        }
        if text.chars().count() > TEXT_WIDTH {
            text = text.chars().take(TEXT_WIDTH - 3).chain("...".chars()).collect();
        }
        out.format(format_args!("  {text:TEXT_WIDTH$} ")).styled(Style::BOLD, command).end_line();
    }
}

/// Names two countries at most: `Arden`, `Arden and Borea`, `Arden and 3 others`.
fn names(reader: &Reader, countries: &[CountryId]) -> String {
    let name = |id: &CountryId| reader.world.countries[*id].name.as_str();
    match countries {
        [first, others @ ..] if others.len() > 1 => format!("{} and {}", name(first), count(others.len(), "other")),
        _ => english::list(countries.iter().map(name)),
    }
}

/// Counts units by kind: `2 ships, 1 land unit`.
fn units(counts: [u32; 3]) -> String {
    let present = KINDS.into_iter().zip(counts).filter(|&(_, number)| number > 0);
    present.map(|(kind, number)| count(number, kind.noun())).collect::<Vec<_>>().join(", ")
}

fn fortunes(reader: &Reader, tallies: &Tallies) -> Vec<Item> {
    let sectors = |verb: &str, tally: &SectorTally| match (tally.count, reader.place(tally.last)) {
        (0, _) => None,
        (1, place) => Some(format!("{verb} 1 sector, {place}")),
        (several, place) => Some(format!("{verb} {several} sectors, the last {place}")),
    };
    let by = if tallies.attackers.is_empty() {
        String::new()
    } else {
        format!(", by {}", names(reader, &tallies.attackers))
    };
    let attacks = (tallies.attacks > 0).then(|| format!("{} on you{by}", count(tallies.attacks, "attack")));
    let lost = (tallies.units_lost != [0; 3]).then(|| format!("Lost {}", units(tallies.units_lost)));
    let beaten = match (tallies.units_destroyed, tallies.units_won) {
        (0, 0) => None,
        (destroyed, 0) => Some(format!("Destroyed {}", count(destroyed, "foreign unit"))),
        (0, won) => Some(format!("Took over {}", count(won, "foreign unit"))),
        (destroyed, won) => Some(format!("Destroyed {}, and took over {won}", count(destroyed, "foreign unit"))),
    };
    let items = [
        (attacks, "read"),
        (sectors("Lost", &tallies.sectors_lost), "lost *"),
        (lost, "lost *"),
        (sectors("Won", &tallies.sectors_won), "map *"),
        (beaten, "newspaper"),
    ];
    items.into_iter().filter_map(|(text, command)| Some((text?, command))).collect()
}

fn threats(reader: &Reader, digest: &Digest) -> Vec<Item> {
    let mut items = Vec::new();
    if !digest.has_capital {
        items.push(("You have no capital, and earn no BTUs".to_owned(), "info capital"));
    }
    items.extend(war(reader, digest).map(|text| (text, "relations")));
    items.extend(digest.front.map(|front| (border(reader, front, "enemy sector"), "intel map")));
    items.extend(digest.newcomers.map(|newcomers| (border(reader, newcomers, "new foreign sector"), "map *")));
    let shown = if digest.forces.len() > FORCES_SHOWN { FORCES_SHOWN - 1 } else { FORCES_SHOWN };
    items.extend(digest.forces.iter().take(shown).map(|force| (force_near(reader, force), "intel map")));
    if let Some(others) = digest.forces.get(shown..).filter(|others| !others.is_empty()) {
        let total: u32 = others.iter().flat_map(|force| force.counts).sum();
        items.push((format!("{} of others seen near you", count(total, "more unit")), "intel"));
    }
    if let Some((leaders, updates)) = &digest.near_victory {
        let text = format!("{} will win in {}", names(reader, leaders), count((*updates).max(1), "update"));
        items.push((text, "standings"));
    }
    if digest.starving > 0 {
        items.push((format!("{} of your people will starve at the update", digest.starving), "starvation"));
    }
    let gain = digest.briefing.update.money_gained;
    if digest.money < 0 {
        items.push((format!("You are ${} in debt, so nothing is made", digest.money.unsigned_abs()), "budget"));
    } else if digest.money.saturating_add(gain) < 0 {
        items.push(("Another update like the last would put you in debt".to_owned(), "budget"));
    }
    items
}

fn war(reader: &Reader, digest: &Digest) -> Option<String> {
    let (new, old): (Vec<CountryId>, Vec<CountryId>) =
        digest.enemies.iter().partition(|enemy| digest.briefing.tallies.new_enemies.contains(enemy));
    let declared = || format!("{} {} declared war on you", names(reader, &new), agree(new.len(), "has", "have"));
    match (new.len(), old.len()) {
        (0, 0) => None,
        (0, _) => Some(format!("{} {} at war with you", names(reader, &old), agree(old.len(), "is", "are"))),
        (_, 0) => Some(declared()),
        (_, earlier) => Some(format!("{}, joining {earlier}", declared())),
    }
}

fn border(reader: &Reader, border: Border, noun: &str) -> String {
    let which = if border.sectors == 1 { "at" } else { "nearest at" };
    let line = format!("{} beside yours, {which} {}", count(border.sectors, noun), reader.place(border.nearest));
    let named = border.owner.map(|owner| format!("{line} ({})", reader.world.countries[owner].name));
    named.filter(|named| named.len() <= TEXT_WIDTH).unwrap_or(line)
}

fn force_near(reader: &Reader, force: &Force) -> String {
    let whose = force.owner.map_or("Unidentified", |owner| &reader.world.countries[owner].name);
    let line = |units: String| format!("{whose}: {units} seen, nearest at {}", reader.place(force.nearest));
    Some(line(units(force.counts)))
        .filter(|line| line.len() <= TEXT_WIDTH)
        .unwrap_or_else(|| line(count(force.counts.iter().sum::<u32>(), "unit")))
}

fn results(digest: &Digest, update: UpdateFigures) -> Vec<Item> {
    let trend = |has_fallen: bool| if has_fallen { "fell" } else { "rose" };
    let (money, tech) = (update.money_gained, update.tech_gained);
    let technology = match tech.abs() {
        ..0.005 => format!("Technology stayed at {:.2}", digest.tech),
        change => format!("Technology {} by {change:.2}. It is {:.2}", trend(tech < 0.0), digest.tech),
    };
    let growth = update.civilians_before.map(|before| format!(" ({:+})", update.civilians.saturating_sub(before)));
    let mut items = vec![
        (
            format!("Money {} by ${}. You have {}", trend(money < 0), money.unsigned_abs(), Dollars(digest.money)),
            "budget",
        ),
        (technology, "nation"),
        (format!("You had {}{}", count(update.civilians, "civilian"), growth.unwrap_or_default()), "census *"),
    ];
    let built = [(update.sectors_built, "sector"), (update.units_built, "unit")];
    let built: Vec<String> =
        built.into_iter().filter(|&(number, _)| number > 0).map(|(number, noun)| count(number, noun)).collect();
    if !built.is_empty() {
        items.push((format!("Built up {}", built.join(" and ")), "neweff *"));
    }
    items.extend(troubles(update).map(|text| (text, "read")));
    items
}

/// As many of the update's troubles as fit in a line, the worst first.
fn troubles(update: UpdateFigures) -> Option<String> {
    const MORE: &str = ", and more";
    let troubles = [
        (update.starved, format!("{} starved", update.starved)),
        (update.plagued, format!("plague in {}", count(update.plagued, "place"))),
        (update.unpaid, format!("{} unpaid", count(update.unpaid, "job"))),
        (update.unrest, format!("{} of unrest", count(update.unrest, "report"))),
        (update.idle, format!("{} idle", count(update.idle, "sector"))),
        (update.full, format!("{} overfull", count(update.full, "sector"))),
        (update.cut_off, format!("{} blocked", count(update.cut_off, "shipment"))),
    ];
    let mut troubles = troubles.into_iter().filter(|&(cases, _)| cases > 0).map(|(_, text)| text);
    let mut line = format!("Trouble: {}", troubles.next()?);
    for text in troubles {
        if line.len() + ", ".len() + text.len() + MORE.len() > TEXT_WIDTH {
            return Some(line + MORE);
        }
        line = format!("{line}, {text}");
    }
    Some(line)
}
