//! Building the ships that there is work for.

use super::session::{Bot, Played};
use crate::advice::Role;
use crate::advice::sea::fleet;

pub async fn build(bot: &mut Bot) -> Played {
    bot.look().await?;
    let (planner, mut orders) = (&mut bot.planner, Vec::new());
    let Some(port) = fleet::home_port(planner) else { return Ok(()) };
    for role in [Role::Scout, Role::Ferry, Role::Derrick, Role::Transport] {
        let wanted = match role {
            // It also watches the neighbours.
            Role::Scout => role.most(),
            Role::Transport if !bot.enemies.is_empty() => role.most(),
            _ => fleet::wanted(planner, role, port),
        };
        let lacking = role.ships(planner).count()..wanted;
        orders.extend(lacking.map_while(|_| fleet::build(planner, role, port)).flat_map(|(_, orders)| orders));
    }
    bot.give(orders).await
}
