//! The pools, decks and games that the benchmarks use.

use std::path::{Path, PathBuf};

use cardc_ai::{Computer, Dice, Kind, Table};
use cardc_engine::{Format, Game};
use cardc_pool::{Deck, Pool};

/// A path in the corpus (`CARDC_SHARED`, or `../shared`), if it is there.
pub fn shared(path: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    Some(std::env::var_os("CARDC_SHARED").map_or_else(beside, PathBuf::from).join(path))
        .filter(|path| path.exists())
}

/// The `.dck` files under a folder, in order.
pub fn deck_files(folder: &Path) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = paths.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "dck")).collect()
}

/// One of the corpus's pairs of decks, or without the corpus the built-in pair.
pub fn pair(pool: &Pool, name: &str) -> Vec<Deck> {
    match shared(&format!("bench/{name}")) {
        Some(folder) => {
            deck_files(&folder).iter().map(|path| Deck::read(path, pool).unwrap()).collect()
        }
        None => Deck::built_in(pool).map(Result::unwrap).collect(),
    }
}

fn begin<'p>(pool: &'p Pool, decks: &[Deck], kind: Kind, number: u64) -> (Game<'p>, Table) {
    let mut dice = Dice::of(1, number);
    let format =
        if decks[0].commanders.is_empty() { Format::Constructed } else { Format::Commander };
    let game =
        cardc_replay::deal(pool.catalog(), format, &Vec::from_iter(decks), dice.seed()).unwrap();
    let players = decks.iter().map(|_| Computer::new(kind, dice.seed())).collect();
    (game, Table::new(players, ()))
}

/// A game played to its end, or as far as a fault lets it go.
pub fn play<'p>(pool: &'p Pool, decks: &[Deck], kind: Kind, number: u64) -> Game<'p> {
    let (mut game, mut table) = begin(pool, decks, kind, number);
    table.play_out(&mut game, || Ok(begin(pool, decks, kind, number).0)).ok();
    game
}

pub fn after_ten_turns<'p>(pool: &'p Pool, decks: &[Deck], number: u64) -> Game<'p> {
    let (mut game, mut table) = begin(pool, decks, Kind::Random, number);
    while game.turn.number <= 10 && game.outcome.is_none() {
        table.advance(&mut game).unwrap();
    }
    game
}
