//! Which mana a player can best do without, in a few vector instructions.

use crate::prelude::*;

/// For each [`ManaType`], how much there is beyond what the player's hand could use.
#[derive(Default)]
pub(super) struct Spare([i16; LANES]);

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

#[inline(always)]
fn members(types: ManaTypes) -> &'static [i16; LANES] {
    &MEMBERS[usize::from(types.bits()) % MEMBERS.len()]
}

impl Spare {
    /// With no mana, and so many symbols of each type in the hand.
    #[inline]
    pub fn beyond(wanted: [u8; LANES]) -> Self {
        let colorless = members(ManaType::Colorless.into());
        Self(std::array::from_fn(|at| {
            let spare = if wanted[at] == 0 { UNWANTED } else { -i16::from(wanted[at]) };
            spare + (colorless[at] & COLORLESS)
        }))
    }

    /// Counts a source of any of these types.
    #[inline]
    pub fn add(&mut self, types: ManaTypes) {
        self.0 = std::array::from_fn(|at| self.0[at].saturating_sub(members(types)[at]));
    }

    #[inline]
    pub fn take(&mut self, types: ManaTypes) {
        self.0 = std::array::from_fn(|at| self.0[at].saturating_add(members(types)[at]));
    }

    /// How much such a source would be missed, in 24 bits: by its scarcest type, then by how many it has.
    #[inline]
    pub fn scarcity(&self, types: ManaTypes) -> u32 {
        let (members, mut least, mut kinds) = (members(types), i16::MAX, 0);
        for (&spare, &member) in self.0.iter().zip(members) {
            least = least.min(spare & member | i16::MAX & !member);
            kinds -= member;
        }
        u32::from(i16::MAX.abs_diff(least)) << 8 | kinds as u32
    }
}
