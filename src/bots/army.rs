//! Keeping the army at its size, and its units manned and at their posts.

use super::session::{Bot, Played};
use crate::advice::Role;
use crate::advice::sea::fleet;
use crate::advice::war::army::{self, Muster, Posture};

pub async fn maintain(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (posts, is_at_war, planner) = (bot.posts(), !bot.enemies.is_empty(), &mut bot.planner);
    let posture = Posture { civilians_per_soldier: bot.personality.civilians_per_soldier, is_at_war };
    let (payroll, mut orders) = (army::payroll(planner), Vec::new());
    for province in planner.provinces() {
        let muster = Muster::of(planner, &province, posture, payroll);
        orders.extend(muster.end_recruiting(planner, &province));
        orders.extend(muster.discharge(planner, &province));
    }
    for unit in army::ready_units(planner) {
        orders.extend(army::man(planner, &unit, &posts));
        orders.extend(army::post(planner, &unit, &posts));
    }
    bot.give(orders).await?;
    bot.look().await?;
    let planner = &mut bot.planner;
    let berths = Role::Transport.ships(planner).map(|ship| fleet::berths(planner, ship)).sum();
    let built = army::build(planner, if is_at_war { berths } else { 0 });
    bot.give(built.map(|(_, orders)| orders).unwrap_or_default()).await
}
