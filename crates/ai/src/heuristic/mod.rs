//! A fast player that judges abilities from their IR and the board.
//!
//! [`impact`] reduces an effect to what it does to whom, [`judge`] puts a worth on that, and the
//! other modules use worths to pick plays, answers, attacks and blocks.

mod answers;
pub(crate) mod attacks;
pub(crate) mod blocks;
mod fighter;
mod impact;
pub(crate) mod judge;
mod mana;
pub(crate) mod plays;
mod secrets;
mod tricks;
pub(crate) mod worth;

use cardc_core::{Step, Types, Zone};
use cardc_engine::{Act, Choice, Decision, Entity, Game, ObjectId, Offer, Play, PlayerId, Purpose};
use smallvec::SmallVec;

use crate::patience::Patience;
use judge::Judge;
use plays::Focus;

/// After this many plays and optional things in a turn it does no more, which ends any loop of its own.
const MOST_IN_A_TURN: u16 = 60;

/// Each creature that attacks or blocks, with what it attacks or blocks.
pub(crate) type Declaration = SmallVec<[(ObjectId, Entity); 8]>;

/// What to do with priority: a play, or none, and its first target if that is settled too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Intent {
    pub play: Option<Play>,
    pub target: Option<Entity>,
}

#[derive(Clone, Debug, Default)]
pub struct Heuristic {
    pub(crate) declaration: Declaration,
    /// Takes the place of its own next choice with priority.
    pub(crate) intent: Option<Intent>,
    target: Option<Entity>,
    patience: Patience<MOST_IN_A_TURN>,
    plays: Vec<Play>,
}

impl Heuristic {
    /// Plans attacks or blocks, just before they are asked for.
    pub fn prepare(&mut self, game: &Game<'_>, me: PlayerId) {
        let judge = Judge { game, me };
        self.declaration = match (game.turn.step, game.turn.active == me) {
            (Step::DeclareAttackers, true) => attacks::plan(judge, &mut self.plays),
            (Step::DeclareBlockers, false) => blocks::plan(judge, &mut self.plays),
            _ => Declaration::new(),
        };
    }

    #[inline]
    pub fn act(&mut self, game: &Game<'_>, me: PlayerId) -> Act {
        if self.passes_at_once(game, me) { Act::PASS } else { self.look(game, me) }
    }

    #[inline]
    pub fn passes_at_once(&self, game: &Game<'_>, me: PlayerId) -> bool {
        self.intent.is_none() && !plays::is_worth_a_look(game, me)
    }

    #[inline(never)]
    pub fn look(&mut self, game: &Game<'_>, me: PlayerId) -> Act {
        let act;
        (act, self.target) = match self.intent.take() {
            Some(Intent { play, target }) => (play.into(), target),
            None => (self.favourite(game, me), None),
        };
        self.patience.allow(game, act)
    }

    #[inline(never)]
    pub(crate) fn favourite(&mut self, game: &Game<'_>, me: PlayerId) -> Act {
        let (judge, is_land) =
            (Judge { game, me }, |id: &ObjectId| game.object(*id).is(Types::LAND));
        let Some(focus) = Focus::now(game, me) else { return Act::PASS };
        self.plays.clear();
        // A land comes first, so nothing else need be listed.
        if game.is_sorcery_time(me)
            && game.has_land_play(me)
            && game.cards(me, Zone::Hand).iter().any(is_land)
        {
            game.legal_plays_among(
                me,
                |object| object.is(Types::LAND) && object.zone != Zone::Battlefield,
                &mut self.plays,
            );
            if let Some(land) = judge.best_land(&self.plays) {
                return Act::Play(land);
            }
            self.plays.clear();
        }
        let lull =
            game.legal_plays_among(me, |object| focus.takes_in(game, object), &mut self.plays);
        plays::pick(judge, &self.plays).map_or(Act::Pass(lull), Act::Play)
    }

    pub fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> usize {
        let place = |wanted: Choice| decision.options.iter().position(|choice| choice == wanted);
        let planned = match decision.purpose {
            Purpose::Attack(creature) | Purpose::Block(creature) => {
                let mut planned = self.declaration.iter().filter(|pair| pair.0 == creature);
                planned.find_map(|pair| place(pair.1.choice())).or_else(|| place(Choice::Done))
            }
            Purpose::Target => self.target.take().and_then(|target| place(target.choice())),
            Purpose::May | Purpose::Pay if !self.patience.spend(game) => place(Choice::No),
            _ => None,
        };
        planned.unwrap_or_else(|| {
            answers::answer(Judge { game, me: game.pilot(decision.player) }, decision)
        })
    }
}
