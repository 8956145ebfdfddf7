//! Cargo, mines and paratroops that planes bring.

use super::bases::Base;
use super::flight::Flight;
use crate::config::{Designation, Item};
use crate::rules::Game;
use crate::rules::core::units::{self, Label};
use crate::rules::movement::sea_mines;
use crate::rules::war::ground::paradrop;
use crate::world::{CountryId, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum DeliveryEvent {
    /// Cargo has arrived. What is `lost` found no room. For the flyer, and the owner of a foreign base.
    Delivered {
        by: CountryId,
        item: Item,
        amount: i32,
        lost: i32,
        at: Place,
        carrier: Option<Label>,
    },
    MinesLaid {
        mines: i32,
        at: Place,
    },
    MinesWasted(Place),
    TroopsLost {
        troops: i32,
        at: Place,
    },
}

impl Flight {
    /// How much the mission planes carry between them.
    fn load(&self) -> i32 {
        self.planes.iter().map(|plane| plane.load).sum()
    }
}

pub(super) fn unload(game: &mut Game, flight: &Flight, item: Item, base: Base) {
    let (by, brought) = (flight.country, flight.load());
    if brought == 0 {
        return;
    }
    let amount = brought.min(base.capacity(game, item) - base.stores(game).0[item].get()).max(0);
    base.change_stores(game, |stock, _| stock[item] += amount);
    flight.expose(game, base);
    let at = base.place(game);
    let carrier = base.carrier().map(|id| units::label(game, id));
    game.tell_both(
        by,
        base.owner(game),
        DeliveryEvent::Delivered { by, item, amount, lost: brought - amount, at, carrier },
    );
}

pub(super) fn lay_mines(game: &mut Game, flight: &Flight, at: Place) {
    if game.sectors[at].designation != Designation::SEA {
        return game.tell(flight.country, DeliveryEvent::MinesWasted(at));
    }
    let mines = flight.load();
    game.sectors.edit(at, |sector| sector.mines += mines);
    game.bmaps.observe(flight.country, [(at, sea_mines::MARK)]);
    game.tell(flight.country, DeliveryEvent::MinesLaid { mines, at });
}

pub(super) fn drop_troops(game: &mut Game, flight: &Flight, at: Place) {
    if !paradrop::fight(game, flight.country, at, flight.load()) {
        game.tell(flight.country, DeliveryEvent::TroopsLost { troops: flight.load(), at });
    }
}
