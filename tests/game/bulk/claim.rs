//! `claim`.

use super::{FOOD, as_by_hand, given};
use crate::support::{Game, assert_shows};

/// A strip of wilderness that leads out of sight, and an island that is in view.
const WILDS: &str = "designate 1:3,5:9 -\ndesignate 10,-2 -";

#[test]
fn claim_takes_all_land_in_reach_and_what_that_brings_into_view() {
    let (_game, mut deity, _player, text) = as_by_hand(WILDS, "claim");
    assert_eq!(deity.xdump("sect", "1:3,5:9 ?owner=1&civil=1").len(), 8);
    assert_shows(&text, "^You have claimed 8 sectors. 1 free sector is in view, out of reach");
}

#[test]
fn claim_keeps_to_its_area_its_people_and_its_condition() {
    let (_game, mut deity, _player, text) = as_by_hand(&format!("{WILDS}\ngive m 0:2,0:4 9"), "claim m 0:9,5 ?yloc=0");
    assert!(given(&text).iter().all(|line| line.starts_with("explore mil ") && line.contains(",0 1 ")), "{text}");
    assert_eq!(deity.xdump("sect", "1:3,5:9 ?owner=1&milit=1&civil=0").len(), 2);
}

#[test]
fn claim_goes_on_past_land_that_only_looks_free() {
    let setups = ["", "give m 1,5 50"].map(|rebels| format!("{WILDS}\ndesignate 8:10,6 ^\ndesignate 9,5 ^\n{rebels}"));
    let [(_plain, _, mut unaware), (_game, mut deity, mut player)] = setups.map(|setup| Game::opened(FOOD, &setup));
    assert_eq!(player.run("preview claim"), unaware.run("preview claim"));
    assert_shows(&player.run("claim"), "^You have claimed 10 sectors. 1 other could not be taken");
    assert_eq!(deity.total("sect", "1,5", "owner"), 0);
}

#[test]
fn a_new_country_claims_its_surroundings_with_one_word() {
    let game = Game::generated("");
    let mut player = game.login("1");
    player.script("break");
    let btus = player.btus;
    player.script("claim");
    let sectors = player.xdump("sect", "*").len() as i32;
    assert!(sectors > 20, "{sectors}");
    assert_eq!(btus - player.btus, sectors - 2);
}
