//! `realm [<number> [<SECTS>]]`: shows or sets the rectangles that `#n` stands for.

use crate::commands::prelude::*;
use crate::syntax::Area;
use crate::world::{REALM_COUNT, Realm, key};

pub async fn realm(ctx: &mut Context<'_>) -> Outcome {
    let number = ctx.given().map(|word| Area::realm_number(&word)).transpose()?;
    let area: Option<Area> = ctx.optional()?;
    if matches!(area, Some(Area::Everywhere | Area::Circle { .. })) {
        usage!("A realm is a rectangle, such as -4:4,-2:2.");
    }
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        if let Some((number, area)) = number.zip(area) {
            let rectangle = area.locate(game, &viewer).rectangle;
            let realm = Realm {
                stamp: game.timestamp(),
                north_west: rectangle.corner,
                south_east: rectangle.opposite_corner(),
            };
            game.realms.put(key(viewer.country, number.into()), realm);
        }
        for number in number.map_or(0..REALM_COUNT, |number| number..number + 1) {
            let realm = game.realm(viewer.country, number);
            let from = viewer.coord(realm.north_west);
            let to = viewer.coord(realm.south_east);
            say!(reply, "Realm #{number} is {}:{},{}:{}", from.x, to.x, from.y, to.y);
        }
        Ok(())
    })
    .await
}
