//! Whether some mana covers a cost, in a few vector instructions.

use crate::prelude::*;

/// For each set of types, how much mana can be of one of them. The place of the empty set has the total.
///
/// The same shape says what a cost needs: for each set, how many symbols no other type pays. By Hall's
/// theorem the mana covers the cost just if it is nowhere less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Supply([u8; SETS]);

const SETS: usize = 1 << ManaType::ALL.len();

/// By its types: a mask of the sets that one mana counts for, and one symbol.
static MANA: [Supply; SETS] = table(true);
static SYMBOL: [Supply; SETS] = table(false);

const fn table(is_mana: bool) -> [Supply; SETS] {
    let (mut table, mut at) = ([Supply::NONE; SETS], 0);
    while at < SETS * SETS {
        let (types, set) = (at / SETS, at % SETS);
        let counts = if is_mana { types & set != 0 } else { types & !set == 0 };
        table[types].0[set] = (counts || set == 0) as u8 * if is_mana { u8::MAX } else { 1 };
        at += 1;
    }
    table
}

/// So much mana of each [`ManaType`], a byte for each from the lowest.
#[inline(always)]
pub(super) fn word([a, b, c, d, e, f]: [u8; 6]) -> u64 {
    u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
}

impl Default for Supply {
    fn default() -> Self {
        Self::NONE
    }
}

impl Supply {
    pub const NONE: Self = Self([0; SETS]);
    pub const ENDLESS: Self = Self([u8::MAX; SETS]);

    /// What a cost needs, unless it is too great or a symbol can be paid in some other way.
    #[inline(always)]
    pub fn needed(generic: u32, plain: [u8; 6], special: &[ManaSymbol]) -> Option<Self> {
        let mut needs = Self::NONE;
        let mut counts = word(plain);
        while counts != 0 {
            let mana = counts.trailing_zeros() / u8::BITS;
            needs.add(&SYMBOL[(1 << mana) % SETS]);
            counts -= 1 << (mana * u8::BITS);
        }
        for symbol in special {
            if symbol.fallback != Fallback::Nothing {
                return None;
            }
            needs.add(&SYMBOL[usize::from(symbol.types.bits()) % SETS]);
        }
        let total = u8::try_from(generic).ok()?.checked_add(needs.total())?;
        needs.0[0] = total;
        (total <= Coin::MOST).then_some(needs)
    }

    #[inline]
    pub fn total(&self) -> u8 {
        self.0[0]
    }

    #[inline]
    pub fn add(&mut self, more: &Self) {
        for set in 0..SETS {
            self.0[set] = self.0[set].saturating_add(more.0[set]);
        }
    }

    /// Adds one mana of any of these types.
    #[inline]
    pub fn add_one(&mut self, types: ManaTypes) {
        self.add_many(types, 1);
    }

    /// Adds mana of which each can be any of these types.
    #[inline(always)]
    pub fn add_many(&mut self, types: ManaTypes, count: u8) {
        self.add(&Self::of(types, count));
    }

    /// Undoes that.
    #[inline(always)]
    pub fn take_many(&mut self, types: ManaTypes, count: u8) {
        let less = Self::of(types, count);
        for set in 0..SETS {
            self.0[set] = self.0[set].saturating_sub(less.0[set]);
        }
    }

    #[inline]
    fn of(types: ManaTypes, count: u8) -> Self {
        let mut supply = MANA[usize::from(types.bits()) % SETS];
        for mask in &mut supply.0 {
            *mask &= count;
        }
        supply
    }

    /// The same, of which only `gain` is not spent on getting it.
    #[inline]
    pub fn add_bought(&mut self, types: ManaTypes, count: u8, gain: u8) {
        let total = self.total().saturating_add(gain);
        self.add_many(types, count);
        self.0[0] = total;
    }

    /// The types of which it has less than so many.
    #[inline]
    pub fn shortages(&self, symbols: [u8; 6]) -> ManaTypes {
        let short = |mana: ManaType| match self.0[1 << mana as usize] < symbols[mana as usize] {
            true => mana.into(),
            false => ManaTypes::NONE,
        };
        ManaType::ALL.into_iter().fold(ManaTypes::NONE, |all, mana| all | short(mana))
    }

    #[inline]
    pub fn covers(&self, needs: &Self) -> bool {
        (0..SETS).fold(0, |short, set| short | needs.0[set].saturating_sub(self.0[set])) == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ManaType::*;

    fn supply(mana: &[&[ManaType]]) -> Supply {
        let mut supply = Supply::NONE;
        mana.iter().for_each(|types| supply.add_one(types.iter().copied().collect()));
        supply
    }

    #[test]
    fn one_mana_of_two_types_pays_only_one_symbol() {
        let needs = Supply::needed(0, [1, 1, 0, 0, 0, 0], &[]).unwrap();
        assert!(!supply(&[&[White, Blue], &[Red]]).covers(&needs));
        assert!(supply(&[&[White, Blue], &[Red, Blue]]).covers(&needs));
    }

    #[test]
    fn a_hybrid_symbol_takes_either_type_and_generic_mana_the_rest() {
        let types = ManaTypes::of(Black).with(Green);
        let hybrid = [ManaSymbol { types, fallback: Fallback::Nothing }];
        let needs = Supply::needed(1, [0, 0, 1, 0, 0, 0], &hybrid).unwrap();
        assert!(supply(&[&[Black], &[Green], &[Colorless]]).covers(&needs));
        assert!(!supply(&[&[Black], &[Red], &[Red]]).covers(&needs));
        assert!(!supply(&[&[Black], &[Green]]).covers(&needs));
    }
}
