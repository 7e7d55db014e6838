//! Effects that would change nothing, because the latest effect on their object is the same.

use super::{Expiry, Lasting};
use crate::prelude::*;

impl Change {
    /// Whether to apply it twice running is to apply it once.
    #[inline]
    fn is_idempotent(self) -> bool {
        use Change::*;
        matches!(
            self,
            AddType(_)
                | RemoveType(_)
                | AddEvery(_)
                | RemoveEvery(_)
                | SetColors(_)
                | AddColors(_)
                | AddKeyword(_)
                | SetPower(_)
                | SetToughness(_)
        )
    }
}

impl Game<'_> {
    /// Whether an effect on one object repeats the one before it.
    #[inline]
    pub(crate) fn is_repeat(&self, to: Entity, changes: &[Change], expiry: Expiry) -> bool {
        expiry.test.is_none()
            && self.repeatable(to, expiry.duration).is_some_and(|earlier| {
                earlier.len() == changes.len()
                    && earlier.iter().zip(changes).all(|(it, change)| it.change == *change)
            })
    }

    /// The same for a node that always makes the same changes, so that they need not be worked out.
    #[inline]
    pub(crate) fn repeats_itself(&self, to: Entity, duration: Duration, cx: &Context) -> bool {
        // An effect that outlasts the turn may have lost some of its changes.
        duration == Duration::UntilEndOfTurn
            && !self.layers.reworded
            && self
                .repeatable(to, duration)
                .is_some_and(|earlier| cx.node.is_some() && earlier[0].expiry.node == cx.node)
    }

    /// The latest effect on an object, if to make it again for this duration would change nothing:
    /// both would end together, and no other effect could come between them (CR 613.7).
    #[inline(always)]
    fn repeatable(&self, to: Entity, duration: Duration) -> Option<&[Lasting]> {
        let last = self.layers.lasting.iter().rposition(|lasting| lasting.to == to)?;
        let (latest, before) = (&self.layers.lasting[last], &self.layers.lasting[..=last]);
        let is_last = matches!(duration, Duration::UntilEndOfTurn | Duration::Permanent)
            && (latest.expiry.duration, latest.expiry.test) == (duration, None)
            && !self.is_stale()
            && self.layers.latest_other < latest.timestamp
            && self.phased_out().is_empty();
        if !is_last {
            return None;
        }
        let is_of_another = |other: &Lasting| other.timestamp != latest.timestamp || other.to != to;
        let effect = &before[before.iter().rposition(is_of_another).map_or(0, |at| at + 1)..];
        effect.iter().all(|it| it.change.is_idempotent()).then_some(effect)
    }
}
