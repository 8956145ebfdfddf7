//! The queries `sector`, `choices` and `preview`: what is shown is what the order then does, and nothing hidden shows.

mod card;
mod economy;
mod forces;
mod secrets;

use serde_json::{Value, json};

use crate::support::{Client, Game, Page, WEB};

/// Free land to the east of country 1, and beyond it country 2.
const FRONTIER: &str = "designate 16:24,0:4 -
    designate 22:24,0:4 p
    give c 22:24,0:4 100
    edit l 22:24,0:4 o 2 O 2 e 100
    edit c 2 c 24,0 s 4 b 500 M 25000";
/// Country 2 takes the east end of country 1's land.
const NEIGHBOUR: &str = "edit l 10:14,0:4 o 2 O 2\nedit c 2 c 14,0 s 4 b 500 M 25000";

/// A game with the deity, and country 1 both at a terminal and in a page.
struct Scene {
    game: Game,
    deity: Client,
    player: Client,
    page: Page,
}

impl Scene {
    fn new(commands: &[&str]) -> Scene {
        Scene::with("", commands)
    }

    fn with(settings: &str, commands: &[&str]) -> Scene {
        let (game, deity, player) = Game::opened(&format!("{WEB}\nworld.width = 64\n{settings}"), &commands.join("\n"));
        let page = game.page("1");
        Scene { game, deity, player, page }
    }

    #[track_caller]
    fn card(&mut self, x: i64, y: i64) -> Value {
        self.page.ask(json!({"what": "sector", "at": [x, y]})).unwrap()
    }

    #[track_caller]
    fn preview(&mut self, mut request: Value) -> Value {
        request["what"] = json!("preview");
        self.page.ask(request).unwrap()
    }

    /// Gives a previewed order, which must end without a question and cost the BTUs that were shown.
    #[track_caller]
    fn give(&mut self, preview: &Value) -> String {
        assert_eq!(preview["why_not"], Value::Null);
        let before = self.deity.total("nat", "1", "btu");
        let output = self.player.run(preview["line"].as_str().unwrap());
        assert_eq!(preview["btus"], before - self.deity.total("nat", "1", "btu"));
        output
    }

    #[track_caller]
    fn why_not(&mut self, request: Value) -> String {
        self.preview(request)["why_not"].as_str().expect("the order should be refused").to_owned()
    }

    /// Checks that a sector or unit has the mobility left that was shown, but for the rounding of a fraction.
    #[track_caller]
    fn assert_left(&mut self, preview: &Value, table: &str, which: &str) {
        let (shown, left) = (preview["mobility"]["left"].as_f64().unwrap(), self.deity.total(table, which, "mobil"));
        assert!((shown - left as f64).abs() < 1.0, "{shown} was shown, and {left} is left");
    }
}

/// One key of each object in a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}
