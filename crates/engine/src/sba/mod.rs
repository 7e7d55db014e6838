//! State-based actions (CR 704).

mod vigil;

use vigil::MEDDLING;
pub(crate) use vigil::{RELEVANT, Vigil};

use crate::prelude::*;

/// All that one check finds to do. It is done as a single event (CR 704.3).
#[derive(Default)]
struct Findings {
    losers: SmallVec<[(PlayerId, LossReason); MAX_PLAYERS]>,
    to_graveyard: Objects,
    destroyed: Objects,
    sacrificed: Objects,
    unattached: Objects,
    /// Permanents with both +1/+1 and -1/-1 counters.
    cancelling: Objects,
    /// Creatures whose soulbond pair has broken up (CR 702.95e).
    unpaired: Objects,
    /// Battles that need a new protector (CR 310.10).
    unprotected: Objects,
    deathtouched: Objects,
    legends: Objects,
    worlds: Objects,
    roles: Objects,
    vigil: Vigil,
}

impl Game<'_> {
    fn find_loss(&self, id: PlayerId) -> impl Iterator<Item = LossReason> + use<> {
        let player = self.player(id);
        let reasons = [
            (player.life <= 0, LossReason::Life),
            (player.drew_from_empty, LossReason::EmptyLibrary),
            (player.counters.get(CounterKind::Poison) >= 10, LossReason::Poison),
            (
                player.commander_damage.iter().any(|entry| entry.1 >= 21),
                LossReason::CommanderDamage,
            ),
        ];
        reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason))
    }

    #[inline]
    fn examine(&self, object: &Object, found: &mut Findings) {
        let id = object.id;
        if object.is(Types::CREATURE) {
            let deathtouched = object.marked(Marks::DEATHTOUCHED);
            if deathtouched {
                found.deathtouched.push(id);
            }
            if object.now.toughness <= 0 {
                found.to_graveyard.push(id);
            } else if (deathtouched || self.has_lethal_damage(object))
                && !object.has(Keyword::Indestructible)
            {
                found.destroyed.push(id);
            }
        }
        if rarely(object.is(Types::LEGENDARY)) && !self.ignores_legend_rule(id) {
            found.legends.push(id);
        }
        if object.is(Types::ENCHANTMENT | Types::PLANESWALKER | Types::BATTLE | Types::WORLD)
            || object.attached_to.is_some()
            || object.has_extra()
            || object.has(Keyword::Chapter)
        {
            self.examine_further(object, found);
        }
    }

    #[inline(never)]
    fn examine_further(&self, object: &Object, found: &mut Findings) {
        let (id, counters) = (object.id, &self.extra_of(object).counters);
        let is = |subtype| object.now.subtypes.contains(subtype);
        let attached_legally = object.attached_to.is_some_and(|bearer| self.can_attach(id, bearer));
        // CR 702.103f: a bestowed Aura becomes a creature again instead.
        let falls = is(Subtype::AURA) && !attached_legally && !self.is_bestowed(id);
        if falls
            || object.is(Types::PLANESWALKER) && counters.get(CounterKind::Loyalty) == 0
            || object.is(Types::BATTLE)
                && counters.get(CounterKind::Defense) == 0
                && !self.has_trigger_under_way(id)
        {
            found.to_graveyard.push(id);
        } else if object.attached_to.is_some() && !attached_legally {
            found.unattached.push(id);
        }
        let is_finished = is(Subtype::SAGA)
            && self.rule_keywords(id).any(|keyword| match keyword {
                RuleKeyword::Chapters(last) => counters.get(CounterKind::Lore) >= *last,
                _ => false,
            });
        if is_finished && !self.has_trigger_under_way(id) {
            found.sacrificed.push(id);
        }
        if counters.get(CounterKind::PLUS_ONE) > 0 && counters.get(CounterKind::MINUS_ONE) > 0 {
            found.cancelling.push(id);
        }
        if self.extra_of(object).paired_with.is_some_and(|other| !self.can_pair(id, other)) {
            found.unpaired.push(id);
        }
        let is_protected = || {
            self.extra_of(object)
                .protector
                .is_some_and(|player| player != object.controller && self.is_playing(player))
        };
        if object.is(Types::BATTLE)
            && !is_protected()
            && self.combat.attackers.iter().all(|attack| attack.1 != id.into())
        {
            found.unprotected.push(id);
        }
        if object.is(Types::WORLD) {
            found.worlds.push(id);
        }
        if attached_legally && is(Subtype::ROLE) {
            found.roles.push(id);
        }
        // These can fall due with no change to the permanent: when an ability leaves the stack, or
        // the card that an Aura enchants leaves a graveyard or untaps.
        let bearer = object.attached_to.and_then(Entity::object);
        found.vigil = found.vigil.max(
            if is_finished
                || object.is(Types::BATTLE)
                || bearer.is_some_and(|id| self.permanent(id).is_none())
                || attached_legally && self.may_slip_unnoticed(object)
            {
                Vigil::Constant
            } else if self.extra_of(object).paired_with.is_some() {
                Vigil::Everything
            } else if object.attached_to.is_some() {
                Vigil::Attachments
            } else {
                Vigil::Changes
            },
        );
    }

    pub(crate) fn has_trigger_under_way(&self, source: ObjectId) -> bool {
        let mut contexts = self.stack.iter().map(|item| &item.cx).chain(&self.triggering.pending);
        contexts.any(|cx| cx.action.kind == ActionKind::Triggered && cx.host() == source)
    }

    /// CR 704.5k, 704.5y: of rivals, only one that is newer than all the others stays.
    fn outdated(&self, objects: &[ObjectId], rivals: impl Fn(&Object, &Object) -> bool) -> Objects {
        let newer = |old: &Object, new: &Object| {
            new.id != old.id && new.timestamp >= old.timestamp && rivals(old, new)
        };
        objects
            .iter()
            .copied()
            .filter(|&id| objects.iter().any(|&other| newer(self.object(id), self.object(other))))
            .collect()
    }
}

impl Rules<'_, '_> {
    /// Checks once, and says whether anything was done. Costs nothing if nothing relevant has changed.
    #[inline]
    pub(crate) fn check_state_based_actions(&mut self) -> Flow<bool> {
        if self.is_checked() { Ok(false) } else { self.check_what_changed() }
    }

    #[inline(always)]
    fn check_what_changed(&mut self) -> Flow<bool> {
        let changed = std::mem::take(&mut self.game.unchecked);
        let suspects = std::mem::take(&mut self.game.suspects);
        self.game.turn.changes |= changed;
        let strays = !self.turn.strays.is_empty() && self.deal_with_strays()?;
        let casual = self.variants.is_some() && self.check_variants()?;
        let may_be_due = self.turn.vigil == Vigil::Constant
            || changed.intersects(RELEVANT) && self.may_any_be_due(changed, suspects);
        Ok(may_be_due && self.check_everything()? || strays || casual)
    }

    #[inline(never)]
    fn check_everything(&mut self) -> Flow<bool> {
        self.keep_daytime()?;
        let mut found = Findings::default();
        self.permanents().for_each(|object| self.examine(object, &mut found));
        let (mut spared, mut completed) = (false, false);
        for player in self.players() {
            // CR 704.5t.
            if let Some(dungeon) = self.finished_dungeon(player) {
                if self.has_trigger_under_way(dungeon) {
                    spared = true;
                } else {
                    self.complete_dungeon(player)?;
                    completed = true;
                }
            }
            let loses = self
                .find_loss(player)
                .inspect(|_| spared = true)
                .find(|&reason| !self.forbids(&Event::Lose { player, reason }));
            if let Some(reason) = loses {
                found.losers.push((player, reason));
            }
            self.write_player(player, Aspects::empty()).drew_from_empty = false;
        }
        self.game.turn.vigil = found.vigil.max(match spared {
            true => Vigil::Constant,
            false if self.index.statics.topics.intersects(MEDDLING) => Vigil::Everything,
            false => Vigil::Changes,
        });
        found
            .deathtouched
            .iter()
            .for_each(|&id| self.write(id, Aspects::empty()).marks.remove(Marks::DEATHTOUCHED));
        found.unprotected.iter().try_for_each(|&id| self.choose_protector(id))?;
        found.unpaired.iter().for_each(|&id| self.unpair(id));
        self.refresh();
        if found.legends.len() > 1 {
            found.to_graveyard.extend(self.apply_legend_rule(&found.legends)?);
        }
        if found.worlds.len() + found.roles.len() > 1 {
            found.to_graveyard.extend(self.outdated(&found.worlds, |_, _| true));
            found.to_graveyard.extend(self.outdated(&found.roles, |a, b| {
                (a.attached_to, a.controller) == (b.attached_to, b.controller)
            }));
        }

        let surplus = self.surplus_counters();
        let Findings {
            losers, to_graveyard, destroyed, sacrificed, unattached, cancelling, ..
        } = &found;
        if losers.is_empty()
            && surplus.is_empty()
            && [to_graveyard, destroyed, sacrificed, unattached, cancelling]
                .iter()
                .all(|list| list.is_empty())
        {
            return Ok(completed);
        }
        self.simultaneously(|rules| {
            rules.frozen(|rules| {
                rules.move_to(to_graveyard, Zone::Graveyard, Why::Rule)?;
                rules.destroy(destroyed, true)?;
                rules.sacrifice(sacrificed)?;
                for &object in unattached {
                    if let Some(from) = rules.object(object).attached_to {
                        rules.perform(Event::Unattach { object, from })?;
                    }
                }
                for &(id, kind, count) in &surplus {
                    rules.remove_counters(id, kind, count)?;
                }
                for &id in cancelling {
                    let pairs = rules
                        .counters(id)
                        .get(CounterKind::PLUS_ONE)
                        .min(rules.counters(id).get(CounterKind::MINUS_ONE));
                    rules.remove_counters(id, CounterKind::PLUS_ONE, pairs)?;
                    rules.remove_counters(id, CounterKind::MINUS_ONE, pairs)?;
                }
                Ok(())
            })?;
            // What a replacement has left where it was may be due again.
            if to_graveyard.iter().chain(destroyed).any(|&id| rules.permanent(id).is_some()) {
                rules.game.turn.vigil = Vigil::Constant;
            }
            if losers.is_empty() { Ok(true) } else { rules.lose(losers).map(|_| true) }
        })
    }

    /// CR 704.5j. Gives the legends that their controllers did not keep.
    fn apply_legend_rule(&mut self, legends: &[ObjectId]) -> Flow<Objects> {
        let (mut left, mut going) = (Objects::from_slice(legends), Objects::new());
        while let Some(&first) = left.first() {
            let key = |id| (self.object(id).controller, self.object(id).now.name);
            let (player, name) = key(first);
            let (same, others): (Objects, Objects) =
                left.iter().copied().partition(|&id| key(id) == (player, name));
            left = others;
            if same.len() > 1 && name != Symbol::EMPTY {
                let kept = self.choose(player, Purpose::Gain, &same)?;
                going.extend(same.into_iter().filter(|&id| Some(id) != kept));
            }
        }
        Ok(going)
    }

    /// CR 704.5d, 704.5e, 704.6d.
    #[inline(never)]
    fn deal_with_strays(&mut self) -> Flow<bool> {
        let mut acted = false;
        for id in std::mem::take(&mut self.game.turn.strays) {
            let Some(&Object { kind, zone, .. }) = self.live(id) else { continue };
            if kind != ObjectKind::Card {
                self.remove_from_game(id);
                acted = true;
            } else if matches!(zone, Zone::Graveyard | Zone::Exile)
                && self.wants_back_in_command(id)?
            {
                self.move_to(&[id], Zone::Command, Why::Rule)?;
                acted = true;
            }
        }
        Ok(acted)
    }
}
