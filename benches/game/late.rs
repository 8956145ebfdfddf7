//! A late game: every country is at war with its neighbours, and has hundreds of units on missions.

use super::{Bench, RUNS, Script, USUAL, percentile, report, time};

/// A country has this many units of each kind, in stacks of [`STACK`]. Its ships lie off its eastern coast, and
/// the rest stand near its western one, within reach of its neighbour's ships.
const UNITS: usize = 128;
const STACK: usize = 16;
/// Numbers below this are left to the cavalry.
const FIRST_UNIT: usize = 100;
const MISSIONS: &str = "mission ship * interdiction .
    mission land ?type=art * interdiction .
    mission land ?type=inf * reserve .
    mission plane ?type=f2 * air .
    mission plane ?type=jl * interdiction .";

fn arm(bench: &mut Bench, country: usize) {
    let (x, y) = USUAL.corner(country as i32);
    let (border, sea) = (x + 2, x + USUAL.extent.0);
    let land = format!("{x}:{},{y}:{}", sea - 1, y + USUAL.extent.1 - 1);
    bench.deity.script(&format!("edit c {country} T 350\ngive m {land} 50\ngive p {land} 500\ngive s {land} 200"));
    for stack in 0..UNITS / STACK {
        let first = FIRST_UNIT + (country - 1) * UNITS + stack * STACK;
        let numbers = (first..first + STACK).map(|number| number.to_string()).collect::<Vec<_>>().join("/");
        let (row, is_even) = (y + 2 * stack as i32, stack % 2 == 0);
        let (troops, planes) = if is_even { ("art g 10 m 25", "f2") } else { ("inf m 100", "jl") };
        bench.deity.script(&format!(
            "edit l {border},{row} s * e 100
             edit s {numbers} O {country} L {sea},{row} t dd T 350 E 100 M 127 m 60 g 4 s 40
             edit u {numbers} O {country} L {border},{row} T {troops} t 350 e 100 M 127 s 40
             edit p {numbers} O {country} l {border},{row} T {planes} t 350 e 100 m 127 r 127"
        ));
    }
}

pub fn war(bench: &mut Bench) {
    let (countries, across) = (bench.players.len(), USUAL.countries.0 as usize);
    for country in 1..=countries {
        arm(bench, country);
        let beside = |step: usize| (country - 1) / across * across + (country - 1 + step) % across + 1;
        let wars = format!("declare war {}\ndeclare war {}", beside(1), beside(across - 1));
        bench.players[country - 1].script(&format!("{wars}\n{MISSIONS}"));
    }
    let on_missions = |table| bench.deity.xdump(table, "* ?mission>0").len();
    report("units on missions", ["ship", "plane", "land"].map(on_missions).iter().sum::<usize>() as f64);

    let updates = (0..RUNS).map(|_| time(|| bench.deity.run("force"))).collect();
    report("update, ms", 1e3 * percentile(updates, 0.5));
    let scripts: [(&str, Script, usize); 3] = [
        ("march", |country| format!("march {country} jh\nmarch {country} gh"), 4),
        ("land *", |_| "land *".to_owned(), 2),
        ("navigate under interdiction", |country| format!("navigate {} jh", FIRST_UNIT + (country - 1) * UNITS), 1),
    ];
    for (name, script, times) in scripts {
        report(&format!("{name}, µs"), 1e6 * bench.all_at_once(script, times).as_secs_f64());
    }
    let damaged = bench.deity.xdump("ship", "* ?effic<100").len();
    let sunk = countries * UNITS - bench.deity.xdump("ship", "* ?owner>0").len();
    report("ships hit", (damaged + sunk) as f64);
    assert!(damaged + sunk > 0, "no mission was carried out");
}
