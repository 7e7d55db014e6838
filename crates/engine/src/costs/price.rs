//! The price of a spell or ability: the values announced for it, whether it can be paid, and paying it.

use super::Bill;
use super::adjust::Stage;
use super::objects::Selection;
use super::shape::{Shape, shape};
use crate::casting::Refusal;
use crate::mana::{Charge, Due, Funds, Spent, Terms};
use crate::prelude::*;

/// No player can announce a greater value.
pub(super) const MOST_X: i32 = 1 << 20;

/// How far beyond the player's mana values are tried, where a greater one need not cost more.
const REACH: i32 = 20;

/// How many values of a variable are tried for whether they leave a play its targets.
pub(crate) const MOST_AIMED: usize = 64;

/// The values that a variable may be given.
pub(crate) enum Values {
    Range(i32, i32),
    Scattered(Vec<i32>),
}

impl Values {
    /// Those of a list that is in order.
    fn of(values: Vec<i32>) -> Self {
        match values[..] {
            [first, .., last] if (last - first) as usize == values.len() - 1 => {
                Self::Range(first, last)
            }
            _ => Self::Scattered(values),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = i32> {
        let (range, list) = match self {
            Self::Range(least, most) => (Some(*least..=*most), &[][..]),
            Self::Scattered(list) => (None, &list[..]),
        };
        range.into_iter().flatten().chain(list.iter().copied())
    }
}

impl Context {
    fn give(&mut self, variable: Announced, value: i32) {
        match variable {
            Announced::X => self.x = value,
            Announced::Variable(variable) => self.set_variable(variable, value),
        }
    }
}

/// Works out a cost from what has been announced.
pub(super) trait Quote<'c, 'p>: Fn(&Game<'p>, &Context) -> Bill<'c> {}

impl<'c, 'p, F: Fn(&Game<'p>, &Context) -> Bill<'c>> Quote<'c, 'p> for F {}

impl<'p> Game<'p> {
    /// The least that a play could cost, before its targets are chosen.
    #[inline]
    pub(crate) fn estimate(&self, mut bill: Bill<'p>, cx: &Context) -> Bill<'p> {
        self.adjust(&mut bill, cx, Stage::Open);
        bill
    }

    #[inline]
    fn pricing_of(&self, cx: &Context) -> Option<&'p Pricing> {
        self.activations_of(cx).find_map(|keys| keys.pricing.as_deref())
    }

    /// Whether a play can be paid for with some values of its variables, which `cx` is then given.
    #[inline]
    pub(crate) fn check_price(
        &self,
        cx: &mut Context,
        funds: &Funds<'p>,
        written: impl Fn(&Context) -> Bill<'p>,
    ) -> Result<(), Refusal> {
        let (mut bill, pricing) = (written(cx), self.pricing_of(cx));
        self.adjust(&mut bill, cx, Stage::Open);
        if !bill.has_x && pricing.is_none_or(|pricing| pricing.announce.is_empty()) {
            return self.check_bill(&mut bill, cx.scope(), funds);
        }
        let quote = |game: &Self, cx: &Context| game.estimate(written(cx), cx);
        let variables = variables(&bill, pricing);
        self.find_values(&mut bill, &variables, pricing, cx, funds, &quote)
    }

    /// The values of X at which a play can be paid for.
    pub(crate) fn x_values(
        &self,
        cx: &mut Context,
        written: impl Fn(&Context) -> Bill<'p>,
    ) -> Values {
        let (bill, pricing) = (self.estimate(written(cx), cx), self.pricing_of(cx));
        let quote = |game: &Self, cx: &Context| game.estimate(written(cx), cx);
        match variables(&bill, pricing).as_slice() {
            [first @ Announced::X, rest @ ..] => {
                self.payable_values(*first, rest, pricing, cx, &quote)
            }
            _ => Values::Range(0, 0),
        }
    }

    /// The values that the rules and the ability allow, and whether a greater one may cost less.
    fn allowed_values(
        &self,
        variable: Announced,
        pricing: Option<&Pricing>,
        bill: &Bill<'_>,
        cx: &Context,
    ) -> (i32, i32, bool) {
        let key = |key: fn(&Pricing) -> &Option<Amount>| {
            pricing
                .and_then(|pricing| key(pricing).as_ref())
                .map(|key| self.amount(key, cx.scope()))
        };
        let (least, most, irregular) = match variable {
            Announced::X => (
                key(|keys| &keys.least_x).unwrap_or(0).max(bill.least_x()),
                if bill.x_is_zero { Some(0) } else { key(|keys| &keys.greatest_x) },
                bill.is_irregular() || !bill.has_x,
            ),
            Announced::Variable(variable) => {
                let bounds = [key(|keys| &keys.announce_max), self.stock_for(variable, bill)];
                (0, bounds.into_iter().flatten().min(), true)
            }
        };
        (least.clamp(0, MOST_X), most.unwrap_or(MOST_X).min(MOST_X), irregular)
    }

    /// How many objects there are to take from, if a variable says how many a cost takes.
    fn stock_for(&self, variable: Variable, bill: &Bill<'_>) -> Option<i32> {
        let shapes = bill.items.iter().map(|item| shape(item.part));
        let mut counted = shapes.filter(|shape| shape.counted_by() == Some(variable));
        let Shape::Objects(Selection { zones, yours, fodder: Fodder::Matching(_), .. }) =
            counted.next()?
        else {
            return None;
        };
        let mut stock = 0;
        self.each_object_for(&Sieve::OPEN, bill.terms.player, zones, |object| {
            stock += i32::from(!yours || object.controller == bill.terms.player);
        });
        Some(stock)
    }

    /// Gives `cx` the least values at which a cost can be paid. `bill` is the quote for `cx` as it is.
    pub(super) fn find_values<'c>(
        &self,
        bill: &mut Bill<'c>,
        variables: &[Announced],
        pricing: Option<&Pricing>,
        cx: &mut Context,
        funds: &Funds<'p>,
        quote: &dyn Quote<'c, 'p>,
    ) -> Result<(), Refusal> {
        let Some((&variable, rest)) = variables.split_first() else {
            return self.check_bill(bill, cx.scope(), funds);
        };
        let (least, most, irregular) = self.allowed_values(variable, pricing, bill, cx);
        let mut verdict = Err(Refusal::NotEnoughMana);
        for value in least..=most.min(if irregular { least + REACH } else { least }) {
            let is_quoted = matches!(variable, Announced::X) && (cx.x, value) == (least, least);
            cx.give(variable, value);
            if !is_quoted {
                *bill = quote(self, cx);
            }
            match self.find_values(bill, rest, pricing, cx, funds, quote) {
                Ok(()) => return Ok(()),
                Err(why) if value == least => verdict = Err(why),
                Err(_) => {}
            }
        }
        verdict
    }

    fn payable_values<'c>(
        &self,
        variable: Announced,
        rest: &[Announced],
        pricing: Option<&Pricing>,
        cx: &mut Context,
        quote: &dyn Quote<'c, 'p>,
    ) -> Values {
        let bill = quote(self, cx);
        let funds = Funds::of(self, bill.terms.player);
        let (least, most, irregular) = self.allowed_values(variable, pricing, &bill, cx);
        let mut payable = |value| {
            cx.give(variable, value);
            value <= most
                && self.find_values(&mut quote(self, cx), rest, pricing, cx, &funds, quote).is_ok()
        };
        if irregular {
            let reach = least + REACH + funds.purse(self).most.min(1_000) as i32;
            return Values::of((least..=reach.min(most)).filter(|&value| payable(value)).collect());
        }
        let (mut low, mut step) = (least, 1);
        while payable(low + step) {
            (low, step) = (low + step, step * 2);
        }
        while step > 1 {
            step /= 2;
            low += if payable(low + step) { step } else { 0 };
        }
        Values::Range(least, low)
    }

    /// Those values with which a play has targets, unless there are too many to try.
    fn values_with_targets(&self, variable: Announced, values: Values, cx: &mut Context) -> Values {
        if values.iter().nth(MOST_AIMED).is_some() {
            return values;
        }
        let has_targets = |&value: &i32| {
            cx.give(variable, value);
            self.has_all_targets(cx)
        };
        Values::of(values.iter().filter(has_targets).collect())
    }
}

/// The variables of a cost, X first.
pub(super) fn variables(bill: &Bill<'_>, pricing: Option<&Pricing>) -> SmallVec<[Announced; 2]> {
    let named = pricing.map_or(&[][..], |pricing| &pricing.announce);
    let has_x = bill.has_x || named.iter().any(|variable| matches!(variable, Announced::X));
    let others = named.iter().copied().filter(|variable| !matches!(variable, Announced::X));
    has_x.then_some(Announced::X).into_iter().chain(others).collect()
}

impl<'p> Rules<'_, 'p> {
    /// Has the player announce X and any other variables of a play (CR 601.2b). If it
    /// `needs_targets`, a value that would leave it none is not offered.
    #[inline]
    pub(crate) fn announce_variables(
        &mut self,
        cx: &mut Context,
        needs_targets: bool,
        written: impl Fn(&Game<'p>, &Context) -> Bill<'p>,
    ) -> Flow {
        let quote = |game: &Game<'p>, cx: &Context| game.estimate(written(game, cx), cx);
        let pricing = self.pricing_of(cx);
        let mut bill = written(self, cx);
        self.adjust(&mut bill, cx, Stage::Open);
        if !bill.has_x && pricing.is_none() {
            return Ok(());
        }
        let variables = variables(&bill, pricing);
        if !variables.is_empty() {
            self.choose_values(&variables, pricing, needs_targets, cx, &quote)?;
            if let Some(id) = cx.action.on_stack {
                self.write_cast(id).x = cx.x;
            }
        }
        Ok(())
    }

    pub(super) fn choose_values<'c>(
        &mut self,
        variables: &[Announced],
        pricing: Option<&Pricing>,
        needs_targets: bool,
        cx: &mut Context,
        quote: &dyn Quote<'c, 'p>,
    ) -> Flow {
        let player = quote(self, cx).terms.player;
        for (at, &variable) in variables.iter().enumerate() {
            let rest = &variables[at + 1..];
            let mut values = self.payable_values(variable, rest, pricing, cx, quote);
            if needs_targets && rest.is_empty() {
                values = self.values_with_targets(variable, values, cx);
            }
            let value = match values {
                Values::Range(least, most) => {
                    Some(self.choose_number(player, Purpose::X, least..=most)?)
                }
                Values::Scattered(values) => self.choose(player, Purpose::X, &values)?,
            };
            cx.give(variable, value.ok_or(Halt::Illegal(Refusal::NotEnoughMana))?);
        }
        Ok(())
    }

    /// Pays a price that is only mana symbols and perhaps {T}, and that nothing changes.
    #[inline(always)]
    pub(crate) fn pay_fixed(
        &mut self,
        cost: &ManaCost,
        taps: bool,
        action: Action,
        spent: &mut Spent,
    ) -> Flow {
        let outer = std::mem::replace(&mut self.game.pipeline.replacing.paying, true);
        let host = [action.source];
        let tapping = if taps { &host[..] } else { &[] };
        let mut paid = self.pay_symbols(cost, action, tapping, spent);
        if taps && paid.is_ok() {
            paid = self.pay_tap(action.source, action.controller);
        }
        self.game.pipeline.replacing.paying = outer;
        paid
    }

    #[inline(never)]
    fn pay_tap(&mut self, host: ObjectId, player: PlayerId) -> Flow {
        let is_ready = self.permanent(host).is_some_and(|host| self.can_pay_tap(host));
        Refusal::Tapped.unless(is_ready).map_err(Halt::Illegal)?;
        self.tap_one(host, player).map(drop)
    }

    #[inline(always)]
    fn pay_symbols(
        &mut self,
        cost: &ManaCost,
        action: Action,
        tapping: &[ObjectId],
        spent: &mut Spent,
    ) -> Flow {
        if let Some(charge) = Charge::fixed(cost, action, tapping)
            && self.pay_with_coins(&charge, spent)?
        {
            return Ok(());
        }
        self.plan_symbols(cost, action, tapping, spent)
    }

    #[inline(never)]
    fn plan_symbols(
        &mut self,
        cost: &ManaCost,
        action: Action,
        tapping: &[ObjectId],
        spent: &mut Spent,
    ) -> Flow {
        self.pay_as_planned(&Due::of(cost), &Terms::fixed(cost, action, tapping), spent)
    }

    /// Locks in the total cost of a play, and pays it (CR 601.2f to 601.2h).
    pub(crate) fn pay_price(&mut self, mut bill: Bill<'p>, cx: &mut Context) -> Flow<Spent> {
        self.adjust(&mut bill, cx, Stage::Settled);
        if bill.waivable > 0 {
            let purse = self.purse(cx.you());
            let affordable = (1..=bill.waivable).take_while(|&more| {
                let mut due = bill.mana.clone();
                due.add_generic(more);
                self.can_pay_mana(&due, &purse, &bill.terms)
            });
            let most = affordable.count() as i32;
            bill.mana.add_generic(self.choose_number(cx.you(), Purpose::Payment, 0..=most)? as u32);
        }
        let spent = self.pay_bill(&mut bill, cx)?;
        self.honour_riders(&spent, cx)?;
        Ok(spent)
    }
}
