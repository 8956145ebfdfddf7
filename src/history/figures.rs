//! The figures that are kept of each country.

use crate::config::{Item, Level, Symbol, symbols};
use crate::world::{Country, Rank};

symbols! {
    /// A figure's number is its place in [`Figures`].
    pub enum Figure {
        Score = 0 "score",
        Sectors = 1 "sectors",
        Civilians = 2 "civilians",
        Military = 3 "military",
        Money = 4 "money",
        Technology = 5 "technology",
        Research = 6 "research",
        Education = 7 "education",
        Happiness = 8 "happiness",
        Ships = 9 "ships",
        Planes = 10 "planes",
        Units = 11 "units",
    }
}

/// Each figure as a whole number: the score and the levels in hundredths.
pub type Figures = [i64; Figure::ALL.len()];

const HUNDREDTHS: f64 = 100.0;

impl Figure {
    pub(super) fn measure(self, country: &Country, rank: &Rank) -> i64 {
        let hundredths = |value: f64| (value * HUNDREDTHS).round() as i64;
        let holdings = &rank.holdings;
        match self {
            Figure::Score => hundredths(rank.score),
            Figure::Sectors => holdings.sectors,
            Figure::Civilians => holdings.goods[Item::Civilians as usize],
            Figure::Military => holdings.goods[Item::Military as usize],
            Figure::Money => holdings.money,
            Figure::Technology => hundredths(country.tech()),
            Figure::Research => hundredths(country.levels[Level::Research]),
            Figure::Education => hundredths(country.levels[Level::Education]),
            Figure::Happiness => hundredths(country.levels[Level::Happiness]),
            Figure::Ships => holdings.ships,
            Figure::Planes => holdings.planes,
            Figure::Units => holdings.land_units,
        }
    }

    fn has_fraction(self) -> bool {
        matches!(self, Figure::Score | Figure::Technology | Figure::Research | Figure::Education | Figure::Happiness)
    }

    pub fn value(self, figures: &Figures) -> f64 {
        figures[self as usize] as f64 / if self.has_fraction() { HUNDREDTHS } else { 1.0 }
    }

    /// A value of this figure, as a player reads it.
    pub fn show(self, value: f64) -> String {
        match self {
            Figure::Money => format!("{}${}", if value < 0.0 { "-" } else { "" }, value.abs()),
            _ if self.has_fraction() => format!("{value:.2}"),
            _ => value.to_string(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Figure::Units => "Land units".to_owned(),
            _ => self.name()[..1].to_uppercase() + &self.name()[1..],
        }
    }
}
