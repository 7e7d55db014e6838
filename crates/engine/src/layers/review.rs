//! Looking again at just the statics that read what has changed.
//!
//! Most often each comes to what it did before, and there is no need for a pass through the layers.
//! Nor is there if it only gives other sizes, and no effect could tell.

use super::queue::{Queue, Source, StaticEffect};
use crate::prelude::*;

/// What one static does to power and toughness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sizes {
    set: [Option<i32>; 2],
    boost: [i32; 2],
}

impl Sizes {
    #[inline]
    pub fn note(&mut self, changes: &[Change]) {
        for change in changes {
            match *change {
                Change::SetPower(power) => self.set[0] = Some(power),
                Change::SetToughness(toughness) => self.set[1] = Some(toughness),
                Change::Boost(power, toughness) => self.boost = [power, toughness],
                _ => {}
            }
        }
    }
}

impl<'p> Game<'p> {
    /// Keeps the statics of a pass that would come to the same if they were looked at after it.
    pub(super) fn keep_for_review(&mut self, queue: &mut Queue<'p>) {
        self.layers.reviewable.clear();
        self.layers.unreviewable = Layer::Control.onward_writes();
        for pending in queue.drain(..) {
            let Source::Static(effect) = pending.source else { continue };
            if self.layers.unreviewable.contains(effect.footprint.reads) {
                continue;
            }
            if self.is_reviewable(&effect) {
                self.layers.reviewable.push(effect);
            } else {
                self.layers.unreviewable |= effect.footprint.reads;
            }
        }
    }

    fn is_reviewable(&self, effect: &StaticEffect<'p>) -> bool {
        const LOSSES: Layered = Layered::LOST_PRINTED.union(Layered::LOST_SOME);
        effect.footprint.is_reviewable
            && effect.grantor.is_none()
            && effect.hosts().all(|host| !self.object(host).layered.intersects(LOSSES))
    }

    /// Sees to a change in `read`, and says whether it could.
    pub(super) fn review(&mut self, read: Aspects) -> bool {
        let mut effects = std::mem::take(&mut self.layers.reviewable);
        let mut concerned = effects.iter_mut().filter(|effect| effect.reads(read));
        let is_done = concerned.all(|effect| self.review_one(effect));
        self.layers.reviewable = effects;
        is_done
    }

    fn review_one(&mut self, effect: &mut StaticEffect<'p>) -> bool {
        if !self.toil(effect.search_cost(self.battlefield().len())) {
            return false;
        }
        let (affected, mut sizes) = (self.affected_by(effect), Sizes::default());
        let layers = effect.footprint.layers;
        if let Some(first) = affected.as_ref().and_then(|affected| affected.first()) {
            let scope = Scope { affected: first.object(), ..self.scope_of(effect.host) };
            let mut changes = Changes::new();
            for layer in [Layer::SetStats, Layer::ModifyStats] {
                if layers & layer.bit() != 0 {
                    self.changes_of(effect.modifications, layer, scope, &mut changes);
                }
            }
            sizes.note(&changes);
        }
        let is_as_far_reaching = affected == effect.affected;
        if is_as_far_reaching && sizes == effect.sizes {
            return true;
        }
        let is_definition =
            effect.footprint.defines_size() && is_as_far_reaching && !self.layers.sets_stats;
        if !self.can_add_changes() || !is_definition && layers != Layer::ModifyStats.bit() {
            return false;
        }
        if is_definition {
            effect.hosts().for_each(|host| self.redefine(host, sizes.set));
        } else {
            self.boost_all(&effect.affected, effect.sizes.boost.map(i32::saturating_neg));
            self.boost_all(&affected, sizes.boost);
        }
        (effect.affected, effect.sizes) = (affected, sizes);
        self.unchecked |= Aspects::EFFECTS;
        self.untimed |= Aspects::EFFECTS;
        true
    }

    /// Gives an object another base size, under the boosts that it has.
    fn redefine(&mut self, id: ObjectId, [power, toughness]: [Option<i32>; 2]) {
        self.suspects |= Slots::of(id);
        let Object { now, base_stats, .. } = self.write(id, Aspects::empty());
        for (stat, base, new) in [
            (&mut now.power, &mut base_stats.0, power),
            (&mut now.toughness, &mut base_stats.1, toughness),
        ] {
            if let Some(new) = new {
                (*stat, *base) = (stat.saturating_sub(*base).saturating_add(new), new);
            }
        }
    }

    fn boost_all(&mut self, affected: &Option<Entities>, [power, toughness]: [i32; 2]) {
        for id in affected.iter().flatten().filter_map(|entity| entity.object()) {
            if self.toil(1) && self.current(id) == id {
                self.apply(id.into(), &[Change::Boost(power, toughness)], id);
                self.layers.entangled |= Slots::of(id);
                self.suspects |= Slots::of(id);
            }
        }
    }
}
