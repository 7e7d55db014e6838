//! What can't happen. "Can't" wins over "can" (CR 101.2) and comes before any replacement.

use cardc_ir::declare::Member;
use cardc_ir::replacement::TimeOfDay;
use cardc_ir::statics::*;

use super::{Signal, topic_of};
use crate::prelude::*;

/// The events that [`Game::is_restricted`] could hold of, under statics with these topics.
pub(super) fn restricted_by(statics: Topics) -> Topics {
    macro_rules! bans {
        ($($mode:ident => $($kind:expr),+;)*) => {
            [$((topic_of::<$mode>(), Topics::NONE$(.with($kind.topic()))+)),*]
        };
    }
    use EventKind::{AddCounters, Attach, Deed as Did, Draw, GainLife, LoseLife, Move};
    const BANS: [(Topics, Topics); 17] = bans! {
        CantAttach => Attach;
        CantBeCopied => Did(Deed::CopySpell);
        CantBecomeMonarch => Did(Deed::Monarch);
        CantChangeLife => GainLife, LoseLife, Did(Deed::PayLife);
        CantDiscard => Did(Deed::Discard);
        CantDraw => Draw;
        CantExile => Move;
        CantGainLife => GainLife;
        CantLoseLife => LoseLife, Did(Deed::PayLife);
        CantPayLife => Did(Deed::PayLife);
        CantPhaseIn => Did(Deed::PhaseIn);
        CantPhaseOut => Did(Deed::PhaseOut);
        CantPutCounter => AddCounters;
        CantSacrifice => Did(Deed::Sacrifice);
        CantSearchLibrary => Did(Deed::Search);
        CantTransform => Did(Deed::Transform);
        CantVenture => Did(Deed::EnterRoom);
    };
    const BANNING: Topics = {
        let (mut all, mut at) = (Topics::NONE, 0);
        while at < BANS.len() {
            (all, at) = (all.with(BANS[at].0), at + 1);
        }
        all
    };
    let bans = if statics.intersects(BANNING) { &BANS[..] } else { &[] };
    let working = bans.iter().filter(|ban| statics.intersects(ban.0));
    working.fold(Topics::NONE, |events, ban| events.with(ban.1))
}

impl Game<'_> {
    /// Whether an event is impossible or forbidden.
    #[inline]
    pub fn forbids(&self, event: &Event) -> bool {
        self.is_impossible(event) || self.may_be_opposed(event.signal()) && self.is_opposed(event)
    }

    /// Whether anything in the index could forbid or replace such an event.
    #[inline(always)]
    pub(crate) fn may_be_opposed(&self, signal: Signal) -> bool {
        self.index.opposed.intersects(signal.topics) && {
            std::hint::cold_path();
            self.index.restricted.intersects(signal.topics)
                || self.index.replacements.may_hear(signal)
        }
    }

    #[inline(always)]
    pub(crate) fn is_impossible(&self, event: &Event) -> bool {
        match *event {
            Event::Move(change) => !self.is_possible(&change),
            Event::Damage(damage) => damage.amount <= 0 || !self.can_be_dealt_damage(damage.target),
            Event::Destroy { object, .. } => self.object(object).has(Keyword::Indestructible),
            Event::Attach { object, to } => self.repels(to, object),
            Event::AddCounters { on: on @ Entity::Object(id), kind, .. }
                if self.object(id).marked(Marks::ENTERING) =>
            {
                self.forbids_counters(on, kind)
            }
            _ => false,
        }
    }

    #[inline(never)]
    fn is_opposed(&self, event: &Event) -> bool {
        self.is_restricted(event, self.cause, self.pipeline.replacing.paying)
            || self.cannot_happen(event)
    }

    /// Whether an event is forbidden as a part of a cost that `scope` has.
    pub fn forbids_as_cost(&self, event: &Event, scope: Scope<'_>) -> bool {
        self.forbids_as_cost_of(event, scope.cx.map(|cx| cx.action))
    }

    pub(crate) fn forbids_as_cost_of(&self, event: &Event, action: Option<Action>) -> bool {
        self.is_restricted(event, action, true) || self.cannot_happen(event)
    }

    fn is_restricted(&self, event: &Event, cause: Option<Action>, paying: bool) -> bool {
        let compelled = |Compulsion { valid_cause, for_cost }: &Compulsion, scope| {
            // What is paid as something resolves is not paid to cast or activate it (CR 118.12).
            Truth::allows(*for_cost, paying && cause != self.pipeline.replacing.resolving)
                && valid_cause.as_ref().is_none_or(|filter| {
                    cause.is_some_and(|cause| self.matches_action(filter, cause, scope))
                })
        };
        match *event {
            Event::Move(Move { object, to: Zone::Exile, .. }) => {
                self.statics().any(|(CantExile { valid_card, compulsion }, scope)| {
                    self.allows(valid_card, object, scope) && compelled(compulsion, scope)
                })
            }
            Event::Draw { player, .. } => self.forbids_drawing(player, 1),
            Event::GainLife { player, .. } => {
                names!(self, CantGainLife { valid_player }, player)
                    || names!(self, CantChangeLife { valid_player }, player)
            }
            Event::LoseLife { player, .. } => self.forbids_losing_life(player),
            Event::AddCounters { on, kind, .. } => self.forbids_counters(on, kind),
            Event::Attach { object, to } => self.statics().any(
                |(CantAttach { valid_card, target, valid_card_to_target }, scope)| {
                    let relative = Scope { host: to.object().unwrap_or(scope.host), ..scope };
                    self.allows(valid_card, object, scope)
                        && self.allows(target, to, scope)
                        && self.allows(valid_card_to_target, object, relative)
                },
            ),
            Event::Did(Did { deed, player, object, amount, .. }) => match (deed, object) {
                (Deed::Sacrifice, Some(id)) => {
                    self.statics().any(|(CantSacrifice { valid_card, compulsion }, scope)| {
                        self.allows(valid_card, id, scope) && compelled(compulsion, scope)
                    })
                }
                (Deed::Discard, _) => {
                    self.statics().any(|(CantDiscard { valid_player, compulsion }, scope)| {
                        self.allows(valid_player, player, scope) && compelled(compulsion, scope)
                    })
                }
                // CR 119.8.
                (Deed::PayLife, _) if amount > 0 => {
                    self.forbids_losing_life(player)
                        || self.statics().any(
                            |(CantPayLife { valid_player, compulsion }, scope)| {
                                self.allows(valid_player, player, scope)
                                    && compelled(compulsion, scope)
                            },
                        )
                }
                (Deed::Search, _) => {
                    self.statics().any(|(CantSearchLibrary { own_only }, scope)| {
                        player == scope.you
                            && (!own_only || cause.is_some_and(|cause| cause.controller == player))
                    })
                }
                (Deed::EnterRoom, _) => names!(self, CantVenture { valid_player }, player),
                (Deed::Monarch, _) => names!(self, CantBecomeMonarch { valid_player }, player),
                (Deed::CopySpell, Some(id)) => names!(self, CantBeCopied { valid_card }, id),
                (Deed::PhaseIn, Some(id)) => names!(self, CantPhaseIn { valid_card }, id),
                (Deed::PhaseOut, Some(id)) => names!(self, CantPhaseOut { valid_card }, id),
                (Deed::Transform, Some(id)) => names!(self, CantTransform { valid_card }, id),
                _ => false,
            },
            _ => false,
        }
    }

    /// Whether a player can't draw all of so many cards, and so can't choose to (CR 121.2b, 121.3).
    pub(crate) fn forbids_drawing(&self, player: PlayerId, count: i32) -> bool {
        self.statics().any(|(CantDraw { valid_player, draw_limit }, scope)| {
            let drawn = self.history.player(player).this_turn.drawn;
            self.allows(valid_player, player, scope)
                && drawn.saturating_add(count) > self.amount(draw_limit, scope)
        })
    }

    fn forbids_losing_life(&self, player: PlayerId) -> bool {
        names!(self, CantLoseLife { valid_player }, player)
            || names!(self, CantChangeLife { valid_player }, player)
    }

    fn forbids_counters(&self, on: Entity, kind: CounterKind) -> bool {
        // CR 614.17d: a permanent that is entering is bound by what it says of itself alone.
        let own = self.entering_abilities(on).filter_map(|(ability, active)| {
            let AbilityKind::Static(effect) = &ability.kind else { return None };
            let (ban, scope) = (CantPutCounter::of(&effect.mode)?, active.scope(&[]));
            (ban.valid_card.as_ref()?.is_only_host() && self.meets(&effect.requirements, scope))
                .then_some((ban, scope))
        });
        self.statics().chain(own).any(
            |(CantPutCounter { valid_card, affected_zone, valid_player, counter_type }, scope)| {
                let is_there = |id| {
                    let object = self.object(id);
                    affected_zone.contains(if object.marked(Marks::ENTERING) {
                        Zone::Battlefield
                    } else {
                        object.zone
                    })
                };
                counter_type.is_none_or(|wanted| wanted == kind)
                    && on.object().is_none_or(is_there)
                    && valid_card
                        .iter()
                        .chain(valid_player)
                        .any(|filter| self.matches(filter, on, scope))
            },
        )
    }

    /// Whether shroud, hexproof or another effect keeps a spell or ability from targeting something.
    #[inline(always)]
    pub fn forbids_target(&self, target: Entity, by: Action) -> bool {
        use Keyword::{Hexproof, HexproofFrom, Protection, Shroud};
        let guards = self.guards(target);
        rarely(
            [Hexproof, HexproofFrom, Shroud, Protection]
                .iter()
                .any(|&guard| guards.contains(guard))
                || self.has_statics::<CantTarget>(),
        ) && self.is_guarded_from(target, by)
    }

    #[inline(never)]
    fn is_guarded_from(&self, target: Entity, by: Action) -> bool {
        let by = Action { source: self.author_of(by.source), ..by };
        let (keywords, zone) =
            (self.guards(target), target.object().map(|id| self.object(id).zone));
        let lifted = |entity: &Option<Filter>, activator: &Option<Filter>, scope| {
            self.allows(entity, target, scope) && self.allows(activator, by.controller, scope)
        };
        // CR 702.11, 702.18.
        let hexproof = (keywords.contains(Keyword::Hexproof) || self.has_hexproof_from(target, by))
            && self.controller_of(target) != by.controller
            && !self.statics().any(|(IgnoreHexproof { valid_entity, activator }, scope)| {
                lifted(valid_entity, activator, scope)
            });
        let shroud = keywords.contains(Keyword::Shroud)
            && !self.statics().any(|(IgnoreShroud { valid_entity, activator }, scope)| {
                lifted(valid_entity, activator, scope)
            });
        hexproof
            || shroud
            || self.is_protected_from_action(target, by)
            || self.statics().any(|(restriction, scope)| {
                let CantTarget {
                    valid_target,
                    affected_zone,
                    valid_source,
                    valid_action,
                    source_can_only_target,
                    activator,
                } = restriction;
                zone.is_none_or(|zone| affected_zone.contains(zone))
                    && self.allows(valid_target, target, scope)
                    && self.allows(valid_source, by.source, scope)
                    && self.allows_action(valid_action, by, scope)
                    && self.allows(activator, by.controller, scope)
                    && source_can_only_target.is_none_or(|word| self.can_only_target(by, word))
            })
    }

    fn can_only_target(&self, action: Action, word: TypeWord) -> bool {
        let names = |alternative: &Alternative| match alternative {
            Alternative::Object(Clause { head, tests, .. }) => {
                matches!(head, Head::Type(named) if *named == word)
                    || tests.iter().any(|test| match test {
                        Test { negated: false, property: Property::Type(named) } => *named == word,
                        _ => false,
                    })
            }
            Alternative::Player(_) => false,
        };
        action.ability.and_then(|id| self.catalog.ability(id).node()).is_some_and(|first| {
            let mut targets =
                self.chain(first).filter_map(|(_, node)| node.targeting.as_deref()).peekable();
            targets.peek().is_some() && targets.all(|targeting| targeting.valid.0.iter().all(names))
        })
    }

    /// Whether choosing this target would obey a requirement on a spell or ability (CR 601.2c).
    pub(crate) fn is_required_target(&self, target: Entity, by: Action) -> bool {
        self.statics().any(|(MustTarget { valid_action, valid_target, valid_zone }, scope)| {
            target.object().is_some_and(|id| valid_zone.contains(self.object(id).zone))
                && self.matches(valid_target, target, scope)
                && self.allows_action(valid_action, by, scope)
        })
    }

    pub(crate) fn forbids_suspecting(&self, id: ObjectId) -> bool {
        names!(self, CantBeSuspected { valid_card }, id)
    }

    pub(crate) fn forbids_daytime(&self, daytime: Daytime) -> bool {
        self.statics().any(|(CantChangeDayTime { new_time }, _)| {
            matches!(
                (new_time, daytime),
                (TimeOfDay::Day, Daytime::Day) | (TimeOfDay::Night, Daytime::Night)
            )
        })
    }
}
