//! The login phase for a person: a country's name and password, or `new`.

use crate::commands::{Console, Input, Player, Prompt, Refusal};
use crate::config::names::{self, MAX_NAME_LENGTH};
use crate::net::empire::login;
use crate::net::login::{Account, Gate};
use crate::net::session::Connection;
use crate::world::World;

/// What `players` shows for a person, who gives no user name.
const USER: &str = "telnet";

/// Why a dialogue was cut short.
enum Cut {
    /// Ctrl-C, or a mistake that has been explained: back to the first question.
    Again,
    Gone,
}

struct Reception<'a> {
    connection: &'a mut Connection,
    gate: &'a Gate,
}

/// `first` is what the person has typed already, if anything. `None` if they leave without playing.
pub async fn run(connection: &mut Connection, gate: &Gate, first: Option<Input>) -> Option<Player> {
    connection.become_person();
    let mut reception = Reception { connection, gate };
    let mut typed = match first {
        Some(Input::Line(line)) if !line.trim().is_empty() => Some(line),
        Some(Input::End) => return None,
        _ => {
            reception.explain();
            None
        }
    };
    loop {
        match reception.attempt(typed.take()).await {
            Ok(player) => return Some(player),
            Err(Cut::Again) => {}
            Err(Cut::Gone) => return None,
        }
    }
}

impl Reception<'_> {
    fn is_open(&self) -> bool {
        self.gate.engine.config.players.open_signup
    }

    fn say(&mut self, line: &str) {
        self.connection.write(&format!("{line}\n"));
    }

    /// Explains a mistake and starts again.
    fn refuse<T>(&mut self, why: &str) -> Result<T, Cut> {
        self.say(why);
        Err(Cut::Again)
    }

    fn explain(&mut self) {
        self.say("Welcome to Empire. Type your country's name to play, or quit to leave.");
        if self.is_open() {
            self.say("If you have no country yet, type new.");
        }
    }

    async fn ask(&mut self, prompt: Prompt<'_>) -> Result<String, Cut> {
        match self.connection.read(prompt).await {
            Input::Line(line) => Ok(line),
            Input::Interrupt => Err(Cut::Again),
            Input::End | Input::Closed => Err(Cut::Gone),
        }
    }

    async fn attempt(&mut self, typed: Option<String>) -> Result<Player, Cut> {
        let line = match typed {
            Some(line) => line,
            None => self.ask(Prompt::Question(if self.is_open() { "Country (or new): " } else { "Country: " })).await?,
        };
        let name = line.trim().to_owned();
        let wanted = name.clone();
        let found = self.gate.run(move |game| find(game, &wanted)).await.ok_or(Cut::Gone)?;
        let account = match (found, name.to_lowercase().as_str()) {
            (Ok(account), _) => self.check_password(account).await?,
            (_, "new") => self.sign_up().await?,
            (_, "quit" | "bye" | "exit") => return Err(Cut::Gone),
            (_, "" | "help" | "?" | "play") => {
                self.explain();
                return Err(Cut::Again);
            }
            (Err(why), _) => return self.refuse(&why),
        };
        self.join(&account).await
    }

    async fn check_password(&mut self, account: Account) -> Result<Account, Cut> {
        if !account.is_visitor {
            let password = self.ask(Prompt::Secret("Password: ")).await?;
            if !self.gate.accepts(&account, &password).await {
                return self
                    .refuse(&format!("That is not the password of {}. The deity can set a new one.", account.name));
            }
        }
        Ok(account)
    }

    async fn join(&mut self, account: &Account) -> Result<Player, Cut> {
        loop {
            let by = match self.gate.join(account, USER, self.connection.terminal()).await {
                Ok(player) => {
                    self.say(&format!("\nYou rule {}, country #{}.", account.name, account.id));
                    return Ok(player);
                }
                Err(Refusal::InUse(by)) => by.map(|by| format!(" by {by}")).unwrap_or_default(),
                Err(Refusal::WrongAddress) => {
                    return self.refuse("A deity may not log in from this address: see deity.privip.");
                }
                Err(Refusal::Bot) => return self.refuse("The computer plays that country. Ask the deity for it."),
                Err(Refusal::Void) => return self.refuse("That country has just changed. Please try again."),
            };
            let question = format!("{} is being played{by}. Take over? [yn] ", account.name);
            if !self.ask(Prompt::Question(&question)).await?.trim_start().starts_with(['y', 'Y']) {
                return Err(Cut::Again);
            }
            // Whatever would make this fail also refuses the next try.
            let _ = self.gate.evict(account, USER).await;
        }
    }

    async fn sign_up(&mut self) -> Result<Account, Cut> {
        const NO_ROOM: &str = "Every sanctuary is taken. Ask the deity for a country, or type visitor to look around.";
        if !self.is_open() {
            return self.refuse("This game does not hand out countries. Ask the deity for one.");
        }
        if self.gate.run(|game| game.countries.iter().any(|country| game.is_unclaimed(country))).await != Some(true) {
            return self.refuse(NO_ROOM);
        }
        let name = self.choose_name().await?;
        let password = self.choose_password().await?;
        let password_hash = self.gate.services.passwords.hash(password).await.ok_or(Cut::Gone)?;
        let claimed = self.gate.run(move |game| {
            check_new_name(game, &name)?;
            let id = game.countries.iter().find(|country| game.is_unclaimed(country)).ok_or(NO_ROOM)?.id;
            game.countries.edit(id, |country| country.name = name);
            game.accounts.edit(id, |account| account.password_hash = password_hash);
            Ok::<Account, String>(Account::of(game, &game.countries[id]))
        });
        claimed.await.ok_or(Cut::Gone)?.or_else(|why| self.refuse(&why))
    }

    async fn choose_name(&mut self) -> Result<String, Cut> {
        loop {
            let name = self.ask(Prompt::Question("Name your country: ")).await?.trim().to_owned();
            match self.gate.run(move |game| check_new_name(game, &name).map(|()| name)).await.ok_or(Cut::Gone)? {
                Ok(name) => return Ok(name),
                Err(why) => self.say(&why),
            }
        }
    }

    async fn choose_password(&mut self) -> Result<String, Cut> {
        loop {
            let password = self.ask(Prompt::Secret("Choose a password: ")).await?;
            if password.is_empty() || password.len() > MAX_NAME_LENGTH || !is_typable(&password) {
                self.say(&format!(
                    "A password has 1 to {MAX_NAME_LENGTH} plain ASCII characters, and no double quote."
                ));
            } else if self.ask(Prompt::Secret("The same again: ")).await? == password {
                return Ok(password);
            } else {
                self.say("Those two differ. Once more:");
            }
        }
    }
}

/// By exact name, or else in any letter case.
fn find(world: &World, name: &str) -> Result<Account, String> {
    let countries = world.countries_in_use();
    let exact = countries.clone().find(|country| country.name == name);
    exact
        .or_else(|| countries.clone().find(|country| country.name.eq_ignore_ascii_case(name)))
        .map(|country| Account::of(world, country))
        .ok_or_else(|| {
            let near = names::nearest(name, countries.map(|country| country.name.as_str()));
            names::Miss::Unknown(near.map(str::to_owned)).explain(name, "country called")
        })
}

/// Whether an Empire client could send it too.
fn is_typable(text: &str) -> bool {
    text.bytes().all(|byte| (byte.is_ascii_graphic() && byte != b'"') || byte == b' ')
}

/// Stricter than the game's own rule: the name must be one that its owner can log in with, and others can write to.
fn check_new_name(world: &World, name: &str) -> Result<(), String> {
    names::check_country_name(name)?;
    let reserved = ["new", "quit", "bye", "exit", "help", "play", "aborted", "ctld"];
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !is_typable(name) {
        Err("A name begins with a letter, and has only plain ASCII characters and no double quote.".to_owned())
    } else if reserved.contains(&name.to_lowercase().as_str()) || login::is_opening(name) {
        Err(format!("\"{name}\" means something else at login. Choose another name."))
    } else if find(world, name).is_ok() {
        Err(format!("There is already a country called {name}. Choose another name."))
    } else {
        Ok(())
    }
}
