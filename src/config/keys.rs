//! The table of settings. One declaration gives a key its field, default, range and explanation;
//! reading a file, the example file, the manual and `xdump version` all work from it.

use std::collections::BTreeMap;

use toml::de::{DeTable, DeValue};

use super::duration::TimeUnit;
use super::source::Source;
use super::values::Setting;
use super::{ConfigError, Preset, Settings, Shown, constants, life, names, players, settings};

/// The one key that stands in no section.
const PRESET_KEY: &str = "preset";

/// When a changed setting takes effect. It is declared as `@Restart` ahead of a key, or of a section for all its keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum When {
    /// At a reload. Whatever uses the setting must then read it afresh each time, and keep no copy.
    Live,
    /// Only at a start, because the timeline, the map, a listener or a rule table rests on it.
    Restart,
}

/// A `[section]` of the configuration file.
pub(super) struct Section {
    pub name: &'static str,
    #[cfg(test)]
    pub about: &'static [&'static str],
    pub when: When,
    pub keys: &'static [Key],
}

/// One setting: its name, its limits, and how to get and set its field.
pub(super) struct Key {
    pub name: &'static str,
    #[cfg(test)]
    pub about: &'static [&'static str],
    /// The lowest and highest value of a number.
    pub range: Option<(f64, f64)>,
    /// What a length of time counts in.
    pub unit: Option<TimeUnit>,
    pub when: When,
    pub differs: fn(&Settings, &Settings) -> bool,
    /// Gives the first settings the value that the second have.
    pub copy: fn(&mut Settings, &Settings),
    pub get: fn(&Settings) -> Shown,
    pub set: fn(&mut Settings, &DeValue) -> Result<(), String>,
}

/// Declares a struct for each section, and the file's `SECTIONS`. Each needs a field in [`Settings`].
macro_rules! sections {
    ($($(#[doc = $section_about:literal])+ $(@$section_when:ident)? $section:ident: $Section:ident {
        $($(#[doc = $about:literal])+ $(@$when:ident)? $key:ident: $type:ty = $default:expr
            $(, from $low:literal to $high:literal $($unit:ident)?)?;)*
    })*) => {
        $(
            $(#[doc = $section_about])+
            #[derive(Clone, Debug, PartialEq)]
            pub struct $Section {
                $($(#[doc = $about])+ pub $key: $type,)*
            }

            impl Default for $Section {
                fn default() -> Self {
                    Self { $($key: $default,)* }
                }
            }
        )*

        pub(super) const SECTIONS: &[$crate::config::keys::Section] = &[$($crate::config::keys::Section {
            name: stringify!($section),
            #[cfg(test)]
            about: &[$($section_about),+],
            when: sections!(@when $($section_when)?),
            keys: &[$($crate::config::keys::Key {
                name: stringify!($key),
                #[cfg(test)]
                about: &[$($about),+],
                range: sections!(@range $($low $high)?),
                unit: sections!(@unit $($($unit)?)?),
                when: sections!(@when $($when)?),
                differs: |one, other| one.$section.$key != other.$section.$key,
                copy: |to, from| Clone::clone_from(&mut to.$section.$key, &from.$section.$key),
                get: |settings| $crate::config::values::Setting::show(&settings.$section.$key),
                set: |settings, value| {
                    $crate::config::values::Setting::read(value).map(|value| settings.$section.$key = value)
                },
            },)*],
        },)*];
    };
    (@when) => { $crate::config::keys::When::Live };
    (@when $when:ident) => { $crate::config::keys::When::$when };
    (@unit) => { None };
    (@unit $unit:ident) => { Some($crate::config::duration::$unit) };
    (@range) => { None };
    (@range $low:literal $high:literal) => { Some(($low as f64, $high as f64)) };
}
pub(super) use sections;

impl Section {
    /// A key's name as it is shown. Options are known to players in capitals.
    pub fn spell(&self, key: &Key) -> String {
        if self.name == "options" { key.name.to_uppercase() } else { key.name.to_owned() }
    }

    pub fn when(&self, key: &Key) -> When {
        if self.when == When::Restart { When::Restart } else { key.when }
    }

    pub fn full_name(&self, key: &Key) -> String {
        format!("{}.{}", self.name, self.spell(key))
    }
}

pub(super) fn all_sections() -> impl Iterator<Item = &'static Section> + Clone {
    [settings::SECTIONS, players::SECTIONS, life::SECTIONS, constants::SECTIONS, super::storms::SECTIONS]
        .into_iter()
        .flatten()
}

pub(super) fn all_keys() -> impl Iterator<Item = (&'static Section, &'static Key)> + Clone {
    all_sections().flat_map(|section| section.keys.iter().map(move |key| (section, key)))
}

/// The key `section.key`, or the one of that name in any section. Capitals tell the option LOANS from `allowances.loans`.
pub(super) fn find(name: &str) -> Option<(&'static Section, &'static Key)> {
    let (wanted_section, name) = name.split_once('.').map_or((None, name), |(section, key)| (Some(section), key));
    all_keys()
        .filter(|(section, key)| {
            wanted_section.is_none_or(|wanted| wanted == section.name) && key.name.eq_ignore_ascii_case(name)
        })
        .min_by_key(|(section, key)| section.spell(key) != name)
}

impl Settings {
    /// The value of the key that [`find`] gives.
    pub(crate) fn value(&self, name: &str) -> Option<Shown> {
        find(name).map(|(_, key)| (key.get)(self))
    }

    /// Every game option by name, and whether it is on.
    pub(crate) fn option_states(&self) -> impl Iterator<Item = (String, bool)> {
        let options = all_keys().filter(|(section, _)| section.name == "options");
        options.map(|(section, key)| (section.spell(key), (key.get)(self) == Shown::Switch(true)))
    }
}

/// What a file has besides its settings' values.
#[derive(Default)]
pub(super) struct Contents {
    /// The line on which each key was set.
    pub lines: BTreeMap<String, usize>,
    pub preset: Option<Preset>,
}

/// Reads those keys of a file that `is_wanted` by their full names into `settings`.
pub(super) fn read(
    source: &Source,
    settings: &mut Settings,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Contents, ConfigError> {
    let document = DeTable::parse(&source.text).map_err(|error| source.toml_error(&error))?;
    let Contents { mut lines, mut preset } = Contents::default();
    for (heading, contents) in document.get_ref() {
        if heading.get_ref().eq_ignore_ascii_case(PRESET_KEY) {
            let named = String::read(contents.get_ref()).and_then(|name| name.parse());
            preset = Some(named.map_err(|why| source.error_at(heading.span().start, format!("{PRESET_KEY}: {why}")))?);
            continue;
        }
        let section = all_sections().find(|section| section.name.eq_ignore_ascii_case(heading.get_ref()));
        let (Some(section), Some(entries)) = (section, contents.get_ref().as_table()) else {
            return Err(source.error_at(heading.span().start, unknown_heading(heading.get_ref(), contents.get_ref())));
        };
        for (name, value) in entries {
            let offset = name.span().start;
            let name = name.get_ref();
            let Some(key) = section.keys.iter().find(|key| key.name.eq_ignore_ascii_case(name)) else {
                return Err(
                    source.error_at(offset, format!("{}.{name}: no such key.{}", section.name, suggest_key(name)))
                );
            };
            let full_name = section.full_name(key);
            if !is_wanted(&full_name) {
                continue;
            }
            let complain = |problem: String| source.error_at(offset, format!("{full_name}: {problem}"));
            set(key, settings, value.get_ref()).map_err(complain)?;
            check_range(key, settings).map_err(complain)?;
            if let Some(other) = lines.insert(full_name.clone(), source.line_at(offset)) {
                return Err(complain(format!("it is also set on line {other}: keep one")));
            }
        }
    }
    Ok(Contents { lines, preset })
}

/// Gives a key a value from the file. A length of time may be text with units of its own.
fn set(key: &Key, settings: &mut Settings, value: &DeValue) -> Result<(), String> {
    let Some((unit, text)) = key.unit.zip(value.as_str()) else { return (key.set)(settings, value) };
    let count = unit.count(text)?;
    if count.fract() != 0.0 && matches!((key.get)(settings), Shown::Whole(_)) {
        return Err(format!("\"{text}\" is no whole number of {}s, which this setting counts in", unit.name));
    }
    let digits = count.to_string();
    let number = DeValue::parse(&digits).map_err(|_| format!("\"{text}\" is no length of time"))?;
    (key.set)(settings, number.get_ref())
}

pub(super) fn check_range(key: &Key, settings: &Settings) -> Result<(), String> {
    let value = match (key.get)(settings) {
        Shown::Whole(value) => value as f64,
        Shown::Real(value) => value,
        _ => return Ok(()),
    };
    match key.range {
        Some((low, high)) if !(low..=high).contains(&value) => {
            let unit = key.unit.map(|unit| format!(" {}s", unit.name)).unwrap_or_default();
            Err(format!("{value} is out of range: it must be from {low} to {high}{unit}"))
        }
        _ => Ok(()),
    }
}

fn unknown_heading(name: &str, contents: &DeValue) -> String {
    if name.eq_ignore_ascii_case("row") {
        return "[[row]] belongs in a rule table, which is a file of its own in server.rules_dir".to_owned();
    } else if contents.as_array().is_some_and(|rows| rows.iter().any(|row| row.get_ref().is_table())) {
        return format!("[[{name}]]: a section's heading has single brackets");
    } else if !contents.is_table() {
        return format!("{name}: a key must stand under a [section].{}", suggest_key(name));
    }
    let sections = all_sections().map(|section| section.name);
    match names::nearest(name, sections.clone()) {
        Some(near) => format!("[{name}]: no such section. Did you mean [{near}]?"),
        None => format!("[{name}]: no such section. The sections are {}.", sections.collect::<Vec<_>>().join(", ")),
    }
}

/// Keys of Wolfpack's `econfig` that have another name here, and that name.
const RENAMED: [(&str, &str); 6] = [
    ("WORLD_X", "width under [world]"),
    ("WORLD_Y", "height under [world]"),
    ("listen_addr", "listen under [server]"),
    ("port", "listen under [server]"),
    ("max_btus", "max under [btu]"),
    ("btu_build_rate", "civilians_per_btu under [btu]"),
];

fn suggest_key(name: &str) -> String {
    if name.eq_ignore_ascii_case(PRESET_KEY) {
        return " Move it to the top of the file, above every [section].".to_owned();
    } else if let Some((_, ours)) = RENAMED.iter().find(|(theirs, _)| theirs.eq_ignore_ascii_case(name)) {
        return format!(" In its place, use {ours}.");
    }
    let near = names::nearest(name, all_keys().map(|(_, key)| key.name));
    match all_keys().find(|(_, key)| Some(key.name) == near) {
        Some((section, key)) => format!(" Did you mean {} under [{}]?", section.spell(key), section.name),
        None => " `empired example` lists them all.".to_owned(),
    }
}
