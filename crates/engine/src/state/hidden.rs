//! Dealing afresh what a player cannot see.

use crate::prelude::*;

impl Game<'_> {
    /// Changes which card is which among those that `viewer` cannot see and that are not `known`.
    /// Each player keeps their own cards, and every object stays where it is. The result depends on
    /// `below`, which draws a number below its bound, and not on how the cards lay.
    pub fn redeal(
        &mut self,
        viewer: PlayerId,
        known: &[ObjectId],
        below: &mut dyn FnMut(usize) -> usize,
    ) {
        for owner in self.seats() {
            let is_unseen = |&id: &ObjectId| {
                let object = self.object(id);
                (object.owner, object.kind) == (owner, ObjectKind::Card)
                    && !object.marked(Marks::COMMANDER)
                    && !self.can_see(viewer, id)
                    && !known.iter().any(|other| other.same_card(id))
            };
            let shown = self.objects_in(Zones::BATTLEFIELD.with(Zone::Stack).with(Zone::Exile));
            let hidden = [Zone::Hand, Zone::Library]
                .into_iter()
                .flat_map(|zone| self.cards(owner, zone))
                .copied();
            let unseen: Vec<ObjectId> = shown.chain(hidden).filter(is_unseen).collect();
            let mut cards: Vec<CardId> =
                unseen.iter().map(|&id| self.object(id).face.card()).collect();
            cards.sort_unstable();
            for last in (1..cards.len()).rev() {
                cards.swap(last, below(last + 1));
            }
            for id in unseen {
                // What was cast face down is known to be a card that can be.
                let way = self.object(id).cast.way;
                let fits = |card: &CardId| {
                    way.is_some_and(|way| self.catalog.face(card.front()).printed.has(way))
                };
                let card = cards.swap_remove(
                    way.and_then(|_| cards.iter().position(fits)).unwrap_or(cards.len() - 1),
                );
                self.note_presence(id, false);
                self.set_face(id, card.face(self.catalog.card(card).resting_face()));
                self.note_presence(id, true);
            }
        }
        self.shuffle_supplementary_decks(|_, bound| below(bound));
        self.index.offstage.sort_by_key(|id| self.store.objects[id.index()].timestamp);
        self.touch(Aspects::all());
        self.refresh();
    }
}
