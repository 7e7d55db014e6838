//! Status, designations and place.

use crate::casting::CastMarks;
use crate::prelude::*;

impl Game<'_> {
    pub(in crate::eval) fn has_status(
        &self,
        object: &Object,
        test: &Status,
        scope: &Scope<'_>,
    ) -> bool {
        let id = object.id;
        let extra = || self.extra_of(object);
        let layout = || self.catalog.card(object.face.card()).layout;
        let graveyard = || self.cards(object.owner, Zone::Graveyard);
        let is_first = |mut cards: &mut dyn Iterator<Item = ObjectId>, filter: &Option<Filter>| {
            Iterator::find(&mut cards, |&card| self.allows(filter, card, *scope)) == Some(id)
        };
        let above_host = || graveyard().iter().skip_while(|&&card| card != scope.host).skip(1);
        let bears = |wanted: &dyn Fn(&Object) -> bool| {
            self.last_attachments(id.into()).iter().any(|&attached| wanted(self.object(attached)))
        };
        let is = |object: &Object, subtype| object.now.subtypes.contains(subtype);
        match test {
            Status::Tapped => object.is_tapped(),
            Status::Untapped => !object.is_tapped(),
            // Scripts say "not a token" for "a card", which a copy that is cast is not (CR 707.12).
            Status::Token => {
                object.kind == ObjectKind::Token
                    || object.kind == ObjectKind::Copy && object.cast.from.is_some()
            }
            Status::Copy => object.kind == ObjectKind::Copy,
            Status::NotCopy => object.kind != ObjectKind::Copy,
            Status::FaceDown => object.marked(Marks::FACE_DOWN),
            Status::FaceUp => !object.marked(Marks::FACE_DOWN),
            Status::PhasedOut(property) => {
                object.marked(Marks::PHASED_OUT) && self.has_property(object, property, scope)
            }
            // CR 614.12.
            Status::InZone(zone) if object.marked(Marks::ENTERING) => *zone == Zone::Battlefield,
            Status::InZone(zone) => object.zone == *zone,
            Status::NowInZone(zone) => self.object(self.current(id)).zone == *zone,
            Status::TopOfLibrary(filter) => is_first(&mut self.library(object.owner), filter),
            Status::BottomOfLibrary(filter) => {
                is_first(&mut self.library(object.owner).rev(), filter)
            }
            Status::TopTwoOfGraveyard => graveyard().iter().rev().take(2).any(|&card| card == id),
            Status::TopOfGraveyard(filter) => {
                is_first(&mut graveyard().iter().rev().copied(), filter)
            }
            Status::BottomGraveyard => graveyard().first() == Some(&id),
            Status::Above => above_host().any(|&card| card == id),
            Status::DirectlyAbove => above_host().next() == Some(&id),
            Status::Counters(comparison, kind) => {
                self.compare(extra().counters.get(*kind), comparison, *scope)
            }
            Status::HasCounters => !extra().counters.is_empty(),
            Status::CanReceive(kind) => !self.forbids(&Event::AddCounters {
                on: id.into(),
                kind: *kind,
                amount: 1,
                by: scope.you,
                total: 0,
            }),
            Status::CanBeSacrificedBy => !self.forbids(&Event::Move(Move {
                why: Why::Sacrifice,
                ..self.moving(id, Zone::Graveyard)
            })),
            Status::Damaged => object.damage > 0,
            Status::Enchanted => bears(&|attached| is(attached, Subtype::AURA)),
            Status::Equipped => bears(&|attached| is(attached, Subtype::EQUIPMENT)),
            Status::Equipping => object.attached_to.is_some(),
            Status::Modified => {
                !extra().counters.is_empty()
                    || bears(&|attached| {
                        is(attached, Subtype::EQUIPMENT)
                            || is(attached, Subtype::AURA)
                                && attached.controller == object.controller
                    })
            }
            Status::NewlyControlled => object.marked(Marks::SUMMONING_SICK),
            Status::Bestowed => object.is_bestowed(),
            Status::AdventureCard => {
                self.catalog.card(object.shown.card()).layout == Layout::Adventure
                    && object.shown.index() == 0
            }
            Status::IsCommander => object.marked(Marks::COMMANDER),
            Status::IsMonstrous => object.marked(Marks::MONSTROUS),
            Status::IsRenowned => object.marked(Marks::RENOWNED),
            Status::Tributed => object.marked(Marks::TRIBUTED),
            Status::NewSinceUpkeep => object.marked(Marks::NEW_SINCE_UPKEEP),
            Status::HasDevoured => !extra().chosen.devoured.is_empty(),
            Status::IsSuspected => object.marked(Marks::SUSPECTED),
            Status::IsSolved => object.marked(Marks::SOLVED),
            Status::IsSaddled => object.marked(Marks::SADDLED),
            Status::IsRingbearer => self.player(object.controller).ring_bearer == Some(id),
            Status::Harnessed => object.marked(Marks::HARNESSED),
            Status::FullyUnlocked => object.marks.contains(Marks::LEFT_DOOR | Marks::RIGHT_DOOR),
            Status::Foretold => {
                object.marked(Marks::FORETOLD) || object.cast.marks.contains(CastMarks::FORETOLD)
            }
            Status::Suspended => {
                object.zone == Zone::Exile
                    && object.has(Keyword::Suspend)
                    && extra().counters.get(CounterKind::Time) > 0
            }
            Status::DoubleFaced => self.is_double_faced(id),
            Status::Transformed => {
                layout().transforms() && object.face.index() > 0 && object.zone == Zone::Battlefield
            }
            Status::CanTransform => self.can_transform(id),
            Status::CanTurnFaceUp => {
                object.marked(Marks::FACE_DOWN)
                    && self.catalog.face(object.face).printed.is(Types::PERMANENT)
            }
            Status::Paired => extra().paired_with.is_some(),
            Status::ChosenMode(label) => extra().chosen.label == Some(*label),
        }
    }
}
