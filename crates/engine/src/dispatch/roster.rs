//! The permanents that a player may have a use for, so that a priority need not look at the others.

use crate::mana::Supply;
use crate::prelude::*;

/// So much mana is kept count of, and the count never saturates.
const MOST_TALLIED: u16 = 200;

#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Roster {
    /// Their lands, and what else of theirs has a mana ability, in the order of the battlefield.
    pub sources: Vec<ObjectId>,
    /// What is theirs to use of permanents, mana abilities apart, in the same order.
    pub levers: Vec<Lever>,
    /// The mana of the untapped sources that have an [`Object::tallied`] coin.
    pub coins: Supply,
    /// The other sources.
    pub untallied: Vec<ObjectId>,
    /// What `coins` would total with nothing tapped.
    tallied: u16,
}

/// One ability of a permanent, or all that it offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lever {
    pub object: ObjectId,
    pub threshold: Threshold,
    pub fixed: Option<Fixed>,
}

/// An ability that a glance can judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fixed {
    pub ability: AbilityId,
    pub grantor: Option<ObjectId>,
    /// Its [`Play::place`](crate::Play).
    pub place: u16,
    pub keyword: Option<Keyword>,
    /// Whether it has no targets, and takes nothing but generic mana.
    pub is_bare: bool,
}

impl Roster {
    pub fn new() -> Self {
        Self { sources: Vec::with_capacity(16), levers: Vec::with_capacity(16), ..Self::default() }
    }

    /// Counts a source's coin, if it is the same whenever the source is untapped.
    #[inline]
    fn tally(&mut self, source: &mut Object) -> bool {
        let coin @ Coin { types, count } = source.summary.taps_for;
        let is_steady = count > 0 && source.layered.is_empty();
        if !is_steady || self.tallied + u16::from(count) > MOST_TALLIED {
            return false;
        }
        (source.tallied, self.tallied) = (coin, self.tallied + u16::from(count));
        if !source.is_tapped() {
            self.coins.add_many(types, count);
        }
        true
    }

    fn untally(&mut self, source: &mut Object) {
        let Coin { types, count } = std::mem::take(&mut source.tallied);
        self.tallied = self.tallied.saturating_sub(count.into());
        if !source.is_tapped() {
            self.coins.take_many(types, count);
        }
    }
}

impl Game<'_> {
    #[inline]
    pub(crate) fn roster(&self, player: PlayerId) -> &Roster {
        &self.index.rosters[player.index()]
    }

    #[inline]
    pub(crate) fn sources_of(&self, player: PlayerId) -> impl Iterator<Item = &Object> {
        self.roster(player).sources.iter().map(|&id| self.occupant(id))
    }

    /// Adds the newest permanent.
    #[inline]
    pub(crate) fn enrol(&mut self, id: ObjectId) {
        self.note_means_of(id);
        let (object, roster) = self.with_roster(id);
        object.tallied = Coin::NONE;
        if object.is(Types::LAND) || object.summary.has_mana_ability {
            roster.sources.push(id);
            if !roster.tally(object) {
                roster.untallied.push(id);
            }
        }
        if object.summary.acts_in.contains(Zone::Battlefield) || Self::may_offer_special(object) {
            self.add_levers(id);
        }
    }

    fn add_levers(&mut self, id: ObjectId) {
        let object = self.occupant(id);
        let (Summary { threshold, changes_own_cost, serves_others, .. }, controller) =
            (object.summary, object.controller);
        let is_special = Self::may_offer_special(object);
        if is_special || changes_own_cost || !threshold.is_fixed {
            let threshold = match is_special {
                true => Threshold::default(),
                false if changes_own_cost => Threshold { mana: 0, ..threshold },
                false => threshold,
            };
            for seat in self.seats().filter(|&seat| serves_others || seat == controller) {
                let lever = Lever { object: id, threshold, fixed: None };
                self.index.rosters[seat.index()].levers.push(lever);
                self.casting.lulls.enrich(seat);
            }
            return;
        }
        let mut levers = std::mem::take(&mut self.index.rosters[controller.index()].levers);
        let mut place = 0;
        for held in self.abilities(self.occupant(id)) {
            let &Ability { ref kind, zones, threshold, keyword, aim, .. } = held.ability;
            if matches!(kind, AbilityKind::Activated(_)) && zones.contains(Zone::Battlefield) {
                let is_bare = threshold.is_bare && aim == Aim::Nothing;
                let fixed =
                    Fixed { ability: held.id, grantor: held.grantor, place, keyword, is_bare };
                levers.push(Lever { object: id, threshold, fixed: Some(fixed) });
            }
            place += u16::from(matches!(kind, AbilityKind::Activated(_) | AbilityKind::Mana(_)));
        }
        self.index.rosters[controller.index()].levers = levers;
    }

    /// Takes out a permanent that is leaving.
    #[inline(never)]
    pub(crate) fn discharge(&mut self, id: ObjectId) {
        let (object, roster) = self.with_roster(id);
        roster.untally(object);
        for seat in self.seats() {
            let Roster { sources, untallied, levers, .. } = &mut self.index.rosters[seat.index()];
            for list in [sources, untallied] {
                if let Some(at) = list.iter().position(|&other| other == id) {
                    list.remove(at);
                }
            }
            levers.retain(|lever| lever.object != id);
        }
    }

    /// Stops counting a source's coin, since an effect is changing it.
    #[cold]
    pub(crate) fn doubt_source(&mut self, id: ObjectId) {
        let (object, roster) = self.with_roster(id);
        roster.untally(object);
        roster.untallied.push(id);
    }

    /// Counts the coin of a source again, if effects have let go of it.
    pub(crate) fn trust_source(&mut self, id: ObjectId) {
        let (object, roster) = self.with_roster(id);
        if let Some(at) = roster.untallied.iter().position(|&other| other == id)
            && roster.tally(object)
        {
            roster.untallied.swap_remove(at);
        }
    }

    /// Turns an object sideways or upright, with no event.
    #[inline(always)]
    pub(crate) fn write_tapped(&mut self, id: ObjectId, tapped: bool) {
        if !tapped {
            self.note_means_of(id);
        }
        let object = self.write(id, Aspects::TAPPED);
        let (Coin { types, count }, controller) = (object.tallied, object.controller);
        let turns = object.is_tapped() != tapped;
        object.marks.set(Marks::TAPPED, tapped);
        if turns && count > 0 {
            let coins = &mut self.index.rosters[controller.index()].coins;
            if tapped { coins.take_many(types, count) } else { coins.add_many(types, count) }
        }
    }

    pub(crate) fn rebuild_rosters(&mut self) {
        for Roster { sources, levers, coins, untallied, tallied } in &mut self.index.rosters {
            sources.clear();
            levers.clear();
            untallied.clear();
            (*coins, *tallied) = Default::default();
        }
        (0..self.battlefield().len()).for_each(|at| self.enrol(self.battlefield()[at]));
        let awaits = |&id: &ObjectId| self.occupant(id).awaits_casting();
        let awaits_casting =
            self.seats().any(|seat| self.cards(seat, Zone::Exile).iter().any(awaits));
        self.index.has_distant_cards |= awaits_casting;
    }
}
