//! What is peculiar to Wolfpack's files.

use super::cells::{self, Cell};
use super::import::Import;
use super::syntax::{self, Field, Refusal, Table};
use crate::config::{DeitySettings, Flags, Symbol, UnitKind};
use crate::rules::core::mobility;
use crate::weather::derive_rivers;
use crate::world::columns::TableId;
use crate::world::{PlaneFlag, Relation, Stance, Time, TurnClock, key};

/// The tables that have a column for each country, and the name of that array.
pub const STANCE_TABLES: [(&str, &str); 3] = [("relat", "relations"), ("reject", "rejects"), ("contact", "contacts")];
/// Fewer sectors than this may fill a rectangle by chance.
const SMALLEST_WHOLE_WORLD: usize = 64;

fn array_of(table: &Table) -> Option<&'static str> {
    STANCE_TABLES.iter().find(|(name, _)| *name == table.name).map(|&(_, array)| array)
}

/// The columns of a stance table that does not name them. The array is as long as the first record makes it.
pub fn stance_columns(table: &Table) -> Option<Vec<String>> {
    let array = array_of(table)?;
    let width = table.records.first().and_then(|(_, text)| syntax::fields(text).ok()).map_or(0, |fields| fields.len());
    Some(std::iter::once("uid".to_owned()).chain((1..width).map(|n| format!("{array}({})", n - 1))).collect())
}

/// Reads `relat`, `reject` or `contact`, and passes over any other table.
pub fn read_stances(table: &Table, import: &mut Import) -> Result<(), Refusal> {
    let Some(array) = array_of(table).filter(|_| !table.records.is_empty()) else {
        return Ok(());
    };
    let is_known = |name: &&String| {
        let index = name.strip_prefix(array).and_then(|rest| rest.strip_prefix('(')?.strip_suffix(')'));
        *name == "uid" || index.is_some_and(|index| index.parse::<u16>().is_ok())
    };
    if let Some(name) = table.columns.iter().flatten().find(|name| !is_known(name)) {
        return Err(Refusal::at(table.columns_line, format!("{} has no column {}", table.name, Field::Word(name))));
    }
    let position = |name: &str| table.position(name).ok_or_else(|| table.missing(name));
    let (uid, mut others) = (position("uid")?, Vec::new());
    for country in import.game.countries_in_use() {
        others.push((country.id, position(&format!("{array}({})", country.id))?));
    }
    for record in table.rows() {
        let (line, fields) = record?;
        let refusal = |problem: String| Refusal::at(line, format!("{}: {problem}", table.name));
        // What is left of a country that has been deleted is of no account.
        let Some(of) = import.country(cells::whole(fields[uid]).map_err(refusal)?) else { continue };
        import.begin_record(array, line);
        import.once(of.0, 0_u8).map_err(refusal)?;
        for &(towards, position) in &others {
            let mut stance = import.game.stance(of, towards);
            if table.name == "contact" {
                let strength = u8::read(fields[position], import).map_err(refusal)?;
                stance.contact = Some(strength).filter(|&strength| strength != import.game.contact(of, towards));
            } else if towards == of {
                continue;
            } else if table.name == "reject" {
                stance.rejects = Flags::read(fields[position], import).map_err(refusal)?;
            } else {
                stance.relation = relation(fields[position]).map_err(refusal)?;
            }
            if stance != Stance::default() {
                stance.stamp = import.game.timestamp();
                import.game.stances.put(key(of, towards.0.into()), stance);
            }
        }
    }
    Ok(())
}

/// `unknown` is what a player's dump has under HIDDEN, and counts as neutral.
fn relation(field: Field) -> Result<Relation, String> {
    let number = cells::symbol(field, &TableId::NationRelationships.symbols().unwrap_or_default())?;
    Ok(Relation::from_number(number).unwrap_or(Relation::Neutral))
}

/// The file does not state the world's size, but its sectors may show that the settings have it wrong.
pub fn check_size(sect: &Table, import: &mut Import) -> Result<(), Refusal> {
    let (Some(x), Some(y)) = (sect.position("xloc"), sect.position("yloc")) else { return Ok(()) };
    // The smallest size whose coordinates, from minus half of it, take in a coordinate.
    let size_for = |field: Field| {
        let coordinate = i64::from(cells::whole_within(field, i32::MIN..=i32::MAX).unwrap_or(0));
        2 * (coordinate + 1).max(-coordinate)
    };
    let sizes = sect.rows().flatten().map(|(_, fields)| (size_for(fields[x]), size_for(fields[y])));
    let (width, height) = sizes.fold((0, 0), |most, size| (most.0.max(size.0), most.1.max(size.1)));
    let (set_width, set_height) = (i64::from(import.game.grid.width), i64::from(import.game.grid.height));
    let set = format!("world.width and world.height say {set_width} by {set_height}");

    let is_whole =
        width.checked_mul(height) == Some(2 * sect.records.len() as i64) && sect.records.len() >= SMALLEST_WHOLE_WORLD;
    let (config, is_larger) = (import.game.config, width > set_width || height > set_height);
    let note = if !is_whole {
        match is_larger {
            true => format!("The sectors span at least {width} by {height}, but {set}: some have wrapped round."),
            false => format!("The file does not state the world's size: {set}."),
        }
    } else if (width, height) == (set_width, set_height) {
        return Ok(());
    } else if !is_larger && config.is_set("world.width") && config.is_set("world.height") {
        // They may be a patch of land that a deity drew in open sea.
        format!("The sectors fill {width} by {height} exactly, but {set}: make sure that this is meant.")
    } else {
        let problem = format!("these sectors fill a world of {width} by {height}, but {set}: set those two");
        return Err(Refusal::at(sect.line, problem));
    };
    import.notes.push(note);
    Ok(())
}

/// Makes up the BTUs and the mobility that are owed for the ETUs of this turn. Only option MOB_ACCESS goes on counting them.
pub fn settle_turn(import: &mut Import) {
    let game = &mut import.game;
    let (config, now, etus) = (game.config, game.now(), game.state.turn_clock.etus);
    for &(id, access) in &import.btus_credited {
        let owed = f64::from(etus.saturating_sub(access)) * config.time.etu_seconds();
        game.countries.edit(id, |country| country.btus_credited = now.plus_seconds(-owed).max(Time(0)));
    }
    if !config.options.mob_access {
        if game.sectors.iter().any(|sector| sector.access > 0) {
            import.notes.push("The game has had mobility during this turn, but options.MOB_ACCESS is off.".to_owned());
        }
        game.set_turn_clock(TurnClock::default());
    }
    mobility::catch_up(game);
}

/// Makes up for what the file lacks, and for what this server does otherwise.
pub fn adapt(import: &mut Import) {
    let game = &mut import.game;
    derive_rivers(game);
    let in_flight = game.units.living(UnitKind::Plane).filter(|plane| !game.unit_type(plane.id).is_satellite());
    for id in in_flight.map(|plane| plane.id).collect::<Vec<_>>() {
        game.units.edit(id, |plane| plane.plane_flags.set(PlaneFlag::Launched, false));
    }
    for id in game.countries_in_use().map(|country| country.id).collect::<Vec<_>>() {
        game.countries.edit(id, |country| country.time_counted = country.logout);
    }
    // The deity keeps its name and password, unless the settings give others.
    game.state.edit(|state| state.configured_deity.name = DeitySettings::default().name);

    let (market, options) = (&game.market, &game.config.options);
    if !options.market && (market.goods.iter().next().is_some() || market.units.iter().next().is_some()) {
        import.notes.push("The game has lots for sale, but options.MARKET is off.".to_owned());
    }
    let contacts = || game.stances.iter().filter_map(|(_, stance)| stance.contact);
    if !options.hidden && contacts().any(|strength| strength == 0) {
        import.notes.push("Some countries have not met, but options.HIDDEN is off.".to_owned());
    } else if options.hidden && options.lose_contact {
        let change = "Wolfpack 4.4.1 never lets a contact fade, but with LOSE_CONTACT each now falls by 1 at an update";
        import.notes.push(format!("{change}. One that is not renewed is gone within six."));
    }
    if !options.loans && market.loans.iter().next().is_some() {
        import.notes.push("The game has loans, but options.LOANS is off.".to_owned());
    }
}
