//! The server as its users meet it: over real sockets, with a real database.
#![allow(clippy::unwrap_used)]

mod about;
mod admission;
mod air;
mod allowances;
mod architecture;
mod bots;
mod bulk;
mod clients;
mod combat;
mod commands;
mod conditions;
mod crowds;
mod deity;
mod dumps;
mod economy;
mod faults;
mod history;
mod intel;
mod life;
mod logistics;
mod manual;
mod marching;
mod market;
mod naval;
mod old_saves;
mod options;
mod people;
mod play;
mod post;
mod process;
mod protocol;
#[cfg(target_os = "linux")]
mod real_clients;
mod running;
mod sailing;
mod saving;
mod schedule;
mod sectors;
mod shell;
mod shipping;
mod stacks;
mod steward;
mod storms;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod time;
mod tutorial;
mod typed;
mod weather;
mod web;
mod webhook;
mod words;
mod wrong_clock;
mod xdump;
