//! The columns of `version`, whose one record is the game's settings under the names that clients know.

use std::sync::LazyLock;

use super::{Column, Columns, Value, ValueType};
use crate::config::{Settings, Shown};

/// This server's name and version.
pub const SERVER: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));
/// The version of Empire whose output this server matches. Clients choose their parsers by it.
pub const DIALECT: &str = "Empire 4.4.1";

const CONSTANTS: &str = "
    maxnoc privname privlog WORLD_X WORLD_Y etu_per_update update_window update_demand update_wantmin
    update_demandtimes game_days game_hours ALL_BLEED AUTO_POWER BLITZ BRIDGETOWERS EASY_BRIDGES FALLOUT GODNEWS
    GO_RENEW GUINEA_PIGS HIDDEN INTERDICT_ATT LOANS LOSE_CONTACT MARKET MOB_ACCESS NOFOOD NOMOBCOST NO_FORT_FIRE
    NO_PLAGUE RAILWAYS RES_POP SUPER_BARS TECH_POP btu_build_rate m_m_p_d max_btus max_idle max_idle_visitor
    login_grace_time players_at_00 easy_tech level_age_rate tech_log_base ally_factor edu_avg hap_avg edu_cons
    hap_cons sect_mob_scale sect_mob_max buil_bh buil_bc buil_bt buil_tower_bh buil_tower_bc buil_tower_bt
    land_mob_scale land_grow_scale land_mob_max money_land plane_mob_scale plane_grow_scale plane_mob_max
    money_plane ship_mob_scale ship_grow_scale ship_mob_max money_ship torpedo_damage fort_max_interdiction_range
    land_max_interdiction_range ship_max_interdiction_range flakscale combat_mob people_damage unit_damage
    collateral_dam assault_penalty fire_range_factor sect_mob_neg_factor uwbrate money_civ money_mil money_res
    money_uw babyeat bankint eatrate fcrate fgrate obrate rollover_avail_max decay_per_etu fallout_spread
    drnuke_const MARK_DELAY TRADE_DELAY buytax tradetax trade_1_dist trade_2_dist trade_3_dist trade_1 trade_2
    trade_3 trade_ally_bonus trade_ally_cut";

pub static VERSION: Columns<()> = LazyLock::new(|| {
    // Clients take the last word for the version.
    let version = Column::text("version", |()| format!("{SERVER}, compatible with {DIALECT}").into());
    let defaults = Settings::default();
    let column = |name| {
        let value_type = match constant(&defaults, name) {
            Value::Real(_) => ValueType::Real,
            Value::Text(_) => ValueType::Text,
            Value::Whole(_) | Value::List(_) => ValueType::Whole,
        };
        Column::new(name, value_type, move |(), viewer| constant(viewer.config, name))
    };
    std::iter::once(version).chain(CONSTANTS.split_whitespace().map(column)).collect()
});

fn constant(settings: &Settings, name: &str) -> Value<'static> {
    let key = match name {
        "maxnoc" => "world.max_countries",
        "WORLD_X" => "world.width",
        "WORLD_Y" => "world.height",
        "etu_per_update" => "time.etus_per_update",
        "max_btus" => "btu.max",
        _ => name,
    };
    match settings.value(key) {
        Some(Shown::Switch(on)) => Value::Whole(on.into()),
        Some(Shown::Whole(value)) => Value::Whole(value),
        Some(Shown::Real(value)) => Value::Real(value),
        Some(other) => Value::Text(other.to_string().into()),
        // Only `btu_build_rate` is no setting. It is for each civilian and each point of the capital's efficiency.
        None => Value::Real(1.0 / (settings.btu.civilians_per_btu * 100.0)),
    }
}
