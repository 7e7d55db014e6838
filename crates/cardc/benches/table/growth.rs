//! Time and memory of whole processes, as the pool and the number of games grow.

use std::fmt;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use cardc_ai::Kind;
use cardc_lint::Checker;
use cardc_pool::Pool;

use crate::setup::{pair, play};

/// The word by which the benchmark runs itself on one task.
pub const CHILD: &str = "child";

/// Enough runs for the last to find all the files cached.
const CACHING_RUNS: usize = 8;

/// What a process does, on one thread.
pub enum Task<'a> {
    Play { pool: &'a Path, pair: &'a str, games: u64 },
    Check { pool: &'a Path },
}

#[derive(Clone, Copy)]
pub struct Cost {
    seconds: f64,
    /// Known only on Linux.
    mebibytes: Option<f64>,
}

impl Cost {
    pub fn quicker(self, other: Self) -> Self {
        if other.seconds < self.seconds { other } else { self }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.seconds)?;
        self.mebibytes.map_or(Ok(()), |memory| write!(f, ", {memory:.0} MiB"))
    }
}

/// The quickest of some runs.
pub fn measure(task: &Task<'_>, runs: usize) -> Cost {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(CHILD).env("RAYON_NUM_THREADS", "1");
    match task {
        Task::Play { pool, pair, games } => {
            command.arg(pool).args([pair, games.to_string().as_str()])
        }
        Task::Check { pool } => command.arg(pool),
    };
    let run = |_| {
        let began = Instant::now();
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let kibibytes = String::from_utf8_lossy(&output.stdout).trim().parse::<f64>().ok();
        Cost {
            seconds: began.elapsed().as_secs_f64(),
            mebibytes: kibibytes.map(|peak| peak / 1024.0),
        }
    };
    (0..runs).map(run).reduce(Cost::quicker).unwrap()
}

/// Does a task, and prints the peak of its memory.
pub fn child(words: &[String]) {
    let pool = Pool::load(&words[..1]).unwrap();
    if let [_, name, games] = words {
        let decks = pair(&pool, name);
        (0..games.parse().unwrap())
            .for_each(|number| drop(play(&pool, &decks, Kind::Random, number)));
    } else {
        let (scripts, checker) = (pool.scripts(), Checker::new(&pool, &[]));
        let ids: Vec<_> = scripts.visible().collect();
        checker.check_all(&ids);
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    println!("{}", peak.unwrap_or_default());
    // The program does not take its pool apart on leaving either.
    std::mem::forget(pool);
}

/// The corpus's scripts, with each card also under nine other names.
fn write_tenfold(forge: &Path, folder: &Path) {
    let pool = Pool::load(&[forge]).unwrap();
    let scripts = pool.scripts();
    for id in scripts.visible() {
        let (script, is_card) = (scripts.get(id), scripts.cards().contains(&id.0));
        let path = script.path().strip_prefix(forge).unwrap();
        for copy in 0..if is_card { 10 } else { 1 } {
            let path = folder.join(copy.to_string()).join(path);
            let name = if copy == 0 { "Name:".into() } else { format!("Name:Copy{copy} ") };
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, script.text().replace("Name:", &name)).unwrap();
        }
    }
}

pub fn print(forge: &Path) {
    let tenfold = tempfile::tempdir().unwrap();
    write_tenfold(forge, tenfold.path());
    let play = |pool, games, runs| measure(&Task::Play { pool, pair: "welcome", games }, runs);
    let check = |pool| measure(&Task::Check { pool }, 3);
    println!("| on one thread | as it is | grown |\n| --- | --- | --- |");
    println!(
        "| load the pool, and one 10 times its size | {} | {} |",
        play(forge, 1, CACHING_RUNS),
        play(tenfold.path(), 1, CACHING_RUNS)
    );
    println!("| check them | {} | {} |", check(forge), check(tenfold.path()));
    println!(
        "| play 1,000 games, and a million | {} | {} |",
        play(forge, 1_000, 1),
        play(forge, 1_000_000, 1)
    );
}
