//! The continuous effects that a pass through the layers has to apply, and finding them.

use std::ops::Range;

use cardc_ir::statics::{Continuous, Modifications, StaticMode};

use super::Grant;
use super::review::Sizes;
use crate::dispatch::Held;
use crate::prelude::*;

/// A continuous effect that is waiting to be applied.
#[derive(Clone, Debug)]
pub(super) struct Pending<'p> {
    /// Characteristic-defining abilities first, then by timestamp (CR 613.3).
    pub order: (bool, u32),
    /// One bit for each [`Layer`] that it has yet to be applied in.
    pub layers: u16,
    pub source: Source<'p>,
}

#[derive(Clone, Debug)]
pub(super) enum Source<'p> {
    /// A run of `Layers::lasting` with one timestamp.
    Lasting(Range<usize>),
    /// The keyword counters of one kind on one object (CR 122.1b).
    Counters(ObjectId, Keyword),
    Static(StaticEffect<'p>),
}

#[derive(Clone, Debug)]
pub(super) struct StaticEffect<'p> {
    pub host: ObjectId,
    pub id: AbilityId,
    pub grantor: Option<ObjectId>,
    /// The other cards that it defines alike.
    pub twins: SmallVec<[ObjectId; 4]>,
    pub footprint: &'p Footprint,
    pub requirements: &'p Option<Box<Requirements>>,
    pub continuous: &'p Continuous,
    pub modifications: &'p Modifications,
    /// Fixed once it has started to apply (CR 613.6).
    pub affected: Option<Entities>,
    /// What it has done to their power and toughness.
    pub sizes: Sizes,
}

impl StaticEffect<'_> {
    #[inline]
    pub fn is(&self, quirks: Quirks) -> bool {
        self.footprint.quirks.intersects(quirks)
    }

    #[inline]
    pub fn reads(&self, aspects: Aspects) -> bool {
        self.footprint.reads.intersects(aspects)
    }

    pub fn hosts(&self) -> impl Iterator<Item = ObjectId> {
        std::iter::once(self.host).chain(self.twins.iter().copied())
    }

    /// The toil of finding what it affects. A requirement may test every permanent in full, and to
    /// ask what a permanent bears is to look at every other.
    #[inline]
    pub fn search_cost(&self, permanents: usize) -> usize {
        let is_conditional = self.requirements.is_some();
        let asks_each = self.reads(Aspects::ATTACHMENTS)
            && (is_conditional || self.footprint.span == Span::Others);
        let scan = if is_conditional { permanents * 2 } else { permanents / 8 };
        if asks_each { scan + permanents * permanents / 8 } else { scan }
    }
}

pub(super) type Queue<'p> = SmallVec<[Pending<'p>; 8]>;

impl<'p> Game<'p> {
    pub(super) fn gather(&self, queue: &mut Queue<'p>) {
        let mut start = 0;
        for run in self.layers.lasting.chunk_by(|a, b| a.timestamp == b.timestamp) {
            let layers = run.iter().fold(0, |layers, lasting| layers | lasting.layer.bit());
            queue.push(Pending {
                order: (true, run[0].timestamp),
                layers,
                source: Source::Lasting(start..start + run.len()),
            });
            start += run.len();
        }
        for &(id, keyword, timestamp) in &self.layers.keyword_counters {
            queue.push(Pending {
                order: (true, timestamp),
                layers: Layer::Ability.bit(),
                source: Source::Counters(id, keyword),
            });
        }
        let mut add = |object: &Object| self.enqueue_statics(queue, object);
        self.each_listening_object(|object| {
            if object.summary.has_continuous && !object.marked(Marks::ENTERING) {
                add(object);
            }
        });
        let entering = self.pipeline.entering.iter().map(|&id| self.object(id));
        entering.filter(|object| object.summary.has_continuous).for_each(add);
        if !queue.is_sorted_by_key(|pending| pending.order) {
            queue.sort_by_key(|pending| pending.order);
        }
    }

    #[inline(never)]
    fn enqueue_statics(&self, queue: &mut Queue<'p>, host: &Object) {
        for held in self.abilities(host).filter(|held| held.ability.footprint.is_some()) {
            self.enqueue(queue, host, held, Layer::Control);
        }
    }

    /// A static ability that has just been granted starts to apply from the ability layer on, and is no
    /// older than the effect that granted it (CR 613.7a).
    pub(super) fn gather_granted(&self, queue: &mut Queue<'p>, granted_at: u32) {
        let earlier = queue.len();
        for &Grant { to, ability: id, grantor, .. } in &self.layers.grants {
            let Entity::Object(host) = to else { continue };
            let held = Held { id, ability: self.catalog.ability(id), grantor: Some(grantor) };
            let is_this = |pending: &Pending<'_>| {
                matches!(&pending.source, Source::Static(effect)
                    if (effect.host, effect.id, effect.grantor) == (host, id, held.grantor))
            };
            if held.ability.footprint.is_some() && !queue.iter().any(is_this) {
                self.enqueue(queue, self.object(host), held, Layer::Ability);
            }
        }
        queue[earlier..]
            .iter_mut()
            .for_each(|pending| pending.order.1 = pending.order.1.max(granted_at));
        queue.sort_by_key(|pending| pending.order);
    }

    /// Queues a static that changes objects, for the layers from `first` on.
    #[inline]
    fn enqueue(&self, queue: &mut Queue<'p>, host: &Object, held: Held<'p>, first: Layer) {
        let Held { id, ability, grantor } = held;
        if let AbilityKind::Static(effect) = &ability.kind
            && let StaticMode::Continuous(continuous) = &effect.mode
            && let (Some(modifications), Some(footprint)) =
                (&continuous.changes, &ability.footprint)
            && self.works(host, ability)
        {
            // CR 604.3a: an ability that is granted defines nothing.
            let defining = footprint.is_defining && grantor.is_none();
            if defining && self.is_overridden(host, modifications) {
                return;
            }
            if let Some(Pending { source: Source::Static(last), .. }) = queue.last_mut()
                && (defining, last.id) == (true, id)
                && self.defines_alike(last, host)
            {
                return last.twins.push(host.id);
            }
            queue.push(Pending {
                order: (!defining, host.timestamp),
                layers: footprint.layers & !(first.bit() - 1),
                source: Source::Static(StaticEffect {
                    host: host.id,
                    id,
                    grantor,
                    twins: SmallVec::new(),
                    footprint,
                    requirements: &effect.requirements,
                    continuous,
                    modifications,
                    affected: None,
                    sizes: Sizes::default(),
                }),
            });
        }
    }

    /// Whether the size that a card in a library defines for itself is sure to be that of another with
    /// the same ability, since nothing that it reads could tell the two apart.
    fn defines_alike(&self, effect: &StaticEffect<'p>, other: &Object) -> bool {
        const TELLING: Aspects =
            Aspects::PILES.union(Aspects::OTHER).union(Aspects::HISTORY).union(Aspects::STATS);
        let is_plain = |card: &Object| {
            (card.zone, card.owner) == (Zone::Library, other.owner)
                && card.marks.is_empty()
                && !card.has_extra()
                && self.layers.lasting.iter().all(|lasting| lasting.to != card.id.into())
        };
        effect.footprint.defines_size()
            && effect.continuous.affected_defined.is_none()
            && !effect.reads(TELLING)
            && is_plain(other)
            && is_plain(self.object(effect.host))
    }

    /// CR 707.9d: a copy that is given a size, colours or types does not copy the ability that defines them.
    fn is_overridden(&self, host: &Object, defines: &Modifications) -> bool {
        let overrides = |value: &Change| match value {
            Change::SetPower(_) => defines.set_power.is_some(),
            Change::SetColors(_) => !defines.set_color.is_empty() || !defines.add_color.is_empty(),
            Change::RemoveEvery(SubtypeKind::Creature) => !defines.add_type.is_empty(),
            _ => false,
        };
        host.layered.contains(Layered::CHANGED)
            && self.copiable_values(host.id).iter().any(overrides)
    }
}
