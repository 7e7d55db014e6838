//! That a game is a function of its pool, decks, seed and answers, however it is run.

use std::collections::BTreeSet;

use cardc_ai::{Computer, Dice, Kind, Question, Stepper, Table};
use cardc_core::{Types, Zone};
use cardc_engine::turn::Progress;
use cardc_engine::{Format, Game, Marks};
use cardc_pool::{Deck, Pool};
use cardc_replay::{RandomDecks, Recorder, deal, digest};
use serde_json::Value;

use crate::support::{Sandbox, shared};

const MOST_ANSWERS: usize = 400;

/// Playable decks from all over the corpus.
pub fn real_decks(pool: &Pool, count: usize) -> Vec<Deck> {
    let files = walkdir::WalkDir::new(shared("forge/decks")).sort_by_file_name().into_iter();
    let mut paths: Vec<_> =
        files.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()).collect();
    let mut dice = Dice::new(0);
    paths.sort_by_cached_key(|_| dice.seed());
    let decks: Vec<_> = paths
        .iter()
        .filter_map(|path| Deck::read(path, pool).ok())
        .filter(|deck| deck.main.len() >= 40)
        .take(count)
        .collect();
    assert_eq!(decks.len(), count, "too few decks are playable");
    decks
}

/// Plays a game live, checking the invariants after every action. Then steps through its answers,
/// going on now and then with a clone while the original takes another way.
fn is_the_same_however_run(start: &Game<'_>, kind: Kind, seed: u64) {
    let (mut live, mut dice) = (start.clone(), Dice::new(seed));
    let mut table = Table::new(
        start.seats().map(|_| Computer::new(kind, dice.seed())).collect(),
        Recorder::default(),
    );
    // A long game is broken off where a stepped one also stops.
    let is_asking = |game: &Game<'_>| {
        let player = game.turn.priority;
        game.turn.progress == Progress::Priority
            && game.is_playing(player)
            && Question::of_priority(game, player, false).is_some()
    };
    while live.outcome.is_none()
        && (table.watcher.answers.len() < MOST_ANSWERS || !is_asking(&live))
    {
        let acts = matches!(live.turn.progress, Progress::Resolve | Progress::Priority);
        let before = live.history.events.len();
        table.advance(&mut live).unwrap();
        if acts && live.history.events.len() != before && live.outcome.is_none() {
            live.check_invariants().unwrap_or_else(|broken| {
                panic!("seed {seed}, turn {}: {broken}", live.turn.number)
            });
        }
    }

    let mut stepper = Stepper::new(start.clone(), Default::default(), &mut |_, _| {});
    for &answer in &table.watcher.answers {
        if dice.below(8) == 0 {
            let clone = stepper.clone();
            let mut strayed = std::mem::replace(&mut stepper, clone);
            for _ in 0..3 {
                let Some(count) = strayed.question().map(|question| question.count()) else {
                    break;
                };
                strayed.answer(dice.below(count), &mut |_, _| {}).unwrap();
            }
        }
        stepper.answer(answer, &mut |_, _| {}).unwrap_or_else(|_| {
            panic!("seed {seed} goes another way in turn {}", stepper.game().turn.number)
        });
    }
    let end = |game: &Game<'_>| {
        (game.outcome, game.turn.decisions, digest(game), game.clone().random_below(usize::MAX))
    };
    assert_eq!(end(stepper.game()), end(&live), "seed {seed}");
}

fn check_tables(pool: &Pool, decks: &[Deck], games: u64) {
    for seed in 0..games {
        let seats = [2, 2, 2, 3, 2, 2, 4][seed as usize % 7];
        let seated: Vec<_> = decks.iter().cycle().skip(seed as usize).take(seats).collect();
        let game = deal(pool.catalog(), Format::Constructed, &seated, seed).unwrap();
        is_the_same_however_run(
            &game,
            if seed % 3 == 0 { Kind::Heuristic } else { Kind::Random },
            seed,
        );
    }
}

#[test]
fn a_copy_into_a_used_game_keeps_nothing_of_that_game() {
    let pool = Pool::built_in();
    let decks: Vec<_> = Deck::built_in(&pool).map(Result::unwrap).collect();
    let after = |turns, seats, seed| {
        let seated = Vec::from_iter(decks.iter().cycle().take(seats));
        let mut game = deal(pool.catalog(), Format::Constructed, &seated, seed).unwrap();
        let mut table = Table::new(vec![Computer::new(Kind::Random, seed); seats], ());
        while game.outcome.is_none() && game.turn.number < turns {
            table.advance(&mut game).unwrap();
        }
        game
    };
    for (turns, other_turns, other_seats) in [(0, 30, 2), (12, 30, 3), (20, 0, 2)] {
        let (game, mut used) = (after(turns, 2, 1), after(other_turns, other_seats, 2));
        used.clone_from(&game);
        assert_eq!(format!("{used:?}"), format!("{game:?}"));
    }
}

#[test]
fn live_stepped_and_cloned_games_end_alike() {
    let pool = Pool::built_in();
    check_tables(&pool, &Deck::built_in(&pool).map(Result::unwrap).collect::<Vec<_>>(), 14);
}

#[test]
#[ignore = "needs the corpus"]
fn live_stepped_and_cloned_games_of_real_decks_end_alike() {
    let pool = Pool::load(&[shared("forge")]).unwrap();
    check_tables(&pool, &real_decks(&pool, 50), 50);
}

#[test]
#[ignore = "needs the corpus"]
fn live_stepped_and_cloned_games_of_random_decks_end_alike() {
    let (pool, mut dice) = (Pool::load(&[shared("forge")]).unwrap(), Dice::new(0));
    let source = RandomDecks::new(&pool).unwrap();
    check_tables(&pool, &Vec::from_iter((0..30).map(|_| source.draw(&mut dice))), 30);
}

/// With a phenomenon alone in it, a planar deck would be gone through for ever.
#[test]
#[ignore = "needs the corpus"]
fn a_random_deck_has_a_whole_planar_deck_or_none() {
    let (pool, mut dice) = (Pool::load(&[shared("forge")]).unwrap(), Dice::new(0));
    let source = RandomDecks::new(&pool).unwrap();
    let shapes = BTreeSet::from_iter((0..200).map(|_| {
        let cards = BTreeSet::from_iter(source.draw(&mut dice).main);
        [Types::PLANE, Types::PHENOMENON].map(|types| {
            cards.iter().filter(|id| pool.catalog().face(id.front()).printed.is(types)).count()
        })
    }));
    assert_eq!(shapes, [[0, 0], [8, 2]].into());
}

#[test]
fn a_game_that_is_tampered_with_breaks_an_invariant() {
    let pool = Pool::built_in();
    let decks: Vec<_> = Deck::built_in(&pool).map(Result::unwrap).collect();
    let mut game = deal(pool.catalog(), Format::Constructed, &[&decks[0], &decks[1]], 0).unwrap();
    let players = vec![Computer::new(Kind::Random, 0), Computer::new(Kind::Random, 1)];
    let mut table = Table::new(players, ());
    while game.battlefield().is_empty() || game.turn.progress != Progress::Priority {
        table.advance(&mut game).unwrap();
    }
    let id = game.battlefield()[0];
    let breaks = |tamper: &dyn Fn(&mut Game<'_>), words: &str| {
        let mut game = game.clone();
        tamper(&mut game);
        let broken = game.check_invariants().unwrap_err();
        assert!(broken.contains(words), "{broken}");
    };
    assert_eq!(game.check_invariants(), Ok(()));
    breaks(&|game| game.object_mut(id).zone = Zone::Exile, "is not there");
    breaks(&|game| game.object_mut(id).marks |= Marks::ATTACKING, "attacking nothing");
    breaks(&|game| game.object_mut(id).damage = -1, "less than no damage");
    breaks(&|game| game.player_mut(game.turn.active).life = 0, "state-based action");
}

#[test]
fn damage_is_passed_on_by_any_number_of_effects() {
    let sandbox = crate::players::sandbox();
    let dodger = "Name:Dodger\nManaCost:W\nTypes:Creature Kor\nPT:1/1\n\
        A:AB$ Effect | Cost$ 0 | ValidTgts$ Creature.YouCtrl | ReplacementEffects$ Dodge | RememberObjects$ Targeted\n\
        SVar:Dodge:Event$ DamageDone | ValidTarget$ Creature.EffectSource | ReplaceWith$ Pass\n\
        SVar:Pass:DB$ ReplaceSplitDamage | DamageTarget$ Remembered\n";
    let pass =
        |from, to| format!(r#"Activate(by: A, card: "{from}", targets: ["{to}"]), Resolve,"#);
    let passes = (pass("@one", "@two") + &pass("@two", "@one")).repeat(40) + &pass("@one", "Giant");
    let scenario = format!(
        r#"Scenario(name: "to and fro", players: {{ A: (battlefield: ["Dodger @one", "Dodger @two", "Giant", "Slinger"]) }},
           play: [At(1, Main1), {passes} Activate(by: A, card: "Slinger", targets: ["@one"])], stop: (1, Main1),
           expect: [Has(card: "Giant", damage: 1), Count(zone: Battlefield, card: "Dodger", is: 2)])"#
    );
    let run = sandbox
        .file("cards/dodger.txt", dodger)
        .file("a.ron", scenario)
        .run(&["test", "a.ron", "--pool", "cards"]);
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn any_number_of_optional_costs_can_be_weighed() {
    let sandbox = crate::players::sandbox();
    let broker = "Name:Broker\nManaCost:1\nTypes:Artifact\n\
        S:Mode$ OptionalCost | ValidCard$ Creature | ValidSA$ Spell | Activator$ You | Cost$ PayLife<2> | ReduceColor$ G\n";
    let scenario = r#"Scenario(name: "a crowd", players: { A: (life: 19, battlefield: ["Wood", "60 Broker"], hand: ["Bear"]) },
        play: [At(1, Main1), Cast(by: A, card: "Bear")], answers: { A: [Yes, Yes, Yes, Yes, Yes, Yes, Yes, Yes, Yes] }, stop: (1, End),
        expect: [Life(A, 1), Count(zone: Battlefield, card: "Bear", is: 1)])"#;
    let run = sandbox
        .file("cards/broker.txt", broker)
        .file("a.ron", scenario)
        .run(&["test", "a.ron", "--pool", "cards"]);
    assert_eq!(run.status, 0, "{run:?}");
}

#[test]
fn statics_that_count_and_ask_about_payments_stay_up_to_date() {
    let sandbox = crate::players::sandbox();
    let herd = "Name:Herd\nManaCost:1\nTypes:Creature Ox\nPT:*/*\n\
        S:Mode$ Continuous | CharacteristicDefining$ True | SetPower$ X | SetToughness$ Y\n\
        SVar:X:Count$Valid Land.YouCtrl\nSVar:Y:Count$Valid Permanent\n";
    let banner = "Name:Banner\nManaCost:2\nTypes:Artifact\n\
        S:Mode$ Continuous | Affected$ Creature.untapped | AddPower$ X\n\
        SVar:X:Count$ValidHand Card.YouOwn\n";
    let glow = "Name:Glow\nManaCost:3\nTypes:Creature Spirit\nPT:1/1\n\
        S:Mode$ Continuous | Affected$ Card.Self | AddPower$ X\n\
        SVar:X:Count$CastTotalManaSpent Forest\n";
    sandbox
        .file("cards/herd.txt", herd)
        .file("cards/banner.txt", banner)
        .file("cards/glow.txt", glow)
        .file("a.txt", "18 Wood\n6 Herd\n4 Banner\n3 Glow\n9 Bear\n");
    let results = checked_games(&sandbox, 8);
    assert_eq!(results["errors"], 0);
}

#[test]
fn a_card_with_retrace_is_offered_at_each_of_its_prices() {
    let sandbox = crate::players::sandbox();
    let sprite =
        "Name:Sprite\nManaCost:30 G\nTypes:Creature Faerie\nPT:1/1\nK:Evoke:G\nK:Retrace\n";
    sandbox.file("cards/sprite.txt", sprite).file("a.txt", "25 Wood\n15 Sprite\n");
    let results = checked_games(&sandbox, 4);
    assert_eq!(results["errors"], 0);
}

/// Games of a creature that stays whenever it would leave the battlefield are draws.
fn cannot_die_and_draws(lines: &str) {
    let sandbox = crate::players::sandbox();
    let wisp = format!(
        "Name:Wisp\nManaCost:0\nTypes:Creature Spirit\n{lines}\n\
         R:Event$ Moved | ValidCard$ Card.Self | Origin$ Battlefield | ReplaceWith$ Stay\n\
         SVar:Stay:DB$ BlankLine\n"
    );
    sandbox.file("cards/wisp.txt", wisp).file("a.txt", "40 Wisp\n");
    let results = checked_games(&sandbox, 2);
    assert_eq!((&results["errors"], &results["draws"]), (&0.into(), &2.into()));
}

#[test]
fn a_state_based_action_that_is_for_ever_replaced_is_a_draw() {
    cannot_die_and_draws("PT:0/0");
}

#[test]
fn a_death_by_damage_that_is_for_ever_replaced_is_a_draw() {
    cannot_die_and_draws("PT:1/1\nA:AB$ DealDamage | Cost$ 0 | Defined$ Self | NumDmg$ 1");
}

#[test]
fn the_citys_blessing_keeps_the_layers_up_to_date() {
    let sandbox = crate::players::sandbox();
    let sentry = "Name:Sentry\nManaCost:0\nTypes:Creature Wall\nPT:0/1\nK:Ascend\n\
        S:Mode$ Continuous | Affected$ Card.Self | AddPower$ 3 | Condition$ Blessing\n";
    let rally = "Name:Rally\nManaCost:0\nTypes:Sorcery\nA:SP$ CopyPermanent | ValidTgts$ Permanent.YouCtrl\n";
    sandbox
        .file("cards/sentry.txt", sentry)
        .file("cards/rally.txt", rally)
        .file("a.txt", "10 Sentry\n20 Rally\n");
    let results = checked_games(&sandbox, 4);
    assert_eq!(results["errors"], 0);
}

#[test]
fn a_mana_ability_that_is_granted_and_lost_leaves_no_trace() {
    let sandbox = crate::players::sandbox();
    let gift = "Name:Gift\nManaCost:0\nTypes:Enchantment\n\
        A:AB$ Sacrifice | Cost$ 0 | ActivationPhases$ Upkeep\n\
        S:Mode$ Continuous | Affected$ Creature | AddAbility$ Tap\n\
        SVar:Tap:AB$ Mana | Cost$ T | Produced$ G\n";
    let hush = "Name:Hush\nManaCost:0\nTypes:Enchantment\n\
        S:Mode$ Continuous | Affected$ Creature | RemoveAllAbilities$ True | AddAbility$ Rest\n\
        SVar:Rest:AB$ GainLife | Cost$ T | LifeAmount$ 1\n";
    sandbox
        .file("cards/gift.txt", gift)
        .file("cards/hush.txt", hush)
        .file("a.txt", "15 Wood\n8 Gift\n7 Hush\n10 Bear\n");
    let results = checked_games(&sandbox, 10);
    assert_eq!(results["errors"], 0);
}

#[test]
fn a_source_of_mana_that_effects_are_tried_on_is_counted_once() {
    let sandbox = crate::players::sandbox();
    let law = |name, affected, added| {
        format!(
            "Name:{name}\nManaCost:0\nTypes:Enchantment\nS:Mode$ Continuous | Affected$ {affected} | AddType$ {added}\n"
        )
    };
    sandbox
        .file("cards/flood.txt", law("Flood", "Swamp", "Island"))
        .file("cards/rot.txt", law("Rot", "Forest", "Swamp"))
        .file("a.txt", "20 Wood\n5 Flood\n5 Rot\n10 Bear\n");
    let results = checked_games(&sandbox, 4);
    assert_eq!(results["errors"], 0);
}

#[test]
fn a_permanent_that_effects_are_tried_on_is_one_figure() {
    let sandbox = crate::players::sandbox();
    let law = |name, keys| {
        format!("Name:{name}\nManaCost:0\nTypes:Enchantment\nS:Mode$ Continuous | {keys}\n")
    };
    sandbox
        .file("cards/kin.txt", law("Kin", "Affected$ Creature | AddType$ Elf | AddToughness$ 1"))
        .file("cards/life.txt", law("Life", "Affected$ Land | AddType$ Creature | AddToughness$ 1"))
        .file("a.txt", "28 Wood\n6 Kin\n6 Life\n");
    assert_eq!(checked_games(&sandbox, 2)["errors"], 0);
}

#[test]
fn abilities_are_borrowed_in_the_order_of_the_battlefield() {
    let sandbox = crate::players::sandbox();
    let mimic = "Name:Mimic\nManaCost:0\nTypes:Creature Toy\nPT:0/1\n\
        S:Mode$ Continuous | Affected$ Card.Self | GainsAbilitiesOf$ Creature.nonToy\n";
    let statue = "Name:Statue\nManaCost:0\nTypes:Artifact\n\
        A:AB$ Animate | Cost$ 3 | Types$ Creature | Power$ 0 | Toughness$ 1\n";
    let monk = "Name:Monk\nManaCost:0\nTypes:Creature Monk\nPT:0/1\nA:AB$ GainLife | Cost$ T | LifeAmount$ 1\n";
    sandbox
        .file("cards/mimic.txt", mimic)
        .file("cards/statue.txt", statue)
        .file("cards/monk.txt", monk)
        .file("a.txt", "7 Wood\n2 Mimic\n3 Statue\n3 Monk\n");
    assert_eq!(checked_games(&sandbox, 4)["errors"], 0);
}

/// With each of these, a card or a permanent that is otherwise of no use gives a player a play.
#[test]
fn a_drought_hides_no_play_that_a_static_or_a_trigger_brings_within_reach() {
    let helps = [
        "S:Mode$ CastWithFlash | ValidCard$ Card | ValidSA$ Spell",
        "S:Mode$ ReduceCost | Type$ Spell | Amount$ 1",
        "S:Mode$ ManaConvert | ValidSA$ Spell | ManaConversion$ AnyType->AnyColor",
        "T:Mode$ TapsForMana | ValidCard$ Land | Execute$ More | Static$ True\n\
         SVar:More:DB$ Mana | Produced$ U | Defined$ TriggeredActivator",
    ];
    for lines in helps {
        let sandbox = crate::players::sandbox();
        sandbox
            .file("cards/help.txt", format!("Name:Help\nManaCost:0\nTypes:Enchantment\n{lines}\n"))
            .file("cards/sip.txt", "Name:Sip\nManaCost:1 U\nTypes:Instant\nA:SP$ Draw\n")
            .file("a.txt", "8 Wood\n3 Help\n8 Sip\n8 Bear\n");
        assert_eq!(checked_games(&sandbox, 3)["errors"], 0, "{lines}");
    }
}

/// Each of these is out of reach in one step and within it in the next, with nothing done between.
#[test]
fn a_lull_hides_no_play_that_waits_for_its_step() {
    let waiting = [
        "Types:Artifact\nA:AB$ GainLife | Cost$ T | LifeAmount$ 1 | ActivationPhases$ EndCombat",
        "Types:Artifact\nA:AB$ GainLife | Cost$ T | LifeAmount$ 1\n\
         S:Mode$ CantBeActivated | ValidCard$ Card.Self | Phases$ Upkeep->Main2",
        "Types:Instant\nA:SP$ GainLife | LifeAmount$ 1 | ActivationPhases$ End of Turn",
    ];
    for lines in waiting {
        let sandbox = crate::players::sandbox();
        sandbox
            .file("cards/probe.txt", format!("Name:Probe\nManaCost:0\n{lines}\n"))
            .file("a.txt", "10 Wood\n4 Probe\n");
        assert_eq!(checked_games(&sandbox, 3)["errors"], 0, "{lines}");
    }
}

#[test]
fn a_random_play_is_each_legal_play_as_often() {
    let pool = Pool::built_in();
    let decks: Vec<_> = Deck::built_in(&pool).map(Result::unwrap).collect();
    let mut game = deal(pool.catalog(), Format::Constructed, &Vec::from_iter(&decks), 3).unwrap();
    let mut table = Table::new(vec![Computer::new(Kind::Random, 1); 2], ());
    let (mut dice, mut widest) = (Dice::new(0), 0);
    while game.outcome.is_none() && game.turn.number < 16 {
        table.advance(&mut game).unwrap();
        let (player, mut plays) = (game.turn.priority, Vec::new());
        if game.turn.progress == Progress::Priority {
            game.legal_plays(player, &mut plays);
            let mut counts = vec![0; plays.len()];
            for _ in 0..400 * plays.len() {
                let drawn = game.random_play(player, dice.seed()).play();
                counts[plays.iter().position(|&play| Some(play) == drawn).unwrap()] += 1;
            }
            // Five standard deviations.
            assert!(counts.iter().all(|count| (300..=500).contains(count)), "{counts:?}");
            assert_eq!(game.random_play(player, dice.seed()).play().is_none(), plays.is_empty());
            widest = widest.max(plays.len());
        }
    }
    assert!(widest >= 4);
}

fn sim(sandbox: &Sandbox, args: &str) -> Value {
    let run =
        sandbox.run(&format!("sim --format json --seed 5 {args}").split(' ').collect::<Vec<_>>());
    assert_eq!(run.status, 0, "{run:?}");
    let mut results = run.json().remove(0);
    results["seconds"].take();
    results
}

/// Random games of the deck `a.txt`, with every invariant checked each time.
fn checked_games(sandbox: &Sandbox, games: u32) -> Value {
    sim(
        sandbox,
        &format!("a.txt --pool cards --players random --games {games} --check-invariants=1"),
    )
}

#[test]
fn threads_change_no_result() {
    let with = |threads| {
        sim(
            &Sandbox::new(),
            &format!("--games 24 --cards --players heuristic,random --threads {threads}"),
        )
    };
    assert_eq!(with(1), with(2));
    let with = |threads| {
        sim(&Sandbox::new(), &format!("--games 2 --players search:4,random --threads {threads}"))
    };
    assert_eq!(with(1), with(2));
}

/// Checked games check each play and keep a copy for it, and the others do neither.
#[test]
fn checking_invariants_changes_no_result() {
    let with =
        |flags| sim(&Sandbox::new(), &format!("--games 12 --players heuristic,random{flags}"));
    assert_eq!(with(""), with(" --check-invariants"));
}

#[test]
fn shards_add_up() {
    let counts = |args| {
        let results = sim(&Sandbox::new(), args);
        ["/games", "/wins/0", "/wins/1", "/draws", "/turns", "/decisions"]
            .map(|key| results.pointer(key).unwrap().as_u64().unwrap())
    };
    let [whole, first, rest] = ["--games 20", "--games 7", "--games 13 --first-game 7"].map(counts);
    assert_eq!(whole, std::array::from_fn(|at| first[at] + rest[at]));
    assert_ne!(first, counts("--games 7 --first-game 7"));
}

/// Saves the games of a `sim`, and replays them.
fn replays(games: usize, args: &[&str], pool: &[&str]) -> Sandbox {
    let (sandbox, count) = (Sandbox::new(), games.to_string());
    let run = sandbox.run(&[&["sim", "--save", "saved", "--games", &count], args, pool].concat());
    assert_eq!(run.status, 0, "{run:?}");
    let files: Vec<_> = (0..games).map(|game| format!("saved/game-0-{game}.replay")).collect();
    let run = sandbox.run(
        &[&["replay", "--quiet"], &files.iter().map(String::as_str).collect::<Vec<_>>()[..], pool]
            .concat(),
    );
    assert_eq!(
        (run.status, run.err.trim()),
        (0, &*format!("{games} of {games} games came to the saved state"))
    );
    sandbox
}

#[test]
fn saved_games_replay_and_a_changed_one_does_not() {
    let sandbox = replays(12, &["--players", "heuristic,random"], &[]);
    let text = std::fs::read_to_string(sandbox.path("saved/game-0-0.replay")).unwrap();
    let run = sandbox.file("other.replay", text.replace("seed: ", "seed: 1, // ")).run(&[
        "replay",
        "other.replay",
        "--quiet",
    ]);
    assert_eq!(run.status, 1, "{run:?}");
    let run = sandbox
        .file("later.replay", text.replace("version: 1", "version: 99"))
        .run(&["replay", "later.replay"]);
    assert!(run.status == 1 && run.err.contains("version 99"), "{run:?}");
}

#[test]
fn a_replay_names_the_script_that_has_changed() {
    let sandbox = crate::players::sandbox();
    sandbox
        .file("a.txt", "20 Wood\n20 Bear\n")
        .run(&["sim", "a.txt", "--pool", "cards", "--games", "1", "--save", "."]);
    sandbox.file("new/bear.txt", "Name:Bear\nManaCost:1 G\nTypes:Creature Bear\nPT:4/4\n");
    let run =
        sandbox.run(&["replay", "game-0-0.replay", "--quiet", "--pool", "cards", "--pool", "new"]);
    assert!(
        run.status == 1
            && run.err.contains("the script of `Bear` has changed")
            && !run.err.contains("Wood"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs the corpus"]
fn a_thousand_saved_games_of_real_decks_replay() {
    replays(
        1000,
        &[&shared("bench/welcome"), "--players", "heuristic"],
        &["--pool", &shared("forge")],
    );
}
