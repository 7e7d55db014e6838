//! The total cost of a play (CR 601.2f).

use cardc_ir::effect::casting::Spending;
use cardc_ir::statics::{AlternativeCost, StaticMode, Trade};

use super::Proposal;
use super::manner::Price;
use crate::costs::Bill;
use crate::prelude::*;

/// CR 903.8.
const COMMANDER_TAX: u32 = 2;

/// Something that a player has chosen to pay, as they announce a spell.
#[derive(Clone, Copy, Debug)]
pub(super) enum Addition<'p> {
    Nothing,
    Cost(&'p Cost),
    /// One mana of this type less.
    Less(ManaType),
    Trade(&'p Trade, ObjectId),
}

pub(super) type Additions<'p> = SmallVec<[Addition<'p>; 2]>;

impl<'p> Game<'p> {
    /// The total cost, as far as `cx` has settled it.
    #[inline]
    pub(super) fn bill(&self, proposal: &Proposal<'p>, cx: &Context) -> Bill<'p> {
        self.bill_with(proposal, &[], cx)
    }

    pub(super) fn bill_with(
        &self,
        proposal: &Proposal<'p>,
        additions: &[Addition<'p>],
        cx: &Context,
    ) -> Bill<'p> {
        let (mut bill, scope) = (Bill::new(proposal.player), cx.scope());
        let is_spell = proposal.play.kind == ActionKind::Spell;
        let written = proposal.root.and_then(|root| self.catalog.node(root).cost.as_ref());
        let fused = proposal.play.keyword == Some(Keyword::Fuse);
        match (proposal.manner.price, written) {
            (Price::Written, Some(cost)) if !fused => bill.add(self, cost, scope),
            (price, _) => {
                match (price, &self.catalog.face(proposal.play.face).mana_cost) {
                    (Price::Instead(cost), _) => bill.add(self, cost, scope),
                    (Price::Offered(offer), _) => self.add_offered(&mut bill, offer, scope),
                    (Price::Suspend, _) => self
                        .suspend_cost(cx.host())
                        .into_iter()
                        .for_each(|cost| bill.add(self, cost, scope)),
                    (Price::Written, Some(cost)) if proposal.costs_mana_cost() => {
                        bill.add_mana(cost, cx.x);
                    }
                    _ => {}
                }
                let face = self.catalog.face(proposal.play.face);
                bill.x_is_zero = is_spell
                    && !bill.has_x
                    && face.mana_cost.as_ref().is_some_and(|cost| cost.x > 0);
                // CR 118.9d: a spell's additional costs are paid whatever takes its mana cost's place.
                if let Some(cost) = written.filter(|_| is_spell) {
                    bill.add_parts(self, cost, scope);
                }
            }
        }
        if is_spell {
            self.add_terms(&mut bill, proposal, cx);
            additions.iter().for_each(|addition| self.add_choice(&mut bill, addition, scope));
        }
        let pricing = proposal
            .root
            .and_then(|root| self.catalog.node(root).activation.as_ref()?.pricing.as_ref());
        if let Some(only) = pricing.and_then(|keys| keys.mana_restriction.as_ref()) {
            self.restrict_mana(&mut bill, only, scope);
        }
        if !cx.modes.is_empty() {
            self.add_mode_costs(&mut bill, cx);
        }

        bill
    }

    fn add_offered(&self, bill: &mut Bill<'p>, offer: &'p AlternativeCost, scope: Scope<'_>) {
        match &offer.defined_x {
            Some(x) => {
                bill.mana.add(&offer.cost.mana, self.amount(x, scope));
                bill.add_parts(self, &offer.cost, scope);
            }
            None => bill.add(self, &offer.cost, scope),
        }
        offer.mana_restriction.iter().for_each(|only| self.restrict_mana(bill, only, scope));
        if offer.announce.is_some() {
            bill.announce_x();
        }
    }

    /// CR 601.2h: "spend only" such mana.
    fn restrict_mana(&self, bill: &mut Bill<'p>, only: &ManaRestriction, scope: Scope<'_>) {
        let payer = bill.terms.player;
        let unspent = self.player(payer).mana.stocks.iter().map(|stock| stock.source);
        let sources = self.permanents_of(payer).map(|object| object.id).chain(unspent);
        match only {
            ManaRestriction::Nothing => bill.terms.only_from = Some(Box::default()),
            ManaRestriction::From(filter) => {
                bill.terms.only_from =
                    Some(Box::new(sources.filter(|&id| self.matches(filter, id, scope)).collect()));
            }
            ManaRestriction::ChosenColor => {
                let color = self.chosen(scope.host).colors.iter().next();
                let generic = std::mem::take(&mut bill.mana.generic);
                // With no colour chosen, no mana will do.
                bill.mana.plain[color.map_or(0, |color| color as usize)] += generic;
                bill.terms.only_from = color.is_none().then(Box::default);
            }
        }
    }

    pub(super) fn suspend_cost(&self, card: ObjectId) -> Option<&'p Cost> {
        self.abilities(self.object(card)).find_map(|held| {
            match (&held.ability.kind, held.ability.keyword) {
                (&AbilityKind::Special(root), Some(Keyword::Suspend)) => {
                    self.catalog.node(root).cost.as_ref()
                }
                _ => None,
            }
        })
    }

    /// What follows from the permission and the way of casting.
    #[inline]
    fn add_terms(&self, bill: &mut Bill<'p>, proposal: &Proposal<'p>, cx: &Context) {
        let (manner, spell, scope) = (&proposal.manner, self.object(cx.host()), cx.scope());
        if spell.marked(Marks::COMMANDER) && spell.cast.from.unwrap_or(spell.zone) == Zone::Command
        {
            let casts = self.history.commander_casts();
            let earlier = casts.filter(|&cast| cast == (spell.id.slot(), proposal.player)).count();
            bill.mana.add_generic(COMMANDER_TAX.saturating_mul(earlier as u32));
        }
        if manner.is_plain() {
            return;
        }
        let of_licences = manner.licences().filter_map(|licence| licence.keys.additional.as_ref());
        let of_way = manner.way.and_then(|way| way.additional.as_ref());
        for cost in of_licences.chain(of_way).chain(manner.additional) {
            bill.add(self, cost, scope);
        }
        let less = manner.way.and_then(|way| way.reduce_cost.as_ref());
        let less = less.map_or(0, |amount| self.amount(amount, scope));
        bill.reduction.add_generic(less.saturating_add(manner.discount).max(0) as u32);
        if let Some(spending) = manner.spending {
            let more = match spending {
                Spending::AnyColor => ManaTypes::COLORED,
                Spending::AnyType => ManaTypes::ALL,
            };
            bill.terms.spent_as.iter_mut().for_each(|types| *types |= more);
        }
    }

    fn add_choice(&self, bill: &mut Bill<'p>, addition: &Addition<'p>, scope: Scope<'_>) {
        match *addition {
            Addition::Nothing => {}
            Addition::Cost(cost) => bill.add(self, cost, scope),
            Addition::Less(mana) => {
                let due = &mut bill.mana.plain[mana as usize];
                *due = due.saturating_sub(1);
            }
            Addition::Trade(Trade::ManaValue(_), id) => {
                bill.terms.taking.push(id);
                bill.reduction.add_generic(self.object(id).now.mana_value.max(0) as u32);
            }
            Addition::Trade(Trade::ManaCost(_), id) => {
                bill.terms.taking.push(id);
                let cost = self.mana_cost_of(self.object(id));
                cost.into_iter().for_each(|cost| bill.reduction.add(cost, 0));
            }
            Addition::Trade(Trade::Power(_), id) => {
                bill.terms.tapping.push(id);
                bill.reduction.add_generic(self.object(id).now.power.max(0) as u32);
            }
        }
    }

    /// CR 700.2h, 702.120a.
    fn add_mode_costs(&self, bill: &mut Bill<'p>, cx: &Context) {
        for &(_, mode) in &cx.modes {
            self.mode_cost(mode).into_iter().for_each(|cost| bill.add(self, cost, cx.scope()));
        }
        if cx.action.kind == ActionKind::Spell {
            for (_, option) in self.casting_options(self.object(cx.host())) {
                if let StaticMode::Escalate(escalate) = &option.mode {
                    (1..cx.modes.len()).for_each(|_| bill.add(self, &escalate.cost, cx.scope()));
                }
            }
        }
    }

    pub(super) fn mode_cost(&self, mode: NodeId) -> Option<&'p Cost> {
        self.catalog.node(mode).riders.as_ref()?.mode_cost.as_ref()
    }
}

impl Rules<'_, '_> {
    /// Gives up what a spell was made cheaper with.
    #[cold]
    pub(super) fn pay_trades(&mut self, additions: &[Addition<'_>], cx: &mut Context) -> Flow {
        for addition in additions {
            let &Addition::Trade(trade, id) = addition else { continue };
            let outer = std::mem::replace(&mut self.game.pipeline.replacing.paying, true);
            let (how, done) = match trade {
                Trade::Power(_) => (Paid::Tapped, self.tap(&[id], cx.you())),
                Trade::ManaValue(_) | Trade::ManaCost(_) => {
                    (Paid::Sacrificed, self.sacrifice(&[id]))
                }
            };
            self.game.pipeline.replacing.paying = outer;
            if done?.is_empty() {
                return Err(Halt::Illegal(super::Refusal::NothingToPayWith));
            }
            cx.paid.push((how, id));
        }
        Ok(())
    }
}
