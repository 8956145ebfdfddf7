//! The routes that loads, land units, ships and planes follow: letters, and perhaps a destination.

use crate::commands::prelude::*;
use crate::commands::table::COMMANDS;
use crate::config::Config;
use crate::world::Direction;

/// One element of a route.
pub enum Order {
    Step(Direction),
    Halt,
    Destination(Result<Coord, SyntaxError>),
    /// A letter whose meaning, if any, is the command's own.
    Other(char),
}

/// The part of one line of a route that has not been read yet.
pub struct Route<'a>(&'a str);

impl<'a> Route<'a> {
    pub const HELP: &'static str =
        "Give a destination such as 4,2, or letters, with h to stop:\n   y u\n  g h j\n   b n";

    pub fn new(line: &'a str) -> Route<'a> {
        Route(line.trim())
    }

    pub fn rest(&self) -> &'a str {
        self.0
    }

    pub fn next(&mut self, config: &Config) -> Option<Order> {
        let mut letters = self.0.trim_start().chars();
        let letter = letters.next()?;
        if letter.is_ascii_digit() || letter == '-' {
            return Some(Order::Destination(Coord::parse(std::mem::take(&mut self.0), config)));
        }
        self.0 = letters.as_str();
        Some(match Direction::from_letter(letter) {
            Some(direction) => Order::Step(direction),
            None if letter == 'h' => Order::Halt,
            None => Order::Other(letter),
        })
    }

    /// Takes the rest of the line, as the last letter's arguments.
    pub fn take_rest(&mut self) -> Vec<&'a str> {
        std::mem::take(&mut self.0).split_whitespace().collect()
    }

    /// Takes the words after the next space, wherever that is. With no space there are none, and the route goes on.
    pub fn take_later_arguments(&mut self) -> Vec<&'a str> {
        self.0 = self.0.find([' ', '\t']).map_or(self.0, |space| &self.0[space..]);
        self.take_arguments()
    }

    /// Takes the rest of the line as arguments, if a space follows the last letter. Otherwise there are none, and the
    /// route goes on.
    pub fn take_arguments(&mut self) -> Vec<&'a str> {
        if self.0.starts_with([' ', '\t']) { self.take_rest() } else { Vec::new() }
    }
}

/// Asks for more of a route. A person who has not noticed the prompt types a command, whose letters must not be obeyed.
pub async fn ask(ctx: &mut Context<'_>, prompt: &str) -> Outcome<String> {
    loop {
        let answer = ctx.ask_until_plain(prompt).await?;
        let word = answer.split_whitespace().next().unwrap_or_default();
        let is_command = COMMANDS.iter().any(|command| command.name == word);
        if !ctx.terminal().is_person || !is_command {
            return Ok(answer);
        }
        say!(ctx, "`{}` is still waiting for directions. Type h to stop here, and then your command.", ctx.name());
    }
}

/// Fails unless the player agrees to give a sector up. Clients parse the question.
pub async fn confirm_abandoning(ctx: &mut Context<'_>, sector: Coord) -> Outcome {
    if !ctx.confirm(&format!("Do you really want to abandon {sector} [yn]? ")).await.map_err(Stop::abort_fails)? {
        fail!("Nobody moves.");
    }
    Ok(())
}
