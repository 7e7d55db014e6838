//! The parts of the keywords about casting that no other effect gives.

use cardc_ir::effect::casting::{CastingAction, CastingDeed};

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for CastingAction {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { action, amount, triggers } = self;
        let (you, amount) = (cx.you(), rules.amount(amount, cx.scope()));
        match action {
            CastingDeed::Blitz => {
                rules.keep_blitz(&triggers.0, cx.host());
                Ok(())
            }
            CastingDeed::Cascade => rules.cascade(you, amount),
            CastingDeed::Companion(rule) => rules.offer_companion(rule, cx),
            CastingDeed::CopyEpic => rules.copy_epic(cx),
            CastingDeed::Crew => rules.become_crewed(cx),
            CastingDeed::Encode => rules.encode(&triggers.0, cx),
            CastingDeed::Foretell => rules.foretell(cx.host(), you),
            CastingDeed::GiveGift => {
                rules.announce(Did::new(Deed::GiveGift, you).object(cx.host()))
            }
            CastingDeed::Protect => rules.choose_protector(cx.host()),
            CastingDeed::Ripple => rules.ripple(cx, amount.max(0) as usize),
            CastingDeed::Specialize => rules.specialize(cx),
            CastingDeed::Warp => rules.warp_out(cx.host()),
        }
    }
}

impl Rules<'_, '_> {
    fn copy_epic(&mut self, cx: &Context) -> Flow {
        let Some(origin) = &cx.origin else { return Ok(()) };
        let exception = [Change::RemoveKeyword(Keyword::Epic)];
        self.copy_on_stack(&origin.spawner, cx.you(), &exception, None, true)?;
        Ok(())
    }

    fn keep_blitz(&mut self, triggers: &[AbilityId], id: ObjectId) {
        if !self.face(id).printed.has(Keyword::Blitz) {
            let granted = triggers.iter().copied().map(Change::Grant);
            let changes: Changes = granted.chain([Change::AddKeyword(Keyword::Haste)]).collect();
            let expiry = self.indefinitely(id);
            self.add_lasting([id], &changes, expiry);
        }
    }

    fn become_crewed(&mut self, cx: &Context) -> Flow {
        if self.permanent(cx.host()).is_none() {
            return Ok(());
        }
        let crewed = Did::new(Deed::Crewed, cx.you()).object(cx.host());
        let mut crew = cx.paid.iter().filter(|paid| paid.0 == Paid::Tapped);
        self.simultaneously(|rules| crew.try_for_each(|paid| rules.announce(crewed.other(paid.1))))
    }

    fn encode(&mut self, triggers: &[AbilityId], cx: &Context) -> Flow {
        let creatures = self.permanents_of(cx.you()).filter(|object| object.is(Types::CREATURE));
        let creatures: Objects = creatures.map(|object| object.id).collect();
        if self.live(cx.host()).is_none_or(|spell| spell.kind != ObjectKind::Card)
            || creatures.is_empty()
            || !self.confirm(cx.you(), Purpose::May)?
        {
            return Ok(());
        }
        let creature = self.choose(cx.you(), Purpose::Gain, &creatures)?;
        if let Some(card) = self.move_object(self.moving(cx.host(), Zone::Exile))? {
            let changes: Changes = triggers.iter().copied().map(Change::Grant).collect();
            let expiry = self.indefinitely(card);
            self.add_lasting(creature, &changes, expiry);
        }
        Ok(())
    }

    fn foretell(&mut self, card: ObjectId, player: PlayerId) -> Flow {
        let has_own_cost = self.catalog.face(self.object(card).face).printed.has(Keyword::Foretell);
        let marks = Marks::FACE_DOWN | Marks::FORETOLD;
        let Some(card) = self.move_object(Move { marks, ..self.moving(card, Zone::Exile) })? else {
            return Ok(());
        };
        self.disclose(&[card], player);
        if !has_own_cost {
            self.give_foretell_cost(card);
        }
        self.announce(Did::new(Deed::Foretell, player).object(card))
    }

    /// CR 310.11a.
    pub(crate) fn choose_protector(&mut self, battle: ObjectId) -> Flow {
        let controller = self.object(battle).controller;
        let protector = self.choose(controller, Purpose::Other, &self.opponents(controller))?;
        self.write_extra(battle, Aspects::OTHER).protector = protector;
        Ok(())
    }

    fn specialize(&mut self, cx: &Context) -> Flow {
        let Some(&Object { id, face, .. }) = self.live(cx.this) else { return Ok(()) };
        let discarded = cx.paid.iter().filter(|paid| paid.0 == Paid::Discarded);
        let colors =
            discarded.map(|paid| self.object(paid.1)).fold(Colors::NONE, |colors, card| {
                colors | card.now.colors | card.intrinsic_mana().colors()
            });
        if self.catalog.card(face.card()).layout != Layout::Specialize {
            return Ok(());
        }
        let options: SmallVec<[Color; 5]> = colors.iter().collect();
        let Some(color) = self.choose(cx.you(), Purpose::Other, &options)? else { return Ok(()) };
        self.show_face(id, face.card().face(1 + color as u16));
        self.refresh();
        self.announce(self.deed_on(Deed::Specialize, id))
    }

    fn warp_out(&mut self, id: ObjectId) -> Flow {
        if self.permanent(id).is_some()
            && let Some(card) = self.move_object(self.moving(id, Zone::Exile))?
        {
            self.object_mut(card).cast.way = Some(Keyword::Warp);
        }
        Ok(())
    }
}

impl Game<'_> {
    /// Lets a foretold card be cast for its mana cost less {2} (CR 702.143d).
    pub(crate) fn give_foretell_cost(&mut self, card: ObjectId) {
        self.object_mut(card).cast.way = Some(Keyword::Foretell);
    }

    /// Turns another face of a card up, in whatever zone it is.
    pub(crate) fn show_face(&mut self, id: ObjectId, face: FaceId) {
        self.note_presence(id, false);
        self.set_face(id, face);
        self.note_presence(id, true);
    }
}
