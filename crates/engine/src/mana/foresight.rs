//! What using a source would add, once replacements and triggered mana abilities have had their say.

use cardc_ir::effect::choices::{ChoiceEffect, ChooseColor};
use cardc_ir::effect::mana::ManaEffect;
use cardc_ir::effect::replacing::{NewMana, ReplaceMana, ReplacingEffect};

use super::Amounts;
use super::output::{Mix, Output};
use crate::dispatch::Active;
use crate::effects::Resolve;
use crate::prelude::*;

const ADD_MANA: Topics = EventKind::AddMana.topic();

/// Takes the first option of whatever is asked in a copy of the game that is only looked at.
struct Rehearsal;

impl Agent for Rehearsal {
    fn act(&mut self, _: &Game<'_>, _: PlayerId) -> Flow<Act> {
        Ok(Act::PASS)
    }

    fn decide(&mut self, _: &Game<'_>, _: &Decision<'_>) -> Flow<usize> {
        Ok(0)
    }
}

fn context_of(active: &Active, kind: ActionKind, event: Event) -> Context {
    let action = Action::new(kind, active.host, active.controller, Some(active.ability));
    Context { grantor: active.grantor, events: smallvec![event], ..Context::new(action) }
}

impl Game<'_> {
    /// What a chain would add, and the first of its nodes that has a rider.
    pub(super) fn foreseen_output(&self, root: NodeId, cx: &Context) -> (Output, Option<NodeId>) {
        let first = self.catalog.node(root);
        if let (Effect::Counters(_), Some(next)) = (&first.effect, first.sub_ability) {
            // How much it adds may depend on counters that it puts first.
            let (mut game, mut cx) = (self.clone(), cx.clone());
            cx.node = Some(root);
            let _unfinished =
                first.effect.resolve(&mut Rules::new(&mut game, &mut Rehearsal), &mut cx);
            return game.foreseen_output(next, &cx);
        }
        let (mut total, mut rider) = (Output::default(), None);
        for (id, node) in self.chain(root) {
            if let Effect::Mana(effect) = &node.effect
                && self.conditions_hold(&node.conditions, cx.scope())
            {
                total.join(self.output(effect, cx.scope(), &mut Objects::new()));
                rider = rider.or(effect.rider().map(|_| id));
            }
        }
        (total, rider)
    }

    /// The rest of a chain that begins by choosing any one colour.
    pub(crate) fn after_color_choice(&self, root: NodeId) -> Option<NodeId> {
        let node = self.catalog.node(root);
        let Effect::Choices(ChoiceEffect::ChooseColor(choice)) = &node.effect else { return None };
        let ChooseColor {
            defined: _,
            choices,
            colors_from,
            exclude,
            two_colors,
            or_colors,
            up_to,
            random,
        } = &**choice;
        let is_open = choices.is_empty() && exclude.is_empty() && colors_from.is_none();
        // Mana that depends on what other objects could make may depend on this in turn.
        let reflects = |(_, node): (_, &Node)| {
            matches!(node.effect, Effect::Mana(ManaEffect::ManaReflected(_)))
        };
        let is_single = !(two_colors | or_colors | up_to | random);
        node.sub_ability.filter(|&rest| is_open && is_single && !self.chain(rest).any(reflects))
    }

    /// What such a rest would add for each colour.
    pub(super) fn foreseen_by_color(
        &self,
        rest: NodeId,
        cx: &Context,
    ) -> [(Output, Option<NodeId>); 5] {
        let mut game = self.clone();
        Color::ALL.map(|color| {
            game.chosen_mut(cx.host()).colors = color.into();
            game.foreseen_output(rest, cx)
        })
    }

    /// Whether anything could change what tapping a permanent for mana adds.
    #[inline]
    pub(crate) fn watches_mana(&self) -> bool {
        self.index.triggers.topics.with(self.index.replacements.topics).intersects(ADD_MANA)
    }

    /// What a permanent that would add `output` does add when it is tapped.
    pub(super) fn with_replacements(
        &self,
        player: PlayerId,
        source: ObjectId,
        mut output: Output,
    ) -> Output {
        let event = |output: &Output| Event::AddMana {
            player,
            source,
            mana: output.sample(),
            tapped: true,
        };
        for active in self.index.replacements.on(ADD_MANA) {
            let Some(replacement) = self.replacement(active.ability) else { continue };
            if self.applies(active, replacement, &event(&output))
                && let Some(node) = replacement.replace_with
                && let Effect::Replacing(ReplacingEffect::ReplaceMana(effect)) =
                    &self.catalog.node(node).effect
            {
                let cx = context_of(active, ActionKind::Replacement, event(&output));
                output = self.replaced_mana(effect, output.sample(), cx.scope());
            }
        }
        output
    }

    /// What triggered mana abilities give a player who taps a permanent for `output`.
    pub(super) fn bonus(&self, player: PlayerId, source: ObjectId, output: &Output) -> Output {
        let event = Event::AddMana { player, source, mana: output.sample(), tapped: true };
        let mut bonus = Output::default();
        for active in self.index.triggers.on(ADD_MANA) {
            let Some(trigger) = self.trigger(active.ability).filter(|trigger| trigger.immediate)
            else {
                continue;
            };
            let cx = context_of(active, ActionKind::Triggered, event);
            if let Some(root) = trigger.execute
                && !self.firings(trigger, &[event], cx.scope()).is_empty()
                && self.adds_for(root, player, &cx)
            {
                bonus.join(self.foreseen_output(root, &cx).0);
            }
        }
        bonus
    }

    fn adds_for(&self, root: NodeId, player: PlayerId, cx: &Context) -> bool {
        use cardc_ir::effect::mana::ManaEffect::{Mana, ManaReflected};
        let defined = match &self.catalog.node(root).effect {
            Effect::Mana(Mana(effect)) => &effect.defined,
            Effect::Mana(ManaReflected(effect)) => &effect.defined,
            _ => return false,
        };
        self.defined_players(defined.as_ref().unwrap_or(&Defined::You), cx.scope())
            .contains(&player)
    }

    /// What is added instead of some mana.
    pub(crate) fn replaced_mana(
        &self,
        effect: &ReplaceMana,
        mut mana: Amounts,
        scope: Scope<'_>,
    ) -> Output {
        let ReplaceMana { replace_mana, replace_type, replace_color, replace_only, replace_amount } =
            effect;
        let factor = replace_amount.as_ref().map_or(1, |factor| self.count(factor, scope));
        let types = match [replace_mana, replace_type, replace_color].into_iter().flatten().next() {
            None => ManaTypes::NONE,
            Some(NewMana::Type(kind)) => (*kind).into(),
            Some(NewMana::Any) => ManaTypes::COLORED,
            Some(NewMana::Chosen) => self.chosen(scope.host).colors.into(),
        };
        let changes = |kind: &ManaType| {
            !types.is_empty()
                && (replace_color.is_none() || *kind != ManaType::Colorless)
                && replace_only.is_none_or(|only| only == *kind)
        };
        let changed = ManaType::ALL.into_iter().filter(changes);
        let changed: usize =
            changed.map(|kind| usize::from(std::mem::take(&mut mana[kind as usize]))).sum();
        let mut output = Output { mix: Mix::Same, ..Output::default() };
        output.add(
            types,
            if replace_mana.is_some() { factor } else { changed.saturating_mul(factor) },
        );
        for kind in ManaType::ALL {
            output.add(kind.into(), usize::from(mana[kind as usize]).saturating_mul(factor));
        }
        output
    }
}
