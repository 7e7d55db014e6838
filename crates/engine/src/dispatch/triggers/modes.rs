//! Which events each trigger mode fires on.

use cardc_ir::trigger::{Grouping, Timing, TriggerMode};

use crate::prelude::*;

/// The events that one triggering is for.
pub(super) type Group = SmallVec<[Event; 1]>;

/// The tests that one trigger mode puts to events.
pub(super) trait Fires {
    fn fires(&self, game: &Game<'_>, event: &Event, scope: Scope<'_>) -> bool;

    /// A test of all the events that it would trigger once for. It may restate them.
    fn fires_for(&self, _game: &Game<'_>, _group: &mut Group, _scope: Scope<'_>) -> bool {
        true
    }

    /// Whether it triggers only the first time each turn, however many events are first together.
    fn is_first_only(&self) -> bool {
        false
    }
}

fn tests_of(mode: &TriggerMode) -> &dyn Fires {
    macro_rules! each {
        ($($name:ident)*) => {
            match mode { $(TriggerMode::$name(mode) => mode,)* }
        };
    }
    each!(
        AbilityCast AbilityResolves AbilityTriggered Always Attached AttackerBlocked AttackerBlockedByCreature
        AttackerBlockedOnce AttackerUnblocked AttackerUnblockedOnce AttackersDeclared
        AttackersDeclaredOneTarget Attacks BecomesTarget BecomesTargetOnce BlockersDeclared Blocks
        ChangesController ChangesZone ChangesZoneAll CounterAdded CounterAddedAll CounterAddedOnce
        CounterPlayerAddedAll CounterRemoved CounterRemovedOnce CounterTypeAddedAll Countered
        DamageAll DamageDealtOnce DamageDone DamageDoneOnce Deed Destroyed Drawn ExcessDamage
        ExcessDamageAll Exiled LandPlayed LifeGained LifeLost LifeLostAll LosesGame ManaAdded Phase
        SpellAbilityCast SpellAbilityCopy SpellCast SpellCastOrCopy SpellCopy TapAll Taps TapsForMana
        TokenCreated TokenCreatedOnce TurnBegin Unattached UntapAll Untaps
    )
}

/// An event about several counters or tokens, as that many events about one.
fn units(event: Event) -> impl Iterator<Item = Event> {
    const MOST: i32 = 10_000;
    (0..event.amount().min(MOST)).map(move |done| {
        let (mut unit, later) = (event, event.amount() - done - 1);
        match &mut unit {
            Event::AddCounters { total, .. } => *total -= later,
            Event::RemoveCounters { total, .. } => *total += later,
            _ => {}
        }
        unit.amount_mut().into_iter().for_each(|amount| *amount = 1);
        unit
    })
}

impl Game<'_> {
    /// The events that a trigger fires on, in one group for each time that it triggers.
    pub(crate) fn firings(
        &self,
        trigger: &Trigger,
        events: &[Event],
        scope: Scope<'_>,
    ) -> SmallVec<[Group; 1]> {
        let mut groups = SmallVec::<[Group; 1]>::new();
        if trigger.timing.as_deref().is_some_and(|timing| !self.is_time(timing)) {
            return groups;
        }
        let ((topics, grouping), tests) = (trigger.listens(), tests_of(&trigger.mode));
        let mut consider = |event: Event| {
            if !tests.fires(self, &event, Scope { events: std::slice::from_ref(&event), ..scope }) {
                return;
            }
            let same = |group: &&mut Group, part| {
                self.event_part(&group[0], part) == self.event_part(&event, part)
            };
            let group = match grouping {
                Grouping::EachEvent | Grouping::EachUnit => None,
                Grouping::Once => groups.first_mut(),
                Grouping::OncePer(part) => groups.iter_mut().rfind(|group| same(group, part)),
            };
            if let Some(group) = group {
                group.push(event);
            } else if !tests.is_first_only()
                || groups.iter().all(|group| group[0].affected() != event.affected())
            {
                groups.push(smallvec![event]);
            }
        };
        for &event in events.iter().filter(|event| event.kind().topic().intersects(topics)) {
            match grouping {
                Grouping::EachUnit => units(event).for_each(&mut consider),
                _ => consider(event),
            }
        }
        if !groups.is_empty() {
            groups.retain(|group| {
                tests.fires_for(self, group, scope)
                    && self.meets(&trigger.requirements, Scope { events: group, ..scope })
            });
        }
        groups
    }

    fn is_time(&self, timing: &Timing) -> bool {
        let Timing { steps, first_combat, first_upkeep, first_upkeep_this_game, turn_count } =
            timing;
        let turn = &self.turn;
        steps.is_none_or(|steps| steps.contains(turn.step))
            && (!first_combat || turn.combats <= 1)
            && (!(*first_upkeep || *first_upkeep_this_game) || turn.upkeeps <= 1)
            && (!first_upkeep_this_game || turn.number <= 1)
            && turn_count.is_none_or(|number| number == i32::from(turn.number))
    }

    /// This turn's events from before those that are now being looked at.
    pub(super) fn earlier_events(&self) -> impl Iterator<Item = &Event> {
        self.history.events.iter().take(self.triggering.heard)
    }

    /// Whether this is the turn's first event of its kind to happen to its object or player.
    pub(super) fn is_first_time(&self, event: &Event) -> bool {
        !self
            .earlier_events()
            .any(|earlier| earlier.kind() == event.kind() && earlier.affected() == event.affected())
    }

    /// Whether a filter is absent, or there is a cause that matches it.
    pub(crate) fn allows_cause(&self, filter: Option<&ActionFilter>, scope: Scope<'_>) -> bool {
        filter.is_none_or(|filter| {
            self.cause.is_some_and(|cause| self.matches_action(filter, cause, scope))
        })
    }

    pub(crate) fn allows_action(
        &self,
        filter: &Option<ActionFilter>,
        action: Action,
        scope: Scope<'_>,
    ) -> bool {
        filter.as_ref().is_none_or(|filter| self.matches_action(filter, action, scope))
    }

    pub(crate) fn allows_number(
        &self,
        test: &Option<Comparison>,
        number: impl FnOnce() -> i32,
        scope: Scope<'_>,
    ) -> bool {
        test.as_ref().is_none_or(|test| self.compare(number(), test, scope))
    }
}

/// The sum of the events' amounts.
pub(super) fn total<'a>(events: impl IntoIterator<Item = &'a Event>) -> i32 {
    events.into_iter().fold(0, |sum, event| sum.saturating_add(event.amount()))
}
