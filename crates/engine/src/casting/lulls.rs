//! Knowing that a player still has nothing to play, without looking again.
//!
//! A *lull* lasts while all that happens is that steps go by. A *drought* is a lull in which the floors
//! ruled everything out, so it lasts until that player's means may have grown.
//! [`Game::check_invariants`] holds both to a full listing.

use std::cell::Cell;

use cardc_ir::statics::{ActivateAbilityAsIfHaste, ReduceCost};

use super::survey::LICENSING;
use crate::dispatch::topic_of;
use crate::prelude::*;
use crate::turn::Turn;

thread_local! {
    /// It is not kept in the game, since some plays are judged in a copy.
    static HAS_TOLD_TIME: Cell<bool> = const { Cell::new(false) };
}

// The kinds of priority, each with a bit for each seat. Who has nothing at one of the last two has
// nothing at the first.
const QUIET: u16 = 1;
const RESPONSE: u16 = 1 << MAX_PLAYERS;
const MAIN: u16 = RESPONSE << MAX_PLAYERS;
const EVERY_KIND: u16 = QUIET | RESPONSE | MAIN;

/// What could give any player more means. Any other write that could do so ends the droughts itself.
const ENRICHING: Aspects = Aspects::OTHER.union(Aspects::EFFECTS);

/// The statics under which the floors do not tell a player's means, so that there are no droughts.
const FICKLE: Topics = LICENSING
    .with(Static::ADDS_LAND_PLAYS)
    .with(Static::HASTENS_SPELLS)
    .with(Static::CHEAPENS_SPELLS)
    .with(Static::EASES_ABILITIES)
    .with(topic_of::<ReduceCost>())
    .with(topic_of::<ActivateAbilityAsIfHaste>());

/// For each seat, the kinds of priority at which there is nothing to play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lull {
    lulls: u16,
    droughts: u16,
}

impl Lull {
    pub const NONE: Self = Self { lulls: 0, droughts: 0 };

    #[inline]
    pub(crate) fn add(&mut self, more: Self) {
        (self.lulls, self.droughts) = (self.lulls | more.lulls, self.droughts | more.droughts);
    }

    /// Ends what a change in these aspects may have ended.
    #[inline]
    pub(crate) fn disturb(&mut self, aspects: Aspects) {
        self.lulls = 0;
        if aspects.intersects(ENRICHING) {
            self.enrich_all();
        }
    }

    /// A player has come by mana, the turn, or something to use.
    #[inline]
    pub(crate) fn enrich(&mut self, player: PlayerId) {
        self.end_droughts(player, EVERY_KIND);
    }

    #[inline]
    fn end_droughts(&mut self, player: PlayerId, kinds: u16) {
        self.droughts &= !(kinds << player.0);
    }

    #[inline]
    pub(crate) fn enrich_all(&mut self) {
        self.droughts = 0;
    }
}

/// The players who are in a lull at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Lulled(u16);

impl Lulled {
    #[inline]
    pub fn contains(self, player: PlayerId) -> bool {
        self.0 >> (player.0 % 16) & 1 != 0
    }
}

/// A watch for [`tell_time`].
pub(super) struct Watch(());

impl Watch {
    #[inline]
    pub fn start() -> Self {
        HAS_TOLD_TIME.set(false);
        Self(())
    }
}

/// Notes that what is being worked out depends on the step, or on which steps have gone before.
#[inline]
pub(crate) fn tell_time() {
    HAS_TOLD_TIME.set(true);
}

impl Game<'_> {
    /// The turn, for a rule or a card that asks how far it has come.
    #[inline]
    pub(crate) fn clock(&self) -> &Turn {
        tell_time();
        &self.turn
    }

    #[inline]
    fn priority_of(&self, player: PlayerId) -> u16 {
        let kind = match self.is_sorcery_time(player) {
            true => MAIN,
            false if self.stack.is_empty() => QUIET,
            false => RESPONSE,
        };
        (kind | QUIET) << player.0
    }

    /// The players who have been found to have nothing to play, where that still holds.
    #[inline(always)]
    pub(crate) fn lulls(&self) -> Lulled {
        let all = self.casting.lulls.lulls | self.casting.lulls.droughts;
        Lulled(match self.turn.step.is_main() {
            _ if !self.stack.is_empty() => all / RESPONSE,
            true => all & ((all / MAIN) | !(QUIET << self.turn.active.0)),
            false => all,
        })
    }

    #[inline]
    pub(super) fn drought_of(&self, player: PlayerId) -> Lull {
        Lull { droughts: self.priority_of(player), ..Lull::NONE }
    }

    #[inline]
    pub(super) fn allows_droughts(&self) -> bool {
        !self.index.statics.topics.intersects(FICKLE)
    }

    /// To be called when the index has changed.
    #[inline]
    pub(crate) fn note_sways(&mut self) {
        if !self.allows_droughts() || self.watches_mana() {
            self.casting.lulls.enrich_all();
        }
    }

    /// Ends the droughts that a card may have ended by coming to a zone of its owner.
    #[inline(always)]
    pub(crate) fn note_means_in(&mut self, id: ObjectId, zone: Zone) {
        let &Object { owner, ref summary, .. } = self.occupant(id);
        let is_quick = || {
            summary.least.at(Opening::Response) < u8::MAX
                || summary.mana.others.contains(OtherMana::ELSEWHERE)
        };
        let kinds = match zone {
            Zone::Library => 0,
            Zone::Graveyard if !(summary.acts_in | summary.casts_from).contains(zone) => 0,
            Zone::Hand if is_quick() => EVERY_KIND,
            Zone::Hand => MAIN,
            _ => return self.casting.lulls.enrich_all(),
        };
        self.casting.lulls.end_droughts(owner, kinds);
    }

    /// Ends the droughts of those who may have more use for an object than they had.
    #[inline]
    pub(crate) fn note_means_of(&mut self, id: ObjectId) {
        match self.occupant(id) {
            permanent @ Object { zone: Zone::Battlefield, summary, controller, .. }
                if !rarely(summary.serves_others) =>
            {
                let is_of_use = permanent.is(Types::LAND)
                    | summary.has_mana_ability
                    | !summary.acts_in.is_empty();
                let kinds = if is_of_use { EVERY_KIND } else { 0 };
                self.casting.lulls.end_droughts(*controller, kinds);
            }
            _ => self.casting.lulls.enrich_all(),
        }
    }

    /// Nothing has been found since the watch was started.
    #[inline]
    pub(super) fn lull_of(&self, player: PlayerId, _: Watch) -> Lull {
        Lull { lulls: if HAS_TOLD_TIME.get() { 0 } else { self.priority_of(player) }, ..Lull::NONE }
    }

    /// Notes that a step has begun, which changes the history and ends no lull.
    #[inline]
    pub(crate) fn touch_clock(&mut self) {
        let lulls = self.casting.lulls;
        self.touch(Aspects::HISTORY);
        self.casting.lulls = lulls;
    }
}
