//! Who gets into a game, who is put out of it, and what becomes of the countries of those who stay away.

mod absence;
mod bans;
mod claims;
mod ending;
mod handover;
mod invitations;

use std::io::Read;
use std::net::{SocketAddr, TcpStream};

use russh::keys::{Algorithm, PrivateKey};
use socket2::{Domain, Socket, Type};

use crate::support::{Client, Game, Person, Proof, Ssh, connect_tls};

const EVERY_WAY_IN: &str = "server = { ssh = '127.0.0.1:0', tls = '127.0.0.1:0' }";
/// The end of the first question of a login.
const FIRST_QUESTION: &str = "Country (or new): ";

/// A generated game with three starts.
fn small_game(settings: &str) -> Game {
    Game::generated(&format!("world.countries = 3\n{settings}"))
}

/// A connection from the loopback address that ends in `host`.
fn connect_from(game: &Game, host: u8) -> TcpStream {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(([127, 0, 0, host], 0)).into()).unwrap();
    socket.connect(&game.address().into()).unwrap();
    socket.into()
}

fn over_tls(game: &Game) -> Person {
    Person::over(connect_tls(game.tls_address(), &game.folder().join("game/tls_certificate.pem")).unwrap(), "\r\n")
}

/// A person on SSH, without a terminal.
fn over_ssh(game: &Game, user: &str, proof: Proof) -> Person {
    Person::ungreeted(Ssh::connect(game.ssh_address(), user, proof).unwrap().into_socket(), "\n")
}

/// The answer to a client that tries to log in from the loopback address that ends in `host`.
fn try_login(game: &Game, host: u8, country: &str, password: &str) -> String {
    let mut client = Client::over(connect_from(game, host));
    client.receive();
    let answer = client.exchange(&format!("play tester {country} {password}"));
    client.hang_up();
    answer
}

/// Answers the questions of a sign-up from the name on, with the name for the password, up to the last Enter.
fn choose<'a>(person: &'a mut Person, name: &str) -> &'a mut Person {
    person.until("Name your country: ");
    person.enter(name).until("Choose a password: ");
    person.enter(name).until("The same again: ");
    person
}

/// Everything up to the end of a person's connection.
fn rest(person: &mut Person) -> String {
    let mut bytes = Vec::new();
    person.stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Registers a new SSH key for the client's country.
fn add_key(client: &mut Client) -> PrivateKey {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
    client.script(&format!("sshkey add {}", key.public_key().to_openssh().unwrap()));
    key
}
