//! The player that every engine can be measured with.

use cardc_engine::{Act, Choice, Decision, Game, Options, PlayerId, Purpose};

use crate::Dice;
use crate::patience::Patience;

/// With an ability that costs nothing, it would put more on the stack than ever resolves.
const MOST_PLAYS_IN_A_TURN: u16 = 100;

#[derive(Clone, Debug)]
pub struct Random {
    dice: Dice,
    seed: u64,
    patience: Patience<MOST_PLAYS_IN_A_TURN>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self { seed: dice.seed(), dice, patience: Patience::default() }
    }

    /// The roll for a priority. It depends on no other, and so not on what the game has had to look at.
    #[inline]
    fn roll(&self, game: &Game<'_>) -> u64 {
        Dice::nth(self.seed, game.turn.decisions)
    }

    /// Passes 3 times in 10, and else has a play picked uniformly. One roll settles both.
    #[inline]
    pub fn passes_at_once(&self, game: &Game<'_>) -> bool {
        self.roll(game) < u64::MAX / 10 * 3
    }

    #[inline]
    pub fn play(&mut self, game: &Game<'_>, player: PlayerId) -> Act {
        self.patience.allow(game, game.random_play(player, self.roll(game)))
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
