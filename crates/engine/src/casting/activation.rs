//! Whether an ability may be activated, and the limits that spells share with it (CR 602.5).

use cardc_ir::statics::{Activations, NumLoyaltyAct};

use super::{Proposal, Refusal};
use crate::prelude::*;

impl<'p> Game<'p> {
    #[inline]
    pub(crate) fn check_ability(&self, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        let (object, player) = (self.object(proposal.play.object), proposal.player);
        let works = proposal.ability.is_some_and(|ability| self.works(object, ability))
            || proposal.play.keyword == Some(Keyword::Plot) && self.may_plot_from_library(object);
        Refusal::WrongZone.unless(works && !object.marked(Marks::PHASED_OUT))?;
        let activator = self.activation(proposal).and_then(|keys| keys.activator.as_ref());
        Refusal::NotYours.unless(match activator {
            Some(filter) => self.matches(filter, player, self.scope_of(object.id)),
            None => object.controller == player,
        })?;
        self.check_activation(proposal)?;
        self.check_unforbidden(proposal.action())
    }

    #[inline]
    fn activation(&self, proposal: &Proposal<'p>) -> Option<&'p Activation> {
        self.catalog.node(proposal.root?).activation.as_deref()
    }

    #[inline]
    pub(super) fn check_activation(&self, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        self.activation(proposal).map_or(Ok(()), |keys| self.check_keys(keys, proposal))
    }

    fn check_keys(&self, keys: &Activation, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        let Activation {
            zone: _,
            sorcery_speed,
            instant_speed: _,
            loyalty,
            activator: _,
            timing,
            frequency,
            pricing: _,
            requirements,
        } = keys;
        let slow = *sorcery_speed || *loyalty;
        Refusal::NotSorceryTime.unless(
            !slow || self.is_sorcery_time(proposal.player) || self.has_flash_by_static(proposal),
        )?;
        Refusal::WrongTime
            .unless(timing.as_deref().is_none_or(|timing| self.is_time_for(timing)))?;
        Refusal::UsedUp.unless(
            !loyalty || self.has_loyalty_activation(proposal.play.object, proposal.play.ability),
        )?;
        if frequency.is_none() && requirements.is_none() {
            return Ok(());
        }
        let cx = proposal.context();
        frequency.as_deref().map_or(Ok(()), |frequency| self.check_frequency(frequency, &cx))?;
        Refusal::Condition.unless(self.meets(requirements, cx.scope()))
    }

    fn is_time_for(&self, Window { steps, first_combat, after_blockers, games }: &Window) -> bool {
        let step = self.clock().step;
        steps.is_none_or(|steps| steps.contains(step))
            && (!first_combat || self.clock().combats <= u8::from(step.is_combat()))
            && (!after_blockers || self.combat.has_blockers_declared())
            && (games.is_empty()
                || self.format == Format::Commander && games.contains(&GameType::Commander))
    }

    fn check_frequency(&self, frequency: &Frequency, cx: &Context) -> Result<(), Refusal> {
        let Frequency { each_turn, in_all, boast, exhaust, power_up, forecast } = frequency;
        let (host, action) = (cx.host(), cx.action);
        Refusal::WrongTime.unless(
            !forecast || self.turn.active == cx.you() && self.clock().step == Step::Upkeep,
        )?;
        Refusal::Condition
            .unless(!boast || self.history.attacks().any(|attack| attack.0 == host))?;
        let uses = self.history.uses(cx.instance());
        let lifted = self.statics().filter_map(|(effect, scope)| {
            let Activations { valid_card, valid_action, valid_player, min_limit } = effect;
            (self.allows(valid_card, host, scope)
                && self.allows_action(valid_action, action, scope)
                && self.allows(valid_player, cx.you(), scope))
            .then(|| self.amount(min_limit, scope))
        });
        let lifted = lifted.max().unwrap_or(0);
        let within = |limit: &Option<Amount>, once: bool, used| {
            let limit = limit.as_ref().map(|limit| self.amount(limit, cx.scope()));
            limit.or(once.then_some(1)).is_none_or(|limit| used < limit.max(lifted))
        };
        Refusal::UsedUp.unless(
            within(each_turn, *boast || *forecast, uses.this_turn)
                && within(in_all, *exhaust || *power_up, uses.this_game),
        )
    }

    /// CR 606.3.
    fn has_loyalty_activation(&self, id: ObjectId, ability: Option<AbilityId>) -> bool {
        let is_loyalty = |ability| {
            let root = self.catalog.ability(ability).node();
            root.and_then(|root| self.catalog.node(root).activation.as_ref())
                .is_some_and(|limits| limits.loyalty)
        };
        let used = self.history.plays().filter(|action| {
            action.source == id
                && action.kind == ActionKind::Activated
                && action.ability.is_some_and(is_loyalty)
        });
        let (mut times, mut more) = (1, 0usize);
        for (NumLoyaltyAct { valid_card, twice, additional, only_own }, scope) in self.statics() {
            let is_own =
                || ability.is_some_and(|ability| ability.card() == self.object(id).shown.card());
            if self.allows(valid_card, id, scope) && (!only_own || is_own()) {
                times = times.max(1 + usize::from(*twice));
                more = more.saturating_add(self.count(additional, scope));
            }
        }
        used.count() < more.saturating_add(times)
    }
}
