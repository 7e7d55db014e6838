//! What a static ability's continuous effect applies to, and what it does (CR 611.3).

use cardc_ir::statics::{AbilityChanges, BorrowedAbilities, Modifications};

use super::queue::{Queue, Source, StaticEffect};
use crate::prelude::*;

impl<'p> Game<'p> {
    /// What the effect applies to now, unless its ability is gone or its requirements fail.
    pub(super) fn affected_by(&self, effect: &StaticEffect<'p>) -> Option<Entities> {
        let host = self.object(effect.host);
        let scope = Scope { grantor: effect.grantor, ..Scope::new(host.id, host.controller) };
        if !effect.twins.is_empty() {
            let able = effect.hosts().filter(|&id| self.still_has(self.object(id), effect));
            return Some(able.map(Entity::from).pack());
        }
        if !self.still_has(host, effect) || !self.meets(effect.requirements, scope) {
            return None;
        }
        let continuous = effect.continuous;
        if let Some(defined) = &continuous.affected_defined {
            let mut named = self.defined(defined, scope);
            named.retain(|entity| entity.object().is_none_or(|id| self.live(id).is_some()));
            return Some(named);
        }
        let Some(filter) =
            continuous.affected.as_ref().filter(|_| !continuous.characteristic_defining)
        else {
            return Some(smallvec![host.id.into()]);
        };
        let zones = continuous.affected_zone;
        let is_there = |object: &Object| {
            let zone = if object.marked(Marks::ENTERING) { Zone::Battlefield } else { object.zone };
            zones.contains(zone) && !object.marked(Marks::PHASED_OUT)
        };
        let mut affected = Entities::new();
        let heeds = |entity: Entity| {
            let ignores = |player| player == self.controller_of(entity);
            !(effect.is(Quirks::IGNORABLE) && self.ignoring(host.id).any(ignores))
        };
        let test = self.test_for(filter, &scope);
        let mut consider = |object: &Object| {
            if test(object) && heeds(object.id.into()) {
                affected.push(object.id.into());
            }
        };
        // CR 614.12: the statics of a permanent that is entering apply to it alone.
        if host.marked(Marks::ENTERING) || effect.footprint.span == Span::Host {
            Some(host).into_iter().filter(|host| is_there(host)).for_each(consider);
        } else if effect.footprint.span == Span::Bearer {
            let bearer = host.attached_to.and_then(|bearer| self.live(bearer.object()?));
            for bearer in bearer.into_iter().filter(|bearer| is_there(bearer)) {
                if bearer.is(Types::CREATURE) || !effect.is(Quirks::ANIMATES) {
                    consider(bearer);
                } else {
                    // CR 303.4m: "enchanted creature is a Frog creature" is said of whatever is enchanted.
                    let mut animated = *bearer;
                    animated.now.types |= Types::CREATURE;
                    consider(&animated);
                }
            }
        } else {
            self.each_object_for(filter.sieve(), scope.you, zones, |object| {
                if !object.marked(Marks::ENTERING) {
                    consider(object);
                }
            });
            if zones.contains(Zone::Battlefield) {
                self.pipeline.entering.iter().for_each(|&id| consider(self.object(id)));
            }
            if filter.sieve().lets_players {
                let players = self.players().into_iter().map(Entity::from);
                affected.put(players.filter(|&it| self.matches(filter, it, scope) && heeds(it)));
            }
        }
        Some(affected)
    }

    /// Whether an object has kept the ability of an effect through the layers so far.
    #[inline]
    fn still_has(&self, host: &Object, effect: &StaticEffect<'p>) -> bool {
        host.plays_as_printed() && effect.grantor.is_none()
            || self.abilities(host).any(|held| held.id == effect.id)
    }

    /// All the changes that a `Continuous` static would make now, for an effect that fixes them.
    pub(crate) fn changes_made_by(&self, ability: AbilityId, scope: Scope<'_>) -> Changes {
        let mut changes = Changes::new();
        if let AbilityKind::Static(effect) = &self.catalog.ability(ability).kind
            && let cardc_ir::statics::StaticMode::Continuous(continuous) = &effect.mode
            && let Some(modifications) = &continuous.changes
        {
            use Layer::*;
            for layer in [Control, Text, Type, Color, Ability, SetStats, ModifyStats, Layer::Rules]
            {
                self.changes_of(modifications, layer, scope, &mut changes);
            }
        }
        changes
    }

    /// The changes that an effect makes in one layer.
    pub(super) fn changes_of(
        &self,
        modifications: &Modifications,
        layer: Layer,
        scope: Scope<'_>,
        out: &mut Changes,
    ) {
        let Modifications {
            gain_control,
            set_name,
            resets,
            add_type,
            remove_type,
            set_color,
            add_color,
            abilities,
            set_power,
            set_toughness,
            add_power,
            add_toughness,
        } = modifications;
        let amount = |amount: &Option<Amount>| {
            amount.as_ref().map_or(0, |amount| self.modifier(amount, scope))
        };
        match layer {
            Layer::Control => {
                let player = gain_control
                    .as_ref()
                    .and_then(|who| self.defined_players(who, scope).first().copied());
                out.put(player.map(Change::Control));
            }
            Layer::Text => out.put(set_name.map(Change::Name)),
            Layer::Type => self.type_changes(resets, remove_type, add_type, scope.host, out),
            Layer::Color => {
                out.put(self.colors_of(set_color, scope.host).map(Change::SetColors));
                out.put(self.colors_of(add_color, scope.host).map(Change::AddColors));
            }
            Layer::Ability => {
                abilities.iter().for_each(|abilities| self.ability_changes(abilities, scope, out))
            }
            Layer::SetStats => self.base_stat_changes(set_power, set_toughness, scope, out),
            Layer::ModifyStats => out.push(Change::Boost(amount(add_power), amount(add_toughness))),
            Layer::Rules => {
                out.put(abilities.iter().flat_map(|it| Change::imposing(&it.add_hidden_keyword)))
            }
            Layer::Copy | Layer::SwitchStats => {}
        }
    }

    fn ability_changes(&self, changes: &AbilityChanges, scope: Scope<'_>, out: &mut Changes) {
        let AbilityChanges {
            remove_all_abilities,
            remove_non_mana_abilities,
            remove_keyword,
            cant_have_keyword: _,
            add_keyword,
            add_hidden_keyword: _,
            shared,
            add_ability,
            add_trigger,
            add_static_ability,
            add_replacement_effect,
            borrowed,
        } = changes;
        out.put(remove_all_abilities.then_some(Change::LoseAbilities));
        out.put(remove_non_mana_abilities.then_some(Change::LoseNonManaAbilities));
        out.put(Change::losing(remove_keyword));
        self.keyword_changes(add_keyword, shared, scope, out);
        out.put(Change::giving([
            &add_ability.0,
            &add_trigger.0,
            &add_static_ability.0,
            &add_replacement_effect.0,
        ]));
        if let Some(borrowed) = borrowed {
            self.borrow_abilities(borrowed, scope, out);
        }
    }

    fn borrow_abilities(&self, borrowed: &BorrowedAbilities, scope: Scope<'_>, out: &mut Changes) {
        let BorrowedAbilities { valid, defined, triggers_of, zones, kind } = borrowed;
        let matching = |filter: &Option<Filter>| {
            filter.as_ref().map(|filter| self.matching(filter, *zones, scope)).unwrap_or_default()
        };
        let named = defined
            .as_ref()
            .map(|defined| self.defined_objects(defined, scope))
            .unwrap_or_default();
        for lender in matching(valid).into_iter().chain(named).map(|id| self.object(id)) {
            let intrinsic = lender
                .intrinsic_mana()
                .iter()
                .map(|mana| self.rule_ability(RuleCard::BasicLand, mana as usize));
            for id in self.abilities(lender).map(|held| held.id).chain(intrinsic) {
                let action = match self.catalog.ability(id).kind {
                    AbilityKind::Activated(_) => {
                        Action::new(ActionKind::Activated, lender.id, scope.you, Some(id))
                    }
                    AbilityKind::Mana(_) => {
                        Action::new(ActionKind::Mana, lender.id, scope.you, Some(id))
                    }
                    _ => continue,
                };
                if kind.as_ref().is_none_or(|kind| self.matches_action(kind, action, scope))
                    && !out.contains(&Change::Grant(id))
                {
                    out.push(Change::Grant(id));
                }
            }
        }
        for lender in matching(triggers_of) {
            let triggers = self
                .abilities(self.object(lender))
                .filter(|held| matches!(held.ability.kind, AbilityKind::Trigger(_)));
            out.put(triggers.map(|held| Change::Grant(held.id)));
        }
    }

    /// "Can't have or gain" wins over every effect that gives the keyword (CR 113.11).
    pub(super) fn forbid_keywords(&mut self, queue: &Queue<'p>) {
        for pending in queue {
            if let Source::Static(StaticEffect {
                host,
                modifications,
                affected: Some(affected),
                ..
            }) = &pending.source
            {
                for change in modifications
                    .abilities
                    .iter()
                    .flat_map(|abilities| Change::losing(&abilities.cant_have_keyword))
                {
                    affected.iter().for_each(|&entity| self.apply(entity, &[change], *host));
                }
            }
        }
    }
}
