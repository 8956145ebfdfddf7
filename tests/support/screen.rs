//! What a person sees: a terminal emulator at the end of any way in.

use regex::Regex;

/// A connection that carries what is typed and what is shown.
pub trait Link {
    fn write(&mut self, bytes: &[u8]);

    /// Waits for more to show. `None` if the connection has ended, or the server has been silent for too long.
    fn read(&mut self) -> Option<Vec<u8>>;

    fn resize(&mut self, columns: u16, rows: u16);
}

pub struct Screen<L> {
    pub link: L,
    emulator: vt100::Parser,
    /// All that has arrived since it was last taken.
    pub raw: Vec<u8>,
}

impl<L: Link> Screen<L> {
    pub fn new(link: L, columns: u16, rows: u16) -> Screen<L> {
        Screen { link, emulator: vt100::Parser::new(rows, columns, 0), raw: Vec::new() }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Screen<L> {
        self.link.write(keys.as_ref());
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, columns);
        self.link.resize(columns, rows);
    }

    /// The rows of the screen, without blanks at their ends or blank rows at its end.
    pub fn text(&self) -> String {
        let rows: Vec<String> = self.emulator.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    pub fn cursor_column(&self) -> u16 {
        self.emulator.screen().cursor_position().1
    }

    /// Waits until the screen matches, and returns it.
    #[track_caller]
    pub fn shows(&mut self, pattern: &str) -> String {
        let wanted = Regex::new(&format!("(?m){pattern}")).unwrap();
        while !wanted.is_match(&self.text()) {
            let Some(bytes) = self.link.read() else { panic!("no {pattern:?} in:\n{}", self.text()) };
            self.emulator.process(&bytes);
            self.raw.extend(bytes);
        }
        self.text()
    }

    /// Waits until the last row is the command prompt with nothing typed.
    #[track_caller]
    pub fn prompts(&mut self) -> String {
        self.shows(r"\] Command:\z")
    }

    /// Wipes the emulator, so that what it showed cannot be taken for the answer to what is typed next.
    pub fn wipe(&mut self) -> &mut Screen<L> {
        self.emulator.process(b"\x1b[H\x1b[2J");
        self.raw.clear();
        self
    }

    /// Enters a line on a wiped screen, and waits for the next command prompt.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        self.wipe().press(format!("{line}\r")).prompts()
    }
}
