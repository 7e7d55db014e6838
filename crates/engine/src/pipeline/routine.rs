//! The moves that make up most of a game: a card is drawn, played, cast or resolves, and nothing has a
//! say in it. What is left of a change of zone is then little enough to be compiled into each caller.

use crate::casting::CastMarks;
use crate::dispatch::Signal;
use crate::prelude::*;

impl Game<'_> {
    /// Whether a card is in a zone, is as printed, and does nothing there.
    #[inline(always)]
    pub(crate) fn is_as_dealt(&self, id: ObjectId, zone: Zone) -> bool {
        let card = self.occupant(id);
        (card.id, card.zone, card.kind) == (id, zone, ObjectKind::Card)
            && card.summary.keeps_its_face
            && card.layered.is_empty()
            && card.marks.is_empty()
            && !card.has_extra()
            && !card.summary.listens_in.contains(zone)
    }

    /// Whether such a card is to leave a library, a hand or the stack, unopposed.
    #[inline(always)]
    pub(crate) fn is_routine(&self, change: &Move) -> bool {
        const BANISHED: CastMarks = CastMarks::EXILE_ON_LEAVING.union(CastMarks::EXILE_AFTERWARDS);
        let (Move { object, from, to, .. }, card) = (*change, self.occupant(change.object));
        matches!(from, Zone::Library | Zone::Hand | Zone::Stack)
            && matches!(to, Zone::Hand | Zone::Stack | Zone::Battlefield | Zone::Graveyard)
            && from != to
            && self.is_as_dealt(object, from)
            && change.marks.is_empty()
            && (from != Zone::Stack || !card.cast.marks.intersects(BANISHED))
            && change.face.is_none_or(|face| face == card.face.index())
            && change.attach_to.is_none()
            && (to != Zone::Battlefield
                || self.needs_no_preview(card) && !card.summary.changes_own_entry)
            && self.is_playing(card.owner)
            && !self.may_be_opposed(Signal::about(Topics::of_move(from, to), object))
    }
}

impl Rules<'_, '_> {
    /// As [`Self::move_object`], from the zone that the caller expects.
    #[inline(always)]
    pub(crate) fn move_from(&mut self, from: Zone, change: Move) -> Flow<Option<ObjectId>> {
        self.refresh();
        if change.from != from || !self.is_routine(&Move { from, ..change }) {
            std::hint::cold_path();
            return self.move_object(change);
        }
        self.simultaneously(
            #[inline(always)]
            |rules| rules.move_routinely(Move { from, ..change }),
        )?;
        Ok(Some(self.current(change.object)))
    }

    /// Commits and announces such a move, among events that are simultaneous.
    #[inline(always)]
    pub(crate) fn move_routinely(&mut self, change: Move) -> Flow<ObjectId> {
        let Move { object: old, from, to, .. } = change;
        self.spend(1)?;
        self.remember_listeners();
        let cast = self.occupant(old).cast;
        let new = self.relocate_plainly(old, from, to, change.position);
        self.furnish(new, &change, cast);
        if (from, to) == (Zone::Stack, Zone::Battlefield) {
            self.carry_lasting_effects(old, new, Some(0));
        }
        if to == Zone::Battlefield {
            self.note_newcomer(new);
        }
        self.announce_here(
            #[inline(always)]
            || Move { new, ..change }.into(),
        )
        .map(|()| new)
    }
}
