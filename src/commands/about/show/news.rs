//! `show news`.

use crate::commands::prelude::*;
use crate::config::{Config, Symbol};

pub fn kinds(out: &mut Output, config: &Config) {
    heading!(out, "  # page                 good will, and how it is told");
    for row in &config.tables.news {
        row!(out, "{:3} {:20} {:2}", row.number, row.page.name(), row.good_will);
        for story in &row.stories {
            row!(out, "      ACTOR {}", story.replace("%s", "VICTIM"));
        }
    }
}
