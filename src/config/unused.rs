//! Settings that have been changed to no effect, because of another.

use super::{Config, Demand, Generator, Settings, UpdateMode};

/// The settings that only shape a new world.
const FOR_NEW_WORLDS: &str = "world.generator world.seed world.dice_seed world.countries world.continent_size \
    world.islands_per_country world.island_size world.spike world.mountains world.continent_distance \
    world.island_distance world.islands_may_touch world.starting_units world.starting_facilities";
const FOR_ISLANDS: &str = "world.continent_size world.islands_per_country world.island_size world.spike \
    world.mountains world.continent_distance world.island_distance world.islands_may_touch";

impl Config {
    /// A sentence for each file and setting that is there, but has no effect.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings = self.unread_files();
        warnings.extend(self.unused_settings());
        warnings.extend(self.overruled_schedule());
        warnings.extend(self.time.zone.environment_warning());
        warnings
    }

    fn overruled_schedule(&self) -> Option<String> {
        let is_given = self.time.updates == UpdateMode::Schedule && !self.time.schedule.0.is_empty();
        let file = self.schedule_file().filter(|_| is_given)?;
        Some(format!(
            "time.schedule is not used, since the file {} takes its place. Remove that, or set time.schedule = \"\".",
            file.display()
        ))
    }

    /// The keys that the file changes from their defaults, and that mean nothing to a game that exists.
    pub(crate) fn changed_for_new_worlds(&self) -> Vec<&'static str> {
        self.changed(FOR_NEW_WORLDS).collect()
    }

    /// Those of these keys that the file changes from their defaults. A copy of the whole example file changes none.
    fn changed(&self, keys: &'static str) -> impl Iterator<Item = &'static str> {
        keys.split(' ').filter(|key| self.is_set(key) && self.value(key) != Settings::default().value(key))
    }

    fn unused_settings(&self) -> Vec<String> {
        let (time, options) = (&self.time, &self.options);
        // Keys, whether they have an effect, and what they need for one.
        let needs = [
            ("time.schedule time.update_window", time.updates == UpdateMode::Schedule, "time.updates = \"schedule\""),
            ("time.pre_update_timeout", !time.pre_update_hook.is_empty(), "time.pre_update_hook"),
            ("time.update_wantmin", time.demand() != Demand::Off, "time.update_demand = 1 or 2"),
            ("time.update_demandtimes", time.demand() == Demand::Starts, "time.update_demand = 2"),
            (
                "time.update_demand",
                time.demand() != Demand::Confirms || time.updates != UpdateMode::Manual,
                "updates that come by themselves (time.updates)",
            ),
            ("players.max_claims", !self.players.by_invitation, "players.by_invitation = false"),
            (
                "players.free_unplayed_after",
                self.players.takes_newcomers(),
                "players.open_signup or players.by_invitation",
            ),
            ("victory.hold_updates", self.victory.land_share > 0, "victory.land_share"),
            ("victory.max_winners", self.victory.is_on(), "a way of winning under [victory]"),
            ("players.max_idle_visitor", self.players.visitors, "players.visitors"),
            ("trade.mark_delay trade.trade_delay trade.buytax trade.tradetax", options.market, "options.MARKET"),
            (
                "building.buil_tower_bh building.buil_tower_bc building.buil_tower_bt",
                options.bridgetowers,
                "options.BRIDGETOWERS",
            ),
            ("options.LOSE_CONTACT", options.hidden, "options.HIDDEN"),
            ("mobility.sect_mob_neg_factor", options.mob_access, "options.MOB_ACCESS"),
            ("combat.decay_per_etu combat.fallout_spread", options.fallout, "options.FALLOUT"),
            (FOR_ISLANDS, self.world.generator == Generator::Islands, "world.generator = \"islands\""),
        ];
        let unmet = needs.into_iter().filter(|&(_, is_met, _)| !is_met);
        let unused = unmet.flat_map(|(keys, _, need)| self.changed(keys).map(move |key| (key, need)));
        unused.map(|(key, need)| self.blame(key, format!("it has no effect without {need}.")).to_string()).collect()
    }
}
