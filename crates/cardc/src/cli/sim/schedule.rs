//! Who meets whom in each game.

use std::borrow::Cow;

use cardc_ai::{Dice, Kind};
use cardc_engine::MAX_PLAYERS;
use cardc_pool::{Deck, Pool};
use cardc_replay::RandomDecks;

use super::Args;
use crate::cli::decks::Variant;

/// What wins are counted for: a deck with its player, or in a mirror match a player.
pub struct Entrant {
    pub name: String,
    pub player: Kind,
}

pub struct Schedule<'p> {
    pub entrants: Vec<Entrant>,
    /// How many sit at one table.
    pub seats: usize,
    decks: Decks<'p>,
}

enum Decks<'p> {
    /// One for each entrant.
    Own(Vec<Deck>),
    /// Each in turn, for both entrants.
    Mirrored(Vec<Deck>),
    Random(RandomDecks<'p>),
}

impl<'p> Schedule<'p> {
    pub fn new(pool: &'p Pool, mut decks: Vec<Deck>, args: &Args) -> Result<Self, String> {
        let by_player = args.mirror || args.random_decks;
        if decks.len() == 1 && !by_player {
            decks.push(decks[0].clone());
        }
        let count = if by_player { 2 } else { decks.len() };
        let players = match &args.players[..] {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => vec![*first; count],
            players if players.len() == count => players.to_vec(),
            players => {
                return Err(format!(
                    "--players names {} players, and takes one for all or {count}",
                    players.len()
                ));
            }
        };
        let name =
            |at: usize| if by_player { players[at].to_string() } else { decks[at].name.clone() };
        let entrants =
            (0..count).map(|at| Entrant { name: name(at), player: players[at] }).collect();
        let seats = if args.rules == Variant::Commander { count.min(MAX_PLAYERS) } else { 2 };
        let decks = match (args.random_decks, args.mirror) {
            (true, _) => Decks::Random(RandomDecks::new(pool)?),
            (_, true) => Decks::Mirrored(decks),
            _ => Decks::Own(decks),
        };
        Ok(Self { entrants, seats, decks })
    }

    /// Whether each entrant has one deck for all games.
    pub fn has_own_decks(&self) -> bool {
        matches!(self.decks, Decks::Own(_))
    }

    /// The entrants of a game in turn order, each with their deck. Every entrant starts once before
    /// any starts again, and meets each other one at either seat before it meets any again.
    pub fn table(&self, game: u64, dice: &mut Dice) -> (Vec<usize>, Vec<Cow<'_, Deck>>) {
        let count = self.entrants.len() as u64;
        let (first, gap) = (game % count, game / count % (count - 1));
        let others =
            (0..self.seats as u64 - 1).map(|nth| (first + 1 + (gap + nth) % (count - 1)) % count);
        let entrants: Vec<usize> =
            std::iter::once(first).chain(others).map(|at| at as usize).collect();
        let deck = |&entrant: &usize| match &self.decks {
            Decks::Own(decks) => Cow::Borrowed(&decks[entrant]),
            Decks::Mirrored(decks) => {
                Cow::Borrowed(&decks[(game / 2 % decks.len() as u64) as usize])
            }
            Decks::Random(source) => Cow::Owned(source.draw(dice)),
        };
        let decks = entrants.iter().map(deck).collect();
        (entrants, decks)
    }
}
