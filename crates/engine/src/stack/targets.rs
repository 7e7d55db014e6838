//! Choosing targets, and checking them again (CR 115, 601.2c, 608.2b).

use super::Budget;
use super::modes::as_charm;
use super::target_limits::Group;
use crate::prelude::*;

/// How many choices of earlier targets are tried before the rest is taken on trust.
pub(super) const MOST_TRIES: u32 = 256;

impl Game<'_> {
    /// Whether something is a legal target of a node, leaving aside its other targets.
    pub fn is_legal_target(&self, target: Entity, node: &Node, cx: &Context) -> bool {
        let Some(targeting) = node.targeting.as_deref() else { return false };
        let scope = cx.scope();
        let fits = match target {
            Entity::Player(player) => self.fits_player(player, targeting, scope),
            Entity::Object(id) => self.live(id).is_some_and(|object| {
                // CR 115.5. A spell that is yet to be cast has no object on the stack.
                let is_itself = Some(id) == cx.action.on_stack
                    || (cx.action.kind, cx.action.source) == (ActionKind::Spell, id);
                if is_itself
                    || !targeting.zones_for(node).contains(object.zone)
                    || object.marked(Marks::PHASED_OUT)
                {
                    return false;
                }
                let Some(item) =
                    (object.zone == Zone::Stack).then(|| self.stack_item(id)).flatten()
                else {
                    return self.matches(&targeting.valid, target, scope);
                };
                let action = item.cx.action;
                targeting.action.as_ref().map_or(action.kind == ActionKind::Spell, |kind| {
                    self.matches_action(kind, action, scope)
                }) && self.matches(&targeting.valid, action.source, scope)
            }),
        };
        fits && self.may_be_targeted(target, targeting, cx)
    }

    #[inline]
    fn fits_player(&self, player: PlayerId, targeting: &Targeting, scope: Scope<'_>) -> bool {
        let Targeting { valid, action, .. } = targeting;
        self.is_playing(player)
            && action.is_none()
            && (valid.sieve().takes_any_player || self.matches(valid, player, scope))
    }

    /// How a node targets, unless it goes with an optional cost that has not been paid.
    #[inline]
    fn targeting_of<'n>(&self, node: &'n Node, cx: &Context) -> Option<&'n Targeting> {
        let is_paid = || node.price_of_targets().is_none_or(|paid| self.is_so(paid, &cx.scope()));
        node.targeting.as_deref().filter(|_| is_paid())
    }

    /// Whether nothing but its filter could keep something from being a target.
    #[inline(always)]
    fn may_be_targeted(&self, target: Entity, targeting: &Targeting, cx: &Context) -> bool {
        rare(targeting.limits.as_ref()).is_none_or(|limits| self.within_limits(limits, target, cx))
            && !self.forbids_target(target, cx.action)
    }

    /// The legal targets of a node, leaving aside its other targets.
    pub fn legal_targets<'a>(
        &'a self,
        node: &'a Node,
        cx: &'a Context,
    ) -> impl Iterator<Item = Entity> + 'a {
        let mut targets = SmallVec::<[Entity; 16]>::new();
        self.any_legal_target(node, cx, |target| {
            targets.push(target);
            false
        });
        targets.into_iter()
    }

    /// The last of those with the greatest key.
    #[inline]
    pub fn best_target<K: Ord + Copy>(
        &self,
        node: &Node,
        cx: &Context,
        key: impl Fn(Entity) -> K,
    ) -> Option<(K, Entity)> {
        let mut best: Option<(K, Entity)> = None;
        self.any_legal_target(node, cx, |target| {
            let key = key(target);
            if best.is_none_or(|best| key >= best.0) {
                best = Some((key, target));
            }
            false
        });
        best
    }

    /// Whether `found` holds of one of them, asking in the same order.
    #[inline]
    fn any_legal_target(
        &self,
        node: &Node,
        cx: &Context,
        mut found: impl FnMut(Entity) -> bool,
    ) -> bool {
        let Some(targeting) = node.targeting.as_deref() else { return false };
        let (zones, scope) = (targeting.zones_for(node), cx.scope());
        let mut take = |target| {
            let when_chosen = rare(targeting.when_chosen.as_ref());
            when_chosen
                .is_none_or(|WhenChosen::Matching(filter)| self.matches(filter, target, scope))
                && found(target)
        };
        if targeting.valid.sieve().lets_players {
            for player in self.seats() {
                if self.fits_player(player, targeting, scope)
                    && self.may_be_targeted(player.into(), targeting, cx)
                    && take(player.into())
                {
                    return true;
                }
            }
        }
        if zones.contains(Zone::Battlefield) {
            let test = self.test_for(&targeting.valid, &scope);
            for object in self.permanents_for(targeting.valid.sieve()) {
                if test(object)
                    && self.may_be_targeted(object.id.into(), targeting, cx)
                    && take(object.id.into())
                {
                    return true;
                }
            }
        }
        let others = zones.without(Zones::BATTLEFIELD);
        let mut is_it = |id: ObjectId| self.is_legal_target(id.into(), node, cx) && take(id.into());
        match others {
            _ if others.is_empty() => false,
            _ if others == Zone::Stack.into() => self.stack.iter().any(|item| is_it(item.id)),
            _ => self.objects_in(others).any(is_it),
        }
    }

    /// Whether every node of a chain, or enough of its modes, has enough legal targets. Where there
    /// are very many ways to choose, it may say yes wrongly, and the play is then rewound.
    pub fn has_targets_for(&self, first: NodeId, cx: &Context) -> bool {
        let mut aimed = SmallVec::<[_; 4]>::new();
        for (id, node) in self.chain(first) {
            if let Some(charm) = as_charm(node) {
                let (options, least, _) = self.mode_options(charm, cx);
                if options.len() < if charm.can_repeat_modes { least.min(1) } else { least } {
                    return false;
                }
            } else if let Some(targeting) = self.targeting_of(node, cx) {
                aimed.push((id, targeting));
            }
        }
        match aimed[..] {
            [] => true,
            [(id, targeting)] => self.has_enough_targets(id, targeting, cx),
            _ => self.can_target_each(&aimed, &mut cx.clone(), &mut 0),
        }
    }

    /// The same for every chain of a spell or ability.
    #[inline]
    pub(crate) fn has_all_targets(&self, cx: &Context) -> bool {
        cx.roots.iter().all(|&root| self.has_targets_for(root, cx))
    }

    /// How many targets a node cannot do without.
    #[inline]
    fn fewest_targets(&self, targeting: &Targeting, cx: &Context) -> usize {
        let each_player = targeting.limits.as_ref().is_some_and(|limits| limits.each_player);
        if each_player { 0 } else { self.count(&targeting.min, cx.scope()) }
    }

    fn has_enough_targets(&self, id: NodeId, targeting: &Targeting, cx: &Context) -> bool {
        let mut found = 0;
        match self.fewest_targets(targeting, cx) {
            0 => true,
            least if targeting.is_joint() => self.has_joint_targets(id, targeting, least, cx),
            least => self.any_legal_target(self.catalog.node(id), cx, |_| {
                found += 1;
                found == least
            }),
        }
    }

    /// Whether some choice of earlier targets leaves targets for each later node.
    fn can_target_each(
        &self,
        nodes: &[(NodeId, &Targeting)],
        cx: &mut Context,
        tries: &mut u32,
    ) -> bool {
        let Some((&(id, targeting), rest)) = nodes.split_first() else { return true };
        *tries += 1;
        cx.node = Some(id);
        let least = self.fewest_targets(targeting, cx).min(self.count(&targeting.max, cx.scope()));
        if *tries > MOST_TRIES || least == 0 && self.can_target_each(rest, cx, tries) {
            return true;
        }
        cx.node = Some(id);
        let is_free =
            |option: &Entity| !targeting.unique || cx.all_targets().all(|taken| taken != *option);
        let options: Entities =
            self.legal_targets(self.catalog.node(id), cx).filter(is_free).pack();
        options.len() >= least
            && (!targeting.is_joint() || self.has_joint_targets(id, targeting, least, cx))
            && options.into_iter().any(|entity| {
                cx.targets.push(Target::new(entity, id, cx.part));
                let is_possible = self.can_target_each(rest, cx, tries);
                cx.targets.pop();
                is_possible
            })
    }

    /// Whether the one chain of a play has targets, if its aim settles that.
    #[inline]
    pub(crate) fn can_aim(&self, aim: &Aim, action: Action) -> Option<bool> {
        match aim {
            Aim::Nothing => Some(true),
            Aim::Permanent(sieve)
                if sieve.takes_any_player
                    && !self.forbids_target(action.controller.into(), action) =>
            {
                Some(true)
            }
            Aim::Permanent(sieve) => self.has_permanent_for(sieve, action),
            Aim::OnStack if self.stack.is_empty() => Some(false),
            Aim::OnStack | Aim::Other => None,
        }
    }

    fn has_permanent_for(&self, sieve: &Sieve, action: Action) -> Option<bool> {
        let mut verdict = (!sieve.lets_players).then_some(false);
        for object in self.permanents_for(sieve) {
            match self.sift(sieve, object, action.source, action.controller) {
                Some(true) if !self.forbids_target(object.id.into(), action) => return Some(true),
                Some(_) => {}
                None => verdict = None,
            }
        }
        verdict
    }

    /// The options of which the current node must take one, because no other node of the spell or
    /// ability has obeyed a requirement on its targets, or can (CR 601.2c).
    fn required_targets(&self, options: &[Entity], cx: &Context) -> Entities {
        let is_required = |target: Entity| self.is_required_target(target, cx.action);
        if !self.has_statics::<cardc_ir::statics::MustTarget>() || cx.all_targets().any(is_required)
        {
            return Entities::new();
        }
        let nodes = self.announced_nodes(cx).into_iter();
        let mut later =
            nodes.skip_while(|link| (link.0, Some(link.1)) != (cx.part, cx.node)).skip(1);
        let is_last = later.all(|link| !self.legal_targets(link.2, cx).any(is_required));
        options.iter().copied().filter(|&option| is_last && is_required(option)).collect()
    }

    /// Marks the targets that have become illegal. False if there were targets and all are (CR 608.2b).
    #[inline]
    pub(super) fn recheck_targets(&self, cx: &mut Context) -> bool {
        if cx.targets.is_empty() {
            cx.part = 0;
            return true;
        }
        self.recheck_each_target(cx)
    }

    fn recheck_each_target(&self, cx: &mut Context) -> bool {
        let mut verdicts = SmallVec::<[bool; 4]>::new();
        for at in 0..cx.targets.len() {
            let target @ Target { entity, node, part, .. } = cx.targets[at];
            (cx.node, cx.part) = (Some(node), part);
            verdicts.push(
                self.is_legal_target(entity, self.catalog.node(node), cx)
                    && target.may_be_of(self.controller_of(entity)),
            );
        }
        cx.targets.iter_mut().zip(&verdicts).for_each(|(target, &legal)| target.legal = legal);
        // Targets that no longer go together are all illegal.
        if rarely(verdicts.len() > 1) {
            for (at, legal) in verdicts.iter_mut().enumerate() {
                *legal = *legal && self.goes_with_the_rest(cx.targets[at].entity, at, cx);
            }
            cx.targets.iter_mut().zip(&verdicts).for_each(|(target, &legal)| target.legal = legal);
        }
        cx.part = 0;
        let persists = |target: &Target| {
            self.catalog
                .node(target.node)
                .targeting
                .as_ref()
                .is_some_and(|targeting| targeting.cant_fizzle)
        };
        verdicts.contains(&true) || cx.targets.iter().any(persists)
    }
}

impl<'p> Rules<'_, 'p> {
    /// Chooses all the targets of a spell or ability. False if some node cannot have enough.
    pub(crate) fn choose_targets(
        &mut self,
        cx: &mut Context,
        budget: Budget<'_, 'p>,
    ) -> Flow<bool> {
        let mut at = 0;
        while let Some((part, first)) = cx.chain_at(at) {
            (cx.part, at) = (part, at + 1);
            for (id, node) in self.chain(first) {
                if node.targeting.is_some() && !self.choose_targets_of(id, node, cx, budget)? {
                    return Ok(false);
                }
            }
        }
        cx.part = 0;
        Ok(true)
    }

    pub(crate) fn choose_targets_of(
        &mut self,
        id: NodeId,
        node: &Node,
        cx: &mut Context,
        budget: Budget<'_, 'p>,
    ) -> Flow<bool> {
        let Some(targeting) = self.targeting_of(node, cx) else { return Ok(true) };
        (self.node, cx.node) = (Some(id), Some(id));
        if !targeting.is_lone() || self.has_statics::<cardc_ir::statics::MustTarget>() {
            return self.choose_each_target(id, node, targeting, cx, budget);
        }
        let mut options = SmallVec::<[Choice; 16]>::new();
        self.any_legal_target(node, cx, |target| {
            options.push(target.choice());
            false
        });
        let at = self.ask(cx.you(), Purpose::Target, Options::List(&options), 0)?;
        let target = options.get(at).and_then(|choice| choice.entity());
        cx.targets.put(target.map(|entity| Target::new(entity, id, cx.part)));
        Ok(target.is_some())
    }

    #[inline(never)]
    fn choose_each_target(
        &mut self,
        id: NodeId,
        node: &Node,
        targeting: &Targeting,
        cx: &mut Context,
        budget: Budget<'_, 'p>,
    ) -> Flow<bool> {
        let Targeting {
            valid: _,
            action: _,
            zones: _,
            min,
            max,
            unique,
            divided,
            remember: _,
            forget_others: _,
            limits,
            chooser,
            chooser_controls,
            at_random,
            cant_fizzle: _,
            when_chosen: _,
            divided_up_to,
        } = targeting;
        let total = divided.as_ref().map(|amount| self.amount(amount, cx.scope()).max(0));
        let most =
            self.count(max, cx.scope()).min(total.map_or(usize::MAX, |total| total as usize));
        let least = self.count(min, cx.scope()).min(most);

        let mut options = SmallVec::<[Entity; 16]>::new();
        self.any_legal_target(node, cx, |target| {
            options.push(target);
            false
        });
        if *unique {
            options.retain(|option| cx.all_targets().all(|target| target != *option));
        }
        let chooser = match chooser.as_ref().map(|who| self.defined_players(who, cx.scope())) {
            Some(choosers) => self.choose(cx.you(), Purpose::Other, &choosers)?.unwrap_or(cx.you()),
            None => cx.you(),
        };
        if *chooser_controls {
            options.retain(|option| self.controller_of(*option) == chooser);
        }
        let first = cx.targets.len();
        let each_player =
            limits.as_ref().is_some_and(|limits| limits.each_player) && total.is_none();
        let required = self.required_targets(&options, cx);
        for picked in 0..most {
            if let Some(limits) = limits {
                let mut group = Group::new(self, id, limits, &cx.targets[first..], cx);
                let more = if each_player { 0 } else { least.saturating_sub(picked + 1) };
                options =
                    options.iter().copied().filter(|&it| group.can_take(it, more, &options)).pack();
            }
            if let Some(affords) = budget.filter(|_| picked >= least.max(1))
                && !options.iter().any(|&option| {
                    cx.targets.push(Target::new(option, id, cx.part));
                    let is_affordable = affords(self, cx);
                    cx.targets.pop();
                    is_affordable
                })
            {
                break;
            }
            let pick = match at_random {
                true => self.choose_at_random(chooser, &options)?,
                false => {
                    let offered = if picked == 0 && !required.is_empty() {
                        &required[..]
                    } else {
                        &options[..]
                    };
                    self.choose_next(chooser, Purpose::Target, offered, picked, picked >= least)?
                }
            };
            let Some(entity) = pick else { break };
            let chosen_for = each_player.then(|| self.controller_of(entity));
            cx.targets.push(Target { chosen_for, ..Target::new(entity, id, cx.part) });
            if picked + 1 < most || limits.is_some() {
                options.retain(|option| *option != entity);
            }
        }
        if let Some(mut total) = total {
            if *divided_up_to && cx.targets.len() > first {
                total = self.choose_number(
                    cx.you(),
                    Purpose::Gain,
                    (cx.targets.len() - first) as i32..=total,
                )?;
            }
            self.divide(cx.you(), total, &mut cx.targets[first..])?;
        }
        // "For each player" asks for one target from each who has any (CR 601.2c).
        let exhausted = options.is_empty() && each_player;
        Ok(cx.targets.len() - first >= least || exhausted)
    }

    /// CR 601.2d: each gets at least 1.
    fn divide(&mut self, player: PlayerId, mut total: i32, targets: &mut [Target]) -> Flow {
        let mut others = targets.len() as i32;
        for target in targets {
            others -= 1;
            let least = if others == 0 { total } else { 1 };
            target.share =
                self.choose_number(player, Purpose::Share(target.entity), least..=total - others)?;
            total -= target.share;
        }
        Ok(())
    }

    /// Each thing becomes a target once, however often it is named.
    pub(crate) fn announce_targets(&mut self, by: Action, targets: &[Entity]) -> Flow {
        for (at, &target) in targets.iter().enumerate() {
            if !targets[..at].contains(&target) {
                self.announce(Event::Target { target, by })?;
            }
        }
        // CR 700.13.
        let is_victim = |target: &Entity| {
            let public = |id| {
                matches!(self.object(id).zone, Zone::Battlefield | Zone::Stack | Zone::Graveyard)
            };
            self.controller_of(*target) != by.controller && target.object().is_none_or(public)
        };
        if targets.iter().any(is_victim) {
            self.announce(Did::new(Deed::CommitCrime, by.controller).object(by.source))?;
        }
        Ok(())
    }
}
