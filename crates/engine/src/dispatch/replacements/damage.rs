//! Preventing damage, and replacing it with something else (CR 615).

use cardc_ir::replacement::ExecuteMode;
use cardc_ir::statics::CantPreventDamage;

use super::{Key, Replacing};
use crate::dispatch::Active;
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn forbids_prevention(&self, damage: &Damage) -> bool {
        self.statics().any(
            |(CantPreventDamage { valid_source, valid_target, is_combat }, scope)| {
                Truth::allows(*is_combat, damage.combat)
                    && self.allows(valid_source, damage.source, scope)
                    && self.allows(valid_target, damage.target, scope)
            },
        )
    }

    /// What a word names, if damage can be redirected to it (CR 614.9).
    pub(crate) fn redirection_target(&self, defined: &Defined, scope: Scope<'_>) -> Option<Entity> {
        self.defined(defined, scope).into_iter().find(|&target| self.can_be_dealt_damage(target))
    }

    /// Has a one-use effect that ends itself, as it changes some damage, last for all that the source
    /// deals at the same time (CR 615.8). Says whether it is such an effect.
    pub(crate) fn put_off_end(&mut self, effect: ObjectId) -> bool {
        let Replacing { event, applied, spent, .. } = &mut self.pipeline.replacing;
        let (Some(Event::Damage(damage)), Some(Key::Scripted(host, ..))) = (event, applied.last())
        else {
            return false;
        };
        spent.extend((*host == effect).then_some((effect, damage.source)));
        *host == effect
    }

    pub(super) fn is_spent_for(&self, effect: ObjectId, event: &Event) -> bool {
        self.pipeline.replacing.spent.iter().any(|&(spent, by)| {
            spent == effect && !matches!(event, Event::Damage(damage) if damage.source == by)
        })
    }

    /// How much is waiting for [`Rules::run_aftermath`].
    #[inline]
    pub(crate) fn aftermath_len(&self) -> usize {
        self.pipeline.replacing.aftermath.len()
    }
}

impl Rules<'_, '_> {
    /// Puts damage that is dealt at once to the replacements, and leaves in `events` what is to be dealt.
    #[inline(never)]
    pub(crate) fn propose_damage(&mut self, events: &mut Events) -> Flow {
        let Replacing { split_off, spent, applied, event, .. } = &mut self.game.pipeline.replacing;
        let earlier = (split_off.len(), spent.len());
        // What a shield deals as it prevents is new damage, which the others can replace too (CR 615.5).
        let is_rider = matches!(event, Some(Event::Damage(_)));
        let others: Vec<Key> =
            applied.drain(..if is_rider { applied.len().saturating_sub(1) } else { 0 }).collect();
        self.order_shielded_damage(events)?;
        self.sift_events(events, Self::propose_in_place)?;
        self.game.pipeline.replacing.applied.splice(..0, others);
        events.extend(self.game.pipeline.replacing.split_off.drain(earlier.0..));
        for (effect, _) in self.game.pipeline.replacing.spent.split_off(earlier.1) {
            self.remove_from_game(effect);
        }
        Ok(())
    }

    /// Where a shield may be used up by damage that several sources deal at once, the affected player
    /// says whose damage meets it first (CR 615.7).
    fn order_shielded_damage(&mut self, events: &mut [Event]) -> Flow {
        let topic = EventKind::Damage.topic();
        if events.len() < 2 || !self.index.replacements.topics.intersects(topic) {
            return Ok(());
        }
        for at in 0..events.len() {
            let Event::Damage(Damage { target, .. }) = events[at] else { continue };
            let is_shielded = |event: &Event| {
                self.index.replacements.on(topic).any(|active| {
                    self.object(active.host).kind == ObjectKind::Effect
                        && self.replacement(active.ability).is_some_and(|shield| {
                            shield.replace_with.is_some() && self.applies(active, shield, event)
                        })
                })
            };
            let rivals: SmallVec<[(usize, ObjectId); 4]> = (at..events.len())
                .filter_map(|place| match events[place] {
                    Event::Damage(damage)
                        if damage.target == target && is_shielded(&events[place]) =>
                    {
                        Some((place, damage.source))
                    }
                    _ => None,
                })
                .collect();
            if let [(first, _), _, ..] = *rivals
                && first == at
            {
                let options: SmallVec<[_; 4]> =
                    rivals.iter().map(|rival| rival.1.choice()).collect();
                let next = self.ask(
                    self.controller_of(target),
                    Purpose::Order,
                    Options::List(&options),
                    0,
                )?;
                events[at..=rivals[next].0].rotate_right(1);
            }
        }
        Ok(())
    }
    /// Applies a replacement that takes away all of some damage. What it does instead waits until the
    /// rest is dealt, so that it is done once for damage from several sources at a time.
    pub(super) fn replace_damage(
        &mut self,
        active: Active,
        replacement: &Replacement,
        damage: Damage,
    ) -> Flow<Option<Event>> {
        let mode = replacement.damage().map(|keys| keys.execute_mode);
        let part = if mode == Some(ExecuteMode::PerSource) {
            EventVariable::Source
        } else {
            EventVariable::Target
        };
        if replacement.replace_with.is_some() {
            let event = Event::Damage(damage);
            let earlier = self.pipeline.replacing.aftermath.iter().position(|(other, events)| {
                (other.host, other.ability) == (active.host, active.ability)
                    && self.event_part(&events[0], part) == self.event_part(&event, part)
            });
            match earlier {
                Some(at) => self.game.pipeline.replacing.aftermath[at].1.push(event),
                None => self.game.pipeline.replacing.aftermath.push((active, smallvec![event])),
            }
        }
        if replacement.prevents_damage() { self.prevent(damage) } else { Ok(None) }
    }

    /// Gives the damage back if it can't be prevented (CR 615.12).
    pub(super) fn prevent(&mut self, damage: Damage) -> Flow<Option<Event>> {
        if !damage.preventable {
            return Ok(Some(damage.into()));
        }
        self.announce_prevention(damage, damage.amount).map(|()| None)
    }

    /// CR 615.13.
    pub(crate) fn announce_prevention(&mut self, damage: Damage, amount: i32) -> Flow {
        if amount <= 0 {
            return Ok(());
        }
        let did = Did::new(Deed::PreventDamage, self.controller_of(damage.target));
        self.announce(did.object(damage.source).other(damage.target).amount(amount))
    }

    /// Does what has been waiting since there were `earlier` things to do.
    #[cold]
    pub(crate) fn run_aftermath(&mut self, earlier: usize) -> Flow {
        for (active, events) in self.game.pipeline.replacing.aftermath.split_off(earlier) {
            if let Some(first) = self.catalog.ability(active.ability).node() {
                let mut cx = self.replacing_context(&active, events);
                self.game.pipeline.replacing.applied.push(Key::Scripted(
                    active.host,
                    active.ability,
                    active.grantor,
                ));
                let ran = self.run_replacement(first, &mut cx);
                self.game.pipeline.replacing.applied.pop();
                ran?;
            }
        }
        Ok(())
    }
}
