//! Bounds on the mana that a player could come by.
//!
//! Most sources only tap for mana, and the compiler has put a bound on the rest. So a cost is nearly
//! always either covered by the former or beyond both, and no ability need be looked at.

use cardc_ir::statics::ActivateAbilityAsIfHaste;

use super::Supply;
use crate::prelude::*;

/// The statics by which a source may give more mana than its own abilities say.
const HELPING: Topics =
    Static::EASES_ABILITIES.with(crate::dispatch::topic_of::<ActivateAbilityAsIfHaste>());
const MEDDLING: Topics = HELPING.with(Static::HINDERS_ABILITIES);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Wallet {
    /// What is unspent, or there for the tapping.
    sure: Supply,
    most: Supply,
    /// The kinds of source that make the difference.
    others: OtherMana,
}

/// Whether there is mana with a rider, which a player would rather spend on a play than coins.
#[inline]
pub(super) fn rivals(others: OtherMana, kind: Option<ActionKind>) -> bool {
    others.contains(OtherMana::WITH_RIDER)
        || others.contains(OtherMana::FOR_SPELLS) && kind == Some(ActionKind::Spell)
}

/// Whether there is more than coins that could go to such a payment.
#[inline]
pub(super) fn may_help(others: OtherMana, kind: Option<ActionKind>) -> bool {
    rivals(others, kind) || others.contains(OtherMana::WITHOUT_RIDER)
}

impl Wallet {
    #[inline]
    pub fn may_cover(&self, needs: &Supply) -> bool {
        self.most.covers(needs)
    }

    /// Whether a cost can be paid, if the bounds settle that.
    #[inline]
    pub fn judge(&self, needs: &Supply, kind: Option<ActionKind>) -> Option<bool> {
        if self.sure.covers(needs) {
            return Some(true);
        }
        (!may_help(self.others, kind) || !self.may_cover(needs)).then_some(false)
    }
}

impl Game<'_> {
    /// Whether an effect has a say in using some source of mana, or in what it adds.
    #[inline]
    pub(super) fn is_mana_meddled_with(&self) -> bool {
        self.watches_mana() || self.may_have_less_mana()
    }

    /// Whether such an effect could keep a source from giving what its own abilities say. A trigger cannot.
    #[inline]
    fn may_have_less_mana(&self) -> bool {
        self.may_be_replaced(EventKind::AddMana)
            || self.index.statics.topics.intersects(MEDDLING)
            || !self.casting.activating.is_empty()
    }

    /// Whether such an effect could make a source give more than its own abilities say.
    #[cold]
    pub(super) fn may_have_more_mana(&self) -> bool {
        self.watches_mana() || self.index.statics.topics.intersects(HELPING)
    }

    #[inline(never)]
    pub(crate) fn wallet(&self, player: PlayerId) -> Wallet {
        let coins = self.roster(player).coins;
        let (mut sure, mut most, mut others) = (coins, coins, OtherMana::empty());
        self.each_untallied(
            player,
            #[inline(always)]
            |mana| {
                sure.add_many(mana.coin.types, mana.coin.count);
                most.add_bought(mana.types, mana.most, mana.gain);
                others |= mana.others;
            },
        );
        if self.is_mana_meddled_with() {
            sure = if self.may_have_less_mana() { Supply::NONE } else { sure };
            others = OtherMana::all();
            most = if self.may_have_more_mana() { Supply::ENDLESS } else { most };
        }
        Wallet { sure, most, others }
    }

    /// Gives the mana that a player's roster keeps no count of.
    #[inline(always)]
    pub(super) fn each_untallied(&self, player: PlayerId, mut visit: impl FnMut(ManaYield)) {
        for source in self.roster(player).untallied.iter().map(|&id| self.occupant(id)) {
            if !source.is_spent() {
                visit(source.mana_now());
            }
        }
        if self.index.has_hidden_sources || !self.player(player).mana.is_empty() {
            std::hint::cold_path();
            self.offstage_mana(player).into_iter().for_each(visit);
        }
    }

    /// Unspent mana, and cards that make mana from a hand.
    #[inline(never)]
    fn offstage_mana(&self, player: PlayerId) -> SmallVec<[ManaYield; 4]> {
        let unspent = self.player(player).mana.stocks.iter().map(|stock| {
            let count = u8::try_from(stock.amount).unwrap_or(u8::MAX);
            let coin = ManaYield::from(Coin { types: stock.mana.into(), count });
            let ridden = ManaYield { coin: Coin::NONE, others: OtherMana::WITH_RIDER, ..coin };
            if stock.rider.is_none() { coin } else { ridden }
        });
        let hand = self.cards(player, Zone::Hand).iter().map(|&id| self.occupant(id).summary.mana);
        let hidden = hand.filter(|mana| mana.others.contains(OtherMana::ELSEWHERE));
        unspent.chain(hidden.map(ManaYield::doubted)).pack()
    }

    /// Has a cost need a permanent's own mana as well, since the rest of the cost taps it.
    #[inline]
    pub(crate) fn set_aside(&self, permanent: &Object, payer: PlayerId, needs: &mut Supply) {
        let Coin { types, count } = match permanent.tallied {
            coin @ Coin { count: 1.., .. } if !permanent.is_tapped() => coin,
            _ => permanent.mana_now().coin,
        };
        if count > 0 && permanent.controller == payer {
            needs.add_many(types, count);
        }
    }
}

impl Object {
    /// Whether it has no more mana to give until it untaps.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.is_tapped() && !self.summary.mana.others.contains(OtherMana::UNTAPPING)
    }

    /// What the mana abilities of a permanent come to, as it stands.
    #[inline(always)]
    pub(super) fn mana_now(&self) -> ManaYield {
        let can_tap = !self.is_tapped() && !self.is_summoning_sick();
        let mut written = self.summary.mana;
        if self.layered.intersects(Layered::LOST_PRINTED | Layered::LOST_SOME)
            || self.summary.changes_own_cost
        {
            std::hint::cold_path();
            written = written.doubted();
        }
        match self.intrinsic_mana() {
            _ if !can_tap && written.others.contains(OtherMana::UNTAPPING) => written.doubted(),
            _ if !can_tap => ManaYield::default(),
            ManaTypes::NONE => written,
            types => ManaYield::from(Coin::one_of(types)).join(written),
        }
    }
}
