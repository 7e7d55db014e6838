//! Requirements and conditions.

use cardc_ir::trigger::Retested;

use super::tally;
use crate::prelude::*;

/// A group of keys that tests the game.
pub trait Requirement {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool;
}

/// One test of how many objects match.
struct Presence<'a> {
    filter: &'a Option<Filter>,
    zones: Zones,
    among: &'a Option<Defined>,
    controller: &'a Option<Defined>,
    compare: &'a Comparison,
}

impl<'a> Presence<'a> {
    fn first(keys: &'a Restrictions) -> Self {
        Self {
            filter: &keys.is_present,
            zones: keys.present_zone,
            among: &keys.present_defined,
            controller: &keys.present_player,
            compare: &keys.present_compare,
        }
    }

    fn second(keys: &'a MoreRestrictions) -> Self {
        Self {
            filter: &keys.is_present2,
            zones: keys.present_zone2,
            among: &keys.present_defined2,
            controller: &keys.present_player2,
            compare: &keys.present_compare2,
        }
    }

    /// Whether it tests only a host that has left the battlefield, and that the ability has not
    /// brought back. What that card has become is another object (CR 400.7).
    fn is_about_departed_host(&self, filter: &Filter, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let was = game.object(scope.host);
        self.zones == Zones::BATTLEFIELD
            && (was.id, was.zone) == (scope.host, Zone::Battlefield)
            && filter.requires(|property| matches!(property, Property::This))
            && scope.cx.is_none_or(|cx| game.permanent(cx.this).is_none())
    }
}

/// Whether a test of the host is of its state, which is judged by how it last was (CR 608.2h), and not
/// of its being there or being yours.
fn asks_how_it_was(filter: &Filter) -> bool {
    filter.requires(|property| !matches!(property, Property::This))
        && !filter.requires(|property| matches!(property, Property::YouControl))
}

impl Requirement for Presence<'_> {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Some(filter) = self.filter else { return true };
        let mut found: Entities = match self.among {
            Some(among) => {
                // What was destroyed or sacrificed "this way" is judged as the permanent that it
                // was, unless the test is for a type of card.
                let is_card_type = |it: &Property| matches!(it, Property::Type(TypeWord::Type(_)));
                let mut named = match among {
                    Defined::Remembered if !filter.requires(is_card_type) => {
                        game.last_known(among, scope)
                    }
                    _ => game.defined(among, scope),
                };
                named.retain(|entity| {
                    game.matches(
                        filter,
                        entity.object().map_or(*entity, |id| game.source_of(id).into()),
                        scope,
                    )
                });
                named
            }
            None if game.current(scope.host) != scope.host
                && self.is_about_departed_host(filter, game, scope) =>
            {
                let host = Entity::from(scope.host);
                (asks_how_it_was(filter) && game.matches(filter, host, scope))
                    .then_some(host)
                    .into_iter()
                    .pack()
            }
            None if self.controller.is_none() => {
                let count = game.count_matching(filter, self.zones, scope);
                return game.compare(count, self.compare, scope);
            }
            None => game.matching(filter, self.zones, scope).iter().map(|&id| id.into()).pack(),
        };
        if let Some(controller) = self.controller {
            let players = game.defined_players(controller, scope);
            found.retain(|entity| players.contains(&game.controller_of(*entity)));
        }
        game.compare(tally(found), self.compare, scope)
    }
}

/// Whether a fact is as a key demands. An absent key demands nothing.
fn demanded(key: Option<Demand>, fact: impl FnOnce() -> bool) -> bool {
    key.is_none_or(|demand| (demand == Demand::True) == fact())
}

impl Game<'_> {
    #[inline]
    pub fn meets<R: Requirement>(&self, requirements: &Option<Box<R>>, scope: Scope<'_>) -> bool {
        rare(requirements.as_ref()).is_none_or(|requirements| requirements.holds(self, scope))
    }

    #[inline]
    pub(crate) fn conditions_hold(
        &self,
        conditions: &Option<Box<Conditions>>,
        scope: Scope<'_>,
    ) -> bool {
        self.meets(conditions, scope)
    }

    fn checks(&self, amount: &Option<Amount>, compare: &Comparison, scope: Scope<'_>) -> bool {
        amount
            .as_ref()
            .is_none_or(|amount| self.compare(self.amount(amount, scope), compare, scope))
    }

    fn is_turn_of(&self, whose: &Option<WhoseTurn>, scope: Scope<'_>) -> bool {
        whose.as_ref().is_none_or(|whose| match whose {
            WhoseTurn::Yours => self.turn.active == scope.you,
            WhoseTurn::NotYours => self.turn.active != scope.you,
            WhoseTurn::Of(players) => self.names(players, self.turn.active.into(), &scope),
        })
    }

    fn has_life(&self, players: &Defined, life: &Option<Comparison>, scope: Scope<'_>) -> bool {
        life.as_ref().is_none_or(|life| {
            self.defined_players(players, scope)
                .iter()
                .any(|&player| self.compare(self.player(player).life, life, scope))
        })
    }

    fn has_sole_leader(&self, measure: impl Fn(PlayerId) -> i32) -> bool {
        let most = self.players().into_iter().map(&measure).max();
        self.players().into_iter().filter(|&player| Some(measure(player)) == most).count() == 1
    }

    /// Whether one test of what is present holds, whatever the other requirements say.
    pub(crate) fn is_still_present(
        &self,
        restrictions: &Restrictions,
        key: Retested,
        scope: Scope<'_>,
    ) -> bool {
        match key {
            Retested::IsPresent => Presence::first(restrictions).holds(self, scope),
            Retested::IsPresent2 => restrictions
                .more
                .as_ref()
                .is_none_or(|more| Presence::second(more).holds(self, scope)),
        }
    }
    /// Whether the mana that `wanted` lists was spent to cast the host, and that of `unwanted` was not.
    fn was_spent(
        &self,
        wanted: &Option<ManaCost>,
        unwanted: &Option<ManaCost>,
        scope: Scope<'_>,
    ) -> bool {
        let spent = self.object(scope.host).cast.spent;
        let covers = |mana: &ManaCost| {
            mana.plain
                .iter()
                .zip(spent)
                .all(|(&wanted, spent)| u32::from(spent) >= u32::from(wanted))
        };
        wanted.as_ref().is_none_or(covers) && !unwanted.as_ref().is_some_and(covers)
    }
}

impl Requirement for Restrictions {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self {
            // These make the test of what is present.
            is_present: _,
            present_zone: _,
            present_defined: _,
            present_player: _,
            present_compare: _,
            check,
            check_compare,
            fact,
            player_turn,
            opponent_turn,
            more,
        } = self;
        game.is_turn_of(player_turn, scope)
            && demanded(*opponent_turn, || game.turn.active != scope.you)
            && fact.as_ref().is_none_or(|fact| game.is_so(fact, &scope))
            && Presence::first(self).holds(game, scope)
            && game.checks(check, check_compare, scope)
            && game.meets(more, scope)
    }
}

impl Requirement for MoreRestrictions {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self {
            // These make the test of what is present.
            is_present2: _,
            present_zone2: _,
            present_defined2: _,
            present_player2: _,
            present_compare2: _,
            second,
            second_compare,
            third,
            third_compare,
            fourth,
            fourth_compare,
        } = self;
        Presence::second(self).holds(game, scope)
            && game.checks(second, second_compare, scope)
            && game.checks(third, third_compare, scope)
            && game.checks(fourth, fourth_compare, scope)
    }
}

impl Requirement for Requirements {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self { restrictions, condition, steps, named } = self;
        steps.is_none_or(|steps| steps.contains(game.clock().step))
            && condition.as_ref().is_none_or(|fact| game.is_so(fact, &scope))
            && game.meets(restrictions, scope)
            && game.meets(named, scope)
    }
}

impl Requirement for NamedRequirements {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self {
            metalcraft,
            threshold,
            hellbent,
            delirium,
            revolt,
            bloodthirst,
            fateful_hour,
            desert,
            blessing,
            werewolf_transform_condition,
            werewolf_untransform_condition,
            check_defined_player,
            life_total,
            life_amount,
            mana_spent,
            mana_not_spent,
            adamant,
            top_card_of_library_is,
            one_has_most_life,
            one_has_most_cards,
        } = self;
        let facts = [
            (metalcraft, Fact::Metalcraft),
            (threshold, Fact::Threshold),
            (hellbent, Fact::Hellbent),
            (delirium, Fact::Delirium),
            (revolt, Fact::Revolt),
            (bloodthirst, Fact::Bloodthirst),
            (fateful_hour, Fact::FatefulHour),
            (desert, Fact::Desert),
            (blessing, Fact::Blessing),
        ];
        let spells_last_turn = || {
            game.seats()
                .map(|player| game.history.player(player).last_turn.spells)
                .max()
                .unwrap_or(0)
        };
        // Before the first turn there was no last turn, in which no spell could have been cast.
        facts.iter().all(|(key, fact)| demanded(**key, || game.is_so(fact, &scope)))
            && demanded(*werewolf_transform_condition, || {
                game.turn.number > 1 && spells_last_turn() == 0
            })
            && demanded(*werewolf_untransform_condition, || spells_last_turn() >= 2)
            && check_defined_player
                .as_ref()
                .is_none_or(|players| !game.defined_players(players, scope).is_empty())
            && life_total.as_ref().is_none_or(|players| game.has_life(players, life_amount, scope))
            && game.was_spent(mana_spent, mana_not_spent, scope)
            && adamant.is_none_or(|color| {
                game.is_so(
                    &Fact::Adamant(if let SomeColor::Of(mana) = color { Some(mana) } else { None }),
                    &scope,
                )
            })
            && demanded(*one_has_most_life, || {
                game.has_sole_leader(|player| game.player(player).life)
            })
            && demanded(*one_has_most_cards, || {
                game.has_sole_leader(|player| tally(game.cards(player, Zone::Hand)))
            })
            && top_card_of_library_is.as_ref().is_none_or(|TopCard::Matches(filter)| {
                game.library(scope.you).next().is_some_and(|top| game.matches(filter, top, scope))
            })
    }
}

impl Requirement for Conditions {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self { present, absent, defined, zone, compare, check, check_compare, fact, more } =
            self;
        let presence = |filter, compare| {
            Presence { filter, zones: *zone, among: defined, controller: &None, compare }
                .holds(game, scope)
        };
        let or_compare = more.as_ref().and_then(|more| more.or_compare.as_ref());
        let wanted = more.as_ref().is_none_or(|more| more.optional_paid != Some(Demand::False));
        fact.as_ref().is_none_or(|fact| game.is_so(fact, &scope) == wanted)
            && presence(present, compare)
            && presence(absent, &Comparison::Equal(Amount::Fixed(0)))
            && (game.checks(check, check_compare, scope)
                || or_compare.is_some_and(|other| game.checks(check, other, scope)))
            && game.meets(more, scope)
    }
}

impl Requirement for MoreConditions {
    fn holds(&self, game: &Game<'_>, scope: Scope<'_>) -> bool {
        let Self {
            // These are tested together with the keys that they change.
            or_compare: _,
            optional_paid: _,
            present,
            defined,
            compare,
            player_turn,
            opponent_turn,
            steps,
            first_combat,
            activations,
            chosen_color,
            life_of,
            life,
            mana_spent,
            mana_not_spent,
            same_colors,
            players,
            contains,
            target_targets,
            single_target,
            game_types,
        } = self;

        let targets_of_target = || {
            let targeted =
                scope.cx.into_iter().flat_map(Context::all_targets).filter_map(Entity::object);
            targeted.flat_map(|id| game.targets_of(id, &scope))
        };
        Presence {
            filter: present,
            zones: Zones::BATTLEFIELD,
            among: defined,
            controller: &None,
            compare,
        }
        .holds(game, scope)
            && game.is_turn_of(player_turn, scope)
            && demanded(*opponent_turn, || game.turn.active != scope.you)
            && steps.is_none_or(|steps| steps.contains(game.clock().step))
            && demanded(*first_combat, || game.clock().combats == 1)
            && activations.as_ref().is_none_or(|compare| {
                game.compare(game.activations_this_turn(&scope), compare, scope)
            })
            && chosen_color.is_none_or(|color| game.choices(&scope).colors.contains(color))
            && game.has_life(life_of, life, scope)
            && game.was_spent(mana_spent, mana_not_spent, scope)
            && same_colors.as_ref().is_none_or(|objects| {
                let objects = game.defined_objects(objects, scope);
                objects
                    .windows(2)
                    .all(|pair| game.object(pair[0]).now.colors == game.object(pair[1]).now.colors)
            })
            && contains.as_ref().is_none_or(|wanted| {
                let (among, wanted) =
                    (game.defined_players(players, scope), game.defined_players(wanted, scope));
                !wanted.is_empty() && wanted.iter().all(|player| among.contains(player))
            })
            && target_targets.as_ref().is_none_or(|filter| {
                targets_of_target().any(|target| game.matches(filter, target, scope))
            })
            && game_types.is_empty()
            && (!single_target || targets_of_target().count() == 1)
    }
}

impl Game<'_> {
    fn activations_this_turn(&self, scope: &Scope<'_>) -> i32 {
        let ability = scope.cx.and_then(|cx| cx.action.ability);
        tally(
            self.history
                .plays()
                .filter(|play| play.source == scope.host && play.ability == ability),
        )
    }
}
