//! The declare attackers step (CR 508).

use cardc_ir::statics::{
    AttackCompany, AttackRequirement, AttackRestrict, AttackVigilance, CanAttackDefender,
    CanAttackIfHaste, CantAttack, CantAttackUnless, MustAttack, OptionalAttackCost,
    PlayerMustAttack, PlayerTest,
};

use super::declaration::{Pair, Pairs, Requirement, Restrictions, obey};
use crate::prelude::*;

struct AttackLimits<'a, 'p>(&'a Game<'p>);

impl Restrictions for AttackLimits<'_, '_> {
    fn offender(&self, declared: &[Pair]) -> Option<usize> {
        let game = self.0;
        let too_many = game.statics().find_map(|(restriction, scope)| {
            let AttackRestrict { max_attackers, valid_defender } = restriction;
            let most = game.count(max_attackers, scope);
            declared.iter().rposition(|&(_, defender)| {
                let rivals = |pair: &&Pair| valid_defender.is_none() || pair.1 == defender;
                game.allows(valid_defender, defender, scope)
                    && declared.iter().filter(rivals).nth(most).is_some()
            })
        });
        too_many.or_else(|| {
            game.statics().find_map(|(AttackCompany { company }, scope)| {
                game.lacks_company(company, scope, declared)
            })
        })
    }

    fn capacity(&self, _: ObjectId) -> usize {
        1
    }
}

impl<'p> Game<'p> {
    /// Whether a creature could be declared to attack one of [`Game::defenders`], leaving aside costs
    /// and what else attacks (CR 508.1a, 508.1c).
    pub fn can_attack(&self, object: &Object, defender: Entity) -> bool {
        let id = object.id;
        let hasted = || {
            self.statics().any(|(CanAttackIfHaste { valid_card, valid_target }, scope)| {
                self.allows(valid_card, id, scope) && self.allows(valid_target, defender, scope)
            })
        };
        let roused = || {
            self.statics().any(|(CanAttackDefender { valid_card, valid_attacked }, scope)| {
                self.allows(valid_card, id, scope) && self.allows(valid_attacked, defender, scope)
            })
        };
        let forbids = |(
            CantAttack { valid_card, target, unless_defender, unless_nearest },
            scope,
        ): (&_, _)| {
            self.allows(valid_card, id, scope)
                && self.allows(target, defender, scope)
                && !unless_defender.as_ref().is_some_and(|PlayerTest(test)| {
                    let scope = Scope { you: object.controller, ..scope };
                    self.matches(test, self.defended_by(defender), scope)
                })
                && !(*unless_nearest
                    && self.defended_by(defender)
                        == self.neighbour(object.controller, self.direction(scope.host)))
        };
        object.now.types & (Types::CREATURE | Types::BATTLE) == Types::CREATURE
            && !object.is_tapped()
            && defender != id.into()
            && (!object.is_summoning_sick() || hasted())
            && (!object.has(Keyword::Defender) || roused())
            && !self.statics().any(forbids)
    }

    fn attack_costs(
        &self,
        (id, defender): Pair,
    ) -> impl Iterator<Item = (&'p CantAttackUnless, Scope<'static>)> {
        self.statics().filter(move |&(tax, scope): &(&CantAttackUnless, _)| {
            self.allows(&tax.valid_card, id, scope) && self.allows(&tax.target, defender, scope)
        })
    }

    fn is_free_attack(&self, pair: Pair) -> bool {
        self.attack_costs(pair).next().is_none()
    }

    /// The requirements on one creature, whose possible attacks are `own` (CR 508.1d).
    fn require_of_attacker(&self, own: &[Pair], requirements: &mut Vec<Requirement>) {
        let id = own[0].0;
        let mut require = |fits: &dyn Fn(Entity) -> bool| {
            let any_of = own.iter().copied().filter(|pair| fits(pair.1));
            requirements.push(Requirement::one_of(any_of));
        };
        for (MustAttack { valid_creature, must_attack, valid_player }, scope) in self.statics() {
            if self.allows(valid_creature, id, scope) {
                let named = must_attack.as_ref().map(|defined| self.defined(defined, scope));
                require(&|defender| {
                    named.as_ref().is_none_or(|named| named.contains(&defender))
                        && self.allows(valid_player, defender, scope)
                });
            }
        }
        // CR 701.15b.
        for goader in self.goaders(id) {
            require(&|_| true);
            require(&|defender| defender.player().is_some_and(|player| player != goader));
        }
    }

    /// The requirements that involve several creatures.
    fn require_of_attackers(&self, possible: &[Pair], requirements: &mut Vec<Requirement>) {
        for (PlayerMustAttack { valid_player, must_attack }, scope) in self.statics() {
            if self.allows(valid_player, self.turn.active, scope) {
                let fits = |pair: &Pair| self.allows(must_attack, pair.1, scope);
                requirements.push(Requirement::one_of(possible.iter().copied().filter(fits)));
            }
        }
        for (AttackRequirement { valid_card, valid_attacker }, scope) in self.statics() {
            let leaders = self.matching(valid_card, Zones::BATTLEFIELD, scope);
            for own in possible.chunk_by(|a, b| a.0 == b.0) {
                if self.matches(valid_attacker, own[0].0, scope) {
                    let any = Requirement::one_of(own.iter().copied());
                    requirements.push(Requirement { only_with: Some(leaders.clone()), ..any });
                }
            }
        }
    }

    fn taps_to_attack(&self, id: ObjectId) -> bool {
        !self.object(id).has(Keyword::Vigilance)
            && !self
                .statics()
                .any(|(AttackVigilance { valid_card }, scope)| self.allows(valid_card, id, scope))
    }
}

impl Rules<'_, '_> {
    /// CR 508.1.
    #[inline(never)]
    pub(crate) fn declare_attackers(&mut self) -> Flow {
        let player = self.turn.active;
        let mut creatures = self.creatures_of(player).filter(|object| !object.is_tapped());
        let Some(first) = creatures.next() else { return Ok(()) };
        let defenders = self.defenders(player);
        let mut possible = Pairs::new();
        for object in std::iter::once(first).chain(creatures) {
            let open = defenders.iter().filter(|&&defender| self.can_attack(object, defender));
            possible.put(open.map(|&defender| (object.id, defender)));
        }
        if possible.is_empty() {
            return Ok(());
        }

        let (mut declared, mut requirements) = (Pairs::new(), Vec::new());
        let limited = self.has_statics::<AttackRestrict>() || self.has_statics::<AttackCompany>();
        let declarer = self.declarer(player, |rules| rules.declares_attackers);
        for own in possible.chunk_by(|a, b| a.0 == b.0) {
            let earlier = requirements.len();
            self.require_of_attacker(own, &mut requirements);
            // Under a limit on the whole, a creature's requirements may be obeyed by another's attack.
            let binding = if limited { &[] } else { &requirements[earlier..] };
            if requirements[earlier..].iter().any(|wanted| !wanted.any_of.is_empty()) {
                self.game.combat.required.push(own[0].0);
            }
            declared.put(self.choose_attack(declarer, own, binding, declared.len())?);
        }
        let own_requirements = requirements.len();
        self.require_of_attackers(&possible, &mut requirements);
        if limited || requirements.len() > own_requirements {
            self.settle_attacks(&mut declared, &possible, &requirements);
        }
        if self.has_statics::<CantAttackUnless>() && !self.pay_for_attacks(player, &mut declared)? {
            self.settle_attacks(&mut declared, &possible, &requirements);
        }
        if declared.is_empty() { Ok(()) } else { self.attack_with(&declared) }
    }

    /// Asks about one creature, offering only what obeys as many of its requirements as can be.
    fn choose_attack(
        &mut self,
        player: PlayerId,
        own: &[Pair],
        requirements: &[Requirement],
        picked: usize,
    ) -> Flow<Option<Pair>> {
        let obeyed = |pair| requirements.iter().filter(|one| one.any_of.contains(pair)).count();
        let free =
            own.iter().filter(|&&pair| !requirements.is_empty() && self.is_free_attack(pair));
        let due = free.map(obeyed).max().unwrap_or(0);
        let options: Entities =
            own.iter().filter(|pair| obeyed(pair) >= due).map(|pair| pair.1).pack();
        let id = own[0].0;
        let defender = self.choose_next(player, Purpose::Attack(id), &options, picked, due == 0)?;
        Ok(defender.map(|defender| (id, defender)))
    }

    fn settle_attacks(&self, declared: &mut Pairs, possible: &[Pair], wanted: &[Requirement]) {
        let free: Pairs =
            possible.iter().copied().filter(|&pair| self.is_free_attack(pair)).collect();
        AttackLimits(self).enforce(declared);
        obey(declared, wanted, &free, &AttackLimits(self));
    }

    /// Has a creature's controller pay what it costs for it to attack alone, and says if they did.
    pub fn pay_to_attack(&mut self, attacker: ObjectId, defender: Entity) -> Flow<bool> {
        let player = self.object(attacker).controller;
        self.pay_for_attacks(player, &mut smallvec![(attacker, defender)])
    }

    /// CR 508.1h–j. Drops the attacks that are not paid for, and says whether all were.
    fn pay_for_attacks(&mut self, player: PlayerId, declared: &mut Pairs) -> Flow<bool> {
        let all = declared.clone();
        // By now the attackers are tapped, so they cannot help to pay (CR 508.1f).
        let busy: Vec<_> = all.iter().map(|&(id, _)| (id, self.taps_to_attack(id))).collect();
        let set_busy = |rules: &mut Self, is_busy| {
            for &(id, taps) in &busy {
                rules.write(id, Aspects::COMBAT).marks.set(Marks::ATTACKING, is_busy);
                if taps {
                    rules.write_tapped(id, is_busy);
                }
            }
        };
        let costs: Vec<_> = all
            .iter()
            .flat_map(|&pair| {
                self.attack_costs(pair).map(move |(tax, scope)| (pair, tax, scope.host))
            })
            .collect();
        set_busy(self, true);
        for (pair, tax, host) in costs {
            let CantAttackUnless { valid_card: _, target: _, cost, remembering_attacker } = tax;
            if declared.contains(&pair) {
                let remembered = remembering_attacker.then_some(pair.0);
                self.remember(host, remembered);
                if !self.pay_to_declare(player, host, cost)? {
                    declared.retain(|other| *other != pair);
                }
                remembered.into_iter().for_each(|id| self.forget(host, id));
            }
        }
        set_busy(self, false);
        self.refresh();
        Ok(declared.len() == all.len())
    }

    /// CR 508.1f–m.
    fn attack_with(&mut self, declared: &[Pair]) -> Flow {
        let player = self.turn.active;
        self.simultaneously(|rules| {
            let mut tapping = SmallVec::<[ObjectId; 16]>::new();
            for &(id, defender) in declared {
                // Paying a cost may have taken it away (CR 508.1k).
                if rules.permanent(id).is_some_and(|object| object.controller == player) {
                    tapping.put(rules.taps_to_attack(id).then_some(id));
                    rules.enter_attack(id, defender);
                }
            }
            rules.tap(&tapping, player)?;
            for &(attacker, defender) in declared {
                if rules.permanent(attacker).is_some_and(|object| object.marked(Marks::ATTACKING)) {
                    rules.form_band(attacker, defender)?;
                    rules.offer_attack_costs(attacker)?;
                    rules.announce(Event::Attack { attacker, defender })?;
                }
            }
            Ok(())
        })
    }

    /// CR 508.1g.
    fn offer_attack_costs(&mut self, attacker: ObjectId) -> Flow {
        let player = self.turn.active;
        if self.object(attacker).has(Keyword::Enlist) {
            self.enlist(attacker)?;
        }
        if !self.has_statics::<OptionalAttackCost>() {
            return Ok(());
        }
        let offers: Vec<_> = self
            .statics_where(|_: &OptionalAttackCost| true)
            .filter(|(offer, active)| self.allows(&offer.valid_card, attacker, active.scope(&[])))
            .collect();
        for (OptionalAttackCost { valid_card: _, cost, trigger }, active) in offers {
            if self.pay_to_declare(player, attacker, cost)?
                && let Some(node) = *trigger
            {
                self.trigger_reflexively(&active, node);
            }
        }
        Ok(())
    }

    /// CR 702.154a.
    fn enlist(&mut self, attacker: ObjectId) -> Flow {
        let player = self.turn.active;
        let idle = |object: &&Object| {
            object.is(Types::CREATURE)
                && !object.marked(Marks::TAPPED | Marks::ATTACKING)
                && !object.is_summoning_sick()
        };
        let options: Objects =
            self.permanents_of(player).filter(idle).map(|object| object.id).collect();
        let asker = Action::new(ActionKind::Special, attacker, player, None);
        let choice = self.caused_by(asker, |rules| {
            rules.choose_next(player, Purpose::Payment, &options, 0, true)
        })?;
        let Some(enlisted) = choice else { return Ok(()) };
        self.tap(&[enlisted], player)?;
        self.announce(self.deed_on(Deed::Enlist, attacker).other(enlisted))
    }
}
