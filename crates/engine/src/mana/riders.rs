//! What the effect that added mana says about spending it (CR 106.6).

use cardc_ir::effect::mana::{AddedCounters, KeywordsUntil, ManaRider, Shielded, Spending};

use super::{Spent, Stock, Terms};
use crate::casting::CastMarks;
use crate::prelude::*;

impl<'p> Game<'p> {
    #[inline]
    pub(super) fn rider(&self, node: NodeId) -> Option<&'p ManaRider> {
        self.catalog.node(node).rider()
    }

    /// Whether mana that `source` adds by this node may go to a payment.
    pub(super) fn may_spend(&self, node: NodeId, source: ObjectId, terms: &Terms) -> bool {
        let Some(ManaRider { restrict_valid, .. }) = self.rider(node) else { return true };
        let spell = terms.play.filter(|play| play.kind == ActionKind::Spell);
        restrict_valid.is_empty()
            || restrict_valid.iter().any(|spending| match spending {
                Spending::NoSpell => spell.is_none(),
                Spending::CantCastNonArtifactSpells => {
                    spell.is_none_or(|spell| self.object(spell.source).is(Types::ARTIFACT))
                }
                Spending::CantCastSpellFromHand => {
                    spell.is_none_or(|spell| self.origin_of(spell) != Zone::Hand)
                }
                Spending::CostContainsX => terms.has_x,
                Spending::CostContainsC => terms.has_colorless,
                Spending::CumulativeUpkeep => terms.is_upkeep,
                Spending::On(filter) => terms.play.is_some_and(|play| {
                    self.matches_action(filter, play, Scope::new(source, terms.player))
                }),
            })
    }
}

impl Rules<'_, '_> {
    /// Does what is to happen when this mana is spent on the play of `cx`.
    #[inline(always)]
    pub(crate) fn honour_riders(&mut self, spent: &Spent, cx: &Context) -> Flow {
        for stock in &spent.stocks {
            if let Some(rider) = rare(stock.rider).and_then(|node| self.rider(node)) {
                (0..stock.amount).try_for_each(|_| self.honour(rider, stock, cx))?;
            }
        }
        let expends = self.index.triggers.topics.intersects(EventKind::Deed(Deed::Expend).topic());
        if rarely(expends) && cx.action.kind == ActionKind::Spell {
            self.expend(spent, cx.you())?;
        }
        Ok(())
    }

    /// Each mana has its own effect (CR 106.6a).
    #[cold]
    fn honour(&mut self, rider: &ManaRider, stock: &Stock, cx: &Context) -> Flow {
        let ManaRider {
            restrict_valid: _,
            adds_no_counter,
            adds_keywords,
            adds_keywords_valid,
            adds_keywords_until,
            adds_counters,
            triggers_when_spent,
            persistent_mana: _,
            combat_mana: _,
        } = rider;
        self.spend(10)?;
        let maker = Context::new(Action::new(ActionKind::Mana, stock.source, cx.you(), None));
        let (spell, event) = (cx.host(), Event::Play(cx.action));
        for &ability in &triggers_when_spent.0 {
            let Some(trigger) = self.trigger(ability) else { continue };
            let scope = Scope { cx: Some(cx), ..maker.scope() };
            if !self.firings(trigger, &[event], scope).is_empty() {
                let origin = self.origin(&maker, Memory::default(), None);
                self.trigger_now(ability, origin);
                self.game
                    .triggering
                    .pending
                    .last_mut()
                    .into_iter()
                    .for_each(|cx| cx.events.push(event));
            }
        }
        if cx.action.kind != ActionKind::Spell {
            return Ok(());
        }
        if adds_no_counter.is_some_and(|which| {
            which == Shielded::True || !self.object(spell).is(Types::PERMANENT)
        }) {
            self.write(spell, Aspects::OTHER).cast.marks.insert(CastMarks::UNCOUNTERABLE);
        }
        if self.allows_action(adds_keywords_valid, cx.action, maker.scope()) {
            let duration = match adds_keywords_until {
                Some(KeywordsUntil::EndOfTurn) => Duration::UntilEndOfTurn,
                None => Duration::Permanent,
            };
            self.change(
                [spell],
                &Change::granting(adds_keywords).collect::<Changes>(),
                duration,
                &maker,
            );
        }
        if let Some(AddedCounters::Counters(filter, kind, amount)) = adds_counters
            && self.matches(filter, spell, maker.scope())
        {
            let amount = self.amount(amount, Scope { host: spell, ..maker.scope() });
            self.arrive_with_counters(spell, *kind, amount);
        }
        Ok(())
    }

    /// CR 700.14.
    #[cold]
    fn expend(&mut self, spent: &Spent, player: PlayerId) -> Flow {
        let earlier = self.history.spells().filter(|spell| spell.controller == player);
        let before: i32 = earlier.map(|spell| self.object(spell.source).cast.total_spent()).sum();
        let now = spent.stocks.iter().fold(0u32, |sum, stock| sum.saturating_add(stock.amount));
        self.spend(now as usize)?;
        (1..=now as i32)
            .try_for_each(|nth| self.announce(Did::new(Deed::Expend, player).amount(before + nth)))
    }
}
