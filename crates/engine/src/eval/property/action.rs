//! Properties of spells and abilities.

use cardc_ir::effect::faces::FaceEffect;
use cardc_ir::effect::flow::FlowEffect;

use crate::dispatch::Held;
use crate::eval::{distinct, tally};
use crate::prelude::*;

impl Game<'_> {
    /// `source` is the action's source, with the action's controller.
    pub(in crate::eval) fn action_has(
        &self,
        action: Action,
        source: &Object,
        property: &ActionProperty,
        scope: &Scope<'_>,
    ) -> bool {
        let ability = action.ability.map(|id| self.catalog.ability(id));
        let root = || ability.and_then(Ability::node).map(|node| self.catalog.node(node));
        let targets = || match (action.on_stack, scope.cx.filter(|cx| cx.action == action)) {
            (Some(id), _) => self.targets_of(id, scope),
            // A play that is being priced is not on the stack yet.
            (None, own) => own.into_iter().flat_map(Context::all_targets).collect(),
        };
        let is_spell = action.kind == ActionKind::Spell;
        let is_special = |keyword| {
            action.kind == ActionKind::Special
                && ability.is_some_and(|ability| ability.keyword == keyword)
        };
        let turns_up = || {
            action.kind == ActionKind::Special
                && source.marked(Marks::FACE_DOWN)
                && root().is_some_and(|node| {
                    matches!(node.effect, Effect::Faces(FaceEffect::SetState(_)))
                })
        };
        let frequency = || root()?.activation.as_ref()?.frequency.as_deref();
        match property {
            ActionProperty::Boast => frequency().is_some_and(|keys| keys.boast),
            ActionProperty::Exhaust => frequency().is_some_and(|keys| keys.exhaust),
            ActionProperty::PowerUp => frequency().is_some_and(|keys| keys.power_up),
            ActionProperty::ManaAbility => action.kind == ActionKind::Mana,
            ActionProperty::Loyalty => root()
                .and_then(|node| node.activation.as_ref())
                .is_some_and(|limits| limits.loyalty),
            ActionProperty::TapCost => match root() {
                Some(node) => node
                    .cost
                    .iter()
                    .flat_map(|cost| &cost.parts)
                    .any(|part| matches!(part, CostPart::Tap)),
                None => action.kind == ActionKind::Mana,
            },
            ActionProperty::OtherAbility => scope
                .cx
                .is_none_or(|cx| (cx.host(), cx.action.ability) != (action.source, action.ability)),
            ActionProperty::Foretelling => is_special(Some(Keyword::Foretell)),
            ActionProperty::Plotting => is_special(Some(Keyword::Plot)),
            ActionProperty::Unlock => {
                is_special(None)
                    && root().is_some_and(|node| {
                        matches!(node.effect, Effect::Faces(FaceEffect::UnlockDoor(_)))
                    })
            }
            ActionProperty::TurnFaceUp => turns_up(),
            ActionProperty::MorphUp => {
                is_special(Some(Keyword::Morph)) || is_special(Some(Keyword::Megamorph))
            }
            ActionProperty::ManifestUp => {
                is_special(None) && turns_up() && source.marked(Marks::MANIFESTED)
            }
            ActionProperty::MayPlaySource => source.cast.permitted_by == Some(scope.host.slot()),
            ActionProperty::Modal => {
                root().is_some_and(|node| matches!(node.effect, Effect::Flow(FlowEffect::Charm(_))))
            }
            ActionProperty::ManaFrom(filter, least) => {
                self.mana_from(action.on_stack.unwrap_or(action.source), filter, scope)
                    >= least.unwrap_or(1)
            }
            ActionProperty::ClassLevelUp => {
                ability.is_some_and(|ability| ability.keyword == Some(Keyword::Class))
            }
            ActionProperty::LastChapter => {
                let is_chapter = |held: &Held<'_>| {
                    held.ability.keyword == Some(Keyword::Chapter)
                        && matches!(held.ability.kind, AbilityKind::Trigger(_))
                };
                action.ability.is_some()
                    && self.abilities(source).filter(is_chapter).last().map(|held| held.id)
                        == action.ability
            }
            ActionProperty::NamedSpell => self.choices(scope).names.contains(&source.now.name),
            ActionProperty::FaceDown => is_spell && source.marked(Marks::FACE_DOWN),
            ActionProperty::SingleTarget => targets().len() == 1,
            ActionProperty::TargetCount(compare) => {
                self.compare(tally(distinct(targets())), compare, *scope)
            }
            // A permanent that was targeted counts as it last was.
            ActionProperty::Targets(Defined::Permanents(filter)) => {
                targets().iter().filter_map(|target| target.object()).any(|id| {
                    self.object(id).zone == Zone::Battlefield && self.matches(filter, id, *scope)
                })
            }
            ActionProperty::Targets(word) => {
                targets().iter().any(|&target| self.names(word, target, scope))
            }
            ActionProperty::X(compare) => {
                let cx = action.on_stack.and_then(|id| self.context_of(id, scope));
                self.compare(cx.map_or(source.cast.x, |cx| cx.x), compare, *scope)
            }
            ActionProperty::Source(property @ Property::Past(past))
                if !is_spell && matches!(**past, Past::ManaSpent(_)) =>
            {
                action
                    .on_stack
                    .is_some_and(|id| self.has_property(self.object(id), property, scope))
            }
            // An ability was activated from where its source then was.
            ActionProperty::Source(Property::Status(Status::InZone(zone)))
                if action.kind == ActionKind::Activated =>
            {
                let left = self.history.moves().find(|change| change.object == action.source);
                left.map_or(source.zone, |change| change.from) == *zone
            }
            ActionProperty::Source(property) => self.has_property(source, property, scope),
            ActionProperty::Keyword(keyword) => {
                let own = if is_spell {
                    source.cast.way
                } else {
                    ability.and_then(|ability| ability.keyword)
                };
                // CR 702.29f.
                own == Some(*keyword)
                    || (own, *keyword) == (Some(Keyword::TypeCycling), Keyword::Cycling)
            }
        }
    }
}
