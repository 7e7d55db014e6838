//! From triggering to the stack, and what is tested again on resolution (CR 603.3 to 603.5).

use std::collections::VecDeque;

use cardc_ir::effect::library::LibraryEffect;
use cardc_ir::trigger::{Limits, TriggerMode};

use crate::dispatch::Signal;
use crate::prelude::*;

impl Game<'_> {
    fn has_reached(&self, limit: &Option<Amount>, uses: i32, cx: &Context) -> bool {
        limit.as_ref().is_some_and(|limit| uses >= self.amount(limit, cx.scope()))
    }

    /// The card that an Aura became when it followed what it enchanted off the battlefield, which its
    /// abilities that triggered on that can find (CR 400.7f).
    fn fallen_aura(&self, cx: &Context) -> Option<ObjectId> {
        let (bearer, now) = (self.object(cx.host()).attached_to?, self.current(cx.host()));
        let left = |event: &Event| matches!(event, Event::Move(_)) && event.affected() == bearer;
        (cx.events.iter().any(left) && self.object(now).zone == Zone::Graveyard).then_some(now)
    }

    /// Whether the boon that has this ability has now triggered as often as it can.
    pub(crate) fn is_last_of_boon(&self, cx: &Context) -> bool {
        let limits = cx.action.ability.and_then(|id| self.trigger(id)?.limits.as_deref());
        limits.is_none_or(|limits| {
            limits
                .boon_amount
                .is_none_or(|times| self.history.uses(cx.instance()).this_game >= times)
        })
    }

    /// Whether a node is a draw that can't be carried out in full, which nobody can choose (CR 121.3a).
    fn is_forbidden_draw(&self, id: NodeId, cx: &Context) -> bool {
        let Node {
            effect: Effect::Library(LibraryEffect::Draw(draw)),
            cost: None,
            conditions: None,
            unless: None,
            ..
        } = self.catalog.node(id)
        else {
            return false;
        };
        let cx = Context { node: Some(id), ..cx.clone() };
        let count = self.amount(&draw.num_cards, cx.scope());
        let drawers = self.players_preferring(&cx, &draw.defined);
        !draw.up_to
            && count > 0
            && drawers.iter().any(|&player| self.forbids_drawing(player, count))
    }

    /// A cost has not been paid. What is to be done "only once each turn" has then not been done.
    pub(crate) fn note_declined(&mut self, node: NodeId, cx: &Context) {
        let limits = cx.action.ability.and_then(|id| self.trigger(id)?.limits.as_deref());
        if cx.roots.contains(&node) && limits.is_some_and(|it| it.resolved_limit.is_some()) {
            self.history.retract_resolution(cx.instance());
        }
    }

    /// "Do this only once each turn" (CR 603.2h).
    fn is_done_for_the_turn(&self, trigger: &Trigger, cx: &Context) -> bool {
        trigger.limits.as_deref().is_some_and(|limits| {
            let limit = &limits.resolved_limit;
            limit.is_some() && self.has_reached(limit, self.history.resolutions(cx.instance()), cx)
        })
    }
}

impl Rules<'_, '_> {
    /// An ability has triggered: it waits for the stack, or resolves at once.
    pub(super) fn trigger_ability(&mut self, mut cx: Context) -> Flow {
        let Some(trigger) = cx.action.ability.and_then(|id| self.trigger(id)) else {
            return Ok(());
        };
        let Trigger {
            mode: _,
            execute: _,
            zones: _,
            optional_decider: _,
            controller,
            immediate,
            timing: _,
            limits,
            one_off,
            no_resolving_check: _,
            requirements: _,
        } = trigger;
        self.spend(100)?;
        if let Some(Limits {
            activation_limit,
            game_activation_limit,
            resolved_limit: _,
            boon_amount: _,
        }) = limits.as_deref()
        {
            let uses = self.history.uses(cx.instance());
            if self.has_reached(activation_limit, uses.this_turn, &cx)
                || self.has_reached(game_activation_limit, uses.this_game, &cx)
                || self.is_done_for_the_turn(trigger, &cx)
            {
                return Ok(());
            }
            self.game.history.note_use(cx.instance());
        }
        if let Some(&player) = controller
            .as_ref()
            .map(|who| self.defined_players(who, cx.scope()))
            .unwrap_or_default()
            .first()
        {
            cx.action.controller = player;
        }
        if *one_off && self.object(cx.host()).kind == ObjectKind::Effect {
            if self.live(cx.host()).is_none() {
                return Ok(());
            }
            self.remove_from_game(cx.host());
        }
        if !immediate {
            self.game.triggering.pending.push(cx);
            return Ok(());
        }
        cx.roots.extend(trigger.execute);
        self.caused_by(cx.action, |rules| {
            if rules.choose_modes(&mut cx, None)?
                && rules.choose_targets(&mut cx, None)?
                && rules.trigger_goes_ahead(&cx)?
            {
                rules.run_all(&mut cx)?;
            }
            // An effect may count how often this has happened before.
            if limits.is_none() && rules.object(cx.host()).kind == ObjectKind::Effect {
                rules.game.history.note_use(cx.instance());
            }
            Ok(())
        })
    }

    /// Each player in APNAP order puts their triggered abilities on the stack (CR 603.3b).
    pub(crate) fn stack_pending_triggers(&mut self) -> Flow {
        self.game.triggering.stacking = true;
        let stacked = self.stack_in_turn_order();
        self.game.triggering.stacking = false;
        stacked
    }

    fn stack_in_turn_order(&mut self) -> Flow {
        if matches!(&self.triggering.pending[..], [only] if self.is_playing(only.you())) {
            return self.game.triggering.pending.pop().map_or(Ok(()), |cx| self.stack_trigger(cx));
        }
        let mut pending = std::mem::take(&mut self.game.triggering.pending);
        for player in self.players() {
            // A player need not order a run of triggers of one ability of one object.
            let mut runs = Vec::<(Option<Choice>, VecDeque<Context>)>::new();
            for cx in pending.extract_if(.., |cx| cx.you() == player) {
                let option = cx.action.ability.map(|ability| Choice::Ability(cx.host(), ability));
                match runs.last_mut().filter(|run| run.0 == option) {
                    Some(run) => run.1.push_back(cx),
                    None => runs.push((option, VecDeque::from([cx]))),
                }
            }
            let mut picked = 0;
            while !runs.is_empty() {
                let mut options: SmallVec<[Choice; 4]> = runs.iter().filter_map(|run| run.0).pack();
                options.dedup();
                let next =
                    self.choose_next(player, Purpose::OrderTriggers, &options, picked, false)?;
                let at = runs.iter().position(|run| run.0 == next).unwrap_or(0);
                let cx = runs[at].1.pop_front();
                if runs[at].1.is_empty() {
                    runs.remove(at);
                }
                cx.map_or(Ok(()), |cx| self.stack_trigger(cx))?;
                picked += 1;
            }
        }
        Ok(())
    }

    fn stack_trigger(&mut self, mut cx: Context) -> Flow {
        cx.roots.put(cx.action.ability.and_then(|id| self.trigger(id)?.execute));
        cx.this = self.fallen_aura(&cx).unwrap_or(cx.this);
        let id = self.put_ability_on_stack(&mut cx)?;
        // CR 603.3c, 603.3d.
        if !self.caused_by(cx.action, |rules| {
            Ok(rules.choose_modes(&mut cx, None)? && rules.choose_targets(&mut cx, None)?)
        })? {
            self.remove_from_game(id);
            return Ok(());
        }
        self.finish_announcing(&cx)
    }

    /// Whether a resolving trigger does anything: its "if" still holds (CR 603.4), and its "may" is taken.
    pub(crate) fn trigger_goes_ahead(&mut self, cx: &Context) -> Flow<bool> {
        let Some(trigger) = cx.action.ability.and_then(|id| self.trigger(id)) else {
            return Ok(true);
        };
        let holds = match &trigger.mode {
            TriggerMode::Always(state) => {
                let restrictions =
                    trigger.requirements.as_ref().and_then(|all| all.restrictions.as_deref());
                restrictions.zip(state.resolving_check).is_none_or(|(restrictions, key)| {
                    self.is_still_present(restrictions, key, cx.scope())
                })
            }
            _ => {
                trigger.no_resolving_check
                    || trigger.immediate
                    || self.meets(&trigger.requirements, cx.scope())
            }
        };
        let holds = holds
            && cx.origin.as_ref().is_none_or(|origin| self.reflexive_if_holds(&origin.spawner));
        if !holds || self.is_done_for_the_turn(trigger, cx) {
            return Ok(false);
        }
        let Some(decider) = &trigger.optional_decider else { return Ok(true) };
        let decider =
            self.defined_players(decider, cx.scope()).first().copied().unwrap_or(cx.you());
        if trigger.execute.is_some_and(|node| self.is_forbidden_draw(node, cx)) {
            return Ok(false);
        }
        self.node = trigger.execute;
        self.confirm(decider, Purpose::May)
    }
}

impl Game<'_> {
    #[inline]
    pub(super) fn may_trigger(&self, signal: Signal) -> bool {
        let super::Triggering { delayed_topics, before, .. } = &self.triggering;
        self.index.triggers.may_hear(signal)
            || before.may_hear(signal)
            || delayed_topics.intersects(signal.topics)
    }

    /// Whether a trigger has one of these topics.
    #[inline]
    pub(crate) fn is_listened_for(&self, topics: Topics) -> bool {
        self.index.triggers.topics.with(self.triggering.delayed_topics).intersects(topics)
    }

    /// Whether such events could trigger anything, or end an effect.
    #[inline]
    pub(crate) fn is_heard(&self, signal: Signal) -> bool {
        rarely(self.triggering.audible.intersects(signal.topics)) && self.has_hearer(signal)
    }

    #[inline(never)]
    fn has_hearer(&self, signal: Signal) -> bool {
        self.may_trigger(signal)
            || self.index.triggers.topics.intersects(EventKind::State.topic())
            || !self.effects().is_empty() && signal.topics.intersects(Self::ENDING_EFFECTS)
    }

    /// To be called when a trigger has started to work, or an effect has been created.
    pub(crate) fn note_hearers(&mut self) {
        let super::Triggering { delayed_topics, before, .. } = &self.triggering;
        let triggers = self.index.triggers.topics;
        let ending = if self.effects().is_empty() { Topics::NONE } else { Self::ENDING_EFFECTS };
        self.triggering.audible = match triggers.intersects(EventKind::State.topic()) {
            true => Topics::ALL,
            false => triggers.with(before.topics).with(*delayed_topics).with(ending),
        };
    }

    /// Triggers have had their chance at all that has happened.
    #[inline]
    pub(crate) fn pass_over_events(&mut self) {
        self.triggering.heard = self.history.events.len();
        self.triggering.has_before = false;
        if rarely(!self.triggering.before.active.is_empty()) {
            self.triggering.before.clear();
        }
    }
}
