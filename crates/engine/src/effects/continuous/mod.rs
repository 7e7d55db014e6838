//! Continuous effects that change objects (CR 611.2).

mod animate;
mod control;
mod copy;
mod protection;
mod pump;
mod text;

use cardc_ir::effect::continuous::{ContinuousEffect, LeavesFor};

use super::Resolve;
use crate::prelude::*;

impl Resolve for ContinuousEffect {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        match self {
            Self::Animate(effect) => effect.resolve(rules, cx),
            Self::AnimateAll(effect) => effect.resolve(rules, cx),
            Self::ChangeText(effect) => effect.resolve(rules, cx),
            Self::Clone(effect) => effect.resolve(rules, cx),
            Self::Debuff(effect) => effect.resolve(rules, cx),
            Self::Detain(effect) => effect.resolve(rules, cx),
            Self::Earthbend(effect) => effect.resolve(rules, cx),
            Self::ExchangeControl(effect) => effect.resolve(rules, cx),
            Self::ExchangeControlVariant(effect) => effect.resolve(rules, cx),
            Self::ExchangePower(effect) => effect.resolve(rules, cx),
            Self::GainControl(effect) => effect.resolve(rules, cx),
            Self::GainControlVariant(effect) => effect.resolve(rules, cx),
            Self::LosePerpetual(effect) => effect.resolve(rules, cx),
            Self::Protection(effect) => effect.resolve(rules, cx),
            Self::ProtectionAll(effect) => effect.resolve(rules, cx),
            Self::Pump(effect) => effect.resolve(rules, cx),
            Self::PumpAll(effect) => effect.resolve(rules, cx),
        }
    }
}

impl Game<'_> {
    /// Starts a continuous effect, unless its duration is already over.
    pub(crate) fn change<E: Into<Entity>>(
        &mut self,
        affected: impl IntoIterator<Item = E>,
        changes: &[Change],
        duration: Duration,
        cx: &Context,
    ) {
        if !changes.is_empty()
            && let Some(expiry) = self.expiry(duration, cx)
        {
            let mut affected = affected.into_iter().map(Into::into);
            match (affected.next(), affected.next()) {
                (Some(only), None) if self.is_repeat(only, changes, expiry) => {}
                (first, second) => self.add_lasting(
                    first.into_iter().chain(second).chain(affected),
                    changes,
                    expiry,
                ),
            }
        }
    }

    /// Whether an object is in one of these zones. One that is entering counts as on the battlefield.
    fn is_in(&self, id: ObjectId, zones: Zones) -> bool {
        let object = self.object(id);
        !object.marked(Marks::PHASED_OUT)
            && (zones.contains(object.zone)
                || object.marked(Marks::ENTERING) && zones.contains(Zone::Battlefield))
    }

    /// All that matches, narrowed to the targeted or defined players' if there are any such.
    fn all_of_players(
        &self,
        filter: &Filter,
        zones: Zones,
        defined: &Option<Defined>,
        cx: &Context,
    ) -> Entities {
        let targets_players = cx
            .targets
            .iter()
            .any(|target| Some(target.node) == cx.node && target.entity.player().is_some());
        let players = match defined {
            Some(defined) => Some(self.defined_players(defined, cx.scope())),
            None => targets_players.then(|| self.subject_players(cx, &Defined::You)),
        };
        let theirs = |id: &ObjectId| {
            players.as_ref().is_none_or(|players| players.contains(&self.object(*id).controller))
        };
        self.matching(filter, zones, cx.scope())
            .into_iter()
            .filter(theirs)
            .map(Entity::from)
            .collect()
    }

    /// The two permanents of an exchange, if both are still there.
    fn pair(&self, defined: &Option<Defined>, cx: &Context) -> Option<[ObjectId; 2]> {
        let named = defined.iter().flat_map(|defined| self.named(cx, defined));
        let both =
            named.chain(cx.own_targets().map(|target| target.entity)).filter_map(Entity::object);
        both.filter(|&id| self.permanent(id).is_some())
            .collect::<Objects>()
            .as_slice()
            .try_into()
            .ok()
    }

    /// "If it would leave the battlefield, exile it instead of putting it anywhere else."
    pub(super) fn leaving_for(&self, LeavesFor::Exile: LeavesFor) -> Change {
        Change::Impose(self.rule_ability(RuleCard::LeavesForExile, 0))
    }
}
