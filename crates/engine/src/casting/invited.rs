//! Playing a card because a resolving spell or ability says to (CR 608.2g).

use cardc_ir::statics::{Look, Occasion, StaticMode};

use super::manner::{Manner, Permit};
use super::ways::Offers;
use super::{Proposal, Refusal};
use crate::mana::Funds;
use crate::prelude::*;

/// What an effect lets a player do with a card.
#[derive(Clone, Copy)]
pub(crate) struct Invitation<'a, 'p> {
    pub player: PlayerId,
    pub manner: Manner<'p>,
    pub transformed: bool,
    /// Whether a play will do, asked of a game in which the card has the look of the play.
    pub accepts: &'a dyn Fn(&Game<'p>, Action) -> bool,
}

impl<'p> Game<'p> {
    /// The legal plays of a card that an invitation allows.
    pub(crate) fn invited_plays(
        &self,
        card: ObjectId,
        invitation: &Invitation<'_, 'p>,
    ) -> Vec<Proposal<'p>> {
        let Invitation { player, manner, transformed, accepts } = *invitation;
        let (mut plays, funds) = (Vec::new(), Funds::of(self, player));
        let Some(card) = self.live(card).filter(|card| {
            !matches!(card.zone, Zone::Battlefield | Zone::Stack) && card.kind != ObjectKind::Token
        }) else {
            return plays;
        };
        let visit = &mut |mut proposal: Proposal<'p>| {
            let is_accepted = |(game, play): (Self, Proposal<'p>)| accepts(&game, play.action());
            if self.preview(&proposal).is_ok_and(is_accepted)
                && self.check(&proposal, &funds).is_ok()
            {
                proposal.play.place = plays.len() as u16;
                plays.push(proposal);
            }
        };
        let offers = &mut Offers { player, given: Some(manner), visit };
        match self.with_look(card, Some(Look::Transformed)) {
            _ if !transformed => self.each_way_to_play(card, offers),
            Some(back) => self.each_way_to_play_face(&back, None, offers),
            None => {}
        }
        plays
    }
}

impl<'p> Rules<'_, 'p> {
    /// Has a player make one of these plays. Gives the spell or land, unless none could be finished.
    pub(crate) fn make_one_of(
        &mut self,
        mut plays: Vec<Proposal<'p>>,
        invitation: &Invitation<'_, 'p>,
    ) -> Flow<Option<ObjectId>> {
        while let Some(&Proposal { player, .. }) = plays.first() {
            self.spend(1000)?;
            let options: Vec<Choice> = plays.iter().map(|one| Choice::Play(one.play)).collect();
            let chosen = self.ask(player, Purpose::Way, Options::List(&options), 0)?;
            if let Ok(played) = self.take_up(&plays.remove(chosen), invitation)? {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// Makes a play. A spell whose mana value grows with X must still be acceptable then (CR 601.2e).
    fn take_up(
        &mut self,
        proposal: &Proposal<'p>,
        invitation: &Invitation<'_, 'p>,
    ) -> Flow<Result<ObjectId, Refusal>> {
        let cost = self.catalog.face(proposal.play.face).mana_cost.as_ref();
        if cost.is_none_or(|cost| cost.x == 0) {
            return self.carry_out(proposal);
        }
        let (mut preview, play) = self.preview(proposal)?;
        self.or_rewind(|rules| {
            let spell = rules.carry_out(proposal)?.map_err(Halt::Illegal)?;
            preview.object_mut(play.play.object).now.mana_value =
                rules.mana_value_of(rules.object(spell));
            let is_accepted = (invitation.accepts)(&preview, play.action());
            Refusal::Condition.unless(is_accepted).map_err(Halt::Illegal)?;
            Ok(spell)
        })
    }

    /// Offers a player who is searching their library the cards that can be cast from it meanwhile.
    pub(crate) fn offer_while_searching(&mut self, player: PlayerId) -> Flow {
        let is_offered = |card: &Object| {
            card.summary.casts_from.contains(Zone::Library)
     && self.casting_options(card).any(|(_, option)| matches!(&option.mode, StaticMode::CastingWay(way) if way.after == Some(Occasion::Searching)))
        };
        let cards: Objects =
            self.library(player).filter(|&id| is_offered(self.object(id))).collect();
        let manner = Manner { permit: Permit::Effect, ..Manner::default() };
        for card in cards {
            let invitation =
                Invitation { player, manner, transformed: false, accepts: &|_, _| true };
            let plays = self.invited_plays(card, &invitation);
            if !plays.is_empty() && self.confirm(player, Purpose::May)? {
                self.make_one_of(plays, &invitation)?;
            }
        }
        Ok(())
    }

    /// "You may cast it without paying its mana cost", if the spell's mana value is at most `most`.
    pub(crate) fn offer_free_cast(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        most: i32,
    ) -> Flow<Option<ObjectId>> {
        let accepts = &|game: &Game<'p>, action: Action| {
            action.kind == ActionKind::Spell && game.object(action.source).now.mana_value <= most
        };
        let invitation =
            Invitation { player, manner: Manner::for_nothing(), transformed: false, accepts };
        let plays = self.invited_plays(card, &invitation);
        if plays.is_empty() || !self.confirm(player, Purpose::May)? {
            return Ok(None);
        }
        self.make_one_of(plays, &invitation)
    }
}
