//! The terms on which a card is played: what permits it, and what is paid (CR 118.9, 601.3).

use cardc_ir::effect::casting::Spending;
use cardc_ir::statics::{AlternativeCost, CastingWay, Look, Permission};

use crate::prelude::*;

/// All that is settled about a play by choosing it, beyond the card and its face.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Manner<'p> {
    pub permit: Permit,
    /// The statics that are used: one that permits the play, and one that only gives terms.
    pub licences: [Option<Licence<'p>>; 2],
    pub way: Option<&'p CastingWay>,
    pub keyword: Option<Keyword>,
    pub price: Price<'p>,
    /// Whether an alternative cost is paid, of which there can be only one (CR 118.9a).
    pub alternative: bool,
    /// What an effect adds to the cost, and takes off it.
    pub additional: Option<&'p Cost>,
    pub discount: i32,
    pub spending: Option<Spending>,
    /// The spell is exiled instead of being put into a graveyard.
    pub exiled: bool,
    /// It is exiled instead of leaving the stack for anywhere else.
    pub banished: bool,
    /// A second chain for the spell to follow: its other half, or what its way of casting adds.
    pub second: Option<NodeId>,
    /// A condition of the way of casting is not met.
    pub barred: bool,
}

/// What lets a card be played from where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Permit {
    /// A rule, a keyword or a static ability.
    #[default]
    Standing,
    /// The card is a prepared permanent, and a copy of its spell is cast.
    Prepared,
    /// A resolving spell or ability, so timing does not count (CR 608.2g).
    Effect,
    /// Nothing does.
    Lacking,
}

/// What takes the place of the cost that is written.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Price<'p> {
    #[default]
    Written,
    Free,
    Instead(&'p Cost),
    /// The cost of a static, which may say what its X is.
    Offered(&'p AlternativeCost),
    /// The card's suspend cost.
    Suspend,
}

/// A working static that has `MayPlay$`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Licence<'p> {
    pub keys: &'p Permission,
    pub host: ObjectId,
    pub ability: AbilityId,
}

impl<'p> Manner<'p> {
    /// By a resolving effect, without paying the mana cost.
    pub fn for_nothing() -> Self {
        Self { permit: Permit::Effect, ..Self::default() }.at(Price::Free)
    }

    /// The same, for another price.
    pub fn at(self, price: Price<'p>) -> Self {
        match price {
            Price::Written => self,
            _ => Self { price, alternative: true, ..self },
        }
    }

    pub(super) fn by(self, keyword: Option<Keyword>, way: &'p CastingWay) -> Self {
        let price = way.cost.as_ref().map_or(Price::Written, Price::Instead);
        let banished = self.banished || way.exile;
        Self { way: Some(way), keyword, second: way.spell, banished, ..self.at(price) }
    }

    /// The permission of a way that has no cost of its own, to be used with another way.
    pub(super) fn through(way: &'p CastingWay) -> Self {
        Self { additional: way.additional.as_ref(), banished: way.exile, ..Self::default() }
    }

    pub(super) fn under(mut self, licence: Licence<'p>) -> Self {
        let Permission { free, cost, any_color, any_type, terms_only, replace_graveyard, .. } =
            licence.keys;
        self.licences[usize::from(*terms_only)] = Some(licence);
        self.exiled |= replace_graveyard.is_some();
        self.spending = (self.spending)
            .max(any_color.then_some(Spending::AnyColor))
            .max(any_type.then_some(Spending::AnyType));
        self.at(match cost {
            Some(cost) => Price::Instead(cost),
            None if *free => Price::Free,
            None => Price::Written,
        })
    }

    pub(super) fn licences(&self) -> impl Iterator<Item = &Licence<'p>> {
        self.licences.iter().filter_map(|licence| rare(licence.as_ref()))
    }

    pub(super) fn look(&self) -> Option<Look> {
        rare(self.way).and_then(|way| way.look)
    }

    pub(super) fn is_face_down(&self) -> bool {
        matches!(self.look(), Some(Look::FaceDown | Look::Disguised))
    }

    /// Whether the play is the ordinary one of its card or ability.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.permit == Permit::Standing
            && self.way.is_none()
            && self.keyword.is_none()
            && !self.alternative
            && self.licences().next().is_none()
    }
}
