use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

/// Only a broken server makes a test wait this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A line's id and its text.
pub type Line = (char, String);

/// An `xdump` record by column name. An array column becomes `name(0)`, `name(1)` and so on.
pub type Row = BTreeMap<String, Field>;

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Number(f64),
    Text(String),
}

impl Field {
    #[track_caller]
    pub fn number(&self) -> f64 {
        match self {
            Field::Number(number) => *number,
            Field::Text(text) => panic!("{text:?} is not a number"),
        }
    }

    fn decode(word: &str) -> Field {
        let Some(quoted) = word.strip_prefix('"').and_then(|word| word.strip_suffix('"')) else {
            return word.parse().map_or_else(|_| Field::Text(word.to_owned()), Field::Number);
        };
        let mut pieces = quoted.split('\\');
        let start = pieces.next().unwrap().to_owned();
        Field::Text(pieces.fold(start, |text, piece| {
            format!("{text}{}{}", char::from(u8::from_str_radix(&piece[..3], 8).unwrap()), &piece[3..])
        }))
    }
}

/// What the server said up to the point where it wants a line.
#[derive(Debug, Default)]
pub struct Reply {
    /// The output, without a last line end.
    pub text: String,
    /// `None` if it ended with the command prompt.
    pub question: Option<String>,
}

/// An Empire client.
pub struct Client {
    stream: BufReader<TcpStream>,
    /// As of the last prompt.
    pub btus: i32,
    pub minutes: i32,
    /// What came between `play` and the first prompt.
    pub greeting: String,
    /// Flash and inform lines so far.
    pub signals: Vec<Line>,
}

impl Client {
    /// Reads nothing, not even the greeting.
    pub fn connect(address: SocketAddr) -> Client {
        Client::over(TcpStream::connect(address).unwrap())
    }

    pub fn over(stream: TcpStream) -> Client {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        Client { stream: BufReader::new(stream), btus: 0, minutes: 0, greeting: String::new(), signals: Vec::new() }
    }

    pub fn login(address: SocketAddr, country: &str, password: &str) -> Client {
        let mut client = Client::connect(address);
        assert_eq!(client.receive().unwrap().0, '2');
        assert_eq!(client.exchange(&format!("play tester \"{country}\" \"{password}\"")), "2 2");
        client.greeting = client.collect().text;
        client
    }

    /// Joins whoever is playing a country whose password is its name.
    pub fn join(address: SocketAddr, country: &str) -> Client {
        let mut client = Client::connect(address);
        client.receive();
        assert_eq!(client.exchange("options join"), "0 Accepted");
        assert_eq!(client.exchange(&format!("play co {country} {country}")), "2 2");
        client.greeting = client.collect().text;
        client
    }

    pub fn socket(&mut self) -> &mut TcpStream {
        self.stream.get_mut()
    }

    pub fn send(&mut self, line: &str) {
        self.socket().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// One line as it was sent, without its line end. `None` once the server has closed.
    pub fn receive_bytes(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        self.stream.read_until(b'\n', &mut line).unwrap();
        line.pop().map(|_| line)
    }

    /// One line, without the top bits that highlight.
    pub fn receive(&mut self) -> Option<Line> {
        let line: String = self.receive_bytes()?.into_iter().map(|byte| char::from(byte & 0x7f)).collect();
        Some((line.chars().next().unwrap(), line[2..].to_owned()))
    }

    /// Sends a line and returns the next, with its id.
    pub fn exchange(&mut self, line: &str) -> String {
        self.send(line);
        let (id, text) = self.receive().unwrap();
        format!("{id} {text}")
    }

    /// Reads up to the next question or prompt.
    pub fn collect(&mut self) -> Reply {
        let mut lines = Vec::new();
        let question = loop {
            match self.receive() {
                Some(('6', prompt)) => {
                    let (minutes, btus) = prompt.split_once(' ').unwrap();
                    (self.minutes, self.btus) = (minutes.parse().unwrap(), btus.parse().unwrap());
                    break None;
                }
                Some(('4' | 'c', question)) => break Some(question),
                Some(signal @ ('d' | 'e', _)) => self.signals.push(signal),
                Some(('1' | '8' | '9', text)) => lines.push(text),
                other => panic!("got {other:?} after {lines:?}"),
            }
        };
        Reply { text: lines.join("\n"), question }
    }

    /// Sends a command or an answer.
    pub fn say(&mut self, line: &str) -> Reply {
        self.send(line);
        self.collect()
    }

    /// Sends a command, or a last answer, that must end at the prompt.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        let reply = self.say(line);
        assert_eq!(reply.question, None, "{line:?} asked a question after:\n{}", reply.text);
        reply.text
    }

    /// Sends a command or an answer that must lead to a question, and returns the question.
    #[track_caller]
    pub fn until_question(&mut self, line: &str) -> String {
        let reply = self.say(line);
        reply.question.unwrap_or_else(|| panic!("{line:?} asked nothing:\n{}", reply.text))
    }

    /// Runs a command for each line, none of which may go wrong.
    #[track_caller]
    pub fn script(&mut self, lines: &str) {
        for line in lines.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let text = self.run(line);
            assert!(
                !["Usage:", "command failed", "not a legal"].iter().any(|fault| text.contains(fault)),
                "{line}:\n{text}"
            );
        }
    }

    #[track_caller]
    fn records(&mut self, command: &str) -> Vec<Vec<Field>> {
        let text = self.run(command);
        assert!(text.starts_with("XDUMP "), "{command}:\n{text}");
        let rows = text.lines().skip(1).take_while(|line| !line.starts_with('/'));
        rows.map(|line| line.split(' ').map(Field::decode).collect()).collect()
    }

    /// The column names of a table, in order.
    pub fn columns(&mut self, table: &str) -> Vec<String> {
        let spread = |column: Vec<Field>| match (&column[0], column[3].number() as usize) {
            (Field::Text(name), 0) => vec![name.clone()],
            (Field::Text(name), length) => (0..length).map(|index| format!("{name}({index})")).collect(),
            (name, _) => panic!("{name:?} is no name"),
        };
        self.records(&format!("xdump meta {table}")).into_iter().flat_map(spread).collect()
    }

    #[track_caller]
    pub fn xdump(&mut self, table: &str, which: &str) -> Vec<Row> {
        let columns = self.columns(table);
        let records = self.records(&format!("xdump {table} {which}"));
        assert!(records.iter().all(|record| record.len() == columns.len()), "{table} does not match its meta table");
        records.into_iter().map(|record| columns.iter().cloned().zip(record).collect()).collect()
    }

    /// The sum of a column over some records, which for one record is its value: `total("land", "3", "mobil")`.
    #[track_caller]
    pub fn total(&mut self, table: &str, which: &str, column: &str) -> i64 {
        self.xdump(table, which).iter().map(|row| row[column].number() as i64).sum()
    }

    /// Everything up to the end of the connection.
    pub fn rest(&mut self) -> String {
        let mut bytes = Vec::new();
        self.stream.read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Closes the sending direction, and waits until the server has let go of the country.
    pub fn hang_up(mut self) -> String {
        self.socket().shutdown(std::net::Shutdown::Write).unwrap();
        self.rest()
    }
}
