//! Objects (CR 109).

use crate::casting::Cast;
use crate::prelude::*;

/// What sort of thing an object is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectKind {
    Card,
    Token,
    /// A copy of a spell or of a card (CR 707.10, 707.12).
    Copy,
    /// An ability on the stack.
    Ability,
    Emblem,
    /// The carrier, in the command zone, of abilities that a resolved effect or a rule created.
    Effect,
}

bitflags::bitflags! {
    /// An object's status and designations. A change of zone clears all but [`Marks::LASTING`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Marks: u32 {
        const TAPPED = 1 << 0;
        const FACE_DOWN = 1 << 1;
        const PHASED_OUT = 1 << 2;
        /// Phased out along with what it is attached to (CR 702.26g).
        const PHASED_INDIRECTLY = 1 << 3;
        /// Not controlled continuously since its controller's most recent turn began (CR 302.6).
        const SUMMONING_SICK = 1 << 4;
        /// Dealt damage by a source with deathtouch since state-based actions were last checked.
        const DEATHTOUCHED = 1 << 5;
        /// Its entry to the battlefield has been proposed and not yet made (CR 614.12).
        const ENTERING = 1 << 6;
        const ATTACKING = 1 << 7;
        const BLOCKING = 1 << 8;
        const BLOCKED = 1 << 9;
        const COMMANDER = 1 << 10;
        const MONSTROUS = 1 << 11;
        const RENOWNED = 1 << 12;
        const SUSPECTED = 1 << 13;
        const SOLVED = 1 << 14;
        const SADDLED = 1 << 15;
        const PLOTTED = 1 << 16;
        const FORETOLD = 1 << 17;
        const MANIFESTED = 1 << 18;
        const CLOAKED = 1 << 19;
        const ON_ADVENTURE = 1 << 20;
        const HARNESSED = 1 << 21;
        const PREPARED = 1 << 22;
        const LEFT_DOOR = 1 << 23;
        const RIGHT_DOOR = 1 << 24;
        const TRIBUTED = 1 << 25;
        /// Came under its controller's control since the beginning of their last upkeep (CR 702.30a).
        const NEW_SINCE_UPKEEP = 1 << 26;
        /// CR 110.5, 710. A flip card's own face says so too.
        const FLIPPED = 1 << 27;
        /// Phased out, and does not phase in during an untap step.
        const HELD_OUT = 1 << 31;
    }
}

impl Marks {
    /// The marks of the card rather than of the object.
    pub const LASTING: Self = Self::COMMANDER;
    /// Those of a permanent that has just come under a player's control.
    pub(crate) const NEW: Self = Self::SUMMONING_SICK.union(Self::NEW_SINCE_UPKEEP);
}

/// One object: a small `Copy` record. What few objects need is in its [`Extra`].
///
/// What is read most comes first, where it shares a cache line and takes shorter instructions.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Object {
    pub id: ObjectId,
    pub marks: Marks,
    pub kind: ObjectKind,
    pub zone: Zone,
    pub owner: PlayerId,
    /// The layers compute this, `layered`, `summary`, `now`, `shown` and `base_stats`.
    pub controller: PlayerId,
    pub(crate) layered: Layered,
    /// What its controller's roster counts it as.
    pub(crate) tallied: Coin,
    pub(super) extra: Option<std::num::NonZeroU32>,
    /// Covers granted abilities too, and may cover lost ones.
    pub summary: Summary,
    /// Whether, as a permanent, it is among [`Game::figures`].
    pub(super) is_figure: bool,
    /// Who controls it when no effect says otherwise (CR 110.2).
    pub default_controller: PlayerId,
    pub now: Characteristics,
    /// The face that gives it its mana cost and printed abilities: its own, or one that it copies.
    pub shown: FaceId,
    /// The face of its own card that is up.
    pub face: FaceId,
    /// Power and toughness before modifiers, counters and switching (CR 208.4b).
    pub base_stats: (i32, i32),
    pub damage: i32,
    pub attached_to: Option<Entity>,
    /// CR 613.7.
    pub timestamp: u32,
    /// The turn in which it came to its zone, and where from.
    pub arrived: u16,
    pub came_from: Zone,
    /// The source of what put it in its zone: what exiled it (CR 607.2a), or what created it.
    pub moved_by: Option<ObjectId>,
    /// How it was cast. A permanent keeps the record of the spell that it was.
    pub cast: Cast,
    /// The place in the table of last known information of the object that this card was before.
    pub(super) previous: Option<std::num::NonZeroU32>,
}

bitflags::bitflags! {
    /// What the layers have done to an object.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Layered: u16 {
        /// Something, so it is on the list of objects to reset.
        const CHANGED = 1 << 0;
        const HAS_GRANTS = 1 << 1;
        const LOST_PRINTED = 1 << 2;
        /// It has lost the mana abilities of its basic land types.
        const LOST_INTRINSIC = 1 << 3;
        /// It has lost some of its printed abilities, one by one.
        const LOST_SOME = 1 << 4;
        /// It may have subtypes without their card type.
        const UNTIDY = 1 << 5;
        const MADE_LAND = 1 << 6;
        /// It is a copy without the mana cost of its face.
        const COSTLESS = 1 << 7;
        /// Something other than its power and toughness.
        const RESHAPED = 1 << 8;
    }
}

impl Object {
    /// A new object in no zone.
    #[inline(always)]
    pub(super) fn new(
        id: ObjectId,
        kind: ObjectKind,
        owner: PlayerId,
        face: FaceId,
        Face { printed, summary, .. }: &Face,
    ) -> Self {
        Self {
            id,
            kind,
            zone: Zone::Nowhere,
            owner,
            default_controller: owner,
            face,
            marks: Marks::empty(),
            damage: 0,
            attached_to: None,
            timestamp: 0,
            arrived: 0,
            came_from: Zone::Nowhere,
            moved_by: None,
            cast: Cast::default(),
            extra: None,
            previous: None,
            tallied: Coin::NONE,
            is_figure: false,
            controller: owner,
            shown: face,
            now: *printed,
            base_stats: (printed.power, printed.toughness),
            summary: *summary,
            layered: Layered::empty(),
        }
    }

    /// Takes on the characteristics of a face, as they are printed.
    #[inline(always)]
    pub(crate) fn take_on(&mut self, id: FaceId, Face { printed, summary, .. }: &Face) {
        self.now = *printed;
        self.summary = *summary;
        (self.shown, self.base_stats) = (id, (printed.power, printed.toughness));
    }

    /// The same, as they are for an object of its kind.
    #[inline]
    pub(crate) fn show(&mut self, id: FaceId, catalog: &Catalog) {
        self.take_on(id, catalog.face(id));
        if self.kind != ObjectKind::Card {
            self.show_as_copy(catalog);
        }
    }

    /// CR 202.3b, 202.3c: a copy of a back face does not get the mana value of the front.
    #[inline]
    pub(crate) fn show_as_copy(&mut self, catalog: &Catalog) {
        let (card, index) = (self.shown.card(), self.shown.index());
        if index == 1 && matches!(catalog.card(card).layout, Layout::DoubleFaced | Layout::Meld) {
            self.now.mana_value = 0;
        }
    }

    /// Becomes a new object in no zone, where its characteristics are already as printed.
    #[inline]
    pub(super) fn start_afresh(&mut self, id: ObjectId, kind: ObjectKind, face: FaceId) {
        let Self {
            id: old_id,
            kind: old_kind,
            zone,
            owner,
            default_controller,
            face: old_face,
            marks: _,
            damage,
            attached_to,
            timestamp: _,
            arrived: _,
            came_from: _,
            moved_by,
            cast,
            extra: _,
            previous: _,
            tallied: _,
            is_figure: _,
            controller,
            shown: _,
            now: _,
            base_stats: _,
            summary: _,
            layered,
        } = self;
        (*old_id, *old_kind, *old_face, *zone) = (id, kind, face, Zone::Nowhere);
        (*default_controller, *controller) = (*owner, *owner);
        (*damage, *attached_to, *moved_by, *layered) = (0, None, None, Layered::empty());
        *cast = Cast::default();
    }

    /// Becomes as it was, but for what the lists that hold it have noted since.
    pub(crate) fn go_back_to(&mut self, earlier: Self) {
        *self = Self { tallied: self.tallied, is_figure: self.is_figure, ..earlier };
    }

    /// Whether it is played just as its printed card is.
    #[inline]
    pub(crate) fn plays_as_printed(&self) -> bool {
        !self.layered.contains(Layered::RESHAPED)
    }

    /// Whether it has any of these types.
    #[inline]
    pub fn is(&self, types: Types) -> bool {
        self.now.is(types)
    }

    #[inline]
    pub fn has(&self, keyword: Keyword) -> bool {
        self.now.has(keyword)
    }

    /// Whether it has any of these marks.
    #[inline]
    pub fn marked(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    #[inline]
    pub fn is_tapped(&self) -> bool {
        self.marked(Marks::TAPPED)
    }

    /// Whether it is on the battlefield and phased in.
    #[inline]
    pub fn is_permanent(&self) -> bool {
        self.zone == Zone::Battlefield && !self.marked(Marks::PHASED_OUT)
    }

    /// Whether it is a creature that can neither attack nor pay {T} or {Q} (CR 302.6).
    #[inline]
    pub fn is_summoning_sick(&self) -> bool {
        self.marked(Marks::SUMMONING_SICK) && self.is(Types::CREATURE) && !self.has(Keyword::Haste)
    }

    /// How much damage in all is lethal to it as a creature (CR 120.4a).
    #[inline]
    pub fn endurance(&self) -> i32 {
        if self.has(Keyword::LethalByPower) { self.now.power.max(1) } else { self.now.toughness }
    }

    /// Whether it has an [`Extra`]. Without one it has no counters.
    #[inline]
    pub fn has_extra(&self) -> bool {
        self.extra.is_some()
    }

    /// The mana that its basic land types let it tap for (CR 305.6).
    #[inline]
    pub fn intrinsic_mana(&self) -> ManaTypes {
        if !self.is(Types::LAND) || self.layered.contains(Layered::LOST_INTRINSIC) {
            ManaTypes::NONE
        } else {
            self.now.subtypes.mana()
        }
    }
}
