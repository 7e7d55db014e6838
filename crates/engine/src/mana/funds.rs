//! What a player could pay with, worked out no further than is needed.
//!
//! Most questions are settled by a total, or by the roster's count of coins. Then come the bounds of
//! the wallet, then the sources that the roster keeps no count of, and last the planner.

use std::cell::OnceCell;

use super::wallet::{may_help, rivals};
use super::{Due, Purse, Supply, Terms};
use crate::prelude::*;

/// They hold only for the game that they were taken from, as it then was.
#[derive(Debug)]
pub(crate) struct Funds<'p> {
    player: PlayerId,
    /// The totals of their wallet, and its kinds of source.
    sure: u8,
    most: u8,
    others: OtherMana,
    /// What the mana that the roster keeps no count of could be.
    untallied_types: ManaTypes,
    basis: Basis,
    untallied: OnceCell<Box<Purse<'p>>>,
    purse: OnceCell<Box<Purse<'p>>>,
}

/// What the roster's count of coins is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Basis {
    /// It is all the mana that there is.
    Whole,
    /// There is more.
    Part,
    /// An effect has a say in using sources.
    Doubted,
    /// No short way is to be taken.
    Ignored,
}

impl<'p> Funds<'p> {
    #[inline(always)]
    pub fn of(game: &Game<'p>, player: PlayerId) -> Self {
        let coins = game.roster(player).coins.total();
        let (mut sure, mut most, mut others) = (coins, coins, OtherMana::empty());
        let (mut untallied_types, mut basis) = (ManaTypes::NONE, Basis::Whole);
        game.each_untallied(
            player,
            #[inline(always)]
            |mana| {
                sure = sure.saturating_add(mana.coin.count);
                most = most.saturating_add(mana.gain);
                untallied_types |= mana.types;
                (others, basis) = (others | mana.others, Basis::Part);
            },
        );
        if game.is_mana_meddled_with() {
            std::hint::cold_path();
            (sure, others, basis) = (0, OtherMana::all(), Basis::Doubted);
            untallied_types = ManaTypes::ALL;
            most = if game.may_have_more_mana() { u8::MAX } else { most };
        }
        Self {
            player,
            sure,
            most,
            others,
            untallied_types,
            basis,
            untallied: OnceCell::new(),
            purse: OnceCell::new(),
        }
    }

    /// Funds that take no short way.
    pub fn searched(game: &Game<'p>, player: PlayerId) -> Self {
        let (others, basis) = (OtherMana::all(), Basis::Ignored);
        let untallied_types = ManaTypes::ALL;
        Self { sure: 0, most: u8::MAX, others, untallied_types, basis, ..Self::of(game, player) }
    }

    /// The same player's in a copy of the game that has been changed, and so has rosters of its own.
    pub fn in_copy(&self, game: &Game<'p>) -> Self {
        match self.basis {
            Basis::Ignored => Self::searched(game, self.player),
            _ => Self::of(game, self.player),
        }
    }

    /// No more mana can be paid, unless it is [`LeastMana::PLENTY`].
    #[inline]
    pub fn reach(&self) -> u8 {
        self.most.min(LeastMana::PLENTY)
    }

    /// The same for an ability, which mana for spells does not help.
    #[inline]
    pub fn reach_of_abilities(&self) -> u8 {
        if may_help(self.others, None) { self.reach() } else { self.sure.min(LeastMana::PLENTY) }
    }

    /// Whether there may be so much mana of each type, taken by itself.
    #[inline]
    pub fn may_have(&self, game: &Game<'p>, symbols: [u8; 6]) -> bool {
        game.roster(self.player).coins.shortages(symbols).without(self.untallied_types).is_empty()
    }

    /// Whether some of it may ask what spell it is spent on.
    #[inline]
    pub fn is_choosy(&self) -> bool {
        rivals(self.others, Some(ActionKind::Spell))
    }

    /// Whether so much generic mana is there for the tapping.
    #[inline]
    pub fn is_sure_of(&self, mana: u8) -> bool {
        mana <= self.sure.min(Coin::MOST)
    }

    #[inline]
    pub fn may_cover(&self, game: &Game<'p>, needs: &Supply) -> bool {
        game.roster(self.player).coins.covers(needs)
            || match self.basis {
                Basis::Whole => false,
                Basis::Part | Basis::Doubted => game.wallet(self.player).may_cover(needs),
                Basis::Ignored => true,
            }
    }

    /// Whether a cost can be paid, if the bounds settle that.
    #[inline]
    pub fn judge(&self, game: &Game<'p>, needs: &Supply, kind: Option<ActionKind>) -> Option<bool> {
        let coins = &game.roster(self.player).coins;
        let is_all = || !may_help(self.others, kind) && self.sure == coins.total();
        match (self.basis, coins.covers(needs)) {
            (Basis::Whole | Basis::Part, true) => Some(true),
            (Basis::Whole, false) => Some(false),
            (Basis::Part, false) if needs.total() > self.most || is_all() => Some(false),
            (Basis::Part | Basis::Doubted, _) => game.wallet(self.player).judge(needs, kind),
            (Basis::Ignored, _) => None,
        }
    }

    #[inline]
    pub fn cover(&self, game: &Game<'p>, due: &Due, terms: &Terms) -> bool {
        let verdict = due.needs().filter(|_| terms.are_plain()).and_then(|mut needs| {
            let tapping = terms.tapping.iter().map(|&id| game.object(id));
            tapping.for_each(|permanent| game.set_aside(permanent, self.player, &mut needs));
            self.judge(game, &needs, terms.play.map(|play| play.kind))
        });
        verdict.unwrap_or_else(|| self.search(game, due, terms))
    }

    /// Whether a cost can be paid, from the sources themselves.
    #[inline(never)]
    pub fn search(&self, game: &Game<'p>, due: &Due, terms: &Terms) -> bool {
        let needs = due.needs().filter(|_| self.basis == Basis::Part && terms.are_plain());
        needs
            .and_then(|needs| game.weigh(needs, self.untallied(game), terms))
            .unwrap_or_else(|| game.can_pay_mana(due, self.purse(game), terms))
    }

    pub fn purse(&self, game: &Game<'p>) -> &Purse<'p> {
        self.purse.get_or_init(|| Box::new(game.purse(self.player)))
    }

    fn untallied(&self, game: &Game<'p>) -> &Purse<'p> {
        self.untallied.get_or_init(|| {
            let mut purse = Box::default();
            game.fill_purse(self.player, &game.roster(self.player).untallied, &mut purse);
            purse
        })
    }
}
