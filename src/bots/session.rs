//! A bot while it is logged in: sending command lines, answering their questions, and counting its BTUs.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::memory::Memory;
use super::personality::Personality;
use crate::accounts::{Company, Identity, Login};
use crate::advice::war::Posts;
use crate::advice::{Order, Planner};
use crate::commands::{Answers, Player, Script, Services, Terminal};
use crate::engine::{Engine, Inbox};
use crate::notices;
use crate::syntax::CommandLine;
use crate::view::{BotView, Sighting};
use crate::world::{Coord, CountryId, Place};

/// What `players` shows for a bot.
const USER: &str = "bot";
/// These are kept to the end of a move, for whatever would otherwise starve the country or make it go broke.
const RESERVED_BTUS: i32 = 30;

/// The move has to end: the server is stopping, or the deity has closed the game or taken the country back.
pub struct Dismissed;

pub type Played<T = ()> = Result<T, Dismissed>;

pub struct Bot {
    /// As of the last [`Bot::look`], and as the plans since then will leave it.
    pub planner: Planner,
    pub memory: Memory,
    pub personality: &'static Personality,
    /// Those that it is at war with.
    pub enemies: BTreeSet<CountryId>,
    /// How many more sectors it will take in this move, from each enemy that it fights a limited war with.
    pub spoils: BTreeMap<CountryId, i64>,
    engine: Engine,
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
        let country = identity.country;
        let planner = Planner::new(engine.read_as_bot(country, |view| view.snapshot()).await?);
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
        let (memory, personality, enemies) = (Memory::default(), Personality::of(country), BTreeSet::new());
        Some(Bot {
            planner,
            memory,
            personality,
            enemies,
            spoils: BTreeMap::new(),
            engine: engine.clone(),
            player,
            ended,
            is_stale: false,
        })
    }

    pub async fn log_out(self) -> Memory {
        self.player.play(&mut Script::new(&|_| None)).await;
        self.memory
    }

    /// Reads its view of the game, in one step.
    pub async fn read<T: Send + 'static>(&self, read: impl FnOnce(&mut BotView) -> T + Send + 'static) -> Played<T> {
        self.engine.read_as_bot(self.planner.country.id, read).await.ok_or(Dismissed)
    }

    /// Brings [`Bot::planner`] up to date.
    pub async fn look(&mut self) -> Played {
        if std::mem::take(&mut self.is_stale) {
            self.planner = Planner::new(self.read(|view| view.snapshot()).await?);
        }
        self.memory.sightings.retain(|&at, _| !self.planner.owns(at));
        Ok(())
    }

    pub fn has_btus(&self) -> bool {
        self.planner.config.options.blitz || self.player.btus() > RESERVED_BTUS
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
        for line in self.lines(orders) {
            self.insist_on(line).await?;
        }
        Ok(())
    }

    /// Sends a command that should ask nothing, and may use the last of the BTUs.
    pub async fn insist_on(&mut self, line: String) -> Played {
        self.is_stale = true;
        self.run(line, &|_| None).await
    }

    fn lines(&self, orders: Vec<Order>) -> Vec<String> {
        let deeds = orders.iter().filter(|order| !matches!(order, Order::Consult(_)));
        deeds.map(|order| notices::command_line(order, self.planner.config, self.planner.frame)).collect()
    }

    async fn run(&mut self, line: String, answer: &Answers<'_>) -> Played {
        if self.ended.is_cancelled() {
            return Err(Dismissed);
        }
        tracing::debug!(country = %self.planner.country.id, line, "bot");
        self.player.obey(&mut Script::new(answer), CommandLine::parse(line)).await;
        // Players whose commands are waiting get their turn.
        tokio::task::yield_now().await;
        Ok(())
    }

    /// Sends a command that reports on foreign land, and remembers the rows that `preview` gives for it.
    pub async fn scout(
        &mut self,
        line: String,
        preview: impl FnOnce(&mut BotView) -> Vec<(Place, Sighting)> + Send + 'static,
    ) -> Played {
        if self.has_btus() && self.planner.has_capital {
            let seen = self.read(preview).await?;
            self.memory.sightings.extend(seen);
        }
        self.send(line).await
    }

    pub fn coord(&self, at: Place) -> Coord {
        self.planner.frame.coord(at)
    }

    /// Whether a sector was an enemy's when it was last seen.
    fn is_enemy(&self, at: Place) -> bool {
        self.memory.sightings.get(&at).is_some_and(|sighting| self.enemies.contains(&sighting.owner))
    }

    /// Whether it wants a sector: one of an enemy's, or one that rebels hold, who belong to no country.
    pub fn is_target(&self, at: Place) -> bool {
        self.memory.sightings.get(&at).is_some_and(|seen| match seen.owner {
            CountryId::NOBODY => seen.is_peopled,
            owner => self.enemies.contains(&owner) && self.spoils.get(&owner).is_none_or(|&left| left > 0),
        })
    }

    /// Sends a command that may take a sector, and returns whether the sector is then its own.
    pub async fn conquer(&mut self, at: Place, line: String, answer: &Answers<'_>) -> Played<bool> {
        let loser = self.memory.sightings.get(&at).map(|seen| seen.owner);
        self.converse(line, answer).await?;
        self.look().await?;
        let is_won = self.planner.owns(at);
        if let Some(left) = loser.and_then(|loser| self.spoils.get_mut(&loser)) {
            *left -= i64::from(is_won);
        }
        Ok(is_won)
    }

    pub fn posts(&self) -> Posts {
        Posts::along(self.front())
    }

    /// Its sectors that touch an enemy's.
    pub fn front(&self) -> BTreeSet<Place> {
        let hostile = self.planner.border.iter().filter(|&&at| self.is_enemy(at));
        hostile.flat_map(|&at| self.planner.grid.neighbours(at)).filter(|&at| self.planner.owns(at)).collect()
    }
}
