//! The table of commands, which dispatch, `list`, usage messages and the manual all read.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::framework::{BoxFuture, Context, Outcome};
use crate::config::names::{self, Miss};
use crate::config::{Config, ConfigError};
use crate::world::Status;

/// Every command, sorted by name.
pub static COMMANDS: LazyLock<Vec<&Command>> = LazyLock::new(|| {
    let topics = [
        super::about::COMMANDS,
        super::advice::COMMANDS,
        super::bulk::COMMANDS,
        super::clock::COMMANDS,
        super::dumps::COMMANDS,
        super::economy::building::COMMANDS,
        super::economy::electricity::COMMANDS,
        super::economy::logistics::COMMANDS,
        super::economy::market::COMMANDS,
        super::economy::sector_orders::COMMANDS,
        super::help::COMMANDS,
        super::mail::COMMANDS,
        super::maps::COMMANDS,
        super::movement::COMMANDS,
        super::nation::COMMANDS,
        super::nation::deity::COMMANDS,
        super::news::COMMANDS,
        super::history::COMMANDS,
        super::intel::COMMANDS,
        super::sensing::COMMANDS,
        super::steward::COMMANDS,
        super::units::COMMANDS,
        super::update::COMMANDS,
        super::war::COMMANDS,
        super::war::air::COMMANDS,
        super::war::ground::COMMANDS,
        super::war::missiles::COMMANDS,
        super::war::naval::COMMANDS,
        super::war::space::COMMANDS,
        super::weather::COMMANDS,
    ];
    let mut commands: Vec<&Command> = topics.into_iter().flatten().collect();
    commands.sort_by_key(|command| command.name);
    commands
});

/// One row of the table of commands.
pub struct Command {
    pub name: &'static str,
    /// The command's fee, which a usage error waives.
    pub btus: i32,
    pub who: Who,
    pub marks: &'static [Mark],
    /// The arguments as usage messages and the manual show them.
    pub arguments: &'static str,
    pub handler: for<'a> fn(&'a mut Context<'_>) -> BoxFuture<'a, Outcome>,
}

/// Whose status allows a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Anybody,
    /// Anybody but a visitor.
    Player,
    /// Only a country in sanctuary.
    Sanctuary,
    /// An active country or a deity.
    Active,
    Deity,
}

/// A further property of a command.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// The command needs a capital.
    Capital,
    /// The command needs a treasury that is not negative.
    Money,
    /// The command leads out of a dead end, which must therefore not bar it: a country in debt needs no capital for
    /// it, and one that earns no BTUs may owe them.
    WayOut,
    /// The command answers an attack, which may have taken the capital and the BTUs with it. A country that has not
    /// answered one needs no capital for it, and may owe the BTUs if it earns none.
    Retort,
    /// The command is free, but changes the world, and so has to wait while the game is not running.
    Order,
    /// The command has a fee, but only looks or takes notes, and so works while the game is not running.
    Report,
    /// Wolfpack lacks the command, so it gives way to any of Wolfpack's that an abbreviation also fits.
    Extension,
    /// From the word with this number on, the line is free text, in any script.
    Text(usize),
    /// From the word with this number on, the line may hold a password, a code or a private letter, and so may any
    /// answer. The journal gets none of that, unless the command calls [`Context::disclose`].
    Secret(usize),
    /// The first release lacks the command, so it gives way to any of that release's too.
    SecondRelease,
}

/// Declares a topic's `COMMANDS`. Each row is `"name", BTUs, Who [Marks], "arguments", handler;`
macro_rules! commands {
    ($($name:literal, $btus:literal, $who:ident $([$($mark:ident $(($word:literal))?),*])?, $arguments:literal, $handler:path;)*) => {
        // A `const` would be compiled again, with all its handlers, for each module that names it.
        pub static COMMANDS: &[$crate::commands::table::Command] = &[$($crate::commands::table::Command {
            name: $name,
            btus: $btus,
            who: $crate::commands::table::Who::$who,
            marks: &[$($($crate::commands::table::Mark::$mark $(($word))?),*)?],
            arguments: $arguments,
            handler: |ctx| Box::pin($handler(ctx)),
        }),*];
    };
}
pub(super) use commands;

impl Command {
    pub fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// Whether the command can change the world, as most that have a fee do.
    pub fn is_order(&self) -> bool {
        if self.btus > 0 { !self.has(Mark::Report) } else { self.has(Mark::Order) }
    }

    /// The word at which the command's free text begins, if it takes any.
    pub fn text_from(&self) -> Option<usize> {
        self.marks.iter().find_map(|mark| if let Mark::Text(word) = mark { Some(*word) } else { None })
    }

    /// The word from which the command's line is kept out of the journal, if any is.
    pub fn secret_from(&self) -> Option<usize> {
        self.marks.iter().find_map(|mark| if let Mark::Secret(word) = mark { Some(*word) } else { None })
    }

    /// An abbreviation means the command of the lowest rank that it fits.
    fn rank(&self) -> u8 {
        if self.has(Mark::SecondRelease) { 2 } else { self.has(Mark::Extension).into() }
    }

    pub fn synopsis(&self) -> String {
        format!("{} {}", self.name, self.arguments).trim_end().to_owned()
    }

    /// Who may use the command in this game, where `deity.disabled_commands` may reserve it for the deity.
    pub fn who_may(&self, config: &Config) -> Who {
        if config.deity.has_disabled(self.name) { Who::Deity } else { self.who }
    }

    pub fn is_open_to(&self, status: Status, config: &Config) -> bool {
        match self.who_may(config) {
            Who::Anybody => true,
            Who::Player => status != Status::Visitor,
            Who::Sanctuary => status == Status::Sanctuary,
            Who::Active => status >= Status::Active,
            Who::Deity => status == Status::Deity,
        }
    }

    /// Tells a country whose status does not allow the command why it cannot use it.
    pub fn explain_closed(&self, status: Status, config: &Config) -> String {
        let name = self.name;
        match (self.who_may(config), status) {
            (Who::Deity, _) => format!("Only the deity may use `{name}`."),
            (_, Status::Visitor) => format!("A visitor cannot use `{name}`. `list` shows what you can do."),
            (_, Status::New) => format!("`{name}` has to wait until the deity has given you land."),
            (Who::Sanctuary, _) => format!("`{name}` is for a country in sanctuary, and you are not in one."),
            _ => format!("`{name}` has to wait until you leave sanctuary: type `break`."),
        }
    }
}

/// The command that has exactly this name.
pub fn named(name: &str) -> Option<&'static Command> {
    static BY_NAME: LazyLock<HashMap<&str, &Command>> =
        LazyLock::new(|| COMMANDS.iter().map(|&command| (command.name, command)).collect());
    BY_NAME.get(name).copied()
}

/// What a command costs in BTUs, for another that does its job on the way.
pub fn price(name: &str) -> i32 {
    named(name).map_or(0, |command| command.btus)
}

pub fn has_mark(name: &str, mark: Mark) -> bool {
    named(name).is_some_and(|command| command.has(mark))
}

fn find_among(word: &str, wanted: impl Fn(&Command) -> bool + Copy) -> Result<&'static Command, Miss> {
    names::find(word, COMMANDS.iter().filter(move |command| wanted(command)).map(|&command| (command.name, command)))
}

/// The command that a word names among those that a status allows. The error is one or two lines for the player.
pub fn find(word: &str, status: Status, config: &Config) -> Result<&'static Command, String> {
    let is_open = |command: &Command| command.is_open_to(status, config);
    if let Some(command) = named(word).filter(|command| is_open(command)) {
        return Ok(command);
    }
    let mut by_rank = (0..2).map(|rank| find_among(word, |command| is_open(command) && command.rank() <= rank));
    let found =
        by_rank.find(|found| !matches!(found, Err(Miss::Unknown(_)))).unwrap_or_else(|| find_among(word, is_open));
    let hint = match (found, find_among(word, |_| true)) {
        (Ok(command), _) => return Ok(command),
        (Err(Miss::Ambiguous(names)), _) => {
            return Err(format!("\"{word}\" is ambiguous. It could be: {}.", names.join(", ")));
        }
        (_, Ok(closed)) => closed.explain_closed(status, config),
        (Err(Miss::Unknown(Some(near))), _) | (_, Err(Miss::Unknown(Some(near)))) => format!("Did you mean `{near}`?"),
        _ => "`list` shows the commands, and `info` opens the manual.".to_owned(),
    };
    // Clients recognise the first line.
    Err(format!("\"{word}\" is not a legal command\n{hint}"))
}

/// The name of the command of Wolfpack Empire's that a word abbreviates there.
pub fn wolfpacks_command(word: &str) -> Option<&'static str> {
    find_among(word, |command| command.rank() == 0).ok().map(|command| command.name)
}

/// Checks that `deity.disabled_commands` names only commands that exist.
pub fn check_disabled_commands(config: &Config) -> Result<(), ConfigError> {
    if let Some(name) =
        config.deity.disabled_commands.iter().find(|name| COMMANDS.iter().all(|command| command.name != *name))
    {
        let near = names::nearest(name, COMMANDS.iter().map(|command| command.name)).map(str::to_owned);
        return Err(config.blame("deity.disabled_commands", Miss::Unknown(near).explain(name, "command")));
    }
    Ok(())
}
