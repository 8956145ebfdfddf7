//! How far a long job has come, on standard error. A job that is soon done shows nothing.

use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The wait before the first drawing, and between two on a terminal.
const REDRAW: Duration = Duration::from_millis(250);
const BAR_WIDTH: usize = 24;
/// A log gets a line for each of this many parts of the job.
const LOGGED_PARTS: f64 = 10.0;
const ERASE_LINE: &str = "\r\x1b[K";

#[derive(Clone, Default)]
struct Position {
    doing: String,
    /// From 0 to 1.
    share: f64,
}

/// A bar on a terminal, and a few plain lines anywhere else. Drop it before printing: that erases the bar.
///
/// A thread of its own draws it, so the seconds go on counting while the job has nothing to report.
pub struct Progress {
    position: Arc<Mutex<Option<Position>>>,
    /// The thread ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start() -> Progress {
        let position: Arc<Mutex<Option<Position>>> = Arc::default();
        let (watched, (running, stopped)) = (position.clone(), channel());
        let thread = thread::spawn(move || {
            let mut painter = Painter { started: Instant::now(), is_terminal: stderr().is_terminal(), shown: None };
            while stopped.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                if let Some(position) = watched.lock().ok().and_then(|position| position.clone()) {
                    painter.draw(&position);
                }
            }
            painter.erase();
        });
        Progress { position, painter: Some((running, thread)) }
    }

    /// `doing` is a few words, such as "update 3 of 40". It is cheap enough to call at every step.
    pub fn set(&self, doing: impl Into<String>, done: usize, total: usize) {
        let share = (done as f64 / total.max(1) as f64).min(1.0);
        if let Ok(mut position) = self.position.lock() {
            *position = Some(Position { doing: doing.into(), share });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.painter.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}

/// A display that cannot be written is no reason to stop the job, so errors are ignored.
struct Painter {
    started: Instant,
    is_terminal: bool,
    /// The part of the job that was last drawn.
    shown: Option<u32>,
}

impl Painter {
    fn draw(&mut self, Position { doing, share }: &Position) {
        let part = (share * LOGGED_PARTS) as u32;
        let is_news = self.shown.replace(part) != Some(part);
        let words = format!("{:3.0}%  {doing} ({} s)", share * 100.0, self.started.elapsed().as_secs());
        if self.is_terminal {
            let bar = "#".repeat((share * BAR_WIDTH as f64) as usize);
            let _ = write!(stderr(), "{ERASE_LINE}[{bar:BAR_WIDTH$}] {words}");
        } else if is_news {
            let _ = writeln!(stderr(), "{words}");
        }
    }

    fn erase(&self) {
        if self.is_terminal && self.shown.is_some() {
            let _ = write!(stderr(), "{ERASE_LINE}");
        }
    }
}
