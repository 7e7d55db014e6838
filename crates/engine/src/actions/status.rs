//! Actions that change a permanent's status or an entity's counters.

use crate::dispatch::Signal;
use crate::prelude::*;

impl Rules<'_, '_> {
    /// Taps permanents at the same time, and gives those that became tapped. One that is entering
    /// enters tapped, which is no event (CR 603.2e).
    pub fn tap(&mut self, objects: &[ObjectId], by: PlayerId) -> Flow<Objects> {
        self.turn_sideways(objects, true, |object| Event::Tap { object, by })
    }

    /// Untaps permanents at the same time, and gives those that became untapped.
    pub fn untap(&mut self, objects: &[ObjectId]) -> Flow<Objects> {
        self.turn_sideways(objects, false, |object| Event::Untap { object })
    }

    /// Taps one permanent, and says whether it became tapped.
    #[inline]
    pub(crate) fn tap_one(&mut self, object: ObjectId, by: PlayerId) -> Flow<bool> {
        if self.is_quiet(EventKind::Tap, &[object]) {
            Ok(self.turn_quietly(object, true, || Event::Tap { object, by }))
        } else if self.permanent(object).is_some_and(|it| !it.is_tapped()) {
            self.perform_one(&mut Event::Tap { object, by })
        } else {
            Ok(!self.tap(&[object], by)?.is_empty())
        }
    }

    /// Whether nothing could forbid, replace, trigger on or depend on tapping or untapping these.
    #[inline]
    fn is_quiet(&mut self, kind: EventKind, objects: &[ObjectId]) -> bool {
        let is_plain = |&id: &ObjectId| {
            let object = self.object(id);
            !object.marked(Marks::ENTERING)
                && (kind == EventKind::Tap
                    || !object.has_extra()
                    || self.extra_of(object).counters.get(CounterKind::Stun) == 0)
        };
        let slots = objects.iter().fold(Slots::NONE, |all, &id| all | Slots::of(id));
        objects.iter().all(is_plain)
            && self.is_unnoticed(Signal { topics: kind.topic(), objects: slots }, Aspects::empty())
    }

    #[inline]
    fn turn_quietly(&mut self, id: ObjectId, tapped: bool, event: impl Fn() -> Event) -> bool {
        let turned = self.set_tapped(id, tapped);
        if turned {
            self.note_unheard(event);
        }
        turned
    }

    fn turn_sideways(
        &mut self,
        objects: &[ObjectId],
        tapped: bool,
        event: impl Fn(ObjectId) -> Event,
    ) -> Flow<Objects> {
        let kind = if tapped { EventKind::Tap } else { EventKind::Untap };
        if self.is_quiet(kind, objects) {
            let mut turned = Objects::new();
            for &id in objects {
                if self.turn_quietly(id, tapped, || event(id)) {
                    turned.push(id);
                }
            }
            return self.catch_up().map(|()| turned);
        }
        let mut events = Events::new();
        for &id in objects {
            if self.object(id).marked(Marks::ENTERING) {
                self.write_tapped(id, tapped);
            } else if self.permanent(id).is_some_and(|object| object.is_tapped() != tapped) {
                events.push(event(id));
            }
        }
        self.perform_all(&mut events)?;
        Ok(events.iter().filter_map(|event| event.affected().object()).pack())
    }

    /// Puts counters on something, and gives how many were put. A permanent that is entering enters
    /// with them.
    pub fn add_counters(
        &mut self,
        on: impl Into<Entity>,
        kind: CounterKind,
        amount: i32,
        by: PlayerId,
    ) -> Flow<i32> {
        match on.into() {
            _ if amount <= 0 => Ok(0),
            Entity::Object(id) if self.object(id).marked(Marks::ENTERING) => {
                self.arrive_with_counters(id, kind, amount);
                Ok(amount)
            }
            on => Ok(self
                .perform(Event::AddCounters { on, kind, amount, by, total: 0 })?
                .map_or(0, Event::amount)),
        }
    }

    /// Removes counters, and gives how many were removed.
    pub fn remove_counters(
        &mut self,
        from: impl Into<Entity>,
        kind: CounterKind,
        amount: i32,
    ) -> Flow<i32> {
        let from = from.into();
        match amount.min(self.counters(from).get(kind)) {
            ..=0 => Ok(0),
            amount => Ok(self
                .perform(Event::RemoveCounters { from, kind, amount, total: 0 })?
                .map_or(0, Event::amount)),
        }
    }

    /// Phases permanents out, along with all that is attached to them (CR 702.26g).
    pub fn phase_out(&mut self, objects: &[ObjectId]) -> Flow {
        let mut going: Objects =
            objects.iter().copied().filter(|&id| self.permanent(id).is_some()).collect();
        going.retain(|id| !self.forbids(&self.deed_on(Deed::PhaseOut, *id).into()));
        let mut next = 0;
        while let Some(&bearer) = going.get(next) {
            for attachment in self.attachments(bearer).collect::<Objects>() {
                self.object_mut(attachment).marks.insert(Marks::PHASED_INDIRECTLY);
                if !going.contains(&attachment) {
                    going.push(attachment);
                }
            }
            next += 1;
        }
        for &id in &going {
            self.extra_mut(id).phased_under = Some(self.object(id).controller);
            // CR 702.26f: a pair lasts "for as long as" both are there.
            self.unpair(id);
        }
        self.simultaneously(|rules| {
            rules.remember_listeners();
            going.iter().try_for_each(|&id| {
                rules.left_combat(id);
                rules.set_phased_out(id, true);
                rules.announce(rules.deed_on(Deed::PhaseOut, id))
            })
        })
    }

    /// Phases permanents in, along with what phased out with them.
    pub fn phase_in(&mut self, objects: &[ObjectId]) -> Flow {
        let mut coming: Objects =
            objects.iter().copied().filter(|id| self.phased_out().contains(id)).collect();
        coming.retain(|id| !self.forbids(&self.deed_on(Deed::PhaseIn, *id).into()));
        self.simultaneously(|rules| {
            let mut arrived = Objects::new();
            while let Some(id) = coming.pop() {
                rules.set_phased_out(id, false);
                rules.object_mut(id).marks.remove(Marks::PHASED_INDIRECTLY | Marks::HELD_OUT);
                coming.extend(rules.phased_out().iter().copied().filter(|&other| {
                    let other = rules.object(other);
                    other.marked(Marks::PHASED_INDIRECTLY) && other.attached_to == Some(id.into())
                }));
                arrived.push(id);
            }
            rules.refresh();
            for &id in &arrived {
                if let Some(before) = rules.extra_mut(id).phased_under.take() {
                    rules.resume_control(id, before);
                }
            }
            arrived.iter().try_for_each(|&id| rules.announce(rules.deed_on(Deed::PhaseIn, id)))
        })
    }
}
