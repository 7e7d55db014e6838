//! The player that every engine can be measured with.

use cardc_engine::{Choice, Decision, Game, Options, Play, PlayerId, Purpose};

use crate::Dice;
use crate::patience::Patience;

/// With an ability that costs nothing, it would put more on the stack than ever resolves.
const MOST_PLAYS_IN_A_TURN: u16 = 100;

#[derive(Clone, Debug)]
pub struct Random {
    dice: Dice,
    patience: Patience<MOST_PLAYS_IN_A_TURN>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), patience: Patience::default() }
    }

    /// Passes 3 times in 10, and else picks a play uniformly.
    #[inline]
    pub fn act(&mut self, game: &Game<'_>, player: PlayerId) -> Option<Play> {
        // One roll settles both, so that later rolls do not depend on what the game had to look at.
        let roll = self.dice.seed();
        let passes = roll < u64::MAX / 10 * 3 || game.is_in_lull(player);
        if passes { None } else { self.play(game, player, roll) }
    }

    #[inline(never)]
    fn play(&mut self, game: &Game<'_>, player: PlayerId, roll: u64) -> Option<Play> {
        game.random_play(player, roll).filter(|_| self.patience.spend(game))
    }

    /// Keeps its first hand, and attacks or blocks with a creature half the time.
    #[inline]
    pub fn decide(&mut self, decision: &Decision<'_>) -> usize {
        match (decision.purpose, decision.options) {
            (Purpose::KeepHand, _) => 0,
            (
                Purpose::Attack(_) | Purpose::Block(_),
                Options::List([others @ .., Choice::Done]),
            ) => {
                if self.dice.below(2) == 0 {
                    others.len()
                } else {
                    self.dice.below(others.len())
                }
            }
            (_, options) => self.dice.below(options.count()),
        }
    }
}
