//! What lets a player play a card from where it is (CR 601.3).

use cardc_ir::statics::{Continuous, Permission, Permitted, StaticMode};

use super::manner::{Licence, Manner, Price};
use crate::dispatch::Active;
use crate::history::Instance;
use crate::prelude::*;

/// CR 702.143d: the foretell cost that effects give is the mana cost less this much.
const FORETELL_DISCOUNT: i32 = 2;

impl<'p> Game<'p> {
    /// The working `Continuous` statics with one of the topics that casting looks for.
    #[inline]
    pub(super) fn continuous_on(
        &self,
        topic: Topics,
    ) -> impl Iterator<Item = (&'p Continuous, &Active)> {
        self.continuous_where(topic, |_, _| true)
    }

    /// Those of them of which `wanted` holds, which is asked before their requirements are tested.
    #[inline]
    fn continuous_where(
        &self,
        topic: Topics,
        wanted: impl Fn(&Continuous, &Active) -> bool,
    ) -> impl Iterator<Item = (&'p Continuous, &Active)> {
        self.index.statics.on(topic).filter_map(move |active| {
            let AbilityKind::Static(effect) = &self.catalog.ability(active.ability).kind else {
                return None;
            };
            let StaticMode::Continuous(continuous) = &effect.mode else { return None };
            (wanted(continuous, active) && self.meets(&effect.requirements, active.scope(&[])))
                .then_some((&**continuous, active))
        })
    }

    /// Gives the terms of each permission to play `card`, which has the look of the play.
    #[inline]
    pub(super) fn each_permit(
        &self,
        player: PlayerId,
        card: &Object,
        visit: &mut dyn FnMut(Manner<'p>),
    ) {
        let (plain, owns) = (Manner::default(), card.owner == player);
        match card.zone {
            Zone::Hand if owns => visit(plain),
            // CR 903.8.
            Zone::Command if owns && card.marked(Marks::COMMANDER) => visit(plain),
            // CR 715.3d.
            Zone::Exile if card.marked(Marks::ON_ADVENTURE) => {
                let is_theirs = card.cast.by == player && card.shown.index() == 0;
                is_theirs.then_some(plain).into_iter().for_each(&mut *visit);
            }
            Zone::Exile if owns && card.arrived < self.turn.number => {
                let by = |keyword| Manner { keyword: Some(keyword), ..plain };
                // CR 702.170d.
                if card.marked(Marks::PLOTTED) && !card.is(Types::LAND) {
                    visit(by(Keyword::Plot).at(Price::Free));
                }
                match card.cast.way {
                    // CR 702.185a.
                    Some(Keyword::Warp) => visit(plain),
                    Some(Keyword::Foretell) if !card.is(Types::LAND) => visit(Manner {
                        alternative: true,
                        discount: FORETELL_DISCOUNT,
                        ..by(Keyword::Foretell)
                    }),
                    _ => {}
                }
            }
            _ => {}
        }
        self.licences(player, card, false).for_each(|licence| visit(plain.under(licence)));
    }

    /// The statics that let a player play `card`, or with `terms_only` those that only give terms.
    #[inline]
    pub(super) fn licences(
        &self,
        player: PlayerId,
        card: &Object,
        terms_only: bool,
    ) -> impl Iterator<Item = Licence<'p>> {
        let is_about_it = move |effect: &Continuous, active: &Active| {
            effect.permission.as_ref().is_some_and(|keys| keys.terms_only == terms_only)
                && effect.affected_zone.contains(card.zone)
                && match &effect.affected {
                    Some(filter) => self.matches_object(filter, card, &active.scope(&[])),
                    None => card.id == active.host,
                }
        };
        self.continuous_where(Static::PERMITS, is_about_it).filter_map(move |(effect, active)| {
            let (keys, scope) = (effect.permission.as_deref()?, active.scope(&[]));
            let is_permitted = || match &keys.player {
                Permitted::CardOwner => card.owner == player,
                Permitted::Exiler => {
                    self.defined_players(&Defined::Exiler, self.scope_of(card.id)).contains(&player)
                }
                Permitted::ActivePlayer => self.turn.active == player,
                Permitted::Named(who) => self.defined_players(who, scope).contains(&player),
            };
            let used = || self.history.uses(Instance::of(active.host, active.ability)).this_turn;
            let applies = keys.limit.is_none_or(|limit| used() < limit) && is_permitted();
            applies.then_some(Licence { keys, host: active.host, ability: active.ability })
        })
    }

    /// The cards that some static may let a player play or plot. Most name a few, so zones are seldom searched.
    pub(super) fn licensed_cards(&self, player: PlayerId) -> Objects {
        let plots = self.has_statics::<cardc_ir::statics::PlotZone>();
        let mut cards: Objects = self.library(player).take(plots.into()).pack();
        for (effect, active) in self.continuous_on(Static::PERMITS) {
            let is_for_another = |keys: &Permission| {
                matches!(keys.player, Permitted::Named(Defined::You)) && active.controller != player
            };
            if effect.permission.as_ref().is_none_or(|keys| keys.terms_only || is_for_another(keys))
            {
                continue;
            }
            let zones = effect.affected_zone.without(Zones::BATTLEFIELD.with(Zone::Stack));
            let is_top = |property: &Property| {
                matches!(property, Property::Status(Status::TopOfLibrary(None)))
            };
            match effect.affected.as_ref().filter(|filter| !filter.is_only_host()) {
                None => cards.push(self.current(active.host)),
                Some(filter) if filter.requires(|test| matches!(test, Property::IsRemembered)) => {
                    let remembered = self.memory(active.host).remembered.iter();
                    cards.extend(remembered.filter_map(|one| Some(self.current(one.object()?))));
                }
                Some(filter) if filter.requires(is_top) => {
                    cards.extend(self.seats().filter_map(|seat| self.library(seat).next()));
                }
                Some(_) => cards.extend(self.objects_in(zones)),
            }
        }
        cards.sort_unstable();
        cards.dedup();
        cards
    }

    /// Whether a player may play another land this turn (CR 305.2).
    #[inline]
    pub fn has_land_play(&self, player: PlayerId) -> bool {
        let played = i32::from(self.player(player).lands_played);
        if self.index.statics.topics.intersects(Static::ADDS_LAND_PLAYS) {
            played < self.land_plays(player)
        } else {
            played == 0
        }
    }

    fn land_plays(&self, player: PlayerId) -> i32 {
        let further = self.continuous_on(Static::ADDS_LAND_PLAYS).map(|(effect, active)| {
            let scope = active.scope(&[]);
            match &effect.adjust_land_plays {
                _ if !self.allows(&effect.affected, player, scope) => 0,
                Some(Ceiling::At(amount)) => self.amount(amount, scope),
                Some(Ceiling::Unlimited) => i32::MAX,
                None => 0,
            }
        });
        further.fold(1, i32::saturating_add)
    }
}
