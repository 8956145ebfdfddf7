//! The log, which goes to standard error on a thread of its own: a terminal that takes no output holds up nobody.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use tokio::sync::watch;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Registry, reload};

use crate::config::{Config, LogLevel};
use crate::notices::count;

/// While standard error takes nothing, this many lines wait, and later ones are dropped.
const WAITING_LINES: usize = 4096;
/// How long the server waits for its terminal, at its start and at its end.
const PATIENCE: Duration = Duration::from_secs(2);

/// The running log. Dropping it writes the lines that still wait.
pub struct Log {
    guard: Option<WorkerGuard>,
    level: reload::Handle<LevelFilter, Registry>,
}

fn filter(level: LogLevel) -> LevelFilter {
    match level {
        LogLevel::Error => LevelFilter::ERROR,
        LogLevel::Warn => LevelFilter::WARN,
        LogLevel::Info => LevelFilter::INFO,
        LogLevel::Debug => LevelFilter::DEBUG,
    }
}

impl Log {
    pub fn start(level: LogLevel) -> Log {
        let dropped = Arc::new(OnceLock::new());
        let terminal = Terminal { dropped: dropped.clone(), reported: 0 };
        let (writer, guard) = NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(terminal);
        dropped.get_or_init(|| writer.error_counter());
        let (filter, level) = reload::Layer::new(filter(level));
        let lines = tracing_subscriber::fmt::layer().with_target(false).log_internal_errors(false);
        let lines = lines.with_writer(writer).with_ansi(io::stderr().is_terminal());
        // The HTTP client, and TLS beneath it, would name the webhook's host.
        let clients = ["ureq", "rustls::client"].map(|target| (target, LevelFilter::OFF));
        let without_clients = Targets::new().with_default(LevelFilter::TRACE).with_targets(clients);
        tracing_subscriber::registry().with(filter).with(without_clients).with(lines).init();
        Log { guard: Some(guard), level }
    }

    /// Keeps to `server.log` through every reload, for as long as the game runs.
    pub async fn follow(&self, mut config: watch::Receiver<&'static Config>) {
        while config.changed().await.is_ok() {
            let _ = self.level.reload(filter(config.borrow().server.log));
        }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        // The guard prints a complaint of its own if the queue is full.
        let guard = self.guard.take();
        wait_briefly_for(|| drop(guard));
    }
}

/// Has panics logged. The usual report is written by the thread that panicked, which may be the world actor.
pub fn take_panics() {
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(backtrace = %std::backtrace::Backtrace::capture(), "{panic}");
    }));
}

/// Runs `print` on a thread of its own, and goes on without it if the terminal holds it up.
pub fn wait_briefly_for(print: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || {
        print();
        let _ = done.send(());
    });
    let _ = finished.recv_timeout(PATIENCE);
}

/// Standard error, which says how many lines were dropped once it has caught up.
struct Terminal {
    dropped: Arc<OnceLock<ErrorCounter>>,
    reported: usize,
}

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stderr().write(bytes)
    }

    /// The log's thread flushes whenever it has emptied its queue.
    fn flush(&mut self) -> io::Result<()> {
        let dropped = self.dropped.get().map_or(0, ErrorCounter::dropped_lines);
        match dropped - std::mem::replace(&mut self.reported, dropped) {
            0 => Ok(()),
            lines => writeln!(io::stderr(), "The log dropped {} while its output was held up.", count(lines, "line")),
        }
    }
}
