//! Reading a command's arguments: from its line, in order, and by asking for those that are missing.

use std::sync::Arc;

use super::{BoxFuture, Context, Outcome, Stop};
use crate::config::UnitKind;
use crate::syntax::{Area, Condition, CountrySelection, Parse, SectorSelection, UnitSelection, Which};
use crate::world::CountryId;
use crate::world::columns::{Column, NAT, SECT, unit_columns};

impl Context<'_> {
    /// The command's full name, for a handler that serves several.
    pub fn name(&self) -> &'static str {
        self.command.name
    }

    /// The next argument, without using it up.
    pub fn peek(&self) -> Option<&str> {
        self.peek_past(0)
    }

    /// The argument that follows the next `skipped` ones, without using any up.
    pub fn peek_past(&self, skipped: usize) -> Option<&str> {
        self.line.word(self.next_word + skipped).filter(|word| !word.is_empty())
    }

    /// All the arguments that are left, empty ones too, without using any up.
    pub fn upcoming(&self) -> impl Iterator<Item = &str> {
        self.line.words().skip(self.next_word)
    }

    /// The next argument, if the line has it.
    pub fn given(&mut self) -> Option<String> {
        let word = self.peek().map(str::to_owned);
        self.next_word += 1;
        word
    }

    /// The next argument, even if the line has it as `""`, or else the answer to `question`.
    pub fn typed_or_asked<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<String>> {
        Box::pin(async move {
            if self.line.word(self.next_word) == Some("") {
                return Ok(self.given().unwrap_or_default());
            }
            self.given_or_asked(question).await
        })
    }

    /// Takes the line from the next argument on, exactly as typed.
    pub fn rest(&mut self) -> Option<String> {
        self.line.take_rest(self.next_word)
    }

    /// All the arguments that are left, empty ones too.
    pub fn remaining(&mut self) -> Vec<String> {
        let first = std::mem::replace(&mut self.next_word, usize::MAX / 2);
        self.line.words().skip(first).map(str::to_owned).collect()
    }

    /// The next argument, or else the answer to `question`, which may be empty.
    pub async fn given_or_asked(&mut self, question: &str) -> Outcome<String> {
        match self.given() {
            Some(word) => Ok(word),
            None => self.ask(question).await,
        }
    }

    /// The next argument, or else the answer to `question`. An empty answer is a usage error.
    pub fn word<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<String>> {
        Box::pin(async move {
            Some(self.given_or_asked(question).await?).filter(|word| !word.is_empty()).ok_or(Stop::Usage(String::new()))
        })
    }

    /// The next argument as a number, a sector, an item or anything else that can be parsed.
    pub async fn arg<T: Parse>(&mut self, question: &str) -> Outcome<T> {
        Ok(T::parse(&self.word(question).await?, self.config())?)
    }

    /// Parses the next argument, if the line has it. An optional argument is never asked for.
    pub fn optional<T: Parse>(&mut self) -> Outcome<Option<T>> {
        Ok(self.given().map(|word| T::parse(&word, self.config())).transpose()?)
    }

    pub fn has_condition(&self) -> bool {
        self.line.conditions().len() > 0
    }

    /// The line's condition as typed, for a command that tries it on several tables.
    pub fn condition_text(&mut self) -> Option<String> {
        self.has_read_condition = true;
        self.line.conditions().next_back().map(str::to_owned)
    }

    /// The line's condition, checked against one table's columns.
    pub async fn condition<R>(&mut self, columns: &'static [Column<R>]) -> Outcome<Arc<Condition<R>>> {
        let Some(text) = self.condition_text() else { return Ok(Arc::default()) };
        self.step(move |game, reply| Ok(Arc::new(Condition::compile(&text, columns, game, &reply.viewer)?))).await
    }

    /// The next argument as a selection of sectors, with the line's condition.
    pub fn sectors<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<SectorSelection>> {
        Box::pin(async move {
            let word = self.word(question).await?;
            self.sectors_named(word).await
        })
    }

    /// Makes a selection of sectors from a word that has been read already, and the line's condition.
    pub fn sectors_named(&mut self, typed: String) -> BoxFuture<'_, Outcome<SectorSelection>> {
        Box::pin(async move {
            Ok(SectorSelection {
                area: Area::parse(&typed, self.config())?,
                condition: self.condition(&SECT).await?,
                typed,
            })
        })
    }

    /// The next argument as a selection of units of one kind, with the line's condition.
    pub fn units<'a>(&'a mut self, kind: UnitKind, question: &'a str) -> BoxFuture<'a, Outcome<UnitSelection>> {
        Box::pin(async move {
            let word = self.word(question).await?;
            self.units_named(kind, word).await
        })
    }

    /// The next argument as a selection of units, with the usual question, such as `Which ships? `.
    pub fn which_units(&mut self, kind: UnitKind) -> BoxFuture<'_, Outcome<UnitSelection>> {
        Box::pin(async move { self.units(kind, &format!("Which {}s? ", kind.noun())).await })
    }

    /// Makes a selection of units from a word that has been read already, and the line's condition.
    pub fn units_named(&mut self, kind: UnitKind, typed: String) -> BoxFuture<'_, Outcome<UnitSelection>> {
        Box::pin(async move {
            let which = Which::parse(&typed, self.config())?;
            Ok(UnitSelection { kind, which, condition: self.condition(unit_columns(kind)).await?, typed })
        })
    }

    /// The next argument as the name or number of a country that the player knows.
    pub fn country<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<CountryId>> {
        Box::pin(async move {
            let word = self.word(question).await?;
            self.step(move |game, reply| Ok(game.find_acquaintance(reply.country(), &word)?)).await
        })
    }

    /// The next argument as a selection of countries, with the line's condition.
    pub fn countries<'a>(&'a mut self, question: &'a str) -> BoxFuture<'a, Outcome<CountrySelection>> {
        Box::pin(async move {
            let word = self.word(question).await?;
            let condition = self.condition(&NAT).await?;
            self.step(move |game, reply| Ok(CountrySelection::resolve(&word, condition, game, reply.country())?)).await
        })
    }
}
