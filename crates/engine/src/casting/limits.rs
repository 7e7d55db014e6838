//! Whether a play is allowed (CR 305.2, 601.3, 602.5).

use cardc_ir::statics::{CantPlayLand, OptionalExtra, ReduceCost};

use super::additions::Extra;
use super::bill::{Addition, Additions};
use super::manner::{Permit, Price};
use super::{Proposal, Refusal};
use crate::mana::Funds;
use crate::prelude::*;

/// How many optional costs are tried, to make a spell possible.
const MOST_EXTRAS: usize = 32;

impl<'p> Game<'p> {
    /// Whether a play can be begun, has targets and can be paid for.
    #[inline]
    pub(super) fn check(&self, proposal: &Proposal<'p>, funds: &Funds<'p>) -> Result<(), Refusal> {
        match proposal.play.kind {
            ActionKind::Land => self.check_land(proposal),
            ActionKind::Spell => self.check_spell(proposal, funds),
            _ => {
                self.check_ability(proposal)?;
                match proposal.play.keyword {
                    Some(Keyword::Suspend) => self.check_suspending(proposal)?,
                    // CR 702.143a.
                    Some(Keyword::Foretell) => Refusal::WrongTime.unless(
                        self.turn.active == proposal.player || self.has_flash_by_static(proposal),
                    )?,
                    _ => {}
                }
                self.check_completable(proposal, Additions::new(), funds)
            }
        }
    }

    /// CR 305.2, 305.3.
    fn check_land(&self, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        let (manner, player) = (&proposal.manner, proposal.player);
        Refusal::NotSorceryTime.unless(match manner.permit {
            Permit::Effect => self.turn.active == player,
            _ => self.is_sorcery_time(player),
        })?;
        Refusal::WrongZone.unless(manner.permit != Permit::Lacking)?;
        Refusal::Condition.unless(!manner.barred)?;
        Refusal::NoLandPlays.unless(self.has_land_play(player))?;
        let check = |game: &Self| {
            game.check_terms(proposal, proposal.action())?;
            game.check_unforbidden(proposal.action())
        };
        let is_asked_about =
            self.has_statics::<CantPlayLand>() || manner.licences().next().is_some();
        if self.object(proposal.play.object).shown == proposal.play.face || !is_asked_about {
            check(self)
        } else {
            check(&self.preview(proposal).map_err(|_| Refusal::Forbidden)?.0)
        }
    }

    fn check_spell(&self, proposal: &Proposal<'p>, funds: &Funds<'p>) -> Result<(), Refusal> {
        let manner = &proposal.manner;
        Refusal::WrongZone.unless(manner.permit != Permit::Lacking)?;
        Refusal::Condition.unless(!manner.barred)?;
        Refusal::NotSorceryTime.unless(match manner.keyword {
            // CR 702.170d.
            Some(Keyword::Plot) => self.is_sorcery_time(proposal.player),
            _ => self.is_timely(proposal) || self.has_flash_by_static(proposal),
        })?;
        // CR 118.6.
        let needs_mana_cost = match manner.price {
            Price::Written => {
                proposal.root.is_none_or(|root| self.catalog.node(root).cost.is_none())
            }
            Price::Instead(cost) => {
                cost.parts.iter().any(|part| matches!(part, CostPart::HostsManaCost))
            }
            Price::Suspend if self.suspend_cost(proposal.play.object).is_none() => {
                return Err(Refusal::NoManaCost);
            }
            Price::Free | Price::Offered(_) | Price::Suspend => false,
        };
        Refusal::NoManaCost.unless(
            !needs_mana_cost || self.catalog.face(proposal.play.face).mana_cost.is_some(),
        )?;

        let changes_spells = self.index.statics.topics.intersects(Static::CHANGES_SPELLS);
        if !changes_spells
            && (self.is_as_it_seems(proposal) || self.passes_for_its_spell(proposal, funds))
        {
            self.check_allowed(proposal)?;
            return self.check_with_any_extra(proposal, funds);
        }
        Refusal::NotEnoughMana.unless(changes_spells || !self.is_out_of_reach(proposal, funds))?;
        let (mut game, mut proposal) = self.preview(proposal).map_err(|_| Refusal::Forbidden)?;
        game.check_allowed(&proposal)?;
        if changes_spells {
            game.preview_on_stack(&mut proposal);
        }
        game.check_with_any_extra(&proposal, &funds.in_copy(&game))
    }

    /// Whether a spell needs more mana than its player could have, with nothing about to make it
    /// cheaper. This spares most previews.
    fn is_out_of_reach(&self, proposal: &Proposal<'p>, funds: &Funds<'p>) -> bool {
        const AIDS: KeywordSet = KeywordSet::of(&[
            Keyword::Convoke,
            Keyword::Delve,
            Keyword::Improvise,
            Keyword::Assist,
        ]);
        let look = self.look_of(proposal);
        let may_cost_less = self.has_statics::<ReduceCost>()
            || self.has_statics::<Box<OptionalExtra>>()
            || look.summary.changes_own_cost
            || look.now.keywords.intersects(&AIDS)
            || proposal.manner.way.is_some_and(|way| way.trade.is_some())
            || proposal.root.is_some_and(|root| self.catalog.node(root).activation.is_some());
        !may_cost_less && {
            let bill = self.bill(proposal, &proposal.context());
            let lacks_colors = || {
                bill.terms.are_plain()
                    && !self.index.statics.topics.intersects(Static::CHEAPENS_SPELLS)
                    && bill.mana.needs().is_some_and(|needs| !funds.may_cover(self, &needs))
            };
            let least = bill.mana.least().min(LeastMana::PLENTY.into());
            bill.items.is_empty()
                && bill.reduction.is_zero()
                && (least > funds.reach().into() || lacks_colors())
        }
    }

    /// Whether a card, which has the look of its spell, may begin to be cast (CR 601.3).
    #[inline]
    fn check_allowed(&self, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        // CR 205.4e.
        let spell = self.object(proposal.play.object);
        let is_legend = |object: &Object| {
            object.is(Types::LEGENDARY) && object.is(Types::CREATURE | Types::PLANESWALKER)
        };
        Refusal::Condition.unless(
            !(spell.is(Types::LEGENDARY) && spell.is(Types::INSTANT | Types::SORCERY))
                || self.permanents_of(proposal.player).any(is_legend),
        )?;
        self.check_activation(proposal)?;
        self.check_terms(proposal, proposal.action())?;
        self.check_unforbidden(proposal.action())
    }

    /// Whether a play is what its permission and its way of casting say that it must be.
    #[inline]
    pub(super) fn check_terms(
        &self,
        proposal: &Proposal<'p>,
        action: Action,
    ) -> Result<(), Refusal> {
        let own = Scope::new(action.source, action.controller);
        let suits_licences = proposal.manner.licences().all(|licence| {
            let scope = self.scope_of(licence.host);
            self.allows_action(&licence.keys.valid_action, action, scope)
                && (action.kind == ActionKind::Land
                    || self.allows_action(&licence.keys.valid_spell, action, scope))
        });
        Refusal::Condition.unless(
            suits_licences
                && proposal
                    .manner
                    .way
                    .is_none_or(|way| self.allows_action(&way.valid_action, action, own)),
        )
    }

    /// Whether the X that was announced is enough for the targets that were chosen (CR 601.2e).
    #[inline]
    pub(super) fn check_x(&self, proposal: &Proposal<'p>, cx: &Context) -> Result<(), Refusal> {
        let needed = self.catalog.face(proposal.play.face).needed_x.as_deref();
        Refusal::Condition
            .unless(needed.is_none_or(|needed| cx.x >= self.amount(needed, cx.scope())))
    }

    /// CR 702.62a: a card can be suspended only when it could begin to be cast.
    fn check_suspending(&self, proposal: &Proposal<'p>) -> Result<(), Refusal> {
        let spell =
            Proposal::new(ActionKind::Spell, proposal.player, self.object(proposal.play.object));
        Refusal::NotSorceryTime
            .unless(self.is_timely(&spell) || self.has_flash_by_static(&spell))?;
        self.check_unforbidden(spell.action())
    }

    /// Whether a spell can be finished as it is, or with an optional cost that widens its targets or
    /// lowers its cost.
    #[inline]
    fn check_with_any_extra(
        &self,
        proposal: &Proposal<'p>,
        funds: &Funds<'p>,
    ) -> Result<(), Refusal> {
        let Err(why) = self.check_completable(proposal, Additions::new(), funds) else {
            return Ok(());
        };
        let may_help = |extra: &Extra<'p>| match why {
            Refusal::NoTarget => !proposal.has_fixed_aim(),
            _ => matches!(extra.keyword(), None | Some(Keyword::Bargain)),
        };
        let mut extras = self.extras(proposal.action());
        extras.retain(|extra| may_help(extra));
        extras.truncate(MOST_EXTRAS);
        let help = |extras: &[Extra<'p>]| {
            let (mut game, mut additions) = (self.clone(), Additions::new());
            let cast = &mut game.write(proposal.play.object, Aspects::empty()).cast;
            extras.iter().for_each(|extra| extra.note(cast, &mut additions));
            game.check_completable(proposal, additions, funds).is_ok()
        };
        why.unless(
            extras.chunks(1).any(help) || (2..=extras.len()).any(|count| help(&extras[..count])),
        )
    }

    /// Whether a play can be paid for and has targets.
    #[inline]
    fn check_completable(
        &self,
        proposal: &Proposal<'p>,
        mut additions: Additions<'p>,
        funds: &Funds<'p>,
    ) -> Result<(), Refusal> {
        let mut cx = proposal.context();
        let mut obligations = self.obligations(proposal, &cx);
        let source = self.object(cx.host());
        if source.has(Keyword::Spree) || source.has(Keyword::Tiered) {
            let modes = self.modes_of(proposal.root).into_iter().flat_map(|found| &found.1.choices);
            let possible = modes.filter(|&&mode| self.has_targets_for(mode, &cx));
            let costs = possible
                .map(|&mode| self.mode_cost(mode).map_or(Addition::Nothing, Addition::Cost));
            obligations
                .extend(Some(costs.collect()).filter(|costs: &Additions<'p>| !costs.is_empty()));
        }
        self.check_affordable(proposal, &mut cx, &mut additions, &obligations, funds)?;
        // Which targets are legal may depend on an X that is not yet announced.
        Refusal::NoTarget.unless(
            proposal.play.keyword == Some(Keyword::Overload)
                || self.has_all_targets(&cx)
                || !proposal.has_fixed_aim()
                    && self
                        .x_values(&mut cx, |cx| self.bill_with(proposal, &additions, cx))
                        .iter()
                        .take(crate::costs::MOST_AIMED)
                        .any(|x| {
                            cx.x = x;
                            self.has_all_targets(&cx)
                        }),
        )
    }
}
