//! Having forces: raising soldiers, building units, arming them and posting them. Using them is in `war`.

mod arming;
mod arms;
mod building;
mod militia;
mod soldiers;
mod stations;

pub use arming::equip;
pub use arms::Arm;
pub use building::{can_build, wanted, yard};
pub use soldiers::{call_up, holding, reserves_wanted, spare};
pub use stations::{assign_missions, march, needs_holding};

use super::session::{Bot, Played};
use crate::config::{Symbol, UnitKind};

/// A bot that has lost all its land scuttles what is left, so that nobody has to hunt down its last ship to win.
pub async fn disband(bot: &mut Bot) -> Played {
    bot.kept_btus = 0;
    for kind in [UnitKind::Ship, UnitKind::Land, UnitKind::Plane] {
        if !bot.planner.units(kind).is_empty() {
            bot.converse(format!("scuttle {} *", kind.name()), &|_| Some("y".to_owned())).await?;
            bot.look().await?;
        }
    }
    Ok(())
}

pub async fn maintain(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.planner.has_capital {
        return Ok(());
    } else if bot.skill.is_easy {
        militia::maintain(bot).await?;
        return equip(bot).await;
    }
    soldiers::train(bot).await?;
    equip(bot).await?;
    march(bot).await?;
    soldiers::garrison(bot).await?;
    building::renew(bot).await?;
    assign_missions(bot).await?;
    building::build(bot).await
}
