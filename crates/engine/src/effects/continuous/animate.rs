//! `Animate`, `AnimateAll` and the keyword actions built on them.

use cardc_ir::effect::Effect;
use cardc_ir::effect::continuous::*;
use cardc_ir::effect::zones::ZoneEffect;

use crate::effects::Resolve;
use crate::prelude::*;

impl Resolve for Animate {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {
            defined,
            animation,
            optional,
            at_end,
            leave_battlefield,
            remember_objects,
            imprint_cards,
            remember_animated,
            remove_this_ability,
            revert,
        } = self;
        let mut subjects = rules.subjects(cx, defined);
        // The ability of a permanent that has left does not animate the card that it became,
        // unless it noted that card as it moved it (CR 400.7j), or goes on to return it (CR 611.2e).
        let strayed = |id| {
            id == cx.this
                && rules.object(cx.host()).zone == Zone::Battlefield
                && !rules.is_in(id, Zones::BATTLEFIELD)
                && !rules.memory(cx.host()).remembered.contains(&id.into())
                && !rules.goes_on_to_put_onto_battlefield(cx)
        };
        if rarely(cx.this != cx.host()) && animation.duration != Duration::Perpetual {
            subjects.retain(|subject| !subject.object().is_some_and(strayed));
        }
        if subjects.is_empty() || rarely(*optional) && !rules.confirm(cx.you(), Purpose::May)? {
            return Ok(());
        }
        let is_repeat =
            matches!(subjects[..], [only] if rules.repeats_itself(only, animation.duration, cx));
        if !is_repeat || !is_constant(animation) {
            let mut changes = Changes::new();
            rules.animation_changes(animation, cx, &mut changes);
            changes
                .put(cx.action.ability.filter(|_| *remove_this_ability).map(Change::LoseAbility));
            changes.put(revert.0.iter().copied().map(Change::Grant));
            changes.put(leave_battlefield.map(|zone| rules.leaving_for(zone)));
            rules.change(subjects.iter().copied(), &changes, animation.duration, cx);
        }

        let objects = subjects.iter().filter_map(|subject| subject.object());
        if rarely(remember_objects.is_some() || imprint_cards.is_some()) {
            let [remembered, imprinted] = [remember_objects, imprint_cards].map(|defined| {
                defined.as_ref().map(|it| rules.defined(it, cx.scope())).unwrap_or_default()
            });
            for id in objects.clone() {
                rules.remember(id, remembered.iter().copied());
                rules.imprint(id, imprinted.iter().filter_map(|entity| entity.object()));
            }
        }
        if rarely(*remember_animated) {
            rules.remember(cx.host(), objects.clone());
        }
        if let Some(when) = rare(at_end.as_ref()) {
            rules.at_end(*when, objects, cx);
        }
        Ok(())
    }
}

impl Resolve for AnimateAll {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { valid_cards, defined, zone, animation } = self;
        let (subjects, mut changes) =
            (rules.all_of_players(valid_cards, *zone, defined, cx), Changes::new());
        rules.animation_changes(animation, cx, &mut changes);
        rules.change(subjects, &changes, animation.duration, cx);
        Ok(())
    }
}

impl Resolve for LosePerpetual {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self {} = self;
        let (card, grant) = (rules.current(cx.host()), cx.action.ability.map(Change::Grant));
        rules.remove_lasting(|_, lasting| {
            lasting.to == card.into()
                && Some(lasting.change) == grant
                && lasting.expiry.duration == Duration::Perpetual
        });
        Ok(())
    }
}

impl Resolve for Detain {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined } = self;
        let detained = rules.subject_permanents(cx, defined);
        rules.rule_effect(RuleCard::Detained, &detained, Duration::UntilYourNextTurn, cx)
    }
}

impl Resolve for Earthbend {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { num } = self;
        let (lands, counters) =
            (rules.subject_permanents(cx, &Defined::This), rules.amount(num, cx.scope()));
        let changes = [
            Change::AddType(TypeWord::Type(Types::CREATURE)),
            Change::AddKeyword(Keyword::Haste),
            Change::SetPower(0),
            Change::SetToughness(0),
        ];
        rules.change(lands.iter().copied(), &changes, Duration::Permanent, cx);
        rules.refresh();
        for &land in &lands {
            rules.add_counters(land, CounterKind::PLUS_ONE, counters, cx.you())?;
            let returns = rules.rule_ability(RuleCard::Earthbent, 0);
            rules.delay(returns, cx, [land]);
        }
        rules.announce(Did::new(Deed::Earthbend, cx.you()).object(cx.host()))
    }
}

impl Resolve for ExchangePower {
    fn resolve(&self, rules: &mut Rules<'_, '_>, cx: &mut Context) -> Flow {
        let Self { defined, base_power, duration } = self;
        if let Some([a, b]) = rules.pair(defined, cx) {
            let [first, second] = [a, b].map(|id| {
                if *base_power { rules.object(id).base_stats.0 } else { rules.object(id).now.power }
            });
            rules.change([a], &[Change::SetPower(second)], *duration, cx);
            rules.change([b], &[Change::SetPower(first)], *duration, cx);
        }
        Ok(())
    }
}

/// Whether nothing in the game has a say in its changes, unless text has been changed.
#[inline]
fn is_constant(animation: &Animation) -> bool {
    let Animation {
        name: _,
        resets: _,
        types,
        remove_types,
        colors,
        overwrite_colors: _,
        remove_all_abilities: _,
        remove_non_mana_abilities: _,
        remove_keywords: _,
        cant_have_keyword: _,
        keywords: _,
        hidden_keywords: _,
        abilities: _,
        triggers: _,
        statics: _,
        replacements: _,
        power,
        toughness,
        duration: _,
    } = animation;
    remove_types.is_empty()
        && types.iter().all(|spec| matches!(spec, TypeSpec::Type(_)))
        && !colors.iter().any(|spec| matches!(spec, ColorSpec::ChosenColor))
        && [power, toughness].iter().all(|it| matches!(it, None | Some(Amount::Fixed(_))))
}

impl Game<'_> {
    fn goes_on_to_put_onto_battlefield(&self, cx: &Context) -> bool {
        cx.node.into_iter().flat_map(|node| self.chain(node)).any(|(_, node)| {
            matches!(&node.effect, Effect::Zones(ZoneEffect::ChangeZone(change))
                if change.destination == Zone::Battlefield)
        })
    }

    #[inline]
    fn animation_changes(&self, animation: &Animation, cx: &Context, changes: &mut Changes) {
        let Animation {
            name,
            resets,
            types,
            remove_types,
            colors,
            overwrite_colors,
            remove_all_abilities,
            remove_non_mana_abilities,
            remove_keywords,
            cant_have_keyword,
            keywords,
            hidden_keywords,
            abilities,
            triggers,
            statics,
            replacements,
            power,
            toughness,
            duration: _,
        } = animation;
        changes.put(name.map(Change::Name));
        self.type_changes(resets, remove_types, types, cx.host(), changes);
        changes.put(self.colors_of(colors, cx.host()).map(if *overwrite_colors {
            Change::SetColors
        } else {
            Change::AddColors
        }));
        changes.put(remove_all_abilities.then_some(Change::LoseAbilities));
        changes.put(remove_non_mana_abilities.then_some(Change::LoseNonManaAbilities));
        if !remove_keywords.is_empty() {
            changes.put(Change::losing(remove_keywords));
        }
        changes.put(cant_have_keyword.iter().copied().map(Change::ForbidKeyword));
        if !keywords.is_empty() || !hidden_keywords.is_empty() {
            changes.put(Change::granting(keywords).chain(Change::imposing(hidden_keywords)));
        }
        let given = [&abilities.0, &triggers.0, &statics.0, &replacements.0];
        if given.iter().any(|list| !list.is_empty()) {
            changes.extend(Change::giving(given));
        }
        self.base_stat_changes(power, toughness, cx.scope(), changes);
    }
}
