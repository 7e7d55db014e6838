//! Which objects are in which zone.

use super::figures::Figures;
use crate::prelude::*;
use crate::stack::StackItem;

#[derive(CloneInPlace, Debug, Default)]
pub(super) struct SharedZones {
    /// Phased-in permanents, in the order they came.
    pub battlefield: Vec<ObjectId>,
    pub phased_out: Vec<ObjectId>,
    pub figures: Figures,
    /// Objects of kind `Effect`. They are in the command zone, but no card can see them there.
    pub effects: Vec<ObjectId>,
}

impl SharedZones {
    pub fn new() -> Self {
        Self { battlefield: Vec::with_capacity(64), figures: Figures::new(), ..Self::default() }
    }
}

/// Where in a library a card is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Under this many cards.
    FromTop(u16),
    /// Over this many cards.
    FromBottom(u16),
}

impl Position {
    pub const TOP: Self = Self::FromTop(0);
    pub const BOTTOM: Self = Self::FromBottom(0);
}

impl Game<'_> {
    /// The phased-in permanents, in the order they came.
    #[inline]
    pub fn battlefield(&self) -> &[ObjectId] {
        &self.shared.battlefield
    }

    #[inline]
    pub fn permanents(&self) -> impl DoubleEndedIterator<Item = &Object> + Clone {
        self.shared.battlefield.iter().map(|id| &self.store.objects[id.index()])
    }

    #[inline]
    pub fn permanents_of(
        &self,
        player: PlayerId,
    ) -> impl DoubleEndedIterator<Item = &Object> + Clone {
        self.permanents().filter(move |object| object.controller == player)
    }

    /// The permanents of which a test holds. It is meant for a test that few pass.
    #[inline]
    pub(crate) fn permanents_where(&self, test: impl Fn(&Object) -> bool) -> Objects {
        let mut found = Objects::new();
        for &id in &self.shared.battlefield {
            if test(self.occupant(id)) {
                found.push(id);
            }
        }
        found
    }

    /// Those of a player that have a keyword.
    #[inline]
    pub(crate) fn permanents_with(&self, keyword: Keyword, player: PlayerId) -> Objects {
        if !rarely(self.index.keywords.contains(keyword)) {
            return Objects::new();
        }
        self.permanents_where(|it| it.has(keyword) && it.controller == player)
    }

    /// As [`Self::permanents_where`], with those that are phased out.
    #[inline]
    pub(crate) fn all_permanents_where(&self, test: impl Fn(&Object) -> bool) -> Objects {
        let mut found = self.permanents_where(&test);
        found.put(self.phased_out().iter().copied().filter(|&id| test(self.occupant(id))));
        found
    }

    pub fn phased_out(&self) -> &[ObjectId] {
        &self.shared.phased_out
    }

    #[inline]
    pub fn effects(&self) -> &[ObjectId] {
        &self.shared.effects
    }

    /// The cards that a player owns in a zone other than the battlefield and the stack. The top of a
    /// library or graveyard is last.
    #[inline]
    pub fn cards(&self, player: PlayerId, zone: Zone) -> &[ObjectId] {
        self.player(player).zones.get(zone as usize).map_or(&[], Vec::as_slice)
    }

    /// A library from the top down.
    #[inline]
    pub fn library(
        &self,
        player: PlayerId,
    ) -> impl DoubleEndedIterator<Item = ObjectId> + ExactSizeIterator {
        self.cards(player, Zone::Library).iter().rev().copied()
    }

    /// Every object in these zones. Libraries are given from the top down.
    pub fn objects_in(&self, zones: Zones) -> impl Iterator<Item = ObjectId> {
        let battlefield = if zones.contains(Zone::Battlefield) { self.battlefield() } else { &[] };
        let stack = if zones.contains(Zone::Stack) { self.stack.as_slice() } else { &[] };
        let owned =
            zones.without(Zones::BATTLEFIELD.with(Zone::Stack)).iter().flat_map(move |zone| {
                self.seats().flat_map(move |player| {
                    let cards = self.cards(player, zone);
                    (0..cards.len()).map(move |at| {
                        cards[if zone == Zone::Library { cards.len() - 1 - at } else { at }]
                    })
                })
            });
        battlefield.iter().copied().chain(stack.iter().map(|item| item.id)).chain(owned)
    }

    /// The same, with less ado, and passing over some that could not pass a sieve of `you`.
    #[inline(always)]
    pub(crate) fn each_object_for(
        &self,
        sieve: &Sieve,
        you: PlayerId,
        zones: Zones,
        mut visit: impl FnMut(&Object),
    ) {
        if zones.contains(Zone::Battlefield) {
            for object in self.permanents_for(sieve) {
                visit(object);
            }
        }
        if zones != Zones::BATTLEFIELD {
            self.each_card_in(zones, |owner| sieve.lets_owner(owner == you), &mut visit);
        }
    }

    #[inline(always)]
    fn each_card_in(
        &self,
        zones: Zones,
        wanted: impl Fn(PlayerId) -> bool,
        visit: &mut impl FnMut(&Object),
    ) {
        if zones.contains(Zone::Stack) {
            self.stack.iter().for_each(|item| visit(self.occupant(item.id)));
        }
        for zone in zones.without(Zones::BATTLEFIELD.with(Zone::Stack)).iter() {
            for seat in self.seats().filter(|&seat| wanted(seat)) {
                let mut cards = self.cards(seat, zone).iter();
                while let Some(&id) =
                    if zone == Zone::Library { cards.next_back() } else { cards.next() }
                {
                    visit(self.occupant(id));
                }
            }
        }
    }

    /// The permanents attached to something.
    pub fn attachments(&self, bearer: impl Into<Entity>) -> impl Iterator<Item = ObjectId> {
        let bearer = Some(bearer.into());
        self.permanents().filter(move |object| object.attached_to == bearer).map(|object| object.id)
    }

    /// Puts a new card straight into a zone other than the battlefield and the stack, on top. For
    /// setting a game up: nothing notices. A nontraditional card goes where its variant keeps it.
    pub fn add_card(
        &mut self,
        card: CardId,
        owner: PlayerId,
        zone: Zone,
    ) -> Result<ObjectId, Fault> {
        let id = self.create(ObjectKind::Card, card, owner)?;
        if self.object(id).is(Types::NONTRADITIONAL) && zone != Zone::Sideboard {
            self.add_nontraditional(id);
        } else {
            self.link(id, zone, Position::TOP);
        }
        Ok(id)
    }

    /// The same for the cards of a deck, of which most come in runs.
    pub fn add_cards(
        &mut self,
        cards: &[CardId],
        owner: PlayerId,
        zone: Zone,
    ) -> Result<(), Fault> {
        for run in cards.chunk_by(|a, b| a == b) {
            let first = self.add_card(run[0], owner, zone)?;
            let object = self.occupant(first);
            if object.zone == Zone::Library && !object.summary.listens_in.contains(Zone::Library) {
                for _ in 1..run.len() {
                    let twin = self.create_twin(first)?;
                    self.players[owner.index()].zones[Zone::Library as usize].push(twin);
                }
            } else {
                run[1..].iter().try_for_each(|&card| self.add_card(card, owner, zone).map(drop))?;
            }
        }
        Ok(())
    }

    /// Takes an object out of its zone and makes it a new one in `to`. No rule is applied.
    pub(crate) fn relocate(
        &mut self,
        id: ObjectId,
        to: Zone,
        face: FaceId,
        position: Position,
    ) -> ObjectId {
        let from = self.object(id).zone;
        self.unlink(id);
        let new = self.renew(id, face, to);
        self.store.objects[new.index()].came_from = from;
        self.link(new, to, position);
        new
    }

    /// The same for a card that is as printed and stays so, and is idle in a zone of its owner or on the stack.
    #[inline(always)]
    pub(crate) fn relocate_plainly(
        &mut self,
        id: ObjectId,
        from: Zone,
        to: Zone,
        position: Position,
    ) -> ObjectId {
        self.touch(Aspects::of(from));
        match from {
            Zone::Stack => self.take_off_stack(id),
            _ => {
                let owner = self.occupant(id).owner;
                remove(&mut self.players[owner.index()].zones[from as usize], id)
            }
        }
        let new = self.renew_plainly(id, from, to);
        self.link_here(new, to, position);
        new
    }

    /// Makes an object cease to exist. Its id still names it as it last was.
    pub(crate) fn remove_from_game(&mut self, id: ObjectId) {
        let Some(object @ &Object { face, kind, .. }) = self.live(id) else { return };
        if kind == ObjectKind::Ability && !object.has_extra() && object.layered.is_empty() {
            self.take_off_stack(id);
            self.retire_ability(id);
            self.next_timestamp();
            return self.touch(Aspects::STACK);
        }
        self.relocate(id, Zone::Nowhere, face, Position::TOP);
        if kind == ObjectKind::Ability {
            self.store.free_slots.push(id.slot());
        }
    }

    /// Gives an ability its object on top of the stack, before its choices are made.
    #[inline(always)]
    pub(crate) fn put_ability_on_stack(&mut self, cx: &mut Context) -> Flow<ObjectId> {
        let id = self.open_ability(cx.host(), cx.you())?;
        cx.action.on_stack = Some(id);
        self.stack.push_with(|| StackItem { id, cx: Context::new(cx.action) });
        Ok(id)
    }

    /// Makes that object. The caller adds its item to the stack.
    #[inline(always)]
    pub(crate) fn open_ability(
        &mut self,
        source: ObjectId,
        controller: PlayerId,
    ) -> Flow<ObjectId> {
        let id = self.create_ability(controller)?;
        let (timestamp, turn) = (self.next_timestamp(), self.turn.number);
        let object = &mut self.store.objects[id.index()];
        (object.zone, object.timestamp, object.arrived) = (Zone::Stack, timestamp, turn);
        object.moved_by = Some(source);
        self.touch(Aspects::STACK);
        Ok(id)
    }

    /// Adds an object that is in no zone to one.
    pub(crate) fn link(&mut self, id: ObjectId, zone: Zone, position: Position) {
        self.link_here(id, zone, position);
    }

    /// The same, compiled for the caller's zone.
    #[inline(always)]
    fn link_here(&mut self, id: ObjectId, zone: Zone, position: Position) {
        let (timestamp, turn) = (self.next_timestamp(), self.turn.number);
        let object = &mut self.store.objects[id.index()];
        (object.zone, object.timestamp, object.arrived) = (zone, timestamp, turn);
        let owner = object.owner;
        match (zone, object.kind) {
            (Zone::Nowhere, _) => return,
            (Zone::Stack, _) => self.stack.push_with(|| StackItem::new(id, owner)),
            (Zone::Battlefield, _) => {
                self.shared.battlefield.push(id);
                self.greet_figure(id);
            }
            (_, ObjectKind::Effect) => {
                self.shared.effects.push(id);
                self.note_hearers();
            }
            (_, _) => {
                let cards = &mut self.players[owner.index()].zones[zone as usize];
                let at = match position {
                    Position::FromTop(depth) => cards.len().saturating_sub(depth.into()),
                    Position::FromBottom(height) => cards.len().min(height.into()),
                };
                if rarely(at < cards.len()) {
                    cards.insert(at, id)
                } else {
                    cards.push(id)
                }
                self.note_means_in(id, zone);
            }
        }
        self.note_presence(id, true);
    }

    fn unlink(&mut self, id: ObjectId) {
        self.note_presence(id, false);
        if self.occupant(id).zone == Zone::Battlefield {
            self.discharge(id);
            self.drop_figure(id);
        }
        let object = &self.store.objects[id.index()];
        let list = match (object.zone, object.kind) {
            (Zone::Nowhere, _) => return,
            (Zone::Stack, _) => return self.take_off_stack(id),
            (Zone::Battlefield, _) if object.marked(Marks::PHASED_OUT) => {
                &mut self.shared.phased_out
            }
            (Zone::Battlefield, _) => &mut self.shared.battlefield,
            (_, ObjectKind::Effect) => &mut self.shared.effects,
            (zone, _) => &mut self.players[object.owner.index()].zones[zone as usize],
        };
        remove(list, id);
    }

    #[inline(always)]
    fn take_off_stack(&mut self, id: ObjectId) {
        let Some(at) = self.stack.iter().rposition(|item| item.id == id) else { return };
        if self.stack.len() == 1 {
            self.stack.clear();
            if !self.departed.is_empty() {
                self.departed.clear();
            }
        } else if self.stack[at].cx.action.kind == ActionKind::Spell {
            self.departed.push(self.stack.remove(at));
        } else {
            let top = self.stack.len() - 1;
            if at < top {
                self.stack[at..].rotate_left(1);
            }
            self.stack.truncate(top);
        }
    }

    /// Tells the layers and the index that an object has come to its zone, or is leaving it.
    #[inline(always)]
    pub(crate) fn note_presence(&mut self, id: ObjectId, present: bool) {
        let object = self.occupant(id);
        let is_idle = matches!(object.zone, Zone::Library | Zone::Hand | Zone::Stack)
            && !object.summary.listens_in.contains(object.zone)
            && object.layered.is_empty();
        match (is_idle, object.zone) {
            (true, Zone::Stack) => self.touch(Aspects::STACK),
            (true, _) => self.touch(Aspects::PILES),
            (false, _) => self.note_bearing(id, present),
        }
    }

    /// The same, for an object that may bear on more than what is in its zone.
    fn note_bearing(&mut self, id: ObjectId, present: bool) {
        let object = &self.store.objects[id.index()];
        let (zone, carrier) =
            (object.zone, matches!(object.kind, ObjectKind::Effect | ObjectKind::Emblem));
        let listens = object.summary.listens_in.contains(zone) || carrier;
        let usable = object.summary.acts_in | object.summary.casts_from;
        self.index.has_distant_cards |= match zone {
            Zone::Graveyard | Zone::Exile => usable.contains(zone),
            _ => zone == Zone::Command,
        };
        let mut place = Aspects::of(zone);
        if zone == Zone::Battlefield {
            self.suspects |= Slots::of(id);
            place.set(Aspects::EFFECTS, present && self.layers.may_reach(object));
        }
        // The layers pass over a permanent that has left, unless they keep a list of its abilities.
        let is_changed = match zone {
            Zone::Battlefield => object.layered.intersects(!(Layered::CHANGED | Layered::RESHAPED)),
            _ => !object.layered.is_empty(),
        };
        let is_layered = object.summary.has_continuous || is_changed;
        // A free ability can make thousands of effects, so each must not cost a pass over the others.
        let is_indexed_alone = carrier && !is_layered && self.pipeline.frozen == 0;
        if is_indexed_alone {
            place |= Aspects::OTHER;
        } else if carrier || listens && is_layered || is_changed {
            place |= Aspects::EFFECTS;
        }
        if listens && !is_indexed_alone {
            place |= if carrier || is_changed { Aspects::LISTENERS } else { self.note_coming(id) };
        }
        self.touch(place);
        if listens && zone != Zone::Battlefield && zone != Zone::Nowhere {
            if present {
                self.index.offstage.push(id)
            } else {
                remove(&mut self.index.offstage, id)
            }
            if is_indexed_alone {
                self.index_alone(id, present);
            }
        }
    }

    /// Who controls a permanent, or did as it phased out (CR 702.26a, 702.26n).
    #[inline]
    pub(crate) fn keeper(&self, object: &Object) -> PlayerId {
        match self.extra_of(object).phased_under {
            Some(player) if self.is_playing(player) => player,
            Some(departed) => self.next_player(departed),
            None => object.controller,
        }
    }

    /// Phases a permanent out or in, with no event (CR 702.26).
    pub(crate) fn set_phased_out(&mut self, id: ObjectId, out: bool) {
        if self
            .live(id)
            .is_some_and(|object| object.zone == Zone::Battlefield && object.is_permanent() == out)
        {
            let object = self.object_mut(id);
            object.marks.set(Marks::PHASED_OUT, out);
            object.tallied = Coin::NONE;
            let SharedZones { battlefield, phased_out, .. } = &mut self.shared;
            let (from, to) =
                if out { (battlefield, phased_out) } else { (phased_out, battlefield) };
            remove(from, id);
            to.push(id);
            self.relist_figures();
            self.rebuild_rosters();
        }
    }

    /// A player's zone, to put its cards in another order.
    pub fn reorder(&mut self, player: PlayerId, zone: Zone) -> &mut [ObjectId] {
        &mut self.write_player(player, Aspects::CARDS).zones[zone as usize]
    }

    /// Puts a library in a random order, with no event.
    pub fn randomize_library(&mut self, player: PlayerId) {
        let mut cards = std::mem::take(
            &mut self.write_player(player, Aspects::CARDS).zones[Zone::Library as usize],
        );
        self.shuffle_slice(&mut cards);
        self.players[player.index()].zones[Zone::Library as usize] = cards;
    }
}

#[inline]
pub(super) fn remove(list: &mut Vec<ObjectId>, id: ObjectId) {
    if list.pop_if(|last| *last == id).is_none()
        && let Some(at) = list.iter().rposition(|&other| other == id)
    {
        list.remove(at);
    }
}
