//! Priority (CR 117).

use super::Progress;
use crate::Play;
use crate::layers::Moment;
use crate::prelude::*;

impl Rules<'_, '_> {
    /// CR 117.5. Says whether anything happened.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Flow<bool> {
        let is_settled = self.is_calm()
            && self.happening().is_empty()
            && self.is_checked()
            && self.turn.fault.is_none()
            && !self.layers.awaits_check
            && self.triggering.pending.is_empty()
            && !self.index.triggers.topics.intersects(EventKind::State.topic());
        if is_settled { Ok(false) } else { self.settle_in_rounds() }
    }

    #[inline(never)]
    fn settle_in_rounds(&mut self) -> Flow<bool> {
        let mut happened = false;
        loop {
            self.catch_up()?;
            if let Some(fault) = self.turn.fault {
                return Err(fault.into());
            }
            if !self.check_state_based_actions()? {
                if self.layers.awaits_check {
                    self.run_endings(Moment::Settled)?;
                }
                self.collect_state_triggers()?;
                if self.triggering.pending.is_empty() {
                    return Ok(happened);
                }
                self.stack_pending_triggers()?;
            }
            happened = true;
            self.go_round()?;
        }
    }

    /// Offers priority once, or with `goes_round` until somebody acts or all have passed.
    #[inline(always)]
    pub(super) fn offer_priority(&mut self, goes_round: bool) -> Flow {
        let resting = self.lulls();
        loop {
            let player = self.turn.priority;
            if self.is_playing(player) {
                self.game.turn.decisions += 1;
                // A pass is told from the answer where it lies, without copying a play that is not there.
                if !resting.contains(player) {
                    match &self.agent.act(self.game, player) {
                        Ok(Act::Pass(lull)) => self.game.casting.lulls.add(*lull),
                        Ok(Act::Play(play)) => return self.take_priority(player, play),
                        Err(halt) => return Err(*halt),
                    }
                }
                self.game.turn.passes += 1;
            }
            self.game.casting.priority_passed();
            if self.turn.passes >= self.player_count() {
                self.game.turn.progress =
                    if self.stack.is_empty() { Progress::EndStep } else { Progress::Resolve };
                return Ok(());
            }
            self.game.turn.priority = self.next_player(player);
            if !goes_round {
                return Ok(());
            }
        }
    }

    #[inline(never)]
    fn take_priority(&mut self, player: PlayerId, play: &Play) -> Flow {
        self.spend(100)?;
        if self.attempt(player, play)? {
            self.game.turn.rounds = 0;
            self.game.turn.give_priority(player);
        }
        Ok(())
    }

    /// Has the game settle again before priority is offered, after a change from outside the rules.
    pub fn unsettle(&mut self) {
        self.game.casting.lulls.disturb(Aspects::all());
        if self.turn.progress == Progress::Priority {
            self.game.turn.give_priority(self.turn.priority);
        }
    }
}
