//! Mana pools (CR 106.4).

use cardc_ir::statics::{ManaBurn, UnspentMana};

use crate::prelude::*;

/// How much mana of each [`ManaType`].
pub(crate) type Amounts = [u16; 6];

/// Some unspent mana that is all alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stock {
    pub mana: ManaType,
    pub amount: u32,
    pub source: ObjectId,
    pub snow: bool,
    /// The node that added it, if that says how it may be spent, what then happens or how long it lasts.
    pub rider: Option<NodeId>,
}

/// A player's unspent mana.
#[derive(CloneInPlace, Debug, Default)]
pub struct ManaPool {
    pub(crate) stocks: Vec<Stock>,
}

impl ManaPool {
    pub fn amount(&self, mana: ManaType) -> u32 {
        let stocks = self.stocks.iter().filter(|stock| stock.mana == mana);
        stocks.fold(0, |sum, stock| sum.saturating_add(stock.amount))
    }

    pub fn total(&self) -> u32 {
        self.stocks.iter().fold(0, |sum, stock| sum.saturating_add(stock.amount))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stocks.is_empty()
    }

    pub(crate) fn add(&mut self, new: Stock) {
        match self.stocks.last_mut().filter(|last| Stock { amount: new.amount, ..**last } == new) {
            Some(last) => last.amount = last.amount.saturating_add(new.amount),
            None => self.stocks.push(new),
        }
    }
}

impl Game<'_> {
    #[inline]
    pub(crate) fn pool_mut(&mut self, player: PlayerId) -> &mut ManaPool {
        self.casting.lulls.enrich(player);
        &mut self.write_player(player, Aspects::MANA).mana
    }

    /// Whether some mana outlasts the step that is ending.
    fn keeps(&self, player: PlayerId, stock: &Stock) -> bool {
        let step = self.turn.step;
        stock.rider.and_then(|node| self.rider(node)).is_some_and(|rider| {
            rider.persistent_mana && step != Step::Cleanup
                || rider.combat_mana && step.is_combat() && step != Step::EndCombat
        }) || self.statics().any(|(UnspentMana { valid_player, mana_type }, scope)| {
            self.allows(valid_player, player, scope)
                && mana_type.is_none_or(|mana| mana == stock.mana)
        })
    }
}

impl Rules<'_, '_> {
    /// Adds mana to a player's pool. `tapped` says that `source` was tapped for it (CR 106.12).
    pub(crate) fn add_mana(
        &mut self,
        player: PlayerId,
        source: ObjectId,
        mana: Amounts,
        tapped: bool,
        rider: Option<NodeId>,
    ) -> Flow {
        if mana == [0; 6] {
            return Ok(());
        }
        let proposed = self.propose(Event::AddMana { player, source, mana, tapped })?;
        let Some(event @ Event::AddMana { player, mana, .. }) = proposed else { return Ok(()) };
        let snow = self.object(source).is(Types::SNOW);
        for (mana, amount) in ManaType::ALL.into_iter().zip(mana).filter(|entry| entry.1 > 0) {
            self.pool_mut(player).add(Stock { mana, amount: amount.into(), source, snow, rider });
        }
        self.announce(event)
    }

    /// CR 500.5.
    #[inline]
    pub(crate) fn empty_mana_pools(&mut self) -> Flow {
        if self.has_unspent_mana() { self.empty_each_pool() } else { Ok(()) }
    }

    #[inline(never)]
    fn empty_each_pool(&mut self) -> Flow {
        for player in self.seats() {
            if !self.player(player).mana.is_empty() {
                self.lose_mana(player, |game, stock| !game.keeps(player, stock))?;
            }
        }
        Ok(())
    }

    /// Takes some of a player's unspent mana away, and gives it.
    pub(crate) fn lose_mana(
        &mut self,
        player: PlayerId,
        goes: impl Fn(&Game<'_>, &Stock) -> bool,
    ) -> Flow<SmallVec<[Stock; 4]>> {
        let mut stocks = std::mem::take(&mut self.pool_mut(player).stocks);
        let mut lost: SmallVec<[Stock; 4]> =
            stocks.extract_if(.., |stock| goes(self, stock)).collect();
        self.pool_mut(player).stocks = stocks;
        if !lost.is_empty() && self.may_be_replaced(EventKind::Deed(Deed::EmptyMana)) {
            self.game.pipeline.replacing.fading = lost.into_vec();
            self.propose(Did::new(Deed::EmptyMana, player).into())?;
            lost = std::mem::take(&mut self.game.pipeline.replacing.fading).into();
        }
        if self.statics::<ManaBurn>().next().is_some() {
            let amount =
                lost.iter().fold(0i32, |sum, stock| sum.saturating_add_unsigned(stock.amount));
            self.lose_life(player, amount)?;
        }
        Ok(lost)
    }
}
