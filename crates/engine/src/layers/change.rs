//! The single changes that continuous effects are made of.

use crate::prelude::*;

/// One change to one object. Everything that it depends on has been worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// All of its copiable values become this face's (CR 707.2).
    Become(FaceId),
    Control(PlayerId),
    Name(Symbol),
    /// The mana value of a melded permanent, while it is no copy (CR 712.8g).
    ManaValue(i32),
    /// It has no mana cost, which only a copy's exceptions say.
    NoManaCost,
    Reword(super::Rewording),
    /// Its printed loyalty, which only a copy's exceptions change.
    Loyalty(i32),
    AddType(TypeWord),
    RemoveType(TypeWord),
    AddEvery(SubtypeKind),
    RemoveEvery(SubtypeKind),
    /// It loses the abilities of its rules text, as a land whose type is set does (CR 305.7).
    LoseText,
    SetColors(Colors),
    AddColors(Colors),
    LoseAbilities,
    LoseNonManaAbilities,
    /// It loses one ability.
    LoseAbility(AbilityId),
    AddKeyword(Keyword),
    RemoveKeyword(Keyword),
    /// It loses a keyword after every effect that gives one has applied (CR 113.11).
    ForbidKeyword(Keyword),
    RemoveProtection(Color),
    RemoveLandwalk(TypeWord),
    Grant(AbilityId),
    /// A rule about it that works as an ability would, but is none, and so cannot be lost (CR 113.12).
    Impose(AbilityId),
    SetPower(i32),
    SetToughness(i32),
    Boost(i32, i32),
    Switch,
    /// It changes no characteristic: combat looks it up.
    Duty(crate::combat::Duty),
}

/// A keyword, and the variant of it that is found and lost along with it (CR 702.11e).
#[inline]
pub(crate) fn kinds_of(keyword: Keyword) -> impl Iterator<Item = Keyword> {
    std::iter::once(keyword).chain((keyword == Keyword::Hexproof).then_some(Keyword::HexproofFrom))
}

pub type Changes = SmallVec<[Change; 8]>;

impl Change {
    /// Where it applies, unless it is an exception to a copy effect.
    #[inline]
    pub fn layer(self) -> Layer {
        match self {
            Self::Become(_) => Layer::Copy,
            Self::Control(_) => Layer::Control,
            Self::Name(_)
            | Self::ManaValue(_)
            | Self::NoManaCost
            | Self::Reword(_)
            | Self::Loyalty(_) => Layer::Text,
            Self::AddType(_)
            | Self::RemoveType(_)
            | Self::AddEvery(_)
            | Self::RemoveEvery(_)
            | Self::LoseText => Layer::Type,
            Self::SetColors(_) | Self::AddColors(_) => Layer::Color,
            Self::LoseAbilities
            | Self::LoseNonManaAbilities
            | Self::LoseAbility(_)
            | Self::AddKeyword(_)
            | Self::RemoveKeyword(_)
            | Self::RemoveProtection(_)
            | Self::RemoveLandwalk(_)
            | Self::Grant(_) => Layer::Ability,
            Self::ForbidKeyword(_) | Self::SetPower(_) | Self::SetToughness(_) => Layer::SetStats,
            Self::Boost(..) => Layer::ModifyStats,
            Self::Switch => Layer::SwitchStats,
            Self::Impose(_) | Self::Duty(_) => Layer::Rules,
        }
    }

    /// The changes that give these keywords.
    pub fn granting(keywords: &[GrantedKeyword]) -> impl Iterator<Item = Self> {
        keywords.iter().flat_map(|GrantedKeyword { keyword, abilities, imposed }| {
            let flag = keyword.map(|keyword| match keyword {
                Keyword::Switched => Self::Switch,
                keyword => Self::AddKeyword(keyword),
            });
            let changeling = (*keyword == Some(Keyword::Changeling))
                .then_some(Self::AddEvery(SubtypeKind::Creature));
            let give = if *imposed { Self::Impose } else { Self::Grant };
            flag.into_iter().chain(changeling).chain(abilities.iter().copied().map(give))
        })
    }

    /// The same for sentences that an effect says of an object, without giving it an ability.
    pub fn imposing(keywords: &[GrantedKeyword]) -> impl Iterator<Item = Self> {
        Self::granting(keywords).map(|change| match change {
            Self::Grant(ability) => Self::Impose(ability),
            other => other,
        })
    }
}
