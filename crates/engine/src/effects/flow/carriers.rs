//! Effects and emblems: objects in the command zone that carry abilities.

use crate::layers::Ending;
use cardc_ir::effect::flow::*;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for CreateEffect {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            name,
            effect_owner,
            static_abilities,
            triggers,
            replacement_effects,
            abilities,
            duration,
            remember,
            imprint_cards,
            set_chosen_number,
            imprint_on_host,
            unique,
            ends,
        } = self;
        let Some(expiry) = rules.expiry(*duration, cx) else { return Ok(()) };
        let remembered = rules.to_remember(remember, cx);
        let watches = ends.as_ref().is_some_and(|ends| {
            ends.exile_on_moved.is_some()
                || ends.forget_on_moved.is_some()
                || ends.forget_counter.is_some()
        });
        if watches && !remember.is_empty() && remembered.is_empty() {
            return Ok(());
        }
        let imprinted = imprint_cards
            .iter()
            .flat_map(|defined| rules.defined_objects(defined, cx.scope()))
            .collect();
        let mut extra = Extra {
            carried: [&static_abilities.0, &triggers.0, &replacement_effects.0, &abilities.0]
                .into_iter()
                .flatten()
                .copied()
                .collect(),
            memory: Memory { remembered, imprinted, ..Memory::default() },
            chosen: rules.chosen(cx.host()).clone(),
            created_by: cx.node.filter(|_| ends.is_some()),
            ..Extra::default()
        };
        if let Some(number) = set_chosen_number {
            extra.chosen.number = Some(rules.amount(number, cx.scope()));
        }
        let (kind, name) = match *name {
            Some(EffectName::Emblem) => (ObjectKind::Emblem, rules.object(cx.host()).now.name),
            Some(EffectName::Other(name)) => (ObjectKind::Effect, name),
            None => (ObjectKind::Effect, rules.object(cx.host()).now.name),
        };
        for owner in rules.defined_players(effect_owner, cx.scope()) {
            if *unique
                && rules
                    .effects()
                    .iter()
                    .any(|&id| rules.object(id).owner == owner && rules.object(id).now.name == name)
            {
                continue;
            }
            let id = rules.create_effect(kind, owner, extra.clone(), cx)?;
            rules.write(id, Aspects::empty()).now.name = name;
            rules.add_ending(expiry, Ending::Effect(id));
            if *imprint_on_host {
                rules.imprint(cx.host(), [id]);
            }
        }
        Ok(())
    }
}

impl Game<'_> {
    /// The nth ability of a rule card.
    pub fn rule_ability(&self, card: RuleCard, nth: usize) -> AbilityId {
        self.catalog.face(card.id().front()).abilities[nth]
    }

    /// A player's effect that is this rule card, if they have one.
    pub fn rule_object(&self, card: RuleCard, player: PlayerId) -> Option<ObjectId> {
        self.effects()
            .iter()
            .copied()
            .find(|&id| self.object(id).face.card() == card.id() && self.object(id).owner == player)
    }

    /// Puts a rule card into the command zone for a player, unless it is there already.
    pub fn ensure_rule(&mut self, card: RuleCard, player: PlayerId) -> Flow<ObjectId> {
        if let Some(id) = self.rule_object(card, player) {
            return Ok(id);
        }
        let id = self.create(ObjectKind::Effect, card.id(), player)?;
        self.link(id, Zone::Command, Position::TOP);
        Ok(id)
    }

    /// Puts an effect or emblem with `extra`'s abilities and memory into the command zone, for good.
    pub(crate) fn create_effect(
        &mut self,
        kind: ObjectKind,
        owner: PlayerId,
        extra: Extra,
        cx: &Context,
    ) -> Flow<ObjectId> {
        let id = self.create(kind, RuleCard::Blank.id(), owner)?;
        *self.write_extra(id, Aspects::empty()) = extra;
        self.sum_up_carried(id);
        // An effect that an effect made has the same source.
        let maker = self.object(cx.host());
        let source =
            maker.moved_by.filter(|_| maker.kind == ObjectKind::Effect).unwrap_or(maker.id);
        let object = self.write(id, Aspects::empty());
        (object.moved_by, object.cast.x) = (Some(source), cx.x);
        self.link(id, Zone::Command, Position::TOP);
        Ok(id)
    }

    /// Adds the abilities that an effect or emblem carries to the summary of its blank face.
    pub(crate) fn sum_up_carried(&mut self, id: ObjectId) {
        let object = self.object(id);
        let mut summary = object.summary;
        for &ability in &self.extra_of(object).carried {
            summary.add(self.catalog.ability(ability));
        }
        if !summary.acts_in.is_empty() {
            summary.acts_in = Zone::Command.into();
        }
        self.write(id, Aspects::empty()).summary = summary;
    }

    /// Creates an effect that has a rule card's abilities and remembers these permanents while they stay.
    pub(crate) fn rule_effect(
        &mut self,
        card: RuleCard,
        permanents: &[ObjectId],
        duration: Duration,
        cx: &Context,
    ) -> Flow {
        if let Some(expiry) = self.expiry(duration, cx).filter(|_| !permanents.is_empty()) {
            let extra = Extra {
                carried: self.catalog.face(card.id().front()).abilities.clone(),
                memory: Memory {
                    remembered: permanents.iter().copied().map(Entity::from).collect(),
                    ..Memory::default()
                },
                created_by: self.catalog.ability(self.rule_ability(RuleCard::Watcher, 0)).node(),
                ..Extra::default()
            };
            let id = self.create_effect(ObjectKind::Effect, cx.you(), extra, cx)?;
            self.add_ending(expiry, Ending::Effect(id));
        }
        Ok(())
    }

    /// What these words name, for something else to remember: where the ability finds it, or else as it was.
    pub(super) fn to_remember(&self, words: &[Defined], cx: &Context) -> Vec<Entity> {
        let named = |word: &Defined| {
            let as_stored = matches!(word, Defined::Exactly(inner) if matches!(**inner, Defined::Remembered | Defined::Event(_) | Defined::EventCard));
            let entities = self.defined(word, cx.scope()).into_iter();
            entities
                .map(move |entity| self.find(cx, entity).filter(|_| !as_stored).unwrap_or(entity))
        };
        words.iter().flat_map(named).collect()
    }

    pub(crate) fn is_boon(&self, object: &Object) -> bool {
        let maker = self.extra_of(object).created_by.map(|node| &self.catalog.node(node).effect);
        matches!(maker, Some(Effect::Flow(FlowEffect::Effect(effect))) if effect.ends.as_ref().is_some_and(|ends| ends.once))
    }

    /// The events that `ExileOnMoved$` and like keys watch for.
    pub(crate) const ENDING_EFFECTS: Topics = EventKind::Move
        .topic()
        .with(Topics::SPELL)
        .with(EventKind::RemoveCounters.topic())
        .with(EventKind::Deed(Deed::PhaseIn).topic());

    /// Ends the effects, or makes them forget, as those keys say.
    pub(crate) fn end_effects_that_watch(&mut self, happened: &[Event], topics: Topics) {
        if self.triggering.pending.is_empty() && !topics.intersects(Self::ENDING_EFFECTS) {
            return;
        }
        for at in (0..self.effects().len()).rev() {
            let id = self.effects()[at];
            if let Some(Effect::Flow(FlowEffect::Effect(effect))) =
                self.extra(id).created_by.map(|node| &self.catalog.node(node).effect)
                && let Some(ends) = &effect.ends
                && happened.iter().any(|event| self.effect_ends(id, ends, event))
            {
                self.remove_from_game(id);
            }
        }
    }

    fn effect_ends(&mut self, id: ObjectId, ends: &EffectEnds, event: &Event) -> bool {
        let EffectEnds {
            exile_on_moved,
            forget_on_moved,
            forget_on_cast,
            forget_counter,
            forget_on_phased_in,
            once,
        } = ends;
        let within = |zones: &Option<Zones>, zone| zones.is_some_and(|zones| zones.contains(zone));
        if *once
            && self.triggering.pending.iter().any(|cx| cx.host() == id && self.is_last_of_boon(cx))
        {
            return true;
        }
        // A card that is cast leaves its zone only once it has been paid for, on the effect's terms.
        let (card, left) = match *event {
            Event::Move(change)
                if change.why != Why::Cast
                    && self.object(change.new).timestamp > self.object(id).timestamp =>
            {
                (change.object, Some(change.from))
            }
            Event::Play(Action { kind: ActionKind::Spell, source, .. }) => match forget_on_cast {
                Some(ForgetOnCast::Never) => return false,
                Some(ForgetOnCast::Spells(filter))
                    if self.matches(filter, source, self.scope_of(id)) =>
                {
                    return true;
                }
                _ => (source, Some(self.object(source).came_from)),
            },
            Event::RemoveCounters { from: Entity::Object(card), kind, total: 0, .. }
                if Some(kind) == *forget_counter =>
            {
                (card, None)
            }
            Event::Did(Did { deed: Deed::PhaseIn, object: Some(card), .. })
                if *forget_on_phased_in =>
            {
                (card, None)
            }
            _ => return false,
        };
        if !self.remembers(id, card) {
            return false;
        }
        if left.is_some_and(|zone| within(exile_on_moved, zone)) {
            return true;
        }
        // A spell that was kept in mind as it was cast is forgotten as it leaves the stack.
        let kept = matches!(forget_on_cast, Some(ForgetOnCast::Never));
        if left.is_some_and(|zone| {
            !(within(forget_on_moved, zone)
                || kept && zone == Zone::Stack
                || forget_counter.is_some() && zone == Zone::Battlefield)
        }) {
            return false;
        }
        self.forget(id, card);
        self.memory(id).remembered.iter().all(|entity| entity.player().is_some())
    }
}
