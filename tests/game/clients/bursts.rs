//! What PTkEI and WinACE send all at once when they connect. None of it may fail or ask a question.

use crate::support::{Client, Game, START, assert_hides, assert_shows};

const FORCES: &str = "edit c 1 T 100
    edit s 0 O 1 L 1,-1 t fb
    edit p 0 O 1 T f1
    edit u 0 O 1 T cav
    edit n 0 O 1 t 10kt
    edit l 14,4 o 2";

/// Logs in with these lines, sends the commands without waiting, and returns their replies.
fn burst(login: &[&str], commands: &[String]) -> Vec<String> {
    let game = Game::blank("time.updates = 'interval'");
    game.open(FORCES).1.hang_up();
    let mut client = Client::connect(game.address());
    client.receive();
    for line in login {
        assert_shows(&client.exchange(line), "^(0 |2 2$)");
    }
    client.collect();
    client.send(&commands.join("\n"));
    let reply = |command: &String| {
        let reply = client.collect();
        assert_eq!(reply.question, None, "{command}");
        assert_hides(&reply.text, "^Usage:|^command failed|not a legal command|ambiguous|^.{2000}");
        reply.text
    };
    commands.iter().map(reply).collect()
}

#[test]
fn ptkei() {
    let opening = "version,nation,toggle inform on,toggle techlists on,realm,show sector stat,show sector build,update";
    let mut commands: Vec<String> = opening.split(',').map(str::to_owned).collect();
    for condition in [String::new(), format!(" ?timestamp>{}", START - 1)] {
        commands.extend(["dump", "ldump", "sdump", "pdump", "lost"].map(|dump| format!("{dump} *{condition}")));
    }
    let replies = burst(&["user u", "coun 1", "pass 1", "play"], &commands);
    for (reply, count) in
        replies[8..].iter().zip(["37 sectors", "1 unit", "1 ship", "1 plane", "1 lost item."].repeat(2))
    {
        assert_eq!(reply.lines().last(), Some(count));
    }
}

#[test]
fn winace() {
    let whole = "meta-type missions level sector-navigation ship-chr-flags sect-chr-flags nation-relationships ver nat
                 coun item sect-chr product infra land-chr ship-chr nuke-chr plane-chr game relat";
    let changing = ["sect", "ship", "plane", "land", "nuke", "lost"];
    let mut commands = vec!["version".to_owned()];
    commands.extend(whole.split_whitespace().chain(changing).map(|table| format!("xdump meta {table}")));
    commands.extend(whole.split_whitespace().map(|table| format!("xdump {table} *")));
    commands.extend(changing.map(|table| format!("xdump {table} * ?timestamp>{}", START - 1)));
    commands.extend(["xdump updates 0", "strength *", "bmap *"].map(str::to_owned));
    let replies = burst(&["options utf-8\r", "user \"u\"\r", "coun \"1\"\r", "pass \"1\"\r", "play\r"], &commands);
    assert_shows(&replies[0], r"\AEmpire 4\.4\.1 ");
    for (command, reply) in commands.iter().zip(&replies).filter(|(command, _)| command.starts_with("xdump")) {
        let least = if command.contains("nuke-chr *") { 0 } else { 1 };
        let records = reply.lines().count() - 2;
        assert_shows(reply, &format!(r"\AXDUMP (meta )?[a-z-]+ {START}\n(\S+( \S+)*\n)*/{records}\z"));
        assert!(records >= least, "{command}");
    }
}
