//! Whom a country knows. With option HIDDEN, everything that lists or names countries for a player asks here.

use super::{Country, CountryId, NewsItem, Phase, Status, World};
use crate::config::{SyntaxError, names};

impl World {
    /// An entry of the table `contact`, whether or not the game goes by it.
    pub fn contact(&self, of: CountryId, with: CountryId) -> u8 {
        self.stance(of, with).contact.unwrap_or((of == with || !self.state.began_hidden).into())
    }

    /// Whether countries are hidden from those who have not met them. The end of a game reveals all.
    pub fn hides_strangers(&self) -> bool {
        self.config.options.hidden && self.phase() != Phase::Ended
    }

    pub fn hides_strangers_from(&self, reader: CountryId) -> bool {
        self.hides_strangers() && self.countries[reader].status != Status::Deity
    }

    pub fn knows(&self, of: CountryId, other: CountryId) -> bool {
        !self.hides_strangers_from(of) || self.contact(of, other) > 0
    }

    /// Whether a reader may see how one country stands towards another, which takes both to know that other.
    pub fn shows_relation(&self, reader: CountryId, of: CountryId, towards: CountryId) -> bool {
        !self.hides_strangers_from(reader) || [reader, of].iter().all(|&id| self.contact(id, towards) > 0)
    }

    /// Whether a story is in a reader's newspaper.
    pub fn shows_news(&self, reader: CountryId, item: &NewsItem) -> bool {
        self.knows(reader, item.actor) && self.knows(reader, item.victim)
    }

    /// The countries that a player may name in an order: those that it knows, and the deities.
    pub fn acquaintances(&self, of: CountryId) -> impl Iterator<Item = &Country> + Clone {
        self.countries_in_use().filter(move |other| other.status == Status::Deity || self.knows(of, other.id))
    }

    /// As [`World::find_country`], among a player's [acquaintances](World::acquaintances).
    pub fn find_acquaintance(&self, of: CountryId, word: &str) -> Result<CountryId, SyntaxError> {
        if !self.hides_strangers_from(of) {
            return self.find_country(word);
        }
        let unmet = |which: String| format!("You know no country {which}. `info Contact` says how to meet one.");
        if let Ok(number) = word.trim().parse::<u64>() {
            let found = self.acquaintances(of).find(|other| u64::from(other.id.0) == number);
            return found.map(|other| other.id).ok_or_else(|| SyntaxError(unmet(format!("number {number}"))));
        }
        names::find(word, self.acquaintances(of).map(|other| (other.name.as_str(), other.id))).map_err(|miss| {
            SyntaxError(match miss {
                names::Miss::Unknown(None) => unmet(format!("called \"{word}\"")),
                names::Miss::Unknown(Some(near)) => {
                    format!("You know no country called \"{word}\". Did you mean \"{near}\"?")
                }
                names::Miss::Ambiguous(_) => miss.explain(word, "country"),
            })
        })
    }

    /// Finds a country for a report that may name strangers. The complaint suggests none of them.
    pub fn find_anybody(&self, reader: CountryId, word: &str) -> Result<CountryId, SyntaxError> {
        self.find_acquaintance(reader, word).or_else(|why| self.find_country(word).map_err(|_| why))
    }
}
