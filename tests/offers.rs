//! The plays on offer are those that can be finished, and one that fails leaves no trace (CR 601.2, 733).

use cardc_ai::{Computer, Kind, Table};
use cardc_engine::turn::Progress;
use cardc_engine::{Act, Agent, Decision, Flow, Game, Play, PlayerId, Rules};
use cardc_pool::Pool;
use cardc_puzzle::Puzzle;
use cardc_replay::digest;

use crate::support::shared;

/// A card, a position in which it is not on offer, and a line with which it is.
const CASES: &[(&str, &str, &str)] = &[
    ("Run Away Together", "p0hand=_\np0battlefield=Island;Island;Memnite;Memnite", THEIR_CREATURE),
    ("Preacher", "p0battlefield=_;Memnite", THEIR_CREATURE),
    ("Bite Down", "p0hand=_\np0battlefield=Forest;Forest;Memnite", THEIR_CREATURE),
    ("Giant Growth", "p0hand=_\np0battlefield=Forest;Emrakul, the Aeons Torn", THEIR_CREATURE),
    ("Gorilla Shaman", "p0battlefield=_;Mountain;Mountain;Mountain", "p1battlefield=Sol Ring"),
    ("Coffin Purge", "p0graveyard=_\np0battlefield=Swamp", "p1graveyard=Memnite"),
    ("Opt", "p0hand=_\np0battlefield=Mm'menon, the Right Hand;Memnite", "p0manapool=U"),
    (
        "Mutagenic Growth",
        "p0hand=_\np1battlefield=Yasharn, Implacable Earth",
        "p0battlefield=Forest",
    ),
];

const THEIR_CREATURE: &str = "p1battlefield=Memnite";

/// `_` stands for the card.
fn position(pool: &Pool, card: &str, state: &str) -> Puzzle {
    let text = format!("[state]\n{}", state.replace('_', card));
    Puzzle::load(&text, pool).unwrap_or_else(|found| panic!("{card}: {found:?}"))
}

fn at_priority(puzzle: &Puzzle) -> Game<'_> {
    let mut game = puzzle.game(0).unwrap();
    let mut table = Table::new(vec![Computer::new(Kind::Heuristic, 0); 2], ());
    while game.turn.progress != Progress::Priority {
        table.advance(&mut game).unwrap();
    }
    game
}

fn play_of(game: &Game<'_>, card: &str) -> Option<Play> {
    let mut plays = Vec::new();
    game.legal_plays(PlayerId(0), &mut plays);
    plays.into_iter().find(|play| game.object(play.object).now.name.to_string() == card)
}

/// Makes one play, with the first option of each choice.
struct Insistent(Play);

impl Agent for Insistent {
    fn act(&mut self, _: &Game<'_>, _: PlayerId) -> Flow<Act> {
        Ok(Act::Play(self.0))
    }

    fn decide(&mut self, _: &Game<'_>, _: &Decision<'_>) -> Flow<usize> {
        Ok(0)
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_play_that_cannot_be_finished_is_not_on_offer() {
    let pool = Pool::load(&[shared("forge")]).unwrap();
    for &(card, state, more) in CASES {
        let is_on_offer =
            |state: &str| play_of(&at_priority(&position(&pool, card, state)), card).is_some();
        assert!(!is_on_offer(state), "{card} is on offer");
        assert!(is_on_offer(&format!("{state}\n{more}")), "{card} is not on offer with {more}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_spell_that_loses_its_targets_on_the_stack_is_rewound() {
    let (pool, card) = (Pool::load(&[shared("forge")]).unwrap(), "Dream Leash");
    let state = "p0hand=_\np0battlefield=Island;Island;Island;Island;Island";
    let puzzle = position(&pool, card, state);
    let mut game = at_priority(&puzzle);
    let play = play_of(&game, card).unwrap();
    Rules::new(&mut game, &mut Insistent(play)).advance().unwrap();
    assert!(game.stack.is_empty() && game.live(play.object).is_some());
    assert!(game.permanents().all(|land| !land.is_tapped()));
}

#[test]
#[ignore = "needs the corpus"]
fn no_more_modes_or_targets_are_offered_than_can_be_paid_for() {
    let pool = Pool::load(&[shared("forge")]).unwrap();
    // Each first option is a target or a mode, and X is 0. So as many are taken as are offered.
    for (card, lands, taken) in [
        ("Fireball", "Mountain", (0, 1)),
        ("Fireball", "Mountain;Mountain;Mountain", (0, 3)),
        ("Ajani's Presence", "Plains;Plains;Plains;Plains;Plains", (0, 2)),
        ("Collective Defiance", "Mountain;Mountain;Mountain;Mountain", (2, 2)),
        ("Rustler Rampage", "Plains;Plains", (1, 1)),
    ] {
        let state = format!("p0hand=_\np0battlefield={lands};Memnite;Memnite;Memnite");
        let puzzle = position(&pool, card, &state);
        let mut game = at_priority(&puzzle);
        let play = play_of(&game, card).unwrap();
        Rules::new(&mut game, &mut Insistent(play)).advance().unwrap();
        let spell = game.stack.last().unwrap_or_else(|| panic!("{card} was rewound"));
        assert_eq!((spell.cx.modes.len(), spell.cx.targets.len()), taken, "{card}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn no_x_is_offered_that_leaves_no_target() {
    let pool = Pool::load(&[shared("forge")]).unwrap();
    let state = "p0hand=_\np0battlefield=Swamp;Swamp;Swamp;Swamp\np1battlefield=Grizzly Bears";
    let puzzle = position(&pool, "Disembowel", state);
    let mut game = at_priority(&puzzle);
    let play = play_of(&game, "Disembowel").unwrap();
    Rules::new(&mut game, &mut Insistent(play)).advance().unwrap();
    assert_eq!(game.stack.last().map(|spell| spell.cx.x), Some(2));
}

#[test]
#[ignore = "needs the corpus"]
fn a_game_that_starts_over_to_rewind_a_play_ends_as_one_that_kept_copies() {
    let pool = Pool::load(&[shared("forge")]).unwrap();
    let state = "p0hand=_\np0battlefield=Island;Island;Island;Island;Island";
    let (puzzle, mut restarts) = (position(&pool, "Dream Leash", state), 0);
    for seed in 0..20 {
        let table = Table::new([seed, !seed].map(|it| Computer::new(Kind::Random, it)).into(), ());
        let (mut careful, mut slow) = (table.clone(), puzzle.game(seed).unwrap());
        while slow.outcome.is_none() {
            careful.advance(&mut slow).unwrap();
        }
        let mut quick = puzzle.game(seed).unwrap();
        let again = || {
            restarts += 1;
            Ok(puzzle.game(seed).unwrap())
        };
        { table }.play_out(&mut quick, again).unwrap();
        assert_eq!((digest(&quick), quick.turn.decisions), (digest(&slow), slow.turn.decisions));
    }
    assert!(restarts > 0, "no play was rewound");
}
