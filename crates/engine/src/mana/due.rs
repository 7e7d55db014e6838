//! Mana that is to be paid, and the terms on which it may be.

use super::{Aid, Supply};
use crate::prelude::*;

/// A total mana cost as it is built up (CR 601.2f).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Due {
    pub generic: u32,
    pub plain: [u32; 6],
    pub special: SmallVec<[ManaSymbol; 8]>,
    /// How much of the generic mana is for X.
    pub for_x: u32,
    /// If the total may not fall, how many symbols can be paid with life before it would.
    pub slack: Option<u32>,
    /// What is taken off the generic halves of hybrid symbols, whichever the player pays so.
    pub credit: u32,
}

impl Due {
    #[inline]
    pub fn of(cost: &ManaCost) -> Self {
        let mut due = Self::default();
        due.add(cost, 0);
        due
    }

    #[inline]
    pub fn add(&mut self, cost: &ManaCost, x: i32) {
        let for_x = u32::from(cost.x).saturating_mul(x.max(0) as u32);
        self.for_x = self.for_x.saturating_add(for_x);
        self.add_generic(cost.generic.saturating_add(for_x));
        for (count, &more) in self.plain.iter_mut().zip(&cost.plain) {
            *count = count.saturating_add(more.into());
        }
        if !cost.special.is_empty() {
            self.special.extend_from_slice(&cost.special);
        }
    }

    #[inline]
    pub fn add_generic(&mut self, amount: u32) {
        self.generic = self.generic.saturating_add(amount);
    }

    /// CR 118.7a. What is left over goes to the generic halves of hybrid symbols.
    pub fn reduce_generic(&mut self, amount: u32) {
        // The player takes it off the part that may be restricted.
        self.for_x = self.for_x.saturating_sub(amount);
        self.credit = self.credit.saturating_add(amount.saturating_sub(self.generic));
        self.generic = self.generic.saturating_sub(amount);
    }

    /// Removes one symbol that one of these types would pay, if there is one.
    pub fn remove_symbol(&mut self, types: ManaTypes) -> bool {
        if let Some(mana) = types.iter().find(|&mana| self.plain[mana as usize] > 0) {
            self.plain[mana as usize] -= 1;
            return true;
        }
        let at = self.special.iter().position(|symbol| symbol.types.intersects(types));
        at.map(|at| self.special.remove(at)).is_some()
    }

    /// Removes the symbols of `less` other than generic ones, and says how many it lacked (CR 118.7b).
    pub fn remove_symbols(&mut self, less: &Self) -> u32 {
        let plain = ManaType::ALL.into_iter().zip(less.plain);
        let plain = plain.flat_map(|(mana, count)| (0..count).map(move |_| ManaTypes::of(mana)));
        let symbols = plain.chain(less.special.iter().map(|symbol| symbol.types));
        symbols.filter(|&types| !self.remove_symbol(types)).count() as u32
    }

    /// Makes it cost at least so much mana.
    pub fn raise_to(&mut self, least: u32) {
        self.add_generic(least.saturating_sub(self.symbols()));
        self.slack = Some(self.symbols() - least);
    }

    /// Lets only mana of these types pay for X.
    pub fn restrict_x(&mut self, types: ManaTypes) {
        let amount = std::mem::take(&mut self.for_x).min(self.generic);
        match (types.iter().next(), types.len()) {
            (Some(mana), 1) => {
                self.plain[mana as usize] = self.plain[mana as usize].saturating_add(amount)
            }
            _ => {
                let symbol = ManaSymbol { types, fallback: Fallback::Nothing };
                self.special.extend((0..amount).map(|_| symbol));
            }
        }
        self.generic -= amount;
    }

    /// How many of its symbols have a type.
    pub fn symbols_of(&self, mana: ManaType) -> u32 {
        let special = self.special.iter().filter(|symbol| symbol.types.contains(mana));
        self.plain[mana as usize].saturating_add(special.count() as u32)
    }

    /// The least mana that pays it without life.
    pub fn symbols(&self) -> u32 {
        self.least().saturating_add(self.phyrexian() as u32)
    }

    /// The least mana that pays it.
    #[inline]
    pub fn least(&self) -> u32 {
        let special = self.special.len() - self.phyrexian() - self.waived();
        self.plain
            .iter()
            .fold(self.generic, |sum, &count| sum.saturating_add(count))
            .saturating_add(special as u32)
    }

    #[inline]
    pub fn needs(&self) -> Option<Supply> {
        let plain = self.plain.map(|count| u8::try_from(count).unwrap_or(u8::MAX));
        Supply::needed(self.generic, plain, &self.special)
    }

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.generic == 0 && self.plain == [0; 6] && self.special.is_empty()
    }

    /// How many hybrid symbols the credit pays for.
    #[inline]
    fn waived(&self) -> usize {
        let halves = self.special.iter().filter(|symbol| symbol.fallback == Fallback::TwoGeneric);
        halves.take(self.credit as usize / 2).count()
    }

    #[inline]
    pub fn phyrexian(&self) -> usize {
        self.special.iter().filter(|symbol| symbol.fallback == Fallback::TwoLife).count()
    }
}

/// Who pays mana, for what, and with what.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    pub player: PlayerId,
    /// The permanents that the rest of the cost taps, and the objects that it takes away.
    pub tapping: Objects,
    pub taking: Objects,
    /// The life that the rest of the cost takes.
    pub life: i32,
    /// The types that mana of each type may be spent as (CR 609.4b).
    pub spent_as: [ManaTypes; 6],
    /// The only objects whose mana may be spent.
    pub only_from: Option<Box<Objects>>,
    pub aid: Aid,
    /// The spell or ability that is paid for, and what else restricted mana may ask about the cost.
    pub play: Option<Action>,
    pub has_x: bool,
    pub has_colorless: bool,
    pub is_upkeep: bool,
}

impl Terms {
    pub(super) const AS_IT_IS: [ManaTypes; 6] = {
        let (mut types, mut at) = ([ManaTypes::NONE; 6], 0);
        while at < types.len() {
            (types[at], at) = (ManaTypes::of(ManaType::ALL[at]), at + 1);
        }
        types
    };

    /// Those of a play that costs just what is written.
    #[inline(never)]
    pub fn fixed(cost: &ManaCost, action: Action, tapping: &[ObjectId]) -> Self {
        let has_colorless = cost.plain[ManaType::Colorless as usize] > 0;
        let tapping = tapping.iter().copied().pack();
        Self { tapping, play: Some(action), has_colorless, ..Self::new(action.controller) }
    }

    #[inline]
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            tapping: Objects::new(),
            taking: Objects::new(),
            life: 0,
            spent_as: Self::AS_IT_IS,
            only_from: None,
            aid: Aid::default(),
            play: None,
            has_x: false,
            has_colorless: false,
            is_upkeep: false,
        }
    }

    /// Whether any mana will do, as what it is, and nothing else.
    #[inline]
    pub fn are_plain(&self) -> bool {
        self.aid.is_none() && self.only_from.is_none() && self.spent_as == Self::AS_IT_IS
    }

    #[inline]
    pub fn takes_mana_of(&self, source: ObjectId) -> bool {
        self.only_from.as_ref().is_none_or(|sources| sources.contains(&source))
    }

    /// Lets mana of the first types be spent as the second as well.
    pub fn allow(&mut self, from: ManaTypes, to: ManaTypes) {
        from.iter().for_each(|mana| self.spent_as[mana as usize] |= to);
    }

    /// Lets mana of the first types be spent only as the second.
    pub fn confine(&mut self, from: ManaTypes, to: ManaTypes) {
        from.iter().for_each(|mana| self.spent_as[mana as usize] = to);
    }

    /// All that mana of any of these types may be spent as.
    #[inline]
    pub fn accepted(&self, types: ManaTypes) -> ManaTypes {
        types.iter().fold(ManaTypes::NONE, |all, mana| all | self.spent_as[mana as usize])
    }
}
