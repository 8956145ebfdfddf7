use super::calendar::{Date, START, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MONTH, TICKS_PER_YEAR};
use super::*;

const GRID: Grid = Grid { width: 64, height: 32 };
const SEEDS: [u64; 4] = [0, 1, 2, u64::MAX];

/// Every quantity that differs from place to place.
const QUANTITIES: [fn(&Sky, Point) -> f64; 4] = [Sky::cloud, Sky::clear_sky, Sky::irradiance, Sky::wind];

fn weather(seed: u64) -> Weather {
    weather_of(GRID, seed)
}

fn weather_of(grid: Grid, seed: u64) -> Weather {
    Weather::new(Config::for_test(&format!("[world]\nwidth = {}\nheight = {}", grid.width, grid.height)), seed)
}

fn centre(x: i32, y: i32) -> Point {
    Point::centre_of(GRID.place(x, y))
}

/// The tick of a date and hour in year 1.
fn tick_of(month: Tick, day: Tick, hour: Tick, minute: Tick) -> Tick {
    (month - 1) * TICKS_PER_MONTH + (day - 1) * TICKS_PER_DAY + (hour * 60 + minute) * TICKS_PER_HOUR / 60
}

/// A sample of a year's ticks. The step shares no factor with a day, so every time of day has its turn.
fn year() -> impl Iterator<Item = Tick> {
    (0..TICKS_PER_YEAR).step_by(37)
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn share(values: &[f64], test: impl Fn(f64) -> bool) -> f64 {
    mean(values.iter().map(|&value| f64::from(test(value))))
}

/// A year of one quantity at each of many places: on several seeds, and in worlds from the smallest to the largest.
fn years_of(quantity: fn(&Sky, Point) -> f64) -> Vec<Vec<f64>> {
    let mut years = Vec::new();
    for grid in [GRID, Grid::new(4, 2), Grid::new(184, 88), Grid::new(4096, 2048)] {
        for weather in SEEDS.map(|seed| weather_of(grid, seed)) {
            let skies: Vec<Sky> = year().map(|tick| weather.at(tick)).collect();
            for point in (0..6).map(|n| Point::centre_of(grid.place(n * 23, n * 7))) {
                years.push(skies.iter().map(|sky| quantity(sky, point)).collect());
            }
        }
    }
    years
}

#[test]
fn every_place_has_a_moderate_mean_wind_and_few_storms() {
    let years = years_of(Sky::wind);
    for winds in &years {
        let mean = mean(winds.iter().copied());
        assert!((18.0..32.0).contains(&mean), "{mean}");
        assert!(share(winds, |wind| wind > 90.0) < 0.02);
        assert!(winds.iter().all(|&wind| wind >= 0.0));
    }
    assert!(years.concat().iter().any(|&wind| wind > 90.0), "storms do happen");
    assert!((mean(years.concat()) - 25.0).abs() < 0.5);
}

#[test]
fn every_place_has_clear_spells_and_overcast_ones() {
    for clouds in years_of(Sky::cloud) {
        assert!(share(&clouds, |cloud| cloud < 0.2) >= 0.1 && share(&clouds, |cloud| cloud > 0.8) >= 0.1);
        assert!(clouds.iter().all(|cloud| (0.0..=1.0).contains(cloud)));
    }
}

/// The mean wind at these ticks, over several seeds and places.
fn mean_wind(ticks: impl Iterator<Item = Tick>) -> f64 {
    let weathers = SEEDS.map(weather);
    let skies = ticks.flat_map(|tick| weathers.iter().map(move |weather| weather.at(tick)));
    mean(skies.map(|sky| mean((0..8).map(|n| sky.wind(centre(n * 23, n * 7))))))
}

#[test]
fn nights_are_windier_than_afternoons() {
    let at_hour = |hour| mean_wind((tick_of(1, 1, hour, 0)..TICKS_PER_YEAR).step_by(TICKS_PER_DAY as usize));
    let ratio = at_hour(2) / at_hour(14);
    assert!((ratio - 1.12 / 0.88).abs() < 0.05, "{ratio}");
}

#[test]
fn winters_are_windier_than_summers() {
    let in_month = |month| mean_wind((0..4 * TICKS_PER_YEAR).step_by(97).filter(|&tick| Date::of(tick).month == month));
    let ratio = in_month(1) / in_month(7);
    assert!((ratio - 1.25 / 0.75).abs() < 0.15, "{ratio}");
}

#[test]
fn nights_are_dark_and_noons_are_not() {
    let weather = weather(1);
    for midnight in (0..TICKS_PER_YEAR).step_by(TICKS_PER_DAY as usize) {
        for point in [centre(0, 0), centre(8, 8), centre(16, 16)] {
            let sunlight = |hour| weather.at(midnight + hour * TICKS_PER_HOUR).irradiance(point);
            assert_eq!([0, 3, 21].map(sunlight), [0.0; 3]);
            assert!(sunlight(12) > 40.0);
        }
    }
}

#[test]
fn summer_days_are_longer_and_most_so_in_the_north() {
    let weather = weather(1);
    let hours_of_daylight = |month, row| {
        let day = tick_of(month, 5, 0, 0)..tick_of(month, 6, 0, 0);
        day.filter(|&tick| weather.at(tick).clear_sky(centre(0, row)) > 0.0).count() as Tick / TICKS_PER_HOUR
    };
    assert_eq!([hours_of_daylight(6, 0), hours_of_daylight(12, 0)], [17, 6]);
    assert_eq!([hours_of_daylight(6, 16), hours_of_daylight(12, 16)], [12, 11]);
}

/// The figures are from pvlib 0.16.1: `clearsky.haurwitz` of `solarposition.solar_zenith_analytical`, given a latitude
/// of 35 + 20 cos(2π row / 32), 15° of hour angle for each hour from noon, and a declination of
/// -23.44 cos(2π (fraction of the year + 10 / 365)).
#[test]
fn clear_sky_agrees_with_pvlib() {
    for (row, tick, expected) in [
        (0, tick_of(6, 5, 12, 0), 872.808),
        (0, tick_of(12, 5, 12, 0), 164.277),
        (0, tick_of(6, 5, 4, 0), 26.867),
        (0, tick_of(12, 5, 8, 0), 0.000),
        (8, tick_of(5, 1, 9, 0), 719.790),
        (8, tick_of(3, 4, 17, 20), 96.756),
        (8, tick_of(9, 3, 6, 40), 139.921),
        (16, tick_of(1, 1, 12, 0), 804.037),
        (16, tick_of(7, 2, 15, 32), 636.500),
        (27, tick_of(10, 6, 10, 16), 410.133),
    ] {
        let clear_sky = weather(1).at(tick).clear_sky(centre(row, row));
        assert!((clear_sky - expected).abs() < 0.001, "row {row} on {}: {clear_sky}", Date::of(tick));
    }
}

#[test]
fn cloud_takes_up_to_three_quarters_of_the_light() {
    let sky = weather(1).at(START);
    for point in GRID.places().map(Point::centre_of) {
        let let_through = sky.irradiance(point) / sky.clear_sky(point);
        assert!((let_through - (1.0 - 0.75 * sky.cloud(point).powf(3.4))).abs() < 1e-12);
    }
}

#[test]
fn rivers_peak_in_early_june_at_three_to_four_times_their_winter_low() {
    let weather = weather(1);
    let mut factors: Vec<(f64, Date)> = year().map(|tick| (weather.at(tick).river_factor(), Date::of(tick))).collect();
    factors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let ((low, driest), (high, wettest)) = (factors[0], factors[factors.len() - 1]);
    assert_eq!((wettest.month, wettest.day, driest.month), (6, 2, 12));
    assert!((3.0..4.0).contains(&(high / low)));
    assert!((mean(factors.iter().map(|(factor, _)| *factor)) - 1.0).abs() < 0.001);
}

#[test]
fn nothing_jumps_from_one_tick_to_the_next() {
    for weather in [weather(1), weather(2), weather_of(Grid::new(4, 2), 3)] {
        // The last tick is the eve of a new day and a new year.
        for tick in year().chain([TICKS_PER_YEAR - 1]) {
            let (now, next, point) = (weather.at(tick), weather.at(tick + 1), centre(5, 9));
            assert!((now.cloud(point) - next.cloud(point)).abs() < 0.02);
            assert!((now.irradiance(point) - next.irradiance(point)).abs() < 30.0);
            assert!((now.wind(point) / next.wind(point) - 1.0).abs() < 0.06);
            assert!((now.river_factor() - next.river_factor()).abs() < 0.001);
        }
    }
}

#[test]
fn there_is_no_seam_at_the_edges_of_the_world() {
    const HAIR: f64 = 1e-9;
    for grid in [GRID, Grid::new(4, 2), Grid::new(202, 14)] {
        let (sky, world) = (weather_of(grid, 1).at(START), Point::far_corner(grid));
        for along in (0..50).map(|step| f64::from(step) * 0.7) {
            let west_and_east = (Point { x: HAIR, y: along }, Point { x: world.x - HAIR, y: along });
            let north_and_south = (Point { x: along, y: HAIR }, Point { x: along, y: world.y - HAIR });
            for (a, b) in [west_and_east, north_and_south] {
                assert!(QUANTITIES.iter().all(|quantity| (quantity(&sky, a) - quantity(&sky, b)).abs() < 1e-4));
            }
        }
    }
}

#[test]
fn two_points_in_one_sector_differ_a_little() {
    let sky = weather(1).at(START);
    for quantity in [Sky::cloud, Sky::irradiance, Sky::wind] {
        let pair = |point: Point| (quantity(&sky, point.shifted(-0.2, 0.0)), quantity(&sky, point.shifted(0.2, 0.0)));
        let pairs: Vec<(f64, f64)> = GRID.places().map(Point::centre_of).map(pair).collect();
        assert!(pairs.iter().all(|(west, east)| west != east));
        let difference =
            mean(pairs.iter().map(|(west, east)| (west - east).abs())) / mean(pairs.iter().map(|pair| pair.0));
        assert!((0.005..0.15).contains(&difference), "{difference}");
    }
}

#[test]
fn fronts_drift_east_across_the_map() {
    for weather in SEEDS.map(weather) {
        let (before, after) = (weather.at(START), weather.at(START + 8 * TICKS_PER_HOUR));
        let mismatch = |east: i32| {
            let points = GRID.places().step_by(3).map(Point::centre_of);
            mean(points.map(|point| (before.cloud(point) - after.cloud(point.shifted(east.into(), 1.0))).abs()))
        };
        let moved = (-8..=8).min_by(|&a, &b| mismatch(a).total_cmp(&mismatch(b))).unwrap();
        assert!((3..=5).contains(&moved), "{moved}");
        assert!(mismatch(moved) < mismatch(0) / 2.0);
    }
}

/// The mean length of a run of cloudy readings or of fair ones. Turns near the middle, from small clouds, end none.
fn mean_spell(clouds: impl Iterator<Item = f64>) -> f64 {
    let clouds: Vec<f64> = clouds.collect();
    let mut spells: Vec<bool> =
        clouds.iter().filter(|cloud| !(0.3..0.7).contains(*cloud)).map(|&cloud| cloud > 0.5).collect();
    spells.dedup();
    clouds.len() as f64 / spells.len() as f64
}

#[test]
fn clear_and_overcast_regions_are_ten_to_twenty_sectors_wide_and_last_a_day_or_two() {
    let wide = Grid::new(4096, 32);
    for weather in SEEDS.map(|seed| weather_of(wide, seed)) {
        let sky = weather.at(START);
        let width = mean_spell((0..wide.width).step_by(2).map(|x| sky.cloud(Point::centre_of(wide.place(x, 0)))));
        assert!((10.0..20.0).contains(&width), "{width}");
        let hours = (0..TICKS_PER_YEAR).step_by(TICKS_PER_HOUR as usize);
        let hours = mean_spell(hours.map(|tick| weather.at(tick).cloud(Point::default())));
        assert!((24.0..48.0).contains(&hours), "{hours}");
    }
}

#[test]
fn extreme_settings_and_ticks_still_give_numbers() {
    let settings = "[weather]\nlatitude = 90\nlatitude_swing = 90\naxial_tilt = 90\ncloud_size = 4\ndrift_east = -100\n\
                    wind_spread = 1\nwind_yearly_swing = 1\nwind_daily_swing = 1\nriver_flood_ratio = 100";
    let weather = Weather::new(Config::for_test(settings), 1);
    for sky in [Tick::MIN, -1, 0, START, Tick::MAX].map(|tick| weather.at(tick)) {
        assert!(QUANTITIES.iter().all(|quantity| (0.0..2000.0).contains(&quantity(&sky, centre(63, 31)))));
        assert!(sky.river_factor() > 0.0);
    }
}

/// A running game's weather would change under its players if these did.
#[test]
fn the_weather_is_the_same_in_every_release() {
    let readings = |seed, tick, point| {
        let sky = weather(seed).at(tick);
        (QUANTITIES.map(|quantity| quantity(&sky, point)), sky.river_factor())
    };
    assert_eq!(
        readings(1, START, centre(0, 0)),
        ([0.9283480712022809, 609.1037959546802, 254.31538647433433, 14.106376816213926], 1.4598975727197234)
    );
    assert_eq!(
        readings(2, START, centre(0, 0)),
        ([0.04167015381211869, 609.1037959546802, 609.0945242856257, 18.43574781678697], 1.4598975727197234)
    );
    assert_eq!(
        readings(1, 10 * TICKS_PER_YEAR + 200, centre(41, 19)),
        ([0.4012726385388337, 705.5894741216689, 681.8589233103944, 25.955637327055918], 0.5040218752262118)
    );
}
