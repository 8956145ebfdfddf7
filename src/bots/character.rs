//! What a bot cares for. Among equals nobody would ever be the weaker, so neighbours differ.

use super::forces::Arm;

pub struct Character {
    /// How it introduces itself in a telegram, in peace and in war.
    pub mottos: [&'static str; 2],
    /// It starts a war only with this many times the other's strength.
    pub odds_for_war: f64,
    /// It is this many updates later than its level would be to start a war.
    pub patience: i32,
    /// Whether it takes a friend that it has no need of.
    pub makes_friends: bool,
    /// An easy bot keeps one soldier for this many civilians in peacetime.
    pub civilians_per_soldier: i32,
    /// The arms that it has more of than others do.
    pub favours: &'static [Arm],
    /// The forts of a homeland.
    pub forts: usize,
    pub minefields: usize,
    /// What its spending on technology is multiplied by.
    pub curiosity: f64,
    /// How many more gold mines and ferries it works than others do.
    pub enterprise: usize,
    /// It sells goods for this many times what the power report counts them at.
    pub markup: f64,
}

const TRADER: Character = Character {
    mottos: [
        "We are traders: gold, ships and good customers are all we ask.",
        "We are traders, and we will make this war cost you more than us.",
    ],
    odds_for_war: 1.4,
    patience: 6,
    makes_friends: true,
    civilians_per_soldier: 40,
    favours: &[Arm::Escort, Arm::Warship],
    forts: 3,
    minefields: 1,
    curiosity: 1.0,
    enterprise: 1,
    markup: 1.2,
};

const RAIDER: Character = Character {
    mottos: [
        "We are raiders. We count your ships, and we know your beaches.",
        "We are raiders, and what we can reach is ours.",
    ],
    odds_for_war: 1.05,
    patience: 0,
    makes_friends: false,
    civilians_per_soldier: 18,
    favours: &[Arm::Transport, Arm::Infantry, Arm::Submarine],
    forts: 2,
    minefields: 1,
    curiosity: 0.85,
    enterprise: 0,
    markup: 2.0,
};

const FORTRESS: Character = Character {
    mottos: [
        "We are a fortress. Keep clear of our coast, and all will be well.",
        "We are a fortress, and every gun on our walls is laid on you.",
    ],
    odds_for_war: 1.5,
    patience: 8,
    makes_friends: true,
    civilians_per_soldier: 25,
    favours: &[Arm::Artillery, Arm::Fighter, Arm::ShipMissile],
    forts: 6,
    minefields: 5,
    curiosity: 0.85,
    enterprise: 0,
    markup: 2.0,
};

const SCIENTIST: Character = Character {
    mottos: [
        "We are scientists, and we would rather be left to our work.",
        "We are scientists. You are about to see what we have been working on.",
    ],
    odds_for_war: 1.25,
    patience: 4,
    makes_friends: true,
    civilians_per_soldier: 50,
    favours: &[Arm::Bomber, Arm::Striker, Arm::Missile, Arm::Nuke],
    forts: 3,
    minefields: 2,
    curiosity: 1.5,
    enterprise: 0,
    markup: 1.6,
};

impl Character {
    pub fn of(temper: usize) -> &'static Character {
        let all = [&TRADER, &RAIDER, &FORTRESS, &SCIENTIST];
        all[temper % all.len()]
    }
}
