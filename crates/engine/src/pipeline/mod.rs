//! The one way in which anything happens: propose a batch of events, drop what is forbidden, apply
//! replacements, commit, and collect triggers.

mod commit;
mod damage;
mod entry;
mod forgetting;
mod moves;
mod routine;
mod staging;

use crate::dispatch::Signal;
use crate::layers::Moment;
use crate::prelude::*;

/// The pipeline's working state. All of it is empty between two actions.
#[derive(CloneInPlace, Debug, Default)]
pub(crate) struct Pipeline {
    /// What has happened since triggers were last collected.
    happened: Vec<Event>,
    signal: Signal,
    /// How many [`Rules::simultaneously`] are open.
    open: u16,
    /// While above 0, the layers and the index stay as they are.
    pub frozen: u16,
    /// The objects marked [`Marks::ENTERING`].
    pub entering: Vec<ObjectId>,
    pub replacing: crate::dispatch::Replacing,
    /// The results of damage are being carried out.
    dealing_damage: bool,
    /// The life that each player is about to lose to damage.
    life_due: [i32; MAX_PLAYERS],
    /// Nothing triggers while a position is being set up.
    pub muted: bool,
}

impl Game<'_> {
    /// What has already happened of the events that count as simultaneous with the one under way.
    pub(crate) fn happening(&self) -> &[Event] {
        &self.pipeline.happened
    }

    pub(crate) fn is_dealing_damage(&self) -> bool {
        self.pipeline.dealing_damage
    }
}

impl Rules<'_, '_> {
    /// Makes one event happen, and gives it as it did happen, if it did.
    #[inline]
    pub fn perform(&mut self, event: impl Into<Event>) -> Flow<Option<Event>> {
        let mut event = event.into();
        Ok(self.perform_one(&mut event)?.then_some(event))
    }

    /// The same in place. Says whether it happened.
    pub(crate) fn perform_one(&mut self, event: &mut Event) -> Flow<bool> {
        self.refresh();
        if !self.is_unopposed(event) {
            return self.perform_opposed(event);
        }
        self.spend(1)?;
        if self.is_impossible(event) {
            return Ok(false);
        }
        let waiting = self.aftermath_len();
        self.simultaneously(|rules| {
            let happened = rules.while_frozen(|rules| rules.commit_and_announce(event))?;
            if rules.aftermath_len() > waiting {
                rules.run_aftermath(waiting)?;
            }
            Ok(happened)
        })
    }

    #[inline(never)]
    fn perform_opposed(&mut self, event: &mut Event) -> Flow<bool> {
        let mut events: Events = smallvec![*event];
        self.perform_all(&mut events)?;
        Ok(events.pop().map(|happened| *event = happened).is_some())
    }

    #[inline(never)]
    fn commit_and_announce(&mut self, event: &mut Event) -> Flow<bool> {
        let happened = self.commit(event)?;
        if happened {
            self.announce_any(event)?;
        }
        Ok(happened)
    }

    /// Whether an event is sure to happen as it is, if it can, and has nothing done about it after.
    #[inline]
    fn is_unopposed(&self, event: &Event) -> bool {
        !self.may_be_opposed(event.signal())
            && !self.may_replace_itself(event)
            && match event {
                Event::Move(change) => {
                    change.to != Zone::Battlefield || self.enters_plainly(change)
                }
                Event::Damage(_) => false,
                _ => true,
            }
    }

    /// Makes events happen at the same time, and leaves in `events` those that did, as they did.
    pub fn perform_all(&mut self, events: &mut Events) -> Flow {
        if events.is_empty() {
            return Ok(());
        }
        self.spend(events.len())?;
        self.simultaneously(|rules| {
            if events
                .iter()
                .any(|event| matches!(event, Event::Move(change) if change.to == Zone::Battlefield))
            {
                // Replacements must see a permanent as it would be, so the layers stay live (CR 614.12).
                rules.propose_entries(events)?;
                rules.frozen(|rules| rules.commit_all(events))?;
                rules.refresh();
                rules.tie_worlds(events);
                Ok(())
            } else {
                let waiting = rules.aftermath_len();
                rules.frozen(|rules| {
                    if rules.may_be_replaced(EventKind::Damage) {
                        rules.propose_damage(events)?;
                    } else {
                        rules.sift_events(events, Self::propose_in_place)?;
                    }
                    rules.commit_all(events)
                })?;
                if rules.aftermath_len() > waiting { rules.run_aftermath(waiting) } else { Ok(()) }
            }
        })
    }

    fn commit_all(&mut self, events: &mut Events) -> Flow {
        self.sift_events(events, Self::commit_and_announce)?;
        if events.iter().any(|event| matches!(event, Event::Damage(_))) {
            self.apply_lifelink(events)?;
            self.lose_life_to_damage(events)?;
        }
        Ok(())
    }

    /// Keeps the events of which `keeps` holds, as it leaves them.
    pub(crate) fn sift_events(
        &mut self,
        events: &mut Events,
        mut keeps: impl FnMut(&mut Self, &mut Event) -> Flow<bool>,
    ) -> Flow {
        let (all, mut kept) = (events.as_mut_slice(), 0);
        for at in 0..all.len() {
            if keeps(self, &mut all[at])? {
                if rarely(kept < at) {
                    all[kept] = all[at];
                }
                kept += 1;
            }
        }
        events.truncate(kept);
        Ok(())
    }

    /// Puts an event to the restrictions and replacements, and gives what is left of it. For an event
    /// that the caller carries out itself and then [announces](Self::announce).
    #[inline(always)]
    pub fn propose(&mut self, mut event: Event) -> Flow<Option<Event>> {
        Ok(self.propose_in_place(&mut event)?.then_some(event))
    }

    /// The same in place. Says whether anything is left.
    #[inline(always)]
    pub(crate) fn propose_in_place(&mut self, event: &mut Event) -> Flow<bool> {
        if self.may_be_opposed(event.signal()) || self.may_replace_itself(event) {
            std::hint::cold_path();
            Ok(self.put_to_dispatchers(*event)?.map(|left| *event = left).is_some())
        } else {
            Ok(!self.is_impossible(event))
        }
    }

    #[inline(never)]
    fn put_to_dispatchers(&mut self, event: Event) -> Flow<Option<Event>> {
        if self.forbids(&event) { Ok(None) } else { self.replace(event) }
    }

    /// Tells the history, the observer and the triggers that something has happened.
    #[inline(always)]
    pub fn announce(&mut self, event: impl Into<Event>) -> Flow {
        self.announce_any(&event.into())
    }

    /// The same for a resolution or the use of a mana ability, which are too many to keep in the
    /// history when no trigger listens.
    #[inline(always)]
    pub(crate) fn mention(&mut self, event: impl Into<Event>) -> Flow {
        let event = event.into();
        if rarely(self.is_listened_for(event.signal().topics)) {
            self.announce(event)?;
        } else if rarely(self.observed) {
            self.agent.observe(self.game, &event);
        }
        Ok(())
    }

    /// Announces an event that is known to trigger nothing and to change nothing more. It is made
    /// in its place in the history, since to copy what has just been written stalls the processor.
    #[inline(always)]
    pub(crate) fn note_unheard(&mut self, event: impl Fn() -> Event) {
        self.game.history.events.push(event());
        if self.observed {
            std::hint::cold_path();
            self.agent.observe(self.game, &event());
        }
        if self.pipeline.open == 0 {
            self.pass_over_events();
        }
    }

    #[inline(never)]
    fn announce_any(&mut self, event: &Event) -> Flow {
        self.announce_here(|| *event)
    }

    /// As [`Self::announce`], but compiled into the caller for its own kind of event.
    #[inline(always)]
    pub(crate) fn announce_here(&mut self, event: impl Fn() -> Event) -> Flow {
        self.game.record(&event);
        if self.observed {
            std::hint::cold_path();
            self.agent.observe(self.game, &event());
        }
        let signal = event().signal();
        if self.pipeline.open == 0 && self.is_calm() && !self.is_heard(signal) {
            self.pass_over_events();
            return Ok(());
        }
        self.game.pipeline.happened.push(event());
        self.game.pipeline.signal = self.pipeline.signal.with(signal);
        if self.pipeline.open == 0 { self.follow_up() } else { Ok(()) }
    }

    /// Runs something whose events count as one for triggers (CR 603.2c).
    #[inline(always)]
    pub fn simultaneously<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.game.pipeline.open += 1;
        let result = run(self);
        self.game.pipeline.open -= 1;
        let value = result?;
        self.catch_up()?;
        Ok(value)
    }

    /// Runs something while characteristics and active abilities stay as they are, so that what
    /// happens at once all sees the same game.
    #[inline]
    pub(crate) fn frozen<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.refresh();
        self.while_frozen(run)
    }

    #[inline]
    fn while_frozen<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        self.game.pipeline.frozen += 1;
        let result = run(self);
        self.game.pipeline.frozen -= 1;
        result
    }

    /// Runs something that triggers nothing and leaves no history, for setting up a position.
    pub fn silently<T>(&mut self, run: impl FnOnce(&mut Self) -> Flow<T>) -> Flow<T> {
        let (history, muted) =
            (self.history.clone(), std::mem::replace(&mut self.game.pipeline.muted, true));
        let result = run(self);
        (self.game.history, self.game.pipeline.muted) = (history, muted);
        result
    }

    /// Brings the game up to date after a change, unless more is still to happen at the same time.
    #[inline(always)]
    pub(crate) fn catch_up(&mut self) -> Flow {
        let has_news = (self.pipeline.open == 0) & !self.pipeline.happened.is_empty();
        if has_news | !self.is_calm() { self.take_in_news() } else { Ok(()) }
    }

    /// Whether the layers, the durations and the combat need no looking at.
    #[inline(always)]
    pub(crate) fn is_calm(&self) -> bool {
        !self.is_stale() & !self.may_have_lapsed() & self.are_combatants_checked()
    }

    /// Whether tapping or untapping would be all that came of such events, which change `also` too.
    #[inline(always)]
    pub(crate) fn is_unnoticed(&mut self, signal: Signal, also: Aspects) -> bool {
        self.refresh();
        !self.layers.depend_on(Aspects::TAPPED | also)
            && !self.may_be_opposed(signal)
            && !self.is_heard(signal)
    }

    #[inline(never)]
    fn take_in_news(&mut self) -> Flow {
        if self.pipeline.open > 0 {
            self.refresh();
            return Ok(());
        }
        if !self.is_calm() || self.is_heard(self.pipeline.signal) {
            return self.follow_up();
        }
        self.game.pipeline.happened.clear();
        self.game.pipeline.signal = Signal::default();
        self.pass_over_events();
        Ok(())
    }

    /// All that follows at once from what has just happened.
    #[inline(never)]
    fn follow_up(&mut self) -> Flow {
        self.refresh();
        if let Some(fault) = rare(self.turn.fault) {
            return Err(fault.into());
        }
        self.dismiss_noncreatures();
        let may_have_lapsed = self.may_have_lapsed();
        self.game.untimed = Aspects::empty();
        if rarely(may_have_lapsed) {
            self.game.pipeline.open += 1;
            let result =
                self.note_control_changes().and_then(|()| self.end_lasting_effects(Moment::Change));
            self.game.pipeline.open -= 1;
            result?;
            self.refresh();
        }
        if !self.pipeline.happened.is_empty() {
            let mut happened = std::mem::take(&mut self.game.pipeline.happened);
            let signal = std::mem::take(&mut self.game.pipeline.signal);
            self.collect_triggers(&happened, signal)?;
            if !self.effects().is_empty() {
                self.end_effects_that_watch(&happened, signal.topics);
            }
            happened.clear();
            self.game.pipeline.happened = happened;
        }
        if self.layers.has_endings() && (may_have_lapsed || self.may_have_lapsed()) {
            self.nested(|rules| rules.run_endings(Moment::Change))
        } else {
            Ok(())
        }
    }
}
