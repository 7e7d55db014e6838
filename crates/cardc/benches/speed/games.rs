//! Copying and playing games.

use std::hint::black_box;

use cardc_ai::Kind;
use cardc_core::Zone;
use cardc_engine::{Act, Agent, Decision, Flow, Format, Game, ObjectKind, Play, PlayerId, Rules};
use cardc_pool::Pool;
use criterion::{BatchSize, BenchmarkId, Criterion};

use crate::setup::{after_ten_turns, pair, play, shared};

pub fn benchmarks(criterion: &mut Criterion) {
    let pool = Pool::load(&Vec::from_iter(shared("forge"))).unwrap();
    let decks = pair(&pool, "welcome");
    let game = after_ten_turns(&pool, &decks, 0);
    criterion.bench_function("clone and drop", |bencher| bencher.iter(|| black_box(&game).clone()));

    for kind in [Kind::Random, Kind::Heuristic] {
        let mut numbers = 0..;
        criterion.bench_function(&format!("game/{kind}"), |bencher| {
            bencher.iter(|| play(&pool, &decks, kind, numbers.next().unwrap()).turn.number)
        });
    }

    let (pool, mut group) = (Pool::built_in(), criterion.benchmark_group("a turn of tokens"));
    for tokens in [100, 1_000] {
        let game = army(&pool, tokens);
        group.bench_function(BenchmarkId::from_parameter(tokens), |bencher| {
            bencher.iter_batched_ref(|| game.clone(), take_turn, BatchSize::LargeInput)
        });
    }
}

/// Looks at its plays and makes none, and attacks with everything.
struct Charger(Vec<Play>);

impl Agent for Charger {
    fn act(&mut self, game: &Game<'_>, player: PlayerId) -> Flow<Act> {
        game.legal_plays(player, &mut self.0);
        Ok(Act::PASS)
    }

    fn decide(&mut self, _: &Game<'_>, _: &Decision<'_>) -> Flow<usize> {
        Ok(0)
    }
}

/// A game about to begin, in which the first player has five anthems and so many tokens.
fn army(pool: &Pool, tokens: usize) -> Game<'_> {
    let mut game = Game::new(pool.catalog(), Format::Constructed, 2, 0);
    let (anthem, token) = (
        pool.playable("Harbor Banner").unwrap(),
        pool.scripts().find_token("w_1_1_deckhand").unwrap(),
    );
    game.player_mut(PlayerId(1)).life = i32::MAX;
    game.turn.progress = cardc_engine::turn::Progress::BeginTurn;
    let mut agent = Charger(Vec::new());
    let mut rules = Rules::new(&mut game, &mut agent);
    let kinds = std::iter::repeat_n((ObjectKind::Card, anthem), 5);
    for (kind, card) in kinds.chain(std::iter::repeat_n((ObjectKind::Token, token), tokens)) {
        let id = rules.create(kind, card, PlayerId(0)).unwrap();
        rules.move_object(rules.moving(id, Zone::Battlefield)).unwrap();
    }
    game
}

fn take_turn(game: &mut Game<'_>) {
    let mut agent = Charger(Vec::new());
    let mut rules = Rules::new(game, &mut agent);
    while rules.turn.number < 2 {
        rules.advance().unwrap();
    }
    let attackers = rules.battlefield().len() as i32 - 5;
    assert_eq!(rules.player(PlayerId(1)).life, i32::MAX - 6 * attackers);
}
