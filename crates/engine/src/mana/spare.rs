//! Which mana a player can best do without, in a few vector instructions.

use wide::{i16x8, u8x16};

use crate::prelude::*;

/// For each [`ManaType`], how much there is beyond what the player's hand could use.
#[derive(Default)]
pub(super) struct Spare(i16x8);

const LANES: usize = 8;

/// A colour that nothing in the hand needs goes first, and colourless mana before that.
const UNWANTED: i16 = 1 << 13;
const COLORLESS: i16 = 1 << 10;

/// By set of types: -1 for each that is in it.
static MEMBERS: [[i16; LANES]; 64] = {
    let (mut table, mut at) = ([[0; LANES]; 64], 0);
    while at < 64 * LANES {
        table[at / LANES][at % LANES] = -(((at / LANES) >> (at % LANES)) as i16 & 1);
        at += 1;
    }
    table
};

/// By set of types: how many are in it. The baseline instruction set cannot count bits.
static KINDS: [u8; 64] = {
    let (mut table, mut at) = ([0; 64], 0);
    while at < 64 {
        table[at] = at.count_ones() as u8;
        at += 1;
    }
    table
};

#[inline(always)]
fn members(types: ManaTypes) -> i16x8 {
    i16x8::from_array(MEMBERS[usize::from(types.bits()) % MEMBERS.len()])
}

impl Spare {
    /// With no mana, and so many symbols of each type in the hand, a byte for each.
    #[inline]
    pub fn beyond(wanted: u64) -> Self {
        let wanted = i16x8::from_u8x16_low(u8x16::from_array(u128::from(wanted).to_le_bytes()));
        let unwanted = wanted.simd_eq(i16x8::ZERO) & i16x8::splat(UNWANTED);
        Self(unwanted - wanted + (members(ManaType::Colorless.into()) & i16x8::splat(COLORLESS)))
    }

    /// Counts a source of any of these types.
    #[inline]
    pub fn add(&mut self, types: ManaTypes) {
        self.0 = self.0.saturating_sub(members(types));
    }

    #[inline]
    pub fn take(&mut self, types: ManaTypes) {
        self.0 = self.0.saturating_add(members(types));
    }

    /// How much such a source would be missed, in 24 bits: by its scarcest type, then by how many it has.
    #[inline]
    pub fn scarcity(&self, types: ManaTypes) -> u32 {
        let members = members(types);
        let least = (self.0 & members | i16x8::splat(i16::MAX) & !members).reduce_min();
        let kinds = KINDS[usize::from(types.bits()) % KINDS.len()];
        u32::from(i16::MAX.abs_diff(least)) << 8 | u32::from(kinds)
    }
}
