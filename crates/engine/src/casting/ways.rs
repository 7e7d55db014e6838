//! The ways in which a card can be played: each face, under each permission, for each price.

use std::borrow::Cow;

use cardc_ir::statics::{AlternativeCost, CastingWay, Look, Occasion, StaticMode};

use super::Proposal;
use super::manner::{Manner, Permit, Price};
use crate::prelude::*;

const ASSASSIN: Subtype = Subtype::known("Assassin");

/// Where the proposals for one card go.
pub(super) struct Offers<'a, 'p> {
    pub player: PlayerId,
    /// The terms on which an effect has the card played, in place of any standing permission.
    pub given: Option<Manner<'p>>,
    pub visit: &'a mut dyn FnMut(Proposal<'p>),
}

impl<'p> Game<'p> {
    /// The statics of a card that are about casting it, each with its keyword.
    #[inline]
    pub(super) fn casting_options<'a>(
        &'a self,
        card: &'a Object,
    ) -> impl Iterator<Item = (Option<Keyword>, &'p Static)> + 'a {
        let card = Some(card).filter(|card| card.summary.has_casting_option);
        card.into_iter()
            .flat_map(|card| self.abilities(card))
            .filter_map(|held| option(held.ability))
    }

    /// A card as it would be with this face up.
    #[inline]
    pub(super) fn showing<'a>(&self, card: &'a Object, face: FaceId) -> Cow<'a, Object> {
        let mut card = Cow::Borrowed(card);
        if card.shown != face {
            let shown = card.to_mut();
            let had_options = shown.summary.has_casting_option;
            shown.take_on(face, self.catalog.face(face));
            shown.summary.has_casting_option |= had_options;
        }
        card
    }

    /// A card as a way of casting makes it, if it can.
    pub(super) fn with_look<'a>(
        &self,
        card: &'a Object,
        look: Option<Look>,
    ) -> Option<Cow<'a, Object>> {
        let mut changed = match look {
            None => return Some(Cow::Borrowed(card)),
            Some(Look::Transformed) => {
                let transforms = self.catalog.card(card.face.card()).layout.transforms();
                return transforms.then(|| self.showing(card, card.face.card().face(1)));
            }
            Some(Look::FaceDown) => *self.showing(card, RuleCard::FaceDown.id().front()),
            Some(Look::Disguised) => *self.showing(card, RuleCard::Warded.id().front()),
            Some(Look::Bestowed) => *card,
        };
        if look == Some(Look::Bestowed) {
            changed.now.types -= Types::CREATURE;
            changed.now.subtypes.remove_kind(SubtypeKind::Creature);
            let _fits = changed.now.subtypes.insert(Subtype::AURA);
        } else {
            changed.now.name = Symbol::EMPTY;
            changed.marks |= Marks::FACE_DOWN;
        }
        Some(Cow::Owned(changed))
    }

    /// Offers each way to play a card that is neither on the battlefield nor on the stack.
    #[inline]
    pub(super) fn each_way_to_play(&self, object: &Object, offers: &mut Offers<'_, 'p>) {
        let face_down = object.marked(Marks::FACE_DOWN);
        if !face_down && (!object.summary.has_casting_option || object.shown != object.face) {
            return self.each_way_to_play_face(object, None, offers);
        }
        let card = self.catalog.card(object.face.card());
        let mut offer = |index, keyword| {
            let look = self.showing(object, object.face.card().face(index));
            // CR 702.127a.
            if !look.has(Keyword::Aftermath) || object.zone == Zone::Graveyard {
                self.each_way_to_play_face(&look, keyword, offers);
            }
        };
        match card.layout {
            Layout::Split | Layout::Modal | Layout::Adventure | Layout::Omen => {
                offer(0, None);
                offer(1, None);
                // CR 702.102a.
                if object.has(Keyword::Fuse) && object.zone == Zone::Hand {
                    offer(Card::BOTH_HALVES, Some(Keyword::Fuse));
                }
            }
            _ if card.is_prototype() => {
                offer(0, None);
                offer(1, Some(Keyword::Prototype));
            }
            _ => offer(object.face.index(), None),
        }
    }

    /// `card` has the face up that is played. `keyword` is what lets that face be.
    pub(super) fn each_way_to_play_face(
        &self,
        card: &Object,
        keyword: Option<Keyword>,
        offers: &mut Offers<'_, 'p>,
    ) {
        let (mut permitted, face) = (false, card.shown);
        self.each_permit_of(offers.player, card, offers.given, &mut |permit| {
            permitted = true;
            let permit = Manner { keyword: permit.keyword.or(keyword), ..permit };
            self.offer_at_each_price(card, permit, offers);
        });
        if !permitted {
            self.offer(card, face, Manner { permit: Permit::Lacking, ..Manner::default() }, offers);
        }
        if card.summary.has_casting_option {
            self.offer_spells_of_other_zones(card, offers);
        }

        if keyword != Some(Keyword::Fuse) {
            self.casting_options(card).for_each(|option| self.offer_way(card, option, offers));
            self.offer_ways_to_be_granted(card, offers);
        }
    }

    fn each_permit_of(
        &self,
        player: PlayerId,
        card: &Object,
        given: Option<Manner<'p>>,
        visit: &mut dyn FnMut(Manner<'p>),
    ) {
        match given {
            Some(manner) => visit(manner),
            None => self.each_permit(player, card, visit),
        }
    }

    /// Offers a play under one permission as it is, and for each alternative cost that has no keyword.
    fn offer_at_each_price(&self, card: &Object, permit: Manner<'p>, offers: &mut Offers<'_, 'p>) {
        self.offer(card, card.shown, permit, offers);
        if permit.alternative || card.is(Types::LAND) {
            return;
        }
        for licence in self.licences(offers.player, card, true) {
            self.offer(card, card.shown, permit.under(licence), offers);
        }
        let action = Action::new(ActionKind::Spell, card.id, offers.player, None);
        for offer in self.alternative_costs(card, action) {
            self.offer(card, card.shown, permit.at(Price::Offered(offer)), offers);
        }
    }

    /// What statics let be paid rather than the cost of a spell or ability of `source`.
    #[inline]
    pub(super) fn alternative_costs<'a>(
        &'a self,
        source: &'a Object,
        action: Action,
    ) -> impl Iterator<Item = &'p AlternativeCost> + 'a {
        let own_scope = Scope::new(source.id, action.controller);
        let own = self.casting_options(source).filter_map(move |(_, effect)| match &effect.mode {
            StaticMode::AlternativeCost(option)
                if effect.casts_from().is_empty()
                    && self.meets(&effect.requirements, own_scope) =>
            {
                Some((option, own_scope))
            }
            _ => None,
        });
        own.chain(self.statics::<Box<AlternativeCost>>()).filter_map(move |(option, scope)| {
            let AlternativeCost {
                valid_action,
                valid_card,
                valid_player,
                affected_zone,
                // These are what is paid.
                cost: _,
                mana_restriction: _,
                announce: _,
                defined_x: _,
            } = &**option;
            let applies = affected_zone.is_none_or(|zones| zones.contains(source.zone))
                && self.allows(valid_player, action.controller, scope)
                && valid_card.as_ref().is_none_or(|card| self.matches_object(card, source, &scope))
                && self.matches_action(valid_action, action, scope);
            applies.then_some(&**option)
        })
    }

    /// Offers the ways of casting that statics give not to the card as it is, but to the spell or
    /// the face that it would be cast as (CR 601.3e).
    #[inline]
    fn offer_ways_to_be_granted(&self, card: &Object, offers: &mut Offers<'_, 'p>) {
        for (effect, active) in
            self.continuous_on(Static::CHANGES_SPELLS.with(Static::CHANGES_CARDS))
        {
            let changes = effect.changes.iter().flat_map(|changes| &changes.abilities);
            let keywords = changes.flat_map(|abilities| &abilities.add_keyword);
            let granted = keywords.flat_map(|keyword| &keyword.abilities);
            for option in granted.filter_map(|&id| option(self.catalog.ability(id))) {
                let is_affected = |object: &Object| {
                    let fits = |filter| self.matches_object(filter, object, &active.scope(&[]));
                    effect.affected_zone.contains(object.zone)
                        && effect.affected.as_ref().is_some_and(fits)
                };
                let mut spell = *card;
                (spell.zone, spell.controller) = (Zone::Stack, offers.player);
                (spell.cast.from, spell.cast.by) = (Some(card.zone), offers.player);
                if !is_affected(self.object(card.id)) && (is_affected(card) || is_affected(&spell))
                {
                    self.offer_way(card, option, offers);
                }
            }
        }
    }

    fn offer_way(
        &self,
        card: &Object,
        (keyword, effect): (Option<Keyword>, &'p Static),
        offers: &mut Offers<'_, 'p>,
    ) {
        let StaticMode::CastingWay(way) = &effect.mode else { return };
        let Some(look) = self.with_look(card, way.look) else { return };
        if look.is(Types::LAND) && (way.cost.is_some() || way.additional.is_some()) {
            return;
        }
        let (player, given) = (offers.player, offers.given);
        let is_met = self.meets(&effect.requirements, Scope::new(card.id, player))
            && way.after.is_none_or(|occasion| self.has_come(occasion, player, card))
            && (given.is_none() || way.after != Some(Occasion::SorceryTimePassed));
        let face = if way.look == Some(Look::Transformed) { look.shown } else { card.shown };
        let mut offer = |permit: Manner<'p>| {
            if !permit.alternative || way.cost.is_none() {
                let manner = Manner { barred: !is_met, ..permit.by(keyword, way) };
                if way.cost.is_none() && way.look.is_none() {
                    self.offer_at_each_price(&look, manner, offers);
                } else {
                    self.offer(&look, face, manner, offers);
                }
            }
        };
        match way.from {
            None => {
                self.each_permit_of(player, &look, given, &mut offer);
                // A look that hides the card's face hides its retrace too.
                let shows_face = matches!(way.look, None | Some(Look::Bestowed));
                if given.is_none() && card.zone != Zone::Hand && shows_face {
                    self.passages(player, card).map(Manner::through).for_each(offer);
                }
            }
            Some(_) if given.is_some() => {}
            Some(zones) if zones.contains(card.zone) && card.owner == player => {
                offer(Manner::default());
            }
            // "You may cast it from there using its warp ability."
            Some(_) => self
                .licences(player, &look, false)
                .filter(|licence| {
                    licence.keys.valid_action.iter().any(|kind| names(kind, way, keyword))
                })
                .for_each(|licence| offer(Manner::default().under(licence))),
        }
    }

    /// The ways, such as retrace, that let a card be cast from where it is and leave its price open.
    fn passages<'a>(
        &'a self,
        player: PlayerId,
        card: &'a Object,
    ) -> impl Iterator<Item = &'p CastingWay> + 'a {
        self.casting_options(card).filter_map(move |(_, effect)| {
            let StaticMode::CastingWay(way) = &effect.mode else { return None };
            let is_open = way.passage().is_some_and(|zones| zones.contains(card.zone))
                && way.after.is_none()
                && card.owner == player
                && self.meets(&effect.requirements, Scope::new(card.id, player));
            is_open.then_some(&**way)
        })
    }

    fn has_come(&self, occasion: Occasion, player: PlayerId, card: &Object) -> bool {
        let connected = || {
            let hits = self.history.damage();
            hits.filter(|damage| damage.combat && damage.target.player().is_some())
                .map(|damage| self.object(damage.source))
                .filter(move |source| source.controller == player)
        };
        match occasion {
            Occasion::Foretold => card.marked(Marks::FORETOLD) && card.arrived < self.turn.number,
            Occasion::Discarded => self
                .history
                .deeds(Deed::Discard)
                .any(|did| did.player == player && did.object == Some(card.id)),
            Occasion::AnotherSpell => self.history.player(player).this_turn.spells > 0,
            Occasion::OpponentLostLife => self
                .seats()
                .any(|seat| seat != player && self.history.player(seat).this_turn.life_lost > 0),
            Occasion::KinConnected => connected().any(|source| {
                let mut kinds = card.now.subtypes.of_kind(SubtypeKind::Creature);
                kinds.any(|kind| source.now.subtypes.contains(kind))
            }),
            Occasion::AssassinConnected => connected().any(|source| {
                source.now.subtypes.contains(ASSASSIN) || source.marked(Marks::COMMANDER)
            }),
            // The search itself offers the card.
            Occasion::Searching => false,
            Occasion::SorceryTimePassed => {
                super::tell_time();
                !self.is_sorcery_time(player)
            }
        }
    }

    /// Offers the `SP$` lines and alternative costs that work from some zone other than the hand.
    fn offer_spells_of_other_zones(&self, card: &Object, offers: &mut Offers<'_, 'p>) {
        if card.owner != offers.player || card.zone == Zone::Hand || offers.given.is_some() {
            return;
        }
        for (_, effect) in self.casting_options(card) {
            if let StaticMode::AlternativeCost(offer) = &effect.mode
                && effect.casts_from().contains(card.zone)
            {
                let barred = !self.meets(&effect.requirements, Scope::new(card.id, offers.player));
                let manner = Manner { barred, ..Manner::default().at(Price::Offered(offer)) };
                self.offer(card, card.shown, manner, offers);
            }
        }
        for held in self.abilities(card).filter(|held| held.ability.zones.contains(card.zone)) {
            if let AbilityKind::Spell(root) = held.ability.kind {
                let flashback =
                    self.catalog.node(root).riders.as_ref().is_some_and(|keys| keys.flashback);
                let keyword = flashback.then_some(Keyword::Flashback);
                let manner = Manner { keyword, alternative: flashback, ..Manner::default() };
                (offers.visit)(Proposal::of_ability(offers.player, card, held).in_manner(manner));
            }
        }
    }

    /// Offers a card, which has the look of the play, once for each spell that is written on it.
    #[inline]
    pub(super) fn offer(
        &self,
        card: &Object,
        face: FaceId,
        manner: Manner<'p>,
        offers: &mut Offers<'_, 'p>,
    ) {
        let mut offer = |mut proposal: Proposal<'p>, manner| {
            proposal.play.face = face;
            (offers.visit)(proposal.in_manner(manner));
        };
        let player = offers.player;
        if card.is(Types::LAND) {
            return offer(Proposal::new(ActionKind::Land, player, card), manner);
        }
        let mut spells = self.abilities(card).filter(|held| {
            matches!(held.ability.kind, AbilityKind::Spell(_))
                && held.ability.zones.contains(Zone::Hand)
        });
        let Some(first) = spells.next() else {
            return offer(Proposal::new(ActionKind::Spell, player, card), manner);
        };
        if face.index() == Card::BOTH_HALVES && card.has(Keyword::Fuse) {
            let second = spells.next().and_then(|held| held.ability.node());
            return offer(Proposal::of_ability(player, card, first), Manner { second, ..manner });
        }
        for held in std::iter::once(first).chain(spells) {
            let riders =
                held.ability.node().and_then(|root| self.catalog.node(root).riders.as_ref());
            let alternative = riders.is_some_and(|keys| keys.alternative);
            if !(alternative && manner.alternative) {
                let manner = Manner { alternative: alternative || manner.alternative, ..manner };
                offer(Proposal::of_ability(player, card, held), manner);
            }
        }
    }
}

fn option(ability: &Ability) -> Option<(Option<Keyword>, &Static)> {
    match &ability.kind {
        AbilityKind::Static(effect) if effect.is_casting_option() => {
            Some((ability.keyword, effect))
        }
        _ => None,
    }
}

/// Whether a filter asks for spells cast by a keyword that works from the hand.
fn names(filter: &ActionFilter, way: &CastingWay, keyword: Option<Keyword>) -> bool {
    let mut tests = filter.0.iter().flat_map(|clause| &clause.tests);
    way.from == Some(Zone::Hand.into())
        && tests.any(|test| matches!(test.property, ActionProperty::Keyword(named) if Some(named) == keyword))
}
