//! Who answers for both players: eager, and partial to whatever the ability is about.

use cardc_ai::Dice;
use cardc_engine::casting::Refusal;
use cardc_engine::{
    Act, Agent, Choice, Decision, Entity, Event, Flow, Game, ObjectId, Options, Play, PlayerId,
    Purpose,
};
use cardc_ir::Filter;

use crate::plan::{Plan, Squad, YOU};
use crate::trace::Trace;

/// After this turn nothing attacks, so that a long game is not cut short.
const LAST_BATTLE: u16 = 4;
/// Once this much has happened in one step, it declines all that it can.
const LONGEST_STEP: usize = 1_000;
/// How many times in one step it does what it may. Each time might double a number.
const MOST_OFFERS: u32 = 20;

pub struct Player<'a> {
    pub plan: &'a Plan,
    pub filters: &'a [Filter],
    pub host: ObjectId,
    pub dice: Dice,
    /// Whether a squad of one has its member in this step.
    pub has_one: bool,
    /// How long the trace was when this step began.
    pub step_began: usize,
    /// How many times in this step it has been asked about something that it may do.
    pub offers: u32,
    pub trace: Trace,
    /// What to do with priority.
    pub next: Option<Play>,
    /// Why the last play was undone, if it was.
    pub refusal: Option<Refusal>,
}

impl Player<'_> {
    fn is_host(&self, game: &Game<'_>, entity: Entity) -> bool {
        let host = game.object(game.current(self.host));
        entity == host.id.into() || host.attached_to == Some(entity)
    }

    fn is_featured(&self, game: &Game<'_>, entity: Entity) -> bool {
        let scope = game.scope_of(game.current(self.host));
        self.filters.iter().any(|filter| game.matches(filter, entity, scope))
    }

    fn is_in(&mut self, squad: Squad, game: &Game<'_>, id: ObjectId) -> bool {
        match squad {
            Squad::Nobody => false,
            Squad::Host => self.is_host(game, id.into()),
            Squad::Featured => self.is_host(game, id.into()) || self.is_featured(game, id.into()),
            Squad::One => !std::mem::replace(&mut self.has_one, true),
            Squad::Half => self.dice.below(2) == 0,
            Squad::Everyone => true,
        }
    }

    /// Now and then, and never in the first two games, it does the opposite of what it would.
    fn is_contrary(&mut self) -> bool {
        self.dice.below(4) == 0 && self.plan.attempt >= 2
    }

    fn number(&mut self, least: i32, most: i32) -> usize {
        let wanted = if self.is_contrary() { self.dice.below(9) as i32 } else { 2 };
        wanted.clamp(least, most).abs_diff(least) as usize
    }

    fn pick(&mut self, game: &Game<'_>, decision: &Decision<'_>, choices: &[Choice]) -> usize {
        let stop = choices.iter().position(|choice| matches!(choice, Choice::Done | Choice::No));
        let mut places: Vec<_> = (0..choices.len()).filter(|&place| Some(place) != stop).collect();
        let entity = |place: usize| choices[place].entity();
        let is_offer = matches!(decision.purpose, Purpose::May);
        self.offers += u32::from(is_offer);
        let is_long = self.trace.entries.len() > self.step_began + LONGEST_STEP
            || is_offer && self.offers > MOST_OFFERS;
        let declines = match decision.purpose {
            Purpose::Attack(id) => {
                let squad = self.plan.attackers[usize::from(game.turn.active != YOU)];
                places.truncate(if self.is_contrary() { places.len() } else { 1 });
                game.turn.number > LAST_BATTLE || !self.is_in(squad, game, id)
            }
            Purpose::Block(id) if self.is_in(self.plan.blockers, game, id) => decision.picked > 0,
            Purpose::Block(_) if matches!(self.plan.blockers, Squad::One | Squad::Half) => true,
            Purpose::Block(_) => {
                let squad = self.plan.blockers;
                places.retain(|&place| {
                    entity(place)
                        .and_then(Entity::object)
                        .is_some_and(|id| self.is_in(squad, game, id))
                });
                places.is_empty() || self.dice.below(3) == 0
            }
            // Players who always choose alike would tie for ever.
            Purpose::Mode if is_long => return self.dice.pick(&places).unwrap_or(0),
            Purpose::Mode => {
                return places[(self.plan.attempt as usize + decision.picked) % places.len()];
            }
            // "You may repeat this process."
            _ if is_long => true,
            _ => decision.picked >= 2 || self.is_contrary(),
        };
        if let Some(stop) = stop.filter(|_| declines) {
            return stop;
        }
        // The card's own abilities spare it, and everything else is aimed at what it watches.
        let is_own = decision.cause.is_none_or(|cause| cause.source.same_card(self.host));
        let follows_whim = self.is_contrary();
        let rank = |place: usize| match entity(place) {
            None => 0,
            Some(entity) if matches!(decision.purpose, Purpose::Block(_)) => {
                self.is_host(game, entity).into()
            }
            Some(entity) if is_own => {
                -i32::from(entity.object().is_some_and(|id| id.same_card(self.host)))
            }
            Some(entity) if follows_whim || self.filters.is_empty() => {
                self.is_host(game, entity).into()
            }
            Some(entity) => self.is_featured(game, entity).into(),
        };
        let ranks: Vec<_> = places.iter().map(|&place| (rank(place), place)).collect();
        let best = ranks.iter().map(|&(rank, _)| rank).max();
        let best: Vec<_> = ranks.into_iter().filter(|&(rank, _)| Some(rank) == best).collect();
        self.dice.pick(&best).map_or(0, |(_, place)| place)
    }
}

impl Agent for Player<'_> {
    fn act(&mut self, _: &Game<'_>, _: PlayerId) -> Flow<Act> {
        Ok(self.next.take().into())
    }

    fn decide(&mut self, game: &Game<'_>, decision: &Decision<'_>) -> Flow<usize> {
        self.trace.offer(game, decision);
        Ok(match decision.options {
            Options::Numbers(least, most) => self.number(least, most),
            Options::List(choices) => self.pick(game, decision, choices),
        })
    }

    fn refused(&mut self, game: &Game<'_>, play: Play, why: Refusal) -> Flow {
        self.refusal = Some(why);
        self.trace.refusal(game, play, why);
        Ok(())
    }

    fn observes(&self) -> bool {
        true
    }

    fn observe(&mut self, game: &Game<'_>, event: &Event) {
        if let Event::BeginStep { .. } = event {
            (self.has_one, self.offers, self.step_began) = (false, 0, self.trace.entries.len());
        }
        self.trace.event(game, event);
    }
}
