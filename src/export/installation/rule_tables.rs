//! From Wolfpack's rule tables to ours.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::shapes::{self, Datum, Row, RuleTable};
use super::table_text;
use crate::config::{Config, ConfigError, Infrastructure, Item, Preset, Symbol, UnitKind, decode_loosely};
use crate::export::syntax::Refusal;
use crate::world::columns::TableId;

/// The one standard type that Wolfpack lacks.
const WAR_BAND: usize = 22;
/// For each kind of unit, Wolfpack's columns and our keys under `stats`, in pairs.
const STATS: [&str; 4] = [
    "armor armor speed speed visib visibility vrnge sight frnge firing_range glim guns nplanes planes \
     nchoppers helicopters nxlight xlight_planes nland land_units",
    "acc accuracy load load att attack def defense range range fuel fuel stealth stealth",
    "att attack def defense vul vulnerability spd speed vis visibility spy sight rmax reaction frg firing_range \
     acc accuracy dam guns ammo ammunition aaf flak nxlight xlight_planes nland land_units",
    "blast blast dam damage weight weight",
];

/// Our tables with the preset `wolfpack`, which are Wolfpack's standard ones and the war band.
static OURS: LazyLock<&Config> = LazyLock::new(|| {
    Config::parse_with(Path::new(""), "", Some(Preset::WOLFPACK)).expect("a built-in preset is sound").leak()
});

/// The rule tables of an installation, as far as its files have been read.
pub struct RuleTables(Vec<RuleTable>);

/// Those of our files that differ from the built-in ones.
pub struct RuleFiles {
    pub texts: BTreeMap<&'static str, String>,
    /// For each file, where it came from, and for each of its lines the line there.
    origins: BTreeMap<&'static str, (PathBuf, Vec<usize>)>,
    pub notes: Vec<String>,
}

impl RuleFiles {
    /// Points a complaint about one of these files at the line of Wolfpack's that it came from.
    pub fn blame_origin(&self, error: ConfigError) -> ConfigError {
        let origin = self.origins.iter().find(|(name, _)| error.file == Path::new(name));
        let Some((_, (file, lines))) = origin else { return error };
        let line = error.line.and_then(|line| lines.get(line - 1).copied()).filter(|&line| line > 0);
        ConfigError::new(file, line, format!("this server cannot express that: {}", error.problem))
    }
}

impl RuleTables {
    pub fn standard() -> RuleTables {
        let mut tables = shapes::tables_of(*OURS);
        for table in tables.iter_mut().filter(|table| table.id == TableId::LandChr) {
            table.rows.retain(|row| row.number != WAR_BAND);
        }
        RuleTables(tables)
    }

    /// Replaces each table that the file has. Returns whether it has any.
    pub fn read(&mut self, file: &Path, bytes: &[u8]) -> Result<bool, ConfigError> {
        table_text::read(file, &decode_loosely(bytes), &mut self.0)
            .map_err(|Refusal { line, problem }| ConfigError::new(file, Some(line), problem))?;
        Ok(self.0.iter().any(|table| table.file == file))
    }

    pub fn convert(&self) -> Result<RuleFiles, ConfigError> {
        let ours = RuleTables(shapes::tables_of(*OURS));
        let mut files = RuleFiles { texts: BTreeMap::new(), origins: BTreeMap::new(), notes: Vec::new() };
        for (table, built_in) in self.0.iter().zip(&ours.0) {
            let (name, sheet) = (file_name(table.id), self.write(table)?);
            if sheet.text != ours.write(built_in)?.text {
                files.texts.insert(name, sheet.text);
                files.origins.insert(name, (table.file.clone(), sheet.origins));
            }
        }
        let products = self.table(TableId::Product);
        if products
            .rows
            .iter()
            .filter(|row| !is_gap(products, row))
            .zip(0..)
            .any(|(row, position)| row.number != position)
        {
            let shift = "those after a gap have lower numbers in `xdump`";
            files.notes.push(format!("{}: products have no gaps here, so {shift}.", products.file.display()));
        }
        Ok(files)
    }

    fn table(&self, id: TableId) -> &RuleTable {
        self.0.iter().find(|table| table.id == id).unwrap_or(&self.0[0])
    }

    fn write(&self, table: &RuleTable) -> Result<Sheet, ConfigError> {
        let mut sheet = Sheet::default();
        let name = file_name(table.id);
        sheet.line(0, format!("# Made from Wolfpack Empire's table {}.", table.id.name()));
        sheet.line(0, format!("# `empired example {name}` explains the keys."));
        let rows: Vec<&Row> = table.rows.iter().filter(|row| !is_gap(table, row)).collect();
        if rows.is_empty() {
            sheet.line(0, "row = []".to_owned());
        }
        for row in rows {
            sheet.line(row.line, String::new());
            sheet.line(row.line, "[[row]]".to_owned());
            let mut out = RowWriter { sheet: &mut sheet, row, all: self };
            let kind = UnitKind::ALL.iter().find(|&&kind| TableId::of_unit_types(kind) == table.id);
            match (table.id, kind) {
                (_, Some(&kind)) => out.unit_type(kind),
                (TableId::Item, _) => out.item(),
                (TableId::Product, _) => out.product(),
                (TableId::SectChr, _) => out.sector_type(),
                _ => out.infrastructure(),
            }
            .map_err(|Refusal { line, problem }| ConfigError::new(&table.file, Some(line), problem))?;
        }
        Ok(sheet)
    }
}

fn is_gap(table: &RuleTable, row: &Row) -> bool {
    match table.id {
        TableId::Item | TableId::SectChr | TableId::Infrastructure => false,
        TableId::Product => row.text("sname").is_empty(),
        _ => row.text("name").is_empty(),
    }
}

fn file_name(id: TableId) -> &'static str {
    match id {
        TableId::Item => "items.toml",
        TableId::Product => "products.toml",
        TableId::SectChr => "sectors.toml",
        TableId::ShipChr => "ships.toml",
        TableId::PlaneChr => "planes.toml",
        TableId::LandChr => "land-units.toml",
        TableId::NukeChr => "nukes.toml",
        _ => "infrastructure.toml",
    }
}

/// One of our files in the making.
#[derive(Default)]
struct Sheet {
    text: String,
    /// For each line, the line of Wolfpack's file that it is made from.
    origins: Vec<usize>,
}

impl Sheet {
    fn line(&mut self, origin: usize, text: String) {
        self.text += &(text + "\n");
        self.origins.push(origin);
    }
}

fn quoted(text: &str) -> String {
    // On one line, whatever it holds. What a name may hold is checked when the file is loaded.
    serde_json::Value::from(text).to_string()
}

struct RowWriter<'a> {
    sheet: &'a mut Sheet,
    row: &'a Row,
    all: &'a RuleTables,
}

type Written = Result<(), Refusal>;

impl RowWriter<'_> {
    fn line_of(&self, column: &str) -> usize {
        self.row.fields.get(column).map_or(self.row.line, |&(_, line)| line)
    }

    fn put(&mut self, key: &str, column: &str, value: impl std::fmt::Display) {
        self.sheet.line(self.line_of(column), format!("{key} = {value}"));
    }

    /// Copies columns as they are. `pairs` has Wolfpack's name and then ours, for each.
    fn copy(&mut self, pairs: &str) {
        for (column, key) in pairs_in(pairs) {
            match self.row.fields.get(column) {
                Some((Datum::Text(text), _)) => self.put(key, column, quoted(text)),
                _ => self.put(key, column, self.row.number(column)),
            }
        }
    }

    /// Writes the amounts that are not 0, if there are any.
    fn amounts(&mut self, key: &str, column: &str, amounts: impl IntoIterator<Item = (Item, f64)>) {
        let listed = amounts.into_iter().filter(|&(_, amount)| amount != 0.0);
        let listed: Vec<String> = listed.map(|(item, amount)| format!("{} = {amount}", item.name())).collect();
        if !listed.is_empty() {
            self.put(key, column, format!("{{ {} }}", listed.join(", ")));
        }
    }

    fn materials(&mut self) {
        let row = self.row;
        self.amounts(
            "materials",
            "l_build",
            Item::all().map(|item| (item, row.number(&format!("{}_build", item.letter())))),
        );
    }

    fn refuse(&self, column: &str, problem: &str) -> Refusal {
        Refusal::at(self.line_of(column), format!("{column}: {problem}"))
    }

    /// The name of the symbol that a column holds. `None` for the symbol `none`.
    fn symbol(&self, column: &str, table: TableId) -> Result<Option<&'static str>, Refusal> {
        let (symbols, number) = (table.symbols().unwrap_or_default(), self.row.number(column));
        let found = symbols.iter().find(|&&(known, _)| f64::from(known) == number).map(|&(_, name)| name);
        let name = found.ok_or_else(|| self.refuse(column, &format!("{number} is no symbol of {}", table.name())))?;
        Ok(Some(name).filter(|&name| name != "none"))
    }

    /// The item that a column holds, unless that is -1.
    fn item_in(&self, column: &str) -> Result<Option<Item>, Refusal> {
        let number = self.row.number(column);
        let found = Item::all().find(|item| f64::from(item.number()) == number);
        if found.is_some() || number == -1.0 {
            Ok(found)
        } else {
            Err(self.refuse(column, &format!("there is no item {number}")))
        }
    }

    /// The row of another table that a column names by its number.
    fn row_of(&self, table: TableId, column: &str) -> Option<&Row> {
        self.all.table(table).rows.iter().find(|row| row.number as f64 == self.row.number(column))
    }

    fn flags(&self, table: TableId) -> Result<Vec<&'static str>, Refusal> {
        let (symbols, bits) = (table.symbols().unwrap_or_default(), self.row.number("flags"));
        let members: Vec<_> = symbols.into_iter().filter(|&(bit, _)| bits as i32 & bit != 0).collect();
        if members.iter().map(|&(bit, _)| f64::from(bit)).sum::<f64>() != bits {
            return Err(self.refuse("flags", &format!("{bits} is no sum of {}", table.name())));
        }
        Ok(members.into_iter().map(|(_, name)| name).collect())
    }

    fn item(&mut self) -> Written {
        let item = self.item_in("uid")?.unwrap_or_default();
        self.put("item", "uid", quoted(item.name()));
        self.copy("name name power power");
        self.put("sellable", "sell", self.row.number("sell") != 0.0);
        self.copy("lbs weight");
        let packing = (0..5).map(|class| self.row.number(&format!("pkg({class})")).to_string());
        self.put("packing", "pkg(0)", format!("[{}]", packing.collect::<Vec<_>>().join(", ")));
        self.copy("melt_denom melt");
        Ok(())
    }

    fn product(&mut self) -> Written {
        self.copy("name name sname short_name");
        let mut materials = BTreeMap::new();
        for index in 0..3 {
            if let Some(item) = self.item_in(&format!("ctype({index})"))? {
                *materials.entry(item).or_insert(0.0) += self.row.number(&format!("camt({index})"));
            }
        }
        self.amounts("materials", "camt(0)", materials);
        self.copy("bwork work cost cost");
        let makes = match (self.item_in("type")?, self.symbol("level", TableId::Level)?) {
            (Some(item), None) => format!("{{ item = \"{}\" }}", item.name()),
            (None, Some(level)) => format!("{{ level = \"{level}\" }}"),
            _ => return Err(self.refuse("type", "a product makes an item or a level: make just one of them -1")),
        };
        self.put("makes", "type", makes);
        if let Some(kind) = self.symbol("nrndx", TableId::Resources)? {
            self.put("resource", "nrdep", format!("{{ kind = \"{kind}\", depletion = {} }}", self.row.number("nrdep")));
        }
        if let Some(level) = self.symbol("nlndx", TableId::Level)? {
            let [minimum, lag] = ["nlmin", "nllag"].map(|column| self.row.number(column));
            self.put("needs", "nlmin", format!("{{ level = \"{level}\", minimum = {minimum}, lag = {lag} }}"));
        }
        Ok(())
    }

    fn sector_type(&mut self) -> Written {
        self.copy("name name mnem letter");
        let terrain =
            self.row_of(TableId::SectChr, "terrain").ok_or_else(|| self.refuse("terrain", "there is no such type"))?;
        self.put("terrain", "terrain", quoted(terrain.text("mnem")));
        if self.row.number("mob0") >= 0.0 {
            self.copy("mob0 mob0 mob1 mob1");
        }
        // A product that is a gap makes nothing.
        if let Some(product) =
            self.row_of(TableId::Product, "prd").map(|row| row.text("sname")).filter(|name| !name.is_empty())
        {
            self.put("product", "prd", quoted(product));
        }
        if self.row.number("peffic") != 0.0 {
            self.copy("peffic product_efficiency");
        }
        for (key, column, table) in
            [("navigation", "nav", TableId::SectorNavigation), ("packing", "pkg", TableId::Packing)]
        {
            self.put(key, column, quoted(self.symbol(column, table)?.unwrap_or_default()));
        }
        self.copy("ostr offense dstr defense");
        self.materials();
        self.copy("bwork work cost cost maint maintenance maxpop max_population");
        if !self.flags(TableId::SectChrFlags)?.is_empty() {
            self.put("deity_only", "flags", true);
        }
        Ok(())
    }

    fn infrastructure(&mut self) -> Written {
        self.copy("name name");
        self.materials();
        self.copy("bmobil mobility cost cost");
        // Option RAILWAYS decides about rail.
        self.put(
            "enabled",
            "enable",
            self.row.number("enable") != 0.0 && self.row.number != Infrastructure::Rail as usize,
        );
        Ok(())
    }

    fn unit_type(&mut self, kind: UnitKind) -> Written {
        let row = self.row;
        self.copy("type number name name tech tech");
        self.materials();
        self.copy("bwork work cost cost");
        self.amounts("capacity", "civil", Item::all().map(|item| (item, row.number(item.name()))));
        let symbols = [TableId::ShipChrFlags, TableId::PlaneChrFlags, TableId::LandChrFlags, TableId::NukeChrFlags];
        let abilities: Vec<String> = self.flags(symbols[kind.index()])?.into_iter().map(quoted).collect();
        if !abilities.is_empty() {
            self.put("abilities", "flags", format!("[{}]", abilities.join(", ")));
        }
        for (column, key) in pairs_in(STATS[kind.index()]).filter(|(column, _)| row.number(column) != 0.0) {
            self.put(&format!("stats.{key}"), column, row.number(column));
        }
        Ok(())
    }
}

fn pairs_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_whitespace().step_by(2).zip(text.split_whitespace().skip(1).step_by(2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Tables;

    #[test]
    fn every_standard_table_loads_as_it_was_once_it_has_been_converted() {
        let standard = RuleTables(shapes::tables_of(*OURS));
        let texts = |tables: &RuleTables| -> BTreeMap<&'static str, String> {
            tables.0.iter().map(|table| (file_name(table.id), tables.write(table).unwrap().text)).collect()
        };
        let mut config = (*OURS).clone();
        config.tables = Tables::of_texts(&texts(&standard), &OURS).unwrap().into();
        for (again, first) in shapes::tables_of(config.leak()).iter().zip(&standard.0) {
            let fields = |table: &RuleTable| table.rows.iter().map(|row| row.fields.clone()).collect::<Vec<_>>();
            assert_eq!(fields(again), fields(first));
        }
    }
}
