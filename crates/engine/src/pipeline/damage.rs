//! The results of damage (CR 120.3).

use crate::prelude::*;

impl Game<'_> {
    /// How much more damage from `source` would be lethal to a permanent (CR 120.4a, 702.2c).
    pub fn lethal_damage(&self, source: ObjectId, target: ObjectId) -> i32 {
        let object = self.object(target);
        if object.is(Types::CREATURE) {
            let rest = object.endurance().saturating_sub(object.damage).max(0);
            if self.object(source).has(Keyword::Deathtouch) { rest.min(1) } else { rest }
        } else {
            let kind = if object.is(Types::PLANESWALKER) {
                CounterKind::Loyalty
            } else {
                CounterKind::Defense
            };
            self.counters(target).get(kind)
        }
    }

    /// CR 120.1.
    pub fn can_be_dealt_damage(&self, target: Entity) -> bool {
        match target {
            Entity::Player(player) => self.is_playing(player),
            Entity::Object(object) => self.permanent(object).is_some_and(|object| {
                object.is(Types::CREATURE | Types::PLANESWALKER | Types::BATTLE)
            }),
        }
    }
}

impl Rules<'_, '_> {
    #[inline(never)]
    pub(super) fn commit_damage(&mut self, damage: &mut Damage) -> Flow<bool> {
        if damage.amount <= 0 || !self.can_be_dealt_damage(damage.target) {
            return Ok(false);
        }
        match damage.target {
            Entity::Player(player) => self.damage_player(player, *damage)?,
            Entity::Object(object) => {
                damage.excess = (damage.amount - self.lethal_damage(damage.source, object)).max(0);
                self.game.pipeline.dealing_damage = true;
                let dealt = self.damage_permanent(object, *damage);
                self.game.pipeline.dealing_damage = false;
                dealt?;
            }
        }
        Ok(true)
    }

    fn damage_player(
        &mut self,
        player: PlayerId,
        Damage { source, amount, combat, .. }: Damage,
    ) -> Flow {
        let dealer = self.object(source);
        let (by, infect, toxic) =
            (dealer.controller, dealer.has(Keyword::Infect), dealer.has(Keyword::Toxic));
        if combat && dealer.marked(Marks::COMMANDER) {
            for slot in self.commander_slots(dealer) {
                let taken = &mut self.write_player(player, Aspects::LIFE).commander_damage;
                match taken.iter_mut().find(|entry| entry.0 == slot) {
                    Some(entry) => entry.1 = entry.1.saturating_add(amount),
                    None => taken.push((slot, amount)),
                }
            }
        }
        if infect || self.takes_damage_as_poison(player) {
            self.add_counters(player, CounterKind::Poison, amount, by)?;
        } else {
            let due = &mut self.game.pipeline.life_due[player.index()];
            *due = due.saturating_add(amount);
        }
        if combat && toxic {
            let values = self.rule_keywords(source).filter_map(|keyword| match keyword {
                RuleKeyword::Toxic(value) => Some(self.amount(value, self.scope_of(source))),
                _ => None,
            });
            self.add_counters(
                player,
                CounterKind::Poison,
                values.fold(0, i32::saturating_add),
                by,
            )?;
        }
        Ok(())
    }

    fn damage_permanent(&mut self, id: ObjectId, Damage { source, amount, .. }: Damage) -> Flow {
        let (dealer, types) = (self.object(source), self.object(id).now.types);
        let (by, deathtouch) = (dealer.controller, dealer.has(Keyword::Deathtouch));
        let withers =
            self.all_damage_withers() || dealer.has(Keyword::Wither) || dealer.has(Keyword::Infect);
        for (card_type, kind) in
            [(Types::PLANESWALKER, CounterKind::Loyalty), (Types::BATTLE, CounterKind::Defense)]
        {
            if types.contains(card_type) {
                self.remove_counters(id, kind, amount)?;
            }
        }
        if types.contains(Types::CREATURE) {
            let object = self.write(id, Aspects::STATS);
            if deathtouch {
                object.marks.insert(Marks::DEATHTOUCHED);
            }
            if withers {
                self.add_counters(id, CounterKind::MINUS_ONE, amount, by)?;
            } else {
                object.damage = object.damage.saturating_add(amount);
            }
        }
        Ok(())
    }

    /// The results of damage are one event (CR 120.4c). So life is lost once and last, when what
    /// replaces the loss can count the life that was gained.
    #[inline]
    pub(super) fn lose_life_to_damage(&mut self, dealt: &[Event]) -> Flow {
        for event in dealt {
            if let Event::Damage(Damage { target: Entity::Player(player), .. }) = *event
                && let amount @ 1.. =
                    std::mem::take(&mut self.game.pipeline.life_due[player.index()])
            {
                self.perform(Event::LoseLife { player, amount, by_damage: true })?;
            }
        }
        Ok(())
    }
    /// Each source with lifelink gains its controller life once for all that it dealt (CR 702.15e).
    #[inline]
    pub(super) fn apply_lifelink(&mut self, events: &[Event]) -> Flow {
        let mut totals = SmallVec::<[(ObjectId, i32); 4]>::new();
        for event in events {
            if let Event::Damage(damage) = event
                && self.object(damage.source).has(Keyword::Lifelink)
            {
                match totals.iter_mut().rfind(|total| total.0 == damage.source) {
                    Some(total) => total.1 = total.1.saturating_add(damage.amount),
                    None => totals.push((damage.source, damage.amount)),
                }
            }
        }
        totals.iter().try_for_each(|&(source, amount)| {
            self.gain_life(self.object(source).controller, amount).map(drop)
        })
    }
}
