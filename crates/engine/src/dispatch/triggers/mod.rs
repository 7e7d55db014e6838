//! Noticing that abilities trigger (CR 603.2).

mod combat;
mod damage;
mod deeds;
mod modes;
mod modifiers;
mod permanents;
mod spells;
mod stacking;
mod turn;
mod zones;

use std::sync::Arc;

use super::{Active, Listeners, Signal};
use crate::prelude::*;

/// A delayed triggered ability that is waiting for its event (CR 603.7).
#[derive(Clone, Debug)]
pub struct Delayed {
    pub ability: AbilityId,
    pub origin: Arc<Origin>,
    /// The first and last turns in which it can trigger. With `turn_of`, a last turn that is before
    /// the first stands for that player's next turn.
    pub turns: (u16, u16),
    /// It can trigger only in this player's turns.
    pub turn_of: Option<PlayerId>,
    /// It stays when it has triggered.
    pub recurring: bool,
}

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Triggering {
    /// Abilities that have triggered and are not yet on the stack.
    pub pending: Vec<Context>,
    delayed: Vec<Delayed>,
    delayed_topics: Topics,
    /// All the topics of which [`Game::is_heard`] could hold, and perhaps some that it once did.
    audible: Topics,
    /// The triggers that look back and were working before the events now under way, if those could
    /// remove some.
    before: Listeners,
    /// Likewise the statics that change how abilities trigger.
    modifiers_before: Listeners,
    has_before: bool,
    /// How many of the turn's events triggers have had their chance at.
    heard: usize,
    /// Triggered abilities are being put on the stack, so some are neither pending nor there.
    stacking: bool,
}

impl Triggering {
    /// The objects that delayed triggers may ask about.
    pub fn references(&self) -> impl Iterator<Item = ObjectId> {
        self.delayed.iter().flat_map(|Delayed { origin, .. }| {
            let named =
                origin.memory.remembered.iter().copied().chain(origin.spawner.all_targets());
            named.filter_map(Entity::object).chain([origin.spawner.host()])
        })
    }
}

impl<'p> Game<'p> {
    pub fn add_delayed_trigger(&mut self, delayed: Delayed) {
        if self.trigger(delayed.ability).is_some() {
            self.triggering.delayed_topics = self
                .triggering
                .delayed_topics
                .with(self.catalog.ability(delayed.ability).cue.topics);
            self.triggering.delayed.push(delayed);
            self.note_hearers();
        }
    }

    pub(crate) fn drop_expired_delayed_triggers(&mut self) {
        let turn = self.turn.number;
        let active = self.turn.active;
        self.triggering.delayed.retain_mut(|Delayed { turns: (first, last), turn_of, .. }| {
            let waits = turn_of.is_some() && last < first;
            if waits && *turn_of == Some(active) {
                *last = turn;
            }
            waits || *last >= turn
        });
        if self.triggering.delayed.is_empty() {
            self.triggering.delayed_topics = Topics::NONE;
        }
    }

    /// Has an ability trigger now, with no event: a reflexive trigger (CR 603.12).
    pub fn trigger_now(&mut self, ability: AbilityId, origin: Arc<Origin>) {
        let cx = self.delayed_context(ability, origin);
        self.triggering.pending.push(cx);
    }

    /// Has a trigger that waits for a target to enter trigger now, if the resolution that creates it
    /// has already put that on to the battlefield (CR 603.12). Says whether it did.
    pub(crate) fn trigger_on_past_entry(
        &mut self,
        ability: AbilityId,
        origin: &Arc<Origin>,
    ) -> bool {
        let is_entry = |event: &&Event| {
            matches!(event, Event::Move(change) if change.to == Zone::Battlefield
                && origin.spawner.all_targets().any(|target| target == change.object.into()))
        };
        let (Some(trigger), Some(&entry)) =
            (self.trigger(ability), self.history.events.iter().rfind(is_entry))
        else {
            return false;
        };
        let mut cx = self.delayed_context(ability, origin.clone());
        let listens = trigger.listens().0.intersects(entry.signal().topics);
        let groups = listens.then(|| self.firings(trigger, &[entry], cx.scope()));
        let Some(group) = groups.into_iter().flatten().next() else { return false };
        (cx.events, cx.event_cause) = (group, self.cause);
        self.triggering.pending.push(cx);
        true
    }

    /// "When you do": has a node of a static ability trigger (CR 603.12).
    pub(crate) fn trigger_reflexively(&mut self, active: &Active, node: NodeId) {
        let mut cx = self.triggered_context(active, SmallVec::new());
        cx.roots.push(node);
        self.triggering.pending.push(cx);
    }

    pub(crate) fn trigger(&self, ability: AbilityId) -> Option<&'p Trigger> {
        if let AbilityKind::Trigger(trigger) = &self.catalog.ability(ability).kind {
            Some(trigger)
        } else {
            None
        }
    }

    /// Keeps the triggers that work now, for those that look back in time (CR 603.10).
    #[inline(always)]
    pub(crate) fn remember_listeners(&mut self) {
        if !std::mem::replace(&mut self.triggering.has_before, true) {
            self.triggering.modifiers_before.clear();
            if self.index.triggers.looks_back
                || self.index.statics.topics.intersects(modifiers::MODIFIERS)
            {
                self.copy_listeners();
            }
        }
    }

    #[inline(never)]
    fn copy_listeners(&mut self) {
        let Triggering { before, modifiers_before, .. } = &mut self.triggering;
        let looking_back = self.index.triggers.active.iter().filter(|active| active.looks_back);
        looking_back.for_each(|active| before.push(*active));
        self.index
            .statics
            .on(modifiers::MODIFIERS)
            .for_each(|active| modifiers_before.push(*active));
    }

    /// The statics that have a say in what triggers, for abilities that look back in time or do not.
    #[inline]
    fn statics_for(&self, looks_back: bool) -> &Listeners {
        match looks_back && self.triggering.has_before {
            true => &self.triggering.modifiers_before,
            false => &self.index.statics,
        }
    }

    fn triggered_context(&self, active: &Active, events: SmallVec<[Event; 1]>) -> Context {
        let mut cx = Context::new(Action::new(
            ActionKind::Triggered,
            active.host,
            active.controller,
            Some(active.ability),
        ));
        (cx.grantor, cx.x) = (active.grantor, self.object(active.host).cast.x);
        // CR 400.7e: the ability can find the card that its source became.
        if self.current(active.host) != active.host
            && !self.object(self.current(active.host)).zone.is_hidden()
        {
            cx.this = self.current(active.host);
        }
        (cx.events, cx.event_cause) = (events, self.cause);
        cx
    }

    fn delayed_context(&self, ability: AbilityId, origin: Arc<Origin>) -> Context {
        let spawner = &origin.spawner;
        let mut cx = Context::new(Action::new(
            ActionKind::Triggered,
            spawner.host(),
            spawner.you(),
            Some(ability),
        ));
        (cx.this, cx.grantor, cx.x) = (spawner.this, spawner.grantor, spawner.x);
        cx.roots.extend(origin.execute);
        cx.origin = Some(origin);
        cx
    }
}

impl Rules<'_, '_> {
    /// Finds what triggers on events that have happened at the same time.
    #[inline]
    pub(crate) fn collect_triggers(&mut self, events: &[Event], signal: Signal) -> Flow {
        let triggered = if self.may_trigger(signal) && !self.pipeline.muted {
            self.find_triggered(events, signal)
        } else {
            Vec::new()
        };
        self.pass_over_events();
        triggered.into_iter().try_for_each(|cx| self.trigger_ability(cx))?;
        // A state that holds only in the middle of a resolution counts too (CR 603.8).
        if self.cause.is_some() && !self.triggering.stacking && !self.pipeline.muted {
            self.collect_state_triggers()?;
        }
        Ok(())
    }

    fn find_triggered(&mut self, events: &[Event], signal: Signal) -> Vec<Context> {
        let (game, topics) = (&*self.game, signal.topics);
        let earlier =
            if game.triggering.has_before { &game.triggering.before } else { &game.index.triggers };
        let present = game.index.triggers.hearing(signal).filter(|active| !active.looks_back);
        let listeners = earlier.hearing(signal).filter(|active| active.looks_back).chain(present);
        let mut triggered = Vec::new();
        for active in listeners {
            if let Some(trigger) = game.trigger(active.ability) {
                let firings = game.modified_firings(
                    active,
                    trigger,
                    events,
                    game.statics_for(active.looks_back),
                );
                if !firings.is_empty() {
                    triggered
                        .extend(firings.into_iter().map(|it| game.triggered_context(active, it)));
                }
            }
        }
        if topics.intersects(game.triggering.delayed_topics) {
            let mut delayed = std::mem::take(&mut self.game.triggering.delayed);
            delayed.retain(|Delayed { ability, origin, turns, turn_of, recurring }| {
                let in_time = self.turn.number >= turns.0
                    && turn_of.is_none_or(|player| player == self.turn.active);
                let Some(trigger) = self
                    .trigger(*ability)
                    .filter(|trigger| in_time && trigger.listens().0.intersects(topics))
                else {
                    return true;
                };
                let mut cx = self.delayed_context(*ability, origin.clone());
                let statics = self.statics_for(trigger.looks_back());
                let allowed = (!trigger.immediate
                    && statics.topics.intersects(modifiers::MODIFIERS))
                .then(|| self.without_disabled(events, cx.action, None, statics));
                let events = allowed.as_deref().unwrap_or(events);
                // CR 603.7b: only once, unless it has a duration.
                let Some(group) = self.firings(trigger, events, cx.scope()).into_iter().next()
                else {
                    return true;
                };
                (cx.events, cx.event_cause) = (group, self.cause);
                triggered.push(cx);
                *recurring
            });
            self.game.triggering.delayed = delayed;
        }
        triggered
    }

    /// CR 603.8.
    #[inline(always)]
    pub(crate) fn collect_state_triggers(&mut self) -> Flow {
        if self.index.triggers.topics.intersects(EventKind::State.topic()) {
            self.test_states()
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn test_states(&mut self) -> Flow {
        let under_way = |active: &Active| {
            let mut contexts =
                self.stack.iter().map(|item| &item.cx).chain(&self.triggering.pending);
            contexts.any(|cx| cx.host() == active.host && cx.action.ability == Some(active.ability))
        };
        let holds = |active: &Active| {
            self.trigger(active.ability)
                .filter(|trigger| !trigger.immediate || self.cause.is_none())
                .is_some_and(|trigger| self.meets(&trigger.requirements, active.scope(&[])))
        };
        let due = self
            .index
            .triggers
            .on(EventKind::State.topic())
            .filter(|active| !under_way(active) && holds(active));
        let triggered: Vec<_> =
            due.map(|active| self.triggered_context(active, SmallVec::new())).collect();
        triggered.into_iter().try_for_each(|cx| self.trigger_ability(cx))
    }
}
