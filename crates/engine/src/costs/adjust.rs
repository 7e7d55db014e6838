//! Cost increases and reductions, and other ways to pay (CR 601.2f).

use cardc_ir::declare::Member;
use cardc_ir::statics::*;

use super::Bill;
use super::shape::variable_in;
use crate::dispatch::topic_of;
use crate::mana::{Aid, Due};
use crate::prelude::*;

/// The modes of static that bear on what a spell or ability costs.
pub(crate) const PRICING: Topics = topic_of::<ReduceCost>()
    .with(topic_of::<RaiseCost>())
    .with(topic_of::<SetCost>())
    .with(topic_of::<ManaConvert>());

/// How many times over an increase is added. No player could pay more.
const MOST_TIMES: usize = 1_000;

/// How far the announcing of a play has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Its targets are not chosen, so the cost is the least that they could make it.
    Open,
    Settled,
}

/// The spells that a static is about, if it picks them out by their targets.
fn aimed_spells(priced: &Priced) -> Option<&ActionFilter> {
    priced.valid_spell.as_ref().filter(|filter| {
        let mut tests = filter.0.iter().flat_map(|clause| &clause.tests);
        tests.any(|test| matches!(test.property, ActionProperty::Targets(_)))
    })
}

fn depends_on_targets(priced: &Priced) -> bool {
    priced.relative || priced.valid_target.is_some() || aimed_spells(priced).is_some()
}

impl<'p> Game<'p> {
    /// Turns the written cost of a play into its total cost.
    #[inline]
    pub(super) fn adjust(&self, bill: &mut Bill<'p>, cx: &Context, stage: Stage) {
        let source = self.object(cx.host());
        bill.terms.play = Some(cx.action);
        if cx.action.kind == ActionKind::Spell {
            bill.terms.aid = Aid { waterbend: bill.terms.aid.waterbend, ..Aid::of_spell(source) };
        }
        if source.summary.changes_own_cost
            || self.index.statics.topics.intersects(PRICING)
            || !bill.reduction.is_zero()
            || self
                .activations_of(cx)
                .any(|keys| keys.pricing.is_some() || keys.frequency.is_some())
        {
            self.raise(bill, cx, stage);
            self.reduce(bill, cx, stage);
            self.set_terms(bill, cx);
        }
    }

    #[inline]
    pub(super) fn activations_of<'a>(
        &'a self,
        cx: &'a Context,
    ) -> impl Iterator<Item = &'p Activation> + 'a {
        cx.roots.iter().filter_map(|&root| self.catalog.node(root).activation.as_deref())
    }

    fn pricings<'a>(&'a self, cx: &'a Context) -> impl Iterator<Item = &'p Pricing> + 'a {
        self.activations_of(cx).filter_map(|keys| keys.pricing.as_deref())
    }

    /// The source's own statics of a mode, which are in no index, and then everyone else's.
    fn price_statics<S: Member<StaticMode> + 'p>(
        &self,
        action: Action,
    ) -> impl Iterator<Item = (&'p S, Scope<'static>)> {
        let source = self.object(action.source);
        let (zones, you) = match action.kind {
            ActionKind::Spell => {
                (Zones::of(Zone::Stack).with(self.origin_of(action)), action.controller)
            }
            _ => (source.zone.into(), source.controller),
        };
        let own = source.summary.changes_own_cost.then(|| self.abilities(source));
        let own = own.into_iter().flatten().filter_map(move |held| {
            let AbilityKind::Static(effect) = &held.ability.kind else { return None };
            let scope = Scope { grantor: held.grantor, ..Scope::new(source.id, you) };
            let mode = S::of(&effect.mode)?;
            (effect.changes_own_cost()
                && held.ability.zones.intersects(zones)
                && self.meets(&effect.requirements, scope))
            .then_some((mode, scope))
        });
        own.chain(self.statics())
    }

    /// Whether another object's static raises or reduces what a play costs.
    #[inline]
    pub(crate) fn is_repriced(&self, action: Action) -> bool {
        self.statics()
            .any(|(RaiseCost { priced, .. }, scope)| self.is_priced(priced, action, scope))
            || self
                .statics()
                .any(|(ReduceCost { priced, .. }, scope)| self.is_priced(priced, action, scope))
    }

    /// The most generic mana that other objects' statics could take off any spell.
    #[inline(never)]
    pub(crate) fn greatest_discount(&self) -> u8 {
        let amounts = self.statics().map(|(ReduceCost { amount, .. }, _)| match amount {
            Amount::Fixed(amount) => u8::try_from(*amount).unwrap_or(u8::MAX),
            _ => u8::MAX,
        });
        amounts.fold(0, u8::saturating_add)
    }

    /// Where the source of a play is, or for a spell was.
    pub(crate) fn origin_of(&self, action: Action) -> Zone {
        let source = self.object(action.source);
        match action.kind {
            ActionKind::Spell if source.zone == Zone::Stack => {
                source.cast.from.unwrap_or(source.came_from)
            }
            _ => source.zone,
        }
    }

    /// Whether a static is about a play, its targets apart.
    fn is_priced(&self, priced: &Priced, action: Action, scope: Scope<'_>) -> bool {
        let Priced {
            valid_card,
            kind,
            valid_spell,
            activator,
            affected_zone,
            valid_target: _,
            unless_valid_target: _,
            only_first,
            relative: _,
        } = priced;
        let is_foretelling = |action: Action| {
            action
                .ability
                .is_some_and(|id| self.catalog.ability(id).keyword == Some(Keyword::Foretell))
        };
        let fits = |action: Action, whatever_its_targets: bool| {
            let of_kind = match (kind, action.kind) {
                (Some(PricedKind::Spell), kind) => kind == ActionKind::Spell,
                (Some(PricedKind::Ability), kind) => {
                    matches!(kind, ActionKind::Activated | ActionKind::Mana)
                }
                (Some(PricedKind::Foretell), kind) => {
                    kind == ActionKind::Special && is_foretelling(action)
                }
                (None, ActionKind::Special) => valid_spell.is_some(),
                (None, kind) => !matches!(kind, ActionKind::Land | ActionKind::Triggered),
            };
            let source = self.object(action.source);
            of_kind
                && self.allows(activator, action.controller, scope)
                && affected_zone.is_none_or(|zones| zones.contains(self.origin_of(action)))
                && valid_card.as_ref().is_none_or(|filter| match action.kind {
                    ActionKind::Spell => {
                        let spell = source.cast_by(action.controller);
                        self.matches_object(filter, &spell, &scope)
                    }
                    _ => self.matches_object(filter, source, &scope),
                })
                && (whatever_its_targets || self.allows_action(valid_spell, action, scope))
        };
        let is_first = || match kind {
            Some(PricedKind::Foretell) => {
                self.history.deeds(Deed::Foretell).all(|did| did.player != action.controller)
            }
            _ => !self
                .history
                .plays()
                .any(|past| past.controller == action.controller && fits(past, false)),
        };
        fits(action, aimed_spells(priced).is_some()) && (!only_first || is_first())
    }

    /// How many times over a static applies to a play with the targets that `cx` has.
    fn times_priced(
        &self,
        priced: &Priced,
        amount: &Amount,
        cx: &Context,
        scope: Scope<'_>,
    ) -> usize {
        let aimed = priced.valid_target.as_ref().is_none_or(|filter| {
            cx.all_targets().any(|target| self.matches(filter, target, scope))
                != priced.unless_valid_target
        }) && aimed_spells(priced).is_none_or(|filter| {
            self.matches_action(filter, cx.action, Scope { cx: Some(cx), ..scope })
        });
        let own = priced.relative || scope.host == cx.host();
        let scope = if own {
            Scope { grantor: Some(scope.host), ..cx.scope() }
        } else {
            Scope { grantor: scope.grantor.or(Some(scope.host)), ..scope }
        };
        if aimed { self.count(amount, Scope { affected: Some(cx.host()), ..scope }) } else { 0 }
    }

    /// The most that `value` comes to with any one target, with none, or with as many as are allowed.
    pub(super) fn best_over_targets(
        &self,
        cx: &Context,
        value: impl Fn(&Context) -> usize,
    ) -> usize {
        let (mut best, mut trial, mut all) = (value(cx), cx.clone(), SmallVec::new());
        trial.node = cx.roots.first().copied();
        for (part, id, node) in self.announced_nodes(cx) {
            let Some(targeting) = &node.targeting else { continue };
            let most = all.len() + self.count(&targeting.max, cx.scope());
            for entity in self.legal_targets(node, cx) {
                let target = Target::new(entity, id, part);
                trial.targets = smallvec![target];
                best = best.max(value(&trial));
                let is_new = all.iter().all(|other: &Target| other.entity != entity);
                all.extend((is_new && all.len() < most).then_some(target));
            }
        }
        trial.targets = all;
        best.max(value(&trial))
    }

    #[inline(never)]
    fn raise(&self, bill: &mut Bill<'p>, cx: &Context, stage: Stage) {
        for amount in self.pricings(cx).filter_map(|pricing| pricing.raise_cost.as_ref()) {
            bill.mana.add_generic(self.count(amount, cx.scope()) as u32);
        }
        let written = bill.mana.clone();
        for (RaiseCost { priced, amount, cost, for_each_shard }, scope) in
            self.price_statics(cx.action)
        {
            if !self.is_priced(priced, cx.action, scope) {
                continue;
            }
            if stage == Stage::Open && priced.valid_target.is_some() {
                continue;
            }
            let symbols = for_each_shard.map_or(1, |color| written.symbols_of(color.into()));
            let times =
                self.times_priced(priced, amount, cx, scope).saturating_mul(symbols as usize);
            match cost {
                Some(cost) => {
                    (0..times.min(MOST_TIMES)).for_each(|_| bill.add(self, cost, cx.scope()))
                }
                None => bill.mana.add_generic(u32::try_from(times).unwrap_or(u32::MAX)),
            }
        }
        if bill.items.len() > 1 {
            self.combine_loyalty(bill, cx.scope());
        }
    }

    /// Coloured reductions go first and those with a floor next, which is the order that costs least.
    #[inline(never)]
    fn reduce(&self, bill: &mut Bill<'p>, cx: &Context, stage: Stage) {
        let best = |depends: bool, value: &dyn Fn(&Context) -> usize| match stage {
            Stage::Open if depends => self.best_over_targets(cx, value),
            _ => value(cx),
        };
        let mut less = std::mem::take(&mut bill.reduction);
        let symbols = |less: &mut Due, cost, times: usize| {
            (0..times.min(MOST_TIMES)).for_each(|_| less.add(cost, 0))
        };
        for Pricing { reduce_cost, reduce_amount, .. } in self.pricings(cx) {
            let times = |cx: &Context| self.count(reduce_amount, cx.scope());
            bill.irregular |= reduce_cost.is_some();
            match reduce_cost {
                Some(Discount::Symbols(cost)) => symbols(&mut less, cost, times(cx)),
                Some(Discount::Generic(amount)) => less.add_generic(best(true, &|cx| {
                    self.count(amount, cx.scope()).saturating_mul(times(cx))
                }) as u32),
                None => {}
            }
        }
        let source = self.object(cx.host());
        let powers_up =
            |keys: &Activation| keys.frequency.as_ref().is_some_and(|keys| keys.power_up);
        if source.arrived == self.turn.number && self.activations_of(cx).any(powers_up) {
            self.face(source.id).mana_cost.iter().for_each(|cost| less.add(cost, 0));
        }
        let mut floored = SmallVec::<[(u32, u32); 2]>::new();
        let mut optional = 0u32;
        for (effect, scope) in self.price_statics::<ReduceCost>(cx.action) {
            let ReduceCost { priced, amount, color, ignore_generic, min_mana, up_to } = effect;
            if !self.is_priced(priced, cx.action, scope) {
                continue;
            }
            let depends = depends_on_targets(priced);
            bill.irregular |= priced.relative && variable_in(amount).is_none();
            let times = best(depends, &|cx| self.times_priced(priced, amount, cx, scope));
            let generic = u32::try_from(times).unwrap_or(u32::MAX);
            match (color, min_mana) {
                (Some(cost), _) if *ignore_generic => {
                    let mut only = Due::default();
                    symbols(&mut only, cost, times);
                    bill.mana.remove_symbols(&only);
                    less.add_generic(only.generic);
                }
                (Some(cost), _) => symbols(&mut less, cost, times),
                (None, Some(floor)) => floored.push((generic, (*floor).max(0) as u32)),
                (None, None) if *up_to => optional = optional.saturating_add(generic),
                (None, None) => less.add_generic(generic),
            }
        }
        let unmatched = bill.mana.remove_symbols(&less);
        for (amount, floor) in floored {
            bill.mana.reduce_generic(amount.min(bill.mana.symbols().saturating_sub(floor)));
        }
        bill.mana.reduce_generic(less.generic.saturating_add(unmatched));
        bill.waivable = optional.min(bill.mana.generic);
        bill.mana.reduce_generic(optional);
    }

    /// What applies once the total is known.
    #[inline(never)]
    fn set_terms(&self, bill: &mut Bill<'p>, cx: &Context) {
        let action = cx.action;
        for (SetCost { priced, amount, raise_to: _ }, scope) in self.statics() {
            if self.is_priced(priced, action, scope) {
                bill.mana.raise_to(self.times_priced(priced, amount, cx, scope) as u32);
            }
        }
        for pricing in self.pricings(cx).filter(|pricing| !pricing.x_types.is_empty()) {
            bill.mana.restrict_x(pricing.x_types.iter().copied().collect());
        }
        let mut only = SmallVec::<[(ManaSet, ManaSet); 1]>::new();
        for (effect, scope) in self.price_statics::<ManaConvert>(action) {
            let ManaConvert {
                mana_conversion,
                valid_player,
                valid_card,
                valid_action,
                affected_zone,
            } = effect;
            if self.allows(valid_player, action.controller, scope)
                && self.allows(valid_card, action.source, scope)
                && self.allows_action(valid_action, action, scope)
                && affected_zone.is_none_or(|zones| zones.contains(self.origin_of(action)))
            {
                for conversion in &mana_conversion.0 {
                    match *conversion {
                        Conversion::Also(from, to) => bill.terms.allow(from.types(), to.types()),
                        Conversion::Only(from, to) => only.push((from, to)),
                    }
                }
            }
        }
        only.into_iter().for_each(|(from, to)| bill.terms.confine(from.types(), to.types()));
    }

    /// The ways to spend mana that hold for costs other than those of plays.
    pub(super) fn convert_for_any_cost(&self, bill: &mut Bill<'_>) {
        for (effect, scope) in self.statics::<ManaConvert>() {
            let ManaConvert {
                mana_conversion,
                valid_player,
                valid_card,
                valid_action,
                affected_zone,
            } = effect;
            let general = valid_card.is_none() && valid_action.is_none() && affected_zone.is_none();
            if general && self.allows(valid_player, bill.terms.player, scope) {
                mana_conversion.0.iter().for_each(|conversion| match *conversion {
                    Conversion::Also(from, to) => bill.terms.allow(from.types(), to.types()),
                    Conversion::Only(from, to) => bill.terms.confine(from.types(), to.types()),
                });
            }
        }
    }
}
