//! Reading `cases.txt`, which explains its own form.

use std::collections::BTreeMap;
use std::fmt;

/// A command, who types it, and the answers to its questions.
#[derive(Clone, Copy)]
pub struct Dialogue {
    pub country: usize,
    /// The command and then each answer, with ` > ` between them.
    pub text: &'static str,
}

impl Dialogue {
    /// Reads a line that may begin with a country's number and a colon.
    fn read(line: &'static str, usual_country: usize) -> Dialogue {
        let named = line.split_once(": ").and_then(|(number, text)| Some((number.parse().ok()?, text)));
        let (country, text) = named.unwrap_or((usual_country, line));
        Dialogue { country, text: text.trim_start() }
    }
}

pub struct Case {
    /// The names of the setups that come before each run.
    pub setups: &'static str,
    pub dialogue: Dialogue,
    /// A command whose output stands in for that of a silent one.
    pub check: Option<Dialogue>,
    /// What the output has only if the command was carried out.
    pub proof: &'static str,
    pub may_hold_up: bool,
    pub may_grow: bool,
    /// The command cannot be repeated in the benchmark's game, so its refusal is measured.
    pub is_refusal: bool,
}

impl Case {
    fn read(line: &'static str, setups: &'static str) -> Case {
        let (line, excuses) = line.split_once(" ! ").unwrap_or((line, ""));
        let (line, proof) = line.rsplit_once(" ~ ").unwrap_or_else(|| panic!("`{line}` has no proof"));
        let (line, check) = line.split_once(" ; ").map_or((line, None), |(line, check)| (line, Some(check)));
        let dialogue = Dialogue::read(line, 1);
        Case {
            setups,
            dialogue,
            check: check.map(|check| Dialogue::read(check, dialogue.country)),
            proof: proof.trim(),
            may_hold_up: excuses.contains("wait"),
            may_grow: excuses.contains("growth"),
            is_refusal: excuses.contains("refusal"),
        }
    }

    pub fn command(&self) -> &'static str {
        self.dialogue.text.split(' ').next().unwrap()
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = if self.dialogue.country == 0 { "deity: " } else { "" };
        write!(f, "{who}{} [{}]", self.dialogue.text, self.setups)
    }
}

#[derive(Default)]
pub struct Script {
    pub setups: BTreeMap<&'static str, Vec<Dialogue>>,
    pub cases: Vec<Case>,
    /// The commands that are sent by players who then do not read.
    pub unread: Vec<&'static str>,
}

impl Script {
    pub fn read(text: &'static str) -> Script {
        let mut script = Script::default();
        let (mut setup, mut setups) = ("", "");
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("setup", name) => setup = name,
                ("", line) => script.setups.entry(setup).or_default().push(Dialogue::read(line.trim(), 0)),
                ("with", names) => setups = names,
                ("unread", line) => script.unread.push(line),
                _ => script.cases.push(Case::read(line, setups)),
            }
        }
        script
    }
}
