//! What must be true of every game between two actions.

use crate::prelude::*;
use crate::turn::Progress;

/// The first invariant that does not hold, in words.
type Verdict = Result<(), String>;

/// The agent of a game in which nothing should be left to decide.
struct Nobody;

impl Agent for Nobody {
    fn act(&mut self, _game: &Game<'_>, _player: PlayerId) -> Flow<Act> {
        Err(Halt::Suspend)
    }

    fn decide(&mut self, _game: &Game<'_>, _decision: &Decision<'_>) -> Flow<usize> {
        Err(Halt::Suspend)
    }
}

impl Game<'_> {
    /// Checks the [state](Self::check_state), and that all which the engine keeps or skips to save
    /// time is what working it out afresh gives. It is slow, and meant for tests.
    pub fn check_invariants(&self) -> Verdict {
        self.check_state()?;
        if self.turn.progress == Progress::Priority {
            self.players().into_iter().try_for_each(|player| self.check_lull(player))?;
        }
        let mut fresh = self.clone();
        fresh.check_layers()?;
        fresh.players().into_iter().try_for_each(|player| fresh.check_survey(player))?;
        if self.turn.progress == Progress::Priority { fresh.check_settled() } else { Ok(()) }
    }

    /// Checks that the state agrees with itself, in one pass over the objects.
    pub fn check_state(&self) -> Verdict {
        let is_under_way = self.pipeline.frozen > 0
            || !self.happening().is_empty()
            || !self.pipeline.replacing.split_off.is_empty();
        if is_under_way || self.cause.is_some() {
            return Err("an action was left unfinished".into());
        }
        let (listings, mut newcomers) = (self.count_listings()?, self.turn.newcomers.clone());
        newcomers.sort_unstable();
        for (object, count) in self.all_objects().iter().zip(listings) {
            let fault = match object.zone {
                Zone::Nowhere => None,
                _ if count != 1 => Some("is not listed once in its zone"),
                _ if object.marked(Marks::NEW) && newcomers.binary_search(&object.id).is_err() => {
                    Some("would stay new for ever")
                }
                _ => self.fault_of(object),
            };
            if let Some(fault) = fault {
                return Err(format!("{} {fault}", object.now.name));
            }
        }
        let attackers = self.combat.attackers.iter().map(|attack| (attack.0, Marks::ATTACKING));
        let blockers = self.combat.blocks.iter().map(|block| (block.0, Marks::BLOCKING));
        for (id, mark) in attackers.chain(blockers) {
            if !self.permanent(id).is_some_and(|object| object.marked(mark)) {
                return Err(format!("{} is still listed in combat", self.object(id).now.name));
            }
        }
        Ok(())
    }

    /// By slot, how often an object is listed. Each must be in the zone that lists it.
    fn count_listings(&self) -> Result<Vec<u16>, String> {
        let mut listings = vec![0; self.all_objects().len()];
        let mut list = |id: ObjectId, zone: Zone| {
            listings[id.index()] += 1;
            match self.live(id) {
                Some(object) if object.zone == zone => Ok(()),
                _ => Err(format!(
                    "{} is listed in {zone} but is not there",
                    self.object(id).now.name
                )),
            }
        };
        for (seat, zone) in self.seats().flat_map(|seat| Zone::ALL.map(|zone| (seat, zone))) {
            self.cards(seat, zone).iter().try_for_each(|&id| list(id, zone))?;
        }
        let mut permanents = self.battlefield().iter().chain(self.phased_out());
        permanents.try_for_each(|&id| list(id, Zone::Battlefield))?;
        self.stack.iter().try_for_each(|item| list(item.id, Zone::Stack))?;
        self.effects().iter().try_for_each(|&id| list(id, Zone::Command))?;
        Ok(listings)
    }

    #[inline]
    fn fault_of(&self, object: &Object) -> Option<&'static str> {
        let attacks = || self.combat.attackers.iter().any(|attack| attack.0 == object.id);
        if object.marked(Marks::ENTERING) {
            Some("never finished entering the battlefield")
        } else if object.marked(Marks::ATTACKING) && !attacks() {
            Some("is attacking nothing")
        } else if object.marked(Marks::BLOCKING) && !self.combat.has_begun() {
            Some("is blocking outside combat")
        } else if object.damage < 0
            || object.has_extra() && self.counters(object.id).iter().any(|(_, count)| count < 0)
        {
            Some("has less than no damage or counters")
        } else if object.kind == ObjectKind::Card && !self.is_playing(object.owner) {
            Some("has stayed though its owner left the game")
        } else {
            None
        }
    }

    /// Compares the layers and the index, brought up to date the lazy way, with fresh ones.
    fn check_layers(&mut self) -> Verdict {
        let listeners = |game: &Self| {
            [&game.index.triggers, &game.index.replacements, &game.index.statics]
                .map(|list| list.active.clone())
        };
        let uses = |game: &Self| -> Vec<_> {
            let of = |seat| {
                let roster = game.roster(seat);
                (roster.sources.clone(), roster.levers.clone(), game.wallet(seat))
            };
            game.seats().map(of).collect()
        };
        self.refresh();
        self.check_figures()?;
        let (objects, listed) = (self.all_objects().to_vec(), listeners(self));
        let listed_uses = uses(self);
        // The pass that is made only to compare is not cut short by what the turn has taken.
        self.turn.toil = 0;
        self.touch(Aspects::all());
        self.refresh();
        for (lazily, afresh) in listed_uses.iter().zip(uses(self)) {
            if *lazily != afresh {
                return Err(format!("a player's roster is {lazily:?}, and not {afresh:?}"));
            }
        }
        for (lazily, afresh) in listed.iter().zip(listeners(self)) {
            let mut all = lazily.iter().chain(&afresh);
            if *lazily != afresh
                && let Some(odd) = all.find(|it| lazily.contains(it) != afresh.contains(it))
            {
                let name = self.object(odd.host).now.name;
                return Err(format!("the index is out of date for {name}"));
            }
        }
        for (lazily, afresh) in objects.iter().zip(self.all_objects()) {
            if (lazily.now, lazily.controller) != (afresh.now, afresh.controller) {
                return Err(format!("the characteristics of {} are out of date", lazily.now.name));
            }
        }
        Ok(())
    }

    /// CR 117.5: no state-based action is due while a player has priority.
    fn check_settled(&mut self) -> Verdict {
        let known = self.history.events.len();
        self.turn.vigil = crate::sba::Vigil::Constant;
        match Rules::new(self, &mut Nobody).check_state_based_actions() {
            Ok(false) => Ok(()),
            _ => Err(format!(
                "a state-based action was passed over: {:?}",
                self.history.events.get(known)
            )),
        }
    }

    /// A text that changes with whatever an effect can do with no event: start a continuous effect, set
    /// up a trigger or a turn, note or choose something. It is slow, and meant for tests.
    pub fn pending_consequences(&self) -> String {
        let Self { turn, triggering, layers, combat, .. } = self;
        let counts = [
            triggering.references().count(),
            triggering.pending.len(),
            self.effects().len(),
            turn.extra_turns.len() + turn.extra_steps.len() + turn.skips.len(),
        ];
        let permanents: Vec<_> = self
            .permanents()
            .map(|object| {
                (
                    object.marks.bits(),
                    object.damage,
                    object.has_extra().then(|| self.extra_of(object)),
                )
            })
            .collect();
        format!("{counts:?}{layers:?}{combat:?}{:?}{permanents:?}", self.designations())
    }
}
