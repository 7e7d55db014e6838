//! Setting up a position that is given as it stands: nothing is replaced, forbidden or paid for.

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Makes a move just as it is given, and gives the new object.
    pub fn stage_move(&mut self, mut change: Move) -> Flow<ObjectId> {
        Ok(if self.commit_move(&mut change)? { change.new } else { change.object })
    }

    pub fn stage_counters(&mut self, on: Entity, kind: CounterKind, count: i32) {
        self.change_counters(on, kind, count);
    }

    /// Follows a chain as if it had been paid for and were resolving.
    pub fn stage_resolution(
        &mut self,
        action: Action,
        root: NodeId,
        target: Option<Entity>,
    ) -> Flow {
        self.caused_by(action, |rules| {
            let mut cx = rules.stage_choices(action, Some(root), target)?;
            rules.run_all(&mut cx)
        })
    }

    /// Moves a card to the stack, as a spell that has been cast.
    pub fn stage_spell(
        &mut self,
        change: Move,
        ability: Option<AbilityId>,
        target: Option<Entity>,
    ) -> Flow {
        let spell = self.stage_move(change)?;
        let action = Action {
            on_stack: Some(spell),
            ..Action::new(ActionKind::Spell, spell, change.controller, ability)
        };
        let root = ability.and_then(|ability| self.catalog.ability(ability).node());
        let cx = self.caused_by(action, |rules| rules.stage_choices(action, root, target))?;
        self.finish_announcing(&cx)
    }

    /// The first node that targets gets `target`, legal or not. Without one, the player chooses.
    fn stage_choices(
        &mut self,
        action: Action,
        root: Option<NodeId>,
        target: Option<Entity>,
    ) -> Flow<Context> {
        let mut cx = Context::new(action);
        cx.roots.extend(root);
        self.refresh();
        self.choose_modes(&mut cx, None)?;
        let aimed =
            self.announced_nodes(&cx).into_iter().find(|(_, _, node)| node.targeting.is_some());
        match aimed.zip(target) {
            Some(((part, node, _), entity)) => cx.targets.push(Target::new(entity, node, part)),
            None => _ = self.choose_targets(&mut cx, None)?,
        }
        Ok(cx)
    }
}
