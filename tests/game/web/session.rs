//! Logging in over the WebSocket, and giving orders.

use serde_json::json;

use crate::support::{Game, Http, Page, WEB, assert_shows};

#[test]
fn a_newcomer_signs_up_and_plays() {
    let game = Game::generated(WEB);
    let mut page = Page::connect(game.web_address());
    assert_eq!((&page.hello["protocol"], &page.hello["signup"]), (&json!(1), &json!("open")));
    page.enter(json!({"type": "signup", "country": "Arden", "password": "sesame"})).unwrap();
    assert_eq!((&page.welcome["name"], &page.welcome["deity"]), (&json!("Arden"), &json!(false)));
    assert_shows(&page.until_prompt(), "What to type next");
    page.run("census");
    assert_eq!(page.prompt["kind"], "question");
    assert!(page.ask(json!({"what": "complete", "text": "cen"})).unwrap().to_string().contains("sus"));
    assert_shows(&page.run("*"), "2 sectors");
    assert_eq!(page.prompt["kind"], "command");
    assert_eq!(Http::get(game.web_address(), "/assets/style/theme.css").status, 200);
}
