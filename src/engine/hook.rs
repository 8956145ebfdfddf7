//! `time.pre_update_hook`: the deity's shell command, which must succeed for an update to run.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::config::Config;

const POLL_EVERY: Duration = Duration::from_millis(5);
/// A longer line of the command's output is logged in pieces.
const LONGEST_LINE_BYTES: u64 = 4096;

/// Runs the hook, if there is one. The game stands still meanwhile, so that the command finds it as the update will.
/// The error says what went wrong.
pub(super) fn run_before_update(config: &Config) -> Result<(), String> {
    let (line, limit) = (&config.time.pre_update_hook, config.time.pre_update_timeout);
    if line.is_empty() {
        return Ok(());
    }
    let mut child = start(config, line).map_err(|error| format!("it could not be started: {error}"))?;
    let deadline = Instant::now() + Duration::from_secs_f64(limit);
    while Instant::now() < deadline {
        match child.try_wait().map_err(|error| error.to_string())? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(format!("it ended with {status}")),
            None => std::thread::sleep(POLL_EVERY),
        }
    }
    let _ = kill(&mut child).and_then(|()| child.wait());
    Err(format!("it took more than {limit} s, which is time.pre_update_timeout"))
}

/// Starts the command with its output going to the log, since a terminal that takes none would hold it up.
fn start(config: &Config, line: &str) -> io::Result<Child> {
    let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
    let (output, input) = io::pipe()?;
    let mut command = Command::new(shell);
    command.args([flag, line]).current_dir(config.path("."));
    command.stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    std::thread::Builder::new().spawn(|| log_lines(output))?;
    command.spawn()
}

fn log_lines(output: PipeReader) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LONGEST_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        tracing::warn!("time.pre_update_hook says: {}", String::from_utf8_lossy(&line).trim_end());
        line.clear();
    }
}

/// Kills the command and all that it has started, which share its process group.
#[cfg(unix)]
fn kill(child: &mut Child) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    Ok(kill_process_group(Pid::from_child(child), Signal::KILL)?)
}

#[cfg(not(unix))]
fn kill(child: &mut Child) -> io::Result<()> {
    child.kill()
}
