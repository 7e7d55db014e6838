//! `Count$`.

use crate::eval::{distinct, tally, total};
use crate::prelude::*;

/// The most items that fall in one class.
fn largest_class<C>(classes: impl IntoIterator<Item = C>, size: impl Fn(C) -> i32) -> i32 {
    classes.into_iter().map(size).max().unwrap_or(0)
}

impl Game<'_> {
    pub(super) fn work_out(&self, count: &Count, scope: &Scope<'_>) -> i32 {
        let (host, you) = (scope.host, scope.you);
        let on_stack = || scope.cx.and_then(|cx| cx.action.on_stack).unwrap_or(host);
        let permanents = |filter| self.matching(filter, Zones::BATTLEFIELD, *scope);
        let objects = |word| {
            self.stored(word, scope)
                .into_iter()
                .filter_map(Entity::object)
                .map(|id| self.object(id))
        };
        let having = |ids: &Objects, test: &dyn Fn(&Object) -> bool| {
            tally(ids.iter().filter(|&&id| test(self.object(id))))
        };
        let devotion = |colors| {
            total(
                self.permanents_of(you)
                    .map(|object| self.symbols(object.id, colors))
                    .chain([self.extra_devotion(you)]),
            )
        };
        let of_opponents = |measure| {
            self.opponents(you)
                .into_iter()
                .map(move |player| self.measure_player(player, &measure, scope))
        };
        let branch =
            |holds, then, otherwise| self.amount(if holds { then } else { otherwise }, *scope);

        match count {
            Count::X => self.x_of(scope),
            Count::SpentOnX(mana) => {
                let cost = self.face(host).mana_cost.as_ref();
                let symbols = cost.map_or(0, |cost| i32::from(cost.plain[*mana as usize]));
                let spent = i32::from(self.object(on_stack()).cast.spent[*mana as usize]);
                (spent - symbols).min(self.x_of(scope)).max(0)
            }
            Count::Permanents(filter, None) => {
                self.count_matching(filter, Zones::BATTLEFIELD, *scope)
            }
            Count::Permanents(filter, measure) => {
                self.size(permanents(filter), measure.as_ref(), scope)
            }
            Count::HostMatches(filter, measure) => self.size(
                self.matches(filter, host, *scope).then_some(host),
                measure.as_ref(),
                scope,
            ),
            Count::Random(least, most) => {
                let (least, most) = (self.amount(least, *scope), self.amount(most, *scope));
                least.saturating_add_unsigned(
                    self.glimpse_random(least.abs_diff(most.max(least)).saturating_add(1)),
                )
            }
            Count::ManaColorsPaid => tally(self.object(on_stack()).cast.colors_spent().iter()),
            Count::ManaFrom(filter) => self.mana_from(on_stack(), filter, scope),

            Count::ColorsColorIdentity => tally(self.commander_colors(you).iter()),
            Count::CrewSize => tally(self.stored(&Defined::Crewed, scope)),
            Count::OnStack(filter, measure) => {
                self.size(self.matching_actions(filter, *scope), measure.as_ref(), scope)
            }
            Count::Matching(zones, filter, None) => self.count_matching(filter, *zones, *scope),
            Count::Matching(zones, filter, measure) => {
                self.size(self.matching(filter, *zones, *scope), measure.as_ref(), scope)
            }
            Count::Earlier(zone, filter, measure) => self.size(
                self.earlier(*zone, on_stack())
                    .into_iter()
                    .filter(|&id| self.matches(filter, id, *scope)),
                measure.as_ref(),
                scope,
            ),
            Count::Compare(amount, compare, then, otherwise) => {
                branch(self.compare(self.amount(amount, *scope), compare, *scope), then, otherwise)
            }
            Count::If(fact, then, otherwise) => branch(self.is_so(fact, scope), then, otherwise),

            Count::ChosenNumber => self.choices(scope).number.unwrap_or(0),

            Count::DraftNotes => 0,
            Count::ChosenSize => tally(&self.choices(scope).cards),
            Count::Devoured(filter) => self
                .chosen(host)
                .devoured
                .iter()
                .filter(|&&id| self.matches(filter, id, *scope))
                .count() as i32,
            Count::RememberedNumber => total(self.memory(host).numbers.iter().copied()),
            Count::RememberedSize => {
                tally(&self.memory(host).remembered) + tally(&self.memory(host).numbers)
            }
            Count::RememberedWithSharedCardType => largest_class(Types::CARD_TYPES, |kind| {
                tally(objects(&Defined::Remembered).filter(|object| object.is(kind)))
            }),
            Count::ImprintedSize => tally(&self.memory(host).imprinted),
            Count::ImprintedCardManaCost => {
                objects(&Defined::Imprinted).next().map_or(0, |object| self.mana_value_of(object))
            }
            Count::TriggerRememberAmount => {
                total(scope.trigger_memory().iter().flat_map(|memory| &memory.numbers).copied())
            }
            // A change of cost is worked out with the spell as the host.
            Count::ChosenColorsOf(Defined::OriginalHost) => tally(
                (self.object(host).now.colors & self.chosen(scope.grantor.unwrap_or(host)).colors)
                    .iter(),
            ),
            Count::ChosenColorsOf(word) => total(
                objects(word)
                    .map(|object| tally((object.now.colors & self.choices(scope).colors).iter())),
            ),
            Count::TypesSharedWith(word) => {
                // The word is that of the static which asks this of the host.
                let asker = scope.grantor.filter(|_| scope.affected == Some(host)).unwrap_or(host);
                let theirs = self
                    .defined_objects(word, Scope { host: asker, ..*scope })
                    .iter()
                    .fold(Types::empty(), |types, &id| types | self.object(id).now.types);
                tally(theirs & self.object(host).now.types & Types::CARD_TYPES)
            }
            Count::TriggeredCardManaCost => {
                total(objects(&Defined::EventCard).map(|object| self.mana_value_of(object)))
            }
            Count::EventDevotion(color) => total(
                objects(&Defined::EventCard).map(|object| self.symbols(object.id, (*color).into())),
            ),
            Count::TopManaValue => {
                self.library(you).next().map_or(0, |top| self.object(top).now.mana_value)
            }

            Count::ChosenDevotion => devotion(self.choices(scope).colors),
            Count::Devotion(first, second) => devotion(
                second.iter().chain([first]).map(|&color| self.recolor(color, scope)).collect(),
            ),
            Count::GraveyardChroma(color) => total(
                self.cards(you, Zone::Graveyard)
                    .iter()
                    .map(|&id| self.symbols(id, (*color).into())),
            ),
            Count::DomainActivePlayer => {
                self.measure_player(self.turn.active, &PlayerMeasure::Domain, scope)
            }
            Count::KeywordsAmongCreatures(KeywordList(keywords)) => {
                tally(keywords.iter().filter(|&&keyword| {
                    self.permanents_of(you)
                        .any(|object| object.is(Types::CREATURE) && object.has(keyword))
                }))
            }
            Count::CounterKinds(filter) => tally(distinct(
                permanents(filter)
                    .into_iter()
                    .flat_map(|id| self.counters(id).iter())
                    .map(|counter| counter.0),
            )),
            Count::MostCardName(filter) => {
                let found = permanents(filter);
                let names = found
                    .iter()
                    .map(|&id| self.object(id).now.name)
                    .filter(|&name| name != Symbol::EMPTY);
                largest_class(distinct(names), |name| {
                    having(&found, &|object| object.now.name == name)
                })
            }
            Count::MostProminentCreatureType(filter) => {
                let found = permanents(filter);
                let types = found
                    .iter()
                    .flat_map(|&id| self.object(id).now.subtypes.of_kind(SubtypeKind::Creature));
                largest_class(distinct(types), |subtype| {
                    having(&found, &|object| object.now.subtypes.contains(subtype))
                })
            }
            Count::SecondMostProminentColor(filter) => {
                let found = permanents(filter);
                let mut counts = Color::ALL
                    .map(|color| having(&found, &|object| object.now.colors.contains(color)));
                counts.sort_unstable();
                counts[counts.len() - 2]
            }
            Count::ExactManaCostGraveyard(filter) => tally(distinct(
                self.matching(filter, Zone::Graveyard.into(), *scope)
                    .iter()
                    .filter_map(|&id| self.face(id).mana_cost.as_ref()),
            )),
            Count::EnchantedControllerCreatures => {
                let creatures = PlayerMeasure::Controlled(TypeWord::Type(Types::CREATURE));
                self.object(host).attached_to.map_or(0, |bearer| {
                    self.measure_player(self.controller_of(bearer), &creatures, scope)
                })
            }
            Count::NumInAllHands => tally(self.objects_in(Zone::Hand.into())),
            Count::OppGreatestLifeTotal => of_opponents(PlayerMeasure::Life).max().unwrap_or(0),
            Count::TotalOppPoisonCounters => total(of_opponents(PlayerMeasure::Counters(
                SomeCounters::Kind(CounterKind::Poison),
            ))),
            Count::UnspentMana => {
                total(ManaType::ALL.map(|mana| self.work_out(&Count::UnspentManaOf(mana), scope)))
            }
            Count::UnspentManaOf(mana) => {
                self.player(you).mana.amount(*mana).try_into().unwrap_or(i32::MAX)
            }

            Count::Past(count) => self.count_past(count, scope),
            Count::Host(measure) => self.measure_card(host, measure, scope),
            Count::You(measure) => self.measure_player(you, measure, scope),
        }
    }

    /// The X of this spell or ability, or of the one that made it trigger (CR 107.3m).
    fn x_of(&self, scope: &Scope<'_>) -> i32 {
        let cast = || self.object(scope.host).cast.x;
        let Some(cx) = scope.cx else { return cast() };
        match (cx.action.kind, scope.events.first()) {
            // The X of an ability that it has by copying another card was never announced.
            (ActionKind::Replacement, _)
                if cx.action.ability.is_some_and(|ability| {
                    let host = self.object(scope.host);
                    ability.card() == host.shown.card() && ability.card() != host.face.card()
                }) =>
            {
                0
            }
            _ if cx.x != 0 => cx.x,
            (ActionKind::Triggered, Some(Event::Play(action))) => {
                let played = action.on_stack.and_then(|id| self.stack_item(id));
                played.map_or(self.object(action.source).cast.x, |item| item.cx.x)
            }
            (ActionKind::Triggered, Some(Event::Did(Did { deed: Deed::Cycle, amount, .. }))) => {
                *amount
            }
            (ActionKind::Replacement, _) => cast(),
            _ => 0,
        }
    }
}
