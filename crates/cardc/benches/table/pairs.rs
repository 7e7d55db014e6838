//! The three pairs of decks that the baseline was measured on.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use cardc_pool::Pool;

use crate::growth::{Cost, Task, measure};
use crate::setup::{after_ten_turns, deck_files, pair, shared};

/// DeepScry at 885214ba: turns a second with random and with its heuristic players, and µs for a clone.
const BASELINE: [(&str, f64, f64, f64); 3] = [
    ("welcome", 16_805.0, 28_763.0, 52.0),
    ("old-school", 27_760.0, 29_041.0, 56.0),
    ("robots", 24_072.0, 21_941.0, 77.0),
];

/// A shared machine is slow for many seconds on end, so each figure is taken once in each round.
const ROUNDS: usize = 10;

/// What is measured of one pair.
#[derive(Clone, Copy)]
struct Row {
    random: f64,
    heuristic: f64,
    on_two_threads: f64,
    /// What the machine gives two programs that share nothing, which threads cannot beat.
    in_two_processes: f64,
    clone: f64,
    load: Cost,
}

impl Row {
    fn measure(forge: &Path, pool: &Pool, name: &str) -> Self {
        Self {
            random: pace(forge, name, "random", 1),
            on_two_threads: pace(forge, name, "random", 2),
            in_two_processes: std::thread::scope(|scope| {
                let runs = [(); 2].map(|()| scope.spawn(|| pace(forge, name, "random", 1)));
                runs.map(|run| run.join().unwrap()).iter().sum()
            }),
            heuristic: pace(forge, name, "heuristic", 1),
            clone: clone_time(pool, name),
            load: measure(&Task::Play { pool: forge, pair: name, games: 1 }, 1),
        }
    }

    fn best(self, other: Self) -> Self {
        Self {
            random: self.random.max(other.random),
            heuristic: self.heuristic.max(other.heuristic),
            on_two_threads: self.on_two_threads.max(other.on_two_threads),
            in_two_processes: self.in_two_processes.max(other.in_two_processes),
            clone: self.clone.min(other.clone),
            load: self.load.quicker(other.load),
        }
    }
}

/// Turns a second of `cardc sim`, or of the build of it that `CARDC_PROGRAM` names.
fn pace(forge: &Path, name: &str, players: &str, threads: usize) -> f64 {
    let program = std::env::var_os("CARDC_PROGRAM");
    let mut sim = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_cardc").into()));
    sim.arg("sim")
        .arg("--pool")
        .arg(forge)
        .args(deck_files(&shared(&format!("bench/{name}")).unwrap()));
    sim.args(["--seed", "1", "--format", "json", "--players", players]);
    sim.args(["--games", &(3_000 * threads).to_string(), "--threads", &threads.to_string()]);
    let output = sim.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let row: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    row["turns"].as_f64().unwrap() / row["seconds"].as_f64().unwrap()
}

/// The mean µs to clone and drop a game, over 100 games.
fn clone_time(pool: &Pool, name: &str) -> f64 {
    let decks = pair(pool, name);
    let games: Vec<_> = (0..100).map(|number| after_ten_turns(pool, &decks, number)).collect();
    let began = Instant::now();
    games.iter().for_each(|game| (0..1_000).for_each(|_| drop(black_box(game.clone()))));
    began.elapsed().as_secs_f64() * 10.0
}

pub fn print(forge: &Path) {
    let pool = Pool::load(&[forge]).unwrap();
    let round = |_| BASELINE.map(|(name, ..)| Row::measure(forge, &pool, name));
    let best = |a: [Row; 3], b: [Row; 3]| std::array::from_fn(|at| a[at].best(b[at]));
    let rows = (0..ROUNDS).map(round).reduce(best).unwrap();
    println!(
        "| pair | random, turns a second | heuristic, turns a second | clone and drop | 2 threads (2 processes) | load and one game |"
    );
    println!("| --- | --- | --- | --- | --- | --- |");
    for ((name, their_random, their_heuristic, their_clone), row) in BASELINE.into_iter().zip(rows)
    {
        let beside =
            |ours: f64, theirs: f64| format!("{ours:.0} ({:.1} × {theirs})", ours / theirs);
        println!(
            "| {name} | {} | {} | {:.2} µs ({their_clone}) | {:.2} × ({:.2}) | {} |",
            beside(row.random, their_random),
            beside(row.heuristic, their_heuristic),
            row.clone,
            row.on_two_threads / row.random,
            row.in_two_processes / row.random,
            row.load,
        );
    }
    println!();
}
