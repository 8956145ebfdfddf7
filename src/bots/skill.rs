//! What sets the levels apart. None of it is a favour from the rules: a weaker bot only tries less hard.

use crate::config::BotLevel;

pub struct Skill {
    /// It runs its country as the adviser would, and fights with soldiers and infantry alone.
    pub is_easy: bool,
    /// It uses missiles and nukes, keeps its submarines at sea, and declares war only when its guns are laid.
    pub is_ruthless: bool,
    /// The level of education that it aims at in its first twenty updates, and afterwards.
    pub education: [f64; 2],
    /// The level of happiness that it aims at. In a less happy enemy's land, fewer guerrillas rise.
    pub happiness: f64,
    /// The share of its means that it spends on technology while it is young, and afterwards.
    pub research: [f64; 2],
    /// How many gold mines a province digs at once.
    pub gold_mines: usize,
    /// It leaves gold in the ground where there is less of it than this.
    pub poorest_gold: i32,
    /// It builds no ship to settle overseas until it has been out of sanctuary for this many updates.
    pub first_voyage: i32,
    /// The share of what its economy leaves over that is its budget for forces.
    pub forces: f64,
    /// The share of the forces which that could keep up that it has in peace, and when it is at war or plans one.
    pub readiness: [f64; 2],
    /// It starts no war until it has been out of sanctuary for this many updates.
    pub peaceful_youth: i32,
    /// It pays for a fresh power report, and looks for a victim, once in this many updates.
    pub updates_per_review: i32,
    /// The shots that it fires in a move at whatever land of the enemy's is in range.
    pub barrage: usize,
}

const EASY: Skill = Skill {
    is_easy: true,
    is_ruthless: false,
    education: [0.0; 2],
    happiness: 0.0,
    research: [0.0; 2],
    gold_mines: 0,
    poorest_gold: 0,
    first_voyage: 0,
    forces: 0.0,
    readiness: [0.0; 2],
    peaceful_youth: 30,
    updates_per_review: 4,
    barrage: 0,
};

const NORMAL: Skill = Skill {
    is_easy: false,
    is_ruthless: false,
    education: [20.0, 18.0],
    happiness: 7.0,
    research: [0.2, 0.08],
    gold_mines: 1,
    poorest_gold: 50,
    first_voyage: 12,
    forces: 0.6,
    readiness: [0.3, 0.7],
    peaceful_youth: 32,
    updates_per_review: 3,
    barrage: 180,
};

const HARD: Skill = Skill {
    is_easy: false,
    is_ruthless: true,
    education: [40.0, 24.0],
    happiness: 10.0,
    research: [0.3, 0.1],
    gold_mines: 3,
    poorest_gold: 0,
    first_voyage: 0,
    forces: 0.8,
    readiness: [0.6, 1.1],
    peaceful_youth: 24,
    updates_per_review: 1,
    barrage: 480,
};

impl Skill {
    pub fn of(level: BotLevel) -> &'static Skill {
        match level {
            BotLevel::Easy => &EASY,
            BotLevel::Normal => &NORMAL,
            BotLevel::Hard => &HARD,
        }
    }
}
