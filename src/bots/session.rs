//! A bot while it is logged in: sending command lines, answering their questions, and counting its BTUs.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::character::Character;
use super::economy::Budget;
use super::intel::Battle;
use super::memory::Memory;
use super::skill::Skill;
use crate::accounts::{Company, Identity, Login};
use crate::advice::{Limits, Order, Planner};
use crate::commands::{Answers, Player, Script, Services, Terminal};
use crate::engine::{Engine, Inbox};
use crate::notices;
use crate::syntax::CommandLine;
use crate::view::BotView;
use crate::world::{Coord, CountryId, Place, Unit};

/// What `players` shows for a bot.
const USER: &str = "bot";
/// These are kept to the end of a move, for whatever would otherwise starve the country or make it go broke.
const RESERVED_BTUS: i32 = 30;
/// The sectors that [`Bot::select`] has marked, by their last territory field.
const MARKED: &str = "* ?terr3=99";

/// The move has to end: the server is stopping, or the deity has closed the game or taken the country back.
pub struct Dismissed;

pub type Played<T = ()> = Result<T, Dismissed>;

pub struct Bot {
    /// As of the last [`Bot::look`], and as the plans since then will leave it.
    pub planner: Planner,
    pub memory: Memory,
    pub skill: &'static Skill,
    pub character: &'static Character,
    pub budget: Budget,
    /// Those that it is at war with.
    pub enemies: BTreeSet<CountryId>,
    /// How many more sectors it will take in this move, from each enemy that it fights a limited war with.
    pub spoils: BTreeMap<CountryId, i64>,
    /// The country that it declares war on as soon as its fleet is in place.
    pub unwarned: Option<CountryId>,
    /// It has just declared war on a person, and leaves them an update to prepare.
    pub has_given_notice: bool,
    pub battle: Battle,
    /// Only [`Bot::insist`] spends these.
    pub kept_btus: i32,
    pub engine: Engine,
    player: Player,
    ended: CancellationToken,
    is_stale: bool,
}

impl Bot {
    pub async fn log_in(
        engine: &Engine,
        services: &Arc<Services>,
        stopping: &CancellationToken,
        identity: Identity,
    ) -> Option<Bot> {
        let seen = engine.read_as_bot(identity.country, |view| (view.snapshot(), view.level(), view.temper()));
        let (snapshot, level, temper) = seen.await?;
        let handle = Inbox::new(stopping, &engine.config().server).handle;
        let ended = handle.ended.clone();
        let login = Login {
            identity,
            user: USER.to_owned(),
            address: Ipv4Addr::LOCALHOST.into(),
            company: Company::Alone,
            is_bot: true,
        };
        let player = Player::join(engine.clone(), services.clone(), login, handle, Terminal::default()).await.ok()?;
        Some(Bot {
            planner: Planner::new(snapshot),
            memory: Memory::default(),
            skill: Skill::of(level),
            character: Character::of(temper),
            budget: Budget::default(),
            enemies: BTreeSet::new(),
            spoils: BTreeMap::new(),
            unwarned: None,
            has_given_notice: false,
            battle: Battle::default(),
            kept_btus: RESERVED_BTUS,
            engine: engine.clone(),
            player,
            ended,
            is_stale: true,
        })
    }

    pub async fn log_out(self) -> Memory {
        self.player.play(&mut Script::new(&|_| None)).await;
        self.memory
    }

    /// Reads the stored part of its memory.
    pub async fn recall(&mut self) -> Played {
        self.memory.stored = self.read(|view| view.recollection()).await?;
        self.memory.stored.perils.retain(|_, until| until.is_none_or(|turn| turn > self.planner.turn));
        self.look().await
    }

    pub async fn remember(&self) -> Played {
        self.engine.remember_as_bot(self.planner.country.id, self.memory.stored.clone()).await.ok_or(Dismissed)
    }

    /// Reads its view of the game, in one step.
    pub async fn read<T: Send + 'static>(&self, read: impl FnOnce(&mut BotView) -> T + Send + 'static) -> Played<T> {
        self.engine.read_as_bot(self.planner.country.id, read).await.ok_or(Dismissed)
    }

    /// Brings [`Bot::planner`] up to date.
    pub async fn look(&mut self) -> Played {
        if std::mem::take(&mut self.is_stale) {
            let limits = Limits { perils: self.memory.stored.perils.keys().copied().collect(), ..Limits::default() };
            self.planner = Planner::within(self.read(|view| view.snapshot()).await?, &limits);
            self.review_sightings();
        }
        Ok(())
    }

    /// Has the next [`Bot::look`] start afresh, though no command has been sent.
    pub fn think_again(&mut self) {
        self.is_stale = true;
    }

    pub fn btus(&self) -> i32 {
        self.player.btus()
    }

    pub fn has_btus(&self) -> bool {
        self.planner.config.options.blitz || self.btus() > self.kept_btus
    }

    /// Sends a command that should ask nothing, unless the BTUs have run out.
    pub async fn send(&mut self, line: String) -> Played {
        self.converse(line, &|_| None).await
    }

    /// The same for one that asks questions. One that has no `answer` aborts it.
    pub async fn converse(&mut self, line: String, answer: &Answers<'_>) -> Played {
        self.is_stale = true;
        if self.has_btus() { self.run(line, answer).await } else { Ok(()) }
    }

    pub async fn give(&mut self, orders: Vec<Order>) -> Played {
        for order in orders.iter().filter(|order| !matches!(order, Order::Consult(_))) {
            let line = notices::command_line(order, self.planner.config, self.planner.frame);
            self.converse(line, &|question| notices::answer(order, question)).await?;
        }
        Ok(())
    }

    /// Gives orders that may use the last of the BTUs.
    pub async fn insist(&mut self, orders: Vec<Order>) -> Played {
        for order in orders.iter().filter(|order| !matches!(order, Order::Consult(_))) {
            self.insist_on(notices::command_line(order, self.planner.config, self.planner.frame)).await?;
        }
        Ok(())
    }

    /// Sends a command that should ask nothing, and may use the last of the BTUs.
    pub async fn insist_on(&mut self, line: String) -> Played {
        self.is_stale = true;
        self.run(line, &|_| None).await
    }

    /// Words that pick just these sectors for the next command. `territory` is free, so a command costs no more for
    /// many sectors than for one.
    pub async fn select(&mut self, places: &[Place]) -> Played<String> {
        if let [only] = places {
            return Ok(self.coord(*only).to_string());
        }
        self.send(format!("territory {MARKED} 0 3")).await?;
        for &at in places {
            self.send(format!("territory {} 99 3", self.coord(at))).await?;
        }
        Ok(MARKED.to_owned())
    }

    /// Sends one command for all these sectors, if there are any. `line` is given the words that pick them.
    pub async fn send_for(&mut self, places: &[Place], line: impl FnOnce(String) -> String) -> Played {
        if places.is_empty() {
            return Ok(());
        }
        let sectors = self.select(places).await?;
        self.send(line(sectors)).await
    }

    async fn run(&mut self, line: String, answer: &Answers<'_>) -> Played {
        if self.ended.is_cancelled() {
            return Err(Dismissed);
        }
        tracing::debug!(country = %self.planner.country.id, line, "bot");
        self.player.obey(&mut Script::ahead(answer), CommandLine::parse(line)).await;
        Ok(())
    }

    pub fn coord(&self, at: Place) -> Coord {
        self.planner.frame.coord(at)
    }
}

/// Units as a command lists them.
pub fn numbers<'a>(units: impl IntoIterator<Item = &'a Unit>) -> String {
    units.into_iter().map(|unit| unit.id.number.to_string()).collect::<Vec<_>>().join("/")
}

/// Things by some key of theirs, so that those that are alike can share a command.
pub fn grouped<K: Ord, T>(things: impl IntoIterator<Item = (K, T)>) -> BTreeMap<K, Vec<T>> {
    let mut groups: BTreeMap<K, Vec<T>> = BTreeMap::new();
    for (key, thing) in things {
        groups.entry(key).or_default().push(thing);
    }
    groups
}
