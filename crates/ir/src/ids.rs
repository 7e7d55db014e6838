//! How the IR refers to cards and their parts.

use std::num::NonZeroU64;

use serde::{Serialize, Serializer};

/// A script's place in its catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CardId(pub u32);

impl CardId {
    #[inline]
    pub const fn face(self, index: u16) -> FaceId {
        FaceId::new(self, index)
    }

    #[inline]
    pub const fn front(self) -> FaceId {
        self.face(0)
    }
}

impl Serialize for CardId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct("CardId", &self.0)
    }
}

/// Each is one word, in an `Option` too, so that it is copied and compared in one instruction.
macro_rules! local_ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(C, packed(4))]
        pub struct $name(NonZeroU64);

        impl $name {
            #[inline]
            pub const fn new(card: CardId, index: u16) -> Self {
                let bits = (card.0 as u64) << 32 | 1 << 16 | index as u64;
                Self(NonZeroU64::new(bits).expect("a bit is set"))
            }

            #[inline]
            pub const fn card(self) -> CardId {
                CardId((self.0.get() >> 32) as u32)
            }

            #[inline]
            pub const fn index(self) -> u16 {
                self.0.get() as u16
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&self.card().0).field(&self.index()).finish()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_u16(self.index())
            }
        }
    )*};
}

local_ids! {
    /// A place in [`Card::faces`](crate::Card::faces).
    FaceId,
    /// A place in [`Card::abilities`](crate::Card::abilities).
    AbilityId,
    /// A place in [`Card::nodes`](crate::Card::nodes).
    NodeId
}
