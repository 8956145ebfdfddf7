//! What a type of unit can do.

use super::UnitKind;

/// Something that a type of unit can do. One list serves all four kinds, so a rule can ask any unit without knowing its
/// kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Engineer,
    Supply,
    Security,
    Light,
    Marine,
    Recon,
    Radar,
    Assault,
    Flak,
    Spy,
    Train,
    Heavy,
    Fish,
    Torpedo,
    DepthCharge,
    FlightDeck,
    MissileTubes,
    DrillOil,
    Sonar,
    LayMines,
    SweepMines,
    Submarine,
    Landing,
    TorpedoSubmarines,
    Trade,
    SemiLanding,
    Canal,
    AntiMissile,
    Tactical,
    Bomber,
    Intercept,
    Cargo,
    Vtol,
    Missile,
    SpyPlane,
    Imaging,
    Satellite,
    AntiBallistic,
    ExtraLight,
    Helicopter,
    AntiSubmarine,
    Paradrop,
    Escort,
    AntiShip,
    Neutron,
}

/// A set of abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Abilities(u64);

impl Abilities {
    pub fn has(self, ability: Ability) -> bool {
        self.0 & (1 << ability as u32) != 0
    }

    pub(super) fn add(&mut self, ability: Ability) {
        self.0 |= 1 << ability as u32;
    }
}

impl UnitKind {
    /// The abilities open to this kind, each with the bit and the name that clients and rule tables use.
    pub fn abilities(self) -> &'static [(i32, &'static str, Ability)] {
        use Ability::*;
        match self {
            UnitKind::Ship => &[
                (1 << 0, "fish", Fish),
                (1 << 1, "torp", Torpedo),
                (1 << 2, "dchrg", DepthCharge),
                (1 << 3, "plane", FlightDeck),
                (1 << 4, "miss", MissileTubes),
                (1 << 5, "oil", DrillOil),
                (1 << 6, "sonar", Sonar),
                (1 << 7, "mine", LayMines),
                (1 << 8, "sweep", SweepMines),
                (1 << 9, "sub", Submarine),
                (1 << 11, "land", Landing),
                (1 << 12, "sub-torp", TorpedoSubmarines),
                (1 << 13, "trade", Trade),
                (1 << 14, "semi-land", SemiLanding),
                (1 << 18, "supply", Supply),
                (1 << 19, "canal", Canal),
                (1 << 20, "anti-missile", AntiMissile),
            ],
            UnitKind::Plane => &[
                (1 << 0, "bomber", Bomber),
                (1 << 1, "tactical", Tactical),
                (1 << 2, "intercept", Intercept),
                (1 << 3, "cargo", Cargo),
                (1 << 4, "VTOL", Vtol),
                (1 << 5, "missile", Missile),
                (1 << 6, "light", Light),
                (1 << 7, "spy", SpyPlane),
                (1 << 8, "image", Imaging),
                (1 << 9, "satellite", Satellite),
                (1 << 11, "SDI", AntiBallistic),
                (1 << 13, "x-light", ExtraLight),
                (1 << 14, "helo", Helicopter),
                (1 << 15, "ASW", AntiSubmarine),
                (1 << 16, "para", Paradrop),
                (1 << 17, "escort", Escort),
                (1 << 18, "mine", LayMines),
                (1 << 19, "sweep", SweepMines),
                (1 << 20, "marine", AntiShip),
            ],
            UnitKind::Land => &[
                (1 << 1, "engineer", Engineer),
                (1 << 2, "supply", Supply),
                (1 << 3, "security", Security),
                (1 << 4, "light", Light),
                (1 << 5, "marine", Marine),
                (1 << 6, "recon", Recon),
                (1 << 7, "radar", Radar),
                (1 << 8, "assault", Assault),
                (1 << 9, "flak", Flak),
                (1 << 10, "spy", Spy),
                (1 << 11, "train", Train),
                (1 << 12, "heavy", Heavy),
            ],
            UnitKind::Nuke => &[(1 << 0, "neutron", Neutron)],
        }
    }
}
