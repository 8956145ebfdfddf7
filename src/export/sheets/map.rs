//! Sectors, the facilities in them, and what each country remembers of them.

use crate::export::cells::{Cell, unknown_type};
use crate::export::import::Import;
use crate::export::layout::{Layout, Problem, Sheet, require};
use crate::world::columns::SECT;
use crate::world::{CountryId, Facility, Layer, Place, Sector, World};

/// A record's number decides how long its table is, so a file cannot be allowed just any.
const LAST_FACILITY: u32 = 999_999;

pub fn sect() -> Box<dyn Sheet> {
    let is_touched =
        |sector: &Sector| *sector != Sector { stamp: sector.stamp, access: sector.access, ..Sector::blank(sector.at) };
    Layout::new("sect", Sector::default())
        .place(["xloc", "yloc"], |s| &mut s.at)
        .place(["xdist", "ydist"], |s| &mut s.distribution_centre)
        .cell("des", |s| &mut s.designation)
        .cell("newdes", |s| &mut s.new_designation)
        .reading("access", |s| &mut s.access)
        .cell("river", |s| &mut s.river)
        .rest_from(&SECT, |s| s)
        .sheet(move |world, _| Box::new(world.sectors.iter().copied().filter(is_touched)), file_sector)
}

fn file_sector(import: &mut Import, sector: Sector) -> Problem {
    let grid = import.game.grid;
    import.game.sectors.restore(sector);
    import.once(grid.index(sector.at) as u64, 0_u8).map_err(|twice| {
        format!("{twice}, unless the world is larger than the {} by {} of the settings", grid.width, grid.height)
    })
}

/// Only the facilities that stand are listed, and their owner is the sector's.
pub fn facility() -> Box<dyn Sheet> {
    let reach = Facility::OFFSET_SCALE as i16;
    Layout::new("facility", Facility::default())
        .within("uid", 0..=LAST_FACILITY, |f| &mut f.number)
        .place(["xloc", "yloc"], |f| &mut f.at)
        .custom(
            "type",
            |f, out| out.quoted(&out.config().tables.facility_type(f.type_id).name),
            |f, field, import| {
                let name = String::read(field, import)?;
                let found = import.game.config.tables.facilities.iter().find(|row| row.name == name);
                f.type_id = found.ok_or_else(|| unknown_type("facility", field))?.number;
                Ok(())
            },
        )
        .within("xoffset", -reach..=reach, |f| &mut f.offset[0])
        .within("yoffset", -reach..=reach, |f| &mut f.offset[1])
        .cell("energy", |f| &mut f.energy)
        .checked("charge", |f| &mut f.charge, |&charge| require(charge >= 0.0, "it cannot be negative"))
        .sheet(
            |world, _| Box::new(world.facilities.iter().copied()),
            |import, facility| {
                let owner = import.game.sectors[facility.at].owner;
                import.game.facilities.put(Facility { owner, ..facility });
                import.once(facility.number, 0_u8)
            },
        )
}

/// Part of one row of a country's bmap, a character for each sector eastward.
#[derive(Clone, Default)]
struct Strip {
    country: CountryId,
    start: Place,
    seen: String,
    noted: String,
}

pub fn bmap() -> Box<dyn Sheet> {
    Layout::new("bmap", Strip::default())
        .cell("cnum", |strip| &mut strip.country)
        .place(["xloc", "yloc"], |strip| &mut strip.start)
        .cell("seen", |strip| &mut strip.seen)
        .cell("noted", |strip| &mut strip.noted)
        .sheet(|world, _| Box::new(world.countries.iter().flat_map(|country| strips(world, country.id))), file_strip)
}

fn strips(world: &World, country: CountryId) -> Vec<Strip> {
    let known: Vec<(Place, [u8; 2])> = world.bmaps.known(country).collect();
    let strip = |run: &[(Place, [u8; 2])]| {
        let layer = |layer: Layer| run.iter().map(|(_, letters)| char::from(letters[layer as usize])).collect();
        Strip { country, start: run[0].0, seen: layer(Layer::Seen), noted: layer(Layer::Noted) }
    };
    known.chunk_by(|(west, _), (east, _)| west.y() == east.y() && west.x() + 2 == east.x()).map(strip).collect()
}

fn file_strip(import: &mut Import, Strip { country, start, seen, noted }: Strip) -> Problem {
    let grid = import.game.grid;
    for (layer, letters) in [(Layer::Seen, seen), (Layer::Noted, noted)] {
        require(letters.bytes().all(|letter| letter.is_ascii_graphic() || letter == b' '), "a map holds only ASCII")?;
        require(letters.len() <= grid.width as usize / 2, "it is wider than the world")?;
        import.game.bmaps.set(country, layer, (0..).map(|n| grid.offset(start, 2 * n, 0)).zip(letters.bytes()));
    }
    import.once(country.0, grid.index(start) as u64)
}
