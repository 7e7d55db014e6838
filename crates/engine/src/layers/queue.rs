//! The continuous effects that a pass through the layers has to apply, and finding them.

use std::ops::Range;

use cardc_ir::statics::{Continuous, Modifications, StaticMode};

use super::review::Sizes;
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
    pub reads: Aspects,
    /// Players can pay to ignore it.
    pub ignorable: bool,
    pub requirements: &'p Option<Box<Requirements>>,
    pub continuous: &'p Continuous,
    pub modifications: &'p Modifications,
    /// Fixed once it has started to apply (CR 613.6).
    pub affected: Option<Entities>,
    /// What it has done to their power and toughness.
    pub sizes: Sizes,
}

impl StaticEffect<'_> {
    /// The toil of finding what it affects. A requirement may test every permanent in full, and to
    /// ask what a permanent bears is to look at every other.
    pub fn search_cost(&self, permanents: usize) -> usize {
        let is_conditional = self.requirements.is_some();
        let asks_each = self.reads.contains(Aspects::ATTACHMENTS)
            && (is_conditional || reaches_others(self.continuous));
        let scan = if is_conditional { permanents * 2 } else { permanents / 8 };
        if asks_each { scan + permanents * permanents / 8 } else { scan }
    }
}

impl Pending<'_> {
    /// Types of which a permanent needs one to be affected, where it need not be any one permanent.
    pub fn reach(&self) -> Types {
        match &self.source {
            Source::Static(effect) if reaches_others(effect.continuous) => {
                types_affected(effect.continuous)
            }
            _ => Types::empty(),
        }
    }

    /// Whether it could set a power or toughness, other than by defining its own.
    pub fn sets_stats(&self) -> bool {
        self.order.0 && self.layers & (bit(Layer::SetStats) | bit(Layer::Copy)) != 0
    }

    pub fn strips_kinds(&self) -> bool {
        let Source::Static(effect) = &self.source else { return false };
        let strips = |layer| super::statics::takes_abilities(effect.modifications, layer);
        (strips(Layer::Type) || strips(Layer::Ability)) && reaches_others(effect.continuous)
    }

    /// Whether it could change the types of a permanent that is entering, or give it a replacement.
    pub fn shapes_entries(&self) -> bool {
        let Source::Static(StaticEffect { continuous, modifications, .. }) = &self.source else {
            return false;
        };
        let gives_abilities = modifications.abilities.as_ref().is_some_and(|abilities| {
            let mut keywords = abilities.add_keyword.iter().chain(&abilities.add_hidden_keyword);
            keywords.any(|keyword| !keyword.abilities.is_empty())
                || !abilities.add_replacement_effect.0.is_empty()
                || !abilities.add_static_ability.0.is_empty()
                || abilities.shared.is_some()
        });
        let others = bit(Layer::Control) | bit(Layer::Text) | bit(Layer::Type);
        reaches_others(continuous)
            && (gives_abilities || super::statics::layers_of(modifications) & others != 0)
    }
}

/// Whether an effect can be on more than its host and what that is attached to.
fn reaches_others(continuous: &Continuous) -> bool {
    continuous.affected_defined.is_some()
        || continuous
            .affected
            .as_ref()
            .is_some_and(|filter| !filter.is_only_host() && !filter.is_only_bearer())
}

fn types_affected(continuous: &Continuous) -> Types {
    continuous.affected.as_ref().map_or(Types::empty(), |filter| filter.sieve().types)
}

pub(super) type Queue<'p> = SmallVec<[Pending<'p>; 8]>;

pub(super) const fn bit(layer: Layer) -> u16 {
    1 << layer as u16
}

impl<'p> Game<'p> {
    pub(super) fn gather(&mut self, queue: &mut Queue<'p>) {
        let mut start = 0;
        for run in self.layers.lasting.chunk_by(|a, b| a.timestamp == b.timestamp) {
            let layers = run.iter().fold(0, |layers, lasting| layers | bit(lasting.layer));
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
                layers: bit(Layer::Ability),
                source: Source::Counters(id, keyword),
            });
        }
        let mut reads = Aspects::empty();
        let mut add = |object: &Object| reads |= self.enqueue_statics(queue, object);
        self.each_listening_object(|object| {
            if object.summary.has_continuous && !object.marked(Marks::ENTERING) {
                add(object);
            }
        });
        let entering = self.pipeline.entering.iter().map(|&id| self.object(id));
        entering.filter(|object| object.summary.has_continuous).for_each(add);
        self.layers.reads = reads;
        if !queue.is_sorted_by_key(|pending| pending.order) {
            queue.sort_by_key(|pending| pending.order);
        }
    }

    #[inline(never)]
    fn enqueue_statics(&self, queue: &mut Queue<'p>, host: &Object) -> Aspects {
        let statics =
            self.abilities(host).filter(|held| matches!(held.ability.kind, AbilityKind::Static(_)));
        statics.fold(Aspects::empty(), |reads, held| {
            reads | self.enqueue(queue, host, held.id, held.grantor, bit(Layer::Control))
        })
    }

    /// A static ability that has just been granted starts to apply from the ability layer on, and is no
    /// older than the effect that granted it (CR 613.7a).
    pub(super) fn gather_granted(&mut self, queue: &mut Queue<'p>, granted_at: u32) {
        let (mut reads, earlier) = (Aspects::empty(), queue.len());
        for grant in &self.layers.grants {
            let Entity::Object(host) = grant.to else { continue };
            let is_this = |pending: &Pending<'_>| {
                matches!(&pending.source, Source::Static(effect)
                    if (effect.host, effect.id, effect.grantor) == (host, grant.ability, Some(grant.grantor)))
            };
            if matches!(self.catalog.ability(grant.ability).kind, AbilityKind::Static(_))
                && !queue.iter().any(is_this)
            {
                reads |= self.enqueue(
                    queue,
                    self.object(host),
                    grant.ability,
                    Some(grant.grantor),
                    bit(Layer::Ability),
                );
            }
        }
        self.layers.reads |= reads;
        queue[earlier..]
            .iter_mut()
            .for_each(|pending| pending.order.1 = pending.order.1.max(granted_at));
        queue.sort_by_key(|pending| pending.order);
    }

    /// Queues an ability if it is a static that changes objects, and gives what it reads.
    fn enqueue(
        &self,
        queue: &mut Queue<'p>,
        host: &Object,
        id: AbilityId,
        grantor: Option<ObjectId>,
        first: u16,
    ) -> Aspects {
        let ability = self.catalog.ability(id);
        if let AbilityKind::Static(effect) = &ability.kind
            && let StaticMode::Continuous(continuous) = &effect.mode
            && let Some(modifications) = &continuous.changes
            && self.works(host, ability)
        {
            // CR 604.3a: an ability that is granted, or has a condition, defines nothing.
            let defining = continuous.characteristic_defining
                && grantor.is_none()
                && effect.requirements.is_none();
            if defining && self.is_overridden(host, modifications) {
                return Aspects::empty();
            }
            let zones = if reaches_others(continuous) && !defining {
                continuous.affected_zone
            } else {
                Zones::NONE
            };
            let mut reads = ability.reads;
            reads.set(
                Aspects::BATTLEFIELD,
                reads.contains(Aspects::BATTLEFIELD)
                    || zones.contains(Zone::Battlefield) && types_affected(continuous).is_empty(),
            );
            for zone in zones.without(Zones::BATTLEFIELD).iter() {
                reads |= Aspects::of(zone);
            }
            let requirements = &effect.requirements;
            let ignorable = !effect.ignored_by.0.is_empty();
            if ignorable || continuous.affected_defined.is_some() {
                reads |= Aspects::BATTLEFIELD | Aspects::CARDS | Aspects::HISTORY;
            }
            queue.push(Pending {
                order: (!defining, host.timestamp),
                layers: super::statics::layers_of(modifications) & !(first - 1),
                source: Source::Static(StaticEffect {
                    host: host.id,
                    id,
                    grantor,
                    reads,
                    ignorable,
                    requirements,
                    continuous,
                    modifications,
                    affected: None,
                    sizes: Sizes::default(),
                }),
            });
            return reads;
        }
        Aspects::empty()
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
