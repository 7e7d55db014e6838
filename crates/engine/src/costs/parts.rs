//! What each part of a cost takes.

use std::sync::LazyLock;

use cardc_ir::statics::ActivateAbilityAsIfHaste;

use super::Item;
use super::objects::{Disposal, Selection};
use super::shape::{Shape, shape};
use crate::casting::Refusal;
use crate::dispatch::Signal;
use crate::mana::Terms;
use crate::prelude::*;

static COUNTERS_REMOVED: LazyLock<Variable> =
    LazyLock::new(|| Variable(Symbol::new("CostCountersRemoved")));

impl Game<'_> {
    /// Whether a permanent can pay {T} (CR 302.6).
    #[inline(always)]
    pub(crate) fn can_pay_tap(&self, object: &Object) -> bool {
        !object.is_tapped() && self.is_ready(object)
    }

    #[inline(always)]
    fn is_ready(&self, object: &Object) -> bool {
        !object.is_summoning_sick()
            || self.has_statics::<ActivateAbilityAsIfHaste>() && self.acts_as_if_hasty(object.id)
    }

    #[cold]
    fn acts_as_if_hasty(&self, id: ObjectId) -> bool {
        self.statics().any(|(ActivateAbilityAsIfHaste { valid_card }, scope)| {
            self.allows(valid_card, id, scope)
        })
    }

    /// CR 119.4, 119.8.
    pub fn can_pay_life(&self, player: PlayerId, amount: i32) -> bool {
        amount <= 0
            || self.player(player).life >= amount
                && !self.forbids(&Event::LoseLife { player, amount, by_damage: false })
                && !self.forbids(&Did::new(Deed::PayLife, player).amount(amount).into())
    }

    /// The same, for a play that need not have been begun.
    pub(crate) fn can_pay_life_for(
        &self,
        action: Option<Action>,
        player: PlayerId,
        amount: i32,
    ) -> bool {
        let payment = Did::new(Deed::PayLife, player).amount(amount).into();
        self.can_pay_life(player, amount) && !self.forbids_as_cost_of(&payment, action)
    }

    /// Whether a player can pay the parts of a permanent's cost, if they are {T} and at most one
    /// other that takes no more than a look at the permanent.
    #[inline]
    pub(crate) fn has_parts_at_hand(
        &self,
        parts: &[CostPart],
        host: &Object,
        player: PlayerId,
    ) -> Option<bool> {
        use {Amount::Fixed, Quota::Exactly};
        if !host.is_permanent() || host.controller != player {
            return None;
        }
        let (is_ready, rest) = match parts {
            [CostPart::Tap, rest @ ..] => (self.can_pay_tap(host), rest),
            _ => (true, parts),
        };
        let is_unopposed = |kind: EventKind| {
            (!self.may_be_opposed(Signal::about_anything(kind.topic()))).then_some(true)
        };
        let has_rest = match *rest {
            [] => true,
            [CostPart::Sacrifice(Exactly(Fixed(1)), Fodder::Host)] => {
                is_unopposed(EventKind::Deed(Deed::Sacrifice))?
            }
            [CostPart::AddCounters(Fixed(_), _, None)] => is_unopposed(EventKind::AddCounters)?,
            [CostPart::RemoveCounters(Exactly(Fixed(count)), kind, None)] => {
                self.counters_for_cost(host.id, kind) >= count
            }
            _ => return None,
        };
        Some(is_ready && has_rest)
    }

    /// Whether a part can be paid with what `terms` has not set aside. Sets aside what it is sure to take.
    pub(super) fn check_part(
        &self,
        part: &CostPart,
        scope: Scope<'_>,
        terms: &mut Terms,
    ) -> Result<(), Refusal> {
        match shape(part) {
            Shape::Remark => Ok(()),
            Shape::Tap | Shape::Untap => {
                let host = self.permanent(scope.host).ok_or(Refusal::WrongZone)?;
                let taps = matches!(part, CostPart::Tap);
                let unready = if taps { Refusal::Tapped } else { Refusal::Untapped };
                unready.unless(host.is_tapped() != taps && !terms.tapping.contains(&host.id))?;
                terms.tapping.push(host.id);
                Refusal::SummoningSick.unless(self.is_ready(host))
            }
            Shape::Life(amount) => {
                terms.life = terms.life.saturating_add(self.amount(amount, scope).max(0));
                let action = scope.cx.map(|cx| cx.action);
                Refusal::NotEnoughLife.unless(self.can_pay_life_for(action, scope.you, terms.life))
            }
            Shape::Energy(amount) => Refusal::NotEnoughCounters.unless(
                self.counters(scope.you).get(CounterKind::Energy) >= self.amount(amount, scope),
            ),
            Shape::Objects(selection) => self.check_selection(&selection, scope, terms),
            Shape::AddCounters(amount, kind, on) => Refusal::NothingToPayWith
                .unless(!self.counter_recipients(amount, kind, on, scope).is_empty()),
            Shape::RemoveCounters(quota, kind, from) => Refusal::NotEnoughCounters
                .unless(!self.counter_holders(quota, kind, from, scope).is_empty()),
            Shape::RemoveCountersAmong(quota, kind, from) => {
                let holders = self.counter_holders(&Quota::Any, kind, from, scope);
                let stock = self.counters_among(&holders, kind) as usize;
                Refusal::NotEnoughCounters
                    .unless(*self.quota_range(quota, stock, scope).start() <= stock)
            }
            Shape::Blight(amount) => {
                Refusal::NothingToPayWith.unless(!self.blightable(amount, scope).is_empty())
            }
            Shape::Forage(cards, food) => self
                .check_selection(&cards, scope, &mut terms.clone())
                .or_else(|_| self.check_selection(&food, scope, terms)),
            Shape::Task(task, amount) => Refusal::NothingToPayWith.unless(self.can_do(
                task,
                self.amount(amount, scope),
                scope,
            )),
        }
    }

    /// How often there are counters enough for a part.
    pub(super) fn times_in_stock(&self, part: &CostPart, scope: Scope<'_>) -> usize {
        let (stock, each) = match shape(part) {
            Shape::Energy(amount) => (self.counters(scope.you).get(CounterKind::Energy), amount),
            Shape::RemoveCounters(Quota::Exactly(amount), kind, Fodder::Host) => {
                (self.counters_for_cost(scope.host, kind), amount)
            }
            Shape::RemoveCounters(..)
            | Shape::RemoveCountersAmong(..)
            | Shape::AddCounters(..)
            | Shape::Blight(_)
            | Shape::Forage(..)
            | Shape::Task(..) => return 1,
            Shape::Objects(Selection { quota: Quota::Exactly(amount), disposal, .. })
                if disposal.takes_away() || disposal == Disposal::Tap =>
            {
                let Shape::Objects(selection) = shape(part) else { return 0 };
                (self.payable_with(&selection, scope, &Terms::new(scope.you)).len() as i32, amount)
            }
            _ => return usize::MAX,
        };
        (stock.max(0) as usize).checked_div(self.count(each, scope)).unwrap_or(1)
    }
}

impl Rules<'_, '_> {
    /// Has the payer pick the objects that a part takes, and sets them aside.
    pub(super) fn pick_for_part(
        &mut self,
        part: &CostPart,
        scope: Scope<'_>,
        terms: &mut Terms,
    ) -> Flow<Objects> {
        let options = match shape(part) {
            Shape::Tap | Shape::Remark => {
                return self
                    .check_part(part, scope, terms)
                    .map(|()| Objects::new())
                    .map_err(Halt::Illegal);
            }
            Shape::Objects(selection) => return self.pick_selection(&selection, scope, terms),
            Shape::AddCounters(amount, kind, on) => {
                self.counter_recipients(amount, kind, on, scope)
            }
            Shape::RemoveCounters(quota, kind, from) => {
                self.counter_holders(quota, kind, from, scope)
            }
            Shape::RemoveCountersAmong(_, kind, from) => {
                return Ok(self.counter_holders(&Quota::Any, kind, from, scope));
            }
            Shape::Blight(amount) => self.blightable(amount, scope),
            Shape::Forage(cards, food) => {
                let mut ways = SmallVec::<[_; 2]>::from_buf([
                    (Zone::Graveyard, cards),
                    (Zone::Battlefield, food),
                ]);
                ways.retain(|way| self.check_selection(&way.1, scope, &mut terms.clone()).is_ok());
                let zones: SmallVec<[Zone; 2]> = ways.iter().map(|way| way.0).collect();
                let zone = self.choose(scope.you, Purpose::Payment, &zones)?;
                let way = if zone == Some(Zone::Graveyard) { cards } else { food };
                return self.pick_selection(&way, scope, terms);
            }
            _ => Objects::new(),
        };
        self.check_part(part, scope, terms).map_err(Halt::Illegal)?;
        Ok(self.choose(scope.you, Purpose::Payment, &options)?.into_iter().collect())
    }

    /// Pays a part with the objects picked, and notes in `cx` what it did to which.
    pub(super) fn pay_part(
        &mut self,
        item: Item<'_>,
        picked: &[ObjectId],
        player: PlayerId,
        cx: &mut Context,
    ) -> Flow {
        let (part, scope) = (item.part, Scope { you: player, ..item.scope(cx.scope()) });
        let mut paid = Paid::Used;
        match shape(part) {
            Shape::Remark => {}
            Shape::Tap | Shape::Untap => {
                self.check_part(part, scope, &mut Terms::new(player)).map_err(Halt::Illegal)?;
                match part {
                    CostPart::Tap => drop(self.tap_one(scope.host, player)?),
                    _ => drop(self.untap(&[scope.host])?),
                }
            }
            Shape::Life(amount) => self.pay_life(player, self.amount(amount, scope))?,
            Shape::Energy(amount) => {
                self.check_part(part, scope, &mut Terms::new(player)).map_err(Halt::Illegal)?;
                self.remove_counters(player, CounterKind::Energy, self.amount(amount, scope))?;
            }
            Shape::Objects(selection) => paid = self.dispose(selection.disposal, picked, player)?,
            Shape::AddCounters(amount, kind, _) => {
                let amount = self.amount(amount, scope);
                picked
                    .iter()
                    .try_for_each(|&id| self.add_counters(id, kind, amount, player).map(drop))?;
            }
            Shape::Blight(amount) => {
                let amount = self.amount(amount, scope);
                for &id in picked {
                    self.add_counters(id, CounterKind::MINUS_ONE, amount, player)?;
                }
            }
            Shape::RemoveCounters(quota, kind, _) | Shape::RemoveCountersAmong(quota, kind, _) => {
                let removed = self.pay_counters(quota, kind, picked, scope)?;
                if !matches!(quota, Quota::Exactly(Amount::Fixed(_))) {
                    cx.set_variable(*COUNTERS_REMOVED, removed);
                }
            }
            Shape::Forage(cards, food) => {
                let eats = picked.iter().any(|&id| self.object(id).zone == Zone::Battlefield);
                paid = self.dispose(
                    if eats { food.disposal } else { cards.disposal },
                    picked,
                    player,
                )?;
                self.announce(Did::new(Deed::Forage, player))?;
            }
            Shape::Task(task, amount) => {
                let (how, cards) = self.do_task(task, self.amount(amount, scope), scope)?;
                cx.paid.extend(cards.into_iter().map(|card| (how, card)));
            }
        }
        cx.paid.extend(picked.iter().map(|&id| (paid, id)));
        Ok(())
    }
}
