//! The combat damage step (CR 510).

use cardc_ir::statics::{
    AssignCombatDamageAsUnblocked, AssignCombatDamageFreely, AssignCombatDamageOf,
    AssignNoCombatDamage, CombatDamageToughness,
};

use super::strikes_first;
use crate::prelude::*;

/// Up to this much damage, the amounts on offer are listed with the natural one first.
const MOST_LISTED: i32 = 64;

impl Game<'_> {
    /// How much combat damage a creature assigns in this step (CR 510.1a, 510.4).
    fn combat_damage_of(&self, id: ObjectId) -> i32 {
        let object = self.object(id);
        let struck_first = self.combat.struck_first.binary_search(&id).is_ok();
        let strikes = match self.turn.step {
            Step::FirstStrikeDamage => struck_first,
            _ => !struck_first || object.has(Keyword::DoubleStrike),
        };
        let named = |filter, scope| self.allows(filter, id, scope);
        if !strikes
            || self.statics().any(|(AssignNoCombatDamage { valid_card }, by)| named(valid_card, by))
        {
            0
        } else if self
            .statics()
            .any(|(CombatDamageToughness { valid_card }, by)| named(valid_card, by))
        {
            object.now.toughness
        } else {
            object.now.power
        }
    }

    /// Whether what a creature attacks is still there to be assigned damage (CR 510.1b).
    fn is_under_attack(&self, defender: Entity) -> bool {
        defender.object().is_none_or(|id| {
            self.permanent(id).is_some_and(|object| object.is(Types::PLANESWALKER | Types::BATTLE))
                && self.combat.former_defender(defender).is_none()
        })
    }

    /// Whether an attacker has trample, and a blocker that blocks another creature too.
    #[inline]
    fn tramples_with_help(&self, attacker: ObjectId) -> bool {
        let is_busy = |blocker| self.combat.blocked_by(blocker).nth(1).is_some();
        self.object(attacker).has(Keyword::Trample)
            && self.combat.blockers_of(attacker).any(is_busy)
    }

    /// Who divides a creature's damage among these creatures (CR 702.22j–k).
    fn assigner(&self, source: ObjectId, among: &[ObjectId]) -> PlayerId {
        let by_static = self.statics().find_map(|(AssignCombatDamageOf { valid_card }, scope)| {
            self.allows(valid_card, source, scope).then_some(scope.you)
        });
        by_static.or_else(|| self.banding_player(among)).unwrap_or(self.object(source).controller)
    }

    /// What is still lethal, given what others have assigned in this step (CR 702.19b).
    fn still_lethal(&self, source: ObjectId, target: ObjectId, assigned: &[Event]) -> i32 {
        let object = self.object(target);
        let mut rest = match object.is(Types::CREATURE) {
            true => object.endurance().saturating_sub(object.damage),
            false => self.lethal_damage(source, target),
        };
        for event in assigned {
            if let Event::Damage(damage) = event
                && damage.target == target.into()
            {
                let deadly = object.is(Types::CREATURE)
                    && self.object(damage.source).has(Keyword::Deathtouch);
                rest = if deadly { 0 } else { rest.saturating_sub(damage.amount) };
            }
        }
        rest.clamp(0, self.lethal_damage(source, target))
    }
}

fn assign(events: &mut Events, source: ObjectId, target: impl Into<Entity>, amount: i32) {
    if amount > 0 {
        events.push(Damage { combat: true, ..Damage::new(source, target, amount) }.into());
    }
}

impl Rules<'_, '_> {
    #[inline(never)]
    pub(crate) fn deal_combat_damage(&mut self) -> Flow {
        if self.turn.step == Step::FirstStrikeDamage {
            let mut first = std::mem::take(&mut self.game.combat.struck_first);
            first.extend(self.combatants().filter(|&id| strikes_first(self.object(id))));
            first.sort_unstable();
            self.game.combat.struck_first = first;
        }
        let mut events = Events::new();
        // A trampler counts what others assign to its blockers (CR 702.19b), so it goes after them.
        let mut tramplers = SmallVec::<[(ObjectId, Entity); 4]>::new();
        for at in 0..self.combat.attackers.len() {
            let (attacker, defender) = self.combat.attackers[at];
            if self.tramples_with_help(attacker) {
                tramplers.push((attacker, defender));
            } else {
                self.assign_attacker(attacker, defender, &mut events)?;
            }
        }
        for (attacker, defender) in tramplers {
            self.assign_attacker(attacker, defender, &mut events)?;
        }
        for at in 0..self.combat.blockers.len() {
            let blocker = self.combat.blockers[at];
            let attackers: Objects = self.combat.blocked_by(blocker).pack();
            self.divide_damage(
                blocker,
                self.combat_damage_of(blocker),
                &attackers,
                false,
                &mut events,
            )?;
        }
        self.perform_all(&mut events)
    }

    /// CR 510.1b–c, 702.19.
    fn assign_attacker(&mut self, id: ObjectId, defender: Entity, events: &mut Events) -> Flow {
        let mut amount = self.combat_damage_of(id);
        if amount <= 0 || self.assign_freely(id, defender, amount, events)? {
            return Ok(());
        }
        let object = self.object(id);
        let overruns = object.has(Keyword::TrampleOverPlaneswalkers)
            && defender.object().is_some_and(|id| self.object(id).is(Types::PLANESWALKER));
        let (attacked, tramples) = (self.is_under_attack(defender), object.has(Keyword::Trample));
        if object.marked(Marks::BLOCKED) && !self.assigns_as_unblocked(id)? {
            let blockers: Objects = self.combat.blockers_of(id).collect();
            let tramples = tramples && attacked || overruns;
            amount = self.divide_damage(id, amount, &blockers, tramples, events)?;
        }
        if overruns {
            let walker = defender.object().filter(|_| attacked);
            let rest = self.divide_damage(id, amount, walker.as_slice(), true, events)?;
            assign(events, id, self.defending_against(defender), rest);
        } else if attacked {
            assign(events, id, defender, amount);
        }
        Ok(())
    }

    /// Offers an attacker the defending player and all their creatures, if an effect does. Says
    /// whether its damage was assigned so.
    fn assign_freely(
        &mut self,
        id: ObjectId,
        defender: Entity,
        amount: i32,
        events: &mut Events,
    ) -> Flow<bool> {
        let offers = self.statics().filter_map(
            |(AssignCombatDamageFreely { valid_card, one_creature }, scope)| {
                self.allows(valid_card, id, scope).then_some(*one_creature)
            },
        );
        let Some(one_creature) = offers.min() else { return Ok(false) };
        let (player, victim) = (self.object(id).controller, self.defending_against(defender));
        let creatures = self.creatures_of(victim);
        let creatures: Objects = creatures.map(|object| object.id).collect();
        self.caused_by(Action::new(ActionKind::Special, id, player, None), |rules| {
            if one_creature && creatures.is_empty() || !rules.confirm(player, Purpose::May)? {
                return Ok(false);
            }
            if one_creature {
                let target = rules.choose(player, Purpose::Other, &creatures)?;
                target.into_iter().for_each(|target| assign(events, id, target, amount));
                return Ok(true);
            }
            let mut rest = amount;
            for &target in &creatures {
                let lethal = rules.still_lethal(id, target, events);
                let share = rules.choose_number(
                    player,
                    Purpose::AssignDamage { source: id, to: target.into(), lethal },
                    0..=rest,
                )?;
                assign(events, id, target, share);
                rest -= share;
            }
            assign(events, id, victim, rest);
            Ok(true)
        })
    }
    fn assigns_as_unblocked(&mut self, id: ObjectId) -> Flow<bool> {
        let offers = self.statics().filter_map(|(offer, scope)| {
            let AssignCombatDamageAsUnblocked { valid_card, optional } = offer;
            self.allows(valid_card, id, scope).then_some(*optional)
        });
        let Some(optional) = offers.min() else { return Ok(false) };
        let asker = Action::new(ActionKind::Special, id, self.object(id).controller, None);
        Ok(!optional
            || self.caused_by(asker, |rules| rules.confirm(asker.controller, Purpose::May))?)
    }

    /// Divides damage among permanents in any way, and gives what tramples over them.
    fn divide_damage(
        &mut self,
        source: ObjectId,
        mut amount: i32,
        among: &[ObjectId],
        mut tramples: bool,
        events: &mut Events,
    ) -> Flow<i32> {
        for (at, &target) in among.iter().enumerate() {
            let is_last = at + 1 == among.len();
            let mut share = amount;
            if amount > 0 && (tramples || !is_last) {
                let lethal = self.still_lethal(source, target, events);
                let (player, natural) = (self.assigner(source, among), lethal.min(amount));
                let purpose = Purpose::AssignDamage { source, to: target.into(), lethal };
                share = if is_last || natural == 0 || amount > MOST_LISTED {
                    let least = if is_last { natural } else { 0 };
                    self.choose_number(player, purpose, least..=amount)?
                } else {
                    let shares: SmallVec<[i32; 16]> =
                        (natural..=amount).chain(0..natural).collect();
                    self.choose(player, purpose, &shares)?.unwrap_or(natural)
                };
                tramples &= share >= lethal;
            }
            assign(events, source, target, share);
            amount -= share;
        }
        Ok(if tramples { amount } else { 0 })
    }
}
