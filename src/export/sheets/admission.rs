//! The deity's invitations, and bans on addresses.

use ipnet::IpNet;

use crate::export::layout::{Layout, Sheet};
use crate::world::{Ban, Invitation};

pub fn invitation() -> Box<dyn Sheet> {
    Layout::new("invitation", Invitation::default())
        .since(2)
        .line("label", |invitation| &mut invitation.label)
        .line("code_hash", |invitation| &mut invitation.code_hash)
        .cell("made", |invitation| &mut invitation.made)
        .line("note", |invitation| &mut invitation.note)
        .sheet(
            |world, _| Box::new(world.invitations.iter().map(|(_, invitation)| invitation.clone())),
            |import, invitation| {
                import.game.invitations.append(invitation);
                Ok(())
            },
        )
}

pub fn ban() -> Box<dyn Sheet> {
    Layout::new("ban", Ban::default())
        .since(2)
        .line("network", |ban| &mut ban.network)
        .cell("made", |ban| &mut ban.made)
        .line("reason", |ban| &mut ban.reason)
        .sheet(
            |world, _| Box::new(world.bans.iter().map(|(_, ban)| ban.clone())),
            |import, ban| {
                let network: IpNet = ban.network.parse().map_err(|_| "write a network like \"192.0.2.0/24\"")?;
                import.game.bans.append(Ban { network: network.trunc().to_string(), ..ban });
                Ok(())
            },
        )
}
