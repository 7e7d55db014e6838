//! Extra turns, and turns and steps that are skipped (CR 500.7, 614.10).

use std::sync::Arc;

use crate::dispatch::Delayed;
use crate::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct ExtraTurn {
    pub player: PlayerId,
    pub skips_untap: bool,
    pub no_schemes: bool,
    /// A delayed trigger that waits in that turn only.
    pub trigger: Option<(AbilityId, Arc<Origin>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct ExtraStep {
    pub step: Step,
    /// A delayed trigger that is created as it begins.
    pub trigger: Option<(AbilityId, Arc<Origin>)>,
}

/// One player's control of another (CR 722).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Puppetry {
    pub player: PlayerId,
    pub controller: PlayerId,
    /// It is for a combat phase rather than a turn.
    pub combat: bool,
    /// The turn in which it applies, once that has come, and which of the turn's combats.
    pub during: Option<(u16, u8)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub player: PlayerId,
    /// With no steps, it is a whole turn.
    pub steps: Steps,
    /// It is used up by the first that it skips.
    pub once: bool,
    /// It holds only in the turn that brings the player's [`Player::turns_taken`] to this.
    pub turn: Option<u16>,
}

impl Game<'_> {
    /// Whether a player controls another, or is to.
    #[inline]
    pub fn has_puppets(&self) -> bool {
        !self.turn.puppetry.is_empty()
    }

    /// Who makes a player's choices: they do, unless another player controls them (CR 722.5).
    #[inline]
    pub fn pilot(&self, player: PlayerId) -> PlayerId {
        if self.has_puppets() { self.puppeteer(player) } else { player }
    }

    #[cold]
    fn puppeteer(&self, player: PlayerId) -> PlayerId {
        let turn = &self.turn;
        let applies = |control: &&Puppetry| {
            control.player == player
                && self.is_playing(control.controller)
                && control.during.is_some_and(|(number, combat)| {
                    number == turn.number
                        && (!control.combat || turn.step.is_combat() && combat == turn.combats)
                })
        };
        turn.puppetry.iter().rfind(applies).map_or(player, |control| control.controller)
    }

    /// Starts what has waited for the turn, or the combat phase, that the active player begins.
    #[inline]
    pub(super) fn begin_puppetry(&mut self, combat: bool) {
        let super::Turn { puppetry, number, active, combats, .. } = &mut self.turn;
        puppetry.retain(|control| control.during.is_none_or(|during| during.0 == *number));
        for control in puppetry
            .iter_mut()
            .filter(|control| (control.player, control.combat) == (*active, combat))
        {
            control.during.get_or_insert((*number, *combats));
        }
    }

    /// Creates a delayed trigger that waits in this turn only.
    #[inline]
    pub(super) fn await_this_turn(&mut self, trigger: Option<(AbilityId, Arc<Origin>)>) {
        if let Some((ability, origin)) = trigger {
            let now = self.turn.number;
            self.add_delayed_trigger(Delayed {
                ability,
                origin,
                turns: (now, now),
                turn_of: None,
                recurring: false,
            });
        }
    }

    /// Whether a step, or with `None` a turn, is skipped, which may use up the effect that says so.
    #[inline]
    pub(super) fn is_skipped(&mut self, player: PlayerId, step: Option<Step>) -> bool {
        !self.turn.skips.is_empty() && self.use_skip(player, step)
    }

    #[cold]
    fn use_skip(&mut self, player: PlayerId, step: Option<Step>) -> bool {
        let fits = |skip: &Skip| {
            skip.player == player
                && step.map_or(skip.steps.is_empty(), |step| skip.steps.contains(step))
                && skip.turn.is_none_or(|turn| turn == self.player(player).turns_taken)
        };
        let Some(at) = self.turn.skips.iter().position(fits) else { return false };
        if self.turn.skips[at].once {
            self.turn.skips.remove(at);
        }
        true
    }

    pub(super) fn begin_extra_turn(
        &mut self,
        ExtraTurn { player, skips_untap, no_schemes, trigger }: ExtraTurn,
    ) {
        if let Some(variants) = self.variants.as_mut().filter(|_| no_schemes) {
            variants.schemeless_turn = Some(self.turn.number);
        }
        if skips_untap {
            self.turn.skips.push(Skip {
                player,
                steps: Step::Untap.into(),
                once: true,
                turn: None,
            });
        }
        self.await_this_turn(trigger);
    }
}
