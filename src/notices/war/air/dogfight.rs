//! Flak and dogfights. Clients read the table of dogfights by column.

use super::name;
use crate::notices::{Notice, Reader, count};
use crate::rules::war::air::dogfight::{AirBattle, Combatant, Dogfight, Fate};
use crate::rules::war::air::flak::Volley;

fn outcome(fate: Fate) -> String {
    match fate {
        Fate::Unharmed => "no damage".to_owned(),
        Fate::Cleared => "cleared".to_owned(),
        Fate::Aborted(efficiency) => format!("aborted @{efficiency}%"),
        Fate::ShotDown => "shot down".to_owned(),
    }
}

impl Notice for Volley {
    fn word(&self, reader: &Reader) -> String {
        let source = self.source.map(|kind| format!(" on {}s", kind.noun())).unwrap_or_default();
        let arms = if self.guns == 0 { "small arms".to_owned() } else { count(self.guns, "gun") };
        let guns = format!("{arms}{source} in {}", reader.place(self.at));
        if self.intruder != reader.viewer.country {
            return format!("Your flak fires at {} planes: {guns}.", name(reader, self.intruder));
        }
        self.hits.iter().fold(format!("Flak! {guns}."), |text, &(plane, damage, fate)| {
            format!("{text}\n    {} takes {damage}: {}", reader.label(plane), outcome(fate))
        })
    }
}

impl Notice for AirBattle {
    fn word(&self, reader: &Reader) -> String {
        let is_intruder = self.intruder == reader.viewer.country;
        let [us, them] = if is_intruder { [self.intruder, self.defender] } else { [self.defender, self.intruder] };
        let us = name(reader, us);
        let them = name(reader, them);
        let at = reader.place(self.at);
        let force = count(self.risen, if self.are_sams { "SAM" } else { "fighter" });
        let alarm = if is_intruder {
            format!("{them} sends up {force} over {at}!")
        } else {
            format!("You send up {force} against {them} planes over {at}.")
        };
        let heading = format!("{alarm}\n {us:10.10} {them:10.10}  strength int odds  damage           results");
        self.dogfights.iter().fold(heading, |table, dogfight| table + "\n" + &row(reader, dogfight, is_intruder))
    }
}

fn row(reader: &Reader, dogfight: &Dogfight, is_intruder: bool) -> String {
    let Dogfight { intruder, interceptor, exchanges, odds } = *dogfight;
    let [ours, theirs] = if is_intruder { [intruder, interceptor] } else { [interceptor, intruder] };
    let tag = |Combatant { plane, .. }: Combatant| {
        format!(
            "{:3.3} #{:<4}",
            reader.world.config.tables.unit_type(plane.id.kind, plane.type_id).name,
            plane.id.number
        )
    };
    format!(
        " {}  {}   {:3}/{:<3} {exchanges:3}  {odds:.2}  {:3}/{:<3} {:13} {:12}",
        tag(ours),
        tag(theirs),
        ours.strength,
        theirs.strength,
        ours.damage,
        theirs.damage,
        outcome(ours.fate),
        outcome(theirs.fate)
    )
}
