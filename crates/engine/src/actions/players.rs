//! Actions on players: life, winning and losing.

use crate::prelude::*;

impl Rules<'_, '_> {
    /// Gives how much was gained.
    pub fn gain_life(&mut self, player: PlayerId, amount: i32) -> Flow<i32> {
        Ok(if amount > 0 {
            self.perform(Event::GainLife { player, amount })?.map_or(0, Event::amount)
        } else {
            0
        })
    }

    /// Gives how much was lost.
    pub fn lose_life(&mut self, player: PlayerId, amount: i32) -> Flow<i32> {
        let event = Event::LoseLife { player, amount, by_damage: false };
        Ok(if amount > 0 { self.perform(event)?.map_or(0, Event::amount) } else { 0 })
    }

    /// Players lose at the same time (CR 104.3). Says whether anything came of it.
    pub fn lose(&mut self, losers: &[(PlayerId, LossReason)]) -> Flow<bool> {
        let mut leaving = SmallVec::<[(PlayerId, LossReason); MAX_PLAYERS]>::new();
        let mut replaced = false;
        for &(player, reason) in losers {
            let event = Event::Lose { player, reason };
            let certain = matches!(reason, LossReason::Conceded | LossReason::OpponentWon);
            if !self.is_playing(player) || !certain && self.forbids(&event) {
                continue;
            }
            if certain || self.replace(event)?.is_some() {
                leaving.push((player, reason))
            } else {
                replaced = true
            }
        }
        self.simultaneously(|rules| {
            rules.remember_listeners();
            for &(player, reason) in &leaving {
                rules.unseat(player, reason);
                rules.announce(Event::Lose { player, reason })?;
            }
            match *rules.players() {
                [] => rules.end_game(Outcome::Draw(DrawReason::AllLost)),
                [winner] => rules.end_game(Outcome::Won(winner)),
                _ => leaving.iter().try_for_each(|&(player, _)| rules.leave_game(player)),
            }
        })?;
        Ok(replaced || !leaving.is_empty())
    }

    /// CR 104.2b.
    pub fn win(&mut self, player: PlayerId) -> Flow {
        if self.is_playing(player) && self.propose(Event::Win { player })?.is_some() {
            let others: Vec<_> = self
                .opponents(player)
                .iter()
                .map(|&other| (other, LossReason::OpponentWon))
                .collect();
            self.lose(&others)?;
        }
        Ok(())
    }

    pub(crate) fn end_game(&mut self, outcome: Outcome) -> Flow {
        self.game.outcome = Some(outcome);
        Err(Halt::Over)
    }

    /// CR 800.4a.
    fn leave_game(&mut self, player: PlayerId) -> Flow {
        let leaves = |object: &&Object| match object.kind {
            ObjectKind::Ability => object.controller == player,
            // What a departed player's spells did lasts as long as it would have (CR 800.4m).
            ObjectKind::Effect => false,
            _ => object.owner == player,
        };
        for id in
            self.all_objects().iter().filter(leaves).map(|object| object.id).collect::<Vec<_>>()
        {
            let (change, was_permanent) =
                (self.moving(id, Zone::Nowhere), self.permanent(id).is_some());
            self.left_combat(id);
            self.remove_from_game(id);
            if was_permanent {
                self.announce(Move { new: self.current(id), why: Why::Rule, ..change })?;
            }
        }
        self.end_control_by(player);
        self.pass_on_designations(player)?;
        self.refresh();
        let zones = Zones::BATTLEFIELD.with(Zone::Stack);
        let left: Objects =
            self.objects_in(zones).filter(|&id| self.object(id).controller == player).collect();
        self.move_to(&left, Zone::Exile, Why::Rule).map(drop)
    }
}
