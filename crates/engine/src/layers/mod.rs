//! Continuous effects, applied through the layers (CR 613).
//!
//! Characteristics are computed from printed values and never undone. Every effect, whether of a
//! static ability or a resolved one, comes down to a list of [`Change`]s.

mod additions;
mod apply;
mod change;
mod compute;
mod dependency;
mod durations;
mod lasting;
mod players;
mod queue;
mod repeats;
mod review;
mod shifts;
mod specs;
mod statics;
mod text;
mod touch_ups;

pub(crate) use change::kinds_of;
pub use change::{Change, Changes};
pub use durations::{Expiry, Moment};
pub use lasting::{Ending, Lasting};
pub use text::Rewording;

use crate::prelude::*;

/// An ability that an effect has given to an object or player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grant {
    pub to: Entity,
    pub ability: AbilityId,
    pub grantor: ObjectId,
    /// It is from a [`Change::Impose`].
    pub imposed: bool,
}

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Layers<'p> {
    /// The effects of resolved spells and abilities, in timestamp order.
    lasting: Vec<Lasting>,
    /// What is to be done when some duration ends.
    endings: Vec<(Expiry, Ending)>,
    /// What the durations of both read, of those that end on a condition rather than at a time.
    conditions: Aspects,
    /// Whether one of them could end before the turn does.
    may_end_early: bool,
    /// Whether one of them lasts until state-based actions have been checked.
    pub awaits_check: bool,
    /// Whether any text has ever been changed.
    pub reworded: bool,
    /// The objects that counters or being face down may be changing.
    modified: Vec<ObjectId>,
    /// When each object last got a keyword counter of each kind (CR 613.7c).
    keyword_counters: Vec<(ObjectId, Keyword, u32)>,
    /// The changes that have started since the layers were applied, of the kinds that may only be added.
    additions: Vec<(ObjectId, Change)>,
    /// The permanents whose own effects have changed in any other way that concerns them alone.
    touch_ups: Objects,

    // Computed.
    /// What the active continuous effects read.
    reads: Aspects,
    /// The statics that can be looked at again by themselves, with what each came to.
    reviewable: Vec<queue::StaticEffect<'p>>,
    /// What the others read.
    unreviewable: Aspects,
    /// The objects that statics or keyword counters apply to.
    entangled: Slots,
    /// Whether anything but a characteristic-defining ability sets a power or toughness.
    sets_stats: bool,
    /// Types of which a permanent must have one, for those that do not read the battlefield to affect it.
    reach: Types,
    /// Those of all of them.
    quirks: Quirks,
    /// The latest timestamp of an effect that is not in `lasting`.
    latest_other: u32,
    shifts: Vec<shifts::Shift>,
    /// Whether a static has ever been granted.
    grants_statics: bool,
    /// The objects that are not as printed.
    changed: Vec<ObjectId>,
    /// Sorted by holder.
    pub grants: Vec<Grant>,
    /// The printed abilities that objects have lost one by one.
    lost: Vec<(ObjectId, AbilityId)>,
    /// Permanents whose controller has changed, with the controller before.
    control_changes: Vec<(ObjectId, PlayerId)>,
}

impl Layers<'_> {
    /// Whether an effect or its duration reads any of these.
    #[inline]
    pub fn depend_on(&self, aspects: Aspects) -> bool {
        (self.reads | self.conditions).intersects(aspects)
    }

    /// Whether an effect could apply to an object that comes to the battlefield.
    #[inline]
    pub fn may_reach(&self, object: &Object) -> bool {
        object.is(self.reach)
    }

    /// Whether some effect has one of these.
    #[inline]
    pub fn have(&self, quirks: Quirks) -> bool {
        self.quirks.intersects(quirks)
    }

    #[inline]
    pub fn has_endings(&self) -> bool {
        !self.endings.is_empty()
    }

    pub fn changed_objects(&self) -> &[ObjectId] {
        &self.changed
    }

    fn watch(&mut self, id: ObjectId) {
        if let Err(at) = self.modified.binary_search(&id) {
            self.modified.insert(at, id);
        }
    }
}

impl Game<'_> {
    /// Brings characteristics and the index of abilities up to date, if anything they read has changed.
    #[inline(always)]
    pub fn refresh(&mut self) {
        if self.is_stale() && self.pipeline.frozen == 0 {
            std::hint::cold_path();
            self.bring_up_to_date();
        }
    }

    #[inline(always)]
    pub(crate) fn is_stale(&self) -> bool {
        const OWN: Aspects = Aspects::EFFECTS
            .union(Aspects::LISTENERS)
            .union(Aspects::COMINGS)
            .union(Aspects::ADDITIONS);
        self.stale.intersects(self.layers.reads | OWN)
    }

    /// Whether a duration may have ended, or a permanent changed hands, since that was last seen to.
    #[inline(always)]
    pub(crate) fn may_have_lapsed(&self) -> bool {
        self.untimed.intersects(self.layers.conditions) | !self.layers.control_changes.is_empty()
    }

    #[inline(never)]
    fn bring_up_to_date(&mut self) {
        if self.stale.contains(Aspects::EFFECTS) || !self.patch_up() {
            self.recompute();
        } else {
            self.update_index();
        }
        self.stale = Aspects::empty();
        self.order_figures();
    }

    /// Sees to what has changed without a pass through the layers, and says whether it could.
    #[inline]
    fn patch_up(&mut self) -> bool {
        let adds = self.stale.contains(Aspects::ADDITIONS);
        let changed = if adds { self.stale | additions::TELLING } else { self.stale };
        let read = changed & (self.layers.reads - Aspects::LISTENERS - Aspects::COMINGS);
        if read.intersects(self.layers.unreviewable) {
            return false;
        }
        if adds {
            if self.layers.have(Quirks::HAS_LAST_WORD) || !self.touch_up() {
                return false;
            }
            self.add_changes();
            self.order_figures();
        }
        read.is_empty() || self.review(read)
    }

    /// Counts changes against the turn's limit, and says whether there is any point in making more.
    #[inline]
    fn toil(&mut self, changes: usize) -> bool {
        self.turn.toil = self.turn.toil.saturating_add(changes);
        if self.turn.toil > MAX_TOIL {
            self.turn.fault = Some(Fault::TooMuchToil);
        }
        self.turn.toil <= MAX_TOIL
    }

    /// An object is about to have so many more counters of this kind.
    pub(crate) fn note_counters(&mut self, id: ObjectId, kind: CounterKind, more: i32) {
        match kind {
            CounterKind::Boost(power, toughness) => {
                self.layers.watch(id);
                let had = self.counters(id).get(kind);
                let more = had.saturating_add(more).max(0) - had;
                let [power, toughness] =
                    [power, toughness].map(|it| more.saturating_mul(it.into()));
                self.note_changes(id.into(), &[Change::Boost(power, toughness)]);
            }
            CounterKind::Keyword(keyword) => {
                self.touch(Aspects::EFFECTS);
                if more > 0 {
                    let timestamp = self.next_timestamp();
                    self.layers
                        .keyword_counters
                        .retain(|entry| (entry.0, entry.1) != (id, keyword));
                    self.layers.keyword_counters.push((id, keyword, timestamp));
                }
            }
            _ => {}
        }
    }

    /// A permanent that phases in has changed hands only if it phased out under another (CR 702.26d).
    pub(crate) fn resume_control(&mut self, id: ObjectId, before: PlayerId) {
        self.layers.control_changes.retain(|change| change.0 != id);
        let controller = self.object(id).controller;
        if controller != before || !self.is_playing(controller) {
            self.layers.control_changes.push((id, before));
        }
    }

    /// Turns an object face down or face up, with no event.
    pub fn set_face_down(&mut self, id: ObjectId, down: bool) {
        self.object_mut(id).marks.set(Marks::FACE_DOWN, down);
        self.layers.watch(id);
    }

    #[inline(always)]
    pub(crate) fn note_arrival(&mut self, id: ObjectId) {
        let object = self.occupant(id);
        let stray = matches!(object.kind, ObjectKind::Token | ObjectKind::Copy)
            || object.marked(Marks::COMMANDER);
        let stray = stray && !matches!(object.zone, Zone::Battlefield | Zone::Stack);
        let is_permanent = object.zone == Zone::Battlefield;
        let awaits_casting = object.zone == Zone::Exile && object.awaits_casting();
        if object.marked(Marks::FACE_DOWN) {
            self.layers.watch(id);
        }
        self.index.has_distant_cards |= awaits_casting;
        if stray {
            self.turn.strays.push(id);
        }
        if is_permanent {
            self.note_newcomer(id);
        }
    }

    #[inline(always)]
    pub(crate) fn note_newcomer(&mut self, id: ObjectId) {
        self.turn.newcomers.push(id);
        self.enrol(id);
    }
}

impl Rules<'_, '_> {
    /// CR 302.6, 506.4.
    pub(crate) fn note_control_changes(&mut self) -> Flow {
        for (object, from) in std::mem::take(&mut self.game.layers.control_changes) {
            let Some(&Object { controller, .. }) = self.permanent(object) else { continue };
            if !self.is_playing(controller) {
                // CR 800.4c.
                self.move_to(&[object], Zone::Exile, Why::Rule)?;
            } else {
                self.object_mut(object).marks |= Marks::NEW;
                self.game.turn.newcomers.push(object);
                self.extra_mut(object).taken_at = self.next_timestamp();
                self.withdraw(object, from);
                self.left_combat(object);
                self.unpair(object);
                // CR 701.54a.
                self.player_mut(from).ring_bearer.take_if(|bearer| *bearer == object);
                self.announce(Event::ChangeControl { object, from })?;
            }
        }
        Ok(())
    }
}
