//! `time.pre_update_hook`: the deity's shell command, which must succeed for an update to run.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::config::Config;

const POLL_EVERY: Duration = Duration::from_millis(5);

/// Runs the hook, if there is one. The game stands still meanwhile, so that the command finds it as the update will.
/// The error says what went wrong.
pub(super) fn run_before_update(config: &Config) -> Result<(), String> {
    let (line, limit) = (&config.time.pre_update_hook, config.time.pre_update_timeout);
    if line.is_empty() {
        return Ok(());
    }
    let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
    let started = Command::new(shell).args([flag, line]).current_dir(config.path(".")).stdin(Stdio::null()).spawn();
    let mut child = started.map_err(|error| format!("it could not be started: {error}"))?;
    let deadline = Instant::now() + Duration::from_secs_f64(limit);
    while Instant::now() < deadline {
        match child.try_wait().map_err(|error| error.to_string())? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(format!("it ended with {status}")),
            None => std::thread::sleep(POLL_EVERY),
        }
    }
    let _ = child.kill().and_then(|()| child.wait());
    Err(format!("it took more than {limit} s, which is time.pre_update_timeout"))
}
