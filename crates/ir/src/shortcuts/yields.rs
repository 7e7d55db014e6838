//! What mana abilities come to.

use crate::effect::mana::{Mana, ManaEffect, ManaRider, ManaWord, ManaWords, Produced, Spending};
use crate::prelude::*;
use crate::{Effect, Threshold};

/// Mana that is there for the tapping: one of any of `types`, or `count` of the only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coin {
    pub types: ManaTypes,
    pub count: u8,
}

impl Coin {
    pub const NONE: Self = Self { types: ManaTypes::NONE, count: 0 };
    /// A greater amount is left to the search, so that sums of coins fit in a byte.
    pub const MOST: u8 = 100;

    /// What a mana ability adds, if it only taps a permanent for mana that is written, with or without a rider.
    pub(crate) fn of(root: &Node, zones: Zones) -> Self {
        let (types, count) = added(root);
        let is_written = |word: &ManaWord| matches!(word, ManaWord::Any | ManaWord::Type(_));
        let is_plain =
            tapped_for(root, zones).and_then(words_of).is_some_and(|it| it.iter().all(is_written))
                && (1..=Self::MOST).contains(&count)
                && (count == 1 || types.len() == 1);
        if is_plain { Self { types, count } } else { Self::NONE }
    }

    /// One mana of any of these types, if there are any.
    #[inline]
    pub fn one_of(types: ManaTypes) -> Self {
        Self { types, count: u8::from(!types.is_empty()) }
    }
}

bitflags::bitflags! {
    /// The mana abilities of an object that its [`Coin`] does not stand for.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct OtherMana: u8 {
        /// Mana that can be spent on spells alone.
        const FOR_SPELLS = 1 << 0;
        /// Mana with any other rider.
        const WITH_RIDER = 1 << 1;
        const WITHOUT_RIDER = 1 << 2;
        /// One works elsewhere than on the battlefield.
        const ELSEWHERE = 1 << 3;
        /// One needs no tapping.
        const UNTAPPING = 1 << 4;
        /// One would be a coin of one mana, but that the game settles its types. It has no rider.
        const VOUCHER = 1 << 5;
    }
}

/// What the mana abilities of an object come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ManaYield {
    pub coin: Coin,
    pub others: OtherMana,
    /// All of them together add no other type, and no more mana. [`Self::UNBOUNDED`] if that is not known.
    pub types: ManaTypes,
    pub most: u8,
    /// The same, less the mana that they cost.
    pub gain: u8,
}

impl ManaYield {
    pub const UNBOUNDED: u8 = u8::MAX;

    /// That of one mana ability, from its chain.
    pub(crate) fn of<'a>(root: &Node, chain: impl Iterator<Item = &'a Node>, zones: Zones) -> Self {
        let parts = root.cost.as_ref().map_or(&[][..], |cost| &cost.parts);
        let taps = parts.iter().any(|part| matches!(part, CostPart::Tap));
        let leaves = parts.iter().any(|part| matches!(part, CostPart::Sacrifice(_, Fodder::Host)));
        let (types, most) = chain.map(added).fold((ManaTypes::NONE, 0u8), |(types, most), more| {
            (types | more.0, most.saturating_add(more.1))
        });
        if let (coin @ Coin { count: 1.., .. }, None) = (Coin::of(root, zones), root.rider()) {
            return coin.into();
        }
        let mut others = root.rider().map_or(OtherMana::WITHOUT_RIDER, |rider| {
            let uses = &rider.restrict_valid;
            let is_for_spells =
                root.sub_ability.is_none() && !uses.is_empty() && uses.iter().all(is_on_spells);
            if is_for_spells { OtherMana::FOR_SPELLS } else { OtherMana::WITH_RIDER }
        });
        others.set(OtherMana::ELSEWHERE, zones != Zones::BATTLEFIELD);
        others.set(OtherMana::UNTAPPING, !taps);
        others.set(OtherMana::VOUCHER, most == 1 && is_voucher(root, zones));
        let most = if taps || leaves { most } else { Self::UNBOUNDED };
        let price = Threshold::of(root, false).mana;
        let gain = if most == Self::UNBOUNDED { most } else { most.saturating_sub(price) };
        Self { coin: Coin::NONE, others, types, most, gain }
    }

    /// That of an object with both.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let mut others = self.others | other.others;
        let coin = match (self.coin.count, other.coin.count) {
            (0, _) => other.coin,
            (_, 0) => self.coin,
            (1, 1) => Coin::one_of(self.coin.types | other.coin.types),
            _ => {
                others |= OtherMana::WITHOUT_RIDER;
                self.coin
            }
        };
        let both = |ours: u8, theirs| match others.contains(OtherMana::UNTAPPING) {
            true => ours.saturating_add(theirs),
            false => ours.max(theirs),
        };
        Self {
            coin,
            others,
            types: self.types | other.types,
            most: both(self.most, other.most),
            gain: both(self.gain, other.gain),
        }
    }

    /// The same, with nothing to be sure of.
    pub fn doubted(self) -> Self {
        let mut others = self.others;
        others.set(OtherMana::WITHOUT_RIDER, self.most > 0);
        Self { coin: Coin::NONE, others, gain: self.most, ..self }
    }
}

impl From<Coin> for ManaYield {
    #[inline]
    fn from(coin: Coin) -> Self {
        let Coin { types, count } = coin;
        Self { coin, others: OtherMana::empty(), types, most: count, gain: count }
    }
}

impl Node {
    /// What it says of spending the mana that it adds.
    #[inline]
    pub fn rider(&self) -> Option<&ManaRider> {
        if let Effect::Mana(effect) = &self.effect { effect.rider() } else { None }
    }
}

fn is_on_spells(spending: &Spending) -> bool {
    matches!(spending, Spending::On(filter) if filter.is_only_spells())
}

/// The types that a node could add, and how much at the most.
fn added(node: &Node) -> (ManaTypes, u8) {
    let unknown = (ManaTypes::ALL, ManaYield::UNBOUNDED);
    let types_of = |words: &[ManaWord]| {
        words.iter().fold(ManaTypes::NONE, |types, word| match word {
            ManaWord::Type(mana) => types.with(*mana),
            ManaWord::Any | ManaWord::Chosen | ManaWord::Identity => types | ManaTypes::COLORED,
        })
    };
    let (types, amount, kinds) = match &node.effect {
        Effect::Mana(ManaEffect::Mana(effect)) if effect.each.is_none() => {
            let Mana { produced, amount, .. } = &**effect;
            match produced {
                Produced::All(ManaWords(words)) => (types_of(words), amount, words.len()),
                Produced::Combination(ManaWords(words)) => (types_of(words), amount, 1),
                Produced::Different => (ManaTypes::COLORED, amount, 1),
                _ => return unknown,
            }
        }
        Effect::Mana(ManaEffect::ManaReflected(effect)) => (ManaTypes::ALL, &effect.amount, 1),
        Effect::Mana(_) => return unknown,
        _ => return (ManaTypes::NONE, 0),
    };
    let Amount::Fixed(amount) = amount else { return (types, ManaYield::UNBOUNDED) };
    let most = u8::try_from(((*amount).max(0) as usize).saturating_mul(kinds));
    (types, most.unwrap_or(ManaYield::UNBOUNDED))
}

fn is_voucher(root: &Node, zones: Zones) -> bool {
    root.rider().is_none()
        && tapped_for(root, zones).is_some_and(|effect| match effect {
            ManaEffect::ManaReflected(effect) => effect.defined.is_none(),
            _ => words_of(effect).is_some(),
        })
}

/// The effect of a mana ability that does nothing else, and only takes tapping its permanent.
fn tapped_for(root: &Node, zones: Zones) -> Option<&ManaEffect> {
    let Node {
        effect: Effect::Mana(effect),
        cost: Some(Cost { mana, generic: None, parts }),
        activation: None,
        targeting: None,
        conditions: None,
        unless: None,
        riders: None,
        sub_ability: None,
    } = root
    else {
        return None;
    };
    let only_taps = matches!(parts[..], [CostPart::Tap]) && *mana == ManaCost::default();
    (only_taps && zones == Zones::BATTLEFIELD).then_some(effect)
}

/// The words for its types, if all that an effect does is add such mana for its controller.
fn words_of(effect: &ManaEffect) -> Option<&[ManaWord]> {
    let ManaEffect::Mana(effect) = effect else { return None };
    match &**effect {
        Mana {
            produced: Produced::All(ManaWords(words)) | Produced::Combination(ManaWords(words)),
            amount: _,
            each: None,
            defined: None,
            chooser: None,
            optional: false,
            rider: _,
        } => Some(words),
        _ => None,
    }
}
