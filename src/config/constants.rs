//! The settings that the rules are played by. `settings.rs` has those of the server.
//!
//! Game constants keep the names that Wolfpack Empire gave them, which deities and clients know.

use super::keys::sections;

sections! {
    /// Sun, cloud, wind and rivers. A time of year is in months: 1 is the start of January and 1.5 its middle.
    @Restart
    weather: WeatherSettings {
        /// The world's mean latitude, in degrees north.
        latitude: f64 = 35.0, from -90 to 90;
        /// The top and bottom rows lie this many degrees north of latitude, and the middle row as many south.
        latitude_swing: f64 = 20.0, from 0 to 90;
        /// The tilt of the world's axis in degrees, which makes summer days long.
        axial_tilt: f64 = 23.44, from 0 to 90;
        /// The width of a clear or overcast region, in sectors.
        cloud_size: f64 = 14.0, from 4 to 1000;
        /// The share of the sunlight that an overcast sky holds back.
        cloud_shade: f64 = 0.75, from 0 to 1;
        /// Sectors that clouds and winds drift eastward in a game day.
        drift_east: f64 = 12.0, from -100 to 100;
        /// Sectors that clouds and winds drift southward in a game day.
        drift_south: f64 = 3.0, from -100 to 100;
        /// The mean wind speed in km/h.
        wind_mean: f64 = 25.0, from 0 to 200;
        /// How far the wind strays from its mean: the standard deviation of its logarithm.
        wind_spread: f64 = 0.42, from 0 to 1;
        /// The share by which the wind rises and falls over a year.
        wind_yearly_swing: f64 = 0.25, from 0 to 1;
        /// The windiest time of year.
        wind_peak_month: f64 = 1.5, from 1 to 13;
        /// The share by which the wind rises and falls over a day.
        wind_daily_swing: f64 = 0.12, from 0 to 1;
        /// The windiest hour.
        wind_peak_hour: f64 = 2.0, from 0 to 24;
        /// A river's highest discharge of the year, over its lowest.
        river_flood_ratio: f64 = 3.5, from 1 to 100;
        /// The time of year when rivers are highest.
        river_peak_month: f64 = 6.2, from 1 to 13;
        /// A sector has a river if it drains this many sectors, itself included. Used when the map is made.
        river_min_sectors: i32 = 3, from 1 to 1_000_000;
        /// Mean discharge, in cubic metres a second, for each sector drained. Used when the map is made.
        river_per_sector: i32 = 15, from 1 to 10_000;
    }

    /// Electricity. The types of facility are in the rule table facilities.toml.
    power: PowerSettings {
        /// The most facilities in one sector.
        facilities_per_sector: i32 = 4, from 0 to 100;
        /// The share of a facility's price that it costs at each update.
        facility_upkeep: f64 = 0.06, from 0 to 10;
        /// The MW that each civilian asks for, in a 100% sector that has a product.
        demand_per_civilian: f64 = 0.002, from 0 to 10;
        /// The share by which each level of technology adds to that.
        demand_per_tech: f64 = 0.0, from 0 to 10;
        /// The share by which work rises in a sector that has a product, when all demand is met.
        work_bonus: f64 = 0.25, from 0 to 10;
        /// The share by which it falls, when there is a demand and none of it is met.
        work_penalty: f64 = 0.0, from 0 to 0.9;
    }

    /// Bureaucratic Time Units, which pay for commands.
    btu: BtuSettings {
        /// The most BTUs that a country holds, and what it starts with.
        max: i32 = 512, from 1 to 30_000;
        /// Civilians in a 100% capital who make one BTU in one ETU.
        civilians_per_btu: f64 = 25.0, from 0.01 to 10_000;
        /// Civilians in the capital beyond this many make no BTUs.
        max_civilians: i32 = 999, from 1 to 9999;
        /// The longest absence that earns BTUs, in ETUs.
        max_etus: i32 = 336, from 1 to 1_000_000;
    }

    /// Game options.
    options: Options {
        /// Tech and research leak to every country. Off, they leak only to allies.
        all_bleed: bool = true;
        /// Land units may march through allies' sectors.
        allied_passage: bool = false;
        /// Only the update makes the power report, and `power new` is turned off.
        auto_power: bool = false;
        /// A country that runs out of BTUs is refilled. `--blitz` turns it on.
        blitz: bool = false;
        /// Bridge towers can be built.
        bridgetowers: bool = false;
        /// Any land holds up a bridge span. Off, only a bridge head or tower does.
        easy_bridges: bool = true;
        /// Nukes leave fallout.
        fallout: bool = true;
        /// The deity's gifts and edits make news.
        godnews: bool = true;
        /// Gold and oil never run out.
        @Restart
        go_renew: bool = false;
        /// Has no effect. It is accepted because Wolfpack Empire has it.
        guinea_pigs: bool = false;
        /// A country can deal only with those that it has found. In a game that was made without it, all know each other.
        hidden: bool = false;
        /// Troops moving in after an attack can be interdicted.
        interdict_att: bool = true;
        /// Countries can lend each other money.
        loans: bool = false;
        /// With HIDDEN, contact fades unless it is renewed.
        lose_contact: bool = false;
        /// Goods and units can be auctioned.
        market: bool = false;
        /// Mobility comes ETU by ETU and not at the update, and what is new starts below 0.
        @Restart
        mob_access: bool = false;
        /// Nobody needs food.
        nofood: bool = true;
        /// Ships pay no mobility to fire.
        nomobcost: bool = true;
        /// Forts cannot fire.
        no_fort_fire: bool = false;
        /// There is no plague.
        no_plague: bool = true;
        /// Highways and bridges carry rail. Off, rail is built with `improve`.
        @Restart
        railways: bool = true;
        /// Research sets how many people a sector holds.
        res_pop: bool = false;
        /// Night, cloud, wind and floods bear on war, radar runs on electricity, and facilities can be destroyed.
        storms: bool = false;
        /// Gold bars take no damage.
        super_bars: bool = false;
        /// Technology costs more in a populous country.
        tech_pop: bool = false;
    }

    /// What a new country gets.
    start: StartSettings {
        /// A new country's money.
        start_cash: i32 = 25_000, from 0 to 1_000_000_000;
        /// A new country's technology level.
        start_tech: f64 = 0.0, from 0 to 10_000;
        /// A new country's research level.
        start_research: f64 = 0.0, from 0 to 10_000;
        /// A new country's education level.
        start_edu: f64 = 0.0, from 0 to 10_000;
        /// A new country's happiness level.
        start_happy: f64 = 0.0, from 0 to 10_000;
        /// Mobility in each sanctuary.
        startmob: i32 = 127, from 0 to 127;
        /// Sets all five resources of both sanctuaries to 100.
        at_least_one_100: bool = true;
        /// Gives every country the deity's coordinates. Off, its capital is its 0,0.
        players_at_00: bool = false;
    }

    /// Births, food and work. Rates are for one ETU.
    people: PeopleSettings {
        /// Births for each civilian.
        obrate: f64 = 0.005, from 0 to 1;
        /// Births for each uncompensated worker.
        uwbrate: f64 = 0.0025, from 0 to 1;
        /// Food that one person eats.
        eatrate: f64 = 0.0005, from 0 to 1;
        /// Food that one birth takes.
        babyeat: f64 = 0.006, from 0 to 10;
        /// Food that one unit of work gathers in a hungry sector.
        fcrate: f64 = 0.0013, from 0 to 10;
        /// The most food that one point of fertility grows in a hungry sector.
        fgrate: f64 = 0.0012, from 0 to 10;
        /// The most unused work that a sector keeps for the next update.
        rollover_avail_max: i32 = 50, from 0 to 9999;
    }

    /// Dollars for each ETU. A negative figure is a cost.
    money: MoneySettings {
        /// Dollars in one ETU for each civilian.
        money_civ: f64 = 0.0083333, from -100 to 100;
        /// Dollars in one ETU for each uncompensated worker.
        money_uw: f64 = 0.0017777, from -100 to 100;
        /// Dollars in one ETU for each soldier.
        money_mil: f64 = -0.0833333, from -100 to 100;
        /// Dollars in one ETU for each reservist.
        money_res: f64 = -0.0083333, from -100 to 100;
        /// Dollars in one ETU for each gold bar in a bank.
        bankint: f64 = 0.25, from -100 to 100;
        /// Dollars in one ETU for each dollar of a ship's price.
        money_ship: f64 = -0.001, from -1 to 1;
        /// Dollars in one ETU for each dollar of a plane's price.
        money_plane: f64 = -0.001, from -1 to 1;
        /// Dollars in one ETU for each dollar of a land unit's price.
        money_land: f64 = -0.001, from -1 to 1;
    }

    /// Technology, research, education and happiness.
    levels: LevelSettings {
        /// Tech gained in one update counts in full up to here.
        easy_tech: f64 = 1.0, from 0 to 10_000;
        /// The base of the logarithm that damps tech gained beyond easy_tech. 1 turns damping off.
        tech_log_base: f64 = 2.0, from 1 to 1000;
        /// ETUs in which tech and research fall by 1%. 0 is never.
        level_age_rate: f64 = 96.0, from 0 to 1_000_000;
        /// Divides the tech and research that leak from other countries. 0 is no leak.
        ally_factor: f64 = 2.0, from 0 to 1000;
        /// ETUs over which education is averaged.
        edu_avg: f64 = 192.0, from 0 to 1_000_000;
        /// ETUs over which happiness is averaged.
        hap_avg: f64 = 48.0, from 0 to 1_000_000;
        /// Civilian-ETUs that one class of graduates serves.
        edu_cons: f64 = 600_000.0, from 0 to 1e12;
        /// Civilian-ETUs that one happy stroller serves.
        hap_cons: f64 = 600_000.0, from 0 to 1e12;
    }

    /// Mobility gained in one ETU, and the most that can be saved up.
    mobility: MobilitySettings {
        /// A sector's gain of mobility in one ETU.
        sect_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A sector's greatest mobility.
        sect_mob_max: i32 = 127, from 1 to 127;
        /// With MOB_ACCESS, what is new or newly taken starts with the ETUs of an update, over this, below 0.
        sect_mob_neg_factor: i32 = 2, from 1 to 1_000_000;
        /// A ship's gain of mobility in one ETU.
        ship_mob_scale: f64 = 1.5, from 0 to 1000;
        /// A ship's greatest mobility.
        ship_mob_max: i32 = 127, from 1 to 127;
        /// A plane's gain of mobility in one ETU.
        plane_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A plane's greatest mobility.
        plane_mob_max: i32 = 127, from 1 to 127;
        /// A land unit's gain of mobility in one ETU.
        land_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A land unit's greatest mobility, which is also the limit of its fortification.
        land_mob_max: i32 = 127, from 1 to 127;
        /// Mountains, wilderness, plains, highways and bridges cost what they do in Wolfpack Empire, unless your own
        /// sectors.toml has changed their cost.
        @Restart
        wolfpack_costs: bool = false;
    }

    /// Marching and land mines.
    march: MarchSettings {
        /// A step costs this, over the unit's effective speed, times the sector cost and sector_cost_factor.
        speed_constant: f64 = 480.0, from 0 to 100_000;
        /// Scales the sector cost in the cost of a step, with speed_constant.
        sector_cost_factor: f64 = 5.0, from 0 to 1000;
        /// The lowest sector cost for a land unit.
        min_sector_cost: f64 = 0.01, from 0.001 to 100;
        /// Percent chance, for each mine in a sector, that a unit entering it hits one.
        mine_hit_percent: f64 = 5.0, from 0 to 100;
        /// The most mines that an engineer removes in one pass.
        mines_per_sweep: i32 = 5, from 0 to 1000;
    }

    /// Building and repair.
    building: BuildingSettings {
        /// The most efficiency that a ship gains in one ETU.
        ship_grow_scale: f64 = 3.0, from 0 to 100;
        /// The most efficiency that a plane gains in one ETU.
        plane_grow_scale: f64 = 2.0, from 0 to 100;
        /// The most efficiency that a land unit gains in one ETU.
        land_grow_scale: f64 = 2.0, from 0 to 100;
        /// The hcm in a bridge span.
        buil_bh: i32 = 100, from 0 to 9999;
        /// The price of a span.
        buil_bc: f64 = 1000.0, from 0 to 1e9;
        /// The tech that a span takes.
        buil_bt: f64 = 10.0, from 0 to 10_000;
        /// The hcm in a bridge tower.
        buil_tower_bh: i32 = 300, from 0 to 9999;
        /// The price of a tower.
        buil_tower_bc: f64 = 3000.0, from 0 to 1e9;
        /// The tech that a tower takes.
        buil_tower_bt: f64 = 100.0, from 0 to 10_000;
        /// Research that a nuke takes for each point of its tech. 0 is none.
        drnuke_const: f64 = 0.0, from 0 to 100;
    }

    /// Combat and damage.
    combat: CombatSettings {
        /// A new land unit's retreat percentage. Less happiness, it is the lowest allowed.
        morale_base: i32 = 42, from 0 to 100;
        /// Mobility that a land unit pays in a battle, times the share of its side that fell.
        combat_mob: f64 = 5.0, from 0 to 1000;
        /// Scales damage to people.
        people_damage: f64 = 1.0, from 0 to 100;
        /// Scales the damage that land units take from a hit on their sector.
        unit_damage: f64 = 0.3, from 0 to 100;
        /// The share of a pinpoint hit that the sector takes too.
        collateral_dam: f64 = 0.1, from 0 to 100;
        /// Scales a land unit's strength in an assault or boarding.
        assault_penalty: f64 = 0.5, from 0 to 100;
        /// Scales all firing ranges.
        fire_range_factor: f64 = 1.0, from 0 to 100;
        /// Scales flak damage.
        flakscale: f64 = 1.75, from 0 to 100;
        /// A torpedo does this less 2, plus two dice of this many sides.
        torpedo_damage: i32 = 40, from 1 to 1000;
        /// The greatest distance at which a fort interdicts.
        fort_max_interdiction_range: i32 = 8, from 0 to 100;
        /// The greatest distance at which a land unit interdicts.
        land_max_interdiction_range: i32 = 8, from 0 to 100;
        /// The greatest distance at which a ship interdicts.
        ship_max_interdiction_range: i32 = 8, from 0 to 100;
        /// Adds to the rate at which fallout decays.
        decay_per_etu: f64 = 0.006, from 0 to 100;
        /// The share of a sector's fallout that reaches each neighbour in one ETU.
        fallout_spread: f64 = 0.005, from 0 to 1;
    }

    /// The market and trade ships.
    trade: TradeSettings {
        /// Seconds that an auction of goods runs.
        mark_delay: i32 = 7200, from 0 to 10_000_000 SECONDS;
        /// Seconds that an auction of a unit runs.
        trade_delay: i32 = 7200, from 0 to 10_000_000 SECONDS;
        /// Scales the price that a buyer of goods pays.
        buytax: f64 = 1.0, from 0 to 100;
        /// The share of the price that the seller of a unit gets.
        tradetax: f64 = 0.99, from 0 to 1;
        /// The distance from which a trade ship earns trade_1.
        trade_1_dist: i32 = 8, from 0 to 10_000;
        /// The distance from which a trade ship earns trade_2.
        trade_2_dist: i32 = 14, from 0 to 10_000;
        /// The distance from which a trade ship earns trade_3.
        trade_3_dist: i32 = 25, from 0 to 10_000;
        /// Profit for each sector of a short voyage, as a share of the ship's price.
        trade_1: f64 = 0.025, from 0 to 100;
        /// Profit for each sector of a middling voyage, as a share of the ship's price.
        trade_2: f64 = 0.035, from 0 to 100;
        /// Profit for each sector of a long voyage, as a share of the ship's price.
        trade_3: f64 = 0.05, from 0 to 100;
        /// The extra share for selling in a foreign harbor.
        trade_ally_bonus: f64 = 0.2, from 0 to 100;
        /// What a foreign harbor's owner gets, as a share of a trade ship's earnings before the bonus.
        trade_ally_cut: f64 = 0.1, from 0 to 100;
    }
}
