//! The words that could stand at the cursor.

use super::synopsis::{self, Slot};
use crate::commands::table::{COMMANDS, Command};
use crate::commands::{Services, bulk};
use crate::config::{Item, Symbol, UnitKind};
use crate::history::Figure;
use crate::syntax::Aliases;
use crate::world::columns::{Column, NAT, SECT, TableId, unit_columns};
use crate::world::{CountryId, Duty, Status, Viewer, World};

const UNIT_KINDS: [(&str, UnitKind); 4] =
    [("land", UnitKind::Land), ("ship", UnitKind::Ship), ("plane", UnitKind::Plane), ("nuke", UnitKind::Nuke)];
const COMPARISONS: [char; 4] = ['=', '#', '<', '>'];

/// A word that Tab may type.
#[derive(Clone, Debug)]
pub struct Choice {
    pub word: String,
    /// Another name of the same thing, which is listed too, and by which it is found.
    note: String,
    /// What follows the word once it is complete.
    pub ending: &'static str,
}

impl Choice {
    fn new(word: impl Into<String>) -> Choice {
        Choice::noted(word, "")
    }

    fn noted(word: impl Into<String>, note: impl Into<String>) -> Choice {
        Choice { word: word.into(), note: note.into(), ending: " " }
    }

    pub fn label(&self) -> String {
        if self.note.is_empty() { self.word.clone() } else { format!("{} ({})", self.word, self.note) }
    }
}

/// The choices that a word begins. One in another letter case counts only if none has the same.
pub fn fitting(mut choices: Vec<Choice>, begun: &str) -> Vec<Choice> {
    choices.sort_by(|one, other| one.word.cmp(&other.word));
    choices.dedup_by(|one, other| one.word == other.word);
    let fits = |choice: &Choice| choice.word.starts_with(begun) || choice.note.starts_with(begun);
    if choices.iter().any(fits) {
        choices.retain(fits);
    } else {
        choices.retain(|choice| choice.word.to_lowercase().starts_with(&begun.to_lowercase()));
    }
    choices
}

/// All that completion needs of the world, copied so that the rest is done off the actor.
pub struct Vocabulary {
    pub viewer: Viewer,
    pub status: Status,
    pub aliases: Aliases,
    countries: Vec<String>,
}

impl Vocabulary {
    pub fn of(world: &World, country: CountryId) -> Vocabulary {
        let countries = world.acquaintances(country).map(|other| other.name.clone()).collect();
        let aliases = Aliases::parse(&world.accounts[country].aliases);
        Vocabulary { aliases, viewer: world.viewer(country), status: world.countries[country].status, countries }
    }

    pub fn commands(&self) -> Vec<Choice> {
        let open = COMMANDS.iter().filter(|command| command.is_open_to(self.status, self.viewer.config));
        open.map(|command| Choice::new(command.name)).chain(self.alias_names()).collect()
    }

    fn alias_names(&self) -> Vec<Choice> {
        self.aliases.iter().map(|(name, _)| Choice::new(name)).collect()
    }

    /// The choices for the argument that follows those `given`.
    pub fn arguments(&self, command: &Command, given: &[String], services: &Services) -> Vec<Choice> {
        let words = |words: &str| words.split(' ').map(Choice::new).collect();
        let of_slot = |slot| match (command.name, slot) {
            ("build", Slot::Word(_)) if given.is_empty() => words("land ship plane nuke facility bridge tower"),
            ("build", Slot::Word(_)) => self.buildable(&given[0]),
            ("declare", Slot::Word(_)) => words("alliance friendly neutrality hostility war"),
            ("change", Slot::Word(_)) => words("country password"),
            ("show", Slot::Kind("TYPE")) => words("sector ship land plane nuke"),
            ("start" | "stop" | "steward", Slot::Kind("TYPE")) => words("sector ship land plane nuke"),
            ("set", Slot::Kind("TYPE")) => words("ship land plane nuke"),
            ("xdump", Slot::Kind("TYPE") | Slot::Word("meta")) => {
                TableId::ALL.iter().map(|table| Choice::new(table.name())).collect()
            }
            ("alias" | "unalias", Slot::Kind("NAME" | "ALIAS")) => self.alias_names(),
            ("preview", Slot::Kind("ORDER")) => bulk::orders().map(|order| Choice::new(order.name)).collect(),
            ("ferry", Slot::Kind("COMM")) if given[0] == "cancel" => Vec::new(),
            ("alias", Slot::Kind("COMMANDS")) => self.commands(),
            ("designate", Slot::Kind("type")) => self.sector_types(),
            ("claim" | "explore" | "shoot", Slot::Word(letter)) => {
                self.commodities().into_iter().filter(|choice| choice.word.starts_with(letter)).collect()
            }
            // Single letters are flags, which Tab cannot shorten.
            (_, Slot::Word(word)) if word.len() > 1 => vec![Choice::new(word)],
            (_, Slot::Kind("FIGURE")) => Figure::ALL.iter().map(|figure| Choice::new(figure.name())).collect(),
            (_, Slot::Kind("DUTY")) => Duty::ALL.iter().map(|duty| Choice::new(duty.name())).collect(),
            (_, Slot::Kind("COMM")) => self.commodities(),
            (_, Slot::Kind("NAT" | "NATS" | "COUNTRY" | "as-COUNTRY" | "CNUM/CNAME")) => self.countries(),
            (_, Slot::Kind("SELECTOR")) => self.selectors(&SECT),
            (_, Slot::Kind("topic")) => services.manual.names().map(Choice::new).collect(),
            _ => Vec::new(),
        };
        synopsis::next(command.arguments, given).into_iter().flat_map(of_slot).collect()
    }

    /// The choices for the last name of a condition, and where in the condition that name begins.
    pub fn in_condition(&self, command: &Command, given: &[String], condition: &str) -> (Vec<Choice>, usize) {
        let term_start = condition.rfind(['?', '&', '/']).map_or(0, |at| at + 1);
        let (selector, start) = match condition[term_start..].find(COMPARISONS) {
            Some(at) => (Some(&condition[term_start..term_start + at]), term_start + at + 1),
            None => (None, term_start),
        };
        let mut choices = match subject(command, given) {
            Subject::Sectors => self.compared(&SECT, selector),
            Subject::Units(kind) => self.compared(unit_columns(kind), selector),
            Subject::Countries => self.compared(&NAT, selector),
        };
        choices.retain(|choice| !choice.word.contains(' '));
        for choice in &mut choices {
            choice.ending = "";
        }
        (choices, start)
    }

    /// What a selector may be compared with, or without one the selectors themselves.
    fn compared<R: 'static>(&self, columns: &[Column<R>], selector: Option<&str>) -> Vec<Choice> {
        let table = selector.and_then(|selector| Column::find(columns, selector).ok()?.refers_to);
        let tables = &self.viewer.config.tables;
        match (table, UNIT_KINDS.iter().find(|&&(_, kind)| table == Some(TableId::of_unit_types(kind)))) {
            (_, Some(&(_, kind))) => self.unit_types(kind),
            (Some(TableId::SectChr), _) => {
                tables.sectors.iter().map(|row| Choice::noted(row.letter, &row.name)).collect()
            }
            (Some(TableId::Nat), _) => self.countries(),
            _ => self.selectors(columns),
        }
    }

    fn selectors<R: 'static>(&self, columns: &[Column<R>]) -> Vec<Choice> {
        let open = columns.iter().filter(|column| column.check_selectable(&self.viewer).is_ok());
        open.map(|column| Choice::new(&*column.name)).collect()
    }

    fn countries(&self) -> Vec<Choice> {
        self.countries.iter().map(Choice::new).collect()
    }

    fn commodities(&self) -> Vec<Choice> {
        Item::all().map(|item| Choice::new(item.name())).collect()
    }

    fn sector_types(&self) -> Vec<Choice> {
        let open = self.viewer.config.tables.sectors.iter().filter(|row| self.viewer.is_deity || !row.deity_only);
        open.map(|row| Choice::noted(&row.name, row.letter)).collect()
    }

    fn unit_types(&self, kind: UnitKind) -> Vec<Choice> {
        let types = self.viewer.config.tables.unit_types(kind).iter();
        types.map(|row| Choice::noted(row.abbreviation(), row.description())).collect()
    }

    fn buildable(&self, kind: &str) -> Vec<Choice> {
        match unit_kind(kind) {
            Some(kind) => self.unit_types(kind),
            None if kind.starts_with('f') => {
                self.viewer.config.tables.facilities.iter().map(|row| Choice::new(&row.name)).collect()
            }
            None => Vec::new(),
        }
    }
}

fn unit_kind(word: &str) -> Option<UnitKind> {
    UNIT_KINDS.iter().find(|(name, _)| !word.is_empty() && name.starts_with(word)).map(|&(_, kind)| kind)
}

/// What a command's condition selects from.
enum Subject {
    Sectors,
    Units(UnitKind),
    Countries,
}

/// A command that is told a kind of thing selects from that. Any other selects from what its synopsis names first.
fn subject(command: &Command, given: &[String]) -> Subject {
    let takes_kind = ["fire", "mission", "scrap", "scuttle", "set", "start", "stop", "transport", "upgrade", "xdump"];
    if takes_kind.contains(&command.name) {
        return given.first().and_then(|word| unit_kind(word)).map_or(Subject::Sectors, Subject::Units);
    }
    let named = |slot: Slot| match slot {
        Slot::Kind("SECTS") => Some(Subject::Sectors),
        Slot::Kind("SHIP" | "SHIPS" | "TENDERS") => Some(Subject::Units(UnitKind::Ship)),
        Slot::Kind("UNITS") => Some(Subject::Units(UnitKind::Land)),
        Slot::Kind("PLANES") => Some(Subject::Units(UnitKind::Plane)),
        Slot::Kind("NUKES") => Some(Subject::Units(UnitKind::Nuke)),
        Slot::Kind("NATS") => Some(Subject::Countries),
        _ => None,
    };
    synopsis::forms(command.arguments).into_iter().flatten().flatten().find_map(named).unwrap_or(Subject::Sectors)
}
