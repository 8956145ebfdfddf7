//! Several countries send valid and mangled commands, amid hang-ups, updates and restarts.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use super::clients::{Awaits, Client, Way};
use super::command_writer::{CommandWriter, Setting, is_listed};
use super::harness::{Harness, Running};
use super::pages::{self, Page};
use super::random::{pick, seeds};
use super::{late_game, weapons};
use crate::config::{Config, Symbol, UnitKind};
use crate::engine::{SessionKey, Sessions};
use crate::export;
use crate::history::History;
use crate::rules::{Game, audit};
use crate::world::{CountryId, Dice, World};
use crate::worldgen::start::Seeds;

/// How many commands are sent between restarts, not counting answers to questions.
const COMMANDS_BETWEEN_RESTARTS: usize = 500;
/// Each page is compared with a fresh one, and each country asks the sample queries, once in so many commands.
const COMMANDS_PER_PAGE_CHECK: usize = 60;
const COMMANDS_PER_QUERIES: usize = 240;
const RESTARTS: usize = 2;
const MOST_EXTRA_WARS: usize = 6;
const LINES_REMEMBERED: usize = 6;
/// The options that are always on, since much depends on them. Each of the others is on in half the games.
const USUAL_OPTIONS: [&str; 3] = ["BLITZ", "MARKET", "LOANS"];

/// The commands of a late war, and those that set off missions.
const WAR: &str = "arm attack bomb disarm fly harden launch march mission move navigate read satellite set transport";
/// Reports that a late war must bring about, or else the test is only trying refusals.
const MILESTONES: [&str; 12] = [
    "lifts off from",
    "missile attack did",
    "is armed with",
    "warhead goes off",
    "is in orbit over",
    "Satellite radar report",
    "is hardened by",
    "is now in",
    "is on interdiction within",
    "interdicts you in",
    "They fly from",
    "sends up",
];

struct Participant {
    country: CountryId,
    way: Way,
    client: Option<Client>,
    /// The open question, and the setting of its command.
    question: Option<(String, Setting)>,
}

struct RandomPlay {
    dice: Dice,
    /// The names of the commands to send. `None` for every command.
    commands: Option<&'static str>,
    /// Those of [`MILESTONES`] that a player has read of.
    milestones: BTreeSet<&'static str>,
    /// A deity may break the world's invariants, but not the server.
    has_deity: bool,
    /// Whether each country has two sessions, by any way in, and a steward.
    has_co_rulers: bool,
    latest: VecDeque<String>,
    /// How many commands have been answered, by the way that they came in.
    answered: BTreeMap<Way, usize>,
}

impl RandomPlay {
    async fn play(&mut self, game: &Running) -> Result<(), String> {
        let countries = late_game::PLAYERS.into_iter().chain(self.has_deity.then_some(CountryId::DEITY));
        let countries = countries.flat_map(|country| std::iter::repeat_n(country, 1 + usize::from(self.has_co_rulers)));
        let ways = Way::ALL.into_iter().cycle().skip(self.dice.roll(Way::ALL.len() as i32) as usize);
        let ways = ways.map(|way| if self.has_co_rulers { way } else { Way::Client });
        let mut participants: Vec<Participant> = countries
            .zip(ways)
            .map(|(country, way)| Participant { country, way, client: None, question: None })
            .collect();
        if self.has_co_rulers {
            for country in late_game::PLAYERS {
                game.join(country, Way::Client).await.say(b"steward on").await;
            }
        }
        let mut pages = Vec::new();
        for country in late_game::PLAYERS.into_iter().chain([CountryId::DEITY]) {
            pages.push(Page::open(game, country).await);
        }
        let (mut commands, mut checked) = (0, 0);
        while commands < COMMANDS_BETWEEN_RESTARTS {
            let index = self.dice.between(0, participants.len() as i32 - 1) as usize;
            let participant = &mut participants[index];
            match self.dice.roll(400) {
                1..=3 => {
                    self.note("(update)".to_owned());
                    game.update().await;
                    if self.dice.chance(0.8) {
                        game.with_game(late_game::bail_out).await;
                    }
                }
                4 | 5 => game.wait(pick(&mut self.dice, &[1, 600, 8000]).unwrap()),
                6..=20 if participant.question.is_some() => {
                    self.note(format!("({} hangs up)", participant.country));
                    // Logging in again takes over, so the test need not wait for the server to notice.
                    participant.client = None;
                    participant.question = None;
                    participant.client = Some(self.enter(game, participant.country, participant.way).await);
                }
                _ => {
                    commands += usize::from(participant.question.is_none());
                    self.send_line(game, participant).await?;
                }
            }
            let idle = (participant.question.is_none() && !self.has_co_rulers).then_some(participant.country);
            self.check(game, idle).await?;
            if std::mem::replace(&mut checked, commands) != commands {
                Self::check_pages(game, &mut pages, commands).await.map_err(|fault| self.describe(&fault))?;
            }
        }
        Ok(())
    }

    async fn check_pages(game: &Running, pages: &mut [Page], commands: usize) -> Result<(), String> {
        // Each page lets a few changes gather.
        pages[commands % pages.len()].hear(game).await;
        for page in pages {
            if commands % COMMANDS_PER_PAGE_CHECK == 1 {
                page.check(game).await?;
            }
            if commands.is_multiple_of(COMMANDS_PER_QUERIES) {
                pages::check_queries(game, page.country).await?;
            }
        }
        Ok(())
    }

    async fn enter(&self, game: &Running, country: CountryId, way: Way) -> Client {
        if self.has_co_rulers { game.join(country, way).await } else { game.log_in(country).await }
    }

    async fn send_line(&mut self, game: &Running, participant: &mut Participant) -> Result<(), String> {
        let (country, question, mut dice) = (participant.country, participant.question.take(), self.dice.clone());
        let commands = self.commands;
        let client = match &mut participant.client {
            Some(client) => client,
            empty => empty.insert(self.enter(game, country, participant.way).await),
        };
        let written = game.with_game(move |game| {
            let mut writer = match question {
                Some((_, setting)) => CommandWriter::resume(game, &mut dice, setting),
                None => CommandWriter::new(game, &mut dice, country),
            };
            let line = match &question {
                Some((question, _)) => writer.answer(question),
                None => writer.command(|command| commands.is_none_or(|names| is_listed(command, names))),
            };
            (line, writer.setting, dice)
        });
        let (line, setting, dice) = written.await;
        self.dice = dice;
        let (output, awaits) = client.say(&line).await;
        self.milestones.extend(MILESTONES.into_iter().filter(|milestone| output.contains(milestone)));
        self.note(format!("{country} by {:?}> {}\n{output:.600}", participant.way, line.escape_ascii()));
        match awaits {
            Awaits::Command => *self.answered.entry(participant.way).or_default() += 1,
            Awaits::Answer(question) => participant.question = Some((question, setting)),
            Awaits::Nothing => participant.client = None,
            Awaits::Broken => return Err(self.describe("a session broke")),
        }
        Ok(())
    }

    fn note(&mut self, entry: String) {
        if std::env::var_os("RANDOM_TRANSCRIPT").is_some() {
            println!("{entry}");
        }
        self.latest.push_back(entry);
        self.latest.drain(..self.latest.len().saturating_sub(LINES_REMEMBERED));
    }

    async fn check(&self, game: &Running, idle: Option<CountryId>) -> Result<(), String> {
        let has_deity = self.has_deity;
        let audit = move |game: &mut Game, sessions: &mut Sessions| {
            // A steward works beside its ruler, and may be in the middle of an order at any step.
            let has_left_something = |country| {
                let busy = game.underway.busy_sessions(country);
                busy.into_iter().any(|id| !sessions.is_steward(SessionKey { country, id }))
            };
            match idle {
                Some(id) if has_left_something(id) => Err(format!("{id} has left something under way")),
                _ if has_deity => Ok(()),
                _ => audit::check(game),
            }
        };
        let audited = game.engine.run(Box::new(audit)).await.expect("the test's own step failed");
        let found = if game.has_panicked().await { Err("a panic".to_owned()) } else { audited };
        found.map_err(|fault| self.describe(&fault))
    }

    fn describe(&self, fault: &str) -> String {
        format!("{fault}\nafter:\n{}", Vec::from(self.latest.clone()).join("\n"))
    }
}

/// What a restart must not change.
fn holdings(world: &World) -> Vec<String> {
    let units = UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind)).map(|unit| format!("{unit:?}"));
    let means = world.countries.iter().map(|it| format!("{:?}", (it.id, it.money, it.btus, it.levels)));
    let sectors = world.sectors.iter().map(|sector| format!("{sector:?}"));
    sectors.chain(units).chain(means).chain(world.mail.iter().map(|letter| format!("{letter:?}"))).collect()
}

fn check_unchanged(before: &[String], after: &[String]) -> Result<(), String> {
    let differing = (0..before.len().max(after.len())).find(|&row| before.get(row) != after.get(row));
    differing.map_or(Ok(()), |row| Err(format!("a restart changed {:?}\nto {:?}", before.get(row), after.get(row))))
}

fn check_export(game: &mut Game) -> Result<(), String> {
    let history = History::default();
    let exported = export::export(game, &history);
    let outcome = export::reads_back(game, &history, &exported, Seeds { world: 1, dice: 1 });
    outcome.map_err(|why| format!("the export does not read back: {why}"))
}

fn set_up(game: &mut Game, dice: &mut Dice) {
    late_game::set_up(game, dice);
    for id in late_game::PLAYERS {
        weapons::prepare_for_war(game, dice, id);
    }
}

/// Plays one seed, and returns the milestones that it reached.
async fn play(
    seed: u64,
    commands: Option<&'static str>,
    has_co_rulers: bool,
) -> Result<BTreeSet<&'static str>, String> {
    let mut dice = Dice::new(seed);
    let mut settings = "[options]\n".to_owned();
    for (name, _) in Config::for_test("").option_states() {
        settings += &format!("{name} = {}\n", USUAL_OPTIONS.contains(&name.as_str()) || dice.chance(0.5));
    }
    let harness = if has_co_rulers { Harness::with_every_way_in } else { Harness::new }((32, 12), &settings);
    let mut random_play = RandomPlay {
        dice,
        commands,
        milestones: BTreeSet::new(),
        has_deity: seed % 4 == 1,
        has_co_rulers,
        latest: VecDeque::new(),
        answered: BTreeMap::new(),
    };
    let mut saved: Option<Vec<String>> = None;
    for _ in 0..RESTARTS {
        let session = harness.serve(async |game| {
            match saved.take() {
                None => game.with_game(move |game| set_up(game, &mut Dice::new(seed))).await,
                Some(before) => check_unchanged(&before, &game.with_game(|game| holdings(game)).await)?,
            }
            random_play.play(game).await?;
            game.until_all_have_left().await;
            saved = Some(game.with_game(|game| holdings(game)).await);
            game.with_game(check_export).await
        });
        session.await?;
    }
    let (answered, ways) = (&random_play.answered, if has_co_rulers { Way::ALL.len() } else { 1 });
    println!("seed {seed}: {answered:?}");
    if answered.len() < ways {
        return Err(format!("not every way in was played: {answered:?}"));
    }
    Ok(random_play.milestones)
}

/// Plays each seed, and returns the milestones that they reached.
async fn assert_sound(
    seeds: Range<u64>,
    commands: Option<&'static str>,
    has_co_rulers: bool,
) -> BTreeSet<&'static str> {
    let (mut failures, mut milestones) = (Vec::new(), BTreeSet::new());
    for seed in seeds {
        match play(seed, commands, has_co_rulers).await {
            Ok(done) => milestones.extend(done),
            Err(fault) => {
                println!("=== seed {seed}: {fault}");
                failures.push(seed);
            }
        }
    }
    assert_eq!(failures, [0_u64; 0], "these seeds failed");
    milestones
}

#[tokio::test]
async fn nothing_panics_and_the_invariants_hold() {
    assert_sound(seeds(2), None, false).await;
}

#[tokio::test]
async fn nor_with_co_rulers_and_stewards_by_every_way_in() {
    assert_sound(seeds(1), None, true).await;
}

#[tokio::test]
async fn nor_when_they_are_at_war() {
    assert_sound(seeds(1), Some(WAR), true).await;
}

#[tokio::test]
async fn nor_in_a_war_of_missiles_nukes_and_missions() {
    let mut reached = assert_sound(seeds(2), Some(WAR), false).await;
    // Not every war has the rarest milestones.
    for seed in (seeds(2).end..).take(MOST_EXTRA_WARS) {
        if reached.len() < MILESTONES.len() {
            reached.extend(assert_sound(seed..seed + 1, Some(WAR), false).await);
        }
    }
    assert_eq!(reached, BTreeSet::from(MILESTONES));
}
