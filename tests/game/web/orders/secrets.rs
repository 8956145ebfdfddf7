//! Previews and cards tell nothing that is hidden, and leave the game as it was.

use serde_json::{Value, json};

use super::{FRONTIER, Scene};

const FORCES: &str = "designate 12,0 *
    designate 14,0 f
    edit l 12:14,0 e 100
    give p 12,0 99
    give s 12:14,0 99
    give g 14,0 9
    give m 14,0 50
    edit c 1 T 100
    edit p 0 O 1 l 12,0 T mb t 80 e 100 m 127 r 14
    edit u 0 O 1 L 14,0 T spy e 100 M 127
    edit s 0 O 1 L 13,-1 t dd T 70 E 100 M 127 m 10 s 10 g 4
    give c 16,2 5
    edit l 16,2 o 2 O 2";

/// Mines, defenders, roads, unseen land and unseen units.
const SECRETS: &str = "edit l 16:18,0 M 200 R 90 e 50
    edit l 15:21,-1 M 50
    designate 16,2 f
    edit l 16,2 e 100 M 9
    give m 16,2 900
    designate 23:25,-1 -
    edit u 1 O 2 L 16,2 T inf e 100 m 100
    edit s 1 O 2 L 17,-1 t sb E 100 m 5
    edit p 1 O 2 l 22,0 T f2 t 80 e 100 m 127";

/// The card of each sector around the border, and every order aimed at it.
fn everything(scene: &mut Scene) -> Vec<Value> {
    let requests = [
        json!({"order": "explore"}),
        json!({"order": "move", "from": [14, 0]}),
        json!({"order": "march", "units": [0]}),
        json!({"order": "navigate", "units": [0]}),
        json!({"order": "attack", "from": [14, 0]}),
        json!({"order": "fire", "from": [14, 0], "ship": 1}),
        json!({"order": "bomb", "units": [0]}),
        json!({"order": "build", "from": [14, 0], "kind": "bridge"}),
    ];
    let mut answers = Vec::new();
    for [x, y] in [[16, 0], [18, 0], [22, 0], [16, 2], [15, -1], [17, -1], [23, -1], [27, -1]] {
        answers.push(scene.card(x, y));
        for mut request in requests.clone() {
            request["to"] = json!([x, y]);
            answers.push(scene.preview(request));
        }
    }
    answers
}

#[test]
fn answers_are_the_same_whatever_is_hidden() {
    let [plain, secret] = ["", SECRETS].map(|hidden| everything(&mut Scene::new(&[FRONTIER, FORCES, hidden])));
    assert!(plain.iter().filter(|answer| answer["line"].is_string() && answer["why_not"].is_null()).count() > 15);
    for (plain, secret) in plain.iter().zip(&secret) {
        assert_eq!(plain, secret);
    }
}

#[test]
fn asking_changes_neither_the_bmap_nor_the_dice() {
    let [quiet, curious] = [false, true].map(|asks| {
        let mut scene = Scene::new(&[FRONTIER, FORCES, SECRETS]);
        if asks {
            everything(&mut scene);
        }
        let lines = ["bmap 0:30,-4:4", "intel", "fire sector 14,0 16,2", "bomb 0 . strat 12,0 16,2"];
        lines.map(|line| scene.player.run(line))
    });
    assert_eq!(quiet, curious);
}
