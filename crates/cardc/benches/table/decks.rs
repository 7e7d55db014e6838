//! The pace of random players over all the playable decks of the corpus.

use std::path::Path;
use std::time::Instant;

use cardc_ai::Kind;
use cardc_pool::{Deck, Pool};

use crate::setup::{deck_files, pair, play};

/// Turns a second. The first game is not timed, as it compiles the tokens and rule cards.
fn pace(pool: &Pool, decks: &[Deck], games: u64) -> f64 {
    play(pool, decks, Kind::Random, 0);
    let began = Instant::now();
    let turns =
        (1..=games).map(|number| f64::from(play(pool, decks, Kind::Random, number).turn.number));
    turns.sum::<f64>() / began.elapsed().as_secs_f64()
}

/// Each table of decks with its pace, the slowest first.
fn paces<'d>(
    pool: &Pool,
    tables: impl Iterator<Item = &'d [Deck]>,
    games: u64,
) -> Vec<(f64, &'d [Deck])> {
    let mut paces: Vec<_> = tables.map(|table| (pace(pool, table, games), table)).collect();
    paces.sort_by(|a, b| a.0.total_cmp(&b.0));
    paces
}

pub fn print(forge: &Path) {
    let pool = Pool::load(&[forge]).unwrap();
    let decks = deck_files(&forge.join("decks"))
        .into_iter()
        .filter_map(|path| Deck::read(&path, &pool).ok());
    let (mut plain, commander): (Vec<_>, Vec<_>) =
        decks.partition(|deck| deck.commanders.is_empty());
    plain.retain(|deck| deck.main.len() == 60);

    // `welcome` plays after each pair, so that both meet the same noise.
    let welcome = pair(&pool, "welcome");
    let tables = plain.chunks_exact(2).flat_map(|pair| [pair, &welcome]);
    let (welcomes, pairs): (Vec<_>, Vec<_>) =
        paces(&pool, tables, 100).into_iter().partition(|it| std::ptr::eq(it.1, &welcome[..]));
    let [median, welcome] = [&pairs, &welcomes].map(|paces| paces[paces.len() / 2].0);
    println!(
        "The median of {} pairs of 60-card decks plays {median:.0} turns a second, {:.2} of `welcome`'s.",
        pairs.len(),
        median / welcome
    );
    let tables = paces(&pool, commander.chunks_exact(4), 20);
    if let Some((median, _)) = tables.get(tables.len() / 2) {
        println!("The median of {} four-player Commander tables plays {median:.0}.", tables.len());
    }
    println!("\n| the slowest pairs | turns a second |\n| --- | --- |");
    for (pace, decks) in pairs.iter().take(10) {
        println!("| {} and {} | {pace:.0} |", decks[0].name, decks[1].name);
    }
    println!();
}
