//! Parts of costs that are paid with objects.

use std::ops::RangeInclusive;

use cardc_ir::statics::CantCrew;

use super::joint::Joint;
use super::shape::{Shape, shape};
use crate::casting::Refusal;
use crate::mana::Terms;
use crate::prelude::*;

/// What a cost does with objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Disposal {
    Sacrifice,
    Discard,
    Exile,
    Return,
    Tap,
    Untap,
    /// Also to choose, where the object is in a public zone.
    Reveal,
    Exert,
    Unattach,
    /// Exile as evidence.
    Collect,
    /// From exile to the graveyard.
    Process,
    Library(i32),
}

impl Disposal {
    pub fn takes_away(self) -> bool {
        !matches!(self, Self::Tap | Self::Untap | Self::Reveal | Self::Exert | Self::Unattach)
    }
}

/// Which objects a part of a cost takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Selection<'c> {
    pub disposal: Disposal,
    pub zones: Zones,
    /// Only the payer's own.
    pub yours: bool,
    pub quota: &'c Quota,
    pub fodder: &'c Fodder,
    pub joint: Joint<'c>,
}

/// Whether paying a part moves the host.
pub(crate) fn takes_host(part: &CostPart) -> bool {
    matches!(shape(part), Shape::Objects(Selection { disposal, fodder: Fodder::Host, .. }) if disposal.takes_away())
}

fn tests_mana_value(filter: &Filter) -> bool {
    filter.0.iter().any(|alternative| {
        matches!(alternative, Alternative::Object(clause) if clause.tests.iter().any(|test| {
            matches!(test.property, Property::Characteristic(Characteristic::ManaValue(_)))
        }))
    })
}

impl Terms {
    fn set_aside(&mut self, disposal: Disposal, objects: &[ObjectId]) {
        match disposal {
            Disposal::Tap | Disposal::Untap => self.tapping.extend_from_slice(objects),
            _ if disposal.takes_away() => self.taking.extend_from_slice(objects),
            _ => {}
        }
    }
}

impl Game<'_> {
    pub(super) fn is_fodder(&self, fodder: &Fodder, id: ObjectId, scope: Scope<'_>) -> bool {
        match fodder {
            Fodder::Host => id == scope.host,
            Fodder::Grantor => id == scope.grantor.unwrap_or(scope.host),
            Fodder::Everything | Fodder::Random => true,
            Fodder::LastDrawn => {
                let last = self.history.events.iter().rev().find_map(|event| match *event {
                    Event::Draw { player, card } if player == scope.you => card,
                    _ => None,
                });
                last == Some(id)
            }
            Fodder::TotalPower(filter, _)
            | Fodder::TotalManaValue(filter, _)
            | Fodder::TotalSymbols(filter, ..)
            | Fodder::CardTypes(filter, _)
            | Fodder::SameName(filter)
            | Fodder::DifferentNames(filter)
            | Fodder::SharedCardType(filter)
            | Fodder::SharedCreatureType(filter)
            | Fodder::Matching(filter) => self.matches(filter, id, scope),
        }
    }

    /// How many of `stock` things a quota takes.
    pub(super) fn quota_range(
        &self,
        quota: &Quota,
        stock: usize,
        scope: Scope<'_>,
    ) -> RangeInclusive<usize> {
        let exactly = |count: usize| count..=count;
        match quota {
            Quota::All => exactly(stock),
            Quota::Any => 0..=stock,
            Quota::OneOrMore => 1..=stock,
            Quota::PositiveX => exactly(scope.cx.map_or(1, |cx| cx.x.max(1) as usize)),
            Quota::Exactly(amount) => exactly(self.count(amount, scope)),
        }
    }

    pub(super) fn payable_with(
        &self,
        selection: &Selection<'_>,
        scope: Scope<'_>,
        terms: &Terms,
    ) -> Objects {
        let Selection { disposal, zones, yours, quota: _, fodder, joint: _ } = *selection;
        // A card that is being cast will be on the stack by the time its costs are paid.
        let spell = scope.cx.filter(|cx| cx.action.kind == ActionKind::Spell).map(Context::host);
        let fits = |&id: &ObjectId| {
            let Some(object) = self.live(id) else { return false };
            let named =
                matches!(fodder, Fodder::Host | Fodder::Grantor) && disposal != Disposal::Sacrifice;
            let free = match disposal {
                Disposal::Tap => !object.is_tapped() && !terms.tapping.contains(&id),
                Disposal::Untap => object.is_tapped() && !terms.tapping.contains(&id),
                Disposal::Reveal | Disposal::Exert => true,
                Disposal::Unattach => object.attached_to.is_some(),
                _ => !terms.taking.contains(&id),
            };
            let allowed = || match disposal {
                Disposal::Sacrifice => {
                    !self.forbids_as_cost(&self.deed_on(Deed::Sacrifice, id).into(), scope)
                }
                Disposal::Discard => {
                    !self.forbids_as_cost(&self.deed_on(Deed::Discard, id).into(), scope)
                }
                Disposal::Tap => !self.cannot_crew(id, scope),
                Disposal::Exile | Disposal::Collect => !self.forbids_as_cost(
                    &Move { why: Why::Cost, ..self.moving(id, Zone::Exile) }.into(),
                    scope,
                ),
                _ => true,
            };
            free && zones.contains(object.zone)
                && object.kind != ObjectKind::Ability
                && (!yours || named || object.controller == scope.you)
                && (Some(id) != spell || object.zone == Zone::Stack)
                && self.is_fodder(fodder, id, scope)
                && allowed()
        };
        match fodder {
            Fodder::Host => std::iter::once(scope.host).filter(fits).pack(),
            _ => {
                let mut found = Objects::new();
                let sieve =
                    if let Fodder::Matching(it) = fodder { it.sieve() } else { &Sieve::OPEN };
                let is_anyones = !yours || matches!(fodder, Fodder::Grantor);
                self.each_object_for(sieve, scope.you, zones, |object| {
                    if (is_anyones || object.controller == scope.you)
                        && self.sift(sieve, object, scope.host, scope.you) != Some(false)
                        && fits(&object.id)
                    {
                        found.push(object.id);
                    }
                });
                found
            }
        }
    }

    fn wanted(
        &self,
        selection: &Selection<'_>,
        stock: usize,
        scope: Scope<'_>,
    ) -> RangeInclusive<usize> {
        match selection.fodder {
            Fodder::Everything => stock..=stock,
            _ => self.quota_range(selection.quota, stock, scope),
        }
    }

    fn cannot_crew(&self, id: ObjectId, scope: Scope<'_>) -> bool {
        let ability = || self.catalog.ability(scope.cx?.action.ability?).keyword;
        self.statics().any(|(CantCrew { valid_card }, own)| {
            ability() == Some(Keyword::Crew) && self.allows(valid_card, id, own)
        })
    }

    pub(super) fn check_selection(
        &self,
        selection: &Selection<'_>,
        scope: Scope<'_>,
        terms: &mut Terms,
    ) -> Result<(), Refusal> {
        let candidates = self.payable_with(selection, scope, terms);
        let least = *self.wanted(selection, candidates.len(), scope).start();
        if !self.can_complete(selection.joint, (&[], &candidates), least, scope) {
            let hopeful = self.may_fit_a_target(selection, least, scope, terms);
            return if hopeful { Ok(()) } else { Err(Refusal::NothingToPayWith) };
        }
        if candidates.len() == least {
            terms.set_aside(selection.disposal, &candidates);
        }
        Ok(())
    }

    /// Whether enough would fit with some target that is yet to be chosen (CR 601.2c), where what
    /// pays must have a mana value that is worked out.
    fn may_fit_a_target(
        &self,
        selection: &Selection<'_>,
        least: usize,
        scope: Scope<'_>,
        terms: &Terms,
    ) -> bool {
        let (Fodder::Matching(filter), Some(cx)) = (selection.fodder, scope.cx) else {
            return false;
        };
        let stock = |trial: &Context| {
            self.payable_with(selection, Scope { cx: Some(trial), ..scope }, terms).len()
        };
        cx.targets.is_empty()
            && tests_mana_value(filter)
            && self.best_over_targets(cx, stock) >= least
    }
}

impl Rules<'_, '_> {
    pub(super) fn pick_selection(
        &mut self,
        selection: &Selection<'_>,
        scope: Scope<'_>,
        terms: &mut Terms,
    ) -> Flow<Objects> {
        let (fodder, mut options) = (selection.fodder, self.payable_with(selection, scope, terms));
        let joint = selection.joint;
        let (least, most) = self.wanted(selection, options.len(), scope).into_inner();
        let mut picked =
            if options.len() == least { std::mem::take(&mut options) } else { Objects::new() };
        while picked.len() < most && !options.is_empty() {
            let enough = self.can_complete(joint, (&picked, &[]), least, scope);
            if joint.narrows() {
                self.spend(options.len().saturating_pow(2))?;
                let all = options.clone();
                options.retain(|&mut option| {
                    let with: Objects = picked.iter().copied().chain([option]).collect();
                    let rest: Objects =
                        all.iter().copied().filter(|&other| other != option).collect();
                    self.can_complete(joint, (&with, &rest), least, scope)
                });
            }
            let pick = match fodder {
                Fodder::Random => self.choose_at_random(scope.you, &options)?,
                _ => {
                    self.choose_next(scope.you, Purpose::Payment, &options, picked.len(), enough)?
                }
            };
            let Some(pick) = pick else { break };
            options.retain(|option| *option != pick);
            picked.push(pick);
        }
        if !self.can_complete(joint, (&picked, &[]), least, scope) {
            return Err(Halt::Illegal(Refusal::NothingToPayWith));
        }
        terms.set_aside(selection.disposal, &picked);
        Ok(picked)
    }

    /// CR 701.43.
    pub(crate) fn exert(&mut self, id: ObjectId, player: PlayerId) -> Flow {
        let exerted_by = &mut self.extra_mut(id).exerted_by;
        if !exerted_by.contains(&player) {
            exerted_by.push(player);
        }
        self.announce(Did::new(Deed::Exert, player).object(id))
    }

    pub(super) fn dispose(
        &mut self,
        disposal: Disposal,
        objects: &[ObjectId],
        player: PlayerId,
    ) -> Flow<Paid> {
        if objects.iter().any(|&id| self.live(id).is_none()) {
            return Err(Halt::Illegal(Refusal::NothingToPayWith));
        }
        match disposal {
            Disposal::Sacrifice => self.sacrifice(objects).map(|_| Paid::Sacrificed),
            Disposal::Discard => self.discard(objects).map(|_| Paid::Discarded),
            Disposal::Exile => self.move_to(objects, Zone::Exile, Why::Cost).map(|_| Paid::Exiled),
            Disposal::Return => {
                self.move_to(objects, Zone::Hand, Why::Cost).map(|_| Paid::Returned)
            }
            Disposal::Tap => self.tap(objects, player).map(|_| Paid::Tapped),
            Disposal::Untap => self.untap(objects).map(|_| Paid::Untapped),
            Disposal::Reveal => {
                let hidden =
                    objects.iter().copied().filter(|&id| self.object(id).zone != Zone::Battlefield);
                self.reveal(&hidden.collect::<Objects>()).map(|()| Paid::Revealed)
            }
            Disposal::Exert => {
                objects.iter().try_for_each(|&id| self.exert(id, player)).map(|()| Paid::Used)
            }
            Disposal::Unattach => {
                let unattach = |&object| {
                    Some(Event::Unattach { object, from: self.object(object).attached_to? })
                };
                let mut events = objects.iter().filter_map(unattach).collect();
                self.perform_all(&mut events).map(|()| Paid::Used)
            }
            Disposal::Collect => {
                self.move_to(objects, Zone::Exile, Why::Cost)?;
                self.announce(Did::new(Deed::CollectEvidence, player)).map(|()| Paid::Collected)
            }
            Disposal::Process => {
                self.move_to(objects, Zone::Graveyard, Why::Cost).map(|_| Paid::Used)
            }
            Disposal::Library(place) => {
                let position = Position::counted(place);
                let moves = objects.iter().map(|&id| Move {
                    why: Why::Cost,
                    position,
                    ..self.moving(id, Zone::Library)
                });
                let moves: SmallVec<[Move; 2]> = moves.collect();
                self.move_all(moves).map(|_| Paid::Used)
            }
        }
    }
}
