//! What lookouts, scouts, pilots and sonars make out. Clients parse the lines.

use crate::english::Audience;
use crate::notices::Reader;
use crate::rules::sensing::lookout::Sighting;
use crate::rules::sensing::scouting::{Details, ScoutReport};
use crate::rules::sensing::sonar::Contact;
use crate::world::CountryId;

impl Reader<'_> {
    /// Names a unit as scouts saw it: `inf  infantry #1 (eff 100, mil 20, tech 123)`, or as much as they saw.
    pub fn scouted(&self, report: ScoutReport) -> String {
        let details = report.details.map(|Details { efficiency, military, tech }| {
            let tech = tech.map(|tech| format!(", tech {tech}")).unwrap_or_default();
            format!(" (eff {efficiency}, mil {military}{tech})")
        });
        self.label(report.unit) + &details.unwrap_or_default()
    }

    pub fn sighting(&self, sighting: Sighting) -> String {
        let world = self.world;
        match sighting {
            Sighting::Unit { id, military } => {
                let unit = &world.units[id];
                let strength = military.map(|men| format!(" (approx {men} mil)")).unwrap_or_default();
                format!("{} {}{strength} @ {}", self.country(unit.owner), self.unit(id), self.place(unit.at))
            }
            Sighting::Sector { at, is_exact, efficiency, civilians, military } => {
                let whose = match world.sectors[at].owner {
                    // Clients expect country 0, whose land it is by default.
                    CountryId::NOBODY if self.audience == Audience::Person => "Unowned".to_owned(),
                    _ if is_exact => "Your".to_owned(),
                    owner => self.country(owner),
                };
                let approx = if is_exact { "" } else { "approx " };
                let with = |people: Option<i32>, noun: &str| {
                    people.map(|people| format!(" with {approx}{people} {noun}")).unwrap_or_default()
                };
                let name = &world.sector_type(at).name;
                let people = with(civilians, "civ") + &with(military, "mil");
                format!("{whose} {name} {efficiency}% efficient{people} @ {}", self.place(at))
            }
        }
    }

    pub fn contact(&self, contact: &Contact) -> String {
        let ship = match contact.owner {
            Some(owner) => format!("{} {}", self.world.countries[owner].name, self.label(contact.ship)),
            None if contact.is_type_known => self.label(contact.ship),
            None => format!("sub #{}", contact.ship.id.number),
        };
        format!("Sonar detects {ship} @ {}", self.place(contact.at))
    }
}
