//! Whether state-based actions need checking at all.

use cardc_ir::statics::{IgnoreLegendRule, LethalFromOneSource, MaxCounter};

use crate::dispatch::{Held, Signal, topic_of};
use crate::prelude::*;

/// What state-based actions read.
pub(crate) const RELEVANT: Aspects = Aspects::HISTORY
    .union(Aspects::TURN)
    .union(Aspects::MANA)
    .union(Aspects::TAPPED)
    .union(Aspects::COMBAT)
    .union(Aspects::CARDS)
    .complement();

/// What they read of players.
const OF_PLAYERS: Aspects = Aspects::LIFE.union(Aspects::COUNTERS).union(Aspects::OTHER);

/// The statics that have a say in them.
pub(super) const MEDDLING: Topics = topic_of::<IgnoreLegendRule>()
    .with(topic_of::<LethalFromOneSource>())
    .with(topic_of::<MaxCounter>());

/// How much the next check has to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Vigil {
    /// The permanents that have changed.
    #[default]
    Changes,
    /// Those, and what is attached to them.
    Attachments,
    /// Everything, once anything has changed.
    Everything,
    /// Everything, even if nothing has changed.
    Constant,
}

impl Game<'_> {
    /// Whether nothing has happened that could make a state-based action due.
    #[inline]
    pub(crate) fn is_checked(&self) -> bool {
        !self.unchecked.intersects(RELEVANT)
            && self.turn.vigil != Vigil::Constant
            && self.turn.strays.is_empty()
            && self.variants.is_none()
    }

    /// Whether what an Aura can enchant depends on more than characteristics, as with "enchant
    /// tapped creature". No change that is kept track of then shows that it must fall (CR 303.4c).
    pub(super) fn may_slip_unnoticed(&self, aura: &Object) -> bool {
        const UNTRACKED: Aspects = RELEVANT.complement().union(Aspects::ATTACHMENTS);
        self.abilities(aura).any(|Held { ability, .. }| {
            ability.reads.intersects(UNTRACKED)
                && matches!(&ability.kind, AbilityKind::Keyword(it) if matches!(**it, RuleKeyword::Enchant(_)))
        })
    }

    /// Whether the check could find anything about a permanent, or want more vigilance for it.
    #[inline]
    fn may_be_due(&self, object: &Object) -> bool {
        const WATCHED: Types = Types::BATTLE.union(Types::WORLD);
        const WATCHED_KEYWORDS: KeywordSet =
            KeywordSet::of(&[Keyword::Chapter, Keyword::Daybound, Keyword::Nightbound]);
        let is_namesake =
            |other: &Object| other.now.name == object.now.name && other.id != object.id;
        let is_held = |bearer: Entity| {
            self.turn.vigil == Vigil::Attachments
                && bearer.object().is_none_or(|id| self.permanent(id).is_some())
                && !object.now.subtypes.contains(Subtype::ROLE)
                && !self.may_slip_unnoticed(object)
                && self.can_attach(object.id, bearer)
        };
        let extra = || {
            let Extra { counters, paired_with, .. } = self.extra_of(object);
            paired_with.is_some() || counters.get(CounterKind::MINUS_ONE) > 0
        };
        object.is(Types::CREATURE)
            && (object.now.toughness <= 0
                || object.damage > 0 && object.damage >= object.endurance()
                || object.marked(Marks::DEATHTOUCHED))
            || object.is(WATCHED)
            || rarely(object.is(Types::PLANESWALKER))
                && self.counters(object.id).get(CounterKind::Loyalty) == 0
            || object.now.keywords.intersects(&WATCHED_KEYWORDS)
            || rarely(object.is(Types::LEGENDARY)) && self.permanents().any(is_namesake)
            || object.has_extra() && extra()
            || match object.attached_to {
                Some(bearer) => !is_held(bearer),
                None => {
                    object.is(Types::ENCHANTMENT) && object.now.subtypes.contains(Subtype::AURA)
                }
            }
    }

    #[inline]
    fn may_one_be_due(&self, suspects: Slots) -> bool {
        for mut slot in suspects.places() {
            while let Some(object) = self.all_objects().get(slot) {
                if object.is_permanent() && self.may_be_due(object) {
                    return true;
                }
                slot += Slots::WIDTH;
            }
        }
        false
    }

    /// A test that is quicker than the check, and is seldom true in vain.
    pub(super) fn may_any_be_due(&self, changed: Aspects, suspects: Slots) -> bool {
        let is_in_trouble = |player| {
            let Player { life, drew_from_empty, counters, commander_damage, venture, .. } =
                self.player(player);
            let is_plain = counters.is_empty() && commander_damage.is_empty();
            venture.is_some()
                || rarely(*life <= 0 || *drew_from_empty || !is_plain)
                    && self.find_loss(player).next().is_some()
        };
        let is_wide = changed.intersects(Aspects::OTHER)
            || self.may_be_opposed(Signal::about_anything(EventKind::Attach.topic()));
        let suspects = if is_wide { Slots::ALL } else { suspects };
        let has_changed = |entity: Entity| entity.object().is_none_or(|id| suspects.contains(id));
        let is_suspect = |&id: &ObjectId| {
            suspects.contains(id)
                || self.turn.vigil == Vigil::Attachments
                    && self.occupant(id).attached_to.is_some_and(has_changed)
        };
        self.turn.vigil >= Vigil::Everything
            || self.index.statics.topics.intersects(MEDDLING)
            || changed.intersects(OF_PLAYERS)
                && self.seats().any(|seat| self.is_playing(seat) && is_in_trouble(seat))
            || if self.turn.vigil == Vigil::Changes && suspects.are_few() {
                self.may_one_be_due(suspects)
            } else {
                self.battlefield()
                    .iter()
                    .any(|id| is_suspect(id) && self.may_be_due(self.occupant(*id)))
            }
    }
}
