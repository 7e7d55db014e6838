//! Subtypes (CR 205.3).

mod known;

use std::fmt;
use std::sync::{LazyLock, PoisonError, RwLock};

use hashbrown::HashMap;

use crate::{ManaType, ManaTypes, Symbol, Types, enum_set, named_enum};
use known::KNOWN;

named_enum! {
    /// The list that a subtype belongs to. `Land` holds the nonbasic land types.
    SubtypeKind { BasicLand, Land, Creature, Spell, Enchantment, Artifact, Planeswalker, Dungeon, Battle, Plane }
}

enum_set! {
    /// A set of lists of subtypes.
    SubtypeKinds(u16) of SubtypeKind
}

impl SubtypeKind {
    /// The card types whose objects can have subtypes of this kind (CR 205.3d).
    pub const fn card_types(self) -> Types {
        match self {
            Self::BasicLand | Self::Land => Types::LAND,
            Self::Creature => Types::CREATURE.union(Types::KINDRED),
            Self::Spell => Types::INSTANT.union(Types::SORCERY),
            Self::Enchantment => Types::ENCHANTMENT,
            Self::Artifact => Types::ARTIFACT,
            Self::Planeswalker => Types::PLANESWALKER,
            Self::Dungeon => Types::DUNGEON,
            Self::Battle => Types::BATTLE,
            Self::Plane => Types::PLANE,
        }
    }

    /// The known subtypes of this kind.
    pub fn members(self) -> impl Iterator<Item = Subtype> {
        let count = KNOWN.get(self as usize).map_or(0, |(_, names)| names.len());
        (0..count).map(move |index| Subtype::at(self, index))
    }
}

/// A subtype: its kind in the top four bits, and its place in that kind's list in the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Subtype(u16);

const INDEX_BITS: u32 = 12;
/// Indices from here up are subtypes that authors made up, in order of first use.
const FIRST_CUSTOM: usize = 512;

static CUSTOM: RwLock<Vec<Symbol>> = RwLock::new(Vec::new());
static BY_NAME: LazyLock<HashMap<&str, Subtype>> =
    LazyLock::new(|| Subtype::all().map(|subtype| (subtype.name(), subtype)).collect());

impl Subtype {
    pub const AURA: Self = Self::known("Aura");
    pub const EQUIPMENT: Self = Self::known("Equipment");
    pub const FORTIFICATION: Self = Self::known("Fortification");
    pub const ROLE: Self = Self::known("Role");
    pub const SAGA: Self = Self::known("Saga");

    const fn at(kind: SubtypeKind, index: usize) -> Self {
        Self((kind as u16) << INDEX_BITS | index as u16)
    }

    const fn index(self) -> usize {
        (self.0 & ((1 << INDEX_BITS) - 1)) as usize
    }

    /// For constants: a misspelt name fails the build.
    pub const fn known(name: &str) -> Self {
        let mut lists = KNOWN;
        while let [(kind, names), rest @ ..] = lists {
            let mut index = 0;
            while index < names.len() {
                if names[index].as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
                    return Self::at(*kind, index);
                }
                index += 1;
            }
            lists = rest;
        }
        panic!("no such subtype")
    }

    /// Every known subtype.
    pub fn all() -> impl Iterator<Item = Self> {
        SubtypeKind::ALL.into_iter().flat_map(SubtypeKind::members)
    }

    /// The known subtype printed as `name`.
    pub fn named(name: &str) -> Option<Self> {
        BY_NAME.get(name).copied()
    }

    /// A subtype of an author's own, or `None` when there is no room for another.
    pub fn custom(name: &str, kind: SubtypeKind) -> Option<Self> {
        let name = Symbol::new(name);
        let mut custom = CUSTOM.write().unwrap_or_else(PoisonError::into_inner);
        let place = custom.iter().position(|&known| known == name).unwrap_or(custom.len());
        if FIRST_CUSTOM + place >= 1 << INDEX_BITS {
            return None;
        }
        if place == custom.len() {
            custom.push(name);
        }
        Some(Self::at(kind, FIRST_CUSTOM + place))
    }

    #[inline]
    pub const fn kind(self) -> SubtypeKind {
        SubtypeKind::ALL[(self.0 >> INDEX_BITS) as usize]
    }

    pub fn name(self) -> &'static str {
        match self.index().checked_sub(FIRST_CUSTOM) {
            None => KNOWN[self.kind() as usize].1[self.index()],
            Some(place) => CUSTOM.read().unwrap_or_else(PoisonError::into_inner)[place].as_str(),
        }
    }

    /// The mana that a land of this type taps for (CR 305.6).
    #[inline]
    pub fn mana(self) -> Option<ManaType> {
        (self.kind() == SubtypeKind::BasicLand).then(|| ManaType::ALL[self.index()])
    }
}

/// An object's subtypes: a short list, and whole kinds ("every creature type").
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Subtypes {
    listed: [Subtype; Self::CAPACITY],
    len: u8,
    /// That of the basic land types among them.
    mana: ManaTypes,
    every: SubtypeKinds,
}

impl Subtypes {
    pub const CAPACITY: usize = 14;
    /// What fills the list up. It is no subtype, so that all of the list can be searched at once.
    const BLANK: Subtype = Subtype(u16::MAX);
    pub const NONE: Self = Self {
        listed: [Self::BLANK; Self::CAPACITY],
        len: 0,
        mana: ManaTypes::NONE,
        every: SubtypeKinds::NONE,
    };

    /// The subtypes had by name, leaving out those had as part of a whole kind.
    #[inline]
    pub fn listed(&self) -> &[Subtype] {
        &self.listed[..usize::from(self.len)]
    }

    #[inline]
    pub fn contains(&self, subtype: Subtype) -> bool {
        let is_listed = self.listed.iter().fold(false, |found, &it| found | (it == subtype));
        is_listed || !self.every.is_empty() && self.has_every(subtype.kind())
    }

    #[inline]
    pub fn has_every(&self, kind: SubtypeKind) -> bool {
        self.every.contains(kind)
    }

    /// The mana that their basic land types stand for (CR 305.6).
    #[inline]
    pub fn mana(&self) -> ManaTypes {
        if self.has_every(SubtypeKind::BasicLand) { ManaTypes::COLORED } else { self.mana }
    }

    /// Every subtype of one kind, listed or not.
    pub fn of_kind(&self, kind: SubtypeKind) -> impl Iterator<Item = Subtype> {
        let every = self.has_every(kind);
        let listed =
            self.listed().iter().copied().filter(move |subtype| !every && subtype.kind() == kind);
        listed.chain(every.then(|| kind.members()).into_iter().flatten())
    }

    /// Adds a subtype, and returns false if the list has no room for it.
    #[must_use]
    #[inline]
    pub fn insert(&mut self, subtype: Subtype) -> bool {
        if !self.contains(subtype) {
            if usize::from(self.len) == Self::CAPACITY {
                return false;
            }
            self.push(subtype);
        }
        true
    }

    #[inline]
    fn push(&mut self, subtype: Subtype) {
        self.listed[usize::from(self.len)] = subtype;
        self.len += 1;
        self.mana |= subtype.mana().into_iter().collect::<ManaTypes>();
    }

    pub fn insert_every(&mut self, kind: SubtypeKind) {
        self.every = self.every.with(kind);
    }

    pub fn remove(&mut self, subtype: Subtype) {
        self.retain(|other| other != subtype);
    }

    #[inline]
    pub fn remove_kind(&mut self, kind: SubtypeKind) {
        self.every = self.every.without(kind.into());
        if self.listed().iter().any(|other| other.kind() == kind) {
            self.retain(|other| other.kind() != kind);
        }
    }

    #[inline(never)]
    fn retain(&mut self, keep: impl Fn(Subtype) -> bool) {
        let before = std::mem::replace(self, Self { every: self.every, ..Self::NONE });
        for &subtype in before.listed().iter().filter(|&&subtype| keep(subtype)) {
            self.push(subtype);
        }
    }
}

impl Default for Subtypes {
    fn default() -> Self {
        Self::NONE
    }
}

impl std::hash::Hash for Subtype {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Subtype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Subtype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Subtypes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.listed()).entries(self.every.iter()).finish()
    }
}

impl serde::Serialize for Subtype {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl serde::Serialize for Subtypes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.listed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_stand_in_the_order_of_their_kinds() {
        for (place, (kind, names)) in KNOWN.iter().enumerate() {
            assert_eq!(*kind as usize, place);
            assert!(names.len() < FIRST_CUSTOM);
        }
        assert_eq!(Subtype::known("Swamp").mana(), Some(ManaType::Black));
    }

    #[test]
    fn a_whole_kind_comes_and_goes_without_touching_the_others() {
        let mut subtypes = Subtypes::NONE;
        assert!(subtypes.insert(Subtype::AURA));
        subtypes.insert_every(SubtypeKind::Creature);
        let custom = Subtype::custom("Mossling", SubtypeKind::Creature).unwrap();
        assert!(subtypes.contains(custom));
        subtypes.remove_kind(SubtypeKind::Creature);
        assert!(!subtypes.contains(custom));
        assert_eq!(subtypes.listed(), [Subtype::AURA]);
    }
}
