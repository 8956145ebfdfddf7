//! Wolfpack Empire's file of settings, `econfig`, read as that server reads it.

mod convert;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use convert::Draft;

use super::{ConfigError, Schedule, Zone, names};

/// The keys that have the same name and default here, in one of our sections.
const SAME_KEYS: &str = "
    privname privlog privip update_window update_demand update_wantmin update_demandtimes game_days game_hours
    pre_update_hook ALL_BLEED AUTO_POWER BRIDGETOWERS EASY_BRIDGES FALLOUT GODNEWS GO_RENEW GUINEA_PIGS HIDDEN
    INTERDICT_ATT LOANS LOSE_CONTACT MARKET MOB_ACCESS NOFOOD NOMOBCOST NO_FORT_FIRE NO_PLAGUE RAILWAYS RES_POP
    SUPER_BARS TECH_POP m_m_p_d max_idle max_idle_visitor login_grace_time players_at_00 at_least_one_100 start_cash
    easy_tech start_tech start_happy start_research start_edu level_age_rate tech_log_base ally_factor edu_avg hap_avg
    edu_cons hap_cons startmob sect_mob_scale sect_mob_max buil_bh buil_bc buil_bt buil_tower_bh buil_tower_bc
    buil_tower_bt land_mob_scale land_grow_scale land_mob_max money_land morale_base plane_mob_scale plane_grow_scale
    plane_mob_max money_plane ship_mob_scale ship_grow_scale ship_mob_max money_ship torpedo_damage
    fort_max_interdiction_range land_max_interdiction_range ship_max_interdiction_range flakscale combat_mob
    people_damage unit_damage collateral_dam assault_penalty fire_range_factor sect_mob_neg_factor uwbrate money_civ
    money_mil money_res money_uw babyeat bankint eatrate fcrate fgrate obrate rollover_avail_max decay_per_etu
    fallout_spread drnuke_const MARK_DELAY TRADE_DELAY buytax tradetax trade_1_dist trade_2_dist trade_3_dist trade_1
    trade_2 trade_3 trade_ally_bonus trade_ally_cut disabled_commands anno_keep_days news_keep_days lost_keep_hours";
const OTHER_KEYS: &str = "WORLD_X WORLD_Y etu_per_update max_btus btu_build_rate BLITZ listen_addr port custom_tables \
                          data builtin info keep_journal post_crash_dump_hook running_test_suite";

fn all_keys() -> impl Iterator<Item = &'static str> {
    SAME_KEYS.split_whitespace().chain(OTHER_KEYS.split_whitespace())
}

pub struct Econfig {
    file: PathBuf,
    /// Each key that the file gives, with its line and its value.
    values: BTreeMap<&'static str, (usize, String)>,
    /// The keys whose value had characters outside ASCII, which Wolfpack drops.
    mangled: Vec<&'static str>,
}

/// The text of one of Wolfpack's files, whose comments may be in any encoding. Its lines end in LF.
pub fn decode_loosely(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The lines that are no comments, each with its number and its words.
fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str, Vec<String>)> {
    let lines = (1..).zip(text.lines()).map(|(number, line)| (number, line, words(line)));
    lines.filter(|(_, line, words)| !words.is_empty() && !line.trim_start().starts_with('#'))
}

/// Splits at spaces and tabs outside double quotes, and drops the quotes and whatever is not ASCII.
fn words(line: &str) -> Vec<String> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    for letter in line.chars().filter(char::is_ascii) {
        if letter.is_ascii_whitespace() && !is_quoted {
            words.extend(word.take());
        } else {
            is_quoted ^= letter == '"';
            word.get_or_insert_default().extend(Some(letter).filter(|&letter| letter != '"'));
        }
    }
    words.extend(word);
    words
}

/// Whether a file that was given as our settings is Wolfpack's.
pub(super) fn is_econfig(bytes: &[u8]) -> bool {
    let text = decode_loosely(bytes);
    let is_entry =
        |words: &[String]| words.len() > 1 && !words[1].starts_with('=') && all_keys().any(|key| key == words[0]);
    let (entries, others): (Vec<_>, Vec<_>) = lines_of(&text).partition(|(_, _, words)| is_entry(words));
    entries.len() > others.len()
}

impl Econfig {
    pub fn read(file: &Path) -> Result<Econfig, ConfigError> {
        let bytes =
            std::fs::read(file).map_err(|why| ConfigError::new(file, None, format!("cannot read it: {why}")))?;
        Econfig::parse(file, &bytes)
    }

    pub fn parse(file: &Path, bytes: &[u8]) -> Result<Econfig, ConfigError> {
        let mut econfig = Econfig { file: file.to_owned(), values: BTreeMap::new(), mangled: Vec::new() };
        for (number, line, words) in lines_of(&decode_loosely(bytes)) {
            let refusal = |problem: String| ConfigError::new(file, Some(number), problem);
            let name = &words[0];
            let key = all_keys().find(|key| key == name).ok_or_else(|| refusal(unknown_key(name)))?;
            let value = match &words[1..] {
                [value] if !value.contains(|letter: char| letter.is_control() && letter != '\t') => value,
                [_] => return Err(refusal(format!("{key}: its value has a control character: remove that"))),
                [] => return Err(refusal(format!("{key}: it has no value: give it one, or \"\" for none"))),
                _ => {
                    let fix = "put a value with spaces in double quotes, and a comment on a line of its own";
                    return Err(refusal(format!("{key}: a line is one key and one value: {fix}")));
                }
            };
            econfig.values.insert(key, (number, value.replace('\t', " ")));
            econfig.mangled.retain(|&other| other != key);
            econfig.mangled.extend(Some(key).filter(|_| !line.is_ascii()));
        }
        Ok(econfig)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(|(_, value)| value.as_str())
    }

    /// An error that points at the line where `key` is set.
    pub fn blame(&self, key: &str, problem: impl AsRef<str>) -> ConfigError {
        ConfigError::new(
            &self.file,
            self.values.get(key).map(|&(line, _)| line),
            format!("{key}: {}", problem.as_ref()),
        )
    }

    fn path(&self, setting: &str) -> PathBuf {
        self.file.parent().unwrap_or(Path::new("")).join(setting)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.path(self.get("data").unwrap_or("../../var/empire"))
    }

    pub fn builtin_folder(&self) -> PathBuf {
        self.path(self.get("builtin").unwrap_or("../../share/empire/builtin"))
    }

    pub fn custom_tables(&self) -> Vec<PathBuf> {
        self.get("custom_tables").unwrap_or_default().split_whitespace().map(|name| self.path(name)).collect()
    }

    pub fn schedule_file(&self) -> PathBuf {
        self.path(Schedule::FILE)
    }

    /// Reads the text of its schedule.
    pub fn parse_schedule(&self, text: &str) -> Result<Schedule, ConfigError> {
        Schedule::parse(text, Zone::default())
            .map_err(|(line, problem)| ConfigError::new(&self.schedule_file(), Some(line), problem))
    }
}

fn unknown_key(name: &str) -> String {
    let advice = match names::nearest(name, all_keys()) {
        _ if name.starts_with('[') || name.contains('=') => {
            ". --econfig takes Wolfpack's econfig, with a KEY VALUE on each line".to_owned()
        }
        Some(near) => format!(". Did you mean {near}? Letter case matters"),
        None => ": remove the line".to_owned(),
    };
    format!("{name}: Wolfpack Empire 4.4.1 has no such key{advice}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Settings;

    #[test]
    fn wolfpack_has_131_keys_and_those_that_are_the_same_exist_here() {
        assert_eq!(all_keys().collect::<std::collections::BTreeSet<_>>().len(), 131);
        for key in SAME_KEYS.split_whitespace() {
            assert!(Settings::default().value(key).is_some(), "{key}");
        }
    }

    #[test]
    fn quotes_keep_spaces_wherever_they_stand() {
        assert_eq!(words("  privname\ta\"b c\"d \"\" Jos\u{e9}"), ["privname", "ab cd", "", "Jos"]);
    }
}
