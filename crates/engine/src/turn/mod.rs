//! The course of a game: turns, steps and priority (CR 500, 117).

mod daytime;
mod extras;
mod opening;
mod priority;
mod steps;

pub(crate) use extras::{ExtraStep, ExtraTurn, Puppetry, Skip};

use crate::layers::Moment;
use crate::prelude::*;
use crate::sba::Vigil;

/// What [`Rules::advance`] does next. A game can be copied and resumed at each of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    /// Shuffle, draw and take mulligans.
    #[default]
    Mulligans,
    /// Use the cards that act from an opening hand (CR 103.6).
    OpeningHands,
    BeginTurn,
    /// Begin [`Turn::step`], with its turn-based actions.
    BeginStep,
    /// State-based actions and triggered abilities, before a player gets priority (CR 117.5).
    Settle,
    Priority,
    Resolve,
    EndStep,
}

#[derive(CloneInPlace, Debug)]
pub struct Turn {
    /// Counted from 1 across all players; 0 before the first.
    pub number: u16,
    /// Before the first turn, the starting player.
    pub active: PlayerId,
    pub starting_player: PlayerId,
    pub step: Step,
    pub progress: Progress,
    /// Who has priority, or gets it next.
    pub priority: PlayerId,
    pub is_extra: bool,
    /// How many combat phases, main phases and upkeeps have begun this turn.
    pub combats: u8,
    pub main_phases: u8,
    pub upkeeps: u8,
    /// How many decisions the players have made in the whole game, passes of priority included.
    pub decisions: u64,
    /// The next is last (CR 500.7).
    pub(crate) extra_turns: Vec<ExtraTurn>,
    pub(crate) skips: Vec<Skip>,
    /// Steps put in after the step named first, in the order that they come (CR 500.8, 500.9).
    pub(crate) extra_steps: Vec<(Step, ExtraStep)>,
    /// The latest is last (CR 722.1a).
    pub(crate) puppetry: Vec<Puppetry>,
    /// The steps to take before the ordinary course resumes. The next is last.
    inserted: Vec<ExtraStep>,
    /// The latest step of the ordinary course.
    ordinary: Step,
    /// Whose turn was the last that was not an extra one.
    in_rotation: Option<PlayerId>,
    passes: u8,
    /// How often the game has gone round by itself since the step began or a play was made.
    pub(crate) rounds: u32,
    pub(crate) work: u32,
    pub(crate) toil: usize,
    /// A limit that was passed where the game could not be stopped at once.
    pub(crate) fault: Option<Fault>,
    /// Tokens, copies and commanders that have left the battlefield or stack since the last check.
    pub(crate) strays: Vec<ObjectId>,
    /// The permanents that may have one of [`Marks::NEW`].
    pub(crate) newcomers: Objects,
    pub(crate) vigil: Vigil,
    /// What checks of state-based actions have found changed since the last cleanup.
    pub(crate) changes: Aspects,
}

impl Default for Turn {
    fn default() -> Self {
        Self {
            number: 0,
            active: PlayerId(0),
            starting_player: PlayerId(0),
            step: Step::Untap,
            progress: Progress::default(),
            priority: PlayerId(0),
            is_extra: false,
            combats: 0,
            main_phases: 0,
            upkeeps: 0,
            decisions: 0,
            extra_turns: Vec::new(),
            skips: Vec::new(),
            extra_steps: Vec::new(),
            inserted: Vec::new(),
            puppetry: Vec::new(),
            ordinary: Step::Untap,
            in_rotation: None,
            passes: 0,
            rounds: 0,
            work: 0,
            toil: 0,
            fault: None,
            strays: Vec::new(),
            newcomers: Objects::new(),
            vigil: Vigil::default(),
            changes: Aspects::all(),
        }
    }
}

impl Turn {
    /// Says who takes the first turn.
    pub fn start_with(&mut self, player: PlayerId) {
        (self.active, self.starting_player) = (player, player);
    }

    /// Goes straight to the beginning of a step of this turn.
    pub fn skip_to(&mut self, step: Step) {
        self.inserted.clear();
        (self.step, self.ordinary, self.progress) = (step, step, Progress::BeginStep);
    }

    /// Puts the game in the middle of a step, with the active player about to get priority.
    pub fn resume_at(&mut self, number: u16, active: PlayerId, step: Step) {
        (self.number, self.active, self.in_rotation) = (number, active, Some(active));
        self.skip_to(step);
        self.give_priority(active);
    }

    fn give_priority(&mut self, player: PlayerId) {
        (self.priority, self.passes, self.progress) = (player, 0, Progress::Settle);
    }
}

impl Rules<'_, '_> {
    /// Plays until the game ends.
    pub fn play_out(&mut self) -> Flow<Outcome> {
        loop {
            if let Some(outcome) = self.outcome {
                return Ok(outcome);
            }
            self.advance()?;
        }
    }

    /// Advances until the game ends, or one of `steps` is about to take place.
    pub fn play_until(&mut self, steps: Steps) -> Flow {
        self.play_steps(steps).or_else(Halt::unless_over)
    }

    /// Tests in a row are predicted better than the one jump of [`Self::advance`].
    fn play_steps(&mut self, stops: Steps) -> Flow {
        while self.outcome.is_none() {
            let step = self.turn.step;
            match self.turn.progress {
                Progress::BeginStep if stops.contains(step) && self.step_takes_place(step) => break,
                Progress::BeginStep => self.begin_step()?,
                Progress::Settle => {}
                _ => {
                    self.do_next()?;
                    continue;
                }
            }
            while self.turn.progress == Progress::Settle {
                self.settle_for_priority()?;
                self.offer_priority(true)?;
                if self.turn.progress == Progress::Resolve {
                    self.resolve_next()?;
                }
            }
            if self.turn.progress == Progress::EndStep {
                self.end_step()?;
            }
        }
        Ok(())
    }

    /// Does the next thing, which is never more than one play, resolution, round of state-based
    /// actions or set of turn-based actions. The error is never [`Halt::Over`] or [`Halt::Illegal`].
    pub fn advance(&mut self) -> Flow {
        if self.outcome.is_some() { Ok(()) } else { self.do_next().or_else(Halt::unless_over) }
    }

    #[inline(never)]
    fn do_next(&mut self) -> Flow {
        match self.turn.progress {
            Progress::Mulligans => self.take_mulligans(),
            Progress::OpeningHands => self.use_opening_hands(),
            Progress::BeginTurn => self.begin_turn(),
            Progress::BeginStep => self.begin_step(),
            Progress::Settle => self.settle_for_priority(),
            Progress::Priority => self.offer_priority(false),
            Progress::Resolve => self.resolve_next(),
            Progress::EndStep => self.end_step(),
        }
    }

    #[inline(always)]
    fn settle_for_priority(&mut self) -> Flow {
        self.settle().map(|_| self.game.turn.progress = Progress::Priority)
    }

    #[inline(always)]
    fn resolve_next(&mut self) -> Flow {
        self.game.turn.give_priority(self.turn.active);
        self.resolve_top()
    }

    #[inline(never)]
    fn begin_turn(&mut self) -> Flow {
        if self.turn.number >= MAX_TURNS {
            return self.end_game(Outcome::Draw(DrawReason::TurnLimit));
        }
        self.refresh();
        self.go_round()?;
        let extra = self.game.turn.extra_turns.pop();
        let player = extra.as_ref().map(|extra| extra.player).unwrap_or_else(|| {
            let player =
                self.turn.in_rotation.map_or(self.turn.active, |last| self.next_player(last));
            *self.game.turn.in_rotation.insert(player)
        });
        let event = Event::BeginTurn { player, extra: extra.is_some() };
        if !self.is_playing(player)
            || self.is_skipped(player, None)
            || self.propose(event)?.is_none()
        {
            return Ok(());
        }

        self.turn_day_and_night()?;
        self.game.history.next_turn();
        self.forget_the_past();
        self.close_ledger();
        let turn = &mut self.game.turn;
        (turn.number, turn.active, turn.is_extra) = (turn.number + 1, player, extra.is_some());
        (turn.work, turn.toil) = (0, 0);
        (turn.combats, turn.main_phases, turn.upkeeps) = (0, 0, 0);
        turn.extra_steps.clear();
        turn.skip_to(Step::Untap);
        self.drop_expired_delayed_triggers();
        self.begin_puppetry(false);
        for seat in self.seats() {
            let state = self.write_player(seat, Aspects::HISTORY | Aspects::TURN);
            state.lands_played = 0;
            state.turns_taken += u16::from(seat == player);
        }
        self.game.casting.lulls.enrich(player);
        if let Some(extra) = extra {
            self.begin_extra_turn(extra);
        }
        self.begin_planar_turn()?;
        self.clear_marks_of(player, Marks::SUMMONING_SICK);
        self.reach(Moment::Begins(Step::Untap))?;
        self.announce_here(|| event)
    }

    /// Counts one more time round with no play made (CR 104.4b).
    pub(crate) fn go_round(&mut self) -> Flow {
        self.game.turn.rounds += 1;
        if self.turn.rounds > MAX_ROUNDS {
            self.end_game(Outcome::Draw(DrawReason::MandatoryLoop))
        } else {
            Ok(())
        }
    }

    /// Takes some of [`Marks::NEW`] off a player's permanents.
    #[inline(never)]
    fn clear_marks_of(&mut self, player: PlayerId, marks: Marks) {
        let mut at = 0;
        while let Some(&id) = self.turn.newcomers.get(at) {
            let object = self.occupant(id);
            if object.id != id || !object.marked(Marks::NEW) {
                self.game.turn.newcomers.swap_remove(at);
                continue;
            }
            if object.marked(marks) && self.keeper(object) == player {
                self.write(id, Aspects::HISTORY).marks.remove(marks);
                self.note_means_of(id);
            }
            at += 1;
        }
    }
}
