//! Finding the plays that a player may have, and judging them one at a time.

use cardc_ir::statics::PlotZone;

use super::glance::Glance;
use super::manner::Permit;
use super::outlook::{Outlook, Sway};
use super::{Play, Proposal};
use crate::dispatch::{Fixed, Lever, topic_of};
use crate::mana::Funds;
use crate::prelude::*;

/// Something that is one play at the most, and has not been ruled out.
#[derive(Clone, Copy)]
pub(super) enum Prospect<'a> {
    /// A card in the hand that is played in just one way.
    Card(&'a Object),
    Lever(&'a Lever),
    /// By its place in the survey's list.
    Proposal(usize),
}

/// One look at what a player could do.
pub(super) struct Survey<'a, 'p> {
    game: &'a Game<'p>,
    outlook: Outlook,
    funds: Funds<'p>,
    pub prospects: SmallVec<[Prospect<'a>; 16]>,
    proposals: Vec<Proposal<'p>>,
    /// Whether the proposals of some object have been gone through.
    has_gone_deep: bool,
    /// Whether nothing has been passed over for not being wanted.
    pub is_whole: bool,
}

pub(super) const LICENSING: Topics = Static::PERMITS.with(topic_of::<PlotZone>());

impl<'a, 'p> Survey<'a, 'p> {
    #[inline(always)]
    pub fn new(game: &'a Game<'p>, player: PlayerId) -> Self {
        let funds = Funds::of(game, player);
        Self::with(game, game.outlook(player, &funds), funds)
    }

    #[inline(always)]
    pub fn with(game: &'a Game<'p>, outlook: Outlook, funds: Funds<'p>) -> Self {
        let (prospects, proposals) = Default::default();
        Self { game, outlook, funds, prospects, proposals, has_gone_deep: false, is_whole: true }
    }

    /// Finds the prospects of the objects that are `wanted`.
    #[inline(always)]
    pub fn look(&mut self, wanted: &impl Fn(&Object) -> bool) {
        if self.game.may_be_swayed(LICENSING) {
            std::hint::cold_path();
            return self.look_under_statics(wanted);
        }
        let (cards, abilities) = (Sway::None, Sway::None);
        self.look_around(Outlook { cards, abilities, ..self.outlook }, &[], wanted);
    }

    #[inline(never)]
    fn look_under_statics(&mut self, wanted: &impl Fn(&Object) -> bool) {
        self.game.sway(&mut self.outlook);
        if self.game.index.statics.topics.intersects(LICENSING) {
            self.look_with_licences(wanted);
        } else {
            self.look_around(self.outlook, &[], wanted);
        }
    }

    /// The same, passing over the cards that are `licensed`.
    #[inline(always)]
    fn look_around(
        &mut self,
        outlook: Outlook,
        licensed: &[ObjectId],
        wanted: &impl Fn(&Object) -> bool,
    ) {
        let (game, Outlook { player, opening, reach, cards, abilities, .. }) = (self.game, outlook);
        // A card may have abilities to activate too.
        let reach = if abilities == Sway::Eased { u8::MAX } else { reach };
        for card in game.cards(player, Zone::Hand).iter().map(|&id| game.occupant(id)) {
            if (card.summary.least.at(opening) <= reach || !card.plays_as_printed())
                && self.wants(wanted, card)
                && !licensed.contains(&card.id)
            {
                match card.is_played_plainly() && cards != Sway::Eased {
                    true if !self.funds.may_have(game, card.summary.symbols) => {}
                    true => self.prospects.push(Prospect::Card(card)),
                    false => self.offer_from_hand(card),
                }
            }
        }
        let mut offered = None;
        for lever in &game.roster(player).levers {
            if game.can_pull(lever, &outlook) && self.wants(wanted, game.occupant(lever.object)) {
                if lever.fixed.is_some() && abilities == Sway::None {
                    self.prospects.push(Prospect::Lever(lever));
                } else if offered.replace(lever.object) != Some(lever.object) {
                    self.offer(game.occupant(lever.object));
                }
            }
        }
        if game.index.has_distant_cards || cards == Sway::Eased {
            self.look_afar(licensed, wanted);
        }
    }

    #[inline(always)]
    fn wants(&mut self, wanted: &(impl Fn(&Object) -> bool + ?Sized), object: &Object) -> bool {
        let is_wanted = wanted(object);
        self.is_whole &= is_wanted;
        is_wanted
    }

    #[inline(never)]
    fn offer_from_hand(&mut self, card: &Object) {
        if !self.outlook.rules_out_land(card) {
            self.offer_within_reach(card, Zone::Hand.into(), None);
        }
    }

    /// Graveyards, exile and the command zone.
    #[inline(never)]
    fn look_afar(&mut self, licensed: &[ObjectId], wanted: &dyn Fn(&Object) -> bool) {
        let (game, player) = (self.game, self.outlook.player);
        let cards = |seat, zone| game.cards(seat, zone).iter().map(|&id| game.occupant(id));
        let is_open = |survey: &mut Self, card: &Object| {
            survey.wants(wanted, card) && !licensed.contains(&card.id)
        };
        let works =
            |card: &Object| (card.summary.acts_in | card.summary.casts_from).contains(card.zone);
        let acts = |object: &Object| object.summary.acts_in.contains(object.zone);
        // A static may give a way of casting to a card's other face alone.
        let changes_cards = game.index.statics.topics.intersects(Static::CHANGES_CARDS);

        for card in cards(player, Zone::Graveyard) {
            if (works(card) || changes_cards && card.summary.has_casting_option)
                && is_open(self, card)
            {
                self.offer_within_reach(card, Zone::Graveyard.into(), None);
            }
        }
        for seat in game.seats() {
            for card in cards(seat, Zone::Exile) {
                if works(card) && is_open(self, card) {
                    self.offer_permitted(card, None);
                } else if card.awaits_casting() && is_open(self, card) {
                    self.offer_awaiting(card);
                }
            }
            for card in cards(seat, Zone::Command) {
                let is_of_use = acts(card) || card.marked(Marks::COMMANDER);
                if is_of_use && card.controller == player && is_open(self, card) {
                    self.offer_permitted(card, None);
                }
            }
        }
        for effect in game.effects().iter().map(|&id| game.occupant(id)) {
            if acts(effect) && self.wants(wanted, effect) {
                self.offer(effect);
            }
        }
    }

    /// As [`Self::look_around`], and then at the cards that statics let someone play.
    #[inline(never)]
    pub fn look_with_licences(&mut self, wanted: &dyn Fn(&Object) -> bool) {
        let (game, licensed) = (self.game, self.game.licensed_cards(self.outlook.player));
        self.look_around(self.outlook, &licensed, &wanted);
        let is_eased = game.index.statics.topics.intersects(Static::GIVES_TERMS)
            || game.has_statics::<PlotZone>();
        for card in licensed.iter().filter_map(|&id| game.live(id)) {
            if card.zone != Zone::Battlefield && self.wants(wanted, card) {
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
        if self.game.is_within_reach(card, zones, face, &self.outlook, &self.funds) {
            self.offer(card);
        }
    }

    #[inline(never)]
    fn offer(&mut self, object: &Object) {
        self.has_gone_deep = true;
        let Self { game, outlook, prospects, proposals, .. } = self;
        game.each_proposal(outlook.player, object, &mut |proposal| {
            if proposal.play.kind != ActionKind::Mana && proposal.manner.permit != Permit::Lacking {
                prospects.push(Prospect::Proposal(proposals.len()));
                proposals.push(*proposal);
            }
        });
    }

    /// Whether the player's own cards and mana have ruled everything out.
    #[inline]
    pub fn is_barren(&self) -> bool {
        self.prospects.is_empty()
            && self.is_whole
            && !self.has_gone_deep
            && self.game.allows_droughts()
    }

    /// The play of a prospect, if it can be made and paid for.
    #[inline(always)]
    pub fn judge(&self, prospect: Prospect<'_>) -> Option<Play> {
        match prospect {
            Prospect::Card(card) => self.judge_card(card),
            Prospect::Lever(lever) => {
                let fixed: &Fixed = lever.fixed.as_ref()?;
                let can_be_used = self.game.can_activate(lever, fixed, &self.funds);
                can_be_used.then(|| Play::of_lever(self.game.occupant(lever.object), fixed))
            }
            Prospect::Proposal(at) => {
                self.proposals.get(at).filter(|it| self.allows(it)).map(|it| it.play)
            }
        }
    }

    #[inline(never)]
    fn judge_card(&self, card: &Object) -> Option<Play> {
        match self.game.glance(card, &self.outlook, &self.funds) {
            Glance::Playable(ability) => Some(Play::of_card(card, ability)),
            Glance::Unplayable => None,
            Glance::Unsure => self.judge_card_in_full(card),
        }
    }

    #[inline(never)]
    fn judge_card_in_full(&self, card: &Object) -> Option<Play> {
        let (Self { game, outlook, funds, .. }, mut found) = (self, None);
        if game.is_within_reach(card, Zone::Hand.into(), None, outlook, funds) {
            game.each_proposal(outlook.player, card, &mut |proposal| {
                if proposal.play.kind != ActionKind::Mana && self.allows(proposal) {
                    found = Some(proposal.play);
                }
            });
        }
        found
    }

    #[inline(never)]
    fn allows(&self, proposal: &Proposal<'p>) -> bool {
        let Self { game, outlook, funds, .. } = self;
        (outlook.cards == Sway::Eased || !game.is_aimless(proposal))
            && game.check(proposal, funds).is_ok()
            && !game.casting.refused.contains(&proposal.play)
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
