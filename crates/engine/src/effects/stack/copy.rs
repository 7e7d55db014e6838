//! Copying spells and abilities (CR 707.10).

use cardc_ir::effect::stack::*;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for CopySpellAbility {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            controller,
            amount,
            optional,
            may_choose_target,
            copy_for_each_can_target,
            choose_only_one,
            defined_target,
            remember,
            cant_copy: _,
            exceptions,
        } = self;
        let (count, exceptions) =
            (rules.amount(amount, cx.scope()), rules.copy_exceptions(exceptions, cx));
        let mut originals: Vec<Context> = rules
            .stack_subjects(cx, defined)
            .iter()
            .filter_map(|&id| Some(rules.stack_item(id)?.cx.clone()))
            .collect();
        if originals.is_empty() && !rules.is_targeting(cx) {
            originals.extend(
                rules
                    .stored(defined, &cx.scope())
                    .iter()
                    .filter_map(|spell| rules.departed_spell(spell.object()?).cloned()),
            );
        }
        let refuses = |&root: &NodeId| matches!(&rules.catalog.node(root).effect, Effect::Stack(StackEffect::CopySpellAbility(copying)) if copying.cant_copy);
        originals.retain(|original| !original.roots.iter().any(refuses));
        for player in rules.defined_players(controller, cx.scope()) {
            for original in &originals {
                if count <= 0 || *optional && !rules.confirm(player, Purpose::May)? {
                    continue;
                }
                let mut aims = match (copy_for_each_can_target, defined_target) {
                    (Some(filter), _) => Some(rules.other_aims(original, player, |aim| {
                        rules.matches(filter, aim, cx.scope())
                    })),
                    (None, Some(named)) => Some(rules.aims_at(named, original, player, cx)?),
                    (None, None) => None,
                };
                if let Some(aims) = aims.as_mut().filter(|_| *choose_only_one) {
                    *aims = rules.choose(cx.you(), Purpose::Target, aims)?.into_iter().collect();
                }
                let order = Did::new(Deed::CopySpell, player)
                    .amount(aims.as_ref().map_or(count, |aims| aims.len() as i32));
                let order = Did { object: original.action.on_stack, ..order };
                for nth in 0..rules.propose(order.into())?.map_or(0, Event::amount) {
                    let aim = aims.as_ref().and_then(|aims| aims.get(nth as usize).copied());
                    let copy = rules.copy_on_stack(
                        original,
                        player,
                        &exceptions,
                        aim,
                        // The effects that add copies all let their targets be chosen anew.
                        *may_choose_target || nth >= order.amount,
                    )?;
                    if *remember {
                        rules.remember(cx.host(), [copy]);
                    }
                }
            }
        }
        Ok(())
    }
}

impl Game<'_> {
    /// What else, of the `wanted`, could be every target of a player's copy of a spell.
    fn other_aims(
        &self,
        original: &Context,
        player: PlayerId,
        wanted: impl Fn(Entity) -> bool,
    ) -> Entities {
        let Some(first) = original.targets.first() else { return Entities::new() };
        let mut copy = original.clone();
        (copy.action.controller, copy.node) = (player, Some(first.node));
        let fits = |aim| {
            copy.targets.iter().all(|target| {
                target.entity != aim
                    && self.is_legal_target(aim, self.catalog.node(target.node), &copy)
            })
        };
        self.legal_targets(self.catalog.node(first.node), &copy)
            .filter(|&aim| wanted(aim) && fits(aim))
            .collect()
    }
}

impl Rules<'_, '_> {
    /// A target for one copy for each that is named: that object, or something on that player's side.
    fn aims_at(
        &mut self,
        named: &Defined,
        original: &Context,
        player: PlayerId,
        cx: &Context,
    ) -> Flow<Entities> {
        let mut aims = Entities::new();
        for entity in self.named(cx, named) {
            let options = self.other_aims(original, player, |aim| {
                aim == entity || entity == self.controller_of(aim).into()
            });
            aims.extend(self.choose(player, Purpose::Target, &options)?);
        }
        Ok(aims)
    }

    /// Puts a copy of a spell or ability on the stack, with all its choices or with every target `aim`.
    pub(crate) fn copy_on_stack(
        &mut self,
        original: &Context,
        player: PlayerId,
        exceptions: &[Change],
        aim: Option<Entity>,
        retarget: bool,
    ) -> Flow<ObjectId> {
        self.spend(1000)?;
        let mut cx = original.clone();
        cx.action.controller = player;
        let id = if cx.action.kind == ActionKind::Spell {
            let was = *self.object(cx.host());
            let id = self.create(ObjectKind::Copy, was.shown.card(), player)?;
            self.set_face(id, was.shown);
            self.link(id, Zone::Stack, Position::TOP);
            self.object_mut(id).cast = was.cast.of_copy(player);
            self.inherit_payment(was.id, id);
            if was.has_extra() {
                *self.chosen_mut(id) = self.chosen(was.id).clone();
            }
            let (mut values, expiry) = (self.copiable_values(was.id), self.indefinitely(id));
            values.extend_from_slice(exceptions);
            self.add_copy_effect(id, &values[1..], expiry);
            (cx.action.source, cx.action.on_stack, cx.this) = (id, Some(id), id);
            self.refresh();
            id
        } else {
            self.put_ability_on_stack(&mut cx)?
        };
        for target in &mut cx.targets {
            (target.entity, target.legal) = (aim.unwrap_or(target.entity), true);
        }
        if retarget {
            self.choose_new_targets(&mut cx, player)?;
        }
        let (action, targets) = (cx.action, cx.all_targets().collect::<Entities>());
        if let Some(item) = self.stack_item_mut(id) {
            item.cx = cx;
        }
        self.simultaneously(|rules| {
            rules.announce(Did::new(Deed::CopySpell, player).object(id).amount(1))?;
            rules.announce_targets(action, &targets)
        })?;
        Ok(id)
    }
}
