//! The real program, started as from a shell.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use regex::Regex;

const ANY_PORT: [&str; 4] = ["--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"];

pub struct Process {
    pub child: Child,
    pub banner: String,
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let Some(program) = option_env!("CARGO_BIN_EXE_empired") else {
        panic!("only tests and benchmarks have the program")
    };
    let mut command = Command::new(program);
    command.current_dir(folder).args(arguments).args(ANY_PORT);
    command
}

/// What a server that refuses to start says.
pub fn refusal(folder: &Path, arguments: &[&str]) -> String {
    let output = command(folder, arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

impl Process {
    /// Its log goes to `log` in the folder.
    pub fn start(folder: &Path, arguments: &[&str]) -> Process {
        Process::spawn(folder, command(folder, arguments))
    }

    pub fn spawn(folder: &Path, mut command: Command) -> Process {
        let log = fs::File::create(folder.join("log")).unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let (mut output, mut banner) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        while !banner.contains("As deity") {
            assert!(output.read_line(&mut banner).unwrap() > 0, "{:?}", fs::read_to_string(folder.join("log")));
        }
        Process { child, banner }
    }

    fn find(&self, pattern: &str) -> Option<String> {
        Some(Regex::new(pattern).unwrap().captures(&self.banner)?[1].to_owned())
    }

    pub fn address(&self) -> SocketAddr {
        self.find(r"Listening on (\S+)\. ").unwrap().parse().unwrap()
    }

    pub fn ssh_address(&self) -> SocketAddr {
        format!("127.0.0.1:{}", self.find(r"ssh -p (\d+) ").unwrap()).parse().unwrap()
    }

    pub fn tls_address(&self) -> SocketAddr {
        self.find(r"-connect (\S+)").unwrap().parse().unwrap()
    }

    pub fn web_address(&self) -> SocketAddr {
        self.find(r"://(\S+)/play").unwrap().parse().unwrap()
    }

    /// The most memory that it has held. Only Linux tells.
    pub fn peak_megabytes(&self) -> f64 {
        self.memory("VmHWM:")
    }

    /// The memory that it holds now. Only Linux tells.
    pub fn megabytes(&self) -> f64 {
        self.memory("VmRSS:")
    }

    fn memory(&self, label: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap_or_default();
        let figure = status.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next());
        figure.map_or(0.0, |kilobytes| kilobytes.parse::<f64>().unwrap() / 1024.0)
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn password(&self) -> Option<String> {
        self.find(r"password (\S+)")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
