//! A player who could go on for ever must at some point do something else (CR 731.3).

use cardc_engine::{Act, Game};

/// Counts what a player has done in this turn, and runs out at `MOST`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patience<const MOST: u16> {
    turn: u16,
    used: u16,
}

impl<const MOST: u16> Patience<MOST> {
    /// Says whether there is any left, and uses it.
    #[inline]
    pub fn spend(&mut self, game: &Game<'_>) -> bool {
        let used = if self.turn == game.turn.number { self.used } else { 0 };
        *self = Self { turn: game.turn.number, used: used.saturating_add(1) };
        used < MOST
    }

    /// A play becomes a pass if there is none left for it.
    #[inline]
    pub fn allow(&mut self, game: &Game<'_>, act: Act) -> Act {
        if matches!(act, Act::Play(_)) && !self.spend(game) { Act::PASS } else { act }
    }
}
