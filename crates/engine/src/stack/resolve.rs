//! Resolving spells and abilities (CR 608).

use super::StackItem;
use super::modes::as_charm;
use crate::effects::Resolve;
use crate::prelude::*;

impl Rules<'_, '_> {
    #[inline(never)]
    pub(crate) fn resolve_top(&mut self) -> Flow {
        let Some(item @ &StackItem { id, .. }) = self.stack.last() else { return Ok(()) };
        let mut cx = Context::new(item.cx.action);
        cx.clone_from(&item.cx);
        self.game.pipeline.replacing.resolving = Some(cx.action);
        let resolved = self.caused_by(cx.action, |rules| {
            let legal = rules.recheck_targets(&mut cx);
            if cx.action.kind != ActionKind::Spell {
                if legal
                    && (cx.action.kind != ActionKind::Triggered || rules.trigger_goes_ahead(&cx)?)
                {
                    rules.mention(Did::new(Deed::Resolve, cx.you()).object(id).other(cx.host()))?;
                    rules.game.history.note_resolution(cx.instance());
                    rules.run_ability(&mut cx)?;
                }
                rules.remove_from_game(id);
                rules.catch_up()
            } else if rules.object(id).is(Types::PERMANENT) {
                rules.resolve_permanent_spell(id, &cx, legal)
            } else {
                rules.resolve_spell(id, &mut cx, legal)
            }
        });
        self.game.pipeline.replacing.resolving = None;
        resolved
    }

    #[inline(always)]
    fn run_ability(&mut self, cx: &mut Context) -> Flow {
        // A delayed trigger goes on from an effect that may itself have brought the host back.
        if self.current(cx.host()) == cx.host() || cx.origin.is_some() {
            return self.run_all(cx);
        }
        let before = self.estrange(cx.host());
        let ran = self.run_all(cx);
        before.inspect(|before| self.reconcile(cx.host(), before));
        ran
    }

    /// Follows every chain of a spell or ability.
    pub(crate) fn run_all(&mut self, cx: &mut Context) -> Flow {
        (0..cx.roots.len()).try_for_each(|at| self.run_chain(cx.roots[at], cx))
    }

    /// Follows a node and its sub-abilities.
    pub(crate) fn run_chain(&mut self, first: NodeId, cx: &mut Context) -> Flow {
        let outer = (self.node, cx.node);
        self.nested(|rules| {
            for (id, node) in rules.chain(first) {
                rules.spend(1)?;
                (rules.node, cx.node) = (Some(id), Some(id));
                let was_here = rules.current(cx.this) == cx.this;
                let goes_on = rules.run_node(id, node, cx)?;
                if was_here {
                    cx.this = rules.current(cx.this);
                }
                rules.catch_up()?;
                if !goes_on {
                    break;
                }
            }
            Ok(())
        })?;
        (self.node, cx.node) = outer;
        Ok(())
    }

    /// Says whether the chain goes on.
    #[inline(always)]
    fn run_node(&mut self, id: NodeId, node: &Node, cx: &mut Context) -> Flow<bool> {
        let Node {
            effect,
            cost,
            activation: _,
            targeting,
            conditions,
            unless,
            riders,
            sub_ability: _,
        } = node;
        // A node that is reached only on resolution makes its choices only then.
        let unannounced = (targeting.is_some() || as_charm(node).is_some())
            && !cx.roots.contains(&id)
            && self.announced_nodes(cx).iter().all(|link| link.1 != id);
        if rarely(unannounced) {
            cx.targets.retain(|target| target.node != id);
            self.choose_targets_of(id, node, cx, None)?;
            if let Some(charm) = as_charm(node) {
                cx.modes.retain(|mode| mode.0 != id);
                self.choose_modes_of(id, charm, cx, None)?;
            }
        }
        let paid_already =
            !matches!(cx.action.kind, ActionKind::Triggered | ActionKind::Replacement)
                && (cx.roots.contains(&id) || cx.part > 0);
        if let Some(cost) = rare(cost.as_ref().filter(|_| !paid_already))
            && !self.offer_payment(cx.you(), cost, cx)?
        {
            self.note_declined(id, cx);
            return Ok(false);
        }
        // Conditions may test what was announced for the cost, or paid.
        let holds = self.conditions_hold(conditions, cx.scope());
        if let Some(Targeting { remember: true, forget_others, .. }) = targeting.as_deref() {
            std::hint::cold_path();
            if *forget_others {
                self.memory_mut(cx.host()).remembered.clear();
            }
            self.remember(cx.host(), cx.own_targets().map(|target| target.entity));
        }
        if !holds {
            return Ok(true);
        }
        let Some(Unless { cost, payer, switched, subs }) = rare(unless.as_deref()) else {
            self.run_effect(effect, riders, cx)?;
            return Ok(true);
        };
        // CR 101.4: each gets the choice, whatever those before them chose.
        let mut paid = false;
        for player in self.defined_players(payer, cx.scope()) {
            paid |= self.offer_payment(player, cost, cx)?;
        }
        if paid == *switched {
            self.run_effect(effect, riders, cx)?;
        }
        Ok(*subs == UnlessSubs::Always || paid == (*subs == UnlessSubs::WhenPaid))
    }

    #[inline(always)]
    fn run_effect(
        &mut self,
        effect: &Effect,
        riders: &Option<Box<Riders>>,
        cx: &mut Context,
    ) -> Flow {
        if rare(riders.as_ref()).is_some_and(|riders| riders.forget_others) {
            self.forgetting_others(cx.host(), |rules| effect.resolve(rules, cx))?;
        } else {
            effect.resolve(self, cx)?;
        }
        let Some(Riders {
            next_room: _,
            forget_others: _,
            also: _,
            radiance: _,
            exile_dying,
            exile_dying_valid,
            exile_dying_if,
            pawprint: _,
            mode_cost: _,
            alternative: _,
            flashback: _,
            alternate_cost: _,
        }) = rare(riders.as_deref())
        else {
            return Ok(());
        };
        let mut doomed: Objects = exile_dying
            .iter()
            .flat_map(|defined| self.defined_objects(defined, cx.scope()))
            .collect();
        doomed.extend(
            exile_dying_valid
                .iter()
                .flat_map(|filter| self.matching(filter, Zones::BATTLEFIELD, cx.scope())),
        );
        let applies = exile_dying_if
            .is_none_or(|ExileCondition::Kicked| self.object(cx.host()).cast.kicked > 0);
        doomed.retain(|id| applies && self.permanent(*id).is_some());
        self.rule_effect(RuleCard::DiesToExile, &doomed, Duration::UntilEndOfTurn, cx)
    }
}
