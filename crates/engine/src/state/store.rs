//! The table of objects, and the one table of last known information (CR 608.2h).

use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock};

use crate::dispatch::Roster;
use crate::prelude::*;

#[derive(CloneInPlace, Debug, Default)]
#[repr(C)]
pub(super) struct Store {
    /// Indexed by slot.
    pub objects: Vec<Object>,
    /// Objects as they were just before they changed zones, oldest first.
    last_known: Vec<Object>,
    /// Each belongs to one record of `objects` or `last_known`.
    extras: Vec<Option<Arc<Extra>>>,
    free_extras: Vec<NonZeroU32>,
    /// The slots of abilities that have left the stack.
    pub free_slots: Vec<u16>,

    /// The host of the resolving ability, if its card has since become another permanent.
    pub estranged: Option<ObjectId>,
}

static NO_EXTRA: LazyLock<Extra> = LazyLock::new(Extra::default);

/// Links count from 1, so that their absence takes no room.
fn link(len: usize) -> Option<NonZeroU32> {
    NonZeroU32::new(len as u32)
}

fn place(link: NonZeroU32) -> usize {
    link.get() as usize - 1
}

/// Whether anything could tell what a card was before such a move from what it is after.
#[inline(always)]
fn is_memorable(from: Zone, to: Zone) -> bool {
    use Zone::*;
    matches!((from, to), (Battlefield | Stack, _) | (Exile, Stack) | (Exile | Library, Battlefield))
}

impl Store {
    /// With room for the usual decks and what they make.
    pub fn new(players: usize) -> Self {
        Self {
            objects: Vec::with_capacity(88 * players),
            last_known: Vec::with_capacity(16),
            ..Self::default()
        }
    }

    #[inline]
    fn next_id(&self) -> Result<ObjectId, Fault> {
        let slot = self.objects.len();
        (slot < MAX_OBJECTS).then(|| ObjectId::first_in(slot as u16)).ok_or(Fault::TooManyObjects)
    }

    #[inline]
    fn find_last_known(&self, id: ObjectId) -> Option<usize> {
        let first = self.objects[id.index()].previous.map(place);
        std::iter::successors(first, |&at| self.last_known[at].previous.map(place))
            .find(|&at| self.last_known[at].id == id)
    }

    #[inline]
    fn record_mut(&mut self, id: ObjectId) -> &mut Object {
        if self.objects[id.index()].id == id {
            &mut self.objects[id.index()]
        } else {
            self.past_mut(id)
        }
    }

    #[cold]
    #[inline(never)]
    fn past(&self, id: ObjectId) -> &Object {
        self.find_last_known(id).map_or(&self.objects[id.index()], |at| &self.last_known[at])
    }

    #[cold]
    #[inline(never)]
    fn past_mut(&mut self, id: ObjectId) -> &mut Object {
        match self.find_last_known(id) {
            Some(at) => &mut self.last_known[at],
            None => &mut self.objects[id.index()],
        }
    }

    fn add_extra(&mut self, extra: Extra) -> Option<NonZeroU32> {
        let extra = Some(Arc::new(extra));
        match self.free_extras.pop() {
            Some(free) => {
                self.extras[place(free)] = extra;
                Some(free)
            }
            None => {
                self.extras.push(extra);
                link(self.extras.len())
            }
        }
    }
}

impl<'p> Game<'p> {
    /// An object, or for a stale id the object as it last was. Nothing is kept of an unchanged card
    /// that left a zone other than the battlefield or the stack: the card as it is now stands in.
    #[inline]
    pub fn object(&self, id: ObjectId) -> &Object {
        let object = &self.store.objects[id.index()];
        if object.id == id { object } else { self.store.past(id) }
    }

    /// An object that is known to be current, such as one listed in a zone.
    #[inline]
    pub(crate) fn occupant(&self, id: ObjectId) -> &Object {
        &self.store.objects[id.index()]
    }

    /// The same, to change nothing of that anything has read yet.
    #[inline]
    pub(crate) fn occupant_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.store.objects[id.index()]
    }

    /// A permanent and its controller's roster, to keep the two in step.
    #[inline]
    pub(crate) fn with_roster(&mut self, id: ObjectId) -> (&mut Object, &mut Roster) {
        let object = &mut self.store.objects[id.index()];
        let roster = &mut self.index.rosters[object.controller.index()];
        (object, roster)
    }

    /// The object, if it has not changed zones or ceased to exist.
    #[inline]
    pub fn live(&self, id: ObjectId) -> Option<&Object> {
        Some(&self.store.objects[id.index()])
            .filter(|object| object.id == id && object.zone != Zone::Nowhere)
    }

    /// The object, if it is still on the battlefield and phased in.
    #[inline]
    pub fn permanent(&self, id: ObjectId) -> Option<&Object> {
        self.live(id).filter(|object| object.is_permanent())
    }

    /// The object that this card is now.
    #[inline]
    pub fn current(&self, id: ObjectId) -> ObjectId {
        self.store.objects[id.index()].id
    }

    /// Every object that has a slot, in any zone or none.
    pub fn all_objects(&self) -> &[Object] {
        &self.store.objects
    }

    /// An object, to change anything about.
    #[inline]
    pub fn object_mut(&mut self, id: ObjectId) -> &mut Object {
        self.write(id, Aspects::all())
    }

    /// An object, to change only these aspects of.
    #[inline]
    pub(crate) fn write(&mut self, id: ObjectId, aspects: Aspects) -> &mut Object {
        self.touch_object(id, aspects);
        self.store.record_mut(id)
    }

    #[inline]
    fn touch_object(&mut self, id: ObjectId, aspects: Aspects) {
        self.touch(aspects);
        if aspects.intersects(crate::sba::RELEVANT) {
            self.suspects |= Slots::of(id);
        }
    }

    /// How an object was cast, to change. Only the statics that apply to spells read that.
    #[inline]
    pub(crate) fn write_cast(&mut self, id: ObjectId) -> &mut crate::casting::Cast {
        if rarely(self.index.statics.topics.intersects(Static::CHANGES_SPELLS))
            || self.object(id).summary.has_continuous
        {
            self.stale |= Aspects::OTHER;
        }
        &mut self.store.record_mut(id).cast
    }

    /// The face whose mana cost and printed abilities an object has.
    #[inline]
    pub fn face(&self, id: ObjectId) -> &'p Face {
        self.catalog.face(self.object(id).shown)
    }

    /// An object's mana cost, which a copy effect can have left out (CR 707.9).
    #[inline]
    pub(crate) fn mana_cost_of(&self, object: &Object) -> Option<&'p ManaCost> {
        let cost = self.catalog.face(object.shown).mana_cost.as_ref();
        cost.filter(|_| !object.layered.contains(Layered::COSTLESS))
    }

    #[inline]
    pub fn extra(&self, id: ObjectId) -> &Extra {
        self.extra_of(self.object(id))
    }

    #[inline]
    pub fn extra_of(&self, object: &Object) -> &Extra {
        object
            .extra
            .and_then(|link| self.store.extras[place(link)].as_deref())
            .unwrap_or_else(|| &NO_EXTRA)
    }

    /// An object's extra, to change anything about.
    pub fn extra_mut(&mut self, id: ObjectId) -> &mut Extra {
        self.write_extra(id, Aspects::all())
    }

    /// An object's extra, to change only these aspects of.
    pub(crate) fn write_extra(&mut self, id: ObjectId, aspects: Aspects) -> &mut Extra {
        self.touch_object(id, aspects);
        let link =
            self.store.record_mut(id).extra.or_else(|| self.store.add_extra(Extra::default()));
        self.store.record_mut(id).extra = link;
        Arc::make_mut(self.store.extras[link.map_or(0, place)].get_or_insert_default())
    }

    /// Makes an object that is in no zone yet.
    pub fn create(
        &mut self,
        kind: ObjectKind,
        card: CardId,
        owner: PlayerId,
    ) -> Result<ObjectId, Fault> {
        let script = self.catalog.card(card);
        let face = card.face(script.resting_face());
        let printed = &script.faces[usize::from(face.index())];
        script.faces.iter().for_each(|it| self.index.keywords.insert_all(&it.printed.keywords));
        self.index.has_hidden_sources |= printed.summary.mana.others.contains(OtherMana::ELSEWHERE);
        let id = self.store.next_id()?;
        self.store.objects.push_with(
            #[inline(always)]
            || Object::new(id, kind, owner, face, printed),
        );
        Ok(id)
    }

    /// Makes one more like an object that is still as it was made. It has yet to be listed in its zone.
    #[inline]
    pub(super) fn create_twin(&mut self, of: ObjectId) -> Result<ObjectId, Fault> {
        let id = self.store.next_id()?;
        self.store.objects.extend_from_within(of.index()..=of.index());
        let timestamp = self.next_timestamp();
        let twin = self.occupant_mut(id);
        (twin.id, twin.timestamp) = (id, timestamp);
        Ok(id)
    }

    /// The same for an ability, which takes the slot of one that has left the stack.
    #[inline]
    pub(crate) fn create_ability(&mut self, owner: PlayerId) -> Result<ObjectId, Fault> {
        let Some(slot) = self.store.free_slots.pop() else {
            return self.create(ObjectKind::Ability, RuleCard::Blank.id(), owner);
        };
        let object = &mut self.store.objects[usize::from(slot)];
        let id = object.id.next();
        (object.owner, object.came_from) = (owner, Zone::Nowhere);
        (object.marks, object.extra) = Default::default();
        object.start_afresh(id, ObjectKind::Ability, object.face);
        Ok(id)
    }

    /// Makes an ability that nothing has changed cease to exist, and keeps what it was.
    #[inline]
    pub(super) fn retire_ability(&mut self, id: ObjectId) {
        let Store { objects, last_known, free_slots, .. } = &mut self.store;
        let object = &mut objects[id.index()];
        last_known.extend_from_slice(std::slice::from_ref(object));
        object.id = id.next();
        (object.zone, object.came_from) = (Zone::Nowhere, Zone::Stack);
        object.previous = link(last_known.len());
        free_slots.push(id.slot());
    }

    /// Makes a card a new object with `face` up (CR 400.7), and keeps what it was.
    pub(super) fn renew(&mut self, old: ObjectId, face: FaceId, to: Zone) -> ObjectId {
        let was = &self.store.objects[old.index()];
        let (mut kind, mut marks, mut previous) =
            (was.kind, was.marks & Marks::LASTING, was.previous);
        if let Some(first) = rare(was.extra).and_then(|_| self.extra_of(was).first_card) {
            kind = first.kind;
            marks.set(Marks::COMMANDER, first.is_commander);
        }
        let has_extra = was.has_extra();
        if is_memorable(was.zone, to) || has_extra || !was.layered.is_empty() {
            self.store.last_known.extend_from_slice(std::slice::from_ref(was));
            previous = link(self.store.last_known.len());
        }
        let extra = if has_extra { self.carry_extra(old, to) } else { None };
        let id = old.next();
        let object = &mut self.store.objects[id.index()];
        if object.face != face
            || !object.layered.is_empty()
            || matches!(
                object.kind,
                ObjectKind::Token | ObjectKind::Copy | ObjectKind::Effect | ObjectKind::Emblem
            )
        {
            object.show(face, self.catalog);
            self.index.keywords.insert_all(&object.now.keywords);
        }
        object.start_afresh(id, kind, face);
        (object.marks, object.extra, object.previous) = (marks, extra, previous);
        id
    }

    /// The same for a card that is as printed, with no marks and no extra, and keeps its face.
    #[inline(always)]
    pub(super) fn renew_plainly(&mut self, old: ObjectId, from: Zone, to: Zone) -> ObjectId {
        let Store { objects, last_known, .. } = &mut self.store;
        let card = &mut objects[old.index()];
        if is_memorable(from, to) {
            last_known.extend_from_slice(std::slice::from_ref(card));
            card.previous = link(last_known.len());
        }
        card.start_afresh(old.next(), ObjectKind::Card, card.face);
        card.came_from = from;
        card.id
    }

    #[inline(never)]
    fn carry_extra(&mut self, old: ObjectId, to: Zone) -> Option<NonZeroU32> {
        self.extra(old).carried_to(to).and_then(|extra| self.store.add_extra(extra))
    }

    /// Drops the last known information that nothing refers to any more. Called between turns.
    pub(crate) fn forget_the_past(&mut self) {
        if self.store.last_known.is_empty() {
            return;
        }
        let mut wanted = Objects::new();
        wanted.put(self.triggering.references());
        for Extra { memory, chosen, .. } in self.store.extras.iter().filter_map(Option::as_deref) {
            wanted.put(memory.remembered.iter().filter_map(|entity| entity.object()));
            wanted.put(memory.imprinted.iter().chain(&chosen.cards).copied());
        }
        wanted.put(self.effects().iter().filter_map(|&effect| self.object(effect).moved_by));
        wanted.sort_unstable();

        let Store { objects, last_known, extras, free_extras, .. } = &mut self.store;
        last_known.retain(|record| {
            objects[record.id.index()].previous = None;
            let keep = wanted.binary_search(&record.id).is_ok();
            if let (false, Some(extra)) = (keep, record.extra) {
                extras[place(extra)] = None;
                free_extras.push(extra);
            }
            keep
        });
        for (at, record) in last_known.iter_mut().enumerate() {
            record.previous =
                std::mem::replace(&mut objects[record.id.index()].previous, link(at + 1));
        }
    }
}
