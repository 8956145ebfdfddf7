//! The queries of the dashboard, of diplomacy and of the manual.

use serde_json::json;

use super::{ask, assert_tells, list, scene, text};

#[test]
fn the_dashboard_and_the_balance_have_the_figures_of_their_commands() {
    let (_game, mut deity, mut page) = scene("", "give l 0,0 500\ngive h 0,0 500\nedit c 1 T 300\nedit l 0,0 a 999");
    assert_tells(&page.run("build facility 0,0 solar 2"), "built in sector 0,0");
    let btus = deity.total("nat", "1", "btu");
    let (dashboard, balance) = (ask(&mut page, "dashboard"), ask(&mut page, "balance"));
    assert_eq!(deity.total("nat", "1", "btu"), btus);

    let report = page.run("dashboard");
    assert_tells(&report, text(&dashboard["conditions"]));
    assert_eq!(list(&dashboard["weather"]).len(), 3, "there is no river");
    for reading in list(&dashboard["weather"]) {
        let present = reading["forecast"][0].as_f64().unwrap();
        assert_tells(&report, &format!("{} {present:.0} {}", text(&reading["title"]), text(&reading["unit"])));
    }
    let (grid, solar) = (&dashboard["grid"], &dashboard["grid"]["sources"][0]);
    assert_eq!((&solar["count"], &solar["megawatts"]), (&json!(2), &grid["supply"][0]));
    assert_tells(&report, &format!("Supply {:.1} MW", grid["supply"][0].as_f64().unwrap()));
    let budget = page.run("budget").replace('.', " ");
    assert_tells(&budget, &format!("Estimated new treasury {}", balance["treasury"]));
    assert_tells(&budget, &format!("Total expenses {}", balance["expenses"]));
}

#[test]
fn history_and_standings_keep_the_secrets_of_others() {
    let (_game, mut deity, mut page) = scene("victory.last_update = 50", "give f 0:14,0:4 300");
    deity.script("force\nforce");
    let history = ask(&mut page, "history");
    assert_eq!(list(&history["updates"]).last(), Some(&json!(2)));
    let sectors = list(&history["figures"]).iter().find(|figure| figure["name"] == "sectors").unwrap();
    assert_eq!(list(&sectors["values"]).last().unwrap().as_f64(), Some(25.0));
    assert_tells(&page.ask(json!({"what": "history", "country": 2})).unwrap_err(), "is secret");

    let (standings, report) = (ask(&mut page, "standings"), page.run("standings"));
    assert_eq!(list(&standings["rows"]).len(), 2);
    for row in list(&standings["rows"]) {
        assert_eq!(row["is_rounded"], row["id"] != 1);
        assert_tells(&report, &format!("{} {:.1}", text(&row["name"]), row["score"].as_f64().unwrap()));
    }
    assert_tells(&report, text(&standings["ways"][0]));
}

#[test]
fn a_declaration_shows_in_the_relations_and_the_news() {
    let (_game, _deity, mut page) = scene("", "");
    page.run("declare war 2");
    let countries = &ask(&mut page, "diplomacy")["countries"];
    assert_eq!((list(countries).len(), &countries[0]["ours"]), (1, &json!("At War")));
    assert_tells(&page.run("relations"), &format!("2) 2 At War {}", text(&countries[0]["theirs"])));
    let news = ask(&mut page, "news");
    let paper = page.run("newspaper");
    assert_tells(&paper, "News since the beginning");
    assert_tells(&paper, text(&news["stories"][0]["text"]));
}

#[test]
fn the_manual_has_chapters_pages_and_a_search() {
    let (_game, _deity, mut page) = scene("", "");
    assert_eq!(ask(&mut page, "manual")["chapters"][0]["pages"][0]["name"], "Tutorial");
    let advise = page.ask(json!({"what": "manual", "page": "advis"})).unwrap();
    assert_eq!((&advise["name"], &advise["particulars"][1]), (&json!("advise"), &json!(["Costs:", "no BTUs"])));
    let link = json!({"tag": "a", "page": "Distribution", "children": ["Distribution"]});
    assert_tells(&advise["body"].to_string(), &link.to_string());
    assert_eq!(page.ask(json!({"what": "manual", "search": "CENSUS"})).unwrap()["hits"][0]["name"], "census");
    assert_tells(&page.ask(json!({"what": "manual", "page": "cesnus"})).unwrap_err(), "census");
}
