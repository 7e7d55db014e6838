//! What targets must have to do with each other, or with something else.

use super::targets::MOST_TRIES;
use crate::prelude::*;

/// The targets that one node has so far, for seeing which others could join them.
pub(super) struct Group<'a, 'p> {
    game: &'a Game<'p>,
    node: NodeId,
    limits: &'a TargetLimits,
    cx: &'a Context,
    members: SmallVec<[Target; 4]>,
    tries: u32,
}

impl<'a, 'p> Group<'a, 'p> {
    pub fn new(
        game: &'a Game<'p>,
        node: NodeId,
        limits: &'a TargetLimits,
        members: &[Target],
        cx: &'a Context,
    ) -> Self {
        Self { game, node, limits, cx, members: SmallVec::from_slice(members), tries: 0 }
    }

    /// Whether `target` can join, and then so many `more` of the `options`.
    pub fn can_take(&mut self, target: Entity, more: usize, options: &[Entity]) -> bool {
        let is_new = self.members.iter().all(|member| member.entity != target);
        if !is_new || !self.game.goes_with(self.limits, target, &self.members, self.cx) {
            return false;
        }
        self.members.push(Target::new(target, self.node, self.cx.part));
        let is_possible = self.can_grow(more, options);
        self.members.pop();
        is_possible
    }

    fn can_grow(&mut self, more: usize, options: &[Entity]) -> bool {
        let Some(more) = more.checked_sub(1) else { return true };
        self.tries += 1;
        self.tries > MOST_TRIES
            || (0..options.len()).any(|at| self.can_take(options[at], more, &options[at + 1..]))
    }
}

impl Game<'_> {
    /// Whether a node has so many targets that go together, and that are their chooser's if they must be.
    pub(super) fn has_joint_targets(
        &self,
        id: NodeId,
        targeting: &Targeting,
        count: usize,
        cx: &Context,
    ) -> bool {
        let mut options: Entities = self.legal_targets(self.catalog.node(id), cx).collect();
        if targeting.chooser_controls {
            let who = targeting.chooser.as_ref().unwrap_or(&Defined::You);
            let choosers = self.defined_players(who, cx.scope());
            options.retain(|option| choosers.contains(&self.controller_of(*option)));
        }
        match &targeting.limits {
            Some(limits) => Group::new(self, id, limits, &[], cx).can_grow(count, &options),
            None => options.len() >= count,
        }
    }

    /// The limits that each target must meet by itself.
    pub(super) fn within_limits(
        &self,
        limits: &TargetLimits,
        target: Entity,
        cx: &Context,
    ) -> bool {
        let TargetLimits {
            controlled_by,
            targeting,
            shares_type_with,
            shared_types,
            at_most_parent,
            by_controller,
            ..
        } = limits;
        let Entity::Object(id) = target else { return true };
        let (object, scope) = (self.object(id), cx.scope());
        let shares_type = |other: &ObjectId| {
            let common = object.now.types & self.object(*other).now.types & Types::CARD_TYPES;
            !common.is_empty()
                && (shared_types.is_empty()
                    || common.iter().any(|one| shared_types.contains(&TypeWord::Type(one))))
        };
        let parent = cx
            .targets
            .iter()
            .filter(|earlier| Some(earlier.node) != cx.node)
            .find_map(|earlier| earlier.entity.object());
        controlled_by
            .as_ref()
            .is_none_or(|who| self.defined_players(who, scope).contains(&object.controller))
            && targeting.as_ref().is_none_or(|filter| {
                let aimed = |aim: Entity| {
                    aim.object().is_none_or(|id| self.live(id).is_some())
                        && self.matches(filter, aim, scope)
                };
                self.stack_item(id).is_some_and(|item| item.cx.all_targets().any(aimed))
            })
            && shares_type_with
                .as_ref()
                .is_none_or(|defined| self.defined_objects(defined, scope).iter().all(shares_type))
            && by_controller.is_none_or(|ControllerProperty::ValueWithinGraveyard| {
                self.mana_value_of(object) as usize
                    <= self.cards(object.controller, Zone::Graveyard).len()
            })
            && at_most_parent.zip(parent).is_none_or(|(property, parent)| match property {
                RelatedProperty::Power => object.now.power <= self.object(parent).now.power,
                RelatedProperty::ManaValue => {
                    object.now.mana_value <= self.object(parent).now.mana_value
                }
            })
    }

    /// Whether `target`, at one place among those of `cx`, goes with the other legal ones of its node.
    pub(crate) fn goes_with_the_rest(&self, target: Entity, at: usize, cx: &Context) -> bool {
        let Target { node, part, .. } = cx.targets[at];
        let limits = self.catalog.node(node).targeting.as_ref().and_then(|it| it.limits.as_ref());
        limits.is_none_or(|limits| {
            let is_mate = |&(place, other): &(usize, &Target)| {
                place != at && other.legal && (other.node, other.part) == (node, part)
            };
            let mates = cx.targets.iter().enumerate().filter(is_mate).map(|mate| *mate.1);
            self.goes_with(limits, target, &mates.collect::<SmallVec<[_; 4]>>(), cx)
        })
    }

    /// Whether `target` can join those already `chosen`.
    fn goes_with(
        &self,
        limits: &TargetLimits,
        target: Entity,
        chosen: &[Target],
        cx: &Context,
    ) -> bool {
        let TargetLimits {
            controlled_by: _,
            targeting: _,
            shares_type_with: _,
            shared_types: _,
            at_most_parent: _,
            by_controller: _,
            same_controller,
            different_controllers,
            each_player,
            same_card_type,
            same_creature_type,
            different_creature_types,
            different_names,
            different_mana_values,
            same_toughness,
            total_mana_value,
            total_power,
        } = limits;
        let Entity::Object(id) = target else { return true };
        let object = self.object(id);
        let others =
            chosen.iter().filter_map(|other| other.entity.object()).map(|id| self.object(id));
        let total_fits = |most: &Option<Amount>, measure: fn(&Object) -> i32| {
            most.as_ref().is_none_or(|most| {
                others.clone().map(measure).fold(measure(object), i32::saturating_add)
                    <= self.amount(most, cx.scope())
            })
        };
        total_fits(total_mana_value, |object| object.now.mana_value)
            && total_fits(total_power, |object| object.now.power)
            && others.clone().all(|other| {
                let (ours, theirs) = (&object.now, &other.now);
                let kin = || {
                    ours.subtypes
                        .of_kind(SubtypeKind::Creature)
                        .any(|subtype| theirs.subtypes.contains(subtype))
                };
                let broken = [
                    *same_controller && object.controller != other.controller,
                    (*different_controllers || *each_player)
                        && object.controller == other.controller,
                    *same_card_type && !ours.is(theirs.types & Types::CARD_TYPES),
                    *same_creature_type && !kin(),
                    *different_creature_types && kin(),
                    *different_names && ours.name == theirs.name,
                    *different_mana_values && ours.mana_value == theirs.mana_value,
                    *same_toughness && ours.toughness != theirs.toughness,
                ];
                !broken.contains(&true)
            })
    }
}
