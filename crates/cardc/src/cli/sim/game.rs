//! Playing one game of a series.

use std::path::{Path, PathBuf};

use cardc_ai::{Computer, Dice, Table, Watcher};
use cardc_core::Zone;
use cardc_engine::turn::Progress;
use cardc_engine::{ActionKind, Event, Fault, Game, Halt, ObjectId, ObjectKind, Outcome};
use cardc_pool::Pool;
use cardc_replay::{Recorder, Replay, Start, deal};
use cardc_scenario::catch_panic;

use super::Args;
use super::croupier::Croupier;
use super::schedule::Schedule;
use super::tally::Tally;
use crate::cli::status::Failure;

pub struct Series<'a> {
    pool: &'a Pool,
    schedule: &'a Schedule<'a>,
    args: &'a Args,
}

/// A game that has been played.
pub struct Played<'g, W> {
    /// By seat.
    pub entrants: Vec<usize>,
    pub game: &'g Game<'g>,
    pub result: Result<Outcome, String>,
    pub watcher: W,
}

/// Notes which cards came to a hand and which were played.
#[derive(Clone, Default)]
pub struct CardWatcher {
    pub drawn: Vec<ObjectId>,
    pub played: Vec<ObjectId>,
}

impl Watcher for CardWatcher {
    const OBSERVES: bool = true;

    fn event(&mut self, game: &Game<'_>, event: &Event) {
        match *event {
            Event::BeginTurn { .. } if game.turn.number == 1 => {
                self.drawn.extend(game.objects_in(Zone::Hand.into()))
            }
            Event::Draw { card, .. } => self.drawn.extend(card),
            Event::Play(action) if matches!(action.kind, ActionKind::Spell | ActionKind::Land) => {
                self.played.extend(
                    Some(action.source).filter(|&id| game.object(id).kind == ObjectKind::Card),
                );
            }
            _ => {}
        }
    }
}

impl<'a> Series<'a> {
    pub fn new(pool: &'a Pool, schedule: &'a Schedule<'a>, args: &'a Args) -> Self {
        Self { pool, schedule, args }
    }

    pub fn croupier(&self) -> Croupier<'a> {
        Croupier::new(self.pool.catalog(), self.args.rules.format(), self.schedule.seats)
    }

    pub fn play(&self, number: u64, croupier: &mut Croupier<'a>, tally: &mut Tally) {
        if self.args.cards {
            let played = self.watch(number, croupier, CardWatcher::default(), |_, _| ()).0;
            tally.add(number, &played);
            tally.add_cards(&played);
        } else {
            tally.add(number, &self.watch(number, croupier, (), |_, _| ()).0);
        }
    }

    /// Plays a game again, this time noting its answers, and writes it to a folder.
    pub fn save(&self, number: u64, folder: &Path) -> Result<PathBuf, Failure> {
        let (format, mut croupier) = (self.args.rules.format(), self.croupier());
        let (played, (start, seed)) =
            self.watch(number, &mut croupier, Recorder::default(), |decks, seed| {
                (Start::of_decks(self.pool, format, decks), seed)
            });
        let mut replay = Replay::new(
            start,
            seed,
            Default::default(),
            played.watcher.answers,
            played.game,
            self.pool,
        );
        replay.state = replay.state.filter(|_| played.result.is_ok());
        let path = folder.join(format!("game-{}-{number}.replay", self.args.seed));
        std::fs::create_dir_all(folder)
            .and_then(|()| cardc_lint::fix::write_atomically(&path, replay.to_ron().as_bytes()))
            .map_err(|error| format!("{}: cannot be written: {error}", path.display()))?;
        Ok(path)
    }

    /// `note` is shown the decks and the seed.
    fn watch<'g, W: Watcher, N>(
        &self,
        number: u64,
        croupier: &'g mut Croupier<'a>,
        watcher: W,
        note: impl FnOnce(&[&cardc_pool::Deck], u64) -> N,
    ) -> (Played<'g, W>, N) {
        let mut dice = Dice::of(self.args.seed, number);
        let (entrants, decks) = self.schedule.table(number, &mut dice);
        let (decks, seed): (Vec<_>, _) = (decks.iter().map(|deck| &**deck).collect(), dice.seed());
        let players = entrants
            .iter()
            .map(|&at| Computer::new(self.schedule.entrants[at].player, dice.seed()))
            .collect();
        let (mut table, catalog, format) =
            (Table::new(players, watcher), self.pool.catalog(), self.args.rules.format());
        let again = || deal(catalog, format, &decks, seed);
        let places = self.schedule.has_own_decks().then_some(&entrants[..]);
        let dealt = croupier.deal(&decks, places, seed).map_err(|fault| fault.to_string());
        let game = &mut croupier.game;
        let result = dealt
            .and_then(|()| catch_panic(|| self.play_out(&mut table, game, again, dice)).flatten());
        (Played { entrants, game, result, watcher: table.watcher }, note(&decks, seed))
    }

    /// `dice` pick the moments at which the costly invariants are checked.
    fn play_out<W: Watcher>(
        &self,
        table: &mut Table<W>,
        game: &mut Game<'a>,
        again: impl FnOnce() -> Result<Game<'a>, Fault>,
        mut dice: Dice,
    ) -> Result<Outcome, String> {
        let cause = |halt| {
            if let Halt::Fault(fault) = halt {
                fault.to_string()
            } else {
                format!("the engine halted: {halt:?}")
            }
        };
        while let (Some(one_in), None) = (self.args.check_invariants, game.outcome) {
            let before = game.turn.progress;
            table.advance(game).map_err(cause)?;
            // After an action, and again after the state-based actions that follow it.
            if [before, game.turn.progress].contains(&Progress::Settle) && game.outcome.is_none() {
                match dice.below(one_in.get()) {
                    0 => game.check_invariants()?,
                    _ => game.check_state()?,
                }
            }
        }
        table.play_out(game, again).map_err(cause)
    }
}
