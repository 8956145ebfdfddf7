//! Random command lines. Each follows its command's synopsis, so a new command is tested once it is in the table.

use super::random::{pick, pick_word};
use crate::commands::{COMMANDS, Command, Who, bulk};
use crate::config::{Item, Symbol, UnitKind};
use crate::world::{CountryId, Dice, Place, Viewer, World};

/// The commands that stop the server or the game, take a country out of the test's hands, or make up a secret.
const NEVER: &str = "shutdown ban endgame handover invite kick pause resign bot";
/// The commands that are slow, or end the session.
const SELDOM: &str = "add apropos bye change force help info quit";
const ODD_WORDS: &str = "-1 0 99999999999 -99999999999 2147483647 -2147483648 32768 1e308 nan inf 0.5 * ~ # #99 . \"\" \
                         %s\\ 0,0:9 @0,0:99999 2147483647,2147483647 -9999:9999,-9999:9999 1,0 0/0/0 ?x ?mob>1e999 >file";
const CONDITIONS: &str = "?eff>50 ?mob>0&own=1 ?des=h ?type=cs ?civ>mil ?timestamp>0 ?xloc<0 ?tech>9 ?mines>0 ?che>0 \
                          ?money>20000 ?own#1 ?loyal>0 ?pstage#0 ?name='1' ?coast=1 ?effic=100 \
                          ?des=h/des=c ?eff>0/che>0 ?mob<0/eff>50&tech>9 ?own#1/mines>0";
const ANSWERS: &str = "y y n h . q ~ e c s p l i b a d pin strat";

/// Where the present command happens. Its arguments come from there, so that they mostly fit together.
#[derive(Clone, Copy)]
pub struct Setting {
    viewer: Viewer,
    focus: Place,
    /// What a word like THINGS stands for.
    kind: UnitKind,
}

pub struct CommandWriter<'a> {
    world: &'a World,
    dice: &'a mut Dice,
    pub setting: Setting,
}

pub fn is_listed(command: &Command, names: &str) -> bool {
    names.split_whitespace().any(|name| name == command.name)
}

impl<'a> CommandWriter<'a> {
    /// A writer whose setting is one of the country's sectors or units.
    pub fn new(world: &'a World, dice: &'a mut Dice, country: CountryId) -> CommandWriter<'a> {
        let viewer = world.viewer(country);
        let owner = if viewer.is_deity { CountryId(dice.between(1, 3) as u16) } else { country };
        let kind = pick(dice, UnitKind::ALL).unwrap();
        let mut places: Vec<Place> = world.units.owned_by(kind, owner).map(|unit| unit.at).collect();
        if places.is_empty() || dice.chance(0.3) {
            places.extend(world.sectors.owned_by(owner));
        }
        let focus = pick(dice, &places).unwrap_or_default();
        CommandWriter { world, dice, setting: Setting { viewer, focus, kind } }
    }

    pub fn resume(world: &'a World, dice: &'a mut Dice, setting: Setting) -> CommandWriter<'a> {
        CommandWriter { world, dice, setting }
    }

    /// A random command line. Commands that cost BTUs change things, so they come more often, and so do a deity's own.
    pub fn command(&mut self, is_wanted: impl Fn(&Command) -> bool) -> Vec<u8> {
        let is_deity = self.setting.viewer.is_deity;
        let weight = |command: &Command| match command {
            _ if is_listed(command, NEVER) || !is_wanted(command) => 0,
            _ if is_listed(command, SELDOM) || (command.who == Who::Deity && !is_deity) => 1,
            Command { name: "edit", .. } => 600,
            Command { who: Who::Deity, .. } => 60,
            Command { btus: 0, .. } => 6,
            _ => 24,
        };
        let mut roll = self.dice.roll(COMMANDS.iter().map(|command| weight(command)).sum());
        let is_hit = |command: &&&Command| {
            roll -= weight(command);
            roll <= 0
        };
        let command = COMMANDS.iter().find(is_hit).unwrap();
        let mut words = vec![command.name.to_owned()];
        let mut arguments = command.arguments;
        if command.name == bulk::PREVIEW {
            let order = pick(self.dice, &bulk::orders().collect::<Vec<_>>()).unwrap();
            words.push(order.name.to_owned());
            arguments = order.arguments;
        }
        for (bracket, slot) in slots(arguments) {
            if self.dice.chance(if bracket == '[' { 0.3 } else { 0.04 }) {
                break;
            }
            words.push(self.fill(slot));
        }
        if self.dice.chance(0.07) {
            words.push(pick_word(self.dice, CONDITIONS));
        }
        self.maybe_mangle(words)
    }

    pub fn answer(&mut self, question: &str) -> Vec<u8> {
        let word = match () {
            () if self.dice.chance(0.04) => "aborted".to_owned(),
            () if question.starts_with('<') => self.path(),
            () if question.contains("[yn") || question.contains("[n]") => pick_word(self.dice, "y y y n"),
            () if question.starts_with("Target satellite") => self.satellite(),
            () if question.to_lowercase().contains("target") => self.target(),
            () => self.guess(question).filter(|_| self.dice.chance(0.8)).unwrap_or_else(|| self.anything()),
        };
        self.maybe_mangle(vec![word])
    }

    fn maybe_mangle(&mut self, mut words: Vec<String>) -> Vec<u8> {
        let index = self.dice.between(0, words.len() as i32 - 1) as usize;
        match self.dice.roll(50) {
            1..=4 => *words.last_mut().unwrap() = pick_word(self.dice, ODD_WORDS),
            5..=7 => words.insert(index + 1, pick_word(self.dice, ODD_WORDS)),
            8 if index > 0 => drop(words.remove(index)),
            9 if index > 0 => words[index] = words[index].repeat(self.dice.roll(200) as usize),
            10 => words.push(self.anything()),
            _ => {}
        }
        let mut line = words.join(" ").into_bytes();
        // The command's name is spared, lest it turn into one that is not wanted.
        let spared = if words.len() > 1 { words[0].len() + 1 } else { line.len() };
        if spared < line.len() && self.dice.chance(0.02) {
            let index = self.dice.between(spared as i32, line.len() as i32 - 1) as usize;
            line[index] = self.dice.between(11, 255) as u8;
        }
        line
    }

    /// A slot offers choices. One in lower case is a keyword, unless it is the only one.
    fn fill(&mut self, slot: &str) -> String {
        let choices: Vec<&str> = slot.split('|').map(str::trim).collect();
        let choice = pick(self.dice, &choices).unwrap();
        if choice.contains([' ', '<']) && slots(choice).len() > 1 || choice.contains('<') {
            return slots(choice).into_iter().map(|(_, slot)| self.fill(slot)).collect::<Vec<_>>().join(" ");
        }
        let is_keyword = choices.len() > 1 && !choice.contains(char::is_uppercase);
        if let Some(&kind) = UnitKind::ALL.iter().find(|kind| is_keyword && kind.name().starts_with(choice)) {
            self.setting.kind = kind;
        }
        if is_keyword { choice.to_owned() } else { self.guess(choice).unwrap_or_else(|| choice.replace('"', "")) }
    }

    /// Something of the sort that a slot or a question speaks of.
    fn guess(&mut self, hint: &str) -> Option<String> {
        let hint = hint.to_lowercase();
        let has = |words: &str| words.split(' ').any(|word| hint.contains(word));
        Some(match () {
            () if has("kind") || hint.starts_with("which mission") => pick_word(self.dice, "i i i s o d e a r c q"),
            () if hint == "plane" || hint == "satellite" => self.satellite(),
            () if hint == "nuke" || hint.starts_with("which nuke for") => self.number_of(UnitKind::Nuke),
            () if has("comm carry drop") => pick(self.dice, Item::ALL)?.letter().to_string(),
            () if has("path") => self.path(),
            () if has("dir") => pick_word(self.dice, "u j n b g y h"),
            () if has("lot loan") => self.dice.between(0, 2).to_string(),
            () if has("nat country cnum") => self.dice.between(0, 4).to_string(),
            () if has("num many much mob thresh price bid percent days rate range radius tech value points") => {
                self.number()
            }
            () if has("assembly from") => self.place(self.setting.focus),
            () if has("sects sectors") => self.area(),
            () if has("sect dest where") => self.nearby(),
            () if has("things") => self.units(self.setting.kind),
            () if has("escort") && self.dice.chance(0.6) => ".".to_owned(),
            () if has("ships tenders") => self.units(UnitKind::Ship),
            () if has("ship") => self.number_of(UnitKind::Ship),
            () if has("plane escort") => self.units(UnitKind::Plane),
            () if has("nuke") => self.units(UnitKind::Nuke),
            () if has("units lands") => self.units(UnitKind::Land),
            () if has("unit") => self.number_of(UnitKind::Land),
            () if has("key") => char::from(self.dice.between(65, 122) as u8).to_string(),
            () if has("type des") => self.type_name(),
            () if hint.ends_with('?') => pick_word(self.dice, "y n"),
            () if has("army fleet wing stockpile") => pick_word(self.dice, "a b ~"),
            () if has("records") => "*".to_owned(),
            () => return None,
        })
    }

    fn anything(&mut self) -> String {
        match self.dice.roll(8) {
            1 => String::new(),
            2 | 3 => self.number(),
            4 => self.target(),
            5 => self.path(),
            _ => pick_word(self.dice, ANSWERS),
        }
    }

    fn number(&mut self) -> String {
        let most = pick(self.dice, &[1, 3, 10, 100, 100, 1000, 10_000]).unwrap();
        (self.dice.roll(most) * if self.dice.chance(0.1) { -1 } else { 1 }).to_string()
    }

    fn type_name(&mut self) -> String {
        let tables = &self.world.config.tables;
        match self.dice.roll(4) {
            1 => tables.sectors[self.dice.between(0, 33) as usize].letter.to_string(),
            2 => pick_word(self.dice, "sect ship plane land nuke nat lost news loan trade commodity solar wind iron"),
            _ => {
                let types: Vec<&str> =
                    tables.unit_types(self.setting.kind).iter().map(|it| it.abbreviation()).collect();
                pick(self.dice, &types).unwrap().to_owned()
            }
        }
    }

    fn place(&self, at: Place) -> String {
        self.setting.viewer.coord(at).to_string()
    }

    fn nearby(&mut self) -> String {
        let radius = pick(self.dice, &[0, 0, 1, 1, 1, 2, 5]).unwrap();
        let places: Vec<Place> = self.world.grid.within(self.setting.focus, radius).collect();
        let at = pick(self.dice, &places).unwrap();
        self.place(at)
    }

    fn area(&mut self) -> String {
        match self.dice.roll(12) {
            1 => "*".to_owned(),
            2 => format!("@{}:2", self.place(self.setting.focus)),
            _ => self.place(self.setting.focus),
        }
    }

    fn path(&mut self) -> String {
        if self.dice.chance(0.3) {
            return self.nearby();
        }
        let letters = if self.dice.chance(0.8) { "u j n b g y" } else { "u j n b g y v i f r l s m d M B" };
        let steps: String = (0..self.dice.between(0, 4)).map(|_| pick_word(self.dice, letters)).collect();
        steps + if self.dice.chance(0.7) { "h" } else { "" }
    }

    fn target(&mut self) -> String {
        match self.dice.roll(5) {
            1 | 2 => self.nearby(),
            3 => self.number_of(UnitKind::Land),
            4 => self.number_of(UnitKind::Plane),
            _ => self.number_of(UnitKind::Ship),
        }
    }

    /// The number of anybody's unit, and mostly of one that is near.
    fn number_of(&mut self, kind: UnitKind) -> String {
        let radius = pick(self.dice, &[0, 0, 1, 3, 999]).unwrap();
        let near = self.world.units.inside(kind, self.world.grid.rectangle_around(self.setting.focus, radius));
        pick(self.dice, &near).map_or(0, |unit| unit.id.number).to_string()
    }

    /// The number of anybody's satellite in orbit.
    fn satellite(&mut self) -> String {
        let in_orbit: Vec<_> =
            self.world.units.living(UnitKind::Plane).filter(|plane| plane.is_in_orbit(self.world.config)).collect();
        pick(self.dice, &in_orbit).map_or(0, |plane| plane.id.number).to_string()
    }

    /// One of the country's units, to which the setting moves; or all those that are at the setting.
    fn units(&mut self, kind: UnitKind) -> String {
        let Setting { viewer, focus, .. } = self.setting;
        let mut ours: Vec<_> = self.world.units.living(kind).filter(|unit| viewer.controls(unit.owner)).collect();
        if ours.iter().any(|unit| unit.at == focus) {
            ours.retain(|unit| unit.at == focus);
        }
        let Some(unit) = pick(self.dice, &ours) else { return "*".to_owned() };
        self.setting.focus = unit.at;
        match self.dice.roll(12) {
            1 => "*".to_owned(),
            2..=5 => self.place(unit.at),
            _ => unit.id.number.to_string(),
        }
    }
}

/// The outermost parts of a synopsis, each with its opening bracket and without the brackets.
fn slots(synopsis: &str) -> Vec<(char, &str)> {
    let (mut slots, mut rest) = (Vec::new(), synopsis.trim());
    while let Some(first) = rest.chars().next() {
        let mut depth = 0;
        let is_end = |letter: char| {
            depth += i32::from("<[".contains(letter)) - i32::from(">]".contains(letter));
            depth <= 0 && letter == ' '
        };
        let (slot, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
        let slot = slot.trim_end_matches("...");
        let inside = slot.strip_prefix(['<', '[']).map_or(slot, |slot| slot.strip_suffix(['>', ']']).unwrap_or(slot));
        slots.push((first, inside));
        rest = after.trim_start();
    }
    slots
}
