//! Wolfpack's options HIDDEN and MOB_ACCESS, beyond what `tests/scenarios/options` shows.

mod hidden;
mod mobility;

#[test]
fn xdump_version_gives_each_option_as_0_or_1() {
    let (_game, mut deity, _player) = crate::support::Game::opened("options.MOB_ACCESS = true", "");
    assert_eq!(["LOANS", "HIDDEN", "MOB_ACCESS"].map(|option| deity.total("version", "*", option)), [0, 0, 1]);
}
