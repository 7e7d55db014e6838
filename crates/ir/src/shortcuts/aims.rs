//! What a spell or ability has to choose as it is announced.

use crate::effect::flow::FlowEffect;
use crate::prelude::*;
use crate::{Effect, Sieve};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// It has no targets and no modes.
    #[default]
    Nothing,
    /// It needs one target, which is a player or a permanent that passes this.
    Permanent(Sieve),
    /// It needs one target, which is on the stack.
    OnStack,
    /// It has modes, or any other targets.
    Other,
}

impl Aim {
    pub(crate) fn of<'a>(chain: impl Iterator<Item = &'a Node>) -> Self {
        let is_modal = |node: &Node| matches!(node.effect, Effect::Flow(FlowEffect::Charm(_)));
        let mut choosing =
            chain.enumerate().filter(|(_, node)| node.targeting.is_some() || is_modal(node));
        let Some((place, node)) = choosing.next() else { return Self::Nothing };
        let is_alone =
            !is_modal(node) && choosing.next().is_none() && (place == 0 || node.cost.is_none());
        let targeting = node.targeting.as_deref().filter(|it| is_alone && !it.is_joint());
        targeting.map_or(Self::Other, |targeting| Self::of_node(node, targeting))
    }

    /// Whether nothing that is announced or paid can change which targets there are.
    #[inline]
    pub fn is_fixed(&self) -> bool {
        matches!(self, Self::Permanent(sieve) if sieve.is_exact && !sieve.lets_players)
    }

    fn of_node(node: &Node, targeting: &Targeting) -> Self {
        let needs_one = matches!(targeting.min, Amount::Fixed(1))
            && node.price_of_targets().is_none()
            && targeting.when_chosen.is_none();
        let (zones, sieve) = (targeting.zones_for(node), *targeting.valid.sieve());
        if needs_one && zones == Zones::BATTLEFIELD && targeting.action.is_none() {
            Self::Permanent(sieve)
        } else if needs_one && zones == Zone::Stack.into() && !sieve.lets_players {
            Self::OnStack
        } else {
            Self::Other
        }
    }
}

impl Node {
    /// The optional cost without which it does nothing, and so has no targets (CR 702.33g).
    #[inline]
    pub fn price_of_targets(&self) -> Option<&Fact> {
        let conditions = self.conditions.as_deref()?;
        let wanted =
            conditions.more.as_ref().is_none_or(|more| more.optional_paid != Some(Demand::False));
        conditions.fact.as_ref().filter(|fact| wanted && matches!(fact, Fact::Paid(_)))
    }
}

impl Targeting {
    /// Whether it asks more than that each target is legal by itself.
    #[inline]
    pub fn is_joint(&self) -> bool {
        self.limits.is_some() || self.chooser_controls
    }

    /// Whether the controller simply picks one legal target.
    #[inline]
    pub fn is_lone(&self) -> bool {
        matches!(
            self,
            Self {
                valid: _,
                action: _,
                zones: _,
                min: Amount::Fixed(1),
                max: Amount::Fixed(1),
                unique: false,
                divided: None,
                remember: _,
                forget_others: _,
                limits: None,
                chooser: None,
                chooser_controls: false,
                at_random: false,
                cant_fizzle: _,
                when_chosen: _,
                divided_up_to: _,
            }
        )
    }

    /// Where the targets of its node are.
    #[inline]
    pub fn zones_for(&self, node: &Node) -> Zones {
        self.zones.unwrap_or_else(|| match self.action {
            Some(_) => Zone::Stack.into(),
            None => node.effect.target_zones(),
        })
    }
}
