//! What each object lets a player do.

use super::Play;
use super::manner::{Manner, Price};
use super::special::turns_face_up;
use super::ways::Offers;
use crate::dispatch::Held;
use crate::prelude::*;

/// A play, with all that is settled by choosing it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proposal<'p> {
    pub play: Play,
    pub player: PlayerId,
    pub root: Option<NodeId>,
    pub ability: Option<&'p Ability>,
    pub grantor: Option<ObjectId>,
    pub manner: Manner<'p>,
    /// It costs just what is written, with no variable.
    pub is_fixed: bool,
}

impl Play {
    #[inline]
    pub(super) fn new(kind: ActionKind, object: &Object) -> Self {
        let (object, face) = (object.id, object.shown);
        Self { kind, object, face, ability: None, keyword: None, alternative: false, place: 0 }
    }
}

impl<'p> Proposal<'p> {
    pub(super) fn new(kind: ActionKind, player: PlayerId, object: &Object) -> Self {
        Self {
            play: Play::new(kind, object),
            player,
            root: None,
            ability: None,
            grantor: None,
            manner: Manner::default(),
            is_fixed: false,
        }
    }

    #[inline]
    pub fn of_ability(player: PlayerId, object: &Object, held: Held<'p>) -> Self {
        let kind = match held.ability.kind {
            AbilityKind::Spell(_) => ActionKind::Spell,
            AbilityKind::Mana(_) => ActionKind::Mana,
            AbilityKind::Special(_) => ActionKind::Special,
            _ => ActionKind::Activated,
        };
        let mut proposal = Self::new(kind, player, object);
        (proposal.play.ability, proposal.play.keyword) =
            (Some(held.id), held.ability.keyword.filter(|_| kind != ActionKind::Spell));
        Self {
            root: held.ability.node(),
            ability: Some(held.ability),
            grantor: held.grantor,
            ..proposal
        }
    }

    #[inline]
    pub(super) fn in_manner(mut self, manner: Manner<'p>) -> Self {
        self.play.keyword = manner.keyword.or(self.play.keyword);
        self.play.alternative = manner.alternative;
        Self { manner, ..self }
    }

    /// Whether, with no cost written, it costs the mana cost of its face.
    #[inline]
    pub(super) fn costs_mana_cost(&self) -> bool {
        self.play.kind == ActionKind::Spell
            || self.play.ability.is_some_and(|id| id.card() == RuleCard::SpecialActions.id())
    }

    /// Whether no X or optional cost could give it a target that it lacks.
    #[inline]
    pub(super) fn has_fixed_aim(&self) -> bool {
        self.ability.is_some_and(|ability| ability.aim.is_fixed())
    }

    /// Whether some X could leave it without a target that it needs.
    pub(super) fn may_lack_targets(&self) -> bool {
        let is_open = |aim: &Aim| match aim {
            Aim::Nothing => false,
            Aim::Permanent(sieve) => !sieve.is_exact && !sieve.takes_any_player,
            Aim::OnStack | Aim::Other => true,
        };
        self.play.keyword != Some(Keyword::Overload)
            && self.ability.is_some_and(|it| is_open(&it.aim))
    }

    #[inline]
    pub fn action(&self) -> Action {
        Action::new(self.play.kind, self.play.object, self.player, self.play.ability)
    }

    #[inline(always)]
    pub fn context(&self) -> Context {
        let roots = match self.root.or(self.manner.second) {
            Some(first) => {
                let second = self.root.and(self.manner.second);
                SmallVec::from_buf_and_len(
                    [first, second.unwrap_or(first)],
                    1 + usize::from(second.is_some()),
                )
            }
            None => SmallVec::new(),
        };
        Context { grantor: self.grantor, roots, ..Context::new(self.action()) }
    }
}

impl<'p> Game<'p> {
    /// Gives each proposal of an object, in an order that depends on the game alone.
    #[inline]
    pub(super) fn each_proposal(
        &self,
        player: PlayerId,
        object: &Object,
        visit: &mut dyn FnMut(&Proposal<'p>),
    ) {
        let mut place = 0;
        let mut visit = |mut proposal: Proposal<'p>| {
            (proposal.play.place, place) = (place, place + 1);
            visit(&proposal);
        };
        let offers = &mut Offers { player, given: None, visit: &mut visit };
        match (object.zone, object.kind) {
            (Zone::Battlefield, _) if Self::may_offer_special(object) => {
                self.each_special_play(object, offers)
            }
            (Zone::Battlefield | Zone::Stack, _) => {}
            (_, ObjectKind::Card) => self.each_way_to_play(object, offers),
            _ => {}
        }
        if !object.summary.acts_in.is_empty()
            || object.summary.has_mana_ability
            || object.zone == Zone::Command
        {
            for held in self.abilities(object) {
                if let AbilityKind::Activated(_) | AbilityKind::Mana(_) | AbilityKind::Special(_) =
                    held.ability.kind
                    && !turns_face_up(held.ability)
                {
                    self.each_price(Proposal::of_ability(player, object, held), object, &mut visit);
                }
            }
        }
        if object.zone == Zone::Battlefield {
            for mana in object.intrinsic_mana().iter() {
                let id = AbilityId::new(RuleCard::BasicLand.id(), mana as u16);
                visit(Proposal::of_ability(
                    player,
                    object,
                    Held { id, ability: self.catalog.ability(id), grantor: None },
                ));
            }
        }
    }

    /// Gives an ability at its own cost, and at each that may be paid instead (CR 118.9).
    #[inline]
    fn each_price(
        &self,
        proposal: Proposal<'p>,
        source: &Object,
        visit: &mut dyn FnMut(Proposal<'p>),
    ) {
        visit(proposal);
        let riders = proposal.root.and_then(|root| self.catalog.node(root).riders.as_ref());
        let own = riders.and_then(|keys| keys.alternate_cost.as_ref());
        let offered = self.alternative_costs(source, proposal.action()).map(Price::Offered);
        for price in own.map(Price::Instead).into_iter().chain(offered) {
            visit(proposal.in_manner(Manner::default().at(price)));
        }
    }

    pub(super) fn find_proposal(&self, player: PlayerId, play: Play) -> Option<Proposal<'p>> {
        let object = self
            .all_objects()
            .get(play.object.index())
            .and(Some(play.object))
            .and_then(|id| self.live(id))?;
        let mut found = None;
        self.each_proposal(player, object, &mut |proposal| {
            if proposal.play == play {
                found = Some(*proposal);
            }
        });
        found
    }
}
