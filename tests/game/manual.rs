//! The manual: `info`, `help`, `apropos` and `list`.

use std::fs;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use crate::support::{DEITY, DEITY_PASSWORD, Game, assert_hides, assert_shows};

/// Stops the game, and gives it a folder with one file that a setting points to.
fn add_file(game: &mut Game, setting: &str, file: &str, text: &str) {
    game.stop();
    let path = game.folder().join(setting).join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    game.configure(&format!("server.{setting} = '{setting}'"));
}

#[test]
fn the_contents_name_every_command_and_each_has_a_page() {
    let game = Game::blank("");
    let mut deity = game.deity();
    let (contents, list) = (deity.run("info"), deity.run("list"));
    assert_eq!(deity.run("help"), contents);
    assert_shows(&contents, "^Tutorial +[A-Z]");
    let rows: Vec<&str> = list.split("\n\n").nth(1).unwrap().lines().collect();
    assert!(rows.len() > 20);
    for synopsis in rows.iter().map(|row| &row[6..]) {
        let name = synopsis.split(' ').next().unwrap();
        assert_shows(&contents, &format!("(^|  ){name}(  |$)"));
        assert_shows(&deity.run(&format!("info {name}")), &format!("^{name}\n=+\n\nSyntax:  {name}"));
    }
}

#[test]
fn a_visitor_finds_a_page_by_any_case_or_prefix() {
    let game = Game::generated("");
    let mut visitor = game.login("visitor");
    for (topic, page) in [("btu", "BTU"), ("GETT", "Getting-started"), ("map", "map"), ("maps", "Maps")] {
        assert_shows(&visitor.run(&format!("info {topic}")), &format!(r"\A{page}$"));
    }
    assert_shows(&visitor.run("info LM"), "more than one topic: lmap, lmine.*\ncommand failed");
    assert_shows(&visitor.run("info moblity"), "Did you mean \"Mobility\"\\?\n.*\ncommand failed");
    assert_shows(&visitor.run("info ../../config.toml"), "^There is no topic");
}

#[test]
fn a_page_has_this_games_figures_and_needs() {
    let game = Game::blank("btu.max = 777\ntime.tick_seconds = 15\ndeity.disabled_commands = ['census']");
    let mut deity = game.deity();
    assert_shows(&deity.run("info BTU"), "777");
    assert_shows(&deity.run("info Time"), r"^update +8 days \(12 h\)");
    assert_shows(&deity.run("info explore"), r"^Costs: +1 BTU\nNeeds: .*left sanctuary, a capital, \$0 or more$");
    assert_shows(&deity.run("info census"), "^Costs: +no BTUs\nNeeds: +a deity$");
}

#[test]
fn unit_types_are_this_games_own() {
    let mut game = Game::blank("");
    let types = include_str!("../../data/land-units.toml").replace("war band", "*wild* | horde");
    add_file(&mut game, "rules_dir", "land-units.toml", &types);
    game.start().unwrap();
    assert_shows(&game.deity().run("info unit"), r"^wb +\*wild\* \| horde +0 +1\.0 +0\.8 +32 +light recon$");
}

#[test]
fn a_deitys_pages_replace_and_join_the_others() {
    let mut game = Game::blank("");
    add_file(&mut game, "info_dir", "commands/census.md", "# census\n\nCount heads.");
    add_file(&mut game, "info_dir", "House-rules.md", "# House-rules\n\nBe kind. See [BTU](BTU.md): {{btu.max}}.");
    add_file(&mut game, "info_dir", "notes.txt", "{{");
    game.start().unwrap();
    let mut deity = game.deity();
    assert_shows(&deity.run("info census"), r"^Syntax: .*\n.*\n.*\n\nCount heads\.\z");
    assert_shows(&deity.run("info house"), r"^Be kind\. See BTU: 512\.$");
    assert_shows(&deity.run("info"), r"^House-rules +Be kind\.$");
}

#[test]
fn a_bad_page_stops_the_start() {
    let mut game = Game::blank("");
    add_file(&mut game, "info_dir", "concepts/Rules.md", "# Rules\n\nThe seed is {{world.seed}}.");
    assert_shows(&game.start().unwrap_err(), r"server\.info_dir: .*Rules\.md:3: world\.seed is secret");
    add_file(&mut game, "info_dir", "concepts/Rules.md", "# Rules");
    add_file(&mut game, "info_dir", "Rules.md", "# Rules");
    assert_shows(&game.start().unwrap_err(), "another page called Rules");
}

#[test]
fn apropos_shows_lines_under_their_pages_up_to_a_limit() {
    let mut game = Game::blank("");
    add_file(&mut game, "info_dir", "A.md", "# A\n\nOne Quokka.\n\nNone.\n\nTwo quokkas.");
    add_file(&mut game, "info_dir", "B.md", "# B\n\nThe last QUOKKA.");
    game.start().unwrap();
    let mut deity = game.deity();
    let all = "info A\n One Quokka.\n Two quokkas.\n\ninfo B\n The last QUOKKA.\n\nFound 3 lines on 2 pages.";
    assert_eq!(deity.run("apropos quOKka"), all);
    assert_eq!(deity.run("apropos quokka 99999999999"), all);
    assert_shows(&deity.run("apropos quokka 1"), r"\Ainfo A\n One Quokka.\n\nFound 3 lines on 2 pages.\nOnly 1 shown");
    assert_eq!(deity.run("apropos e").lines().filter(|line| line.starts_with(' ')).count(), 100);
    assert_shows(&deity.run("apropos wombat"), "^Found 0 lines");
    assert_shows(&deity.run("apropos"), "^command failed");
    assert_shows(&deity.run("apropos quokka -1"), "^Usage: apropos");
}

#[test]
fn list_shows_what_the_country_can_use_now() {
    let game = Game::generated("");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    let explore = r"^ 1 \$c explore <c\|m> ";
    assert_hides(&game.login("visitor").run("list"), "census");
    let in_sanctuary = player.run("list");
    assert_shows(&in_sanctuary, "^ 0    census <SECTS>$");
    assert_shows(&in_sanctuary, "leave sanctuary with `break`");
    assert_hides(&in_sanctuary, "explore");
    player.run("break");
    assert_shows(&player.run("list"), explore);
    assert_hides(&player.run("list"), "break|newcap");
    deity.script("edit c 1 M -1");
    assert_hides(&player.run("list"), explore);
    assert_shows(&player.run("list"), "for want of money");
    assert_shows(&deity.run("list"), explore);
}

#[test]
fn headings_are_bold_with_colour_and_underlined_without() {
    let game = Game::blank("");
    let mut telnet = TcpStream::connect(game.address()).unwrap();
    let typed = [DEITY, DEITY_PASSWORD, "toggle colour on", "info help", "toggle colour off", "info list", "quit\r\n"];
    telnet.write_all(typed.join("\r\n").as_bytes()).unwrap();
    telnet.shutdown(Shutdown::Write).unwrap();
    let mut shown = Vec::new();
    telnet.read_to_end(&mut shown).unwrap();
    let shown = String::from_utf8_lossy(&shown);
    assert_shows(&shown, "\x1b\\[1mhelp\x1b\\[0m\r\n\r\n");
    assert_shows(&shown, "list\r\n====\r\n");
}
