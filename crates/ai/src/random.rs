//! The player that every engine can be measured with.

use cardc_engine::{Choice, Decision, Game, Options, Play, PlayerId, Purpose};

use crate::Dice;
use crate::patience::Patience;

/// With an ability that costs nothing, it would put more on the stack than ever resolves.
const MOST_PLAYS_IN_A_TURN: u16 = 100;

#[derive(Clone, Debug)]
pub struct Random {
    dice: Dice,
    /// For the latest priority.
    roll: u64,
    patience: Patience<MOST_PLAYS_IN_A_TURN>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), roll: 0, patience: Patience::default() }
    }

    /// Passes 3 times in 10, and else has a play picked uniformly. One roll settles both, so that later
    /// rolls do not depend on what the game has had to look at.
    #[inline]
    pub fn passes_at_once(&mut self, game: &Game<'_>, player: PlayerId) -> bool {
        self.roll = self.dice.seed();
        self.roll < u64::MAX / 10 * 3 || game.is_in_lull(player)
    }

    #[inline]
    pub fn play(&mut self, game: &Game<'_>, player: PlayerId) -> Option<Play> {
        game.random_play(player, self.roll).filter(|_| self.patience.spend(game))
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
