//! Reconnaissance reports. Clients parse the titles, the headings and the rows.

use super::name;
use crate::config::UnitKind;
use crate::notices::{Notice, Reader, count, date};
use crate::rules::sensing::sonar::Contact;
use crate::rules::war::air::recon::{Glimpse, Photograph, ReconEvent, UnitPhotograph};
use crate::world::{CountryId, Place};

pub const SECTOR_HEADING: &str = "                    sct rd  rl  def
   sect   type own  eff eff eff eff  civ  mil  shl  gun iron  pet  food";
const SHIP_HEADING: &str = " own shp# ship type                                   sector   eff";
const LAND_UNIT_HEADING: &str = " own lnd# unit type         sector   eff";

/// The heading of a satellite's table of units. Clients look for the second space after `own`.
pub fn unit_heading(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Ship => " own  shp# ship type                                  sector   eff",
        _ => " own  lnd# unit type        sector   eff",
    }
}

impl Reader<'_> {
    /// A row under [`SECTOR_HEADING`].
    pub fn photograph(&self, sector: &Photograph) -> String {
        sector.word(self)
    }

    pub fn glimpse(&self, Glimpse { at, designation, owner }: Glimpse) -> String {
        let whose = if owner == CountryId::NOBODY { "unowned".to_owned() } else { self.country(owner) };
        format!("Under cloud: {whose} {} @ {}", self.world.config.tables.sector(designation).name, self.place(at))
    }

    /// A row under a [`unit_heading`].
    pub fn unit_photograph(&self, unit: &UnitPhotograph) -> String {
        unit.word(self)
    }
}

impl Notice for ReconEvent {
    fn word(&self, reader: &Reader) -> String {
        match self {
            ReconEvent::Begun { has_camera: true } => {
                format!("SPY Plane report\n{}\n{SECTOR_HEADING}", date(reader.world.config, reader.world.now().stamp()))
            }
            ReconEvent::Begun { has_camera: false } => {
                format!("Reconnaissance report\n{}", date(reader.world.config, reader.world.now().stamp()))
            }
            ReconEvent::Seen(sighting) => reader.sighting(*sighting),
            &ReconEvent::Presence { owner, kind, at } => {
                format!("{} has {}s in {}.", name(reader, owner), kind.noun(), reader.place(at))
            }
            ReconEvent::Photographed(photograph) => photograph.word(reader),
            ReconEvent::Glimpsed(glimpse) => reader.glimpse(*glimpse),
            ReconEvent::UnitsPhotographed(units) => {
                let are_ships = units.iter().any(|shown| shown.unit.id.kind == UnitKind::Ship);
                let heading = format!("\t{}", if are_ships { SHIP_HEADING } else { LAND_UNIT_HEADING });
                units.iter().fold(heading, |table, unit| table + "\n\t" + &unit.word(reader))
            }
            &ReconEvent::Swept { mines, at } => format!("Swept {} in {}.", count(mines, "mine"), reader.place(at)),
            &ReconEvent::Heard { ship, at, is_type_known, owner } => {
                reader.contact(&Contact { ship, at, is_type_known, owner })
            }
        }
    }
}

fn column(reader: &Reader, at: Place) -> String {
    let place = reader.place(at);
    format!("{:4},{:<4}", place.x, place.y)
}

impl Notice for Photograph {
    fn word(&self, reader: &Reader) -> String {
        let letter = reader.world.config.tables.sector(self.designation).letter;
        let [efficiency, road, rail, defense] = self.efficiencies;
        let [civ, mil, shells, guns, iron, petrol, food] = self.items;
        format!(
            "{}   {letter} {:4} {efficiency:4} {road:3} {rail:3} {defense:3} {civ:4} {mil:4} {shells:4} {guns:4} \
             {iron:4} {petrol:4} {food:5}",
            column(reader, self.at),
            self.owner.0
        )
    }
}

impl Notice for UnitPhotograph {
    fn word(&self, reader: &Reader) -> String {
        let (id, world) = (self.unit.id, reader.world);
        let mut title = format!("{:16.16}", world.config.tables.unit_type(id.kind, self.unit.type_id).name);
        if id.kind == UnitKind::Ship {
            title += &format!(" {:25.25}", world.units[id].name);
        }
        format!("{:4} {:4} {title} {} {:3}%", self.owner.0, id.number, column(reader, self.at), self.efficiency)
    }
}
