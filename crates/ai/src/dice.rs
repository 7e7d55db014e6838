//! A player's own source of chance, apart from the game's.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of a family of unrelated generators: it depends on `seed` and `member` alone.
    pub fn of(seed: u64, member: u64) -> Self {
        Self::new(Self::new(seed).seed() ^ member)
    }

    /// A number of a stream, which takes none of those before it: Wang Yi's wyrand.
    #[inline]
    pub fn nth(seed: u64, place: u64) -> u64 {
        let state = seed.wrapping_add(place.wrapping_mul(0xa076_1d64_78bd_642f));
        let product = u128::from(state) * u128::from(state ^ 0xe703_7ed1_a0b4_28db);
        (product >> 64) as u64 ^ product as u64
    }

    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number below `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }
}
