//! The state from which a game is played.

use cardc_core::Zone;
use cardc_engine::{Fault, Format, Game, MAX_PLAYERS, Marks, PlayerId};
use cardc_ir::{CardId, Catalog};
use cardc_pool::{Deck, Pool};
use cardc_puzzle::Puzzle;
use cardc_scenario::Scenario;
use serde::{Deserialize, Serialize};

/// A game of two to four decks, before they are shuffled. The first deck's player starts.
pub fn deal<'p>(
    catalog: &'p Catalog,
    format: Format,
    decks: &[&Deck],
    seed: u64,
) -> Result<Game<'p>, Fault> {
    let mut game = Game::new(catalog, format, decks.len(), seed);
    for (deck, player) in decks.iter().zip((0..).map(PlayerId)) {
        let leaders = if format == Format::Commander { Zone::Command } else { Zone::Library };
        game.add_cards(&deck.main, player, Zone::Library)?;
        for &card in &deck.commanders {
            let id = game.add_card(card, player, leaders)?;
            game.object_mut(id).marks.set(Marks::COMMANDER, leaders == Zone::Command);
        }
        game.add_cards(&deck.sideboard, player, Zone::Sideboard)?;
    }
    Ok(game)
}

/// A start as it is saved: whole, so that a saved game needs no other file than its pool.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Start {
    Decks {
        commander: bool,
        decks: Vec<SavedDeck>,
    },
    /// The position of the scenario of this name in this text.
    Scenario {
        name: String,
        text: String,
    },
    Puzzle {
        text: String,
    },
}

/// Each list has runs of one card, in the order that the seed shuffles.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDeck {
    name: String,
    main: Vec<(u16, String)>,
    sideboard: Vec<(u16, String)>,
    commanders: Vec<(u16, String)>,
}

/// A start with its names resolved. Games borrow from it.
pub enum Setup {
    Decks(Pool, Format, Vec<Deck>),
    Scenario(Pool, Box<Scenario>),
    Puzzle(Box<Puzzle>),
}

impl Start {
    pub fn of_decks(pool: &Pool, format: Format, decks: &[&Deck]) -> Self {
        let runs = |cards: &[CardId]| {
            let runs = cards.chunk_by(|a, b| a == b);
            runs.map(|run| (run.len() as u16, pool.scripts().get(run[0]).name.clone())).collect()
        };
        let save = |deck: &&Deck| SavedDeck {
            name: deck.name.clone(),
            main: runs(&deck.main),
            sideboard: runs(&deck.sideboard),
            commanders: runs(&deck.commanders),
        };
        Self::Decks {
            commander: format == Format::Commander,
            decks: decks.iter().map(save).collect(),
        }
    }

    pub fn resolve(&self, pool: &Pool) -> Result<Setup, String> {
        match self {
            Self::Decks { decks, .. } if !(2..=MAX_PLAYERS).contains(&decks.len()) => {
                Err("a game has two to four players".into())
            }
            Self::Decks { commander, decks } => {
                let cards = |runs: &[(u16, String)]| {
                    let mut cards = Vec::new();
                    for (count, name) in runs {
                        cards.extend(std::iter::repeat_n(
                            pool.playable(name).map_err(|error| error.to_string())?,
                            usize::from(*count),
                        ));
                        if cards.len() > cardc_pool::deck::MAX_CARDS as usize {
                            return Err(format!(
                                "a deck is past the limit of {} cards",
                                cardc_pool::deck::MAX_CARDS
                            ));
                        }
                    }
                    Ok(cards)
                };
                let load = |deck: &SavedDeck| {
                    Ok(Deck {
                        name: deck.name.clone(),
                        main: cards(&deck.main)?,
                        sideboard: cards(&deck.sideboard)?,
                        commanders: cards(&deck.commanders)?,
                        ..Deck::default()
                    })
                };
                let format = if *commander { Format::Commander } else { Format::Constructed };
                Ok(Setup::Decks(
                    pool.clone(),
                    format,
                    decks.iter().map(load).collect::<Result<_, String>>()?,
                ))
            }
            Self::Puzzle { text } => match Puzzle::load(text, pool) {
                Ok(puzzle) => Ok(Setup::Puzzle(Box::new(puzzle))),
                Err(found) => {
                    Err(found.into_iter().map(|found| found.message).collect::<Vec<_>>().join("; "))
                }
            },
            Self::Scenario { name, text } => {
                let scenarios = cardc_scenario::parse(text).map_err(|error| error.to_string())?;
                let scenario = scenarios.into_iter().find(|scenario| scenario.name == *name);
                Ok(Setup::Scenario(
                    pool.clone(),
                    Box::new(scenario.ok_or(format!("no scenario is named `{name}`"))?),
                ))
            }
        }
    }
}

impl Setup {
    pub fn game(&self, seed: u64) -> Result<Game<'_>, String> {
        let mut game = match self {
            Self::Decks(pool, format, decks) => {
                deal(pool.catalog(), *format, &Vec::from_iter(decks), seed)
                    .map_err(|fault| fault.to_string())?
            }
            Self::Puzzle(puzzle) => puzzle.game(seed).map_err(|fault| fault.message)?,
            Self::Scenario(pool, scenario) => cardc_scenario::position(scenario, pool)?,
        };
        game.reseed(seed);
        Ok(game)
    }
}
