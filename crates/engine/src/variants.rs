//! The casual variants whose cards stay in the command zone: Planechase, Vanguard, Archenemy and
//! conspiracies (CR 901, 902, 904, 905). A game is one of these because a player brings such cards.

use crate::prelude::*;

/// How much more life an archenemy starts with (CR 904.5, 904.13b).
const ARCHENEMY_LIFE: i32 = 20;

/// The faces of the planar die (CR 901.3a), which are rolled as 1 to 6.
const PLANAR_DIE: [PlanarFace; 6] = {
    use PlanarFace::*;
    [Planeswalk, Blank, Blank, Blank, Blank, Chaos]
};

const PLANAR: Types = Types::PLANE.union(Types::PHENOMENON);

use cardc_ir::trigger::PlanarFace;

#[derive(Clone, Debug, Default)]
pub(crate) struct Variants {
    seats: [Supplement; MAX_PLAYERS],
    /// The turn in which no scheme can be set in motion.
    pub schemeless_turn: Option<u16>,
}

/// One player's face-down cards, which are in no zone that an effect can reach. The top is last.
#[derive(Clone, Debug, Default)]
struct Supplement {
    planes: Vec<ObjectId>,
    schemes: Vec<ObjectId>,
    hand_modifier: i32,
}

impl Game<'_> {
    /// Puts a new nontraditional card on top of its deck, or face up in the command zone.
    #[cold]
    pub(crate) fn add_nontraditional(&mut self, id: ObjectId) {
        let (&Object { owner, now, .. }, modifiers) =
            (self.object(id), self.face(id).hand_and_life);
        let (hand, mut life) = modifiers.unwrap_or_default();
        let own = &mut self.variants.get_or_insert_default().seats[owner.index()];
        own.hand_modifier = own.hand_modifier.saturating_add(hand);
        if now.is(PLANAR) {
            own.planes.push(id);
        } else if now.is(Types::SCHEME) {
            life = if own.schemes.is_empty() { ARCHENEMY_LIFE } else { 0 };
            own.schemes.push(id);
        } else {
            self.link(id, Zone::Command, Position::TOP);
        }
        let player = self.player_mut(owner);
        (player.life, player.starting_life) =
            (player.life.saturating_add(life), player.starting_life.saturating_add(life));
    }

    /// A player's starting hand size, and their maximum before any effect (CR 103.5, 402.2, 902.5).
    #[inline]
    pub(crate) fn usual_hand_size(&self, player: PlayerId) -> i32 {
        self.supplement(player).map_or(0, |own| own.hand_modifier).saturating_add(7)
    }

    #[inline]
    fn supplement(&self, player: PlayerId) -> Option<&Supplement> {
        Some(&self.variants.as_ref()?.seats[player.index()])
    }

    /// The deck that a face-up card of this owner goes back to.
    fn supplementary_deck(&mut self, owner: PlayerId, types: Types) -> &mut Vec<ObjectId> {
        let own = &mut self.variants.get_or_insert_default().seats[owner.index()];
        if types.intersects(PLANAR) { &mut own.planes } else { &mut own.schemes }
    }

    /// Shuffles the planar and scheme decks with `below`, which draws a number below its bound. The
    /// result does not depend on how they lay.
    pub(crate) fn shuffle_supplementary_decks(
        &mut self,
        mut below: impl FnMut(&mut Self, usize) -> usize,
    ) {
        let Some(mut variants) = self.variants.take() else { return };
        for deck in variants.seats.iter_mut().flat_map(|own| [&mut own.planes, &mut own.schemes]) {
            deck.sort_unstable();
            (1..deck.len()).rev().for_each(|last| deck.swap(last, below(self, last + 1)));
        }
        self.variants = Some(variants);
    }

    /// The one archenemy, who takes the first turn (CR 904.6, 904.12c).
    pub(crate) fn archenemy(&self) -> Option<PlayerId> {
        let mut schemers = self
            .seats()
            .filter(|&seat| self.supplement(seat).is_some_and(|own| !own.schemes.is_empty()));
        schemers.next().filter(|_| schemers.next().is_none())
    }

    fn face_up(&self, types: Types) -> Objects {
        self.objects_in(Zone::Command.into()).filter(|&id| self.object(id).is(types)).collect()
    }

    /// CR 311.5.
    fn planar_controller(&self) -> PlayerId {
        self.players().first().copied().unwrap_or(self.turn.active)
    }

    /// Turns up the top card of a deck, under this player's control. One who has no planar deck uses
    /// that of the next player who has, as in a game with a single one (CR 901.15).
    fn turn_up_top(&mut self, player: PlayerId, types: Types) -> Option<ObjectId> {
        let mut owners = self
            .players_from(player)
            .into_iter()
            .filter(|&owner| owner == player || types == PLANAR);
        let top = owners.find_map(|owner| self.supplementary_deck(owner, types).pop())?;
        let id = self.relocate(top, Zone::Command, self.object(top).face, Position::TOP);
        self.hand_over(id, player);
        Some(id)
    }

    fn hand_over(&mut self, id: ObjectId, player: PlayerId) {
        let object = self.object_mut(id);
        (object.default_controller, object.controller) = (player, player);
    }

    /// Turns a card face down, and puts it on the bottom of its owner's deck.
    fn put_away(&mut self, id: ObjectId) {
        let Object { owner, now, .. } = *self.object(id);
        self.remove_from_game(id);
        let card = self.current(id);
        self.supplementary_deck(owner, now.types).insert(0, card);
    }

    /// Gives the face-up planes to the planar controller, after turning up the first one (CR 901.5).
    #[inline]
    pub(crate) fn begin_planar_turn(&mut self) -> Flow {
        if self.variants.is_none() {
            return Ok(());
        }
        let is_plane = |id: &ObjectId| self.object(*id).is(Types::PLANE);
        let has_planes = |&seat: &PlayerId| {
            self.supplement(seat).is_some_and(|own| own.planes.iter().any(is_plane))
        };
        if self.turn.number == 1
            && let Some(first) = self.players().into_iter().find(has_planes)
        {
            for player in self.players() {
                self.ensure_rule(RuleCard::Planechase, player)?;
            }
            while let Some(id) =
                self.turn_up_top(first, PLANAR).filter(|&id| !self.object(id).is(Types::PLANE))
            {
                self.put_away(id);
            }
        }
        self.face_up(PLANAR)
            .into_iter()
            .for_each(|id| self.hand_over(id, self.planar_controller()));
        Ok(())
    }

    fn is_planechase(&self) -> bool {
        self.variants.is_some()
            && self.rule_object(RuleCard::Planechase, self.planar_controller()).is_some()
    }
}

impl Rules<'_, '_> {
    /// CR 701.31.
    pub(crate) fn planeswalk(&mut self, player: PlayerId) -> Flow {
        if !self.is_planechase() || player != self.planar_controller() {
            return Ok(());
        }
        self.simultaneously(|rules| {
            rules.remember_listeners();
            for id in rules.face_up(PLANAR) {
                rules.put_away(id);
                rules.announce(Did::new(Deed::PlaneswalkFrom, player).object(id))?;
            }
            let Some(id) = rules.turn_up_top(player, PLANAR) else { return Ok(()) };
            rules.announce(Did::new(Deed::PlaneswalkTo, player).object(id))
        })
    }

    /// CR 901.9.
    pub(crate) fn roll_planar_die(&mut self, player: PlayerId) -> Flow {
        if !self.is_planechase() {
            return Ok(());
        }
        let sides: Vec<_> = (1..=PLANAR_DIE.len() as i32).map(Choice::Die).collect();
        let Some(Choice::Die(side)) = self.choose_at_random(player, &sides)? else { return Ok(()) };
        let face = PLANAR_DIE[side as usize - 1];
        self.simultaneously(|rules| {
            rules.announce(Did::new(Deed::RollDie, player))?;
            rules.announce(Did::new(Deed::RollPlanarDie, player).amount(face as i32))?;
            if face == PlanarFace::Chaos {
                rules.announce(Did::new(Deed::Chaos, player))
            } else {
                Ok(())
            }
        })
    }

    /// CR 701.32.
    pub(crate) fn set_in_motion(&mut self, player: PlayerId) -> Flow {
        let barred = self.variants.as_ref().is_none_or(|variants| {
            variants.schemeless_turn == Some(self.turn.number)
                || variants.seats[player.index()].schemes.is_empty()
        });
        let did = Did::new(Deed::SetInMotion, player);
        if barred || self.propose(did.into())?.is_none() {
            return Ok(());
        }
        self.turn_up_top(player, Types::SCHEME).map_or(Ok(()), |id| self.announce(did.object(id)))
    }

    /// CR 701.33. Says whether the scheme was there to abandon.
    pub(crate) fn abandon(&mut self, id: ObjectId) -> Flow<bool> {
        let is_ongoing = self
            .live(id)
            .is_some_and(|scheme| scheme.now.types.contains(Types::ONGOING | Types::SCHEME));
        if is_ongoing {
            self.simultaneously(|rules| {
                rules.remember_listeners();
                rules.put_away(id);
                rules.announce(rules.deed_on(Deed::Abandon, id))
            })?;
        }
        Ok(is_ongoing)
    }

    /// The state-based actions of these variants (CR 704.6e, 704.6f), and the next plane for one that
    /// has left the game (CR 901.10). Says whether anything was done.
    #[cold]
    pub(crate) fn check_variants(&mut self) -> Flow<bool> {
        let mut spent = self.face_up(Types::SCHEME);
        let is_busy = spent.iter().any(|&id| self.has_trigger_under_way(id));
        spent.retain(|id| !is_busy && !self.object(*id).is(Types::ONGOING));
        spent.iter().for_each(|&id| self.put_away(id));

        let (controller, planar) = (self.planar_controller(), self.face_up(PLANAR));
        for &id in &planar {
            if self.object(id).controller != controller {
                self.hand_over(id, controller);
            }
        }
        let is_over = |&id: &ObjectId| {
            self.object(id).is(Types::PHENOMENON) && !self.has_trigger_under_way(id)
        };
        let has_more =
            |&seat: &PlayerId| self.supplement(seat).is_some_and(|own| !own.planes.is_empty());
        let walks = self.is_planechase()
            && (planar.iter().any(is_over)
                || planar.is_empty() && self.players().iter().any(has_more));
        if walks {
            self.planeswalk(controller)?;
        }
        Ok(walks || !spent.is_empty())
    }
}
