//! What is kept of how a spell was cast and paid for.

use crate::mana::Spent;
use crate::prelude::*;

/// How a spell was cast. A copy of a spell has its original's choices, but was not cast and had no
/// mana spent on it (CR 707.10).
#[derive(Clone, Copy, Debug, Default)]
pub struct Cast {
    /// Where from, and by whom. `None` if it was not cast.
    pub from: Option<Zone>,
    pub by: PlayerId,
    /// The keyword whose alternative cost or permission was used.
    pub way: Option<Keyword>,
    /// The slot of the object whose static ability permitted it, or set its terms.
    pub permitted_by: Option<u16>,
    pub x: i32,
    /// How much mana of each [`ManaType`] was spent.
    pub spent: [u8; 6],
    /// How often it was kicked.
    pub kicked: u8,
    /// How often its squad cost was paid.
    pub repeated: u8,
    /// How many of its offspring costs were paid.
    pub offspring: u8,
    /// How many +1/+1 counters were bought for the permanent that it becomes.
    pub counters: u8,
    /// How many Phyrexian symbols were paid with life.
    pub paid_with_life: u8,
    /// Who was promised a gift (CR 702.174).
    pub promised: Option<PlayerId>,
    pub marks: CastMarks,
}

bitflags::bitflags! {
    /// The optional costs that were paid for a spell, and the circumstances of its casting.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct CastMarks: u32 {
        const FIRST_KICKER = 1 << 0;
        const SECOND_KICKER = 1 << 1;
        const BUYBACK = 1 << 2;
        const ENTWINED = 1 << 3;
        const BARGAINED = 1 << 4;
        const CASUALTY = 1 << 5;
        const CONSPIRED = 1 << 6;
        const TEAMWORK = 1 << 7;
        /// An optional additional cost that has no keyword.
        const OPTIONAL_COST = 1 << 8;
        /// Any alternative cost (CR 118.9).
        const ALTERNATIVE_COST = 1 << 9;
        /// Without paying its mana cost.
        const FREE = 1 << 10;
        /// At a time when a sorcery could have been cast.
        const SORCERY_TIMING = 1 << 11;
        /// During its controller's main phase.
        const MAIN_PHASE = 1 << 12;
        /// It was a foretold card (CR 702.143c).
        const FORETOLD = 1 << 13;
        const FACE_DOWN = 1 << 14;
        /// It is exiled instead of being put into a graveyard from the stack.
        const EXILE_AFTERWARDS = 1 << 15;
        /// As part of the resolution of a spell or ability (CR 608.2g).
        const BY_EFFECT = 1 << 16;
        const UNCOUNTERABLE = 1 << 17;
        /// It is exiled instead of leaving the stack for anywhere else (CR 702.34a).
        const EXILE_ON_LEAVING = 1 << 18;
    }
}

impl CastMarks {
    /// Those that no choice of the caster's gave.
    const CIRCUMSTANCES: Self = Self::SORCERY_TIMING
        .union(Self::MAIN_PHASE)
        .union(Self::FORETOLD)
        .union(Self::EXILE_AFTERWARDS)
        .union(Self::BY_EFFECT)
        .union(Self::UNCOUNTERABLE)
        .union(Self::EXILE_ON_LEAVING);
}

impl Cast {
    /// The record of a player's copy: the choices, and none of the circumstances (CR 707.10).
    pub(crate) fn of_copy(self, by: PlayerId) -> Self {
        // CR 702.62a, 702.138b, 702.170d: these tell how a card came to be cast, and no cost.
        let is_choice =
            |way: &Keyword| !matches!(way, Keyword::Escape | Keyword::Plot | Keyword::Suspend);
        let (way, marks) = (self.way.filter(is_choice), self.marks - CastMarks::CIRCUMSTANCES);
        Self { from: None, by, way, permitted_by: None, spent: [0; 6], marks, ..self }
    }

    pub fn total_spent(&self) -> i32 {
        self.spent.iter().map(|&amount| i32::from(amount)).sum()
    }

    /// The colours of the mana that was spent.
    pub fn colors_spent(&self) -> Colors {
        Color::ALL.into_iter().filter(|&color| self.spent[color as usize] > 0).collect()
    }
}

/// What this turn's spells and abilities were paid with, by their slots.
#[derive(CloneInPlace, Debug, Default)]
pub(super) struct Ledger {
    mana: Vec<Entry>,
    objects: Vec<(u16, Paid, ObjectId)>,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    /// What follows was spent on this slot. Only its latest payment counts.
    Payment(u16),
    Mana(ObjectId, ManaType, u32),
}

impl Game<'_> {
    /// The source, type and amount of the mana spent this turn on a spell, on the spell that a
    /// permanent was, or on an ability on the stack.
    pub fn mana_spent_on(&self, id: ObjectId) -> impl Iterator<Item = (ObjectId, ManaType, u32)> {
        let entries = &self.casting.ledger.mana;
        let is_its = |entry: &Entry| matches!(*entry, Entry::Payment(slot) if slot == id.slot());
        let at = entries.iter().rposition(is_its).filter(|_| self.is_in_ledger(id));
        at.map_or(&[][..], |at| &entries[at + 1..]).iter().map_while(|entry| match *entry {
            Entry::Payment(_) => None,
            Entry::Mana(source, mana, amount) => Some((source, mana, amount)),
        })
    }

    /// The objects, as they were, with which the same were paid for.
    pub fn paid_for(&self, id: ObjectId) -> impl Iterator<Item = (Paid, ObjectId)> {
        let entries = self
            .casting
            .ledger
            .objects
            .iter()
            .filter(move |entry| entry.0 == id.slot() && self.is_in_ledger(id));
        entries.map(|entry| (entry.1, entry.2))
    }

    fn is_in_ledger(&self, id: ObjectId) -> bool {
        let object = self.object(id);
        object.cast.from.is_some() || object.kind != ObjectKind::Card
    }

    /// Forgets the payments of the turn that has ended.
    pub(crate) fn close_ledger(&mut self) {
        let Ledger { mana, objects } = &mut self.casting.ledger;
        if !mana.is_empty() || !objects.is_empty() {
            self.stale |= Aspects::OTHER;
        }
        mana.clear();
        objects.clear();
    }

    /// CR 707.10: a copy refers to the objects that paid for its original.
    pub(crate) fn inherit_payment(&mut self, original: ObjectId, copy: ObjectId) {
        let paid: Vec<_> =
            self.paid_for(original).map(|(how, id)| (copy.slot(), how, id)).collect();
        self.casting.ledger.objects.extend(paid);
    }

    /// Records a payment for the spell or ability with this object on the stack.
    pub(super) fn note_payment(&mut self, id: ObjectId, spent: &Spent, paid: &[(Paid, ObjectId)]) {
        let cast = self.write_cast(id);
        cast.paid_with_life = spent.with_life;
        for stock in &spent.stocks {
            let count = &mut cast.spent[stock.mana as usize];
            *count = count.saturating_add(u8::try_from(stock.amount).unwrap_or(u8::MAX));
        }
        let Ledger { mana, objects } = &mut self.casting.ledger;
        mana.push(Entry::Payment(id.slot()));
        spent.stocks.iter().for_each(|it| mana.push(Entry::Mana(it.source, it.mana, it.amount)));
        if rarely(!objects.is_empty() || !paid.is_empty()) {
            objects.retain(|entry| entry.0 != id.slot());
            objects.extend(paid.iter().map(|&(how, object)| (id.slot(), how, object)));
        }
    }

    pub(crate) fn is_bestowed(&self, id: ObjectId) -> bool {
        self.object(id).is_bestowed()
    }
}

impl Object {
    /// CR 702.103b, 702.103f.
    pub(crate) fn is_bestowed(&self) -> bool {
        self.cast.way == Some(Keyword::Bestow)
            && (self.zone != Zone::Battlefield || self.attached_to.is_some())
    }
}
