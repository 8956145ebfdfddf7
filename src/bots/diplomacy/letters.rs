//! Where a bot stands towards a country, and how it says so. It cannot read, so that is all it ever says.

use std::sync::Mutex;

use crate::bots::session::{Bot, Played};
use crate::world::{CountryId, Relation};

/// A decision about one country, with its reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stand {
    Unchanged,
    FightsBack,
    /// The other has declared war.
    AcceptsWar,
    Attacks,
    Avenges,
    OpposesLeader,
    RefusesPeace,
    /// It stops attacking, but its guns stay on guard.
    OffersPeace,
    MakesPeace,
    ReturnsHostility,
    Neutral,
    SeesNoUseInFriendship,
    BearsGrudge,
    EndsFriendship,
    Befriends,
    Allies,
    AlliesAgainstLeader,
}

impl Stand {
    /// `None` if it stays as it is.
    pub fn relation(self) -> Option<Relation> {
        use Stand::*;
        Some(match self {
            Unchanged => return None,
            FightsBack | AcceptsWar | Attacks | Avenges | OpposesLeader | RefusesPeace => Relation::AtWar,
            OffersPeace | ReturnsHostility => Relation::Hostile,
            MakesPeace | Neutral | SeesNoUseInFriendship | BearsGrudge | EndsFriendship => Relation::Neutral,
            Befriends => Relation::Friendly,
            Allies | AlliesAgainstLeader => Relation::Allied,
        })
    }

    pub fn is_aggression(self) -> bool {
        matches!(self, Stand::Attacks | Stand::Avenges | Stand::OpposesLeader)
    }

    /// The stand that returns a relation in kind.
    pub fn returning(relation: Relation) -> Stand {
        match relation {
            Relation::AtWar => Stand::AcceptsWar,
            Relation::Hostile => Stand::ReturnsHostility,
            Relation::Neutral => Stand::Neutral,
            Relation::Friendly => Stand::Befriends,
            Relation::Allied => Stand::Allies,
        }
    }

    fn words(self, relation: Relation) -> &'static str {
        match self {
            Stand::Unchanged => Stand::returning(relation).words(relation),
            Stand::FightsBack => "You have attacked us, and we will fight back.",
            Stand::AcceptsWar => "We are at war with you.",
            Stand::Attacks => "You have land that we want. We are at war with you.",
            Stand::Avenges => "We have not forgotten the war that you began. This one is ours.",
            Stand::OpposesLeader => "You have grown too great for anybody's safety. We are at war with you.",
            Stand::RefusesPeace => "This war is going our way. There will be no peace yet.",
            Stand::OffersPeace => "This war pays neither of us. Declare neutrality, and so will we.",
            Stand::MakesPeace => "There has been enough fighting. We are at peace with you.",
            Stand::ReturnsHostility => "We have noted your hostility, and return it.",
            Stand::Neutral => "We have no quarrel with you today.",
            Stand::SeesNoUseInFriendship => {
                "We thank you, but your friendship is of no use to us now. We stay neutral."
            }
            Stand::BearsGrudge => "We have not forgotten our war with you. We stay neutral.",
            Stand::EndsFriendship => "Our friendship has served its turn. Look to your coasts.",
            Stand::Befriends => "We count you among our friends.",
            Stand::Allies => "We stand with you as allies.",
            Stand::AlliesAgainstLeader => "One country is outgrowing us all. We stand with you against it.",
        }
    }
}

pub async fn write(bot: &mut Bot, to: CountryId, stand: Stand, relation: Relation) -> Played {
    let motto = bot.character.mottos[usize::from(relation == Relation::AtWar)];
    let footnote = "(The computer plays this country, and heeds only `declare`: see `info Bots`.)";
    let lines = Mutex::new([stand.words(relation), motto, footnote, "."].into_iter());
    bot.converse(format!("telegram {to}"), &|_| lines.lock().ok()?.next().map(str::to_owned)).await
}
