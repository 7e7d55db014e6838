//! Costs that a player may pay as a spell or ability resolves (CR 118.12).

use super::Bill;
use super::price::variables;
use crate::mana::Funds;
use crate::prelude::*;

impl<'p> Rules<'_, 'p> {
    /// Asks a player who can pay a cost whether to, and says if it was paid.
    #[inline(never)]
    pub(crate) fn offer_payment(
        &mut self,
        player: PlayerId,
        cost: &Cost,
        cx: &mut Context,
    ) -> Flow<bool> {
        self.offer_payment_times(player, cost, 1, cx)
    }

    /// The same, for a cost that is paid `times` times or not at all (CR 702.24a).
    pub(crate) fn offer_payment_times(
        &mut self,
        player: PlayerId,
        cost: &Cost,
        times: usize,
        cx: &mut Context,
    ) -> Flow<bool> {
        self.spend(times.saturating_mul(100))?;
        // Only a node's own cost has variables that nothing has defined yet (CR 107.3f).
        let own = cx.node.map(|node| self.catalog.node(node));
        let own = own.filter(|node| node.cost.as_ref().is_some_and(|own| std::ptr::eq(own, cost)));
        let pricing = own.and_then(|node| node.activation.as_ref()?.pricing.as_deref());
        let keyword = cx.action.ability.and_then(|id| self.catalog.ability(id).keyword);
        let quote = |game: &Game<'p>, cx: &Context| {
            let mut bill = Bill::new(player);
            // Mana is counted from the source as it last was (CR 608.2h), and it pays where it is.
            (0..times).for_each(|_| bill.add(game, cost, cx.scope()));
            bill.items.iter_mut().for_each(|item| item.host = cx.this);
            bill.terms.is_upkeep = keyword == Some(Keyword::CumulativeUpkeep);
            if let Some(pricing) = pricing.filter(|pricing| !pricing.x_types.is_empty()) {
                bill.mana.restrict_x(pricing.x_types.iter().copied().collect());
            }
            game.convert_for_any_cost(&mut bill);
            bill
        };
        let variables = own.map(|_| variables(&quote(self, cx), pricing)).unwrap_or_default();
        let free =
            cost.parts.is_empty() && cost.mana == ManaCost::default() && cost.generic.is_none();
        let forced = free && own.is_some()
            || cost.parts.iter().any(|part| matches!(part, CostPart::Mandatory));
        let (mut bill, funds) = (quote(self, cx), Funds::of(self, player));
        if self.find_values(&mut bill, &variables, pricing, cx, &funds, &quote).is_err()
            || !forced && !self.confirm(player, Purpose::Pay)?
        {
            return Ok(false);
        }
        let paid = self.or_rewind(|rules| {
            rules.choose_values(&variables, pricing, false, cx, &quote)?;
            rules.pay_bill(&mut quote(rules, cx), cx)
        })?;
        Ok(paid.is_ok())
    }
}
