//! What strangers may know of a game: no more than a visitor's free commands tell.

use serde::Serialize;

pub use super::help::contents::chapters;
pub use super::help::page::{Page, particulars};
pub use super::help::{Manual, search, tree};
pub use super::nation::standings::Standings;
use super::news::period::Days;
use super::news::{headlines, stories};
use super::table;
use crate::config::{Config, Symbol};
use crate::engine::archives::Archives;
use crate::engine::why_unwatchable;
use crate::notices;
use crate::rules::clock;
use crate::rules::core::news::kind_of;
use crate::weather::calendar::Date;
use crate::world::{CountryId, NewsItem, Phase, Status, Time, World};

/// How many of the newspaper's latest stories are shown.
const STORIES: usize = 12;

/// All that the front page shows of a game. As JSON it is `/status.json`.
#[derive(Serialize)]
pub struct Overview {
    pub name: String,
    pub phase: &'static str,
    /// The phase in a sentence, unless the game is running.
    pub state: Option<String>,
    /// The deity's notice, while the game is turned off.
    pub closed: Option<String>,
    pub turn: i32,
    pub date: String,
    /// The seconds until the next update.
    pub next_update: Option<i64>,
    /// The seconds until a game that is waiting begins.
    pub begins: Option<i64>,
    pub width: i32,
    pub height: i32,
    pub countries: usize,
    pub bots: usize,
    pub free_starts: usize,
    pub can_watch: bool,
    pub winners: Vec<String>,
    /// The number under `/games` of a game that has ended, once it is archived.
    pub recap: Option<u32>,
    pub motd: Option<String>,
    pub standings: Option<Standings>,
    pub headlines: Option<Vec<String>>,
    pub news: Option<Vec<Story>>,
    #[serde(skip)]
    pub archives: Archives,
}

#[derive(Serialize)]
pub struct Story {
    pub date: String,
    pub text: String,
}

/// Whether `deity.disabled_commands` has left a command to visitors.
pub fn is_for_visitors(command: &str, config: &Config) -> bool {
    table::named(command).is_some_and(|command| command.is_open_to(Status::Visitor, config))
}

impl Overview {
    /// `None` for a private game.
    pub fn of(world: &World) -> Option<Overview> {
        if world.config.players.is_private() {
            return None;
        }
        let (config, state, now) = (world.config, &world.state, world.now());
        let shows = |command| config.players.visitors && state.closed.is_none() && is_for_visitors(command, config);
        let until = |time: Time| time.seconds_since(now).ceil().max(0.0) as i64;
        let has_updates = world.phase() == Phase::Running && !state.updates_disabled;
        let seats = || world.countries.iter().filter(|it| matches!(it.status, Status::Sanctuary | Status::Active));
        let free_starts = world.countries.iter().filter(|country| world.is_unclaimed(country)).count();
        let motd = state.message_of_the_day.trim_end();
        let days = Some(Days(headlines::MOST_DAYS));
        Some(Overview {
            name: config.game_name(),
            phase: world.phase().name(),
            state: notices::phase(world),
            closed: state.closed.as_ref().map(|notice| notice.trim_end().to_owned()),
            turn: state.turn,
            date: Date::of(state.timeline.tick).to_string(),
            next_update: clock::coming_updates(world).find(|&time| time >= now).filter(|_| has_updates).map(until),
            begins: (world.phase() == Phase::Waiting).then(|| until(state.life.begins)),
            width: world.grid.width,
            height: world.grid.height,
            countries: seats().filter(|country| !world.is_unclaimed(country)).count(),
            bots: seats().filter(|country| country.is_bot).count(),
            free_starts: if world.phase() == Phase::Ended { 0 } else { free_starts },
            can_watch: why_unwatchable(world).is_none(),
            winners: state.life.winners.iter().map(|&id| world.countries[id].name.clone()).collect(),
            recap: state.life.is_archived.then_some(state.life.number),
            motd: (shows("motd") && !motd.is_empty()).then(|| motd.to_owned()),
            standings: (shows("standings") && !world.hides_strangers()).then(|| Standings::of(world, None)),
            headlines: shows("headlines").then(|| headlines::word(world, CountryId::DEITY, days)),
            news: (shows("newspaper") && !world.hides_strangers()).then(|| latest_stories(world)),
            archives: Archives::beside(world),
        })
    }
}

fn latest_stories(world: &World) -> Vec<Story> {
    let story = |item: &NewsItem| {
        let text = stories::word(item, kind_of(world.config, item.action)?, |id| &world.countries[id].name);
        Some(Story { date: notices::date_to_the_minute(world.config, item.first), text })
    };
    world.news.iter().rev().filter_map(|(_, item)| story(item)).take(STORIES).collect()
}
