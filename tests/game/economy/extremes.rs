//! No figure that a deity can set makes an update or a forecast overflow. If one did, it would be undone.

use crate::support::{Game, assert_hides};

const ALL_OPTIONS: &str = "options = { nofood = false, no_plague = false, res_pop = true, tech_pop = true }";

/// The top of each range that the update reads.
const HIGHEST: &str = "time.etus_per_update = 1000
    people = { obrate = 1, uwbrate = 1, eatrate = 1, babyeat = 10, fcrate = 10, fgrate = 10, rollover_avail_max = 9999 }
    money = { money_civ = 100, money_uw = 100, money_mil = 100, money_res = 100, bankint = 100, money_ship = 1 }
    levels = { easy_tech = 10000, tech_log_base = 1000, level_age_rate = 0.001, edu_cons = 1e12, hap_cons = 1e12 }
    mobility = { sect_mob_scale = 1000, ship_mob_scale = 1000, plane_mob_scale = 1000, land_mob_scale = 1000 }
    building = { ship_grow_scale = 100, plane_grow_scale = 100, land_grow_scale = 100 }
    combat = { people_damage = 100, decay_per_etu = 100, fallout_spread = 1 }
    power = { work_bonus = 10, facility_upkeep = 10 }";

/// The bottom, where most of them are divisors.
const LOWEST: &str = "time.etus_per_update = 1
    people = { obrate = 0, uwbrate = 0, eatrate = 0, babyeat = 0, fcrate = 0, fgrate = 0, rollover_avail_max = 0 }
    money = { money_civ = -100, money_uw = -100, money_mil = -100, money_res = -100, bankint = -100, money_land = -1 }
    levels = { easy_tech = 0, tech_log_base = 1, level_age_rate = 0, ally_factor = 0, edu_avg = 0, hap_avg = 0 }
    combat = { decay_per_etu = 0, fallout_spread = 0 }";

/// Every industry and every kind of unit, crammed full, in a country of this wealth and learning.
fn crammed(wealth: &str, level: &str) -> String {
    let industries = "updimgh*aojkftrlb%e^".chars().zip(0..);
    let mut lines: Vec<String> =
        industries.map(|(letter, n)| format!("designate {},{} {letter}", 2 + n % 7 * 2, n / 7 * 2)).collect();
    lines.extend("cmsgpidbfolhur".chars().map(|item| format!("give {item} 0:14,0:4 9999")));
    lines.push(format!(
        "give p 0:14,2 -9999
        edit l 0:14,0:4 e 100 a 9999 i 100 g 100 f 100 c 100 u 100 D 0,0
        edit l 0:14,1 x 255 X 1 l 127 p 1 t 32767 S f
        edit l 0:14,3 O 2 F 9999 m -127
        edit l 0,8 f 100 c 100
        edit s 0 O 1 L 0,8 t od E 20 T 32767 c 9999 m 9999 f 9999
        edit s 1 O 1 L 0,8 t car E 20 T 32767 m 9999
        edit p 0 O 1 l 0,8 T f2 e 10 t 32767 s 1
        edit u 0 O 1 L 1,1 T eng e 10 t 32767 m 9999 M 127
        edit c 1 M {wealth} m 2000000000 T {level} R {level} E {level} H {level}
        edit c 2 s 4"
    ));
    lines.join("\n")
}

#[test]
fn nothing_overflows() {
    for settings in ["", HIGHEST, LOWEST] {
        for (wealth, level) in [("99999999999999999999", "1e300"), ("-99999999999999999999", "0"), ("900000", "50")] {
            let (_game, mut deity, mut player) =
                Game::opened(&format!("{ALL_OPTIONS}\n{settings}"), &crammed(wealth, level));
            player.run("threshold b * 5000");
            for turn in 2..=4 {
                for forecast in ["budget", "production *", "neweff *", "starvation"] {
                    assert_hides(&player.run(forecast), "a bug in the server|NaN");
                }
                deity.run("force");
                assert_eq!(deity.total("game", "*", "turn"), turn, "{wealth} {level} with:\n{settings}");
                assert_hides(&player.run("read yes"), "NaN");
                assert!(deity.xdump("nat", "*").iter().all(|row| {
                    ["tech", "research", "education", "happiness"].iter().all(|level| row[*level].number() >= 0.0)
                }));
            }
        }
    }
}
