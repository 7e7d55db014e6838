//! `cardc sim`

mod croupier;
mod game;
mod page;
mod schedule;
mod tables;
mod tally;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use cardc_ai::Kind;

use super::decks::{self, Variant};
use super::options::{Format, Shared};
use super::output::{self, Output, counted};
use super::progress::Progress;
use super::status::{Outcome, Status};
use game::Series;
use schedule::Schedule;
use tally::Tally;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// The number of the next game to be begun.
static NEXT: AtomicU64 = AtomicU64::new(0);

/// Play games between decks, and say which wins more
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cardc sim
  cardc sim elves.dck burn.dck --pool forge/res --games 10000 --cards --report elves.html
  cardc sim decks/ --pool forge/res --players search:50
  cardc sim a.dck b.dck c.dck d.dck --pool forge/res --rules commander")]
pub struct Args {
    /// Decks, or folders of them; more than two play a round robin [default: the built-in decks]
    decks: Vec<PathBuf>,
    /// How many games to play, in all
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    /// With its number, the seed settles each game
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The number of the first game, counted from 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    first_game: u64,
    /// Who plays each deck, or all of them: random, heuristic, search or search:PLAYOUTS
    #[arg(long, value_name = "PLAYER,…", value_delimiter = ',', default_value = "heuristic")]
    players: Vec<Kind>,
    /// Commander seats up to four decks at one table
    #[arg(long, value_enum, default_value_t)]
    rules: Variant,
    /// Compare two players, not the decks: each deck meets itself, with the seats swapped in turn
    #[arg(long)]
    mirror: bool,
    /// Give each card's win rate when drawn, and how often it was cast
    #[arg(long)]
    cards: bool,
    /// Write a page with plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Save every game in this folder [default: only those with errors, in cardc-errors]
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Give each game new decks, drawn at random from the whole pool
    #[arg(long, conflicts_with_all = ["decks", "cards"])]
    random_decks: bool,
    /// Check the state after every action, and the engine's short cuts after one in N [default: 16]
    #[arg(long, value_name = "N", num_args = 0..=1, require_equals = true, default_missing_value = "16")]
    check_invariants: Option<NonZeroUsize>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args, shared: &Shared, out: &mut Output) -> Outcome {
    let pool = shared.pool()?;
    let decks = if args.random_decks {
        Some(Vec::new())
    } else {
        decks::read(&args.decks, &pool, args.rules)?
    };
    let Some(decks) = decks else { return Ok(Status::Faults) };
    let schedule = Schedule::new(&pool, decks, &args)?;
    let end = args
        .first_game
        .checked_add(args.games)
        .ok_or("the number of the last game is too large")?;
    let series = Series::new(&pool, &schedule, &args);

    // Without a handler, Ctrl-C merely ends the program as it usually does.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            output::say(format_args!(
                "stopped; the last game begun was number {}",
                NEXT.load(Ordering::Relaxed).saturating_sub(1)
            ));
            std::process::exit(130);
        }
    });
    NEXT.store(args.first_game, Ordering::Relaxed);
    let (progress, began) = (Progress::new(args.games), Instant::now());
    let take = || {
        NEXT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |number| {
            (number < end).then(|| number + 1)
        })
        .ok()
    };
    let parts = rayon::broadcast(|_| {
        let (mut tally, mut croupier) = (Tally::new(&schedule), series.croupier());
        while !INTERRUPTED.load(Ordering::Relaxed)
            && let Some(number) = take()
        {
            series.play(number, &mut croupier, &mut tally);
            progress.advance(1);
        }
        tally
    });
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);
    let tally = parts.into_iter().fold(Tally::new(&schedule), Tally::merge);

    let results = tally.results(&schedule, &pool, seconds);
    match args.format {
        Format::Json => out.json(&results)?,
        Format::Human => tables::print(&results, out)?,
    }
    out.flush()?;
    if tally.games < args.games {
        output::say(format_args!("interrupted after {}", counted(tally.games as usize, "game")));
    }
    for (number, cause) in &tally.first_errors {
        output::error(format_args!("game {number}: {cause}"));
        let path = series.save(*number, args.save.as_deref().unwrap_or("cardc-errors".as_ref()))?;
        output::say(format_args!("  saved as {}", path.display()));
    }
    if let Some(folder) = &args.save {
        use rayon::prelude::*;
        (args.first_game..args.first_game + tally.games)
            .into_par_iter()
            .try_for_each(|number| series.save(number, folder).map(drop))?;
    }
    if let Some(path) = &args.report {
        cardc_lint::fix::write_atomically(path, page::render(&results).as_bytes())
            .map_err(|error| format!("{}: cannot be written: {error}", path.display()))?;
    }
    Ok(Status::faults_if(tally.errors > 0))
}
