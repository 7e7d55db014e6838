//! How a permanent enters the battlefield (CR 614.12).
//!
//! While its entry is proposed, a card stays in its old zone, marked [`Marks::ENTERING`], and the
//! layers treat it as if it were on the battlefield. Replacements change that card: they tap it, make
//! choices for it, make it a copy. The commit takes all of that along.

use crate::prelude::*;

impl Rules<'_, '_> {
    pub(super) fn propose_entries(&mut self, events: &mut Events) -> Flow {
        let mut originals = SmallVec::<[(ObjectId, FaceId, Marks, PlayerId); 2]>::new();
        events.retain(|event| match event {
            Event::Move(change) if change.to == Zone::Battlefield => {
                let Object { face, marks, default_controller, .. } = *self.object(change.object);
                originals.push((change.object, face, marks, default_controller));
                let possible = self.is_possible(change);
                if possible {
                    self.begin_entry(change);
                }
                possible
            }
            _ => true,
        });
        self.refresh();
        self.sift_events(events, |rules, event| match (rules.propose_in_place(event)?, event) {
            (true, Event::Move(change)) if change.to == Zone::Battlefield => {
                rules.settle_entry(change)
            }
            (is_left, _) => Ok(is_left),
        })?;

        if events.len() < originals.len() {
            for (id, face, marks, controller) in originals {
                let goes_on = events.iter().any(|event| event.affected() == id.into());
                if !goes_on
                    && self.current(id) == id
                    && !marks.contains(Marks::ENTERING)
                    && self.end_entry(id).is_some()
                {
                    self.set_face(id, face);
                    let object = self.object_mut(id);
                    (object.marks, object.default_controller, object.controller) =
                        (marks, controller, controller);
                    self.extra_mut(id).arriving_counters.clear();
                }
            }
        }
        Ok(())
    }

    /// Gives the world permanents that have entered together one timestamp, so that they tie (CR 704.5k).
    pub(super) fn tie_worlds(&mut self, events: &Events) {
        let mut first = None;
        for event in events {
            if let Event::Move(Move { new, to: Zone::Battlefield, .. }) = *event
                && self.object(new).is(Types::WORLD)
            {
                let world = self.object_mut(new);
                world.timestamp = *first.get_or_insert(world.timestamp);
            }
        }
    }

    /// The last steps before the commit. Says whether the permanent can enter after all.
    fn settle_entry(&mut self, change: &mut Move) -> Flow<bool> {
        let id = change.object;
        if self.current(id) != id {
            return Ok(false);
        }
        self.refresh();
        let object = self.object(id);
        // CR 110.4, 304.4, 307.4.
        if object.is(Types::INSTANT | Types::SORCERY) {
            return Ok(false);
        }
        change.marks = change.marks.difference(Marks::TAPPED)
            | object.marks & (Marks::TAPPED | Marks::TRIBUTED | Marks::PREPARED);
        change.face = Some(object.face.index());
        let (types, is_aura) = (object.now.types, object.now.subtypes.contains(Subtype::AURA));

        // CR 301.5e, 303.4f to 303.4i.
        let named = change.attach_to.is_some();
        change.attach_to = change.attach_to.filter(|&bearer| self.can_attach(id, bearer));
        if is_aura && change.attach_to.is_none() {
            if !named {
                change.attach_to =
                    self.choose(change.controller, Purpose::Other, &self.possible_bearers(id))?;
            }
            if change.attach_to.is_none() {
                return Ok(false);
            }
        }

        // CR 306.5b, 310.4b.
        if types.intersects(Types::PLANESWALKER | Types::BATTLE) {
            let face = self.face(id);
            let printed = [
                (Types::PLANESWALKER, CounterKind::Loyalty, &face.loyalty),
                (Types::BATTLE, CounterKind::Defense, &face.defense),
            ];
            for (card_type, kind, amount) in printed {
                if let Some(amount) = amount.as_ref().filter(|_| types.contains(card_type)) {
                    // CR 702.150.
                    let object = self.object(id);
                    let compleated = object.has(Keyword::Compleated) && object.zone == Zone::Stack;
                    let less =
                        if compleated { 2 * i32::from(object.cast.paid_with_life) } else { 0 };
                    let excepted =
                        self.copiable_values(id).iter().rev().find_map(|change| match change {
                            Change::Loyalty(loyalty) if card_type == Types::PLANESWALKER => {
                                Some(*loyalty)
                            }
                            _ => None,
                        });
                    let amount = excepted
                        .unwrap_or_else(|| self.amount(amount, self.scope_of(id)))
                        .saturating_sub(less);
                    self.arrive_with_counters(id, kind, amount);
                }
            }
        }
        if self.object(id).has_extra() && !self.extra(id).arriving_counters.is_empty() {
            let arriving = &mut self.write_extra(id, Aspects::empty()).arriving_counters;
            for ArrivingCounters { kind, amount, by } in std::mem::take(arriving) {
                let proposed = Event::AddCounters {
                    on: id.into(),
                    kind,
                    amount,
                    by: by.unwrap_or(change.controller),
                    total: 0,
                };
                if let Some(Event::AddCounters { kind, amount, .. }) = self.propose(proposed)? {
                    self.arrive_with(id, ArrivingCounters { kind, amount, by });
                }
            }
        }
        Ok(true)
    }
}

impl Game<'_> {
    /// Whether a permanent has no need to be seen as it would be, where nothing replaces moves.
    #[inline]
    pub(super) fn enters_plainly(&self, change: &Move) -> bool {
        let object = self.object(change.object);
        self.needs_no_preview(object)
            && !object.has_extra()
            && object.layered.is_empty()
            && !(object.marks | change.marks)
                .intersects(Marks::FACE_DOWN | Marks::ENTERING | Marks::TAPPED)
            && change.attach_to.is_none()
            && self.face_after(change) == object.face
    }

    /// Whether neither its types nor a static have a say in how an object enters.
    #[inline(always)]
    pub(super) fn needs_no_preview(&self, object: &Object) -> bool {
        const SPECIAL: Types =
            Types::INSTANT.union(Types::SORCERY).union(Types::PLANESWALKER).union(Types::BATTLE);
        let is_aura = object.is(Types::ENCHANTMENT) && object.now.subtypes.contains(Subtype::AURA);
        !self.layers.have(Quirks::SHAPES_ENTRIES) && !object.is(SPECIAL) && !is_aura
    }

    /// Has an object come to its next zone with counters (CR 122.6).
    pub fn arrive_with_counters(&mut self, id: ObjectId, kind: CounterKind, amount: i32) {
        self.arrive_with(id, ArrivingCounters { kind, amount, by: None });
    }

    /// The same, where an effect may say who puts them on it.
    pub(crate) fn arrive_with(&mut self, id: ObjectId, more: ArrivingCounters) {
        if more.amount <= 0 {
            return;
        }
        let arriving = &mut self.write_extra(id, Aspects::empty()).arriving_counters;
        match arriving.iter_mut().find(|lot| (lot.kind, lot.by) == (more.kind, more.by)) {
            Some(lot) => lot.amount = lot.amount.saturating_add(more.amount),
            None => arriving.push(more),
        }
    }

    /// Turns another face of an object's own card up, with no event.
    pub(crate) fn set_face(&mut self, id: ObjectId, face: FaceId) {
        if self.object(id).face != face {
            self.object_mut(id).face = face;
            self.reset_characteristics(id);
        }
    }

    fn begin_entry(&mut self, change: &Move) {
        let id = change.object;
        let was = self.object(id);
        if was.has_extra()
            && !was.marked(Marks::ENTERING)
            && !matches!(change.from, Zone::Stack | Zone::Nowhere)
        {
            self.forget_earlier_life(id);
        }
        self.set_face(id, self.face_after(change));
        let timestamp = self.first_changed_by_cause(id).unwrap_or_else(|| self.next_timestamp());
        let was = self.object(id);
        let (again, turns) =
            (was.marked(Marks::ENTERING), (was.marks | change.marks).contains(Marks::FACE_DOWN));
        let changes = turns
            || !was.layered.is_empty()
            || was.summary.has_continuous
            || self.layers.may_reach(was);
        let aspects = if changes { Aspects::EFFECTS } else { Aspects::BATTLEFIELD };
        let object = self.write(id, aspects);
        object.marks = object.marks.difference(Marks::FACE_DOWN) | change.marks | Marks::ENTERING;
        (object.default_controller, object.controller) = (change.controller, change.controller);
        if !again {
            object.timestamp = timestamp;
            self.pipeline.entering.push(id);
        }
    }

    /// CR 611.2e: an ability that says what a card is, and puts it onto the battlefield, has it enter as
    /// that. So the entry begins with the first such change.
    fn first_changed_by_cause(&self, id: ObjectId) -> Option<u32> {
        let cause = self.cause.filter(|_| !self.object(id).layered.is_empty())?;
        let since = self.object(cause.on_stack?).timestamp;
        let own = self.lasting_effects().iter().filter(|it| it.to == id.into());
        own.filter(|it| it.source == cause.source).map(|it| it.timestamp).find(|&at| at > since)
    }

    /// Gives the timestamp at which the object began to enter, if it had.
    pub(super) fn end_entry(&mut self, id: ObjectId) -> Option<u32> {
        if !self.object(id).marked(Marks::ENTERING) {
            return None;
        }
        if let Some(at) = self.pipeline.entering.iter().position(|&other| other == id) {
            self.pipeline.entering.swap_remove(at);
        }
        let object = self.write(id, Aspects::BATTLEFIELD);
        object.marks.remove(Marks::ENTERING);
        Some(object.timestamp)
    }
}
