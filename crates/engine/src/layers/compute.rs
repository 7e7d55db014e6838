//! One pass through the layers.

use super::queue::{Pending, Queue, Source};
use super::{Changes, Lasting};
use crate::prelude::*;

impl<'p> Game<'p> {
    #[inline(never)]
    pub(super) fn recompute(&mut self) {
        let is_source =
            |&id: &ObjectId| self.permanent(id).is_some_and(|it| it.summary.taps_for.count > 0);
        let sources: Objects = self.layers.changed.iter().copied().filter(is_source).pack();
        let controllers = self.reset();
        self.apply_copy_effects();
        let mut queue = Queue::new();
        self.gather(&mut queue);
        self.toil(self.layers.lasting.len() + self.layers.modified.len());
        let mut wanted = queue.iter().fold(0, |all, pending| all | pending.layers);
        let setting = Layer::SetStats.bit() | Layer::Copy.bit();
        self.layers.sets_stats = queue.iter().any(|it| it.order.0 && it.layers & setting != 0);
        // The exceptions of a copy can take types away too.
        wanted |= if wanted & Layer::Copy.bit() == 0 { 0 } else { Layer::Type.bit() };
        for layer in [
            Layer::Control,
            Layer::Text,
            Layer::Type,
            Layer::Color,
            Layer::Ability,
            Layer::SetStats,
            Layer::ModifyStats,
            Layer::SwitchStats,
            Layer::Rules,
        ] {
            if layer != Layer::ModifyStats && wanted & layer.bit() == 0 {
                continue;
            }
            match layer {
                Layer::Type => self.tidy_copies(),
                Layer::ModifyStats => self.apply_counters(),
                _ => {}
            }
            let mut done = 0;
            while let Some(next) = self.next_to_apply(&queue, layer, &mut done) {
                let granted = self.layers.grants.len();
                queue[next].layers &= !layer.bit();
                if !self.apply_effect(&mut queue[next].source, layer) {
                    queue[next].layers = 0;
                }
                if layer == Layer::Ability
                    && self.layers.grants.len() != granted
                    && self.layers.grants_statics
                {
                    let granted_at = queue[next].order.1;
                    self.gather_granted(&mut queue, granted_at);
                    (wanted, done) = (u16::MAX, 0);
                }
            }
            if layer == Layer::Ability {
                self.forbid_keywords(&queue);
            }
        }
        self.find_control_changes(&controllers);
        self.sum_up(&queue);
        self.keep_for_review(&mut queue);
        let has_shifted = self.note_shifts();
        self.index.rebuilds = self.index.rebuilds.wrapping_add(1);
        if has_shifted {
            self.rebuild_index()
        } else {
            self.update_index()
        }
        if has_shifted || self.stale.contains(Aspects::ROSTERS) {
            self.rebuild_rosters();
        } else {
            sources.iter().for_each(|&id| self.trust_source(id));
        }
        self.unchecked |= Aspects::EFFECTS;
        self.untimed |= Aspects::EFFECTS;
        self.casting.lulls.disturb(Aspects::EFFECTS);
    }

    /// Notes what the effects of a pass read and may do, for those who would go without another.
    fn sum_up(&mut self, queue: &Queue<'p>) {
        let layers = &mut self.layers;
        (layers.reads, layers.reach, layers.quirks, layers.latest_other) = Default::default();
        for Pending { order: (_, timestamp), source, .. } in queue {
            if let Source::Static(effect) = source {
                layers.reads |= effect.footprint.reads;
                layers.reach |= effect.footprint.reach;
                layers.quirks |= effect.footprint.quirks;
            }
            if !matches!(source, Source::Lasting(_)) {
                layers.latest_other = layers.latest_other.max(*timestamp);
            }
        }
        let is_late = |it: &Lasting| matches!(it.change, Change::Switch | Change::ForbidKeyword(_));
        if layers.lasting.iter().any(is_late) {
            layers.quirks |= Quirks::HAS_LAST_WORD;
        }
    }

    /// Makes everything as printed, and gives who controlled what was not its default controller's.
    fn reset(&mut self) -> SmallVec<[(ObjectId, PlayerId); 4]> {
        self.layers.additions.clear();
        self.layers.grants.clear();
        self.layers.lost.clear();
        let mut controllers = SmallVec::new();
        while let Some(id) = self.layers.changed.pop() {
            if self.current(id) == id {
                self.suspects |= Slots::of(id);
                let object = self.write(id, Aspects::empty());
                object.layered = Layered::empty();
                if object.controller != object.default_controller {
                    controllers.push((id, object.controller));
                }
                self.reset_characteristics(id);
            }
        }
        for player in self.seats() {
            self.write_player(player, Aspects::empty()).keywords = KeywordSet::NONE;
        }
        let mut modified = std::mem::take(&mut self.layers.modified);
        modified.retain(|&id| self.current(id) == id);
        self.layers.modified = modified;
        let mut stamps = std::mem::take(&mut self.layers.keyword_counters);
        stamps.retain(|&(id, keyword, _)| {
            self.current(id) == id && self.counters(id).get(CounterKind::Keyword(keyword)) > 0
        });
        self.layers.keyword_counters = stamps;
        self.drop_stale_lasting_effects();
        self.layers.touch_ups.clear();
        self.layers.entangled = Slots::NONE;
        controllers
    }

    /// Layer 1: copy effects, then being face down (CR 613.2).
    fn apply_copy_effects(&mut self) {
        for at in 0..self.layers.lasting.len() {
            let lasting = &self.layers.lasting[at];
            if lasting.layer == Layer::Copy && !lasting.face_down && self.is_current(lasting.to) {
                let Lasting { to, change, source, .. } = *lasting;
                self.apply(to, &[change], source);
                // CR 604.3a: what comes by a copy or a merge still defines a characteristic.
                if change == Change::AddKeyword(Keyword::Devoid) {
                    self.apply(to, &[Change::SetColors(Colors::NONE)], source);
                }
            }
        }
        for at in 0..self.layers.modified.len() + self.pipeline.entering.len() {
            let id = self
                .layers
                .modified
                .get(at)
                .copied()
                .unwrap_or_else(|| self.pipeline.entering[at - self.layers.modified.len()]);
            let object = self.object(id);
            if object.marked(Marks::FACE_DOWN) {
                let in_play = matches!(object.zone, Zone::Battlefield | Zone::Stack)
                    || object.marked(Marks::ENTERING);
                // CR 406.3a, 708.2.
                let face = if in_play { RuleCard::FaceDown } else { RuleCard::Blank }.id().front();
                self.apply(id.into(), &[Change::Become(face), Change::Name(Symbol::EMPTY)], id);
            }
        }
        for at in 0..self.layers.lasting.len() {
            let lasting = &self.layers.lasting[at];
            if lasting.face_down
                && self.is_current(lasting.to)
                && lasting.to.object().is_some_and(|id| self.object(id).marked(Marks::FACE_DOWN))
            {
                self.apply(lasting.to, &[lasting.change], lasting.source);
            }
        }
    }

    pub(super) fn is_current(&self, entity: Entity) -> bool {
        entity.object().is_none_or(|id| self.current(id) == id)
    }

    /// The effect to apply next in a layer: the earliest that depends on no other (CR 613.8).
    /// Those before `done` have been applied.
    fn next_to_apply(
        &mut self,
        queue: &Queue<'p>,
        layer: Layer,
        done: &mut usize,
    ) -> Option<usize> {
        let mut waiting = (*done..queue.len()).filter(|&at| queue[at].layers & layer.bit() != 0);
        let first = waiting.next()?;
        *done = first;
        if layer > Layer::Ability
            || !matches!(queue[first].source, Source::Static(_))
            || waiting.clone().next().is_none()
        {
            return Some(first);
        }
        // Characteristic-defining abilities depend only on each other (CR 613.8a).
        let peers = waiting.filter(|&at| queue[at].order.0 == queue[first].order.0);
        let peers: SmallVec<[usize; 8]> = std::iter::once(first).chain(peers).collect();
        Some(self.first_independent(queue, &peers, layer).unwrap_or(first))
    }

    /// Applies an effect's part in one layer. Says whether the effect exists.
    pub(super) fn apply_effect(&mut self, source: &mut Source<'p>, layer: Layer) -> bool {
        match source {
            Source::Lasting(run) => {
                for at in run.clone() {
                    let lasting = &self.layers.lasting[at];
                    if lasting.layer == layer {
                        self.apply(lasting.to, &[lasting.change], lasting.source);
                    }
                }
                if layer == Layer::Type {
                    run.clone()
                        .for_each(|at| self.drop_orphaned_subtypes(self.layers.lasting[at].to));
                }
                true
            }
            &mut Source::Counters(id, keyword) => {
                self.layers.entangled |= Slots::of(id);
                self.apply(id.into(), &[Change::AddKeyword(keyword)], id);
                for ability in self.abilities_of_counters(id, keyword) {
                    self.apply(id.into(), &[Change::Grant(ability)], id);
                }
                true
            }
            Source::Static(effect) => {
                if !self.toil(effect.search_cost(self.battlefield().len())) {
                    return false;
                }
                self.order_figures();
                if effect.affected.is_none() {
                    effect.affected = self.affected_by(effect);
                }
                let Some(affected) = &effect.affected else { return false };
                if !self.toil(affected.len()) {
                    return false;
                }
                let mut changes = Changes::new();
                for (nth, &entity) in affected.iter().enumerate() {
                    if nth == 0 || effect.is(Quirks::VARIES) {
                        changes.clear();
                        let scope = Scope {
                            affected: entity.object(),
                            grantor: effect.grantor,
                            ..self.scope_of(effect.host)
                        };
                        self.changes_of(effect.modifications, layer, scope, &mut changes);
                        effect.sizes.note(&changes);
                    }
                    self.layers.entangled |= entity.object().map_or(Slots::NONE, Slots::of);
                    self.apply(entity, &changes, effect.host);
                    if layer == Layer::Type {
                        self.drop_orphaned_subtypes(entity);
                    }
                }
                true
            }
        }
    }

    fn tidy_copies(&mut self) {
        for at in 0..self.layers.changed.len() {
            self.drop_orphaned_subtypes(self.layers.changed[at].into());
        }
    }

    fn apply_counters(&mut self) {
        (0..self.layers.modified.len())
            .for_each(|at| self.apply_counters_on(self.layers.modified[at]));
    }

    /// CR 122.1a.
    #[inline]
    pub(super) fn apply_counters_on(&mut self, id: ObjectId) {
        let boosts = self.counters(id).iter().filter_map(|(kind, count)| match kind {
            CounterKind::Boost(power, toughness) => Some(Change::Boost(
                count.saturating_mul(power.into()),
                count.saturating_mul(toughness.into()),
            )),
            _ => None,
        });
        self.apply_to_object(id, &boosts.pack::<[Change; 2]>(), id);
    }

    /// What an object has for its counters of a keyword that stands for abilities, once for each counter.
    fn abilities_of_counters(
        &self,
        id: ObjectId,
        keyword: Keyword,
    ) -> impl Iterator<Item = AbilityId> + use<'p> {
        let (catalog, count) = (self.catalog, self.counters(id).get(CounterKind::Keyword(keyword)));
        let all = catalog.face(RuleCard::KeywordCounters.id().front()).abilities.iter().copied();
        let own = all.filter(move |&id| catalog.ability(id).keyword == Some(keyword));
        own.flat_map(move |ability| std::iter::repeat_n(ability, (count as usize).min(MAX_OBJECTS)))
    }

    fn find_control_changes(&mut self, before: &[(ObjectId, PlayerId)]) {
        let is_taken =
            |&id: &ObjectId| self.object(id).controller != self.object(id).default_controller;
        if before.is_empty() && !self.layers.changed.iter().any(is_taken) {
            return;
        }
        let now_changed =
            self.layers.changed.iter().filter(|id| before.iter().all(|entry| entry.0 != **id));
        let was_default = now_changed.map(|&id| (id, self.object(id).default_controller));
        let changes: Vec<_> = before
            .iter()
            .copied()
            .chain(was_default)
            .filter(|&(id, from)| self.object(id).controller != from)
            .collect();
        for (id, from) in changes {
            let controller = self.object(id).controller;
            if let Some(item) = self.stack_item_mut(id) {
                item.cx.action.controller = controller;
            }
            self.layers.control_changes.push((id, from));
        }
    }
}
