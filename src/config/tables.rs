//! Loading and checking the rule tables: the built-in ones from `data/`, or a deity's own.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::source::Source;
use super::*;
use crate::english::count;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

symbols! {
    /// A section of the newspaper.
    pub enum NewsPage {
        Comics = 0 "Comics",
        ForeignAffairs = 1 "Foreign Affairs",
        FrontLine = 2 "The Front Line",
        HighSeas = 3 "The High Seas",
        SkyWatch = 4 "Sky Watch",
        GuidanceSystems = 5 "Guidance Systems",
        Firestorms = 6 "Firestorms",
        Business = 7 "Business & Economics",
        Frontier = 8 "The Frontier",
        HomeFront = 9 "The Home Front",
        Espionage = 10 "Espionage",
        Telecommunications = 11 "Telecommunications",
    }
}

/// A row of `news.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewsType {
    pub number: u8,
    pub good_will: i8,
    pub page: NewsPage,
    pub stories: [String; 2],
}

/// The rule tables: every type of item, product, sector, news, facility and unit.
#[derive(Debug, Default)]
pub struct Tables {
    pub items: Vec<ItemType>,
    pub products: Vec<Product>,
    pub sectors: Vec<SectorType>,
    pub infrastructure: Vec<InfrastructureType>,
    pub news: Vec<NewsType>,
    pub facilities: Vec<FacilityType>,
    /// The unit types of each kind, by rising number.
    units: [Vec<UnitType>; 4],
    /// The files that the deity has replaced.
    pub customised: Vec<&'static str>,
    /// The checksum of each file's text.
    pub(super) checksums: BTreeMap<&'static str, u32>,
}

impl Tables {
    /// The name and text of each built-in rule table.
    pub fn built_in_files() -> impl Iterator<Item = (&'static str, &'static str)> {
        BUILT_IN.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()))
    }

    /// The files whose text is not the same in `other`.
    pub(super) fn differing_files(&self, other: &Tables) -> impl Iterator<Item = &'static str> {
        self.checksums.iter().filter(|&(name, sum)| other.checksums.get(name) != Some(sum)).map(|(&name, _)| name)
    }

    pub fn item(&self, item: Item) -> &ItemType {
        &self.items[item as usize]
    }

    #[inline]
    pub fn sector(&self, designation: Designation) -> &SectorType {
        &self.sectors[usize::from(designation.0)]
    }

    pub fn sector_by_letter(&self, letter: char) -> Option<&SectorType> {
        self.sectors.iter().find(|sector| sector.letter == letter)
    }

    pub fn infrastructure(&self, kind: Infrastructure) -> &InfrastructureType {
        &self.infrastructure[kind as usize]
    }

    pub fn unit_types(&self, kind: UnitKind) -> &[UnitType] {
        &self.units[kind.index()]
    }

    /// The unit type with this number. Living units are checked against the tables when a game opens, and a dead one
    /// whose type has gone gets the first, or a blank one in a game without that kind of unit.
    pub fn unit_type(&self, kind: UnitKind, number: TypeId) -> &UnitType {
        let types = self.unit_types(kind);
        // Unless a table has gaps, a type's number is its position.
        if let Some(found) = types.get(usize::from(number.0)).filter(|found| found.number == number) {
            return found;
        }
        static NONE: LazyLock<UnitType> = LazyLock::new(UnitType::default);
        let position = types.binary_search_by_key(&number, |unit_type| unit_type.number).unwrap_or(0);
        types.get(position).unwrap_or_else(|| &NONE)
    }

    /// Finds a unit type by abbreviation or prefix, or failing that by description, as in `"war band"`.
    pub fn find_unit_type(&self, kind: UnitKind, word: &str) -> Result<&UnitType, SyntaxError> {
        let types = self.unit_types(kind).iter();
        names::find(word, types.clone().map(|unit_type| (unit_type.name.as_str(), unit_type))).or_else(|miss| {
            let described = names::find(word, types.map(|unit_type| (unit_type.description(), unit_type)));
            match miss {
                names::Miss::Unknown(_) => described,
                ambiguous => Err(ambiguous),
            }
            .map_err(|miss| SyntaxError(miss.explain(word, &format!("{} type", kind.noun()))))
        })
    }

    /// The facility type with this number. Standing facilities are checked against the table when a game opens.
    pub fn facility_type(&self, number: TypeId) -> &FacilityType {
        &self.facilities[usize::from(number.0)]
    }

    /// Finds a facility type by its name or a prefix of it.
    pub fn find_facility_type(&self, word: &str) -> Result<&FacilityType, SyntaxError> {
        names::find(word, self.facilities.iter().map(|row| (row.name.as_str(), row)))
            .map_err(|miss| SyntaxError(miss.explain(word, "facility type")))
    }

    pub(super) fn load(folder: Option<&Path>, settings: &Settings) -> Result<Tables, ConfigError> {
        // A link that leads nowhere, or a folder that cannot be searched, is an error and not a missing file.
        let is_there = |path: &PathBuf| !path.symlink_metadata().is_err_and(|why| why.kind() == ErrorKind::NotFound);
        let own = |name: &str| folder.map(|folder| folder.join(name)).filter(is_there).map(|path| Source::read(&path));
        Tables::with(&own, settings)
    }

    /// The tables that a folder with these files would give.
    pub fn of_texts(texts: &BTreeMap<&'static str, String>, settings: &Settings) -> Result<Tables, ConfigError> {
        Tables::with(&|name| texts.get(name).map(|text| Ok(Source::new(Path::new(name), text))), settings)
    }

    fn with(own: OwnFiles, settings: &Settings) -> Result<Tables, ConfigError> {
        let options = &settings.options;
        let mut files = Files { own, customised: Vec::new(), checksums: BTreeMap::new() };
        let mut tables = Tables {
            items: files.read("items.toml", Item::COUNT, check_item)?,
            products: files.read("products.toml", 0, |product, _| check_product(product, options))?,
            infrastructure: files.read("infrastructure.toml", 3, |_, _| Ok(()))?,
            news: files.read("news.toml", 0, |_, _| Ok(()))?,
            facilities: files.read("facilities.toml", 0, check_facility_type)?,
            ..Tables::default()
        };
        let standard = Designation::STANDARD_LETTERS.len();
        tables.sectors = files.read_all(
            "sectors.toml",
            standard,
            |sector, earlier| check_sector(sector, earlier, &tables.products),
            |sector, all| require(all.iter().any(|it| it.letter == sector.terrain), "terrain: no type has that letter"),
        )?;
        if settings.mobility.wolfpack_costs {
            tables.sectors.iter_mut().for_each(SectorType::take_wolfpacks_cost);
        }
        for (&kind, file) in UnitKind::ALL.iter().zip(["ships.toml", "planes.toml", "land-units.toml", "nukes.toml"]) {
            let mut types = files.read(file, 0, |unit_type, earlier| check_unit_type(unit_type, earlier, kind))?;
            types.sort_by_key(|unit_type| unit_type.number);
            tables.units[kind.index()] = types;
        }
        tables.infrastructure[Infrastructure::Rail as usize].enabled = !options.railways;
        tables.customised = files.customised;
        tables.checksums = files.checksums;
        Ok(tables)
    }
}

/// Reads the deity's own rule table of this name, if there is one.
type OwnFiles<'a> = &'a dyn Fn(&str) -> Option<Result<Source, ConfigError>>;

struct Files<'a> {
    own: OwnFiles<'a>,
    customised: Vec<&'static str>,
    checksums: BTreeMap<&'static str, u32>,
}

impl Files<'_> {
    /// Reads a table of at least `least` rows. `check` sees each row, and those before it, and may complete it.
    fn read<Row: DeserializeOwned>(
        &mut self,
        name: &'static str,
        least: usize,
        check: impl Fn(&mut Row, &[Row]) -> Result<(), String>,
    ) -> Result<Vec<Row>, ConfigError> {
        self.read_all(name, least, check, |_, _| Ok(()))
    }

    /// The same, and then `check_again` sees each row and all of them.
    fn read_all<Row: DeserializeOwned>(
        &mut self,
        name: &'static str,
        least: usize,
        check: impl Fn(&mut Row, &[Row]) -> Result<(), String>,
        check_again: impl Fn(&Row, &[Row]) -> Result<(), String>,
    ) -> Result<Vec<Row>, ConfigError> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File<Row> {
            row: Vec<Spanned<Row>>,
        }

        let source = match (self.own)(name) {
            Some(source) => {
                self.customised.push(name);
                source?
            }
            None => {
                let text = BUILT_IN.get_file(name).and_then(|file| file.contents_utf8());
                Source::new(Path::new(name), text.unwrap_or_default())
            }
        };
        self.checksums.insert(name, crc32fast::hash(source.text.as_bytes()));
        let file: File<Row> = source.deserialize()?;
        let starts: Vec<usize> = file.row.iter().map(|row| row.span().start).collect();
        let mut rows = Vec::new();
        for (spanned, &start) in file.row.into_iter().zip(&starts) {
            let mut row = spanned.into_inner();
            check(&mut row, &rows).map_err(|problem| source.error_at(start, problem))?;
            rows.push(row);
        }
        if rows.len() < least {
            return Err(
                source.error(format!("it has {} and needs {least}: put the others back", count(rows.len(), "row")))
            );
        }
        for (row, start) in rows.iter().zip(starts) {
            check_again(row, &rows).map_err(|problem| source.error_at(start, problem))?;
        }
        Ok(rows)
    }
}

fn require(holds: bool, problem: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.into()) }
}

/// Checks that a row's name is fit for aligned tables and protocol lines.
fn check_name(name: &str) -> Result<(), String> {
    let plain = name.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
    require(
        plain && !name.starts_with(' ') && (1..=40).contains(&name.len()),
        "name: use 1 to 40 plain ASCII characters",
    )
}

fn check_item(row: &mut ItemType, earlier: &[ItemType]) -> Result<(), String> {
    check_name(&row.name)?;
    require(row.item as usize == earlier.len(), "item: out of order. Keep the fourteen items in their standard order")
}

fn check_product(product: &mut Product, options: &Options) -> Result<(), String> {
    check_name(&product.name)?;
    check_name(&product.short_name)?;
    if let Some(resource) = &mut product.resource
        && options.go_renew
        && matches!(resource.kind, Resource::Gold | Resource::Oil)
    {
        resource.depletion.set(0);
    }
    require(product.materials.listed().count() <= Product::MAX_MATERIALS, "materials: a product takes at most three")
}

fn check_sector(sector: &mut SectorType, earlier: &[SectorType], products: &[Product]) -> Result<(), String> {
    check_name(&sector.name)?;
    let letter = sector.letter;
    if let Some(standard) = Designation::STANDARD_LETTERS.chars().nth(earlier.len()) {
        require(letter == standard, format!("letter: expected \"{standard}\". Add new types after the standard ones"))?;
    }
    require(letter.is_ascii_graphic() && !"?xX".contains(letter), "letter: use an ASCII character other than ? x X")?;
    require(earlier.iter().all(|other| other.letter != letter), format!("letter: \"{letter}\" is taken"))?;
    require(sector.mob0.is_some() == sector.mob1.is_some(), "mob0 and mob1: give both, or neither")?;
    require(sector.mob0.is_none() || sector.move_cost.is_none(), "move_cost: give either that, or mob0 and mob1")?;
    let mut costs = sector.mob0.into_iter().chain(sector.mob1);
    require(costs.all(|cost| (0.0..=200.0).contains(&cost)), "mob0 and mob1: must be from 0 to 200")?;
    require(sector.move_cost.is_none_or(|cost| (1.0..=1000.0).contains(&cost)), "move_cost: must be from 1 to 1000")?;
    for (key, strength) in [("offense", sector.offense), ("defense", sector.defense)] {
        require((0.0..=1000.0).contains(&strength), format!("{key}: must be from 0 to 1000"))?;
    }
    // Distinct ASCII letters keep the count far below 256.
    sector.designation = Designation(earlier.len() as u8);
    if let Some(name) = &sector.product_name {
        let short_names = products.iter().map(|product| product.short_name.as_str());
        let found = names::find(&names::respell(name, short_names.clone()), short_names.zip(0..));
        sector.product = Some(found.map_err(|miss| format!("product: {}", miss.explain(name, "product")))?);
    }
    Ok(())
}

fn check_facility_type(row: &mut FacilityType, earlier: &[FacilityType]) -> Result<(), String> {
    check_name(&row.name)?;
    require(earlier.iter().all(|other| other.name != row.name), format!("name: {} is taken", row.name))?;
    require(row.materials.listed().all(|(item, _)| !item.is_people()), "materials: people are no material")?;
    row.number = TypeId(u8::try_from(earlier.len()).map_err(|_| "there can be at most 256 types")?);
    row.plant.check()
}

fn check_unit_type(row: &mut UnitType, earlier: &[UnitType], kind: UnitKind) -> Result<(), String> {
    check_name(&row.name)?;
    row.kind = kind;
    for other in earlier {
        require(other.number != row.number, format!("number: {} is taken by {}", row.number.0, other.name))?;
        require(other.abbreviation() != row.abbreviation(), format!("name: it begins as {} does", other.name))?;
    }
    require(row.tech <= i16::MAX as u16, "tech: must be at most 32767")?;
    for (key, value) in [("attack", row.stats.attack), ("defense", row.stats.defense)] {
        require((-127.0..=127.0).contains(&value), format!("stats.{key}: must be from -127 to 127"))?;
    }
    for name in &row.ability_names {
        let abilities = kind.abilities().iter().map(|&(_, name, ability)| (name, ability));
        let found = names::find(&names::respell(name, abilities.clone().map(|(name, _)| name)), abilities);
        row.abilities.add(found.map_err(|miss| format!("abilities: {}", miss.explain(name, "ability")))?);
    }
    Ok(())
}
