#![allow(dead_code, unused_imports)]
mod config;
mod rules;
mod world;
