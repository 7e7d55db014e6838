//! Judging a spell as it would be, before it is cast (CR 601.3).
//!
//! A card is judged as it is if nothing that is asked could tell it from its spell. Any other is judged
//! in a copy of the game.

use cardc_ir::statics::{CantBeCast, CantTarget, Permission};

use super::manner::{Permit, Price};
use super::{Cast, CastMarks, Proposal};
use crate::dispatch::topic_of;
use crate::mana::Funds;
use crate::prelude::*;

impl<'p> Game<'p> {
    /// The record of a spell, as far as choosing the play settles it.
    pub(super) fn record_of(&self, proposal: &Proposal<'p>) -> Cast {
        let Proposal { player, manner, play, .. } = proposal;
        let card = self.object(play.object);
        // CR 702.34a, 702.127a.
        let exiled = manner.banished
            || manner.keyword == Some(Keyword::Flashback)
            || card.zone == Zone::Graveyard
                && self.catalog.face(play.face).printed.has(Keyword::Aftermath);
        let marks = [
            (CastMarks::SORCERY_TIMING, self.is_sorcery_time(*player)),
            (CastMarks::MAIN_PHASE, self.turn.active == *player && self.turn.step.is_main()),
            (CastMarks::ALTERNATIVE_COST, manner.alternative),
            (CastMarks::FREE, matches!(manner.price, Price::Free)),
            (CastMarks::FORETOLD, card.marked(Marks::FORETOLD)),
            (CastMarks::FACE_DOWN, manner.is_face_down()),
            (CastMarks::EXILE_AFTERWARDS, manner.exiled),
            (CastMarks::EXILE_ON_LEAVING, exiled),
            (CastMarks::BY_EFFECT, manner.permit == Permit::Effect),
        ];
        Cast {
            from: Some(card.zone),
            by: *player,
            way: manner.keyword,
            permitted_by: manner.licences().last().map(|licence| licence.host.slot()),
            marks: marks.into_iter().filter_map(|(mark, holds)| holds.then_some(mark)).collect(),
            ..Cast::default()
        }
    }

    /// The card with the characteristics that its spell would have.
    pub(super) fn look_of(&self, proposal: &Proposal<'p>) -> Object {
        let mut card = *self.showing(self.object(proposal.play.object), proposal.play.face);
        card.marks -= Marks::FACE_DOWN;
        self.with_look(&card, proposal.manner.look()).map_or(card, |look| *look)
    }

    /// Whether the card, as it is, says all that matters about its spell.
    #[inline]
    pub(super) fn is_as_it_seems(&self, proposal: &Proposal<'p>) -> bool {
        proposal.manner.is_plain() && {
            let card = self.object(proposal.play.object);
            (card.zone, card.shown) == (Zone::Hand, proposal.play.face)
        }
    }

    /// Whether no static, mana, target or term would look at how a card differs from its spell.
    pub(super) fn passes_for_its_spell(&self, proposal: &Proposal<'p>, funds: &Funds<'p>) -> bool {
        const CURIOUS: Topics = crate::costs::PRICING
            .with(Static::CHEAPENS_SPELLS)
            .with(Static::HINDERS_SPELLS)
            .with(topic_of::<CantBeCast>())
            .with(topic_of::<CantTarget>());
        const WARY: KeywordSet = KeywordSet::of(&[Keyword::Protection, Keyword::HexproofFrom]);
        let Proposal { play, player, manner, root, ability, .. } = proposal;
        let card = self.object(play.object);
        let aim = ability.map_or(&Aim::Nothing, |ability| &ability.aim);
        let has_plain_aim = match aim {
            Aim::Nothing | Aim::OnStack => true,
            Aim::Permanent(sieve) => sieve.is_exact,
            Aim::Other => false,
        };
        let has_plain_faces = || {
            let faces = &self.catalog.card(card.face.card()).faces;
            play.face.card() == card.face.card()
                && play.face.index() < Card::BOTH_HALVES
                && faces
                    .iter()
                    .take(Card::BOTH_HALVES.into())
                    .all(|face| face.plain.is_some_and(|it| it.is_fixed))
                && match aim {
                    Aim::Nothing => true,
                    Aim::Permanent(_) => !self.index.keywords.intersects(&WARY),
                    _ => false,
                }
        };
        let has_plain_terms = || {
            let is_open =
                |keys: &Permission| keys.valid_action.is_none() && keys.valid_spell.is_none();
            manner.permit != Permit::Prepared
                && manner.second.is_none()
                && manner.licences().all(|licence| is_open(licence.keys))
                && manner.way.is_none_or(|way| {
                    way.look.is_none() && way.valid_action.is_none() && way.reduce_cost.is_none()
                })
        };
        has_plain_aim
            && !self.index.statics.topics.intersects(CURIOUS)
            && !funds.is_choosy()
            && card.controller == *player
            && card.plays_as_printed()
            && !card.summary.changes_own_cost
            && !card.marked(Marks::FACE_DOWN)
            && root.is_none_or(|root| self.catalog.node(root).activation.is_none())
            && has_plain_terms()
            && (card.shown == play.face || has_plain_faces())
    }

    /// A copy of the game in which the card, still in its zone, has the look and record of its spell.
    pub(super) fn preview(&self, proposal: &Proposal<'p>) -> Result<(Self, Proposal<'p>), Fault> {
        let mut game = self.clone();
        let proposal = game.with_card(proposal)?;
        let (mut spell, cast) = (game.look_of(&proposal), game.record_of(&proposal));
        (spell.controller, spell.cast) = (proposal.player, cast);
        *game.write(spell.id, Aspects::empty()) = spell;
        Ok((game, proposal))
    }

    /// Takes a preview on to the stack, where the statics that change spells apply to it.
    pub(super) fn preview_on_stack(&mut self, proposal: &mut Proposal<'p>) {
        let Object { id: card, cast, marks, face, .. } = *self.object(proposal.play.object);
        let face = if proposal.play.face.card() == face.card() { proposal.play.face } else { face };
        self.reset_characteristics(card);
        let spell = self.relocate(card, Zone::Stack, face, Position::TOP);
        self.carry_lasting_effects(card, spell, None);
        let object = self.object_mut(spell);
        (object.default_controller, object.controller) = (proposal.player, proposal.player);
        (object.cast, object.marks) = (cast, object.marks | marks & Marks::FACE_DOWN);
        self.note_arrival(spell);
        self.refresh();
        proposal.play.object = spell;
    }

    /// The proposal with the card that is cast. A prepared permanent's is a copy that is made now.
    pub(super) fn with_card(&mut self, proposal: &Proposal<'p>) -> Result<Proposal<'p>, Fault> {
        let mut proposal = *proposal;
        if rarely(proposal.manner.permit == Permit::Prepared) {
            self.object_mut(proposal.play.object).marks -= Marks::PREPARED;
            let face = proposal.play.face;
            proposal.play.object = self.copy_card(face.card(), proposal.player, Zone::Exile)?;
            self.set_face(proposal.play.object, face);
        }
        Ok(proposal)
    }

    /// Creates a copy of a card, to be cast (CR 707.12).
    pub(crate) fn copy_card(
        &mut self,
        card: CardId,
        owner: PlayerId,
        zone: Zone,
    ) -> Result<ObjectId, Fault> {
        let copy = self.create(ObjectKind::Copy, card, owner)?;
        self.link(copy, zone, Position::TOP);
        Ok(copy)
    }
}
