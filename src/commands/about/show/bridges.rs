//! `show bridge` and `show tower`.

use crate::commands::prelude::*;
use crate::config::Config;
use crate::rules::core::math;
use crate::rules::economy::building::bridges::WORK_PER_HCM;

pub fn span(out: &mut Output, config: &Config) {
    let building = &config.building;
    price(out, "span", building.buil_bt, building.buil_bh, building.buil_bc);
}

pub fn tower(out: &mut Output, config: &Config) {
    let building = &config.building;
    price(out, "tower", building.buil_tower_bt, building.buil_tower_bh, building.buil_tower_bc);
    if !config.options.bridgetowers {
        say!(out, "None can be built in this game: the option BRIDGETOWERS is off.");
    }
}

fn price(out: &mut Output, noun: &str, tech: f64, hcm: i32, cost: f64) {
    let work = math::ceil(WORK_PER_HCM * f64::from(hcm));
    say!(out, "A bridge {noun} takes tech {tech}, {hcm} hcm, {work} available work and ${cost}.");
}
