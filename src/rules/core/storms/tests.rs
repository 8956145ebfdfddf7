use super::*;
use crate::world::Dice;

const STORMS: &str = "[options]\nSTORMS = true";

fn world(settings: &str, seed: u64) -> World {
    let mut world = World::blank(Config::for_test(settings), Dice::new(0));
    world.state.edit(|state| state.weather_seed = seed);
    world
}

/// Run with `--nocapture` for the figures.
#[test]
fn each_kind_of_weather_has_its_share_of_the_year() {
    const HAZARDS: [Hazard; 5] = [Hazard::Gale, Hazard::Storm, Hazard::Flood, Hazard::Overcast, Hazard::Night];
    let mut by_seed = Vec::new();
    for seed in 0..20 {
        let world = world(STORMS, seed);
        let places: Vec<Place> = world.grid.places().step_by(53).collect();
        let (start, mut found, mut readings) = (Outlook::of(&world), [0.0; 5], 0.0);
        for outlook in (0..TICKS_PER_YEAR).step_by(47).map(|ticks| start.later(ticks)) {
            for &at in &places {
                readings += 1.0;
                for (found, hazard) in found.iter_mut().zip(HAZARDS) {
                    *found += f64::from(outlook.has(hazard, at));
                }
            }
        }
        by_seed.push(found.map(|found| 100.0 * found / readings));
    }
    let means = [5.0..10.0, 1.0..2.0, 24.5..25.5, 15.0..35.0, 49.0..51.0];
    for (index, wanted) in means.into_iter().enumerate() {
        let shares = || by_seed.iter().map(|shares| shares[index]);
        let mean = shares().sum::<f64>() / by_seed.len() as f64;
        let (least, most) = (shares().fold(100.0, f64::min), shares().fold(0.0, f64::max));
        println!("{:?}: {mean:.2}% of the time, and by seed {least:.2} to {most:.2}%", HAZARDS[index]);
        assert!(wanted.contains(&mean), "{:?}: {mean}", HAZARDS[index]);
    }
}

#[test]
fn a_spell_begins_and_ends_at_the_ticks_that_it_names() {
    let world = world(STORMS, 3);
    let (start, mut checked) = (Outlook::of(&world), [0; 5]);
    for (number, at) in (0..).zip(world.grid.places().step_by(7)) {
        let outlook = start.later(number * 173);
        for hazard in [Hazard::Night, Hazard::Overcast, Hazard::Gale, Hazard::Storm, Hazard::Flood] {
            let Some(spell) = outlook.coming(hazard, at, 100) else { continue };
            let holds = |tick: Tick| outlook.later(tick - spell.now).has(hazard, at);
            assert!(holds(spell.from) && (spell.has_begun() || !holds(spell.from - 1)), "{spell:?}");
            assert!(spell.until.is_none_or(|until| holds(until - 1) && !holds(until)), "{spell:?}");
            checked[hazard as usize] += 1;
        }
    }
    assert!(checked.iter().all(|&spells| spells > 10), "{checked:?}");
}

#[test]
fn no_end_is_named_beyond_a_forecasts_reach() {
    let world = world(&format!("{STORMS}\n[storms]\ngale_wind = 0"), 3);
    assert_eq!(Outlook::of(&world).spell(Hazard::Gale, Place::default()).map(|spell| spell.until), Some(None));
}

#[test]
fn without_the_option_there_is_no_hazard() {
    let outlook = Outlook::of(&world("[storms]\nstorm_wind = 0", 3));
    assert!(!outlook.has(Hazard::Storm, Place::default()));
    assert_eq!(outlook.warnings(Place::default(), true), []);
}
