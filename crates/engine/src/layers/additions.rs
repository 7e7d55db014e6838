//! Changes that come to the same wherever they are in their layer, and so need no pass through the layers.

use crate::prelude::*;

/// What a continuous effect may read such a change by. The last two stand for much that has no bit.
pub(super) const TELLING: Aspects =
    Aspects::STATS.union(Aspects::ABILITIES).union(Aspects::OTHER).union(Aspects::HISTORY);

impl Game<'_> {
    /// Notes the changes of an effect that has just started to apply.
    #[inline]
    pub(super) fn note_changes(&mut self, to: Entity, changes: &[Change]) {
        let adds = |change: &Change| matches!(change, Change::Boost(..) | Change::AddKeyword(_));
        match to {
            _ if changes.is_empty() => {}
            Entity::Object(id) if changes.iter().all(adds) => {
                changes.iter().for_each(|&change| self.layers.additions.push((id, change)));
                self.touch(Aspects::ADDITIONS);
            }
            _ => {
                let aspects = changes.iter().map(|change| change.upheaval());
                self.note_reordering(to, aspects.fold(Aspects::empty(), Aspects::union));
            }
        }
    }

    /// Whether no effect reads those changes, or has to come after them.
    #[inline]
    pub(super) fn can_add_changes(&self) -> bool {
        !self.layers.reads.intersects(TELLING) && !self.layers.have(Quirks::HAS_LAST_WORD)
    }

    pub(super) fn add_changes(&mut self) {
        for at in 0..self.layers.additions.len() {
            let (id, change) = self.layers.additions[at];
            if self.current(id) == id {
                self.apply(id.into(), &[change], id);
                self.suspects |= Slots::of(id);
                self.note_means_of(id);
            }
        }
        self.layers.additions.clear();
        self.unchecked |= Aspects::EFFECTS;
        self.untimed |= Aspects::EFFECTS;
    }
}
