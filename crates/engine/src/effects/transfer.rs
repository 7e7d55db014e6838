//! Moving cards as an effect's keys say: where to, in what order, and how they arrive.

use cardc_ir::effect::groups::{
    Afterwards, Arrival, Bearer, Noting, TrueOr, TrueOrMatching, WithCounters,
};

use crate::actions::Arranged;
use crate::prelude::*;

/// Where an effect sends cards.
#[derive(Clone, Copy)]
pub(crate) struct Transfer<'a> {
    pub to: Zone,
    pub position: Position,
    pub order: Arranged,
    pub arrival: Option<&'a Arrival>,
    /// How many counters each card arrives with, if that was worked out beforehand.
    pub counters: Option<i32>,
}

impl Transfer<'_> {
    pub fn to(to: Zone) -> Self {
        Self {
            to,
            position: Position::TOP,
            order: Arranged::ByOwner,
            arrival: None,
            counters: None,
        }
    }
}

/// Each card that went anywhere, as it was and as it is.
pub(crate) type Moved = SmallVec<[(ObjectId, ObjectId); 4]>;

impl Rules<'_, '_> {
    /// Moves cards at the same time. One that is already in that library, hand or graveyard stays the
    /// same object, and counts as moved.
    pub(crate) fn transfer(
        &mut self,
        cards: &[ObjectId],
        transfer: Transfer<'_>,
        cx: &Context,
    ) -> Flow<Moved> {
        let Transfer { to, position, order, arrival, counters } = transfer;
        let ordered = to == Zone::Library || order == Arranged::AtRandom;
        let cards = self.arrange_if(ordered, cards, position, order)?;
        let (mut changes, mut moved) = (SmallVec::<[Move; 2]>::new(), Moved::new());
        for &card in &cards {
            if self.object(card).zone == to
                && matches!(to, Zone::Library | Zone::Hand | Zone::Graveyard)
            {
                if to == Zone::Library {
                    self.reposition(card, position);
                }
                moved.push((card, card));
                continue;
            }
            let change = Move { position, ..self.move_within(cx, card, to) };
            match arrival {
                Some(arrival) => {
                    changes.extend(self.prepare_arrival(change, arrival, counters, cx)?)
                }
                None => changes.push(change),
            }
        }
        self.simultaneously(|rules| {
            match arrival.filter(|it| to == Zone::Battlefield && !it.static_effect.0.is_empty()) {
                Some(arrival) => rules.enter_recast(&changes, arrival, cx)?,
                None => drop(rules.move_all(changes.iter().copied())?),
            }
            for change in &changes {
                match rules.current(change.object) {
                    new if new != change.object => {
                        moved.push((change.object, new));
                        // CR 712.21c, 729.3c: the effect finds every card that a permanent was.
                        let extra = rules.extra(change.object);
                        let parts = extra
                            .melded_with
                            .iter()
                            .chain(&extra.merged)
                            .filter(|_| change.from == Zone::Battlefield);
                        moved.extend(parts.map(|&part| (change.object, rules.current(part))));
                    }
                    same if arrival.is_some() => rules.extra_mut(same).arriving_counters.clear(),
                    _ => {}
                }
            }
            let Some(arrival) = arrival else { return Ok(()) };
            let arrived = moved.iter().map(|pair| pair.1).filter(|&id| rules.object(id).zone == to);
            rules.finish_arrival(&arrived.collect::<Objects>(), to, arrival, cx)
        })?;
        if let Some(Arrival { attach_after: Some(bearer), .. }) = arrival {
            for &(_, object) in &moved {
                if let Some(to) = self.pick_bearer(object, bearer, cx.you(), cx)? {
                    self.perform(Event::Attach { object, to })?;
                }
            }
        }
        Ok(moved)
    }

    fn arrange_if(
        &mut self,
        ordered: bool,
        cards: &[ObjectId],
        position: Position,
        order: Arranged,
    ) -> Flow<Objects> {
        if ordered { self.arrange(cards, position, order) } else { Ok(Objects::from_slice(cards)) }
    }

    /// The plain move of a card. In place of another move of it, it is still a part of the same action.
    fn move_within(&self, cx: &Context, card: ObjectId, to: Zone) -> Move {
        match cx.events.first() {
            Some(&Event::Move(replaced))
                if cx.action.kind == ActionKind::Replacement && replaced.object == card =>
            {
                if replaced.to == to {
                    replaced
                } else {
                    Move { why: replaced.why, ..self.moving(card, to) }
                }
            }
            _ => self.moving(card, to),
        }
    }

    /// Gives the move as the keys have it, unless the card cannot arrive that way.
    fn prepare_arrival(
        &mut self,
        mut change: Move,
        arrival: &Arrival,
        count: Option<i32>,
        cx: &Context,
    ) -> Flow<Option<Move>> {
        let Arrival {
            tapped,
            gain_control,
            transformed,
            attached_to,
            face_down,
            face_down_power,
            face_down_toughness,
            face_down_set_type,
            exile_face_down,
            foretold,
            counters,
            // These are for `finish_arrival`, and the last for `transfer`.
            foretold_cost: _,
            attacking: _,
            blocking: _,
            with_may_look: _,
            exiled_with_effect_source: _,
            static_effect: _,
            static_check: _,
            static_compare: _,
            afterwards: _,
            attach_after: _,
        } = arrival;
        let id = change.object;
        if change.to == Zone::Exile {
            change.marks.set(Marks::FACE_DOWN, *exile_face_down || *face_down);
            change.marks.set(Marks::FORETOLD, *foretold);
        } else if change.to == Zone::Battlefield {
            change.marks.set(Marks::TAPPED, *tapped || change.marks.contains(Marks::TAPPED));
            change.controller = match gain_control {
                None => change.controller,
                Some(TrueOr::True) => cx.you(),
                Some(TrueOr::Named(who)) => match self.one_player(cx, who)? {
                    Some(player) => player,
                    None => return Ok(None),
                },
            };
            if *transformed {
                if !self.catalog.card(self.object(id).face.card()).layout.transforms() {
                    return Ok(None);
                }
                change.face = Some(1);
            }
            if *face_down {
                change.marks.insert(Marks::FACE_DOWN);
                let amount = |amount: &Option<Amount>| {
                    amount.as_ref().map(|amount| self.amount(amount, cx.scope()))
                };
                let retyped = !face_down_set_type.is_empty();
                let values: Changes = retyped
                    .then_some(Change::RemoveType(TypeWord::Type(Types::CREATURE)))
                    .into_iter()
                    .chain(face_down_set_type.iter().copied().map(Change::AddType))
                    .chain(amount(face_down_power).map(Change::SetPower))
                    .chain(amount(face_down_toughness).map(Change::SetToughness))
                    .collect();
                self.set_face_down_values(id, &values);
            }
            if let Some(bearer) = attached_to {
                change.attach_to = self.pick_bearer(id, bearer, change.controller, cx)?;
                // CR 303.4i.
                let face = self.object(id).face;
                let printed = &self
                    .catalog
                    .face(face.card().face(change.face.unwrap_or(face.index())))
                    .printed;
                if change.attach_to.is_none() && printed.subtypes.contains(Subtype::AURA) {
                    return Ok(None);
                }
            }
        }
        match count {
            Some(count) => {
                counters.kinds.iter().for_each(|&kind| self.arrive_with_counters(id, kind, count))
            }
            None => self.prepare_counters(id, counters, cx),
        }
        Ok(Some(change))
    }

    /// Has cards enter as what the effect says that they are, so that replacements see that, and an
    /// Aura finds what to enchant (CR 611.2e, 614.12). One that does not enter stays what it was.
    #[cold]
    fn enter_recast(&mut self, changes: &[Move], arrival: &Arrival, cx: &Context) -> Flow {
        let before = self.next_timestamp();
        self.recast(&changes.iter().map(|change| change.object).collect::<Objects>(), arrival, cx);
        let meanwhile = before..self.next_timestamp();
        self.move_all(changes.iter().copied())?;
        self.remove_lasting(|_, lasting| meanwhile.contains(&lasting.timestamp));
        Ok(())
    }

    /// Starts the effects that say what else these objects are.
    fn recast(&mut self, objects: &[ObjectId], arrival: &Arrival, cx: &Context) {
        let Arrival { static_effect, static_check, static_compare, .. } = arrival;
        let holds =
            |check| self.compare(self.amount(check, cx.scope()), static_compare, cx.scope());
        if static_check.as_ref().is_none_or(holds) {
            for &ability in &static_effect.0 {
                let changes = self.changes_made_by(ability, cx.scope());
                let expiry = self.indefinitely(cx.host());
                self.add_lasting(objects.iter().copied(), &changes, expiry);
            }
            self.refresh();
        }
    }

    fn finish_arrival(
        &mut self,
        arrived: &[ObjectId],
        zone: Zone,
        arrival: &Arrival,
        cx: &Context,
    ) -> Flow {
        let Arrival {
            attacking,
            blocking,
            with_may_look,
            foretold,
            foretold_cost,
            exiled_with_effect_source,
            afterwards,
            ..
        } = arrival;
        if *with_may_look || *foretold {
            self.disclose(arrived, cx.you());
        }
        if *foretold_cost {
            arrived.iter().for_each(|&id| self.give_foretell_cost(id));
        }
        if *exiled_with_effect_source {
            let source = self.object(cx.host()).moved_by;
            arrived.iter().for_each(|&id| self.object_mut(id).moved_by = source);
        }
        if zone != Zone::Battlefield {
            return Ok(());
        }
        self.recast(arrived, arrival, cx);
        self.enter_combat(arrived, attacking, blocking, cx)?;
        self.arrange_afterwards(arrived, afterwards, cx);
        Ok(())
    }

    pub(crate) fn prepare_counters(&mut self, id: ObjectId, counters: &WithCounters, cx: &Context) {
        let WithCounters { kinds, amount } = counters;
        for &kind in kinds {
            let amount = self.amount(amount, cx.scope());
            self.arrive_with_counters(id, kind, amount);
        }
    }

    /// What an attachment is to be attached to, if there is anything.
    pub(crate) fn pick_bearer(
        &mut self,
        id: ObjectId,
        bearer: &Bearer,
        chooser: PlayerId,
        cx: &Context,
    ) -> Flow<Option<Entity>> {
        let options = match bearer {
            Bearer::Named(defined) => self.named(cx, defined),
            Bearer::Matching(filter) => {
                let matching = self.matching(filter, Zones::BATTLEFIELD, cx.scope());
                matching
                    .into_iter()
                    .map(Entity::from)
                    .filter(|&to| self.can_attach(id, to))
                    .collect()
            }
        };
        self.choose(chooser, Purpose::Other, &options)
    }

    /// Has creatures that have just entered be attacking or blocking (CR 508.4, 509.4).
    pub(crate) fn enter_combat(
        &mut self,
        arrived: &[ObjectId],
        attacking: &Option<TrueOr>,
        blocking: &Option<Defined>,
        cx: &Context,
    ) -> Flow {
        for &id in arrived {
            let controller = self.object(id).controller;
            // CR 506.3a, 506.3b.
            if !self.turn.step.is_combat()
                || !self.permanent(id).is_some_and(|object| object.is(Types::CREATURE))
            {
                continue;
            }
            if let Some(whom) = attacking.as_ref().filter(|_| controller == self.turn.active) {
                let mut defenders = self.defenders(controller);
                if let TrueOr::Named(defined) = whom {
                    let named = self.named(cx, defined);
                    defenders.retain(|defender| named.contains(defender));
                }
                if let Some(attacked) = self.relieved_attack(cx) {
                    defenders.retain(|defender| *defender == attacked);
                }
                if let Some(defender) = self.choose(controller, Purpose::Attack(id), &defenders)? {
                    self.join_attack(id, defender);
                }
            }
            if let Some(defined) = blocking {
                let mut attackers = self.named_objects(cx, defined);
                attackers.retain(|attacker| self.object(*attacker).marked(Marks::ATTACKING));
                if let Some(attacker) = self.choose(controller, Purpose::Block(id), &attackers)? {
                    self.join_block(id, attacker)?;
                }
            }
        }
        Ok(())
    }

    /// Sets up what is to become of permanents later.
    pub(crate) fn arrange_afterwards(
        &mut self,
        permanents: &[ObjectId],
        afterwards: &Afterwards,
        cx: &Context,
    ) {
        let Afterwards { fate, leave_battlefield } = afterwards;
        if let Some(fate) = *fate {
            self.at_end(fate, permanents.iter().copied(), cx);
        }
        if let Some(zone) = *leave_battlefield {
            let (change, expiry) = (self.leaving_for(zone), self.indefinitely(cx.host()));
            self.add_lasting(permanents.iter().copied(), &[change], expiry);
        }
    }
}

impl Game<'_> {
    /// What the creature that was returned for a ninjutsu ability was attacking (CR 702.49c).
    fn relieved_attack(&self, cx: &Context) -> Option<Entity> {
        let keyword = self.catalog.ability(cx.action.ability?).keyword;
        let returned = cx.paid.iter().find(|paid| paid.0 == Paid::Returned)?;
        self.attack_target(returned.1).filter(|_| keyword == Some(Keyword::Ninjutsu))
    }

    /// Has the host remember or imprint cards, as they now are.
    pub(crate) fn note_cards(
        &mut self,
        cx: &Context,
        cards: &[ObjectId],
        remember: bool,
        imprint: bool,
    ) {
        for &card in cards.iter().filter(|_| remember || imprint) {
            let card = self.current(card);
            self.remember(cx.host(), remember.then_some(card));
            self.imprint(cx.host(), imprint.then_some(card));
        }
    }

    /// Has the host note the cards that were moved.
    pub(crate) fn note_moved(&mut self, moved: &Moved, noting: &Option<Box<Noting>>, cx: &Context) {
        let Some(Noting {
            remember_changed,
            remember_lki,
            forget_changed,
            imprint,
            unimprint,
            imprint_last,
        }) = noting.as_deref()
        else {
            return;
        };
        let host = cx.host();
        if *unimprint {
            self.memory_mut(host).imprinted.clear();
        }
        for &(old, new) in moved {
            let remembered = match remember_changed {
                Some(TrueOrMatching::Matching(filter)) => self.matches(filter, new, cx.scope()),
                other => other.is_some(),
            };
            if remembered || *remember_lki {
                self.remember(host, [if *remember_lki { old } else { new }]);
            }
            if *forget_changed {
                self.forget(host, new);
            }
            if *imprint_last {
                self.memory_mut(host).imprinted.clear();
            }
            self.imprint(host, imprint.then_some(new));
        }
    }
}
