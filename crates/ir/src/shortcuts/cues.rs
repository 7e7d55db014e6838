//! The few events that a trigger or replacement need be shown.

use crate::prelude::*;
use crate::replacement::ReplacedEvent;
use crate::trigger::TriggerMode;
use crate::{Replacement, Trigger};

/// What an ability's dispatcher files it under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub topics: Topics,
    pub tie: Option<Tie>,
    /// Whether it is a trigger that looks back in time (CR 603.10).
    pub looks_back: bool,
}

/// The one object that an event must be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Host,
    /// What the host is attached to.
    Bearer,
}

impl Tie {
    /// `filters` are each put to an object that the event names.
    fn of<const N: usize>(filters: [&Option<Filter>; N]) -> Option<Self> {
        filters.into_iter().flatten().find_map(|filter| match filter {
            _ if filter.is_only_host() => Some(Self::Host),
            _ if filter.is_only_bearer() => Some(Self::Bearer),
            _ => None,
        })
    }
}

impl Cue {
    pub(crate) fn of(kind: &AbilityKind) -> Self {
        match kind {
            AbilityKind::Trigger(trigger) => {
                Self { looks_back: trigger.looks_back(), ..Self::of_trigger(trigger) }
            }
            AbilityKind::Replacement(replacement) if !replacement.changes_own_entry() => {
                Self::of_replacement(replacement)
            }
            AbilityKind::Static(effect) if !effect.changes_own_cost() => {
                Self { topics: effect.topic(), ..Self::default() }
            }
            _ => Self::default(),
        }
    }

    fn of_trigger(trigger: &Trigger) -> Self {
        use TriggerMode::*;
        if let Some(moving) = trigger.mode.moving() {
            let topics = Topics::of_moves(moving.origin, moving.destination);
            return Self { topics, tie: Tie::of([&moving.valid_card]), ..Self::default() };
        }
        let all = trigger.listens().0;
        let topics = match &trigger.mode {
            Phase(phase) => Topics::of_steps(phase.steps),
            SpellCast(_) | SpellCastOrCopy(_) => {
                all.without(EventKind::Play.topic()).with(Topics::SPELL)
            }
            LandPlayed(_) => Topics::LAND,
            _ => all,
        };
        let tie = match &trigger.mode {
            Attacks(mode) => Tie::of([&mode.valid_card]),
            Blocks(mode) => Tie::of([&mode.valid_card]),
            AttackerUnblocked(mode) => Tie::of([&mode.valid_card]),
            Taps(mode) => Tie::of([&mode.valid_card]),
            Untaps(mode) => Tie::of([&mode.valid_card]),
            DamageDone(mode) => Tie::of([&mode.dealt.valid_source, &mode.dealt.valid_target]),
            _ => None,
        };
        Self { topics, tie, ..Self::default() }
    }

    fn of_replacement(replacement: &Replacement) -> Self {
        use ReplacedEvent::*;
        let topics = match &replacement.event {
            Moved(keys) => Topics::of_moves(keys.origin, keys.destination),
            BeginPhase(keys) => Topics::of_steps(keys.steps),
            _ => replacement.listens(),
        };
        let tie = match &replacement.event {
            Moved(keys) => Tie::of([&keys.valid_card]),
            Untap(keys) => Tie::of([&keys.valid_card]),
            _ => None,
        };
        Self { topics, tie, ..Self::default() }
    }
}
