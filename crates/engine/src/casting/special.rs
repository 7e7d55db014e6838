//! What a permanent offers beyond its abilities: turning face up, unlocking, a prepared spell.

use super::Proposal;
use super::manner::{Manner, Permit};
use super::ways::Offers;
use crate::dispatch::Held;
use crate::prelude::*;

/// The abilities of [`RuleCard::SpecialActions`].
#[derive(Clone, Copy)]
enum SpecialAction {
    TurnFaceUp,
    UnlockLeft,
    UnlockRight,
}

/// Whether an ability is the special action of morph or disguise, which only a face-down permanent has.
#[inline]
pub(super) fn turns_face_up(ability: &Ability) -> bool {
    matches!(ability.keyword, Some(Keyword::Morph | Keyword::Megamorph | Keyword::Disguise))
        && matches!(ability.kind, AbilityKind::Special(_))
}

impl<'p> Game<'p> {
    /// A quick test that is false for nearly every permanent.
    #[inline]
    pub(crate) fn may_offer_special(permanent: &Object) -> bool {
        permanent.marked(Marks::FACE_DOWN | Marks::PREPARED)
            || permanent.shown.index() != Card::BOTH_HALVES && permanent.summary.has_doors
    }

    pub(super) fn each_special_play(&self, permanent: &Object, offers: &mut Offers<'_, 'p>) {
        let player = offers.player;
        let mut offer = |action: SpecialAction, face| {
            let id = self.rule_ability(RuleCard::SpecialActions, action as usize);
            let held = Held { id, ability: self.catalog.ability(id), grantor: None };
            let mut proposal = Proposal::of_ability(player, permanent, held);
            proposal.play.face = face;
            (offers.visit)(proposal);
        };
        let card = permanent.shown.card();
        if permanent.marked(Marks::FACE_DOWN) {
            let face_up = self.showing(permanent, self.face_when_up(permanent));
            // CR 701.40b, 701.58b.
            if permanent.marked(Marks::MANIFESTED | Marks::CLOAKED)
                && face_up.is(Types::CREATURE)
                && self.catalog.face(face_up.shown).mana_cost.is_some()
            {
                offer(SpecialAction::TurnFaceUp, face_up.shown);
            }
            // CR 702.37e: the cost is what it would be if the permanent were face up.
            let turns = |held: &Held<'_>| {
                turns_face_up(held.ability) && self.would_keep(permanent.id, held.id)
            };
            for held in self.abilities(&face_up).filter(turns) {
                (offers.visit)(Proposal::of_ability(player, &face_up, held));
            }
        } else if permanent.summary.has_doors {
            // CR 709.5e.
            if !permanent.marked(Marks::LEFT_DOOR) {
                offer(SpecialAction::UnlockLeft, card.face(0));
            }
            if !permanent.marked(Marks::RIGHT_DOOR) {
                offer(SpecialAction::UnlockRight, card.face(1));
            }
        } else if self.has_prepare_spell(permanent) && permanent.controller == player {
            let spell = self.showing(permanent, card.face(1));
            let manner = Manner { permit: Permit::Prepared, ..Manner::default() };
            self.offer(&spell, spell.shown, manner, offers);
        }
    }

    /// Whether no effect would take an ability from a face-down permanent if it were face up.
    fn would_keep(&self, id: ObjectId, ability: AbilityId) -> bool {
        if !self.layers.have(Quirks::STRIPS_KINDS) {
            return true;
        }
        let mut turned = self.clone();
        turned.set_face_down(id, false);
        turned.refresh();
        turned.abilities(turned.object(id)).any(|held| held.id == ability)
    }

    /// The face that a face-down permanent would show, which a copy effect may have changed (CR 708.10).
    fn face_when_up(&self, permanent: &Object) -> FaceId {
        let copies = self.lasting_effects().iter().rev().find_map(|lasting| match lasting.change {
            Change::Become(face) if lasting.to == permanent.id.into() && !lasting.face_down => {
                Some(face)
            }
            _ => None,
        });
        copies.unwrap_or(permanent.face)
    }

    /// Only a permanent with a spell of its own can become prepared.
    pub(crate) fn has_prepare_spell(&self, object: &Object) -> bool {
        self.catalog.card(object.shown.card()).layout == Layout::Prepare
    }

    /// The face of a Room that a permanent has as it is or copies that Room, which its own unlocked
    /// designations say (CR 709.5). Any other face is as it is given.
    pub(crate) fn behind_doors(&self, id: ObjectId, face: FaceId) -> FaceId {
        let object = self.object(id);
        let is_permanent = object.zone == Zone::Battlefield || object.marked(Marks::ENTERING);
        if !is_permanent || !self.catalog.face(face).summary.has_doors {
            return face;
        }
        face.card().face(
            match [Marks::LEFT_DOOR, Marks::RIGHT_DOOR].map(|door| object.marked(door)) {
                [true, false] => 0,
                [false, true] => 1,
                [true, true] => Card::BOTH_HALVES,
                [false, false] => Card::NEITHER_HALF,
            },
        )
    }

    /// The doors that are unlocked on a Room with this face.
    #[inline]
    pub(crate) fn doors_of(&self, face: FaceId) -> Marks {
        match face.index() {
            _ if !self.catalog.face(face).summary.has_doors => Marks::empty(),
            0 => Marks::LEFT_DOOR,
            1 => Marks::RIGHT_DOOR,
            Card::BOTH_HALVES => Marks::LEFT_DOOR | Marks::RIGHT_DOOR,
            _ => Marks::empty(),
        }
    }
}
