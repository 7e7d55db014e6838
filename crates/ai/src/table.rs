//! A live game between computer players, who answer at once. It takes no copy for each decision.

use cardc_core::{Step, Steps};
use cardc_engine::turn::Progress;
use cardc_engine::{
    Act, Agent, Decision, Event, Fault, Flow, Game, Halt, Outcome, Play, PlayerId, Rules,
};

use crate::Computer;

/// Whoever looks on at a game.
pub trait Watcher: Clone {
    /// Whether [`Watcher::event`] is to be called.
    const OBSERVES: bool = false;

    fn event(&mut self, _game: &Game<'_>, _event: &Event) {}

    /// A player with priority has made a play, or passed when they may have had one.
    #[inline]
    fn acted(&mut self, _game: &Game<'_>, _player: PlayerId, _play: Option<Play>) {}

    /// A player has taken this option of any other decision.
    #[inline]
    fn decided(&mut self, _answer: usize) {}
}

impl Watcher for () {}

/// The players, by seat.
#[derive(Clone)]
pub struct Table<W = ()> {
    players: Vec<Computer>,
    pub watcher: W,
    /// Whether it could start over.
    vouches: bool,
}

const DECLARATIONS: Steps = Steps::of(Step::DeclareAttackers).with(Step::DeclareBlockers);

/// Whether the next thing that the game does is to ask for attackers or blockers.
#[inline]
pub(crate) fn is_before_declaration(game: &Game<'_>) -> bool {
    game.turn.progress == Progress::BeginStep
        && DECLARATIONS.contains(game.turn.step)
        && game.step_takes_place(game.turn.step)
}

impl<W: Watcher> Table<W> {
    pub fn new(players: Vec<Computer>, watcher: W) -> Self {
        Self { players, watcher, vouches: false }
    }

    /// As [`Rules::advance`].
    #[inline]
    pub fn advance(&mut self, game: &mut Game<'_>) -> Flow {
        if is_before_declaration(game) {
            game.refresh();
            game.seats()
                .zip(&mut self.players)
                .for_each(|(seat, player)| player.prepare(game, seat));
        }
        Rules::new(game, self).advance()
    }

    /// Plays a game to its end. `again` gives it once more as it is now, if a play has to be rewound.
    pub fn play_out<'p>(
        &mut self,
        game: &mut Game<'p>,
        again: impl FnOnce() -> Result<Game<'p>, Fault>,
    ) -> Flow<Outcome> {
        self.run(game, again, Self::play_on)
    }

    /// Runs a stretch of a game. Few plays fail, so no copy is kept for any. If one does, the stretch
    /// is run `again` with copies, and the players choose as they did before.
    pub(crate) fn run<'p, T>(
        &mut self,
        game: &mut Game<'p>,
        again: impl FnOnce() -> Result<Game<'p>, Fault>,
        stretch: impl Fn(&mut Self, &mut Game<'p>) -> Flow<T>,
    ) -> Flow<T> {
        if self.players.iter().any(Computer::is_slow) {
            return stretch(self, game);
        }
        let start = self.clone();
        self.vouches = true;
        let result = stretch(self, game);
        self.vouches = false;
        if !matches!(result, Err(Halt::Unrewound(_))) {
            return result;
        }
        (*self, *game) = (start, again()?);
        stretch(self, game)
    }

    #[inline(never)]
    fn think(&mut self, game: &Game<'_>, player: PlayerId) -> Flow<Act> {
        let act = match game.has_puppets() {
            true => self.pilot(game, player),
            false => self.players[player.index()].think(game, player),
        };
        self.watcher.acted(game, player, act.play());
        Ok(act)
    }

    #[cold]
    fn pilot(&mut self, game: &Game<'_>, player: PlayerId) -> Act {
        self.players[game.pilot(player).index()].act(game, player)
    }

    fn play_on(&mut self, game: &mut Game<'_>) -> Flow<Outcome> {
        loop {
            if let Some(outcome) = game.outcome {
                return Ok(outcome);
            }
            self.advance(game)?;
            let plans = self.players.iter().any(Computer::plans_combat);
            Rules::new(game, self).play_until(if plans { DECLARATIONS } else { Steps::NONE })?;
        }
    }
}

impl<W: Watcher> Agent for Table<W> {
    #[inline]
    fn act(&mut self, game: &Game<'_>, player: PlayerId) -> Flow<Act> {
        if !game.has_puppets() && self.players[player.index()].passes_at_once(game, player) {
            self.watcher.acted(game, player, None);
            return Ok(Act::PASS);
        }
        self.think(game, player)
    }

    #[inline]
    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize> {
        let answer = self.players[game.pilot(decision.player).index()].decide(game, decision);
        self.watcher.decided(answer);
        Ok(answer)
    }

    #[inline]
    fn vouches(&self) -> bool {
        self.vouches
    }

    #[inline]
    fn observes(&self) -> bool {
        W::OBSERVES
    }

    fn observe(&mut self, game: &Game<'_>, event: &Event) {
        self.watcher.event(game, event);
    }
}
