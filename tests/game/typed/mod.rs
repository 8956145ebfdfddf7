//! What is typed is what is done: every place that takes text meets the same awkward inputs.

mod credentials;
mod fees;
mod orders;
mod writing;

use crate::support::{Client, Game};

/// A client that has asked for UTF-8, and reads its lines as that.
struct Writer(Client);

impl Writer {
    /// Logs in to a country whose password is its name.
    fn log_in(game: &Game, name: &str) -> Writer {
        Writer::log_in_as(game, "tester", name, name)
    }

    fn log_in_as(game: &Game, user: &str, name: &str, password: &str) -> Writer {
        let mut client = Client::connect(game.address());
        client.receive();
        client.exchange("options utf-8");
        assert_eq!(client.exchange(&format!("play {user} {name} {password}")), "2 2");
        client.collect();
        Writer(client)
    }

    /// Sends lines one at a time, and returns all that is said up to the question or prompt after the last.
    fn type_in(&mut self, lines: &[&str]) -> String {
        let exchange = |line: &&str| {
            self.0.send(line);
            self.read_up_to(&['4', '6', 'c'])
        };
        lines.iter().map(exchange).collect()
    }

    /// Runs the lines of a batch file, and returns all that is said.
    fn execute(&mut self, lines: &str) -> String {
        self.type_in(&["execute file"]);
        self.0.send(&format!("{lines}\nctld"));
        self.read_up_to(&['6'])
    }

    fn read_up_to(&mut self, ids: &[char]) -> String {
        let mut said = String::new();
        loop {
            let line = String::from_utf8(self.0.receive_bytes().unwrap()).unwrap();
            said += &format!("{}\n", &line[2..]);
            if line.starts_with(ids) {
                return said;
            }
        }
    }
}

/// All that an order could change, as the deity sees it, with country 1's BTUs and money.
pub fn state(deity: &mut Client) -> String {
    let mut records = |table: &str| deity.run(&format!("xdump {table} *")).split_once('\n').unwrap().1.to_owned();
    let tables = ["sect", "land", "ship", "relat", "realm", "commodity", "trade", "loan"].map(&mut records).concat();
    let country = deity.xdump("nat", "1").remove(0);
    format!("{tables}{:?}", ["cname", "btu", "money"].map(|column| &country[column]))
}
