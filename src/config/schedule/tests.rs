use chrono::{Local, NaiveDateTime, TimeZone};
use proptest::prelude::*;

use super::*;
use crate::config::Config;

const FORMAT: &str = "%Y-%m-%d %H:%M";
/// A Friday, far from any change of the clocks.
const NOW: &str = "2027-01-08 12:00";

fn seconds(text: &str) -> i64 {
    Local.from_local_datetime(&NaiveDateTime::parse_from_str(text, FORMAT).unwrap()).unwrap().timestamp()
}

/// Up to four times, without their year and month.
fn coming(text: &str, settings: &str) -> Vec<String> {
    let times = Schedule::parse(text, Zone::default()).unwrap().times(
        seconds(NOW),
        seconds(NOW) + 1,
        4,
        &Config::for_test(settings).players,
    );
    times.into_iter().map(|time| Zone::default().local(time).unwrap().format("%d %H:%M").to_string()).collect()
}

#[test]
fn a_time_can_be_written_in_many_ways() {
    for text in [
        "2027-01-15 18:30",
        "Jan 15 18:30 2027",
        "15 Jan 2027 18:30",
        "2027-01-15T18:30:00",
        "2027/1/15\t18:30  # the final",
        "15-Jan-2027 18:30",
        "Friday, JANUARY 15th, 2027 at 6:30 PM",
        "next Fri 18:30",
        "NEXT friday at 6:30pm",
    ] {
        assert_eq!(coming(text, ""), ["15 18:30"], "{text}");
    }
}

#[test]
fn a_coming_skip_that_meets_no_update_is_found() {
    let text = "skip 2027-01-15 18:30
        2027-01-15 18:30
        every 6 hours until 2027-01-16 06:30
        skip 2027-01-15 18:30
        skip 2027-01-16 06:30
        skip 2027-01-16 06:00
        skip 2027-01-16 12:30
        skip 2026-01-01 00:00";
    let idle = Schedule::parse(text, Zone::default()).unwrap().idle_skips(seconds(NOW), seconds(NOW));
    assert_eq!(idle, ["2027-01-15 18:30", "2027-01-16 06:00", "2027-01-16 12:30"].map(seconds));
}

#[test]
fn directives_count_from_the_anchor() {
    for (text, times) in [
        ("# nothing\n\n", &[][..]),
        ("every 90 minutes", &["08 13:30", "08 15:00", "08 16:30", "08 18:00"]),
        ("every 1h30m until 2027-01-08 15:00", &["08 13:30", "08 15:00"]),
        ("2020-01-01 06:00\nevery day", &["09 06:00", "10 06:00", "11 06:00", "12 06:00"]),
        ("next Sat\nnext Mon 20:00\nnext Mon", &["09 12:00", "11 20:00", "18 20:00"]),
        ("every 24 hours\nskip next Sun\nskip 2027-01-11 12:01", &["09 12:00", "11 12:00", "12 12:00", "13 12:00"]),
        ("skip next Sat\nevery 2 days until next Mon\nnext Sat", &["09 12:00", "10 12:00"]),
    ] {
        assert_eq!(coming(text, ""), times, "{text}");
    }
}

#[test]
fn times_at_which_the_game_is_closed_are_dropped() {
    let hours = "players = { game_days = 'Sa Su', game_hours = '08:00-20:00' }";
    assert_eq!(coming("every 6 hours", hours), ["09 12:00", "09 18:00", "10 12:00", "10 18:00"]);
    assert!(coming("next Mon\nevery week", hours).is_empty());
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (text, cause) in [
        ("every 0 hours", "from one minute"),
        ("every 90s", "whole minutes"),
        ("every 6", "without a unit"),
        ("every month", "the unit \"month\""),
        ("every Friday 18:30", "every week"),
        ("every 1:30", "could be hours and minutes"),
        ("every 2 hours until", "no date"),
        ("evry 2 hours", "\"evry\" is not understood"),
        ("03/05/2027 18:30", "the day or the month first"),
        ("5 Mar 27 18:30", "four digits"),
        ("Mar 5 18:30", "no year"),
        ("2027-03-05", "no time of day"),
        ("2027-02-30 18:30", "no such date"),
        ("2027-03-05 24:00", "00:00 to 23:59"),
        ("2027-03-05 18:30:15", "to the minute"),
        ("2027-03-05 18:30 UTC", "local time"),
        ("Mon 2027-03-05 18:30", "is a Friday"),
        ("next week", "not understood"),
        ("every day at", "needs a time of day"),
        ("every at 20:00", "needs the days"),
        ("every day at 20", "like 20:00"),
        ("every day at 24:00", "00:00 to 23:59"),
        ("every day at 20:00 UTC", "without a time zone"),
        ("every day 20:00", "needs \"at\""),
        ("every Mon,Wed", "need \"at\""),
        ("every Mon,Wod at 20:00", "\"wod\" is neither"),
        ("every 2 days at 20:00", "\"2\" is neither"),
        ("skip 2027-03-05 until", "no date"),
        ("skip 2027-03-05 until 2027-03-04", "ends before it begins"),
    ] {
        let (line, problem) = Schedule::parse(&format!("# first\n{text}"), Zone::default()).unwrap_err();
        assert!(line == 2 && problem.contains(cause), "{text:?} gave {problem:?}");
    }
}

#[test]
fn the_very_ends_of_a_change_of_the_clocks_come_once() {
    let last = |zone: &str, text: &str| {
        let zone: Zone = zone.parse().unwrap();
        let times = Schedule::parse(text, zone).map_err(|(_, why)| why)?.times(0, 0, 9, &PlayerSettings::default());
        Ok::<_, String>(zone.local(times[times.len() - 1]).unwrap().format("%m-%d %H:%M %z").to_string())
    };
    for (zone, text, expected) in [
        ("Europe/Berlin", "2027-10-24 03:00\nnext Sun", "10-31 03:00 +0100"),
        ("Europe/Berlin", "2027-10-24 02:00\nnext Sun", "10-31 02:00 +0200"),
        ("Europe/Berlin", "2027-03-21 02:00\nnext Sun", "03-28 03:00 +0200"),
        ("Europe/Berlin", "2027-03-28 03:00", "03-28 03:00 +0200"),
        ("america/new_york", "2027-11-07 02:00", "11-07 02:00 -0500"),
        ("Australia/Lord_Howe", "2027-04-04 02:00", "04-04 02:00 +1030"),
    ] {
        assert_eq!(last(zone, text).as_deref(), Ok(expected), "{zone} {text}");
    }
    assert!(last("America/New_York", "2027-11-07 01:00").unwrap_err().contains("comes twice"));
    assert!(last("America/New_York", "2027-03-14 02:00").unwrap_err().contains("never comes"));
}

/// The first times of a schedule in a zone, from noon UTC of a day on.
fn in_zone(zone: &str, text: &str, day: &str, wanted: usize) -> Vec<String> {
    let zone: Zone = zone.parse().unwrap();
    let now = NaiveDateTime::parse_from_str(&format!("{day} 12:00"), FORMAT).unwrap().and_utc().timestamp();
    let times = Schedule::parse(text, zone).unwrap().times(now, now, wanted, &PlayerSettings::default());
    times.into_iter().map(|time| zone.local(time).unwrap().format("%d %H:%M%z").to_string()).collect()
}

#[test]
fn a_wall_clock_line_gives_one_update_a_day_through_both_changes_of_the_clocks() {
    for (zone, clock, day, expected) in [
        ("Europe/Berlin", "20:00", "2027-03-27", ["27 20:00+0100", "28 20:00+0200", "29 20:00+0200"]),
        ("Europe/Berlin", "20:00", "2027-10-30", ["30 20:00+0200", "31 20:00+0100", "01 20:00+0100"]),
        ("Europe/Berlin", "02:30", "2027-03-26", ["27 02:30+0100", "28 03:30+0200", "29 02:30+0200"]),
        ("Europe/Berlin", "02:30", "2027-10-29", ["30 02:30+0200", "31 02:30+0200", "01 02:30+0100"]),
        ("America/Nuuk", "23:30", "2027-03-26", ["26 23:30-0200", "28 00:30-0100", "28 23:30-0100"]),
        ("Antarctica/Troll", "01:30", "2027-03-26", ["27 01:30+0000", "28 03:30+0200", "29 01:30+0200"]),
    ] {
        assert_eq!(in_zone(zone, &format!("every day at {clock}"), day, 3), expected, "{zone} {clock}");
    }
}

#[test]
fn a_repeated_time_gives_no_second_update_when_the_schedule_is_read_in_between() {
    let zone: Zone = "Europe/Berlin".parse().unwrap();
    let first = NaiveDateTime::parse_from_str("2027-10-31 00:30", FORMAT).unwrap().and_utc().timestamp();
    let schedule = Schedule::parse("every day at 02:30", zone).unwrap();
    assert_eq!(schedule.times(first, first + 30, 1, &PlayerSettings::default()), [first + 25 * 3600]);
}

#[test]
fn wall_clock_lines_and_spans_stand_beside_the_other_forms() {
    for (text, times) in [
        ("every Mon,Wed,Fri at 20:00", &["08 20:00", "11 20:00", "13 20:00", "15 20:00"][..]),
        ("EVERY Monday, Wed and fri AT 8 p.m.", &["08 20:00", "11 20:00", "13 20:00", "15 20:00"]),
        ("every Sat-Mon at 9:00", &["09 09:00", "10 09:00", "11 09:00", "16 09:00"]),
        ("every weekday at 20:00, 8am", &["08 20:00", "11 08:00", "11 20:00", "12 08:00"]),
        ("every day at 20:00\nevery Sat at 20:00 and 14:00", &["08 20:00", "09 14:00", "09 20:00", "10 20:00"]),
        ("2027-01-11 18:00\nevery day at 20:00 until 2027-01-12", &["11 18:00", "11 20:00", "12 20:00"]),
        ("every day at 20:00\nskip 2027-01-09 until 2027-01-11", &["08 20:00", "12 20:00", "13 20:00", "14 20:00"]),
        ("every day at 0:00\nskip 2027-01-10\nskip Jan 12 2027", &["09 00:00", "11 00:00", "13 00:00", "14 00:00"]),
        ("every hour\nskip 2027-01-08 14:00 until 2027-01-20 09:00", &["08 13:00", "20 10:00", "20 11:00", "20 12:00"]),
        ("every minute\nskip 2027-01-08 until 2099-01-04", &["05 00:00", "05 00:01", "05 00:02", "05 00:03"]),
        (
            "every day\nskip 2027-01-11 until 2027-01-12\nskip 2027-01-10 until 2027-01-20\n2027-01-15 06:00",
            &["09 12:00", "15 06:00", "21 12:00", "22 12:00"],
        ),
    ] {
        assert_eq!(coming(text, ""), times, "{text}");
    }
}

#[test]
fn a_span_that_meets_no_update_is_found() {
    let text = "every Mon at 20:00\nskip 2027-01-12 until 2027-01-17\nskip 2027-01-12 until 2027-01-18";
    let idle = Schedule::parse(text, Zone::default()).unwrap().idle_skips(seconds(NOW), seconds(NOW));
    assert_eq!(idle, [seconds("2027-01-12 00:00")]);
}

#[test]
fn the_setting_holds_a_schedule_unless_there_is_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let load = |text: &str| Config::parse(&folder.path().join("config.toml"), text);
    let parsed = |text: &str| Schedule::parse(text, Zone::default()).unwrap();
    let daily = "[time]\nupdates = 'schedule'\nschedule = 'every day at 20:00'";
    let config = load(daily).unwrap();
    assert_eq!(config.schedule, parsed("every day at 20:00"));
    assert!(config.warnings().is_empty() && config.files_read().is_empty());

    let unused = load("[time]\nschedule = 'every day'").unwrap().warnings();
    assert!(unused[0].contains("time.schedule: it has no effect without time.updates"), "{unused:?}");
    let bad = load("[time]\nupdates = 'schedule'\nschedule = '''\nevery day\nevry day'''").unwrap_err().to_string();
    assert!(bad.contains("config.toml:3: time.schedule: in its line 2, \"evry day\""), "{bad}");

    std::fs::write(folder.path().join("schedule"), "every hour").unwrap();
    let config = load(daily).unwrap();
    assert_eq!(config.schedule, parsed("every hour"));
    assert!(config.warnings()[0].starts_with("time.schedule is not used"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_refused_or_gives_rising_times(
        text in "((every|skip|next|until|day|at|fri|mar|pm|9999-12-31|[0-9]{1,12}[hm:é-]?[0-9]{0,2})[ \n]){1,6}",
    ) {
        if let Ok(schedule) = Schedule::parse(&text, Zone::default()) {
            let times = schedule.times(seconds(NOW), seconds(NOW), 5, &PlayerSettings::default());
            prop_assert!(times.is_sorted() && times.iter().all(|&time| time >= seconds(NOW)));
        }
    }
}
