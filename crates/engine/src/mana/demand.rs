//! What a payment must match, once it is settled how each symbol is paid.

use super::Due;
use crate::prelude::*;

/// The bits of [`ManaTypes`], and one for mana from a snow source.
pub(super) type Mask = u8;
pub(super) const SNOW: Mask = 1 << 6;

/// Symbols, by what pays them.
#[derive(Clone, Debug, Default)]
pub(super) struct Demand {
    pub typed: SmallVec<[(Mask, u32); 6]>,
    pub generic: u32,
}

impl Demand {
    /// `fallbacks` has a bit for each special symbol that is paid in its other way.
    pub fn new(due: &Due, fallbacks: u32) -> Self {
        let mut demand = Self { generic: due.generic, ..Self::default() };
        for (mana, &count) in ManaType::ALL.into_iter().zip(&due.plain).filter(|entry| *entry.1 > 0)
        {
            demand.typed.push((ManaTypes::of(mana).bits(), count));
        }
        for (place, symbol) in (0..).zip(&due.special) {
            match (symbol.fallback, fallbacks.checked_shr(place).is_some_and(|bits| bits & 1 == 1))
            {
                (Fallback::Snow, _) => demand.add(SNOW),
                (Fallback::TwoGeneric, true) => demand.generic = demand.generic.saturating_add(2),
                (Fallback::TwoLife, true) => {}
                _ => demand.add(symbol.types.bits()),
            }
        }
        demand.generic -= due.credit.min(demand.generic - due.generic);
        if let Some(slack) = due.slack {
            let is_life = |place: &u32| due.special[*place as usize].fallback == Fallback::TwoLife;
            let with_life =
                (0..u32::BITS).filter(|place| fallbacks >> place & 1 == 1).filter(is_life);
            demand.generic =
                demand.generic.saturating_add((with_life.count() as u32).saturating_sub(slack));
        }
        demand
    }

    fn add(&mut self, mask: Mask) {
        match self.typed.iter_mut().find(|entry| entry.0 == mask) {
            Some(entry) => entry.1 += 1,
            None => self.typed.push((mask, 1)),
        }
    }

    /// Whether each symbol that is not generic takes one type, of which `mana` has enough.
    pub fn has_its_types_in(&self, mana: [u64; 6]) -> bool {
        let is_met = |&(mask, count): &(Mask, u32)| {
            let amount = mana.get(mask.trailing_zeros() as usize);
            mask.is_power_of_two() && amount.is_some_and(|&amount| amount >= count.into())
        };
        self.typed.iter().all(is_met)
    }

    pub fn total(&self) -> u64 {
        self.typed.iter().fold(self.generic.into(), |sum, entry| sum + u64::from(entry.1))
    }
}
