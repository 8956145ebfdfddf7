//! One command from start to end: its steps, its questions and its output.
//!
//! What handlers await returns a [`BoxFuture`]. An `async fn` would be compiled again into each of hundreds of handlers.

use std::any::Any;
use std::fmt;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;

use super::admission;
use super::player::{Flow, output_for};
use super::prompt::{self, PromptState};
use super::{BoxFuture, Console, Ending, Input, Outcome, Output, Player, Prompt, Reply, Stop, Terminal, say};
use crate::commands::Services;
use crate::commands::advice::Shown;
use crate::commands::table::Command;
use crate::config::Config;
use crate::engine::{Clock, Engine, StepError};
use crate::history::History;
use crate::rules::Game;
use crate::syntax::CommandLine;
use crate::world::Viewer;

/// How long a long report keeps others waiting while its reader does not read.
const PATIENCE: Duration = Duration::from_millis(20);

/// How far a command has got. Checking and closing ride along with its own steps, so most commands take one trip to the actor.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Unchecked,
    /// The command may run, and has changed nothing yet.
    Admitted,
    /// The command's price is on the country's bill, where a crash or a hang-up will find it.
    Billed,
    /// The command is billed, and has made a change that stays however it ends.
    Acted,
    Closed,
}

/// Steps lose their types at once, so that the way to the actor is compiled once and not for each of hundreds.
type Step = Box<dyn FnOnce(&mut Game, &mut Reply) -> Outcome<Untyped> + Send>;
type Untyped = Box<dyn Any + Send>;

/// One command's context: its line, its player, and the way to the actor.
pub struct Context<'a> {
    pub(super) player: &'a mut Player,
    pub(super) console: &'a mut dyn Console,
    pub(super) command: &'static Command,
    pub(super) line: CommandLine,
    /// The word that the next argument comes from.
    pub(super) next_word: usize,
    pub(super) has_read_condition: bool,
    /// Whether the words that the command has not read mean nothing to it, however few they are.
    pub(super) ignores_the_rest: bool,
    phase: Phase,
    /// An aborted command reads no more input.
    pub(super) is_aborted: bool,
    /// Whether the journal must not have the answers.
    pub(super) is_secret: bool,
    /// Its place among the long reports that are being worded, if it is one.
    pub(super) long_report: Option<OwnedSemaphorePermit>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        player: &'a mut Player,
        console: &'a mut dyn Console,
        command: &'static Command,
        line: CommandLine,
    ) -> Self {
        Context {
            player,
            console,
            command,
            line,
            next_word: 1,
            has_read_condition: false,
            ignores_the_rest: false,
            phase: Phase::Unchecked,
            is_aborted: false,
            is_secret: command.secret_from().is_some(),
            long_report: None,
        }
    }

    pub(super) async fn run(mut self) {
        let outcome = match self.redirect().await {
            Ok(()) => (self.command.handler)(&mut self).await,
            refused => refused,
        };
        let outcome = if self.phase == Phase::Closed { outcome } else { self.finish(move |_, _| outcome).await };
        self.player.ending = Ending::of(outcome.as_ref().err());
    }

    async fn redirect(&mut self) -> Outcome {
        let Some(target) = self.line.redirection().map(str::to_owned) else { return Ok(()) };
        self.admit().await?;
        if !self.console.redirect(&target) {
            let why = "Output cannot go there: `>` and `|` need an Empire client, and a short file name or command.";
            return Err(Stop::Refused(why.to_owned()));
        }
        say!(self.console, "{}", self.line.text);
        Ok(())
    }

    pub fn config(&self) -> &'static Config {
        self.player.engine.config()
    }

    pub fn engine(&self) -> &Engine {
        &self.player.engine
    }

    pub fn clock(&self) -> &Clock {
        &self.player.engine.clock
    }

    /// The game's history, and whether this player may see all of it. Otherwise only public events and a country's own
    /// figures may be shown.
    pub fn history(&mut self) -> BoxFuture<'_, Outcome<(History, bool)>> {
        Box::pin(async move {
            let is_deity = self.step(|_, reply| Ok(reply.viewer.is_deity)).await?;
            let (history, has_ended) = self.player.engine.history().await.map_err(|_| Stop::Refused(String::new()))?;
            Ok((history, is_deity || has_ended))
        })
    }

    pub fn services(&self) -> &Services {
        &self.player.services
    }

    /// The advice that the player was last shown.
    pub fn shown_advice(&mut self) -> &mut Shown {
        &mut self.player.shown_advice
    }

    /// The player as of the last prompt. Inside a step, use `reply.viewer`.
    pub fn viewer(&self) -> Viewer {
        self.player.state.viewer
    }

    /// Whether the command's name was typed in full.
    pub fn is_spelt_out(&self) -> bool {
        self.line.word(0).is_some_and(|word| word.eq_ignore_ascii_case(self.command.name))
    }

    pub fn terminal(&self) -> Terminal {
        self.console.terminal()
    }

    /// Has the world actor run a closure as one transaction. Carry only answers and ids from one step to the next.
    pub fn step<T: Send + 'static>(
        &mut self,
        step: impl FnOnce(&mut Game, &mut Reply) -> Outcome<T> + Send + 'static,
    ) -> impl Future<Output = Outcome<T>> {
        typed(self.start_step(Box::new(move |game, reply| Ok(Box::new(step(game, reply)?)))))
    }

    fn start_step(&mut self, step: Step) -> BoxFuture<'_, Outcome<Untyped>> {
        Box::pin(self.run_step(step))
    }

    async fn run_step(&mut self, step: Step) -> Outcome<Untyped> {
        if self.phase == Phase::Closed {
            return Err(Stop::Refused(String::new()));
        }
        let frame = Frame {
            command: self.command,
            phase: self.phase,
            was_broke: self.player.state.is_broke,
            leftovers: self.describe_leftovers(),
        };
        let done = self.player.step(self.console, move |game, reply| frame.run(game, reply, step));
        match done.await {
            Ok((outcome, phase, state)) => {
                self.phase = phase;
                self.player.state = state.unwrap_or(self.player.state);
                if phase != Phase::Closed {
                    // What a command of many steps prints must not pile up for a player who is not reading.
                    self.drain().await;
                }
                outcome
            }
            Err(StepError::Panicked) => {
                self.is_aborted = true;
                let why = "That ran into a bug in the server, and its last step was undone. Please tell the deity.";
                Err(Stop::Refused(why.to_owned()))
            }
            Err(StepError::Stopped) => Err(Stop::Refused(String::new())),
        }
    }

    /// The command's last step. Its outcome is the command's.
    pub fn finish(
        &mut self,
        step: impl FnOnce(&mut Game, &mut Reply) -> Outcome + Send + 'static,
    ) -> impl Future<Output = Outcome> {
        self.step(move |game, reply| {
            reply.make_last();
            step(game, reply)
        })
    }

    /// Checks that the command is allowed, unless a step already has. Nothing may be asked or shown before that.
    pub fn admit(&mut self) -> BoxFuture<'_, Outcome> {
        Box::pin(async move { if self.phase == Phase::Unchecked { self.step(|_, _| Ok(())).await } else { Ok(()) } })
    }

    /// An empty text to fill and [`print`](Context::print), in colour if the player has it.
    pub fn output(&self) -> Output {
        output_for(self.terminal(), self.player.state.colour)
    }

    /// Sends and empties `output`. It waits while the player is not reading, so a long report needs little memory.
    pub fn print<'b>(&'b mut self, output: &'b mut Output) -> BoxFuture<'b, ()> {
        Box::pin(async move {
            self.console.write(output);
            output.clear();
            self.drain().await;
        })
    }

    async fn drain(&mut self) {
        let mut drained = self.console.drain();
        if self.long_report.is_some() && tokio::time::timeout(PATIENCE, &mut drained).await.is_ok() {
            return;
        }
        self.long_report = None;
        drained.await;
    }

    /// Prints a text that a person reads a screen at a time, whatever is known of their screen.
    pub async fn page(&mut self, output: Output) -> Outcome {
        self.console.insist_on_paging();
        self.console.write(&output);
        Ok(())
    }

    /// Waits until the player has paged through what has been printed. False if they have skipped some of it.
    pub async fn show_all(&mut self) -> bool {
        self.console.show_all().await
    }

    /// Prints a line of prose. See [`say!`].
    pub fn say(&mut self, line: fmt::Arguments) {
        self.console.say(line);
    }

    /// Prints a line of a table. See [`row!`](super::row).
    pub fn row(&mut self, line: fmt::Arguments) {
        let mut output = Output::default();
        output.row(line);
        self.console.write(&output);
    }

    /// Shows a prompt, and returns the answer as typed, in any script.
    pub fn read<'b>(&'b mut self, prompt: Prompt<'b>) -> BoxFuture<'b, Outcome<String>> {
        Box::pin(async move {
            self.long_report = None;
            self.admit().await?;
            if self.player.transcript.is_full() {
                let _ = self.player.step(self.console, |_, _| ()).await;
            }
            if self.is_aborted || self.player.is_leaving() {
                return Err(Stop::Aborted);
            }
            self.player.flow = match (self.console.read(prompt).await, self.player.flow) {
                (Input::Line(line), _) => {
                    self.player.transcript.answer(prompt, &line, self.is_secret);
                    return Ok(line);
                }
                (Input::Interrupt | Input::End, Flow::InBatch) => Flow::BatchEnded,
                (Input::Interrupt, flow) => flow,
                (Input::End | Input::Closed, _) => Flow::Leaving,
            };
            self.is_aborted = true;
            Err(Stop::Aborted)
        })
    }

    /// Ends the session once this command is done.
    pub fn leave(&mut self) {
        self.player.flow = Flow::Leaving;
    }

    /// Runs the lines of the client's `file`. False if a bad line stopped the batch, and the rest was discarded.
    pub async fn run_batch(&mut self, file: &str) -> bool {
        let (mut prompt, mut is_sound) = (Prompt::Batch(file), true);
        self.player.flow = Flow::InBatch;
        while matches!(self.player.flow, Flow::InBatch | Flow::BatchStopped) && !self.player.is_leaving() {
            let is_first = prompt != Prompt::Silent;
            match self.console.read(std::mem::replace(&mut prompt, Prompt::Silent)).await {
                Input::Line(line) if is_sound => {
                    // Some editors begin a file with a byte-order mark.
                    let line = line.strip_prefix('\u{feff}').filter(|_| is_first).unwrap_or(&line);
                    if !line.trim().is_empty() {
                        say!(self, "\nExecute : {line}");
                        is_sound = self.player.obey(self.console, CommandLine::parse(line.to_owned())).await
                            && self.player.flow != Flow::BatchStopped;
                    }
                }
                Input::Line(_) => {}
                Input::Interrupt | Input::End => break,
                Input::Closed => self.leave(),
            }
        }
        if self.player.flow != Flow::Leaving {
            self.player.flow = Flow::Typing;
        }
        is_sound
    }
}

fn typed<T: 'static>(mut step: BoxFuture<'_, Outcome<Untyped>>) -> impl Future<Output = Outcome<T>> {
    let retype = |result: Untyped| *result.downcast().expect("a step's result has the type that it was boxed with");
    std::future::poll_fn(move |task_context| step.as_mut().poll(task_context).map_ok(retype))
}

/// What the actor needs to know of a command, to run one of its steps.
struct Frame {
    command: &'static Command,
    phase: Phase,
    was_broke: bool,
    /// What to say of the unread parts of the line, if this step is the last.
    leftovers: Option<String>,
}

impl Frame {
    /// Runs a step on the actor, with the checks ahead of a command's first step and the closing after its last.
    fn run(self, game: &mut Game, reply: &mut Reply, step: Step) -> (Outcome<Untyped>, Phase, Option<PromptState>) {
        let Frame { command, phase, was_broke, leftovers } = self;
        let country = reply.country();
        reply.sessions.note_command(reply.session, command.name, game.now().stamp());
        reply.sessions.totals.commands += u64::from(phase == Phase::Unchecked);
        let admit = if phase == Phase::Unchecked { admission::admit } else { admission::admit_again };
        let admission = admit(game, reply, command);
        reply.is_last = admission.is_err();
        let owes_fee = matches!(phase, Phase::Unchecked | Phase::Admitted) && command.btus > 0;
        let set_fee = |game: &mut Game, fee: i32| game.underway.edit(country, |underway| underway.bill.fee = fee);
        if owes_fee {
            set_fee(game, command.btus);
        }
        let (edits_before, lasting_before) = game.edit_counts();
        let mut outcome = admission.and_then(|()| step(game, reply));
        let has_acted = phase == Phase::Acted || game.edit_counts().1 != lasting_before;
        reply.relate(game);
        #[cfg(test)]
        {
            game.heaviest_step = game.heaviest_step.max(reply.effort(game));
        }
        if reply.is_last {
            if has_acted && command.btus > 0 {
                outcome = outcome.map_err(Stop::charged);
            }
            admission::conclude(game, reply, command, outcome.as_ref().err());
            // Clients parse reports, so they are told only of an order.
            if let Some(leftovers) = leftovers.filter(|_| outcome.is_ok() && (has_acted || reply.terminal.is_person)) {
                say!(reply, "{leftovers}");
            }
            return (outcome, Phase::Closed, Some(prompt::before_prompt(game, reply, was_broke, false)));
        }
        if owes_fee && game.edit_counts().0 == edits_before && game.underway[country].is_only_a_fee() {
            // Cut short now, it would be a usage error, which is free.
            set_fee(game, 0);
            return (outcome, Phase::Admitted, None);
        }
        (outcome, if has_acted { Phase::Acted } else { Phase::Billed }, None)
    }
}
