//! Costs (CR 118): adding them up, judging whether they can be paid, and paying them.

mod adjust;
mod counters;
mod deeds;
mod joint;
mod objects;
mod offer;
mod parts;
mod price;
mod shape;

pub(crate) use adjust::PRICING;
pub(crate) use objects::takes_host;
pub(crate) use price::MOST_AIMED;

use self::shape::shape;
use crate::casting::Refusal;
use crate::mana::{Due, Funds, Spent, Terms};
use crate::prelude::*;

/// A part of a cost, and the object that it speaks of as its host.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item<'c> {
    pub part: &'c CostPart,
    pub host: ObjectId,
}

impl Item<'_> {
    fn scope<'a>(&self, scope: Scope<'a>) -> Scope<'a> {
        Scope { host: self.host, ..scope }
    }
}

/// A total cost (CR 601.2f).
#[derive(Clone, Debug)]
pub(crate) struct Bill<'c> {
    pub mana: Due,
    pub items: SmallVec<[Item<'c>; 3]>,
    pub terms: Terms,
    /// Whether it has a variable whose value the player announces (CR 107.3a).
    pub has_x: bool,
    /// The spell has {X}, and what is paid in place of its mana cost has no X (CR 107.3b).
    pub x_is_zero: bool,
    /// The loyalty that it adds or takes in all, where it has several such parts (CR 606.5).
    loyalty: i32,
    /// What the way of casting takes off, once the increases have been added.
    pub reduction: Due,
    /// Whether the total need not grow with X.
    irregular: bool,
    /// How much of its reductions the player may do without.
    waivable: u32,
}

impl<'c> Bill<'c> {
    #[inline]
    pub fn new(player: PlayerId) -> Self {
        Self {
            mana: Due::default(),
            items: SmallVec::new(),
            terms: Terms::new(player),
            has_x: false,
            x_is_zero: false,
            loyalty: 0,
            reduction: Due::default(),
            irregular: false,
            waivable: 0,
        }
    }

    #[inline]
    pub fn add_mana(&mut self, cost: &ManaCost, x: i32) {
        self.has_x |= cost.x > 0;
        self.terms.has_x |= cost.x > 0;
        self.terms.has_colorless |= cost.plain[ManaType::Colorless as usize] > 0;
        self.mana.add(cost, x);
    }

    #[inline]
    pub fn add(&mut self, game: &Game<'_>, cost: &'c Cost, scope: Scope<'_>) {
        self.add_mana(&cost.mana, scope.cx.map_or(0, |cx| cx.x));
        self.add_parts(game, cost, scope);
    }

    /// Adds all of a cost but its mana symbols.
    #[inline]
    pub fn add_parts(&mut self, game: &Game<'_>, cost: &'c Cost, scope: Scope<'_>) {
        let Cost { mana: _, generic, parts } = cost;
        if let Some(amount) = generic {
            self.mana.add_generic(game.count(amount, scope) as u32);
        }
        for part in parts {
            if !matches!(part, CostPart::Tap) {
                self.has_x |= shape(part).has_x();
                self.add_mana_in(game, part, scope);
            }
            self.items.push(Item { part, host: scope.host });
        }
    }

    /// Adds the mana that a part stands for.
    fn add_mana_in(&mut self, game: &Game<'_>, part: &CostPart, scope: Scope<'_>) {
        let cost_of = |id| game.mana_cost_of(game.object(id));
        match part {
            CostPart::Waterbend(amount) => {
                let amount = game.count(amount, scope) as u32;
                self.mana.add_generic(amount);
                self.terms.aid.waterbend = self.terms.aid.waterbend.saturating_add(amount);
            }
            CostPart::ManaTimes(cost, times) => {
                (0..game.count(times, scope).min(1 << 16)).for_each(|_| self.mana.add(cost, 0));
            }
            CostPart::HostsManaCost => {
                let x = scope.cx.map_or(0, |cx| cx.x);
                cost_of(scope.host).into_iter().for_each(|cost| self.add_mana(cost, x));
            }
            CostPart::HostsManaValue => {
                self.mana.add_generic(game.object(scope.host).now.mana_value.max(0) as u32);
            }
            CostPart::BearersManaCost => {
                let bearer = game.object(scope.host).attached_to.and_then(Entity::object);
                bearer.and_then(cost_of).into_iter().for_each(|cost| self.mana.add(cost, 0));
            }
            CostPart::ManaCostOf(card, less) => {
                let cards = game.defined_objects(card, scope);
                cards.into_iter().filter_map(cost_of).for_each(|cost| self.mana.add(cost, 0));
                self.mana.reduce_generic(less.unwrap_or(0).max(0) as u32);
            }
            _ => {}
        }
    }

    /// Has X announced though no symbol stands for it, so that any value may be the one that can be paid.
    pub fn announce_x(&mut self) {
        (self.has_x, self.irregular) = (true, true);
    }

    /// Whether it might be payable with some X and not with a smaller one, as when X picks out what pays.
    fn is_irregular(&self) -> bool {
        let picks = |item: &Item<'_>| {
            let shape = shape(item.part);
            matches!(&shape, shape::Shape::Objects(it) if matches!(it.fodder, Fodder::Matching(_)))
                && !shape.has_x()
                && shape.counted_by().is_none()
        };
        self.irregular || self.items.iter().any(picks)
    }

    /// The least value that X may have.
    pub fn least_x(&self) -> i32 {
        self.items.iter().map(|item| shape::least_x(item.part)).max().unwrap_or(0)
    }
}

impl<'p> Game<'p> {
    /// Whether the parts other than mana can be paid. Notes what they are sure to take.
    pub(crate) fn check_items(&self, bill: &mut Bill<'_>, scope: Scope<'_>) -> Result<(), Refusal> {
        let Bill { items, terms, loyalty, .. } = bill;
        Refusal::NotEnoughCounters.unless(
            *loyalty >= 0
                || self.counters(scope.host).get(CounterKind::Loyalty) >= loyalty.saturating_neg(),
        )?;
        let scope = Scope { you: terms.player, ..scope };
        items.iter().try_for_each(|item| self.check_part(item.part, item.scope(scope), terms))
    }

    pub(crate) fn check_bill(
        &self,
        bill: &mut Bill<'_>,
        scope: Scope<'_>,
        funds: &Funds<'p>,
    ) -> Result<(), Refusal> {
        Refusal::Condition.unless(!bill.x_is_zero || bill.least_x() == 0)?;
        self.check_items(bill, scope)?;
        Refusal::NotEnoughMana
            .unless(bill.mana.is_zero() || funds.cover(self, &bill.mana, &bill.terms))
    }

    /// How often these parts could be paid, up to `most`.
    pub(crate) fn times_payable(&self, parts: &[CostPart], scope: Scope<'_>, most: usize) -> usize {
        let mut terms = Terms::new(scope.you);
        let times = (0..most).take_while(|_| {
            parts.iter().all(|part| self.check_part(part, scope, &mut terms).is_ok())
        });
        parts.iter().map(|part| self.times_in_stock(part, scope)).fold(times.count(), usize::min)
    }
}

impl Rules<'_, '_> {
    pub(crate) fn pay_bill(&mut self, bill: &mut Bill<'_>, cx: &mut Context) -> Flow<Spent> {
        let outer = std::mem::replace(&mut self.game.pipeline.replacing.paying, true);
        let spent = self.pay_each_part(bill, cx);
        self.game.pipeline.replacing.paying = outer;
        spent
    }

    /// CR 601.2g, 601.2h. What the other parts take is picked first, so that no mana is made from it.
    fn pay_each_part(&mut self, bill: &mut Bill<'_>, cx: &mut Context) -> Flow<Spent> {
        let player = bill.terms.player;
        let mut picks = SmallVec::<[(Item<'_>, Objects); 3]>::new();
        bill.items.sort_by_key(|item| shape(item.part).order());
        for &item in &bill.items {
            let scope = Scope { you: player, ..item.scope(cx.scope()) };
            picks.push((item, self.pick_for_part(item.part, scope, &mut bill.terms)?));
        }
        let helpers = match bill.terms.aid.is_none() {
            true => Vec::new(),
            false => self.pick_helpers(&mut bill.mana, &mut bill.terms)?,
        };
        let mut spent = Spent::default();
        self.pay_mana(&bill.mana, &bill.terms, &mut spent)?;
        if !helpers.is_empty() {
            self.use_helpers(&helpers, player, cx)?;
        }
        match bill.loyalty {
            0 => {}
            more @ 1.. => drop(self.add_counters(cx.host(), CounterKind::Loyalty, more, player)?),
            less => drop(self.remove_counters(
                cx.host(),
                CounterKind::Loyalty,
                less.saturating_neg(),
            )?),
        }
        let was_here = self.current(cx.this) == cx.this;
        for (item, objects) in &picks {
            self.pay_part(*item, objects, player, cx)?;
        }
        // CR 400.7j.
        if was_here && !self.object(self.current(cx.this)).zone.is_hidden() {
            cx.this = self.current(cx.this);
        }
        Ok(spent)
    }

    /// CR 119.4.
    pub(crate) fn pay_life(&mut self, player: PlayerId, amount: i32) -> Flow {
        if !self.can_pay_life(player, amount) {
            return Err(Halt::Illegal(Refusal::NotEnoughLife));
        }
        if amount > 0
            && let Some(event) =
                self.propose(Did::new(Deed::PayLife, player).amount(amount).into())?
        {
            self.simultaneously(|rules| {
                rules.lose_life(player, event.amount())?;
                rules.announce(event)
            })?;
        }
        Ok(())
    }
}
