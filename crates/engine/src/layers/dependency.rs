//! Dependency between continuous effects (CR 613.8).
//!
//! One effect can depend on another only if it reads what their layer writes, or if the other takes
//! abilities away. Where that is so, the other is tried out and undone to see if it makes a difference.

use super::queue::{Queue, Source, StaticEffect};
use crate::prelude::*;

impl<'p> Game<'p> {
    /// The first of `peers` that depends on none of the others, unless they form a loop.
    pub(super) fn first_independent(
        &mut self,
        queue: &Queue<'p>,
        peers: &[usize],
        layer: Layer,
    ) -> Option<usize> {
        peers.iter().copied().find(|&at| {
            let mut waits = |one: usize, other: usize| {
                let Source::Static(effect) = &queue[one].source else { return false };
                self.depends(effect, &queue[other].source, layer)
            };
            // CR 613.8b: two that depend on each other go by their timestamps.
            let mut others = peers.iter().copied().filter(|&other| other != at);
            !others.any(|other| waits(at, other) && (other < at || !waits(other, at)))
        })
    }

    fn depends(&mut self, effect: &StaticEffect<'p>, other: &Source<'p>, layer: Layer) -> bool {
        let written = match layer {
            Layer::Control => Aspects::CONTROL,
            Layer::Type => Aspects::TYPES,
            Layer::Color => Aspects::COLORS,
            Layer::Ability => Aspects::ABILITIES,
            _ => return false,
        };
        if !self.toil(1) || self.mirror_each_other(effect, other) {
            return false;
        }
        let reads = effect.reads(written) || layer == Layer::Control;
        // What one effect does depends on another where it borrows abilities.
        let borrows = layer == Layer::Ability && effect.is(Quirks::BORROWS);
        if !borrows && (effect.affected.is_some() || !reads && !self.takes_abilities(other, layer))
        {
            return false;
        }
        let observe = |game: &Self| {
            let (scope, mut changes) = (game.scope_of(effect.host), Changes::new());
            if borrows {
                game.changes_of(effect.modifications, layer, scope, &mut changes);
            }
            (effect.affected.is_none().then(|| game.affected_by(effect)), scope.you, changes)
        };
        // What an effect applies to is compared as a list, so both looks must find one order.
        self.order_figures();
        let before = observe(self);
        self.trying(other, layer, observe) != before
    }

    /// Whether they are one ability on two permanents of a player, each changing only its own. Each
    /// then depends on the other or neither does, so timestamps settle their order (CR 613.8b).
    fn mirror_each_other(&self, effect: &StaticEffect<'p>, other: &Source<'p>) -> bool {
        matches!(other, Source::Static(other) if other.id == effect.id
            && self.object(other.host).controller == self.object(effect.host).controller
            && effect.footprint.span == Span::Host)
    }

    fn takes_abilities(&self, source: &Source<'p>, layer: Layer) -> bool {
        match source {
            Source::Lasting(run) => self.layers.lasting[run.clone()].iter().any(|lasting| {
                lasting.layer == layer
                    && matches!(
                        lasting.change,
                        Change::LoseAbilities | Change::LoseNonManaAbilities | Change::LoseText
                    )
            }),
            Source::Counters(..) => false,
            Source::Static(effect) => effect.footprint.strips_in & layer.bit() != 0,
        }
    }

    /// What `observe` would see if an effect were applied now.
    fn trying<T>(&mut self, source: &Source<'p>, layer: Layer, observe: impl Fn(&Self) -> T) -> T {
        let mut source = source.clone();
        let affected: Entities = match &source {
            Source::Lasting(run) => {
                self.layers.lasting[run.clone()].iter().map(|lasting| lasting.to).collect()
            }
            &Source::Counters(id, _) => smallvec![id.into()],
            Source::Static(effect) => {
                effect.affected.clone().or_else(|| self.affected_by(effect)).unwrap_or_default()
            }
        };
        let objects: Vec<Object> = affected
            .iter()
            .filter_map(|entity| entity.object())
            .map(|id| *self.object(id))
            .collect();
        let players: Vec<_> = affected
            .iter()
            .filter_map(|entity| entity.player())
            .map(|id| (id, self.player(id).keywords))
            .collect();
        let (grants, changed) = (self.layers.grants.clone(), self.layers.changed.len());

        let lost = self.layers.lost.len();
        self.toil(objects.len() + grants.len() / 8 + self.battlefield().len() / 4);
        self.apply_effect(&mut source, layer);
        let seen = observe(self);

        for object in objects {
            self.write(object.id, Aspects::empty()).go_back_to(object);
        }
        players
            .into_iter()
            .for_each(|(id, keywords)| self.write_player(id, Aspects::empty()).keywords = keywords);
        self.layers.grants = grants;
        self.layers.changed.truncate(changed);
        self.layers.lost.truncate(lost);
        seen
    }
}
