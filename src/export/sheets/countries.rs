//! Countries, and what each has one or a few of.

use super::FIGURES;
use crate::accounts::names;
use crate::config::{Item, Symbol};
use crate::export::cells::{Out, whole};
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, require};
use crate::export::syntax::Field;
use crate::world::columns::{NAT, REALM};
use crate::world::{Account, Country, CountryId, PowerGrid, REALM_COUNT, Rank, Realm, Stance, Status, World, key};

/// More than a day has, with room for a clock that was set back.
const MOST_SECONDS_USED: i32 = 1_000_000;
/// Far more than play or `edit` can reach.
const HIGHEST_LEVEL: f64 = 1e9;

/// What only a file has of a country.
#[derive(Clone, Default)]
struct Extras {
    /// In clear. An export leaves it empty.
    password: String,
    /// The ETU of the turn that it has had its BTUs up to, in Wolfpack's.
    access: u16,
}

/// Countries and their accounts.
pub fn nat() -> Box<dyn Sheet> {
    Layout::new("nat", (Country::default(), (Account::default(), Extras::default())))
        .skipping("stat", |field, import| !import.is_ours && matches!(field, Field::Word("unused" | "0")))
        .cell("cnum", |(c, _)| &mut c.id.0)
        .line("cname", |(c, _)| &mut c.name)
        .line("passwd", |(_, (_, extras))| &mut extras.password)
        .line("ip", |(c, _)| &mut c.address)
        .line("userid", |(c, _)| &mut c.user)
        .place(["xcap", "ycap"], |(c, _)| &mut c.capital)
        .place(["xorg", "yorg"], |(c, _)| &mut c.origin)
        .within("timeused", 0..=MOST_SECONDS_USED, |(c, _)| &mut c.time_used)
        .within("milreserve", 0..=i32::MAX, |(c, _)| &mut c.reserves)
        .cell("money", |(c, _)| &mut c.money)
        .reading("access", |(_, (_, extras))| &mut extras.access)
        .cell("colour", |(c, _)| &mut c.colour)
        .within("btu_fraction", 0.0..=1.0, |(c, _)| &mut c.btu_fraction)
        .cell("btus_credited", |(c, _)| &mut c.btus_credited)
        .cell("mail_read", |(c, _)| &mut c.mail_read)
        .cell("mail_dropped", |(c, _)| &mut c.mail_dropped)
        .cell("first_announcement", |(c, _)| &mut c.first_announcement)
        .cell("time_counted", |(c, _)| &mut c.time_counted)
        .cell("bot", |(c, _)| &mut c.is_bot)
        .within("first_turn", 0..=i32::MAX / 2, |(c, _)| &mut c.first_turn)
        .line("password_hash", |(_, (account, _))| &mut account.password_hash)
        .cell("ssh_keys", |(_, (account, _))| &mut account.ssh_keys)
        .since(2)
        .cell("web_tokens", |(_, (account, _))| &mut account.web_tokens)
        .since(2)
        .cell("aliases", |(_, (account, _))| &mut account.aliases)
        .since(2)
        .cell("editor", |(c, _)| &mut c.editor)
        .since(2)
        .cell("pager", |(c, _)| &mut c.pager)
        .since(2)
        .cell("digest", |(c, _)| &mut c.digest)
        .since(2)
        .cell("done", |(c, _)| &mut c.is_done)
        .since(2)
        .cell("resigned", |(c, _)| &mut c.has_resigned)
        .since(2)
        .cell("defeated", |(c, _)| &mut c.is_defeated)
        .since(2)
        .cell("score", |(c, _)| &mut c.standing.score)
        .since(2)
        .cell("earlier_score", |(c, _)| &mut c.standing.earlier_score)
        .since(2)
        .within("land", 0..=i64::from(u32::MAX), |(c, _)| &mut c.standing.land)
        .since(2)
        .within("updates_held", 0..=i32::MAX / 2, |(c, _)| &mut c.standing.updates_held)
        .since(2)
        .line("claimed_from", |(_, (account, _))| &mut account.claimed_from)
        .since(2)
        .cell("ban", |(_, (account, _))| &mut account.ban)
        .since(2)
        .within("seconds_unplayed", 0.0..=f64::MAX, |(c, _)| &mut c.seconds_unplayed)
        .since(2)
        .within("updates_away", 0..=i32::MAX, |(c, _)| &mut c.updates_away)
        .since(2)
        .cell("stand_in_since", |(c, _)| &mut c.stand_in_since)
        .since(2)
        .cell("steward_duties", |(c, _)| &mut c.steward.duties)
        .since(2)
        .cell("btu_reserve", |(c, _)| &mut c.steward.btu_reserve)
        .since(2)
        .cell("money_reserve", |(c, _)| &mut c.steward.money_reserve)
        .since(2)
        .cell("steward_turn", |(c, _)| &mut c.steward.turn)
        .since(2)
        .cell("steward_attacked", |(c, _)| &mut c.steward.attacked)
        .since(2)
        .cell("steward_answered", |(c, _)| &mut c.steward.answered)
        .since(2)
        .within("defence_btus", 0..=i32::MAX, |(c, _)| &mut c.steward.defence_btus)
        .since(2)
        .cell("military_ceiling", |(c, _)| &mut c.military_ceiling)
        .since(2)
        .cell("garrison_ceiling", |(c, _)| &mut c.garrison_ceiling)
        .since(2)
        .cell("lookout_turn", |(c, _)| &mut c.lookout_turn)
        .since(2)
        .place(["xlookout", "ylookout"], |(c, _)| &mut c.lookout_at)
        .since(2)
        .cell("bot_level", |(c, _)| &mut c.bot_level)
        .since(2)
        .rest_from(&NAT, |(c, _)| c)
        .sheet(listed_countries, file_country)
}

fn listed_countries<'a>(world: &'a World, out: &Out) -> Box<dyn Iterator<Item = (Country, (Account, Extras))> + 'a> {
    let mentioned = out.mentioned.clone();
    let is_listed = move |country: &&Country| {
        mentioned[usize::from(country.id)]
            || world.accounts[country.id] != Account::default()
            || **country != Country { stamp: country.stamp, ..Country::unused(country.id) }
    };
    Box::new(
        world
            .countries
            .iter()
            .filter(is_listed)
            .map(|country| (country.clone(), (world.accounts[country.id].clone(), Extras::default()))),
    )
}

fn file_country(
    import: &mut Import,
    (country, (account, Extras { password, access })): (Country, (Account, Extras)),
) -> Problem {
    let (id, room) = (country.id, import.listed.len());
    if usize::from(id) >= room {
        return Err(format!("country {id} needs more than the {room} numbers of world.max_countries: raise that"));
    }
    import.once(id.0, 0_u8)?;
    if let Some(level) = country.levels.0.iter().find(|level| !(0.0..=HIGHEST_LEVEL).contains(*level)) {
        return Err(format!("the level {level:?} is out of range: it must be from 0 to {HIGHEST_LEVEL}"));
    }
    require(import.is_ours || id != CountryId::DEITY || country.status == Status::Deity, "country 0 must be a deity")?;
    if country.status != Status::Unused {
        names::check_saved(&import.game, id, &country.name)?;
    }
    // Without a hash the password is the country's number, which only a start that we generated may be left with.
    let is_open = account.password_hash.is_empty() && (!import.is_ours || country.status == Status::Deity);
    if !matches!(country.status, Status::Unused | Status::Visitor) && (is_open || !password.is_empty()) {
        import.passwords.push((id, password));
    }
    import.listed[usize::from(id)] = true;
    import.btus_credited.push((id, access));
    import.game.countries.edit(id, |row| *row = country);
    import.game.accounts.edit(id, |row| *row = account);
    Ok(())
}

/// Stances, in place of Wolfpack's `relat` and `reject`, which grow with the square of the number of countries.
pub fn stance() -> Box<dyn Sheet> {
    Layout::new("stance", (CountryId::NOBODY, CountryId::NOBODY, Stance::default()))
        .cell("cnum", |(of, _, _)| of)
        .cell("towards", |(_, towards, _)| towards)
        .cell("relation", |(_, _, stance)| &mut stance.relation)
        .cell("rejects", |(_, _, stance)| &mut stance.rejects)
        .cell("attacks", |(_, _, stance)| &mut stance.attacks)
        .since(2)
        .cell("contact", |(_, _, stance)| &mut stance.contact)
        .since(2)
        .sheet(
            |world, _| Box::new(world.stances.by_country().map(|(of, other, &row)| (of, CountryId(other as u16), row))),
            |import, (of, towards, stance)| {
                let stamp = import.game.timestamp();
                import.game.stances.put(key(of, towards.0.into()), Stance { stamp, ..stance });
                import.once(of.0, towards.0)
            },
        )
}

pub fn realm() -> Box<dyn Sheet> {
    Layout::new("realm", (CountryId::NOBODY, 0, Realm::default()))
        .skipping("cnum", |field, import| !import.is_ours && whole(field).is_ok_and(|id| import.country(id).is_none()))
        .cell("cnum", |(country, _, _)| country)
        .within("realm", 0..=REALM_COUNT - 1, |(_, number, _)| number)
        .corner(["xl", "yl"], |(_, _, realm)| &mut realm.north_west)
        .corner(["xh", "yh"], |(_, _, realm)| &mut realm.south_east)
        .dumped_as(&REALM)
        .sheet(
            |world, _| Box::new(world.realms.by_country().map(|(country, number, &row)| (country, number as u8, row))),
            |import, (country, number, realm)| {
                let stamp = import.game.timestamp();
                import.game.realms.put(key(country, number.into()), Realm { stamp, ..realm });
                import.once(country.0, number)
            },
        )
}

pub fn grid() -> Box<dyn Sheet> {
    Layout::new("grid", (CountryId::NOBODY, PowerGrid::default()))
        .cell("cnum", |(country, _)| country)
        .checked("demand", |(_, grid)| &mut grid.demand, |&demand| require(demand >= 0.0, "it cannot be negative"))
        .cell("generated", |(_, grid)| &mut grid.since_update.generated)
        .cell("served", |(_, grid)| &mut grid.since_update.served)
        .cell("stored", |(_, grid)| &mut grid.since_update.stored)
        .cell("spilled", |(_, grid)| &mut grid.since_update.spilled)
        .within("electrification", 0.0..=1.0, |(_, grid)| &mut grid.last_electrification)
        .sheet(
            |world, _| {
                let grids = world.countries.iter().map(|country| (country.id, world.power_grids[country.id]));
                Box::new(grids.filter(|(_, grid)| *grid != PowerGrid::default()))
            },
            |import, (country, grid)| {
                import.game.power_grids.edit(country, |row| *row = grid);
                import.once(country.0, 0_u8)
            },
        )
}

/// The last power report, strongest first.
pub fn power() -> Box<dyn Sheet> {
    let layout = Layout::new("power", Rank::default())
        .cell("cnum", |rank| &mut rank.country)
        .cell("active", |rank| &mut rank.is_active)
        .cell("power", |rank| &mut rank.power)
        .cell("score", |rank| &mut rank.score)
        .since(2)
        .cell("money", |rank| &mut rank.holdings.money)
        .within("sectors", FIGURES, |rank| &mut rank.holdings.sectors)
        .within("effic", FIGURES, |rank| &mut rank.holdings.efficiency)
        .within("ships", FIGURES, |rank| &mut rank.holdings.ships)
        .within("planes", FIGURES, |rank| &mut rank.holdings.planes)
        .within("units", FIGURES, |rank| &mut rank.holdings.land_units);
    Item::all()
        .fold(layout, |layout, item| {
            layout.within(item.name(), FIGURES, move |rank| &mut rank.holdings.goods[item as usize])
        })
        .sheet(
            |world, _| Box::new(world.ranking.ranks.iter().copied()),
            |import, rank| {
                import.game.ranking.edit(|ranking| ranking.ranks.push(rank));
                import.once(rank.country.0, 0_u8)
            },
        )
}
