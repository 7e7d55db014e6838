//! The kinds of computer player, behind one interface.

use std::fmt;
use std::str::FromStr;

use cardc_engine::{Act, Decision, Game, PlayerId};

use crate::heuristic::Heuristic;
use crate::random::Random;
use crate::search::Search;

const USUAL_PLAYOUTS: u32 = 200;

/// A kind of player, as the command line names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Heuristic,
    /// With this many playouts for a decision.
    Search(u32),
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "random" => Ok(Self::Random),
            "heuristic" => Ok(Self::Heuristic),
            "search" => Ok(Self::Search(USUAL_PLAYOUTS)),
            other => {
                let playouts = other
                    .strip_prefix("search:")
                    .and_then(|count| count.parse().ok())
                    .filter(|&count| count > 0);
                playouts.map(Self::Search).ok_or("a player is `random`, `heuristic`, `search`, or `search:N` for N playouts a decision")
            }
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.pad("random"),
            Self::Heuristic => f.pad("heuristic"),
            Self::Search(playouts) => f.pad(&format!("search:{playouts}")),
        }
    }
}

/// One player of one game.
#[derive(Clone, Debug)]
pub struct Computer(Mind);

#[derive(Clone, Debug)]
#[repr(u8)]
enum Mind {
    Random(Random),
    Heuristic(Heuristic),
    Search(Search),
}

impl Computer {
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self(match kind {
            Kind::Random => Mind::Random(Random::new(seed)),
            Kind::Heuristic => Mind::Heuristic(Heuristic::default()),
            Kind::Search(playouts) => Mind::Search(Search::new(playouts, seed)),
        })
    }

    pub(crate) fn heuristic(heuristic: Heuristic) -> Self {
        Self(Mind::Heuristic(heuristic))
    }

    /// Whether its thinking costs far more than the game itself.
    pub(crate) fn is_slow(&self) -> bool {
        matches!(self.0, Mind::Search(_))
    }

    /// Whether [`Self::prepare`] does anything.
    pub(crate) fn plans_combat(&self) -> bool {
        !matches!(self.0, Mind::Random(_))
    }

    /// Attackers or blockers are about to be asked for, one creature at a time. They are planned
    /// together, and now, while the game can still be copied and played on.
    pub fn prepare(&mut self, game: &Game<'_>, player: PlayerId) {
        match &mut self.0 {
            Mind::Random(_) => {}
            Mind::Heuristic(heuristic) => heuristic.prepare(game, player),
            Mind::Search(search) => search.prepare(game, player),
        }
    }

    /// What to do with priority.
    #[inline]
    pub fn act(&mut self, game: &Game<'_>, player: PlayerId) -> Act {
        if self.passes_at_once(game, player) { Act::PASS } else { self.think(game, player) }
    }

    /// The first half of that, which is all that most priorities take.
    #[inline(always)]
    pub(crate) fn passes_at_once(&self, game: &Game<'_>, player: PlayerId) -> bool {
        match &self.0 {
            Mind::Random(random) => random.passes_at_once(game),
            Mind::Heuristic(heuristic) => heuristic.passes_at_once(game, player),
            Mind::Search(_) => false,
        }
    }

    #[inline]
    pub(crate) fn think(&mut self, game: &Game<'_>, player: PlayerId) -> Act {
        match &mut self.0 {
            Mind::Random(random) => random.play(game, player),
            Mind::Heuristic(heuristic) => heuristic.look(game, player),
            Mind::Search(search) => search.act(game, player).into(),
        }
    }

    #[inline]
    pub fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> usize {
        match &mut self.0 {
            Mind::Random(random) => random.decide(decision),
            Mind::Heuristic(heuristic) => heuristic.decide(game, decision),
            Mind::Search(search) => search.decide(game, decision),
        }
    }
}
