//! How a game refers to its players and objects.

use std::num::{NonZeroU16, NonZeroU32};

use smallvec::SmallVec;

/// A seat, counted from 0 in turn order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub u8);

pub const MAX_PLAYERS: usize = 4;

impl PlayerId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An object. The slot is the physical card, and each change of zone starts a new generation
/// (CR 400.7), so a stale id names the object as it last was.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectId(NonZeroU32);

impl ObjectId {
    #[inline]
    pub(super) fn first_in(slot: u16) -> Self {
        Self::new(slot, NonZeroU16::MIN)
    }

    #[inline]
    fn new(slot: u16, generation: NonZeroU16) -> Self {
        Self(NonZeroU32::from(generation) | u32::from(slot) << 16)
    }

    #[inline]
    pub const fn slot(self) -> u16 {
        (self.0.get() >> 16) as u16
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.slot() as usize
    }

    /// It counts from 1, and after the last comes 1 again.
    #[inline]
    const fn generation(self) -> u16 {
        self.0.get() as u16
    }

    /// What it becomes when it changes zones.
    #[inline]
    pub(crate) fn next(self) -> Self {
        let next = NonZeroU16::new(self.generation().wrapping_add(1));
        Self::new(self.slot(), next.unwrap_or(NonZeroU16::MIN))
    }

    /// How often its card has changed zones since it was `earlier`.
    #[inline]
    pub(crate) fn moves_since(self, earlier: Self) -> u16 {
        let (moves, has_wrapped) = self.generation().overflowing_sub(earlier.generation());
        moves - u16::from(has_wrapped)
    }

    /// Whether both are the same physical card.
    #[inline]
    pub const fn same_card(self, other: Self) -> bool {
        self.slot() == other.slot()
    }
}

impl std::fmt::Debug for ObjectId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("ObjectId").field(&self.slot()).field(&self.generation()).finish()
    }
}

/// A set of cards in one word. It holds a few more than were put in, and never fewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots(u64);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    /// It cannot tell apart slots that are this far from each other.
    pub const WIDTH: usize = u64::BITS as usize;

    #[inline]
    pub const fn of(id: ObjectId) -> Self {
        Self(1 << (id.slot() % u64::BITS as u16))
    }

    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn contains(self, id: ObjectId) -> bool {
        self.intersects(Self::of(id))
    }

    /// Whether it has no more than three places.
    #[inline]
    pub fn are_few(self) -> bool {
        (0..3).fold(self.0, |bits, _| bits & bits.wrapping_sub(1)) == 0
    }

    /// The slots below [`Self::WIDTH`] that it holds.
    #[inline]
    pub fn places(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            place
        })
    }
}

impl std::ops::BitOr for Slots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Slots {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// What can be targeted, dealt damage or remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Entity {
    Object(ObjectId),
    Player(PlayerId),
}

pub type Entities = SmallVec<[Entity; 4]>;
pub type Objects = SmallVec<[ObjectId; 8]>;
pub type Players = SmallVec<[PlayerId; MAX_PLAYERS]>;

impl Entity {
    #[inline]
    pub const fn object(self) -> Option<ObjectId> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    #[inline]
    pub const fn player(self) -> Option<PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

impl From<ObjectId> for Entity {
    #[inline]
    fn from(object: ObjectId) -> Self {
        Self::Object(object)
    }
}

impl From<PlayerId> for Entity {
    #[inline]
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_counted_across_the_last_generation() {
        let late = ObjectId::new(7, NonZeroU16::MAX);
        assert_eq!(late.next(), ObjectId::first_in(7));
        assert_eq!(late.next().moves_since(late), 1);
        assert_eq!(late.next().next().moves_since(late), 2);
        assert_eq!(late.moves_since(late), 0);
    }
}
