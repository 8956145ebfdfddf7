//! Several countries send valid and mangled commands, amid hang-ups, updates and restarts.

use std::collections::VecDeque;

use super::orders::{Author, Scene};
use super::rig::{Client, Rig, Running, Wants};
use super::{pick, seeds, stage};
use crate::config::{Symbol, UnitKind};
use crate::rules::audit;
use crate::world::{CountryId, Dice, Underway, World};

/// Answers to questions come on top.
const COMMANDS_BETWEEN_RESTARTS: usize = 500;
const RESTARTS: usize = 2;
const LINES_REMEMBERED: usize = 6;
const OPTIONS: &str = "ALL_BLEED ALLIED_PASSAGE BRIDGETOWERS EASY_BRIDGES FALLOUT GO_RENEW INTERDICT_ATT NOFOOD \
                       NOMOBCOST NO_PLAGUE RAILWAYS RES_POP SUPER_BARS TECH_POP";

struct Seat {
    country: CountryId,
    client: Option<Client>,
    /// The open question, and the scene of its command.
    question: Option<(String, Scene)>,
}

struct Hunt {
    dice: Dice,
    /// A deity may break the world's invariants, but not the server.
    has_deity: bool,
    latest: VecDeque<String>,
}

impl Hunt {
    async fn play(&mut self, game: &Running) -> Result<(), String> {
        let countries = stage::PLAYERS.into_iter().chain(self.has_deity.then_some(CountryId::DEITY));
        let mut seats: Vec<Seat> = countries.map(|country| Seat { country, client: None, question: None }).collect();
        let mut commands = 0;
        while commands < COMMANDS_BETWEEN_RESTARTS {
            let index = self.dice.between(0, seats.len() as i32 - 1) as usize;
            let seat = &mut seats[index];
            match self.dice.roll(400) {
                1..=3 => {
                    self.note("(update)".to_owned());
                    game.update().await;
                    if self.dice.chance(0.8) {
                        game.with_game(stage::relieve).await;
                    }
                }
                4 | 5 => game.wait(pick(&mut self.dice, &[1, 600, 8000]).unwrap()),
                6..=20 if seat.question.is_some() => {
                    self.note(format!("({} hangs up)", seat.country));
                    // Logging in again takes over, so the test need not wait for the server to notice.
                    (seat.client, seat.question) = (None, None);
                    seat.client = Some(game.log_in(seat.country).await);
                }
                _ => {
                    commands += usize::from(seat.question.is_none());
                    self.send_line(game, seat).await?;
                }
            }
            let idle = seat.question.is_none().then_some(seat.country);
            self.check(game, idle).await?;
        }
        Ok(())
    }

    async fn send_line(&mut self, game: &Running, seat: &mut Seat) -> Result<(), String> {
        let (country, question, mut dice) = (seat.country, seat.question.take(), self.dice.clone());
        let client = match &mut seat.client {
            Some(client) => client,
            empty => empty.insert(game.log_in(country).await),
        };
        let written = game.with_game(move |game| {
            let mut author = match question {
                Some((_, scene)) => Author::resume(game, &mut dice, scene),
                None => Author::new(game, &mut dice, country),
            };
            let line = match &question {
                Some((question, _)) => author.answer(question),
                None => author.command(|_| true),
            };
            (line, author.scene, dice)
        });
        let (line, scene, dice) = written.await;
        self.dice = dice;
        let (output, wants) = client.say(&line).await;
        self.note(format!("{country}> {}\n{output:.600}", line.escape_ascii()));
        match wants {
            Wants::Command => {}
            Wants::Answer(question) => seat.question = Some((question, scene)),
            Wants::Nothing => seat.client = None,
            Wants::Broken => return Err(self.describe("a session broke")),
        }
        Ok(())
    }

    fn note(&mut self, entry: String) {
        if std::env::var_os("HUNT_TRANSCRIPT").is_some() {
            println!("{entry}");
        }
        self.latest.push_back(entry);
        self.latest.drain(..self.latest.len().saturating_sub(LINES_REMEMBERED));
    }

    async fn check(&self, game: &Running, idle: Option<CountryId>) -> Result<(), String> {
        let has_deity = self.has_deity;
        let audited = game.with_game(move |game| match idle {
            Some(id) if game.underway[id] != Underway::default() => Err(format!("{id} has left something under way")),
            _ if has_deity => Ok(()),
            _ => audit::check(game),
        });
        let audited = audited.await;
        let found = if game.has_panicked().await { Err("a panic".to_owned()) } else { audited };
        found.map_err(|fault| self.describe(&fault))
    }

    fn describe(&self, fault: &str) -> String {
        format!("{fault}\nafter:\n{}", Vec::from(self.latest.clone()).join("\n"))
    }
}

/// What a restart must not change.
fn holdings(world: &World) -> String {
    let units: Vec<_> = UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind)).collect();
    let money: Vec<_> = world.countries.iter().map(|country| (country.money, country.btus, country.levels)).collect();
    format!("{:?}", (world.sectors.iter().collect::<Vec<_>>(), units, money, world.mail.iter().collect::<Vec<_>>()))
}

async fn play(seed: u64) -> Result<(), String> {
    let mut dice = Dice::new(seed);
    let options = OPTIONS.split_whitespace().map(|name| format!("{name} = {}\n", dice.chance(0.5)));
    let settings = format!("[options]\nBLITZ = true\nMARKET = true\nLOANS = true\n{}", options.collect::<String>());
    let rig = Rig::new((32, 12), &settings);
    let mut hunt = Hunt { dice, has_deity: seed % 4 == 1, latest: VecDeque::new() };
    let mut saved = None;
    for _ in 0..RESTARTS {
        let session = rig.serve(async |game| {
            match saved.take() {
                None => game.with_game(move |game| stage::set(game, &mut Dice::new(seed))).await,
                Some(before) if game.with_game(|game| holdings(game)).await == before => {}
                Some(_) => return Err("a restart changed the world".to_owned()),
            }
            hunt.play(game).await?;
            let stopping = game.with_game(|game| {
                crate::rules::settle::settle_everybody(game);
                crate::notices::file(game);
                holdings(game)
            });
            saved = Some(stopping.await);
            Ok(())
        });
        session.await?;
    }
    Ok(())
}

#[tokio::test]
async fn nothing_panics_and_the_invariants_hold() {
    let mut failures = Vec::new();
    for seed in seeds(2) {
        if let Err(fault) = play(seed).await {
            println!("=== seed {seed}: {fault}");
            failures.push(seed);
        }
    }
    assert_eq!(failures, [0_u64; 0], "these seeds failed");
}
