//! Effects that would change nothing, because the latest effect on their object is the same.

use super::{Expiry, Lasting};
use crate::prelude::*;

impl Change {
    /// Whether to apply it twice running is to apply it once.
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
    /// Whether an effect on one object repeats the one before it, ends with it, and has no other
    /// effect that it could come after (CR 613.7).
    #[inline]
    pub(crate) fn is_repeat(&self, to: Entity, changes: &[Change], expiry: Expiry) -> bool {
        let lasting = &self.layers.lasting;
        let Some(last) = lasting.iter().rposition(|lasting| lasting.to == to) else { return false };
        let Some(first) = (last + 1).checked_sub(changes.len()) else { return false };
        let latest = &lasting[last];
        let is_of_it = |other: &Lasting| other.timestamp == latest.timestamp && other.to == to;
        matches!(expiry.duration, Duration::UntilEndOfTurn | Duration::Permanent)
            && latest.expiry.duration == expiry.duration
            && latest.expiry.test.or(expiry.test).is_none()
            && !self.is_stale()
            && self.layers.latest_other < latest.timestamp
            && self.phased_out().is_empty()
            && is_of_it(&lasting[first])
            && !lasting[..first].last().is_some_and(is_of_it)
            && lasting[first..]
                .iter()
                .zip(changes)
                .all(|(earlier, change)| earlier.change == *change && change.is_idempotent())
    }
}
