//! A country's aliases: names that stand for one or more commands.

use std::collections::BTreeMap;
use std::fmt;

use super::SyntaxError;

/// The most commands that one line may come to, with the aliases within aliases.
const MOST_COMMANDS: usize = 100;

/// Each name with its commands, in which `;` parts two, `$1` to `$9` is an argument and `$*` all of them.
#[derive(Debug, Default)]
pub struct Aliases(BTreeMap<String, String>);

/// Splits at each separator that is not between double quotes, and leaves out the parts that are blank.
fn split_outside_quotes(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut is_quoted = false;
    let parts = text.split(|letter| {
        is_quoted ^= letter == '"';
        !is_quoted && is_separator(letter)
    });
    parts.map(str::trim).filter(|part| !part.is_empty()).collect()
}

/// The words of a line as they were typed, quotes and all.
fn words(line: &str) -> Vec<&str> {
    split_outside_quotes(line, |letter| matches!(letter, ' ' | '\t'))
}

impl Aliases {
    /// Reads the form in which they are stored, which [`Display`](fmt::Display) writes.
    pub fn parse(stored: &str) -> Aliases {
        let entries = stored.lines().filter_map(|line| line.split_once(' '));
        Aliases(entries.map(|(name, commands)| (name.to_owned(), commands.to_owned())).collect())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, commands)| (name.as_str(), commands.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, commands: &str) {
        self.0.insert(name.to_owned(), commands.to_owned());
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }

    /// The first word of each command in an alias's text.
    pub fn verbs(commands: &str) -> Vec<&str> {
        let commands = split_outside_quotes(commands, |letter| letter == ';');
        commands.into_iter().filter_map(|command| words(command).first().copied()).collect()
    }

    /// The commands that a line stands for, or `None` if it does not begin with an alias.
    pub fn expand(&self, line: &str, max_line_bytes: usize) -> Result<Option<Vec<String>>, SyntaxError> {
        if words(line).first().and_then(|name| self.get(name)).is_none() {
            return Ok(None);
        }
        let mut expansion =
            Expansion { aliases: self, max_line_bytes, within: Vec::new(), commands: Vec::new(), steps: 0 };
        expansion.add(line).map_err(|why| SyntaxError(format!("Nothing is done, since {why}.")))?;
        Ok(Some(expansion.commands))
    }
}

impl fmt::Display for Aliases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(name, commands)| writeln!(f, "{name} {commands}"))
    }
}

struct Expansion<'a> {
    aliases: &'a Aliases,
    max_line_bytes: usize,
    /// The aliases that are being expanded. Within itself, an alias's name is an abbreviation again.
    within: Vec<&'a str>,
    commands: Vec<String>,
    /// How many commands and aliases have been met, of which the line's own is the first.
    steps: usize,
}

impl Expansion<'_> {
    fn add(&mut self, line: &str) -> Result<(), String> {
        self.steps += 1;
        if self.steps > MOST_COMMANDS + 1 {
            return Err(format!("that comes to over {MOST_COMMANDS} commands and aliases"));
        }
        let words = words(line);
        let found = words.first().and_then(|name| self.aliases.0.get_key_value(*name));
        let Some((name, text)) = found.filter(|(name, _)| !self.within.contains(&name.as_str())) else {
            self.commands.push(line.to_owned());
            return Ok(());
        };
        self.within.push(name);
        for command in self.fill_in(name, text, &words[1..])? {
            self.add(&command)?;
        }
        self.within.pop();
        Ok(())
    }

    /// An alias's commands with its arguments in their places. If it names no place, they go at its end.
    fn fill_in(&self, name: &str, text: &str, arguments: &[&str]) -> Result<Vec<String>, String> {
        let (all, mut commands, mut used, mut has_place) = (arguments.join(" "), Vec::new(), 0, false);
        for template in split_outside_quotes(text, |letter| letter == ';') {
            let mut pieces = template.split('$');
            let mut command = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                let (argument, count) = match piece.as_bytes().first() {
                    Some(b'*') => (all.as_str(), arguments.len()),
                    Some(digit @ b'1'..=b'9') => {
                        let number = usize::from(digit - b'0');
                        let missing = || format!("{name} needs an argument for ${number}. It stands for: {text}");
                        (*arguments.get(number - 1).ok_or_else(missing)?, number)
                    }
                    _ => {
                        command.extend(["$", piece]);
                        continue;
                    }
                };
                command.extend([argument, &piece[1..]]);
                (used, has_place) = (used.max(count), true);
                self.check_length(&command)?;
            }
            commands.push(command);
        }
        match (commands.last_mut(), arguments.get(used)) {
            (_, Some(extra)) if has_place => {
                return Err(format!("{name} has no place for {extra}. It stands for: {text}"));
            }
            (Some(last), Some(_)) => {
                last.extend([" ", &all]);
                self.check_length(last)?;
            }
            _ => {}
        }
        Ok(commands)
    }

    fn check_length(&self, command: &str) -> Result<(), String> {
        match command.len() <= self.max_line_bytes {
            true => Ok(()),
            false => Err(format!("a command would be longer than {} bytes", self.max_line_bytes)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expand(line: &str) -> Result<Vec<String>, String> {
        let stored = "c census\nfeed move f 0,0 $2 $1; cen $1\nboth c $*;level $*\ncen cen 0,0\nhi echo \"a;b\" $ $0\n\
                      x y;y;y;y;y\ny z;z;z;z;z\nz c;c;c;c;c\nbig echo $*$*$*$*";
        Ok(Aliases::parse(stored).expand(line, 100).map_err(|why| why.0)?.unwrap_or_default())
    }

    #[test]
    fn arguments_go_where_the_alias_says_or_else_at_its_end() {
        assert_eq!(expand(" c  * ?name=\"a b\"").unwrap(), ["census * ?name=\"a b\""]);
        assert_eq!(expand("feed 2,0 a;b").unwrap(), ["move f 0,0 a;b 2,0", "cen 0,0 2,0"]);
        assert_eq!(expand("both # ?civ>5").unwrap(), ["census # ?civ>5", "level # ?civ>5"]);
        assert_eq!(expand("hi").unwrap(), ["echo \"a;b\" $ $0"]);
        assert_eq!(expand("census c").unwrap(), [""; 0]);
    }

    #[test]
    fn a_line_that_does_not_fit_its_alias_is_refused() {
        assert!(expand("feed 2,0").unwrap_err().contains("needs an argument for $2"));
        assert!(expand("feed 2,0 5 6").unwrap_err().contains("no place for 6"));
        assert!(expand("x").unwrap_err().contains("over 100 commands"));
        assert!(expand(&format!("big {}", "a".repeat(30))).unwrap_err().contains("longer than 100 bytes"));
    }
}
