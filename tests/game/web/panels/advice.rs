//! The queries `advice`, `steward` and `digest`.

use serde_json::json;

use super::{ask, assert_tells, list, scene, text};

const HUNGER: &str = "options.NOFOOD = false";
/// The people of 2,0 will starve, and 0,0 has food to spare.
const FAMINE: &str = "give f 0:8,0:4 400\ngive f 2,0 -400\ngive c 2,0 800";

#[test]
fn the_advice_is_that_of_the_command_and_does_not_count_as_shown() {
    let (_game, _deity, mut page) = scene(HUNGER, FAMINE);
    let advice = ask(&mut page, "advice");
    assert_tells(&page.run("advise do 1"), "Type `advise` first");
    let report = page.run("advise");
    assert_eq!(advice["items"][0]["is_urgent"], true);
    for (number, item) in (1..).zip(list(&advice["items"])) {
        let lines: Vec<&str> = list(&item["lines"]).iter().map(text).collect();
        assert_tells(&report, &format!("{number}. {} {}", text(&item["reason"]), lines.join(" ")));
    }
}

#[test]
fn an_items_command_gives_the_lines_that_were_shown_or_none() {
    let (_game, mut deity, mut page) = scene(HUNGER, FAMINE);
    let mut famine = || {
        let advice = ask(&mut page, "advice");
        list(&advice["items"]).iter().find(|item| text(&item["reason"]).contains("starve")).unwrap().clone()
    };
    let stale = famine();
    deity.run("give f 2,0 5");
    let fresh = famine();
    assert_ne!(stale["lines"], fresh["lines"]);
    assert_tells(&page.run(text(&stale["command"])), "has changed since you saw it");
    assert_eq!(deity.total("sect", "2,0", "food"), 5);
    assert_tells(&page.run(text(&fresh["command"])), &format!("Order: {}", text(&fresh["lines"][0])));
    assert!(deity.total("sect", "2,0", "food") > 5);
}

#[test]
fn the_stewards_switches_and_reserves_follow_its_commands() {
    let (_game, _deity, mut page) = scene("", "");
    let said = page.run("steward on food");
    page.run("steward reserve btus 77");
    page.run("steward reserve money 1234");
    let steward = ask(&mut page, "steward");
    let on: Vec<_> = list(&steward["duties"]).iter().filter(|duty| duty["is_on"] == true).collect();
    assert_eq!(on, [&json!({"name": "food", "covers": "feeding sectors and units", "is_on": true})]);
    assert_eq!([&steward["btu_reserve"], &steward["money_reserve"]], [77, 1234]);
    assert_tells(&said, text(&steward["summary"]));
}

#[test]
fn the_digest_stays_unread() {
    let (_game, mut deity, mut page) = scene(HUNGER, FAMINE);
    deity.run("force");
    let digest = ask(&mut page, "digest");
    assert_eq!(digest[0]["title"], "Since you last looked, 1 update ago");
    assert_eq!(ask(&mut page, "digest"), digest);
    let report = page.run("digest");
    assert_tells(&report, "Since you last looked, 1 update ago");
    assert!(!list(&digest[2]["items"]).is_empty());
    for item in list(&digest[2]["items"]) {
        assert_tells(&report, &format!("{} {}", text(&item[0]), text(&item[1])));
    }
}
