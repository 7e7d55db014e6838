//! Effects that deal damage.

use cardc_ir::effect::life::{
    DamageAll, DamageNoting, DamageResolve, DealDamage, EachDamage, ExcessRedirect, Fight,
    LifeEffect, RecipientChoice, Rounding,
};

use crate::effects::Resolve;
use crate::prelude::*;

type Shares = SmallVec<[(Entity, i32); 4]>;

impl Resolve for DealDamage {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            amount,
            source,
            relative_target,
            no_prevention,
            no_redirection,
            combat_damage,
            damage_map,
            optional,
            optional_decider,
            divide_evenly,
            divider_on_resolution,
            choice,
            redirect,
            noting,
        } = self;
        let decider = rules.player_or_you(cx, optional_decider);
        if *damage_map && cx.waiting_damage.is_none() && resolves_damage_later(rules, cx) {
            cx.waiting_damage = Some(Vec::new());
        }
        if !rules.agrees(decider, *optional || optional_decider.is_some())? {
            return Ok(());
        }
        let amount = rules.amount(amount, cx.scope());
        let targeting = cx.node.and_then(|node| rules.catalog.node(node).targeting.as_deref());
        let mut events = Events::new();
        for source in sources(source, rules, cx) {
            let recipients = match choice {
                Some(choice) => choose_recipient(choice, rules, cx)?.into_iter().collect(),
                None if *relative_target => {
                    rules.defined(defined, Scope { host: source, ..cx.scope() })
                }
                None => rules.subjects(cx, defined),
            };
            let shares: Shares = match (divider_on_resolution, divide_evenly) {
                (Some(_), _) => {
                    let divider = rules.player_or_you(cx, divider_on_resolution);
                    rules.share_out(divider, amount.max(0), &recipients, 0)?
                }
                (_, Some(Rounding::RoundedDown)) => {
                    recipients.iter().map(|&to| (to, amount / recipients.len() as i32)).collect()
                }
                _ if targeting.is_some_and(|targeting| targeting.divided.is_some()) => {
                    cx.own_targets().map(|target| (target.entity, target.share)).collect()
                }
                _ => recipients.iter().map(|&to| (to, amount)).pack(),
            };
            for (target, amount) in shares {
                let mut damage = Damage {
                    preventable: !no_prevention,
                    redirectable: !no_redirection,
                    combat: *combat_damage,
                    ..Damage::new(source, target, amount)
                };
                let excess = redirect
                    .as_ref()
                    .and_then(|redirect| split_excess(&mut damage, redirect, rules, cx));
                events.push(damage.into());
                events.put(excess.map(Event::Damage));
            }
        }
        rules.deal_damage(events, noting, cx)
    }
}

fn resolves_damage_later(game: &Game<'_>, cx: &Context) -> bool {
    let resolves = |node: &Node| matches!(node.effect, Effect::Life(LifeEffect::DamageResolve(_)));
    cx.node.is_some_and(|node| game.chain(node).any(|(_, later)| resolves(later)))
}

/// A source that is gone deals damage as it last was (CR 608.2h).
fn sources(source: &Option<Defined>, game: &Game<'_>, cx: &Context) -> Objects {
    source.as_ref().map_or_else(
        || smallvec![game.author_of(cx.host())],
        |source| game.last_known_objects(source, cx.scope()),
    )
}

fn choose_recipient(
    choice: &RecipientChoice,
    rules: &mut Rules<'_, '_>,
    cx: &Context,
) -> Flow<Option<Entity>> {
    let RecipientChoice { card_choices, player_choices, random, remember_random_choice } = choice;
    let cards = card_choices
        .iter()
        .flat_map(|filter| rules.matching(filter, Zones::BATTLEFIELD, cx.scope()));
    let players = player_choices.iter().flat_map(|players| rules.named(cx, players));
    let options: Entities = cards.map(Entity::from).chain(players).collect();
    let chosen = if *random {
        rules.choose_at_random(cx.you(), &options)?
    } else {
        rules.choose(cx.you(), Purpose::Other, &options)?
    };
    rules.remember(cx.host(), chosen.filter(|_| *remember_random_choice));
    Ok(chosen)
}

/// Takes what is more than lethal out of `damage`, and gives it as damage to its new recipient.
fn split_excess(
    damage: &mut Damage,
    redirect: &ExcessRedirect,
    game: &mut Game<'_>,
    cx: &Context,
) -> Option<Damage> {
    let ExcessRedirect { to, condition, remember } = redirect;
    let excess =
        damage.amount.saturating_sub(game.lethal_damage(damage.source, damage.target.object()?));
    let target = *game.named(cx, to).first()?;
    if excess <= 0 || !game.allows(condition, damage.source, cx.scope()) {
        return None;
    }
    damage.amount -= excess;
    if *remember {
        game.memory_mut(cx.host()).numbers.push(excess);
    }
    Some(Damage { target, amount: excess, ..*damage })
}

impl Resolve for DamageAll {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { valid_cards, valid_players, amount, source, noting } = self;
        let amount = rules.amount(amount, cx.scope());
        let Some(&source) = sources(source, rules, cx).first() else { return Ok(()) };
        let permanents = valid_cards
            .iter()
            .flat_map(|filter| rules.all_matching(cx, filter, Zones::BATTLEFIELD, &None));
        let players =
            valid_players.iter().flat_map(|players| rules.defined_players(players, cx.scope()));
        let recipients = permanents.map(Entity::from).chain(players.map(Entity::from));
        let events = recipients.map(|target| Damage::new(source, target, amount).into()).collect();
        rules.deal_damage(events, noting, cx)
    }
}

impl Resolve for DamageResolve {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { noting } = self;
        let events = cx.waiting_damage.take().unwrap_or_default().into();
        rules.deal_damage(events, noting, cx)
    }
}

impl Resolve for EachDamage {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined_damagers, valid_cards, defined, each_to_itself, to_each_other, amount } =
            self;
        let mut sources = match to_each_other.as_ref().or(defined_damagers.as_ref()) {
            Some(damagers) => rules.defined_objects(damagers, cx.scope()),
            None => Objects::from_slice(rules.battlefield()),
        };
        sources.retain(|id| rules.allows(valid_cards, *id, cx.scope()));
        let mut events = Events::new();
        for &source in &sources {
            let recipients: Entities = match to_each_other {
                Some(_) => sources
                    .iter()
                    .filter(|&&other| other != source)
                    .map(|&other| other.into())
                    .collect(),
                None if *each_to_itself => smallvec![source.into()],
                None => rules.subjects(cx, defined),
            };
            let amount = rules.amount(amount, Scope { host: source, ..cx.scope() });
            events.extend(
                recipients.into_iter().map(|target| Damage::new(source, target, amount).into()),
            );
        }
        rules.deal_damage(events, &None, cx)
    }
}

impl Resolve for Fight {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, optional, noting } = self;
        let targets: Objects =
            cx.own_targets().filter_map(|target| target.entity.object()).collect();
        let mut fighters =
            defined.as_ref().map(|defined| rules.named_objects(cx, defined)).unwrap_or_default();
        if rules.is_targeting(cx) {
            // The chain's targets take in this node's own.
            fighters
                .retain(|id| !matches!(defined, Some(Defined::Targeted)) || !targets.contains(id));
            fighters.truncate(1);
            fighters.extend(targets);
        }
        let [first, second, ..] = *fighters else { return Ok(()) };
        // CR 701.14b.
        let able = |id| rules.permanent(id).is_some_and(|object| object.is(Types::CREATURE));
        if !able(first) || !able(second) || !rules.agrees(cx.you(), *optional)? {
            return Ok(());
        }
        rules.simultaneously(|rules| {
            let blow =
                |source, target| Damage::new(source, target, rules.object(source).now.power).into();
            rules.deal_damage(smallvec![blow(first, second), blow(second, first)], noting, cx)?;
            rules.announce(rules.deed_on(Deed::Fight, first).other(second))?;
            if first == second {
                Ok(())
            } else {
                rules.announce(rules.deed_on(Deed::Fight, second).other(first))
            }
        })
    }
}

impl Rules<'_, '_> {
    /// Deals the damage that has been waiting, unless a later node is to.
    pub(crate) fn deal_gathered_damage(&mut self, cx: &mut Context) -> Flow {
        if resolves_damage_later(self, cx) {
            return Ok(());
        }
        self.perform_all(&mut cx.waiting_damage.take().unwrap_or_default().into())
    }

    /// Deals an effect's damage all at once, or adds it to the damage that is waiting.
    pub(crate) fn deal_damage(
        &mut self,
        mut events: Events,
        noting: &Option<Box<DamageNoting>>,
        cx: &mut Context,
    ) -> Flow {
        match &mut cx.waiting_damage {
            Some(waiting) => waiting.extend_from_slice(&events),
            None => self.perform_all(&mut events)?,
        }
        let Some(DamageNoting { remember_damaged, remember_amount, excess, excess_condition }) =
            noting.as_deref()
        else {
            return Ok(());
        };
        let dealt = || {
            events.iter().filter_map(|event| {
                if let Event::Damage(damage) = event { Some(damage) } else { None }
            })
        };
        self.remember(cx.host(), dealt().map(|damage| damage.target).filter(|_| *remember_damaged));
        if *remember_amount {
            let total = dealt().map(|damage| damage.amount).fold(0, i32::saturating_add);
            self.memory_mut(cx.host()).numbers.push(total);
        }
        if let Some(variable) = *excess {
            let counted =
                dealt().filter(|damage| self.allows(excess_condition, damage.target, cx.scope()));
            let total = counted.map(|damage| damage.excess).fold(0, i32::saturating_add);
            self.set_variable(cx.host(), variable, total);
        }
        Ok(())
    }
}
