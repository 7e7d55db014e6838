//! What holds of all of a player's plays at one priority, and which of them that rules out.

use cardc_ir::statics::ReduceCost;

use crate::dispatch::topic_of;
use crate::mana::{Funds, Supply};
use crate::prelude::*;

const SWAYING_CARDS: Topics =
    Static::HASTENS_SPELLS.with(Static::CHEAPENS_SPELLS).with(Static::HINDERS_SPELLS);
const SWAYING_ABILITIES: Topics = Static::EASES_ABILITIES.with(Static::HINDERS_ABILITIES);

/// How far statics have a say in one kind of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sway {
    None,
    /// What lacks mana is still ruled out, but the rest needs the full checks.
    Hindered,
    /// Nothing is ruled out for its cost.
    Eased,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    pub player: PlayerId,
    pub opening: Opening,
    /// No static makes it time for a land.
    pub is_land_time: bool,
    /// For spells and lands, and for abilities and special actions.
    pub cards: Sway,
    pub abilities: Sway,
    /// No card whose floor is higher can be paid for.
    pub reach: u8,
    /// The same for abilities.
    pub mana: u8,
}

impl Outlook {
    /// One that rules nothing out.
    pub fn open(player: PlayerId) -> Self {
        let (opening, reach) = (Opening::Any, u8::MAX);
        let (cards, abilities) = (Sway::Eased, Sway::Eased);
        Self { player, opening, is_land_time: true, cards, abilities, reach, mana: reach }
    }

    #[inline]
    pub fn is_slow(&self) -> bool {
        self.opening >= Opening::Main
    }

    /// Whether a card in a hand is just a land, and it is no time for one.
    #[inline]
    pub fn rules_out_land(&self, card: &Object) -> bool {
        !self.is_land_time && card.is(Types::LAND) && card.is_played_plainly()
    }
}

impl<'p> Game<'p> {
    #[inline]
    pub(super) fn sways_cards(&self) -> bool {
        self.index.statics.topics.intersects(SWAYING_CARDS)
    }

    #[inline]
    pub(super) fn sways_abilities(&self) -> bool {
        self.index.statics.topics.intersects(SWAYING_ABILITIES)
    }

    /// A player's outlook, before statics have had their [say](Self::sway).
    #[inline(always)]
    pub(super) fn outlook(&self, player: PlayerId, funds: &Funds<'p>) -> Outlook {
        let opening = match self.is_sorcery_time(player) {
            true if self.has_land_play(player) => Opening::LandPlay,
            true => Opening::Main,
            false if self.stack.is_empty() => Opening::Quiet,
            false => Opening::Response,
        };
        let (is_land_time, reach) = (opening == Opening::LandPlay, funds.reach());
        let (cards, abilities) = (Sway::None, Sway::None);
        Outlook {
            player,
            opening,
            is_land_time,
            cards,
            abilities,
            reach,
            mana: funds.reach_of_abilities(),
        }
    }

    /// Whether there is anything for [`Self::sway`] to do, or a static with one of some `other` topics.
    #[inline(always)]
    pub(super) fn may_be_swayed(&self, other: Topics) -> bool {
        const SWAYING: Topics =
            SWAYING_CARDS.with(SWAYING_ABILITIES).with(topic_of::<ReduceCost>());
        self.index.statics.topics.intersects(SWAYING.with(other))
            || !self.casting.refused.is_empty()
            || self.index.keywords.contains(Keyword::SplitSecond)
    }

    pub(super) fn sway(&self, outlook: &mut Outlook) {
        let has = |topics| self.index.statics.topics.intersects(topics);
        let is_held_up = !self.casting.refused.is_empty()
            || self.stack.iter().any(|item| self.occupant(item.id).has(Keyword::SplitSecond));
        let sway = |is_swayed: bool, eased| match is_swayed || is_held_up {
            false => Sway::None,
            true if has(eased) => Sway::Eased,
            true => Sway::Hindered,
        };
        outlook.abilities = sway(self.sways_abilities(), Static::EASES_ABILITIES);
        outlook.cards = sway(self.sways_cards(), Static::CHEAPENS_SPELLS);
        if has(Static::HASTENS_SPELLS) {
            outlook.opening = Opening::Any;
        }
        outlook.reach = match outlook.cards {
            Sway::Eased => u8::MAX,
            _ => outlook.reach.saturating_add(self.greatest_discount()).min(LeastMana::PLENTY),
        };
    }

    /// Whether there may be the time and the mana for a play that a card has from one of `zones`,
    /// with one face or any.
    pub(super) fn is_within_reach(
        &self,
        card: &Object,
        zones: Zones,
        face: Option<u16>,
        outlook: &Outlook,
        funds: &Funds<'p>,
    ) -> bool {
        let is_payable = |floor: &Floor| {
            let has_colors =
                || Supply::needed(0, floor.plain, &[]).is_none_or(|it| funds.may_cover(self, &it));
            floor.mana <= outlook.reach && has_colors()
        };
        let floors = &self.catalog.card(card.face.card()).floors;
        let is_open = |floor: &Floor| {
            floor.is_open(zones, outlook.opening) && face.is_none_or(|face| floor.face == face)
        };
        !card.plays_as_printed()
            || outlook.cards == Sway::Eased
            || outlook.abilities == Sway::Eased && !card.summary.acts_in.is_empty()
            || floors.iter().any(|floor| is_open(floor) && is_payable(floor))
    }
}
