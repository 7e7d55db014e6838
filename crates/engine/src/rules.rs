//! A game in progress, and how it asks its players.

use std::ops::{Deref, DerefMut, RangeInclusive};

use crate::prelude::*;

/// A game together with the agent that answers for its players.
pub struct Rules<'r, 'p> {
    pub game: &'r mut Game<'p>,
    pub(crate) agent: &'r mut dyn Agent,
    pub(crate) observed: bool,
    pub(crate) vouched: bool,
    /// The node being announced or followed, which decisions name.
    pub(crate) node: Option<NodeId>,
    depth: u16,
}

impl<'p> Deref for Rules<'_, 'p> {
    type Target = Game<'p>;

    #[inline]
    fn deref(&self) -> &Game<'p> {
        self.game
    }
}

impl<'p> DerefMut for Rules<'_, 'p> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Game<'p> {
        self.game
    }
}

type Choices = SmallVec<[Choice; 12]>;

impl<'r, 'p> Rules<'r, 'p> {
    pub fn new(game: &'r mut Game<'p>, agent: &'r mut dyn Agent) -> Self {
        Self {
            observed: agent.observes(),
            vouched: agent.vouches(),
            game,
            agent,
            node: None,
            depth: 0,
        }
    }

    /// Counts work against the turn's limit. Any loop that a script can make long must call this.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Flow {
        self.game.turn.work =
            self.game.turn.work.saturating_add(u32::try_from(work).unwrap_or(u32::MAX));
        if rarely(self.game.turn.work > MAX_WORK) { Err(Fault::TooMuchWork.into()) } else { Ok(()) }
    }

    /// Runs something one level deeper, with `cause` as the cause of all that it does.
    #[inline(always)]
    pub(crate) fn caused_by<T>(
        &mut self,
        cause: Action,
        run: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let outer = (self.game.cause.replace(cause), self.node.take());
        let result = self.nested(run);
        (self.game.cause, self.node) = outer;
        result
    }

    #[inline(always)]
    pub(crate) fn nested<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        if rarely(self.depth >= MAX_DEPTH) {
            return Err(Fault::TooDeep.into());
        }
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    fn decision<'a>(
        &self,
        player: PlayerId,
        purpose: Purpose,
        options: Options<'a>,
        picked: usize,
    ) -> Decision<'a> {
        Decision { player, purpose, options, picked, cause: self.cause, node: self.node }
    }

    /// The one place where a player is asked. Gives the index of the answer; with a single option,
    /// nobody is asked.
    pub(crate) fn ask(
        &mut self,
        player: PlayerId,
        purpose: Purpose,
        options: Options<'_>,
        picked: usize,
    ) -> Flow<usize> {
        if options.count() <= 1 {
            if self.observed && options.count() == 1 {
                self.agent.forced(self.game, &self.decision(player, purpose, options, picked));
            }
            return Ok(0);
        }
        self.spend(if let Options::List(list) = options { list.len() } else { 1 })?;
        self.game.turn.decisions += 1;
        let decision = self.decision(player, purpose, options, picked);
        let answer = self.agent.decide(self.game, &decision)?;
        if answer < options.count() { Ok(answer) } else { Err(Fault::BadAnswer.into()) }
    }

    pub(crate) fn confirm(&mut self, player: PlayerId, purpose: Purpose) -> Flow<bool> {
        Ok(self.ask(player, purpose, Options::List(&[Choice::Yes, Choice::No]), 0)? == 0)
    }

    pub(crate) fn choose_number(
        &mut self,
        player: PlayerId,
        purpose: Purpose,
        range: RangeInclusive<i32>,
    ) -> Flow<i32> {
        let (least, most) = range.into_inner();
        let index = self.ask(player, purpose, Options::Numbers(least, most), 0)?;
        Ok((i64::from(least) + index as i64) as i32)
    }

    /// One of `options`, unless there are none.
    pub(crate) fn choose<T: Offer>(
        &mut self,
        player: PlayerId,
        purpose: Purpose,
        options: &[T],
    ) -> Flow<Option<T>> {
        self.choose_next(player, purpose, options, 0, false)
    }

    /// The next of a run of picks, with `Done` on offer if the player `may_stop`.
    pub(crate) fn choose_next<T: Offer>(
        &mut self,
        player: PlayerId,
        purpose: Purpose,
        options: &[T],
        picked: usize,
        may_stop: bool,
    ) -> Flow<Option<T>> {
        let mut choices = Choices::new();
        if options.len() < choices.inline_size() {
            options.iter().for_each(|option| choices.push(option.choice()));
        } else {
            choices = Vec::from_iter(options.iter().map(|option| option.choice())).into();
        }
        choices.put(may_stop.then_some(Choice::Done));
        Ok(options.get(self.ask(player, purpose, Options::List(&choices), picked)?).copied())
    }

    /// Different `options`, as many as `count` allows or as there are, in the order picked.
    pub(crate) fn choose_many<T: Offer>(
        &mut self,
        player: PlayerId,
        purpose: Purpose,
        options: &[T],
        count: RangeInclusive<usize>,
    ) -> Flow<SmallVec<[T; 8]>> {
        if *count.start() >= options.len() && purpose != Purpose::Order {
            return Ok(SmallVec::from_slice(options));
        }
        let (mut left, mut picked) = (SmallVec::<[T; 8]>::from_slice(options), SmallVec::new());
        while picked.len() < *count.end() {
            let may_stop = picked.len() >= *count.start();
            let Some(pick) = self.choose_next(player, purpose, &left, picked.len(), may_stop)?
            else {
                break;
            };
            if let Some(at) = left.iter().position(|option| option.choice() == pick.choice()) {
                picked.push(left.remove(at));
            }
        }
        Ok(picked)
    }

    /// One of `options` at random, unless there are none. `player` is whose coin, die or card it is.
    pub fn choose_at_random<T: Offer>(
        &mut self,
        player: PlayerId,
        options: &[T],
    ) -> Flow<Option<T>> {
        if options.len() <= 1 {
            return Ok(options.first().copied());
        }
        let (choices, drawn) = (
            options.iter().map(|option| option.choice()).collect::<Choices>(),
            self.random_below(options.len()),
        );
        let decision = self.decision(player, Purpose::Other, Options::List(&choices), 0);
        let index = self.agent.chance(self.game, &decision, drawn)?;
        options.get(index).copied().map(Some).ok_or(Fault::BadAnswer.into())
    }
}
