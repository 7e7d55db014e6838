//! What it takes to play a card or activate an ability.

use crate::Aim;
use crate::prelude::*;
use crate::statics::StaticMode;

/// What it takes, at the least, to activate an ability that no static has a say in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threshold {
    pub mana: u8,
    pub taps: bool,
    pub sorcery_speed: bool,
    /// Whether its controller alone activates it, at one price that has no variable.
    pub is_fixed: bool,
    /// Whether that price is mana and perhaps {T}.
    pub is_simple: bool,
    /// Whether that much generic mana is all that it takes, targets apart.
    pub is_bare: bool,
}

/// How much of what a play costs its own card can spare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relief {
    Nothing,
    Generic,
    All,
}

impl Relief {
    /// The least mana that is still to be paid, and how much of that must be of each type.
    pub fn leaves(self, cost: &ManaCost) -> (u8, [u8; 6]) {
        let (mana, plain) = match self {
            Self::Nothing => (least_mana(cost), cost.plain),
            Self::Generic => (cost.plain.into_iter().fold(0, u8::saturating_add), cost.plain),
            Self::All => (0, [0; 6]),
        };
        (mana.min(crate::LeastMana::PLENTY), plain)
    }
}

impl Threshold {
    pub(crate) fn of(root: &Node, is_activated: bool) -> Self {
        let keys = root.activation.as_deref();
        let is_fixed = !root.has_other_price()
            && keys.is_none_or(|keys| {
                keys.pricing.is_none()
                    && keys.frequency.as_ref().is_none_or(|often| !often.power_up)
            });
        let cost = root.cost.as_ref().filter(|_| is_fixed);
        Self {
            mana: root.cost.as_ref().map_or(0, |cost| root.relief().leaves(&cost.mana).0),
            taps: cost
                .is_some_and(|cost| cost.parts.iter().any(|part| matches!(part, CostPart::Tap))),
            sorcery_speed: keys.is_some_and(|keys| keys.sorcery_speed || keys.loyalty),
            is_fixed: is_activated
                && keys.is_none_or(|keys| keys.activator.is_none())
                && cost.is_some_and(is_constant),
            is_simple: cost.is_some_and(|cost| matches!(cost.parts[..], [] | [CostPart::Tap])),
            is_bare: keys.is_none()
                && cost.is_some_and(|Cost { mana, parts, .. }| {
                    parts.is_empty() && mana.plain == [0; 6] && mana.special.is_empty()
                }),
        }
    }

    /// What it takes to activate either.
    pub(crate) fn meet(self, other: Self) -> Self {
        Self {
            mana: self.mana.min(other.mana),
            taps: self.taps && other.taps,
            sorcery_speed: self.sorcery_speed && other.sorcery_speed,
            is_fixed: self.is_fixed && other.is_fixed,
            is_simple: self.is_simple && other.is_simple,
            is_bare: self.is_bare && other.is_bare,
        }
    }
}

impl Node {
    fn has_other_price(&self) -> bool {
        self.riders.as_ref().is_some_and(|keys| {
            keys.alternative
                || keys.flashback
                || keys.alternate_cost.is_some()
                || keys.mode_cost.is_some()
        })
    }

    /// What its own keys can take off its cost.
    pub(super) fn discount(&self) -> Relief {
        let Some(keys) = &self.activation else { return Relief::Nothing };
        match keys.pricing.as_ref().and_then(|pricing| pricing.reduce_cost.as_ref()) {
            _ if keys.frequency.as_ref().is_some_and(|often| often.power_up) => Relief::All,
            Some(Discount::Symbols(_)) => Relief::All,
            Some(Discount::Generic(_)) => Relief::Generic,
            None => Relief::Nothing,
        }
    }

    /// The same, with any other price that the ability has.
    pub(super) fn relief(&self) -> Relief {
        if self.has_other_price() { Relief::All } else { self.discount() }
    }
}

fn is_constant(Cost { mana, generic, parts }: &Cost) -> bool {
    use {Amount::Fixed, CostPart::*, Quota::Exactly};
    let is_constant = |part: &CostPart| {
        matches!(
            part,
            Tap | PayLife(Fixed(_))
                | PayEnergy(Fixed(_))
                | Exile(Exactly(Fixed(_)), _)
                | ExileFromGraveyard(Exactly(Fixed(_)), _)
                | Return(Exactly(Fixed(_)), _)
                | AddCounters(Fixed(_), ..)
                | RemoveCounters(Exactly(Fixed(_)), ..)
                | Sacrifice(Exactly(Fixed(_)), _)
                | Discard(Exactly(Fixed(_)), _)
                | TapOthers(Exactly(Fixed(_)) | Quota::Any, _)
        )
    };
    mana.x == 0 && has_no_fallback(mana) && generic.is_none() && parts.iter().all(is_constant)
}

/// The one way to play a face from a hand, where timing, mana and targets are enough to allow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlainPlay {
    /// Its spell ability, with the first node.
    pub spell: Option<(AbilityId, NodeId)>,
    pub aim: Aim,
    /// Whether it has no X and no optional cost, so that nothing else could allow it.
    pub is_fixed: bool,
}

impl PlainPlay {
    pub(crate) fn of(face: &Face, abilities: &[Ability], nodes: &[Node]) -> Option<Self> {
        let (summary, printed) = (&face.summary, &face.printed);
        let is_priced =
            face.mana_cost.as_ref().is_some_and(has_no_fallback) && face.needed_x.is_none();
        let ability = |id: AbilityId| &abilities[usize::from(id.index())];
        let is_timed = |&id: &AbilityId| matches!(&ability(id).kind, AbilityKind::Static(it) if it.is_about_casting_host());
        let mut is_fixed = face.mana_cost.as_ref().is_none_or(|cost| cost.x == 0);
        for option in face.abilities.iter().map(|&id| ability(id)) {
            match &option.kind {
                _ if option.is_spell_from_elsewhere() => return None,
                AbilityKind::Static(effect) if effect.is_casting_option() => match &effect.mode {
                    StaticMode::CastingWay(way)
                        if way.from.is_some_and(|from| !from.contains(Zone::Hand)) => {}
                    StaticMode::KeywordCost(_) => is_fixed = false,
                    _ => return None,
                },
                _ => {}
            }
        }
        let is_plain = !face.abilities.iter().any(is_timed)
            && !summary.changes_own_cost
            && !summary.acts_in.contains(Zone::Hand)
            && (printed.is(Types::LAND) || is_priced)
            && !PAID_OTHERWISE
                .iter()
                .chain([Keyword::Spree, Keyword::Tiered])
                .any(|keyword| printed.has(keyword))
            && (printed.is(Types::PERMANENT) || !printed.is(Types::LEGENDARY));
        let mut spells = face.abilities.iter().filter_map(|&id| match ability(id).kind {
            AbilityKind::Spell(root) => Some((id, root)),
            _ => None,
        });
        let spell = spells.next().filter(|_| !printed.is(Types::LAND));
        let root = spell.map(|(_, root)| &nodes[usize::from(root.index())]);
        let aim = spell.map_or(Aim::Nothing, |(id, _)| ability(id).aim);
        let is_bare = |root: &Node| {
            root.cost.is_none() && root.activation.is_none() && !root.has_other_price()
        };
        (is_plain && spells.next().is_none() && root.is_none_or(is_bare)).then_some(Self {
            spell,
            aim,
            is_fixed,
        })
    }
}

/// The keywords by which a spell takes less mana than it costs.
pub(super) const PAID_OTHERWISE: KeywordSet =
    KeywordSet::of(&[Keyword::Assist, Keyword::Convoke, Keyword::Delve, Keyword::Improvise]);

/// Whether each symbol takes one mana of a type that it names, or of any.
fn has_no_fallback(cost: &ManaCost) -> bool {
    cost.special.iter().all(|symbol| symbol.fallback == Fallback::Nothing)
}

/// How much mana it takes, with X as 0 and all that can be paid with life so paid.
fn least_mana(cost: &ManaCost) -> u8 {
    let special = cost.special.iter().map(|symbol| u8::from(symbol.fallback != Fallback::TwoLife));
    let generic = u8::try_from(cost.generic).unwrap_or(u8::MAX);
    cost.plain.into_iter().chain(special).fold(generic, u8::saturating_add)
}
