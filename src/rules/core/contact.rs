//! Meeting other countries, with option HIDDEN, and losing sight of them, with LOSE_CONTACT.

use crate::world::{CountryId, Stance, World, key};

/// How a contact is made. With LOSE_CONTACT, its number is the updates that it lasts.
#[derive(Clone, Copy)]
pub enum Meeting {
    /// From a coast, the air or orbit, or by a letter or a declaration.
    Passing = 3,
    Lookout = 5,
    /// By a spy, or in ground combat.
    Close = 6,
}

/// Has one country know another, which is not told.
pub fn make(world: &mut World, of: CountryId, with: CountryId, meeting: Meeting) {
    let options = &world.config.options;
    let strength = if options.lose_contact { meeting as u8 } else { 1 };
    if options.hidden && world.contact(of, with) < strength {
        set(world, of, with, strength);
    }
}

pub fn make_mutual(world: &mut World, one: CountryId, other: CountryId, meeting: Meeting) {
    make(world, one, other, meeting);
    make(world, other, one, meeting);
}

pub fn set(world: &mut World, of: CountryId, with: CountryId, strength: u8) {
    let stance = Stance { contact: Some(strength), ..world.stance(of, with) };
    world.stances.put(key(of, with.0.into()), stance);
}

/// Makes a country that starts afresh a stranger, in a game that has been given HIDDEN since it was made.
pub fn estrange(world: &mut World, id: CountryId) {
    if world.config.options.hidden && !world.state.began_hidden {
        for other in in_use(world).into_iter().filter(|&other| other != id) {
            set(world, id, other, 0);
            set(world, other, id, 0);
        }
    }
}

/// Weakens every contact at an update, but for those with oneself and with country 0.
pub fn fade(world: &mut World) {
    if !(world.config.options.hidden && world.config.options.lose_contact) {
        return;
    }
    let countries = in_use(world);
    for &of in &countries {
        for &with in countries.iter().filter(|&&with| with != of && with != CountryId::DEITY) {
            if let Some(weaker) = world.contact(of, with).checked_sub(1) {
                set(world, of, with, weaker);
            }
        }
    }
}

fn in_use(world: &World) -> Vec<CountryId> {
    world.countries_in_use().map(|country| country.id).collect()
}
