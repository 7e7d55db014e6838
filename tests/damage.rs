//! Scripts, decks, puzzles and scenarios that have been damaged at random are reported, and crash
//! nothing. Those that are still valid are played.
//!
//! With `CARDC_FUZZ_SECONDS`, each test goes on with further seeds for that long, starting from
//! `CARDC_FUZZ_SEED`. `--nocapture` shows how far it got.

mod harm;

use std::cell::Cell;
use std::io::Write;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use cardc_ai::{Computer, Kind, Table};
use cardc_ir::CardId;
use cardc_lint::{Checker, fix};
use cardc_pool::files::{OtherKind, Storage};
use cardc_pool::{Contents, Deck, Pool, Role, ScriptFile};
use cardc_puzzle::Puzzle;
use cardc_scenario::catch_panic;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

use crate::support::{Sandbox, shared};
use harm::{damaged, grafted};

/// Ends the tests, showing the last input that it was sent, if that hangs.
fn watchdog() -> Sender<String> {
    const PATIENCE: Duration = Duration::from_secs(600);
    let (sender, inputs) = channel();
    std::thread::spawn(move || {
        let mut last = String::new();
        loop {
            match inputs.recv_timeout(PATIENCE) {
                Ok(input) => last = input,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        // Not `eprintln!`, whose output the test harness would hold back.
        std::io::stderr().write_all(format!("this input hangs: {last}\n").as_bytes()).unwrap();
        std::process::exit(1);
    });
    sender
}

fn fuzz<S: Strategy>(inputs: S, cases: u32, test: impl Fn(S::Value) -> TestCaseResult) {
    let setting = |name| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let (start, first) = (Instant::now(), setting("CARDC_FUZZ_SEED").unwrap_or(1));
    let time = Duration::from_secs(setting("CARDC_FUZZ_SECONDS").unwrap_or(0));
    let watchdog = watchdog();
    let test = |input| {
        watchdog.send(format!("{input:?}")).unwrap();
        test(input)
    };
    for seed in first.. {
        let rng_seed = RngSeed::Fixed(seed);
        let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
        if let Err(failure) = TestRunner::new(config).run(&inputs, test) {
            panic!("with CARDC_FUZZ_SEED={seed}: {:.4000}", failure.to_string());
        }
        if start.elapsed() >= time {
            return println!(
                "{} cases, seeds {first} to {seed}",
                (seed + 1 - first) * u64::from(cases)
            );
        }
    }
}

fn either<'s>(
    samples: &'s [&'s str],
    bar: char,
    equals: char,
) -> impl Strategy<Value = String> + 's {
    let both = (any::<bool>(), damaged(samples), grafted(samples, bar, equals));
    both.prop_map(|(is_damaged, damaged, grafted)| if is_damaged { damaged } else { grafted })
}

fn texts(pool: &Pool) -> Vec<&str> {
    pool.scripts().visible().map(|id| pool.scripts().get(id).text()).collect()
}

fn scripts_survive(pool: &Pool, rounds: u32) {
    let (checker, samples) = (Checker::new(pool, &[]), texts(pool));
    let check = |text: &str| checker.check_text(text, Role::Card);
    let survives = |text: String| {
        let found = check(&text);
        for diagnostic in &found {
            let mut spans =
                diagnostic.suggestion.iter().map(|edit| edit.span).chain([diagnostic.span]);
            prop_assert!(spans.all(|span| text.get(span.range()).is_some()), "{diagnostic:?}");
        }
        // A card is refused only for a reason that can be shown.
        let compiled = cardc_compiler::compile(&text, CardId(0), pool.scripts());
        prop_assert_eq!(
            compiled.card.is_some(),
            !compiled.has_errors() && compiled.missing.is_empty()
        );
        prop_assert!(
            !compiled.has_errors() || found.iter().any(|diagnostic| diagnostic.is_error())
        );
        if found
            .iter()
            .any(|diagnostic| diagnostic.suggestion.as_ref().is_some_and(|edit| edit.safe))
        {
            let (fixed, _) = fix::apply_safe(&text, check);
            prop_assert_eq!(fix::apply_safe(&fixed, check).1, 0, "fixing does not end");
        }
        Ok(())
    };
    fuzz(either(&samples, '|', '$'), rounds, survives);
}

fn decks_survive(pool: &Pool, decks: &[&str], rounds: u32) {
    let survives = |text: String| {
        let found = pool.check_deck(&text);
        prop_assert!(found.iter().all(|diagnostic| text.get(diagnostic.span.range()).is_some()));
        prop_assert!(Deck::parse(&text, "deck".as_ref(), pool).is_ok() || !found.is_empty());
        Ok(())
    };
    fuzz(damaged(decks), rounds, survives);
}

/// Plays each mutant that still compiles. A game may pass a limit, and nothing else may go wrong.
fn mutants_play(pool: &Pool, rounds: u32) {
    const BATCH: usize = 20;
    let scripts = pool.scripts();
    let tokens: Vec<_> = scripts.tokens().map(|id| scripts.get(CardId(id)).file.clone()).collect();
    let samples: Vec<_> = scripts.cards().map(|id| scripts.get(CardId(id)).text()).collect();
    let played = Cell::new(0);
    let plays = |texts: Vec<String>| {
        let file = |text: &String| ScriptFile {
            path: "mutant.txt".into(),
            source: text.as_str().into(),
            role: Role::Card,
            storage: Storage::File,
        };
        let scripts = tokens.iter().cloned().chain(texts.iter().map(file)).collect();
        let pool = Pool::new(vec![Contents { scripts, ..Contents::default() }]);
        for id in pool.scripts().cards().map(CardId).filter(|&id| pool.catalog().get(id).is_some())
        {
            played.set(played.get() + 1);
            let options = cardc_trial::Options { attempts: 4, log: false };
            let fault = match catch_panic(|| cardc_trial::try_card(&pool, id, options)) {
                Ok(tried) => {
                    tried.err().filter(|failure| !failure.is_limit).map(|failure| failure.message)
                }
                Err(panic) => Some(panic),
            };
            prop_assert!(fault.is_none(), "{fault:?}\n{}", pool.scripts().get(id).text());
        }
        Ok(())
    };
    fuzz(vec(grafted(&samples, '|', '$'), BATCH).no_shrink(), rounds, plays);
    println!("{} mutants were played", played.get());
    assert!(played.get() > 0);
}

/// A puzzle that loads is played for a while.
fn puzzles_survive(pool: &Pool, puzzles: &[&str], rounds: u32) {
    let survives = |text: String| {
        match Puzzle::load(&text, pool) {
            Err(found) => {
                prop_assert!(!found.is_empty());
                prop_assert!(found.iter().all(|fault| text.get(fault.span.range()).is_some()));
            }
            Ok(puzzle) => {
                let mut game = puzzle.game(1).unwrap();
                let players = game.seats().map(|seat| Computer::new(Kind::Random, seat.0.into()));
                let mut table = Table::new(players.collect(), ());
                if (0..200).try_for_each(|_| table.advance(&mut game)).is_ok()
                    && game.outcome.is_none()
                {
                    prop_assert_eq!(game.check_invariants(), Ok(()));
                }
            }
        }
        Ok(())
    };
    fuzz(either(puzzles, ';', '='), rounds, survives);
}

/// A scenario that is read is run. It may fail, but not in the engine.
fn scenarios_survive(pool: &Pool, files: &[&str], rounds: u32) {
    let samples: Vec<_> = (files.iter())
        .flat_map(|file| file.match_indices("Scenario(").map(move |(at, _)| &file[at..]))
        .filter_map(|rest| Some(&rest[..rest.find("\n    ),")? + 6]))
        .collect();
    let survives = |text: String| {
        let found = cardc_scenario::check(&text, pool);
        prop_assert!(found.iter().all(|fault| text.get(fault.span.range()).is_some()));
        for scenario in cardc_scenario::parse(&text).iter().flatten() {
            let options = cardc_scenario::Options { max_runs: 3, ..Default::default() };
            let message = cardc_scenario::run(scenario, pool, options).message;
            prop_assert!(!message.starts_with("the engine "), "{message}");
        }
        Ok(())
    };
    fuzz(either(&samples, ',', ':'), rounds, survives);
}

#[test]
fn built_in_scripts() {
    scripts_survive(&Pool::built_in(), 1500);
}

#[test]
fn built_in_decks() {
    let decks: Vec<_> = cardc_cardscripts::DECKS.iter().map(|file| file.text).collect();
    decks_survive(&Pool::built_in(), &decks, 500);
}

#[test]
fn every_diagnostic_can_be_printed() {
    let (pool, sandbox) = (Pool::built_in(), Sandbox::new());
    let prints = |texts: Vec<String>| {
        for (nth, text) in texts.iter().enumerate() {
            sandbox.file(&format!("cards/{nth}.txt"), text);
        }
        let run = sandbox.run(&["check", "cards"]);
        prop_assert!(run.status == 1 && !run.out.contains('\x1b'));
        Ok(())
    };
    let samples = texts(&pool);
    fuzz(vec(damaged(&samples), 300), 2, prints);
}

#[test]
#[ignore = "needs the corpus"]
fn real_scripts() {
    scripts_survive(&Pool::load(&[shared("forge")]).unwrap(), 3000);
}

#[test]
fn built_in_mutants() {
    mutants_play(&Pool::built_in(), 8);
}

#[test]
fn built_in_scenarios() {
    let files: Vec<_> = cardc_cardscripts::SCENARIOS.iter().map(|file| file.text).collect();
    scenarios_survive(&Pool::built_in(), &files, 1000);
}

#[test]
fn a_puzzle_on_built_in_cards() {
    let puzzle = "[metadata]\nName:Small fire\nGoal:Win\nTurns:1\n[state]\nhumanlife=20\nailife=3\nturn=1\n\
        activeplayer=human\nactivephase=MAIN1\nhumanhand=Kiln Blast;Reed Ox\n\
        humanbattlefield=Cinder Peak;Cinder Peak|Tapped;Reed Ox|Id:1|Counters:P1P1=2\n\
        aibattlefield=Harbor Gull|SummonSick;Anchor Chain|AttachedTo:1\n";
    let pool = Pool::built_in();
    assert!(Puzzle::load(puzzle, &pool).is_ok());
    puzzles_survive(&pool, &[puzzle], 500);
}

/// Runs `test` on the pool of the corpus and its files of one kind.
fn on_the_corpus(folder: &str, kind: OtherKind, test: fn(&Pool, &[&str], u32), rounds: u32) {
    let files = Contents::read(shared(folder).as_ref()).unwrap().others;
    let files: Vec<_> = (files.iter().filter(|(_, own)| *own == kind))
        .map(|(path, _)| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned())
        .collect();
    let pool = Pool::load(&[shared("forge")]).unwrap();
    test(&pool, &files.iter().map(String::as_str).collect::<Vec<_>>(), rounds);
}

#[test]
#[ignore = "needs the corpus"]
fn real_decks() {
    on_the_corpus("forge", OtherKind::Deck, decks_survive, 100);
}

#[test]
#[ignore = "needs the corpus"]
fn real_puzzles() {
    on_the_corpus("forge", OtherKind::Puzzle, puzzles_survive, 200);
}

#[test]
#[ignore = "needs the corpus"]
fn real_scenarios() {
    on_the_corpus("scenarios", OtherKind::Scenarios, scenarios_survive, 1000);
}

#[test]
#[ignore = "needs the corpus"]
fn real_mutants() {
    mutants_play(&Pool::load(&[shared("forge")]).unwrap(), 15);
}
