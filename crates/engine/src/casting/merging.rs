//! Mutating, and permanents of several cards (CR 702.140, 712.4, 729).

use crate::prelude::*;
use crate::state::FirstCard;

impl Extra {
    /// The cards of a melded or merged permanent, other than its first.
    pub(crate) fn other_cards(&self) -> impl DoubleEndedIterator<Item = ObjectId> {
        self.melded_with.iter().chain(&self.merged).copied()
    }
}

impl Game<'_> {
    /// The changes that give all the abilities among an object's copiable values.
    fn copiable_abilities(&self, id: ObjectId) -> Changes {
        let mut changes = Changes::new();
        for value in self.copiable_values(id) {
            match value {
                Change::Become(face) => {
                    let face = self.catalog.face(face);
                    changes.extend(face.printed.keywords.iter().map(Change::AddKeyword));
                    changes.extend(face.abilities.iter().copied().map(Change::Grant));
                }
                Change::AddKeyword(_) | Change::Grant(_) => changes.push(value),
                _ => {}
            }
        }
        changes
    }

    /// Takes a card out of its zone to be a component of a permanent, and gives its new id.
    pub(crate) fn absorb(&mut self, permanent: ObjectId, card: ObjectId) -> ObjectId {
        let Object { kind, marks, .. } = *self.object(permanent);
        let first = FirstCard { kind, is_commander: marks.contains(Marks::COMMANDER) };
        self.extra_mut(permanent).first_card.get_or_insert(first);
        // CR 903.3b, 903.3c.
        let gained = self.object(card).marks & Marks::COMMANDER;
        self.write(permanent, Aspects::BATTLEFIELD).marks |= gained;
        self.remove_from_game(card);
        self.current(card)
    }

    /// Whether an object's own card is a commander, whatever has melded or merged with it.
    #[inline]
    pub(crate) fn is_commander_card(&self, object: &Object) -> bool {
        object.marked(Marks::COMMANDER)
            && self.extra_of(object).first_card.is_none_or(|first| first.is_commander)
    }

    /// The slots of the commanders among an object's cards.
    pub(crate) fn commander_slots(&self, object: &Object) -> SmallVec<[u16; 2]> {
        let others = self.extra_of(object).other_cards().map(|card| self.object(card));
        let cards = std::iter::once(object).chain(others);
        cards.filter(|card| self.is_commander_card(card)).map(|card| card.id.slot()).collect()
    }
}

impl Rules<'_, '_> {
    /// CR 712.21, 729.3: one permanent leaves, and each of its other cards arrives too.
    pub(crate) fn separate(&mut self, permanent: ObjectId, to: Zone, position: Position) -> Flow {
        for &part in &self.extra(permanent).other_cards().pack::<[_; 2]>() {
            // CR 903.9c.
            let mut change = self.moving(part, to);
            self.divert(&mut change)?;
            let to = change.to;
            let card = self.object(part).face.card();
            let face = card.face(self.catalog.card(card).resting_face());
            let new = self.relocate(part, to, face, position);
            self.note_arrival(new);
        }
        Ok(())
    }

    /// CR 702.140c. `Yes` puts the spell on top.
    pub(super) fn merge(&mut self, spell: ObjectId, target: ObjectId) -> Flow {
        let on_top = self.confirm(self.object(spell).controller, Purpose::Other)?;
        let (top, under) = if on_top { (spell, target) } else { (target, spell) };
        let mut values = self.copiable_values(top);
        values.extend(self.copiable_abilities(under));
        if on_top {
            // CR 729.2e.
            self.set_face_down(target, false);
        }
        if self.object(target).marked(Marks::FACE_DOWN) {
            // What it will be face up gains the abilities, and so does what it is now.
            let (gained, expiry) = (self.copiable_abilities(spell), self.indefinitely(target));
            self.add_copy_effect(target, &gained, expiry);
            self.set_face_down_values(target, &values);
        } else {
            let expiry = self.indefinitely(target);
            // Under a permanent, the abilities are added to whichever face it shows.
            let values = if on_top { values } else { self.copiable_abilities(spell) };
            self.add_copy_effect(target, &values, expiry);
        }
        let is_card = self.object(spell).kind == ObjectKind::Card;
        let part = self.absorb(target, spell);
        self.extra_mut(target).merged.push(part);
        if on_top {
            // CR 729.2d.
            self.write(target, Aspects::BATTLEFIELD).kind =
                if is_card { ObjectKind::Card } else { ObjectKind::Token };
        }
        self.refresh();
        self.announce(self.deed_on(Deed::Mutate, target))
    }
}
