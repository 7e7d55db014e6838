//! Counts of what has happened.

use crate::eval::{distinct, tally, total};
use crate::prelude::*;

impl Game<'_> {
    pub(super) fn count_past(&self, count: &PastCount, scope: &Scope<'_>) -> i32 {
        use PastCount::*;
        let history = &self.history;
        let is = |filter, entity: Entity| self.matches(filter, entity, *scope);
        let between = |sources, targets| {
            history.damage().filter(move |damage| {
                is(sources, damage.source.into()) && is(targets, damage.target)
            })
        };
        let opponents = || self.seats().filter(|&seat| seat != scope.you);
        let uses = || scope.cx.map(|cx| history.uses(cx.instance())).unwrap_or_default();
        let finished = |wanted| {
            let begun = history
                .events
                .iter()
                .filter(|event| matches!(event, Event::BeginStep { step, .. } if *step == wanted));
            (tally(begun) - i32::from(self.clock().step == wanted)).max(0)
        };
        match count {
            Cast(filter, measure) => {
                let spells = history.spells().filter(|spell| {
                    self.matches_object(
                        filter,
                        &self.object(spell.source).under(spell.controller),
                        scope,
                    )
                });
                self.size(spells.map(|spell| spell.source), measure.as_ref(), scope)
            }
            Activated(filter) => {
                let is_activation =
                    |play: &Action| matches!(play.kind, ActionKind::Activated | ActionKind::Mana);
                tally(history.plays().filter(|play| {
                    is_activation(play) && self.matches_action(filter, *play, *scope)
                }))
            }
            Moved(to, from, filter, measure) => {
                self.size(self.arrivals(*to, Some(*from), filter, scope), measure.as_ref(), scope)
            }
            Arrived(to, filter, measure) => {
                self.size(self.arrivals(*to, None, filter, scope), measure.as_ref(), scope)
            }
            Left(zone, filter) => tally(history.moves().filter(|change| {
                change.from == *zone
                    && match zone {
                        Zone::Battlefield => is(filter, change.object.into()),
                        _ => self.matches_object(filter, &self.card_at_rest(change.object), scope),
                    }
            })),
            CreaturesAttackedThisTurn(filter) => tally(distinct(
                history.attacks().map(|attack| attack.0).filter(|&id| is(filter, id.into())),
            )),
            CountersAdded(kinds, players, filter) => {
                total(history.events.iter().filter_map(|event| match *event {
                    Event::AddCounters { on, kind, amount, by, .. }
                        if kinds.includes(kind) && is(players, by.into()) && is(filter, on) =>
                    {
                        Some(amount)
                    }
                    _ => None,
                }))
            }
            CountersRemoved(kinds, filter) => {
                total(history.events.iter().filter_map(|event| match *event {
                    Event::RemoveCounters { from, kind, amount, .. }
                        if kinds.includes(kind) && is(filter, from) =>
                    {
                        Some(amount)
                    }
                    _ => None,
                }))
            }
            Damage(sources, targets) => {
                total(between(sources, targets).map(|damage| damage.amount))
            }
            NoncombatDamage(sources, targets) => total(
                between(sources, targets)
                    .filter(|damage| !damage.combat)
                    .map(|damage| damage.amount),
            ),
            DamageSources(sources, targets) => {
                tally(distinct(between(sources, targets).map(|damage| damage.source)))
            }
            CombatDamageSources(sources, targets) => tally(distinct(
                between(sources, targets)
                    .filter(|damage| damage.combat)
                    .map(|damage| damage.source),
            )),
            SingleMaxDamageThisTurn => {
                history.damage().map(|damage| damage.amount).max().unwrap_or(0)
            }
            MaxCombatDamageThisTurn => {
                let taken = |seat: PlayerId| {
                    total(
                        history
                            .damage()
                            .filter(|damage| damage.combat && damage.target == seat.into())
                            .map(|damage| damage.amount),
                    )
                };
                self.seats().map(taken).max().unwrap_or(0)
            }
            MaxOppDamageThisTurn => opponents()
                .map(|seat| self.measure_player(seat, &PlayerMeasure::DamageThisTurn, scope))
                .max()
                .unwrap_or(0),
            LifeOppsLostThisTurn => {
                total(opponents().map(|seat| history.player(seat).this_turn.life_lost))
            }
            OpponentSearches => tally(history.deeds(Deed::Search).filter(|did| {
                did.player != scope.you && did.other.is_none_or(|owner| owner == did.player.into())
            })),
            ResolvedThisTurn => scope.cx.map_or(0, |cx| history.resolutions(cx.instance())),
            ActivatedThisGame => uses().this_game,
            FinishedUpkeepsThisTurn => finished(Step::Upkeep),
            FinishedEndOfTurnsThisTurn => finished(Step::End),
            TotalTurns => self.turn.number.into(),
        }
    }

    /// The objects that came to a zone this turn and match. One that left the battlefield is tested
    /// as it was there if that is where it must have come from, and any other as it arrived.
    pub(super) fn arrivals(
        &self,
        to: Zone,
        from: Option<Zone>,
        filter: &Filter,
        scope: &Scope<'_>,
    ) -> Objects {
        let moves = self
            .history
            .moves()
            .filter(|change| change.to == to && from.is_none_or(|from| change.from == from));
        let arrived = moves.filter_map(|change| {
            let (id, controller) = match (from, to) {
                (Some(Zone::Battlefield), _) => {
                    (change.object, self.object(change.object).controller)
                }
                (_, Zone::Battlefield) => {
                    return self
                        .matches_object(filter, &self.as_it_entered(change), scope)
                        .then_some(change.new);
                }
                (_, Zone::Stack) => (change.new, change.controller),
                _ if self.current(change.new) != change.new => {
                    return self
                        .matches_object(filter, &self.card_at_rest(change.new), scope)
                        .then_some(change.new);
                }
                _ => (change.new, self.object(change.new).owner),
            };
            self.matches_object(filter, &self.object(id).under(controller), scope).then_some(id)
        });
        arrived.collect()
    }

    /// A permanent with the controller and the types that it entered with.
    fn as_it_entered(&self, change: &Move) -> Object {
        let mut object = self.object(change.new).under(change.controller);
        let printed = self.catalog.face(object.face).printed.types;
        object.now.types = self.extra_of(&object).entered_as.unwrap_or(printed);
        object
    }

    /// The objects that were in a zone when this card was cast or this ability was put on the stack.
    pub(in crate::eval) fn earlier(&self, zone: Zone, own: ObjectId) -> Objects {
        let mut objects: Objects = self.objects_in(zone.into()).collect();

        let events = &self.history.events;
        let played = events.iter().rposition(
            |event| matches!(event, Event::Play(action) if action.on_stack.is_some_and(|id| id.same_card(own))),
        );
        for event in events[played.unwrap_or(events.len())..].iter().rev() {
            if let Event::Move(change) = event {
                objects.retain(|id| *id != change.new);
                objects.extend((change.from == zone).then_some(change.object));
            }
        }
        objects
    }
}
