//! A person's terminal: what they type becomes lines, and output is shown above the line that they are typing.

use bytes::BytesMut;

use super::drawing::{self, Drawing};
use super::editor::{Action, Editor, Purpose};
use super::keys::{Key, KeyReader};
use super::text::{printable, with_colours};
use crate::commands::{Input, Line, Prompt, Window, wrap};
use crate::net::lines::{self, LineReader};
use crate::net::transport::{Flaw, Incoming, Outgoing};

const BELL: &[u8] = b"\x07";
const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J";

/// Who shows and edits what is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// The other end does, and sends whole lines.
    Remote,
    /// The server shows each key, and can rub one out. It sends no escape sequences.
    Echo,
    /// The server's line editor does.
    Editor,
}

pub struct Tty {
    pub window: Window,
    /// Whether lines must end in CR LF.
    pub needs_return: bool,
    /// Whether prose is wrapped, which a script is better without.
    pub wraps: bool,
    /// Whether a notice rings the bell.
    pub beeps: bool,
    /// Whether the other end shows nothing of what is typed, not even the Enter key.
    pub is_hiding: bool,
    mode: Mode,
    lines: LineReader,
    keys: KeyReader,
    editor: Editor,
    /// The last line of the prompt that is waiting for its answer.
    prompt: Option<String>,
    /// Whether the prompt is the pager's, at which some keys need no Enter.
    is_paging: bool,
    drawing: Drawing,
    /// Whether some of the line has been lost on its way.
    is_garbled: bool,
}

impl Tty {
    /// Goes on from whatever `lines` has read of a first line.
    pub fn new(mut lines: LineReader) -> Tty {
        lines.is_client = false;
        Tty {
            window: Window::default(),
            needs_return: false,
            wraps: true,
            beeps: false,
            is_hiding: false,
            mode: Mode::Remote,
            editor: Editor::new(lines.max_line_bytes()),
            lines,
            keys: KeyReader::default(),
            prompt: None,
            is_paging: false,
            drawing: Drawing::default(),
            is_garbled: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Changes who edits. What has been typed of a line is kept.
    pub fn set_mode(&mut self, mode: Mode) {
        match (std::mem::replace(&mut self.mode, mode) == Mode::Editor, mode == Mode::Editor) {
            (false, true) => self.editor.replace_before_cursor(&printable(&self.lines.take_typed())),
            (true, false) => {
                self.lines.set_typed(self.editor.line().text());
                self.editor.start_afresh();
            }
            _ => {}
        }
    }

    pub fn is_at_line_start(&self) -> bool {
        self.lines.is_empty() && self.editor.line().text().is_empty()
    }

    /// Has the line that is being typed refused when it ends.
    pub fn garble(&mut self) {
        self.is_garbled = true;
    }

    /// Takes the next byte, or line end, off the front of `input`. [`refresh`](Self::refresh) shows its effect.
    pub fn take(&mut self, input: &mut BytesMut, out: &mut BytesMut) -> Option<Incoming> {
        let byte = self.lines.ends.take(input)?;
        self.needs_return |= self.lines.ends.has_had_return;
        let incoming = if self.mode == Mode::Editor {
            self.keys.push(byte).into_iter().filter_map(|key| self.press(key, input, out)).last()
        } else {
            self.type_plainly(byte, out)
        };
        let is_line = matches!(incoming, Some(Incoming::Input(Input::Line(_))));
        if incoming.is_some() && std::mem::take(&mut self.is_garbled) && is_line {
            return Some(Incoming::Flawed(Flaw::Garbled));
        }
        incoming
    }

    fn type_plainly(&mut self, byte: u8, out: &mut BytesMut) -> Option<Incoming> {
        if byte == b'\n' {
            self.refresh(out);
        }
        let incoming = self.lines.push(byte)?;
        if self.mode == Mode::Remote && byte == b'\n' && !self.is_hiding {
            // The terminal has shown the Enter key.
            self.drawing.forget();
        }
        if self.mode == Mode::Echo {
            self.end_line(out);
            self.drawing.forget();
        }
        self.prompt = None;
        Some(incoming)
    }

    /// Acts on a key. `later` is what arrived with it, which tells a paste from typing.
    fn press(&mut self, key: Key, later: &mut BytesMut, out: &mut BytesMut) -> Option<Incoming> {
        if self.is_paging
            && self.editor.line().text().is_empty()
            && let Some(answer) = self.pager_answer(key, later)
        {
            self.clear_prompt(out);
            self.prompt = None;
            return Some(Incoming::Input(Input::Line(answer.to_owned())));
        }
        let is_pasted = later.first().is_some_and(|byte| !byte.is_ascii_control());
        let typed = matches!(key, Key::Enter | Key::Interrupt).then(|| self.editor.line().text().to_owned());
        let incoming = match self.editor.press(key)? {
            // A tab amid pasted text parts two words. Completing there could change the order.
            Action::Complete if is_pasted => return self.press(Key::Char(' '), later, out),
            Action::Complete => return Some(Incoming::Complete(self.editor.line().before_cursor().to_owned())),
            Action::ClearScreen => {
                out.extend_from_slice(CLEAR_SCREEN);
                self.drawing.forget();
                return None;
            }
            Action::Enter(line) => lines::finished(line),
            Action::TooLong => Incoming::Flawed(Flaw::TooLong),
            Action::Interrupt => Incoming::Input(Input::Interrupt),
            Action::End => Incoming::Input(Input::End),
        };
        self.leave_on_screen(&typed.unwrap_or_default(), if key == Key::Interrupt { "^C" } else { "" }, out);
        Some(incoming)
    }

    /// What a key answers by itself at the pager's prompt.
    fn pager_answer(&mut self, key: Key, later: &mut BytesMut) -> Option<&'static str> {
        match key {
            Key::Enter | Key::Newer | Key::PageDown => Some(""),
            Key::Char(' ') if later.first().is_none_or(|byte| !byte.is_ascii_alphanumeric()) => Some(""),
            Key::Char('q' | 'Q') if later.first().is_none_or(u8::is_ascii_control) => {
                // An Enter that comes with the key belongs to it.
                if matches!(later.first(), Some(b'\r' | b'\n')) {
                    self.lines.ends.take(later);
                }
                Some("q")
            }
            _ => None,
        }
    }

    /// Leaves a finished line on the screen in full, and goes on below it.
    fn leave_on_screen(&mut self, typed: &str, mark: &str, out: &mut BytesMut) {
        let prompt = self.prompt.take().unwrap_or_default();
        if self.is_paging {
            return self.clear_prompt(out);
        }
        let typed = if self.editor.purpose() == Purpose::Secret { "" } else { typed };
        self.drawing.draw(&format!("{prompt}{typed}{mark}"), "", self.window, out);
        if !self.drawing.ends_on_new_row(self.window) {
            self.end_line(out);
        }
        self.drawing.forget();
    }

    /// Brings the prompt, and what has been typed after it, up to date on the screen.
    pub fn refresh(&mut self, out: &mut BytesMut) {
        let Some(prompt) = &self.prompt else { return };
        let is_secret = self.editor.purpose() == Purpose::Secret;
        match self.mode {
            Mode::Editor => {
                let prompt = self.editor.search_prompt().unwrap_or_else(|| prompt.clone());
                let line = self.editor.line();
                let (before, after) = if is_secret { ("", "") } else { (line.before_cursor(), line.after_cursor()) };
                let (before, after) = drawing::in_view(&prompt, before, after, self.window);
                self.drawing.draw(&(prompt + before), after, self.window, out);
            }
            Mode::Echo if !is_secret => {
                self.drawing.draw_plainly(&format!("{prompt}{}", printable(&self.lines.typed())), out);
            }
            Mode::Echo | Mode::Remote => self.drawing.draw_plainly(prompt, out),
        }
    }

    pub fn show(&mut self, outgoing: Outgoing, out: &mut BytesMut) {
        match outgoing {
            Outgoing::Lines(output) => {
                for line in output.lines() {
                    self.write_line(&line, out);
                }
            }
            Outgoing::Prompt(prompt) => self.write_prompt(prompt, out),
            Outgoing::StillWaiting(_) if self.mode == Mode::Editor => self.refresh(out),
            Outgoing::StillWaiting(prompt) => self.write_prompt(prompt, out),
            Outgoing::Refusal(text) => self.write_prose(text, out),
            Outgoing::Flash(text) => {
                self.write_prose(text, out);
                if self.beeps {
                    out.extend_from_slice(BELL);
                }
            }
            Outgoing::Completion(completion) => {
                self.editor.replace_before_cursor(&completion.text);
                self.show(Outgoing::Lines(&completion.help), out);
                self.refresh(out);
            }
            // A person is told of mail by a flash, and cannot redirect. Each way in has its own use for preferences.
            Outgoing::Unread(_) | Outgoing::Redirect(_) | Outgoing::Preferences(_) => {}
            Outgoing::Exit(_) => {
                self.clear_prompt(out);
                self.prompt = None;
            }
        }
    }

    /// Makes way for output. The editor wipes its line, to draw it again below. Otherwise the line has to stay.
    pub fn clear_prompt(&mut self, out: &mut BytesMut) {
        if self.mode == Mode::Editor {
            self.drawing.draw("", "", self.window, out);
        } else if !self.drawing.is_empty() {
            self.end_line(out);
            self.drawing.forget();
        }
    }

    fn end_line(&self, out: &mut BytesMut) {
        out.extend_from_slice(if self.needs_return { b"\r\n" } else { b"\n" });
    }

    fn write_line(&mut self, line: &Line, out: &mut BytesMut) {
        self.clear_prompt(out);
        let (text, width) = (with_colours(line), self.window.text_width());
        if self.wraps && line.is_prose() && text.len() > width {
            for row in wrap(&text, width) {
                out.extend_from_slice(row.as_bytes());
                self.end_line(out);
            }
        } else {
            out.extend_from_slice(text.as_bytes());
            self.end_line(out);
        }
    }

    fn write_prose(&mut self, text: &str, out: &mut BytesMut) {
        for line in text.split('\n') {
            self.write_line(&Line::prose(line), out);
        }
    }

    fn write_prompt(&mut self, prompt: Prompt, out: &mut BytesMut) {
        let (text, purpose) = match prompt {
            Prompt::Command { minutes, btus } => (&*format!("[{minutes}:{btus}] Command: "), Purpose::Command),
            Prompt::More(text) => (text, Purpose::Command),
            Prompt::Question(text) => (text, Purpose::Answer),
            Prompt::Secret(text) => (text, Purpose::Secret),
            Prompt::Batch(_) => {
                self.write_prose("A terminal cannot send a file. Paste its lines here, then press Ctrl-D.", out);
                ("", Purpose::Command)
            }
            Prompt::Silent => ("", Purpose::Command),
        };
        self.clear_prompt(out);
        let (above, last) = text.rsplit_once('\n').map_or((None, text), |(above, last)| (Some(above), last));
        for row in above.into_iter().flat_map(|above| above.split('\n')) {
            out.extend_from_slice(printable(row).as_bytes());
            self.end_line(out);
        }
        self.prompt = Some(printable(last).into_owned());
        self.is_paging = matches!(prompt, Prompt::More(_));
        self.editor.set_purpose(purpose);
        self.refresh(out);
    }
}
