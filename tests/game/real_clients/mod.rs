//! Sessions with real programs from Debian. `.ci/run` installs them and runs these.
//!
//! Some default to public servers, so each always gets the host and the port.

mod empire;
mod encrypted;
mod telnet;

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::support::{Game, Link, Screen, wait_until};

const PATIENCE: Duration = Duration::from_secs(20);

/// A program on a pseudo-terminal.
struct Terminal {
    child: Child,
    screen: Receiver<Vec<u8>>,
    unread: String,
    /// Holds the files `tty` and `pid`: the terminal's device, and the group of the processes on it.
    folder: PathBuf,
}

impl Terminal {
    /// Gives `program` the host and the plain port.
    fn run(game: &Game, program: &str) -> Terminal {
        Terminal::start(game, &format!("{program} 127.0.0.1 {}", game.address().port()))
    }

    /// Runs a line of the shell in the game's folder, on an xterm of 100 by 30.
    fn start(game: &Game, line: &str) -> Terminal {
        let mut command = Command::new("script");
        let line = format!("stty cols 100 rows 30; tty >tty; echo $$ >pid; {line}");
        command.args(["-qec", &line, "/dev/null"]).current_dir(game.folder()).env("HOME", game.folder());
        command.envs([("TERM", "xterm"), ("USER", "t"), ("LOGNAME", "t"), ("SHELL", "/bin/sh"), ("LC_ALL", "C.UTF-8")]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, screen)) = (child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Terminal { child, screen, unread: String::new(), folder: game.folder().to_owned() }
    }

    fn into_screen(self) -> Screen<Terminal> {
        Screen::new(self, 100, 30)
    }

    /// Everything up to and including `text`.
    #[track_caller]
    fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(start) = self.unread.find(text) {
                return self.unread.drain(..start + text.len()).collect();
            }
            let bytes = self.read().unwrap_or_else(|| panic!("no {text:?} in {:?}", self.unread));
            self.unread += &String::from_utf8_lossy(&bytes);
        }
    }

    fn press(&mut self, keys: &str) -> &mut Terminal {
        self.write(keys.as_bytes());
        self
    }
}

impl Link for Terminal {
    fn write(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    fn read(&mut self) -> Option<Vec<u8>> {
        self.screen.recv_timeout(PATIENCE).ok()
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        let device = fs::read_to_string(self.folder.join("tty")).unwrap();
        let size = ["cols", &columns.to_string(), "rows", &rows.to_string()];
        assert!(Command::new("stty").args(["-F", device.trim()]).args(size).status().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // TinTin++ outlives its terminal, and then spins.
        if let (Ok(None), Ok(group)) = (self.child.try_wait(), fs::read_to_string(self.folder.join("pid"))) {
            let _ = Command::new("sh").args(["-c", &format!("kill -KILL -{}", group.trim())]).status();
        }
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Plays country 1 of an opened game with the line editor and the pager.
fn edit_and_page(screen: &mut Screen<Terminal>) {
    screen.run("cho \"a b\"\x01e");
    screen.press("\x1b[A\x1b[D\x7fc\r").shows(r"^a c\n.*Command:\z");
    screen.press("cens\t").shows(r"Command: census\z");
    screen.press("*\r").shows(r"q to stop:\z");
    screen.wipe().press(" ").shows(r"^CENSUS(.*\n)+38 sectors\n.*Command:\z");
    screen.press("flash 0 \u{dc}bung \u{65e5}\x7f\u{e9}\r").shows("\u{dc}bung \u{e9}\n.*Command:\\z");
}

/// Makes the window tall enough for the census, which then comes whole.
fn enlarge(screen: &mut Screen<Terminal>) {
    screen.resize(100, 50);
    // A client hears of the new size by a signal, and may pass on keys first.
    wait_until(|| {
        let is_paged = screen.wipe().press("census *\r").shows(r"(q to stop|Command):\z").ends_with("stop:");
        screen.run("");
        !is_paged
    });
}
