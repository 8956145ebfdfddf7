//! One logged-in country, and the loop that runs its command lines.

use std::sync::Arc;

use super::pager::Pager;
use super::prompt::{self, PromptState};
use super::transcript::Transcript;
use super::{Console, Context, Ending, Input, Output, Prompt, Reply, Terminal, login, say};
use crate::accounts::{Login, Refusal};
use crate::commands::advice::Shown;
use crate::commands::intel::digest;
use crate::commands::table::{self, Command};
use crate::commands::{Completer, Services};
use crate::engine::{Engine, Reservation, SessionHandle, SessionKey, Sessions, StepError};
use crate::journal::Kind;
use crate::rules::Game;
use crate::syntax::{Aliases, CommandLine};
use crate::world::{CountryId, Status, Switch};

/// Where the player's lines are coming from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flow {
    Typing,
    InBatch,
    /// An answer in the batch was refused, and its remaining lines are to be discarded.
    BatchStopped,
    /// The batch's end was read as the answer to a question.
    BatchEnded,
    Leaving,
}

/// A country that is logged in, as its session sees it.
pub struct Player {
    pub(super) engine: Engine,
    pub(super) services: Arc<Services>,
    pub(super) state: PromptState,
    pub(super) flow: Flow,
    /// How the last command ended.
    pub(super) ending: Ending,
    pub(super) transcript: Transcript,
    pub(super) shown_advice: Shown,
    session: SessionKey,
    greeting: Output,
    /// However the session ends, even by a panic, there is room in the queue to log it out.
    logout: Option<Reservation>,
}

fn reply_to<'a>(game: &mut Game, sessions: &'a mut Sessions, session: SessionKey, terminal: Terminal) -> Reply<'a> {
    login::act_as(game, session);
    let output = output_for(terminal, game.countries[session.country].colour);
    Reply {
        viewer: game.viewer(session.country),
        terminal,
        sessions,
        session,
        output,
        is_last: false,
        effort_before: game.effort(),
    }
}

pub(super) fn output_for(terminal: Terminal, colour: Switch) -> Output {
    Output::new(terminal.is_person && colour.is_on(terminal.has_colour), terminal.window)
}

impl Player {
    /// Logs in. `handle` is how the actor reaches the session from then on.
    pub async fn join(
        engine: Engine,
        services: Arc<Services>,
        login: Login,
        handle: SessionHandle,
        terminal: Terminal,
    ) -> Result<Player, Refusal> {
        let logout = engine.reserve().await.map_err(|_| Refusal::Void)?;
        let joined = engine.run(Box::new(move |game, sessions| {
            let (user, address) = (login::user_name(&login), login.address.to_string());
            let stand_in_since = game.countries[login.country()].stand_in_since.filter(|_| !login.is_bot);
            let session = login::log_in(game, sessions, login, handle)?;
            let mut reply = reply_to(game, sessions, session, terminal);
            login::greet(game, &mut reply, user, address);
            if let Some(turn) = stand_in_since {
                login::report_stand_in(&mut reply, turn);
            }
            Ok((session, prompt::before_prompt(game, &mut reply, false, true), reply.output))
        }));
        let (session, state, greeting) = joined.await.map_err(|_| Refusal::Void)??;
        let mut player = Player::new(engine, services, session, state, logout);
        player.greeting = greeting;
        Ok(player)
    }

    pub(super) fn new(
        engine: Engine,
        services: Arc<Services>,
        session: SessionKey,
        state: PromptState,
        logout: Reservation,
    ) -> Player {
        Player {
            engine,
            services,
            state,
            flow: Flow::Typing,
            ending: Ending::Done,
            transcript: Transcript::default(),
            shown_advice: Shown::default(),
            session,
            greeting: Output::default(),
            logout: Some(logout),
        }
    }

    pub fn country(&self) -> CountryId {
        self.session.country
    }

    pub fn session(&self) -> SessionKey {
        self.session
    }

    /// The country's BTUs as of the last command.
    pub fn btus(&self) -> i32 {
        self.state.btus
    }

    pub fn is_visitor(&self) -> bool {
        self.state.status == Status::Visitor
    }

    pub fn completer(&self) -> Completer {
        Completer::new(self.engine.clone(), self.services.clone(), self.country())
    }

    /// Runs commands until the player leaves or must, and then frees the country.
    pub async fn play(self, console: &mut dyn Console) -> Ending {
        if console.terminal().is_person {
            let mut pager = Pager::new(console);
            let ending = self.take_commands(&mut pager).await;
            pager.show_the_rest();
            ending
        } else {
            self.take_commands(console).await
        }
    }

    async fn take_commands(mut self, console: &mut dyn Console) -> Ending {
        let mut preferences = None;
        console.write(&std::mem::take(&mut self.greeting));
        if console.terminal().is_person && self.state.status == Status::Active && !self.is_leaving() {
            // A game that has stopped ends the session, and the player can do without a digest that has failed.
            let _ = self.step(console, digest::greet).await;
        }
        while !self.is_leaving() {
            if preferences.replace(self.state.preferences) != Some(self.state.preferences) {
                console.set_preferences(self.state.preferences);
            }
            match console.read(Prompt::Command { minutes: self.state.minutes, btus: self.state.btus }).await {
                Input::Line(line) => drop(self.obey(console, CommandLine::parse(line)).await),
                Input::Interrupt => self.prompt_again(console).await,
                Input::End | Input::Closed => break,
            }
        }
        self.log_out(console).await;
        say!(console, "Goodbye.");
        if self.state.is_dismissed { Ending::Failed } else { Ending::Done }
    }

    /// Runs one command and frees the country. Of the greeting only the notices are shown, after the command's output.
    pub async fn run_one(mut self, console: &mut dyn Console, line: String) -> Ending {
        let mut notices = Output::default();
        for line in self.greeting.lines().filter(|line| line.is_closing) {
            notices.push_line(&line);
        }
        let shown_before = self.services.shown_singly.of(self.country());
        self.shown_advice.clone_from(&shown_before);
        if self.is_leaving() {
            self.ending = Ending::Failed;
        } else if !self.obey(console, CommandLine::parse(line)).await {
            self.ending = Ending::Misused;
        }
        if self.shown_advice != shown_before {
            self.services.shown_singly.keep(self.country(), self.shown_advice.take());
        }
        console.write(&notices);
        self.log_out(console).await;
        self.ending
    }

    pub(super) async fn log_out(&mut self, console: &mut dyn Console) {
        let session = self.session;
        let logout = self.logout.take();
        let left = self.step(console, move |game, reply| {
            login::log_out(game, reply.sessions, session);
            reply.relate(game);
        });
        if left.await.is_err() {
            self.logout = logout;
        }
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.flow == Flow::Leaving || self.state.is_dismissed
    }

    /// Runs one line. False if it names no command that can run here, or cannot be an order as it stands.
    pub async fn obey(&mut self, console: &mut dyn Console, line: CommandLine) -> bool {
        match self.expand_alias(console, &line).await {
            Ok(None) => self.obey_command(console, line).await,
            Ok(Some(lines)) => {
                self.transcript.alias(Kind::Alias, &line);
                self.obey_in_turn(console, lines).await
            }
            Err(why) => {
                self.transcript.alias(Kind::Refused, &line);
                say!(console, "{why}");
                self.prompt_again(console).await;
                false
            }
        }
    }

    /// The commands that a line stands for, if it begins with an alias.
    async fn expand_alias(
        &mut self,
        console: &mut dyn Console,
        line: &CommandLine,
    ) -> Result<Option<Vec<String>>, String> {
        let Some(word) = line.word(0) else { return Ok(None) };
        // A program counts on its abbreviations, whatever aliases its country has.
        let may_shadow = console.terminal().is_person && self.state.has_aliases;
        if table::find(word, self.state.status, self.engine.config())
            .is_ok_and(|found| found.name == word || !may_shadow)
        {
            return Ok(None);
        }
        let stored = self.step(console, |game, reply| game.accounts[reply.country()].aliases.clone()).await;
        let max_line_bytes = self.engine.config().server.max_line_bytes as usize;
        Aliases::parse(&stored.unwrap_or_default()).expand(&line.text, max_line_bytes).map_err(|why| why.0)
    }

    /// Runs an alias's commands up to the first that goes wrong, since the rest may count on it.
    async fn obey_in_turn(&mut self, console: &mut dyn Console, lines: Vec<String>) -> bool {
        let flow = self.flow;
        for (number, line) in lines.iter().enumerate() {
            let is_command = self.obey_command(console, CommandLine::parse(line.clone())).await;
            if !is_command || self.ending != Ending::Done || self.flow != flow || self.is_leaving() {
                if number + 1 < lines.len() {
                    say!(console, "Not run: {}", lines[number + 1..].join("; "));
                }
                return is_command;
            }
        }
        true
    }

    pub(super) async fn obey_command(&mut self, console: &mut dyn Console, line: CommandLine) -> bool {
        let Some(word) = line.word(0) else {
            self.prompt_again(console).await;
            return true;
        };
        let found = self.find(console, word).await;
        let named = found.as_ref().ok().copied();
        match line.check(named.and_then(Command::text_from)).map_err(|why| why.0).and(found) {
            Ok(command)
                if self.flow == Flow::InBatch && (command.name == "execute" || line.redirection().is_some()) =>
            {
                say!(console, "A batch can neither redirect output nor execute another.");
            }
            Ok(command) => {
                self.transcript.order(Kind::Order, command, &line);
                Context::new(self, console, command, line).run().await;
                return true;
            }
            Err(why) => say!(console, "{why}"),
        }
        match named {
            Some(command) => self.transcript.order(Kind::Refused, command, &line),
            None => self.transcript.unknown(&line),
        }
        self.prompt_again(console).await;
        false
    }

    async fn find(&mut self, console: &mut dyn Console, word: &str) -> Result<&'static Command, String> {
        let config = self.engine.config();
        if let Ok(command) = table::find(word, self.state.status, config) {
            return Ok(command);
        }
        // The deity may have changed the country's status since its last prompt.
        let status = self.step(console, |game, reply| game.countries[reply.country()].status).await;
        table::find(word, status.unwrap_or(self.state.status), config)
    }

    async fn prompt_again(&mut self, console: &mut dyn Console) {
        let was_broke = self.state.is_broke;
        if let Ok(state) =
            self.step(console, move |game, reply| prompt::before_prompt(game, reply, was_broke, false)).await
        {
            self.state = state;
        }
    }

    /// Runs a step as this country, and shows what it printed.
    pub(super) async fn step<T: Send + 'static>(
        &mut self,
        console: &mut dyn Console,
        step: impl FnOnce(&mut Game, &mut Reply) -> T + Send + 'static,
    ) -> Result<T, StepError> {
        let (session, terminal) = (self.session, console.terminal());
        let typed = self.transcript.take();
        let done = self.engine.run_and_wait(
            console.before_step(),
            Box::new(move |game, sessions| {
                sessions.contains(session).then(|| {
                    for line in &typed {
                        sessions.record(game, session, line.kind, &line.shown);
                    }
                    let mut reply = reply_to(game, sessions, session, terminal);
                    (step(game, &mut reply), reply.output)
                })
            }),
        );
        match done.await {
            Ok(Some((result, output))) => {
                console.write(&output);
                Ok(result)
            }
            Err(StepError::Panicked) => Err(StepError::Panicked),
            Ok(None) | Err(StepError::Stopped) => {
                self.flow = Flow::Leaving;
                Err(StepError::Stopped)
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let session = self.session;
        if let Some(logout) = self.logout.take() {
            logout.send(Box::new(move |game, sessions| login::log_out(game, sessions, session)));
        }
    }
}
