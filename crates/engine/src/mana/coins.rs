//! The short way to pay: with mana that is unspent, or there for the tapping.

use arrayvec::ArrayVec;

use super::spare::Spare;
use super::supply::word;
use super::wallet::rivals;
use super::{Amounts, Due, Spent, Stock, Supply, Terms};
use crate::casting::Refusal;
use crate::dispatch::{Held, Signal};
use crate::prelude::*;

/// A [`Coin`] that a player has.
#[derive(Clone, Copy, Debug)]
struct Piece {
    /// `None` for unspent mana.
    source: Option<ObjectId>,
    coin: Coin,
    rider: Option<NodeId>,
    reluctance: Reluctance,
}

bitflags::bitflags! {
    /// Why a player would rather spend another piece. A later reason outweighs all the earlier ones.
    #[derive(Clone, Copy, Debug)]
    struct Reluctance: u8 {
        /// It adds more than is needed.
        const WASTEFUL = 1 << 0;
        /// Mana with a rider is of less use elsewhere, or does something here.
        const RIDERLESS = 1 << 1;
        const UNTAPPED = 1 << 2;
        /// A creature, or a permanent that has other uses while untapped.
        const USEFUL = 1 << 3;
        const SPENT = 1 << 4;
    }
}

/// A payment that takes others than the first so many coins is left to the planner.
const MOST_PIECES: usize = 64;

/// A cost that coins could pay.
pub(crate) struct Charge<'a> {
    player: PlayerId,
    play: Option<Action>,
    generic: u8,
    /// Its other symbols, as a [`word`].
    plain: u64,
    /// The permanents that the rest of the cost taps.
    tapping: &'a [ObjectId],
    /// All that riders could ask about, unless the cost is just what is written.
    terms: Option<&'a Terms>,
}

impl<'a> Charge<'a> {
    /// That of a play that costs just what is written.
    #[inline]
    pub fn fixed(cost: &ManaCost, action: Action, tapping: &'a [ObjectId]) -> Option<Self> {
        let generic = u8::try_from(cost.generic).ok().filter(|_| cost.special.is_empty())?;
        let (player, play) = (action.controller, Some(action));
        Some(Self { player, play, generic, plain: word(cost.plain), tapping, terms: None })
    }

    #[inline]
    pub(super) fn of(due: &Due, terms: &'a Terms) -> Option<Self> {
        let is_plain = due.special.is_empty() && due.least() <= Coin::MOST.into();
        (is_plain && terms.are_plain()).then(|| Self {
            player: terms.player,
            play: terms.play,
            generic: due.generic as u8,
            plain: word(due.plain.map(|count| count as u8)),
            tapping: &terms.tapping,
            terms: Some(terms),
        })
    }
}

type Pieces = ArrayVec<Piece, MOST_PIECES>;

/// A source that is tapped for so much of a type.
#[derive(Clone, Copy)]
pub(crate) struct Tapping {
    pub source: ObjectId,
    pub mana: ManaType,
    pub count: u8,
    pub rider: Option<NodeId>,
}

/// The sources to tap, and the mana that is then taken from the pool.
struct Payment<'a> {
    taps: &'a mut ArrayVec<Tapping, MOST_PIECES>,
    mana: Amounts,
    /// How much more the sources add than is taken.
    surplus: i32,
}

fn supply_of(pieces: &[Piece]) -> Supply {
    let mut supply = Supply::NONE;
    pieces.iter().for_each(|piece| supply.add_many(piece.coin.types, piece.coin.count));
    supply
}

impl<'p> Game<'p> {
    /// Lists a player's coins, and says whether there is nothing that they would rather pay with.
    #[inline]
    fn list_pieces(&self, charge: &Charge<'_>, vouchers: bool, pieces: &mut Pieces) -> bool {
        for stock in &self.player(charge.player).mana.stocks {
            std::hint::cold_path();
            let (Ok(count @ 1..), None, false) =
                (u8::try_from(stock.amount), stock.rider, pieces.is_full())
            else {
                return false;
            };
            let coin = Coin { types: stock.mana.into(), count };
            pieces.push(Piece {
                source: None,
                coin,
                rider: None,
                reluctance: Reluctance::RIDERLESS,
            });
        }
        for source in self.sources_of(charge.player).filter(|source| !source.is_tapped()) {
            let (coin, rider) = if source.tallied.count > 0 {
                (source.tallied, None)
            } else {
                let mana = source.mana_now();
                match rivals(mana.others, charge.play.map(|play| play.kind))
                    .then(|| self.rival_of(source, charge))
                    .flatten()
                {
                    None if vouchers && mana.coin.count == 0 => (self.voucher_of(source), None),
                    None => (mana.coin, None),
                    Some(rival)
                        if rival.scrip.count > 0
                            && self.can_pay_tap(source)
                            && self.takes_coins_as_written(source) =>
                    {
                        rival.taps_for()
                    }
                    Some(_) => return false,
                }
            };
            if coin.count > 0 && charge.tapping.iter().all(|&id| id != source.id) {
                let is_useful = source.is(Types::CREATURE) | !source.summary.acts_in.is_empty();
                let mut reluctance = Reluctance::UNTAPPED;
                reluctance.set(Reluctance::USEFUL, is_useful);
                reluctance.set(Reluctance::RIDERLESS, rider.is_none());
                let piece = Piece { source: Some(source.id), coin, rider, reluctance };
                if pieces.try_push(piece).is_err() {
                    break;
                }
            }
        }
        true
    }

    /// An ability of a source that has mana with a rider which could go to a charge.
    #[inline(never)]
    fn rival_of(&self, source: &Object, charge: &Charge<'_>) -> Option<&'p Ability> {
        let has_colorless = charge.plain >> (8 * ManaType::Colorless as u32) > 0;
        let written = Terms { play: charge.play, has_colorless, ..Terms::new(charge.player) };
        let suits =
            |root: NodeId| self.may_spend(root, source.id, charge.terms.unwrap_or(&written));
        let mut abilities = self.abilities(source).map(|Held { ability, .. }| ability);
        abilities.find(|ability| {
            rivals(ability.mana.others, Some(ActionKind::Spell))
                && ability.node().is_some_and(suits)
        })
    }

    /// For each type, how gladly a player would be without one mana of it.
    #[inline]
    fn spare_types(&self, player: PlayerId, pieces: &[Piece]) -> Spare {
        // A count that overflows makes for a poorer choice, and no wrong one.
        let hand = self.cards(player, Zone::Hand).iter().map(|&card| self.occupant(card));
        let wanted = hand.map(|card| word(card.summary.symbols)).fold(0, u64::wrapping_add);
        let mut spare = Spare::beyond(wanted);
        pieces.iter().for_each(|piece| spare.add(piece.coin.types));
        spare
    }

    /// Picks pieces for the coloured symbols, then whatever is most to spare. Says whether they suffice.
    #[inline(always)]
    fn plan_with(&self, charge: &Charge<'_>, pieces: &mut [Piece], plan: &mut Payment<'_>) -> bool {
        let mut needed = charge.plain;
        let mut spare = if pieces.len() > 1 {
            self.spare_types(charge.player, pieces)
        } else {
            Spare::default()
        };
        while let Some(&mana) = ManaType::ALL.get(needed.trailing_zeros() as usize / 8) {
            let shift = 8 * mana as u32;
            needed -= 1 << shift;
            let (rest, is_last) = ((needed >> shift) as u8, needed >> shift >> 8 == 0);
            let leaves_enough = |pieces: &[Piece], at: usize| {
                let types = pieces[at].coin.types;
                types.contains(mana)
                    && (is_last || types == mana.into() || {
                        let [symbols @ .., _, _] = needed.to_le_bytes();
                        let mut needs = Supply::needed(0, symbols, &[]).unwrap_or(Supply::ENDLESS);
                        needs.add_one(types);
                        supply_of(pieces).covers(&needs)
                    })
            };
            let Some(at) = best_piece(pieces, rest, &spare, leaves_enough) else {
                return false;
            };
            plan.take(&mut pieces[at], mana, &mut spare);
        }
        for rest in (0..charge.generic).rev() {
            let best = best_piece(pieces, rest, &spare, |_, _| true);
            let Some((at, mana)) =
                best.and_then(|at| Some((at, pieces[at].coin.types.iter().next()?)))
            else {
                return false;
            };
            plan.take(&mut pieces[at], mana, &mut spare);
        }
        true
    }
}

/// The piece that `fits` which a player would most gladly spend, with `rest` such symbols to come.
#[inline(always)]
fn best_piece(
    pieces: &[Piece],
    rest: u8,
    spare: &Spare,
    fits: impl Fn(&[Piece], usize) -> bool,
) -> Option<usize> {
    let key = |reluctance: Reluctance| u32::from(reluctance.bits()) << 24;
    let mut best = (key(Reluctance::SPENT), usize::MAX);
    for (at, &Piece { coin, mut reluctance, .. }) in pieces.iter().enumerate() {
        let is_wasteful = reluctance.contains(Reluctance::UNTAPPED) & (coin.count > rest + 1);
        reluctance |= if is_wasteful { Reluctance::WASTEFUL } else { Reluctance::empty() };
        let key = key(reluctance) | spare.scarcity(coin.types);
        if key < best.0 && fits(pieces, at) {
            best = (key, at);
        }
    }
    (best.1 < pieces.len()).then_some(best.1)
}

impl Payment<'_> {
    #[inline(always)]
    fn take(&mut self, piece: &mut Piece, mana: ManaType, spare: &mut Spare) {
        if let Some(source) = piece.source.take() {
            self.taps.push(Tapping { source, mana, count: piece.coin.count, rider: piece.rider });
            self.surplus += i32::from(piece.coin.count);
        }
        spare.take(piece.coin.types);
        piece.coin.count -= 1;
        piece.reluctance &= Reluctance::RIDERLESS;
        piece.reluctance.set(Reluctance::SPENT, piece.coin.count == 0);
        self.mana[mana as usize] += 1;
        self.surplus -= 1;
    }
}

impl Rules<'_, '_> {
    /// Pays a cost with coins, if that is the way to pay it. Where tapping did not give what it should,
    /// the mana is left in the pool.
    #[inline]
    pub(crate) fn pay_with_coins(&mut self, charge: &Charge<'_>, spent: &mut Spent) -> Flow<bool> {
        let is_free = (charge.generic, charge.plain) == (0, 0);
        if is_free || self.spend_coins(charge, false, spent)? {
            return Ok(true);
        }
        std::hint::cold_path();
        Ok(self.has_vouchers(charge.player) && self.spend_coins(charge, true, spent)?)
    }

    #[inline(never)]
    fn spend_coins(
        &mut self,
        charge: &Charge<'_>,
        vouchers: bool,
        spent: &mut Spent,
    ) -> Flow<bool> {
        let (player, mut pieces) = (charge.player, Pieces::new());
        let mut plan = Payment { taps: &mut ArrayVec::new(), mana: [0; 6], surplus: 0 };
        if self.is_mana_meddled_with()
            || self.agent.picks_mana_sources(player)
            || !self.list_pieces(charge, vouchers, &mut pieces)
            || !self.plan_with(charge, &mut pieces, &mut plan)
        {
            return Ok(false);
        }
        let sources = plan.taps.iter().fold(Slots::NONE, |all, tap| all | Slots::of(tap.source));
        // Mana that is spent as it is added need not pass through the pool.
        if plan.surplus == 0 && self.player(player).mana.is_empty() && self.taps_unseen(sources) {
            for &tapping in plan.taps.iter() {
                spent.stocks.push(self.tap_unseen(player, tapping)?);
            }
            return Ok(true);
        }
        self.pay_by_way_of_pool(player, &mut plan, spent)
    }

    #[inline(never)]
    fn pay_by_way_of_pool(
        &mut self,
        player: PlayerId,
        plan: &mut Payment<'_>,
        spent: &mut Spent,
    ) -> Flow<bool> {
        for &tapping in plan.taps.iter() {
            self.tap_for_mana(player, tapping)?;
        }
        let stocks = &mut self.game.pool_mut(player).stocks;
        let is_planned = |stock: &&Stock| {
            stock.rider.is_none()
                || plan.taps.iter().any(|it| (it.source, it.rider) == (stock.source, stock.rider))
        };
        for stock in stocks.iter().filter(is_planned) {
            let left = &mut plan.mana[stock.mana as usize];
            let amount = stock.amount.min((*left).into());
            *left -= amount as u16;
            spent.stocks.push(Stock { amount, ..*stock });
        }
        if plan.mana != [0; 6] || spent.stocks.len() < stocks.len() {
            spent.stocks.clear();
            return Ok(false);
        }
        if stocks[..] == spent.stocks[..] {
            stocks.clear();
        } else {
            stocks
                .iter_mut()
                .zip(&spent.stocks)
                .for_each(|(all, taken)| all.amount -= taken.amount);
            stocks.retain(|stock| stock.amount > 0);
            spent.stocks.retain(|stock| stock.amount > 0);
        }
        Ok(true)
    }

    /// Activates the mana ability of a permanent that does no more than tap for this mana.
    #[inline]
    pub(crate) fn tap_for_mana(&mut self, player: PlayerId, tapping: Tapping) -> Flow {
        if !self.taps_unseen(Slots::of(tapping.source)) {
            return self.tap_openly_for_mana(player, tapping);
        }
        let stock = self.tap_unseen(player, tapping)?;
        self.pool_mut(player).add(stock);
        Ok(())
    }

    /// Whether nothing and nobody would take notice of these being tapped for mana.
    #[inline(always)]
    fn taps_unseen(&mut self, objects: Slots) -> bool {
        const TOPICS: Topics =
            EventKind::Tap.topic().with(EventKind::AddMana.topic()).with(Topics::ABILITY);
        !self.observed && self.is_unnoticed(Signal { topics: TOPICS, objects }, Aspects::MANA)
    }

    #[inline(always)]
    fn tap_unseen(&mut self, player: PlayerId, tapping: Tapping) -> Flow<Stock> {
        let Tapping { source, mana, count, rider } = tapping;
        let snow = self.occupant(source).is(Types::SNOW);
        Refusal::NotEnoughMana.unless(self.set_tapped(source, true)).map_err(Halt::Illegal)?;
        self.note_unheard(|| Event::Tap { object: source, by: player });
        Ok(Stock { mana, amount: count.into(), source, snow, rider })
    }

    #[inline(never)]
    fn tap_openly_for_mana(&mut self, player: PlayerId, tapping: Tapping) -> Flow {
        let Tapping { source, mana: kind, count, rider } = tapping;
        let object = self.object(source);
        let ability = if (count, rider) == (1, None) && object.intrinsic_mana().contains(kind) {
            Some(AbilityId::new(RuleCard::BasicLand.id(), kind as u16))
        } else {
            let is_it = |(coin, node): (Coin, _)| {
                coin.types.contains(kind) && (coin.count, node) == (count, rider)
            };
            let is_worth_it = |held: &Held<'_>| self.worth(object, *held).contains(kind);
            let coin = self.abilities(object).find(|held| is_it(held.ability.taps_for()));
            coin.or_else(|| self.abilities(object).find(is_worth_it)).map(|held| held.id)
        };
        let action = Action::new(ActionKind::Mana, source, player, ability);
        let mut mana = [0; 6];
        mana[kind as usize] = count.into();
        self.caused_by(action, |rules| {
            Refusal::NotEnoughMana.unless(rules.tap_one(source, player)?).map_err(Halt::Illegal)?;
            rules.mention(Event::Play(action))?;
            rules.add_mana(player, source, mana, true, rider)
        })
    }
}
