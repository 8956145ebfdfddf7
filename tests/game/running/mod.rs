//! The deity's tools for running a game.

mod journal;
mod journal_files;
mod pruning;
mod reload;
mod status;

use tempfile::TempDir;

use crate::support::{Client, DEITY, DEITY_PASSWORD, Process};

/// The real program in a folder of its own, with a small world.
fn serve(settings: &str) -> (TempDir, Process, Client) {
    let folder = tempfile::tempdir().unwrap();
    let base = "deity.password = 'peter'\nserver.ssh = ''\nworld = { width = 48, height = 24, countries = 2 }";
    std::fs::write(folder.path().join("config.toml"), format!("{base}\n{settings}")).unwrap();
    let server = Process::start(folder.path(), &[]);
    let deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    (folder, server, deity)
}
