//! Applying replacement and prevention effects (CR 614 to 616).

mod damage;
mod events;
mod inherent;

use cardc_ir::replacement::{ReplacedEvent, ReplacementLayer, ReplacementResult};

use self::inherent::Inherent;
use super::Active;
use crate::prelude::*;

/// The dispatcher's working state. All of it is empty between two actions.
#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Replacing {
    /// What has had its one chance at the event under way (CR 614.5). One ability can be there twice.
    applied: Vec<Key>,
    /// The event as the replacement that is running has changed it so far.
    event: Option<Event>,
    /// What is to be done once the damage under way has been dealt (CR 615.5).
    aftermath: Vec<(Active, SmallVec<[Event; 1]>)>,
    /// The parts of the damage under way that have been sent elsewhere, to be dealt with the rest.
    pub split_off: Vec<Event>,
    /// The one-use effects that the damage under way has used, each with the source that used it.
    spent: Vec<(ObjectId, ObjectId)>,
    /// Tokens that replacements have added to those being created.
    pub further_tokens: Vec<ObjectId>,

    /// The replacements that have added a fixed number to the tokens being created, and for whom.
    /// Tokens of several kinds are proposed kind by kind, and are one event all the same.
    pub topped_up: Vec<(ObjectId, Option<AbilityId>, PlayerId)>,
    /// The mana that is about to be lost.
    pub fading: Vec<crate::mana::Stock>,
    /// What replacements do once no more of them can apply to the event.
    pub afterwards: Vec<(NodeId, Context)>,
    /// A cost is being paid, so what happens is no effect (CR 118.11).
    pub paying: bool,

    /// The spell or ability that is resolving.
    pub resolving: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Scripted(ObjectId, AbilityId, Option<ObjectId>),
    Inherent(Entity, Inherent),
}

#[derive(Clone, Copy)]
enum Candidate<'p> {
    Scripted(Active, &'p Replacement),
    Inherent(Entity, Inherent),
}

impl Candidate<'_> {
    fn key(&self) -> Key {
        match *self {
            Self::Scripted(active, _) => Key::Scripted(active.host, active.ability, active.grantor),
            Self::Inherent(affected, rule) => Key::Inherent(affected, rule),
        }
    }

    fn layer(&self) -> ReplacementLayer {
        match self {
            Self::Scripted(_, replacement) => replacement.layer,
            Self::Inherent(..) => ReplacementLayer::Other,
        }
    }

    fn choice(&self) -> Choice {
        match *self {
            Self::Scripted(active, _) => Choice::Ability(active.host, active.ability),
            Self::Inherent(affected, _) => affected.choice(),
        }
    }
}

impl<'p> Game<'p> {
    pub(crate) fn replacement(&self, ability: AbilityId) -> Option<&'p Replacement> {
        match &self.catalog.ability(ability).kind {
            AbilityKind::Replacement(replacement) => Some(replacement),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn may_be_replaced(&self, kind: EventKind) -> bool {
        self.index.replacements.topics.intersects(kind.topic())
    }
    /// The event that the running replacement may change.
    pub(crate) fn replaced_event(&mut self) -> Option<&mut Event> {
        self.pipeline.replacing.event.as_mut()
    }

    pub(crate) fn set_replaced_amount(&mut self, new: i32) {
        if let Some(amount) = self.replaced_event().and_then(Event::amount_mut) {
            *amount = new.max(0);
        }
    }

    /// Whether a resolving spell or ability, rather than a cost or a rule, causes what happens now.
    pub(crate) fn is_by_effect(&self) -> bool {
        self.cause.is_some() && !self.pipeline.replacing.paying
    }

    /// Whether tokens or counters come from an effect, which a replacement of their event is (CR 614.16).
    fn is_made_by_effect(&self) -> bool {
        self.is_by_effect() || !self.pipeline.replacing.applied.is_empty()
    }
    pub(crate) fn applies(
        &self,
        active: &Active,
        replacement: &Replacement,
        event: &Event,
    ) -> bool {
        let scope = active.scope(std::slice::from_ref(event));
        self.is_replaced_event(replacement, event, scope)
            && self.meets(&replacement.requirements, scope)
    }

    /// Whether what an event happens to has a replacement for it that is in no index.
    #[inline(always)]
    pub(crate) fn may_replace_itself(&self, event: &Event) -> bool {
        self.enters_on_own_terms(event) || self.may_have_inherent_replacements(event)
    }

    /// Whether a "can't" written as a replacement stops the event (CR 614.17).
    #[inline]
    pub(super) fn cannot_happen(&self, event: &Event) -> bool {
        self.index.replacements.hearing(event.signal()).any(|active| {
            self.replacement(active.ability).is_some_and(|replacement| {
                replacement.layer == ReplacementLayer::CantHappen
                    && self.applies(active, replacement, event)
            })
        })
    }

    /// Whether the event is about a permanent that is entering, and whose own abilities may replace it.
    #[inline(always)]
    fn enters_on_own_terms(&self, event: &Event) -> bool {
        match *event {
            Event::Move(Move { object, to: Zone::Battlefield, .. }) => {
                self.object(object).summary.changes_own_entry
            }
            Event::AddCounters { on: Entity::Object(id), .. } => {
                self.object(id).marked(Marks::ENTERING)
            }
            _ => false,
        }
    }

    /// The replacements of the earliest rank that could apply to the event and have not yet.
    fn candidates(&self, event: &Event) -> SmallVec<[Candidate<'p>; 2]> {
        // CR 614.12: its own replacements count only if they are about it alone.
        let own =
            self.entering_abilities(event.affected()).map(|(_, active)| active).filter(|active| {
                self.replacement(active.ability).is_some_and(|replacement| {
                    match &replacement.event {
                        ReplacedEvent::AddCounter(keys) => {
                            keys.valid_card.as_ref().is_some_and(Filter::is_only_host)
                        }
                        _ => replacement.changes_own_entry(),
                    }
                })
            });
        // A one-use effect may have been used up by another event of the same batch.
        let lasts = |active: &Active| {
            self.object(active.host).kind != ObjectKind::Effect
                || self.live(active.host).is_some() && !self.is_spent_for(active.host, event)
        };
        let scripted = own.chain(self.index.replacements.hearing(event.signal()).copied());
        let scripted = scripted.filter(lasts).filter_map(|active| {
            let replacement = self.replacement(active.ability)?;
            // What forbids an "as" event has had its say before the event.
            let is_late = replacement.layer == ReplacementLayer::CantHappen
                && replacement.event.still_happens();
            (!is_late && self.applies(&active, replacement, event))
                .then_some(Candidate::Scripted(active, replacement))
        });
        let inherent = self
            .inherent_replacements(event)
            .map(|rule| Candidate::Inherent(event.affected(), rule));
        let mut candidates: SmallVec<[_; 2]> = inherent.chain(scripted).pack();
        for key in &self.pipeline.replacing.applied {
            if let Some(at) = candidates.iter().position(|candidate| candidate.key() == *key) {
                candidates.remove(at);
            }
        }
        let earliest = candidates.iter().map(Candidate::layer).min();
        candidates.retain(|candidate| Some(candidate.layer()) == earliest);
        candidates
    }

    fn replacing_context(&self, active: &Active, events: SmallVec<[Event; 1]>) -> Context {
        let action = Action::new(
            ActionKind::Replacement,
            active.host,
            active.controller,
            Some(active.ability),
        );
        Context {
            grantor: active.grantor,
            x: self.object(active.host).cast.x,
            events,
            ..Context::new(action)
        }
    }
}

impl Rules<'_, '_> {
    /// Gives what is left of an event after every replacement has had its one chance.
    #[inline]
    pub(crate) fn replace(&mut self, event: Event) -> Flow<Option<Event>> {
        if !self.index.replacements.may_hear(event.signal()) && !self.may_replace_itself(&event) {
            return Ok(Some(event));
        }
        let outer = self.pipeline.replacing.applied.len();
        let waiting = self.pipeline.replacing.afterwards.len();
        let result = self.replace_repeatedly(event);
        self.game.pipeline.replacing.applied.truncate(outer);
        for (node, mut cx) in self.game.pipeline.replacing.afterwards.split_off(waiting) {
            if result.is_ok() {
                self.run_replacement(node, &mut cx)?;
                // What it has set up bears on the rest of the batch, in which the layers stand still.
                self.rebuild_index();
            }
        }
        result
    }

    /// CR 616.1.
    fn replace_repeatedly(&mut self, mut event: Event) -> Flow<Option<Event>> {
        if let Event::Damage(damage) = &mut event {
            damage.preventable &= !self.forbids_prevention(damage);
        }
        loop {
            let candidates = self.candidates(&event);
            if candidates.is_empty() {
                return Ok(Some(event));
            }
            self.spend(candidates.len())?;
            let affected = self.controller_of(event.affected());
            let options: SmallVec<[_; 4]> = candidates.iter().map(Candidate::choice).collect();
            let chosen =
                candidates[self.ask(affected, Purpose::Replacement, Options::List(&options), 0)?];
            self.game.pipeline.replacing.applied.push(chosen.key());
            let left = match chosen {
                Candidate::Scripted(active, replacement) => {
                    self.apply_replacement(active, replacement, event, affected)?
                }
                Candidate::Inherent(_, rule) => self.apply_inherent(rule, event)?,
            };
            let stays = matches!(&event, Event::Damage(damage) if self.forbids_redirection(damage));
            match left {
                Some(changed) if stays && changed.affected() != event.affected() => {}
                // CR 614.7: an event of no amount is none, and nothing more replaces it.
                Some(changed) if changed.amount() <= 0 && event.amount() > 0 => return Ok(None),
                Some(changed) if !self.forbids(&changed) => event = changed,
                _ => return Ok(None),
            }
        }
    }

    fn apply_replacement(
        &mut self,
        active: Active,
        replacement: &Replacement,
        event: Event,
        affected: PlayerId,
    ) -> Flow<Option<Event>> {
        let Replacement {
            event: replaced,
            replace_with,
            zones: _,
            prevent,
            result,
            layer: _,
            optional,
            optional_decider,
            requirements: _,
        } = replacement;
        let mut cx = self.replacing_context(&active, smallvec![event]);
        if *optional || optional_decider.is_some() {
            let named = optional_decider
                .iter()
                .flat_map(|who| self.defined_players(who, cx.scope()))
                .next();
            let accepted = self.caused_by(cx.action, |rules| {
                rules.node = *replace_with;
                rules.confirm(named.unwrap_or(affected), Purpose::May)
            })?;
            if !accepted {
                return Ok(Some(event));
            }
        }
        let updates = |first| self.chain(first).any(|(_, node)| node.effect.updates_event());
        let updated = !prevent
            && (*result == Some(ReplacementResult::Updated)
                || replaced.still_happens()
                || replace_with.is_some_and(updates));
        if let (Event::Damage(damage), false) = (event, updated) {
            return self.replace_damage(active, replacement, damage);
        }
        let Some(first) = *replace_with else { return Ok(None) };
        let outer = self.game.pipeline.replacing.event.replace(event);
        let ran = self.run_replacement(first, &mut cx);
        let changed = std::mem::replace(&mut self.game.pipeline.replacing.event, outer);
        ran.map(|()| changed.filter(|changed| updated || *changed != event))
    }

    /// What a replacement does is caused by whatever caused the event, if anything did. What moves a
    /// card in place of another move is its own cause, so that it is what exiled the card (CR 607.2b).
    fn run_replacement(&mut self, first: NodeId, cx: &mut Context) -> Flow {
        let inherited = self.cause.filter(|_| !matches!(cx.events.first(), Some(Event::Move(_))));
        let paying = std::mem::take(&mut self.game.pipeline.replacing.paying);
        let ran = self.caused_by(inherited.unwrap_or(cx.action), |rules| {
            cx.roots.push(first);
            // Nothing of it was announced, so its choices are made now.
            if rules.choose_modes(cx, None)? && rules.choose_targets(cx, None)? {
                rules.run_all(cx)
            } else {
                Ok(())
            }
        });
        self.game.pipeline.replacing.paying = paying;
        ran
    }
}
