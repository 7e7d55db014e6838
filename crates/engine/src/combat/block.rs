//! The declare blockers step (CR 509).

use std::ops::RangeInclusive;

use cardc_ir::statics::{
    BlockCompany, BlockRestrict, Blockers, CantBlockUnless, CombatRules, MinMaxBlocker,
    MustBeBlocked, MustBlock,
};

use super::Duty;
use super::declaration::{Pair, Pairs, Requirement, Restrictions, creatures, obey};
use crate::prelude::*;

struct BlockLimits<'a, 'p>(&'a Game<'p>, PlayerId);

impl Restrictions for BlockLimits<'_, '_> {
    fn offender(&self, declared: &[Pair]) -> Option<usize> {
        let Self(game, player) = *self;
        let wrong_number = declared.iter().rposition(|&(_, attacker)| {
            attacker.object().and_then(|id| game.blocker_range(id, player)).is_some_and(|range| {
                !range.contains(&declared.iter().filter(|pair| pair.1 == attacker).count())
            })
        });
        let too_many = || {
            game.statics().any(|(BlockRestrict { max_blockers, valid_defender }, scope)| {
                game.allows(valid_defender, player, scope)
                    && creatures(declared).len() > game.count(max_blockers, scope)
            })
        };
        wrong_number.or_else(|| too_many().then(|| declared.len() - 1)).or_else(|| {
            game.statics().find_map(|(BlockCompany { company }, scope)| {
                game.lacks_company(company, scope, declared)
            })
        })
    }

    fn capacity(&self, blocker: ObjectId) -> usize {
        self.0.block_capacity(blocker)
    }
}

impl<'p> Game<'p> {
    /// How many of a player's creatures can block an attacker, if not just any number.
    pub fn blocker_range(&self, id: ObjectId, player: PlayerId) -> Option<RangeInclusive<usize>> {
        let attacker = self.object(id);
        // CR 702.111b.
        let menace = attacker.has(Keyword::Menace);
        let (mut least, mut most) = (1 + usize::from(menace), usize::MAX);
        for (MinMaxBlocker { valid_card, min, max }, scope) in self.statics() {
            if self.allows(valid_card, id, scope) {
                least = least.max(match min {
                    None => 1,
                    Some(Blockers::Some(amount)) => self.count(amount, scope),
                    Some(Blockers::All) => self.creatures_of(player).count(),
                });
                most = max.as_ref().map_or(most, |max| most.min(self.count(max, scope)));
            }
        }
        (least > 1 || most < usize::MAX).then_some(least..=most)
    }

    /// How many creatures one can block.
    fn block_capacity(&self, blocker: ObjectId) -> usize {
        let affecting = self.combat_rules().filter(|effect| effect.affects(self, blocker));
        let allowed = self.duties().filter_map(|(creature, duty)| match duty {
            super::Duty::MayBlockMore(more) if creature == blocker => Some(usize::from(more)),
            _ => None,
        });
        affecting.fold(1 + allowed.sum::<usize>(), |capacity: usize, effect| {
            let CombatRules { can_block_amount, can_block_any, .. } = effect.rules;
            let more = can_block_amount.as_ref().map_or(0, |more| self.count(more, effect.scope));
            if *can_block_any { usize::MAX } else { capacity.saturating_add(more) }
        })
    }

    fn block_costs(&self, (blocker, blocked): Pair) -> impl Iterator<Item = (&'p Cost, ObjectId)> {
        self.statics().filter_map(move |(CantBlockUnless { valid_card, attacker, cost }, scope)| {
            (self.allows(valid_card, blocker, scope) && self.allows(attacker, blocked, scope))
                .then_some((cost, scope.host))
        })
    }

    /// The attackers that a player could block, each with what it attacks.
    fn attackers_of(&self, player: PlayerId) -> impl Iterator<Item = &Object> {
        let own = move |attack: &&Pair| self.defending_against(attack.1) == player;
        self.combat.attackers.iter().filter(own).map(|attack| self.object(attack.0))
    }

    /// CR 509.1c.
    fn block_requirements(&self, possible: &[Pair]) -> Vec<Requirement> {
        let mut requirements = Vec::new();
        let such = |fits: &dyn Fn(&Pair) -> bool| {
            Requirement::one_of(possible.iter().copied().filter(fits))
        };
        for (blocker, duty) in self.duties() {
            if let Duty::Block(attacker) = duty {
                requirements.push(such(&|pair| *pair == (blocker, attacker.into())));
            }
        }
        for (MustBlock { valid_creature }, scope) in self.statics() {
            let bound = possible
                .chunk_by(|a, b| a.0 == b.0)
                .filter(|own| self.allows(valid_creature, own[0].0, scope));
            requirements.extend(bound.map(|own| Requirement::one_of(own.iter().copied())));
        }
        for (MustBeBlocked { valid_card, valid_blocker, amount }, scope) in self.statics() {
            let attackers = self.combat.attackers.iter().map(|attack| attack.0);
            for attacker in attackers.filter(|&id| self.matches(valid_card, id, scope)) {
                let any = such(&|pair| {
                    pair.1 == attacker.into() && self.allows(valid_blocker, pair.0, scope)
                });
                let Some(amount) = amount else {
                    requirements.extend(any.any_of.iter().map(|&pair| Requirement::one_of([pair])));
                    continue;
                };
                let mut enough = (1..=any.any_of.len())
                    .filter(|&count| self.compare(count as i32, amount, scope));
                if let Some(least) = enough.next() {
                    let most = enough.next_back().unwrap_or(least);
                    let most = if most == any.any_of.len() { usize::MAX } else { most };
                    requirements.push(Requirement { least, most, ..any });
                }
            }
        }
        requirements.retain(|requirement| !requirement.any_of.is_empty());
        requirements
    }

    /// Has a creature block another, and gives whether that one was not yet blocked.
    fn enter_block(&mut self, blocker: ObjectId, attacker: ObjectId) -> bool {
        if !self.object(blocker).marked(Marks::BLOCKING) {
            self.write(blocker, Aspects::COMBAT).marks.insert(Marks::BLOCKING);
            self.combat.blockers.push(blocker);
        }
        self.combat.blocks.push((blocker, attacker));
        self.mark_blocked(attacker)
    }

    fn mark_blocked(&mut self, attacker: ObjectId) -> bool {
        let marks = &mut self.write(attacker, Aspects::COMBAT).marks;
        !std::mem::replace(marks, *marks | Marks::BLOCKED).contains(Marks::BLOCKED)
    }

    /// Whether an effect can have one creature block another (CR 506.3, 509.4).
    fn could_join_block(&self, blocker: ObjectId, attacker: ObjectId) -> bool {
        self.permanent(attacker).is_some_and(|object| object.marked(Marks::ATTACKING))
            && self.permanent(blocker).is_some_and(|object| {
                object.is(Types::CREATURE)
                    && Some(object.controller) == self.defending_player(attacker)
            })
            && !self.is_blocking(blocker, attacker)
    }
}

impl Rules<'_, '_> {
    /// CR 509.1, 802.4.
    #[inline(never)]
    pub(crate) fn declare_blockers(&mut self) -> Flow {
        let mut declared = Pairs::new();
        for player in self.opponents(self.turn.active) {
            declared.extend(self.choose_blocks(player)?);
        }
        self.game.combat.blockers_declared = true;
        self.touch(Aspects::COMBAT);
        self.simultaneously(|rules| {
            for &(blocker, attacker) in &declared {
                // Paying a cost may have taken it away (CR 509.1g).
                if let Some(attacker) = attacker.object().filter(|_| rules.live(blocker).is_some())
                {
                    // CR 702.22h.
                    for member in rules.combat.band_of(attacker).pack::<[ObjectId; 8]>() {
                        if rules.combat.bands.is_empty() || !rules.is_blocking(blocker, member) {
                            rules.enter_block(blocker, member);
                            rules.announce(Event::Block { blocker, attacker: member })?;
                            rules.announce_blocked(member, Some(blocker), true)?;
                        }
                    }
                }
            }
            for at in 0..rules.combat.attackers.len() {
                let (attacker, defender) = rules.combat.attackers[at];
                if !rules.object(attacker).marked(Marks::BLOCKED) {
                    rules.announce(Event::Unblocked { attacker, defender })?;
                }
            }
            Ok(())
        })
    }

    fn choose_blocks(&mut self, player: PlayerId) -> Flow<Pairs> {
        let (mut possible, mut declared) = (SmallVec::<[Pair; 64]>::new(), Pairs::new());
        for blocker in self.creatures_of(player).filter(|object| self.can_block_at_all(object)) {
            let open =
                self.attackers_of(player).filter(|attacker| self.can_block(blocker, attacker));
            open.for_each(|attacker| possible.push((blocker.id, attacker.id.into())));
        }
        if possible.is_empty() {
            return Ok(declared);
        }
        self.spend(possible.len())?;
        // What too few creatures are able to block is not on offer at all.
        let unblockable: Entities = self
            .attackers_of(player)
            .filter(|attacker| {
                self.blocker_range(attacker.id, player).is_some_and(|range| {
                    let able = possible.iter().filter(|pair| pair.1 == attacker.id.into()).count();
                    range.is_empty() || able < *range.start()
                })
            })
            .map(|attacker| attacker.id.into())
            .pack();
        possible.retain(|pair| !unblockable.contains(&pair.1));

        let declarer = self.declarer(player, |rules| rules.declares_blockers);
        for own in possible.chunk_by(|a, b| a.0 == b.0) {
            let blocker = own[0].0;
            let mut options: SmallVec<[Entity; 16]> = own.iter().map(|pair| pair.1).pack();
            for picked in 0..self.block_capacity(blocker) {
                let purpose = Purpose::Block(blocker);
                let Some(attacker) = self.choose_next(declarer, purpose, &options, picked, true)?
                else {
                    break;
                };
                options.retain(|option| *option != attacker);
                declared.push((blocker, attacker));
            }
        }
        self.settle_blocks(player, &mut declared, &possible);
        if self.has_statics::<CantBlockUnless>() && !self.pay_for_blocks(player, &mut declared)? {
            self.settle_blocks(player, &mut declared, &possible);
        }
        Ok(declared)
    }

    fn settle_blocks(&self, player: PlayerId, declared: &mut Pairs, possible: &[Pair]) {
        let limits = BlockLimits(self, player);
        limits.enforce(declared);
        let requirements = self.block_requirements(possible);
        if !requirements.is_empty() {
            let is_free = |pair: &Pair| self.block_costs(*pair).next().is_none();
            let free: Pairs = possible.iter().copied().filter(is_free).collect();
            obey(declared, &requirements, &free, &limits);
        }
    }

    /// Has a creature's controller pay what it costs for it to block alone, and says if they did.
    pub fn pay_to_block(&mut self, blocker: ObjectId, attacker: ObjectId) -> Flow<bool> {
        let player = self.object(blocker).controller;
        self.pay_for_blocks(player, &mut smallvec![(blocker, attacker.into())])
    }

    /// CR 509.1d–f. Drops the blocks that are not paid for, and says whether all were.
    fn pay_for_blocks(&mut self, player: PlayerId, declared: &mut Pairs) -> Flow<bool> {
        let (all, blockers) = (declared.clone(), creatures(declared));
        let mut costs: Vec<_> = all
            .iter()
            .flat_map(|&pair| self.block_costs(pair).map(move |(cost, host)| (pair.0, cost, host)))
            .collect();
        // A cost is paid once for a creature, however many it blocks.
        costs.dedup_by(|a, b| (a.0, a.2) == (b.0, b.2) && std::ptr::eq(a.1, b.1));
        let mark = |rules: &mut Self, on| {
            for &id in &blockers {
                rules.write(id, Aspects::COMBAT).marks.set(Marks::BLOCKING, on);
            }
        };
        mark(self, true);
        for (blocker, cost, host) in costs {
            if declared.iter().any(|pair| pair.0 == blocker)
                && !self.pay_to_declare(player, host, cost)?
            {
                declared.retain(|pair| pair.0 != blocker);
            }
        }
        mark(self, false);
        self.refresh();
        Ok(declared.len() == all.len())
    }

    /// Makes a permanent a blocking creature that never "blocked": it entered so (CR 509.4).
    pub fn join_block(&mut self, blocker: ObjectId, attacker: ObjectId) -> Flow {
        if !self.could_join_block(blocker, attacker) {
            return Ok(());
        }
        let newly = self.enter_block(blocker, attacker);
        self.announce_blocked(attacker, Some(blocker), newly)
    }

    /// An effect has one creature block another (CR 509.3a).
    pub(crate) fn block(&mut self, blocker: ObjectId, attacker: ObjectId) -> Flow {
        if !self.could_join_block(blocker, attacker) {
            return Ok(());
        }
        self.simultaneously(|rules| {
            rules.join_block(blocker, attacker)?;
            rules.announce(Event::Block { blocker, attacker })
        })
    }

    /// An attacker becomes blocked by no creature (CR 509.1h).
    pub(crate) fn become_blocked(&mut self, attacker: ObjectId) -> Flow {
        for member in self.combat.band_of(attacker).collect::<Objects>() {
            if self.object(member).marked(Marks::ATTACKING) && self.mark_blocked(member) {
                self.announce_blocked(member, None, true)?;
            }
        }
        Ok(())
    }

    fn announce_blocked(&mut self, id: ObjectId, by: Option<ObjectId>, newly: bool) -> Flow {
        let did = self.deed_on(Deed::BecomeBlocked, id).amount(newly.into());
        self.announce(Did { other: by.map(Entity::from), ..did })
    }
}
