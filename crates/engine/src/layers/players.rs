//! Continuous effects on what players may keep and see, and on their votes (CR 613.10, 613.11).

use cardc_ir::statics::{Continuous, HandsAndSight, Viewers, Voting};

use crate::prelude::*;

impl<'p> Game<'p> {
    fn hands_and_sight(
        &self,
    ) -> impl Iterator<Item = (&'p Continuous, &'p HandsAndSight, Scope<'static>)> {
        let effects = self.statics_where::<Box<Continuous>>(|it| it.hands_and_sight.is_some());
        effects.filter_map(|(effect, active)| {
            Some((&**effect, effect.hands_and_sight.as_deref()?, active.scope(&[])))
        })
    }

    fn votings(&self, player: PlayerId) -> impl Iterator<Item = (&'p Voting, Scope<'static>)> {
        self.statics::<Box<Continuous>>().filter_map(move |(effect, scope)| {
            let voting = effect.voting.as_deref()?;
            self.allows(&effect.affected, player, scope).then_some((voting, scope))
        })
    }

    /// The sum of one kind of further vote or choice that effects give a player.
    pub(crate) fn further_turns_to_choose(
        &self,
        player: PlayerId,
        kind: fn(&Voting) -> &Option<Amount>,
    ) -> usize {
        self.votings(player)
            .filter_map(|(voting, scope)| Some(self.count(kind(voting).as_ref()?, scope)))
            .fold(0, usize::saturating_add)
    }

    /// Who chooses how each player votes, if anybody: the one whose effect is the latest.
    pub(crate) fn vote_rigger(&self) -> Option<PlayerId> {
        let since = |player| {
            let own = self.votings(player).filter(|(voting, _)| voting.control_vote);
            Some((own.map(|(_, scope)| self.object(scope.host).timestamp).max()?, player))
        };
        self.players()
            .into_iter()
            .filter_map(since)
            .max_by_key(|entry| entry.0)
            .map(|entry| entry.1)
    }
    /// CR 402.2. `None` is no maximum.
    pub fn maximum_hand_size(&self, player: PlayerId) -> Option<usize> {
        if self.hands_and_sight().next().is_none() {
            return Some(self.usual_hand_size(player).max(0) as usize);
        }
        let mut effects: SmallVec<[_; 2]> = self
            .hands_and_sight()
            .filter(|(effect, _, scope)| self.allows(&effect.affected, player, *scope))
            .pack();
        effects.sort_by_key(|(_, _, scope)| self.object(scope.host).timestamp);
        let mut size = Some(self.usual_hand_size(player));
        for (_, HandsAndSight { may_look_at: _, set_max_hand_size, raise_max_hand_size }, scope) in
            effects
        {
            match set_max_hand_size {
                Some(Ceiling::Unlimited) => size = None,
                Some(Ceiling::At(amount)) => size = Some(self.amount(amount, scope)),
                None => {}
            }
            if let Some(more) = raise_max_hand_size {
                size = size.map(|size| size.saturating_add(self.amount(more, scope)));
            }
        }
        size.map(|size| size.max(0) as usize)
    }

    /// Whether a player may know which card an object is (CR 400.2, 708.5).
    pub fn can_see(&self, player: PlayerId, id: ObjectId) -> bool {
        let object = self.object(id);
        let by_rule = match object.zone {
            Zone::Library => false,
            // CR 722.4.
            Zone::Hand => object.owner == player || self.pilot(object.owner) == player,
            Zone::Sideboard => object.owner == player,
            Zone::Battlefield | Zone::Stack => {
                !object.marked(Marks::FACE_DOWN)
                    || object.controller == player
                    || self.pilot(object.controller) == player
            }
            _ => !object.marked(Marks::FACE_DOWN),
        };
        by_rule
            || self.extra_of(object).seen_by.contains(&player)
            || self.hands_and_sight().any(|(effect, sight, scope)| {
                let allowed = match &sight.may_look_at {
                    None => false,
                    Some(Viewers::You) => scope.you == player,
                    Some(Viewers::Defined(viewers)) => {
                        self.defined_players(viewers, scope).contains(&player)
                    }
                };
                allowed
                    && effect.affected_zone.contains(object.zone)
                    && self.allows(&effect.affected, id, scope)
            })
    }
}
