//! Listing the plays that a player can make.

use super::glance::Glance;
use super::outlook::{Outlook, Sway};
use super::{Play, Refusal};
use crate::dispatch::Lever;
use crate::mana::Funds;
use crate::prelude::*;

/// One listing of a player's plays.
struct Survey<'a, 'p> {
    game: &'a Game<'p>,
    outlook: Outlook,
    funds: &'a Funds<'p>,
    plays: &'a mut Vec<Play>,
    /// The cards that statics let someone play, which are listed last.
    licensed: &'a [ObjectId],
}

impl Survey<'_, '_> {
    #[inline(always)]
    fn run(&mut self, wanted: &impl Fn(&Object) -> bool) {
        let (game, outlook @ Outlook { player, opening, reach, cards, abilities, .. }) =
            (self.game, self.outlook);
        // A card may have abilities to activate too.
        let reach = if abilities == Sway::Eased { u8::MAX } else { reach };
        for card in game.cards(player, Zone::Hand).iter().map(|&id| game.occupant(id)) {
            if (card.summary.least.at(opening) <= reach || !card.plays_as_printed()) && wanted(card)
            {
                self.look_in_hand(card);
            }
        }
        let mut offered = None;
        for lever in &game.roster(player).levers {
            if game.can_pull(lever, &outlook)
                && offered != Some(lever.object)
                && wanted(game.occupant(lever.object))
            {
                offered = self.look_at_lever(lever);
            }
        }
        if game.index.has_distant_cards || cards == Sway::Eased {
            self.look_afar(wanted);
        }
    }

    #[inline(never)]
    fn look_in_hand(&mut self, card: &Object) {
        match self.game.glance(card, &self.outlook, self.funds) {
            _ if self.licensed.contains(&card.id) => {}
            Glance::Playable(ability) => self.plays.push(Play::of_card(card, ability)),
            Glance::Unplayable => {}
            Glance::Unsure => self.offer_within_reach(card, Zone::Hand.into(), None),
        }
    }

    /// Gives the permanent, if all of its plays have been listed.
    #[inline(always)]
    fn look_at_lever(&mut self, lever: &Lever) -> Option<ObjectId> {
        let permanent = self.game.occupant(lever.object);
        match &lever.fixed {
            Some(fixed) if self.outlook.abilities == Sway::None => {
                if self.game.can_activate(lever, fixed, self.funds) {
                    self.plays.push(Play::of_lever(permanent, fixed));
                }
                None
            }
            _ => {
                self.offer(permanent);
                Some(permanent.id)
            }
        }
    }

    /// Graveyards, exile and the command zone.
    #[inline(never)]
    fn look_afar(&mut self, wanted: &dyn Fn(&Object) -> bool) {
        let (game, player, licensed) = (self.game, self.outlook.player, self.licensed);
        let cards = |seat, zone| game.cards(seat, zone).iter().map(|&id| game.occupant(id));
        let is_open = |card: &Object| wanted(card) && !licensed.contains(&card.id);
        let works =
            |card: &Object| (card.summary.acts_in | card.summary.casts_from).contains(card.zone);
        let acts = |object: &Object| object.summary.acts_in.contains(object.zone);
        // A static may give a way of casting to a card's other face alone.
        let changes_cards = game.index.statics.topics.intersects(Static::CHANGES_CARDS);

        for card in cards(player, Zone::Graveyard) {
            if (works(card) || changes_cards && card.summary.has_casting_option) && is_open(card) {
                self.offer_within_reach(card, Zone::Graveyard.into(), None);
            }
        }
        for seat in game.seats() {
            for card in cards(seat, Zone::Exile) {
                if works(card) && is_open(card) {
                    self.offer_permitted(card, None);
                } else if card.awaits_casting() && is_open(card) {
                    self.offer_awaiting(card);
                }
            }
            for card in cards(seat, Zone::Command) {
                let is_of_use = acts(card) || card.marked(Marks::COMMANDER);
                if is_of_use && card.controller == player && is_open(card) {
                    self.offer_permitted(card, None);
                }
            }
        }
        for effect in game.effects().iter().map(|&id| game.occupant(id)) {
            if acts(effect) && wanted(effect) {
                self.offer(effect);
            }
        }
    }

    fn look_at_licensed(&mut self, wanted: &dyn Fn(&Object) -> bool) {
        let game = self.game;
        let is_eased = game.index.statics.topics.intersects(Static::GIVES_TERMS)
            || game.has_statics::<cardc_ir::statics::PlotZone>();
        for card in self.licensed.iter().filter_map(|&id| game.live(id)) {
            if card.zone != Zone::Battlefield && wanted(card) {
                if is_eased { self.offer(card) } else { self.offer_permitted(card, None) }
            }
        }
    }

    /// For a card that only the rule which exiled it may permit to be played.
    fn offer_awaiting(&mut self, card: &Object) {
        if card.marked(Marks::ON_ADVENTURE) {
            // CR 715.3d.
            if card.cast.by == self.outlook.player {
                self.offer_permitted(card, Some(0));
            }
        } else if card.owner == self.outlook.player {
            self.offer_permitted(card, None);
        }
    }

    /// For a card that something may permit to be played from where it is.
    fn offer_permitted(&mut self, card: &Object, face: Option<u16>) {
        let is_cheaper = card.marked(Marks::PLOTTED) || card.cast.way == Some(Keyword::Foretell);
        if is_cheaper || card.kind != ObjectKind::Card {
            self.offer(card);
        } else {
            self.offer_within_reach(card, Zones::of(Zone::Hand).with(card.zone), face);
        }
    }

    fn offer_within_reach(&mut self, card: &Object, zones: Zones, face: Option<u16>) {
        if self.game.is_within_reach(card, zones, face, &self.outlook, self.funds) {
            self.offer(card);
        }
    }

    #[inline(never)]
    fn offer(&mut self, object: &Object) {
        let Self { game, funds, plays, outlook, .. } = self;
        game.each_proposal(outlook.player, object, &mut |proposal| {
            if proposal.play.kind != ActionKind::Mana
                && (outlook.cards == Sway::Eased || !game.is_aimless(proposal))
                && game.check(proposal, funds).is_ok()
                && !game.casting.refused.contains(&proposal.play)
            {
                plays.push(proposal.play);
            }
        });
    }
}

impl Object {
    /// Whether a card was put into exile to be cast from there.
    #[inline]
    pub(crate) fn awaits_casting(&self) -> bool {
        self.marked(Marks::ON_ADVENTURE | Marks::PLOTTED | Marks::FORETOLD)
            || self.cast.way.is_some()
    }
}

impl<'p> Game<'p> {
    /// Adds the plays that a player could make and pay for now, mana abilities apart.
    pub fn legal_plays(&self, player: PlayerId, plays: &mut Vec<Play>) {
        self.legal_plays_among(player, |_| true, plays);
    }

    /// The same, of only some objects.
    #[inline]
    pub fn legal_plays_among(
        &self,
        player: PlayerId,
        wanted: impl Fn(&Object) -> bool,
        plays: &mut Vec<Play>,
    ) {
        const LICENSING: Topics =
            Static::PERMITS.with(crate::dispatch::topic_of::<cardc_ir::statics::PlotZone>());
        let funds = &Funds::of(self, player);
        let outlook = self.outlook(player, funds);
        if self.index.statics.topics.intersects(LICENSING) {
            std::hint::cold_path();
            self.survey_with_licences(outlook, funds, &wanted, plays);
        } else {
            Survey { game: self, outlook, funds, plays, licensed: &[] }.run(&wanted);
        }
    }

    #[inline(never)]
    fn survey_with_licences(
        &self,
        outlook: Outlook,
        funds: &Funds<'p>,
        wanted: &dyn Fn(&Object) -> bool,
        plays: &mut Vec<Play>,
    ) {
        let licensed = &self.licensed_cards(outlook.player);
        let mut survey = Survey { game: self, outlook, funds, plays, licensed };
        survey.run(&wanted);
        survey.look_at_licensed(wanted);
    }

    /// Checks that the short ways to list plays give what the full checks do.
    pub(crate) fn check_survey(&self, player: PlayerId) -> Result<(), String> {
        let (mut quick, mut full) = (Vec::new(), Vec::new());
        self.legal_plays(player, &mut quick);
        self.survey_with_licences(
            Outlook::open(player),
            &Funds::searched(self, player),
            &|_| true,
            &mut full,
        );
        let odd =
            quick.iter().chain(&full).find(|play| quick.contains(play) != full.contains(play));
        odd.map_or(Ok(()), |play| {
            Err(format!(
                "two ways to judge a play of {} disagree",
                self.object(play.object).now.name
            ))
        })
    }

    /// Adds the mana abilities that a player could activate now.
    pub fn mana_plays(&self, player: PlayerId, plays: &mut Vec<Play>) {
        let funds = Funds::of(self, player);
        let hand = self.cards(player, Zone::Hand).iter().map(|&id| self.object(id));
        for object in self.permanents().chain(hand) {
            self.each_proposal(player, object, &mut |proposal| {
                if proposal.play.kind == ActionKind::Mana && self.check(proposal, &funds).is_ok() {
                    plays.push(proposal.play);
                }
            });
        }
    }

    /// Every play that an object offers, each with the reason if the player cannot make it now.
    pub fn plays_of(&self, player: PlayerId, object: ObjectId) -> Vec<(Play, Option<Refusal>)> {
        let (funds, mut plays) = (Funds::of(self, player), Vec::new());
        if let Some(object) = self.live(object) {
            self.each_proposal(player, object, &mut |proposal| {
                plays.push((proposal.play, self.check(proposal, &funds).err()));
            });
        }
        plays
    }
}
