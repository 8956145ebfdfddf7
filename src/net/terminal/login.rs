//! Logging in for a person: a country's name and password, or `new`.

use crate::accounts::{Company, Identity, Refusal, names, passwords, signup};
use crate::commands::{Console, Input, Player, Prompt, say};
use crate::net::login::LoginService;

/// The way by which a person has come in.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// A country that is being played is joined only on request.
    Telnet,
    /// It is joined without a question.
    Ssh,
    /// It is joined if it can be, and nothing is asked or said unless it cannot.
    SshCommand,
}

impl Way {
    /// What `players` shows for a person, who gives no user name.
    fn user(self) -> &'static str {
        if self == Way::Telnet { "telnet" } else { "ssh" }
    }
}

/// Why a dialogue was cut short.
enum Stop {
    /// Ctrl-C, or a mistake that has been explained: back to the first question.
    Again,
    /// The person has left, or the server is stopping.
    Gone,
}

struct Dialogue<'a> {
    console: &'a mut dyn Console,
    service: &'a LoginService,
    way: Way,
    user: &'a str,
}

/// Logs in somebody who has proved their right to a country already. `None` if that is refused, and they are told why.
pub async fn join(
    console: &mut dyn Console,
    service: &LoginService,
    way: Way,
    identity: &Identity,
    user: &str,
) -> Option<Player> {
    let user = if user.is_empty() { way.user() } else { user };
    Dialogue { console, service, way, user }.join(identity).await.ok()
}

/// Asks until somebody has logged in. `first` is what the person has typed already, if anything.
/// `None` if they leave without playing.
pub async fn log_in(
    console: &mut dyn Console,
    service: &LoginService,
    way: Way,
    first: Option<Input>,
) -> Option<Player> {
    let mut dialogue = Dialogue { console, service, way, user: way.user() };
    let mut typed = match first {
        Some(Input::Line(line)) if !line.trim().is_empty() => {
            // On the plain port a script may be waiting for the next question, and nothing else.
            if way == Way::Ssh {
                dialogue.say("Welcome to Empire.");
            }
            Some(line)
        }
        Some(Input::End) => return None,
        _ => {
            dialogue.explain();
            None
        }
    };
    loop {
        match dialogue.attempt(typed.take()).await {
            Ok(player) => return Some(player),
            Err(Stop::Again) => {}
            Err(Stop::Gone) => return None,
        }
    }
}

impl Dialogue<'_> {
    fn is_open(&self) -> bool {
        self.service.engine.config().players.takes_newcomers()
    }

    fn say(&mut self, line: &str) {
        say!(self.console, "{line}");
    }

    /// Explains a mistake and starts again.
    fn refuse<T>(&mut self, why: &str) -> Result<T, Stop> {
        self.say(why);
        Err(Stop::Again)
    }

    fn explain(&mut self) {
        self.say("Welcome to Empire. Type your country's name to play, or quit to leave.");
        if self.is_open() {
            self.say("If you have no country yet, type new.");
        }
    }

    async fn ask(&mut self, prompt: Prompt<'_>) -> Result<String, Stop> {
        match self.console.read(prompt).await {
            Input::Line(line) => Ok(line),
            Input::Interrupt => Err(Stop::Again),
            Input::End | Input::Closed => Err(Stop::Gone),
        }
    }

    async fn attempt(&mut self, typed: Option<String>) -> Result<Player, Stop> {
        let line = match typed {
            Some(line) => line,
            None => self.ask(Prompt::Question(if self.is_open() { "Country (or new): " } else { "Country: " })).await?,
        };
        let name = line.trim().to_owned();
        let found = self.service.find_typed(name.clone()).await.ok_or(Stop::Gone)?;
        let identity = match (found, name.to_lowercase().as_str()) {
            (Ok(identity), _) => self.check_password(identity).await?,
            (_, "new") => self.sign_up().await?,
            (_, "quit" | "bye" | "exit") => return Err(Stop::Gone),
            (_, "" | "help" | "?" | "play") => {
                self.explain();
                return Err(Stop::Again);
            }
            (Err(why), _) => {
                self.service.record_denial(None, "no such country");
                return self.refuse(&why);
            }
        };
        self.join(&identity).await
    }

    async fn check_password(&mut self, identity: Identity) -> Result<Identity, Stop> {
        if !identity.is_visitor {
            let password = self.ask(Prompt::Secret("Password: ")).await?;
            if !self.service.accepts(&identity, &password, self.console.has_gone()).await.ok_or(Stop::Gone)? {
                return self.refuse(&identity.wrong_password());
            }
        }
        Ok(identity)
    }

    async fn join(&mut self, identity: &Identity) -> Result<Player, Stop> {
        let mut company = if self.way == Way::Telnet { Company::Alone } else { Company::CoRulers };
        loop {
            let by = match self.service.join(identity, self.user, company, self.console.terminal()).await {
                Ok(player) if self.way == Way::SshCommand => return Ok(player),
                Ok(player) => {
                    self.say(&format!("\nYou rule {}, country #{}.", identity.name, identity.country));
                    return Ok(player);
                }
                Err(Refusal::InUse(by)) => by.map(|by| format!(" by {by}")).unwrap_or_default(),
                Err(refusal) => return self.refuse(&refusal.explain(identity)),
            };
            company = self.settle_claim(identity, &by, company).await?;
        }
    }

    /// Asks what to do about those who are playing the country, and returns how to try again.
    async fn settle_claim(&mut self, identity: &Identity, by: &str, tried: Company) -> Result<Company, Stop> {
        let most = if identity.is_visitor { 1 } else { self.service.engine.config().players.max_sessions };
        let may_join = tried == Company::Alone && most > 1;
        if may_join {
            self.say("Answer j to join the ruler who is on, or y to end their session.");
        } else if self.way == Way::SshCommand || (tried == Company::CoRulers && most > 1) {
            self.say(&format!("{} has all the sessions that it may: {most} (players.max_sessions).", identity.name));
        }
        if self.way == Way::SshCommand {
            return Err(Stop::Gone);
        }
        let question = format!("{} is being played{by}. Take over? [yn] ", identity.name);
        match self.ask(Prompt::Question(&question)).await?.trim_start().chars().next() {
            Some('j' | 'J') if may_join => Ok(Company::CoRulers),
            Some('y' | 'Y') => {
                // Whatever would make this fail also refuses the next try.
                let _ = self.service.evict(identity, self.user).await;
                Ok(tried)
            }
            _ => Err(Stop::Again),
        }
    }

    async fn sign_up(&mut self) -> Result<Identity, Stop> {
        let code = match self.service.needs_code().await.ok_or(Stop::Gone)? {
            Ok(true) => Some(self.check_code().await?),
            Ok(false) => None,
            Err(why) => return self.refuse(&why),
        };
        let name = self.choose_name().await?;
        let password = self.choose_password().await?;
        self.service.sign_up(name, password, code).await.ok_or(Stop::Gone)?.or_else(|why| self.refuse(&why))
    }

    async fn check_code(&mut self) -> Result<String, Stop> {
        let code = self.ask(Prompt::Question("Invitation code: ")).await?;
        if code.trim().is_empty() {
            self.refuse(signup::NO_CODE)
        } else if self.service.accepts_code(&code).await.ok_or(Stop::Gone)? {
            Ok(code)
        } else {
            self.refuse(signup::BAD_CODE)
        }
    }

    async fn choose_name(&mut self) -> Result<String, Stop> {
        loop {
            let name = self.ask(Prompt::Question("Name your country: ")).await?.trim().to_owned();
            match self
                .service
                .look_up(move |world| names::check_for_signup(world, &name).map(|()| name))
                .await
                .ok_or(Stop::Gone)?
            {
                Ok(name) => return Ok(name),
                Err(why) => self.say(&why),
            }
        }
    }

    async fn choose_password(&mut self) -> Result<String, Stop> {
        loop {
            let password = self.ask(Prompt::Secret("Choose a password: ")).await?;
            if let Err(why) = passwords::check(&password) {
                self.say(&why);
            } else if self.ask(Prompt::Secret("The same again: ")).await? == password {
                return Ok(password);
            } else {
                self.say("Those two differ. Once more:");
            }
        }
    }
}
