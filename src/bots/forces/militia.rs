//! An easy bot's forces: the adviser's army, and troop ships in a war.

use crate::advice::Role;
use crate::advice::sea::fleet;
use crate::advice::war::army::{self, Muster, Posture};
use crate::bots::session::{Bot, Played};

pub async fn maintain(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (posts, is_at_war, planner) = (bot.posts(), !bot.enemies.is_empty(), &mut bot.planner);
    let posture = Posture { civilians_per_soldier: bot.character.civilians_per_soldier, is_at_war };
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
    let mut orders = built.map(|(_, orders)| orders).unwrap_or_default();
    if let Some(port) = fleet::home_port(planner).filter(|_| is_at_war) {
        let lacking = Role::Transport.ships(planner).count()..Role::Transport.most();
        let built = lacking.map_while(|_| fleet::build(planner, Role::Transport, port));
        orders.extend(built.flat_map(|(_, orders)| orders));
    }
    bot.give(orders).await
}
