//! Setting up one game after another with little work.

use cardc_engine::{Fault, Format, Game};
use cardc_ir::Catalog;
use cardc_pool::Deck;
use cardc_replay::deal;

/// How many orders of decks are kept as they are dealt.
const MOST_KEPT: usize = 16;

/// One thread's table. A game is copied from one that has the same decks, into the room that the last one took.
pub struct Croupier<'p> {
    catalog: &'p Catalog,
    format: Format,
    /// Each with the places of its decks, by seat.
    kept: Vec<(Vec<usize>, Game<'p>)>,
    pub game: Game<'p>,
}

impl<'p> Croupier<'p> {
    pub fn new(catalog: &'p Catalog, format: Format, seats: usize) -> Self {
        Self { catalog, format, kept: Vec::new(), game: Game::new(catalog, format, seats, 0) }
    }

    /// Makes its game a new one. Decks that will meet again have `places`, which tell them from any others.
    pub fn deal(
        &mut self,
        decks: &[&Deck],
        places: Option<&[usize]>,
        seed: u64,
    ) -> Result<(), Fault> {
        if let Some((_, dealt)) = self.kept.iter().find(|kept| Some(&kept.0[..]) == places) {
            self.game.clone_from(dealt);
            self.game.reseed(seed);
            return Ok(());
        }
        match deal(self.catalog, self.format, decks, seed) {
            Ok(game) => self.game = game,
            Err(fault) => {
                self.game = Game::new(self.catalog, self.format, decks.len(), seed);
                return Err(fault);
            }
        }
        if let Some(places) = places.filter(|_| self.kept.len() < MOST_KEPT) {
            self.kept.push((places.to_vec(), self.game.clone()));
        }
        Ok(())
    }
}
