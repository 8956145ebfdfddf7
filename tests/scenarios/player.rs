//! Playing a scenario's steps, as the deity or as one country at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::facts;
use crate::script::{Action, Scenario};
use crate::support::{Client, DEITY, Game};

/// Something that went otherwise than the scenario says.
pub struct Fault {
    pub text: String,
    /// Whether it is a figure outside its `low..high`, which the dice alone can cause.
    pub is_missed_range: bool,
}

impl From<String> for Fault {
    fn from(text: String) -> Fault {
        Fault { text, is_missed_range: false }
    }
}

pub struct Outcome {
    pub faults: Vec<Fault>,
    pub transcript: Vec<String>,
}

struct Player {
    deity: Client,
    /// `None` while the deity plays.
    country: Option<Client>,
    game: Game,
    /// Of the last command.
    output: String,
    transcript: Vec<String>,
}

pub fn play(scenario: &Scenario, seed: u32) -> Outcome {
    let game = Game::blank(&scenario.settings(seed));
    let mut player = Player { deity: game.deity(), country: None, game, output: String::new(), transcript: Vec::new() };
    let mut faults = Vec::new();
    for step in &scenario.steps {
        // The client panics at what no Empire client could go on from.
        let Ok(found) = catch_unwind(AssertUnwindSafe(|| player.take(&step.action))) else {
            faults.push(format!("{}: play cannot go on; see the panic above", step.origin).into());
            break;
        };
        faults
            .extend(found.into_iter().map(|fault| Fault { text: format!("{}: {}", step.origin, fault.text), ..fault }));
    }
    Outcome { faults, transcript: player.transcript }
}

impl Player {
    /// Returns what was wrong.
    fn take(&mut self, action: &Action) -> Vec<Fault> {
        match action {
            Action::Command { line, answers } => return self.command(line, answers),
            Action::Check(check) => return facts::differences(&mut self.deity, check),
            Action::Output { pattern, must_match } if pattern.is_match(&self.output) != *must_match => {
                return vec![format!("the output was:\n{}", self.output).into()];
            }
            Action::Output { .. } => {}
            Action::LogIn(name) => {
                self.country.take().map(Client::hang_up);
                self.country = (name != DEITY).then(|| self.game.login(name));
                self.transcript.push(format!("--- as {name}"));
            }
            Action::Update(count) => (0..*count).for_each(|_| self.update()),
        }
        Vec::new()
    }

    fn command(&mut self, line: &str, answers: &[String]) -> Vec<Fault> {
        let client = self.country.as_mut().unwrap_or(&mut self.deity);
        let (mut answers, mut lines, mut faults) = (answers.iter(), Vec::new(), Vec::new());
        client.send(line);
        loop {
            match client.receive().expect("the server closed the connection") {
                ('6', _) => break,
                ('3', why) => panic!("the server ended the connection: {why}"),
                ('4', question) => match answers.next() {
                    Some(answer) => {
                        lines.push(question + answer);
                        client.send(answer);
                    }
                    None => {
                        assert!(faults.is_empty(), "asked {question:?} after an abort");
                        faults.push(format!("asked a question too many: {question:?}").into());
                        client.send("aborted");
                    }
                },
                ('d' | 'e', _) => {}
                (_, text) => lines.push(text),
            }
        }
        if answers.len() > 0 {
            faults.push(format!("never asked for the answers {:?}", answers.as_slice()).into());
        }
        self.output = lines.join("\n");
        self.transcript.push(format!("Command: {line}"));
        self.transcript.extend(lines);
        faults
    }

    fn update(&mut self) {
        let before = self.deity.total("game", "*", "turn");
        let said = self.deity.run("force");
        assert!(self.deity.total("game", "*", "turn") > before, "`force` ran no update:\n{said}");
        self.transcript.push("--- update".to_owned());
    }
}
