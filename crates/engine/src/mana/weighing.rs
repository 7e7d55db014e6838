//! Judging a payment from its sources, with no plan: each that costs no mana adds to a [`Supply`].

use super::output::Output;
use super::sources::Source;
use super::{Purse, Supply, Terms};
use crate::prelude::*;

/// How many sources with a choice of several mana have each choice tried.
const MOST_FORKS: usize = 3;

/// The outputs of which a permanent gives one.
type Fork<'a> = SmallVec<[&'a Output; 6]>;

impl Supply {
    fn add_output(&mut self, output: &Output) {
        let fixed = ManaType::ALL.into_iter().map(ManaTypes::of).zip(output.fixed);
        for (types, count) in fixed.chain([(output.types, output.open)]).filter(|part| part.1 > 0) {
            self.add_many(types, u8::try_from(count).unwrap_or(u8::MAX));
        }
    }

    fn covers_with(&self, forks: &[Fork<'_>], needs: &Self) -> bool {
        let Some((fork, rest)) = forks.split_first() else { return self.covers(needs) };
        fork.iter().any(|output| {
            let mut supply = *self;
            supply.add_output(output);
            supply.covers_with(rest, needs)
        })
    }
}

impl Game<'_> {
    /// Whether a player's unspent mana, tallied coins and `untallied` sources cover a cost on plain
    /// terms, unless it takes the planner to tell.
    pub(super) fn weigh(
        &self,
        mut needs: Supply,
        untallied: &Purse<'_>,
        terms: &Terms,
    ) -> Option<bool> {
        let (player, mut forks) = (terms.player, SmallVec::<[Fork<'_>; MOST_FORKS]>::new());
        let mut supply = self.roster(player).coins;
        for permanent in terms.tapping.iter().map(|&id| self.object(id)) {
            if permanent.tallied.count > 0 {
                self.set_aside(permanent, player, &mut needs);
            }
        }
        for stock in &self.player(player).mana.stocks {
            if stock.rider.is_none_or(|node| self.may_spend(node, stock.source, terms)) {
                supply.add_many(stock.mana.into(), u8::try_from(stock.amount).unwrap_or(u8::MAX));
            }
        }
        let mut is_whole = true;
        for group in untallied.sources.chunk_by(|a, b| a.group == b.group) {
            let usable = group.iter().filter(|source| self.is_usable(source, terms));
            let is_free = |source: &&Source<'_>| {
                is_whole &= source.cost.is_none();
                source.cost.is_none()
            };
            let fork: Fork<'_> = usable.filter(is_free).map(|source| &source.output).pack();
            match fork[..] {
                [] => {}
                [only] => supply.add_output(only),
                _ if fork.iter().all(|output| output.total() == 1) => {
                    supply
                        .add_one(fork.iter().fold(ManaTypes::NONE, |all, it| all | it.all_types()));
                }
                _ if forks.len() < MOST_FORKS => forks.push(fork),
                _ => is_whole = false,
            }
        }
        let is_covered = supply.covers_with(&forks, &needs);
        (is_covered || is_whole).then_some(is_covered)
    }
}
