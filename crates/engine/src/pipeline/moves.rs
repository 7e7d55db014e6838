//! Changes of zone (CR 400.7).

use crate::casting::Cast;
use crate::prelude::*;

impl Game<'_> {
    /// The plain move of an object to a zone: by an effect, on top, under its owner's control.
    #[inline]
    pub fn moving(&self, id: ObjectId, to: Zone) -> Move {
        let object = self.object(id);
        Move {
            object: id,
            new: id,
            from: object.zone,
            to,
            why: Why::Effect,
            position: Position::TOP,
            controller: object.owner,
            face: None,
            marks: Marks::empty(),
            attach_to: None,
        }
    }

    /// Whether the rules let a move be made at all.
    #[inline]
    pub(crate) fn is_possible(&self, change: &Move) -> bool {
        let object = self.object(change.object);
        let stuck = match object.kind {
            // CR 111.8.
            ObjectKind::Token => {
                !matches!(object.zone, Zone::Battlefield | Zone::Nowhere)
                    && object.came_from != Zone::Nowhere
            }
            ObjectKind::Emblem => true,
            // CR 311.2, 313.2, 314.2.
            ObjectKind::Card => object.zone == Zone::Command && object.is(Types::NONTRADITIONAL),
            _ => false,
        };
        self.current(change.object) == change.object
            && object.zone == change.from
            && !stuck
            && !object.marked(Marks::PHASED_OUT)
            && self.is_playing(object.owner)
            && (change.from != Zone::Nowhere || object.came_from == Zone::Nowhere)
            && (change.from != Zone::Battlefield || change.to != Zone::Battlefield)
    }

    /// Gives a new object what its move says of it. `cast` is the record of the old one.
    #[inline(always)]
    pub(super) fn furnish(&mut self, new: ObjectId, change: &Move, cast: Cast) {
        let moved_by = self.cause.map(|cause| cause.source);
        let object = self.occupant_mut(new);
        object.marks |= change.marks;
        object.moved_by = moved_by;
        if matches!(change.to, Zone::Battlefield | Zone::Stack) {
            (object.default_controller, object.controller) = (change.controller, change.controller);
        }
        if change.to == Zone::Battlefield {
            object.marks |= Marks::NEW;
            object.attached_to = change.attach_to;
            if (change.from, change.why) == (Zone::Stack, Why::Resolve) {
                object.cast = cast;
            }
        }
    }

    /// The face of its own card that an object will have up in its new zone.
    #[inline(always)]
    pub(super) fn face_after(&self, change: &Move) -> FaceId {
        let face = self.object(change.object).face;
        let (card, index) = (face.card(), face.index());
        let script = self.catalog.card(card);
        card.face(change.face.unwrap_or_else(|| match (change.from, change.to) {
            (Zone::Stack, Zone::Battlefield) if change.why == Why::Resolve => index,
            // CR 709.5d.
            (_, Zone::Battlefield) if script.is_room() => Card::NEITHER_HALF,
            (Zone::Nowhere, Zone::Battlefield) => index,
            _ if script.layout == Layout::Specialize => index,
            _ => script.resting_face(),
        }))
    }
}

impl Rules<'_, '_> {
    #[inline(never)]
    pub(super) fn commit_move(&mut self, change: &mut Move) -> Flow<bool> {
        let (old, bound_for) = (change.object, change.to);
        // An effect is in no zone that cards can see, so to exile it is only to end it.
        if self.object(old).kind == ObjectKind::Effect {
            self.end_effect(old);
            return Ok(false);
        }
        self.divert(change)?;
        if self.current(old) != old {
            return Ok(false);
        }
        let Move { from, to, position, controller, marks, attach_to, .. } = *change;
        self.remember_listeners();
        let was = self.occupant(old);
        let (kind, cast, in_combat) =
            (was.kind, was.cast, was.marked(Marks::ATTACKING | Marks::BLOCKING));
        let had_extra = was.has_extra();
        let keeps_counters = had_extra && !to.is_hidden() && self.keeps_counters(old);
        let resolves = from == Zone::Stack && to == Zone::Battlefield;
        let entered_as = was.marked(Marks::ENTERING).then_some(was.now.types);
        let began = entered_as.and_then(|_| self.end_entry(old));

        let face = self.face_after(change);
        let new = self.relocate(old, to, face, position);
        change.new = new;
        if marks.contains(Marks::FACE_DOWN) {
            self.write(new, Aspects::EFFECTS);
        }
        self.furnish(new, change, cast);
        if to == Zone::Battlefield {
            let object = self.occupant_mut(new);
            if kind == ObjectKind::Copy {
                // CR 707.10f.
                object.kind = ObjectKind::Token;
            }
            if entered_as.is_some_and(|types| types != object.now.types) {
                self.write_extra(new, Aspects::empty()).entered_as = entered_as;
            }
        }
        if in_combat || from == Zone::Battlefield && self.turn.step.is_combat() {
            self.left_combat(old);
        }
        // CR 400.7a: what changed a spell goes on applying to its permanent. So does what changed a
        // card as it entered, and what a token was created with.
        let since = if resolves || from == Zone::Nowhere {
            Some(0)
        } else {
            began.filter(|_| to == Zone::Battlefield)
        };
        self.carry_lasting_effects(old, new, since);
        self.note_arrival(new);
        if had_extra && to == Zone::Stack && self.occupant(new).has_extra() {
            self.forget_earlier_life(new);
        }
        if from == Zone::Battlefield {
            self.separate(old, bound_for, position)?;
        } else if had_extra
            && to == Zone::Battlefield
            && let Some(protector) = self.extra(old).protector
        {
            self.write_extra(new, Aspects::OTHER).protector = Some(protector);
        }
        if let Some(to) = attach_to {
            self.touch(Aspects::ATTACHMENTS);
            self.announce(Event::Attach { object: new, to })?;
        }
        if had_extra {
            self.bring_counters(old, new, keeps_counters, controller)?;
        }
        Ok(true)
    }

    #[cold]
    fn end_effect(&mut self, effect: ObjectId) {
        if !self.put_off_end(effect) {
            self.remove_from_game(effect);
        }
    }

    /// Gives a new object the counters that the old one `keeps`, and those that it was to arrive with.
    #[inline(never)]
    fn bring_counters(
        &mut self,
        old: ObjectId,
        new: ObjectId,
        keeps: bool,
        controller: PlayerId,
    ) -> Flow {
        let Extra { counters, arriving_counters, .. } = self.extra(old);
        let (kept, arriving) = (keeps.then(|| counters.clone()), arriving_counters.clone());
        for (kind, amount) in kept.iter().flat_map(Counters::iter) {
            self.change_counters(new.into(), kind, amount);
        }
        for ArrivingCounters { kind, amount, by } in arriving {
            if let Some(total) = self.change_counters(new.into(), kind, amount) {
                let by = by.unwrap_or(controller);
                self.announce(Event::AddCounters { on: new.into(), kind, amount, by, total })?;
            }
        }
        Ok(())
    }
}
